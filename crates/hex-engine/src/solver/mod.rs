//! The exact solver.

mod dfpn;
mod effort;
mod halves;
mod table;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use hex_core::{Board, Cell, Colour};

use crate::board::{Grid, State, cell_at, with_words};
use crate::knowledge::{Examiner, Filled};
use crate::network::{Evaluator, Kernel, Network};
use crate::{EngineError, Limits, threads};
use dfpn::Prover;
use table::Table;

/// What the solver found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins with perfect play; `None` if a limit came before a proof.
    pub winner: Option<Colour>,
    /// A move that wins, if the colour to move does and the game is not over.
    pub winning_move: Option<Cell>,
    /// The positions that were examined.
    pub positions: u64,
}

/// Proves who wins with `turn` to move and no swap. It gives up at a limit, or once `stop` is set.
pub fn solve(
    board: &Board,
    turn: Colour,
    limits: &Limits,
    stop: &AtomicBool,
) -> Result<Solution, EngineError> {
    if let Some(winner) = board.winner() {
        return Ok(Solution { winner: Some(winner), winning_move: None, positions: 0 });
    }
    crate::check_size(board.size())?;
    Ok(with_words!(board.size(), W => solve_in::<W>(board, turn, limits, stop)))
}

fn solve_in<const W: usize>(board: &Board, turn: Colour, limits: &Limits, stop: &AtomicBool) -> Solution {
    let started = Instant::now();
    let (grid, state) = (Grid::<W>::new(board.size()), State::of(board, turn));
    let root = Filled::new(&grid, &state).state;
    let table = Mutex::new(Table::new(limits.memory));
    let is_solved = AtomicBool::new(false);
    let must_stop = || {
        is_solved.load(Ordering::Relaxed)
            || stop.load(Ordering::Relaxed)
            || limits.is_out_of_time(started.elapsed())
    };
    let work = || {
        let mut prover = Prover {
            grid: grid.clone(),
            evaluator: Evaluator::new(Network::shipped(), Kernel::fastest(), grid.size),
            examiner: Examiner::new(&grid),
            table: &table,
            must_stop: &must_stop,
            positions: 0,
            most_positions: limits.playouts.map_or(u64::MAX, |most| most / limits.threads as u64),
        };
        let verdict = prover.solve(&root);
        is_solved.fetch_or(verdict.is_some(), Ordering::Relaxed);
        (verdict, prover.positions)
    };
    let results = threads::run(limits.threads, work, work);
    let verdict = results.iter().find_map(|(verdict, _)| *verdict);
    let any_move = || state.winning_cells(&grid, turn).first().or(state.empty(&grid).first());
    let winning_move =
        verdict.filter(|verdict| verdict.mover_wins).and_then(|verdict| verdict.key.or_else(any_move));
    Solution {
        winner: verdict.map(|verdict| if verdict.mover_wins { turn } else { turn.other() }),
        winning_move: winning_move.map(|cell| cell_at(grid.size, cell)),
        positions: results.iter().map(|(_, positions)| positions).sum(),
    }
}

#[cfg(test)]
mod tests;
