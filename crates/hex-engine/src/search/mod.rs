//! Monte Carlo graph search, guided by the network.

mod appraise;
mod graph;
mod playout;
mod run;

pub use appraise::Appraiser;
pub use graph::{Edge, Graph, NodeId, Proof};
pub use playout::{Walker, lock};
pub use run::Search;
