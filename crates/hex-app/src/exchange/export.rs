//! A game as text.

use hex_core::{Action, NodeId, RuleError, Tree};
use hex_records::{LeftOut, Record, Written};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    game::{SavedGame, graft},
    refusal::{Refusal, Unwritable},
};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TextFormat {
    HexWorld,
    Sgf,
    Moves,
    /// SGF of the equivalent game in which pieces are swapped.
    PlayHex,
    /// SGF with the review as comments, and the better moves as variations.
    Review,
    /// The position on show, as a diagram for HexWiki.
    HexWiki,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Exported {
    pub text: String,
    pub left_out: Vec<Omission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Omission {
    Variations,
    Comments,
    Marks,
    Names,
    Clocks,
    Opening,
    Size,
    Result,
    Details,
    Order,
}

/// `shown` is the node on the analysis board, for a game that is there.
pub fn export_text(
    saved: &SavedGame,
    shown: Option<NodeId>,
    format: TextFormat,
) -> Result<Exported, Refusal> {
    // A format with one line has the line that was played.
    let has_one_line = matches!(format, TextFormat::HexWorld | TextFormat::Moves | TextFormat::PlayHex);
    let mut record =
        SavedGame { promoted: saved.promoted.filter(|_| !has_one_line), ..saved.clone() }.to_record()?;
    record.shown = shown;
    let whole = |record| Exported { text: hex_records::write_sgf(record), left_out: Vec::new() };
    Ok(match format {
        TextFormat::Sgf => whole(&record),
        TextFormat::Review if saved.review.is_empty() => {
            return Err(Refusal::CannotWrite { why: Unwritable::NotReviewed });
        }
        TextFormat::Review => {
            for (&node, judgement) in
                saved.review.iter().filter(|(node, _)| saved.game.tree().node(**node).is_some())
            {
                hex_engine::coach::annotate(&mut record.tree, node, judgement)?;
            }
            whole(&record)
        }
        TextFormat::HexWiki => {
            record.shown.get_or_insert(saved.game.node());
            hex_records::write_hexwiki(&record)?.into()
        }
        // Only SGF can say where play stopped in a tree that had no room to end its main line there.
        _ if (has_one_line || saved.promoted.is_none())
            && saved.game.tree().node_count() == Tree::MAX_NODES
            && record.tree.end().node() != saved.game.node() =>
        {
            return Err(RuleError::TreeFull.into());
        }
        TextFormat::PlayHex => whole(&hex_records::with_swap_pieces(&record)?),
        TextFormat::HexWorld if saved.is_scratch => hex_records::write_hexworld(&linkable(record)?)?.into(),
        TextFormat::HexWorld => hex_records::write_hexworld(&record)?.into(),
        TextFormat::Moves => hex_records::write_moves(&record)?.into(),
    })
}

/// A link holds only moves, so a puzzle's stones are played in turn, and the link opens where they are all down.
fn linkable(record: Record) -> Result<Record, RuleError> {
    let start = record.tree.start();
    let mut stones: Vec<_> = start.position().board().stones().collect();
    if stones.is_empty() {
        return Ok(record);
    }
    let mut tree = Tree::new(record.tree.rules());
    let mut cursor = tree.start();
    while !stones.is_empty() || cursor.position().turn() != start.position().turn() {
        let turn = cursor.position().turn();
        let next = stones.iter().position(|&(_, colour)| colour == turn).map(|at| stones.remove(at).0);
        tree.append(&mut cursor, next.map_or(Action::Pass(turn), |cell| Action::Stone(turn, cell)))?;
    }
    let shown = Some(cursor.node());
    // The notes and variations come too, so that the writer reports them as left out.
    graft(&record.tree, cursor, &mut tree)?;
    let mut linked = Record::new(tree, record.info);
    linked.shown = shown;
    Ok(linked)
}

impl From<Written> for Exported {
    fn from(written: Written) -> Self {
        let omission = |left_out| match left_out {
            LeftOut::Variations => Omission::Variations,
            LeftOut::Comments => Omission::Comments,
            LeftOut::Marks => Omission::Marks,
            LeftOut::Names => Omission::Names,
            LeftOut::Clocks => Omission::Clocks,
            LeftOut::Opening => Omission::Opening,
            LeftOut::Size => Omission::Size,
            LeftOut::Result => Omission::Result,
            LeftOut::Order => Omission::Order,
            _ => Omission::Details,
        };
        Self { text: written.text, left_out: written.left_out.into_iter().map(omission).collect() }
    }
}
