//! The Tauri commands. `docs/commands.md` describes them.

#[macro_use]
mod declare;

use std::collections::HashMap;

use hex_app::{
    AnalysisEdit, AnalysisStep, AnalysisView, App, BoardView, ExerciseAction, ExerciseChoice, ExerciseView,
    Exported, FileRequest, GameId, GameSetup, GameView, LearningView, LibraryPage, LibraryQuery,
    OpeningsView, Player, Refusal, Rivalry, Settings, TextFormat, Winner,
};
use hex_core::Cell;
use serde::Deserialize;
use serde_json::{Map, Value};
use tauri::{Manager, Runtime, Webview, ipc::JavaScriptChannelId};
use ts_rs::TS;

use crate::{
    Shell,
    device::{self, Haptic},
    files,
    links::{self, Link},
    window,
};

#[derive(Deserialize, TS)]
pub struct SettingChanges(#[ts(type = "Partial<Settings>")] Map<String, Value>);

#[derive(Deserialize)]
struct Connection {
    channel: JavaScriptChannelId,
}

/// Sends the whole state down the channel, and every change from then on.
#[tauri::command]
async fn connect<R: Runtime>(
    webview: Webview<R>,
    given: declare::Arguments<Connection>,
) -> Result<(), Refusal> {
    webview.state::<Shell>().connect(given.0.channel.channel_on(webview.clone()))
}

/// For the calls that cannot be refused.
fn always<T>(shell: &Shell, work: impl FnOnce(&mut App) -> T) -> Result<T, Refusal> {
    shell.with(|app| Ok(work(app)))
}

commands! {
    new_game(setup: GameSetup) -> GameView = |_, shell| shell.with(|app| app.new_game(&setup));
    play(cell: Cell, revision: Option<u32>) -> GameView = |_, shell| shell.with(|app| app.play(cell, revision));
    undo() -> GameView = |_, shell| shell.with(App::undo);
    redo() -> GameView = |_, shell| shell.with(App::redo);
    swap() -> GameView = |_, shell| shell.with(App::swap);
    keep() -> GameView = |_, shell| shell.with(App::keep);
    resign() -> GameView = |_, shell| shell.with(App::resign);
    abandon() -> GameView = |_, shell| shell.with(App::abandon);
    restart() -> GameView = |_, shell| always(shell, App::restart);
    rematch(level: Option<u8>) -> GameView =
        |_, shell| shell.with(|app| match level {
            Some(level) => app.rematch_at(level),
            None => Ok(app.rematch()),
        });
    hint() -> GameView = |_, shell| shell.with(App::hint);
    winner() -> Option<Winner> = |_, shell| always(shell, |app| app.winner());
    current_game() -> GameView = |_, shell| always(shell, |app| app.current_game());
    set_paused(paused: bool) -> GameView = |_, shell| shell.with(|app| app.set_paused(paused));
    rename_player(player: Player, name: String) -> GameView =
        |_, shell| shell.with(|app| app.rename_player(player, &name));

    change_settings(changes: SettingChanges) -> Settings =
        |_, shell| shell.with(|app| app.change_settings(changes.0));
    /// Takes the catalogue's `menu.*` messages in the page's language.
    label_menu(labels: HashMap<String, String>) -> () = |handle, _| window::label_menu(handle, labels);
    dismiss_notices() -> () = |_, shell| always(shell, App::dismiss_notices);
    suspend() -> () = |_, shell| always(shell, App::suspend);
    wake() -> () = |_, shell| always(shell, App::wake);
    practice(cells: Vec<Cell>) -> BoardView = |_, _| hex_app::practice(&cells);
    open_link(link: Link) -> () = |handle, _| links::open(handle, link);
    haptic(kind: Haptic) -> () = |handle, _| {
        device::haptic(handle, kind);
        Ok(())
    };
    /// Whether the shell handles it. If not, the page may try `navigator.wakeLock`.
    keep_awake(on: bool) -> bool = |handle, _| Ok(device::keep_awake(handle, on));
    /// Whether a native share sheet was opened.
    share_text(text: String) -> bool = |handle, _| Ok(device::share_text(handle, text));

    list_games(query: LibraryQuery, offset: usize, limit: usize) -> LibraryPage =
        |_, shell| always(shell, |app| app.list_games(&query, offset, limit));
    head_to_head(query: LibraryQuery) -> Vec<Rivalry> = |_, shell| always(shell, |app| app.head_to_head(&query));
    resume_game(id: GameId) -> GameView = |_, shell| shell.with(|app| app.resume_game(&id));
    rename_game(id: GameId, title: String, names: [String; 2]) -> () =
        |_, shell| shell.with(|app| app.rename_game(&id, &title, &names));
    delete_game(id: GameId) -> () = |_, shell| shell.with(|app| app.delete_game(&id));
    restore_game() -> () = |_, shell| shell.with(App::restore_game);

    analyse(id: GameId) -> AnalysisView = |_, shell| shell.with(|app| app.analyse(&id));
    new_study(width: u32, height: u32) -> AnalysisView = |_, shell| shell.with(|app| app.new_study(width, height));
    step_analysis(step: AnalysisStep) -> AnalysisView = |_, shell| shell.with(|app| app.step_analysis(step));
    edit_analysis(edit: AnalysisEdit) -> AnalysisView = |_, shell| shell.with(|app| app.edit_analysis(&edit));
    play_from_analysis() -> GameView = |_, shell| shell.with(App::play_from_analysis);
    close_analysis() -> () = |_, shell| always(shell, App::close_analysis);
    set_engine(on: bool) -> AnalysisView = |_, shell| shell.with(|app| app.set_engine(on));
    review(id: GameId) -> AnalysisView = |_, shell| shell.with(|app| app.review(&id));
    cancel_review() -> AnalysisView = |_, shell| shell.with(App::cancel_review);

    learning() -> LearningView = |_, shell| always(shell, App::learning);
    start_exercise(choice: ExerciseChoice) -> ExerciseView = |_, shell| shell.with(|app| app.start_exercise(&choice));
    act_in_exercise(action: ExerciseAction) -> ExerciseView = |_, shell| shell.with(|app| app.act_in_exercise(action));
    close_exercise() -> () = |_, shell| always(shell, App::close_exercise);
    opening_map(side: u32) -> OpeningsView = |_, _| hex_app::opening_map(side);

    open_file() -> () = |handle, _| {
        files::pick_and_import(handle);
        Ok(())
    };
    import_text(text: String) -> () = |_, shell| always(shell, |app| app.import("", Ok(text.into_bytes())));
    correct_import_size(width: u32, height: u32) -> () =
        |_, shell| shell.with(|app| app.correct_import_size(width, height));
    cancel_import() -> () = |_, shell| always(shell, App::cancel_import);
    dismiss_import() -> () = |_, shell| always(shell, App::dismiss_import);
    export_text(id: GameId, format: TextFormat) -> Exported = |_, shell| shell.with(|app| app.export_text(&id, format));
    save_file(request: FileRequest) -> bool =
        |handle, shell| files::pick_and_save(handle, &shell.with(|app| app.make_file(&request))?);
}
