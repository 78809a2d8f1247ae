//! The verdicts that a report holds, and the scales that they are on. Thresholds are metric.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    report::{variable::Variable, verdict::Verdict},
    units::{Unit, WindUnit, round},
};

/// The verdicts on a stretch of time. Those on rain, snow, thunder, fog and being outside are about its
/// hours that are still to come, unless all are over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outlook {
    /// Whether it rains.
    pub rain: Verdict,
    /// Whether it snows.
    pub snow: Verdict,
    /// Whether there is thunder. The archive cannot tell.
    pub thunder: Verdict,
    /// Whether there is fog. The archive cannot tell.
    pub fog: Verdict,
    /// How much cloud there is; for a day, in its daytime.
    pub sky: Option<Sky>,
    /// How warm it is, halfway between the low and the high.
    pub warmth: Option<Warmth>,
    /// How strong the strongest wind is.
    pub wind: Option<Breeze>,
    /// What most hinders being outside, if anything; for a day, in its daytime.
    pub hindrance: Option<Hindrance>,
    /// How good it is to be outside; 100 is perfect. `None` if that is ruled out or not known.
    pub outdoors: Option<f64>,
    /// Whether all of it is in the past.
    pub is_over: bool,
}

/// How much cloud there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sky {
    /// Clear, or mostly so.
    Sunny,
    /// Partly cloudy.
    Cloudy,
    /// Overcast, foggy or wet.
    Overcast,
}

/// How a temperature feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Warmth {
    /// 0 °C and below.
    Freezing,
    /// Below 13 °C.
    Cold,
    /// From 13 °C.
    Cool,
    /// From 18 °C.
    Mild,
    /// From 22 °C.
    Warm,
    /// From 28 °C.
    Hot,
    /// From 35 °C.
    Scorching,
}

/// How strong a wind is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Breeze {
    /// Up to force 3.
    Light,
    /// Force 4.
    Moderate,
    /// Forces 5 to 7.
    Strong,
    /// Force 8 and above.
    Gale,
}

/// What speaks against being outside, from the least to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hindrance {
    /// A high below 8 °C.
    Cold,
    /// A high from 33 °C.
    Heat,
    /// A strong wind.
    Wind,
    /// Rain or snow may fall.
    MaybeWet,
    /// Rain or snow falls.
    Wet,
    /// A high from 38 °C. It rules the day out.
    ExtremeHeat,
    /// A gale, or gusts of force 9. It rules the day out.
    Gale,
    /// Thunder. It rules the day out.
    Thunder,
    /// A serious official warning. It rules the day out.
    Warning,
}

/// How high the waves are, by the WMO's scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SeaState {
    /// Below 0.5 m.
    Smooth,
    /// From 0.5 m.
    Slight,
    /// From 1.25 m.
    Moderate,
    /// From 2.5 m.
    Rough,
}

/// How a figure stands to its normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Departure {
    Below,
    Near,
    Above,
}

/// The bands of the US AQI.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum AirCategory {
    Good,
    Moderate,
    UnhealthyForSensitive,
    Unhealthy,
    VeryUnhealthy,
    Hazardous,
}

/// The levels of the US National Allergy Bureau. Europe has no common scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PollenLevel {
    Low,
    Moderate,
    High,
    VeryHigh,
}

impl PollenLevel {
    /// Of a mean in grains/m³.
    pub(crate) fn of(plant: Variable, grains: f64) -> Self {
        let starts = match plant {
            Variable::Grass => [5.0, 20.0, 200.0],
            Variable::Mugwort | Variable::Ragweed => [10.0, 50.0, 500.0],
            _ => [15.0, 90.0, 1500.0],
        };
        let passed = starts.iter().filter(|&&start| grains.round() >= start).count();
        [Self::Low, Self::Moderate, Self::High, Self::VeryHigh][passed]
    }
}

/// How humid the air is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dampness {
    Dry,
    Fair,
    Humid,
}

/// The WHO's bands. It advises protection from `Moderate` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum UvLevel {
    Low,
    Moderate,
    High,
    VeryHigh,
    Extreme,
}

impl Dampness {
    pub fn of(percent: f64) -> Self {
        match percent {
            70.0.. => Self::Humid,
            40.0.. => Self::Fair,
            _ => Self::Dry,
        }
    }
}

