//! The ten levels of play.

use std::{fmt, str::FromStr};

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level finds its moves.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The chance that it pushes its own chain on, blind to what the opponent threatens.
    pub blindness: f64,
    /// The temperature at which it samples a move from the priors or visits. At 0 it takes the best.
    pub temperature: f32,
    /// With none it plays from the policy alone, and misjudges ladders.
    pub playouts: u64,
}

/// `npm run bench:levels` measures the steps between them. Players know their level by its number, so with a
/// new network each is matched again to the same level of the last release.
const STYLES: [Style; 10] = [
    Style { blindness: 1.0, temperature: 1.5, playouts: 0 },
    Style { blindness: 0.31, temperature: 1.0, playouts: 0 },
    Style { blindness: 0.125, temperature: 1.13, playouts: 0 },
    Style { blindness: 0.05, temperature: 0.95, playouts: 0 },
    Style { blindness: 0.0, temperature: 0.94, playouts: 0 },
    Style { blindness: 0.0, temperature: 2.4, playouts: 8 },
    Style { blindness: 0.0, temperature: 0.53, playouts: 24 },
    Style { blindness: 0.0, temperature: 0.2, playouts: 80 },
    Style { blindness: 0.0, temperature: 0.12, playouts: 500 },
    Style { blindness: 0.0, temperature: 0.0, playouts: 8000 },
];

impl Level {
    /// Level 1, for a first game.
    pub const WEAKEST: Self = Self(1);
    /// The highest level, whose number may grow in a later version.
    pub const STRONGEST: Self = Self(10);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Self, LevelError> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).contains(&number).then_some(Self(number)).ok_or(LevelError)
    }

    /// The number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn style(self) -> Style {
        STYLES[usize::from(self.0) - 1]
    }
}

/// There is no such level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from {} to {}", Level::WEAKEST, Level::STRONGEST)]
#[non_exhaustive]
pub struct LevelError;

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(text.parse().map_err(|_| LevelError)?)
    }
}
