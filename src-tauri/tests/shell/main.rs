//! One binary for all of the shell's tests, since each takes seconds to link.

mod arrows;
mod bindings;
mod circles;
mod commands;
mod endurance;
mod mock;
mod released;
