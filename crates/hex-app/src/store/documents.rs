//! Versioned documents over [`Storage`], with recovery from damage and from failed writes.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Notice,
    game_format::StoredGame,
    notice::{Fate, Subject},
};
use crate::{GameId, Generation, Storage, StorageError, saved_game::SavedGame};

const VERSION: u64 = 1;
const GAMES: &str = "games";
const RETRY_AFTER: Duration = Duration::from_secs(3);

/// They are written in this order, so the place never names a game that is not yet on disk.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Document {
    Game(GameId),
    Place,
    Settings,
    Progress,
}

impl Document {
    fn name(&self) -> String {
        match self {
            Self::Game(id) => format!("{GAMES}/{}", id.as_str()),
            Self::Place => "place".to_owned(),
            Self::Settings => "settings".to_owned(),
            Self::Progress => "progress".to_owned(),
        }
    }

    const fn subject(&self) -> Subject {
        match self {
            Self::Game(_) => Subject::Game,
            Self::Place => Subject::Place,
            Self::Settings => Subject::Settings,
            Self::Progress => Subject::Progress,
        }
    }
}

enum Found<T> {
    Good(T),
    Missing,
    Damaged,
    Untouchable(Fate),
}

pub struct Documents {
    storage: Box<dyn Storage>,
    /// Changes that are not on disk yet; `None` is a removal. Reads see them first.
    unsaved: BTreeMap<Document, Option<Value>>,
    /// Damaged files that must be out of the way before anything is written.
    to_set_aside: BTreeSet<(Document, Generation)>,
    untouchable: BTreeSet<Document>,
    damage: BTreeMap<(Subject, Fate), u32>,
    /// Why the last flush failed, and when to try again.
    failure: Option<(Notice, Duration)>,
}

impl Documents {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (unsaved, to_set_aside, untouchable, damage) = Default::default();
        Self { storage, unsaved, to_set_aside, untouchable, damage, failure: None }
    }

    pub fn load_json<T: DeserializeOwned>(&mut self, document: &Document) -> Option<T> {
        self.load(document, |value| T::deserialize(value).ok())
    }

    pub fn load_game(&mut self, id: &GameId) -> Option<SavedGame> {
        self.load(&Document::Game(id.clone()), |value| {
            <StoredGame as serde::Deserialize>::deserialize(value).ok()?.into_game(id.clone())
        })
    }

    pub fn put_json(&mut self, document: Document, content: &impl Serialize) {
        // Our documents are structs with text keys, which always become JSON objects.
        if let Ok(Value::Object(mut fields)) = serde_json::to_value(content) {
            fields.insert("version".to_owned(), VERSION.into());
            self.queue(document, Some(fields.into()));
        }
    }

    pub fn put_game(&mut self, saved: &SavedGame) {
        self.put_json(Document::Game(saved.id.clone()), &StoredGame::from(saved));
    }

    pub fn remove_game(&mut self, id: &GameId) {
        self.queue(Document::Game(id.clone()), None);
    }

    /// The ids of all games, oldest first.
    pub fn game_ids(&mut self) -> Vec<GameId> {
        let names = self.storage.list(GAMES).unwrap_or_else(|_| {
            *self.damage.entry((Subject::Game, Fate::Unreadable)).or_default() += 1;
            Vec::new()
        });
        let unsaved = self.unsaved.keys().filter_map(|document| match document {
            Document::Game(id) => Some(id.clone()),
            _ => None,
        });
        let ids: BTreeSet<GameId> = names.into_iter().filter_map(GameId::parse).chain(unsaved).collect();
        ids.into_iter().collect()
    }

    /// Writes all that is unsaved. What fails stays queued.
    pub fn flush(&mut self, now: Duration) {
        let mut failure = None;
        let mut failed =
            |result: io::Result<()>| result.map_err(|error| failure = Some(Notice::from(&error))).is_err();
        let storage = &self.storage;
        self.to_set_aside
            .retain(|(document, generation)| failed(storage.set_aside(&document.name(), *generation)));
        let blocked: BTreeSet<&Document> = self.to_set_aside.iter().map(|(document, _)| document).collect();
        let mut unwritten = Vec::new();
        self.unsaved.retain(|document, change| {
            let names = |id: &GameId| change.as_ref().is_some_and(|place| place["game"] == id.as_str());
            let must_wait = *document == Document::Place && unwritten.iter().any(names);
            let stays = must_wait
                || blocked.contains(document)
                || failed(match change {
                    Some(value) => storage.write(&document.name(), value),
                    None => storage.remove(&document.name()),
                });
            if let (true, Document::Game(id)) = (stays, document) {
                unwritten.push(id.clone());
            }
            stays
        });
        self.failure = failure.map(|notice| (notice, now + RETRY_AFTER));
    }

    pub const fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    /// When the next flush is due, if anything is waiting for one.
    pub fn retry_at(&self) -> Option<Duration> {
        let waiting = !self.unsaved.is_empty() || !self.to_set_aside.is_empty();
        waiting.then(|| self.failure.as_ref().map_or(Duration::ZERO, |(_, due)| *due))
    }

    pub fn notices(&self) -> Vec<Notice> {
        let damage = self.damage.iter().map(|(&(what, fate), &count)| Notice::Damage { what, fate, count });
        self.failure.iter().map(|(notice, _)| notice.clone()).chain(damage).collect()
    }

    pub fn dismiss_notices(&mut self) {
        self.damage.clear();
    }

    fn queue(&mut self, document: Document, change: Option<Value>) {
        if !self.untouchable.contains(&document) {
            self.unsaved.insert(document, change);
        }
    }

    fn load<T>(&mut self, document: &Document, decode: impl Fn(&Value) -> Option<T>) -> Option<T> {
        if let Some(change) = self.unsaved.get(document) {
            return decode(change.as_ref()?);
        }
        if self.untouchable.contains(document) {
            return None;
        }
        let mut damaged = false;
        let mut loaded = None;
        for generation in [Generation::Latest, Generation::Previous] {
            match self.read(document, generation, &decode) {
                Found::Good((content, value)) => {
                    if generation == Generation::Previous {
                        self.queue(document.clone(), Some(value));
                    }
                    loaded = Some(content);
                    break;
                }
                // With only the latest missing, a write was cut off before it was acknowledged.
                Found::Missing => {}
                Found::Damaged => damaged |= self.to_set_aside.insert((document.clone(), generation)),
                Found::Untouchable(fate) => {
                    self.untouchable.insert(document.clone());
                    self.report(document, fate);
                    return None;
                }
            }
        }
        if damaged {
            self.report(document, if loaded.is_some() { Fate::Restored } else { Fate::SetAside });
        }
        loaded
    }

    fn read<T>(
        &self,
        document: &Document,
        generation: Generation,
        decode: impl Fn(&Value) -> Option<T>,
    ) -> Found<(T, Value)> {
        match self.storage.read(&document.name(), generation) {
            Ok(Some(value)) => match value.get("version").and_then(Value::as_u64) {
                Some(VERSION) => {
                    decode(&value).map_or(Found::Damaged, |content| Found::Good((content, value)))
                }
                Some(version) if version > VERSION => Found::Untouchable(Fate::Newer),
                _ => Found::Damaged,
            },
            Ok(None) => Found::Missing,
            Err(StorageError::Damaged) => Found::Damaged,
            Err(StorageError::Io(_)) => Found::Untouchable(Fate::Unreadable),
        }
    }

    fn report(&mut self, document: &Document, fate: Fate) {
        *self.damage.entry((document.subject(), fate)).or_default() += 1;
    }
}
