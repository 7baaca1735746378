//! Red's chance after each first stone: proved on small boards, and searched on the others.

use anyhow::{Context, Result};
use hex_core::{Board, Cell, Colour, Size};
use hex_engine::{Engine, Limits, MAX_SIDE, winning_moves};

use super::NEVER;

const LARGEST_SOLVED: u8 = 7;
const CERTAIN: u16 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    /// The playouts for each first stone on the largest board. Smaller ones get more.
    #[arg(long, default_value_t = 1000)]
    playouts: u64,
}

pub fn make(options: &Options) -> Result<Vec<String>> {
    let line = |side: u8| {
        eprint!("\rSize {side} of {MAX_SIDE}");
        let board = Board::new(Size::square(side.into())?);
        let (kind, parts) = if side <= LARGEST_SOLVED {
            ("exact", solved(&board)?)
        } else {
            // Each board gets about the same time: a smaller one has fewer cells, and cheaper playouts.
            let playouts =
                options.playouts.saturating_mul(u64::from(MAX_SIDE).pow(4)) / u64::from(side).pow(4);
            ("estimate", searched(&board, playouts)?)
        };
        Ok(format!("{side} {kind} {}", parts.iter().map(u16::to_string).collect::<Vec<_>>().join(" ")))
    };
    (1..=MAX_SIDE).map(line).collect()
}

/// Half a turn of the board changes nothing.
fn first_half(board: &Board) -> impl Iterator<Item = Cell> {
    board.size().cells().take(board.size().area().div_ceil(2))
}

fn solved(board: &Board) -> Result<Vec<u16>> {
    let wins = winning_moves(board, Colour::Red, usize::MAX, &Limits::default().memory(512), &NEVER)?
        .context("no proof")?;
    Ok(first_half(board).map(|cell| CERTAIN * u16::from(wins.contains(&cell))).collect())
}

fn searched(board: &Board, playouts: u64) -> Result<Vec<u16>> {
    let (mut engine, limits, certain) =
        (Engine::new(0), Limits::default().playouts(playouts), f32::from(CERTAIN));
    let parts = |cell| {
        let mut after = board.clone();
        after.place(cell, Colour::Red)?;
        let chance = 1.0 - engine.analyse(&after, Colour::Blue, &limits, &NEVER, &mut |_| ())?.win_chance;
        // An estimate never claims to be certain, and always says whether to swap.
        let parts = (certain * chance).round().clamp(1.0, certain - 1.0) as u16;
        Ok(parts - u16::from(parts == CERTAIN / 2))
    };
    first_half(board).map(parts).collect()
}
