//! Red's chance after each first stone: proved on small boards, and searched on the others.

use anyhow::{Context, Result};
use hex_core::{Board, Colour, Size};
use hex_engine::{Engine, Limits, MAX_SIDE, winning_moves};

use super::NEVER;

const LARGEST_SOLVED: u8 = 7;

#[derive(clap::Args)]
pub struct Options {
    /// The playouts for each first stone on a board that is not solved.
    #[arg(long, default_value_t = 1000)]
    playouts: u64,
}

pub fn make(options: &Options) -> Result<Vec<String>> {
    let line = |side: u8| {
        eprint!("\rSize {side} of {MAX_SIDE}");
        let board = Board::new(Size::square(side.into())?);
        let (kind, percentages) = if side <= LARGEST_SOLVED {
            ("exact", solved(&board)?)
        } else {
            ("estimate", searched(&board, options.playouts)?)
        };
        Ok(format!("{side} {kind} {}", percentages.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")))
    };
    (1..=MAX_SIDE).map(line).collect()
}

fn solved(board: &Board) -> Result<Vec<u8>> {
    let wins = winning_moves(board, Colour::Red, usize::MAX, &Limits::default().memory(512), &NEVER)?
        .context("no proof")?;
    Ok(board.size().cells().map(|cell| 100 * u8::from(wins.contains(&cell))).collect())
}

/// Half a turn of the board changes nothing, so the second half is the first one backwards.
fn searched(board: &Board, playouts: u64) -> Result<Vec<u8>> {
    let (size, mut engine) = (board.size(), Engine::new(0));
    let mut percentages = Vec::new();
    for cell in size.cells().take(size.area().div_ceil(2)) {
        let mut after = board.clone();
        after.place(cell, Colour::Red)?;
        let analysis = engine.analyse(
            &after,
            Colour::Blue,
            &Limits::default().playouts(playouts),
            &NEVER,
            &mut |_| (),
        )?;
        // An estimate never claims to be certain.
        percentages.push((100.0 * (1.0 - analysis.win_chance)).round().clamp(1.0, 99.0) as u8);
    }
    let second_half: Vec<u8> = percentages[..size.area() / 2].iter().rev().copied().collect();
    Ok([percentages, second_half].concat())
}
