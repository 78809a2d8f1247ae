//! Where, when and for whom warnings are looked up.

use chrono::{DateTime, FixedOffset};

use crate::{clock::Zone, lang::Lang, places::place::Place};

pub(crate) struct Site {
    pub place: Place,
    /// The asker's words for it. They tell a county from its seat.
    pub asked_as: String,
    pub zone: Zone,
    pub now: DateTime<FixedOffset>,
    pub lang: Lang,
}
