//! Games coming in from records, and going out as records and pictures.

mod export;
mod files;
mod import;
mod problem;
mod source;

pub use export::{Exported, TextFormat, export_text};
pub use files::{Delivery, Export, FileRequest, MadeFile, Ticket};
pub use import::{Import, ImportReport};
pub use source::Source;
