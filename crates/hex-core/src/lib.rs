//! The rules of Hex.
//!
//! Red moves first and joins top to bottom; Blue joins left to right.
//!
//! ```text
//!   a b c d
//! 1 . . . .      b2 touches a2 c2 b1 b3 c1 a3.
//!  2 . . . .
//!   3 . . . .
//! ```
//!
//! A [`Position`] is one moment of a game. A [`Tree`] holds every line that was tried, and a
//! [`Game`] is a tree with a place in it, so it can undo and redo.
//!
//! ```
//! use hex_core::{Colour, Game, Move, Opening, Rules, Size};
//!
//! let mut game = Game::new(Rules::new(Size::square(2)?, Opening::None)?);
//! for cell in ["b1", "a1", "a2"] {
//!     game.play(Move::Stone(cell.parse()?))?;
//! }
//! assert_eq!(game.position().winner(), Some(Colour::Red));
//!
//! game.undo()?;
//! assert_eq!(game.position().to_move(), Some(Colour::Red));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod action;
mod board;
mod cell;
mod chain;
mod clock;
mod colour;
mod error;
mod game;
mod notes;
mod position;
mod rules;
mod size;
mod tree;

pub use action::{Action, Ending, Move, Setup};
pub use board::Board;
pub use cell::{Cell, ParseCellError};
pub use clock::{Clock, TimeControl};
pub use colour::{BySeat, Colour, Seat};
pub use error::RuleError;
pub use game::Game;
pub use notes::{Mark, Notes, Property};
pub use position::{Outcome, Position};
pub use rules::{Opening, Rules, SwapStyle};
pub use size::{ParseSizeError, Size};
pub use tree::{Cursor, Node, NodeId, Tree};
