//! HexWorld and trmph links, move lists and transcripts.

use hex_core::{Colour, Ending, Outcome, Size};
use hex_records::{Format, LeftOut, WriteError, read, read_with_size, write_hexworld, write_moves};

use crate::games::{all, one, summary};

const BOARD: &str = "https://hexworld.org/board/";

#[test]
fn the_format_is_told_from_the_content() {
    for (text, format) in [
        ("(;GM[11]PC[https://hexworld.org/board/#5,a1])", Format::Sgf),
        ("hexworld.org/board/#5,a1", Format::HexWorld),
        ("#5r9n,a1", Format::HexWorld),
        ("5c1,a1:s", Format::HexWorld),
        ("www.trmph.com/hex/board#5,a1", Format::Trmph),
        ("#5,a2a2", Format::Trmph),
        ("c1,a2", Format::MoveList),
        ("https://www.littlegolem.net/jsp/game/game.jsp?gid=1\n\n1.a4 2.d7", Format::MoveList),
        ("new 5 swap\na1 # Red ((;FF[4])", Format::Transcript),
        ("a1\nundo\nb2", Format::Transcript),
    ] {
        assert_eq!(read(text.as_bytes()).unwrap().format(), format, "{text}");
    }
}

#[test]
fn each_kind_of_link_has_its_own_swap() {
    assert_eq!(summary(&one(format!("{BOARD}#4x3,d1:sa1"))), "3x4 | a1 | a4 | -");
    assert_eq!(summary(&one(format!("{BOARD}#4x3,d1:Sa1"))), "4x3 | d1 | a1 | -");
    assert_eq!(summary(&one("http://trmph.com/hex/board#5,d1d1,a1")), "5x5 | a1 | d1 | -");
}

#[test]
fn a_move_replaces_a_resignation_and_may_follow_a_win() {
    assert_eq!(one(format!("{BOARD}#5,a1:rwb2")), one(format!("{BOARD}#5,a1b2")));
    assert_eq!(summary(&one(format!("{BOARD}#2,a1b1a2b2"))), "2x2 | a1 a2 | b1 b2 | top-bottom");
    let forfeited = one(format!("{BOARD}#,a1:fb")).tree.end().position().outcome();
    assert_eq!(forfeited, Some(Outcome::Ended(Ending::Forfeit(Colour::Red))));
}

#[test]
fn a_text_may_hold_several_links_or_lists() {
    let long = format!("{BOARD}#11c1,a1a2a3a4a5a6a7a8a9b1b2b3b4b5b6b7b8c1");
    assert_eq!(all(format!("{long}\n1\n{long}\n2. {long}")), vec![Ok(one(&long)); 3]);
    assert_eq!(all("1.a1 2.b2\n1.c3 2.resign\nd4"), ["a1 b2", "c3 resign", "d4"].map(|list| Ok(one(list))));
}

#[test]
fn the_size_of_a_list_is_a_guess_that_can_be_corrected() {
    assert!(read(b"a1 n2").unwrap().size_was_guessed());
    assert_eq!(summary(&one("a1 n2")), "14x14 | a1 | n2 | -");

    let size = Size::new(14, 2).unwrap();
    let mut corrected = read_with_size(b"a1 n2", size).unwrap();
    assert!(!corrected.size_was_guessed());
    assert_eq!(summary(&corrected.next().unwrap().unwrap()), "14x2 | a1 | n2 | -");
    assert_eq!(read_with_size(b"(;SZ[5])", size).unwrap().next(), Some(Ok(one("(;SZ[5])"))));
}

#[test]
fn a_transcript_has_a_game_for_each_new_line_and_ends_where_play_stopped() {
    let games: Vec<_> =
        all("new 3 none\na1\nb2\nundo\nnew 2x3\nb1\nundo\nredo\n").into_iter().flatten().collect();
    assert_eq!(games.iter().map(summary).collect::<Vec<_>>(), ["3x3 | a1 | - | -", "2x3 | b1 | - | -"]);
    assert_eq!(write_moves(&games[0]).unwrap().left_out[0], LeftOut::Variations);
}

#[test]
fn links_and_lists_are_written_as_others_expect_them() {
    let record = one("(;GM[11]SZ[6:5]RE[W+R];B[a2];W[swap-sides];W[pass];B[f5])");
    assert_eq!(write_hexworld(&record).unwrap().text, format!("{BOARD}#6x5c1,a2:S:pf5:rw"));
    assert_eq!(write_moves(&record).unwrap().text, "a2 swap-sides pass f5 resign");
    assert_eq!(write_hexworld(&one("(;SZ[7])")).unwrap().text, format!("{BOARD}#7c1"));
}

#[test]
fn they_say_what_they_leave_out() {
    use LeftOut::{Clocks, Comments, Details, Marks, Names, Opening, Result, Size, Variations};
    let plain = one("(;GM[11];B[a1])");
    assert_eq!(write_hexworld(&plain).unwrap().left_out, []);
    assert_eq!(write_moves(&plain).unwrap().left_out, []);

    let rich = one("(;GM[11]SZ[5]HXO[pie]PB[Ann]EV[Cup]RE[B+T];B[a1]BL[3]C[good]TR[a1](;W[b1])(;W[b2]))");
    let lost = [Variations, Comments, Marks, Names, Clocks, Details, Opening];
    assert_eq!(write_hexworld(&rich).unwrap().left_out, [&lost[..], &[Result]].concat());
    assert_eq!(write_moves(&rich).unwrap().left_out, [&lost[..], &[Size, Result]].concat());
}

#[test]
fn they_refuse_what_they_cannot_hold() {
    for (text, error) in [
        ("(;GM[11]AB[a1];B[b2])", WriteError::Setup),
        ("(;GM[11];B[b2];PL[B])", WriteError::Setup),
        ("(;GM[11];B[a1];B[b2])", WriteError::OutOfTurn { move_number: 2 }),
    ] {
        assert_eq!(write_hexworld(&one(text)), Err(error));
        assert_eq!(write_moves(&one(text)), Err(error));
    }
    assert_eq!(write_hexworld(&one("(;SZ[5:31])")), Err(WriteError::BoardTooLarge { max_side: 30 }));
    assert_eq!(write_moves(&one("(;SZ[5])")), Err(WriteError::NoMoves));
}
