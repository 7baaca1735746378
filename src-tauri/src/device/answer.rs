//! Where a phone says whether it did as asked.

/// Dropping it means no.
pub type Answer = std::sync::mpsc::Sender<bool>;
