//! What a search found.

use hex_core::{Cell, Colour, Size};

use crate::board::cell_at;
use crate::search::{Edge, Graph, NodeId, Proof};

const LONGEST_LINE: usize = 12;

/// The engine's view of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The chance, from 0 to 1, that the colour to move wins.
    pub win_chance: f32,
    /// Who wins with perfect play, if that is proved.
    pub winner: Option<Colour>,
    /// The moves that were searched, best first. There is always at least one.
    pub candidates: Vec<Candidate>,
    /// The playouts of this search, without those kept from earlier ones.
    pub playouts: u64,
}

/// A move that the engine has considered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where the stone goes.
    pub cell: Cell,
    /// The chance that the colour which plays it wins.
    pub win_chance: f32,
    /// Who wins after it with perfect play, if that is proved.
    pub winner: Option<Colour>,
    /// The playouts that began with it.
    pub visits: u32,
    /// The play that the engine expects after it.
    pub line: Vec<Cell>,
}

impl Analysis {
    /// The move that the engine prefers.
    pub fn best(&self) -> Cell {
        self.candidates[0].cell
    }

    pub(crate) fn of(graph: &Graph, root: NodeId, size: Size, turn: Colour, playouts: u64) -> Self {
        let node = graph.node(root);
        let winner = |proof| if proof == Proof::Win { turn } else { turn.other() };
        let candidate = |edge: &Edge| {
            let child = graph.child(edge);
            Candidate {
                cell: cell_at(size, edge.cell),
                win_chance: chance(child.map_or(node.value, |child| -child.value)),
                winner: child.and_then(|child| child.proof).map(|proof| winner(proof).other()),
                visits: edge.visits,
                line: line(graph, edge, size),
            }
        };
        let ranked = graph.ranked(root);
        let searched = ranked.iter().enumerate().filter(|(rank, edge)| *rank == 0 || edge.visits > 0);
        Self {
            win_chance: chance(node.value),
            winner: node.proof.map(winner),
            candidates: searched.map(|(_, edge)| candidate(edge)).collect(),
            playouts,
        }
    }

    /// Makes `cell` the best move of a position that is proved.
    pub(crate) fn prefer(&mut self, cell: Cell) {
        let place = self.candidates.iter().position(|candidate| candidate.cell == cell);
        let known = place.map(|place| self.candidates.remove(place));
        let (visits, line) = known.map_or((0, Vec::new()), |known| (known.visits, known.line));
        self.candidates
            .insert(0, Candidate { cell, win_chance: self.win_chance, winner: self.winner, visits, line });
    }
}

fn chance(value: f32) -> f32 {
    f32::midpoint(value, 1.0)
}

fn line(graph: &Graph, first: &Edge, size: Size) -> Vec<Cell> {
    let reply = |edge: &Edge| graph.ranked(edge.child()?).first().copied().filter(|edge| edge.visits > 0);
    std::iter::successors(reply(first), reply)
        .take(LONGEST_LINE)
        .map(|edge| cell_at(size, edge.cell))
        .collect()
}
