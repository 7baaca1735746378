//! Quick, varied games of the engine against itself.

use anyhow::{Context, Result};
use hex_core::{Board, Colour, Opening, Position, Rules, Size};
use hex_engine::{Engine, Level, Limits, coach::is_plainly_joined};
use rand::{SeedableRng, seq::IteratorRandom};

use super::NEVER;
use crate::player::Random;

/// It makes good shape, yet errs often enough to leave something to find.
const LEVEL: u8 = 6;

/// The positions of one game until its result is plain. Each is mirrored if need be, so that Red is to move.
pub fn play(side: u32, random_stones: u32, seed: u64) -> Result<Vec<Board>> {
    let mut position = Position::new(Rules::new(Size::square(side)?, Opening::None)?);
    let (mut random, mut engine) = (Random::seed_from_u64(seed), Engine::new(seed));
    let mut boards = Vec::new();
    while !is_plainly_joined(position.board(), position.turn().other())? {
        let (board, turn) = (position.board(), position.turn());
        let cell = if position.move_number() < random_stones {
            board
                .size()
                .cells()
                .filter(|&cell| board.stone(cell).is_none())
                .choose(&mut random)
                .context("no cell")?
        } else {
            boards.push(as_red(board, turn)?);
            engine.choose_stone(
                board,
                turn,
                Some(Level::new(LEVEL)?),
                &Limits::default().memory(2),
                &NEVER,
            )?
        };
        position.play(cell)?;
    }
    Ok(boards)
}

fn as_red(board: &Board, turn: Colour) -> Result<Board> {
    let mut mirrored = Board::new(board.size());
    for (cell, colour) in board.stones() {
        mirrored.place(cell.transposed(), colour.other())?;
    }
    Ok(if turn == Colour::Red { board.clone() } else { mirrored })
}
