//! What a review knows of one position.

use hex_core::{Board, Cell, Colour, Position};

use super::rival::{NEGLIGIBLE, Rival};

/// A move that proves this much better than the search expected was overlooked. Less may be noise.
const SURPRISE: f32 = 0.1;

#[derive(Clone)]
pub struct Assessment {
    pub board: Board,
    pub turn: Colour,
    /// For the colour to move.
    pub chance: f32,
    pub winner: Option<Colour>,
    /// The best moves first, with their chances. There are none once a chain is complete.
    pub moves: Vec<(Cell, f32)>,
}

impl Assessment {
    pub fn is_of(&self, position: &Position) -> bool {
        self.board == *position.board() && self.turn == position.turn()
    }

    pub fn chance_of(&self, colour: Colour) -> f32 {
        match self.winner {
            Some(winner) => f32::from(u8::from(winner == colour)),
            None if colour == self.turn => self.chance,
            None => 1.0 - self.chance,
        }
    }

    /// Learns from the move that was played, so that the one before gets the blame for allowing it.
    pub fn learn(&mut self, played: Cell, after: &Self) {
        let (chance, wins) = (after.chance_of(self.turn), after.winner == Some(self.turn));
        if self.winner.is_none() && (wins || chance > self.chance + SURPRISE) {
            (self.chance, self.winner) = (chance, after.winner);
            self.moves.insert(0, (played, chance));
        }
    }

    /// The search's favourite among the moves that were not played.
    pub fn other_than(&self, played: Option<Cell>) -> Option<(Cell, f32)> {
        self.moves.iter().copied().find(|&(cell, _)| Some(cell) != played)
    }

    /// Takes the chance of the better of two moves, whose own searches looked further ahead. If both fall well
    /// short of what was expected it returns false instead, since some third move may be the best.
    pub fn back_up(&mut self, played: (Cell, f32), rival: Option<&Rival>) -> bool {
        if self.winner.is_some() {
            return true;
        }
        let other = match rival {
            Some(rival) => rival.choice.cell().map(|cell| (cell, rival.chance)),
            None => self.other_than(Some(played.0)).map(|(cell, hope)| (cell, hope.min(self.chance))),
        };
        let (best, chance) = other.filter(|&(_, chance)| chance > played.1).unwrap_or(played);
        if chance < self.chance - NEGLIGIBLE {
            return false;
        }
        (self.chance, self.winner) = (chance, rival.filter(|rival| rival.wins).map(|_| self.turn));
        self.moves.insert(0, (best, chance));
        true
    }
}
