//! Finds the plainest true thing to say of a poor stone.

use hex_core::Cell;

use super::explain::mustplay;
use super::structure::{self, Structure};
use super::{Reason, Side};
use crate::board::{Cells, Grid, Index, State, cell_at, index_of};
use crate::knowledge::{Examiner, Joint, dead_cells};

/// What the searches found about a stone and its better rival.
pub struct Findings {
    /// The opponent's stone before it.
    pub last: Option<Cell>,
    pub played: Cell,
    pub best: Cell,
    /// The opponent's best answer to the stone that was played.
    pub reply: Cell,
    pub best_wins: bool,
    pub played_loses: bool,
}

pub fn find<const W: usize>(grid: &Grid<W>, before: &State<W>, findings: &Findings) -> Reason {
    let index = |cell| index_of(grid.size, cell);
    let (played, best) = (index(findings.played), index(findings.best));
    let mut case = Case { grid, examiner: Examiner::thorough(grid), before: *before, played, best };
    if before.winning_cells(grid, before.turn).has(best) {
        return Reason::MissedFinish;
    }
    let reply = findings.reply;
    (findings.last.and_then(|last| case.cut(index(last))))
        .or_else(|| case.wasted())
        .or_else(|| case.ignored_threat())
        .or(findings.best_wins.then_some(Reason::MissedWin))
        .or(findings.played_loses.then_some(Reason::AllowedWin { reply }))
        .or_else(|| case.missed_edge())
        .or_else(|| case.allowed_edge(index(reply)))
        .unwrap_or(Reason::LowerChance { reply })
}

struct Case<'a, const W: usize> {
    grid: &'a Grid<W>,
    examiner: Examiner<W>,
    before: State<W>,
    played: Index,
    best: Index,
}

impl<const W: usize> Case<'_, W> {
    fn cut(&mut self, last: Index) -> Option<Reason> {
        let earlier =
            Structure::new(self.grid, &mut self.examiner, &self.before.without(last), self.before.turn);
        let mut entered = earlier.joints.iter().filter(|joint| joint.carrier.has(last));
        let joint = entered.find(|joint| {
            joint.carrier.has(self.best)
                && !joint.carrier.has(self.played)
                && self.holds_after(self.best, joint)
                && !self.holds_after(self.played, joint)
        })?;
        let at = cell_at(self.grid.size, last);
        Some(if joint.carrier.len() == 2 { Reason::BridgeCut { at } } else { Reason::TemplateCut { at } })
    }

    /// Whether the joint's ends are known to be joined after a move.
    fn holds_after(&mut self, cell: Index, joint: &Joint<W>) -> bool {
        let (grid, colour, after) = (self.grid, self.before.turn, self.before.after(cell));
        let ends = |joint: &Joint<W>| joint.ends.map(|end| end.grown(grid, &after, colour));
        let [one, other] = ends(joint);
        let joints = self.examiner.joints(grid, &after, colour);
        one == other || joints.iter().any(|known| ends(known) == [one, other] || ends(known) == [other, one])
    }

    fn wasted(&self) -> Option<Reason> {
        if dead_cells(self.grid, &self.before).has(self.played) {
            return Some(Reason::DeadCell);
        }
        let pairs = structure::pairs(self.grid, &self.before, self.before.turn);
        let pair = *pairs.iter().find(|pair| pair.has(self.played) && !pair.has(self.best))?;
        // Two bridges that share a cell are both threatened.
        (pairs.iter().filter(|other| other.meets(pair)).count() == 1).then_some(Reason::NeedlessFill)
    }

    fn ignored_threat(&mut self) -> Option<Reason> {
        let mustplay = mustplay(self.grid, &mut self.examiner, &self.before)?;
        (mustplay.has(self.best) && !mustplay.has(self.played)).then_some(Reason::IgnoredThreat)
    }

    fn missed_edge(&mut self) -> Option<Reason> {
        let (stone, edge) =
            self.only_safe_in(&self.before.after(self.best), &self.before.after(self.played))?;
        Some(Reason::MissedEdge { stone, edge })
    }

    fn allowed_edge(&mut self, reply: Index) -> Option<Reason> {
        let mut prevented = self.before.after(self.best);
        prevented = if reply == self.best { prevented } else { prevented.after(reply) };
        let (stone, edge) = self.only_safe_in(&self.before.after(self.played).after(reply), &prevented)?;
        Some(Reason::AllowedEdge { reply: cell_at(self.grid.size, reply), stone, edge })
    }

    /// A stone of the colour that moved last in `one` that is known to be safe there, but not in
    /// `other` nor before. Of several it takes the furthest from the edge.
    fn only_safe_in(&mut self, one: &State<W>, other: &State<W>) -> Option<(Cell, Side)> {
        let (grid, colour) = (self.grid, one.turn.other());
        let [in_one, in_other, at_first] = [one, other, &self.before]
            .map(|state| Structure::new(grid, &mut self.examiner, state, colour).safe);
        (0..2).find_map(|edge| {
            let gained: Cells<W> =
                (in_one[edge] - in_other[edge] - at_first[edge]) & self.before.stones(colour);
            let stone = gained.into_iter().max_by_key(|&stone| grid.depth(stone, colour, edge))?;
            Some((cell_at(grid.size, stone), Side::of(colour, edge)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    fn reason(size: &str, moves: &str, choices: &str) -> Reason {
        let (grid, state) = position(size, moves);
        let cells: Vec<Cell> = choices.split(' ').map(|name| name.parse().unwrap()).collect();
        let last = moves.split(' ').next_back().and_then(|name| name.parse().ok());
        let findings = Findings {
            last,
            played: cells[0],
            best: cells[1],
            reply: cells[2],
            best_wins: false,
            played_loses: false,
        };
        find(&grid, &state, &findings)
    }

    #[test]
    fn each_reason_is_given_only_where_it_is_true() {
        let cell = |name: &str| name.parse().unwrap();
        for (size, moves, choices, expected) in [
            ("3", "b1 a1 b2 c3", "a2 b3 b3", Reason::MissedFinish),
            ("11", "f5 a1 e7 e6", "k11 f6 f6", Reason::BridgeCut { at: cell("e6") }),
            ("11", "f3 f2", "k11 g2 g2", Reason::TemplateCut { at: cell("f2") }),
            ("11", "f5 a1 e7 k11", "e6 c3 c3", Reason::NeedlessFill),
            ("11", "c2 k11 d2 k10 c1 k9", "d1 f6 f6", Reason::DeadCell),
            ("3", "c3 a2", "b3 b2 b2", Reason::IgnoredThreat),
            ("11", "f5 a1", "a11 g3 j2", Reason::MissedEdge { stone: cell("f5"), edge: Side::Top }),
            (
                "11",
                "k11 e6",
                "k10 c7 c7",
                Reason::AllowedEdge { reply: cell("c7"), stone: cell("e6"), edge: Side::Left },
            ),
            ("11", "a1 k11", "a2 f6 f6", Reason::LowerChance { reply: cell("f6") }),
        ] {
            assert_eq!(reason(size, moves, choices), expected, "{moves}");
        }
    }
}
