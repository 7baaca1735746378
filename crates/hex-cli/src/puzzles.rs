//! `hex-cli puzzles`: the app's puzzles as an SGF collection.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use hex_core::NodeId;
use hex_engine::coach::Puzzle;
use hex_records::{Info, Record, write_sgf};

pub fn run() -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for puzzle in Puzzle::all() {
        let (mut tree, mut info) = (puzzle.to_tree()?, Info::default());
        let themes: Vec<_> = puzzle.themes.iter().map(|theme| theme.name()).collect();
        info.title = format!("Puzzle {}", puzzle.id);
        tree.notes_mut(NodeId::ROOT)?.comment = format!(
            "Play and win. Grade {} of {}, rating {}. Themes: {}.",
            puzzle.grade(),
            Puzzle::GRADES,
            puzzle.rating,
            themes.join(", ")
        );
        out.write_all(write_sgf(&Record::new(tree, info)).as_bytes())?;
    }
    Ok(out.flush()?)
}
