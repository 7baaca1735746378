//! Random commands, mostly of the kind that succeed.

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{Random, model::Model};

type Request = (&'static str, Value);

fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices.choose(random).unwrap().clone()
}

fn cell(random: &mut Random, width: usize, height: usize) -> Value {
    let mut within = |length: usize| random.random_range(0..length + usize::from(length > 4));
    json!({ "col": within(width), "row": within(height) })
}

fn setup(random: &mut Random) -> Value {
    let side = pick(random, &[1, 2, 3, 4, 5, 5, 7, 9, 11, 20]);
    if random.random_bool(0.3) {
        let player = pick(random, &["one", "two"]);
        let (name, value) = pick(
            random,
            &[
                ("friend", json!({ "opens": player == "two" })),
                ("handicap", json!({ "player": player, "stones": 2 })),
                ("learner", json!(player)),
                ("noHelp", json!(true)),
            ],
        );
        return json!({ "width": side, "height": side, name: value });
    }
    json!({
        "width": side,
        "height": pick(random, &[side, side, side, 4]),
        "opening": pick(random, &["none", "swap", "pie"]),
        "swapStyle": pick(random, &["sides", "pieces"]),
        "clock": random.random_bool(0.4).then(|| json!({ "initialMs": 86_400_000 })),
        "computer": random.random_bool(0.3).then(|| json!({ "level": random.random_range(1..=10), "opens": random.random_bool(0.5) })),
    })
}

fn edit(random: &mut Random) -> Value {
    let [cell, other] = [(); 2].map(|()| cell(random, 4, 4));
    let kinds = [
        "play",
        "play",
        "line",
        "swap",
        "pass",
        "setStone",
        "setTurn",
        "clearBoard",
        "mark",
        "label",
        "comment",
        "promote",
        "delete",
        "undo",
        "redo",
    ];
    let colour = pick(random, &["red", "blue"]);
    json!({ "kind": pick(random, &kinds), "cell": cell, "cells": [cell, other], "colour": colour, "mark": "cross", "text": "a]\\ é", "node": 0 })
}

fn record(random: &mut Random) -> String {
    let name = |random: &mut Random| {
        format!("{}{}", pick(random, &["a", "b", "c", "d", "e"]), random.random_range(1..6))
    };
    let (first, second) = (name(random), name(random));
    match random.random_range(0..4) {
        0 => format!("(;GM[11]SZ[5];B[{first}](;W[{second}])(;W[pass]))(;GM[11]SZ[3]AB[a1];W[resign])"),
        1 => format!("(;GM[11]SZ[5];B[{first}];W["),
        _ => format!("{first} {second}"),
    }
}

/// A command that may change a game.
pub fn changing(random: &mut Random, model: &Model) -> Request {
    // The moment for these is too short to be left to chance.
    if model.live["canSwap"] == true && random.random_bool(0.3) {
        return (pick(random, &["swap", "keep"]), json!({}));
    }
    if model.live["friend"]["mustSend"] == true && random.random_bool(0.3) {
        return ("friend_link", json!({ "message": "<b>" }));
    }
    let picture = model.picture();
    let id =
        model.ids.choose(random).filter(|_| random.random_bool(0.6)).unwrap_or(&model.live["id"]).clone();
    let plain = [
        "undo", "undo", "undo", "redo", "redo", "swap", "swap", "keep", "keep", "resign", "abandon",
        "restart", "rematch",
    ];
    let choice = json!({
        "kind": pick(random, &["lesson", "puzzle", "daily", "mistakes", "shape", "round"]),
        "shape": pick(random, &["bridge", "ziggurat"]),
        "id": pick(random, &["goal", "swap", "dead-cells"]),
        "player": pick(random, &["one", "two"]),
    });
    match random.random_range(0..100) {
        0..35 => {
            ("play", json!({ "cell": cell(random, picture.width, picture.cells.len() / picture.width) }))
        }
        35..55 => (pick(random, &plain), json!({})),
        55..60 => ("new_game", json!({ "setup": setup(random) })),
        60..70 => ("edit_analysis", json!({ "edit": edit(random) })),
        70..79 => (
            pick(random, &["analyse", "review", "review", "resume_game", "delete_game"]),
            json!({ "id": id }),
        ),
        79..81 => ("rename_game", json!({ "id": id, "title": "<b>", "names": ["Å", ""] })),
        81..83 => (
            "export_text",
            json!({ "id": id, "format": pick(random, &["sgf", "moves", "hexWorld", "playHex", "review"]) }),
        ),
        83 => (
            "analyse_at",
            json!({ "id": id, "position": { "width": 5, "height": 5, "stones": [], "turn": "red", "isMirrored": false } }),
        ),
        84..86 => ("import_text", json!({ "text": record(random) })),
        86..88 => (
            pick(random, &["new_study", "correct_import_size", "correct_import_size"]),
            json!({ "width": 5, "height": 6 }),
        ),
        88..91 => ("start_exercise", json!({ "choice": choice })),
        _ => (
            pick(
                random,
                &["restore_game", "play_from_analysis", "close_analysis", "close_exercise", "show_screen"],
            ),
            json!({ "screen": "game" }),
        ),
    }
}

/// A command that changes no stone of any game, so the model holds whenever it comes.
pub fn harmless(random: &mut Random) -> Request {
    let on = random.random_bool(0.6);
    let step = json!({ "kind": pick(random, &["by", "depth", "end", "sideways", "to", "toGame"]), "moves": -2, "depth": 3, "by": 1, "node": 2 });
    let kinds = ["play", "play", "play", "swap", "keep", "hint", "retry", "next", "previous"];
    let action = json!({ "kind": pick(random, &kinds), "cell": cell(random, 5, 5) });
    let plain = [
        "suspend",
        "wake",
        "wake",
        "hint",
        "winner",
        "current_game",
        "learning",
        "cancel_review",
        "cancel_reviews",
        "dismiss_notices",
        "cancel_import",
        "dismiss_import",
        "cancel_export",
        "empty_bin",
        "friend_games",
        "dismiss_warning",
        "answer_link",
    ];
    match random.random_range(0..30) {
        0..8 => (pick(random, &plain), json!({ "follow": on })),
        8..12 => ("step_analysis", json!({ "step": step })),
        12..18 => ("act_in_exercise", json!({ "action": action })),
        18..21 => (pick(random, &["set_engine", "set_engine", "keep_awake"]), json!({ "on": on })),
        21 => ("set_paused", json!({ "paused": on })),
        22 => ("connect", json!({ "channel": "__CHANNEL__:1" })),
        23 => ("change_settings", json!({ "changes": { "sound": on } })),
        24 => (
            pick(
                random,
                &["list_games", "head_to_head", "player_names", "insights", "explore", "review_many"],
            ),
            json!({ "query": { "text": "5" }, "text": "", "offset": 1, "limit": 9 }),
        ),
        25 => ("rename_player", json!({ "player": "one", "name": pick(random, &["Ann", "李"]) })),
        26 => (
            pick(random, &["opening_map", "check_setup"]),
            json!({ "side": random.random_range(0..22), "setup": setup(random) }),
        ),
        27 => ("practice", json!({ "cells": [cell(random, 5, 5)] })),
        28 => ("haptic", json!({ "kind": "move" })),
        _ => ("label_menu", json!({ "labels": {} })),
    }
}
