//! The readers, writers and diagrams, through the crate's public interface.

mod as_saved;
mod corpus;
mod cross_check;
mod diagrams;
mod faults;
mod games;
mod limits;
mod links_and_lists;
mod round_trip;
mod sgf;
