//! Judging the moves of a game.
//!
//! It goes from the last move to the first, so that what is learned of each position helps with the
//! one before. A rival move is searched as long as the move that was played before they are compared,
//! and the better of the two gives the position its chance, unless both fall well short of its own search.

mod assessment;
mod rival;

use std::sync::atomic::AtomicBool;

use assessment::{Assessment, DOUBT};
use hex_core::{Board, Cell, Colour, NodeId, Position};
use rival::Rival;

use super::continuation::LONGEST;
use super::reason::{self, Findings, Found};
use super::{Choice, Continuation, Judgement, OpeningMap, PlayedMove, Reason, Verdict};
use crate::board::{Grid, State, with_words};
use crate::{Engine, EngineError, Limits, Network};

/// With no more empty cells than this, the solver is likely to finish, so it is always tried.
const FEW_CELLS: usize = 56;
/// With more, it is tried where a chance is at least this far from even.
const LOPSIDED: f32 = 0.4;
/// How often a position is searched while none of its moves bears out its chance.
const LOOKS: usize = 3;
/// The later moves of a line get one part in this many of the playouts.
const LINE_SHARE: u64 = 6;

/// Whether the solver has a fair hope of finishing, given either side's chance by the search.
pub fn is_worth_solving(board: &Board, chance: f32) -> bool {
    has_few_cells(board) || (chance - 0.5).abs() >= LOPSIDED
}

fn has_few_cells(board: &Board) -> bool {
    board.empty_count() <= FEW_CELLS
}

impl Engine {
    /// The playouts for each position of a review, unless its limits say otherwise.
    pub const REVIEW_PLAYOUTS: u64 = 1300;

    /// Judges moves, from the last to the first, and hands each judgement to `report`. The limits
    /// are for each position.
    pub fn review(
        &mut self,
        moves: &[PlayedMove],
        limits: &Limits,
        stop: &AtomicBool,
        report: &mut dyn FnMut(NodeId, Judgement),
    ) -> Result<(), EngineError> {
        let playouts = limits.playouts.unwrap_or(Self::REVIEW_PLAYOUTS);
        let mut reviewer = Reviewer { engine: self, limits: limits.playouts(playouts), playouts, stop };
        let mut later: Option<Assessment> = None;
        for played in moves.iter().rev() {
            crate::check_size(played.before.board().size())?;
            let known = later.take().filter(|later| later.is_of(&played.after));
            let after = known.map_or_else(|| reviewer.assess(&played.after), Ok)?;
            let mut before = reviewer.assess(&played.before)?;
            report(played.node, reviewer.judge(played, &mut before, after)?);
            later = Some(before);
        }
        Ok(())
    }
}

struct Reviewer<'a> {
    engine: &'a mut Engine,
    limits: Limits,
    playouts: u64,
    stop: &'a AtomicBool,
}

