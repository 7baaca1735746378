//! A game as the app keeps it: the moves, and who played them.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use hex_core::{Action, BySeat, Game, Node, NodeId, Notes, Property, RuleError, Seat, Setup, Tree};
use hex_engine::{Level, coach::Judgement};
use hex_records::{Info, Record};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::clock::{ClockSetup, whole_millis};
use crate::computer::COMPUTER;

/// Names a game and its file, so it holds only letters, digits, `-` and `_`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub struct GameId(String);

impl GameId {
    /// Ids sort by when they were made.
    pub(crate) fn new(unix_millis: u64, serial: u32) -> Self {
        Self(format!("{unix_millis:012x}-{serial:08x}"))
    }

    pub(crate) fn parse(text: String) -> Option<Self> {
        let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        (plain && (1..=64).contains(&text.len())).then_some(Self(text))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("not a game id"))
    }
}

/// One of the two people, who stays the same from one rematch to the next while the seats change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Player {
    #[default]
    One,
    Two,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: GameId,
    /// Its place is where play has reached. Analysis keeps a place of its own.
    pub game: Game,
    pub info: Info,
    pub opener: Player,
    /// The level of player two, if that is the computer.
    pub computer: Option<Level>,
    /// Each person's wins in the run of rematches before this game.
    pub earlier_wins: BySeat<u32>,
    /// The clocks, if they were stopped in mid-turn. Otherwise the place's notes have them.
    pub paused_clocks: Option<BySeat<Duration>>,
    /// A board made for analysis: nothing was played, so its place follows the main line's end.
    pub is_study: bool,
    pub played_at: u64,
    /// The moves that have been reviewed.
    pub review: BTreeMap<NodeId, Judgement>,
}

impl SavedGame {
    pub fn new(id: GameId, game: Game, info: Info, played_at: u64) -> Self {
        let (opener, earlier_wins) = Default::default();
        Self {
            id,
            game,
            info,
            opener,
            computer: None,
            earlier_wins,
            paused_clocks: None,
            is_study: false,
            played_at,
            review: BTreeMap::new(),
        }
    }

    pub fn seat_of(&self, player: Player) -> Seat {
        if player == self.opener { Seat::First } else { Seat::Second }
    }

    pub const fn player_in(&self, seat: Seat) -> Player {
        match seat {
            Seat::First => self.opener,
            Seat::Second => self.opener.other(),
        }
    }

    pub fn set_computer(&mut self, level: Level) {
        let seat = self.seat_of(COMPUTER);
        (self.computer, self.info.names[seat]) = (Some(level), crate::computer::name(level));
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer.is_some() && self.game.position().seat_to_move() == Some(self.seat_of(COMPUTER))
    }

    /// The person to move, or against the computer the person at any time.
    pub fn resigner(&self) -> Option<Player> {
        let mover = self.player_in(self.game.position().seat_to_move()?);
        Some(if self.computer.is_some() { COMPUTER.other() } else { mover })
    }

    /// How many steps an undo takes back. Against the computer it goes to the person's last turn,
    /// except that an ending goes alone.
    pub fn steps_to_undo(&self) -> usize {
        let (tree, place) = (self.game.tree(), self.game.node());
        let is_ending = tree.node(place).is_some_and(|node| matches!(node.action(), Action::End(_)));
        if self.computer.is_none() || is_ending {
            return self.game.can_undo().into();
        }
        let is_persons_turn = |id: NodeId| {
            tree.cursor(id).is_ok_and(|at| at.position().seat_to_move() != Some(self.seat_of(COMPUTER)))
        };
        tree.ancestors(place).skip(1).position(|(id, _)| is_persons_turn(id)).map_or(0, |skipped| skipped + 1)
    }

    pub fn winning_seat(&self) -> Option<Seat> {
        let position = self.game.position();
        position.winner().map(|colour| position.seat_of(colour))
    }

    /// The running score. This game's share is derived, so undoing its result corrects it.
    pub fn score(&self) -> BySeat<u32> {
        BySeat::from_fn(|seat| {
            self.earlier_wins[seat].saturating_add(u32::from(self.winning_seat() == Some(seat)))
        })
    }

    /// A person's clock as last noted up to a node. Other programs note only the mover's at each move.
    pub fn time_left_at(&self, node: NodeId, seat: Seat) -> Option<Duration> {
        self.game.tree().ancestors(node).find_map(|(_, node)| node.notes().time_left[seat])
    }

