//! What a node carries besides its action.

use std::{collections::BTreeMap, time::Duration};

use crate::{BySeat, Cell};

/// A shape drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Mark {
    Triangle,
    Circle,
    Square,
    Cross,
    Highlight,
}

/// Something a record said that we do not interpret, kept so that it can be written back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Property {
    /// The property's SGF name.
    pub name: String,
    /// Its values, as the record's reader left them.
    pub values: Vec<String>,
}

/// The annotations of one node.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Notes {
    /// Free text about the position.
    pub comment: String,
    /// Shapes on cells.
    pub marks: BTreeMap<Cell, Mark>,
    /// Text on cells.
    pub labels: BTreeMap<Cell, String>,
    /// What each person's clock showed just after the action.
    pub time_left: BySeat<Option<Duration>>,
    /// Properties that we do not interpret, in the record's order.
    pub unknown: Vec<Property>,
}
