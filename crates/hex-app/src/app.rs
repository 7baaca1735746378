//! The one owner of all state.
//!
//! Every change is first sent to the sink, so the screen paints at once, and then saved, so a
//! command's return acknowledges that the change is on disk or that a notice says why not.

use std::time::Duration;

use hex_core::{Game, Rules};
use hex_records::{Info, transcript};
use serde_json::{Map, Value};

use crate::{
    GameId, GameView, Host, Notice, Refusal, Settings, Sink, Time, Update,
    analysis::Analysis,
    computer::Hint,
    exchange::Import,
    learn::{Exercise, Progress},
    library::{Discarded, Index},
    live::Live,
    saved_game::SavedGame,
    store::{Document, Documents, Place},
    thinking::Thinking,
};

pub struct App {
    pub(crate) time: Box<dyn Time>,
    pub(crate) sink: Box<dyn Sink>,
    pub(crate) documents: Documents,
    pub(crate) settings: Settings,
    pub(crate) live: Live,
    pub(crate) thinking: Thinking,
    pub(crate) hint: Option<Hint>,
    pub(crate) analysis: Option<Analysis>,
    pub(crate) exercise: Option<Exercise>,
    pub(crate) exercise_revision: u32,
    pub(crate) progress: Option<Progress>,
    /// Built when the library is first needed, so start-up costs the same however many games there are.
    pub(crate) index: Option<Index>,
    pub(crate) import: Option<Import>,
    pub(crate) discarded: Option<Discarded>,
    pub(crate) transcript: transcript::Writer,
    pub(crate) revision: u32,
    /// The revision at which the position last changed. A tap on an earlier one is late.
    pub(crate) position_revision: u32,
    next_serial: u32,
    pub(crate) saved_place: Option<Place>,
    shown_notices: Vec<Notice>,
}

impl App {
    /// Opens where the player left off. Whatever cannot be read becomes a notice.
    pub fn open(host: Host) -> Self {
        let Host { storage, time, sink, seed } = host;
        let mut documents = Documents::new(storage);
        let settings: Settings = documents.load_json(&Document::Settings).unwrap_or_default();
        let place: Option<Place> = documents.load_json(&Document::Place);
        let saved = place.as_ref().and_then(|place| documents.load_game(&place.game)).unwrap_or_else(|| {
            let opening = settings.opening.with_style(settings.swap_style);
            let game = Game::new(Rules::recorded(hex_core::Size::default(), opening));
            let mut info = Info::default();
            [info.names.first, info.names.second] = settings.names.clone();
            SavedGame::new(GameId::new(time.unix_millis(), seed), game, info, time.unix_millis())
        });
        let mut app = Self {
            time,
            sink,
            documents,
            settings,
            live: Live::resume(saved),
            thinking: Thinking::default(),
            hint: None,
            analysis: None,
            exercise: None,
            exercise_revision: 0,
            progress: None,
            index: None,
            import: None,
            discarded: None,
            transcript: transcript::Writer::default(),
            revision: 1,
            position_revision: 1,
            next_serial: seed,
            saved_place: place.clone(),
            shown_notices: Vec::new(),
        };
        if let Some(viewed) = place.and_then(|place| place.analysis) {
            app.restore_analysis(&viewed);
        }
        app.print_whole_game();
        app
    }

    /// Sends everything that a freshly loaded page needs.
    pub fn publish_all(&mut self) {
        self.wake();
        self.sink.update(Update::Settings(self.settings.clone()));
        _ = self.publish_analysis();
        self.publish_look();
        self.publish_exercise();
        self.sink.update(Update::Game(Box::new(self.current_game())));
        self.publish_import();
        self.shown_notices.clear();
        self.publish_notices();
    }

    pub fn current_game(&self) -> GameView {
        GameView::new(self)
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, changes: Map<String, Value>) -> Result<Settings, Refusal> {
        self.set_settings(self.settings.changed(changes)?);
        Ok(self.settings.clone())
    }

