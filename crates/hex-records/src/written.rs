//! What comes of writing a game in a format that holds less than SGF does.

use std::fmt;

/// A game as text, and what the format had no room for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// One line, without a line break.
    pub text: String,
    /// Each kind of thing that the game has and the text lacks, once.
    pub left_out: Vec<LeftOut>,
}

/// Something that a link or a list cannot say, though it still gives the right position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum LeftOut {
    /// Every line but the main one.
    Variations,
    /// Comments.
    Comments,
    /// Marks and labels on cells.
    Marks,
    /// The people's names.
    Names,
    /// The time control and the times left.
    Clocks,
    /// The title, the date and properties that we do not interpret.
    Details,
    /// The opening rule, and with it a choice under the pie rule.
    Opening,
    /// The board's size: a reader would guess another.
    Size,
    /// The result, or the way in which it came about.
    Result,
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Variations => "variations",
            Self::Comments => "comments",
            Self::Marks => "marks and labels",
            Self::Names => "names",
            Self::Clocks => "clocks",
            Self::Details => "other details",
            Self::Opening => "the opening rule",
            Self::Size => "the board's size",
            Self::Result => "how the game ended",
        })
    }
}

/// Why a format cannot hold a game at all. SGF holds every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The main line sets up stones or the turn.
    #[error("the game has a set-up position, which this format cannot hold")]
    Setup,
    /// A colour moves when it is the other's turn.
    #[error("move {move_number} is out of turn, which this format cannot hold")]
    OutOfTurn {
        /// The move, from 1.
        move_number: usize,
    },
    /// The board is larger than the format allows.
    #[error("this format holds boards of at most {max_side} columns and rows")]
    BoardTooLarge {
        /// The most columns or rows that it allows.
        max_side: u8,
    },
    /// The format has no rectangles.
    #[error("this format holds only square boards")]
    NotSquare,
    /// A move list would be empty.
    #[error("the game has no moves to list")]
    NoMoves,
}
