//! An agent between the two fakes, at a fixed time.

use chrono::{DateTime, NaiveDate, Utc};
use serde_json::Value;
use weather_agent::{Builder, CityWeather, Coord, Error, Lang, ToolCall, WeatherAgent};

use fakes::{FakeModel, FakeWeather, Say, climate};

/// A Wednesday: 21:00 in Tokyo.
pub const NOW: &str = "2026-03-11T12:00:00Z";

pub fn instant(text: &str) -> DateTime<Utc> {
    text.parse().unwrap()
}

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// The fake's rows of `name` at each whole hour from `from` up to `to`.
pub fn truth(name: &str, at: Coord, from: &str, to: &str) -> Vec<f64> {
    let instants = (instant(from).timestamp()..instant(to).timestamp()).step_by(3600);
    instants.map(|time| climate::value(name, point(at), time).unwrap()).collect()
}

pub fn lowest_and_highest(values: &[f64]) -> (Option<f64>, Option<f64>) {
    (values.iter().copied().reduce(f64::min), values.iter().copied().reduce(f64::max))
}

pub fn tokens(text: &str) -> usize {
    tiktoken_rs::o200k_base_singleton().encode_ordinary(text).len()
}

pub struct World {
    pub weather: FakeWeather,
    pub model: FakeModel,
    pub agent: WeatherAgent,
    pub now: DateTime<Utc>,
}

impl World {
    pub async fn new() -> Self {
        Self::at(NOW).await
    }

    pub async fn at(now: &str) -> Self {
        Self::with(now, |builder| builder).await
    }

    pub async fn speaking(lang: Lang) -> Self {
        Self::with(NOW, |builder| builder.lang(lang)).await
    }

    pub async fn with(now: &str, set_up: impl FnOnce(Builder) -> Builder) -> Self {
        let now = instant(now);
        let (weather, model) = (FakeWeather::start(now).await, FakeModel::start([]).await);
        let agent = set_up(Self::builder_for(&weather, &model, now)).build().await.unwrap();
        Self { weather, model, agent, now }
    }

    /// For a second agent on the same fakes.
    pub fn builder(&self) -> Builder {
        Self::builder_for(&self.weather, &self.model, self.now)
    }

    fn builder_for(weather: &FakeWeather, model: &FakeModel, now: DateTime<Utc>) -> Builder {
        WeatherAgent::builder()
            .open_meteo_url(&weather.url)
            .base_url(&model.url)
            .model("fake")
            .now(now)
    }

    pub async fn try_city(&self, city: &str, target_date: &str) -> Result<CityWeather, Error> {
        self.agent.client().get_city_weather(city, Some(target_date), None, None).await
    }

    pub async fn city(&self, city: &str, target_date: &str) -> weather_agent::Weather {
        self.try_city(city, target_date).await.unwrap().weather
    }

    /// Any tool, called as a model would call it.
    pub async fn call(&self, tool: &str, arguments: Value) -> ToolCall {
        self.model.then([Say::call(tool, arguments), Say::text("ok")]);
        self.agent.ask_weather("test").await.unwrap().tool_calls.remove(0)
    }

    pub fn endpoints(&self) -> Vec<String> {
        self.weather.requests().into_iter().map(|seen| seen.endpoint).collect()
    }
}

pub fn point(at: Coord) -> climate::Coord {
    climate::Coord { lat: at.lat, lon: at.lon }
}
