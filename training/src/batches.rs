//! Turns games into training batches. `hextrain/batches.py` reads them.
//!
//! A batch holds boards of one shape, seen with the mover playing from top to bottom: its rows and
//! columns as two bytes, every board's inputs as bytes, every board's targets for each cell as
//! floats, and then each board's value.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use hex_core::{Colour, Size};
use hex_engine::internals::{
    CHANNELS, Distances, Evaluator, Grid, Index, Kernel, Measure, Row, State, cell_at, features, index_of,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::player::{Random, load};
use crate::record::{self, Game};

/// How much of a value target comes from the next turn's target rather than this turn's search.
const LOOK_AHEAD: f32 = 0.88;
/// What each turn before the proof takes from a certain win. The network thus learns which wins are
/// near, which steers the solver. Values below about 0.8 are left as they are.
const HASTE: f32 = 0.012;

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
}

pub fn run(options: &Options) -> Result<()> {
    let mut random = Random::seed_from_u64(options.seed);
    let network = options.values_of.as_deref().map(load).transpose()?;
    let games = options.files.iter().map(|file| record::read(file)).collect::<Result<Vec<_>>>()?;
    let mut by_shape: BTreeMap<Size, Vec<Sample>> = BTreeMap::new();
    for game in games.iter().flatten() {
        let size = Size::new(game.width.into(), game.height.into())?;
        for (turn, value) in value_targets(game) {
            let shape = if turn % 2 == 0 { size } else { size.transposed() };
            by_shape.entry(shape).or_default().push(Sample { game, size, turn, value });
        }
    }
    let shapes: Vec<_> = by_shape.into_iter().collect();
    let mut output = io::stdout().lock();
    for _ in 0..options.count {
        let (shape, samples) = shapes.choose_weighted(&mut random, |(_, samples)| samples.len())?;
        let mut inputs = vec![[0; CHANNELS]; options.boards * shape.area()];
        let mut targets = vec![Targets::default(); inputs.len()];
        let mut values = Vec::new();
        let boards = inputs.chunks_mut(shape.area()).zip(targets.chunks_mut(shape.area()));
        let chosen: Vec<_> =
            samples.choose_iter(&mut random).context("no games")?.take(options.boards).collect();
        for (sample, (inputs, targets)) in chosen.into_iter().zip(boards) {
            let mut evaluator =
                network.clone().map(|network| Evaluator::new(network, Kernel::fastest(), sample.size));
            values
                .push(hex_engine::with_words!(shape, W => encode::<W>(sample, random.random(), evaluator.as_mut(), inputs, targets)));
        }
        output.write_all(&[shape.height(), shape.width()])?;
        output.write_all(inputs.as_flattened())?;
        output.write_all(bytemuck::cast_slice(&targets))?;
        output.write_all(bytemuck::cast_slice(&values))?;
    }
    Ok(output.flush()?)
}

/// The λ-return of each searched turn. A random move cuts it, since what follows is not the
/// searched position's doing.
fn value_targets(game: &Game) -> Vec<(usize, f32)> {
    let mut next = Some(game.ending);
    let mut targets = Vec::new();
    for (number, turn) in game.turns.iter().enumerate().rev() {
        next = turn.lesson.as_ref().map(|lesson| {
            let value =
                next.map_or(lesson.value, |next| (1.0 - LOOK_AHEAD) * lesson.value - LOOK_AHEAD * next);
            if lesson.is_past_proof { value } else { value - HASTE * value.powi(13) }
        });
        targets.extend(next.map(|value| (number, value)));
    }
    targets
}

fn encode<const W: usize>(
    sample: &Sample,
    turned: bool,
    evaluator: Option<&mut Evaluator>,
    inputs: &mut [Row],
    targets: &mut [Targets],
) -> f32 {
    let Sample { game, size, turn, value } = *sample;
    let grid = Grid::<W>::new(size);
    let after =
        |turns: usize| game.turns[..turns].iter().fold(State::START, |state, turn| state.after(turn.cell));
    let (state, end) = (after(turn), after(game.turns.len()));
    let place = |cell: Index| {
        let cell = if turned { grid.opposite(cell) } else { cell };
        usize::from(match state.turn {
            Colour::Red => cell,
            Colour::Blue => index_of(size.transposed(), cell_at(size, cell).transposed()),
        })
    };
    let places: Vec<usize> = grid.all.into_iter().map(place).collect();
    features::write(&grid, &state, turned, &places, inputs);

    for (plane, turn) in game.turns[turn..].iter().take(2).enumerate() {
        for &(cell, share) in turn.lesson.iter().flat_map(|lesson| &lesson.policy) {
            targets[places[usize::from(cell)]][plane] = f32::from(share) / 65_535.0;
        }
    }
    let winner = if game.ending > 0.0 { end.turn } else { end.turn.other() };
    for cell in Distances::new(&grid, &end, winner, Measure::Bridged).shortest_ways(&grid) {
        targets[places[usize::from(cell)]][if winner == state.turn { 2 } else { 3 }] = 1.0;
    }
    evaluator.map_or(value, |evaluator| evaluator.evaluate(&grid, &state, turned))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Lesson, Turn};

    #[test]
    fn the_result_flows_back_with_alternating_sign_until_a_random_move() {
        let searched =
            |value| Turn { cell: 0, lesson: Some(Lesson { value, policy: vec![], is_past_proof: true }) };
        let turns = vec![searched(0.25), Turn { cell: 0, lesson: None }, searched(0.0), searched(0.0)];
        let game = Game { width: 3, height: 3, turns, ending: -1.0 };
        assert_eq!(value_targets(&game), [(3, LOOK_AHEAD), (2, -LOOK_AHEAD * LOOK_AHEAD), (0, 0.25)]);
    }

    #[test]
    fn a_win_is_worth_less_the_further_off_its_proof_is() {
        let searched =
            |value| Turn { cell: 0, lesson: Some(Lesson { value, policy: vec![], is_past_proof: false }) };
        let game = Game {
            width: 3,
            height: 3,
            turns: vec![searched(1.0), searched(-1.0), searched(1.0)],
            ending: -1.0,
        };
        let [(_, near), _, (_, far)] = value_targets(&game)[..] else { panic!() };
        assert!(0.95 < far && far < near && near < 1.0, "{far} {near}");
    }
}
