//! The features side by side, and the changes that reach more than one of them.

use std::time::Duration;

use hex_core::{Game, Opening, Rules, Size};
use hex_explorer::{Finder, Sought};
use hex_records::Info;
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    analysis::{Analysis, AnalysisStep},
    context::{Context, Halt},
    exchange::{Export, FileRequest, Import, Profile, Source, Ticket},
    friend::{FriendLink, Friends},
    game::{GameId, Handicap, LinkKey, ReviewDepth, SavedGame},
    learn::{ExerciseChoice, Learn},
    library::{Bin, Explored, Library, LibraryQuery, Reviews},
    play::{self, Play, Terms},
    refusal::Refusal,
    settings::Settings,
    store::{Bookmark, Document, Waiting},
    task::Finding,
    thinking::{Thinking, Topic},
};

/// What is under the analysis board and any exercise.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    Game,
    Home,
    Library,
    Lessons,
    Puzzles,
    Openings,
    Shapes,
}

pub struct State {
    pub cx: Context,
    pub play: Play,
    pub analysis: Analysis,
    pub learn: Learn,
    pub library: Library,
    pub bin: Bin,
    pub reviews: Reviews,
    pub friends: Friends,
    pub import: Import,
    pub export: Export,
    pub thinking: Thinking,
}

impl State {
    /// An empty board, until [`State::load`] has finished.
    pub fn new(mut cx: Context) -> Self {
        let saved = play::first_game(&mut cx);
        let (analysis, learn, library, bin, reviews, friends, import, export, thinking) = Default::default();
        let play = Play::new(&saved);
        cx.games.open(saved);
        Self { cx, play, analysis, learn, library, bin, reviews, friends, import, export, thinking }
    }

    /// Opens where the player left off, and gives the stored bookmark. What cannot be read becomes a notice.
    pub fn load(&mut self) -> Result<Option<Bookmark>, Waiting> {
        let cx = &mut self.cx;
        let settings = cx.documents.load_json(&Document::Settings)?;
        let bookmark: Option<Bookmark> = cx.documents.load_json(&Document::Bookmark)?;
        self.reviews.load(cx)?;
        cx.settings = settings.unwrap_or_else(|| Settings::for_launch(bookmark.is_none()));
        if let Some(analysed) = bookmark.as_ref().and_then(|bookmark| bookmark.analysis.as_ref())
            && cx.find_game(&analysed.game)?.is_some()
        {
            // It is refused only for a game that is gone.
            _ = self.analysis.open(&analysed.game, Some(analysed.node), cx);
        }
        let live = bookmark.as_ref().map(|bookmark| cx.find_game(&bookmark.game)).transpose()?;
        if let Some(saved) = live.flatten() {
            self.play = Play::new(saved);
        } else {
            let saved = play::first_game(cx);
            self.play = Play::new(&saved);
            cx.games.open(saved);
        }
        self.friends.set_aside(bookmark.as_ref().and_then(|bookmark| bookmark.aside.clone()));
        Ok(bookmark)
    }

    pub fn show_screen(&mut self, screen: Screen) {
        self.learn.close();
        self.analysis.close();
        if screen != Screen::Game {
            self.play.pause(&mut self.cx);
        }
        if screen != Screen::Library {
            self.library.rest();
        }
    }

    /// Stops the engine, pauses the clocks and saves, for when the app is hidden or about to exit.
    pub fn suspend(&mut self) {
        self.thinking.set_watched(false);
        self.play.pause(&mut self.cx);
        self.cx.documents.retry_now();
    }

    /// Puts the game that `make` gives on the board, and shows it.
    pub fn begin_game(
        &mut self,
        make: impl FnOnce(&Play, &Analysis, &mut Context) -> Result<SavedGame, Refusal>,
    ) -> Result<(), Refusal> {
        let saved = make(&self.play, &self.analysis, &mut self.cx)?;
        self.show_screen(Screen::Game);
        self.friends.note_change_of_game(self.play.game(&self.cx)?, &saved);
        self.play.replace(saved, &mut self.cx);
        Ok(())
    }

    /// Both friends arrive at the same plain rematch, so that may be here already. Any other is a game apart.
    pub fn rematch(&mut self, level: Option<u8>, handicap: Option<Handicap>) -> Result<(), Halt> {
        let is_plain = level.is_none() && handicap.is_none();
        let mut key = self.play.game(&self.cx)?.key().filter(|_| is_plain).map(LinkKey::next);
        if let Some(id) = key.map(LinkKey::id)
            && let Some(next) = self.cx.find_even_deleted(&id)?
        {
            if next.deleted_at.is_none() && !next.is_over() {
                return self.resume_game(&id);
            }
            key = None;
        }
        Ok(self.begin_game(|play, _, cx| play.rematch(level, handicap, key, cx))?)
    }

