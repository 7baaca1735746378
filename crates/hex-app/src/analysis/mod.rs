//! The analysis board: a place of its own in any game, so looking around never moves the game.

mod edit;
mod layout;
mod live_engine;
mod look;
mod review;
mod view;

use std::collections::HashMap;

pub use edit::AnalysisEdit;
use hex_core::{Game, NodeId, Opening, Rules, Size, Tree};
use hex_records::Info;
pub use live_engine::LookView;
pub use look::Look;
use serde::Deserialize;
use ts_rs::TS;
pub use view::AnalysisView;

use crate::{
    App, GameId, GameView, Refusal, Update, computer, play::line_as_game, saved_game::SavedGame,
    store::ViewedPlace, thinking::Topic,
};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnalysisStep {
    /// Along the current line, as far as it goes.
    By {
        moves: i32,
    },
    /// To an index in the current line, or as near as it goes.
    Depth {
        depth: usize,
    },
    /// To the end of the current line.
    End,
    /// To a later or earlier alternative to this move.
    Sideways {
        by: i32,
    },
    To {
        node: NodeId,
    },
    /// Back to the last place that the game went through.
    ToGame,
}

pub(crate) struct Analysis {
    /// `None` when it is the live game.
    filed: Option<SavedGame>,
    node: NodeId,
    /// The child last visited at each fork, so that stepping back and forward stays in the line.
    visited: HashMap<NodeId, NodeId>,
    is_engine_on: bool,
    /// The engine's latest look, and what at.
    look: Option<(Topic, Look)>,
    is_reviewing: bool,
}

impl Analysis {
    pub const fn is_of_live_game(&self) -> bool {
        self.filed.is_none()
    }

    /// Takes in a changed copy of a game, if it is the one being analysed.
    pub fn follow(&mut self, saved: &SavedGame, live_id: &GameId) {
        if saved.id != *self.filed.as_ref().map_or(live_id, |filed| &filed.id) {
            return;
        }
        if saved.game.tree().node(self.node).is_none() {
            self.node = saved.game.node();
        }
        if let Some(filed) = &mut self.filed {
            filed.clone_from(saved);
        }
    }

    fn go_to(&mut self, node: NodeId, live: &SavedGame) {
        let tree = self.filed.as_ref().unwrap_or(live).game.tree();
        self.node = node;
        self.visited.extend(tree.ancestors(node).filter_map(|(id, node)| Some((node.parent()?, id))));
    }

    /// The line through the place, from the root to a leaf, and the place's index in it.
    fn line(&self, tree: &Tree) -> (Vec<NodeId>, usize) {
        let mut line: Vec<NodeId> = tree.path_to(self.node).into_iter().map(|(id, _)| id).collect();
        let here = line.len().saturating_sub(1);
        let next = |id: &NodeId| {
            let children = tree.node(*id)?.children();
            self.visited.get(id).filter(|child| children.contains(child)).or(children.first()).copied()
        };
        line.extend(std::iter::successors(next(&self.node), next));
        (line, here)
    }

    fn destination(&self, game: &Game, step: AnalysisStep) -> Option<NodeId> {
        let tree = game.tree();
        let shifted = |ids: &[NodeId], index: usize, by: i32| {
            ids.get(index.saturating_add_signed(by as isize)).or(ids.last()).copied()
        };
        match step {
            AnalysisStep::By { moves } => {
                let (line, here) = self.line(tree);
                shifted(&line, here, moves)
            }
            AnalysisStep::Depth { depth } => shifted(&self.line(tree).0, depth, 0),
            AnalysisStep::End => self.line(tree).0.pop(),
            AnalysisStep::Sideways { by } => {
                let Some(parent) = tree.node(self.node)?.parent() else { return Some(self.node) };
                let siblings = tree.node(parent)?.children();
                shifted(siblings, siblings.iter().position(|&id| id == self.node)?, by)
            }
            AnalysisStep::To { node } => tree.node(node).map(|_| node),
            AnalysisStep::ToGame => {
                let (here, played) = (tree.path_to(self.node), tree.path_to(game.node()));
                here.iter().zip(played).take_while(|(a, b)| a.0 == b.0).last().map(|(a, _)| a.0)
            }
        }
    }
}

impl App {
    /// Opens a game on the analysis board, at the place where play stopped.
    pub fn analyse(&mut self, id: &GameId) -> Result<AnalysisView, Refusal> {
        let saved = self.game(id)?;
        self.start_analysis(saved)
    }

