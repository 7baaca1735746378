//! A question for the engine. The shell has it answered on another thread, away from the state.

use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;

use hex_core::{Move, NodeId, Position};
use hex_engine::coach::{Judgement, PlayedMove, Reply};
use hex_engine::{Engine, EngineError, Level, Limits};

use crate::analysis::Look;

/// A learner's move that cannot be judged in this time is given the benefit of the doubt.
const MOST_FOR_A_PROOF: Duration = Duration::from_secs(6);

pub enum Question {
    Move(Position, Level, Limits),
    Look(Position),
    Review(Vec<PlayedMove>),
    Reply(Position),
}

pub enum Finding {
    Move(Move),
    Look(Box<Look>),
    Judged(NodeId, Judgement),
    Reply(Reply),
    /// The engine could not answer, so nothing should wait for it.
    Nothing,
}

pub struct Task {
    pub(super) question: Question,
    /// Also tells one task from another.
    pub(super) stop: Arc<AtomicBool>,
}

pub struct Answer {
    pub(super) finding: Finding,
    pub(super) stop: Arc<AtomicBool>,
}

impl Task {
    /// Blocks while the engine thinks, and hands over each answer as it comes.
    pub fn run(self, engine: &mut Engine, answer: &mut dyn FnMut(Answer)) {
        let stop = &self.stop;
        let mut found = |finding| answer(Answer { finding, stop: Arc::clone(stop) });
        let result = match &self.question {
            Question::Move(position, level, limits) => {
                engine.choose(position, Some(*level), limits, stop).map(|chosen| found(Finding::Move(chosen)))
            }
            Question::Look(position) => {
                Look::take(engine, position, stop, &mut |look| found(Finding::Look(look.into())))
            }
            Question::Review(moves) => {
                engine.review(moves, &Limits::default(), stop, &mut |node, judgement| {
                    found(Finding::Judged(node, judgement));
                })
            }
            Question::Reply(position) => engine
                .reply(position.board(), position.turn(), &Limits::default().time(MOST_FOR_A_PROOF), stop)
                .map(|reply| found(Finding::Reply(reply))),
        };
        if result.is_err_and(|error| error != EngineError::Stopped) {
            found(Finding::Nothing);
        }
    }
}
