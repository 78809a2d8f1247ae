//! One place's weather, seen from the question: which stretch of time, and in which tense.

use chrono::TimeDelta;

use super::phrase::{self, Calendar, Measures};
use crate::{
    dates,
    lang::Lang,
    question::query::{Query, Tense, Topic},
    report::{
        condition::Condition,
        figures::{Figures, Hour},
        weather::{CityWeather, Day, Source, Weather},
    },
    wording::say,
};

/// As `say!`, with the scene's `$at` and `$tense`.
macro_rules! tell {
    ($scene:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        crate::wording::say!($scene.lang, $key, at = &$scene.at, tense = $scene.view.tense() $(, $name = $value)*)
    };
}
pub(super) use tell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Past,
    /// This very moment.
    Now,
    /// Today, or days on both sides of it.
    Present,
    Future,
    Typical,
}

impl View {
    pub fn tense(self) -> &'static str {
        match self {
            Self::Past => "past",
            Self::Now | Self::Present => "now",
            Self::Future => "future",
            Self::Typical => "typical",
        }
    }
}

#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub lang: Lang,
    pub query: &'a Query,
    pub place: &'a str,
    pub country_code: &'a str,
    pub weather: &'a Weather,
    pub view: View,
    pub figures: Figures,
    /// The place and the time in words; empty once they have been said.
    pub at: String,
}

impl<'a> Scene<'a> {
    pub fn new(city: &'a CityWeather, query: &'a Query, lang: Lang) -> Self {
        let (weather, now) = (&city.weather, city.weather.local_time);
        let is_over = weather.part.as_ref().map_or(weather.end < now.date_naive(), |p| p.to <= now);
        let is_ahead = weather.part.is_some() || weather.start > now.date_naive();
        let view = match query.tense {
            _ if weather.sources().iter().all(|&source| source == Source::Typical) => View::Typical,
            _ if is_over => View::Past,
            _ if is_ahead => View::Future,
            Tense::Future => View::Future,
            Tense::Past if weather.summary.is_some() && weather.end == now.date_naive() => {
                View::Past
            }
            Tense::Past | Tense::Present => View::Present,
        };
        let (place, country_code) = (&city.geocoding.name, &city.geocoding.country_code);
        let figures = weather.figures().cloned().unwrap_or_default();
        let scene =
            Self { lang, query, place, country_code, weather, view, figures, at: String::new() };
        scene.named(&scene.when())
    }

    pub fn when(&self) -> String {
        let part = self.weather.part.as_ref().map(|part| (part.from, part.to));
        self.calendar().days(self.weather.start, self.weather.end, part)
    }

    /// The same, to be spoken of by its place and this time.
    pub fn named(&self, when: &str) -> Self {
        Self { at: phrase::at(self.place, when, self.lang), ..self.clone() }
    }

    /// The same, once its place and time have been said.
    pub fn unnamed(&self) -> Self {
        Self { at: String::new(), ..self.clone() }
    }

    /// The same, once its place has been said but another time was spoken of.
    pub fn timed(&self) -> Self {
        Self { at: self.when(), ..self.clone() }
    }

    /// This moment, if the question is about it: it says "now", or names no time and no future.
    pub fn moment(&self) -> Option<Self> {
        let says_now =
            |text: &String| dates::resolve(text, self.weather.local_time).is_ok_and(|w| w.is_now);
        let is_asked = match self.query.dates.as_slice() {
            [] => self.query.tense == Tense::Present,
            texts => texts.iter().all(says_now),
        };
        let hour =
            self.weather.current.as_ref().filter(|_| is_asked && self.weather.part.is_none())?;
        let figures = Figures {
            condition: hour.condition,
            temp_min: hour.temperature,
            temp_max: hour.temperature,
            feels_like_min: hour.feels_like,
            feels_like_max: hour.feels_like,
            humidity: hour.humidity,
            precipitation: hour.precipitation,
            precipitation_probability: None,
            snowfall: hour.snowfall,
            wind_speed_max: hour.wind_speed,
            wind_gusts_max: hour.wind_gusts,
            uv_index_max: hour.uv_index,
            ..Figures::default()
        };
        Some(Self { view: View::Now, figures, ..self.named(&say!(self.lang, "planner-now")) })
    }

    /// The sky in words, unless the sentence on rain or snow will name it.
    pub fn sky(&self) -> Option<String> {
        let is_left = self.view != View::Now && self.falling().is_some();
        self.figures.condition.filter(|_| !is_left).map(|sky| phrase::sky(sky, self.lang))
    }

    /// The kind of rain or snow of a single day.
    pub fn falling(&self) -> Option<Condition> {
        let falls = |&sky: &Condition| sky.is_wet() && sky != Condition::Thunderstorm;
        self.figures.condition.filter(falls).filter(|_| !self.is_range())
    }

    pub fn calendar(&self) -> Calendar {
        Calendar { lang: self.lang, today: self.weather.local_time.date_naive() }
    }

    pub fn measures(&self) -> Measures<'a> {
        Measures { lang: self.lang, units: &self.weather.units }
    }

    pub fn celsius(&self, temperature: f64) -> f64 {
        self.weather.units.system.to_celsius(temperature.round())
    }

    pub fn is_range(&self) -> bool {
        self.weather.summary.is_some()
    }

    /// Whether it has begun, and the question is about what is left of it.
    pub fn is_under_way(&self) -> bool {
        matches!(self.view, View::Present | View::Future)
            && self.query.tense != Tense::Past
            && self.weather.start <= self.calendar().today
    }

    /// Whether it is today, and the question is about the hours that have begun.
    pub fn looks_back(&self) -> bool {
        self.query.tense == Tense::Past
            && self.weather.part.is_none()
            && [self.weather.start, self.weather.end] == [self.calendar().today; 2]
    }

    /// The days that the question is about.
    pub fn days(&self) -> impl Iterator<Item = &'a Day> {
        let first = if self.is_under_way() { self.calendar().today } else { self.weather.start };
        self.weather.days.iter().filter(move |day| day.date >= first)
    }

    /// The hours that the question is about.
    pub fn hours(&self) -> impl Iterator<Item = &'a Hour> {
        let (weather, is_under_way) = (self.weather, self.is_under_way());
        weather.hours.iter().filter(move |hour| match &weather.part {
            Some(part) => (part.from..part.to).contains(&hour.time),
            None => {
                let is_over = hour.time + TimeDelta::hours(1) <= weather.local_time;
                hour.time.date_naive() == weather.start && !(is_under_way && is_over)
            }
        })
    }

    /// "Yes" or "no", if that was asked and we can tell.
    pub fn verdict(&self, topic: Topic, is_so: bool) -> Option<String> {
        let is_asked = self.query.is_closed
            && self.query.topics == [topic]
            && self.query.places.len().max(self.query.dates.len()) < 2
            && self.view != View::Typical
            && self.at.contains(self.place);
        let kind = if matches!(topic, Topic::Rain | Topic::Snow | Topic::Fog | Topic::Storm) {
            "event"
        } else {
            "state"
        };
        is_asked.then(|| tell!(self, if is_so { "planner-yes" } else { "planner-no" }, kind = kind))
    }

    pub fn sentence(&self, clauses: impl IntoIterator<Item = Option<String>>) -> String {
        phrase::sentence(clauses, self.lang)
    }

    /// Says that the result lacks what was asked.
    pub fn no_data(&self) -> String {
        self.sentence([Some(tell!(self, "planner-no-data"))])
    }
}
