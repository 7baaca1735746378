//! What a review says of one move.

use hex_core::{Cell, Colour};

use super::{Continuation, LinkEnd, Shape, Side};

/// A move, as a review names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[allow(missing_docs, reason = "the names say it all")]
#[non_exhaustive]
pub enum Choice {
    Stone { cell: Cell },
    Swap,
    Pass,
}

impl Choice {
    /// The cell, if it is a stone.
    pub const fn cell(self) -> Option<Cell> {
        if let Self::Stone { cell } = self { Some(cell) } else { None }
    }
}

/// How much winning chance a move gave up beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(rename_all = "camelCase")
)]
pub enum Verdict {
    /// Less than 10 points in 100.
    Good,
    /// From 10 points.
    Inaccuracy,
    /// From 20 points.
    Mistake,
    /// From 40 points.
    Blunder,
}

impl Verdict {
    pub(super) fn of(loss: f32) -> Self {
        match loss {
            0.4.. => Self::Blunder,
            0.2.. => Self::Mistake,
            0.1.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }
}

/// The review of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Judgement {
    /// The colour that was to move.
    pub colour: Colour,
    /// The move that was made.
    pub played: Choice,
    /// The best move that the engine found, which may be the same.
    pub best: Choice,
    /// How the two compare.
    pub verdict: Verdict,
    /// The mover's chance of winning after the move, from 0 to 1.
    pub chance: f32,
    /// The same after the best move. For a stone that cannot be swapped, a new review makes it 0 only
    /// if every move is proved to lose.
    pub best_chance: f32,
    /// Red's chance after the move, whoever holds Red.
    pub red_chance: f32,
    /// Who wins after the move with perfect play, if that is proved.
    pub winner: Option<Colour>,
    /// What was wrong with a move that is not good, or why it was not judged.
    pub reason: Option<Reason>,
    /// The shape that the reason is about, if it has a name.
    #[cfg_attr(feature = "wire", serde(default))]
    pub shape: Option<Shape>,
    /// How the opponent punishes a stone or a pass that is not good.
    #[cfg_attr(feature = "wire", serde(default), ts(as = "Vec<Cell>"))]
    pub refutation: Continuation,
    /// For such a move, the play that starts with the best stone.
    #[cfg_attr(feature = "wire", serde(default), ts(as = "Vec<Cell>"))]
    pub better_line: Continuation,
    /// The [`id`](crate::Network::id) of the network that judged it, or 0 if that is unknown.
    #[cfg_attr(feature = "wire", serde(default))]
    pub network: u32,
    /// For each position, or 0 if that is unknown.
    #[cfg_attr(feature = "wire", serde(default))]
    pub playouts: u32,
}

impl Judgement {
    /// Whether even the best move left too little chance for any to be faulted. Such a move's verdict says nothing.
    pub fn was_lost(&self) -> bool {
        Verdict::of(self.best_chance) == Verdict::Good && self.reason != Some(Reason::UnfinishedPie)
    }
}

/// Why the best move was better. Each is something that the engine proved or measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(tag = "kind", rename_all = "camelCase"),
    ts(rename = "Why")
)]
#[allow(missing_docs, reason = "each variant explains its fields")]
#[non_exhaustive]
pub enum Reason {
    /// The best move completed the chain.
    MissedFinish,
    /// The opponent had played `at` in a bridge. The best move kept it, and this one did not.
    BridgeCut { at: Cell },
    /// The same for a larger connection.
    TemplateCut { at: Cell },
    /// The opponent threatened to win by force, and the move lay outside the threat.
    IgnoredThreat,
    /// The cell was dead.
    DeadCell,
    /// The cell lay in a bridge of the mover's own that nothing threatened.
    NeedlessFill,
    /// The best move won by force.
    MissedWin,
    /// The opponent wins by force, starting with `reply`.
    AllowedWin { reply: Cell },
    /// The best move made `stone` safe to an edge, and this one did not.
    MissedEdge { stone: Cell, edge: Side },
    /// The opponent's `reply` makes its `stone` safe to an edge, which the best move prevented.
    AllowedEdge { reply: Cell, stone: Cell, edge: Side },
    /// The opening was so good that the opponent takes it.
    StrongOffer,
    /// The opening was so poor that the opponent leaves it.
    WeakOffer,
    /// The first two stones of a pie are neither good nor bad until the third is down.
    UnfinishedPie,
    /// The other side was the better one.
    MissedSwap,
    /// The side that was given up was the better one.
    NeedlessSwap,
    /// Nothing was proved: the search rates the position lower, and expects `reply`.
    LowerChance { reply: Cell },
    /// The move pushes a ladder along an edge, and no escape was found anywhere ahead of it.
    FailedLadder { edge: Side },
    /// The move lay in a connection of the opponent's, which `reply` keeps.
    WastedForcing { reply: Cell },
    /// The best move joined `stone` to another, and this one did not.
    MissedLink { stone: Cell, to: LinkEnd },
    /// The best move made a connection, and `reply` now takes a cell that it needed.
    CutOff { reply: Cell, stone: Cell, to: LinkEnd },
    /// The opponent's `reply` makes a connection, and the best move took a cell that it needs.
    MissedBlock { reply: Cell, stone: Cell, to: LinkEnd },
    /// The opponent's `reply` takes a cell on which the mover would have made a connection.
    AllowedCut { reply: Cell, stone: Cell, to: LinkEnd },
    /// The best move took a cell on which the opponent can now make a connection.
    MissedCut { stone: Cell, to: LinkEnd },
    /// The opponent makes a connection in the refutation, and not in the better line.
    LinkInRefutation { reply: Cell, stone: Cell, to: LinkEnd },
    /// The mover makes a connection in the better line, and not in the refutation.
    LinkInBetterLine { stone: Cell, to: LinkEnd },
    /// After the best move one more stone, `at`, makes a connection, and after this one it does not.
    MissedThreat { at: Cell, stone: Cell, to: LinkEnd },
    /// After the opponent's `reply` one more stone, `at`, makes a connection that the best move prevented.
    AllowedThreat { reply: Cell, at: Cell, stone: Cell, to: LinkEnd },
    /// The best move was the first stone in a corner of a large board, and this one was not.
    EmptyCorner,
    /// The best move's cell is now the opponent's best.
    KeyCell,
}
