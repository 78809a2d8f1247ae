//! What the text of a report says, as data. The writer records each fact as it prints it, rounded as it is
//! printed, so the check on an answer knows exactly what the model was told.

use std::sync::Arc;

use chrono::{DateTime, FixedOffset, NaiveDate};

use super::{
    condition::Condition,
    hazard::Hazard,
    outlook::{
        levels::{AirCategory, Departure},
        rank::Quality,
    },
    variable::Variable,
    verdict::Verdict,
    warnings::WarningStatus,
};
use crate::{places::place::Coord, units::Unit};

pub(crate) type Instant = DateTime<FixedOffset>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fact {
    pub place: Arc<Subject>,
    pub span: Stretch,
    pub claim: Claim,
}

/// The place that a fact is about.
#[derive(Debug, PartialEq)]
pub(crate) struct Subject {
    /// As it is printed, with its region and country.
    pub name: String,
    pub coord: Coord,
    /// The time there, which is printed too.
    pub now: Instant,
}

/// The time that a fact is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub start: NaiveDate,
    /// Inclusive.
    pub end: NaiveDate,
    /// Set unless it is whole days. Both ends are the same for the present moment.
    pub hours: Option<(Instant, Instant)>,
    /// These dates of any year: the fact is a normal.
    pub is_usual: bool,
}

/// A measure and its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Claim {
    /// The span itself, in a heading.
    Heading,
    /// Its figures are those of past years, and no forecast.
    Typical,
    /// The variable over the span: its low, its total, its strongest wind.
    Figure(Variable, f64, Unit),
    /// The mean of the days' highs, or of their lows.
    Mean(Variable, f64, Unit),
    /// This minus the first of a comparison, or minus the normal.
    Gap(Variable, f64, Unit),
    /// The bound that days were searched for.
    Bound(Variable, f64, Unit),
    /// This figure of the day is a station's record.
    Record(f64),
    WetDays(f64),
    /// Any other number of days or years.
    Count(u32),
    Sky(Condition),
    Event(Phenomenon, Verdict),
    /// Rain or snow falls from the one until the other.
    Spell(Instant, Instant),
    /// These hours meet the conditions of a search, or come closest.
    Window(Instant, Instant),
    /// Any number of hours.
    Hours(u32),
    Sunrise(Instant),
    Sunset(Instant),
    Departure(Variable, Departure),
    /// What the text says of official warnings.
    Warnings(WarningStatus),
    /// Whether a warning of this kind is in force.
    Warned(Hazard, Verdict),
    /// A serious warning holds for these hours.
    Danger,
    /// Whether any storm's gales reach the place.
    Gales(Verdict),
    /// A distance of a storm's track.
    StormKm(f64),
    /// The air on a local scale, and the US band that its name stands for.
    Index(f64, AirCategory),
    /// The change in a decade.
    Trend(Variable, f64, Unit),
    /// How much of the moon is lit, in percent.
    Moonlit(f64),
    /// A time of twilight.
    Twilight(Instant),
    /// Its place in an order that was printed; 0 is the most so.
    Rank(Quality, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Phenomenon {
    Rain,
    Snow,
    Thunder,
    Fog,
}

impl Claim {
    pub fn is_of_warnings(self) -> bool {
        matches!(self, Self::Warnings(_) | Self::Warned(..) | Self::Danger | Self::Gales(_))
    }
}

impl Stretch {
    pub fn days(start: NaiveDate, end: NaiveDate) -> Self {
        Self { start, end, hours: None, is_usual: false }
    }

    pub fn hours(from: Instant, to: Instant) -> Self {
        let last = (to - chrono::TimeDelta::seconds(1)).max(from);
        Self { hours: Some((from, to)), ..Self::days(from.date_naive(), last.date_naive()) }
    }

    pub fn usual(self) -> Self {
        Self { is_usual: true, ..self }
    }
}
