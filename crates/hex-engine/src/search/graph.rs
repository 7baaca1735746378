//! The positions that the search has seen. Each is stored once however it was reached, so the graph
//! is also the cache of evaluations, and what carries over from one move to the next.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::board::Index;
use crate::network::Prior;

pub type NodeId = u32;

/// A certain result, for the colour to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Win,
    Loss,
}

impl Proof {
    pub const fn value(self) -> f32 {
        match self {
            Self::Win => 1.0,
            Self::Loss => -1.0,
        }
    }
}

/// How many of a position's moves its node holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Those with the highest priors. Most nodes are never visited enough to need more.
    Narrow,
    /// Narrow, and a thread is at work on the full list.
    Widening,
    /// Every move that could matter: if all of them lose, the position is lost.
    Wide,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    key: u64,
    first_edge: u32,
    edge_count: u16,
    pub breadth: Breadth,
    pub proof: Option<Proof>,
    pub visits: u32,
    /// The network's value, for the colour to move.
    pub network_value: f32,
    /// The value after search.
    pub value: f32,
    /// The same on the scale on which values are averaged.
    lead: f32,
}

/// Keeps the lead of a certain win finite.
const SHRINK: f32 = 0.99;

/// Half the log odds of a value. A plain mean of values would pull every clear lead towards even, as
/// a line can be much worse than a value near 1 but hardly better.
fn lead(value: f32) -> f32 {
    (SHRINK * value).atanh()
}

fn value_of_lead(lead: f32) -> f32 {
    (lead.tanh() / SHRINK).clamp(-1.0, 1.0)
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub cell: Index,
    /// One for each thread that is below this edge now.
    pub virtual_losses: u16,
    pub prior: f32,
    pub visits: u32,
    child: NodeId,
}

const UNLINKED: NodeId = NodeId::MAX;

impl Edge {
    pub fn child(&self) -> Option<NodeId> {
        (self.child != UNLINKED).then_some(self.child)
    }

    pub fn link(&mut self, child: NodeId) {
        self.child = child;
    }
}

/// The value and the moves that a node starts from.
#[derive(Clone, Debug)]
pub struct Expansion {
    pub value: f32,
    pub proof: Option<Proof>,
    /// With a proven win, a move that keeps it.
    pub moves: Vec<Prior>,
    pub breadth: Breadth,
}

pub struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: FxHashMap<u64, NodeId>,
    most_nodes: usize,
}

const EDGES_FOR_A_NODE: usize = 16;
/// Room for what threads add between two checks of [`Graph::is_full`].
const SPARE_EDGES: usize = 1 << 15;
const SPARE_NODES: usize = 1 << 7;

