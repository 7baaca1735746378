//! The review of the game on the analysis board. A judgement belongs to its node, and depends only on
//! the moves up to there, so no later change to the game makes it stale.

use hex_core::NodeId;
use hex_engine::coach::{Judgement, PlayedMove, Reason, Verdict};
use serde::Serialize;
use ts_rs::TS;

use crate::{AnalysisView, App, GameId, Player, Refusal, computer, saved_game::SavedGame, thinking::Topic};

/// More than fill the largest board that the engine plays on.
const MOST_MOVES: u32 = 500;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    pub is_running: bool,
    /// Every move of the game, in order.
    pub moves: Vec<ReviewedMove>,
    /// The last mistake that lost the lead, or else the greatest; `null` until all moves are judged.
    pub turning_point: Option<NodeId>,
    /// The people who have mistakes to try again.
    pub can_retry: Vec<Player>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ReviewedMove {
    pub node: NodeId,
    pub number: u32,
    pub player: Player,
    /// `null` until it is judged.
    pub judgement: Option<Judgement>,
}

impl SavedGame {
    pub(crate) fn check_reviewable(&self) -> Result<(), Refusal> {
        computer::check_size(self.game.tree().rules().size())?;
        match self.game.position().move_number() {
            0 => Err(Refusal::NothingToReview),
            1..=MOST_MOVES => Ok(()),
            _ => Err(Refusal::TooLongToReview { max: MOST_MOVES }),
        }
    }

    /// The moves that a review covers.
    fn moves(&self) -> Vec<PlayedMove> {
        self.check_reviewable().map_or(Vec::new(), |()| PlayedMove::along(self.game.tree(), self.game.node()))
    }

    fn mover(&self, played: &PlayedMove) -> Player {
        let position = played.position();
        self.player_in(position.seat_to_move().unwrap_or(position.seat_of(position.turn())))
    }

    /// A person's mistakes and blunders in which another stone was stronger.
    pub(crate) fn mistakes(&self, player: Player) -> Vec<(PlayedMove, Judgement)> {
        let judged = self
            .moves()
            .into_iter()
            .filter_map(|played| self.review.get(&played.node()).map(|&judgement| (played, judgement)));
        judged
            .filter(|(played, judgement)| {
                let is_offer = matches!(judgement.reason, Some(Reason::StrongOffer | Reason::WeakOffer));
                let is_stone =
                    judgement.played.cell().is_some() && judgement.best.cell().is_some() && !is_offer;
                is_stone && judgement.verdict >= Verdict::Mistake && self.mover(played) == player
            })
            .collect()
    }
}

impl ReviewView {
    pub(super) fn new(saved: &SavedGame, is_running: bool) -> Option<Self> {
        if saved.review.is_empty() && !is_running {
            return None;
        }
        let reviewed = |played: &PlayedMove| ReviewedMove {
            node: played.node(),
            number: played.position().move_number() + 1,
            player: saved.mover(played),
            judgement: saved.review.get(&played.node()).copied(),
        };
        let moves: Vec<_> = saved.moves().iter().map(reviewed).collect();
        let is_person = |&player: &Player| saved.computer.is_none() || player != computer::COMPUTER;
        Some(Self {
            is_running: is_running && moves.iter().any(|it| it.judgement.is_none()),
            turning_point: turning_point(&moves),
            moves,
            can_retry: Player::BOTH
                .into_iter()
                .filter(is_person)
                .filter(|&player| !saved.mistakes(player).is_empty())
                .collect(),
        })
        .filter(|view| !view.moves.is_empty())
    }
}

fn turning_point(moves: &[ReviewedMove]) -> Option<NodeId> {
    let judged: Vec<_> = moves.iter().map(|it| Some((it.node, it.judgement?))).collect::<Option<_>>()?;
    let mistakes = judged.iter().filter(|(_, judgement)| judgement.verdict >= Verdict::Mistake);
    let loss = |judgement: &Judgement| judgement.best_chance - judgement.chance;
    let lost_the_lead =
        mistakes.clone().rfind(|(_, judgement)| judgement.best_chance >= 0.5 && judgement.chance < 0.5);
    lost_the_lead.or_else(|| mistakes.max_by(|a, b| loss(&a.1).total_cmp(&loss(&b.1)))).map(|(node, _)| *node)
}

impl App {
    /// Opens a game on the analysis board, unless it is there, and reviews the moves that have no judgement.
    pub fn review(&mut self, id: &GameId) -> Result<AnalysisView, Refusal> {
        let saved = self.game(id)?;
        saved.check_reviewable()?;
        if self.analysed_game().is_ok_and(|analysed| analysed.id == *id) {
            self.close_exercise();
        } else {
            self.start_analysis(saved)?;
        }
        self.wake();
        self.set_reviewing(true)
    }

    /// What has been judged so far is kept.
    pub fn cancel_review(&mut self) -> Result<AnalysisView, Refusal> {
        self.set_reviewing(false)
    }

    fn set_reviewing(&mut self, is_reviewing: bool) -> Result<AnalysisView, Refusal> {
        let is_reviewing = is_reviewing && !self.unreviewed_moves().is_empty();
        self.analysis.as_mut().ok_or(Refusal::NoAnalysis)?.is_reviewing = is_reviewing;
        self.publish_analysis()
    }

    pub(crate) fn review_topic(&self) -> Option<Topic> {
        let (_, saved) = self.analysis_parts().ok().filter(|(analysis, _)| analysis.is_reviewing)?;
        (!self.unreviewed_moves().is_empty()).then(|| Topic::Review(saved.id.clone(), saved.game.node()))
    }

    pub(crate) fn unreviewed_moves(&self) -> Vec<PlayedMove> {
        let Ok(saved) = self.analysed_game() else { return Vec::new() };
        saved.moves().into_iter().filter(|played| !saved.review.contains_key(&played.node())).collect()
    }

    pub(crate) fn take_judgement(&mut self, node: NodeId, judgement: Judgement) {
        let Some(analysis) = &mut self.analysis else { return };
        let saved = analysis.filed.as_mut().unwrap_or(&mut self.live.saved);
        saved.review.insert(node, judgement);
        let earlier =
            self.discarded.as_mut().map(|discarded| &mut discarded.game).filter(|game| game.id == saved.id);
        if let Some(earlier) = earlier {
            earlier.review.insert(node, judgement);
        }
        // Not through `put_game`: a judgement is no edit, and leaves the last deletion open to undo.
        self.documents.put_game(saved);
        _ = self.set_reviewing(true);
        self.flush();
    }
}
