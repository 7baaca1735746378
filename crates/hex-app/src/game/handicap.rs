//! A game's handicap, and the one that its result calls for.

use hex_core::{Opening, Rules, Size};

use super::{
    evening::{Handicap, Streak},
    player::Player,
    saved::SavedGame,
};

/// So many wins in a row call for another head start.
const ONE_SIDED: u32 = 3;

impl SavedGame {
    pub fn head_start(&self) -> Option<Handicap> {
        let Opening::HeadStart(stones) = self.game.tree().rules().opening() else { return None };
        Some(Handicap { player: self.opener, stones: stones.into() })
    }

    /// Whether the rules favour one of the players, who must then keep their colour in a rematch.
    pub fn is_uneven(&self) -> bool {
        let rules = self.game.tree().rules();
        self.head_start().is_some() || !rules.size().is_square() && rules.opening() == Opening::None
    }

    /// With this game's result, so undoing that corrects it.
    pub fn streak(&self) -> Streak {
        let earlier = self.earlier_streak;
        self.winning_seat().map(|seat| self.player_in(seat)).map_or(earlier, |player| Streak {
            player,
            wins: if player == earlier.player { earlier.wins.saturating_add(1) } else { 1 },
        })
    }

    /// A stone more for the loser of a run of games, or one fewer for its winner.
    pub fn suggested_head_start(&self) -> Option<Handicap> {
        let Streak { player: winner, wins } = self.streak();
        if wins < ONE_SIDED || self.winning_seat().is_none() || !self.starts_empty() {
            return None;
        }
        let next = match self.head_start() {
            Some(Handicap { player, stones }) if player == winner => {
                Handicap { player, stones: stones.saturating_sub(1) }
            }
            given => Handicap { player: winner.other(), stones: given.map_or(1, |it| it.stones + 1) },
        };
        let size = self.size_for(next.player);
        (next.stones <= Rules::longest_head_start(size).into()).then_some(next)
    }

    /// The board for a game that this player opens. A rectangle turns, so that its short way stays with its player.
    pub fn size_for(&self, opener: Player) -> Size {
        let size = self.game.tree().rules().size();
        if self.is_uneven() && opener != self.opener { size.transposed() } else { size }
    }
}
