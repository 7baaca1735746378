//! Monte Carlo graph search, guided by the network.

mod expand;
mod graph;
mod playout;
mod run;

pub use expand::Expander;
pub use graph::{Edge, Graph, NodeId, Proof};
pub use playout::{Worker, lock};
pub use run::Search;
