//! What the engine should be doing, which follows from the state.
//!
//! The shell asks for a task after every change. Anything that makes a task pointless stops it, so a
//! late answer is never used.

mod task;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hex_core::{NodeId, Position};
pub use task::{Answer, Task};
pub(crate) use task::{Finding, Question};

use crate::{App, GameId};

/// What the engine is wanted for. While this stays the same, its task goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// The computer's move or a hint, in the position that this revision of the live game began.
    Move(u32),
    Look(GameId, NodeId, Position),
    /// The moves up to a node.
    Review(GameId, NodeId),
    /// By the count of changes to exercises.
    Exercise(u32),
}

#[derive(Default)]
pub struct Thinking {
    /// Whether the page is on show. Nothing is worked out for a screen that nobody sees.
    is_watched: bool,
    job: Option<Job>,
}

struct Job {
    topic: Topic,
    stop: Arc<AtomicBool>,
    /// A move that comes sooner than this is hard to follow.
    not_before: Duration,
    findings: Vec<Finding>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Thinking {
    /// Stops the engine now, rather than after the change that makes its task pointless is saved.
    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn set_watched(&mut self, is_watched: bool) {
        self.is_watched = is_watched;
        self.job.take_if(|_| !is_watched);
    }

    /// When the findings that are ready may be used.
    pub fn due(&self) -> Option<Duration> {
        self.job.as_ref().filter(|job| !job.findings.is_empty()).map(|job| job.not_before)
    }
}

impl App {
    /// The page is on show again, after [`App::suspend`].
    pub fn wake(&mut self) {
        self.thinking.set_watched(true);
    }

    /// The next thing for the engine to work out, once. Call it after every change.
    pub fn take_task(&mut self) -> Option<Task> {
        let topic = self.drop_stale_job()?;
        if self.thinking.job.is_some() {
            return None;
        }
        let (question, pause) = match &topic {
            Topic::Move(_) => self.move_question(),
            Topic::Look(_, _, position) => (Question::Look(position.clone()), Duration::ZERO),
            Topic::Review(..) => (Question::Review(self.unreviewed_moves()), Duration::ZERO),
            Topic::Exercise(_) => self.exercise.as_ref()?.question()?,
        };
        let (stop, not_before) = (Arc::default(), self.time.now() + pause);
        self.thinking.job = Some(Job { topic, stop: Arc::clone(&stop), not_before, findings: Vec::new() });
        Some(Task { question, stop })
    }

    /// Takes in an answer, unless its task has been stopped since. [`App::tick`] acts on it.
    pub fn receive(&mut self, answer: Answer) {
        if let Some(job) = self.thinking.job.as_mut().filter(|job| Arc::ptr_eq(&job.stop, &answer.stop)) {
            job.findings.push(answer.finding);
        }
    }

    pub(crate) fn act_on_answers(&mut self) {
        self.drop_stale_job();
        let now = self.time.now();
        let Some(job) = self.thinking.job.as_mut().filter(|job| job.not_before <= now) else { return };
        let topic = job.topic.clone();
        for finding in std::mem::take(&mut job.findings) {
            match (finding, &topic) {
                (Finding::Move(chosen), _) => self.take_move(chosen),
                (Finding::Look(look), _) => self.take_look(&topic, *look),
                (Finding::Judged(node, judgement), Topic::Review(..)) => self.take_judgement(node, judgement),
                (Finding::Nothing, Topic::Review(..)) => _ = self.cancel_review(),
                (finding, _) => self.take_exercise_finding(finding),
            }
        }
    }

    /// Returns what the engine is wanted for now.
    fn drop_stale_job(&mut self) -> Option<Topic> {
        let topic = match (&self.exercise, &self.analysis) {
            _ if !self.thinking.is_watched => None,
            (Some(exercise), _) => exercise.is_waiting().then_some(Topic::Exercise(self.exercise_revision)),
            (None, Some(_)) => self.review_topic().or_else(|| self.look_topic()),
            (None, None) => self.wants_a_move().then_some(Topic::Move(self.position_revision)),
        };
        self.thinking.job.take_if(|job| Some(&job.topic) != topic.as_ref());
        topic
    }
}
