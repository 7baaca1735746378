//! The commands that use the engine, through the real binary.

use std::{fs, path::Path};

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};

/// Standard output, standard error, and whether it succeeded.
fn run(args: &[&str], input: &str) -> (String, String, bool) {
    let output = cargo_bin_cmd!("hex-cli").args(args).write_stdin(input).output().unwrap();
    (
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
        output.status.success(),
    )
}

fn gtp(commands: &str) -> Vec<String> {
    let (out, errors, succeeded) = run(&["gtp", "--move-time", "0.05"], &commands.replace("; ", "\n"));
    assert_eq!((errors.as_str(), succeeded), ("", true));
    out.split_terminator("\n\n").map(|answer| answer.trim_end().to_owned()).collect()
}

#[test]
fn gtp_frames_its_answers() {
    let answers = gtp(
        "7 name; # a comment; ; protocol_version # too; known_command play; 8 dance; undo; play b; quit; name",
    );
    let wrong = "? syntax error: wrong number of arguments to play";
    assert_eq!(answers, ["=7 Hex", "= 2", "= true", "?8 unknown command", "? cannot undo", wrong, "="]);
}

#[test]
fn gtp_answers_every_command_that_it_lists() {
    let listed = gtp("list_commands").remove(0);
    for name in listed.split_whitespace().skip(1) {
        assert_ne!(gtp(&format!("boardsize 3; {name}"))[1], "? unknown command", "{name}");
    }
    for line in gtp("hexgui-analyze_commands")[0].lines() {
        let command = line.rsplit('/').next().unwrap().replace("%m", "b");
        assert!(gtp(&format!("boardsize 3; {command}"))[1].starts_with('='), "{command}");
    }
}

#[test]
fn gtp_takes_stones_in_any_order_and_plays_to_the_end() {
    let answers =
        gtp("boardsize 2 3; play BLACK A1; play b a2; genmove b; final_score; genmove w; undo; final_score");
    assert_eq!(answers[3..], ["= a3", "= B+", "= resign", "=", "? cannot score"]);
}

#[test]
fn gtp_refuses_what_cannot_be_played_and_changes_nothing() {
    let answers = gtp(
        "boardsize 2; play b b1; play w b1; play w c1; play x a1; boardsize 20; boardsize 0; all_legal_moves",
    );
    assert!(answers[2..4].iter().all(|answer| answer.starts_with("? illegal move: ")), "{answers:?}");
    assert!(answers[5..7].iter().all(|answer| answer.starts_with("? unacceptable size: ")), "{answers:?}");
    assert_eq!(answers[7], "= a1 a2 b2");
    assert_eq!(gtp("boardsize 2; play b a2; play w swap-pieces; all_legal_moves")[3], "= a1 a2 b2");
}

