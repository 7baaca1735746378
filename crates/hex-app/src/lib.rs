//! What the player is doing: the game, the library, analysis, learning and settings, and the views of them.
//!
//! This crate is the inside of the app's shell. It is offered to nobody, and any item may change.

mod analysis;
mod app;
mod clock;
mod computer;
mod exchange;
mod host;
mod learn;
mod library;
mod live;
mod play;
mod practice;
mod refusal;
mod saved_game;
mod settings;
mod store;
mod text;
mod thinking;
mod view;

pub use analysis::{AnalysisEdit, AnalysisStep, AnalysisView, LookView};
pub use app::App;

pub use exchange::{Exported, FileRequest, ImportReport, MadeFile, TextFormat};
pub use hex_engine::Engine;
pub use hex_records::MAX_FILE_BYTES;
pub use host::{Generation, Host, Sink, Storage, StorageError, Time, Update};
pub use learn::{ExerciseAction, ExerciseChoice, ExerciseView, LearningView, OpeningsView, opening_map};
pub use library::{LibraryPage, LibraryQuery, Rivalry};
pub use play::GameSetup;
pub use practice::practice;
pub use refusal::Refusal;
pub use saved_game::{GameId, Player};
pub use settings::Settings;
pub use store::Notice;
pub use thinking::{Answer, Task};
pub use view::{BoardView, GameView, Winner};
