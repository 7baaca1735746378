//! The running clocks of the game on the board. Each change leaves its times in the game, to be saved.

use std::time::Duration;

use hex_core::{Action, BySeat, Clock, RuleError, Seat};

use crate::{game::SavedGame, time::whole_millis};

#[derive(Clone, Copy, Default)]
pub struct Clocks(Option<Clock>);

impl Clocks {
    /// They start paused, so that nobody loses time before they are ready.
    pub fn stopped(saved: &SavedGame) -> Self {
        let left = |seat| match saved.paused_clocks {
            Some(left) => Some(left[seat]),
            None => saved.time_left_at(saved.game.node(), seat),
        };
        Self(saved.info.time_control.map(|control| Clock::stopped(control, BySeat::from_fn(left))))
    }

    pub fn left(self, now: Duration) -> Option<BySeat<Duration>> {
        self.0.map(|clock| BySeat::from_fn(|seat| whole_millis(clock.left(now)[seat])))
    }

    pub fn running(self) -> Option<Seat> {
        self.0?.running()
    }

    pub fn deadline(self) -> Option<Duration> {
        self.0?.deadline()
    }

    pub fn can_run(self, saved: &SavedGame) -> bool {
        self.0.is_some() && seat_on_the_clock(saved).is_some()
    }

    pub fn is_paused(self, saved: &SavedGame) -> bool {
        self.can_run(saved) && self.running().is_none()
    }

    /// Makes a move on the clock, which also ends a pause.
    pub fn play(&mut self, saved: &mut SavedGame, action: Action, now: Duration) -> Result<(), RuleError> {
        let mover = seat_on_the_clock(saved);
        saved.game.apply(action)?;
        saved.paused_clocks = None;
        if let Some(clock) = &mut self.0 {
            clock.run(mover, now);
            clock.moved(seat_on_the_clock(saved), now);
        }
        if let Some(left) = self.left(now) {
            saved.game.notes_mut(saved.game.node())?.time_left = BySeat::from_fn(|seat| Some(left[seat]));
        }
        Ok(())
    }

    pub fn set_paused(&mut self, saved: &mut SavedGame, paused: bool, now: Duration) {
        self.run(saved, paused, now);
        saved.paused_clocks = self.left(now);
    }

    /// Goes back to what they showed when the game first came to its node.
    pub fn rewind(&mut self, saved: &mut SavedGame, paused: bool, now: Duration) {
        saved.paused_clocks = None;
        *self = Self::stopped(saved);
        self.run(saved, paused, now);
    }

    fn run(&mut self, saved: &SavedGame, paused: bool, now: Duration) {
        if let Some(clock) = &mut self.0 {
            clock.run(seat_on_the_clock(saved).filter(|_| !paused), now);
        }
    }
}

/// Clocks start with the first move and stop with the game.
fn seat_on_the_clock(saved: &SavedGame) -> Option<Seat> {
    let position = saved.game.position();
    position.seat_to_move().filter(|_| position.move_number() > 0)
}
