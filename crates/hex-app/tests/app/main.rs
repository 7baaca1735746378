//! The app on a disk and a clock that the tests control.

mod analysis;
mod computer;
mod exchange;
mod library;
mod play;
mod saving;
mod table;
