//! The commands of the library of saved games.

mod index;
mod summary;

use std::time::Duration;

use hex_core::BySeat;
pub(crate) use index::Index;
pub use index::{LibraryPage, LibraryQuery, Rivalry};
pub(crate) use summary::PlayerSummary;

use crate::{App, GameId, GameView, Refusal, saved_game::SavedGame, text};

/// How many games one tick reads. Commands wait for no more than this.
const SCAN_BATCH: usize = 200;

/// A game as it was before it was last deleted or pruned.
pub(crate) struct Discarded {
    pub game: SavedGame,
    /// It was deleted off the board, and goes back there unless another game has begun.
    pub was_on_board: bool,
    pub at: Duration,
}

impl App {
    /// A page of the games that match, last played first. The first call starts reading the stored
    /// games, newest first, and [`crate::Update::Library`] reports as more come in.
    pub fn list_games(&mut self, query: &LibraryQuery, offset: usize, limit: usize) -> LibraryPage {
        self.index().page(query, offset, limit)
    }

    /// The record of each pair of names among the games that match, most played first.
    pub fn head_to_head(&mut self, query: &LibraryQuery) -> Vec<Rivalry> {
        self.index().rivalries(query)
    }

    /// Puts a saved game on the board, at the place where play stopped.
    pub fn resume_game(&mut self, id: &GameId) -> Result<GameView, Refusal> {
        if *id == self.live.saved.id {
            self.close_analysis();
            return Ok(self.current_game());
        }
        let saved = self.game(id)?;
        Ok(self.replace_live(SavedGame { is_study: false, ..saved }))
    }

    /// `names` are the opener's, then the other person's.
    pub fn rename_game(&mut self, id: &GameId, title: &str, names: &[String; 2]) -> Result<(), Refusal> {
        let mut saved = self.game(id)?;
        // A record may have brought longer names than a card takes, and they must not stop a new title.
        let [first, second] = names.each_ref().map(|name| text::one_line(name, text::MAX_TITLE));
        saved.info.names = BySeat { first: first?, second: second? };
        saved.info.title = text::one_line(title, text::MAX_TITLE)?;
        self.store_game(saved);
        Ok(())
    }

    /// [`App::restore_game`] brings it back.
    pub fn delete_game(&mut self, id: &GameId) -> Result<(), Refusal> {
        self.pause_clocks();
        let saved = self.game(id)?;
        if self.analysed_game().is_ok_and(|analysed| analysed.id == *id) {
            self.leave_analysis();
        }
        let was_on_board = *id == self.live.saved.id;
        if was_on_board {
            let next = self.next_game(saved.opener);
            self.replace_live(SavedGame { earlier_wins: saved.earlier_wins, ..next });
        }
        self.forget(id);
        self.discarded = Some(Discarded { game: saved, was_on_board, at: self.time.now() });
        Ok(())
    }

    /// Takes back the last deletion of a game or of a line, or the last promotion of a line.
    pub fn restore_game(&mut self) -> Result<(), Refusal> {
        let Discarded { game, was_on_board, .. } = self.discarded.take().ok_or(Refusal::NothingToUndo)?;
        self.thinking.stop();
        if was_on_board && self.live.saved.is_blank() {
            self.replace_live(game);
        } else {
            self.store_game(game);
        }
        Ok(())
    }

    /// A copy of a game, wherever it is now.
    pub(crate) fn game(&mut self, id: &GameId) -> Result<SavedGame, Refusal> {
        let open = [Some(&self.live.saved), self.analysed_game().ok()];
        if let Some(saved) = open.into_iter().flatten().find(|saved| saved.id == *id) {
            return Ok(saved.clone());
        }
        let loaded = self.documents.load_game(id);
        self.publish_notices();
        loaded.ok_or(Refusal::NoSuchGame)
    }

    /// Saves a changed copy of a game, and shows it wherever that game is open.
    pub(crate) fn store_game(&mut self, saved: SavedGame) {
        if let Some(analysis) = &mut self.analysis {
            analysis.follow(&saved, &self.live.saved.id);
        }
        if saved.id != self.live.saved.id {
            _ = self.publish_analysis();
            self.put_game(&saved);
            self.flush();
        } else if saved.game.node() == self.live.saved.game.node() {
            self.live.saved = saved;
            self.commit_live();
        } else {
            self.live = crate::live::Live::resume(SavedGame { paused_clocks: None, ..saved });
            self.print_whole_game();
            self.commit_position();
        }
    }

    pub(crate) fn forget_if_blank(&mut self, saved: &SavedGame) {
        if saved.is_blank() {
            self.forget(&saved.id);
        }
    }

    pub(crate) fn forget(&mut self, id: &GameId) {
        self.documents.remove_game(id);
        if let Some(index) = &mut self.index {
            index.remove(id);
        }
        self.flush();
    }

    pub(crate) fn index(&mut self) -> &Index {
        let index = self.index.take().unwrap_or_else(|| {
            let mut index = Index::new(self.documents.game_ids());
            // A first batch at once, so that a small library never shows as loading.
            index.scan(&mut self.documents, SCAN_BATCH);
            self.publish_notices();
            index
        });
        self.index.insert(index)
    }

    pub(crate) fn is_scanning(&self) -> bool {
        self.index.as_ref().is_some_and(Index::is_scanning)
    }

    pub(crate) fn scan_some(&mut self) {
        if let Some(index) = &mut self.index {
            index.scan(&mut self.documents, SCAN_BATCH);
        }
        self.flush();
    }
}
