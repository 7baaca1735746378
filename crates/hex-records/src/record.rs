//! A game as a file holds it.

use hex_core::{BySeat, TimeControl, Tree};

/// What is known about a game besides its moves. Text is empty where it is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Info {
    /// The people's names.
    pub names: BySeat<String>,
    /// The game's name.
    pub title: String,
    /// When it was played, usually as `2025-03-04`.
    pub date: String,
    /// The clocks' setting.
    pub time_control: Option<TimeControl>,
}

/// One game. Its result is the outcome at the end of the tree's main line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The rules, moves, variations and notes.
    pub tree: Tree,
    /// Who played, and when.
    pub info: Info,
}

impl Record {
    /// A record of a game.
    pub const fn new(tree: Tree, info: Info) -> Self {
        Self { tree, info }
    }
}
