//! Lines of play, and new games made from them.

use std::time::Duration;

use hex_core::{
    Action, BySeat, Colour, Game, Move, NodeId, Opening, Position, RuleError, Rules, Seat, Setup, Tree,
};
use hex_records::{Info, transcript::Input};

use super::{friend::Friend, id::GameId, player::Player, saved::SavedGame};

/// A game of just the line that leads to a node, without notes, variations or endings. Setups before
/// the first move become its start, so undo and restart go back to that position.
fn line_as_game(tree: &Tree, end: NodeId) -> Result<Game, RuleError> {
    let path = tree.path_to(end);
    let mut actions = path.iter().map(|(_, node)| node.action()).peekable();
    let mut start = Setup::default();
    while let Some(Action::Setup(setup)) = actions.next_if(|action| matches!(action, Action::Setup(_))) {
        start.stones.extend(&setup.stones);
        start.to_move = setup.to_move.or(start.to_move);
    }
    let mut game = Game::resume(Tree::with_setup(tree.rules(), start)?, NodeId::ROOT)?;
    for action in actions.filter(|action| !action.is_empty() && !matches!(action, Action::End(_))) {
        game.apply(action.clone())?;
    }
    Ok(game)
}

/// A game that starts with a position's stones and turn. Its opener holds Red.
pub fn position_as_game(position: &Position) -> Result<Game, RuleError> {
    let stones = position.board().stones().map(|(cell, colour)| (cell, Some(colour))).collect();
    let setup = Setup { stones, to_move: Some(position.turn()) };
    Game::resume(Tree::with_setup(Rules::new(position.board().size(), Opening::None)?, setup)?, NodeId::ROOT)
}

/// The first node on the way to `end` that is not on the way to `played`.
pub fn branch_off(tree: &Tree, played: NodeId, end: NodeId) -> Option<NodeId> {
    let played = tree.path_to(played);
    let is_played = |depth: usize, id| played.get(depth).is_some_and(|node| node.0 == id);
    let path = tree.path_to(end).into_iter().enumerate();
    path.map(|(depth, (id, _))| (depth, id)).find(|&(depth, id)| !is_played(depth, id)).map(|(_, id)| id)
}

/// The action in a line of a transcript that names its colours.
pub fn parse_action(line: &str) -> Option<Action> {
    match Input::parse(line).ok()?? {
        Input::Recorded(action) => Some(action),
        Input::Move(Move::Keep) => Some(Action::Keep),
        _ => None,
    }
}

impl SavedGame {
    /// A fresh game between the same players, under the same rules and from the same position.
    pub fn again(&self, id: GameId, opener: Player) -> Self {
        let (earlier_wins, earlier_streak) = (self.reseated(opener, &self.score()), self.streak());
        Self { earlier_wins, earlier_streak, ..self.with_game(id, self.at_start(), opener) }
    }

    /// Whether play began on the empty board, rather than from a position that was set up.
    pub fn starts_empty(&self) -> bool {
        *self.at_start().position() == Position::new(self.game.tree().rules())
    }

    fn at_start(&self) -> Game {
        let tree = self.game.tree();
        let path = tree.path_to(self.game.node());
        let setups = path.iter().take_while(|(_, node)| matches!(node.action(), Action::Setup(_)));
        let start = setups.last().map_or(NodeId::ROOT, |(id, _)| *id);
        line_as_game(tree, start).unwrap_or_else(|_| Game::new(tree.rules()))
    }

    /// A game that goes on from a node, between the same players.
    pub fn played_on_from(&self, node: NodeId, id: GameId, date: String) -> Result<Self, RuleError> {
        let game = line_as_game(self.game.tree(), node)?;
        if game.position().outcome().is_some() {
            return Err(RuleError::GameOver);
        }
        let mut saved = Self { is_replay: !self.is_study, ..self.with_game(id, game, self.opener) };
        saved.info.set_time_controls(self.info.time_controls().filter(|_| self.is_study));
        saved.info.date = date;
        Ok(saved.without_friend())
    }

    /// The game so far with room for more moves: its line, or if that is too long its position.
    pub fn continuation(&self, clocks: Option<BySeat<Duration>>) -> Result<Self, RuleError> {
        let (mut game, mut opener) = (line_as_game(self.game.tree(), self.game.node())?, self.opener);
        if game.tree().node_count() > Tree::MAX_NODES / 2 {
            let position = self.game.position();
            (game, opener) = (position_as_game(position)?, self.player_in(position.seat_of(Colour::Red)));
        }
        let mut saved = self.with_game(self.id.clone(), game, opener);
        saved.earlier_wins = self.reseated(opener, &self.earlier_wins);
        (saved.is_replay, saved.earlier_streak) = (self.is_replay, self.earlier_streak);
        saved.paused_clocks = clocks.map(|left| self.reseated(opener, &left));
        (saved.info.title, saved.info.date) = (self.info.title.clone(), self.info.date.clone());
        Ok(saved)
    }

    fn with_game(&self, id: GameId, game: Game, opener: Player) -> Self {
        let mut info = Info::default();
        info.names = self.reseated(opener, &self.info.names);
        info.set_time_controls(self.info.time_controls().map(|controls| self.reseated(opener, &controls)));
        let (controllers, help, friend) =
            (self.controllers, self.help, self.friend.as_ref().map(Friend::anew));
        Self { opener, controllers, help, friend, ..Self::new(id, game, info, self.played_at) }
    }

    /// Each player's value, by their seat in a game with this opener.
    fn reseated<T: Clone>(&self, opener: Player, values: &BySeat<T>) -> BySeat<T> {
        BySeat::from_fn(|seat: Seat| values[if opener == self.opener { seat } else { seat.other() }].clone())
    }
}
