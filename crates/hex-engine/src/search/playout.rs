//! One step of the search: walk down the graph, look at one position, and carry the news back up.
//! Threads share the graph under a lock, and hold it only while they walk.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::appraise::Appraiser;
use super::graph::{Breadth, Edge, Graph, NodeId, Proof};
use crate::board::{Index, State};

/// The weight of the network's priors against the values found so far.
const EXPLORATION: f32 = 1.1;
/// How much worse than its position an untried move is assumed to be.
const UNTRIED_PENALTY: f32 = 0.25;
/// The visits after which a position is worth a study.
const STUDY_VISITS: u32 = 64;

pub fn lock(graph: &Mutex<Graph>) -> MutexGuard<'_, Graph> {
    graph.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What one thread needs in order to search.
pub struct Walker<const W: usize> {
    pub appraiser: Appraiser<W>,
    /// Salts the keys, and so decides from which end the network sees each position.
    pub salt: u64,
    path: Vec<(NodeId, Index)>,
}

enum Leaf {
    New,
    Narrow(NodeId),
    /// The graph already knows more than the way here has been told.
    Known,
}

impl<const W: usize> Walker<W> {
    pub fn new(appraiser: Appraiser<W>, salt: u64) -> Self {
        Self { appraiser, salt, path: Vec::new() }
    }

    /// The node of a position, with all of its moves.
    pub fn root(&mut self, graph: &Mutex<Graph>, state: &State<W>) -> NodeId {
        let mut graph = lock(graph);
        let key = state.key(self.salt);
        match graph.find(key) {
            Some(id) if graph.node(id).breadth == Breadth::Wide => id,
            Some(id) => {
                graph.revise(id, &self.appraiser.study(state));
                id
            }
            None => graph.insert(key, &self.appraiser.study(state)),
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
                let appraisal = self.appraiser.glance(&state, key & 1 == 1);
                let mut graph = lock(shared);
                let child = graph.insert(key, &appraisal);
                if let Some(edge) = self.path.last().and_then(|&(parent, cell)| graph.edge_mut(parent, cell))
                {
                    edge.link(child);
                }
                graph
            }
            Leaf::Narrow(id) => {
                let appraisal = self.appraiser.study(&state);
                let mut graph = lock(shared);
                graph.revise(id, &appraisal);
                graph
            }
        };
        for &(id, cell) in self.path.iter().rev() {
            // A study by another thread may have ruled the move out meanwhile.
            if let Some(edge) = graph.edge_mut(id, cell) {
                edge.pending = edge.pending.saturating_sub(1);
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
            let choice = first.take().or_else(|| most_urgent(graph, id));
            if node.breadth == Breadth::Narrow && (node.visits >= STUDY_VISITS || choice.is_none()) {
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
            edge.pending += 1;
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
fn most_urgent(graph: &Graph, id: NodeId) -> Option<Index> {
    let (node, edges) = (graph.node(id), graph.edges(id));
    let visits = node.visits as f32;
    let reach = (EXPLORATION + 0.4 * (1.0 + visits / 500.0).ln()) * visits.sqrt();
    let tried: f32 = edges.iter().filter(|edge| edge.visits > 0).map(|edge| edge.prior).sum();
    let untried_value = node.value - UNTRIED_PENALTY * tried.sqrt();
    let urgency = |edge: &Edge| {
        let value = match graph.child(edge) {
            Some(child) if child.proof == Some(Proof::Win) => return None,
            Some(child) if child.proof == Some(Proof::Loss) => return Some(f32::MAX),
            Some(child) => -child.value,
            None => untried_value,
        };
        // Each thread below counts as a loss, which sends the next one elsewhere.
        let (pending, visits) = (f32::from(edge.pending), edge.visits as f32);
        let value = value - (value + 1.0) * pending / (visits + pending + 1.0);
        Some(value + reach * edge.prior / (1.0 + visits + pending))
    };
    let mut best = (f32::MIN, None);
    for edge in edges {
        if let Some(urgency) = urgency(edge).filter(|&urgency| urgency > best.0) {
            best = (urgency, Some(edge.cell));
        }
    }
    best.1
}
