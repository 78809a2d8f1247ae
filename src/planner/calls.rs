//! The tool calls that answer a question.

use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::{measure, warning};
use crate::{
    dates::expression::Expression,
    error::Error,
    question::{
        asked::{Grain, Leg, Operator, Question},
        form::Form,
        talk::{places_of, times_of},
        topic::Topic,
    },
    report::{
        any::Report,
        outlook::{conditions::clause::listed, rank::Quality},
        variable::{Group, Variable},
    },
    tools::{
        air::GetAirQuality,
        climate::GetClimate,
        compare::CompareWeather,
        find_time::FindTime,
        parameter::{UNITS, WIND_UNIT},
        sea::GetSeaConditions,
        tool::{ToolArguments, ToolRequest},
        weather::{GetCityWeather, Wanted},
    },
};

/// As many as run at once.
const MOST_CALLS: usize = 10;
/// As many as `compare_weather` takes.
const MOST_COMPARED_TIMES: usize = 4;
/// The longest range, in days.
const YEAR: u16 = 366;

pub(super) fn first(question: &Question, now: DateTime<Utc>) -> Vec<ToolRequest> {
    if let Some(form) = &question.form {
        return question.legs.iter().map(|leg| in_units(for_form(form, leg), question)).collect();
    }
    let calls = warning::calls(question, now);
    if calls.is_empty() {
        for_weather(question)
    } else {
        calls.into_iter().take(MOST_CALLS).collect()
    }
}

fn for_form(form: &Form, leg: &Leg) -> ToolRequest {
    let (city, target_date) = (leg.place.clone(), leg.time.as_ref().map(Expression::to_string));
    let mut wanted = Wanted { hours: target_date.is_none().then_some(24), ..Wanted::default() };
    let variables = match form {
        Form::Hours { when, least, .. } => {
            return FindTime { city, target_date, when: when.clone(), hours: least.map(f64::from) }
                .request();
        }
        Form::Whether(test) => test.clauses.iter().filter_map(|it| it.variable()).collect(),
        Form::Relation(variable, _) => vec![*variable],
        Form::Days(clauses) => {
            wanted.days_with = Some(listed(clauses));
            Vec::new()
        }
        Form::Turn { .. } => Vec::new(),
    };
    let names: Vec<_> = variables.into_iter().filter(is_detail).map(Variable::key).collect();
    let details = (!names.is_empty()).then(|| names.join(", "));
    GetCityWeather { city, wanted: Wanted { target_date, details, ..wanted } }.request()
}

/// A result's text may leave these basic ones out to save tokens, unless they are asked for.
fn is_detail(variable: &Variable) -> bool {
    use Variable::*;
    variable.group() == Group::Detail || matches!(variable, Humidity | Uv | FeelsLike | Gusts)
}

fn for_weather(question: &Question) -> Vec<ToolRequest> {
    let has = |test: fn(Topic) -> bool| question.topics.iter().any(|&topic| test(topic));
    let when =
        |leg: &Leg| question.unread_time.clone().or(leg.time.as_ref().map(Expression::to_string));
    let each = |call: &dyn Fn(Option<String>, Option<String>) -> ToolRequest| {
        question.legs.iter().map(|leg| call(leg.place.clone(), when(leg))).collect::<Vec<_>>()
    };
    let mut calls = Vec::new();
    if question.is_usual || question.operator == Operator::Departure {
        let is_yearly = question.operator == Operator::Most(Grain::Month);
        calls = each(&|city, date| {
            GetClimate { city, target_date: date.filter(|_| !is_yearly) }.request()
        });
    } else {
        if question.topics.is_empty() || has(|topic| !topic.is_air() && !topic.is_sea()) {
            let weather = |city, target_date| {
                GetCityWeather { city, wanted: wanted(question, target_date) }.request()
            };
            calls = comparison(question).map_or_else(|| each(&weather), |call| vec![call]);
        }
        if has(Topic::is_air) {
            let details = has(|topic| topic == Topic::Pollen).then(|| "pollen".to_owned());
            calls.extend(each(&|city, target_date| {
                GetAirQuality { city, target_date, details: details.clone() }.request()
            }));
        }
        if has(Topic::is_sea) {
            calls.extend(each(&|city, target_date| {
                GetSeaConditions { city, target_date }.request()
            }));
        }
    }
    calls.into_iter().take(MOST_CALLS).map(|call| in_units(call, question)).collect()
}

