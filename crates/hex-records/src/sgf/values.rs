//! Colours, times and results as SGF spells them.

use std::time::Duration;

use hex_core::{Colour, Ending, Mark, Outcome, Position, Seat, TimeControl};

pub(super) const COLOURS: [(&str, Colour); 2] = [("B", Colour::Red), ("W", Colour::Blue)];

pub(super) const CLOCKS: [(&str, Colour); 2] = [("BL", Colour::Red), ("WL", Colour::Blue)];

pub(super) const MARKS: [(&str, Mark); 5] = [
    ("TR", Mark::Triangle),
    ("CR", Mark::Circle),
    ("SQ", Mark::Square),
    ("MA", Mark::Cross),
    ("SL", Mark::Highlight),
];

/// The letters of `PB`, `PW` and `RE` name people, who keep them through a swap of sides.
const SEATS: [(&str, Seat); 4] =
    [("B", Seat::First), ("W", Seat::Second), ("Black", Seat::First), ("White", Seat::Second)];

pub(super) fn meaning_of<T: Clone>(table: &[(&str, T)], word: &str) -> Option<T> {
    let word = word.trim();
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|(_, meaning)| meaning.clone())
}

pub(super) fn word_for<T: PartialEq>(table: &[(&'static str, T)], meaning: &T) -> Option<&'static str> {
    table.iter().find(|(_, known)| known == meaning).map(|(word, _)| *word)
}

/// Decimal digits are read one by one, since a float would not give back what was written.
pub(super) fn parse_seconds(text: &str) -> Option<Duration> {
    let text = text.trim();
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = fraction.chars().chain(std::iter::repeat('0')).take(9);
    let nanos = digits.map(|c| c.to_digit(10)).try_fold(0, |nanos, digit| Some(nanos * 10 + digit?))?;
    Some(Duration::new(whole.parse().ok()?, nanos))
}

pub(super) fn write_seconds(time: Duration) -> String {
    let text = format!("{}.{:09}", time.as_secs(), time.subsec_nanos());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// `TM` and `OT`, if they describe a clock of our kind. Byo-yomi and a capped increment do not.
pub(super) fn parse_time_control(main: Option<&str>, overtime: Option<&str>) -> Option<TimeControl> {
    let increment = match overtime.map(|text| text.trim().split_once(' ')) {
        None => Duration::ZERO,
        Some(Some((word, seconds) | (seconds, word))) if word.eq_ignore_ascii_case("fischer") => {
            parse_seconds(seconds)?
        }
        Some(_) => return None,
    };
    TimeControl::new(parse_seconds(main?)?, increment).ok()
}

/// What `RE` says.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    /// The winner, and how the other lost.
    Won(Seat, fn(Colour) -> Ending),
    Void,
}

impl Verdict {
    pub fn parse(text: &str) -> Option<Self> {
        if text.trim().eq_ignore_ascii_case("void") {
            return Some(Self::Void);
        }
        let (winner, how) = text.split_once('+').unwrap_or((text, ""));
        let how = match how.trim().chars().next().map(|c| c.to_ascii_uppercase()) {
            Some('R') => Ending::Resign,
            Some('T') => Ending::Timeout,
            Some('F') => Ending::Forfeit,
            _ => Ending::Loss,
        };
        Some(Self::Won(meaning_of(&SEATS, winner)?, how))
    }

    pub fn ending(self, last: &Position) -> Ending {
        match self {
            Self::Won(seat, how) => how(last.colour_of(seat.other())),
            Self::Void => Ending::Abandon,
        }
    }
}

/// The value of `RE`, if the game is over.
pub(super) fn write_result(last: &Position) -> Option<String> {
    let outcome = last.outcome()?;
    let Some(winner) = outcome.winner() else { return Some("Void".to_owned()) };
    let how = match outcome {
        Outcome::Ended(Ending::Resign(_)) => "Resign",
        Outcome::Ended(Ending::Timeout(_)) => "Time",
        Outcome::Ended(Ending::Forfeit(_)) => "Forfeit",
        _ => "",
    };
    Some(format!("{}+{how}", word_for(&SEATS, &last.seat_of(winner))?))
}
