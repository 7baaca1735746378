//! One playout: select a path down the graph, expand its leaf, and back the value up.
//! Threads share the graph under a lock, and hold it only while they select and back up.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::expand::Expander;
use super::graph::{Breadth, Edge, Graph, NodeId, Proof};
use crate::board::{Index, State};

/// The weight of the network's priors against the values found so far.
const CPUCT: f32 = 0.75;
/// First-play urgency: how much worse than its parent an unvisited move is assumed to be.
const FPU_REDUCTION: f32 = 0.25;
/// The visits after which a position is expanded fully.
const FULL_EXPANSION_VISITS: u32 = 64;

pub fn lock(graph: &Mutex<Graph>) -> MutexGuard<'_, Graph> {
    graph.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What one thread needs in order to search.
pub struct Worker<const W: usize> {
    pub expander: Expander<W>,
    /// Salts the keys, and so decides from which end the network sees each position.
    pub salt: u64,
    path: Vec<(NodeId, Index)>,
}

enum Leaf {
    New,
    Narrow(NodeId),
    /// A proof, or a transposition with more visits than its edge: there is only a value to back up.
    Known,
}

impl<const W: usize> Worker<W> {
    pub fn new(expander: Expander<W>, salt: u64) -> Self {
        Self { expander, salt, path: Vec::new() }
    }

    /// The node of a position, with all of its moves.
    pub fn root(&mut self, graph: &Mutex<Graph>, state: &State<W>) -> NodeId {
        let mut graph = lock(graph);
        let key = state.key(self.salt);
        match graph.find(key) {
            Some(id) if graph.node(id).breadth == Breadth::Wide => id,
            Some(id) => {
                graph.revise(id, &self.expander.expand_fully(state));
                id
            }
            None => graph.insert(key, &self.expander.expand_fully(state)),
        }
    }

    /// Searches once from `root`, beginning with `first` if it is given.
    pub fn playout(
        &mut self,
        shared: &Mutex<Graph>,
        root: NodeId,
        mut state: State<W>,
        first: Option<Index>,
    ) {
        let leaf = self.descend(&mut lock(shared), root, &mut state, first);
        let key = state.key(self.salt);
        let mut graph = match leaf {
            Leaf::Known => lock(shared),
            Leaf::New => {
                let expansion = self.expander.expand(&state, key & 1 == 1);
                let mut graph = lock(shared);
                let child = graph.insert(key, &expansion);
                if let Some(edge) = self.path.last().and_then(|&(parent, cell)| graph.edge_mut(parent, cell))
                {
                    edge.link(child);
                }
                graph
            }
            Leaf::Narrow(id) => {
                let expansion = self.expander.expand_fully(&state);
                let mut graph = lock(shared);
                graph.revise(id, &expansion);
                graph
            }
        };
        for &(id, cell) in self.path.iter().rev() {
            // A full expansion by another thread may have ruled the move out meanwhile.
            if let Some(edge) = graph.edge_mut(id, cell) {
                edge.virtual_losses = edge.virtual_losses.saturating_sub(1);
                edge.visits = edge.visits.saturating_add(1);
            }
            graph.update(id);
        }
    }

    fn descend(
        &mut self,
        graph: &mut Graph,
        root: NodeId,
        state: &mut State<W>,
        mut first: Option<Index>,
    ) -> Leaf {
        self.path.clear();
        let mut id = root;
        loop {
            let node = *graph.node(id);
            if node.proof.is_some() {
                return Leaf::Known;
            }
            let choice = first.take().or_else(|| select(graph, id));
            if node.breadth == Breadth::Narrow && (node.visits >= FULL_EXPANSION_VISITS || choice.is_none()) {
                graph.node_mut(id).breadth = Breadth::Widening;
                return Leaf::Narrow(id);
            }
            let Some(cell) = choice else {
                graph.update(id);
                return Leaf::Known;
            };
            *state = state.after(cell);
            let linked = graph.edge_mut(id, cell).and_then(|edge| edge.child());
            let child = linked.or_else(|| graph.find(state.key(self.salt)));
            let Some(edge) = graph.edge_mut(id, cell) else { return Leaf::Known };
            self.path.push((id, cell));
            edge.virtual_losses += 1;
            let Some(child) = child else { return Leaf::New };
            edge.link(child);
            let visits = edge.visits;
            if graph.node(child).visits > visits {
                return Leaf::Known;
            }
            id = child;
        }
    }
}

/// The move to try next by the PUCT rule; `None` if every move is refuted.
#[expect(clippy::cast_precision_loss, reason = "visits only weigh a score")]
fn select(graph: &Graph, id: NodeId) -> Option<Index> {
    let (node, edges) = (graph.node(id), graph.edges(id));
    let visits = node.visits as f32;
    let exploration = (CPUCT + 0.4 * (1.0 + visits / 500.0).ln()) * visits.sqrt();
    let tried: f32 = edges.iter().filter(|edge| edge.visits > 0).map(|edge| edge.prior).sum();
    let fpu_value = node.value - FPU_REDUCTION * tried.sqrt();
    let score = |edge: &Edge| {
        let value = match graph.child(edge) {
            Some(child) if child.proof == Some(Proof::Win) => return None,
            Some(child) if child.proof == Some(Proof::Loss) => return Some(f32::MAX),
            Some(child) => -child.value,
            None => fpu_value,
        };
        // A virtual loss for each thread below sends the next one elsewhere.
        let (virtual_losses, visits) = (f32::from(edge.virtual_losses), edge.visits as f32);
        let value = value - (value + 1.0) * virtual_losses / (visits + virtual_losses + 1.0);
        Some(value + exploration * edge.prior / (1.0 + visits + virtual_losses))
    };
    let mut best = (f32::MIN, None);
    for edge in edges {
        if let Some(score) = score(edge).filter(|&score| score > best.0) {
            best = (score, Some(edge.cell));
        }
    }
    best.1
}
