//! Weather as numbers in time, whoever supplies it.

pub mod columns;

pub mod request;
pub mod source;
pub mod table;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use self::table::Table;
use crate::places::place::Coord;

/// What its source does not give is empty. The disk cache holds this, so a change here needs a new file name there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Series {
    pub origin: Origin,
    pub timezone: String,
    /// The grid cell.
    pub coord: Option<Coord>,
    /// Metres above the sea, of the ground at the point that was asked for.
    pub elevation: Option<f64>,
    pub current: Table,
    pub hourly: Table,
    pub daily: Table,
    /// For each daily row, its sunrise and sunset. They are equal in polar night, and a day apart in polar day.
    pub sun: Vec<(i64, i64)>,
}

/// Whose numbers they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Origin {
    /// Of the model or the agency.
    pub name: Cow<'static, str>,
    /// What their licence wants shown beside them.
    pub credit: Cow<'static, str>,
}

impl Origin {
    pub const fn new(name: &'static str, credit: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), credit: Cow::Borrowed(credit) }
    }
}