impl Reviewer<'_> {
    fn assess(&mut self, position: &Position) -> Result<Assessment, EngineError> {
        let (board, turn) = (position.board(), position.turn());
        let mut found =
            Assessment { board: board.clone(), turn, chance: 0.5, winner: board.winner(), moves: Vec::new() };
        if found.winner.is_none() {
            let analysis = self.engine.analyse(board, turn, &self.limits, self.stop, &mut |_| ())?;
            (found.chance, found.winner) = (analysis.win_chance, analysis.winner);
            found.moves =
                analysis.candidates.iter().map(|candidate| (candidate.cell, candidate.win_chance)).collect();
        }
        found.chance = self.mapped(position).unwrap_or(found.chance);
        let worth = if has_few_cells(board) {
            self.playouts
        } else if is_worth_solving(board, found.chance) {
            self.playouts / 5
        } else {
            0
        };
        self.prove(&mut found, worth)?;
        Ok(found)
    }

    /// The opening map's chance for the colour to move.
    fn mapped(&self, position: &Position) -> Option<f32> {
        OpeningMap::chance_in(position)
            .filter(|_| self.engine.network().id() == Network::SHIPPED_ID)
            .map(|red| 1.0 - red)
    }

    /// Tries for a proof in so many positions, if there is none yet.
    fn prove(&self, found: &mut Assessment, positions: u64) -> Result<(), EngineError> {
        if found.winner.is_none() && positions > 0 {
            let limits = self.limits.playouts(positions).memory(Limits::MEMORY_FOR_A_SECOND_TABLE);
            let solution = self.engine.solve(&found.board, found.turn, &limits, self.stop)?;
            found.winner = solution.winner;
            found.moves.splice(..0, solution.winning_move.map(|cell| (cell, 1.0)));
        }
        if crate::stop::is_set(self.stop) { Err(EngineError::Stopped) } else { Ok(()) }
    }

    /// Carries what is known on either side of a move over to the other, and returns the mover's chance after it.
    fn reconcile(
        &self,
        played: &PlayedMove,
        before: &mut Assessment,
        after: &mut Assessment,
    ) -> Result<f32, EngineError> {
        let colour = before.turn;
        // A proof on one side of a move is worth matching on the other.
        let harder =
            if has_few_cells(&before.board) { self.playouts.saturating_mul(8) } else { self.playouts };
        match (before.winner, after.winner) {
            (Some(winner), None) if winner == colour => self.prove(after, harder)?,
            (None, Some(winner)) if winner != colour => self.prove(before, harder)?,
            _ => {}
        }
        let mapped = self.mapped(&played.before);
        if played.choice == Choice::Swap {
            after.chance = mapped.unwrap_or(after.chance);
        } else {
            let is_proven_move =
                before.moves.first().is_some_and(|&(cell, _)| played.choice.cell() == Some(cell));
            after.winner =
                after.winner.or(before.winner.filter(|&winner| winner != colour || is_proven_move));
            if let Some(cell) = played.choice.cell().filter(|_| mapped.is_none()) {
                before.learn(cell, after);
            }
        }
        let held = played.after.colour_of(played.before.seat_of(colour));
        Ok(worth(&played.after, after.chance_of(held)))
    }

    /// The mover's chance after the move, and a better move if there is one.
    fn compare(
        &mut self,
        played: &PlayedMove,
        before: &mut Assessment,
        after: &mut Assessment,
    ) -> Result<(f32, Option<Rival>), EngineError> {
        let mut chance = self.reconcile(played, before, after)?;
        let mut rival = self.rival(played, before, chance)?;
        let is_opening = played.before.is_making_pie() || played.before.can_swap() || played.after.can_swap();
        if let Some(cell) = played.choice.cell().filter(|_| !is_opening) {
            let (mut refuted, opponent) = (Vec::new(), Some(before.turn.other()));
            for look in 1..=LOOKS {
                if before.back_up((cell, chance), rival.as_ref()) {
                    break;
                }
                refuted.extend((after.winner == opponent).then_some(cell));
                refuted.extend(
                    rival.as_ref().filter(|it| it.winner == opponent).and_then(|it| it.choice.cell()),
                );
                if look == LOOKS {
                    before.rule_out(&refuted);
                    break;
                }
                *before = self.assess(&played.before)?;
                before.rule_out(&refuted);
                chance = self.reconcile(played, before, after)?;
                rival = match (rival, self.rival(played, before, chance)?) {
                    (_, new) if before.winner.is_some() => new,
                    (Some(old), Some(new)) if old.choice != new.choice && old.chance > new.chance => {
                        Some(old)
                    }
                    (old, new) => new.or(old),
                };
            }
        }
        Ok((chance, rival.filter(|rival| rival.chance > chance)))
    }

    fn judge(
        &mut self,
        played: &PlayedMove,
        before: &mut Assessment,
        mut after: Assessment,
    ) -> Result<Judgement, EngineError> {
        let (colour, (chance, rival)) = (before.turn, self.compare(played, before, &mut after)?);
        let Rival { choice: best, chance: best_chance, winner } =
            rival.unwrap_or(Rival { choice: played.choice, chance, winner: None });
        let wins = winner == Some(colour);
        // Refuting the moves that were tried does not prove that every move loses.
        let is_open = before.winner.is_none() && !played.after.can_swap();
        let best_chance = if is_open { best_chance.max(DOUBT) } else { best_chance };
        let verdict = Verdict::of(best_chance - chance);
        let (mut refutation, mut better_line) = Default::default();
        if verdict != Verdict::Good && !played.after.can_swap() {
            if let Some(&(reply, _)) =
                after.moves.first().filter(|_| played.choice != Choice::Swap && best != Choice::Swap)
            {
                refutation = self.line(&after.board, after.turn, reply, after.winner)?;
            }
            if let Some(best) = best.cell() {
                better_line = self.line(&before.board, colour, best, wins.then_some(colour))?;
            }
        }
        let found = match verdict {
            Verdict::Good => played.after.is_making_pie().then_some((Reason::UnfinishedPie, None)),
            _ => explain(played, &after, best, wins, [refutation, better_line]),
        };
        let (red_chance, winner) = (after.chance_of(Colour::Red), after.winner);
        Ok(Judgement {
            colour,
            played: played.choice,
            best,
            verdict,
            chance,
            best_chance,
            red_chance,
            winner,
            reason: found.map(|(reason, _)| reason),
            shape: found.and_then(|(_, shape)| shape),
            refutation,
            better_line,
            network: self.engine.network().id(),
            playouts: self.playouts.try_into().unwrap_or(u32::MAX),
        })
    }

    /// The play after a first stone. A proved win is followed only as far as the winner's moves are proved too.
    fn line(
        &mut self,
        board: &Board,
        mut turn: Colour,
        first: Cell,
        winner: Option<Colour>,
    ) -> Result<Continuation, EngineError> {
        let (mut board, mut cells, mut next) = (board.clone(), Vec::new(), Some(first));
        while let Some(cell) = next.filter(|&cell| board.place(cell, turn).is_ok()) {
            cells.push(cell);
            turn = turn.other();
            if cells.len() == LONGEST || board.winner().is_some() {
                break;
            }
            let limits = self.limits.playouts(self.playouts.div_ceil(LINE_SHARE));
            let analysis = self.engine.analyse(&board, turn, &limits, self.stop, &mut |_| ())?;
            next = if winner == Some(turn) && analysis.winner != winner {
                let limits = self.limits.memory(Limits::MEMORY_FOR_A_SECOND_TABLE);
                self.engine.solve(&board, turn, &limits, self.stop)?.winning_move
            } else {
                Some(analysis.best())
            };
        }
        if crate::stop::is_set(self.stop) { Err(EngineError::Stopped) } else { Ok(cells.into()) }
    }
}

