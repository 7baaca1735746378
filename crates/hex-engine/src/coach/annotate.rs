//! A review in English, for records and terminals.

use std::fmt;

use hex_core::{Action, Cell, Move, NodeId, RuleError, Tree};

use super::{Choice, Judgement, LinkEnd, Reason, Side, Verdict};

/// Writes a judgement into a tree as a comment on its move. The better line, if the move that was
/// played is not good, becomes a variation. Doing it twice adds nothing.
pub fn annotate(tree: &mut Tree, node: NodeId, judgement: &Judgement) -> Result<(), RuleError> {
    let (comment, words) = (&mut tree.notes_mut(node)?.comment, judgement.to_string());
    if !comment.contains(&words) {
        *comment = if comment.is_empty() { words } else { format!("{comment}\n\n{words}") };
    }
    let Some(parent) = tree.node(node).and_then(hex_core::Node::parent) else { return Ok(()) };
    let mut before = tree.cursor(parent)?;
    let better = match judgement.best {
        _ if judgement.verdict == Verdict::Good => None,
        Choice::Stone { cell } => Some(Action::Stone(judgement.colour, cell)),
        _ => before.position().action_for(Move::Swap).ok(),
    };
    let Some(better) = better else { return Ok(()) };
    tree.follow_or_append(&mut before, better)?;
    judgement.better_line.cells().skip(1).try_for_each(|cell| {
        let stone = Action::Stone(before.position().turn(), cell);
        tree.follow_or_append(&mut before, stone)
    })
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone { cell } => f.pad(&cell.to_string()),
            Self::Swap => f.pad("swap"),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

impl fmt::Display for LinkEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(cell) => write!(f, "{cell}"),
            Self::Edge(edge) => write!(f, "the {edge} edge"),
        }
    }
}

/// The verdict and its reason, and then who is ahead.
impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sentence) = self.sentence() {
            let verdict = self.verdict.to_string();
            write!(f, "{}{}. {sentence} ", verdict[..1].to_uppercase(), &verdict[1..])?;
        }
        match self.winner {
            Some(winner) => write!(f, "{winner} wins, proved."),
            None => write!(f, "Red's chance: {}%.", percent(self.red_chance)),
        }
    }
}

