//! The shortest chain between a colour's edges, by breadth-first search.

use std::collections::VecDeque;

use crate::{Board, Cell, Colour};

pub(crate) fn shortest(board: &Board, colour: Colour) -> Vec<Cell> {
    let size = board.size();
    let (depth, far_edge): (fn(Cell) -> u8, u8) = match colour {
        Colour::Red => (|cell| cell.row, size.height() - 1),
        Colour::Blue => (|cell| cell.col, size.width() - 1),
    };
    let ours = |cell: &Cell| board.stone(*cell) == Some(colour);

    // Searching from the far edge lets the trail be read off in order, from the first edge.
    let mut queue: VecDeque<Cell> =
        size.cells().filter(|&cell| depth(cell) == far_edge).filter(ours).collect();
    let mut leads_to: Vec<Option<Cell>> = vec![None; size.area()];
    while let Some(cell) = queue.pop_front() {
        if depth(cell) == 0 {
            return std::iter::successors(Some(cell), |&cell| leads_to[size.index(cell)]).collect();
        }
        for next in size.neighbours(cell).filter(ours) {
            if depth(next) != far_edge && leads_to[size.index(next)].is_none() {
                leads_to[size.index(next)] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    Vec::new()
}
