//! What a shell hands to the app, and what it must then do.

use std::time::Duration;

use crate::{
    commands::{Command, Reply},
    exchange::{Delivery, FileRequest, Source, Ticket},
    refusal::Refusal,
    store::{StorageRequest, Stored},
    task::Answer,
    thinking::EngineOrder,
    update::Update,
};

pub enum Input {
    /// A page has loaded, and needs the whole state.
    Connect,
    Command(Command),
    /// Files that were opened together, which make one import with one report.
    Import(Vec<Source>),
    MakeFile(Ticket, FileRequest),
    /// The time of [`Effects::wake_at`] has come.
    Tick,
    Answer(Answer),
    Stored(Stored),
}

/// They are carried out in this order, so the screen paints and the engine stops before the disk is waited for.
#[derive(Default)]
pub struct Effects {
    pub updates: Vec<Update>,
    /// Whole lines.
    pub transcript: String,
    pub engine: Option<EngineOrder>,
    pub files: Vec<(Ticket, Delivery)>,
    /// Its answer must be the next input. Without one, the turn is over.
    pub storage: Option<StorageRequest>,
    /// It comes as a command's turn ends, when the change is stored or a notice says why not.
    pub reply: Option<Result<Reply, Refusal>>,
    /// As a turn ends, when a tick is due; `None` if the app is idle.
    pub wake_at: Option<Duration>,
}
