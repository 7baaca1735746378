//! What reaches the page over its one channel.

use hex_app::Update;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Message {
    /// The page runs the same code as for its own menu, so both ask the same questions.
    Menu(MenuEntry),
    #[serde(untagged)]
    Update(Update),
}

/// The label of each is the catalogue's `menu.<entry>`.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MenuEntry {
    Undo,
    Redo,
    Restart,
    NewGame,
    Library,
    Analyse,
    Open,
    Share,
    Print,
    Options,
    PlayOnline,
    HowToPlay,
    Shortcuts,
    Learn,
    Puzzles,
    Review,
}
