//! The grammar of SGF: games, nodes, properties and values, with no meaning attached.

use std::{borrow::Cow, ops::Range};

use hex_core::{RuleError, Tree};

use super::{escapes, little_golem, private};
use crate::{Cause, read_error::Fault};

/// The most values in one game: twenty for each node of the largest tree.
pub(crate) const MAX_VALUES: usize = 2_000_000;

/// Enough text to quote. Looking further for the end of a word could cost the whole file each time.
const NEARBY_BYTES: usize = 100;

/// Properties that only the first node of a game has.
const OPENING_NAMES: [&str; 5] = ["FF", "GM", "SZ", "AP", "CA"];

/// One game in flat lists, so that no depth of nesting costs stack.
#[derive(Default)]
pub(super) struct Game<'a> {
    /// Each before its children, and children in their order. Never empty.
    pub nodes: Vec<Node>,
    pub properties: Vec<Property<'a>>,
    values: Vec<Cow<'a, str>>,
}

pub(super) struct Node {
    pub parent: Option<usize>,
    pub children: usize,
    pub properties: Range<usize>,
    pub offset: usize,
}

pub(super) struct Property<'a> {
    pub name: Cow<'a, str>,
    pub offset: usize,
    /// Whether its values came from [`private::EXACT`], and so keep their line breaks.
    pub is_exact: bool,
    /// Never empty.
    values: Range<usize>,
}

impl<'a> Game<'a> {
    pub fn properties_of(&self, node: usize) -> &[Property<'a>] {
        &self.properties[self.nodes[node].properties.clone()]
    }

    pub fn values(&self, property: &Property) -> &[Cow<'a, str>] {
        &self.values[property.values.clone()]
    }

    pub fn value(&self, property: &Property) -> &str {
        &self.values[property.values.start]
    }

    pub fn root_property(&self, name: &str) -> Option<&Property<'a>> {
        self.properties_of(0).iter().find(|property| property.name == name)
    }

    pub fn root_value(&self, name: &str) -> Option<&str> {
        self.root_property(name).map(|property| self.value(property))
    }
}

/// Skips white space, and the marks of a quoted mail.
fn skip_space(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '>')
}

/// Splits a property's name from its values.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let rest = skip_space(rest);
    (!name.is_empty() && rest.starts_with('[')).then_some((name, rest))
}

/// The first property's name, if the text starts with `(;` and has one there.
fn first_name(text: &str) -> Option<&str> {
    let node = skip_space(text.strip_prefix('(')?).strip_prefix(';')?;
    split_name(node.trim_start_matches(|c: char| c.is_whitespace() || c == ';')).map(|(name, _)| name)
}

/// Where the next game starts. In the middle of other text `(;` needs a property, or it is a wink.
pub(super) fn find_game(text: &str, from: usize) -> Option<usize> {
    let rest = text[from..].trim_start();
    if rest
        .strip_prefix('(')
        .is_some_and(|node| skip_space(node).starts_with(';') || node.trim_start().is_empty())
    {
        return Some(text.len() - rest.len());
    }
    text[from..].match_indices('(').map(|(at, _)| from + at).find(|&at| first_name(&text[at..]).is_some())
}

/// Text between games is skipped, unless it is what remains of a game that has lost its start.
pub(super) fn find_wreck(text: &str, skipped: Range<usize>) -> Option<Fault> {
    let between = &text[skipped.clone()];
    let first_move = between.find(";B[").into_iter().chain(between.find(";W[")).min()?;
    let line = between[..first_move].rfind('\n').map_or(0, |at| at + 1);
    let is_closed =
        between[first_move..].lines().any(|line| line.trim_end().ends_with("])") || line.trim() == ")");
    is_closed.then(|| Cause::bad_token(&between[line..]).at(skipped.start + line))
}

/// Reads the game whose `(` is at `offset`, and moves `offset` past it even if it is faulty.
pub(super) fn parse_game<'a>(text: &'a str, offset: &mut usize) -> Result<Game<'a>, Fault> {
    let mut parser = Parser { text, rest: &text[*offset..], game: Game::default(), fault: None };
    parser.parse();
    *offset = parser.offset();
    match parser.fault {
        Some(fault) => Err(fault),
        None => Ok(parser.game),
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    game: Game<'a>,
    /// After the first fault nothing more is kept, and the parser only looks for the game's end.
    fault: Option<Fault>,
}

/// The game has no end of its own, and the parser stands at the next game or the end of the text.
struct CutShort;

impl<'a> Parser<'a> {
    const fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn fail(&mut self, cause: impl FnOnce() -> Cause) {
        if self.fault.is_none() {
            self.fault = Some(cause().at(self.offset()));
        }
    }

    fn parse(&mut self) {
        if let Err(CutShort) = self.parse_nodes() {
            // This also explains whatever seemed wrong with the stump of the last property.
            let end = self.text[..self.offset()].trim_end().len();
            if !matches!(self.fault, Some(Fault { cause: Cause::Rule(_) | Cause::TooManyValues, .. })) {
                self.fault = Some(Cause::CutShort.at(end));
            }
        }
    }

