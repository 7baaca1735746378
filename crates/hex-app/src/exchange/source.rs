//! A file or a text to import. Opening one takes time, so shells do that away from the state.

use std::io;

use hex_core::Size;
use hex_records::{Games, ReadError};
use serde::{Deserialize, Deserializer};
use ts_rs::{Config, TS};

use super::problem::{Problem, ProblemCause};

#[derive(Clone)]
pub struct Source {
    /// Empty for pasted text.
    pub(super) name: String,
    pub(super) games: Result<Games, Problem>,
    /// The text of a move list, in case the player corrects its size.
    pub(super) move_list: Option<Vec<u8>>,
}

impl Source {
    /// From a file's content, or the failure to get it.
    pub fn new(name: &str, content: io::Result<Vec<u8>>) -> Self {
        match content {
            Ok(bytes) => {
                let source = Self::read(name, hex_records::read(&bytes));
                let is_guess = source.games.as_ref().is_ok_and(Games::size_was_guessed);
                Self { move_list: is_guess.then_some(bytes), ..source }
            }
            Err(error) => {
                let problem = Problem::new(name, ProblemCause::CannotOpen, error.to_string());
                Self { name: name.to_owned(), games: Err(problem), move_list: None }
            }
        }
    }

    pub(super) fn with_size(move_list: &[u8], size: Size) -> Self {
        Self::read("", hex_records::read_with_size(move_list, size))
    }

    fn read(name: &str, games: Result<Games, ReadError>) -> Self {
        let games = games.map_err(|error| Problem::reading(name, &error));
        Self { name: name.to_owned(), games, move_list: None }
    }
}

/// From pasted text.
impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new("", Ok(String::deserialize(deserializer)?.into_bytes())))
    }
}

impl TS for Source {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        String::name(config)
    }

    fn inline(config: &Config) -> String {
        String::inline(config)
    }
}
