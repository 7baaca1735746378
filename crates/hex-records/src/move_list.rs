//! Plain move lists: `1.a3 2.swap 3.f6`, `A3, swap-sides, F6` or `a13g7d10`.

use std::ops::Range;

use hex_core::{Ending, Size, SwapStyle};

use crate::{
    Cause, LeftOut, Record, WriteError, Written,
    main_line::MainLine,
    read_error::Fault,
    steps::{Step, replay, split_cell},
};

/// A word comes before any that it starts with, and the form that we write comes first.
const WORDS: [(&str, Step); 8] = [
    ("swap-pieces", Step::Swap(SwapStyle::Pieces)),
    ("swap-sides", Step::Swap(SwapStyle::Sides)),
    ("swap pieces", Step::Swap(SwapStyle::Pieces)),
    ("swap sides", Step::Swap(SwapStyle::Sides)),
    ("swap", Step::Swap(SwapStyle::Pieces)),
    ("pass", Step::Pass),
    ("resigns", Step::Resign),
    ("resign", Step::Resign),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Word<'a> {
    Move(Step),
    /// A move's number.
    Number(&'a str),
    Other(&'a str),
}

/// The words of a text from some offset on, each with its offset. A `#` starts a comment.
#[derive(Clone)]
struct Words<'a> {
    text: &'a str,
    offset: usize,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;.:|()[]\"'`>-\u{feff}\u{200b}".contains(c)
}

impl<'a> Iterator for Words<'a> {
    type Item = (usize, Word<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let mut text = self.text[self.offset..].trim_start_matches(is_separator);
        while text.starts_with('#') {
            text = text.split_once('\n').map_or("", |(_, below)| below).trim_start_matches(is_separator);
        }
        self.offset = self.text.len() - text.len();
        if text.is_empty() {
            return None;
        }
        let (word, rest) = split_move(text).map_or_else(
            || {
                let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
                let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
                (if is_number { Word::Number(word) } else { Word::Other(word) }, rest)
            },
            |(step, rest)| (Word::Move(step), rest),
        );
        Some((std::mem::replace(&mut self.offset, self.text.len() - rest.len()), word))
    }
}

fn split_move(text: &str) -> Option<(Step, &str)> {
    split_cell(text).map(|(cell, rest)| (Step::Stone(cell), rest)).or_else(|| {
        WORDS.iter().find_map(|&(word, step)| {
            let (start, rest) = text.split_at_checked(word.len())?;
            // `resignation` is prose, and `passa1` is two moves.
            let ends = !rest.starts_with(char::is_alphabetic) || starts_move(rest);
            (start.eq_ignore_ascii_case(word) && ends).then_some((step, rest))
        })
    })
}

fn starts_move(text: &str) -> bool {
    let starts_with =
        |word: &str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    split_cell(text).is_some() || WORDS.iter().any(|(word, _)| starts_with(word))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Blank,
    Moves,
    /// Moves with a mistake among them. Skipping it would silently give another game.
    Damaged,
    /// A single word, or words with a move among them: a mistake if it touches the list's end.
    Doubtful,
    Prose,
}

fn classify(line: &str) -> Line {
    let (mut moves, mut others, mut numbers) = (0_usize, 0_usize, 0_usize);
    let mut starts_as_a_list = false;
    for (_, word) in (Words { text: line, offset: 0 }) {
        match word {
            Word::Move(_) => moves += 1,
            Word::Other(_) => others += 1,
            Word::Number(_) => numbers += 1,
        }
        starts_as_a_list |= others == 0;
    }
    match (moves, others) {
        (0, 0) if numbers == 0 => Line::Blank,
        (1.., 0) => Line::Moves,
        (0, 1) => Line::Doubtful,
        (0, _) => Line::Prose,
        _ if starts_as_a_list && moves >= others => Line::Damaged,
        _ if moves > others && !line.contains(':') => Line::Damaged,
        _ => Line::Doubtful,
    }
}

/// The text with everything around the list taken away, except the line breaks above it.
pub(crate) fn detect(text: &str) -> Option<String> {
    // `Subject: f6` is a mail header if there is a list without it.
    let list =
        find(text, |label| label.to_ascii_lowercase().ends_with("moves")).or_else(|| find(text, |_| true))?;
    Some("\n".repeat(text[..list.start].matches('\n').count()) + &text[list])
}

/// From the first line of moves to the last. That first line may start with a label and a colon.
fn find(text: &str, is_label: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let words = |text| Words { text, offset: 0 }.map(|(_, word)| word);
    let is_move = |word: &Word| matches!(word, Word::Move(_));
    let mut list: Option<Range<usize>> = None;
    // Where the list starts if it turns out to go on in the next line.
    let mut lead_in = None;
    // `A4 opening` looks like a damaged list, until the real one starts with its number.
    let mut may_be_title = false;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        let (kind, above) = (classify(line), lead_in.take());
        let first = words(line).next();
        match (kind, &mut list) {
            (Line::Moves, _) if may_be_title && first == Some(Word::Number("1")) => list = Some(start..end),
            (Line::Moves | Line::Damaged, Some(list)) => list.end = end,
            (Line::Doubtful, Some(list)) if list.end == start => list.end = end,
            (Line::Moves | Line::Damaged, None) => {
                may_be_title = kind == Line::Damaged && first.as_ref().is_some_and(is_move);
                list = Some(above.filter(|_| first != Some(Word::Number("1"))).unwrap_or(start)..end);
            }
            (Line::Doubtful, None) => match split_label(line) {
                Some((label, moves)) if is_label(label) => list = Some(end - moves.len()..end),
                _ if words(line).filter(is_move).count() < 2 => {}
                _ if line.starts_with("Subject:") => {}
                labelled => lead_in = Some(end - labelled.map_or(line, |(_, moves)| moves).len()),
            },
            _ => {}
        }
        may_be_title &= kind != Line::Moves;
        start = end;
    }
    list
}

