//! What a puzzle's solution shows.

use anyhow::Result;
use hex_core::{Board, Cell};
use hex_engine::coach::{LinkEnd, Puzzle, Theme, explain};
use hex_engine::internals::{Examiner, Filled, Grid, State};

/// The stones in a row, each answered beside it, that make a ladder.
const RUNGS: usize = 3;
/// Nearly every puzzle has some threat to meet. It is the theme if no more cells than this do so.
const NARROW: usize = 4;

pub fn of(board: &Board, solution: &[Cell]) -> Result<Vec<Theme>> {
    let (own, key) = (Puzzle::SOLVER, solution[0]);
    let mut after = board.clone();
    after.place(key, own)?;
    let (before, links) = (explain(board, own)?, explain(&after, own.other())?.links);
    let grid = Grid::<2>::new(board.size());
    let is_double = Examiner::new(&grid)
        .defence(&grid, &Filled::new(&grid, &State::of(&after, own.other())).state)
        .is_err();
    let made = || links.iter().filter(|link| link.from == key || link.to == LinkEnd::Stone(key));
    let found = [
        (Theme::Defence, (1..=NARROW).contains(&before.mustplay.len())),
        (Theme::DoubleThreat, is_double),
        (Theme::QuietMove, !is_double),
        (Theme::Bridge, made().any(|link| link.cells.len() == 2 && matches!(link.to, LinkEnd::Stone(_)))),
        (Theme::Intrusion, before.links.iter().any(|link| link.colour != own && link.cells.contains(&key))),
        (Theme::Template, made().any(|link| link.cells.len() > 2 && matches!(link.to, LinkEnd::Edge(_)))),
        (Theme::Ladder, has_ladder(board, solution)),
    ];
    Ok(found.into_iter().filter(|(_, is_shown)| *is_shown).map(|(theme, _)| theme).collect())
}

/// Two lines of stones that grow side by side, along a row or a column.
fn has_ladder(board: &Board, solution: &[Cell]) -> bool {
    let touch = |one, other| board.size().neighbours(one).any(|cell| cell == other);
    solution.windows(2 * RUNGS - 1).any(|run| {
        let is_straight = |line: fn(Cell) -> u8| {
            run.windows(3).all(|three| line(three[0]) == line(three[2]) && touch(three[0], three[2]))
        };
        touch(run[0], run[1]) && (is_straight(|cell| cell.row) || is_straight(|cell| cell.col))
    })
}
