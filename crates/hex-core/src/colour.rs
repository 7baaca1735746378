//! Colours, which own edges, and seats, which are people. Swapping sides changes who holds which.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

/// The colour of a stone and of a pair of edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(rename_all = "camelCase")
)]
pub enum Colour {
    /// Moves first and joins top to bottom.
    Red,
    /// Joins left to right.
    Blue,
}

impl Colour {
    /// Red, then Blue.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    /// The opposing colour.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "Red",
            Self::Blue => "Blue",
        })
    }
}

/// One of the two people at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The person who opens the game, holding Red.
    First,
    /// The person who may swap.
    Second,
}

impl Seat {
    /// First, then Second.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One value for each person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySeat<T> {
    /// The value for [`Seat::First`].
    pub first: T,
    /// The value for [`Seat::Second`].
    pub second: T,
}

impl<T> BySeat<T> {
    /// Asks `value` for each seat's value.
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { first: value(Seat::First), second: value(Seat::Second) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }
}
