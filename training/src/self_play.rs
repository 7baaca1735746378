//! The network plays itself.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use hex_core::Size;
use hex_engine::internals::{Examiner, Network, State};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::gumbel::{Improvement, improve};
use crate::player::{Player, Random, load};
use crate::record::{self, Game, Lesson, Turn};

/// Past this value a game is as good as over, and the search is cut short.
const DECIDED: f32 = 0.85;
/// A game ends when connections prove it. This share of games has a sequel of a few more turns,
/// since the search also meets positions that are past the proof.
const SEQUELS: f64 = 0.25;
const SEQUEL_TURNS: usize = 16;
const RANDOM_MOVE: f64 = 0.015;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    network: PathBuf,
    #[arg(long)]
    output: PathBuf,
    /// Stop once this many positions have been searched.
    #[arg(long)]
    positions: usize,
    #[arg(long)]
    playouts: usize,
    /// Board sides and their shares of the games, such as 9:1,11:3.
    #[arg(long, value_delimiter = ',', value_parser = share, required = true)]
    sides: Vec<(u32, f32)>,
    #[arg(long)]
    seed: u64,
}

fn share(text: &str) -> Result<(u32, f32)> {
    let (side, share) = text.split_once(':').context("expected SIDE:SHARE")?;
    let side = side.parse()?;
    ensure!((3..=19).contains(&side), "a side is from 3 to 19");
    Ok((side, share.parse()?))
}

pub fn run(options: &Options) -> Result<()> {
    let network = load(&options.network)?;
    let mut random = Random::seed_from_u64(options.seed);
    let (mut games, mut played, mut positions) = (Vec::new(), 0, 0);
    while positions < options.positions {
        let side = options.sides.choose_weighted(&mut random, |(_, share)| *share)?.0;
        let other = if random.random_bool(0.04) {
            side.saturating_sub(random.random_range(1..=3)).max(2)
        } else {
            side
        };
        let size = if random.random() { Size::new(side, other) } else { Size::new(other, side) }?;
        let (game, sequel) =
            hex_engine::with_words!(size, W => play::<W>(&network, size, options.playouts, &mut random));
        positions += game.turns.iter().filter(|turn| turn.lesson.is_some()).count();
        played += 1;
        games.push(game);
        games.extend(sequel);
    }
    record::write(&options.output, &games)?;
    println!("{played}");
    Ok(())
}

fn play<const W: usize>(
    network: &Arc<Network>,
    size: Size,
    playouts: usize,
    random: &mut Random,
) -> (Game, Option<Game>) {
    let mut player = Player::<W>::new(network, size, random);
    player.walker.appraiser.examiner = Some(Examiner::new(player.grid()));
    let mut state = State::START;
    let mut turns = Vec::new();
    // A few games start from scattered stones, as the positions that people analyse may.
    let opening = match random.random_range(0..100) {
        0..3 => 0,
        3..85 => random.random_range(1..=3),
        _ => random.random_range(1..=size.area() / 4),
    };
    let mut is_decided = false;
    let ending = loop {
        let is_random = turns.len() < opening || random.random_bool(RANDOM_MOVE);
        let tries = random.random_range(1..=4);
        let turn = if let Some(cell) = is_random.then(|| player.even_move(&state, tries, random)).flatten() {
            Turn { cell, lesson: None }
        } else {
            let playouts = if is_decided { playouts / 2 } else { playouts };
            let noise = if turns.len() < usize::from(size.width()) { 1.0 } else { 0.3 };
            match improve(&mut player, &state, playouts, noise, random) {
                Ok(found) => searched(found, false),
                Err(proof) => break proof.value(),
            }
        };
        is_decided = turn.lesson.as_ref().is_some_and(|lesson| lesson.value.abs() > DECIDED);
        state = state.after(turn.cell);
        turns.push(turn);
    };
    let game = Game { width: size.width(), height: size.height(), turns, ending };
    let sequel = random
        .random_bool(SEQUELS)
        .then(|| sequel(&game, state, Player::new(network, size, random), playouts / 3, random));
    (game, sequel)
}

fn sequel<const W: usize>(
    game: &Game,
    mut state: State<W>,
    mut player: Player<W>,
    playouts: usize,
    random: &mut Random,
) -> Game {
    let mut turns: Vec<_> = game.turns.iter().map(|turn| Turn { cell: turn.cell, lesson: None }).collect();
    let mut ending = game.ending;
    for _ in 0..SEQUEL_TURNS {
        match improve(&mut player, &state, playouts, 0.3, random) {
            Ok(found) => {
                (state, ending) = (state.after(found.cell), -found.value.signum());
                turns.push(searched(found, true));
            }
            Err(proof) => {
                ending = proof.value();
                break;
            }
        }
    }
    Game { turns, ending, ..*game }
}

fn searched(found: Improvement, is_past_proof: bool) -> Turn {
    let likely = found.policy.into_iter().filter(|&(_, chance)| chance > 0.0005);
    let policy = likely.map(|(cell, chance)| (cell, (chance * 65_535.0) as u16)).collect();
    Turn { cell: found.cell, lesson: Some(Lesson { value: found.value, policy, is_past_proof }) }
}
