//! Adds to a game what another copy of it has gained.

use hex_core::{Cursor, Game, NodeId, Notes, RuleError, Seat, Tree};

use super::saved::SavedGame;

impl SavedGame {
    /// This game with the copy's variations, notes and judgements too; `None` if it has them all. Its
    /// own nodes keep their ids.
    pub fn merged_with(&self, copy: &Self) -> Result<Option<Self>, RuleError> {
        let mut tree = self.game.tree().clone();
        let pairs = graft(copy.game.tree(), tree.start(), &mut tree)?;
        let mut merged = Self { game: Game::resume(tree, self.game.node())?, ..self.clone() };
        merged.adopt_review(copy, &pairs);
        if merged.info.title.is_empty() {
            merged.info.title.clone_from(&copy.info.title);
        }
        if merged.promoted.is_none() {
            merged.promoted = pairs.iter().find(|pair| Some(pair.0) == copy.promoted).map(|pair| pair.1);
        }
        let has_gained =
            merged.fingerprint() != self.fingerprint() || merged.review.len() > self.review.len();
        Ok(has_gained.then_some(merged))
    }
}

/// Adds what follows the root of `from` at a node of `onto`. Gives each node of `from` with its counterpart.
pub fn graft(from: &Tree, at: Cursor, onto: &mut Tree) -> Result<Vec<(NodeId, NodeId)>, RuleError> {
    let (mut waiting, mut pairs) = (vec![(NodeId::ROOT, at)], Vec::new());
    while let Some((id, cursor)) = waiting.pop() {
        let node = from.node(id).ok_or(RuleError::NoSuchNode)?;
        pairs.push((id, cursor.node()));
        if *node.notes() != Notes::default() {
            add_notes(onto.notes_mut(cursor.node())?, node.notes());
        }
        // A record may have the same move twice from one node, and each needs a counterpart of its own.
        let mut free = onto.node(cursor.node()).ok_or(RuleError::NoSuchNode)?.children().to_vec();
        for &child in node.children() {
            let (action, mut next) =
                (from.node(child).ok_or(RuleError::NoSuchNode)?.action(), cursor.clone());
            match free.iter().position(|&id| onto.node(id).is_some_and(|it| it.action() == action)) {
                Some(at) => onto.advance(&mut next, free.remove(at))?,
                None => onto.append(&mut next, action.clone())?,
            }
            waiting.push((child, next));
        }
    }
    Ok(pairs)
}

/// Comments that differ both stay. Of two marks or labels on one cell, ours does.
fn add_notes(ours: &mut Notes, theirs: &Notes) {
    if theirs.comment.contains(&ours.comment) {
        ours.comment.clone_from(&theirs.comment);
    } else if !ours.comment.contains(&theirs.comment) {
        ours.comment.extend(["\n\n", &theirs.comment]);
    }
    for (&cell, &mark) in &theirs.marks {
        ours.marks.entry(cell).or_insert(mark);
    }
    for (&cell, label) in &theirs.labels {
        ours.labels.entry(cell).or_insert_with(|| label.clone());
    }
    for seat in Seat::BOTH {
        ours.time_left[seat] = ours.time_left[seat].or(theirs.time_left[seat]);
    }
    let is_new = |name: &str| ours.unknown.iter().all(|known| known.name != name);
    let new: Vec<_> = theirs.unknown.iter().filter(|property| is_new(&property.name)).cloned().collect();
    ours.unknown.extend(new);
}
