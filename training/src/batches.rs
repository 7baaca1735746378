//! Turns games into training batches. `hextrain/tool.py` reads them.
//!
//! A batch holds boards of one shape, seen with the mover playing from top to bottom: its rows and
//! columns as two bytes, every board's inputs as bytes, every board's targets for each cell as
//! floats, and then each board's value.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use hex_core::Size;
use hex_engine::Network;
use hex_engine::internals::features::{self, INPUTS, Row, View};
use hex_engine::internals::{Distances, Evaluator, Grid, Measure};
use rand::distr::{Distribution, weighted::WeightedIndex};
use rand::{RngExt, SeedableRng};

use crate::player::{Random, load};
use crate::record::{self, Game};
use crate::targets;

/// For each cell: the policy, the opponent's reply, and the mover's and opponent's winning path.
type Targets = [f32; 4];

#[derive(clap::Args)]
pub struct Options {
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long)]
    count: usize,
    #[arg(long)]
    boards: usize,
    /// The λ of the value target.
    #[arg(long)]
    td_lambda: f32,
    #[arg(long)]
    seed: u64,
    /// Give this network's value in place of the target, to check its quantisation.
    #[arg(long)]
    values_of: Option<PathBuf>,
}

#[derive(Clone, Copy)]
struct Sample<'a> {
    game: &'a Game,
    size: Size,
    turn: usize,
    value: f32,
    weight: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut random = Random::seed_from_u64(options.seed);
    let network = options.values_of.as_deref().map(load).transpose()?;
    let games = options.files.iter().map(|file| record::read(file)).collect::<Result<Vec<_>>>()?;
    let shapes = by_shape(games.iter().flatten(), options.td_lambda)?;
    let choosers = shapes.iter().map(|(_, samples)| WeightedIndex::new(samples.iter().map(|it| it.weight)));
    let choosers = choosers.collect::<Result<Vec<_>, _>>()?;
    let shape_chooser =
        WeightedIndex::new(choosers.iter().map(WeightedIndex::total_weight)).context("there are no games")?;
    let mut output = io::stdout().lock();
    for _ in 0..options.count {
        let chosen = shape_chooser.sample(&mut random);
        let (shape, samples) = &shapes[chosen];
        let mut inputs = vec![[0; INPUTS]; options.boards * shape.area()];
        let mut targets = vec![Targets::default(); inputs.len()];
        let mut values = Vec::new();
        for (inputs, targets) in inputs.chunks_mut(shape.area()).zip(targets.chunks_mut(shape.area())) {
            let (sample, turned) = (&samples[choosers[chosen].sample(&mut random)], random.random());
            values.push(hex_engine::with_words!(shape, W => encode::<W>(sample, turned, network.as_ref(), inputs, targets)));
        }
        output.write_all(&[shape.height(), shape.width()])?;
        output.write_all(inputs.as_flattened())?;
        output.write_all(bytemuck::cast_slice(&targets))?;
        output.write_all(bytemuck::cast_slice(&values))?;
    }
    Ok(output.flush()?)
}

fn by_shape<'a>(games: impl Iterator<Item = &'a Game>, lambda: f32) -> Result<Vec<(Size, Vec<Sample<'a>>)>> {
    let mut shapes: BTreeMap<Size, Vec<Sample>> = BTreeMap::new();
    for game in games {
        let size = game.size()?;
        for (turn, value) in targets::values(game, lambda) {
            let shape = if turn % 2 == 0 { size } else { size.transposed() };
            let weight = game.turns[turn].search.as_ref().map_or(0.0, targets::sampling_weight).into();
            shapes.entry(shape).or_default().push(Sample { game, size, turn, value, weight });
        }
    }
    Ok(shapes.into_iter().collect())
}

fn encode<const W: usize>(
    sample: &Sample,
    turned: bool,
    network: Option<&Network>,
    inputs: &mut [Row],
    targets: &mut [Targets],
) -> f32 {
    let Sample { game, size, turn, value, .. } = *sample;
    let grid = Grid::<W>::new(size);
    let (state, end) = (game.after(turn), game.after(game.turns.len()));
    let places: Vec<usize> = View { mover: state.turn, turned }.order(size).collect();
    features::write(&grid, &state, turned, &places, inputs);

    for (plane, turn) in game.turns[turn..].iter().take(2).enumerate() {
        for &(cell, share) in turn.search.iter().flat_map(|search| &search.policy) {
            targets[places[usize::from(cell)]][plane] = f32::from(share) / 65_535.0;
        }
    }
    let winner = if game.ending > 0.0 { end.turn } else { end.turn.other() };
    for cell in Distances::new(&grid, &end, winner, Measure::Bridged).shortest_ways(&grid) {
        targets[places[usize::from(cell)]][if winner == state.turn { 2 } else { 3 }] = 1.0;
    }
    network.map_or(value, |network| Evaluator::new(network, size).evaluate(&grid, &state, turned))
}
