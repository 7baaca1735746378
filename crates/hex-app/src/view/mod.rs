//! What the UI is told. Each view is whole, so a reloaded page needs no history.

mod board;
mod game;

pub use board::{BoardView, MoveView, Reason, Winner};
pub use game::GameView;
