//! Lays a tree out on a grid: a column for each depth and a lane for each variation.

use std::collections::HashMap;

use hex_core::{NodeId, Tree};

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub column: usize,
    pub lane: usize,
    /// The number of the last move up to here.
    pub number: u32,
}

/// Each variation takes the first lane below everything already drawn in its columns. Later forks
/// are placed first, so no two lines cross. The time is linear in the size of the tree.
pub fn lay_out(tree: &Tree) -> HashMap<NodeId, Spot> {
    let mut spots: HashMap<NodeId, Spot> = HashMap::with_capacity(tree.node_count());
    let mut first_free_lane: Vec<usize> = Vec::new();
    for (start, node) in tree.descendants(NodeId::ROOT) {
        if spots.contains_key(&start) {
            continue;
        }
        let fork = node.parent().and_then(|parent| spots.get(&parent)).copied();
        let column = fork.map_or(0, |fork| fork.column + 1);
        let end = column + tree.line_from(start).count();
        if first_free_lane.len() < end {
            first_free_lane.resize(end, 0);
        }
        let lane = first_free_lane[column..end].iter().copied().max().unwrap_or(0);
        first_free_lane[column..end].fill(lane + 1);
        if let Some(fork) = fork {
            // The link from the fork runs down the fork's own column.
            first_free_lane[fork.column] = first_free_lane[fork.column].max(lane);
        }
        let mut number = fork.map_or(0, |fork| fork.number);
        for ((id, node), column) in tree.line_from(start).zip(column..) {
            number += u32::from(node.action().is_numbered());
            spots.insert(id, Spot { column, lane, number });
        }
    }
    spots
}
