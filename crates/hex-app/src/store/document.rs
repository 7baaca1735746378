//! The documents that are stored, and their names.

use super::notice::Subject;
use crate::game::GameId;

pub const GAMES_FOLDER: &str = "games";

/// They are written in this order, so the bookmark never names a game that is not yet on disk.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Document {
    Game(GameId),
    Bookmark,
    Settings,
    Progress,
}

impl Document {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Game(id) => format!("{GAMES_FOLDER}/{}", id.as_str()),
            Self::Bookmark => "place".to_owned(),
            Self::Settings => "settings".to_owned(),
            Self::Progress => "progress".to_owned(),
        }
    }

    pub(super) const fn subject(&self) -> Subject {
        match self {
            Self::Game(_) => Subject::Game,
            Self::Bookmark => Subject::Bookmark,
            Self::Settings => Subject::Settings,
            Self::Progress => Subject::Progress,
        }
    }
}
