use super::*;
use crate::coach::Side;
use crate::testing::position;

/// `lines` has the stone that was played with its refutation, and after a slash the better line.
fn found(size: &str, moves: &str, lines: &str) -> Found {
    let (grid, state) = position(size, moves);
    let (worse, better) = lines.split_once(" / ").unwrap();
    let [worse, better] = [worse, better].map(|line| line.split(' ').map(cell).collect::<Vec<_>>());
    let findings = Findings {
        last: moves.split_whitespace().next_back().map(cell),
        played: worse[0],
        best: better[0],
        reply: worse[1],
        refutation: worse[1..].to_vec().into(),
        better_line: better.into(),
        best_wins: false,
        played_loses: false,
    };
    find(&grid, &state, &findings)
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn each_reason_is_given_only_where_it_is_true() {
    let to = |name| LinkEnd::Stone(cell(name));
    let (red_gap, blue_gap) = ("f5 a1 d9 k11", "a1 e6 k11 i4");
    for (size, moves, lines, expected) in [
        ("3", "b1 a1 b2 c3", "a2 b3 / b3", Reason::MissedFinish),
        ("11", "f5 a1 e7 e6", "k11 f6 / f6", Reason::BridgeCut { at: cell("e6") }),
        ("11", "f3 f2", "k11 g2 / g2", Reason::TemplateCut { at: cell("f2") }),
        ("11", "f5 a1 e7 k11", "e6 c3 / c3", Reason::NeedlessFill),
        ("11", "c2 k11 d2 k10 c1 k9", "d1 f6 / f6", Reason::DeadCell),
        ("3", "c3 a2", "b3 b2 / b2", Reason::IgnoredThreat),
        ("11", "f5 a1", "a11 j9 / g3", Reason::MissedEdge { stone: cell("f5"), edge: Side::Top }),
        (
            "11",
            "k11 e6",
            "k10 c7 / c7",
            Reason::AllowedEdge { reply: cell("c7"), stone: cell("e6"), edge: Side::Left },
        ),
        ("11", "c10 c11 a1 b11", "d10 d11 / f6", Reason::FailedLadder { edge: Side::Bottom }),
        ("11", "a1 e6 k11 g5", "f5 f6 / c3", Reason::WastedForcing { reply: cell("f6") }),
        ("11", red_gap, "k10 k1 / e7", Reason::MissedLink { stone: cell("d9"), to: to("f5") }),
        ("11", red_gap, "k10 e7 / e7", Reason::CutOff { reply: cell("e7"), stone: cell("d9"), to: to("f5") }),
        (
            "11",
            red_gap,
            "k10 e7 / k9",
            Reason::AllowedCut { reply: cell("e7"), stone: cell("d9"), to: to("f5") },
        ),
        ("11", red_gap, "k10 k8 k7 / k9 k8 e7", Reason::LinkInBetterLine { stone: cell("d9"), to: to("f5") }),
        (
            "11",
            blue_gap,
            "a2 g5 / g5",
            Reason::MissedBlock { reply: cell("g5"), stone: cell("e6"), to: to("i4") },
        ),
        ("11", blue_gap, "a2 j11 / g5", Reason::MissedCut { stone: cell("e6"), to: to("i4") }),
        (
            "11",
            blue_gap,
            "a2 j11 b1 g5 / c1 j11 b1 i11",
            Reason::LinkInRefutation { reply: cell("j11"), stone: cell("e6"), to: to("i4") },
        ),
        ("11", "a1 k11", "a2 f6 / f6", Reason::KeyCell),
        ("11", "a1 k11", "a2 f6 / f7", Reason::LowerChance { reply: cell("f6") }),
    ] {
        assert_eq!(found(size, moves, lines).0, expected, "{moves}: {lines}");
    }
}

#[test]
fn a_ladder_with_an_escape_is_not_said_to_fail() {
    for escape in ["h10", "h11", "i9"] {
        let (reason, _) = found("11", &format!("c10 c11 {escape} b11"), "d10 d11 / f6");
        assert!(!matches!(reason, Reason::FailedLadder { .. }), "{escape}");
    }
}

#[test]
fn a_threat_is_named_only_where_its_two_stones_make_the_connection() {
    let (red_gap, blue_gap) = ("h4 a1 e10 k11", "a1 c7 k11 i4");
    let [to_h4, to_i4] = ["h4", "i4"].map(|name| LinkEnd::Stone(cell(name)));
    let missed = Reason::MissedThreat { at: cell("f8"), stone: cell("e10"), to: to_h4 };
    let allowed = Reason::AllowedThreat { reply: cell("e6"), at: cell("g5"), stone: cell("c7"), to: to_i4 };
    let bare = |reply| Reason::LowerChance { reply: cell(reply) };
    for (moves, lines, expected) in [
        (red_gap, "k10 a2 / g6 f8", missed),
        (red_gap, "k10 a2 / g6 b1", bare("a2")),
        (blue_gap, "a2 e6 g5 / e6", allowed),
        (blue_gap, "a2 e6 j11 / e6", Reason::KeyCell),
        (blue_gap, "a2 e6 g5 / k10", bare("e6")),
    ] {
        assert_eq!(found("11", moves, lines).0, expected, "{moves}: {lines}");
    }
}

#[test]
fn a_corner_is_named_only_if_it_is_empty_and_the_move_took_none() {
    for (size, moves, lines, is_named) in [
        ("11", "a2 k10", "f6 f5 / h4", true),
        ("11", "a2 k10", "d4 f5 / d8", true),
        ("11", "a2 k10", "d4 f5 / e7", false),
        ("11", "a2 g5", "f6 f5 / h4", false),
        ("11", "a2 k1", "f6 f5 / h4", false),
        ("11", "a2 k10", "f6 f5 / f4", false),
        ("11", "a2 k10", "i3 f5 / h4", false),
        ("11", "a2 k10", "d8 f5 / h4", false),
        ("9", "a2 i8", "e5 e4 / g3", false),
        ("13x9", "a2 m8", "g5 g4 / k3", false),
    ] {
        assert_eq!(found(size, moves, lines).0 == Reason::EmptyCorner, is_named, "{moves}: {lines}");
    }
}

#[test]
fn an_opponent_with_no_stones_is_not_said_to_threaten() {
    assert_ne!(found("5", "", "a1 c3 / c3").0, Reason::IgnoredThreat);
}

#[test]
fn a_reason_names_its_shape() {
    assert_eq!(found("11", "f5 a1 e7 e6", "k11 f6 / f6").1, Some(Shape::Bridge));
    assert_eq!(found("11", "f3 f2", "k11 g2 / g2").1, Some(Shape::Ziggurat));
    assert_eq!(found("11", "a1 e6 k11 g5", "f5 f6 / c3").1, Some(Shape::Bridge));
    assert_eq!(found("11", "c10 c9 d9 b11 d8 e9 d7 f9", "k1 k2 / g10").1, Some(Shape::SecondRowEscape));
}
