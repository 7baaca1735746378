//! What the screens for learning show.

use hex_core::{Cell, Colour};
use hex_engine::Connection;
use hex_engine::coach::{Judgement, Link, Puzzle, Shape, ShapeKind, Theme, explain};
use serde::Serialize;
use ts_rs::TS;

use super::attempt::{Attempt, Standing};
use super::exercise::Exercise;
use super::lesson::{Goal, Lesson};
use super::progress::Progress;
use super::shapes::{ShapeSummary, fence};
use super::source::Source;
use crate::{board_view::BoardView, game::Mistake, time::day_number};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LearningView {
    pub lessons: Vec<LessonSummary>,
    pub rating: u16,
    pub puzzles: usize,
    pub solved: usize,
    /// The puzzles that will come back.
    pub missed: usize,
    pub is_daily_solved: bool,
    pub grades: u8,
    pub themes: Vec<Theme>,
    pub shapes: Vec<ShapeSummary>,
    pub round: RoundView,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RoundView {
    /// For each of its places, whether it is solved. It has none until it is first opened.
    pub solved: Vec<bool>,
    /// The days in a row with a finished round.
    pub streak: u32,
}

impl RoundView {
    fn new(progress: &Progress, date: &str) -> Self {
        let solved = progress.round().filter(|_| progress.schedule.round.date == date).collect();
        Self { solved, streak: progress.schedule.streak(day_number(date)) }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LessonSummary {
    pub id: String,
    pub title: String,
    pub summary: String,
    pub is_done: bool,
}

impl LearningView {
    pub(super) fn new(progress: &Progress, today: &str) -> Self {
        let summary = |lesson: &Lesson| LessonSummary {
            id: lesson.id.clone(),
            title: lesson.title.clone(),
            summary: lesson.summary.clone(),
            is_done: progress.lessons.contains(&lesson.id),
        };
        let puzzles = Puzzle::all();
        Self {
            lessons: Lesson::all().iter().map(summary).collect(),
            rating: progress.rating(),
            puzzles: puzzles.len(),
            solved: puzzles.iter().filter(|puzzle| progress.solved.contains(&puzzle.id)).count(),
            missed: puzzles.iter().filter(|puzzle| progress.missed.contains_key(&puzzle.id)).count(),
            is_daily_solved: progress.daily == today,
            grades: Puzzle::GRADES,
            themes: Theme::ALL.to_vec(),
            shapes: Shape::ALL.iter().map(|&shape| ShapeSummary::new(shape, progress)).collect(),
            round: RoundView::new(progress, today),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct ExerciseView {
    pub subject: ExerciseSubject,
    /// It is there in the daily round, whose places are then the steps.
    pub round: Option<RoundView>,
    /// From 0.
    pub step: usize,
    pub steps: usize,
    /// Whether Next or Skip leads to another step or puzzle, rather than out.
    pub has_next: bool,
    pub goal: Goal,
    pub standing: Standing,
    pub board: BoardView,
    pub learner: Colour,
    pub is_thinking: bool,
    pub can_play: bool,
    pub can_hint: bool,
    /// Cells that the lesson points out.
    pub marks: Vec<Cell>,
    /// The cell that the learner pointed at.
    pub pointed: Option<Cell>,
    /// A right move is among these. Asking again narrows them to one.
    pub hint: Vec<Cell>,
    pub refutation: Option<Cell>,
    pub links: Vec<Link>,
    pub connection: Option<Connection>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ExerciseSubject {
    /// Its words have `{red}` and `{blue}` for the colours' names.
    Lesson {
        id: String,
        title: String,
        text: String,
        praise: String,
        next: Option<String>,
    },
    Puzzle {
        id: String,
        grade: u8,
        themes: Vec<Theme>,
        is_daily: bool,
        rating: u16,
        rating_change: Option<i16>,
    },
    Mistake {
        number: u32,
        original: Judgement,
        tried: Option<Judgement>,
    },
    Shape {
        shape: Shape,
        shape_kind: ShapeKind,
        /// The opponent's stones that stand for the rest of the board.
        fence: Vec<Cell>,
        next: Option<Shape>,
    },
}

impl ExerciseView {
    pub(super) fn new(exercise: &Exercise, progress: &Progress) -> Self {
        let (attempt, step) = (&exercise.attempt, exercise.lesson_step());
        let (board, is_solved) = (attempt.position().board(), attempt.standing == Standing::Solved);
        let learner = match (exercise.mistake(), attempt.goal) {
            (Some(mistake), _) => mistake.judgement.colour,
            (None, Goal::Side) => attempt.position().colour_of(hex_core::Seat::Second),
            _ => Colour::Red,
        };
        let shows_links = (is_solved
            && (attempt.goal == Goal::Plain || matches!(exercise.source, Source::Shape(..))))
            || step.is_some_and(|step| step.links);
        let links = explain(board, attempt.position().turn())
            .ok()
            .filter(|_| shows_links && attempt.connection.is_none());
        let round = exercise.place.map(|_| RoundView::new(progress, &progress.schedule.round.date));
        Self {
            subject: ExerciseSubject::new(exercise, progress.rating()),
            step: exercise.place.unwrap_or(exercise.step),
            steps: round.as_ref().map_or(exercise.source.len(), |round| round.solved.len()),
            has_next: exercise.place.map_or(
                exercise.step + 1 < exercise.source.len() || matches!(exercise.source, Source::Puzzle(_)),
                |place| progress.goes_on_from(place, is_solved),
            ),
            round,
            goal: attempt.goal,
            standing: attempt.standing,
            board: BoardView::of_game(&attempt.game),
            learner,
            is_thinking: exercise.is_waiting(),
            can_play: attempt.can_play(),
            can_hint: attempt.can_hint(),
            marks: step.map(|step| step.marks.clone()).unwrap_or_default(),
            pointed: attempt.pointed,
            hint: hinted_cells(attempt),
            refutation: attempt.refutation,
            links: links
                .into_iter()
                .flat_map(|found| found.links)
                .filter(|link| link.colour == learner)
                .collect(),
            connection: attempt.connection.clone(),
        }
    }
}

/// The first hint is a patch of the board, with the move off its centre.
fn hinted_cells(attempt: &Attempt) -> Vec<Cell> {
    let Some(cell) = attempt.hint else { return Vec::new() };
    let (board, size) = (attempt.position().board(), attempt.position().board().size());
    let patch = |centre| {
        size.neighbours(centre)
            .chain([centre])
            .filter(|&cell| board.stone(cell).is_none())
            .collect::<Vec<_>>()
    };
    let widest = size.neighbours(cell).map(patch).max_by_key(Vec::len).filter(|_| attempt.hints_asked == 1);
    let mut cells = widest.unwrap_or(vec![cell]);
    cells.sort_unstable();
    cells
}

impl ExerciseSubject {
    fn new(exercise: &Exercise, rating: u16) -> Self {
        match &exercise.source {
            Source::Lesson(lesson) => Self::Lesson {
                id: lesson.id.clone(),
                title: lesson.title.clone(),
                text: lesson.steps[exercise.step].text.clone(),
                praise: lesson.steps[exercise.step].praise.clone(),
                next: Lesson::all()
                    .iter()
                    .skip_while(|other| other.id != lesson.id)
                    .nth(1)
                    .map(|next| next.id.clone()),
            },
            Source::Puzzle(run) => Self::Puzzle {
                id: run.puzzle.id.clone(),
                grade: run.puzzle.grade(),
                themes: run.puzzle.themes.clone(),
                is_daily: run.daily.is_some(),
                rating,
                rating_change: run.rating_change,
            },
            Source::Shape(shape, _) => Self::Shape {
                shape: *shape,
                shape_kind: shape.kind(),
                fence: fence(*shape),
                next: Shape::ALL.iter().copied().find(|next| next > shape),
            },
            Source::Mistakes(_, mistakes) => {
                let Mistake { played, judgement: original, .. } = &mistakes[exercise.step];
                Self::Mistake {
                    number: played.position().move_number() + 1,
                    original: *original,
                    tried: exercise.judgement,
                }
            }
        }
    }
}
