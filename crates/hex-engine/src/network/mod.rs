//! The policy and value network: residual convolutions over each cell and its six neighbours.

pub mod features;
mod forward;
mod kernel;
mod weights;

use std::sync::Arc;

use hex_core::{Colour, Size};
pub use kernel::Kernel;
pub use weights::Network;

use crate::board::{Cells, Grid, Index, State};
use forward::Workspace;

pub const CHANNELS: usize = 32;
const TAPS: usize = 7;
const POOLED: usize = 2 * CHANNELS;
const VALUE_UNITS: usize = 64;

/// One cell's activations.
pub type Row = [u8; CHANNELS];

/// A move, and the network's belief that it is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prior {
    pub cell: Index,
    pub chance: f32,
}

/// Runs the network on boards of one size. Each thread has its own.
pub struct Evaluator {
    network: Arc<Network>,
    kernel: Kernel,
    work: Workspace,
    /// Each cell's logit in the last position that was evaluated.
    pub logits: Vec<f32>,
}

impl Evaluator {
    pub fn new(network: Arc<Network>, kernel: Kernel, size: Size) -> Self {
        Self { network, kernel, work: Workspace::new(size), logits: vec![0.0; size.area()] }
    }

    /// The mover's prospects from -1 to 1, seen from either end of the board.
    #[expect(clippy::cast_precision_loss, reason = "the lost bits are far below the network's noise")]
    pub fn evaluate<const W: usize>(&mut self, grid: &Grid<W>, state: &State<W>, turned: bool) -> f32 {
        features::write(grid, state, turned, &self.work.places, &mut self.work.input);
        self.work.orient(state.turn == Colour::Blue, turned);
        self.kernel.run(&self.network, &mut self.work);
        for (logit, &fixed) in self.logits.iter_mut().zip(&self.work.policy) {
            *logit = fixed as f32 / 32_768.0;
        }
        (self.work.value as f32 / 1_048_576.0).tanh()
    }

    /// The mean of the views from both ends, which is a little stronger than either.
    pub fn evaluate_both_ways<const W: usize>(&mut self, grid: &Grid<W>, state: &State<W>) -> f32 {
        let first_value = self.evaluate(grid, state, false);
        let first_logits = self.logits.clone();
        let second_value = self.evaluate(grid, state, true);
        for (logit, first) in self.logits.iter_mut().zip(first_logits) {
            *logit = f32::midpoint(*logit, first);
        }
        f32::midpoint(first_value, second_value)
    }

    /// The likeliest `most` of `moves` in the last position, best first. The chances of all of
    /// `moves` add up to 1.
    pub fn priors<const W: usize>(&self, moves: Cells<W>, most: usize) -> Vec<Prior> {
        let mut priors = Vec::with_capacity(moves.len() as usize);
        priors.extend(moves.into_iter().map(|cell| Prior { cell, chance: self.logits[usize::from(cell)] }));
        let peak = priors.iter().fold(f32::MIN, |peak, prior| peak.max(prior.chance));
        let mut total = 0.0;
        for prior in &mut priors {
            prior.chance = (prior.chance - peak).max(-30.0).exp();
            total += prior.chance;
        }
        let best_first = |a: &Prior, b: &Prior| b.chance.total_cmp(&a.chance).then(a.cell.cmp(&b.cell));
        if priors.len() > most {
            priors.select_nth_unstable_by(most, best_first);
            priors.truncate(most);
        }
        priors.sort_unstable_by(best_first);
        for prior in &mut priors {
            prior.chance /= total;
        }
        priors
    }
}

#[cfg(test)]
mod tests;
