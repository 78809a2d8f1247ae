//! Who is asking: what a question or a call may leave unsaid.

use serde::{Deserialize, Serialize};

use crate::{
    lang::Lang,
    named::NamedPlaces,
    units::{Units, WindUnit},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Asker {
    /// The place meant when none is named.
    pub location: Option<String>,
    /// `None` follows the words of each question or call.
    pub lang: Option<Lang>,
    pub units: Units,
    /// `None` is that of `units`.
    pub wind_unit: Option<WindUnit>,
    /// The asker's country, as ISO 3166-1 alpha-2: it settles the order of day and month, holidays and namesakes.
    pub region: Option<String>,
    /// `region` is only a locale's.
    #[serde(default)]
    pub is_region_guessed: bool,
    /// They are never sent to a server.
    #[serde(skip)]
    pub places: NamedPlaces,
}
