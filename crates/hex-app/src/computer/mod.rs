//! The computer as an opponent, and its hints.
//!
//! What the engine should be doing follows from the state. The shell asks for it after every change,
//! and anything that makes a task pointless stops it, so a late answer is never played.

pub mod progress;
mod task;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hex_core::{Cell, Move, Size};
use hex_engine::{Level, Limits};
use serde::{Deserialize, Serialize};
pub use task::{Answer, Task};
use ts_rs::TS;

use crate::{App, GameView, Player, Refusal};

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
    if hex_engine::plays_on(size) {
        Ok(())
    } else {
        Err(Refusal::TooLargeForComputer { max: hex_engine::MAX_SIDE })
    }
}

/// The computer's name in the library and in records.
pub fn name(level: Level) -> String {
    format!("Computer {level}")
}

#[derive(Default)]
pub struct Thinking {
    /// Whether the page is on show. Nothing is worked out for a screen that nobody sees.
    is_watched: bool,
    pub hint: Option<Hint>,
    job: Option<Job>,
}

struct Job {
    stop: Arc<AtomicBool>,
    not_before: Duration,
    chosen: Option<Move>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Thinking {
    /// The position has changed, so all that was asked about it lapses.
    pub fn start_over(&mut self) {
        (self.hint, self.job) = (None, None);
    }

    pub fn set_watched(&mut self, is_watched: bool) {
        self.is_watched = is_watched;
        self.job.take_if(|_| !is_watched);
    }

    /// When the move that is ready may be played.
    pub fn due(&self) -> Option<Duration> {
        self.job.as_ref().filter(|job| job.chosen.is_some()).map(|job| job.not_before)
    }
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
        self.thinking.hint.get_or_insert(Hint::Coming);
        self.wake();
        Ok(self.publish_live())
    }

    /// The page is on show again, after [`App::suspend`].
    pub fn wake(&mut self) {
        self.thinking.set_watched(true);
    }

    /// The next thing for the engine to work out, once. Call it after every change.
    pub fn take_task(&mut self) -> Option<Task> {
        if !self.wants_the_engine() {
            self.thinking.job = None;
            return None;
        }
        if self.thinking.job.is_some() {
            return None;
        }
        let (saved, now) = (&self.live.saved, self.time.now());
        let (level, most, least) = match saved.computer.filter(|_| saved.is_computers_turn()) {
            Some(level) => {
                let by_clock =
                    self.live.clock().map(|clock| clock.left(now)[saved.seat_of(COMPUTER)] / CLOCK_PARTS);
                (level, by_clock.map_or(MOST_THOUGHT, |time| time.min(MOST_THOUGHT)), LEAST_THOUGHT)
            }
            None => (Level::STRONGEST, MOST_FOR_A_HINT, Duration::ZERO),
        };
        let stop = Arc::default();
        self.thinking.job =
            Some(Job { stop: Arc::clone(&stop), not_before: now + least.min(most), chosen: None });
        Some(Task {
            position: saved.game.position().clone(),
            level,
            limits: Limits::default().time(most),
            stop,
        })
    }

    /// Takes in an answer, unless its task has been stopped since. [`App::tick`] acts on it.
    pub fn receive(&mut self, answer: &Answer) {
        if let Some(job) = self.thinking.job.as_mut().filter(|job| Arc::ptr_eq(&job.stop, &answer.stop)) {
            job.chosen = Some(answer.chosen);
        }
    }

    fn wants_the_engine(&self) -> bool {
        let has_to_move = self.live.saved.is_computers_turn() && !self.live.is_paused();
        let is_asked = has_to_move || self.thinking.hint == Some(Hint::Coming);
        is_asked && self.thinking.is_watched && self.analysis.is_none()
    }

    pub(crate) fn act_on_answer(&mut self) {
        if self.thinking.due().is_none_or(|due| due > self.time.now()) {
            return;
        }
        let chosen = self.thinking.job.take().and_then(|job| job.chosen);
        let Some(chosen) = chosen.filter(|_| self.wants_the_engine()) else { return };
        if !self.live.saved.is_computers_turn() {
            self.thinking.hint =
                Some(if let Move::Stone(cell) = chosen { Hint::Stone { cell } } else { Hint::Swap });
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
