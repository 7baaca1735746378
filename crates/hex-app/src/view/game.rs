//! The live game, and what may be done in it now.

use std::time::Duration;

use hex_core::{Colour, SwapStyle};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    BoardView, GameId, Player,
    live::Live,
    settings::{ClockSetup, OpeningName, millis},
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
    /// The opener is placing the three stones of the pie rule.
    pub making_pie: bool,
    /// Moves have been made and the game is not over.
    pub in_progress: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub clock: Option<ClockView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    pub player: Player,
    /// Empty until they give one.
    pub name: String,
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
    pub(crate) fn new(live: &Live, revision: u32, now: Duration) -> Self {
        let saved = &live.saved;
        let (game, position) = (&saved.game, saved.game.position());
        let (opening, swap_style) = OpeningName::split(game.tree().rules().opening());
        let players = Player::BOTH.map(|player| {
            let seat = saved.seat_of(player);
            PlayerView {
                player,
                name: text::shortened(&saved.info.names[seat]),
                colour: position.colour_of(seat),
                score: saved.score()[seat],
                time_left_ms: live.clock().map(|clock| millis(clock.left(now)[seat])),
            }
        });
        Self {
            revision,
            id: saved.id.clone(),
            board: BoardView::of_game(game),
            opening,
            swap_style,
            players,
            mover: position.seat_to_move().map(|seat| saved.player_in(seat)),
            making_pie: position.is_making_pie(),
            in_progress: game.can_undo() && position.outcome().is_none(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            clock: live.clock().map(|clock| ClockView {
                setup: clock.control().into(),
                low_ms: millis(clock.control().low_time()),
                running: clock.running().map(|seat| saved.player_in(seat)),
                paused: live.is_paused(),
            }),
        }
    }
}
