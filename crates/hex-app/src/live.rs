//! The game on the board, with its running clocks.

use std::time::Duration;

use hex_core::{Action, BySeat, Clock, RuleError, Seat};

use crate::{clock::whole_millis, saved_game::SavedGame};

pub struct Live {
    pub saved: SavedGame,
    clock: Option<Clock>,
}

impl Live {
    /// Takes up a game with its clocks paused, so that nobody loses time before they are ready.
    pub fn resume(saved: SavedGame) -> Self {
        let mut live = Self { saved, clock: None };
        live.clock = live.stopped_clock();
        live
    }

    pub const fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_some_and(|clock| clock.running() != self.seat_on_the_clock())
    }

    /// A move also ends a pause.
    pub fn play(&mut self, action: Action, now: Duration) -> Result<(), RuleError> {
        let mover = self.seat_on_the_clock();
        self.saved.game.apply(action)?;
        self.saved.paused_clocks = None;
        let next = self.seat_on_the_clock();
        if let Some(clock) = &mut self.clock {
            clock.run(mover, now);
            clock.moved(next, now);
            let left = reading(clock, now);
            let game = &mut self.saved.game;
            game.notes_mut(game.node())?.time_left = BySeat::from_fn(|seat| Some(left[seat]));
        }
        Ok(())
    }

    pub fn undo(&mut self, now: Duration) -> Result<(), RuleError> {
        let paused = self.is_paused();
        self.saved.game.undo()?;
        self.rewind_clock(paused, now);
        Ok(())
    }

    pub fn redo(&mut self, now: Duration) -> Result<(), RuleError> {
        let paused = self.is_paused();
        self.saved.game.redo()?;
        self.rewind_clock(paused, now);
        Ok(())
    }

    /// Returns whether anything changed.
    pub fn set_paused(&mut self, paused: bool, now: Duration) -> bool {
        let seat = self.seat_on_the_clock().filter(|_| !paused);
        let Some(clock) = self.clock.as_mut().filter(|clock| clock.running() != seat) else { return false };
        clock.run(seat, now);
        self.saved.paused_clocks = Some(reading(clock, now));
        true
    }

    /// Clocks start with the first move and stop with the game.
    pub fn seat_on_the_clock(&self) -> Option<Seat> {
        let position = self.saved.game.position();
        position.seat_to_move().filter(|_| position.move_number() > 0)
    }

    /// Sets the clocks to what they showed when the game first came to this place.
    fn rewind_clock(&mut self, paused: bool, now: Duration) {
        self.saved.paused_clocks = None;
        self.clock = self.stopped_clock();
        let seat = self.seat_on_the_clock().filter(|_| !paused);
        if let Some(clock) = &mut self.clock {
            clock.run(seat, now);
        }
    }

    fn stopped_clock(&self) -> Option<Clock> {
        let saved = &self.saved;
        let left = |seat| match saved.paused_clocks {
            Some(left) => Some(left[seat]),
            None => saved.time_left_at(saved.game.node(), seat),
        };
        Some(Clock::stopped(saved.info.time_control?, BySeat::from_fn(left)))
    }
}

fn reading(clock: &Clock, now: Duration) -> BySeat<Duration> {
    BySeat::from_fn(|seat| whole_millis(clock.left(now)[seat]))
}
