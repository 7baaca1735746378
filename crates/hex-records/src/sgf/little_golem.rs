//! Little Golem's files, which look like SGF and are not.
//!
//! There is no `GM`, a cell is two letters, `W` moves first, and names are not escaped.

use hex_core::Cell;

use super::syntax::Game;

/// Room for two names and the rest of the header.
const HEADER_BYTES: usize = 512;

/// The site exports these in the same shape as Hex.
const OTHER_GAMES: [&str; 3] = ["go", "havannah", "connect"];

/// `ab` is `a2`.
pub(super) fn parse_cell(text: &str) -> Option<Cell> {
    let index = |letter: &u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match text.as_bytes() {
        [col, row] => Some(Cell::new(index(col)?, index(row)?)),
        _ => None,
    }
}

fn names_the_site(text: &str) -> bool {
    text.to_ascii_lowercase().contains("littlegolem")
}

/// Whether the first move is a cell of two letters by this colour.
fn opens_with(game: &Game, letter: &str) -> bool {
    let first = game.properties.iter().find(|property| matches!(&*property.name, "B" | "W"));
    first.is_some_and(|first| first.name == letter && parse_cell(game.value(first).trim()).is_some())
}

pub(super) fn wrote(game: &Game) -> bool {
    game.root_value("GM").is_none()
        && (game.root_value("SO").is_some_and(names_the_site) || opens_with(game, "W"))
}

/// The event may not tell, as in a user's own tournament, but only Hex opens with `W`.
pub(super) fn is_other_game(game: &Game) -> bool {
    let event = game.root_value("EV").unwrap_or_default().to_ascii_lowercase();
    OTHER_GAMES.iter().any(|name| event.starts_with(name)) || opens_with(game, "B")
}

/// Given the text after `PB`, splits off both names if the header is Little Golem's.
pub(super) fn split_names(text: &str) -> Option<([&str; 2], &str)> {
    let line = text[..text.floor_char_boundary(HEADER_BYTES)].lines().next()?.to_ascii_uppercase();
    let first_end = line.find("]PW[")?;
    let second_start = first_end + "]PW[".len();
    let second_end = second_start + line[second_start..].find("]SZ[")?;
    let (header, moves) = line.split_at(second_end + line[second_end..].find([';', ')'])?);

    let opening = moves.strip_prefix(";W[").and_then(|cell| parse_cell(cell.split_once(']')?.0));
    let is_theirs = (names_the_site(&header[second_end..]) || opening.is_some())
        && !header.contains("]GM[")
        && !header.contains("PB[");
    let names = [text.get(1..first_end)?, &text[second_start..second_end]];
    is_theirs.then(|| (names, &text[second_end + 1..]))
}
