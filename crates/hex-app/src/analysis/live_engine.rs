//! Turning the engine on and off on the analysis board, and showing what it finds.

use hex_core::NodeId;
use serde::Serialize;
use ts_rs::TS;

use super::Look;
use crate::{AnalysisView, App, GameId, Refusal, Settings, Update, computer, thinking::Topic};

/// It is sent apart from the analysis board's view, so it names the position that it is about.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LookView {
    pub id: GameId,
    pub node: NodeId,
    #[serde(flatten)]
    pub look: Look,
}

impl App {
    /// The choice is remembered for other games, except unfinished ones between two people.
    pub fn set_engine(&mut self, on: bool) -> Result<AnalysisView, Refusal> {
        let size = self.analysed_game()?.game.tree().rules().size();
        if on {
            computer::check_size(size)?;
        }
        if let Some(analysis) = &mut self.analysis {
            analysis.is_engine_on = on;
        }
        let view = self.publish_analysis();
        self.set_settings(Settings { live_analysis: on, ..self.settings.clone() });
        view
    }

    pub(crate) fn look_topic(&self) -> Option<Topic> {
        let (analysis, saved) = self.analysis_parts().ok().filter(|(analysis, _)| analysis.is_engine_on)?;
        let position = saved.game.tree().cursor(analysis.node).ok()?.position().clone();
        let is_open = position.board().winner().is_none();
        let topic = Topic::Look(saved.id.clone(), analysis.node, position);
        let is_settled = analysis.look.as_ref().is_some_and(|(of, look)| *of == topic && look.is_settled);
        (is_open && !is_settled).then_some(topic)
    }

    pub(crate) fn take_look(&mut self, topic: &Topic, look: Look) {
        if let Some(analysis) = &mut self.analysis {
            analysis.look = Some((topic.clone(), look));
        }
        self.publish_look();
    }

    pub(crate) fn publish_look(&self) {
        if let Some((Topic::Look(id, node, _), look)) =
            self.analysis.as_ref().and_then(|analysis| analysis.look.clone())
        {
            self.sink.update(Update::Look(Box::new(LookView { id, node, look })));
        }
    }
}
