//! The commands' contract, through Tauri's own IPC.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::mock::{Window, invoke, launch};

fn started(setup: &Value) -> (Window, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let window = launch(tauri::test::mock_builder(), folder.path(), std::io::sink());
    invoke(&window, "new_game", json!({ "setup": setup })).unwrap();
    (window, folder)
}

fn play(window: &Window, col: u8, row: u8) -> Value {
    invoke(window, "play", json!({ "cell": { "col": col, "row": row } })).unwrap()
}

fn assert_refused(window: &Window, command: &str, arguments: &Value, code: &str) {
    let before = invoke(window, "current_game", Value::Null).unwrap();
    let refusal = invoke(window, command, arguments.clone()).unwrap_err();
    assert_eq!(refusal["code"], code, "{command} {arguments}");
    assert_eq!(invoke(window, "current_game", Value::Null).unwrap(), before, "{command} {arguments}");
}

#[test]
fn a_game_is_played_swapped_won_and_undone() {
    let (window, _folder) =
        started(&json!({ "width": 2, "height": 2, "opening": "swap", "swapStyle": "pieces" }));
    assert_eq!(play(&window, 0, 1)["canSwap"], true);
    let swapped = invoke(&window, "swap", json!({})).unwrap();
    assert_eq!(swapped["stones"], json!([{ "cell": { "col": 1, "row": 0 }, "colour": "blue", "number": 2 }]));
    assert_eq!(swapped["toMove"], "red");
    assert_eq!(invoke(&window, "winner", json!({})), Ok(Value::Null));

    play(&window, 0, 0);
    assert_eq!(play(&window, 0, 1)["toMove"], Value::Null);
    let chain = json!([{ "col": 0, "row": 1 }, { "col": 1, "row": 0 }]);
    assert_eq!(invoke(&window, "winner", json!({})), Ok(json!({ "colour": "blue", "chain": chain })));
    assert_refused(&window, "play", &json!({ "cell": { "col": 1, "row": 1 } }), "gameOver");

    assert_eq!(invoke(&window, "undo", json!({})).unwrap()["toMove"], "blue");
    invoke(&window, "resign", json!({})).unwrap();
    assert_eq!(invoke(&window, "winner", json!({})), Ok(json!({ "colour": "red", "chain": [] })));
}

#[test]
fn bad_input_gets_a_typed_error_and_changes_nothing() {
    let (window, _folder) = started(&json!({ "width": 5, "height": 5, "opening": "none" }));
    assert_refused(&window, "undo", &json!({}), "nothingToUndo");
    let seen = play(&window, 0, 0)["revision"].clone();
    play(&window, 1, 0);

    let cell = |col: Value| json!({ "cell": { "col": col, "row": 0 } });
    let setup = |width: Value, more: Value| {
        let mut setup = json!({ "width": width, "height": 5, "opening": "swap" });
        setup.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        json!({ "setup": setup })
    };
    for (command, arguments, code) in [
        ("play", cell(json!(5)), "offBoard"),
        ("play", cell(json!(0)), "taken"),
        ("play", cell(json!(-1)), "badRequest"),
        ("play", cell(json!(1.5)), "badRequest"),
        ("play", cell(json!("a")), "badRequest"),
        ("play", json!({}), "badRequest"),
        ("play", json!([]), "badRequest"),
        ("play", json!({ "cell": { "col": 2, "row": 2 }, "revision": seen }), "stale"),
        ("swap", json!({}), "cannotSwap"),
        ("keep", json!({}), "cannotSwap"),
        ("redo", json!({}), "nothingToRedo"),
        ("new_game", setup(json!(0), json!({})), "badSize"),
        ("new_game", setup(json!(54), json!({})), "badSize"),
        ("new_game", setup(json!("11"), json!({})), "badRequest"),
        ("new_game", setup(json!(5), json!({ "opening": "tart" })), "badRequest"),
        ("new_game", setup(json!(6), json!({ "swapStyle": "pieces" })), "piecesNeedSquare"),
        ("new_game", setup(json!(5), json!({ "clock": { "initialMs": 0 } })), "badClock"),
        ("new_game", setup(json!(5), json!({ "clock": { "initialMs": u64::MAX } })), "badClock"),
        ("set_paused", json!({ "paused": true }), "clockNotRunning"),
        ("rename_player", json!({ "player": "one", "name": "x".repeat(61) }), "textTooLong"),
        ("rename_player", json!({ "player": "three", "name": "x" }), "badRequest"),
        ("change_settings", json!({ "changes": { "theme": "plaid" } }), "badRequest"),
        ("change_settings", json!({ "changes": { "volume": 11 } }), "badRequest"),
        ("open_link", json!({ "link": "file:///" }), "badRequest"),
        ("resume_game", json!({ "id": "../settings" }), "badRequest"),
        ("delete_game", json!({ "id": "absent" }), "noSuchGame"),
        ("step_analysis", json!({ "step": { "kind": "toGame" } }), "noAnalysis"),
        ("new_study", json!({ "width": 54, "height": 1 }), "badSize"),
        ("set_engine", json!({ "on": true }), "noAnalysis"),
        ("review", json!({ "id": "absent" }), "noSuchGame"),
        ("start_exercise", json!({ "choice": { "kind": "lesson", "id": "absent" } }), "noExercise"),
        ("start_exercise", json!({ "choice": { "kind": "puzzle", "filter": { "grade": 9 } } }), "noExercise"),
        ("act_in_exercise", json!({ "action": { "kind": "hint" } }), "noExercise"),
        ("opening_map", json!({ "side": 0 }), "badSize"),
        ("connect", json!({ "channel": 7 }), "badRequest"),
    ] {
        assert_refused(&window, command, &arguments, code);
    }
}

#[test]
fn a_folder_that_could_not_be_locked_at_launch_is_locked_before_it_is_written() {
    use hex_app::Storage;
    let (app, parent) = (tauri::test::mock_builder(), tempfile::tempdir().unwrap());
    let app = hex_shell::configure(app).build(tauri::test::mock_context(tauri::test::noop_assets())).unwrap();
    // A file in the folder's place stops even an administrator.
    let folder = parent.path().join("data");
    std::fs::write(&folder, "").unwrap();
    let open = || hex_shell::StoreFolder::open(app.handle().clone(), folder.clone());
    let (mut first, mut second) = (open().unwrap(), open().unwrap());
    assert!(first.write("settings", &json!({})).is_err());

    std::fs::remove_file(&folder).unwrap();
    first.write("settings", &json!({})).unwrap();
    assert_eq!(second.remove("settings").unwrap_err().to_string(), "it is already running");
    assert!(open().is_err());
}
