//! What the player has learned and solved, and which puzzle comes next.

use std::collections::{BTreeMap, BTreeSet};

use hex_engine::coach::{Puzzle, Theme};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::schedule::Schedule;

const FIRST_RATING: u16 = 800;
/// The most that one puzzle moves the rating: more at first, so that it finds its level.
const STEPS: (f64, f64) = (80.0, 32.0);
const SETTLING: usize = 15;
/// A missed puzzle comes back after this many others.
const COMES_BACK_AFTER: u32 = 4;
/// The date picks among this many puzzles near the player's rating.
const DAILY_CHOICES: usize = 20;

/// Ids that this version does not know are kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Those that are finished, and the drills that are.
    pub lessons: BTreeSet<String>,
    /// For each lesson that is not finished, the tasks that are.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tasks: BTreeMap<String, BTreeSet<usize>>,
    rating: u16,
    /// How many results there have been.
    results: u32,
    pub solved: BTreeSet<String>,
    /// For each, the count of results at which it is due again.
    pub missed: BTreeMap<String, u32>,
    /// The last date whose daily puzzle was solved.
    pub daily: String,
    /// The date and the id of the last daily puzzle that was opened, which a change of rating must not replace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily_puzzle: Option<(String, String)>,
    #[serde(default)]
    pub schedule: Schedule,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct PuzzleFilter {
    pub grade: Option<u8>,
    pub theme: Option<Theme>,
}

impl Default for Progress {
    fn default() -> Self {
        let (lessons, tasks, solved, missed, daily, schedule) = Default::default();
        Self {
            lessons,
            tasks,
            rating: FIRST_RATING,
            results: 0,
            solved,
            missed,
            daily,
            daily_puzzle: None,
            schedule,
        }
    }
}

impl Progress {
    pub const fn rating(&self) -> u16 {
        self.rating
    }

    /// A lesson or a drill is finished once each of its tasks is.
    pub fn note_task(&mut self, id: &str, tasks: &[usize], step: usize) {
        let done = self.tasks.entry(id.to_owned()).or_default();
        done.insert(step);
        if self.lessons.contains(id) || tasks.iter().all(|task| done.contains(task)) {
            self.tasks.remove(id);
            self.lessons.insert(id.to_owned());
        }
    }

    /// The step after the tasks that have been done without a gap.
    pub fn step_to_resume(&self, id: &str, tasks: &[usize]) -> usize {
        let is_done = |task: &&usize| self.tasks.get(id).is_some_and(|done| done.contains(task));
        tasks.iter().take_while(is_done).last().map_or(0, |task| task + 1)
    }

    /// For each place in the last round, whether it is solved.
    pub fn round(&self) -> impl Iterator<Item = bool> {
        let round = &self.schedule.round;
        let has_puzzle = !round.date.is_empty() && self.daily == round.date;
        std::iter::once(has_puzzle).chain((0..round.cards.len()).map(|card| round.solved.contains(&card)))
    }

    pub fn first_unsolved(&self) -> Option<usize> {
        self.round().position(|is_solved| !is_solved)
    }

    /// The next that is unsolved, even if it was skipped earlier. A finished round is gone through in order.
    pub fn place_after(&self, place: usize) -> Option<usize> {
        let solved: Vec<bool> = self.round().collect();
        let mut later = place + 1..solved.len();
        later.clone().chain(0..place).find(|&other| solved.get(other) == Some(&false)).or(later.next())
    }

    /// A round comes back to what was skipped, but skipping alone always leads out of it.
    pub fn goes_on_from(&self, place: usize, is_solved: bool) -> bool {
        let mut round = self.round();
        match (self.first_unsolved(), is_solved) {
            (unsolved, true) => unsolved.is_some(),
            (None, false) => round.nth(place + 1).is_some(),
            (Some(_), false) => round.skip(place + 1).any(|is_solved| !is_solved),
        }
    }

