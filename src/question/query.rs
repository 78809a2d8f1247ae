//! What a question asks.

use crate::units::Units;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    /// In the asker's words. None means the asker's own location.
    pub places: Vec<String>,
    /// In the asker's words. None means today, from now on.
    pub dates: Vec<String>,
    /// In the order asked. None means the weather in general.
    pub topics: Vec<Topic>,
    pub form: Form,
    /// It wants a yes or a no.
    pub is_closed: bool,
    pub tense: Tense,
    pub bound: Option<Bound>,
    pub units: Option<Units>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Rain,
    Dry,
    Umbrella,
    Snow,
    Storm,
    Sunny,
    Cloudy,
    Fog,
    Temperature,
    High,
    Low,
    Hot,
    Warm,
    Cool,
    Cold,
    Frost,
    Clothing,
    Coat,
    Shorts,
    Wind,
    Humidity,
    Uv,
    Sunscreen,
    Air,
    Mask,
    Sunrise,
    Sunset,
    Daylight,
    /// Whether the weather is good, in general or for something done outside.
    Outdoors,
    Laundry,
    CarWash,
    Warning,
    DayOff,
    /// Pollen, pressure, tides and the like, of which no tool tells.
    Unmeasured,
}

/// The kind of answer that is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    #[default]
    Open,
    /// When it next happens.
    When,
    /// When it stops.
    Until,
    /// On which days it rains or snows.
    Days,
    /// Which day or place is the most so.
    Which,
    /// Whether the first place or date is more so than the second.
    Than,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tense {
    Past,
    #[default]
    Present,
    Future,
}

/// The temperature in "will it go below 10".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bound {
    pub above: bool,
    pub degrees: f64,
}

impl Topic {
    pub fn is_sun(self) -> bool {
        matches!(self, Self::Sunrise | Self::Sunset | Self::Daylight)
    }

    pub fn is_air(self) -> bool {
        matches!(self, Self::Air | Self::Mask)
    }
}
