//! The arrows in `docs/architecture.md` are the workspace's dependencies.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

const DOC: &str = include_str!("../../../docs/architecture.md");

/// A line such as `a -> b, c` gives `(a, b)` and `(a, c)`.
fn drawn() -> BTreeSet<(String, String)> {
    let lines = DOC.split("```").nth(1).unwrap().lines().filter_map(|line| line.split_once("->"));
    let arrows = lines
        .flat_map(|(from, to)| to.split(',').map(move |to| (from.trim().to_owned(), to.trim().to_owned())));
    arrows.filter(|(from, _)| from != "ui").collect()
}

#[test]
fn the_drawn_arrows_are_the_real_ones_and_only_the_shell_knows_tauri() {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let mut real = BTreeSet::new();
    for package in metadata["packages"].as_array().unwrap() {
        let name = package["name"].as_str().unwrap();
        for dependency in package["dependencies"].as_array().unwrap() {
            let needed = dependency["name"].as_str().unwrap();
            assert!(
                !needed.starts_with("tauri") || ["hex-game", "empty-app"].contains(&name),
                "{name} needs {needed}"
            );
            if dependency["path"].is_string() {
                real.insert((
                    name.replace("hex-game", "src-tauri").replace("hex-training", "training"),
                    needed.to_owned(),
                ));
            }
        }
    }
    assert_eq!(drawn(), real);
}
