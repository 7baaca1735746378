//! What the shell hands to the app. These are the only seams that tests replace.

use std::{io, time::Duration};

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{AnalysisView, ExerciseView, GameView, ImportReport, LookView, Notice, Settings};

pub struct Host {
    pub storage: Box<dyn Storage>,
    pub time: Box<dyn Time>,
    pub sink: Box<dyn Sink>,
    /// Keeps the ids of games made at the same moment on different devices apart.
    pub seed: u32,
}

pub trait Time: Send {
    /// The time since any fixed moment. It never jumps.
    fn now(&self) -> Duration;
    fn unix_millis(&self) -> u64;
    /// The local date, as `2025-03-04`.
    fn today(&self) -> String;
}

pub trait Sink: Send {
    fn update(&self, update: Update);
    /// Whole lines of the transcript.
    fn transcript(&self, lines: String);
}

/// A change that the screen should follow.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Update {
    Game(Box<GameView>),
    Analysis(Option<Box<AnalysisView>>),
    Look(Box<LookView>),
    Exercise(Option<Box<ExerciseView>>),
    Settings(Settings),
    Notices(Vec<Notice>),
    Import(Option<ImportReport>),
    /// The list of games has changed; ask for the page on show again.
    Library,
}

/// Each document is kept twice: as last written, and as it was before that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    Latest,
    Previous,
}

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("the file is damaged")]
    Damaged,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Named JSON documents. A name is like `settings` or `games/<id>`.
pub trait Storage: Send {
    fn read(&self, name: &str, generation: Generation) -> Result<Option<Value>, StorageError>;
    /// Returns once the document is safely on disk. After a failure or a crash, one of its two
    /// generations still holds the last successful write.
    fn write(&self, name: &str, document: &Value) -> io::Result<()>;
    /// Moves a damaged file out of the way, and keeps it.
    fn set_aside(&self, name: &str, generation: Generation) -> io::Result<()>;
    /// Removes both generations.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The names in a folder, without the folder, of documents that have either generation.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
}
