//! The moves of a game, picked out for review.

use hex_core::{Action, Cell, NodeId, Position, Setup, Tree};

use super::Choice;

/// A move of a game, with what a review needs to know of its moment.
#[derive(Clone, Debug)]
pub struct PlayedMove {
    pub(super) node: NodeId,
    /// The opponent's stone just before it.
    pub(super) last: Option<Cell>,
    pub(super) before: Position,
    pub(super) after: Position,
    pub(super) choice: Choice,
}

impl PlayedMove {
    /// The stones, swaps and passes on the way to a node.
    pub fn along(tree: &Tree, end: NodeId) -> Vec<Self> {
        let mut cursor = tree.start();
        let (mut before, mut last) = (cursor.position().clone(), None);
        let mut moves = Vec::new();
        for (node, content) in tree.path_to(end).into_iter().skip(1) {
            if tree.advance(&mut cursor, node).is_err() {
                break;
            }
            let (colour, choice) = match *content.action() {
                Action::Stone(colour, cell) => (colour, Choice::Stone { cell }),
                Action::Pass(colour) => (colour, Choice::Pass),
                Action::Swap(_) => (before.turn(), Choice::Swap),
                // Declining a swap is judged with the stone that follows.
                Action::Keep | Action::End(_) => continue,
                _ => {
                    before.clone_from(cursor.position());
                    last = last.filter(|_| content.action().is_empty());
                    continue;
                }
            };
            _ = before.apply(&Action::Setup(Setup { stones: Vec::new(), to_move: Some(colour) }));
            let after = cursor.position().clone();
            last = last.filter(|&cell| before.board().stone(cell) == Some(colour.other()));
            moves.push(Self {
                node,
                last,
                before: std::mem::replace(&mut before, after.clone()),
                after,
                choice,
            });
            last = choice.cell();
        }
        moves
    }

    /// Its node in the tree.
    pub const fn node(&self) -> NodeId {
        self.node
    }

    /// The position in which it was made.
    pub const fn position(&self) -> &Position {
        &self.before
    }

    /// Another stone in its place.
    pub fn instead(&self, cell: Cell) -> Result<Self, hex_core::RuleError> {
        let mut after = self.before.clone();
        after.apply(&Action::Stone(self.before.turn(), cell))?;
        Ok(Self { after, choice: Choice::Stone { cell }, ..self.clone() })
    }
}
