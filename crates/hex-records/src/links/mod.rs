//! Finds links that hold a game, wherever they stand in a text.

mod hexworld;
mod trmph;

use std::borrow::Cow;

pub use hexworld::write_hexworld;
use percent_encoding::percent_decode_str;

use crate::{Cause, Format, Record, read_error::Fault, steps::split_cell};

/// Sites whose links name a game and do not hold it.
const SITES_WITH_IDENTIFIERS: [&str; 5] =
    ["playhex.org/", "littlegolem.", "abstractplay.com/", "boardgamearena.com/", "trmph.com/hex/game"];

/// Mail programs break no line that is shorter than this.
const WRAPPED_LINK_BYTES: usize = 60;

struct Link<'a> {
    format: Format,
    /// What comes before the `#`.
    address: &'a str,
    /// The offset of what comes after it.
    start: usize,
    fragment: Cow<'a, str>,
    end: usize,
}

/// The format of the first link, and the text with percent-encoding undone.
pub(crate) fn detect(text: &str) -> Option<(Format, String)> {
    // A link that went through a mail filter is encoded twice.
    let text = percent_decoded(&percent_decoded(text));
    Some((find(&text, 0)?.format, text))
}

/// Like [`detect`], for the part of a link after `#` on a line of its own.
pub(crate) fn detect_bare(text: &str) -> Option<(Format, String)> {
    let text = percent_decoded(text);
    let whole = text.trim();
    let is_bare = |line: &&str| {
        let fragment = line.trim().trim_start_matches('#');
        // A lone number is a board only if there is nothing else.
        hexworld::is_fragment(line.trim()) && (fragment.contains(',') || line.trim() == whole)
    };
    let mut bare = text.split('\n').enumerate().filter(|(_, line)| is_bare(line));
    let (index, line) = bare.next().filter(|_| bare.next().is_none())?;
    let fragment = line.trim().trim_start_matches('#');
    let (format, address) = if trmph::has_swap(fragment) {
        (Format::Trmph, trmph::ADDRESS)
    } else {
        (Format::HexWorld, hexworld::ADDRESS)
    };
    let address = if has_lower_case(fragment) { address.to_owned() } else { address.to_uppercase() };
    Some((format, format!("{}{address}#{fragment}", "\n".repeat(index))))
}

pub(crate) fn has_identifier(text: &str) -> bool {
    let text = percent_decoded(text).to_ascii_lowercase();
    SITES_WITH_IDENTIFIERS.iter().any(|site| text.contains(site))
}

pub(crate) fn next_game(text: &str, offset: &mut usize) -> Option<Result<Record, Fault>> {
    let link = find(text, *offset)?;
    *offset = link.end;
    // Markdown and HTML give a link twice: as the text and as the target.
    if let Some(again) = find(text, link.end)
        && again.fragment == link.fragment
        && !text[link.end..again.start].contains(char::is_whitespace)
    {
        *offset = again.end;
    }
    Some(match link.format {
        Format::Trmph if !link.address.to_ascii_lowercase().contains("/hex/") => {
            Err(Cause::NotHex.at(link.start))
        }
        Format::Trmph => trmph::read(&link.fragment, link.start),
        _ => {
            let in_capitals = !has_lower_case(link.address) && !has_lower_case(&link.fragment);
            hexworld::read(&link.fragment, link.start, in_capitals)
        }
    })
}

fn has_lower_case(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_lowercase())
}

/// An encoded line break becomes a space, so that line numbers stay true.
fn percent_decoded(text: &str) -> String {
    let mut decoded = String::with_capacity(text.len());
    for line in text.split('\n') {
        decoded.extend(percent_decode_str(line).decode_utf8_lossy().chars().map(|c| match c {
            '\n' => ' ',
            other => other,
        }));
        decoded.push('\n');
    }
    decoded
}

fn find(text: &str, mut from: usize) -> Option<Link<'_>> {
    loop {
        let hash = from + text[from..].find('#')?;
        let address = text[from..hash].rsplit(char::is_whitespace).next().unwrap_or_default();
        let lower = address.to_ascii_lowercase();
        from = hash + 1;
        let format = match (lower.rfind("hexworld"), lower.rfind("trmph")) {
            (None, None) => continue,
            _ if !lower.contains("/board") => continue,
            (hexworld, trmph) if hexworld > trmph => Format::HexWorld,
            _ => Format::Trmph,
        };
        let (fragment, end) = fragment_at(text, from, address.len());
        return Some(Link { format, address, start: from, fragment, end });
    }
}

fn fragment_length(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b",:".contains(byte)).count()
}

/// The text after a `#`, without the punctuation of a sentence around it, and where it ends.
fn fragment_at(text: &str, start: usize, address_length: usize) -> (Cow<'_, str>, usize) {
    let mut end = start + fragment_length(&text[start..]);
    let mut fragment = Cow::Borrowed(&text[start..end]);
    let mut line_length = address_length + fragment.len();
    while line_length >= WRAPPED_LINK_BYTES
        && let Some(below) = text[end..].strip_prefix('\n')
        && let (piece, after) = below.split_at(fragment_length(below))
        && continues_moves(piece)
        && after.trim_start_matches(['.', ')', '>']).starts_with('\n')
    {
        fragment.to_mut().push_str(piece);
        line_length = piece.len();
        end += 1 + piece.len();
    }
    let kept = fragment.trim_end_matches([',', ':']).len();
    match &mut fragment {
        Cow::Borrowed(text) => *text = &text[..kept],
        Cow::Owned(text) => text.truncate(kept),
    }
    (fragment, end)
}

/// Whether a line could be the rest of a link that was broken, perhaps inside a move.
fn continues_moves(piece: &str) -> bool {
    let whole_moves = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
    whole_moves.starts_with(':') || split_cell(whole_moves).is_some()
}
