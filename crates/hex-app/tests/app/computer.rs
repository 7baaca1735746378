use hex_app::{Answer, Refusal};
use serde_json::{Value, json};

use crate::table::{Table, answers, parsed, stones, wire};

fn against(level: u8, opens: bool, opening: &str) -> Table {
    Table::new(
        &json!({ "width": 7, "height": 7, "opening": opening, "computer": { "level": level, "opens": opens } }),
    )
}

fn answer(table: &mut Table) -> Answer {
    answers(table.take_task().expect("the engine has work")).pop().expect("it was not stopped")
}

#[test]
fn two_people_never_start_the_engine() {
    let mut table = Table::new(&json!({}));
    for word in ["a1", "swap", "undo", "rematch", "crash"] {
        table.run(word);
        assert!(table.take_task().is_none(), "{word}");
    }
}

#[test]
fn undo_and_redo_take_the_move_and_its_reply_together() {
    let mut table = against(5, false, "none");
    assert!(table.run("a1").thinking);
    assert_eq!(table.attempt("b1"), Err(Refusal::ComputersTurn));
    let replied = table.think();
    assert_eq!((replied.board.move_number, replied.thinking), (2, false));
    assert_eq!(table.run("undo").board.move_number, 0);
    assert_eq!(stones(&table.run("redo").board), stones(&replied.board));
    assert!(table.take_task().is_none());
}

#[test]
fn the_computers_own_opening_cannot_be_undone() {
    for (opening, moves) in [("none", 1), ("swap", 1), ("pie", 3)] {
        let mut table = against(3, true, opening);
        let view = table.think();
        assert_eq!((view.board.move_number, view.board.can_swap), (moves, opening != "none"));
        assert!(!view.can_undo && !view.in_progress);
        assert_eq!(table.attempt("undo"), Err(Refusal::NothingToUndo));
    }
}

#[test]
fn it_swaps_a_strong_opening_and_not_a_weak_one() {
    for (first, last_move) in [("d4", "swap"), ("a1", "stone")] {
        let mut table = against(4, false, "swap");
        table.run(first);
        assert_eq!(wire(table.think())["lastMove"]["kind"], last_move, "{first}");
        assert_eq!(table.run("undo").board.move_number, 0);
    }
}

#[test]
fn a_stale_move_is_never_played() {
    // The last two come back to the very position that was asked about.
    for words in ["undo", "restart", "resign", "undo a1", "resign undo"] {
        let mut table = against(5, false, "none");
        table.run("a1");
        let late = answer(&mut table);
        let before = table.run(words);
        table.take_task();
        table.receive(late);
        table.wait(5.0);
        assert_eq!(table.current_game(), before, "{words}");
    }
}

#[test]
fn whatever_makes_a_search_pointless_stops_it() {
    let interruptions: [fn(&mut Table); 5] = [
        |table| _ = table.run("undo"),
        |table| _ = table.start(&json!({})),
        |table| table.suspend(),
        |table| _ = table.run("pause"),
        |table| _ = table.new_study(5, 5, None),
    ];
    for (number, interrupt) in interruptions.into_iter().enumerate() {
        let mut table = Table::new(&json!({ "computer": { "level": 10 }, "clock": { "initialMs": 60_000 } }));
        table.run("a1");
        let task = table.take_task().unwrap();
        interrupt(&mut table);
        assert!(table.take_task().is_none(), "{number}");
        assert!(answers(task).is_empty(), "{number}");
    }
}

#[test]
fn it_takes_up_its_turn_after_the_background_or_a_crash() {
    let mut table = against(6, false, "none");
    table.run("a1");
    table.suspend();
    table.wake();
    assert!(table.take_task().is_some());
    table.crash();
    let view = table.think();
    assert_eq!((view.board.move_number, view.players[1].level), (2, Some(6)));
}

#[test]
fn a_reply_waits_long_enough_to_be_followed() {
    let mut table = against(1, false, "none");
    table.run("a1");
    let ready = answer(&mut table);
    table.receive(ready);
    table.wait(0.2);
    assert!(table.current_game().thinking);
    table.wait(0.3);
    assert!(!table.current_game().thinking);
}

#[test]
fn resigning_on_the_computers_turn_is_the_persons_loss() {
    let mut table = against(2, false, "none");
    assert_eq!(wire(table.run("a1 resign"))["winner"]["colour"], "blue");
    assert!(table.run("undo").thinking);
}

#[test]
fn a_hint_comes_later_and_lapses_with_the_position() {
    let mut table = Table::new(&json!({ "width": 2, "height": 2, "opening": "none" }));
    table.run("a1 b1");
    assert_eq!(wire(table.hint().unwrap())["hint"], json!({ "kind": "coming" }));
    assert_eq!(wire(table.think())["hint"], json!({ "kind": "stone", "cell": { "col": 0, "row": 1 } }));
    assert_eq!(wire(table.run("undo"))["hint"], Value::Null);
}

#[test]
fn a_few_results_suggest_a_level() {
    // Whoever opens on a board of one cell wins.
    let mut table = Table::new(&json!({ "width": 1, "height": 1, "computer": { "level": 3 } }));
    assert_eq!(table.run("a1 restart a1").suggested_level, None);
    assert_eq!(table.run("restart a1").suggested_level, Some(4));
    assert_eq!(table.run("undo").suggested_level, None);
    assert_eq!(table.run("resign").suggested_level, Some(3));
    assert_eq!(table.run("restart resign restart resign crash").suggested_level, Some(2));

    let easier = table.rematch(Some(2), None).unwrap();
    assert_eq!((easier.players[1].level, easier.players[1].score, easier.thinking), (Some(2), 0, true));
}

#[test]
fn the_computer_takes_nobodys_name() {
    let mut table = Table::new(&json!({ "players": [{ "name": "Ann" }, { "name": "Bo" }] }));
    let names = |table: &Table| table.current_game().players.map(|player| player.name);
    table.start(&json!({ "computer": { "level": 4, "opens": true } }));
    assert_eq!(names(&table), ["Ann", "Computer 4"]);
    table.start(&json!({}));
    assert_eq!(names(&table), ["Ann", "Bo"]);
}

#[test]
fn a_board_or_level_out_of_range_is_refused() {
    let table = Table::new(&json!({ "width": 20, "height": 3 }));
    let attempt = |width, level| {
        table.new_game(parsed(json!({ "width": width, "height": 5, "computer": { "level": level } })))
    };
    assert_eq!(attempt(20, 1), Err(Refusal::TooLargeForComputer { max: 19 }));
    assert_eq!(attempt(19, 11), Err(Refusal::BadLevel { max: 10 }));
    assert_eq!(table.hint(), Err(Refusal::TooLargeForComputer { max: 19 }));
}
