//! The player's latest results against the computer, and the level that they suggest.

use hex_engine::Level;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::GameId;

/// The games that a suggestion looks back over.
const GAMES: usize = 4;
/// This many wins among them move it up, and as many losses down.
const DECISIVE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LevelResult {
    game: GameId,
    level: u8,
    won: bool,
}

/// Notes a game's result, or takes it back if the game has none any more.
pub fn note(results: &mut Vec<LevelResult>, game: &GameId, level: Level, won: Option<bool>) {
    results.retain(|result| result.game != *game);
    results.extend(won.map(|won| LevelResult { game: game.clone(), level: level.number(), won }));
    // One spare, in case the latest result is undone.
    results.drain(..results.len().saturating_sub(GAMES + 1));
}

/// A level for the next game, once a few have been played at the latest one.
pub fn suggestion(results: &[LevelResult]) -> Option<Level> {
    let level = Level::new(results.last()?.level).ok()?;
    let latest = results.iter().rev().take(GAMES).take_while(|result| result.level == level.number());
    let (wins, losses): (Vec<_>, Vec<_>) = latest.partition(|result| result.won);
    let number = level.number() + u8::from(wins.len() >= DECISIVE) - u8::from(losses.len() >= DECISIVE);
    (wins.len() + losses.len() >= DECISIVE).then(|| Level::new(number).unwrap_or(level))
}
