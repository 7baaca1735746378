//! Text inside the brackets of a value.

use std::borrow::Cow;

/// The length of the value at the start of `text`, up to its closing bracket.
pub(super) fn value_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b']' => return Some(index),
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    None
}

pub(super) fn unescape(raw: &str) -> Cow<'_, str> {
    if !raw.contains('\\') {
        return Cow::Borrowed(raw);
    }
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => text.extend(chars.next().filter(|&escaped| escaped != '\n')),
            _ => text.push(c),
        }
    }
    Cow::Owned(text)
}

/// How a value treats line breaks and colons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Keeps its line breaks.
    Text,
    /// Has none.
    Line,
    /// A line in two parts, divided at the first colon.
    Pair,
}

impl Kind {
    /// Whether a character can stand in a value. Any other is written as a space.
    pub fn holds(self, c: char) -> bool {
        !c.is_control() || self == Self::Text && matches!(c, '\n' | '\t')
    }
}

/// Adds a value with its brackets.
pub(super) fn push_value(out: &mut String, value: &str, kind: Kind) {
    out.push('[');
    let mut has_divided = false;
    for c in value.chars() {
        let escaped = match c {
            ']' | '\\' => true,
            ':' => kind == Kind::Pair && std::mem::replace(&mut has_divided, true),
            // At the start of a line it could be taken for the next game, after one that is cut short.
            '(' => out.ends_with('\n'),
            _ => false,
        };
        if escaped {
            out.push('\\');
        }
        out.push(if kind.holds(c) { c } else { ' ' });
    }
    out.push(']');
}