    /// It stays the same all day.
    pub fn daily_puzzle(&self, date: &str) -> Option<&'static Puzzle> {
        let opened = self.daily_puzzle.as_ref().filter(|(day, _)| day == date);
        opened.and_then(|(_, id)| Puzzle::all().iter().find(|puzzle| puzzle.id == *id)).or_else(|| {
            let is_new = |puzzle: &&Puzzle| !self.has_met(puzzle);
            let has_new = Puzzle::all().iter().any(|puzzle| is_new(&puzzle));
            let open: Vec<_> = Puzzle::all().iter().filter(|puzzle| is_new(puzzle) || !has_new).collect();
            // The easiest come first.
            let level = open.partition_point(|puzzle| puzzle.rating < self.rating);
            let near =
                &open[level.saturating_sub(DAILY_CHOICES / 2)..(level + DAILY_CHOICES / 2).min(open.len())];
            let day = date
                .bytes()
                .fold(0_usize, |sum, digit| sum.wrapping_mul(7).wrapping_add(digit.into()) % 100_003);
            near.get(day.checked_rem(near.len())?).copied()
        })
    }

    /// Notes a result, and returns the change of rating. Only a puzzle's first result is rated.
    #[expect(clippy::cast_possible_truncation, reason = "a step is under a hundred")]
    pub fn note(&mut self, puzzle: &Puzzle, is_solved: bool) -> Option<i16> {
        let is_new = !self.has_met(puzzle);
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.rating) - f64::from(self.rating)) / 400.0));
        let step = if self.solved.len() + self.missed.len() < SETTLING { STEPS.0 } else { STEPS.1 };
        let change = is_new.then(|| (step * (f64::from(u8::from(is_solved)) - expected)).round() as i16);
        self.rating = self.rating.saturating_add_signed(change.unwrap_or(0));
        self.results = self.results.saturating_add(1);
        if is_solved {
            self.missed.remove(&puzzle.id);
            self.solved.insert(puzzle.id.clone());
        } else {
            self.missed.insert(puzzle.id.clone(), self.results.saturating_add(COMES_BACK_AFTER));
        }
        change
    }

    /// `shown` are the puzzles of this sitting, oldest first. A theme with no puzzle of the grade
    /// gives one of the nearest.
    pub fn next_puzzle(&self, filter: PuzzleFilter, shown: &[&Puzzle]) -> Option<&'static Puzzle> {
        let distance = |puzzle: &Puzzle| filter.grade.map_or(0, |grade| grade.abs_diff(puzzle.grade()));
        // A grade that does not exist is refused.
        Puzzle::all().iter().find(|puzzle| distance(puzzle) == 0)?;
        let has_theme = |puzzle: &&Puzzle| filter.theme.is_none_or(|theme| puzzle.themes.contains(&theme));
        Puzzle::all().iter().filter(has_theme).min_by_key(|puzzle| {
            let last_shown = shown.iter().rposition(|shown| shown.id == puzzle.id);
            let is_recent = last_shown.is_some_and(|at| shown.len() - at <= COMES_BACK_AFTER as usize);
            let is_due = !is_recent && self.missed.get(&puzzle.id).is_some_and(|&due| due <= self.results);
            let is_done = self.solved.contains(&puzzle.id);
            (
                distance(puzzle),
                !is_due,
                last_shown,
                is_done,
                self.has_met(puzzle),
                puzzle.rating.abs_diff(self.rating),
            )
        })
    }

    /// Takes in another device's progress. The rating is that of the one with more results.
    pub fn merge(&mut self, other: &Self) {
        let (mut ahead, behind) =
            if other.results > self.results { (other.clone(), &*self) } else { (self.clone(), other) };
        for (id, &due) in &behind.missed {
            if !ahead.solved.contains(id) {
                ahead.missed.entry(id.clone()).or_insert(due);
            }
        }
        ahead.lessons.extend(behind.lessons.iter().cloned());
        for (lesson, done) in &behind.tasks {
            ahead.tasks.entry(lesson.clone()).or_default().extend(done);
        }
        ahead.tasks.retain(|lesson, _| !ahead.lessons.contains(lesson));
        ahead.solved.extend(behind.solved.iter().cloned());
        ahead.daily = ahead.daily.max(behind.daily.clone());
        ahead.schedule.merge(&behind.schedule);
        *self = ahead;
    }

    fn has_met(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id) || self.missed.contains_key(&puzzle.id)
    }
}
