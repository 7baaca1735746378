//! Moves in a game whose result is proved, where every win looks alike to the search.

use std::cmp::Reverse;

use crate::board::{Cells, Distances, Index, Measure, State};
use crate::knowledge::{Examiner, Filled};
use crate::search::Expander;

/// How many moves with the highest priors are compared, from the whole board and from a short chain.
const CONSIDERED: usize = 6;

/// How far the winner has to go: the stones for a chain inside its connection, then the cells in it.
type Remaining = (u8, u32);

/// The winning move that leaves least to do. `proven` is known to win.
pub fn quickest<const W: usize>(
    expander: &mut Expander<W>,
    state: &State<W>,
    proven: Index,
    must_stop: impl Fn() -> bool,
) -> Index {
    if let Some(cell) = state.winning_cells(&expander.grid, state.turn).first() {
        return cell;
    }
    let mut examiner = Examiner::new(&expander.grid);
    let ways =
        Distances::new(&expander.grid, state, state.turn, Measure::Solid).shortest_ways(&expander.grid);
    let moves = std::iter::once(proven).chain(favourites(expander, state, ways)).take_while(|_| !must_stop());
    let wins = moves.filter_map(|cell| {
        let (grid, after) = (&expander.grid, state.after(cell));
        let filled = Filled::new(grid, &after);
        let carrier = examiner.defence(grid, &filled.state).err()?;
        let needs = carrier | filled.state.stones(state.turn);
        Some((remaining(expander, after, state.turn, needs), cell))
    });
    wins.min_by_key(|&(remaining, _)| remaining).map_or(proven, |(_, cell)| cell)
}

/// The move after which the opponent's win is hardest to see, and then furthest away. `hardest` is
/// the move that took the search longest to refute, if it took any search.
pub fn most_stubborn<const W: usize>(
    expander: &mut Expander<W>,
    state: &State<W>,
    hardest: Option<Index>,
    must_stop: impl Fn() -> bool,
) -> Index {
    let (grid, winner) = (expander.grid.clone(), state.turn.other());
    if let Some(cell) = state.winning_cells(&grid, winner).first() {
        return cell;
    }
    let mut examiner = Examiner::new(&grid);
    let ways = Distances::new(&grid, state, winner, Measure::Solid).shortest_ways(&grid);
    let moves: Vec<_> = hardest.into_iter().chain(favourites(expander, state, ways)).collect();
    let delay = |&cell: &Index| {
        let filled = Filled::new(&grid, &state.after(cell)).state;
        Reverse(examiner.first_player_win(&grid, &filled).map_or((u8::MAX, 0), |win| {
            remaining(expander, state.after(cell), winner, win.carrier | filled.stones(winner))
        }))
    };
    moves.iter().copied().take_while(|_| !must_stop()).min_by_key(delay).unwrap_or(moves[0])
}

fn favourites<const W: usize>(expander: &mut Expander<W>, state: &State<W>, ways: Cells<W>) -> Vec<Index> {
    expander.evaluator.evaluate(&expander.grid, state, false);
    let empty = state.empty(&expander.grid);
    let ranked = [empty & ways, empty - ways].map(|moves| expander.evaluator.priors(moves, CONSIDERED));
    ranked.into_iter().flatten().map(|prior| prior.cell).collect()
}

fn remaining<const W: usize>(
    expander: &Expander<W>,
    mut state: State<W>,
    winner: hex_core::Colour,
    needs: Cells<W>,
) -> Remaining {
    let grid = &expander.grid;
    state.add(state.empty(grid) - needs, winner.other());
    (Distances::new(grid, &state, winner, Measure::Solid).across, state.empty(grid).len())
}
