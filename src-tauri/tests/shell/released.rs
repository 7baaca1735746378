//! Every released command, argument, field and value is still there. The fixture is the bindings of
//! the latest release.

use std::collections::{BTreeMap, BTreeSet};

const RELEASED: &str = include_str!("../fixtures/released-bindings.ts");
const CURRENT: &str = include_str!("../../../ui/bindings/index.ts");

/// For each type, its fields as `name: type` and its alternatives.
fn members(bindings: &str) -> BTreeMap<String, BTreeSet<String>> {
    let is_code = |line: &&str| !line.starts_with(['/', '*']);
    let code = bindings.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join(" ");
    let declarations = code.split("export ").filter_map(|it| it.strip_prefix("type ")?.split_once(" = "));
    let split = |body: &str| {
        let mut depth = 0;
        let is_boundary = |letter| {
            depth += i32::from("[<".contains(letter)) - i32::from("]>".contains(letter));
            depth == 0 && ",;{}|&()".contains(letter)
        };
        body.split(is_boundary).map(|it| it.trim().replace('"', "")).filter(|it| !it.is_empty()).collect()
    };
    declarations.map(|(name, body)| (name.to_owned(), split(body))).collect()
}

fn breaks(released: &str, current: &str) -> Vec<String> {
    let (released, current, none) = (members(released), members(current), BTreeSet::new());
    let mut breaks = Vec::new();
    for (name, old) in &released {
        let new = current.get(name).unwrap_or(&none);
        let lost = old.difference(new).filter(|member| !member.starts_with("Record<symbol"));
        breaks.extend(lost.map(|member| format!("{name} has lost `{member}`")));
        if name.ends_with("_arguments") || name.ends_with("Setup") {
            let required =
                new.difference(old).filter(|member| member.contains(':') && !member.contains("?:"));
            breaks.extend(required.map(|member| format!("{name} now needs `{member}`")));
        }
    }
    breaks
}

#[test]
fn the_released_commands_are_whole() {
    assert_eq!(breaks(RELEASED, CURRENT), [""; 0]);
}

#[test]
fn a_lost_command_or_field_and_a_new_required_argument_are_noticed() {
    for (old, new, noticed) in [
        ("undo: [undo_arguments, GameView]", "undo: [undo_arguments, null]", "Commands has lost"),
        ("canRedo: boolean", "mayRedo: boolean", "GameView has lost"),
        ("play_arguments = {", "play_arguments = { colour: Colour,", "play_arguments now needs"),
    ] {
        let found = breaks(RELEASED, &RELEASED.replace(old, new));
        assert!(matches!(&found[..], [only] if only.starts_with(noticed)), "{found:?}");
    }
}