    /// Without terms, the game's own players go on.
    pub fn play_from_analysis(&mut self, terms: Option<Terms>) -> Result<(), Refusal> {
        self.begin_game(|_, analysis, cx| match terms {
            Some(terms) => terms.play_on(&analysis.line_from_here(cx)?, cx),
            None => analysis.game_from_here(cx),
        })
    }

    pub fn import_text(&mut self, source: Source) -> Result<(), Halt> {
        if let Some(link) = source.link() {
            return self.open_link(link);
        }
        self.import.queue(source, &self.cx);
        Ok(())
    }

    fn open_link(&mut self, link: &FriendLink) -> Result<(), Halt> {
        match self.friends.receive(link, &mut self.cx)? {
            Some(saved) => Ok(self.begin_game(|_, _, _| Ok(saved))?),
            None => self.resume_game(&link.key.id()),
        }
    }

    /// Is done with a link's report. Where the link contradicts the game, `follow` says which goes on.
    pub fn answer_link(&mut self, follow: bool) -> Result<(), Halt> {
        match self.friends.answer(follow, &mut self.cx)? {
            Some(saved) => Ok(self.begin_game(|_, _, _| Ok(saved))?),
            None => Ok(()),
        }
    }

    /// Puts a saved game on the board, at the node where play stopped. A study stays one, and a copy is played.
    pub fn resume_game(&mut self, id: &GameId) -> Result<(), Halt> {
        if id == self.play.id() {
            self.show_screen(Screen::Game);
            return Ok(());
        }
        let mut saved = self.cx.load_game(id)?.clone();
        if saved.is_study {
            saved = self.cx.play_on_from(id, saved.game.node())?;
        }
        Ok(self.begin_game(|_, _, _| Ok(saved))?)
    }

    /// Puts it in the bin.
    pub fn delete_game(&mut self, id: &GameId) -> Result<(), Halt> {
        self.cx.load_game(id)?;
        self.play.pause(&mut self.cx);
        let was_on_board = id == self.play.id();
        if was_on_board {
            self.begin_game(|play, _, cx| play.empty_board(cx))?;
        }
        if self.analysis.id() == Some(id) {
            self.analysis.close();
        }
        Ok(self.bin.put(id, was_on_board, &mut self.cx)?)
    }

    /// Takes a game out of the bin. With none named, takes back the last deletion of a game or of a line,
    /// or the last promotion.
    pub fn restore_game(&mut self, id: Option<&GameId>) -> Result<(), Halt> {
        let pruned = self.cx.games.history().filter(|history| id.is_none() && history.ends_in_pruning());
        if let Some(pruned) = pruned.map(|history| history.game.clone()) {
            return Ok(self.cx.games.edit_with_history(&pruned, |saved, it| it.undo_prunings(saved))?);
        }
        let is_board_free = self.play.game(&self.cx)?.is_blank();
        let (saved, was_on_board) = self.bin.take(id, &mut self.cx)?;
        if was_on_board && is_board_free {
            return Ok(self.begin_game(|_, _, _| Ok(saved))?);
        }
        self.cx.games.put(saved);
        Ok(())
    }

    /// Opens a game on the analysis board, at the node where play stopped.
    pub fn analyse(&mut self, id: &GameId) -> Result<(), Halt> {
        self.cx.load_game(id)?;
        self.analysis.open(id, None, &self.cx)?;
        self.learn.close();
        self.play.pause(&mut self.cx);
        Ok(())
    }

    /// Opens a game where it has a position of the explorer's.
    pub fn analyse_at(&mut self, id: &GameId, position: &Sought) -> Result<(), Halt> {
        let (finder, game) = (Finder::new(position)?, &self.cx.load_game(id)?.game);
        let node = finder.node_in(game.tree(), game.node()).unwrap_or(game.node());
        self.analysis.visit(id, node, &self.cx)?;
        self.learn.close();
        self.play.pause(&mut self.cx);
        Ok(())
    }

    pub fn close_analysis(&mut self) {
        self.learn.bring_back();
        self.analysis.leave(&self.cx);
        // Whatever shows the games next asks for them again.
        self.library.rest();
    }

