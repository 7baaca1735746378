//! What a player can choose to do, and what a game record can say happened.

use crate::{Cell, Colour, SwapStyle};

/// What the person to move does in live play. The position supplies the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Move {
    /// Places a stone, which also declines a swap.
    Stone(Cell),
    /// Takes over the opening stone, or takes Red under the pie rule.
    Swap,
    /// Declines the swap, and is still to move.
    Keep,
    /// Gives up.
    Resign,
    /// Runs out of time.
    Timeout,
    /// Calls the game off, with no loser.
    Abandon,
}

/// One step of a game, as it is recorded. This covers more than live play offers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// A stone of either colour, in turn or not.
    Stone(Colour, Cell),
    /// No stone; the other colour moves next.
    Pass(Colour),
    /// The second player takes over the opening.
    Swap(SwapStyle),
    /// The second player declines to swap.
    Keep,
    /// The game ends off the board.
    End(Ending),
    /// Stones are put down or taken away. An empty setup is a node that only carries notes.
    Setup(Setup),
}

impl Action {
    /// Whether the action takes a move number, as stones, passes and a swap do.
    pub const fn is_numbered(&self) -> bool {
        matches!(self, Self::Stone(..) | Self::Pass(_) | Self::Swap(_))
    }

    /// Whether the action leaves every position as it was.
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Setup(setup) if setup.is_empty())
    }
}

/// An end to a game that no chain decided. The colour is the loser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The colour gave up.
    Resign(Colour),
    /// The colour ran out of time.
    Timeout(Colour),
    /// The colour was disqualified or did not turn up.
    Forfeit(Colour),
    /// The colour lost, and the record does not say how.
    Loss(Colour),
    /// The game was called off.
    Abandon,
}

impl Ending {
    /// The colour that lost, unless the game was called off.
    pub const fn loser(self) -> Option<Colour> {
        match self {
            Self::Resign(colour) | Self::Timeout(colour) | Self::Forfeit(colour) | Self::Loss(colour) => {
                Some(colour)
            }
            Self::Abandon => None,
        }
    }
}

/// Changes to a position that are not moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Cells to overwrite, in order; `None` empties the cell.
    pub stones: Vec<(Cell, Option<Colour>)>,
    /// Who moves next; `None` leaves the turn as it is.
    pub to_move: Option<Colour>,
}

impl Setup {
    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.stones.is_empty() && self.to_move.is_none()
    }
}
