//! The fast half of the training pipeline. `hextrain` calls it; see `training/README.md`.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "small counts and chances pass between integers and floats throughout"
)]

mod batches;
mod gumbel;
mod make;
mod opening;
mod player;
mod record;
mod self_play;
mod targets;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Play games against itself, and write them to a file.
    SelfPlay(self_play::Options),
    /// Write training batches from files of games to standard output.
    Batches(batches::Options),
    /// Make one of the engine's data files again.
    #[command(subcommand)]
    Make(make::Data),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::SelfPlay(options) => self_play::run(&options),
        Command::Batches(options) => batches::run(&options),
        Command::Make(data) => make::run(&data),
    }
}
