//! The empty board: cells, the four edges and coordinates.

use hex_core::{Cell, Colour, Size};

use super::shape::{BLACK, Outline, Pen, Point, Rgb, Shape, Text, WHITE};

const ROW_HEIGHT: f32 = 0.866_025_4;
/// From a cell's centre to its corners.
const RADIUS: f32 = 0.577_350_3;
/// From the centres of the outer cells to the outside of an edge.
const EDGE_REACH: f32 = 0.74;
/// From the centres of the outer cells to the border of the picture.
const MARGIN: Point = Point::new(2.0, 1.65);

pub(super) struct Palette {
    red: Side,
    blue: Side,
    pub cell: Rgb,
    grid: Rgb,
    pub ink: Rgb,
}

/// How one colour's stones and edges look.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub fill: Rgb,
    edge: Rgb,
    pub outline: Rgb,
    /// For what is drawn on a stone.
    pub ink: Rgb,
}

impl Side {
    pub const fn pen(self) -> Pen {
        Pen { colour: self.outline, width: 0.04 }
    }
}

impl Palette {
    pub const fn side(&self, colour: Colour) -> Side {
        match colour {
            Colour::Red => self.red,
            Colour::Blue => self.blue,
        }
    }
}

/// Blue is much darker than Red, so that they differ without colour vision or a colour printer.
pub(super) const COLOUR: Palette = Palette {
    red: Side { fill: [0xdd, 0x45, 0x32], edge: [0xdd, 0x45, 0x32], outline: [0xa8, 0x2a, 0x1c], ink: WHITE },
    blue: Side {
        fill: [0x1a, 0x44, 0x94],
        edge: [0x1a, 0x44, 0x94],
        outline: [0x10, 0x30, 0x6e],
        ink: WHITE,
    },
    cell: [0xf7, 0xf3, 0xea],
    grid: [0x8c, 0x85, 0x78],
    ink: [0x3a, 0x36, 0x30],
};

/// White's edges are grey, or their notches would pass for cells.
pub(super) const BLACK_AND_WHITE: Palette = Palette {
    red: Side { fill: BLACK, edge: BLACK, outline: BLACK, ink: WHITE },
    blue: Side { fill: WHITE, edge: [0xd0; 3], outline: BLACK, ink: BLACK },
    cell: WHITE,
    grid: BLACK,
    ink: BLACK,
};

pub(super) fn centre(cell: Cell) -> Point {
    let (col, row) = (f32::from(cell.col), f32::from(cell.row));
    MARGIN + Point::new(col + row / 2.0, row * ROW_HEIGHT)
}

/// The width and height of the picture.
pub(super) fn extent(size: Size) -> Point {
    centre(Cell::new(size.width() - 1, size.height() - 1)) + MARGIN
}

/// How far apart boards stand in a row. They lean the same way, so their pictures may overlap.
pub(super) fn pitch(size: Size) -> f32 {
    f32::from(size.width() - 1) + 2.0 * MARGIN.x + 0.6
}

pub(super) fn hexagon(centre: Point, scale: f32) -> Outline {
    Outline::Polygon(
        (0..6_u8).map(|corner| centre.towards(f32::from(corner) * 60.0 + 30.0, RADIUS * scale)).collect(),
    )
}

pub(super) fn shapes(size: Size, palette: &Palette) -> Vec<Shape> {
    let pen = Some(Pen { colour: palette.grid, width: 0.022 });
    let cells = size.cells().map(|cell| Shape::Figure {
        outline: hexagon(centre(cell), 1.0),
        fill: Some(palette.cell),
        pen,
    });
    edges(size, palette).into_iter().chain(cells).chain(coordinates(size, palette.ink)).collect()
}

/// Each edge is a band that lies under the outer cells, and meets the next halfway round a corner
/// cell, which belongs to both.
fn edges(size: Size, palette: &Palette) -> [Shape; 4] {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let corner = |col, row| centre(Cell::new(col, row));
    let band = |colour, from: Point, to: Point, [start, outwards, end]: [f32; 3]| {
        let arc = |around: Point, first: f32, last: f32| {
            (0..=12_u8)
                .map(move |step| around.towards(first + (last - first) * f32::from(step) / 12.0, EDGE_REACH))
        };
        let points = arc(from, start, outwards).chain(arc(to, outwards, end)).chain([to, from]).collect();
        let look = palette.side(colour);
        Shape::Figure { outline: Outline::Polygon(points), fill: Some(look.edge), pen: Some(look.pen()) }
    };
    [
        band(Colour::Blue, corner(right, 0), corner(right, bottom), [-60.0, -30.0, 30.0]),
        band(Colour::Blue, corner(0, bottom), corner(0, 0), [120.0, 150.0, 210.0]),
        band(Colour::Red, corner(0, 0), corner(right, 0), [-150.0, -90.0, -60.0]),
        band(Colour::Red, corner(right, bottom), corner(0, bottom), [30.0, 90.0, 120.0]),
    ]
}

/// On all four sides, since people sit on both.
fn coordinates(size: Size, colour: Rgb) -> impl Iterator<Item = Shape> {
    // The cells of a very large board are small on paper, so its text takes all the room there is.
    let font_size = if size.width().max(size.height()) > 26 { 0.58 } else { 0.44 };
    let text = move |content: String, cell, x, y| {
        Shape::Text(Text { content, centre: centre(cell) + Point::new(x, y), size: font_size, colour })
    };
    // A letter leans with its column, but stays nearer to its own cell than to the next.
    let letters = (0..size.width()).flat_map(move |col| {
        let name = Cell::column_name(col);
        let (top, bottom) = (Cell::new(col, 0), Cell::new(col, size.height() - 1));
        [text(name.clone(), top, -0.2, -1.16), text(name, bottom, 0.2, 1.12)]
    });
    let numbers = (0..size.height()).flat_map(move |row| {
        let name = (row + 1).to_string();
        let reach = 1.17 + font_size * if row < 9 { 0.3 } else { 0.58 };
        let (left, right) = (Cell::new(0, row), Cell::new(size.width() - 1, row));
        [text(name.clone(), left, -reach, 0.0), text(name, right, reach, 0.0)]
    });
    letters.chain(numbers)
}
