//! The small board in How to play. It keeps no state, so it cannot disturb a game.

use hex_core::{Cell, Game, Move, Opening, Rules, Size};

use crate::{board_view::BoardView, refusal::Refusal};

const SIDE: u32 = 5;

/// The practice board after these stones.
pub fn practice(cells: &[Cell]) -> Result<BoardView, Refusal> {
    let mut game = Game::new(Rules::new(Size::square(SIDE)?, Opening::None)?);
    for &cell in cells {
        game.play(Move::Stone(cell))?;
    }
    Ok(BoardView::of_game(&game))
}
