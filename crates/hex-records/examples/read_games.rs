//! Times reading a collection: `cargo run --release -p hex-records --example read_games [FILE]`.
//!
//! Without a file it reads 20,000 seeded random games on 13x13, of 60 moves each.

use std::{error::Error, hint::black_box, time::Instant};

use hex_core::{Cell, Game, Move, Opening, Rules, Size};
use hex_records::{Info, Record, read, write_sgf};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const GAMES: usize = 20_000;
const MOVES: usize = 60;
const RUNS: usize = 7;

fn random_collection() -> Result<Vec<u8>, Box<dyn Error>> {
    let rules = Rules::new(Size::square(13)?, Opening::default())?;
    let mut cells: Vec<Cell> = rules.size().cells().collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut text = String::new();
    for number in 0..GAMES {
        cells.shuffle(&mut random);
        let mut game = Game::new(rules);
        for chosen in cells[..MOVES].iter().copied().map(Move::Stone).chain([Move::Resign]) {
            if game.position().outcome().is_none() {
                game.play(chosen)?;
            }
        }
        let mut info = Info::default();
        (info.names.first, info.names.second) = (format!("Player {number}"), "Opponent".to_owned());
        text += &write_sgf(&Record::new(game.tree().clone(), info));
    }
    Ok(text.into_bytes())
}

fn main() -> Result<(), Box<dyn Error>> {
    let bytes = match std::env::args_os().nth(1) {
        Some(file) => std::fs::read(file)?,
        None => random_collection()?,
    };
    let mut times = Vec::new();
    let (mut games, mut nodes) = (0, 0);
    for _ in 0..RUNS {
        let start = Instant::now();
        (games, nodes) = (0, 0);
        for record in read(black_box(&bytes))? {
            games += 1;
            nodes += record?.tree.node_count();
        }
        times.push(start.elapsed());
    }
    times.sort_unstable();
    println!("{games} games, {nodes} nodes, {} bytes", bytes.len());
    println!("median of {RUNS}: {:.0?} (from {:.0?} to {:.0?})", times[RUNS / 2], times[0], times[RUNS - 1]);
    Ok(())
}
