//! Moves in a game whose result is proved, where every win looks alike to the search.

use std::cmp::Reverse;

use crate::board::{Cells, Distances, Index, Measure, State};
use crate::knowledge::{Examiner, Filled};
use crate::search::Appraiser;

/// How many of the network's favourites are compared, from the whole board and from a short chain.
const CONSIDERED: usize = 6;

/// How far the winner has to go: the stones for a chain inside its connection, then the cells in it.
type Remaining = (u8, u32);

/// The winning move that leaves least to do. `proven` is known to win.
pub fn quickest<const W: usize>(
    appraiser: &mut Appraiser<W>,
    state: &State<W>,
    proven: Index,
    must_stop: impl Fn() -> bool,
) -> Index {
    if let Some(cell) = state.winning_cells(&appraiser.grid, state.turn).first() {
        return cell;
    }
    let mut examiner = Examiner::new(&appraiser.grid);
    let ways =
        Distances::new(&appraiser.grid, state, state.turn, Measure::Solid).shortest_ways(&appraiser.grid);
    let moves =
        std::iter::once(proven).chain(favourites(appraiser, state, ways)).take_while(|_| !must_stop());
    let wins = moves.filter_map(|cell| {
        let (grid, after) = (&appraiser.grid, state.after(cell));
        let filled = Filled::new(grid, &after);
        let carrier = examiner.defence(grid, &filled.state).err()?;
        let needs = carrier | filled.state.stones(state.turn);
        Some((remaining(appraiser, after, state.turn, needs), cell))
    });
    wins.min_by_key(|&(remaining, _)| remaining).map_or(proven, |(_, cell)| cell)
}

/// The move after which the opponent's win is hardest to see, and then furthest away. `hardest` is
/// the move that took the search longest to refute, if it took any search.
pub fn most_stubborn<const W: usize>(
    appraiser: &mut Appraiser<W>,
    state: &State<W>,
    hardest: Option<Index>,
    must_stop: impl Fn() -> bool,
) -> Index {
    let (grid, winner) = (appraiser.grid.clone(), state.turn.other());
    if let Some(cell) = state.winning_cells(&grid, winner).first() {
        return cell;
    }
    let mut examiner = Examiner::new(&grid);
    let ways = Distances::new(&grid, state, winner, Measure::Solid).shortest_ways(&grid);
    let moves: Vec<_> = hardest.into_iter().chain(favourites(appraiser, state, ways)).collect();
    let delay = |&cell: &Index| {
        let filled = Filled::new(&grid, &state.after(cell)).state;
        Reverse(examiner.first_player_win(&grid, &filled).map_or((u8::MAX, 0), |win| {
            remaining(appraiser, state.after(cell), winner, win.carrier | filled.stones(winner))
        }))
    };
    moves.iter().copied().take_while(|_| !must_stop()).min_by_key(delay).unwrap_or(moves[0])
}

fn favourites<const W: usize>(appraiser: &mut Appraiser<W>, state: &State<W>, ways: Cells<W>) -> Vec<Index> {
    appraiser.evaluator.evaluate(&appraiser.grid, state, false);
    let empty = state.empty(&appraiser.grid);
    let ranked = [empty & ways, empty - ways].map(|moves| appraiser.evaluator.priors(moves, CONSIDERED));
    ranked.into_iter().flatten().map(|prior| prior.cell).collect()
}

fn remaining<const W: usize>(
    appraiser: &Appraiser<W>,
    mut state: State<W>,
    winner: hex_core::Colour,
    needs: Cells<W>,
) -> Remaining {
    let grid = &appraiser.grid;
    state.add(state.empty(grid) - needs, winner.other());
    (Distances::new(grid, &state, winner, Measure::Solid).across, state.empty(grid).len())
}
