//! Lessons, puzzles, a game's mistakes tried again, and the opening map.

mod attempt;
mod exercise;
mod lesson;
mod openings;
mod progress;
mod view;

pub(crate) use exercise::Exercise;
pub use exercise::ExerciseAction;
use exercise::Source;
use hex_engine::coach::Puzzle;
use lesson::Lesson;
pub use openings::{OpeningsView, opening_map};
pub(crate) use progress::Progress;
pub use progress::PuzzleFilter;
use serde::Deserialize;
use ts_rs::TS;
pub use view::{ExerciseView, LearningView};

use crate::{App, Player, Refusal, Update, store::Document, thinking::Finding};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ExerciseChoice {
    Lesson {
        id: String,
    },
    /// A missed one that is due, or else a new one near the player's rating.
    Puzzle {
        #[serde(default)]
        filter: PuzzleFilter,
    },
    Daily,
    /// From the review of the game on the analysis board.
    Mistakes {
        player: Player,
    },
}

impl App {
    pub fn learning(&mut self) -> LearningView {
        let today = self.time.today();
        LearningView::new(self.progress(), &today)
    }

    pub fn start_exercise(&mut self, choice: &ExerciseChoice) -> Result<ExerciseView, Refusal> {
        let source = match choice {
            ExerciseChoice::Lesson { id } => {
                Lesson::all().iter().find(|lesson| lesson.id == *id).map(Source::Lesson)
            }
            ExerciseChoice::Puzzle { filter } => self.next_puzzle(*filter, Vec::new()),
            ExerciseChoice::Daily => {
                let today = self.time.today();
                progress::daily(&today)
                    .map(|puzzle| Source::puzzle(puzzle, PuzzleFilter::default(), Vec::new(), Some(today)))
            }
            ExerciseChoice::Mistakes { player } => {
                Some(Source::Mistakes(self.analysed_game()?.mistakes(*player)))
            }
        };
        let exercise = source.and_then(|source| Exercise::new(source, 0)).ok_or(Refusal::NoExercise)?;
        self.pause_clocks();
        self.wake();
        self.exercise = Some(exercise);
        self.commit_exercise()
    }

    pub fn act_in_exercise(&mut self, action: ExerciseAction) -> Result<ExerciseView, Refusal> {
        let exercise = self.exercise.as_mut().ok_or(Refusal::NoExercise)?;
        if let (ExerciseAction::Next, Source::Puzzle(run)) = (action, &exercise.source) {
            let (filter, shown) = (run.filter, run.shown.clone());
            let next = self.next_puzzle(filter, shown).and_then(|source| Exercise::new(source, 0));
            self.exercise = Some(next.ok_or(Refusal::NoExercise)?);
        } else {
            exercise.act(action)?;
        }
        self.commit_exercise()
    }

    pub fn close_exercise(&mut self) {
        if self.exercise.take().is_some() {
            self.sink.update(Update::Exercise(None));
        }
    }

    pub(crate) fn take_exercise_finding(&mut self, finding: Finding) {
        if let Some(exercise) = &mut self.exercise {
            exercise.take(finding);
            _ = self.commit_exercise();
        }
    }

    pub(crate) fn publish_exercise(&mut self) -> Option<ExerciseView> {
        let rating = self.exercise.is_some().then(|| self.progress().rating());
        let view =
            self.exercise.as_ref().zip(rating).map(|(exercise, rating)| ExerciseView::new(exercise, rating));
        self.sink.update(Update::Exercise(view.clone().map(Box::new)));
        view
    }

    /// Shows a change, and saves whatever it means for the player's progress.
    fn commit_exercise(&mut self) -> Result<ExerciseView, Refusal> {
        self.exercise_revision = self.exercise_revision.wrapping_add(1);
        let mut progress = self.progress().clone();
        self.exercise.as_mut().ok_or(Refusal::NoExercise)?.record(&mut progress);
        if self.progress.as_ref() != Some(&progress) {
            self.documents.put_json(Document::Progress, &progress);
            self.progress = Some(progress);
        }
        let view = self.publish_exercise();
        self.flush();
        view.ok_or(Refusal::NoExercise)
    }

    fn next_puzzle(&mut self, filter: PuzzleFilter, shown: Vec<&'static Puzzle>) -> Option<Source> {
        let puzzle = self.progress().next_puzzle(filter, &shown)?;
        Some(Source::puzzle(puzzle, filter, shown, None))
    }

    /// It is read when first needed, so that start-up does not wait for it.
    fn progress(&mut self) -> &Progress {
        let progress = self
            .progress
            .take()
            .unwrap_or_else(|| self.documents.load_json(&Document::Progress).unwrap_or_default());
        self.publish_notices();
        self.progress.insert(progress)
    }
}
