//! Reads records into the library, a few games at each tick, so it shows progress and can be stopped.

use std::{
    collections::{HashMap, VecDeque},
    io,
    time::Duration,
};

use hex_core::Size;
use hex_records::{Games, ReadError, Record};
use serde::Serialize;
use ts_rs::TS;

use super::problem::{Problem, ProblemCause};
use crate::{App, GameId, Refusal, Update, saved_game::SavedGame};

const GAMES_PER_TICK: usize = 4;
const REPORT_EVERY: Duration = Duration::from_millis(200);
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

struct Source {
    name: String,
    games: Games,
}

#[derive(Default)]
pub(crate) struct Import {
    waiting: VecDeque<Source>,
    sources_read: u16,
    /// The library's games by fingerprint. Each can stand for only one of a file's games, so two
    /// games that really were played alike both come back from a backup.
    unmatched: Option<HashMap<u64, Vec<GameId>>>,
    /// This source's games, which join `unmatched` for the next source.
    matched: Vec<(u64, GameId)>,
    last_game: Option<(GameId, Size)>,
    /// The text of a move list, in case the player corrects its size.
    move_list: Option<Vec<u8>>,
    report: ImportReport,
    next_report: Duration,
}

impl Import {
    fn fail(&mut self, problem: Problem) {
        self.report.failed += 1;
        if self.report.problems.len() < MAX_PROBLEMS {
            self.report.problems.push(problem);
        }
    }

    fn next_record(&mut self) -> Option<Result<Record, Problem>> {
        loop {
            let Source { name, games } = self.waiting.front_mut()?;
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

    fn progress(&self) -> f32 {
        let read = f32::from(self.sources_read);
        let waiting = f32::from(u16::try_from(self.waiting.len()).unwrap_or(u16::MAX));
        self.waiting.front().map_or(1.0, |source| (read + source.games.progress()) / (read + waiting))
    }
}

impl App {
    /// Queues a file's content, or the failure to get it. [`Update::Import`] reports on the rest.
    pub fn import(&mut self, name: &str, content: io::Result<Vec<u8>>) {
        match content {
            Ok(bytes) => self.queue_games(name, hex_records::read(&bytes), Some(bytes)),
            Err(error) => {
                self.running_import().fail(Problem::new(name, ProblemCause::CannotOpen, error.to_string()));
            }
        }
    }

    /// Reads the move list that was just imported again, on another board, in place of the guess.
    pub fn correct_import_size(&mut self, width: u32, height: u32) -> Result<(), Refusal> {
        let size = Size::new(width, height)?;
        let import = self.import.as_ref().filter(|import| import.report.guessed_size.is_some());
        let Some(Import { move_list: Some(bytes), last_game: Some((guess, _)), report, .. }) = import else {
            return Err(Refusal::NoSuchGame);
        };
        let first = hex_records::read_with_size(bytes, size).ok().and_then(|mut games| games.next());
        if let Some(Err(hex_records::Cause::Rule(error))) =
            first.map(|game| game.map_err(|error| error.cause().clone()))
        {
            return Err(error.into());
        }
        let games = hex_records::read_with_size(bytes, size);
        if report.added > 0 {
            self.delete_game(&guess.clone())?;
        }
        self.queue_games("", games, None);
        Ok(())
    }

    /// Stops reading. The games that are in already stay.
    pub fn cancel_import(&mut self) {
        if let Some(import) = self.import.as_mut().filter(|import| !import.report.done) {
            import.waiting.clear();
            import.report.cancelled = true;
            self.finish_import();
        }
    }

    pub fn dismiss_import(&mut self) {
        self.import.take_if(|import| import.report.done);
        self.publish_import();
    }

    pub(crate) fn is_importing(&self) -> bool {
        self.import.as_ref().is_some_and(|import| !import.report.done)
    }

    pub(crate) fn publish_import(&self) {
        self.sink.update(Update::Import(self.import.as_ref().map(|import| import.report.clone())));
    }

    /// Call this only once the library has been read, since it needs that to know a duplicate.
    pub(crate) fn import_some(&mut self) {
        let Some(mut import) = self.import.take() else { return };
        if import.unmatched.is_none() {
            import.unmatched = Some(self.index().by_fingerprint());
        }
        for _ in 0..GAMES_PER_TICK {
            match import.next_record() {
                Some(Ok(record)) => self.add_record(&mut import, record),
                Some(Err(problem)) => import.fail(problem),
                None => break,
            }
        }
        let now = self.time.now();
        // Games that cannot be saved would only pile up in memory.
        import.report.cancelled = self.documents.is_failing() && import.next_record().is_some();
        let (is_over, is_due) =
            (import.waiting.is_empty() || import.report.cancelled, import.next_report <= now);
        import.report.progress = import.progress();
        if is_due {
            import.next_report = now + REPORT_EVERY;
        }
        self.import = Some(import);
        if is_over {
            self.finish_import();
        } else if is_due {
            // The list of games is told only at the end, or it would be drawn anew at each report.
            self.publish_import();
        }
    }

    fn running_import(&mut self) -> &mut Import {
        self.index();
        self.import.take_if(|import| import.report.done);
        let next_report = self.time.now() + REPORT_EVERY;
        self.import.get_or_insert_with(|| Import { next_report, ..Import::default() })
    }

    fn queue_games(&mut self, name: &str, games: Result<Games, ReadError>, bytes: Option<Vec<u8>>) {
        let import = self.running_import();
        match games {
            Ok(games) => {
                import.move_list = bytes.filter(|_| games.size_was_guessed());
                import.waiting.push_back(Source { name: name.to_owned(), games });
            }
            Err(error) => import.fail(Problem::reading(name, &error)),
        }
    }

    fn add_record(&mut self, import: &mut Import, record: Record) {
        let mut saved = match SavedGame::from_record(self.new_id(), record, self.time.unix_millis()) {
            Ok(saved) => saved,
            Err(error) => return import.fail(Problem::new("", ProblemCause::Other, error.to_string())),
        };
        let fingerprint = saved.fingerprint();
        let twin = import.unmatched.as_mut().and_then(|games| games.get_mut(&fingerprint)?.pop());
        if let Some(id) = twin {
            saved.id = id;
            import.report.duplicates += 1;
        } else {
            self.put_game(&saved);
            self.documents.flush(self.time.now());
            import.report.added += 1;
        }
        import.matched.push((fingerprint, saved.id.clone()));
        import.last_game = Some((saved.id, saved.game.tree().rules().size()));
    }

    /// A lone game opens on the analysis board.
    fn finish_import(&mut self) {
        let Some(import) = &mut self.import else { return };
        import.waiting.clear();
        import.unmatched = None;
        let report = &mut import.report;
        report.done = true;
        let is_lone = report.added + report.duplicates == 1 && report.failed == 0 && !report.cancelled;
        if let Some((id, size)) = import.last_game.clone().filter(|_| is_lone) {
            report.guessed_size = import.move_list.is_some().then_some([size.width(), size.height()]);
            // It is refused only if the game has been deleted meanwhile.
            _ = self.analyse(&id);
        }
        self.flush();
        self.publish_import();
    }
}
