//! An independent SGF parser must see in a file what we see.

use hex_core::{Action, Colour, NodeId};
use hex_records::{Record, write_sgf};
use proptest::prelude::*;
use sgf_parse::{SgfNode, unknown_game::Prop};

use crate::{
    corpus,
    games::{any_record, one, seeded},
};

/// The stones that are played, in the order of the file, each with how many come before it in its line.
type Stones = Vec<(usize, Colour, String)>;

fn ours(record: &Record) -> Stones {
    let stone = |action: &Action| {
        if let Action::Stone(colour, cell) = action { Some((*colour, *cell)) } else { None }
    };
    let depth = |id| record.tree.ancestors(id).skip(1).filter_map(|(_, node)| stone(node.action())).count();
    let nodes = record.tree.descendants(NodeId::ROOT);
    nodes
        .filter_map(|(id, node)| {
            stone(node.action()).map(|(colour, cell)| (depth(id), colour, cell.to_string()))
        })
        .collect()
}

fn theirs(text: &str) -> (Stones, Vec<String>) {
    let game = sgf_parse::parse(text).unwrap().remove(0);
    let sgf_parse::GameTree::Unknown(root) = game else { panic!("read as Go") };
    let (mut stones, mut comments) = (Vec::new(), Vec::new());
    let mut waiting: Vec<(&SgfNode<Prop>, usize)> = vec![(&root, 0)];
    while let Some((node, mut depth)) = waiting.pop() {
        for property in node.properties() {
            let (colour, value) = match property {
                Prop::B(value) => (Colour::Red, value),
                Prop::W(value) => (Colour::Blue, value),
                Prop::C(comment) => {
                    comments.push(comment.text.clone());
                    continue;
                }
                _ => continue,
            };
            if value.ends_with(|c: char| c.is_ascii_digit()) {
                stones.push((depth, colour, value.to_lowercase()));
                depth += 1;
            }
        }
        waiting.extend(node.children.iter().rev().map(|child| (child, depth)));
    }
    (stones, comments)
}

#[test]
fn it_finds_the_same_trees_in_real_files() {
    let files = corpus::files().unwrap_or_default();
    for (name, bytes, _) in &files {
        let text = String::from_utf8_lossy(bytes);
        if text.contains("GM[11]") {
            assert_eq!(theirs(&text).0, ours(&one(bytes)), "{name}");
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_finds_our_trees_and_comments_in_our_files(record in any_record()) {
        let (stones, comments) = theirs(&write_sgf(&record));
        prop_assert_eq!(stones, ours(&record));

        let visible = |text: &String| text.replace(|c: char| c.is_whitespace() || c.is_control(), "");
        let written = record.tree.descendants(NodeId::ROOT).map(|(_, node)| &node.notes().comment);
        let written: Vec<String> = written.filter(|comment| !comment.is_empty()).map(visible).collect();
        prop_assert_eq!(comments.iter().map(visible).collect::<Vec<_>>(), written);
    }
}
