//! What a question asks, and the tool calls that answer it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{model::Call, units::Units};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tense {
    Past,
    #[default]
    Present,
    Future,
}

/// The temperature in "will it go below 10".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

/// As many as `compare_weather` takes places.
const MAX_CALLS: usize = 10;

impl Query {
    pub fn calls(&self) -> Vec<Call> {
        let wants_air = self.topics.iter().any(|topic| topic.is_air());
        let wants_weather = !wants_air || self.topics.iter().any(|topic| !topic.is_air());
        let mut calls = Vec::new();
        if wants_weather && (self.places.len() > 1 || self.dates.len() > 1) {
            let arguments =
                json!({"cities": self.places, "target_dates": self.dates, "units": self.units});
            calls.push(("compare_weather", arguments));
        } else if wants_weather {
            let (city, date) = (self.places.first(), self.dates.first());
            // With no date, enough hours to reach midnight.
            let hours = date.is_none().then_some(24);
            let arguments =
                json!({"city": city, "target_date": date, "hours": hours, "units": self.units});
            calls.push(("get_city_weather", arguments));
        }
        if wants_air {
            let pairs = each_or_none(&self.places).flat_map(|city| {
                each_or_none(&self.dates)
                    .map(move |date| json!({"city": city, "target_date": date}))
            });
            calls.extend(pairs.take(MAX_CALLS).map(|arguments| ("get_air_quality", arguments)));
        }
        let numbered = calls.into_iter().zip(1..);
        numbered.map(|((name, arguments), number)| call(number, name, arguments)).collect()
    }
}

fn each_or_none(words: &[String]) -> impl Iterator<Item = Option<&String>> {
    (0..words.len().max(1)).map(|index| words.get(index))
}

fn call(number: u32, name: &str, arguments: Value) -> Call {
    let mut arguments = if let Value::Object(map) = arguments { map } else { Map::new() };
    arguments.retain(|_, value| !value.is_null() && *value != json!([]));
    let id = format!("call_{number}");
    Call { id, name: name.to_owned(), arguments: Ok(arguments), memo: Map::new() }
}
