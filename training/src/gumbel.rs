//! Gumbel search at the root (Danihelka and others, 2022), which improves the policy with few playouts.

use hex_engine::internals::{Edge, Graph, Index, NodeId, Proof, State, lock};
use rand::RngExt;

use crate::player::{Player, Random};

/// How many logits of policy one logit of winning chance is worth.
const VALUE_WEIGHT: f32 = 4.0;

pub struct Improvement {
    pub cell: Index,
    pub value: f32,
    /// The value of the move that is played.
    pub played_value: f32,
    /// The Kullback-Leibler divergence of the improved policy from the network's.
    pub surprise: f32,
    pub policy: Vec<(Index, f32)>,
}

/// Searches a position, or gives its proof if it has one from the start. `temperature` scales the
/// randomness of the move that is played.
pub fn improve<const W: usize>(
    player: &mut Player<W>,
    state: &State<W>,
    playouts: usize,
    temperature: f32,
    random: &mut Random,
) -> Result<Improvement, Proof> {
    let root = player.worker.root(&player.graph, state);
    let edges = {
        let graph = lock(&player.graph);
        graph.node(root).proof.map_or(Ok(graph.edges(root).to_vec()), Err)?
    };
    let gumbels: Vec<f32> = edges.iter().map(|_| -(-random.random_range(1e-7..1.0_f32).ln()).ln()).collect();
    let mut contenders: Vec<usize> = (0..edges.len()).collect();
    let sampled = |edge: usize| edges[edge].prior.ln() + gumbels[edge];
    contenders.sort_by(|&a, &b| sampled(b).total_cmp(&sampled(a)));
    contenders.truncate((playouts / 4).clamp(2, 12));

    let rounds = contenders.len().next_power_of_two().ilog2().max(1) as usize;
    let mut left = playouts;
    for round in 0..rounds {
        let each = if edges.len() == 1 { 2 } else { (left / (rounds - round) / contenders.len()).max(1) };
        for &edge in &contenders {
            for _ in 0..each {
                player.worker.playout(&player.graph, root, *state, Some(edges[edge].cell));
            }
        }
        left = left.saturating_sub(each * contenders.len());
        let logits = improved_logits(&lock(&player.graph), root);
        let noise = if round + 1 == rounds { temperature } else { 1.0 };
        let score = |edge: usize| logits[edge] + noise * gumbels[edge];
        contenders.sort_by(|&a, &b| score(b).total_cmp(&score(a)));
        contenders.truncate(contenders.len().div_ceil(2));
    }

    let graph = lock(&player.graph);
    let logits = improved_logits(&graph, root);
    let peak = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - peak).exp()).sum();
    let chances: Vec<f32> = logits.iter().map(|logit| (logit - peak).exp() / total).collect();
    let edges = graph.edges(root);
    let value = graph
        .node(root)
        .proof
        .map_or_else(|| mean_value(&graph, edges, &chances).unwrap_or(0.0), Proof::value);
    let surprise =
        edges.iter().zip(&chances).map(|(edge, chance)| chance * (chance.max(1e-9) / edge.prior).ln()).sum();
    let policy = edges.iter().map(|edge| edge.cell).zip(chances).collect();
    // A proof may have ended the search before the winning move's turn among the contenders.
    let wins = |edge: &&Edge| graph.child(edge).is_some_and(|child| child.proof == Some(Proof::Loss));
    let played = edges.iter().find(wins).unwrap_or(&edges[contenders[0]]);
    let played_value = graph.child(played).map_or(value, |child| -child.value);
    Ok(Improvement { cell: played.cell, value, played_value, surprise, policy })
}

/// The weighted mean value of the moves that have been tried.
fn mean_value(graph: &Graph, edges: &[Edge], weights: &[f32]) -> Option<f32> {
    let tried =
        edges.iter().zip(weights).filter_map(|(edge, weight)| Some((-graph.child(edge)?.value, weight)));
    let (total, weight) =
        tried.fold((0.0, 0.0), |(total, sum), (value, weight)| (total + value * weight, sum + weight));
    (weight > 0.0).then(|| total / weight)
}

fn improved_logits(graph: &Graph, root: NodeId) -> Vec<f32> {
    let edges = graph.edges(root);
    let priors: Vec<f32> = edges.iter().map(|edge| edge.prior).collect();
    let untried = mean_value(graph, edges, &priors).unwrap_or(graph.node(root).network_value);
    // Log odds keep a difference between moves that all win, or all lose, most of the time.
    let log_odds = |value: f32| 2.0 * (0.95 * value).atanh();
    let logit = |edge: &Edge| {
        let value = graph.child(edge).map_or(untried, |child| -child.value);
        edge.prior.ln() + VALUE_WEIGHT * log_odds(value)
    };
    edges.iter().map(logit).collect()
}
