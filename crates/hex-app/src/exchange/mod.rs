//! Games coming in from records, and going out as records and pictures.

mod export;
mod import;
mod problem;

pub use export::{Exported, FileRequest, MadeFile, TextFormat, Unwritable};
pub(crate) use import::Import;
pub use import::ImportReport;
