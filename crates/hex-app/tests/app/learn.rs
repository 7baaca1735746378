use std::sync::atomic::AtomicBool;

use hex_app::{Generation, Refusal};
use hex_core::Colour;
use hex_engine::{Limits, coach::Puzzle, winning_moves};
use serde_json::{Value, json};

use crate::table::{Table, answers, parsed, wire};

pub fn start(table: &mut Table, choice: Value) -> Value {
    wire(table.start_exercise(parsed(choice)).unwrap())
}

fn puzzle(view: &Value) -> &'static Puzzle {
    Puzzle::all().iter().find(|puzzle| view["subject"]["id"] == puzzle.id).unwrap()
}

fn name(cell: &Value) -> String {
    parsed::<hex_core::Cell>(cell.clone()).to_string()
}

fn a_wrong_move(puzzle: &Puzzle) -> String {
    let is_wrong = |&cell: &_| puzzle.board.stone(cell).is_none() && cell != puzzle.solution[0];
    puzzle.board.size().cells().find(is_wrong).unwrap().to_string()
}

fn board(view: &Value) -> hex_core::Board {
    let mut board = hex_core::Board::new(puzzle(view).board.size());
    for stone in view["board"]["stones"].as_array().unwrap() {
        board.place(parsed(stone["cell"].clone()), parsed(stone["colour"].clone())).unwrap();
    }
    board
}

/// With no hint. The engine's defence need not be the one in the puzzle's solution.
fn solve(table: &mut Table) -> Value {
    let mut view = table.shown("exercise");
    while view["standing"] != "solved" {
        let board = board(&view);
        let won = hex_engine::solve(&board, Puzzle::SOLVER, &Limits::default(), &AtomicBool::new(false));
        view = table.practise(&won.unwrap().winning_move.unwrap().to_string());
    }
    view
}

pub fn follow_hints(table: &mut Table) -> Value {
    while table.shown("exercise")["standing"] != "solved" {
        let hint = table.practise("hint hint")["hint"].take();
        let view = table.practise(&name(&hint[0]));
        assert_ne!(view["standing"], "wrong", "{view}");
    }
    table.shown("exercise")
}

#[test]
fn every_shape_is_held_by_following_its_hints() {
    let mut table = Table::new(&json!({}));
    let shapes = table.learning().shapes;
    assert!(shapes.len() >= 20);
    for (done, summary) in shapes.iter().enumerate() {
        let view = start(&mut table, json!({ "kind": "shape", "shape": summary.shape }));
        assert!(view["links"].as_array().unwrap().iter().any(|link| link["shape"] == wire(summary.shape)));
        for _ in 1..view["steps"].as_u64().unwrap() {
            assert_eq!(table.learning().shapes.iter().filter(|it| it.is_done).count(), done);
            assert_eq!(table.practise("next")["standing"], "fresh");
            follow_hints(&mut table);
        }
    }
    table.crash();
    assert!(table.learning().shapes.iter().all(|it| it.is_done));
}

#[test]
fn every_lesson_is_finished_by_following_its_hints() {
    let mut table = Table::new(&json!({}));
    for lesson in table.learning().lessons {
        let mut view = start(&mut table, json!({ "kind": "lesson", "id": lesson.id }));
        loop {
            if view["goal"] == "side" && table.practise("swap")["standing"] == "wrong" {
                table.practise("retry keep");
            }
            follow_hints(&mut table);
            if view["step"].as_u64().unwrap() + 1 == view["steps"] {
                break;
            }
            view = table.practise("next");
        }
    }
    table.crash();
    assert!(table.learning().lessons.iter().all(|lesson| lesson.is_done));
}

#[test]
fn a_wrong_move_is_played_out_to_a_loss_and_can_be_taken_back() {
    let mut table = Table::new(&json!({}));
    start(&mut table, json!({ "kind": "lesson", "id": "blocking" }));
    let before = table.practise("next");
    let mut view = table.practise("d3");
    assert_eq!((&view["standing"], &view["connection"]["colour"]), (&json!("wrong"), &json!("blue")));
    while view["canPlay"] == true {
        let taken: Vec<_> =
            view["board"]["stones"].as_array().unwrap().iter().map(|it| name(&it["cell"])).collect();
        let free = hex_core::Size::square(6)
            .unwrap()
            .cells()
            .map(|it| it.to_string())
            .find(|it| !taken.contains(it));
        view = table.practise(&free.unwrap());
    }
    assert_eq!(view["board"]["winner"]["colour"], "blue");
    assert_eq!(table.practise("retry"), before);
}

#[test]
fn any_later_move_that_wins_is_accepted() {
    let mut table = Table::new(&json!({}));
    let mut choices = 0;
    let mut view = start(&mut table, json!({ "kind": "puzzle", "filter": { "grade": 2 } }));
    while choices < 3 {
        let shown = puzzle(&view);
        let defended = table.practise(&shown.solution[0].to_string());
        if defended["standing"] != "solved" {
            let (board, hinted) = (board(&defended), table.practise("hint hint")["hint"][0].take());
            let wins = winning_moves(&board, Colour::Red, 99, &Limits::default(), &AtomicBool::new(false));
            if let Some(other) = wins.unwrap().unwrap().into_iter().find(|&cell| wire(cell) != hinted) {
                choices += 1;
                assert_ne!(table.practise(&other.to_string())["standing"], "wrong", "{}", shown.id);
            }
        }
        view = table.practise("next");
    }
}

