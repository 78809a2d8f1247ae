//! What the sky is doing: for an hour, and for many hours together.

use serde::{Deserialize, Serialize};

use super::weather::Hour;
use crate::{lang::Lang, wording::say};

/// What the weather is like. The words for it are true by day and by night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Condition {
    Clear,
    MainlyClear,
    PartlyCloudy,
    Overcast,
    Fog,
    Drizzle,
    LightRain,
    Showers,
    Rain,
    HeavyShowers,
    HeavyRain,
    FreezingRain,
    LightSnow,
    SnowShowers,
    Snow,
    HeavySnow,
    Thunderstorm,
}

use Condition::*;

impl Condition {
    pub(crate) fn from_wmo(code: f64) -> Option<Self> {
        Some(match code as i32 {
            0 => Clear,
            1 => MainlyClear,
            2 => PartlyCloudy,
            3 => Overcast,
            45 | 48 => Fog,
            51 | 53 | 55 => Drizzle,
            61 => LightRain,
            63 => Rain,
            65 => HeavyRain,
            56 | 57 | 66 | 67 => FreezingRain,
            71 | 77 => LightSnow,
            73 => Snow,
            75 => HeavySnow,
            80 | 81 => Showers,
            82 => HeavyShowers,
            85 | 86 => SnowShowers,
            95 | 96 | 99 => Thunderstorm,
            _ => return None,
        })
    }

    /// Whether rain or snow falls.
    pub(crate) fn is_wet(self) -> bool {
        self >= Drizzle
    }

    pub(crate) fn is_snow(self) -> bool {
        (LightSnow..=HeavySnow).contains(&self)
    }

    pub(crate) fn words(self, lang: Lang) -> String {
        let key = match self {
            Clear => "word-condition-clear",
            MainlyClear => "word-condition-mainly-clear",
            PartlyCloudy => "word-condition-partly-cloudy",
            Overcast => "word-condition-overcast",
            Fog => "word-condition-fog",
            Drizzle => "word-condition-drizzle",
            LightRain => "word-condition-light-rain",
            Showers => "word-condition-showers",
            Rain => "word-condition-rain",
            HeavyShowers => "word-condition-heavy-showers",
            HeavyRain => "word-condition-heavy-rain",
            FreezingRain => "word-condition-freezing-rain",
            LightSnow => "word-condition-light-snow",
            SnowShowers => "word-condition-snow-showers",
            Snow => "word-condition-snow",
            HeavySnow => "word-condition-heavy-snow",
            Thunderstorm => "word-condition-thunderstorm",
        };
        say!(lang, key)
    }

    /// What metric `hours` are like on the whole. They count as wet if a quarter of them are, or if 5 mm
    /// falls; the service's own daily code would let one drizzly hour name a fine day.
    pub(crate) fn of_hours<'a>(hours: impl Iterator<Item = &'a Hour>) -> Option<Self> {
        let known: Vec<_> = hours
            .filter_map(|hour| Some((hour.condition?, hour.precipitation.unwrap_or(0.0))))
            .collect();
        let (mut wet, dry): (Vec<_>, Vec<_>) =
            known.iter().copied().partition(|(condition, _)| condition.is_wet());
        let fallen: f64 = wet.iter().map(|(_, mm)| mm).sum();
        if wet.len() * 4 < known.len() && fallen < 5.0 {
            return Self::middle(dry.into_iter().map(|(condition, _)| condition).collect());
        }
        // The kind that brings the middle of the water.
        wet.sort_by_key(|&(condition, _)| condition);
        let mut so_far = 0.0;
        let middle = wet.into_iter().find(|(_, mm)| {
            so_far += mm;
            so_far >= fallen / 2.0
        });
        middle.map(|(condition, _)| condition)
    }

    /// What a day was like, from its daily values alone.
    pub(crate) fn of_totals(mm: f64, snow_cm: f64, cloud_percent: Option<f64>) -> Option<Self> {
        // A centimetre of snow melts to about 1.4 mm.
        let (amount, kinds) = if snow_cm * 1.4 >= mm / 2.0 {
            (snow_cm * 2.0, [LightSnow, Snow, HeavySnow])
        } else {
            (mm, [LightRain, Rain, HeavyRain])
        };
        match (amount, cloud_percent) {
            (25.0.., _) => Some(kinds[2]),
            (10.0.., _) => Some(kinds[1]),
            (2.0.., _) => Some(kinds[0]),
            (_, Some(80.0..)) => Some(Overcast),
            (_, Some(50.0..)) => Some(PartlyCloudy),
            (_, Some(20.0..)) => Some(MainlyClear),
            (_, cloud) => cloud.map(|_| Clear),
        }
    }

    /// The median, from fair to foul.
    pub(crate) fn middle(mut conditions: Vec<Self>) -> Option<Self> {
        conditions.sort();
        conditions.get(conditions.len() / 2).copied()
    }
}
