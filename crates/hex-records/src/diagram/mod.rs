//! Pictures of positions, and blank boards to print.
//!
//! ```
//! use hex_core::Size;
//! use hex_records::diagram::{Diagram, Options, Paper};
//!
//! let record = hex_records::read(b"f6 g4 e5")?.next().unwrap()?;
//! let mut options = Options::default();
//! options.move_numbers = true;
//! let svg = Diagram::position(&record.tree, record.tree.end().node(), options)?.svg();
//!
//! let six_to_a_page = Diagram::blank(Size::square(9)?).pdf(Paper::A4, 6)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod font;
mod page;
mod pdf;
mod png;
mod position;
mod shape;
mod svg;

use hex_core::{NodeId, RuleError, Size, Tree};
pub use page::Paper;
use shape::Shape;

/// How a position is drawn. The default is in colour, with a dot on the last stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Numbers each stone with the move that placed it.
    pub move_numbers: bool,
    /// Draws Red as black and Blue as white.
    pub black_and_white: bool,
}

/// Why a diagram cannot be made into a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// No boards were asked for, or so many that their cells would be too small to write in.
    #[error("a page holds from 1 to {most} boards of this size")]
    BoardsPerPage {
        /// The most that fit.
        most: u8,
    },
    /// The image encoder failed.
    #[error("the picture could not be encoded")]
    Encoding,
}

/// A board with coordinates and marked edges, ready to be written in any of three formats.
#[derive(Clone, Debug)]
pub struct Diagram {
    size: Size,
    shapes: Vec<Shape>,
}

impl Diagram {
    /// An empty board in black and white. The top and bottom edges are black, the sides grey.
    pub fn blank(size: Size) -> Self {
        Self { size, shapes: board::shapes(size, &board::BLACK_AND_WHITE) }
    }

    /// The position at a node, with that node's marks and labels.
    pub fn position(tree: &Tree, node: NodeId, options: Options) -> Result<Self, RuleError> {
        let cursor = tree.cursor(node)?;
        let size = cursor.position().board().size();
        let palette = if options.black_and_white { &board::BLACK_AND_WHITE } else { &board::COLOUR };
        let mut shapes = board::shapes(size, palette);
        shapes.extend(position::shapes(tree, &cursor, options.move_numbers, palette));
        Ok(Self { size, shapes })
    }

    /// The diagram as an SVG document.
    pub fn svg(&self) -> String {
        svg::write(board::extent(self.size), &self.shapes)
    }

    /// The diagram as a PNG file, at most 4,096 pixels wide.
    pub fn png(&self) -> Result<Vec<u8>, DiagramError> {
        png::write(board::extent(self.size), &self.shapes).ok_or(DiagramError::Encoding)
    }

    /// One page with copies of the diagram, upright or on its side, whichever makes them larger.
    pub fn pdf(&self, paper: Paper, boards_per_page: u8) -> Result<Vec<u8>, DiagramError> {
        let page = page::lay_out(self.size, paper, boards_per_page)
            .ok_or_else(|| DiagramError::BoardsPerPage { most: paper.most_boards(self.size) })?;
        Ok(pdf::write(&page, board::extent(self.size), &self.shapes, &format!("Hex {}", self.size)))
    }
}