/// "When did it last" looks a whole year back only if the last weeks hold nothing. A question about warnings
/// gets the forecast only if the agency leaves it open.
pub(super) fn further(
    question: &Question,
    results: &[Result<Arc<Report>, Error>],
) -> Vec<ToolRequest> {
    let cities = results.iter().map(|result| match result.as_deref() {
        Ok(Report::Warnings(city)) => Some(city),
        _ => None,
    });
    if let Some(cities) = cities.collect::<Option<Vec<_>>>() {
        let is_open = cities.iter().any(|city| warning::wants_figures(question, city));
        return if is_open { for_weather(question) } else { Vec::new() };
    }
    let is_open = question.operator == Operator::Last && results.len() == question.legs.len();
    let call = |(leg, result): (&Leg, &Result<Arc<Report>, Error>)| {
        let Ok(Report::City(city)) = result.as_deref() else { return None };
        let is_fruitless = city.weather.matches.as_ref()?.last_past.is_none();
        let wanted = wanted(question, Some(Expression::past_days(YEAR).to_string()));
        let call = GetCityWeather { city: leg.place.clone(), wanted }.request();
        (is_open && is_fruitless && leg.is_implied).then(|| in_units(call, question))
    };
    question.legs.iter().zip(results).filter_map(call).collect()
}

fn in_units(call: ToolRequest, question: &Question) -> ToolRequest {
    call.with(UNITS, question.units).with(WIND_UNIT, question.wind_unit)
}

fn wanted(question: &Question, target_date: Option<String>) -> Wanted {
    let is_search = question.operator.is_search() || question.operator == Operator::Next;
    // A long range names its warmest, coldest and wettest day. Any other takes its rows.
    let is_summed_up = matches!(
        measure::quality(question),
        Some((
            Quality::Most(Variable::High)
                | Quality::Least(Variable::Low)
                | Quality::WET
                | Quality::Best,
            false
        ))
    );
    let has_rows = question.operator == Operator::Most(Grain::Day) && !is_summed_up;
    Wanted {
        // With no date, enough hours to reach midnight.
        hours: target_date.is_none().then_some(24),
        target_date,
        days_with: measure::clause(question).filter(|_| is_search).map(|clause| clause.to_string()),
        details: details(question),
        daily: (has_rows || is_by_hour(question)).then_some(true),
        ..Wanted::default()
    }
}

fn is_by_hour(question: &Question) -> bool {
    question.bound.is_some_and(|bound| bound.hour.is_some())
}

fn details(question: &Question) -> Option<String> {
    let is_figure = |topic: &&Topic| {
        **topic != Topic::Cloudy || question.operator.is_ranking() || question.bound.is_some()
    };
    let variables =
        question.topics.iter().filter(is_figure).filter_map(|&topic| measure::variable(topic));
    let mut names: Vec<_> = variables.filter(is_detail).map(Variable::key).collect();
    names.extend(
        (matches!(question.operator, Operator::Hourly | Operator::Most(Grain::Hour))
            || is_by_hour(question))
        .then_some("hourly"),
    );
    (!names.is_empty()).then(|| names.join(", "))
}

/// One call, if the legs are to be ranked and are every place at every time.
fn comparison(question: &Question) -> Option<ToolRequest> {
    let (places, times) = (places_of(&question.legs), times_of(&question.legs));
    let is_grid = places.len() * times.len().max(1) == question.legs.len()
        && times.len() <= MOST_COMPARED_TIMES;
    let cities: Vec<_> = places.iter().flatten().cloned().collect();
    let is_named = cities.len() == places.len() || places.len() == 1;
    let target_dates = times.iter().map(Expression::to_string).collect();
    let is_ranked = matches!(question.operator, Operator::Compare | Operator::Than);
    (is_ranked && is_grid && is_named && !is_by_hour(question))
        .then(|| CompareWeather { cities, target_dates, details: details(question) }.request())
}
