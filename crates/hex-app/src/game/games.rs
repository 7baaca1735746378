//! The one store of games. A game in memory is here, and the features refer to it by its id.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use hex_core::NodeId;
use hex_engine::coach::Judgement;

use super::{id::GameId, saved::SavedGame};
use crate::refusal::Refusal;

/// A game as it was before it was last deleted or pruned.
pub struct Discarded {
    pub game: SavedGame,
    /// It was deleted off the board, and goes back there unless another game has begun.
    pub was_on_board: bool,
    pub at: Duration,
}

#[derive(Default)]
pub struct Games {
    /// Those on the board and in analysis, and until the turn settles any others that it has needed.
    open: BTreeMap<GameId, SavedGame>,
    /// Since the last settling. One that is not open has been removed.
    changed: BTreeSet<GameId>,
    discarded: Option<Discarded>,
}

impl Games {
    pub fn get(&self, id: &GameId) -> Result<&SavedGame, Refusal> {
        self.open.get(id).ok_or(Refusal::NoSuchGame)
    }

    /// Takes in a game that needs no saving.
    pub fn open(&mut self, saved: SavedGame) {
        self.open.insert(saved.id.clone(), saved);
    }

    /// Adds a game, or replaces the one with its id.
    pub fn put(&mut self, saved: SavedGame) {
        self.mark_edited(&saved.id);
        self.open(saved);
    }

    /// `edit` must change nothing if it fails.
    pub fn edit<E: Into<Refusal>>(
        &mut self,
        id: &GameId,
        edit: impl FnOnce(&mut SavedGame) -> Result<(), E>,
    ) -> Result<&SavedGame, Refusal> {
        edit(self.open.get_mut(id).ok_or(Refusal::NoSuchGame)?).map_err(Into::into)?;
        self.mark_edited(id);
        self.get(id)
    }

    /// A change that is not the player's work, and so leaves their last deletion open to undo.
    pub fn amend(&mut self, id: &GameId, amend: impl FnOnce(&mut SavedGame)) {
        if let Some(saved) = self.open.get_mut(id) {
            amend(saved);
            self.changed.insert(id.clone());
        }
    }

    pub fn add_judgement(&mut self, id: &GameId, node: NodeId, judgement: Judgement) {
        self.amend(id, |saved| _ = saved.review.insert(node, judgement));
        if let Some(earlier) = self.discarded.as_mut().filter(|earlier| earlier.game.id == *id) {
            earlier.game.review.insert(node, judgement);
        }
    }

    pub fn remove(&mut self, id: &GameId) -> Result<SavedGame, Refusal> {
        let saved = self.open.remove(id).ok_or(Refusal::NoSuchGame)?;
        self.changed.insert(id.clone());
        Ok(saved)
    }

    pub fn discard(&mut self, discarded: Discarded) {
        self.discarded = Some(discarded);
    }

    pub fn take_discarded(&mut self, is_wanted: impl FnOnce(&Discarded) -> bool) -> Option<Discarded> {
        self.discarded.take_if(|discarded| is_wanted(discarded))
    }

    pub fn has_changed(&self, id: &GameId) -> bool {
        self.changed.contains(id)
    }

    pub fn take_changed(&mut self) -> BTreeSet<GameId> {
        std::mem::take(&mut self.changed)
    }

    /// A game with a discarded copy stays too: reading it again would give its nodes other ids.
    pub fn close_all_but(&mut self, kept: &[GameId]) {
        let pruned = self.discarded.as_ref().map(|discarded| &discarded.game.id);
        self.open.retain(|id, _| kept.contains(id) || pruned == Some(id));
    }

    fn mark_edited(&mut self, id: &GameId) {
        // Bringing the old copy back would now lose this change.
        self.take_discarded(|discarded| discarded.game.id == *id);
        self.changed.insert(id.clone());
    }
}
