//! The app on a disk and a clock that the tests control.

mod analysis;
mod exchange;
mod library;
mod play;
mod saving;
mod table;
