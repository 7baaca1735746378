//! Edge templates that H-search cannot build, such as the fourth-row ones and ladders with their
//! escapes. `npm run make -- templates` finds them with the solver.

use std::{fmt, sync::LazyLock};

use hex_core::{Cell, Colour};

use crate::board::{Cells, Grid, Index, index_of};

/// A column along the edge, from any start, and a row counted from the edge.
pub type Spot = (i8, i8);

/// A stone on `end` reaches the edge even if the opponent moves first, given stones on the `helpers`
/// and an empty `carrier`. It is written row by row from the edge, with `O`, `o` and `.` for those.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Template {
    pub end: Spot,
    pub helpers: Vec<Spot>,
    pub carrier: Vec<Spot>,
}

/// A template at one place on a board.
#[derive(Clone, Copy, Debug)]
pub struct Placed<const W: usize> {
    pub cells: Cells<W>,
    pub helpers: Cells<W>,
    pub end: Index,
    pub edge: u16,
}

impl<const W: usize> Placed<W> {
    #[inline]
    pub fn holds(&self, own: Cells<W>, opponents: Cells<W>) -> bool {
        !self.cells.meets(opponents) && self.helpers.is_within(own)
    }
}

impl Template {
    pub fn shipped() -> &'static [Self] {
        static ALL: LazyLock<Vec<Template>> = LazyLock::new(|| {
            include_str!("../../data/templates.txt").lines().filter_map(Template::parse).collect()
        });
        &ALL
    }

    fn parse(line: &str) -> Option<Self> {
        let spots = |wanted| {
            (0..).zip(line.split('/')).flat_map(move |(row, marks)| {
                (0..)
                    .zip(marks.chars())
                    .filter(move |&(_, mark)| mark == wanted)
                    .map(move |(col, _)| (col, row))
            })
        };
        Some(Self { end: spots('O').next()?, helpers: spots('o').collect(), carrier: spots('.').collect() })
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        self.helpers.iter().chain(&self.carrier).copied().chain([self.end])
    }

    fn moved(&self, to: impl Fn(Spot) -> Spot) -> Self {
        let all = |spots: &[Spot]| {
            let mut moved: Vec<_> = spots.iter().map(|&spot| to(spot)).collect();
            moved.sort_unstable();
            moved
        };
        Self { end: to(self.end), helpers: all(&self.helpers), carrier: all(&self.carrier) }
    }

    /// It and its mirror image, each starting at column 0, in a fixed order.
    pub fn both_ways(&self) -> Vec<Self> {
        let from_zero = |way: &Self| {
            let first = way.spots().map(|(col, _)| col).min().unwrap_or(0);
            way.moved(|(col, row)| (col - first, row))
        };
        let mut ways = vec![from_zero(self), from_zero(&self.moved(|(col, row)| (-col - row, row)))];
        ways.sort_unstable();
        ways.dedup();
        ways
    }

    /// Every place where it fits along one of the colour's edges.
    pub fn placings<const W: usize>(&self, grid: &Grid<W>, colour: Colour) -> Vec<Placed<W>> {
        let size = if colour == Colour::Red { grid.size } else { grid.size.transposed() };
        let mut placings = Vec::new();
        for way in self.both_ways() {
            for shift in 0..size.width() {
                let cell = |(col, row): Spot| Cell::new(col.cast_unsigned() + shift, row.cast_unsigned());
                if !way.spots().all(|spot| size.contains(cell(spot))) {
                    break;
                }
                for edge in 0..2 {
                    let index = |spot| {
                        let cell = if colour == Colour::Red { cell(spot) } else { cell(spot).transposed() };
                        let index = index_of(grid.size, cell);
                        if edge == 0 { index } else { grid.opposite(index) }
                    };
                    let helpers = way.helpers.iter().copied().map(index).collect();
                    placings.push(Placed {
                        cells: way.spots().map(index).collect(),
                        helpers,
                        end: index(way.end),
                        edge,
                    });
                }
            }
        }
        placings
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |spot| match spot {
            _ if spot == self.end => 'O',
            _ if self.helpers.contains(&spot) => 'o',
            _ if self.carrier.contains(&spot) => '.',
            _ => '-',
        };
        let row = |row| {
            let last = self.spots().filter(|spot| spot.1 == row).map(|(col, _)| col).max().unwrap_or(0);
            (0..=last).map(|col| mark((col, row))).collect::<String>()
        };
        let last = self.spots().map(|(_, row)| row).max().unwrap_or(0);
        f.write_str(&(0..=last).map(row).collect::<Vec<_>>().join("/"))
    }
}

#[cfg(test)]
mod tests {
    use hex_core::Size;

    use super::*;
    use crate::board::State;
    use crate::knowledge::Examiner;
    use crate::solver::tests::verdict;

    /// Each is put on a board just deep enough for it, with every other cell the opponent's, and
    /// solved with no help from the templates.
    #[test]
    fn every_template_is_proved_both_ways_round_for_both_colours() {
        assert_eq!(Template::shipped().len(), include_str!("../../data/templates.txt").lines().count());
        for template in Template::shipped() {
            for colour in Colour::BOTH {
                let size = Size::new(16, u32::from(template.end.1.cast_unsigned()) + 2).unwrap();
                let grid = Grid::<2>::new(if colour == Colour::Red { size } else { size.transposed() });
                let placings = template.placings(&grid, colour);
                let placed = if colour == Colour::Red { placings[0] } else { *placings.last().unwrap() };
                let far_edge = grid.edges(colour)[1 - usize::from(placed.edge)];
                // It ties the end to the far edge, and touches nothing that the end does not.
                let foot = (grid.neighbours(placed.end) & far_edge).first().unwrap();
                let own = placed.helpers | Cells::one(placed.end) | Cells::one(foot);
                let mut state = State::START;
                state.turn = colour.other();
                state.add(own, colour);
                state.add(grid.all - placed.cells - own, colour.other());
                assert!(!verdict(&grid, &state, Examiner::new(&grid)).0.mover_wins, "{template}");
            }
        }
    }
}
