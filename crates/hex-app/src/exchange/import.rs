//! Reads records into the library, a slice at a time, so it shows progress and can be stopped.

use std::{
    collections::{HashMap, VecDeque},
    time::Duration,
};

use hex_core::Size;
use hex_records::{Cause, Games, Record};
use serde::Serialize;
use ts_rs::TS;

use super::{
    problem::{Problem, ProblemCause},
    source::Source,
};
use crate::{
    context::{Context, SLICE},
    game::{GameId, SavedGame},
    library::Index,
    refusal::Refusal,
    time::Pace,
};

/// On a disk that fails, any more games would only pile up in memory.
const MOST_UNSAVED: u32 = 4;
/// Further problems are only counted.
const MAX_PROBLEMS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    pub done: bool,
    pub cancelled: bool,
    /// From 0 to 1.
    pub progress: f32,
    pub added: u32,
    pub duplicates: u32,
    pub failed: u32,
    pub problems: Vec<Problem>,
    /// The columns and rows given to a lone move list, which states none.
    pub guessed_size: Option<[u8; 2]>,
}

#[derive(Default)]
pub struct Import {
    /// It stays, with its report, until that is dismissed.
    job: Option<Job>,
    /// It has ended or been dismissed since the last settling.
    has_news: bool,
}

struct Job {
    waiting: VecDeque<(String, Games)>,
    sources_read: u16,
    /// The library's games by fingerprint. Each can stand for only one of a file's games, so two
    /// games that really were played alike both come back from a backup.
    unmatched: Option<HashMap<u64, Vec<GameId>>>,
    /// This source's games, which join `unmatched` for the next source.
    matched: Vec<(u64, GameId)>,
    last_game: Option<(GameId, Size)>,
    move_list: Option<Vec<u8>>,
    report: ImportReport,
    pace: Pace,
}

impl Import {
    pub fn report(&self) -> Option<ImportReport> {
        self.job.as_ref().map(|job| job.report.clone())
    }

    pub fn is_running(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.report.done)
    }

    /// Sources that are queued while an import runs share its report.
    pub fn queue(&mut self, Source { name, games, move_list }: Source, cx: &Context) {
        self.job.take_if(|job| job.report.done);
        let job = self.job.get_or_insert_with(|| Job::new(cx.time.now()));
        match games {
            Ok(games) => {
                job.move_list = move_list;
                job.waiting.push_back((name, games));
            }
            Err(problem) => job.fail(problem),
        }
    }

    /// The move list that was just imported, read on another board, and the game that was added for the guess.
    pub fn corrected(&self, size: Size) -> Result<(Source, Option<GameId>), Refusal> {
        let job = self.job.as_ref().filter(|job| job.report.guessed_size.is_some());
        let Some(Job { move_list: Some(bytes), last_game: Some((guess, _)), report, .. }) = job else {
            return Err(Refusal::NoSuchGame);
        };
        let source = Source::with_size(bytes, size);
        let first = source.games.clone().ok().and_then(|mut games| games.next());
        if let Some(Err(Cause::Rule(error))) = first.map(|game| game.map_err(|error| error.cause().clone())) {
            return Err(error.into());
        }
        Ok((source, (report.added > 0).then(|| guess.clone())))
    }

    /// Reads for a slice, which ends with a new game, since saving that takes the time. Returns
    /// whether all has been read.
    pub fn run(&mut self, index: &Index, cx: &mut Context) -> bool {
        let Some(job) = &mut self.job else { return true };
        job.unmatched.get_or_insert_with(|| index.by_fingerprint());
        let added = job.report.added;
        while let Some(record) = job.next_record() {
            if cx.documents.is_failing() && added >= MOST_UNSAVED {
                job.report.cancelled = true;
                break;
            }
            match record {
                Ok(record) => job.add(record, cx),
                Err(problem) => job.fail(problem),
            }
            if job.report.added > added || !cx.has_time_for_more(SLICE) {
                job.report.progress = job.progress();
                return false;
            }
        }
        job.report.progress = job.progress();
        true
    }

    /// The game of an import that had just one, and no problem.
    pub fn lone_game(&self) -> Option<&(GameId, Size)> {
        let Job { report, last_game, .. } = self.job.as_ref()?;
        let is_lone = report.added + report.duplicates == 1 && report.failed == 0 && !report.cancelled;
        last_game.as_ref().filter(|_| is_lone)
    }

    pub fn finish(&mut self) {
        let size = self.lone_game().map(|(_, size)| [size.width(), size.height()]);
        if let Some(job) = &mut self.job {
            (job.waiting, job.unmatched, job.matched) = Default::default();
            job.report.done = true;
            job.report.guessed_size = size.filter(|_| job.move_list.is_some());
            self.has_news = true;
        }
    }

    /// Stops reading. The games that are in already stay.
    pub fn cancel(&mut self) {
        if let Some(job) = self.job.as_mut().filter(|job| !job.report.done) {
            job.report.cancelled = true;
            self.finish();
        }
    }

    pub fn dismiss(&mut self) {
        self.job.take_if(|job| job.report.done);
        self.has_news = true;
    }

    /// Returns whether there is something to report.
    pub fn settle(&mut self, now: Duration) -> bool {
        std::mem::take(&mut self.has_news)
            || self.job.as_mut().is_some_and(|job| !job.report.done && job.pace.take_turn(now))
    }
}

impl Job {
    fn new(now: Duration) -> Self {
        let (waiting, sources_read, unmatched, matched, last_game, move_list, report) = Default::default();
        Self {
            waiting,
            sources_read,
            unmatched,
            matched,
            last_game,
            move_list,
            report,
            pace: Pace::starting(now),
        }
    }

    fn fail(&mut self, problem: Problem) {
        self.report.failed += 1;
        if self.report.problems.len() < MAX_PROBLEMS {
            self.report.problems.push(problem);
        }
    }

    fn next_record(&mut self) -> Option<Result<Record, Problem>> {
        loop {
            let (name, games) = self.waiting.front_mut()?;
            if let Some(record) = games.next() {
                return Some(record.map_err(|error| Problem::reading(name, &error)));
            }
            self.waiting.pop_front();
            self.sources_read = self.sources_read.saturating_add(1);
            for (fingerprint, id) in self.matched.drain(..) {
                self.unmatched.get_or_insert_default().entry(fingerprint).or_default().push(id);
            }
        }
    }

    fn add(&mut self, record: Record, cx: &mut Context) {
        let saved = match SavedGame::from_record(cx.new_id(), record, cx.time.unix_millis()) {
            Ok(saved) => saved,
            Err(error) => return self.fail(Problem::new("", ProblemCause::Other, error.to_string())),
        };
        let fingerprint = saved.fingerprint();
        let twin = self.unmatched.as_mut().and_then(|games| games.get_mut(&fingerprint)?.pop());
        let id = twin.clone().unwrap_or_else(|| saved.id.clone());
        self.matched.push((fingerprint, id.clone()));
        self.last_game = Some((id, saved.game.tree().rules().size()));
        if twin.is_some() {
            self.report.duplicates += 1;
        } else {
            cx.games.put(saved);
            self.report.added += 1;
        }
    }

    fn progress(&self) -> f32 {
        let read = f32::from(self.sources_read);
        let waiting = f32::from(u16::try_from(self.waiting.len()).unwrap_or(u16::MAX));
        self.waiting.front().map_or(1.0, |(_, games)| (read + games.progress()) / (read + waiting))
    }
}