#[test]
fn gtp_loads_a_record_whole_or_up_to_a_move() {
    let folder = tempfile::tempdir().unwrap();
    let load = |record: &str, commands: &str| {
        let file = folder.path().join("my game.sgf");
        fs::write(&file, record).unwrap();
        gtp(&commands.replace("FILE", file.to_str().unwrap()).replace("empty", "all_legal_moves"))
    };
    let game = "(;GM[11]SZ[2];B[a2];W[swap-pieces];B[a1];W[resign])";
    assert_eq!(
        load(game, "loadsgf FILE; empty; undo; undo; empty; undo; undo"),
        ["=", "= a2 b2", "=", "=", "= a1 b1 b2", "=", "? cannot undo"]
    );
    assert_eq!(
        load(game, "loadsgf FILE 2; empty; loadsgf FILE 99; empty"),
        ["=", "= a1 b1 b2", "=", "= a2 b2"]
    );
    let puzzle = "(;GM[11]SZ[2];AB[a1]AW[b1]PL[W];W[b2])";
    assert_eq!(load(puzzle, "loadsgf \"FILE\" 1; empty; dfpn-solve-state"), ["=", "= a2 b2", "= white"]);

    for (record, command, cause) in [
        (game, "loadsgf FILE 0", "moves are numbered from 1"),
        (game, "loadsgf FILE.missing", "cannot read"),
        (game, "loadsgf -", "- is not a file"),
        ("(;GM[11]SZ[20])", "loadsgf FILE", "up to 19x19"),
        ("(;GM[11]SZ[2];B[c1])", "loadsgf FILE", "c1 is off the board"),
    ] {
        let answers = load(record, &format!("boardsize 2; play b a1; {command}; empty"));
        assert!(answers[2].starts_with("? cannot load file: ") && answers[2].contains(cause), "{answers:?}");
        assert_eq!(answers[3], "= b1 a2 b2");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_makes_do_with_the_memory_that_the_system_gives() {
    for kibibytes in [150_000, 600_000] {
        for options in ["--memory 2047", "--threads 64", "--memory 2047 --threads 64"] {
            let script = format!("ulimit -v {kibibytes} && exec \"$0\" gtp --playouts 300 {options}");
            let output = assert_cmd::Command::new("sh")
                .args(["-c", &script, cargo_bin!("hex-cli").to_str().unwrap()])
                .write_stdin("genmove b\nboardsize 6\nplay b a1\ndfpn-solve-state w\n")
                .assert()
                .success();
            let out = String::from_utf8_lossy(&output.get_output().stdout);
            assert!(out.ends_with("= white\n\n") && !out.contains('?'), "{script}: {out}");
        }
    }
}

#[test]
fn gtp_solves_and_can_be_interrupted() {
    assert_eq!(
        gtp("boardsize 5; play b a1; dfpn-solve-state w; dfpn-solve-state b")[2..],
        ["= white", "= black"]
    );
    assert_eq!(gtp("boardsize 13; dfpn-solve-state b; # interrupt; name")[1..], ["= empty", "= Hex"]);
    let (out, ..) = run(&["gtp", "--move-time", "1000"], "genmove b\n# interrupt\nundo\n");
    assert!(out.starts_with("= ") && out.ends_with("\n\n= \n\n"), "{out}");
}

#[test]
fn solve_gives_one_line_for_each_game() {
    let games = "(;GM[11]SZ[5];B[d1];W[e2];B[c2])(;GM[11]SZ[3];B[b2])(;GM[11]SZ[20])(;GM[11]SZ[13])(;GM[11]SZ[1];B[a1])";
    let (out, errors, succeeded) = run(&["solve", "-", "--json", "--time", "0.3", "--threads", "2"], games);
    let (red, unknown) = (r#"{"winner":"red","move":null}"#, r#"{"winner":null,"move":null}"#);
    assert_eq!(
        out.lines().collect::<Vec<_>>(),
        [r#"{"winner":"blue","move":"c3"}"#, red, unknown, unknown, red]
    );
    assert!(succeeded && errors.contains("game 3: the computer plays on boards up to 19x19"), "{errors}");
}

#[test]
fn the_computer_plays_the_text_game() {
    let play = |more: &[&str], input| run(&[&["play", "--level", "10", "--seed", "1"], more].concat(), input);
    let (out, ..) = play(&["--size", "3"], "b2\nundo\nb2\na1\na2\na3\nb1\nb3\nc1\nc2\nc3\n");
    assert_eq!(out.matches("The computer swaps.").count(), 2, "{out}");
    assert!(out.ends_with("Red wins\n"), "{out}");
    let (out, ..) = play(&["--size", "5", "--opening", "pie", "--computer-first"], "undo\n");
    assert_eq!(out.matches("The computer plays").count(), 3, "{out}");
    let (_, errors, succeeded) = play(&["--size", "20"], "");
    assert!(!succeeded && errors.contains("up to 19x19"), "{errors}");
}

fn engine(level: u8) -> String {
    shell_words::join([cargo_bin!("hex-cli").to_str().unwrap(), "gtp", "--level", &level.to_string()])
}

fn contest(folder: &Path, second: &str, more: &[&str]) -> (String, String, bool) {
    run(&[&["match", &engine(7), second, "--folder", folder.to_str().unwrap()], more].concat(), "")
}

#[test]
fn a_match_plays_both_colours_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let (_, progress, _) = contest(folder.path(), &engine(1), &["--size", "4", "--games", "2"]);
    assert_eq!(progress.lines().count(), 2, "{progress}");
    let (out, progress, _) = contest(folder.path(), &engine(1), &["--size", "4", "--games", "3"]);
    assert!(progress.starts_with("Game 3 of 3") && out.contains("Hex (1) scored"), "{progress}{out}");

    let record = |game: &str| {
        hex_records::read(&fs::read(folder.path().join(game)).unwrap()).unwrap().next().unwrap().unwrap()
    };
    let (first, second) = (record("game-0001.sgf"), record("game-0002.sgf"));
    assert_eq!((first.info.names.first.as_str(), second.info.names.first.as_str()), ("Hex (1)", "Hex (2)"));
    assert!(first.tree.end().position().board().winner().is_some());

    let (_, errors, succeeded) = contest(folder.path(), &engine(2), &["--size", "4"]);
    assert!(!succeeded && errors.contains("other settings"), "{errors}");
    let (_, errors, succeeded) = contest(folder.path(), "no-such-engine", &[]);
    assert!(!succeeded && errors.contains("cannot start \"no-such-engine\""), "{errors}");
}

#[test]
fn a_sequential_test_stops_at_its_verdict_and_takes_the_boards_in_turn() {
    let folder = tempfile::tempdir().unwrap();
    let (file, games) = (folder.path().join("openings.txt"), folder.path().join("games"));
    fs::write(&file, "a2\na3\n").unwrap();
    let openings = ["--openings", file.to_str().unwrap()];
    let options = [["--size", "6"], ["--size", "7"], ["--sprt", "300"], openings, openings].concat();
    let (out, progress, _) = contest(&games, &engine(1), &options);
    assert!(out.contains("SPRT passed") && progress.lines().count() < 100, "{progress}{out}");
    assert_eq!(contest(&games, &engine(1), &options), (out, String::new(), true));
    let expected = [("SZ[6]", "B[a2]"), ("SZ[7]", "B[a2]"), ("SZ[6]", "B[a3]"), ("SZ[7]", "B[a3]")];
    for number in 0..8 {
        let sgf = fs::read_to_string(games.join(format!("game-{:04}.sgf", number + 1))).unwrap();
        let (size, opening) = expected[number / 2];
        assert!(sgf.contains(size) && sgf[sgf.find(";B[").unwrap() + 1..].starts_with(opening), "{sgf}");
    }

    let (_, errors, succeeded) = contest(&games, &engine(1), &options[..8]);
    assert!(!succeeded && errors.contains("once for each --size"), "{errors}");
}

#[test]
fn a_match_names_its_network_and_says_why_one_cannot_be_used() {
    let folder = tempfile::tempdir().unwrap();
    let [network, openings, games] =
        ["new.bin", "openings.txt", "games"].map(|name| folder.path().join(name));
    fs::write(&openings, "a2").unwrap();
    let program = format!("{} --network '{}'", engine(1), network.display());
    let play = |bytes: &[u8]| {
        fs::write(&network, bytes).unwrap();
        contest(&games, &program, &["--size", "5", "--games", "1", "--openings", openings.to_str().unwrap()])
    };
    let shipped = include_bytes!("../../hex-engine/weights/network.bin");
    assert!(play(&shipped[..99]).1.contains("damaged or cut short"));
    assert!(play(shipped).0.contains(&format!("Hex {}", hex_engine::Network::shipped())));

    let settings = games.join("match.json");
    fs::write(&settings, fs::read_to_string(&settings).unwrap().replace("Hex b", "Hex other b")).unwrap();
    assert!(play(shipped).1.contains("holds a match with other settings"));
}

#[test]
fn gtp_takes_a_network_or_says_what_is_wrong_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("network.bin");
    let with_file = || run(&["gtp", "--network", file.to_str().unwrap(), "--level", "1"], "genmove b\n");
    let (_, errors, succeeded) = with_file();
    assert!(!succeeded && errors.contains("network.bin: "), "{errors}");

    let bytes = include_bytes!("../../hex-engine/weights/network.bin");
    fs::write(&file, bytes).unwrap();
    assert!(with_file().0.starts_with("= "));
    fs::write(&file, &bytes[..bytes.len() - 1]).unwrap();
    let (_, errors, succeeded) = with_file();
    assert!(!succeeded && errors.contains("damaged or cut short"), "{errors}");
    let (_, errors, succeeded) = run(&["gtp", "--kernel", "abacus"], "");
    assert!(!succeeded && errors.contains("there are portable"), "{errors}");
}

#[test]
fn gtp_stops_at_its_playouts_or_its_time_whichever_comes_first() {
    let chances = |limits: &[&str]| run(&[&["gtp", "--seed", "1"], limits].concat(), "win-chances b\n").0;
    let few = chances(&["--playouts", "20"]);
    assert_eq!(chances(&["--playouts", "20", "--move-time", "1000"]), few);
    assert_ne!(chances(&["--playouts", "400"]), few);
    assert!(chances(&["--playouts", "1000000000", "--move-time", "0.05"]).starts_with('='));
}

/// A change to the search, the solver or the network moves this count. If it is meant, test it with
/// `match --sprt` and put the new count here.
#[test]
fn the_search_visits_the_same_nodes() {
    assert_eq!(run(&["bench"], "").0.lines().last(), Some("Nodes: 16592"));
}

#[test]
fn each_line_of_a_move_list_is_an_opening() {
    let folder = tempfile::tempdir().unwrap();
    let (file, games) = (folder.path().join("openings.txt"), folder.path().join("games"));
    fs::write(&file, "My openings\r\n\r\na2\r\n# c1\r\nb2 a3\r\nb2\r\n").unwrap();
    contest(&games, &engine(1), &["--size", "3", "--games", "1", "--openings", file.to_str().unwrap()]);
    let settings: serde_json::Value =
        serde_json::from_slice(&fs::read(games.join("match.json")).unwrap()).unwrap();
    assert_eq!(settings["openings"], serde_json::json!(["a2", "b2 a3", "b2"]));

    fs::write(&file, "a2\ncc\nb2\n").unwrap();
    let (_, errors, succeeded) = contest(&games, &engine(1), &["--openings", file.to_str().unwrap()]);
    assert!(!succeeded && errors.contains("opening 2"), "{errors}");
}

#[cfg(unix)]
#[test]
fn by_default_a_fault_of_one_of_two_programs_is_adjudicated() {
    let faults = ["exit 1", r"printf '= b2\n\n'", r"printf '? no\n\n'"];
    for fault in faults {
        let script = format!(
            r"while read -r word rest; do if [ $word = genmove ]; then {fault}; else printf '= Faulty\n\n'; fi; done"
        );
        let faulty = shell_words::join(["sh", "-c", &script]);
        let folder = tempfile::tempdir().unwrap();
        let openings = folder.path().join("openings.txt");
        fs::write(&openings, "b2 a1").unwrap();
        let openings = openings.to_str().unwrap();

        // Red has won on 3x3, so each side wins the game in which it is Red.
        let (out, ..) = contest(
            &folder.path().join("small"),
            &faulty,
            &["--size", "3", "--games", "2", "--openings", openings],
        );
        assert!(out.contains("Faulty: 1 won") && out.contains("2 adjudicated"), "{fault}: {out}");
        assert!(out.contains("with --forfeit it loses"), "{fault}: {out}");

        let unsolvable = ["--size", "13", "--games", "1", "--openings", openings, "--referee", &faulty];
        let (out, ..) = contest(&folder.path().join("large"), &faulty, &unsolvable);
        assert!(out.contains("Hex: 0 won") && out.contains("1 undecided"), "{fault}: {out}");
    }
}

#[test]
fn review_gives_a_line_for_each_move_or_a_commented_record() {
    let game = "new 5x5 none\nc2\na1\nb4\nb3\ne5\nc3\n";
    let (out, _, succeeded) = run(&["review", "-", "--json", "--last", "2"], game);
    let lines: Vec<serde_json::Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let said: Vec<_> =
        lines.iter().map(|line| ["move", "best", "verdict"].map(|key| line[key].as_str().unwrap())).collect();
    assert_eq!((said, succeeded), (vec![["e5", "c3", "blunder"], ["c3", "c3", "good"]], true));

    let (record, ..) = run(&["review", "-", "--sgf"], game);
    assert!(record.contains("Blue cut into Red's bridge at b3; c3 keeps it."), "{record}");
    assert_eq!(run(&["convert", "-", "--to", "moves"], &record).0, "c2 a1 b4 b3 e5 c3\n");
    assert_eq!(run(&["review", "-", "--sgf"], &record).0, record);
}

#[test]
fn review_says_that_it_does_not_judge_the_start_of_a_pie() {
    let (out, ..) = run(&["review", "-"], "new 5x5 pie\na1\na2\nb1\n");
    let unjudged: Vec<_> = out.lines().map(|line| line.contains("only by its third stone")).collect();
    assert_eq!(unjudged, [true, true, false]);
}

#[test]
fn review_takes_whatever_a_record_holds() {
    let odd = "(;GM[11]SZ[2]AB[a1];W[pass];W[b1];B[a2];W[b2];B[resign])";
    let (out, errors, succeeded) = run(&["review", "-", "--json"], odd);
    assert_eq!((out.lines().count(), errors.as_str(), succeeded), (4, "", true));
    let (out, errors, succeeded) = run(&["review", "-"], "(;GM[11]SZ[20];B[a1])");
    assert!(out.is_empty() && errors.contains("up to 19x19") && !succeeded, "{errors}");
}

#[test]
fn puzzles_are_a_collection_that_reads_back() {
    let (collection, _, succeeded) = run(&["puzzles"], "");
    let records: Vec<_> = hex_records::read(collection.as_bytes()).unwrap().map(Result::unwrap).collect();
    let puzzles = hex_engine::coach::Puzzle::all();
    assert!(
        succeeded && records.len() == puzzles.len() && collection.matches("PL[B]").count() == puzzles.len()
    );
    for (record, puzzle) in records.iter().zip(puzzles) {
        assert_eq!(record.tree.start().position().board(), &puzzle.board);
        assert_eq!(record.tree.end().position().move_number() as usize, puzzle.solution.len());
    }
}
