//! Reads a node's annotations.

use hex_core::{Cell, Colour, Notes, Seat};

use super::{
    dialect::Dialect,
    private,
    syntax::{Game, Property},
    values::{CLOCKS, MARKS, meaning_of, parse_seconds},
};

/// A value that is not a comment, with its line breaks turned into spaces.
pub(super) fn one_line(property: &Property, value: &str) -> String {
    if property.is_exact { value.to_owned() } else { value.replace('\n', " ") }
}

pub(super) struct NoteReader<'a> {
    pub game: &'a Game<'a>,
    pub dialect: Dialect,
    /// Who holds Red as the node is reached. `BL` and `WL` follow the colours, like the moves.
    pub red_seat: Seat,
}

impl NoteReader<'_> {
    /// Adds a property to the notes. One that makes no sense is kept as it is, so it costs no game.
    pub fn read(&self, property: &Property, notes: &mut Notes) {
        if self.interpret(property, notes).is_none() {
            let values = self.game.values(property).iter().map(ToString::to_string).collect();
            notes.unknown.push(hex_core::Property { name: property.name.to_string(), values });
        }
    }

    fn interpret(&self, property: &Property, notes: &mut Notes) -> Option<()> {
        let values = self.game.values(property);
        match &*property.name {
            "C" => {
                for value in values {
                    if !notes.comment.is_empty() {
                        notes.comment.push('\n');
                    }
                    notes.comment.push_str(value);
                }
            }
            "LB" => {
                let label = |value: &str| {
                    let (cell, text) = value.split_once(':')?;
                    Some((self.dialect.cell(cell)?, one_line(property, text)))
                };
                let labels: Vec<(Cell, String)> =
                    values.iter().map(|value| label(value)).collect::<Option<_>>()?;
                notes.labels.extend(labels);
            }
            private::WRAPPED => {
                let (name, values) = values.split_first()?;
                let values = values.iter().map(ToString::to_string).collect();
                notes.unknown.push(hex_core::Property { name: name.to_string(), values });
            }
            name => {
                if let Some(mark) = meaning_of(&MARKS, name) {
                    let cells: Vec<Cell> =
                        values.iter().map(|cell| self.dialect.cell(cell)).collect::<Option<_>>()?;
                    notes.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
                } else {
                    let is_red = meaning_of(&CLOCKS, name)? == Colour::Red;
                    let seat = if is_red { self.red_seat } else { self.red_seat.other() };
                    notes.time_left[seat] = Some(parse_seconds(self.game.value(property))?);
                }
            }
        }
        Some(())
    }
}
