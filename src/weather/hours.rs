//! From the service's hourly rows to hours, and from hours to the figures of a stretch of time. All metric.

use std::ops::Range;

use chrono::{NaiveDate, TimeDelta};

use super::stats;
use crate::{
    clock::Zone,
    open_meteo::reply::{Reply, Table},
    report::{
        condition::Condition,
        weather::{Figures, Hour, Part, WetSpell},
    },
};

pub(super) const HOUR: i64 = 3600;

/// The instants of the service's rows in `span`. They are whole hours of UTC, so :30 in India.
pub(super) fn row_instants(span: Range<i64>) -> impl Iterator<Item = i64> {
    (span.start + (-span.start).rem_euclid(HOUR)..span.end).step_by(HOUR as usize)
}

/// Those of a civil day: 23 or 25 of them when the clocks change.
pub(super) fn day_instants(zone: &Zone, date: NaiveDate) -> impl Iterator<Item = i64> {
    // Some clocks went back from just past midnight, so a date can return after the next has begun.
    let span = zone.instant(date, 0)..zone.instant(date, 24) + 4 * HOUR;
    row_instants(span).filter(move |&time| zone.at(time).date_naive() == date)
}

/// The hour that starts at each of `instants`, with or without values.
pub(super) fn hours(
    reply: &Reply,
    zone: &Zone,
    instants: impl IntoIterator<Item = i64>,
) -> Vec<Hour> {
    let table = &reply.hourly;
    let moment = moments(table, zone);
    let [code, probability, precipitation, snowfall, gusts, uv] = [
        "weather_code",
        "precipitation_probability",
        "precipitation",
        "snowfall",
        "wind_gusts_10m",
        "uv_index",
    ]
    .map(|name| table.column(name));
    let hour = |time| {
        // A row's amounts, and the code that is derived from them, describe the hour before it.
        let (row, next) = (table.row(time), table.row(time + HOUR));
        let moment = moment(time, row);
        Hour {
            condition: code.at(next).and_then(Condition::from_wmo).or(moment.condition),
            precipitation_probability: probability.at(next),
            precipitation: precipitation.at(next),
            snowfall: snowfall.at(next),
            wind_gusts: gusts.at(next),
            uv_index: uv.at(row),
            ..moment
        }
    };
    instants.into_iter().map(hour).collect()
}

/// The weather at `now`: this hour's row, refined by the service's quarter-hourly values unless they are old.
pub(super) fn current(reply: &Reply, zone: &Zone, now: i64) -> Option<Hour> {
    let hour = hours(reply, zone, row_instants(now - HOUR + 1..now + 1)).pop()?;
    let recent = reply.current.times.first().filter(|&&time| (now - time).abs() < HOUR);
    let moment = recent
        .map(|&time| moments(&reply.current, zone)(time, Some(0)))
        .filter(|moment| moment.temperature.is_some());
    let Some(moment) = moment else { return hour.temperature.is_some().then_some(hour) };
    let Hour { precipitation_probability, precipitation, snowfall, wind_gusts, uv_index, .. } =
        hour;
    Some(Hour {
        precipitation_probability,
        precipitation,
        snowfall,
        wind_gusts,
        uv_index,
        ..moment
    })
}

/// Reads the values that hold at an instant, as against those that sum up an hour.
fn moments<'a>(table: &'a Table, zone: &'a Zone) -> impl Fn(i64, Option<usize>) -> Hour + 'a {
    let [code, temperature, feels_like, humidity, speed, direction, is_day] = [
        "weather_code",
        "temperature_2m",
        "apparent_temperature",
        "relative_humidity_2m",
        "wind_speed_10m",
        "wind_direction_10m",
        "is_day",
    ]
    .map(|name| table.column(name));
    move |time, row| Hour {
        time: zone.at(time),
        condition: code.at(row).and_then(Condition::from_wmo),
        temperature: temperature.at(row),
        feels_like: feels_like.at(row),
        humidity: humidity.at(row),
        wind_speed: speed.at(row),
        wind_direction: direction.at(row),
        is_day: is_day.at(row).map(|flag| flag > 0.0),
        precipitation_probability: None,
        precipitation: None,
        snowfall: None,
        wind_gusts: None,
        uv_index: None,
    }
}

