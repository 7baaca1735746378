//! The text game, through the real binary.

use assert_cmd::{Command, cargo::cargo_bin_cmd};

fn cli(args: &str) -> Command {
    let mut command = cargo_bin_cmd!("hex-cli");
    command.args(args.split_whitespace());
    command
}

/// Standard output and standard error of a game that must exit cleanly.
fn play(args: &str, input: impl Into<Vec<u8>>) -> (String, String) {
    let output = cli(&format!("play {args}")).write_stdin(input).assert().success().get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn last_line(args: &str, input: &str) -> String {
    let (out, errors) = play(args, input.replace(", ", "\n"));
    assert_eq!(errors, "");
    out.lines().last().unwrap().to_owned()
}

#[test]
fn a_game_ends_with_the_board_and_the_winner() {
    let (out, _) = play("--size 3", "a2\nswap\nb2\nb1\nb3\na3\n");
    assert_eq!(out, "   a b c\n 1 . R .\n  2 R B .\n   3 R B .\n\nRed joined top and bottom.\nRed wins\n");
}

#[test]
fn piped_input_is_read_past_a_win() {
    assert_eq!(last_line("", "new 2x2 none, b1, a1, a2, undo, resign"), "Blue wins");
    assert_eq!(last_line("", "new 1x1 swap, a1, new 3x3 swap pieces, a2, swap, timeout"), "Blue wins");
    assert_eq!(last_line("", "new 2x2 none, b1, a1, a2, undo, undo, redo, redo"), "Red wins");
    assert_eq!(last_line("", "new 5x5 pie, a1, b1, c1, keep, abandon"), "No winner");
    assert_eq!(last_line("", "f6"), "Game unfinished");
}

#[test]
fn the_grid_joins_the_diagonal_where_row_and_column_grow() {
    let (out, _) = play("--size 2 --opening none --grid", "0 0\n(0, 1)\n1 1\n");
    assert_eq!(out, "      0  1\n 0 |  1 -1\n 1 |  0  1\n\nPlayer 1 joined top and bottom.\nPlayer 1 wins\n");
    assert_eq!(last_line("--size 2 --grid", "0 1, 0 0, 1 0, 1 1"), "Player 2 wins");
}

#[test]
fn bad_lines_are_named_and_skipped() {
    let (out, errors) =
        play("--size 2 --opening none", b"b1\nb1\nz9\nswap\nhm\xff\nnew 54\na1\nA2 # wins\r\n");
    assert!(out.ends_with("Red wins\n"));
    assert_eq!(
        errors.lines().collect::<Vec<_>>(),
        [
            "line 2: b1 is taken",
            "line 3: z9 is off the 2x2 board",
            "line 4: there is no swap on offer at this move",
            "line 5: \"hm\u{fffd}\" is not a cell or a command",
            "line 6: a size is a number from 1 to 53, or columns and rows such as 11x9",
        ]
    );
    let (_, errors) = play("--size 3 --grid", "0 0\n0 0\n-1 3\n");
    assert_eq!(
        errors,
        "line 2: 0 0 is taken\nline 3: -1 3 is off the board: rows run from 0 to 2, columns from 0 to 2\n"
    );
}

#[test]
fn a_rectangle_has_no_swap_unless_asked() {
    assert_ne!(play("--size 4x3", "a1\nswap\n").1, "");
    assert_eq!(play("--size 4x3 --opening swap", "a1\nswap\n").1, "");
}

#[test]
fn bad_options_and_endless_lines_fail() {
    for args in
        ["play --size 0", "play --size 54", "play --opening tart", "play --size 4x3 --opening swap-pieces"]
    {
        cli(args).assert().failure();
    }
    cli("play").write_stdin("a".repeat(70_000)).assert().failure();
}