impl UvLevel {
    pub fn of(index: f64) -> Self {
        match index.round() {
            11.0.. => Self::Extreme,
            8.0.. => Self::VeryHigh,
            6.0.. => Self::High,
            3.0.. => Self::Moderate,
            _ => Self::Low,
        }
    }
}

/// Whether a day with this much is a wet one: 1 mm or more, as it is shown.
pub(crate) fn is_wet_day(mm: f64) -> bool {
    round(mm, 1) >= 1.0
}

impl Outlook {
    /// What may fall, as the catalogues select it: `rain`, `snow`, or `either` where it may be one or the other.
    pub(crate) fn falling(&self) -> &'static str {
        match (self.rain, self.snow) {
            (Verdict::Maybe, Verdict::Maybe) => "either",
            (rain, snow) if snow > rain => "snow",
            _ => "rain",
        }
    }
}

impl SeaState {
    pub(crate) fn of(metres: f64) -> Self {
        match metres {
            2.5.. => Self::Rough,
            1.25.. => Self::Moderate,
            0.5.. => Self::Slight,
            _ => Self::Smooth,
        }
    }
}

impl Warmth {
    pub(crate) fn of(celsius: f64) -> Self {
        // As it is shown, so that the word agrees with the figure.
        match celsius.round() {
            35.0.. => Self::Scorching,
            28.0.. => Self::Hot,
            22.0.. => Self::Warm,
            18.0.. => Self::Mild,
            13.0.. => Self::Cool,
            1.0.. => Self::Cold,
            _ => Self::Freezing,
        }
    }
}

impl Breeze {
    pub(crate) fn of(kmh: f64) -> Self {
        match force(kmh) {
            8.. => Self::Gale,
            5.. => Self::Strong,
            4 => Self::Moderate,
            _ => Self::Light,
        }
    }
}

/// The Beaufort force.
pub(crate) fn force(kmh: f64) -> u8 {
    Unit::KMH.convert(kmh, Unit::Wind(WindUnit::Bft)).unwrap_or_default() as u8
}

/// One of eight points of the compass, clockwise from 0 for north.
pub(crate) fn compass_point(degrees: f64) -> u8 {
    (degrees / 45.0).round() as u8 % 8
}

impl Departure {
    pub(crate) fn of_temperature(celsius: f64, normal: f64) -> Self {
        Self::of(celsius - normal, 1.0)
    }

    pub(crate) fn of_precipitation(mm: f64, normal: f64) -> Self {
        Self::of(mm - normal, (normal * 0.2).max(1.0))
    }

    fn of(gap: f64, near: f64) -> Self {
        match gap {
            _ if gap >= near => Self::Above,
            _ if gap <= -near => Self::Below,
            _ => Self::Near,
        }
    }
}

impl AirCategory {
    pub(crate) fn of(aqi: f64) -> Self {
        match aqi {
            ..=50.0 => Self::Good,
            ..=100.0 => Self::Moderate,
            ..=150.0 => Self::UnhealthyForSensitive,
            ..=200.0 => Self::Unhealthy,
            ..=300.0 => Self::VeryUnhealthy,
            _ => Self::Hazardous,
        }
    }
}

/// The US AQI of these means, in μg/m³: that of the worst of them, by the EPA's bands of 2024.
pub(crate) fn air_index(pm2_5: Option<f64>, pm10: Option<f64>, ozone: Option<f64>) -> Option<f64> {
    const INDEX: [f64; 7] = [0.0, 50.0, 100.0, 150.0, 200.0, 300.0, 500.0];
    const OZONE_A_PPB: f64 = 1.96;
    let index = |(value, bands): (Option<f64>, [f64; 7])| {
        let value = value?;
        let top = (1..6).find(|&band| value <= bands[band]).unwrap_or(6);
        let share = (value - bands[top - 1]) / (bands[top] - bands[top - 1]);
        Some((INDEX[top - 1] + share * (INDEX[top] - INDEX[top - 1])).round())
    };
    let all = [
        (pm2_5, [0.0, 9.0, 35.4, 55.4, 125.4, 225.4, 325.4]),
        (pm10, [0.0, 54.0, 154.0, 254.0, 354.0, 424.0, 604.0]),
        (
            ozone.map(|mass| (mass / OZONE_A_PPB).floor()),
            [0.0, 54.0, 70.0, 85.0, 105.0, 200.0, 604.0],
        ),
    ];
    all.into_iter().filter_map(index).reduce(f64::max)
}
