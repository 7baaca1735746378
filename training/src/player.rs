//! A network with a search graph, for one game.

use std::{fs, path::Path, sync::Mutex};

use anyhow::{Context, Result};
use hex_core::Size;
use hex_engine::Network;
use hex_engine::internals::{Evaluator, Expander, Graph, Grid, Index, State, Worker};
use rand::{RngExt, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

pub type Random = Xoshiro256PlusPlus;

pub fn load(path: &Path) -> Result<Network> {
    let context = || format!("cannot load {}", path.display());
    Network::from_bytes(&fs::read(path).with_context(context)?).with_context(context)
}

pub struct Player<const W: usize> {
    pub worker: Worker<W>,
    pub graph: Mutex<Graph>,
}

impl<const W: usize> Player<W> {
    pub fn new(network: &Network, size: Size, random: &mut Random) -> Self {
        let evaluator = Evaluator::new(network, size);
        let worker =
            Worker::new(Expander { grid: Grid::new(size), evaluator, examiner: None }, random.random());
        // The graph is never asked to make room, so this is only its starting size.
        Self { worker, graph: Mutex::new(Graph::new(1 << 20)) }
    }

    pub fn grid(&self) -> &Grid<W> {
        &self.worker.expander.grid
    }

    /// Of a few random moves that do not end the game, the one that leaves it most even.
    pub fn even_move(&mut self, state: &State<W>, tries: usize, random: &mut Random) -> Option<Index> {
        let moves = state.empty(self.grid()) - state.winning_cells(self.grid(), state.turn);
        let sample = moves.into_iter().sample(random, tries);
        let expander = &mut self.worker.expander;
        let imbalances =
            sample.into_iter().map(|cell| (expander.expand(&state.after(cell), false).value.abs(), cell));
        imbalances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }
}
