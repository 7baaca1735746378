//! Moves that are sampled, as the weaker levels make them.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Random;
use crate::board::{Distances, Index, Measure, State};
use crate::search::Expander;

/// A move that looks this much less likely than the best is never picked, so stones do not scatter.
const LEAST_LIKELIHOOD: f32 = 0.003;
/// The share of blind moves that may go one stone out of the way.
const DETOURS: f64 = 0.3;

/// A move from the network's policy.
pub fn from_policy<const W: usize>(
    expander: &mut Expander<W>,
    state: &State<W>,
    temperature: f32,
    random: &mut Random,
) -> Option<Index> {
    let moves = expander.expand(state, false).moves;
    let Some(best) = moves.first() else {
        return state.winning_cells(&expander.grid, state.turn.other()).first();
    };
    let weights = moves.iter().map(|prior| (prior.cell, prior.chance / best.chance));
    pick(&weights.filter(|&(_, weight)| weight >= LEAST_LIKELIHOOD).collect::<Vec<_>>(), temperature, random)
}

/// A beginner's move: one more stone on the end of its own chain, whatever the opponent is doing.
pub fn blindly<const W: usize>(
    expander: &Expander<W>,
    state: &State<W>,
    random: &mut Random,
) -> Option<Index> {
    let grid = &expander.grid;
    let distances = Distances::new(grid, state, state.turn, Measure::Solid);
    let beside_own = grid.around(state.stones(state.turn)) & state.empty(grid);
    // It does not always see the straightest way either, though it never misses a winning stone.
    let detour = u8::from(distances.across > 1 && random.random_bool(DETOURS));
    let is_on_the_way = |&cell: &Index| distances.through()[usize::from(cell)] <= distances.across + detour;
    beside_own.into_iter().filter(is_on_the_way).choose(random)
}

/// Picks a move by its weight, of which the greatest is 1. A lower `temperature` favours the heavier.
pub fn pick<T: Copy>(moves: &[(T, f32)], temperature: f32, random: &mut Random) -> Option<T> {
    let chosen = moves.choose_weighted(random, |(_, weight)| weight.powf(1.0 / temperature.max(0.01)));
    chosen.ok().or(moves.first()).map(|&(cell, _)| cell)
}
