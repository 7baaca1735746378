use hex_core::Colour;

use super::*;
use crate::testing::{Exhaustive, position, small_positions};

const POSITIONS: usize = 1500;

fn cells(grid: &Grid<2>, names: &str) -> Cells<2> {
    names.split_whitespace().map(|name| crate::board::index_of(grid.size, name.parse().unwrap())).collect()
}

#[test]
fn bridges_and_edge_templates_fall_out_of_the_search() {
    let carrier = |size, moves| {
        let (grid, state) = position(size, moves);
        Examiner::new(&grid).defence(&grid, &state).err().map(Cells::len)
    };
    assert_eq!(carrier("3", "b2"), Some(4), "a bridge to each edge");
    assert_eq!(carrier("5", "c3"), Some(16), "a ziggurat to each edge");
    assert_eq!(carrier("5", "a1"), None);
}

#[test]
fn the_cells_under_a_second_row_stone_are_captured() {
    let (grid, state) = position("7", "d2");
    let filled = Filled::new(&grid, &state);
    assert_eq!(filled.captured(Colour::Red), cells(&grid, "d1 e1"));
    assert_eq!(filled.captured(Colour::Blue), Cells::NONE);
}

#[test]
fn connections_hold_within_their_carriers() {
    let (mut wins, mut losses, mut narrowed) = (0, 0, 0);
    for (grid, state) in small_positions(1, POSITIONS) {
        let (mut truth, mut examiner) = (Exhaustive::new(&grid), Examiner::new(&grid));
        if let Some(win) = examiner.first_player_win(&grid, &state) {
            wins += 1;
            let after = win.key.map_or(state, |key| state.after(key));
            assert!(truth.wins_within(&after, state.turn, win.carrier), "{} {state:?}", grid.size);
        }
        match examiner.defence(&grid, &state) {
            Err(carrier) => {
                losses += 1;
                assert!(truth.wins_within(&state, state.turn.other(), carrier), "{} {state:?}", grid.size);
            }
            Ok(defence) => {
                for cell in state.empty(&grid) - defence.mustplay {
                    narrowed += 1;
                    assert!(truth.wins_within(&state.after(cell), state.turn.other(), defence.threatened));
                }
            }
        }
    }
    assert!(wins > 100 && losses > 100 && narrowed > 100, "{wins} {losses} {narrowed}");
}

#[test]
fn filling_in_never_changes_the_winner() {
    let (mut captures, mut deaths) = (0, 0);
    for (grid, state) in small_positions(2, POSITIONS) {
        let (mut truth, filled) = (Exhaustive::new(&grid), Filled::new(&grid, &state));
        let captured = filled.captured(Colour::Red) | filled.captured(Colour::Blue);
        captures += captured.len();
        deaths += (state.empty(&grid) - filled.state.empty(&grid) - captured).len();
        assert_eq!(truth.winner(&filled.state), truth.winner(&state), "{} {state:?}", grid.size);
        for cell in filled.state.empty(&grid) {
            assert_eq!(truth.winner(&filled.state.after(cell)), truth.winner(&state.after(cell)));
        }
    }
    assert!(captures > 500 && deaths > 500, "{captures} {deaths}");
}

#[test]
fn pruning_always_leaves_a_winning_move() {
    let mut pruned = 0;
    for (grid, state) in small_positions(3, POSITIONS) {
        let state = Filled::new(&grid, &state).state;
        if grid.joins(state.stones(state.turn), state.turn) {
            continue;
        }
        let winning = Exhaustive::new(&grid).winning_moves(&state);
        let moves = state.empty(&grid) - Vulnerable::new(&grid, &state).cells();
        let kept = undominated(&grid, &state, moves.into_iter().collect::<Vec<_>>().into_iter());
        pruned += (winning - kept).len();
        assert_eq!(kept.meets(winning), !winning.is_empty(), "{} {state:?}", grid.size);
        for cell in state.empty(&grid) - winning {
            assert!(!dominated_by(&grid, &state, cell).meets(winning));
        }
    }
    assert!(pruned > 100, "{pruned}");
}
