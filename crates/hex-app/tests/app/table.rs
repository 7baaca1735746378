//! An app with its seams in the test's hands.

use std::{
    collections::BTreeMap,
    io,
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use hex_app::{
    Answer, App, Engine, GameId, GameView, Generation, Host, ImportReport, LibraryPage, LibraryQuery,
    Refusal, Sink, Storage, StorageError, Task, Time, Update,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

pub type Files = BTreeMap<(String, Generation), String>;

#[derive(Default)]
pub struct World {
    pub files: Files,
    pub set_aside: Vec<String>,
    /// While this is set, every change to the disk fails with it.
    pub failure: Option<io::ErrorKind>,
    /// While this is set, games cannot be written, though the smaller documents can.
    pub refuses_games: bool,
    pub reads: usize,
    pub now: Duration,
    pub today: Option<&'static str>,
    pub updates: Vec<Update>,
    pub transcript: String,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<World>>);

impl Shared {
    fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }

    fn writable(&self) -> io::Result<MutexGuard<'_, World>> {
        let world = self.world();
        world.failure.map_or(Ok(world), |kind| Err(kind.into()))
    }
}

impl Storage for Shared {
    fn read(&self, name: &str, generation: Generation) -> Result<Option<Value>, StorageError> {
        let mut world = self.world();
        world.reads += 1;
        let text = world.files.get(&(name.to_owned(), generation));
        text.map(|text| serde_json::from_str(text).map_err(|_| StorageError::Damaged)).transpose()
    }

