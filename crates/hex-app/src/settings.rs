//! The player's options.

use hex_core::{Opening, SwapStyle};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::computer::{self, ComputerSetup, progress::LevelResult};
use crate::{Player, Refusal, clock::ClockSetup, text};

/// A missing field takes its default, so adding an option needs no new format version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    pub portrait_shape: Shape,
    pub landscape_shape: Shape,
    pub borders: bool,
    pub coordinates: bool,
    pub background: Background,
    pub move_numbers: bool,
    pub shading: bool,
    pub stones: Stones,
    pub theme: Theme,
    pub text_size: TextSize,
    /// Without one, the system's.
    pub language: Option<Language>,
    pub confirm: Confirm,
    pub sound: bool,
    pub haptics: bool,
    pub face_to_face: bool,
    pub near_player: Player,
    /// The names last typed for players one and two. A new game takes these, not an opened record's.
    pub names: [String; 2],
    /// The opening, swap style and clock of the last new game, offered again for the next.
    pub opening: OpeningName,
    pub swap_style: SwapStyle,
    pub clock: Option<ClockSetup>,
    /// Whether the last new game was against the computer, and how it was last set up.
    pub against_computer: bool,
    pub computer: ComputerSetup,
    /// The latest results against the computer, oldest first.
    pub level_results: Vec<LevelResult>,
    /// Whether the engine was last left on, on the analysis board.
    pub live_analysis: bool,
    /// What it draws there.
    pub overlays: Vec<Overlay>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            portrait_shape: Shape::Flat,
            landscape_shape: Shape::Diamond,
            borders: true,
            coordinates: true,
            background: Background::Wood,
            move_numbers: false,
            shading: false,
            stones: Stones::RedBlue,
            theme: Theme::System,
            text_size: TextSize::Normal,
            language: None,
            confirm: Confirm::SmallCells,
            sound: true,
            haptics: true,
            face_to_face: false,
            near_player: Player::One,
            names: Default::default(),
            opening: OpeningName::Swap,
            swap_style: SwapStyle::Sides,
            clock: None,
            against_computer: false,
            computer: ComputerSetup { level: 2, opens: false },
            level_results: Vec::new(),
            live_analysis: false,
            overlays: vec![Overlay::Moves, Overlay::Mustplay, Overlay::Win],
        }
    }
}

impl Settings {
    /// These settings with some fields replaced.
    pub(crate) fn changed(&self, changes: Map<String, Value>) -> Result<Self, Refusal> {
        let mut fields = serde_json::to_value(self).map_err(Refusal::bad_request)?;
        for (name, value) in changes {
            let field = fields.get_mut(&name);
            *field.ok_or_else(|| Refusal::bad_request(format_args!("there is no setting `{name}`")))? = value;
        }
        let changed: Self = serde_json::from_value(fields).map_err(Refusal::bad_request)?;
        changed.clock.map(ClockSetup::control).transpose()?;
        computer::level(changed.computer.level)?;
        changed.names.iter().try_for_each(|name| text::within(name, text::MAX_NAME).map(drop))?;
        Ok(changed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Diamond,
    Flat,
    Checkerboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Background {
    Wood,
    Water,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Stones {
    RedBlue,
    BlackWhite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Appearance")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Overlay {
    Moves,
    Links,
    Safe,
    Mustplay,
    Dead,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Da,
    De,
    Es,
    Fr,
    Pl,
    Pt,
    Ar,
    Ja,
    Zh,
}

/// When a move takes a second tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Confirm {
    SmallCells,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum OpeningName {
    None,
    Swap,
    Pie,
}

impl OpeningName {
    pub(crate) const fn with_style(self, style: SwapStyle) -> Opening {
        match self {
            Self::None => Opening::None,
            Self::Swap => Opening::Swap(style),
            Self::Pie => Opening::Pie,
        }
    }

    pub(crate) const fn split(opening: Opening) -> (Self, SwapStyle) {
        match opening {
            Opening::Swap(style) => (Self::Swap, style),
            Opening::Pie => (Self::Pie, SwapStyle::Sides),
            _ => (Self::None, SwapStyle::Sides),
        }
    }
}