    /// Dismisses the notices of what has happened. A failure to save stays while it lasts.
    pub fn dismiss_notices(&mut self) {
        self.documents.dismiss_notices();
        self.publish_notices();
    }

    /// How long until [`App::tick`] has work to do; `None` when the app is idle.
    pub fn next_tick(&self) -> Option<Duration> {
        if self.is_scanning() || self.is_importing() {
            return Some(Duration::ZERO);
        }
        let flag = self.live.clock().and_then(hex_core::Clock::deadline);
        let due = flag.into_iter().chain(self.documents.retry_at()).chain(self.thinking.due()).min()?;
        Some(due.saturating_sub(self.time.now()))
    }

    /// Does a few milliseconds of whatever no command asked for: a fallen flag, the computer's move,
    /// another try at saving, or the next piece of a long job.
    pub fn tick(&mut self) {
        self.check_flag();
        self.act_on_answers();
        if self.documents.retry_at().is_some_and(|due| due <= self.time.now()) {
            self.flush();
        }
        if self.is_scanning() {
            self.scan_some();
        } else if self.is_importing() {
            self.import_some();
        }
    }

    /// Stops the engine, pauses the clocks and saves, for when the app is hidden or about to exit.
    pub fn suspend(&mut self) {
        // The engine stops before anything waits for the disk.
        self.thinking.set_watched(false);
        self.pause_clocks();
        self.documents.flush(self.time.now());
        self.publish_notices();
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.settings = settings;
            self.sink.update(Update::Settings(self.settings.clone()));
            self.documents.put_json(Document::Settings, &self.settings);
            self.flush();
        }
    }

    /// A game with a fresh id, dated today.
    pub(crate) fn new_saved_game(&mut self, game: Game, mut info: Info) -> SavedGame {
        info.date = self.time.today();
        SavedGame::new(self.new_id(), game, info, self.time.unix_millis())
    }

    pub(crate) fn new_id(&mut self) -> GameId {
        self.next_serial = self.next_serial.wrapping_add(1);
        GameId::new(self.time.unix_millis(), self.next_serial)
    }

    /// Shows a change to the live game that needs no saving.
    pub(crate) fn publish_live(&mut self) -> GameView {
        self.revision += 1;
        let view = self.current_game();
        self.sink.update(Update::Game(Box::new(view.clone())));
        view
    }

    /// Shows and saves a change to the live game.
    pub(crate) fn commit_live(&mut self) -> GameView {
        let view = self.publish_live();
        if self.analysis.as_ref().is_some_and(Analysis::is_of_live_game) {
            _ = self.publish_analysis();
        }
        self.put_game(&self.live.saved.clone());
        self.flush();
        view
    }

    /// Queues a game for the next [`App::flush`], and updates the library.
    pub(crate) fn put_game(&mut self, saved: &SavedGame) {
        // Bringing the old copy back would now lose this change.
        self.discarded.take_if(|discarded| discarded.game.id == saved.id);
        self.documents.put_game(saved);
        if let Some(index) = &mut self.index {
            index.put(saved);
        }
    }

    /// Writes what is queued, and the place if it has changed.
    pub(crate) fn flush(&mut self) {
        let place = Place { game: self.live.saved.id.clone(), analysis: self.viewed_place() };
        if self.saved_place.as_ref() != Some(&place) {
            self.documents.put_json(Document::Place, &place);
            self.saved_place = Some(place);
        }
        self.documents.flush(self.time.now());
        self.publish_notices();
        if self.index.as_mut().is_some_and(Index::take_changed) {
            self.sink.update(Update::Library);
        }
    }

    pub(crate) fn publish_notices(&mut self) {
        let notices = self.documents.notices();
        if notices != self.shown_notices {
            self.shown_notices.clone_from(&notices);
            self.sink.update(Update::Notices(notices));
        }
    }

    pub(crate) fn print_whole_game(&mut self) {
        let SavedGame { game, info, .. } = &self.live.saved;
        self.sink.transcript(self.transcript.whole_game(game, &info.names));
    }
}
