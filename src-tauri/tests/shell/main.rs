//! One binary for all of the shell's tests, since each takes seconds to link.

mod bindings;
mod commands;
mod mock;
