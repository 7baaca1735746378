//! The computer as an opponent, and its hints.

pub mod progress;

use std::time::Duration;

use hex_core::{Cell, Move, Size};
use hex_engine::{Level, Limits};
use serde::{Deserialize, Serialize};

use ts_rs::TS;

use crate::{App, GameView, Player, Refusal, thinking::Question};

/// The person is always player one.
pub const COMPUTER: Player = Player::Two;

/// A reply sooner than this is hard to follow.
const LEAST_THOUGHT: Duration = Duration::from_millis(450);
/// A slow device plays the top level a little weaker rather than keep the player waiting.
const MOST_THOUGHT: Duration = Duration::from_secs(3);
const MOST_FOR_A_HINT: Duration = Duration::from_secs(1);
/// On the clock, a move takes at most this part of the time left.
const CLOCK_PARTS: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ComputerSetup {
    pub level: u8,
    /// Whether the computer makes the first move.
    #[serde(default)]
    pub opens: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Hint {
    Coming,
    Stone { cell: Cell },
    Swap,
}

pub fn level(number: u8) -> Result<Level, Refusal> {
    Level::new(number).map_err(|_| Refusal::BadLevel { max: Level::STRONGEST.number() })
}

pub fn check_size(size: Size) -> Result<(), Refusal> {
    hex_engine::check_size(size).map_err(|_| Refusal::TooLargeForComputer { max: hex_engine::MAX_SIDE })
}

/// The computer's name in the library and in records.
pub fn name(level: Level) -> String {
    format!("Computer {level}")
}

impl App {
    /// Asks the engine for a move for the person to move. It arrives in a later view.
    pub fn hint(&mut self) -> Result<GameView, Refusal> {
        let position = self.live.saved.game.position();
        position.to_move().ok_or(Refusal::GameOver)?;
        check_size(position.board().size())?;
        if self.live.saved.is_computers_turn() {
            return Err(Refusal::ComputersTurn);
        }
        self.hint.get_or_insert(Hint::Coming);
        self.wake();
        Ok(self.publish_live())
    }

    pub(crate) fn wants_a_move(&self) -> bool {
        (self.live.saved.is_computers_turn() && !self.live.is_paused()) || self.hint == Some(Hint::Coming)
    }

    /// The question, and the least time before its answer is used.
    pub(crate) fn move_question(&self) -> (Question, Duration) {
        let (saved, now) = (&self.live.saved, self.time.now());
        let (level, most, least) = match saved.computer.filter(|_| saved.is_computers_turn()) {
            Some(level) => {
                let by_clock =
                    self.live.clock().map(|clock| clock.left(now)[saved.seat_of(COMPUTER)] / CLOCK_PARTS);
                (level, by_clock.map_or(MOST_THOUGHT, |time| time.min(MOST_THOUGHT)), LEAST_THOUGHT)
            }
            None => (Level::STRONGEST, MOST_FOR_A_HINT, Duration::ZERO),
        };
        (Question::Move(saved.game.position().clone(), level, Limits::default().time(most)), least.min(most))
    }

    pub(crate) fn take_move(&mut self, chosen: Move) {
        if !self.live.saved.is_computers_turn() {
            self.hint = Some(if let Move::Stone(cell) = chosen { Hint::Stone { cell } } else { Hint::Swap });
            self.publish_live();
        } else if self.record_move(chosen).is_err() {
            // Only a full tree refuses, and would again.
            self.thinking.set_watched(false);
        }
    }

    /// Keeps the list of results in step with the game on the board.
    pub(crate) fn note_result(&mut self) {
        let saved = &self.live.saved;
        if let Some(level) = saved.computer {
            let won = saved.winning_seat().map(|seat| saved.player_in(seat) != COMPUTER);
            let mut settings = self.settings.clone();
            progress::note(&mut settings.level_results, &saved.id, level, won);
            self.set_settings(settings);
        }
    }
}
