//! What lies on the board: stones, the winning chain, numbers, marks and labels.

use std::collections::BTreeMap;

use hex_core::{Action, Board, Cell, Cursor, Mark, Position, SwapStyle, Tree};

use super::{
    board::{Palette, centre, hexagon},
    shape::{Outline, Pen, Point, Rgb, Shape, Text},
};

const STONE_RADIUS: f32 = 0.4;
/// More would be too small to read on a stone.
const MAX_LABEL_CHARS: usize = 4;

pub(super) fn shapes(tree: &Tree, cursor: &Cursor, with_numbers: bool, palette: &Palette) -> Vec<Shape> {
    let board = cursor.position().board();
    let mut shapes: Vec<Shape> = chain(board, palette).into_iter().collect();
    shapes.extend(board.stones().map(|(cell, colour)| {
        let side = palette.side(colour);
        let outline = Outline::Circle { centre: centre(cell), radius: STONE_RADIUS };
        Shape::Figure { outline, fill: Some(side.fill), pen: Some(side.pen()) }
    }));

    let Some(notes) = tree.node(cursor.node()).map(hex_core::Node::notes) else { return shapes };
    let numbers = move_numbers(tree, cursor);
    for cell in board.size().cells() {
        let ink = board.stone(cell).map_or(palette.ink, |colour| palette.side(colour).ink);
        let number = numbers.get(&cell);
        let label =
            notes.labels.get(&cell).cloned().or_else(|| number.filter(|_| with_numbers).map(u32::to_string));
        match (label, notes.marks.get(&cell)) {
            (Some(label), _) => shapes.push(text(&label, centre(cell), ink)),
            (None, Some(&drawn)) => shapes.extend(mark(drawn, centre(cell), ink)),
            (None, None) if number == Some(&cursor.position().move_number()) => {
                let outline = Outline::Circle { centre: centre(cell), radius: 0.1 };
                shapes.push(Shape::Figure { outline, fill: Some(ink), pen: None });
            }
            (None, None) => {}
        }
    }
    shapes
}

/// The move that placed each stone. Stones that were set up have none.
fn move_numbers(tree: &Tree, cursor: &Cursor) -> BTreeMap<Cell, u32> {
    let mut numbers = BTreeMap::new();
    let mut position = Position::new(tree.rules());
    for (_, node) in tree.path_to(cursor.node()) {
        if position.apply(node.action()).is_err() {
            break;
        }
        match node.action() {
            Action::Stone(_, cell) => _ = numbers.insert(*cell, position.move_number()),
            Action::Swap(SwapStyle::Pieces) => {
                numbers = position.board().stones().map(|(cell, _)| (cell, position.move_number())).collect();
            }
            Action::Setup(setup) => setup.stones.iter().for_each(|(cell, _)| _ = numbers.remove(cell)),
            _ => {}
        }
    }
    numbers
}

/// A bar under the winner's stones, which shows between them.
fn chain(board: &Board, palette: &Palette) -> Option<Shape> {
    let pen = Pen { colour: palette.side(board.winner()?).outline, width: 0.3 };
    let outline = Outline::Line(board.winning_chain().into_iter().map(centre).collect());
    Some(Shape::Figure { outline, fill: None, pen: Some(pen) })
}

fn text(label: &str, centre: Point, colour: Rgb) -> Shape {
    // XML allows neither control characters nor the last two code points of the first plane.
    let is_printable = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let content: String = label.chars().filter(is_printable).take(MAX_LABEL_CHARS).collect();
    let size = match content.chars().count() {
        0..=2 => 0.44,
        3 => 0.35,
        _ => 0.28,
    };
    Shape::Text(Text { content, centre, size, colour })
}

fn mark(mark: Mark, centre: Point, colour: Rgb) -> Vec<Shape> {
    let points = |degrees: &[f32], reach| degrees.iter().map(|&angle| centre.towards(angle, reach)).collect();
    let outlines = match mark {
        Mark::Triangle => vec![Outline::Polygon(points(&[-90.0, 30.0, 150.0], 0.26))],
        Mark::Square => vec![Outline::Polygon(points(&[45.0, 135.0, 225.0, 315.0], 0.25))],
        Mark::Cross => {
            vec![Outline::Line(points(&[45.0, 225.0], 0.24)), Outline::Line(points(&[135.0, 315.0], 0.24))]
        }
        Mark::Highlight => vec![hexagon(centre, 0.5)],
        _ => vec![Outline::Circle { centre, radius: 0.2 }],
    };
    let pen = Some(Pen { colour, width: 0.055 });
    outlines.into_iter().map(|outline| Shape::Figure { outline, fill: None, pen }).collect()
}
