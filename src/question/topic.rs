//! What a question may be about.

use strum::{EnumString, IntoStaticStr};

use crate::report::{outlook::conditions::clause::Kind, variable::Variable as V};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Topic {
    Rain,
    /// How much of it.
    Rainfall,
    /// How likely it is, as what days or places are ranked by.
    RainChance,
    Dry,
    Snow,
    SnowDepth,
    Thunder,
    Hail,
    Fog,
    Visibility,
    Sunny,
    /// Its hours.
    Sunshine,
    Cloudy,
    CloudCover,
    Temperature,
    High,
    Low,
    /// From the low to the high.
    Swing,
    FeelsLike,
    Hot,
    Warm,
    Cool,
    Cold,
    Frost,
    Wind,
    Calm,
    Gusts,
    Direction,
    Humidity,
    DewPoint,
    Pressure,
    Uv,
    Sunrise,
    Sunset,
    Daylight,
    Twilight,
    Moon,
    FreezingLevel,
    HeatingDays,
    CoolingDays,
    FrostDates,
    Confidence,
    Air,
    Mask,
    Pollen,
    Waves,
    Swell,
    SeaTemperature,
    Umbrella,
    Clothing,
    Coat,
    Shorts,
    Sunscreen,
    /// Whether the weather is good, in general or for something done outside.
    Outdoors,
    Laundry,
    CarWash,
    Watering,
    Warning,
    DayOff,
    // These only turn another topic into one of the above.
    Sea,
    Depth,
    Bearing,
}

use Topic::*;

/// A topic, one that it is found with, and what the two make.
const BLENDS: [(Topic, &[Topic], Topic); 4] = [
    (Sea, &[Temperature, Hot, Warm, Cool, Cold], SeaTemperature),
    (Sea, &[Calm], Waves),
    (Depth, &[Snow], SnowDepth),
    (Bearing, &[Wind], Direction),
];

/// More would bury the answer.
const MOST: usize = 4;

impl Topic {
    pub fn is_sun(self) -> bool {
        matches!(self, Sunrise | Sunset | Daylight)
    }

    pub fn is_air(self) -> bool {
        matches!(self, Air | Mask | Pollen)
    }

    pub fn is_sea(self) -> bool {
        matches!(self, Waves | Swell | SeaTemperature)
    }

    pub fn is_warmth(self) -> bool {
        matches!(self, Temperature | High | Low | Hot | Warm | Cool | Cold | Frost)
    }

    /// Whether it asks what to do rather than what the weather is.
    pub fn is_advice(self) -> bool {
        self.is_activity()
            || matches!(self, Umbrella | Clothing | Coat | Shorts | Sunscreen | Mask | Watering)
    }

    /// Whether one would pick a day for it.
    pub fn is_activity(self) -> bool {
        matches!(self, Outdoors | Laundry | CarWash)
    }

    /// Whether past years' data holds it.
    pub fn has_normal(self) -> bool {
        self.is_warmth()
            || matches!(self, Rain | Rainfall | Dry | Snow | Umbrella | Swing)
            || matches!(self, Clothing | Coat | Shorts | Outdoors)
    }

    /// The figure that tells most about it.
    pub fn variable(self) -> Option<V> {
        Some(match self {
            Rain | Rainfall | Dry | Umbrella | Laundry | CarWash | Watering => V::Precipitation,
            RainChance => V::Chance,
            Snow => V::Snowfall,
            SnowDepth => V::SnowDepth,
            Visibility => V::Visibility,
            Sunshine => V::Sunshine,
            Cloudy | CloudCover => V::CloudCover,
            Temperature | Hot | Warm | Cool | Cold | Clothing | Coat | Shorts => V::Temperature,
            High => V::High,
            Low | Frost => V::Low,
            Swing => V::Swing,
            FeelsLike => V::FeelsLike,
            Wind | Calm => V::Wind,
            Gusts => V::Gusts,
            Direction => V::Direction,
            Humidity => V::Humidity,
            DewPoint => V::DewPoint,
            Pressure => V::Pressure,
            FreezingLevel => V::FreezingLevel,
            HeatingDays => V::HeatingDegreeDays,
            CoolingDays => V::CoolingDegreeDays,
            Uv | Sunscreen => V::Uv,
            Air | Mask => V::Aqi,
            Waves => V::WaveHeight,
            Swell => V::SwellHeight,
            SeaTemperature => V::SeaTemperature,
            _ => return None,
        })
    }

    /// The weather that a day or an hour has when the answer to it is yes.
    pub fn kind(self) -> Option<Kind> {
        Some(match self {
            Rain | Umbrella => Kind::Wet,
            Dry => Kind::Dry,
            Snow => Kind::Snowy,
            Sunny => Kind::Sunny,
            Cloudy => Kind::Cloudy,
            Frost => Kind::Frosty,
            Thunder | Hail => Kind::Thundery,
            Fog => Kind::Foggy,
            Wind | Gusts => Kind::Windy,
            Calm => Kind::Calm,
            Cold | Cool => Kind::Cold,
            Warm => Kind::Warm,
            Hot => Kind::Hot,
            Humidity => Kind::Humid,
            Daylight => Kind::Daylight,
            _ => return None,
        })
    }

    /// Whether more of it means less of its variable.
    pub fn is_low_end(self) -> bool {
        matches!(self, Cool | Cold | Coat | Low | Frost | Dry | Calm | Air | Mask)
    }

    /// Whether the answer to it makes one to `other` needless.
    fn covers(self, other: Self) -> bool {
        match other {
            _ if self == other => false,
            Outdoors => true,
            Sea => self != Outdoors,
            DayOff => false,
            Warning => self == DayOff,
            _ if matches!(self, Warning | DayOff) => true,
            Rain => matches!(self, Rainfall | Umbrella | Laundry | Dry),
            Dry => self == Laundry,
            Snow => self == SnowDepth,
            Thunder => self == Hail,
            Fog => self == Visibility,
            Wind => matches!(self, Gusts | Direction | Calm),
            Temperature => {
                self.is_warmth()
                    || matches!(self, Coat | Swing | FeelsLike | DewPoint | SeaTemperature)
            }
            Clothing => matches!(self, Coat | Shorts | Umbrella | Sunscreen | Laundry | Mask),
            Shorts | Cool => matches!(self, Coat | Cold | FeelsLike),
            Cold => matches!(self, Coat | Frost | FeelsLike),
            Hot => self == FeelsLike,
            Warm => matches!(self, Hot | Shorts | Coat | FeelsLike),
            Sunny => self.is_sun() || matches!(self, Sunscreen | Uv | Laundry | Sunshine),
            Cloudy => matches!(self, Sunny | CloudCover),
            Sunscreen => self == Laundry,
            Uv => self == Sunscreen,
            Air => matches!(self, Mask | Temperature | Humidity | Pollen | Pressure),
            _ => false,
        }
    }
}

/// The topics to answer, of those that were named.
pub(super) fn settled(mut named: Vec<Topic>) -> Vec<Topic> {
    for (one, others, blend) in BLENDS {
        if named.contains(&one) {
            named.iter_mut().filter(|topic| others.contains(topic)).for_each(|t| *t = blend);
        }
    }
    let mut topics = Vec::new();
    for &topic in named.iter().filter(|topic| !matches!(topic, Depth | Bearing)) {
        if !topics.contains(&topic) {
            topics.push(topic);
        }
    }
    let all = topics.clone();
    topics.retain(|&topic| !all.iter().any(|other| other.covers(topic)));
    topics.into_iter().map(|topic| if topic == Sea { Waves } else { topic }).take(MOST).collect()
}
