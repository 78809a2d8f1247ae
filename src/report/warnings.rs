//! Official warnings, as their issuers put them.

use chrono::{DateTime, FixedOffset, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{hazard::Hazard, storm::Storm, verdict::Verdict};
use crate::places::place::Place;

/// For how long a warning that names no end is taken to bear on plans.
pub(crate) const OPEN_ENDED: TimeDelta = TimeDelta::hours(48);

/// The result of `get_warnings`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CityWarnings {
    /// The place that was found.
    pub geocoding: Place,
    /// The time at the place when it was asked.
    pub local_time: DateTime<FixedOffset>,
    /// What its agency has in force.
    #[serde(flatten)]
    pub official: Warnings,
}

/// What a place's weather service has in force there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Warnings {
    /// Only [`WarningStatus::None`] is an all-clear, and only for `covers` in `area`.
    pub status: WarningStatus,
    /// The gravest first.
    pub warnings: Vec<Warning>,
    /// The area that was looked up: a township, a county, a district or a point.
    pub area: String,
    /// The hazards whose warnings are all in the feed. Of any other, the list tells only what it holds.
    #[serde(default)]
    pub covers: Vec<Hazard>,
    /// The national weather service, to be credited or consulted.
    pub agency: String,
    /// Where to see its warnings.
    pub link: String,
    /// Why they could not be checked, or why the list may lack some.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// The storms of the north-west Pacific, the closest first; beside weather, only those whose gales could
    /// blow on its days. `None` if no track was read.
    #[serde(default)]
    pub storms: Option<Vec<Storm>>,
    /// Why none was read, for a place in that basin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub storms_problem: Option<String>,
}

/// What is known of a place's warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WarningStatus {
    /// At least one is in force, or announced for later.
    InForce,
    /// A fresh, whole and understood reply has none of the hazards that it covers.
    None,
    /// The feed failed, warnings are turned off, or the look-up missed part of the place. Some may be in force.
    Unchecked,
    /// We read no feed for this place. Some may be in force.
    NotCovered,
}

/// One warning. Its texts are the issuer's own, each on one line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Warning {
    /// Its name.
    pub event: String,
    /// Its name in English, if it is one that we know.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event_en: Option<String>,
    /// Its level or colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// Whether it warns of danger to those who go out, as an advisory does not.
    #[serde(default)]
    pub is_serious: bool,
    /// Its rank among its agency's warnings: the higher, the graver.
    #[serde(default)]
    pub gravity: u8,
    /// The headline of its message.
    pub headline: String,
    /// The office that issued it.
    pub issuer: String,
    /// When it was issued or last updated.
    pub issued: DateTime<FixedOffset>,
    /// When it begins. That may be still to come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub onset: Option<DateTime<FixedOffset>>,
    /// When it ends. Without this, it stands until it is lifted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends: Option<DateTime<FixedOffset>>,
    /// Where it applies, of what was looked up.
    pub area: String,
    /// What it says, and what to do.
    pub text: String,
    /// The same in its paragraphs, if it has several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paragraphs: Vec<String>,
}

impl Warning {
    /// Its English name in lower case, if it is one that we know.
    fn known_name(&self) -> Option<String> {
        self.event_en.as_deref().map(str::to_lowercase)
    }

    pub(crate) fn hazards(&self) -> Vec<Hazard> {
        self.known_name().map_or_else(Vec::new, |name| Hazard::named_in(&name))
    }

    /// A watch says that a warning may follow.
    pub(crate) fn is_watch(&self) -> bool {
        self.known_name().is_some_and(|name| name.ends_with("watch"))
    }

    /// When it makes going out unwise, if it does.
    pub(crate) fn danger(
        &self,
        now: DateTime<FixedOffset>,
    ) -> Option<(DateTime<FixedOffset>, DateTime<FixedOffset>)> {
        let from = self.onset.map_or(now, |onset| onset.max(now));
        self.is_serious.then_some((from, self.ends.unwrap_or(from + OPEN_ENDED)))
    }
}

impl Warnings {
    /// The gravest serious warning that holds at any time from `from` until `to`.
    pub(crate) fn serious_during(
        &self,
        (from, to): (DateTime<FixedOffset>, DateTime<FixedOffset>),
        now: DateTime<FixedOffset>,
    ) -> Option<&Warning> {
        let overlaps = |(start, end)| start < to && from < end;
        self.warnings.iter().find(|warning| warning.danger(now).is_some_and(overlaps))
    }

    /// Those of `hazard`, or all.
    pub(crate) fn of(&self, hazard: Option<Hazard>) -> impl Iterator<Item = &Warning> {
        let is_of = move |warning: &&Warning| {
            hazard.is_none_or(|it| it != Hazard::Other && warning.hazards().contains(&it))
        };
        self.warnings.iter().filter(is_of)
    }

    /// Whether a warning of `hazard`, or any weather warning, is in force.
    pub(crate) fn verdict(&self, hazard: Option<Hazard>) -> Verdict {
        if self.of(hazard).any(|warning| !warning.is_watch()) {
            return Verdict::Yes;
        }
        let leaves_doubt = |warning: &Warning| match hazard.zip(warning.known_name()) {
            Some((hazard, name)) => hazard.may_come_with(&name),
            None => true,
        };
        let is_clear = self.was_read()
            && self.problem.is_none()
            && hazard.is_none_or(|it| self.covers.contains(&it))
            && self.of(hazard).next().is_none()
            && !self.warnings.iter().any(leaves_doubt);
        if is_clear { Verdict::No } else { Verdict::CannotTell }
    }

    /// Whether any storm's gales reach the place.
    pub(crate) fn gales(&self) -> Verdict {
        let Some(storms) = &self.storms else { return Verdict::CannotTell };
        let of = |it: &Storm| match it.gales {
            Verdict::No if it.is_still_approaching() => Verdict::CannotTell,
            gales => gales,
        };
        let gravest = [Verdict::Yes, Verdict::Maybe, Verdict::CannotTell];
        gravest
            .into_iter()
            .find(|&it| storms.iter().map(of).any(|own| own == it))
            .unwrap_or(Verdict::No)
    }

    pub(crate) fn was_read(&self) -> bool {
        matches!(self.status, WarningStatus::InForce | WarningStatus::None)
    }
}
