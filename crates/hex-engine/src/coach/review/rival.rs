//! The move that a played one is compared with.

use hex_core::{Cell, Colour, Move};

use super::{Assessment, Reviewer, worth};
use crate::EngineError;
use crate::coach::{Choice, PlayedMove};

/// Chances that differ by no more than this are not worth another search.
pub const NEGLIGIBLE: f32 = 0.04;

/// A move that might have been better than the one played.
pub struct Rival {
    pub choice: Choice,
    pub chance: f32,
    /// Who wins after it, if that is proved.
    pub winner: Option<Colour>,
}

impl Reviewer<'_> {
    pub(super) fn rival(
        &mut self,
        played: &PlayedMove,
        before: &Assessment,
        chance: f32,
    ) -> Result<Option<Rival>, EngineError> {
        let (colour, stone) = (before.turn, |cell| Choice::Stone { cell });
        let now = before.chance_of(colour);
        if played.after.can_swap() {
            return match self.engine.choose(&played.before, None, &self.limits, self.stop) {
                Ok(Move::Stone(cell)) => self.searched(played, cell),
                Err(EngineError::Stopped) => Err(EngineError::Stopped),
                // A record may play on after an ending.
                _ => Ok(None),
            };
        }
        let Some(&(best, _)) = before.moves.first().filter(|_| !played.before.is_making_pie()) else {
            return Ok(None);
        };
        if played.choice == Choice::Swap {
            return Ok(Some(Rival { choice: stone(best), chance: 1.0 - chance, winner: None }));
        }
        // A missed swap is blamed only if it cost more than the choice of stone did.
        if played.before.can_swap() && now < 0.5 && 1.0 - 2.0 * now >= now - chance {
            return Ok(Some(Rival { choice: Choice::Swap, chance: 1.0 - now, winner: None }));
        }
        if before.winner.is_some() {
            return Ok(Some(Rival { choice: stone(best), chance: now, winner: before.winner }));
        }
        match before.other_than(played.choice.cell()) {
            Some((cell, hope)) if hope > chance + NEGLIGIBLE => self.searched(played, cell),
            _ => Ok(None),
        }
    }

    fn searched(&mut self, played: &PlayedMove, cell: Cell) -> Result<Option<Rival>, EngineError> {
        let Some(other) = played.instead(cell).ok().filter(|other| other.choice != played.choice) else {
            return Ok(None);
        };
        let (colour, found) = (played.before.turn(), self.assess(&other.after)?);
        Ok(Some(Rival {
            choice: other.choice,
            chance: worth(&other.after, found.chance_of(colour)),
            winner: found.winner,
        }))
    }
}
