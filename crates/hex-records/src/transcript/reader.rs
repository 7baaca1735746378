//! Reads a transcript as records, one for each `new` line.

use std::collections::HashMap;

use hex_core::{Action, Cursor, Move, NodeId, RuleError, Rules, Setup, Tree};

use super::Input;
use crate::{Cause, Info, Record, read_error::Fault, steps::parse_size};

/// Room for a setup line that fills the largest board.
const MAX_LINE_BYTES: usize = 64 * 1024;

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim_start_matches('\u{feff}').trim()
}

/// Whether a line is meant as `new`, even with a mistake in it. `New game record` is a title.
fn starts_game(line: &str) -> bool {
    let mut words = without_comment(line).split_whitespace();
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("new"))
        && words.next().is_none_or(|size| size.chars().all(|c| c.is_ascii_digit() || "xX×".contains(c)))
}

fn parse(line: &str) -> Result<Option<Input>, Cause> {
    let typed = without_comment(line);
    if typed.len() > MAX_LINE_BYTES {
        return Err(Cause::bad_token(typed));
    }
    Input::parse(typed).map_err(|_| match typed.split_whitespace().nth(1).map(parse_size) {
        Some(Err(bad_size @ Cause::Rule(_))) if starts_game(typed) => bad_size,
        _ => Cause::bad_token(typed),
    })
}

/// Whether the first input is a `new` line.
pub(crate) fn opens(text: &str) -> bool {
    text.lines().find(|line| !without_comment(line).is_empty()).is_some_and(starts_game)
}

/// Whether there is a `new` line further down, or else an input that no move list has.
pub(crate) fn is_within(text: &str) -> bool {
    let is_in_lists = |input: &Input| {
        matches!(
            input,
            Input::Move(Move::Stone(_) | Move::Swap | Move::Resign) | Input::Recorded(Action::Swap(_))
        )
    };
    let mut inputs = text.lines().filter_map(|line| parse(line).transpose());
    text.lines().any(starts_game)
        || inputs.clone().all(|input| input.is_ok())
            && inputs.any(|input| !input.is_ok_and(|it| is_in_lists(&it)))
}

/// Whatever stands above the first `new` line is skipped. Without one the rules are the usual ones.
pub(crate) fn next_game(text: &str, offset: &mut usize) -> Option<Result<Record, Fault>> {
    let lines_from = |start: usize| {
        text[start..]
            .split_inclusive('\n')
            .scan(start, |next, line| Some((std::mem::replace(next, *next + line.len()), line)))
    };
    let start = lines_from(*offset).find(|(_, line)| starts_game(line)).map_or(*offset, |(at, _)| at);
    let lines = lines_from(start);
    *offset = lines.clone().skip(1).find(|(_, line)| starts_game(line)).map_or(text.len(), |(at, _)| at);
    if start == text.len() {
        return None;
    }

    let mut replay = Replay::new(Rules::default());
    for (at, line) in lines.take_while(|(at, _)| at < offset) {
        if ["quit", "exit"].iter().any(|word| without_comment(line).eq_ignore_ascii_case(word)) {
            break;
        }
        let entered = match parse(line) {
            Ok(Some(Input::New(rules))) => {
                replay = Replay::new(rules);
                Ok(())
            }
            Ok(Some(input)) => replay.enter(input).map_err(Cause::Rule),
            Ok(None) => Ok(()),
            Err(cause) if starts_game(line) => return Some(Err(cause.at(at))),
            Err(cause) => Err(cause),
        };
        if let Err(cause) = entered {
            return Some(Err(cause.at(at).after(replay.place.position())));
        }
    }
    Some(replay.finish().map_err(|error| Cause::Rule(error).at(start)))
}

/// Does what [`hex_core::Game`] does, in constant time for each input. `Game` replays the line for
/// every undo and searches the siblings for every move, which a long file would make quadratic.
struct Replay {
    tree: Tree,
    place: Cursor,
    earlier: Vec<Cursor>,
    children: HashMap<(NodeId, Action), NodeId>,
    /// When play last reached each node, counted in inputs.
    reached: HashMap<NodeId, usize>,
    inputs: usize,
}

impl Replay {
    fn new(rules: Rules) -> Self {
        let tree = Tree::new(rules);
        let (children, reached) = (HashMap::new(), HashMap::new());
        Self { place: tree.start(), tree, earlier: Vec::new(), children, reached, inputs: 0 }
    }

    fn enter(&mut self, input: Input) -> Result<(), RuleError> {
        let action = match input {
            Input::Move(chosen) => self.place.position().action_for(chosen)?,
            Input::Recorded(action) => action,
            Input::Redo => {
                let undone = self.tree.node(self.place.node()).and_then(hex_core::Node::remembered);
                return self.step(|tree, place| tree.advance(place, undone.ok_or(RuleError::NothingToRedo)?));
            }
            Input::Undo | Input::New(_) => {
                let before = self.earlier.pop().ok_or(RuleError::NothingToUndo)?;
                return self.tree.remember(std::mem::replace(&mut self.place, before).node());
            }
        };
        let key = (self.place.node(), action);
        if let Some(&child) = self.children.get(&key) {
            return self.step(|tree, place| tree.advance(place, child));
        }
        self.step(|tree, place| tree.append(place, key.1.clone()))?;
        self.children.insert(key, self.place.node());
        Ok(())
    }

    fn step(
        &mut self,
        step: impl FnOnce(&mut Tree, &mut Cursor) -> Result<(), RuleError>,
    ) -> Result<(), RuleError> {
        let before = self.place.clone();
        step(&mut self.tree, &mut self.place)?;
        self.earlier.push(before);
        self.inputs += 1;
        self.reached.insert(self.place.node(), self.inputs);
        Ok(())
    }

    /// Copies the tree with the latest line first at every fork.
    fn finish(mut self) -> Result<Record, RuleError> {
        // What was undone must stay a variation, so an empty node ends the main line.
        if self.tree.node(self.place.node()).is_some_and(|node| !node.children().is_empty()) {
            self.step(|tree, place| tree.append(place, Action::Setup(Setup::default())))?;
        }
        self.earlier = Vec::new();
        let mut tree = Tree::new(self.tree.rules());
        let mut waiting = vec![(NodeId::ROOT, tree.start())];
        while let Some((id, copy)) = waiting.pop() {
            let mut children = self.tree.node(id).ok_or(RuleError::NoSuchNode)?.children().to_vec();
            children.sort_by_key(|child| std::cmp::Reverse(self.reached.get(child)));
            for child in children {
                let node = self.tree.node(child).ok_or(RuleError::NoSuchNode)?;
                let mut copy = copy.clone();
                tree.append(&mut copy, node.action().clone())?;
                if !node.children().is_empty() {
                    waiting.push((child, copy));
                }
            }
        }
        Ok(Record::new(tree, Info::default()))
    }
}
