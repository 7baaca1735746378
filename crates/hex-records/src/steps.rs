//! What links and lists have in common: one line of play, in which the turn gives the colour.

use hex_core::{Action, Cell, Ending, Opening, Rules, Size, SwapStyle, Tree};

use crate::{Cause, Info, Record, read_error::Fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Stone(Cell),
    Pass,
    Swap(SwapStyle),
    /// The colour to move resigns.
    Resign,
    End(Ending),
}

/// A step, or why the text there is none, with its offset in the text.
pub(crate) type Token = (usize, Result<Step, Cause>);

/// The rules of a record that does not state its opening rule, given the swap it holds.
pub(crate) fn implied_rules(size: Size, swap: Option<SwapStyle>) -> Rules {
    Rules::recorded(size, swap.map_or(Opening::default().unless_handicap(size), Opening::Swap))
}

/// Reads `11`, `11x9` or `11:9`.
pub(crate) fn parse_size(text: &str) -> Result<Size, Cause> {
    let (width, height) = text.split_once([':', 'x', 'X']).unwrap_or((text, text));
    let side = |digits: &str| digits.trim().parse().map_err(|_| Cause::bad_token(text));
    Ok(Size::new(side(width)?, side(height)?)?)
}

/// Splits off the cell at the start of moves that may be run together.
pub(crate) fn split_cell(text: &str) -> Option<(Cell, &str)> {
    let letters = text.bytes().take(3).take_while(u8::is_ascii_alphabetic).count();
    let digits = text[letters..].bytes().take(4).take_while(u8::is_ascii_digit).count();
    let (name, rest) = text.split_at(letters + digits);
    Some((name.parse().ok().filter(|_| digits < 4)?, rest))
}

/// Plays the steps. An ending counts only if nothing follows it.
pub(crate) fn replay(size: Size, tokens: impl Iterator<Item = Token> + Clone) -> Result<Record, Fault> {
    let swap = tokens.clone().take(2).find_map(|(_, step)| match step {
        Ok(Step::Swap(style)) => Some(style),
        _ => None,
    });
    let mut tree = Tree::new(implied_rules(size, swap));
    let mut cursor = tree.start();
    let mut tokens = tokens.peekable();
    while let Some((offset, step)) = tokens.next() {
        let turn = cursor.position().turn();
        let action = match step.map_err(|cause| cause.at(offset).after(cursor.position()))? {
            Step::Stone(cell) => Action::Stone(turn, cell),
            Step::Pass => Action::Pass(turn),
            Step::Swap(style) => Action::Swap(style),
            Step::Resign | Step::End(_) if tokens.peek().is_some() => continue,
            Step::Resign => Action::End(Ending::Resign(turn)),
            Step::End(ending) => Action::End(ending),
        };
        tree.append(&mut cursor, action)
            .map_err(|error| Cause::Rule(error).at(offset).after(cursor.position()))?;
    }
    Ok(Record::new(tree, Info::default()))
}
