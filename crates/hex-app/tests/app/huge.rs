//! Games at the limits of their size.

use hex_app::{FileRequest, TextFormat};
use hex_core::{Colour, Tree};
use serde_json::json;

use crate::table::{Table, stones, wire};

fn resumed(record: String) -> Table {
    let mut table = Table::new(&json!({}));
    assert_eq!(table.paste(record).added, 1);
    table.resume_game(&table.analysis_view().unwrap().id).unwrap();
    table
}

/// Two moves against the computer, and then as many variations as fill the tree.
fn full_of_variations() -> Table {
    let passes = ";B[pass]".repeat(Tree::MAX_NODES - 3);
    resumed(format!("(;GM[11]SZ[5]HXB[computer 1 second](;B[a1];W[b1])({passes}))"))
}

#[test]
fn undo_and_redo_cross_a_long_run_of_passes_at_once() {
    let passes = ";B[pass]".repeat(16_000);
    let mut table = resumed(format!("(;GM[11]SZ[2]HXB[computer 1 second];B[a1]{passes})"));
    assert_eq!(table.run("undo").board.move_number, 0);
    assert_eq!(table.run("crash redo").board.move_number, 16_001);
}

#[test]
fn a_full_game_that_was_undone_is_exported_and_comes_back_as_it_was() {
    let mut table = full_of_variations();
    table.run("undo");
    assert!(table.export_text(&table.current_game().id, TextFormat::Moves).is_err());
    let file = table.make_file(FileRequest::Library).unwrap().bytes;
    assert_eq!(table.paste(file).duplicates, 1);
}

#[test]
fn play_goes_on_in_a_copy_of_a_full_game() {
    let mut table = full_of_variations();
    let full = table.current_game().id;
    assert!(table.attempt("a1").is_err());
    assert_eq!(table.current_game().id, full);
    table.run("c3");
    assert_eq!(table.think().board.move_number, 4);
    assert_eq!(stones(&table.run("undo").board), "Ra1 Bb1");
    assert_eq!(table.library(json!({})).total, 2);
}

#[test]
fn a_game_whose_own_line_is_full_can_be_resigned() {
    let passes = ";B[pass]".repeat(Tree::MAX_NODES - 3);
    let mut table = resumed(format!("(;GM[11]SZ[2]PB[Ann]PW[Bob];B[a1];W[swap-sides]{passes})"));
    let people = |table: &Table| table.current_game().players.map(|player| (player.name, player.colour));
    let before = people(&table);
    let view = table.run("resign");
    assert_eq!((stones(&view.board).as_str(), wire(view.board.reason)), ("Ra1", json!("resign")));
    assert_eq!((view.board.winner.unwrap().colour, people(&table)), (Colour::Red, before));
}