#[test]
fn puzzles_move_the_rating_once_and_missed_ones_come_back() {
    let mut table = Table::new(&json!({}));
    let first = puzzle(&start(&mut table, json!({ "kind": "puzzle" })));
    let missed = table.practise(&a_wrong_move(first));
    assert_eq!((&missed["standing"], &missed["subject"]["rating"]), (&json!("wrong"), &json!(760)));
    table.practise("retry");
    assert_eq!(solve(&mut table)["standing"], "solved");
    assert_eq!((table.learning().rating, table.learning().solved), (760, 0));

    for _ in 0..4 {
        assert_ne!(puzzle(&table.practise("next")), first);
        assert!(solve(&mut table)["subject"]["ratingChange"].as_i64().unwrap() > 0);
    }
    table.crash();
    let rating = table.learning().rating;
    assert_eq!(puzzle(&start(&mut table, json!({ "kind": "puzzle" }))), first);
    solve(&mut table);
    let learning = table.learning();
    assert_eq!((learning.rating, learning.solved, learning.missed), (rating, 5, 0));
}

#[test]
fn a_theme_with_no_puzzle_of_the_grade_gives_the_nearest() {
    let mut table = Table::new(&json!({}));
    let shown =
        puzzle(&start(&mut table, json!({ "kind": "puzzle", "filter": { "grade": 1, "theme": "ladder" } })));
    assert_eq!(shown.grade(), 2);
    assert!(wire(&shown.themes).as_array().unwrap().contains(&json!("ladder")));
}

#[test]
fn a_hint_narrows_to_the_move_and_counts_as_a_miss() {
    let mut table = Table::new(&json!({}));
    let shown =
        puzzle(&start(&mut table, json!({ "kind": "puzzle", "filter": { "grade": 4, "theme": "ladder" } })));
    assert_eq!(shown.grade(), 4);
    let area = table.practise("hint")["hint"].take();
    assert!(
        area.as_array().unwrap().len() > 1 && area.as_array().unwrap().contains(&wire(shown.solution[0]))
    );
    assert_eq!(table.practise("hint")["hint"], wire([shown.solution[0]]));
    assert_eq!(table.learning().missed, 1);
    assert_ne!(puzzle(&table.practise("next")), shown);
}

#[test]
fn the_daily_puzzle_follows_from_the_date() {
    let mut table = Table::new(&json!({}));
    let today = puzzle(&start(&mut table, json!({ "kind": "daily" })));
    solve(&mut table);
    table.crash();
    assert!(table.learning().is_daily_solved);
    assert_eq!(puzzle(&start(&mut table, json!({ "kind": "daily" }))), today);
    table.world().today = Some("2026-12-26");
    assert!(!table.learning().is_daily_solved);
    assert_ne!(puzzle(&start(&mut table, json!({ "kind": "daily" }))), today);
}

#[test]
fn damaged_progress_comes_back_from_its_backup() {
    let mut table = Table::new(&json!({}));
    start(&mut table, json!({ "kind": "puzzle" }));
    solve(&mut table);
    table.practise("next");
    solve(&mut table);
    table.world().files.insert(("progress".to_owned(), Generation::Latest), "{\"version\":1}".to_owned());
    table.crash();
    assert_eq!(table.learning().solved, 1);
    assert_eq!(
        table.notices(),
        json!([{ "code": "damage", "what": "progress", "fate": "restored", "count": 1 }])
    );
}

#[test]
fn a_late_answer_is_dropped_and_the_game_waits() {
    let mut table = Table::new(&json!({ "computer": { "level": 1 }, "opening": "none" }));
    table.run("a1");
    let shown = puzzle(&start(&mut table, json!({ "kind": "puzzle" })));
    assert!(table.take_task().is_none());
    table
        .act_in_exercise(parsed(
            json!({ "kind": "play", "cell": a_wrong_move(shown).parse::<hex_core::Cell>().unwrap() }),
        ))
        .unwrap();
    let late = answers(table.take_task().unwrap());
    let next = table.practise("next");
    for answer in late {
        table.receive(answer);
    }
    table.wait(1.0);
    assert_eq!(table.shown("exercise"), next);
    table.close_exercise();
    assert_eq!(table.think().board.move_number, 2);
}

#[test]
fn the_opening_map_is_exact_up_to_7x7() {
    let swapped = |side| {
        Table::new(&json!({}))
            .opening_map(side)
            .map(|map| (map.is_exact, map.cells.iter().filter(|it| it.should_swap).count()))
    };
    assert_eq!([5, 7].map(swapped), [Ok((true, 13)), Ok((true, 27))]);
    assert!((8..=19).all(|side| swapped(side).is_ok_and(|(is_exact, count)| !is_exact && count > 0)));
    assert_eq!(swapped(20), Err(Refusal::TooLargeForComputer { max: 19 }));
}

