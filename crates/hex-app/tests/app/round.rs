use serde_json::{Value, json};

use crate::{
    coach::THROWN_AWAY,
    learn::{follow_hints, start},
    table::{Table, parsed},
};

/// The player is Red, whose mistakes are the first to come back.
fn with_a_reviewed_game() -> Table {
    let mut table = Table::new(&json!({ "opening": "none" }));
    table.change_settings(parsed(json!({ "myNames": ["Ann"] }))).unwrap();
    let id = table.run(THROWN_AWAY).id;
    table.rename_player(hex_app::Player::One, "Ann").unwrap();
    table.review(&id, None).unwrap();
    table.think();
    table.close_analysis();
    table
}

fn open_on(table: &mut Table, date: &'static str) -> Value {
    table.world().today = Some(date);
    start(table, json!({ "kind": "round" }))
}

/// Solves it all, with no hint for a card unless that is missed, and gives each card's kind.
fn play_on(table: &mut Table, date: &'static str, is_missed: bool) -> Vec<String> {
    open_on(table, date);
    let (mut view, mut kinds) = (follow_hints(table), Vec::new());
    while view["step"].as_u64().unwrap() + 1 != view["steps"] {
        let subject = table.practise("next")["subject"].take();
        kinds.push(subject["kind"].as_str().unwrap().to_owned());
        if !is_missed && subject["kind"] == "mistake" {
            table
                .practise(&parsed::<hex_core::Cell>(subject["original"]["best"]["cell"].clone()).to_string());
        }
        view = follow_hints(table);
    }
    kinds
}

#[test]
fn a_mistake_comes_back_at_growing_intervals() {
    let mut table = with_a_reviewed_game();
    let days = ["2027-01-30", "2027-02-01", "2027-02-02", "2027-02-08", "2027-02-09"];
    let cards = days.map(|date| {
        table.crash();
        play_on(&mut table, date, false).len()
    });
    assert_eq!(cards, [1, 0, 1, 0, 1]);
}

#[test]
fn a_missed_mistake_comes_back_the_next_day_with_its_shape() {
    let mut table = with_a_reviewed_game();
    assert_eq!(play_on(&mut table, "2027-01-01", true), ["mistake"]);
    // Getting it right a moment later is no pass.
    play_on(&mut table, "2027-01-01", false);
    assert_eq!(play_on(&mut table, "2027-01-02", false), ["mistake", "shape"]);
    assert_eq!(table.shown("exercise")["subject"]["shape"], "bridge");
}

#[test]
fn only_a_drill_that_is_missed_comes_back() {
    let mut table = Table::new(&json!({}));
    for (shape, moves) in [("bridge", "next b3"), ("ziggurat", "next a4")] {
        start(&mut table, json!({ "kind": "shape", "shape": shape }));
        table.practise(moves);
    }
    assert!(play_on(&mut table, "2026-12-25", false).is_empty());
    assert_eq!(play_on(&mut table, "2026-12-26", false), ["shape"]);
    assert_eq!(table.shown("exercise")["subject"]["shape"], "ziggurat");
}

#[test]
fn a_round_goes_on_after_a_kill_and_counts_only_once_all_is_solved() {
    let mut table = with_a_reviewed_game();
    play_on(&mut table, "2026-12-31", true);
    open_on(&mut table, "2027-01-01");
    follow_hints(&mut table);
    table.practise("next next");
    follow_hints(&mut table);
    table.crash();
    let round = table.learning().round;
    assert_eq!((round.solved, round.streak), (vec![true, false, true], 1));
    assert_eq!(open_on(&mut table, "2027-01-01")["step"], 1);
    assert_eq!(follow_hints(&mut table)["round"]["streak"], 2);
    table.world().today = Some("2027-01-03");
    let round = table.learning().round;
    assert_eq!((round.solved, round.streak), (Vec::new(), 0));
}

#[test]
fn next_goes_back_to_what_was_skipped_and_past_what_is_solved() {
    let mut table = with_a_reviewed_game();
    play_on(&mut table, "2026-12-31", true);
    open_on(&mut table, "2027-01-01");
    table.practise("next");
    follow_hints(&mut table);
    assert_eq!(table.shown("exercise")["hasNext"], true);
    let steps = [(); 3].map(|()| table.practise("next")).map(|it| json!([it["step"], it["hasNext"]]));
    assert_eq!(json!(steps), json!([[2, false], [0, true], [2, false]]));
}

#[test]
fn the_round_is_still_there_after_its_puzzle_is_analysed() {
    let mut table = with_a_reviewed_game();
    open_on(&mut table, "2027-01-01");
    let solved = follow_hints(&mut table);
    for is_reviewed in [false, true, false] {
        let id = table.analyse_exercise().unwrap().id;
        if is_reviewed {
            table.review(&id, None).unwrap();
        }
        assert_eq!(table.shown("exercise"), Value::Null);
        table.close_analysis();
        assert_eq!(table.shown("exercise"), solved);
    }
    assert_eq!(table.practise("next")["subject"]["kind"], "mistake");
}

#[test]
fn a_deleted_games_mistake_leaves_the_round() {
    let mut table = with_a_reviewed_game();
    assert_eq!(open_on(&mut table, "2027-01-01")["steps"], 2);
    follow_hints(&mut table);
    let id = table.current_game().id;
    table.delete_game(&id).unwrap();
    let view = open_on(&mut table, "2027-01-01");
    assert_eq!(view["round"], json!({ "solved": [true], "streak": 1 }));
}

#[test]
fn other_peoples_mistakes_stay_out() {
    let mut table = with_a_reviewed_game();
    table.change_settings(parsed(json!({ "myNames": ["Cy"] }))).unwrap();
    assert_eq!(open_on(&mut table, "2027-01-01")["steps"], 1);
}
