//! Official warnings, as their issuers put them.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use super::verdict::Verdict;
use crate::places::place::Place;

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
    /// Only [`WarningStatus::None`] is an all-clear.
    pub status: WarningStatus,
    /// The gravest first.
    pub warnings: Vec<Warning>,
    /// The area that was looked up: a township, a county, a district or a point.
    pub area: String,
    /// The national weather service, to be credited or consulted.
    pub agency: String,
    /// Where to see its warnings.
    pub link: String,
    /// Why they could not be checked, or why the list may lack some.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
}

/// What is known of a place's warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WarningStatus {
    /// At least one is in force, or announced for later.
    InForce,
    /// A fresh, whole and understood reply has none.
    None,
    /// The feed failed, or warnings are turned off. Some may be in force.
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
}

/// What a question may ask for warnings of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hazard {
    Typhoon,
    Tornado,
    Thunderstorm,
    Rain,
    Flood,
    Wind,
    Snow,
    Cold,
    Heat,
    Fog,
}

impl Hazard {
    /// Each, with the words that an answer names it by, folded.
    pub const ALL: [(Self, &str); 10] = [
        (Self::Typhoon, "typhoon|hurricane|tropical|cyclone|台风|飓风|气旋"),
        (Self::Tornado, "tornado|龙卷"),
        (Self::Thunderstorm, "thunder|雷"),
        (Self::Rain, "rain|雨"),
        (Self::Flood, "flood|洪|淹水"),
        (Self::Wind, "wind|gale|强风|大风|暴风"),
        (Self::Snow, "snow|blizzard|winter|雪"),
        (Self::Cold, "cold|frost|freez|低温|寒|霜"),
        (Self::Heat, "heat|hot|高温|热"),
        (Self::Fog, "fog|雾"),
    ];

    /// Words in the English names of the warnings that are of it, and of those that may bring it.
    fn words(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Typhoon => (&["typhoon", "tropical", "hurricane"], &["storm", "gale", "wave"]),
            Self::Tornado => (&["tornado"], &["thunder", "hurricane"]),
            Self::Thunderstorm => (&["thunder"], &["tornado", "rain", "storm", "gale"]),
            Self::Rain => (&["rain"], &["flood", "storm", "landsli"]),
            Self::Flood => (&["flood"], &["rain", "storm"]),
            Self::Wind => (&["wind", "gale", "monsoon"], &["storm", "blizzard"]),
            Self::Snow => (&["snow", "blizzard", "winter"], &["ice", "avalanche"]),
            Self::Cold => (&["cold", "frost", "freez"], &["winter", "ice", "snow", "blizzard"]),
            Self::Heat => (&["heat", "hot"], &[]),
            Self::Fog => (&["fog"], &[]),
        }
    }
}

impl CityWarnings {
    /// Whether a warning of `hazard`, or any warning, is in force.
    pub(crate) fn verdict(&self, hazard: Option<Hazard>) -> Verdict {
        let Warnings { status, warnings, problem, .. } = &self.official;
        let names = warnings.iter().map(|it| it.event_en.as_deref().map(str::to_lowercase));
        let names: Vec<_> = names.collect();
        let has = |words: &[&str]| {
            names.iter().flatten().any(|name| words.iter().any(|word| name.contains(word)))
        };
        let country = self.geocoding.country_code.as_str();
        let (own, kindred) = hazard.map(Hazard::words).unwrap_or_default();
        match (status, hazard) {
            (WarningStatus::Unchecked | WarningStatus::NotCovered, _) => Verdict::CannotTell,
            (WarningStatus::InForce, None) => Verdict::Yes,
            _ if has(own) => Verdict::Yes,
            _ if problem.is_some() || names.contains(&None) => Verdict::CannotTell,
            // Japan's floods and tornadoes are in feeds that we do not read.
            (_, Some(Hazard::Flood | Hazard::Tornado)) if country == "JP" => Verdict::CannotTell,
            // Japan warns of a typhoon's effects; the others name it.
            (_, Some(Hazard::Typhoon)) if country != "JP" => Verdict::No,
            _ if has(kindred) || has(Hazard::Typhoon.words().0) => Verdict::CannotTell,
            _ => Verdict::No,
        }
    }
}
