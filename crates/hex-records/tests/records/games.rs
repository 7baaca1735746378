//! Games for the other tests: read from text, or grown at random.

use std::time::Duration;

use hex_core::{
    Action, BySeat, Cell, Colour, Ending, Mark, Move, NodeId, Notes, Opening, Property, Rules, Setup, Size,
    SwapStyle, TimeControl, Tree,
};
use hex_records::{Info, ReadError, Record, read};
use proptest::{
    collection::{btree_map, vec},
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

pub fn all(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    read(bytes.as_ref()).map_or_else(|error| vec![Err(error)], Iterator::collect)
}

/// The only game of a text.
#[track_caller]
pub fn one(bytes: impl AsRef<[u8]>) -> Record {
    match &all(&bytes)[..] {
        [Ok(record)] => record.clone(),
        other => panic!("{:?} gave {other:?}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

/// Why the only game of a text is refused.
#[track_caller]
pub fn refusal(bytes: impl AsRef<[u8]>) -> ReadError {
    match &all(&bytes)[..] {
        [Err(error)] => error.clone(),
        other => panic!("{:?} gave {other:?}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

/// The last position, as `3x3 | b2 c2 | a2 b1 c1 | left-right`: Red's stones come first.
pub fn summary(record: &Record) -> String {
    let end = record.tree.end();
    let board = end.position().board();
    let stones = |colour| {
        let mut cells: Vec<Cell> =
            board.stones().filter(|stone| stone.1 == colour).map(|stone| stone.0).collect();
        cells.sort();
        let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
        if names.is_empty() { "-".to_owned() } else { names.join(" ") }
    };
    let connected =
        board.winner().map_or("-", |colour| if colour == Colour::Red { "top-bottom" } else { "left-right" });
    format!("{} | {} | {} | {connected}", board.size(), stones(Colour::Red), stones(Colour::Blue))
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() }
}

fn text() -> impl Strategy<Value = String> {
    let awkward = [
        "]",
        "[",
        "\\",
        "\n",
        "\r\n",
        "\r",
        "\t",
        "\0",
        " ",
        ":",
        "%0A",
        "(;",
        ")",
        "\n(;FF[4",
        ";B[a1]",
        "]PW[",
        "]SZ[",
        "\u{feff}",
        "\u{85}",
        "é",
        "棋",
        "لعبة",
        "🔷",
        "\nnew 3\n",
        "littlegolem",
    ];
    let piece = prop_oneof![3 => select(awkward.to_vec()).prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    vec(piece, 0..5).prop_map(|pieces| pieces.concat())
}

fn cell() -> impl Strategy<Value = Cell> {
    (0..4_u8, 0..4_u8).prop_map(|(col, row)| Cell::new(col, row))
}

fn colour() -> impl Strategy<Value = Colour> {
    select(Colour::BOTH.to_vec())
}

fn setup() -> impl Strategy<Value = Setup> {
    (vec((cell(), option::of(colour())), 0..5), option::of(colour()))
        .prop_map(|(stones, to_move)| Setup { stones, to_move })
}

fn notes() -> impl Strategy<Value = Notes> {
    let marks = vec![Mark::Triangle, Mark::Circle, Mark::Square, Mark::Cross, Mark::Highlight];
    let time = || option::of((0..100_000_000_u64).prop_map(Duration::from_millis));
    let name =
        select(vec!["EV", "GC", "XY", "RE", "TM", "OT", "B", "GM", "BL", "HXT", "HXU", "odd name", ""]);
    let value = prop_oneof![text(), select(vec!["B+R", "?", "60", "fischer 5"]).prop_map(String::from)];
    let unknown =
        (name, vec(value, 0..3)).prop_map(|(name, values)| Property { name: name.to_owned(), values });
    (
        text(),
        btree_map(cell(), select(marks), 0..3),
        btree_map(cell(), text(), 0..3),
        time(),
        time(),
        vec(unknown, 0..3),
    )
        .prop_map(|(comment, marks, labels, first, second, unknown)| {
            let mut notes = Notes::default();
            (notes.comment, notes.marks, notes.labels, notes.unknown) = (comment, marks, labels, unknown);
            notes.time_left = BySeat { first, second };
            notes
        })
}

fn info() -> impl Strategy<Value = Info> {
    let control = option::of((1000..86_400_000_u64, prop_oneof![Just(0), 0..3_600_000_u64]));
    (text(), text(), text(), text(), control).prop_map(|(first, second, title, date, control)| {
        let mut info = Info::default();
        (info.names, info.title, info.date) = (BySeat { first, second }, title, date);
        info.time_control = control.map(|(initial, increment)| {
            TimeControl::new(Duration::from_millis(initial), Duration::from_millis(increment)).unwrap()
        });
        info
    })
}

fn rules() -> impl Strategy<Value = Rules> {
    let openings =
        vec![Opening::None, Opening::Swap(SwapStyle::Sides), Opening::Swap(SwapStyle::Pieces), Opening::Pie];
    let sizes = vec![(1, 1), (2, 2), (3, 3), (4, 4), (4, 4), (4, 3), (2, 4), (11, 11)];
    (select(sizes), select(openings))
        .prop_map(|((width, height), opening)| Rules::recorded(Size::new(width, height).unwrap(), opening))
}

pub fn live_move() -> impl Strategy<Value = Move> {
    let others = vec![Move::Keep, Move::Resign, Move::Timeout, Move::Abandon];
    prop_oneof![12 => cell().prop_map(Move::Stone), 6 => Just(Move::Swap), 1 => select(others)]
}

fn recorded_action() -> impl Strategy<Value = Action> {
    let endings: Vec<fn(Colour) -> Ending> =
        vec![Ending::Resign, Ending::Timeout, Ending::Forfeit, Ending::Loss, |_| Ending::Abandon];
    prop_oneof![
        (colour(), cell()).prop_map(|(colour, cell)| Action::Stone(colour, cell)),
        colour().prop_map(Action::Pass),
        select(vec![SwapStyle::Sides, SwapStyle::Pieces]).prop_map(Action::Swap),
        (select(endings), colour()).prop_map(|(ending, colour)| Action::End(ending(colour))),
        setup().prop_map(Action::Setup),
        Just(Action::Setup(Setup::default())),
        Just(Action::Keep),
    ]
}

/// Any record at all. Steps that the rules refuse are skipped.
pub fn any_record() -> impl Strategy<Value = Record> {
    let step = (
        option::weighted(0.2, any::<Index>()),
        prop_oneof![live_move().prop_map(Ok), recorded_action().prop_map(Err)],
        option::weighted(0.2, notes()),
    );
    (rules(), option::weighted(0.2, setup()), option::of(notes()), vec(step, 0..20), info()).prop_map(
        |(rules, setup, notes, steps, info)| {
            let mut tree =
                Tree::with_setup(rules, setup.unwrap_or_default()).unwrap_or_else(|_| Tree::new(rules));
            *tree.notes_mut(NodeId::ROOT).unwrap() = notes.unwrap_or_default();
            let mut cursor = tree.start();
            let mut visited = vec![cursor.clone()];
            for (jump, step, notes) in steps {
                if let Some(jump) = jump {
                    cursor = jump.get(&visited).clone();
                }
                let action = step.map_or_else(Ok, |chosen| cursor.position().action_for(chosen));
                if action.and_then(|action| tree.append(&mut cursor, action)).is_ok() {
                    *tree.notes_mut(cursor.node()).unwrap() = notes.unwrap_or_default();
                    visited.push(cursor.clone());
                }
            }
            Record::new(tree, info)
        },
    )
}

/// A game as two people play it, with no undo.
pub fn played_record() -> impl Strategy<Value = Record> {
    (rules(), vec(live_move(), 0..30), info()).prop_map(|(rules, moves, info)| {
        let mut game = hex_core::Game::new(rules);
        for chosen in moves {
            _ = game.play(chosen);
        }
        Record::new(game.tree().clone(), info)
    })
}
