//! Where and how a reviewed game was lost.

use hex_core::NodeId;
use hex_engine::coach::{Judgement, Reason, Verdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::SavedGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// Until a tenth of the cells have stones.
    Opening,
    /// Until three tenths have.
    Middle,
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MistakeKind {
    Swap,
    Connection,
    Threat,
    MissedWin,
    Wasted,
    Edge,
    Position,
    /// No one move was a mistake.
    Gradual,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Loss {
    /// `None` where no one move lost it.
    pub phase: Option<Phase>,
    pub kind: MistakeKind,
}

impl Loss {
    /// By the loser's decisive mistake.
    pub fn of(saved: &SavedGame) -> Option<Self> {
        let loser = saved.player_in(saved.winning_seat()?.other());
        let moves = saved.reviewable_moves();
        let own = moves.iter().filter(|played| saved.mover(played) == loser);
        let judged: Vec<_> =
            own.filter_map(|played| Some((played.node(), *saved.review.get(&played.node())?))).collect();
        let Some(node) = decisive_mistake(&judged) else {
            return Some(Self { phase: None, kind: MistakeKind::Gradual });
        };
        let board = moves.iter().find(|played| played.node() == node)?.position().board();
        let phase = match 10 * board.stones().count() / board.size().area() {
            0 => Phase::Opening,
            1 | 2 => Phase::Middle,
            _ => Phase::Ending,
        };
        Some(Self { phase: Some(phase), kind: kind_of(saved.review.get(&node)?.reason) })
    }
}

fn kind_of(reason: Option<Reason>) -> MistakeKind {
    match reason {
        Some(Reason::StrongOffer | Reason::WeakOffer | Reason::MissedSwap | Reason::NeedlessSwap) => {
            MistakeKind::Swap
        }
        Some(
            Reason::BridgeCut { .. }
            | Reason::TemplateCut { .. }
            | Reason::MissedLink { .. }
            | Reason::CutOff { .. }
            | Reason::AllowedCut { .. },
        ) => MistakeKind::Connection,
        Some(
            Reason::IgnoredThreat
            | Reason::AllowedWin { .. }
            | Reason::MissedBlock { .. }
            | Reason::MissedCut { .. }
            | Reason::AllowedThreat { .. },
        ) => MistakeKind::Threat,
        Some(Reason::MissedWin | Reason::MissedFinish) => MistakeKind::MissedWin,
        Some(Reason::DeadCell | Reason::NeedlessFill | Reason::WastedForcing { .. }) => MistakeKind::Wasted,
        Some(Reason::MissedEdge { .. } | Reason::AllowedEdge { .. } | Reason::FailedLadder { .. }) => {
            MistakeKind::Edge
        }
        _ => MistakeKind::Position,
    }
}

/// The last mistake that lost the lead, or else the greatest.
fn decisive_mistake(judged: &[(NodeId, Judgement)]) -> Option<NodeId> {
    let mistakes = judged.iter().filter(|(_, judgement)| judgement.verdict >= Verdict::Mistake);
    let loss = |judgement: &Judgement| judgement.best_chance - judgement.chance;
    let lost_the_lead =
        mistakes.clone().rfind(|(_, judgement)| judgement.best_chance >= 0.5 && judgement.chance < 0.5);
    lost_the_lead.or_else(|| mistakes.max_by(|a, b| loss(&a.1).total_cmp(&loss(&b.1)))).map(|(node, _)| *node)
}

#[cfg(test)]
mod tests {
    use hex_engine::coach::{LinkEnd, Side};

    use super::*;

    #[test]
    fn cuts_and_threats_are_not_counted_as_merely_weaker_moves() {
        let [reply, at, stone] = ["a1", "b2", "c3"].map(|name| name.parse().unwrap());
        let to = LinkEnd::Edge(Side::Top);
        for (reason, kind) in [
            (Reason::AllowedCut { reply, stone, to }, MistakeKind::Connection),
            (Reason::MissedCut { stone, to }, MistakeKind::Threat),
            (Reason::AllowedThreat { reply, at, stone, to }, MistakeKind::Threat),
            (Reason::LowerChance { reply }, MistakeKind::Position),
        ] {
            assert_eq!(kind_of(Some(reason)), kind, "{reason:?}");
        }
    }
}