pub(super) fn part(reply: &Reply, zone: &Zone, span: Range<i64>) -> Part {
    let hours = hours(reply, zone, row_instants(span.clone()));
    Part {
        from: zone.at(span.start),
        to: zone.at(span.end),
        figures: figures(&hours),
        wet_spells: wet_spells(&hours, zone),
        missing_hours: missing(&hours),
    }
}

pub(super) fn missing(hours: &[Hour]) -> u32 {
    hours.iter().filter(|hour| hour.temperature.is_none() || hour.precipitation.is_none()).count()
        as u32
}

pub(crate) fn figures(hours: &[Hour]) -> Figures {
    let all = |value: fn(&Hour) -> Option<f64>| hours.iter().filter_map(value);
    Figures {
        condition: Condition::of_hours(hours.iter()),
        temp_min: stats::min(all(|hour| hour.temperature)),
        temp_max: stats::max(all(|hour| hour.temperature)),
        feels_like_min: stats::min(all(|hour| hour.feels_like)),
        feels_like_max: stats::max(all(|hour| hour.feels_like)),
        humidity: stats::mean(all(|hour| hour.humidity)),
        precipitation: stats::sum(all(|hour| hour.precipitation)),
        precipitation_probability: stats::max(all(|hour| hour.precipitation_probability)),
        snowfall: stats::sum(all(|hour| hour.snowfall)),
        wind_speed_max: stats::max(all(|hour| hour.wind_speed)),
        wind_gusts_max: stats::max(all(|hour| hour.wind_gusts)),
        uv_index_max: stats::max(all(|hour| hour.uv_index)),
    }
}

/// Runs of wet hours. One dry hour does not end a run.
pub(super) fn wet_spells(hours: &[Hour], zone: &Zone) -> Vec<WetSpell> {
    let mut spells: Vec<WetSpell> = Vec::new();
    for hour in hours {
        let Some(precipitation) = hour.precipitation.filter(|&mm| mm > 0.0) else { continue };
        let to = zone.at(hour.time.timestamp() + HOUR);
        match spells.last_mut() {
            Some(spell) if hour.time - spell.to <= TimeDelta::hours(1) => {
                spell.to = to;
                spell.precipitation += precipitation;
            }
            _ => spells.push(WetSpell { from: hour.time, to, precipitation }),
        }
    }
    spells
}

#[cfg(test)]
mod tests {
    use chrono::Days;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn an_hour_that_returns_after_midnight_belongs_to_its_date() {
        let (zone, date) =
            (Zone::named("America/St_Johns").unwrap(), "1995-10-28".parse().unwrap());
        let count = |date| day_instants(&zone, date).count();
        assert_eq!((count(date), count(date + Days::new(1))), (25, 24));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_zone_and_date_has_each_of_its_hours_once(zone_index in 0..10_000usize, days in 0..36_500u64) {
            static NAMES: std::sync::LazyLock<Vec<String>> =
                std::sync::LazyLock::new(|| jiff::tz::db().available().map(|name| name.to_string()).collect());
            let zone = Zone::named(&NAMES[zone_index % NAMES.len()]).unwrap();
            let date = NaiveDate::from_ymd_opt(1940, 1, 1).unwrap() + Days::new(days);
            let midnight = date.and_hms_opt(0, 0, 0).unwrap().and_utc().timestamp();
            let around = (-48..72).map(|hour| midnight + hour * HOUR);
            let on_that_date: Vec<_> = around.filter(|&time| zone.at(time).date_naive() == date).collect();
            let hours = hours(&Reply::default(), &zone, day_instants(&zone, date));
            prop_assert_eq!(hours.iter().map(|hour| hour.time.timestamp()).collect::<Vec<_>>(), on_that_date);
        }
    }
}
