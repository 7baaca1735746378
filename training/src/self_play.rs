//! The network plays itself.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{num::NonZero, panic, path::PathBuf, thread, time::Duration};

use anyhow::{Context, Result, ensure};
use hex_core::Size;
use hex_engine::Network;
use hex_engine::internals::Examiner;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::gumbel::{Improvement, improve};
use crate::opening;
use crate::player::{Player, Random, load};
use crate::record::{self, Game, SearchResult, Turn};
use crate::targets::DECIDED;

/// A game ends when connections prove it. This share of games has a sequel of a few more turns,
/// since the search also meets positions that are past the proof.
const SEQUELS: f64 = 0.2;
const SEQUEL_TURNS: usize = 16;
/// The chance that a game has a branch, which leaves it with a random move. Such a move in the game
/// itself would spoil its result for every turn before.
const BRANCHES: f64 = 0.45;
const RECTANGLES: f64 = 0.04;
/// The playouts for a move once the game is decided.
const FAST_PLAYOUTS: usize = 10;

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
    #[arg(long, default_value = "1")]
    threads: NonZero<usize>,
    #[arg(long)]
    seed: u64,
    /// Play on past the proof by connections, until a chain is nearly complete.
    #[arg(long, default_value = "false", action = clap::ArgAction::Set)]
    to_the_end: bool,
}

fn share(text: &str) -> Result<(u32, f32)> {
    let (side, share) = text.split_once(':').context("expected SIDE:SHARE")?;
    let side = side.parse()?;
    ensure!((3..=19).contains(&side), "a side is from 3 to 19");
    Ok((side, share.parse()?))
}

/// Prints the number of games, with their branches.
pub fn run(options: &Options) -> Result<()> {
    let (network, positions) = (&with_fastest_kernel(load(&options.network)?)?, &AtomicUsize::new(0));
    let mut seeds = Random::seed_from_u64(options.seed);
    let by_thread = thread::scope(|scope| {
        let randoms = (0..options.threads.get()).map(|_| Random::from_rng(&mut seeds));
        let threads: Vec<_> = randoms
            .map(|random| scope.spawn(move || play_games(network, options, positions, random)))
            .collect();
        let results =
            threads.into_iter().map(|thread| thread.join().unwrap_or_else(|it| panic::resume_unwind(it)));
        results.collect::<Result<Vec<_>>>()
    })?;
    let (mut games, sequels): (Vec<_>, Vec<_>) = by_thread.into_iter().flatten().unzip();
    let played = games.len();
    games.extend(sequels.into_iter().flatten());
    record::write(&options.output, &games)?;
    println!("{played}");
    Ok(())
}

/// On some processors AVX2 is faster than AVX-512, and the games come out the same.
fn with_fastest_kernel(network: Network) -> Result<Network> {
    let speeds = network.kernel_speeds(Size::default(), Duration::from_millis(30))?;
    // The portable kernel comes first, and could win only by luck on a busy machine.
    let fastest =
        speeds.iter().skip(1).max_by(|a, b| a.evaluations_per_second.total_cmp(&b.evaluations_per_second));
    Ok(fastest.and_then(|kernel| network.with_kernel(kernel.name)).unwrap_or(network))
}

fn play_games(
    network: &Network,
    options: &Options,
    positions: &AtomicUsize,
    mut random: Random,
) -> Result<Vec<(Game, Option<Game>)>> {
    let mut games = Vec::new();
    while positions.load(Relaxed) < options.positions {
        let side = options.sides.choose_weighted(&mut random, |(_, share)| *share)?.0;
        let shorter_by =
            if random.random_bool(RECTANGLES) { random.random_range(1..=(side / 3).max(2)) } else { 0 };
        let other = (side - shorter_by).max(2);
        let size = if random.random() { Size::new(side, other) } else { Size::new(other, side) }?;
        hex_engine::with_words!(size, W => {
            let mut player = Player::<W>::new(network, size, &mut random);
            player.worker.expander.examiner = (!options.to_the_end).then(|| Examiner::new(player.grid()));
            let mut next = Some(opening::begin(&mut player, &mut random));
            while let Some(beginning) = next {
                let game = play(beginning, &mut player, options.playouts, &mut random);
                positions.fetch_add(game.turns.iter().filter(|turn| turn.search.is_some()).count(), Relaxed);
                let sequel = random
                    .random_bool(SEQUELS)
                    .then(|| sequel::<W>(&game, Player::new(network, size, &mut random), &mut random));
                next = random.random_bool(BRANCHES).then(|| branch(&game, &mut player, &mut random)).flatten();
                games.push((game, sequel));
            }
        });
    }
    Ok(games)
}

fn play<const W: usize>(
    mut game: Game,
    player: &mut Player<W>,
    playouts: usize,
    random: &mut Random,
) -> Game {
    let (mut state, mut is_decided) = (game.after(game.turns.len()), false);
    game.ending = loop {
        let playouts = if is_decided { FAST_PLAYOUTS.min(playouts) } else { playouts };
        let temperature = if game.turns.len() < usize::from(game.width) { 1.0 } else { 0.3 };
        match improve(player, &state, playouts, temperature, random) {
            Ok(found) => {
                (state, is_decided) = (state.after(found.cell), found.value.abs() > DECIDED);
                game.turns.push(searched(found, false));
            }
            Err(proof) => break proof.value(),
        }
    };
    game
}

/// A game up to one of its searched turns, where a random move is played instead.
fn branch<const W: usize>(game: &Game, player: &mut Player<W>, random: &mut Random) -> Option<Game> {
    let length = (0..game.turns.len()).filter(|&turn| game.turns[turn].search.is_some()).choose(random)?;
    let cell = player.even_move(&game.after(length), random.random_range(1..=8), random)?;
    let mut turns = unsearched(&game.turns[..length]);
    turns.push(Turn { cell, search: None });
    Some(Game { head_start: game.head_start.clone(), turns, ..*game })
}

/// The same moves, with nothing to learn from them a second time.
fn unsearched(turns: &[Turn]) -> Vec<Turn> {
    turns.iter().map(|turn| Turn { cell: turn.cell, search: None }).collect()
}

fn sequel<const W: usize>(game: &Game, mut player: Player<W>, random: &mut Random) -> Game {
    let mut turns = unsearched(&game.turns);
    let (mut state, mut ending) = (game.after(turns.len()), game.ending);
    for _ in 0..SEQUEL_TURNS {
        match improve(&mut player, &state, FAST_PLAYOUTS, 0.3, random) {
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
    Game { head_start: game.head_start.clone(), turns, ending, ..*game }
}

fn searched(found: Improvement, is_past_proof: bool) -> Turn {
    let Improvement { cell, value, played_value, surprise, policy } = found;
    let likely = policy.into_iter().filter(|&(_, chance)| chance > 0.0005);
    let policy = likely.map(|(cell, chance)| (cell, (chance * 65_535.0) as u16)).collect();
    Turn { cell, search: Some(SearchResult { value, played_value, surprise, policy, is_past_proof }) }
}