    /// Opens an empty board for setting up and studying a position.
    pub fn new_study(&mut self, width: u32, height: u32) -> Result<AnalysisView, Refusal> {
        let game = Game::new(Rules::new(Size::new(width, height)?, Opening::None)?);
        let saved = SavedGame { is_study: true, ..self.new_saved_game(game, Info::default()) };
        self.put_game(&saved);
        self.start_analysis(saved)
    }

    pub fn close_analysis(&mut self) {
        self.leave_analysis();
        self.flush();
    }

    pub fn step_analysis(&mut self, step: AnalysisStep) -> Result<AnalysisView, Refusal> {
        let (analysis, saved) = self.analysis_parts()?;
        let node = analysis.destination(&saved.game, step).ok_or(Refusal::NoSuchMove)?;
        if let AnalysisStep::ToGame = step {
            // From here, stepping forward follows the game again.
            self.view_node(saved.game.node());
        }
        self.view_node(node);
        let view = self.publish_analysis();
        self.flush();
        view
    }

    /// Starts a live game from the position on the analysis board, which stays in the library.
    pub fn play_from_analysis(&mut self) -> Result<GameView, Refusal> {
        let (analysis, saved) = self.analysis_parts()?;
        let game = line_as_game(saved.game.tree(), analysis.node)?;
        if game.position().outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let (mut info, opener, computer) = (Info::default(), saved.opener, saved.computer);
        info.names = saved.info.names.clone();
        let saved = SavedGame { opener, computer, ..self.new_saved_game(game, info) };
        Ok(self.replace_live(saved))
    }

    pub fn analysis_view(&self) -> Result<AnalysisView, Refusal> {
        let (analysis, saved) = self.analysis_parts()?;
        AnalysisView::new(analysis, saved)
    }

    pub(crate) fn analysed_game(&self) -> Result<&SavedGame, Refusal> {
        Ok(self.analysis_parts()?.1)
    }

    pub(crate) fn publish_analysis(&self) -> Result<AnalysisView, Refusal> {
        let view = self.analysis_view();
        self.sink.update(Update::Analysis(view.clone().ok().map(Box::new)));
        view
    }

    /// Closes the analysis board, leaving the place to the caller's flush.
    pub(crate) fn leave_analysis(&mut self) {
        if let Some(analysis) = self.analysis.take() {
            _ = self.publish_analysis();
            if let Some(study) = analysis.filed.filter(|filed| filed.is_study) {
                self.forget_if_blank(&study);
            }
        }
    }

    pub(crate) fn viewed_place(&self) -> Option<ViewedPlace> {
        let (analysis, saved) = self.analysis_parts().ok()?;
        let node = saved.game.tree().descendants(NodeId::ROOT).position(|(id, _)| id == analysis.node)?;
        Some(ViewedPlace { game: saved.id.clone(), node })
    }

    pub(crate) fn restore_analysis(&mut self, place: &ViewedPlace) {
        if let Ok(saved) = self.game(&place.game) {
            let node = saved.game.tree().descendants(NodeId::ROOT).nth(place.node).map(|(id, _)| id);
            let node = node.unwrap_or(saved.game.node());
            self.set_analysis(saved, node);
        }
    }

    fn start_analysis(&mut self, saved: SavedGame) -> Result<AnalysisView, Refusal> {
        self.pause_clocks();
        self.close_exercise();
        let (id, node) = (saved.id.clone(), saved.game.node());
        let before = self.analysis.take().and_then(|analysis| analysis.filed);
        self.set_analysis(saved, node);
        let view = self.publish_analysis();
        self.flush();
        if let Some(study) = before.filter(|before| before.is_study && before.id != id) {
            self.forget_if_blank(&study);
        }
        view
    }

    fn set_analysis(&mut self, saved: SavedGame, node: NodeId) {
        // Two people in mid-game get no help that they have not asked for in that game.
        let is_contest =
            saved.computer.is_none() && !saved.is_study && saved.game.position().outcome().is_none();
        let is_engine_on = self.settings.live_analysis
            && !is_contest
            && computer::check_size(saved.game.tree().rules().size()).is_ok();
        let filed = (saved.id != self.live.saved.id).then_some(saved);
        self.analysis = Some(Analysis {
            filed,
            node,
            visited: HashMap::new(),
            is_engine_on,
            look: None,
            is_reviewing: false,
        });
        self.view_node(node);
    }

    fn view_node(&mut self, node: NodeId) {
        if let Some(analysis) = &mut self.analysis {
            analysis.go_to(node, &self.live.saved);
        }
    }

    fn analysis_parts(&self) -> Result<(&Analysis, &SavedGame), Refusal> {
        let analysis = self.analysis.as_ref().ok_or(Refusal::NoAnalysis)?;
        Ok((analysis, analysis.filed.as_ref().unwrap_or(&self.live.saved)))
    }
}
