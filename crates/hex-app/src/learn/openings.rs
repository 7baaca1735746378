//! How good each first stone is, and whether to swap it.

use hex_core::{Cell, Game, Opening, Rules, Size};
use hex_engine::coach::OpeningMap;
use serde::Serialize;
use ts_rs::TS;

use crate::{board_view::BoardView, refusal::Refusal};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OpeningsView {
    pub board: BoardView,
    /// The sides of all the boards that have a map.
    pub sides: Vec<u8>,
    pub is_exact: bool,
    pub cells: Vec<FirstStone>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FirstStone {
    pub cell: Cell,
    /// Red's, if it is not swapped.
    pub chance: f32,
    pub should_swap: bool,
}

pub fn opening_map(side: u32) -> Result<OpeningsView, Refusal> {
    let size = Size::square(side)?;
    let map = OpeningMap::of(size).ok_or(Refusal::TooLargeForComputer { max: hex_engine::MAX_SIDE })?;
    Ok(OpeningsView {
        board: BoardView::of_game(&Game::new(Rules::new(size, Opening::None)?)),
        sides: (2..=hex_engine::MAX_SIDE).collect(),
        is_exact: map.is_exact(),
        cells: map
            .chances()
            .map(|(cell, chance)| FirstStone { cell, chance, should_swap: chance > 0.5 })
            .collect(),
    })
}