#[test]
fn a_lesson_needs_every_task_and_goes_on_where_it_was_left() {
    let mut table = Table::new(&json!({}));
    let lesson = json!({ "kind": "lesson", "id": table.learning().lessons[1].id });
    let do_task = |table: &mut Table| {
        while table.shown("exercise")["goal"] == "read" {
            table.practise("next");
        }
        follow_hints(table)["step"].as_u64().unwrap()
    };
    let steps = start(&mut table, lesson.clone())["steps"].as_u64().unwrap();
    (1..steps).for_each(|_| _ = table.practise("next"));
    while table.shown("exercise")["goal"] == "read" {
        table.practise("previous");
    }
    let last = do_task(&mut table);
    assert!(!table.learning().lessons[1].is_done);
    assert_eq!(start(&mut table, lesson.clone())["step"], 0);
    let first = do_task(&mut table);
    table.crash();
    assert!(first < last);
    assert_eq!(start(&mut table, lesson)["step"], first + 1);
}

#[test]
fn the_daily_puzzle_is_at_the_players_level_and_once_solved_is_never_missed() {
    let mut table = Table::new(&json!({}));
    assert!(puzzle(&start(&mut table, json!({ "kind": "daily" }))).rating.abs_diff(800) < 50);
    assert_eq!(table.analyse_exercise().err(), Some(Refusal::NoHelp));
    let stones = solve(&mut table)["board"]["stones"].take();
    assert_eq!(wire(table.analyse_exercise().unwrap())["board"]["stones"], stones);
    table.close_analysis();
    start(&mut table, json!({ "kind": "daily" }));
    table.practise("hint");
    assert_eq!((table.learning().missed, table.library(json!({})).total), (0, 0));
}

#[test]
fn a_solved_puzzles_link_opens_at_its_start_and_holds_its_solution() {
    let mut table = Table::new(&json!({}));
    start(&mut table, json!({ "kind": "puzzle" }));
    for _ in 0..12 {
        let shown = puzzle(&table.practise("next"));
        let stones = solve(&mut table)["board"]["stones"].as_array().unwrap().len();
        let id = table.analyse_exercise().unwrap().id;
        let link = table.export_text(&id, hex_app::TextFormat::HexWorld).unwrap().text;
        let record = hex_records::read_text(link.clone(), None).unwrap().next().unwrap().unwrap();
        let end = record.tree.end().position().board().stones().count();
        let opened = hex_core::Game::resume(record.tree, record.shown.unwrap()).unwrap();
        let position = opened.position();
        assert_eq!(
            (position.board(), position.turn(), end),
            (&shown.board, Puzzle::SOLVER, stones),
            "{link}"
        );
        table.close_analysis();
    }
}

#[test]
fn a_puzzles_link_says_that_it_leaves_out_what_was_added() {
    let mut table = Table::new(&json!({}));
    start(&mut table, json!({ "kind": "puzzle" }));
    solve(&mut table);
    let view = table.analyse_exercise().unwrap();
    let left_out = |table: &mut Table| {
        wire(table.export_text(&view.id, hex_app::TextFormat::HexWorld).unwrap())["leftOut"].take()
    };
    let has = |list: &Value, kind: &str| list.as_array().unwrap().contains(&json!(kind));
    let before = left_out(&mut table);
    assert!(!has(&before, "comments") && !has(&before, "variations"));

    table.edit_analysis(parsed(json!({ "kind": "comment", "node": view.node, "text": "Why?" }))).unwrap();
    table.step_analysis(parsed(json!({ "kind": "by", "moves": -1 }))).unwrap();
    table.edit_analysis(parsed(json!({ "kind": "pass" }))).unwrap();
    let after = left_out(&mut table);
    assert!(has(&after, "comments") && has(&after, "variations"), "{after}");
}

#[test]
fn after_a_wrong_move_the_latest_answer_is_named_and_another_try_is_still_on_track() {
    let mut table = Table::new(&json!({}));
    let mut shown = puzzle(&start(&mut table, json!({ "kind": "puzzle", "filter": { "grade": 3 } })));
    while shown.solution.len() < 5 {
        shown = puzzle(&table.practise("next"));
    }
    let mut view = table.practise(&shown.solution[0].to_string());
    let mut answers_named = 0;
    while view["canPlay"] == true && answers_named < 2 {
        let stones: Vec<_> =
            view["board"]["stones"].as_array().unwrap().iter().map(|it| name(&it["cell"])).collect();
        let free = shown.board.size().cells().map(|it| it.to_string()).find(|it| !stones.contains(it));
        view = table.practise(&free.unwrap());
        if view["standing"] == "wrong" {
            assert_eq!(view["refutation"], view["board"]["lastStone"]);
            answers_named += 1;
        }
    }
    assert_eq!((answers_named, &table.practise("retry")["standing"]), (2, &json!("onTrack")));
}