impl Judgement {
    /// The reason in a sentence or two.
    pub fn sentence(&self) -> Option<String> {
        let Self { colour, played, best, .. } = *self;
        let other = colour.other();
        // The opponent's own move cannot be said to be in their way.
        let block = |theirs: &[Cell]| match best.cell() {
            Some(cell) if theirs.contains(&cell) => format!("It was better to take {best} first."),
            _ => format!("{best} would have been in the way."),
        };
        let reason = match self.reason? {
            Reason::MissedFinish => format!("{best} would have completed the chain."),
            Reason::BridgeCut { at } => {
                format!("{other} cut into {colour}'s bridge at {at}; {best} keeps it.")
            }
            Reason::TemplateCut { at } => {
                format!("{other} cut into {colour}'s template at {at}; {best} keeps it.")
            }
            Reason::IgnoredThreat => format!(
                "{other} was threatening to win by force, and {played} does not stop it. {best} was better."
            ),
            Reason::DeadCell => format!("{played} is a dead cell: no chain can need it. {best} was better."),
            Reason::NeedlessFill => {
                format!("{played} fills a bridge that was already safe. {best} was better.")
            }
            Reason::MissedWin => format!("{best} would have won by force."),
            Reason::AllowedWin { reply } => {
                format!("{other} now wins by force, starting with {reply}. {best} was better.")
            }
            Reason::MissedEdge { stone, edge } => {
                format!("{best} would have joined {stone} safely to the {edge} edge.")
            }
            Reason::AllowedEdge { reply, stone, edge } => {
                format!("{other} can now join {stone} to the {edge} edge with {reply}. {best} was better.")
            }
            Reason::StrongOffer => {
                format!("{played} is so strong that the opponent should take it. {best} is fairer.")
            }
            Reason::WeakOffer => format!("{played} is so weak that the opponent is ahead. {best} is fairer."),
            Reason::MissedSwap => "The opening was strong enough to swap.".to_owned(),
            Reason::UnfinishedPie => "A pie is judged only by its third stone.".to_owned(),
            Reason::NeedlessSwap => format!("The opening was too weak to swap. {best} was better."),
            Reason::LowerChance { reply } => format!(
                "{other} can answer at {reply}, which leaves {colour} {}%. {best} keeps {}%.",
                percent(self.chance),
                percent(self.best_chance)
            ),
            Reason::FailedLadder { edge } => {
                format!(
                    "{played} pushes a ladder with no escape to the {edge} edge in sight. {best} was better."
                )
            }
            Reason::WastedForcing { reply } => format!(
                "{played} wastes a forcing move: {other} answers at {reply} and stays connected. {best} was better."
            ),
            Reason::MissedLink { stone, to } => format!("{best} would have joined {stone} to {to}."),
            Reason::CutOff { reply, stone, to } => {
                format!("{best} would have joined {stone} to {to}. Now {other} cuts in at {reply}.")
            }
            Reason::MissedBlock { reply, stone, to } => {
                format!("With {reply}, {other} now joins {stone} to {to}. {}", block(&[reply]))
            }
            Reason::AllowedCut { reply, stone, to } => {
                format!("{other} now cuts at {reply}, between {stone} and {to}. {best} was better.")
            }
            Reason::MissedCut { stone, to } => format!("{best} would have cut between {stone} and {to}."),
            Reason::LinkInRefutation { reply, stone, to } => {
                format!("In the line from {reply}, {other} joins {stone} to {to}. {best} was better.")
            }
            Reason::LinkInBetterLine { stone, to } => {
                format!("In the better line, from {best}, {colour} joins {stone} to {to}.")
            }
            Reason::MissedThreat { at, stone, to } => {
                format!("{best} would have threatened {at}, which joins {stone} to {to}.")
            }
            Reason::AllowedThreat { reply, at, stone, to } => format!(
                "With {reply}, {other} now threatens {at}, which joins {stone} to {to}. {}",
                block(&[reply, at])
            ),
            Reason::EmptyCorner => {
                format!("An empty corner was worth more: at {best}, one stone works on two edges.")
            }
            Reason::KeyCell => {
                format!("{best} was the key cell for both sides, and now {other} can take it.")
            }
        };
        Some(self.shape.map_or_else(|| reason.clone(), |shape| format!("{reason} Shape: {}.", shape.name())))
    }
}

/// An estimate never reads as certain.
fn percent(chance: f32) -> String {
    format!("{:.0}", (100.0 * chance).clamp(1.0, 99.0))
}

#[cfg(test)]
mod tests {
    use hex_core::Colour;

    use super::*;
    use crate::coach::Continuation;

    #[test]
    fn the_opponents_own_move_is_not_said_to_be_in_their_way() {
        let [reply, at, stone, aside] = ["f7", "e9", "h6", "f8"].map(|cell| cell.parse::<Cell>().unwrap());
        let to = LinkEnd::Edge(Side::Bottom);
        let (block, threat) =
            (Reason::MissedBlock { reply, stone, to }, Reason::AllowedThreat { reply, at, stone, to });
        for (reason, best, ending) in [
            (block, reply, "edge. It was better to take f7 first."),
            (block, aside, "edge. f8 would have been in the way."),
            (threat, at, "edge. It was better to take e9 first."),
            (threat, aside, "edge. f8 would have been in the way."),
        ] {
            let judgement = Judgement {
                colour: Colour::Blue,
                played: Choice::Swap,
                best: Choice::Stone { cell: best },
                verdict: Verdict::Mistake,
                chance: 0.2,
                best_chance: 0.5,
                red_chance: 0.8,
                winner: None,
                reason: Some(reason),
                shape: None,
                refutation: Continuation::default(),
                better_line: Continuation::default(),
                network: 0,
                playouts: 0,
            };
            assert!(judgement.sentence().unwrap().ends_with(ending), "{judgement}");
        }
    }
}