    fn parse_nodes(&mut self) -> Result<(), CutShort> {
        let start = self.offset();
        let mut depth = 0_usize;
        let mut forks: Vec<Option<usize>> = Vec::new();
        let mut current = None;
        let mut is_in_node = false;
        loop {
            self.rest = skip_space(self.rest);
            let next = self.rest.chars().next().ok_or(CutShort)?;
            match next {
                '(' if self.offset() > start && starts_game(self.rest) => return Err(CutShort),
                '(' => {
                    depth += 1;
                    if depth > Tree::MAX_NODES {
                        self.fail(|| RuleError::TreeFull.into());
                    }
                    if self.fault.is_none() {
                        forks.push(current);
                    }
                }
                ')' => {
                    depth = depth.saturating_sub(1);
                    current = forks.pop().flatten();
                }
                ';' => current = self.add_node(current),
                _ => {
                    self.parse_property(is_in_node)?;
                    continue;
                }
            }
            is_in_node = next == ';';
            self.rest = &self.rest[1..];
            if depth == 0 {
                return Ok(());
            }
        }
    }

    fn add_node(&mut self, parent: Option<usize>) -> Option<usize> {
        let index = self.game.nodes.len();
        if index == Tree::MAX_NODES {
            self.fail(|| RuleError::TreeFull.into());
        }
        if self.fault.is_some() {
            return None;
        }
        if let Some(parent) = parent {
            self.game.nodes[parent].children += 1;
        }
        let (first, offset) = (self.game.properties.len(), self.offset());
        self.game.nodes.push(Node { parent, children: 0, properties: first..first, offset });
        Some(index)
    }

    fn parse_property(&mut self, is_in_node: bool) -> Result<(), CutShort> {
        let (offset, text) = (self.offset(), self.rest);
        let named = split_name(text);
        if named.is_none() || !is_in_node {
            let nearby = &text[..text.floor_char_boundary(NEARBY_BYTES)];
            self.fail(|| Cause::bad_token(nearby.split_whitespace().next().unwrap_or_default()));
        }
        let name = if let Some((name, values)) = named {
            self.rest = values;
            normal_name(name)
        } else {
            self.rest = text.trim_start_matches(|c| !"()[;".contains(c));
            Cow::Borrowed("")
        };
        if name == "PB" && self.game.nodes.len() == 1 && self.take_little_golem_names(offset) {
            return Ok(());
        }

        let first = self.game.values.len();
        while let Some(inside) = self.rest.strip_prefix('[') {
            let length = escapes::value_length(inside);
            let raw = &inside[..length.unwrap_or(inside.len())];
            let next_game = swallowed_game(raw, matches!(&*name, "B" | "W"));
            let (Some(length), None) = (length, next_game) else {
                self.rest = &inside[next_game.unwrap_or(inside.len())..];
                return Err(CutShort);
            };
            self.add_value(|| escapes::unescape(raw));
            self.rest = skip_space(&inside[length + 1..]);
        }
        self.add_property(name, offset, first);
        Ok(())
    }

    /// Little Golem does not escape its players' names, so they cannot be read as values.
    fn take_little_golem_names(&mut self, offset: usize) -> bool {
        // Its `PB` comes third, so there is no need to search a long node for `GM`.
        let before = &self.game.properties;
        if before.len() > 3 || before.iter().any(|property| property.name == "GM") {
            return false;
        }
        let Some((names, rest)) = little_golem::split_names(self.rest) else { return false };
        for (name, value) in ["PB", "PW"].into_iter().zip(names) {
            let first = self.game.values.len();
            self.add_value(|| Cow::Borrowed(value));
            self.add_property(Cow::Borrowed(name), offset, first);
        }
        self.rest = rest;
        true
    }

    fn add_value(&mut self, value: impl FnOnce() -> Cow<'a, str>) {
        if self.game.values.len() == MAX_VALUES {
            self.fail(|| Cause::TooManyValues);
        }
        if self.fault.is_none() {
            self.game.values.push(value());
        }
    }

    fn add_property(&mut self, name: Cow<'a, str>, offset: usize, first_value: usize) {
        let Game { nodes, properties, values } = &mut self.game;
        let (Some(node), None) = (nodes.last_mut(), &self.fault) else { return };
        if name != private::EXACT {
            properties.push(Property { name, offset, is_exact: false, values: first_value..values.len() });
            node.properties.end += 1;
            return;
        }
        let encoded = values.split_off(first_value);
        let Some(plain) = properties[node.properties.clone()].last_mut() else { return };
        for (value, encoded) in values[plain.values.clone()].iter_mut().zip(encoded) {
            if let Some(exact) = private::parse_exact(&encoded, value) {
                *value = Cow::Owned(exact);
                plain.is_exact = true;
            }
        }
    }
}

fn starts_game(text: &str) -> bool {
    first_name(text).is_some_and(|name| OPENING_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)))
}

/// A value that is cut short runs on to the first `]` of the next game. Finds that game's start.
fn swallowed_game(raw: &str, is_move: bool) -> Option<usize> {
    let start = raw[..raw.rfind('[')?].rfind('(')?;
    (starts_game(&raw[start..]) && (is_move || raw[..start].ends_with('\n'))).then_some(start)
}

/// Old files spell names out, as in `AddBlack`, where only the capitals count.
fn normal_name(name: &str) -> Cow<'_, str> {
    let capitals = name.bytes().filter(u8::is_ascii_uppercase).count();
    if capitals == name.len() {
        Cow::Borrowed(name)
    } else if capitals == 0 || name.len() <= 2 {
        Cow::Owned(name.to_ascii_uppercase())
    } else {
        Cow::Owned(name.chars().filter(char::is_ascii_uppercase).collect())
    }
}
