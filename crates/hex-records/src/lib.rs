//! Hex game records: reading and writing them, and drawing positions.

#![warn(missing_docs)]

mod record;
mod text_board;
pub mod transcript;

pub use record::{Info, Record};
pub use text_board::{Notation, text_board};
