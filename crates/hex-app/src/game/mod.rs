//! Games as the app keeps them, and the one store that holds them.

mod evening;
mod friend;
mod games;
mod handicap;
mod help;
mod history;
mod id;
mod line;
mod merge;
mod overlap;
mod player;
mod record;
mod review;
mod saved;
mod sharing;
mod summary;

pub use evening::{Handicap, Help, Streak};
pub use friend::{Friend, LinkKey};
pub use games::Games;
pub use history::{History, Kind, Version};
pub use id::GameId;
pub use line::{branch_off, parse_action, position_as_game};
pub use merge::graft;
pub use player::{ComputerSetup, Controllers, Player, check_engine_size, level, levels};
pub use review::{Mistake, MistakeId, ReviewDepth};
pub use saved::SavedGame;
pub use summary::{GameSummary, PlayerSummary};
