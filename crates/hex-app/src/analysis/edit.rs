//! Changes made on the analysis board.
//!
//! New moves only add variations. Just promoting and deleting can alter the line that was played,
//! and both can be taken back.

use std::time::Duration;

use hex_core::{Action, Cell, Colour, Cursor, Game, Mark, Move, NodeId, Notes, RuleError, Setup, Tree};
use serde::Deserialize;
use ts_rs::TS;

use crate::{AnalysisView, App, Refusal, library::Discarded, saved_game::SavedGame, text};

/// About as long as the page offers to take an edit back.
const IN_A_ROW: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnalysisEdit {
    Play {
        cell: Cell,
    },
    /// Plays several stones in turn.
    Line {
        cells: Vec<Cell>,
    },
    Swap,
    Pass,
    /// Puts a stone on a cell, or with `null` empties it.
    SetStone {
        cell: Cell,
        colour: Option<Colour>,
    },
    SetTurn {
        colour: Colour,
    },
    ClearBoard,
    /// With `null`, takes the cell's mark away.
    Mark {
        cell: Cell,
        mark: Option<Mark>,
    },
    /// With empty text, takes the cell's label away.
    Label {
        cell: Cell,
        text: String,
    },
    /// Names its node, since typing may be sent after the player has stepped on.
    Comment {
        node: NodeId,
        text: String,
    },
    /// Makes the line through the place the game's main line.
    Promote,
    /// Removes the place and all that follows it.
    Delete,
}

impl App {
    pub fn edit_analysis(&mut self, edit: &AnalysisEdit) -> Result<AnalysisView, Refusal> {
        let (analysis, before) = self.analysis_parts()?;
        let tree = before.game.tree();
        let mut draft = Draft {
            tree: tree.clone(),
            place: tree.cursor(analysis.node)?,
            played: before.game.node(),
            is_study: before.is_study,
        };
        draft.apply(edit)?;

        let Draft { tree, place, played, .. } = draft;
        let played = if before.is_study { tree.end().node() } else { played };
        let before = before.clone();
        let after = SavedGame { game: Game::resume(tree, played)?, ..before.clone() };
        if let Some(analysis) = &mut self.analysis {
            analysis.node = place.node();
        }
        let at = self.time.now();
        let earlier = self.discarded.take_if(|it| it.game.id == before.id && at < it.at + IN_A_ROW);
        self.store_game(after);
        self.view_node(place.node());
        if matches!(edit, AnalysisEdit::Promote | AnalysisEdit::Delete) {
            // Several in a row are taken back together, or the first could never be.
            let game = earlier.map_or(before, |earlier| earlier.game);
            self.discarded = Some(Discarded { game, was_on_board: false, at });
        }
        self.analysis_view()
    }
}

/// A copy to work on, so that a refused edit changes nothing.
struct Draft {
    tree: Tree,
    place: Cursor,
    /// Where play stopped.
    played: NodeId,
    is_study: bool,
}

impl Draft {
    fn apply(&mut self, edit: &AnalysisEdit) -> Result<(), Refusal> {
        let position = self.place.position();
        match *edit {
            AnalysisEdit::Play { cell } => self.add(Action::Stone(position.turn(), cell))?,
            AnalysisEdit::Line { ref cells } => {
                for &cell in cells {
                    self.add(Action::Stone(self.place.position().turn(), cell))?;
                }
            }
            AnalysisEdit::Pass => self.add(Action::Pass(position.turn()))?,
            AnalysisEdit::Swap => self.add(position.action_for(Move::Swap)?)?,
            AnalysisEdit::SetStone { cell, colour } => self.set_up(&[(cell, colour)], None)?,
            AnalysisEdit::SetTurn { colour } => self.set_up(&[], Some(colour))?,
            AnalysisEdit::ClearBoard => {
                let emptied: Vec<_> = position.board().stones().map(|(cell, _)| (cell, None)).collect();
                self.set_up(&emptied, Some(Colour::Red))?;
            }
            AnalysisEdit::Mark { cell, mark } => {
                let marks = &mut self.notes_at(cell)?.marks;
                marks.remove(&cell);
                marks.extend(mark.map(|mark| (cell, mark)));
            }
            AnalysisEdit::Label { cell, ref text } => {
                let label = text::one_line(text, text::MAX_LABEL)?;
                let labels = &mut self.notes_at(cell)?.labels;
                labels.remove(&cell);
                labels.extend((!label.is_empty()).then_some((cell, label)));
            }
            AnalysisEdit::Comment { node, ref text } => {
                text::within(text, text::MAX_COMMENT)?.clone_into(&mut self.tree.notes_mut(node)?.comment);
            }
            AnalysisEdit::Promote => {
                self.tree.promote(self.place.node())?;
                self.played = self.tree.end().node();
            }
            AnalysisEdit::Delete => self.delete()?,
        }
        Ok(())
    }

    /// A game that was resigned or lost on time can be explored further, but not one that a chain ended.
    fn add(&mut self, action: Action) -> Result<(), RuleError> {
        if self.place.position().board().winner().is_some() {
            return Err(RuleError::GameOver);
        }
        self.tree.follow_or_append(&mut self.place, action)
    }

    /// Edits in a row make one setup node, rather than one for each stone.
    fn set_up(
        &mut self,
        stones: &[(Cell, Option<Colour>)],
        to_move: Option<Colour>,
    ) -> Result<(), RuleError> {
        let (mut setup, notes) = self.take_open_setup()?.unwrap_or_default();
        let board = self.place.position().board();
        setup.stones.retain(|(cell, _)| stones.iter().all(|(changed, _)| changed != cell));
        // An edit that puts back what was there leaves no trace. One off the board stays, to be refused.
        setup.stones.extend(
            stones
                .iter()
                .filter(|&&(cell, stone)| board.stone(cell) != stone || !board.size().contains(cell)),
        );
        setup.to_move = to_move.or(setup.to_move);
        if setup.is_empty() && notes == Notes::default() {
            return Ok(());
        }
        self.tree.append(&mut self.place, Action::Setup(setup))?;
        *self.tree.notes_mut(self.place.node())? = notes;
        Ok(())
    }

    /// Removes the place if it is a setup that nothing depends on yet, and returns what it held.
    fn take_open_setup(&mut self) -> Result<Option<(Setup, Notes)>, RuleError> {
        let id = self.place.node();
        let node = self.tree.node(id).ok_or(RuleError::NoSuchNode)?;
        let Action::Setup(setup) = node.action() else { return Ok(None) };
        if id == NodeId::ROOT || !node.children().is_empty() || id == self.played && !self.is_study {
            return Ok(None);
        }
        let open = (setup.clone(), node.notes().clone());
        self.delete()?;
        Ok(Some(open))
    }

    fn delete(&mut self) -> Result<(), RuleError> {
        let id = self.place.node();
        let parent = self.tree.node(id).and_then(hex_core::Node::parent).ok_or(RuleError::NoSuchNode)?;
        self.tree.remove(id)?;
        self.place = self.tree.cursor(parent)?;
        if self.tree.node(self.played).is_none() {
            self.played = parent;
        }
        Ok(())
    }

    fn notes_at(&mut self, cell: Cell) -> Result<&mut Notes, RuleError> {
        if !self.place.position().board().size().contains(cell) {
            return Err(RuleError::OffBoard(cell));
        }
        self.tree.notes_mut(self.place.node())
    }
}
