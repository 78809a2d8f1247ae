//! The tool calls that answer a question.

use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::{decades, measure, warning};
use crate::{
    dates::expression::Expression,
    error::Error,
    question::{
        ask::{Ask, Form, Grain, Leg, Sought},
        dialogue::{places_of, times_of},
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

pub(super) fn first(ask: &Ask, now: DateTime<Utc>) -> Vec<ToolRequest> {
    let call = |leg| decades::call(ask, leg, now).or_else(|| for_form(&ask.form, leg));
    if let Some(calls) = ask.legs.iter().map(call).collect::<Option<Vec<_>>>() {
        return calls.into_iter().map(|call| in_units(call, ask)).collect();
    }
    let calls = warning::calls(ask, now);
    if calls.is_empty() { for_weather(ask) } else { calls.into_iter().take(MOST_CALLS).collect() }
}

/// `None` if the call depends on the topics.
fn for_form(form: &Form, leg: &Leg) -> Option<ToolRequest> {
    let (city, target_date) = (leg.place.clone(), leg.time.as_ref().map(Expression::to_string));
    let wanted = Wanted { hours: target_date.is_none().then_some(24), ..Wanted::default() };
    let variables = match form {
        Form::Hours { when, least, .. } => {
            return Some(
                FindTime { city, target_date, when: when.clone(), hours: least.map(f64::from) }
                    .request(),
            );
        }
        Form::Whether(test) => test.clauses.iter().filter_map(|it| it.variable()).collect(),
        Form::Relation(variable, _) => vec![*variable],
        Form::Turn { .. } => Vec::new(),
        _ => return None,
    };
    let names: Vec<_> = variables.into_iter().filter(is_detail).map(Variable::key).collect();
    let details = (!names.is_empty()).then(|| names.join(", "));
    Some(GetCityWeather { city, wanted: Wanted { target_date, details, ..wanted } }.request())
}

/// A result's text may leave these basic ones out to save tokens, unless they are asked for.
fn is_detail(variable: &Variable) -> bool {
    use Variable::*;
    variable.group() == Group::Detail || matches!(variable, Humidity | Uv | FeelsLike | Gusts)
}

fn for_weather(ask: &Ask) -> Vec<ToolRequest> {
    let has = |test: fn(Topic) -> bool| ask.topics.iter().any(|&topic| test(topic));
    let when = |leg: &Leg| ask.unread_time.clone().or(leg.time.as_ref().map(Expression::to_string));
    let each = |call: &dyn Fn(Option<String>, Option<String>) -> ToolRequest| {
        ask.legs.iter().map(|leg| call(leg.place.clone(), when(leg))).collect::<Vec<_>>()
    };
    let mut calls = Vec::new();
    if ask.is_usual || ask.form.is_departure() {
        let is_yearly = ask.form.grain() == Some(Grain::Month);
        calls = each(&|city, date| {
            GetClimate { city, target_date: date.filter(|_| !is_yearly), ..GetClimate::default() }
                .request()
        });
    } else {
        if ask.topics.is_empty() || has(|topic| !topic.is_air() && !topic.is_sea()) {
            let weather = |city, target_date| {
                GetCityWeather { city, wanted: wanted(ask, target_date) }.request()
            };
            calls = comparison(ask).map_or_else(|| each(&weather), |call| vec![call]);
        }
        let hourly =
            matches!(ask.form, Form::Hourly | Form::Pick(Grain::Hour, _)).then_some("hourly");
        if has(Topic::is_air) {
            let names = [
                has(|topic| topic == Topic::Pollen).then_some("pollen"),
                ask.scale.as_deref(),
                hourly,
            ];
            let details = Some(names.into_iter().flatten().collect::<Vec<_>>().join(", "));
            calls.extend(each(&|city, target_date| {
                GetAirQuality { city, target_date, details: details.clone() }.request()
            }));
        }
        if has(Topic::is_sea) {
            calls.extend(each(&|city, target_date| {
                GetSeaConditions { city, target_date, details: hourly.map(str::to_owned) }.request()
            }));
        }
    }
    calls.into_iter().take(MOST_CALLS).map(|call| in_units(call, ask)).collect()
}

/// "When did it last" looks a whole year back only if the last weeks hold nothing. A question about warnings
/// gets the forecast only if the agency leaves it open.
pub(super) fn further(ask: &Ask, results: &[Result<Arc<Report>, Error>]) -> Vec<ToolRequest> {
    let cities = results.iter().map(|result| match result.as_deref() {
        Ok(Report::Warnings(city)) => Some(city),
        _ => None,
    });
    if let Some(cities) = cities.collect::<Option<Vec<_>>>() {
        let is_open = cities.iter().any(|city| warning::wants_figures(ask, city));
        // Beyond the forecast, figures say nothing of a warning.
        let is_open = is_open && cities.iter().all(|city| warning::is_within_forecast(ask, city));
        return if is_open { for_weather(ask) } else { Vec::new() };
    }
    let is_open = ask.form.sought() == Some(Sought::Last) && results.len() == ask.legs.len();
    let call = |(leg, result): (&Leg, &Result<Arc<Report>, Error>)| {
        let Ok(Report::City(city)) = result.as_deref() else { return None };
        let is_fruitless = city.weather.matches.as_ref()?.last_past.is_none();
        let wanted = wanted(ask, Some(Expression::past_days(YEAR).to_string()));
        let call = GetCityWeather { city: leg.place.clone(), wanted }.request();
        (is_open && is_fruitless && leg.is_implied).then(|| in_units(call, ask))
    };
    ask.legs.iter().zip(results).filter_map(call).collect()
}

fn in_units(call: ToolRequest, ask: &Ask) -> ToolRequest {
    call.with(UNITS, ask.units).with(WIND_UNIT, ask.wind_unit)
}

fn wanted(ask: &Ask, target_date: Option<String>) -> Wanted {
    // A long range names its warmest, coldest and wettest day. Any other takes its rows.
    let is_summed_up = matches!(
        measure::quality(ask),
        Some((
            Quality::Most(Variable::High)
                | Quality::Least(Variable::Low)
                | Quality::WET
                | Quality::Best,
            false
        ))
    );
    let has_rows = ask.form.grain() == Some(Grain::Day) && !is_summed_up;
    Wanted {
        // With no date, enough hours to reach midnight.
        hours: target_date.is_none().then_some(24),
        target_date,
        days_with: if let Form::Search(_, clauses) = &ask.form {
            Some(listed(clauses))
        } else {
            None
        },
        details: details(ask),
        daily: (has_rows || is_by_hour(ask)).then_some(true),
        ..Wanted::default()
    }
}

fn is_by_hour(ask: &Ask) -> bool {
    ask.form.limit().is_some_and(|limit| limit.hour.is_some())
}

fn details(ask: &Ask) -> Option<String> {
    let is_figure = |topic: &&Topic| {
        **topic != Topic::Cloudy || ask.form.extreme().is_some() || ask.form.limit().is_some()
    };
    let variables = ask.topics.iter().filter(is_figure).filter_map(|&topic| topic.variable());
    let mut names: Vec<_> = variables.filter(is_detail).map(Variable::key).collect();
    names.extend(
        ask.topics
            .iter()
            .filter(|it| matches!(it, Topic::Moon | Topic::Twilight))
            .map(<&str>::from),
    );
    names.extend(
        (matches!(ask.form, Form::Hourly | Form::Pick(Grain::Hour, _)) || is_by_hour(ask))
            .then_some("hourly"),
    );
    (!names.is_empty()).then(|| names.join(", "))
}

/// One call, if the legs are to be ranked and are every place at every time.
fn comparison(ask: &Ask) -> Option<ToolRequest> {
    let (places, times) = (places_of(&ask.legs), times_of(&ask.legs));
    let is_grid =
        places.len() * times.len().max(1) == ask.legs.len() && times.len() <= MOST_COMPARED_TIMES;
    let cities: Vec<_> = places.iter().flatten().cloned().collect();
    let is_named = cities.len() == places.len() || places.len() == 1;
    let target_dates = times.iter().map(Expression::to_string).collect();
    let is_ranked = ask.form.is_comparison();
    (is_ranked && is_grid && is_named && !is_by_hour(ask))
        .then(|| CompareWeather { cities, target_dates, details: details(ask) }.request())
}
