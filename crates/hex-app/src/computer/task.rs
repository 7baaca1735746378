//! A question for the engine. The shell has it answered on another thread, away from the state.

use std::sync::{Arc, atomic::AtomicBool};

use hex_core::{Move, Position};
use hex_engine::{Engine, Level, Limits};

pub struct Task {
    pub(super) position: Position,
    pub(super) level: Level,
    pub(super) limits: Limits,
    /// Also tells one task from another.
    pub(super) stop: Arc<AtomicBool>,
}

pub struct Answer {
    pub(super) chosen: Move,
    pub(super) stop: Arc<AtomicBool>,
}

impl Task {
    /// Blocks while the engine thinks. A task that is stopped has no answer.
    pub fn run(self, engine: &mut Engine) -> Option<Answer> {
        let chosen = engine.choose(&self.position, Some(self.level), &self.limits, &self.stop).ok()?;
        Some(Answer { chosen, stop: self.stop })
    }
}