impl Graph {
    /// A graph that stays within `bytes`.
    pub fn new(bytes: usize) -> Self {
        // The table's share allows for its size being a power of two.
        let most_nodes = bytes / (size_of::<Node>() + EDGES_FOR_A_NODE * size_of::<Edge>() + 48);
        Self {
            nodes: Vec::with_capacity(most_nodes + SPARE_NODES),
            edges: Vec::with_capacity(most_nodes * EDGES_FOR_A_NODE + SPARE_EDGES),
            by_key: FxHashMap::default(),
            most_nodes,
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.by_key.clear();
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.most_nodes || self.edges.len() >= self.most_nodes * EDGES_FOR_A_NODE
    }

    pub fn find(&self, key: u64) -> Option<NodeId> {
        self.by_key.get(&key).copied()
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }

    pub fn edges(&self, id: NodeId) -> &[Edge] {
        &self.edges[span(self.node(id))]
    }

    pub fn edge_mut(&mut self, id: NodeId, cell: Index) -> Option<&mut Edge> {
        let span = span(self.node(id));
        self.edges[span].iter_mut().find(|edge| edge.cell == cell)
    }

    pub fn child(&self, edge: &Edge) -> Option<&Node> {
        self.nodes.get(edge.child as usize)
    }

    /// A node's moves, best first: a proven win, then by visits, with refuted moves last.
    pub fn ranked(&self, id: NodeId) -> Vec<Edge> {
        let standing = |edge: &Edge| match self.child(edge).and_then(|child| child.proof) {
            Some(Proof::Loss) => 2,
            None => 1,
            Some(Proof::Win) => 0,
        };
        let mut edges = self.edges(id).to_vec();
        // The sort is stable, so the network's order decides ties.
        edges.sort_by_key(|edge| std::cmp::Reverse((standing(edge), edge.visits)));
        edges
    }

    /// Adds a position, unless another thread got there first.
    pub fn insert(&mut self, key: u64, expansion: &Expansion) -> NodeId {
        if let Some(id) = self.find(key) {
            return id;
        }
        let id = count(self.nodes.len());
        let (breadth, value) = (expansion.breadth, expansion.value);
        let node = Node {
            key,
            first_edge: 0,
            edge_count: 0,
            breadth,
            proof: None,
            visits: 1,
            network_value: value,
            value,
            lead: 0.0,
        };
        self.nodes.push(node);
        self.by_key.insert(key, id);
        self.revise(id, expansion);
        id
    }

    /// Replaces a node's moves. Those that stay keep what the search has learned.
    pub fn revise(&mut self, id: NodeId, expansion: &Expansion) {
        if self.node(id).proof.is_some() {
            return;
        }
        let (old, first_edge) = (span(self.node(id)), count(self.edges.len()));
        for &Prior { cell, chance: prior } in &expansion.moves {
            let known = self.edges[old.clone()].iter().find(|edge| edge.cell == cell).copied();
            let fresh = Edge { cell, virtual_losses: 0, prior, visits: 0, child: UNLINKED };
            self.edges.push(Edge { prior, ..known.unwrap_or(fresh) });
        }
        let node = self.node_mut(id);
        node.first_edge = first_edge;
        node.edge_count = u16::try_from(expansion.moves.len()).unwrap_or(u16::MAX);
        node.breadth = expansion.breadth;
        node.proof = expansion.proof;
        node.network_value = expansion.value;
        node.value = expansion.value;
        node.lead = lead(expansion.value);
        self.update(id);
    }

    /// Works out a node's value, visits and proof from its children.
    #[expect(clippy::cast_precision_loss, reason = "visits only weigh a mean")]
    pub fn update(&mut self, id: NodeId) {
        let node = *self.node(id);
        if node.proof.is_some() {
            return;
        }
        let (mut total, mut weight, mut visits) = (lead(node.network_value), 1.0, 1_u32);
        let is_open = |edge: &&Edge| self.child(edge).is_some_and(|child| child.proof.is_none());
        let most_visits =
            self.edges(id).iter().filter(is_open).map(|edge| edge.visits).fold(1, u32::max) as f32;
        let mut proof = (node.breadth == Breadth::Wide).then_some(Proof::Loss);
        for edge in self.edges(id) {
            visits = visits.saturating_add(edge.visits);
            let Some(child) = self.child(edge) else {
                proof = None;
                continue;
            };
            let share = match child.proof {
                Some(Proof::Loss) => {
                    proof = Some(Proof::Win);
                    break;
                }
                // A refuted move will not be played, so its visits say little about the position.
                Some(Proof::Win) => 1.0,
                None => {
                    proof = None;
                    // Visits that were only spent on exploring count for less.
                    (edge.visits as f32).powi(2) / most_visits
                }
            };
            total -= share * child.lead;
            weight += share;
        }
        let lead = proof.map_or(total / weight, |proof| lead(proof.value()));
        let value = proof.map_or_else(|| value_of_lead(lead), Proof::value);
        *self.node_mut(id) = Node { proof, visits: visits.max(node.visits), value, lead, ..node };
    }

    /// Frees at least half of the room, keeping the most visited of what `root` leads to. Node ids
    /// change, so no thread may be searching.
    pub fn collect_garbage(&mut self, root: u64) {
        let mut kept = Vec::new();
        if let Some(root) = self.find(root) {
            let mut least_visits = 0;
            loop {
                kept = self.reachable(root, least_visits);
                let edges: usize = kept.iter().map(|&id| self.edges(id).len()).sum();
                if kept.len() <= 1 || kept.len().max(edges / EDGES_FOR_A_NODE) <= self.most_nodes / 2 {
                    break;
                }
                least_visits = least_visits.saturating_mul(2).max(2);
            }
        }
        // Moving in rising order never overwrites what is still to be moved.
        kept.sort_unstable();
        let mut new_ids = vec![UNLINKED; self.nodes.len()];
        self.by_key.clear();
        for (new, &old) in kept.iter().enumerate() {
            new_ids[old as usize] = count(new);
            self.nodes[new] = self.nodes[old as usize];
            self.by_key.insert(self.nodes[new].key, count(new));
        }
        self.nodes.truncate(kept.len());

        let mut in_edge_order: Vec<_> = self.nodes.iter_mut().collect();
        in_edge_order.sort_unstable_by_key(|node| node.first_edge);
        let mut end = 0;
        for node in in_edge_order {
            self.edges.copy_within(span(node), end);
            node.first_edge = count(end);
            end += usize::from(node.edge_count);
        }
        self.edges.truncate(end);
        for edge in &mut self.edges {
            edge.child = new_ids.get(edge.child as usize).copied().unwrap_or(UNLINKED);
            if edge.child == UNLINKED {
                edge.visits = 0;
            }
        }
    }

    fn reachable(&self, root: NodeId, least_visits: u32) -> Vec<NodeId> {
        let mut seen = vec![false; self.nodes.len()];
        let mut found = vec![root];
        let mut next = 0;
        while let Some(&id) = found.get(next) {
            next += 1;
            for child in self.edges(id).iter().filter_map(Edge::child) {
                // A proven win is no use without the move that proves it.
                let node = self.node(child);
                let is_needed = node.visits >= least_visits || node.proof == Some(Proof::Loss);
                if is_needed && !std::mem::replace(&mut seen[child as usize], true) {
                    found.push(child);
                }
            }
        }
        found
    }
}

fn span(node: &Node) -> Range<usize> {
    let first = node.first_edge as usize;
    first..first + usize::from(node.edge_count)
}

#[expect(clippy::cast_possible_truncation, reason = "the memory limit keeps counts far below 2^32")]
const fn count(length: usize) -> u32 {
    length as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refuted_favourite_takes_no_weight_from_the_other_moves() {
        let value_after = |refuted_visits| {
            let mut graph = Graph::new(1 << 20);
            let expansion = |value, proof, cells: &[Index]| {
                let moves = cells.iter().map(|&cell| Prior { cell, chance: 0.5 }).collect();
                Expansion { value, proof, moves, breadth: Breadth::Narrow }
            };
            let root = graph.insert(0, &expansion(0.5, None, &[1, 2]));
            for (cell, visits, value, proof) in
                [(1, refuted_visits, 1.0, Some(Proof::Win)), (2, 40, -0.5, None)]
            {
                let child = graph.insert(cell.into(), &expansion(value, proof, &[]));
                let edge = graph.edge_mut(root, cell).unwrap();
                edge.link(child);
                edge.visits = visits;
            }
            graph.update(root);
            graph.node(root).value
        };
        assert!((value_after(850) - value_after(1)).abs() < 1e-6);
        assert!(value_after(850) > 0.4);
    }
}
