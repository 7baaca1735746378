//! The network plays itself.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use hex_core::Size;
use hex_engine::internals::{Examiner, Network, State};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::gumbel::improve;
use crate::player::{Player, Random, for_size, load};
use crate::record::{self, Game, Lesson, Turn};

/// Past this value a game is as good as over, and the search is cut short.
const DECIDED: f32 = 0.92;
/// Most games are given up after this many decided turns in a row.
const DECIDED_TURNS: usize = 6;
/// These games go on without connections to the last stone, so that the network learns endings too.
const PLAYED_OUT: f64 = 0.12;
const RANDOM_MOVE: f64 = 0.015;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    network: PathBuf,
    #[arg(long)]
    output: PathBuf,
    /// Stop once this many positions have had a full search.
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
    let (mut games, mut positions) = (Vec::new(), 0);
    while positions < options.positions {
        let side = options.sides.choose_weighted(&mut random, |(_, share)| *share)?.0;
        let other = if random.random_bool(0.04) { side.saturating_sub(random.random_range(1..=3)).max(2) } else { side };
        let size = if random.random() { Size::new(side, other) } else { Size::new(other, side) }?;
        let game = for_size!(size, play(&network, size, options.playouts, &mut random));
        positions += game.turns.iter().filter(|turn| turn.lesson.as_ref().is_some_and(|it| !it.is_decided)).count();
        games.push(game);
    }
    record::write(&options.output, &games)?;
    println!("{}", games.len());
    Ok(())
}

fn play<const W: usize>(network: &Arc<Network>, size: Size, playouts: usize, random: &mut Random) -> Game {
    let mut player = Player::<W>::new(network, size, random);
    let mut state = State::START;
    let mut turns = Vec::new();
    // A few games start from scattered stones, as the positions that people analyse may.
    let opening = match random.random_range(0..100) {
        0..3 => 0,
        3..90 => random.random_range(1..=3),
        _ => random.random_range(1..=size.area() / 3),
    };
    let is_played_out = random.random_bool(PLAYED_OUT);
    if !is_played_out {
        player.walker.appraiser.examiner = Some(Examiner::new(player.grid()));
    }
    let (mut decided_turns, mut last_value) = (0, 0.0);
    let ending = loop {
        if turns.len() < opening || random.random_bool(RANDOM_MOVE) {
            let tries = random.random_range(1..=4);
            if let Some(cell) = player.even_move(&state, tries, random) {
                turns.push(Turn { cell, lesson: None });
                state = state.after(cell);
                decided_turns = 0;
                continue;
            }
        }
        let is_decided = decided_turns >= 2;
        let playouts = if is_decided { playouts / 3 } else { playouts };
        let noise = if turns.len() < usize::from(size.width()) { 1.0 } else { 0.3 };
        let found = match improve(&mut player, &state, playouts, noise, random) {
            Ok(found) => found,
            Err(proof) => break proof.value(),
        };
        let likely = found.policy.into_iter().filter(|&(_, chance)| chance > 0.0005);
        let policy = likely.map(|(cell, chance)| (cell, (chance * 65_535.0) as u16)).collect();
        turns.push(Turn { cell: found.cell, lesson: Some(Lesson { value: found.value, policy, is_decided }) });
        state = state.after(found.cell);
        let both_agree = found.value.abs() > DECIDED && found.value * last_value < 0.0;
        decided_turns = if both_agree { decided_turns + 1 } else { 0 };
        last_value = found.value;
        if decided_turns >= DECIDED_TURNS && !is_played_out {
            break -found.value.signum();
        }
    };
    Game { width: size.width(), height: size.height(), turns, ending }
}
