//! A position's value and its moves' priors, from the network.

use hex_core::{Colour, Size};

use super::Network;
use super::features::{self, View};
use super::forward::Workspace;
use crate::board::{Cells, Grid, Index, State};

/// A move, and the network's belief that it is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prior {
    pub cell: Index,
    pub chance: f32,
}

/// Runs the network on boards of one size. Each thread has its own.
pub struct Evaluator {
    network: Network,
    /// One for each colour, unless the board is square and looks alike to both.
    workspaces: Vec<Workspace>,
    /// By the colour to move and whether the board is turned, each cell's place in the workspace.
    places: [[Vec<usize>; 2]; 2],
    /// Each cell's logit in the last position that was evaluated.
    pub logits: Vec<f32>,
}

impl Evaluator {
    pub fn new(network: &Network, size: Size) -> Self {
        let mut workspaces = vec![Workspace::new(&network.weights, size)];
        if !size.is_square() {
            workspaces.push(Workspace::new(&network.weights, size.transposed()));
        }
        let places = Colour::BOTH.map(|mover| {
            let layout = &workspaces[mover as usize % workspaces.len()].layout;
            [false, true]
                .map(|turned| View { mover, turned }.order(size).map(|at| layout.places[at]).collect())
        });
        Self { network: network.clone(), workspaces, places, logits: vec![0.0; size.area()] }
    }

    /// The mover's prospects from -1 to 1. With `turned`, the network sees the board after half a turn.
    #[expect(clippy::cast_precision_loss, reason = "the lost bits are far below the network's noise")]
    pub fn evaluate<const W: usize>(&mut self, grid: &Grid<W>, state: &State<W>, turned: bool) -> f32 {
        let places = &self.places[state.turn as usize][usize::from(turned)];
        let which = state.turn as usize % self.workspaces.len();
        let work = &mut self.workspaces[which];
        features::write(grid, state, turned, places, work.inputs());
        self.network.kernel.run(&self.network.weights, work);
        for (logit, &place) in self.logits.iter_mut().zip(places) {
            *logit = work.policy[place] as f32 / 32_768.0;
        }
        // The value is tanh(logit / 2), and the logit has 19 bits of fraction.
        (work.value as f32 / 1_048_576.0).tanh()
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
