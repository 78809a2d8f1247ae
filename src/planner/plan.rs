//! What the planner makes of one question: its calls, and its words for their results.

use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::answer;
use crate::{
    asker::Asker,
    error::Error,
    lang::Lang,
    question::{self, Context, query::Query},
    report::{any::Report, verdict::Verdict},
    tools::{
        air::GetAirQuality,
        compare::CompareWeather,
        parameter::UNITS,
        tool::{ToolArguments, ToolRequest},
        weather::{GetCityWeather, Wanted},
    },
};

/// What one call brought.
pub(crate) type ToolResult = Result<Arc<Report>, Error>;

/// What a conversation has settled so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Talk(Context);

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    talk: Talk,
    query: Option<Query>,
}

pub(crate) struct Phrased {
    pub text: String,
    /// Set if the question was one of yes or no, and the data tells.
    pub verdict: Option<Verdict>,
}

impl Plan {
    pub fn new(text: &str, talk: &Talk, now: DateTime<Utc>, _asker: &Asker) -> Self {
        Self { query: question::read(text, &talk.0, now.fixed_offset()), talk: talk.clone() }
    }

    pub fn is_about_weather(&self) -> bool {
        self.query.is_some()
    }

    /// The words that could change the answer and were not understood, as typed.
    pub fn unread(&self) -> Vec<String> {
        Vec::new()
    }

    /// The calls to make next, given the results of all those before. None when there is nothing to add.
    pub fn calls(&self, results: &[ToolResult]) -> Vec<ToolRequest> {
        let Some(query) = self.query.as_ref().filter(|_| results.is_empty()) else {
            return Vec::new();
        };
        let wants_air = query.topics.iter().any(|topic| topic.is_air());
        let wants_weather = !wants_air || query.topics.iter().any(|topic| !topic.is_air());
        let mut calls = Vec::new();
        if wants_weather && (query.places.len() > 1 || query.dates.len() > 1) {
            let (cities, target_dates) = (query.places.clone(), query.dates.clone());
            let arguments = CompareWeather { cities, target_dates, details: None };
            calls.push(arguments.request().with(UNITS, query.units));
        } else if wants_weather {
            let (city, target_date) = (query.places.first().cloned(), query.dates.first().cloned());
            // With no date, enough hours to reach midnight.
            let hours = target_date.is_none().then_some(24);
            let wanted = Wanted { target_date, hours, ..Wanted::default() };
            calls.push(GetCityWeather { city, wanted }.request().with(UNITS, query.units));
        }
        if wants_air {
            let pairs = each_or_none(&query.places).flat_map(|city| {
                each_or_none(&query.dates).map(move |target_date| {
                    GetAirQuality { city: city.clone(), target_date, details: None }.request()
                })
            });
            calls.extend(pairs.take(9));
        }
        calls
    }

    /// `None` if the planner has no words for them.
    pub fn phrase(&self, results: &[ToolResult], lang: Lang) -> Option<Phrased> {
        let text = answer::write(self.query.as_ref()?, results, lang);
        (!text.is_empty()).then_some(Phrased { text, verdict: None })
    }

    /// What is settled once this question has had `results`, whoever chose the calls.
    pub fn talk_after(&self, results: &[ToolResult]) -> Talk {
        let Some(query) = &self.query else { return self.talk.clone() };
        let lacks_place =
            |result| matches!(result, &Err(Error::NoPlace(_) | Error::UnknownPlace(_)));
        Talk(Context { query: Some(query.clone()), wants_place: results.iter().any(lacks_place) })
    }
}

fn each_or_none(words: &[String]) -> impl Iterator<Item = Option<String>> {
    (0..words.len().max(1)).map(|index| words.get(index).cloned())
}
