//! Cutting a position in two at a group.
//!
//! If a group can reach each of its edges, on cells that do not overlap, its colour has won. Proving
//! the two halves apart costs the sum of their sizes, where the whole costs their product.

use hex_core::Colour;

use crate::board::{Cells, Distances, Grid, Measure, State, cell_at};

/// For each group that the waiting colour's chain is likely to use, two smaller positions. That
/// colour wins one of them if the group can reach the first edge, and the other the second.
pub fn cuts<const W: usize>(grid: &Grid<W>, state: &State<W>) -> Vec<[State<W>; 2]> {
    let colour = state.turn.other();
    let distances = Distances::new(grid, state, colour, Measure::Bridged);
    let is_likely = |group: &Cells<W>| {
        group.first().is_some_and(|stone| distances.through()[usize::from(stone)] <= distances.across + 1)
    };
    let is_smaller = |half: &State<W>| half.empty(grid) != state.empty(grid);
    let groups = grid.groups(state.stones(colour)).filter(is_likely);
    groups
        .map(|group| [0, 1].map(|edge| half(grid, state, group, edge)))
        .filter(|cut| cut.iter().all(is_smaller))
        .collect()
}

/// Everything behind the group goes to the mover, except a line of stones that joins the group to
/// the edge behind it. The line's end touches one other cell, which touches the group anyway.
fn half<const W: usize>(grid: &Grid<W>, state: &State<W>, group: Cells<W>, edge: usize) -> State<W> {
    let colour = state.turn.other();
    let depth_and_lane = |index| {
        let cell = cell_at(grid.size, index);
        let (depth, lane) = if colour == Colour::Red { (cell.row, cell.col) } else { (cell.col, cell.row) };
        (if edge == 0 { depth } else { u8::MAX - depth }, lane)
    };
    let (depth, lane) = group.into_iter().map(depth_and_lane).max().unwrap_or_default();
    let behind: Cells<W> = grid.all.into_iter().filter(|&cell| depth_and_lane(cell).0 > depth).collect();
    let line: Cells<W> = behind.into_iter().filter(|&cell| depth_and_lane(cell).1 == lane).collect();
    let mut half = State::START;
    half.turn = state.turn;
    half.add((state.stones(colour) - behind) | line, colour);
    half.add((state.stones(state.turn) | behind) - line, state.turn);
    half
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Exhaustive, small_positions};

    #[test]
    fn a_colour_that_wins_both_halves_wins_the_whole() {
        let mut won = 0;
        for (grid, state) in small_positions(6, 3000) {
            let (mut truth, colour) = (Exhaustive::new(&grid), state.turn.other());
            for [first, second] in cuts(&grid, &state) {
                let rest = grid.all - first.empty(&grid);
                if truth.winner(&first) == colour && truth.wins_within(&second, colour, rest) {
                    won += 1;
                    assert_eq!(truth.winner(&state), colour, "{} {state:?}", grid.size);
                }
            }
        }
        assert!(won > 20, "{won}");
    }
}
