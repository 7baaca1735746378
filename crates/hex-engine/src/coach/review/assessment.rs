//! What a review knows of one position.

use hex_core::{Board, Cell, Colour, Position};

use super::rival::{NEGLIGIBLE, Rival};

/// A move that proves this much better than the search expected was overlooked. Less may be noise.
const SURPRISE: f32 = 0.1;

/// Only a proof makes a chance 0 or 1, so an estimate stays this far from both.
pub const DOUBT: f32 = 0.0005;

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
            None if colour == self.turn => self.chance.clamp(DOUBT, 1.0 - DOUBT),
            None => (1.0 - self.chance).clamp(DOUBT, 1.0 - DOUBT),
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

    /// Puts last the moves that the solver has refuted, of which the search may know nothing.
    pub fn rule_out(&mut self, refuted: &[Cell]) {
        if self.winner.is_some() {
            return;
        }
        let was_best = self.moves.first().is_some_and(|(cell, _)| refuted.contains(cell));
        self.moves.iter_mut().filter(|(cell, _)| refuted.contains(cell)).for_each(|(_, hope)| *hope = 0.0);
        self.moves.sort_by_key(|(cell, _)| refuted.contains(cell));
        if let Some(&(_, hope)) = self.moves.first().filter(|_| was_best) {
            self.chance = self.chance.min(hope);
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
        (self.chance, self.winner) =
            (chance, rival.and_then(|it| it.winner).filter(|&winner| winner == self.turn));
        self.moves.insert(0, (best, chance));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuted_moves_give_way_to_the_next_but_prove_nothing() {
        let [a1, b1, c1] = ["a1", "b1", "c1"].map(|cell| cell.parse::<Cell>().unwrap());
        let (board, moves) = (Board::new(hex_core::Size::default()), vec![(a1, 0.6), (b1, 0.5), (c1, 0.25)]);
        let mut found = Assessment { board, turn: Colour::Red, chance: 0.6, winner: None, moves };
        found.rule_out(&[a1, b1]);
        assert_eq!((found.other_than(Some(a1)), found.chance_of(Colour::Red)), (Some((c1, 0.25)), 0.25));
        found.rule_out(&[a1, b1, c1]);
        assert!(found.chance_of(Colour::Red) > 0.0 && found.chance_of(Colour::Blue) < 1.0);
    }
}
