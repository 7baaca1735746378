//! The puzzles that ship with the engine. `npm run make -- puzzles` finds them.

use std::sync::LazyLock;

use hex_core::{Action, Board, Cell, Colour, Opening, RuleError, Rules, Setup, Size, Tree};

/// A line for each: the rows of the board, the rating, the themes and the solution.
const PUZZLES: &str = include_str!("../../data/puzzles.txt");

/// A position in which exactly one move wins for Red, who is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Follows from the position alone, so it stays the same when puzzles are added.
    pub id: String,
    /// The stones.
    pub board: Board,
    /// From 600 to 2200, by its rank in measured difficulty.
    pub rating: u16,
    /// At least one.
    pub themes: Vec<Theme>,
    /// Red's winning move, then stubborn defence and Red's answers until the win is plain.
    pub solution: Vec<Cell>,
}

/// What a puzzle's solution shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub enum Theme {
    /// The move stops a threat that few others do.
    Defence,
    /// The move makes threats that no one stone stops.
    DoubleThreat,
    /// The move makes no such threats, and its point shows later.
    QuietMove,
    /// The move makes a bridge.
    Bridge,
    /// The move lies in a bridge or template of the opponent's.
    Intrusion,
    /// The move makes an edge template from the third row or beyond.
    Template,
    /// The solution runs along an edge, stone against stone.
    Ladder,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::Defence,
        Self::DoubleThreat,
        Self::QuietMove,
        Self::Bridge,
        Self::Intrusion,
        Self::Template,
        Self::Ladder,
    ];

    /// Its name in English, with hyphens for spaces.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Defence => "defence",
            Self::DoubleThreat => "double-threat",
            Self::QuietMove => "quiet-move",
            Self::Bridge => "bridge",
            Self::Intrusion => "intrusion",
            Self::Template => "template",
            Self::Ladder => "ladder",
        }
    }
}

impl Puzzle {
    /// The colour that is to move and win.
    pub const SOLVER: Colour = Colour::Red;
    /// The ratings that puzzles are spread over.
    pub const RATINGS: std::ops::Range<u16> = 600..2200;
    /// The number of grades.
    pub const GRADES: u8 = 5;

    /// All of them, easiest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| PUZZLES.lines().filter_map(Puzzle::parse).collect());
        &ALL
    }

    /// From 1, the easiest fifth, to 5.
    pub fn grade(&self) -> u8 {
        let step = (Self::RATINGS.end - Self::RATINGS.start) / u16::from(Self::GRADES);
        u8::try_from(self.rating.saturating_sub(Self::RATINGS.start) / step + 1).unwrap_or(Self::GRADES)
    }

    /// The position as a setup, with the solution as the main line.
    pub fn to_tree(&self) -> Result<Tree, RuleError> {
        let stones = self.board.stones().map(|(cell, colour)| (cell, Some(colour))).collect();
        let rules = Rules::new(self.board.size(), Opening::None)?;
        let mut tree = Tree::with_setup(rules, Setup { stones, to_move: Some(Self::SOLVER) })?;
        let mut cursor = tree.start();
        for &cell in &self.solution {
            let stone = Action::Stone(cursor.position().turn(), cell);
            tree.append(&mut cursor, stone)?;
        }
        Ok(tree)
    }

    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let rows = words.next()?;
        let mut board = Board::new(Size::square(rows.split('/').count().try_into().ok()?).ok()?);
        for (cell, letter) in board.size().cells().zip(rows.chars().filter(|&letter| letter != '/')) {
            if letter != '.' {
                board.place(cell, if letter == 'r' { Colour::Red } else { Colour::Blue }).ok()?;
            }
        }
        let theme = |name| Theme::ALL.iter().copied().find(|theme| theme.name() == name);
        Some(Self {
            id: format!("{:08x}", fnv(rows)),
            board,
            rating: words.next()?.parse().ok()?,
            themes: words.next()?.split(',').map(theme).collect::<Option<_>>()?,
            solution: words.map(|name| name.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

/// The 32-bit FNV-1a hash. Ids are stored, so the hash must never change.
fn fnv(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