/// What a chance is worth to the person who has just moved: an opponent who may swap takes the better side.
fn worth(position: &Position, chance: f32) -> f32 {
    if position.can_swap() { chance.min(1.0 - chance) } else { chance }
}

fn explain(
    played: &PlayedMove,
    after: &Assessment,
    best: Choice,
    best_wins: bool,
    [refutation, better_line]: [Continuation; 2],
) -> Option<Found> {
    let (board, colour) = (played.before.board(), played.before.turn());
    let reply = after.moves.first()?.0;
    let reason = match (played.choice, best) {
        _ if played.after.can_swap() && after.chance_of(colour) > 0.5 => Reason::StrongOffer,
        _ if played.after.can_swap() => Reason::WeakOffer,
        (Choice::Swap, _) => Reason::NeedlessSwap,
        (_, Choice::Swap) => Reason::MissedSwap,
        (Choice::Stone { cell }, Choice::Stone { cell: best }) => {
            let played_loses = after.winner == Some(colour.other());
            let findings = Findings {
                last: played.last,
                played: cell,
                best,
                reply,
                refutation,
                better_line,
                best_wins,
                played_loses,
            };
            return Some(
                with_words!(board.size(), W => reason::find(&Grid::<W>::new(board.size()), &State::of(board, colour), &findings)),
            );
        }
        _ => Reason::LowerChance { reply },
    };
    Some((reason, None))
}