    pub fn explore(&mut self, query: LibraryQuery) -> Result<Explored, Halt> {
        self.analysis.game(&self.cx)?.check_engine_help()?;
        let index = self.library.list(&mut self.cx)?;
        let saved = self.analysis.game(&self.cx)?;
        let node = self.analysis.node_in(&saved.id).ok_or(Refusal::NoAnalysis)?;
        Ok(Explored::new(index, saved, node, query, &self.cx)?)
    }

    pub fn review_many(&mut self, query: &LibraryQuery) -> Result<(), Halt> {
        self.library.ask(query, &mut self.cx, |index, filter| {
            let hits = index.hits(filter);
            self.reviews
                .add(filter.sorted(&hits).filter(|hit| hit.awaits_review(self.play.id())).map(|hit| hit.id));
        })?;
        self.thinking.set_watched(true);
        Ok(())
    }

    /// Opens an empty board for setting up and studying a position.
    pub fn new_study(&mut self, size: Size, is_scratch: bool) -> Result<(), Halt> {
        let game = Game::new(Rules::new(size, Opening::None)?);
        let saved = SavedGame { is_study: true, is_scratch, ..self.cx.new_game(game, Info::default()) };
        let id = saved.id.clone();
        self.cx.games.put(saved);
        self.analyse(&id)
    }

    /// Opens a game on the analysis board, unless it is there, and reviews the moves that fall short of a depth.
    pub fn review(&mut self, id: &GameId, depth: ReviewDepth) -> Result<(), Halt> {
        self.cx.load_game(id)?.check_reviewable()?;
        if self.analysis.id() != Some(id) {
            self.analyse(id)?;
        } else if self.learn.is_open() {
            self.learn.close();
        }
        Ok(self.analysis.set_reviewing(Some(depth))?)
    }

    /// Opens the exercise's moves on a scratch board. Leaving that brings the exercise back.
    pub fn analyse_exercise(&mut self) -> Result<(), Halt> {
        let game = self.learn.game_to_analyse()?.clone();
        let saved = SavedGame { is_study: true, is_scratch: true, ..self.cx.new_game(game, Info::default()) };
        let id = saved.id.clone();
        self.cx.games.put(saved);
        self.analysis.open(&id, None, &self.cx)?;
        self.learn.set_aside();
        Ok(())
    }

    pub fn start_exercise(&mut self, choice: &ExerciseChoice) -> Result<(), Halt> {
        if matches!(choice, ExerciseChoice::Round) && !self.learn.has_round(&mut self.cx)? {
            let mistakes = self.library.own_mistakes(&mut self.cx)?;
            self.learn.plan_round(mistakes, &self.cx);
        }
        self.learn.start(choice, self.analysis.id(), &mut self.cx)?;
        self.play.pause(&mut self.cx);
        Ok(())
    }

    /// Reads the move list that was just imported again, on another board, in place of the guess.
    pub fn correct_import_size(&mut self, size: Size) -> Result<(), Halt> {
        let (source, guess) = self.import.corrected(size)?;
        if let Some(guess) = guess {
            self.delete_game(&guess)?;
            if self.import.is_last_new() {
                self.bin.erase(&guess, &mut self.cx);
            }
        }
        self.import.queue(source, &self.cx);
        Ok(())
    }

    /// Of a library that is still being read, only what has been listed.
    pub fn empty_bin(&mut self) -> Result<(), Waiting> {
        for id in self.library.list(&mut self.cx)?.ids(true) {
            self.bin.erase(&id, &mut self.cx);
        }
        Ok(())
    }

    pub fn make_file(&mut self, ticket: Ticket, request: &FileRequest) -> Result<(), Waiting> {
        let Self { cx, play, analysis, learn, export, .. } = self;
        let profile = |cx: &mut Context| {
            let progress = learn.load_progress(cx)?.clone();
            Ok(Profile { settings: cx.settings.clone(), progress, on_board: Some(play.id().clone()) })
        };
        export.request(ticket, request, |id| analysis.node_in(id), profile, cx)
    }

    /// The game on the board, and then any that are being analysed.
    pub fn games_in_use(&self) -> Vec<GameId> {
        [Some(self.play.id()), self.analysis.id(), self.analysis.id_under()]
            .into_iter()
            .flatten()
            .cloned()
            .collect()
    }

    /// The engine works for the screen that is on top, and otherwise for the queue of reviews.
    pub fn topic(&self) -> Option<Topic> {
        let on_top = match (self.learn.is_open(), self.analysis.id()) {
            (true, _) => self.learn.topic(),
            (false, Some(_)) => self.analysis.topic(&self.cx),
            (false, None) => self.play.topic(&self.cx),
        };
        on_top.or_else(|| self.reviews.topic())
    }

