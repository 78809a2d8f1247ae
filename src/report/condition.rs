//! What the sky is doing: for an hour, and for many hours together.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{lang::Lang, wording::say};

/// What the weather is like. The words for it are true by day and by night.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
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
            95..=99 => Thunderstorm,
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

    /// Its name.
    ///
    /// ```
    /// # use weather_agent::{Condition, Lang};
    /// assert_eq!(Condition::HeavyRain.words(Lang::ZhTw), "大雨");
    /// ```
    pub fn words(self, lang: Lang) -> String {
        say!(lang, &format!("word-condition-{}", <&str>::from(self)))
    }
}
