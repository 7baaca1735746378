//! The stored documents: their format, and how they survive damage. See `docs/storage.md`.

mod documents;
mod game_format;
mod notice;

pub use documents::{Document, Documents};
pub use notice::Notice;
use serde::{Deserialize, Serialize};

use crate::GameId;

/// Which game is on the board, and what is being analysed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub game: GameId,
    pub analysis: Option<ViewedPlace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ViewedPlace {
    pub game: GameId,
    /// An index into the game's stored `nodes`.
    pub node: usize,
}
