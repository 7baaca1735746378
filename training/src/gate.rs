//! A match between two networks, with the same search.

use std::{path::PathBuf, sync::Arc};

use anyhow::Result;
use hex_core::{Colour, Size};
use hex_engine::internals::{Network, Proof, State};
use rand::SeedableRng;

use crate::gumbel::improve;
use crate::player::{Player, Random, load};

#[derive(clap::Args)]
pub struct Options {
    candidate: PathBuf,
    holder: PathBuf,
    /// Openings, each played with both colours.
    #[arg(long, default_value_t = 100)]
    pairs: u32,
    #[arg(long, default_value_t = 32)]
    playouts: usize,
    #[arg(long, default_value = "11")]
    size: Size,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    anyhow::ensure!(options.size.width().max(options.size.height()) <= 19, "a side is at most 19");
    let networks = [load(&options.candidate)?, load(&options.holder)?];
    let mut random = Random::seed_from_u64(options.seed);
    let wins: u32 = (0..options.pairs)
        .map(|_| hex_engine::with_words!(options.size, W => play_pair::<W>(&networks, options, &mut random)))
        .sum();
    println!("{}", f64::from(wins) / f64::from(2 * options.pairs));
    Ok(())
}

/// The candidate's wins from one opening.
fn play_pair<const W: usize>(networks: &[Arc<Network>; 2], options: &Options, random: &mut Random) -> u32 {
    let mut opening = State::<W>::START;
    let mut judge = Player::new(&networks[1], options.size, random);
    for _ in 0..2 {
        opening = judge.even_move(&opening, 6, random).map_or(opening, |cell| opening.after(cell));
    }
    let mut wins = 0;
    for candidate in Colour::BOTH {
        let mut players = networks.each_ref().map(|network| Player::new(network, options.size, random));
        let mut state = opening;
        let proof = loop {
            let player = &mut players[usize::from(state.turn != candidate)];
            match improve(player, &state, options.playouts, 0.0, random) {
                Ok(found) => state = state.after(found.cell),
                Err(proof) => break proof,
            }
        };
        wins += u32::from((proof == Proof::Win) == (state.turn == candidate));
    }
    wins
}
