//! The game on the board.

mod clocks;
mod live;
mod setup;
mod view;

pub use live::Play;
pub use setup::{GameSetup, first_game};
pub use view::GameView;
