//! Expanding a node: from the network alone at first, and fully, with virtual connections and
//! inferior cells, once it is well visited.

use super::graph::{Breadth, Expansion, Proof};
use crate::board::{Cells, Grid, State};
use crate::knowledge::{Examiner, Filled};
use crate::network::{Evaluator, Prior};

/// The moves that a narrow node holds.
const NARROW_MOVES: usize = 14;
/// Below this value, a search for the mover's own connection seldom pays for its time.
const WIN_SEARCH_VALUE: f32 = 0.3;

pub struct Expander<const W: usize> {
    pub grid: Grid<W>,
    pub evaluator: Evaluator,
    /// Without it, a full expansion sees only wins in one move.
    pub examiner: Option<Examiner<W>>,
}

impl<const W: usize> Expander<W> {
    pub fn expand(&mut self, state: &State<W>, turned: bool) -> Expansion {
        let moves = match self.immediate(state) {
            Ok(moves) => moves,
            Err(decided) => return decided,
        };
        let value = self.evaluator.evaluate(&self.grid, state, turned);
        let breadth = if moves.len() == 1 { Breadth::Wide } else { Breadth::Narrow };
        Expansion { value, proof: None, moves: self.evaluator.priors(moves, NARROW_MOVES), breadth }
    }

    pub fn expand_fully(&mut self, state: &State<W>) -> Expansion {
        let moves = match self.immediate(state) {
            Ok(moves) => moves,
            Err(decided) => return decided,
        };
        let value = self.evaluator.evaluate_both_ways(&self.grid, state);
        let moves = match self.pruned(state, moves, value) {
            Ok(moves) => moves,
            Err(decided) => return decided,
        };
        Expansion {
            value,
            proof: None,
            moves: self.evaluator.priors(moves, usize::MAX),
            breadth: Breadth::Wide,
        }
    }

    /// The moves that connections and inferior cells leave, unless they decide the game.
    fn pruned(&mut self, state: &State<W>, moves: Cells<W>, value: f32) -> Result<Cells<W>, Expansion> {
        let Some(examiner) = &mut self.examiner else { return Ok(moves) };
        let (grid, filled) = (&self.grid, Filled::new(&self.grid, state).state);
        // Filling in may itself complete the mover's chain, and leave no move to find.
        let is_joined = grid.joins(filled.stones(state.turn), state.turn);
        if (is_joined || value > WIN_SEARCH_VALUE)
            && let Some(win) = examiner.first_player_win(grid, &filled)
        {
            return Err(proven(Proof::Win, win.key.map_or(moves, Cells::one)));
        }
        let lost = || proven(Proof::Loss, Cells::<W>::NONE);
        let defence = examiner.defence(grid, &filled).map_err(|_| lost())?;
        let ranked = self.evaluator.priors(defence.moves(), usize::MAX);
        let kept = crate::knowledge::undominated(grid, &filled, ranked.iter().map(|prior| prior.cell));
        if kept.is_empty() { Err(lost()) } else { Ok(kept) }
    }

    /// The moves that do not lose at once, unless one stone decides the game.
    fn immediate(&self, state: &State<W>) -> Result<Cells<W>, Expansion> {
        let wins = state.winning_cells(&self.grid, state.turn);
        if !wins.is_empty() {
            return Err(proven(Proof::Win, wins));
        }
        let threats = state.winning_cells(&self.grid, state.turn.other());
        match threats.len() {
            0 => Ok(state.empty(&self.grid)),
            1 => Ok(threats),
            _ => Err(proven(Proof::Loss, Cells::<W>::NONE)),
        }
    }
}

fn proven<const W: usize>(proof: Proof, moves: Cells<W>) -> Expansion {
    let moves = moves.first().map(|cell| Prior { cell, chance: 1.0 }).into_iter().collect();
    Expansion { value: proof.value(), proof: Some(proof), moves, breadth: Breadth::Wide }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::Network;
    use crate::testing::{Exhaustive, small_positions};

    #[test]
    fn a_full_expansion_is_sound_whatever_the_network_thinks() {
        for (grid, state) in small_positions(7, 600) {
            let winning = Exhaustive::new(&grid).winning_moves(&state);
            let evaluator = Evaluator::new(&Network::shipped(), grid.size);
            let mut expander = Expander { examiner: Some(Examiner::new(&grid)), evaluator, grid };
            for value in [-1.0, 1.0] {
                let moves = match expander.pruned(&state, state.empty(&expander.grid), value) {
                    Ok(moves) => moves,
                    Err(decided) => {
                        assert_eq!(decided.proof == Some(Proof::Win), !winning.is_empty(), "{state:?}");
                        decided.moves.iter().map(|prior| prior.cell).collect()
                    }
                };
                assert_eq!(moves.meets(winning), !winning.is_empty(), "{state:?}");
            }
        }
    }
}
