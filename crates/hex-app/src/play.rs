//! The commands of live play.

use hex_core::{
    Action, BySeat, Cell, Clock, Ending, Game, Move, NodeId, RuleError, Rules, Setup, Size, SwapStyle, Tree,
};
use hex_engine::Level;
use hex_records::Info;
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App, GameView, Player, Refusal, Winner,
    clock::ClockSetup,
    computer::{self, COMPUTER, ComputerSetup},
    live::Live,
    saved_game::SavedGame,
    settings::OpeningName,
    text,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub struct GameSetup {
    pub width: u32,
    pub height: u32,
    /// Without one, the last choice; on a rectangle, none.
    pub opening: Option<OpeningName>,
    pub swap_style: Option<SwapStyle>,
    /// The opener first. Without them, the names last given.
    pub players: Option<[PlayerSetup; 2]>,
    pub clock: Option<ClockSetup>,
    /// Without it, two people play.
    pub computer: Option<ComputerSetup>,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct PlayerSetup {
    pub name: String,
}

impl App {
    pub fn new_game(&mut self, setup: &GameSetup) -> Result<GameView, Refusal> {
        let size = Size::new(setup.width, setup.height)?;
        let mut settings = self.settings.clone();
        let opening = match setup.opening {
            Some(name) => name.with_style(setup.swap_style.unwrap_or_default()),
            None => settings
                .opening
                .with_style(setup.swap_style.unwrap_or(settings.swap_style))
                .unless_handicap(size),
        };
        let rules = Rules::new(size, opening)?;

        let mut info = Info::default();
        info.time_control = setup.clock.map(ClockSetup::control).transpose()?;
        if let Some(players) = &setup.players {
            let [first, second] =
                players.each_ref().map(|player| text::one_line(&player.name, text::MAX_NAME));
            settings.names = [first?, second?];
        }
        [info.names.first, info.names.second] = settings.names.clone();

        let mut saved = self.new_saved_game(Game::new(rules), info);
        if let Some(chosen) = setup.computer {
            computer::check_size(size)?;
            let level = computer::level(chosen.level)?;
            let [first, second] = settings.names.clone();
            // Names are given in the order of play, but remembered by player.
            let person = if chosen.opens && setup.players.is_some() { second } else { first };
            settings.names = [person.clone(), self.settings.names[1].clone()];
            settings.computer = chosen;
            saved.opener = if chosen.opens { COMPUTER } else { COMPUTER.other() };
            saved.info.names = BySeat::from_fn(|_| person.clone());
            saved.set_computer(level);
        }
        let view = self.replace_live(saved);

        // What a handicap board needs says nothing about the next even game.
        if size.is_square() {
            let (name, style) = OpeningName::split(opening);
            settings.opening = name;
            if name == OpeningName::Swap {
                settings.swap_style = style;
            }
        }
        settings.clock = setup.clock;
        settings.against_computer = setup.computer.is_some();
        self.set_settings(settings);
        Ok(view)
    }

    /// The same game again from its start.
    pub fn restart(&mut self) -> GameView {
        self.play_again(self.live.saved.opener, None)
    }

    /// The same game again, opened by the other person.
    pub fn rematch(&mut self) -> GameView {
        self.play_again(self.live.saved.opener.other(), None)
    }

    /// A rematch against the computer at another level, which starts the score again.
    pub fn rematch_at(&mut self, level: u8) -> Result<GameView, Refusal> {
        let chosen = computer::level(level)?;
        self.live.saved.computer.ok_or_else(|| Refusal::bad_request("the game is between two people"))?;
        let view = self.play_again(self.live.saved.opener.other(), Some(chosen));
        let mut settings = self.settings.clone();
        settings.computer.level = level;
        self.set_settings(settings);
        Ok(view)
    }

    /// `seen` is the revision that the player was looking at.
    pub fn play(&mut self, cell: Cell, seen: Option<u32>) -> Result<GameView, Refusal> {
        self.make_move(Move::Stone(cell), seen)
    }

    pub fn swap(&mut self) -> Result<GameView, Refusal> {
        self.make_move(Move::Swap, None)
    }

    pub fn keep(&mut self) -> Result<GameView, Refusal> {
        self.make_move(Move::Keep, None)
    }

    pub fn resign(&mut self) -> Result<GameView, Refusal> {
        self.make_move(Move::Resign, None)
    }

    pub fn abandon(&mut self) -> Result<GameView, Refusal> {
        self.make_move(Move::Abandon, None)
    }

    pub fn undo(&mut self) -> Result<GameView, Refusal> {
        let steps = self.live.saved.steps_to_undo();
        if steps == 0 {
            return Err(Refusal::NothingToUndo);
        }
        for _ in 0..steps {
            self.live.undo(self.time.now())?;
            self.sink.transcript(self.transcript.undone());
        }
        self.wake();
        Ok(self.commit_step())
    }

    /// Against the computer, its reply is redone too.
    pub fn redo(&mut self) -> Result<GameView, Refusal> {
        self.redo_step()?;
        while self.live.saved.is_computers_turn() && self.redo_step().is_ok() {}
        self.wake();
        Ok(self.commit_step())
    }

    fn redo_step(&mut self) -> Result<(), Refusal> {
        let before = self.live.saved.game.position().clone();
        self.live.redo(self.time.now())?;
        let SavedGame { game, info, .. } = &self.live.saved;
        self.sink.transcript(self.transcript.redone(game, &before, &info.names));
        Ok(())
    }

    pub fn winner(&self) -> Option<Winner> {
        Winner::of(self.live.saved.game.position())
    }

    pub fn set_paused(&mut self, paused: bool) -> Result<GameView, Refusal> {
        self.check_flag();
        if self.live.clock().is_none() || self.live.seat_on_the_clock().is_none() {
            return Err(Refusal::ClockNotRunning);
        }
        self.live.set_paused(paused, self.time.now());
        Ok(self.commit_live())
    }

    pub fn rename_player(&mut self, player: Player, name: &str) -> Result<GameView, Refusal> {
        let seat = self.live.saved.seat_of(player);
        let name = text::one_line(name, text::MAX_NAME)?;
        self.live.saved.info.names[seat].clone_from(&name);
        let view = self.commit_live();
        let mut settings = self.settings.clone();
        settings.names[player as usize] = name;
        self.set_settings(settings);
        Ok(view)
    }

    pub(crate) fn pause_clocks(&mut self) {
        self.check_flag();
        if self.live.set_paused(true, self.time.now()) {
            self.commit_live();
        }
    }

    pub(crate) fn check_flag(&mut self) {
        let now = self.time.now();
        let fallen = self.live.clock().and_then(Clock::deadline).is_some_and(|deadline| deadline <= now);
        // A full tree cannot record the loss; stopping the clock at least ends the waiting.
        if fallen && self.record_move(Move::Timeout).is_err() {
            self.live.set_paused(true, now);
            self.commit_live();
        }
    }

    /// Puts another game on the board, and files the one that was there.
    pub(crate) fn replace_live(&mut self, saved: SavedGame) -> GameView {
        self.thinking.stop();
        self.wake();
        self.pause_clocks();
        self.close_exercise();
        self.leave_analysis();
        let old = std::mem::replace(&mut self.live, Live::resume(saved)).saved;
        self.print_whole_game();
        let view = self.commit_position();
        // Only now that the place names the new game is the old one sure not to be wanted.
        if old.is_blank() {
            self.forget(&old.id);
        } else {
            self.documents.put_game(&old);
        }
        // Written again, the filed game and the place have backups that are not a step behind.
        self.saved_place = None;
        self.flush();
        view
    }

    pub(crate) fn commit_position(&mut self) -> GameView {
        self.position_revision = self.revision + 1;
        self.live.saved.played_at = self.time.unix_millis();
        self.hint = None;
        self.thinking.stop();
        self.commit_live()
    }

    /// Commits a step forward or back in the live game, which may give it a result or take that away.
    fn commit_step(&mut self) -> GameView {
        self.thinking.stop();
        self.note_result();
        self.commit_position()
    }

    fn make_move(&mut self, chosen: Move, seen: Option<u32>) -> Result<GameView, Refusal> {
        self.check_flag();
        if seen.is_some_and(|seen| !(self.position_revision..=self.revision).contains(&seen)) {
            return Err(Refusal::Stale);
        }
        self.wake();
        let saved = &self.live.saved;
        match (chosen, saved.resigner()) {
            _ if !saved.is_computers_turn() => self.record_move(chosen),
            (Move::Abandon, _) => self.record_move(chosen),
            (Move::Resign, Some(person)) => {
                let colour = saved.game.position().colour_of(saved.seat_of(person));
                self.record(Action::End(Ending::Resign(colour)))
            }
            _ => Err(Refusal::ComputersTurn),
        }
    }

    pub(crate) fn record_move(&mut self, chosen: Move) -> Result<GameView, Refusal> {
        self.record(self.live.saved.game.position().action_for(chosen)?)
    }

    fn record(&mut self, action: Action) -> Result<GameView, Refusal> {
        let before = self.live.saved.game.position().clone();
        let is_first = self.live.saved.is_blank();
        self.live.play(action, self.time.now())?;
        let SavedGame { game, info, .. } = &mut self.live.saved;
        if is_first {
            // The empty board may have been waiting for days.
            info.date = self.time.today();
        }
        self.sink.transcript(self.transcript.played(game, &before, &info.names));
        Ok(self.commit_step())
    }

    /// A fresh game between the same people, under the same rules and from the same position.
    pub(crate) fn next_game(&mut self, opener: Player) -> SavedGame {
        let old = &self.live.saved;
        let (rules, score) = (old.game.tree().rules(), old.score());
        let old_seat = |seat: hex_core::Seat| if opener == old.opener { seat } else { seat.other() };
        let earlier_wins = BySeat::from_fn(|seat| score[old_seat(seat)]);
        let mut info = Info::default();
        info.names = BySeat::from_fn(|seat| old.info.names[old_seat(seat)].clone());
        info.time_control = old.info.time_control;
        let path = old.game.tree().path_to(old.game.node());
        let setups = path.iter().take_while(|(_, node)| matches!(node.action(), Action::Setup(_)));
        let start = setups.last().map_or(NodeId::ROOT, |(id, _)| *id);
        let game = line_as_game(old.game.tree(), start).unwrap_or_else(|_| Game::new(rules));
        let computer = old.computer;
        SavedGame { opener, computer, earlier_wins, ..self.new_saved_game(game, info) }
    }

    fn play_again(&mut self, opener: Player, new_level: Option<Level>) -> GameView {
        self.check_flag();
        let mut saved = self.next_game(opener);
        if let Some(level) = new_level {
            saved.earlier_wins = BySeat::default();
            saved.set_computer(level);
        }
        self.replace_live(saved)
    }
}

/// A game of just the line that leads to a node, without notes, variations or endings. Setups before
/// the first move become its start, so undo and restart go back to that position.
pub(crate) fn line_as_game(tree: &Tree, end: NodeId) -> Result<Game, RuleError> {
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
