//! Places boards on a sheet of paper. Lengths are in points, of which an inch has 72.

use hex_core::Size;

use super::{board, shape::Point};

/// Printers leave about half of this blank, and the picture has a margin of its own.
const MARGIN: f32 = 24.0;
/// Five millimetres, which still takes a pen's mark.
const SMALLEST_CELL: f32 = 14.0;
/// A small board does not grow past cells of 25 millimetres.
const LARGEST_CELL: f32 = 72.0;
const MOST_BOARDS: u8 = 24;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// How many boards a page holds before their cells get too small to write in; at least 1.
    pub fn most_boards(self, size: Size) -> u8 {
        (1..=MOST_BOARDS).take_while(|&count| lay_out(size, self, count).is_some()).last().unwrap_or(1)
    }

    const fn upright(self) -> Point {
        match self {
            Self::A4 => Point::new(595.276, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }
}

pub(super) struct Page {
    pub extent: Point,
    /// The width of a cell.
    pub scale: f32,
    /// The top left corner of each picture, from the top left of the page.
    pub corners: Vec<Point>,
}

/// The arrangement with the largest boards. One board always fits, however small its cells.
pub(super) fn lay_out(size: Size, paper: Paper, count: u8) -> Option<Page> {
    let upright = paper.upright();
    [Point::new(upright.y, upright.x), upright]
        .into_iter()
        .flat_map(|extent| (1..=count).rev().map(move |columns| grid(size, extent, count, columns)))
        .max_by(|a, b| a.scale.total_cmp(&b.scale))
        .filter(|page| count == 1 || count <= MOST_BOARDS && page.scale >= SMALLEST_CELL)
}

fn grid(size: Size, extent: Point, count: u8, columns: u8) -> Page {
    let (picture, pitch) = (board::extent(size), board::pitch(size));
    let rows = f32::from(count.div_ceil(columns));
    let width = picture.x + pitch * f32::from(columns - 1);
    let room = extent + Point::new(-2.0 * MARGIN, -2.0 * MARGIN);
    let scale = (room.x / width).min(room.y / (picture.y * rows)).min(LARGEST_CELL);

    // What is left over is shared out evenly, around the boards and between them.
    let gap_x = (room.x - width * scale) / f32::from(columns);
    let gap_y = (room.y - picture.y * rows * scale) / rows;
    let corner = |index: u8| {
        let (column, row) = (f32::from(index % columns), f32::from(index / columns));
        Point::new(
            MARGIN + gap_x / 2.0 + column * (pitch * scale + gap_x),
            MARGIN + gap_y / 2.0 + row * (picture.y * scale + gap_y),
        )
    };
    Page { extent, scale, corners: (0..count).map(corner).collect() }
}
