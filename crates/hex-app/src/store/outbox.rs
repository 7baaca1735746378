//! The changes that are not stored yet. They go out one at a time, in an order that is safe to cut short.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    io,
    sync::Arc,
    time::Duration,
};

use serde_json::Value;

use super::{
    document::Document,
    notice::Notice,
    request::{Generation, StorageRequest},
};

const RETRY_AFTER: Duration = Duration::from_secs(3);

struct Change {
    /// `None` is a removal.
    content: Option<Arc<Value>>,
    /// It is written twice, so that its backup is not a step behind.
    is_repeated: bool,
}

enum Chore {
    SetAside(Document, Generation),
    Save(Document),
}

#[derive(Default)]
pub struct Outbox {
    unsaved: BTreeMap<Document, Change>,
    /// Damaged files, which must be out of the way before their documents are written.
    to_set_aside: BTreeSet<(Document, Generation)>,
    /// What is left of this attempt to save everything. The first has been asked for.
    chores: VecDeque<Chore>,
    /// Why the last attempt failed.
    failure: Option<Notice>,
    retry_at: Duration,
}

impl Outbox {
    /// `None` removes the document.
    pub fn put(&mut self, document: Document, content: Option<Value>) {
        let is_repeated = self.unsaved.get(&document).is_some_and(|change| change.is_repeated);
        self.unsaved.insert(document, Change { content: content.map(Arc::new), is_repeated });
        self.retry_now();
    }

    pub fn repeat(&mut self, document: &Document) {
        if let Some(change) = self.unsaved.get_mut(document) {
            change.is_repeated = true;
        }
    }

    /// Returns whether this is news.
    pub fn set_aside(&mut self, document: Document, generation: Generation) -> bool {
        self.to_set_aside.insert((document, generation))
    }

    pub fn has(&self, document: &Document) -> bool {
        self.unsaved.contains_key(document)
    }

    pub fn content(&self, document: &Document) -> Option<&Value> {
        self.unsaved.get(document)?.content.as_deref()
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.unsaved.keys()
    }

    pub const fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }

    pub const fn retry_now(&mut self) {
        self.retry_at = Duration::ZERO;
    }

    /// When the next attempt is due, if anything is waiting for one.
    pub fn due(&self) -> Option<Duration> {
        (!self.unsaved.is_empty() || !self.to_set_aside.is_empty()).then_some(self.retry_at)
    }

    pub fn begin_if_due(&mut self, now: Duration) {
        if self.due().is_none_or(|due| due > now) {
            return;
        }
        self.failure = None;
        let damaged = self.to_set_aside.iter().cloned();
        self.chores = damaged.map(|(document, generation)| Chore::SetAside(document, generation)).collect();
        // Removals come last, so that a kill does not leave the bookmark on a game that is gone.
        let (writes, removals): (Vec<_>, Vec<_>) =
            self.unsaved.keys().cloned().partition(|document| self.content(document).is_some());
        self.chores.extend(writes.into_iter().chain(removals).map(Chore::Save));
    }

    pub fn next_request(&mut self) -> Option<StorageRequest> {
        while matches!(self.chores.front()?, Chore::Save(document) if self.must_wait(document)) {
            self.chores.pop_front();
        }
        Some(match self.chores.front()? {
            Chore::SetAside(document, generation) => {
                StorageRequest::SetAside { name: document.name(), generation: *generation }
            }
            Chore::Save(document) => match self.unsaved.get(document)?.content.clone() {
                Some(content) => StorageRequest::Write { name: document.name(), document: content },
                None => StorageRequest::Remove { name: document.name() },
            },
        })
    }

    /// What has failed stays for the next attempt.
    pub fn take_result(&mut self, result: io::Result<()>, now: Duration) {
        let Some(chore) = self.chores.pop_front() else { return };
        match (result, chore) {
            (Err(error), _) => (self.failure, self.retry_at) = (Some((&error).into()), now + RETRY_AFTER),
            (Ok(()), Chore::SetAside(document, generation)) => {
                self.to_set_aside.remove(&(document, generation));
            }
            (Ok(()), Chore::Save(document)) => {
                if let Some(change) = self.unsaved.get_mut(&document).filter(|change| change.is_repeated) {
                    change.is_repeated = false;
                    self.chores.push_front(Chore::Save(document));
                } else {
                    self.unsaved.remove(&document);
                }
            }
        }
    }

    fn must_wait(&self, document: &Document) -> bool {
        let is_bookmarked = |unsaved: &Document| {
            let bookmark = self.content(&Document::Bookmark);
            matches!(unsaved, Document::Game(id) if bookmark.is_some_and(|it| it["game"] == id.as_str()))
        };
        self.to_set_aside.iter().any(|(damaged, _)| damaged == document)
            || (*document == Document::Bookmark && self.documents().any(is_bookmarked))
    }
}
