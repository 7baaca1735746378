//! The transcript: what a person types into the text game, one input a line.
//!
//! ```text
//! new 3x3 swap
//! a2     # a `#` starts a comment
//! swap
//! undo
//! ```

mod input;
mod reader;
mod writer;

pub use input::{Input, InputError};
pub(crate) use reader::{is_within, next_game, opens};
pub use writer::Writer;
