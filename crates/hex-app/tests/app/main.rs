//! The app on a disk and a clock that the tests control.

mod analysis;
mod coach;
mod computer;
mod exchange;
mod learn;
mod library;
mod play;
mod saving;
mod table;