fn split_label(line: &str) -> Option<(&str, &str)> {
    line.split_once(": ").filter(|(_, moves)| matches!(classify(moves), Line::Moves | Line::Damaged))
}

/// A game ends with a resignation, or where the numbers start again.
pub(crate) fn next_game(text: &str, offset: &mut usize, size: Option<Size>) -> Option<Result<Record, Fault>> {
    let start = *offset;
    let mut words = Words { text, offset: start };
    let mut has_moves = false;
    let mut first_number = None;
    while let Some((at, word)) = words.next() {
        match word {
            Word::Number("1") if has_moves => {
                words.offset = at;
                break;
            }
            Word::Number(number) if !has_moves => first_number = first_number.or(Some((at, number))),
            Word::Number(_) => {}
            Word::Move(_) | Word::Other(_) => has_moves = true,
        }
        if word == Word::Move(Step::Resign) {
            break;
        }
    }
    *offset = words.offset;
    if !has_moves {
        return None;
    }
    // The list has lost its beginning.
    if let Some((at, number)) = first_number.filter(|(_, number)| !matches!(number.parse(), Ok(0 | 1_u8))) {
        return Some(Err(Cause::bad_token(number).at(at)));
    }

    let tokens = Words { text: &text[..*offset], offset: start }.filter_map(|(at, word)| match word {
        Word::Move(step) => Some((at, Ok(step))),
        Word::Other(word) => Some((at, Err(Cause::bad_token(word)))),
        Word::Number(_) => None,
    });
    let size = size.unwrap_or_else(|| guess_size(tokens.clone().map_while(|(_, step)| step.ok())));
    Some(replay(size, tokens))
}

/// The usual board, or the smallest larger square that fits. A cell that fits none is off the board.
fn guess_size(steps: impl Iterator<Item = Step>) -> Size {
    let fitting = steps.filter_map(|step| match step {
        Step::Stone(cell) => Size::square(u32::from(cell.col.max(cell.row)) + 1).ok(),
        _ => None,
    });
    fitting.fold(Size::default(), Size::max)
}

/// The main line as moves with spaces between them, such as `a2 swap-pieces b2 resign`.
pub fn write_moves(record: &Record) -> Result<Written, WriteError> {
    let line = MainLine::of(record)?;
    if line.moves.is_empty() {
        return Err(WriteError::NoMoves);
    }
    let mut words: Vec<String> = line
        .steps()
        .filter_map(|step| match step {
            Step::Stone(cell) => Some(cell.to_string()),
            _ => WORDS.iter().find(|(_, known)| *known == step).map(|(word, _)| (*word).to_owned()),
        })
        .collect();
    let mover_resigned = line.ending() == Some(Ending::Resign(line.last_position.turn()));
    if mover_resigned {
        words.push("resign".to_owned());
    }
    let also = [
        (LeftOut::Size, guess_size(line.steps()) != record.tree.rules().size()),
        (LeftOut::Result, line.ending().is_some() && !mover_resigned),
    ];
    Ok(line.written(words.join(" "), also))
}
