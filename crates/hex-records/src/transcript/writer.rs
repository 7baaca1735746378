//! Writes a transcript as a game goes on.

use hex_core::{Action, BySeat, Game, Position};

use super::Input;
use crate::{Notation, text_board};

/// Turns each change of a game into transcript lines. Every text it returns ends with a line break.
#[derive(Debug, Default)]
pub struct Writer {
    /// How many `redo`s a reader of the lines so far could follow. A resumed game can redo further.
    known_redos: usize,
}

impl Writer {
    /// The game from its `new` line up to the place that play has reached.
    pub fn whole_game(&mut self, game: &Game, names: &BySeat<String>) -> String {
        self.known_redos = 0;
        let rules = game.tree().rules();
        let mut text = format!("{}\n", Input::New(rules));
        let mut position = Position::new(rules);
        for (_, node) in game.tree().path_to(game.node()) {
            // An empty root is no step; any other node is one, so that `undo` counts the same.
            if node.parent().is_some() || !node.action().is_empty() {
                text +=
                    &commented(&Input::for_action(node.action(), &position), node.action(), &position, names);
            }
            if position.apply(node.action()).is_err() {
                break;
            }
        }
        text + &ending(game.position(), names)
    }

    /// The action that was just played from the position `before`.
    pub fn played(&mut self, game: &Game, before: &Position, names: &BySeat<String>) -> String {
        self.known_redos = 0;
        step(game, before, names, |action| Input::for_action(action, before))
    }

    /// An undo.
    pub fn undone(&mut self) -> String {
        self.known_redos += 1;
        format!("{}\n", Input::Undo)
    }

    /// The action that was just redone from the position `before`.
    pub fn redone(&mut self, game: &Game, before: &Position, names: &BySeat<String>) -> String {
        if self.known_redos == 0 {
            return self.played(game, before, names);
        }
        self.known_redos -= 1;
        step(game, before, names, |_| Input::Redo)
    }
}

fn step(game: &Game, before: &Position, names: &BySeat<String>, input: impl Fn(&Action) -> Input) -> String {
    let line = game
        .tree()
        .node(game.node())
        .map(|node| commented(&input(node.action()), node.action(), before, names));
    line.unwrap_or_default() + &ending(game.position(), names)
}

fn commented(input: &Input, action: &Action, before: &Position, names: &BySeat<String>) -> String {
    match (input, before.seat_to_move()) {
        (Input::Move(_) | Input::Redo, Some(seat)) => {
            let colour = if let Action::Stone(colour, _) = action { *colour } else { before.colour_of(seat) };
            format!("{:<8}# {colour}{}\n", input.to_string(), in_brackets(&names[seat]))
        }
        _ => format!("{input}\n"),
    }
}

/// The result and the final board as comments, if the game is over.
fn ending(position: &Position, names: &BySeat<String>) -> String {
    let Some(outcome) = position.outcome() else { return String::new() };
    let notation = Notation::Standard;
    let name = outcome.winner().map(|colour| in_brackets(&names[position.seat_of(colour)]));
    let text = format!(
        "{}{}\n{}{}",
        text_board(position.board(), notation),
        notation.reason(outcome),
        notation.result(Some(outcome)),
        name.unwrap_or_default(),
    );
    text.lines().flat_map(|line| ["# ", line, "\n"]).collect()
}

/// A name stays inside its comment, and sends nothing to a terminal but text.
fn in_brackets(name: &str) -> String {
    if name.is_empty() {
        return String::new();
    }
    format!(" ({})", name.replace(|c: char| c.is_control() || c.is_whitespace(), " "))
}