    pub fn has_job(&self) -> bool {
        self.library.has_work(&self.cx)
            || self.friends.next_queued().is_some()
            || self.export.is_running()
            || self.import.is_running()
    }

    /// When there is next something to do that no command asks for.
    pub fn wake_at(&self) -> Option<Duration> {
        let job = self.has_job().then_some(Duration::ZERO);
        let times = [
            job,
            self.play.clocks_due(),
            self.cx.documents.saving_due(),
            self.thinking.due(),
            self.reviews.due(),
        ];
        times.into_iter().flatten().min()
    }

    /// Uses what the engine has found, and runs a slice of any job.
    pub fn tick(&mut self) -> Result<(), Waiting> {
        self.play.note_clocks_if_due(&mut self.cx);
        if let Some((topic, findings)) = self.thinking.take_due(self.cx.time.now()) {
            for finding in findings {
                match (&topic, finding) {
                    // The engine's moves are legal, and a full tree makes room.
                    (Topic::Move(_), Finding::Move(chosen)) => _ = self.play.take_move(chosen, &mut self.cx),
                    (Topic::Move(_), _) => {}
                    (Topic::Check(_), finding) => self.play.take_check(finding, &mut self.cx),
                    (Topic::Look(..) | Topic::Review(..), finding) => {
                        self.analysis.take_finding(finding, &mut self.cx);
                    }
                    (Topic::Queued(_), finding) => self.reviews.take_finding(&finding),
                    (Topic::Exercise(_), finding) => self.learn.take_finding(finding),
                }
            }
        }
        if self.reviews.due().is_some_and(|due| due <= self.cx.time.now()) {
            return self.reviews.run(&mut self.cx);
        }
        if self.has_job() { self.run_job() } else { Ok(()) }
    }

    /// An export needs the whole list of games, and an import needs it to know a duplicate.
    fn run_job(&mut self) -> Result<(), Waiting> {
        if let Some(link) = self.friends.next_queued().cloned() {
            if let Err(Halt::Waiting) = self.open_link(&link) {
                return Err(Waiting);
            }
            self.friends.drop_queued();
            return Ok(());
        }
        let Some(index) = self.library.scan(&mut self.cx)? else { return Ok(()) };
        if self.export.is_running() {
            return self.export.run(index, &mut self.cx);
        }
        if !self.import.is_running() {
            return self.library.repack(&self.games_in_use(), &mut self.cx);
        }
        if self.import.run(index, &mut self.cx)? {
            self.import.profile().cloned().map(|profile| self.restore(profile)).transpose()?;
            // A lone game opens on the analysis board, unless it has been deleted meanwhile.
            let lone_game = self.import.lone_game().map(|(id, _)| id.clone());
            if let Some(Err(Halt::Waiting)) = lone_game.map(|id| self.analyse_imported(&id)) {
                return Err(Waiting);
            }
            self.import.finish(&self.cx);
        } else if let Some(saved) = self.import.take_successor() {
            if self.analysis.id() == Some(&saved.id) {
                self.analysis.close();
            }
            if *self.play.id() == saved.id {
                self.play.replace(saved, &mut self.cx);
            } else {
                self.cx.games.put(saved);
            }
        }
        Ok(())
    }

    /// Opens a game that has just been imported, at the position that its link marks.
    fn analyse_imported(&mut self, id: &GameId) -> Result<(), Halt> {
        self.analyse(id)?;
        if let Some(node) = self.import.marked_node(self.cx.games.get(id)?.game.tree()) {
            self.analysis.step(AnalysisStep::To { node }, &self.cx)?;
        }
        Ok(())
    }

    /// Takes in a backup's settings and progress, and its game on the board if ours is empty.
    fn restore(&mut self, Profile { settings, progress, on_board }: Profile) -> Result<(), Waiting> {
        let is_board_free = self.play.game(&self.cx).is_ok_and(SavedGame::is_blank);
        let wanted = on_board.filter(|id| is_board_free && id != self.play.id());
        let saved = wanted.map(|id| self.cx.find_game(&id).map(Option::<&_>::cloned)).transpose()?;
        self.learn.merge_progress(&progress, &mut self.cx)?;
        self.cx.settings = settings;
        if let Some(saved) = saved.flatten() {
            self.play.replace(saved, &mut self.cx);
        }
        Ok(())
    }
}
