//! The readers and writers, through the crate's public interface.

mod corpus;
mod games;
mod round_trip;
