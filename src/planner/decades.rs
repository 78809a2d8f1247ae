//! Questions about many years: how the weather has changed, its records, and the dates of frost.

use chrono::{DateTime, Datelike, Utc};

use super::{
    draft::{Line, Statement},
    scene::{Origin, Scene, tell},
    voice::Period,
};
use crate::{
    question::{
        ask::{Ask, Extreme, Form, Leg},
        topic::Topic,
    },
    report::{climate::Climate, trend::TrendSpan, variable::Variable, verdict::Verdict},
    tools::{
        climate::GetClimate,
        tool::{ToolArguments, ToolRequest},
    },
    wording::say,
};

const FIRST_YEAR: i32 = 1940;

/// `None` for any other question.
pub(super) fn call(ask: &Ask, leg: &Leg, now: DateTime<Utc>) -> Option<ToolRequest> {
    let (city, target_date) = (leg.place.clone(), leg.time.as_ref().map(ToString::to_string));
    let call = match ask.form {
        Form::Trend(_, since) => {
            let since = if since < 1000 { now.year() - since } else { since };
            let details = is_about_rain(ask).then(|| "rain".to_owned());
            GetClimate { city, target_date, since: Some(since.max(FIRST_YEAR)), details }
        }
        Form::Record(_) => GetClimate { city, target_date, ..GetClimate::default() },
        _ if ask.topics.contains(&Topic::FrostDates) => {
            GetClimate { city, details: Some("frost".into()), ..GetClimate::default() }
        }
        _ => return None,
    };
    Some(call.request())
}

fn is_about_rain(ask: &Ask) -> bool {
    ask.topic().and_then(Topic::variable) == Some(Variable::Precipitation)
}

/// Whether it asks about the upper end of its variable.
fn is_upward(ask: &Ask, end: Extreme) -> bool {
    ask.topic() != Some(Topic::Low)
        && ask.topic().is_some_and(Topic::is_low_end) == (end == Extreme::Lowest)
}

/// Whether it asks for a record, and no station has one.
pub(super) fn lacks_records(scenes: &[Scene]) -> bool {
    let lacks = |it: &Scene| matches!((&it.ask.form, it.origin), (Form::Record(_), Origin::Climate(it)) if it.records.is_none());
    scenes.iter().any(lacks)
}

/// Whether its sentences say themselves what their figures rest on.
pub(super) fn names_its_source(scene: &Scene, climate: &Climate) -> bool {
    climate.trend.is_some() || matches!(scene.ask.form, Form::Record(_))
}

pub(super) fn lines(scene: &Scene) -> Option<Vec<Line>> {
    let Origin::Climate(climate) = scene.origin else { return None };
    let statements = match scene.ask.form {
        Form::Record(end) => record(scene, climate, end),
        _ if climate.trend.is_some() => trend(scene, climate),
        _ if scene.ask.topics.contains(&Topic::FrostDates) => frost(scene, climate),
        _ => return None,
    };
    Some(vec![Line::Prose(statements.unwrap_or_else(|| vec![scene.no_data()]))])
}

fn trend(scene: &Scene, climate: &Climate) -> Option<Vec<Statement>> {
    let (trend, voice) = (climate.trend.as_ref()?, scene.voice);
    let is_all_year = (trend.end - trend.start).num_days() >= 364;
    let when = Period::Yearly(trend.start, trend.end);
    let (scene, first) =
        (&Scene { when, ..scene.naming(true, !is_all_year) }, climate.first_year.to_string());
    let unit = scene.units.of(trend.variable);
    let opening = match trend.change_per_decade {
        Some(change) => {
            let sides = if trend.variable == Variable::Precipitation {
                ["drier", "wetter"]
            } else {
                ["colder", "warmer"]
            };
            let (side, size) = (sides[usize::from(change > 0.0)], voice.exact(change.abs(), unit));
            let is_so = matches!(scene.ask.form, Form::Trend(end, _) if is_upward(scene.ask, end) == (change > 0.0));
            Statement::new(tell!(scene, "outlook-trend", side = side, change = size, first = first))
                .judged(is_so)
        }
        None => Statement::new(tell!(
            scene,
            "outlook-no-trend",
            variable = trend.variable.key(),
            first = first
        ))
        .judged(Verdict::CannotTell),
    };
    // A year or two would not stand for a decade.
    let mut long = trend.decades.iter().filter(|it| it.last_year - it.first_year >= 4);
    let value = |it: &TrendSpan| voice.exact(it.value, unit);
    let ends = long.next().zip(long.next_back()).map(|(early, late)| {
        say!(
            voice.lang,
            "outlook-trend-ends",
            early = early.label(),
            then = value(early),
            late = late.label(),
            now = value(late)
        )
    });
    let note = say!(voice.lang, "outlook-trend-note");
    Some([opening].into_iter().chain(ends.into_iter().chain([note]).map(Statement::new)).collect())
}

fn record(scene: &Scene, climate: &Climate, end: Extreme) -> Option<Vec<Statement>> {
    let (records, voice) = (climate.records.as_ref()?, scene.voice);
    let (name, variable, record) = match () {
        () if is_about_rain(scene.ask) => ("wettest", Variable::Precipitation, records.wettest?),
        () if is_upward(scene.ask, end) => ("hottest", Variable::High, records.hottest?),
        () => ("coldest", Variable::Low, records.coldest?),
    };
    let (date, value) =
        (voice.date(record.date, true), voice.exact(record.value, scene.units.of(variable)));
    let [first, last] = [records.from, records.to].map(|date| date.year().to_string());
    let station = &climate.measured.as_ref()?.station;
    let told = scene.naming(true, climate.period.is_some());
    Some(vec![
        Statement::new(tell!(told, "outlook-record", name = name, date = date, value = value))
            .picking(record.date),
        Statement::new(say!(
            voice.lang,
            "outlook-record-source",
            station = station,
            first = first,
            last = last,
            missing = records.missing_days
        )),
    ])
}

fn frost(scene: &Scene, climate: &Climate) -> Option<Vec<Statement>> {
    let (frost, voice) = (climate.frost.as_ref()?, scene.voice);
    let mut words = frost.words(|date| voice.date(date, false), voice.lang).into_iter();
    let opening =
        say!(voice.lang, "outlook-frost", place = &scene.place.name, frost = words.next()?);
    let note = frost.first.map(|_| say!(voice.lang, "outlook-frost-note"));
    Some([opening].into_iter().chain(words).chain(note).map(Statement::new).collect())
}