    /// Whether it is an untouched board, which the library neither lists nor keeps.
    pub fn is_blank(&self) -> bool {
        let tree = self.game.tree();
        // Names carry over from game to game, so only on a study are they something to keep.
        let is_named = self.is_study && (!self.info.title.is_empty() || self.info.names != BySeat::default());
        tree.node_count() == 1 && tree.node(NodeId::ROOT).is_some_and(is_bare) && !is_named
    }

    /// A record's game is its whole main line. So where moves were undone or tried after the place
    /// that play reached, an empty node ends the main line there and they become variations.
    pub fn to_record(&self) -> Result<Record, RuleError> {
        let mut tree = self.game.tree().clone();
        if tree.end().node() != self.game.node() {
            let mut place = tree.cursor(self.game.node())?;
            tree.append(&mut place, Action::Setup(Setup::default()))?;
            tree.move_first(place.node())?;
        }
        let opponent = self.computer.map(|level| computer_mark(level, self.opener));
        tree.notes_mut(NodeId::ROOT)?
            .unknown
            .extend(opponent.into_iter().chain(self.is_study.then(study_mark)));
        Ok(Record::new(tree, self.info.clone()))
    }

    /// The reverse of [`SavedGame::to_record`].
    pub fn from_record(id: GameId, record: Record, played_at: u64) -> Result<Self, RuleError> {
        let Record { mut tree, mut info, .. } = record;
        let mut place = tree.end().node();
        let parent = tree.node(place).filter(|end| is_bare(end)).and_then(Node::parent);
        if let Some(fork) = parent.filter(|&id| tree.node(id).is_some_and(|fork| fork.children().len() > 1)) {
            tree.remove(place)?;
            place = fork;
        }
        let was_study = tree.notes_mut(NodeId::ROOT)?.unknown.pop_if(|last| *last == study_mark()).is_some();
        let opponent = take_computer_mark(&mut tree)?;
        let is_study = was_study || tree.node_count() == 1;

        // Finer times than are stored would make the game differ from its own saved copy.
        info.time_control = info.time_control.and_then(|control| ClockSetup::from(control).control().ok());
        let timed =
            tree.descendants(NodeId::ROOT).filter(|(_, node)| node.notes().time_left != BySeat::default());
        for id in timed.map(|(id, _)| id).collect::<Vec<_>>() {
            let left = &mut tree.notes_mut(id)?.time_left;
            *left = BySeat::from_fn(|seat| left[seat].map(whole_millis));
        }

        let mut saved = Self { is_study, ..Self::new(id, Game::resume(tree, place)?, info, played_at) };
        if let Some((level, opener)) = opponent {
            (saved.computer, saved.opener) = (Some(level), opener);
        }
        if saved.is_blank() {
            // Even an empty board was asked for, and with a title it is kept.
            saved.info.title = saved.game.tree().rules().size().to_string();
        }
        Ok(saved)
    }

    /// The same for games whose records are the same. It is never stored, so it may change between versions.
    pub fn fingerprint(&self) -> u64 {
        let tree = self.game.tree();
        let mut hasher = DefaultHasher::new();
        (tree.rules(), &self.info).hash(&mut hasher);
        for (id, node) in tree.descendants(NodeId::ROOT) {
            (node.action(), node.children().len(), id == self.game.node()).hash(&mut hasher);
            (*node.notes() != Notes::default()).then(|| node.notes()).hash(&mut hasher);
        }
        hasher.finish()
    }
}

/// The private SGF property by which a game comes back as the kind that it was.
fn mark(kind: String) -> Property {
    Property { name: "HXB".to_owned(), values: vec![kind] }
}

fn study_mark() -> Property {
    mark("study".to_owned())
}

fn computer_mark(level: Level, opener: Player) -> Property {
    mark(format!("computer {level} {}", if opener == COMPUTER { "first" } else { "second" }))
}

/// The computer's level and the opener, on a board that the computer plays on.
fn take_computer_mark(tree: &mut Tree) -> Result<Option<(Level, Player)>, RuleError> {
    let can_play = hex_engine::check_size(tree.rules().size()).is_ok();
    let unknown = &mut tree.notes_mut(NodeId::ROOT)?.unknown;
    let levels = (1..).map_while(|number| Level::new(number).ok());
    let mut opponents = levels.flat_map(|level| Player::BOTH.map(|opener| (level, opener)));
    Ok(opponents.find(|&(level, opener)| {
        can_play && unknown.pop_if(|last| *last == computer_mark(level, opener)).is_some()
    }))
}

fn is_bare(node: &Node) -> bool {
    node.action().is_empty() && *node.notes() == Notes::default()
}