    fn write(&self, name: &str, document: &Value) -> io::Result<()> {
        if self.world().refuses_games && name.starts_with("games/") {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let files = &mut self.writable()?.files;
        let previous = (name.to_owned(), Generation::Previous);
        match files.insert((name.to_owned(), Generation::Latest), document.to_string()) {
            Some(replaced) => _ = files.insert(previous, replaced),
            None => _ = files.entry(previous).or_insert(document.to_string()),
        }
        Ok(())
    }

    fn set_aside(&self, name: &str, generation: Generation) -> io::Result<()> {
        let mut world = self.writable()?;
        let text = world.files.remove(&(name.to_owned(), generation));
        world.set_aside.extend(text);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.writable()?.files.retain(|(kept, _), _| kept != name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        Ok(self
            .world()
            .files
            .keys()
            .filter_map(|(name, _)| name.strip_prefix(&prefix))
            .map(str::to_owned)
            .collect())
    }
}

impl Time for Shared {
    fn now(&self) -> Duration {
        self.world().now
    }

    fn unix_millis(&self) -> u64 {
        self.now().as_millis().try_into().unwrap()
    }

    fn today(&self) -> String {
        self.world().today.unwrap_or("2026-12-25").to_owned()
    }
}

impl Sink for Shared {
    fn update(&self, update: Update) {
        self.world().updates.push(update);
    }

    fn transcript(&self, lines: String) {
        self.world().transcript += &lines;
    }
}

pub fn parsed<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

/// A value as the UI receives it.
pub fn wire(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

pub fn stones(board: &hex_app::BoardView) -> String {
    let named = board.stones.iter().map(|stone| format!("{}{}", &stone.colour.to_string()[..1], stone.cell));
    named.collect::<Vec<_>>().join(" ")
}

pub fn answers(task: Task) -> Vec<Answer> {
    let mut answers = Vec::new();
    task.run(&mut Engine::new(1), &mut |answer| answers.push(answer));
    answers
}

pub struct Table {
    app: App,
    shared: Shared,
    launches: u32,
}

impl Table {
    pub fn with_files(files: Files) -> Self {
        let shared = Shared::default();
        shared.world().files = files;
        Self { app: Self::launch(&shared, 0), shared, launches: 0 }
    }

    /// A fresh app with a 5x5 game, and any more of a `new_game` setup.
    pub fn new(setup: &Value) -> Self {
        let mut table = Self::with_files(Files::new());
        table.start(setup);
        table
    }

    fn launch(shared: &Shared, launches: u32) -> App {
        let seam = || Box::new(shared.clone());
        let mut app = App::open(Host { storage: seam(), time: seam(), sink: seam(), seed: launches << 16 });
        app.publish_all();
        app
    }

    /// Drops the app with no chance to save, and opens it again.
    pub fn crash(&mut self) {
        self.launches += 1;
        self.world().updates.clear();
        self.app = Self::launch(&self.shared, self.launches);
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world()
    }

    pub fn start(&mut self, more: &Value) -> GameId {
        let mut setup = json!({ "width": 5, "height": 5 });
        setup.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        self.wait(0.001);
        self.app.new_game(&parsed(setup)).unwrap().id
    }

    pub fn attempt(&mut self, word: &str) -> Result<GameView, Refusal> {
        match word {
            "undo" => self.app.undo(),
            "redo" => self.app.redo(),
            "swap" => self.app.swap(),
            "keep" => self.app.keep(),
            "resign" => self.app.resign(),
            "abandon" => self.app.abandon(),
            "restart" => Ok(self.app.restart()),
            "rematch" => Ok(self.app.rematch()),
            "pause" => self.app.set_paused(true),
            "resume" => self.app.set_paused(false),
            "crash" => {
                self.crash();
                Ok(self.current_game())
            }
            _ => match word.strip_suffix('s').and_then(|seconds| seconds.parse().ok()) {
                Some(seconds) => {
                    self.wait(seconds);
                    Ok(self.current_game())
                }
                None => self.app.play(word.parse().unwrap(), None),
            },
        }
    }

    /// Cells, commands, and waits such as `10s`.
    pub fn run(&mut self, words: &str) -> GameView {
        for word in words.split_whitespace() {
            self.attempt(word).unwrap_or_else(|refusal| panic!("{word}: {refusal:?}"));
        }
        self.current_game()
    }

    /// Lets time pass, and does all that falls due.
    pub fn wait(&mut self, seconds: f64) {
        self.world().now += Duration::from_secs_f64(seconds);
        while self.app.next_tick() == Some(Duration::ZERO) {
            self.app.tick();
        }
    }

    /// Lets the engine do all that it is asked to.
    pub fn think(&mut self) -> GameView {
        while let Some(task) = self.take_task() {
            for answer in answers(task) {
                self.receive(answer);
            }
            self.wait(0.5);
        }
        self.current_game()
    }

    /// Cells and actions in the open exercise, each followed by the engine's answer.
    pub fn practise(&mut self, words: &str) -> Value {
        for word in words.split_whitespace() {
            let action = word
                .parse::<hex_core::Cell>()
                .map_or(json!({ "kind": word }), |cell| json!({ "kind": "play", "cell": cell }));
            self.act_in_exercise(parsed(action)).unwrap_or_else(|refusal| panic!("{word}: {refusal:?}"));
            self.think();
        }
        self.shown("exercise")
    }

    /// The latest update of a kind, as the page has it.
    pub fn shown(&self, kind: &str) -> Value {
        let latest = self.world().updates.iter().rev().map(wire).find(|update| update["kind"] == kind);
        latest.map_or(Value::Null, |mut update| update["value"].take())
    }

    pub fn library(&mut self, query: Value) -> LibraryPage {
        let query: LibraryQuery = parsed(query);
        self.app.list_games(&query, 0, 0);
        self.wait(0.0);
        self.app.list_games(&query, 0, usize::MAX)
    }

    pub fn paste(&mut self, text: impl Into<Vec<u8>>) -> ImportReport {
        self.app.import("", Ok(text.into()));
        self.wait(0.0);
        self.report()
    }

    pub fn report(&self) -> ImportReport {
        let last = |update: &Update| if let Update::Import(report) = update { report.clone() } else { None };
        self.world().updates.iter().rev().find_map(last).unwrap()
    }

    pub fn notices(&self) -> Value {
        let last =
            |update: &Update| if let Update::Notices(notices) = update { Some(wire(notices)) } else { None };
        self.world().updates.iter().rev().find_map(last).unwrap_or(json!([]))
    }
}

impl Deref for Table {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut App {
        &mut self.app
    }
}
