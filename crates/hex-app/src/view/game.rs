//! The live game, and what may be done in it now.

use hex_core::{Colour, SwapStyle};
use hex_engine::Level;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, BoardView, GameId, Player,
    clock::{ClockSetup, millis},
    computer::{COMPUTER, Hint, progress},
    settings::OpeningName,
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each enables a control of its own")]
pub struct GameView {
    /// Rises with every change.
    pub revision: u32,
    pub id: GameId,
    #[serde(flatten)]
    pub board: BoardView,
    pub opening: OpeningName,
    pub swap_style: SwapStyle,
    /// Player one, then player two.
    pub players: [PlayerView; 2],
    /// The person who acts next; `null` when the game is over.
    pub mover: Option<Player>,
    /// Who loses by `resign`.
    pub resigner: Option<Player>,
    /// The opener is placing the three stones of the pie rule.
    pub making_pie: bool,
    /// A person has moved, and the game is not over.
    pub in_progress: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_review: bool,
    pub clock: Option<ClockView>,
    /// The computer is to move.
    pub thinking: bool,
    pub hint: Option<Hint>,
    /// The level that the latest results against the computer call for.
    pub suggested_level: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    pub player: Player,
    /// Empty until they give one.
    pub name: String,
    /// `null` for a person.
    pub level: Option<u8>,
    pub colour: Colour,
    pub score: u32,
    /// As of this view; `null` without clocks.
    pub time_left_ms: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClockView {
    pub setup: ClockSetup,
    /// The time left at which to warn.
    pub low_ms: u64,
    pub running: Option<Player>,
    pub paused: bool,
}

impl GameView {
    pub(crate) fn new(app: &App) -> Self {
        let (live, saved, now) = (&app.live, &app.live.saved, app.time.now());
        let (game, position) = (&saved.game, saved.game.position());
        let (opening, swap_style) = OpeningName::split(game.tree().rules().opening());
        let players = Player::BOTH.map(|player| {
            let seat = saved.seat_of(player);
            PlayerView {
                player,
                name: text::shortened(&saved.info.names[seat]),
                level: saved.computer.filter(|_| player == COMPUTER).map(Level::number),
                colour: position.colour_of(seat),
                score: saved.score()[seat],
                time_left_ms: live.clock().map(|clock| millis(clock.left(now)[seat])),
            }
        });
        Self {
            revision: app.revision,
            id: saved.id.clone(),
            board: BoardView::of_game(game),
            opening,
            swap_style,
            players,
            mover: position.seat_to_move().map(|seat| saved.player_in(seat)),
            resigner: saved.resigner(),
            making_pie: position.is_making_pie(),
            in_progress: saved.steps_to_undo() > 0 && position.outcome().is_none(),
            can_undo: saved.steps_to_undo() > 0,
            can_redo: game.can_redo(),
            can_review: saved.check_reviewable().is_ok(),
            clock: live.clock().map(|clock| ClockView {
                setup: clock.control().into(),
                low_ms: millis(clock.control().low_time()),
                running: clock.running().map(|seat| saved.player_in(seat)),
                paused: live.is_paused(),
            }),
            thinking: saved.is_computers_turn(),
            hint: app.hint,
            suggested_level: progress::suggestion(&app.settings.level_results).map(Level::number),
        }
    }
}
