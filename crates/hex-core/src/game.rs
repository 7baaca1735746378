//! A game being played: a tree and a place in it.

use crate::{Action, Cursor, Move, Node, NodeId, Notes, Position, RuleError, Rules, Tree};

/// A game that can be played, undone and redone.
///
/// The line that is played is always the tree's main line; what was undone stays as a variation.
#[derive(Clone, Debug)]
pub struct Game {
    tree: Tree,
    place: Cursor,
}

impl Game {
    /// A game on the empty board.
    pub fn new(rules: Rules) -> Self {
        let tree = Tree::new(rules);
        Self { place: tree.start(), tree }
    }

    /// Takes up a tree at a node, whose line becomes the main line.
    pub fn resume(mut tree: Tree, node: NodeId) -> Result<Self, RuleError> {
        tree.promote(node)?;
        Ok(Self { place: tree.cursor(node)?, tree })
    }

    /// Every line that was tried.
    pub const fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The node that play has reached.
    pub const fn node(&self) -> NodeId {
        self.place.node()
    }

    /// The position that play has reached.
    pub const fn position(&self) -> &Position {
        self.place.position()
    }

    /// A node's annotations, to change them.
    pub fn notes_mut(&mut self, id: NodeId) -> Result<&mut Notes, RuleError> {
        self.tree.notes_mut(id)
    }

    /// Makes a move for the person to move.
    pub fn play(&mut self, chosen: Move) -> Result<(), RuleError> {
        self.apply(self.position().action_for(chosen)?)
    }

    /// Adds a recorded action, with the leniency of [`Position::apply`].
    pub fn apply(&mut self, action: Action) -> Result<(), RuleError> {
        self.tree.follow_or_append(&mut self.place, action)?;
        self.tree.move_first(self.node())
    }

    /// Whether there is an action to take back.
    pub fn can_undo(&self) -> bool {
        self.node() != NodeId::ROOT
    }

    /// Takes back the last action, whatever it was.
    pub fn undo(&mut self) -> Result<(), RuleError> {
        let undone = self.node();
        let parent = self.tree.node(undone).and_then(Node::parent).ok_or(RuleError::NothingToUndo)?;
        self.place = self.tree.cursor(parent)?;
        self.tree.remember(undone)
    }

    /// Whether an action was undone from here.
    pub fn can_redo(&self) -> bool {
        self.undone().is_some()
    }

    /// Makes again the action that was last undone from here.
    pub fn redo(&mut self) -> Result<(), RuleError> {
        let child = self.undone().ok_or(RuleError::NothingToRedo)?;
        self.tree.advance(&mut self.place, child)?;
        self.tree.move_first(child)
    }

    fn undone(&self) -> Option<NodeId> {
        self.tree.node(self.node())?.remembered()
    }
}
