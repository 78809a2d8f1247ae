//! Air quality.

use super::{
    days::bullet,
    phrase::{self, Calendar, whole},
    scene::View,
};
use crate::{
    dates,
    lang::Lang,
    question::query::{Form, Query, Topic},
    report::{
        air::{Air, AirDay, AirReading, CityAir},
        outlook::levels::AirCategory,
    },
    wording::say,
};

pub(super) fn write(cities: &[&CityAir], query: &Query, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    if matches!(query.form, Form::Which | Form::Than) {
        lines.extend(cleanest(cities, query, lang));
    }
    lines.extend(cities.iter().flat_map(|city| one(city, query, lang)));
    lines
}

fn calendar(air: &Air, lang: Lang) -> Calendar {
    Calendar { lang, today: air.local_time.date_naive() }
}

/// The reading that was asked for, and when it is; of several days, the worst.
fn reading<'a>(air: &'a Air, query: &Query, lang: Lang) -> Option<(&'a AirReading, String, View)> {
    let calendar = calendar(air, lang);
    let says_now =
        |text: &String| dates::resolve(text, air.local_time).is_ok_and(|when| when.is_now);
    if let Some(current) = air.current.as_ref().filter(|_| query.dates.iter().all(says_now)) {
        return Some((current, say!(lang, "planner-now"), View::Now));
    }
    let worst =
        air.days.iter().map(|day| &day.reading).reduce(|a, b| if b.aqi > a.aqi { b } else { a });
    let reading = air.part.as_ref().map(|part| &part.reading).or(worst)?;
    let when =
        calendar.days(air.start, air.end, air.part.as_ref().map(|part| (part.from, part.to)));
    let view = match calendar.today {
        today if air.end < today => View::Past,
        today if air.start > today => View::Future,
        _ => View::Present,
    };
    Some((reading, when, view))
}

fn one(city: &CityAir, query: &Query, lang: Lang) -> Vec<String> {
    let air = &city.air;
    let Some((reading, when, view)) = reading(air, query, lang) else { return Vec::new() };
    let (at, tense) = (phrase::at(&city.geocoding.name, &when, lang), view.tense());
    let Some((aqi, category)) = reading.aqi.zip(reading.category) else {
        return vec![phrase::sentence([Some(say!(lang, "planner-no-data", at = at))], lang)];
    };
    let is_range = air.start != air.end && air.part.is_none();
    let key = if is_range { "planner-air-at-worst" } else { "planner-air" };
    let level =
        say!(lang, key, at = at, tense = tense, category = category.words(lang), aqi = whole(aqi));
    let mut sentences = vec![phrase::sentence([Some(level)], lang)];
    let risk = match category {
        AirCategory::Good | AirCategory::Moderate => "low",
        AirCategory::UnhealthyForSensitive => "some",
        _ => "high",
    };
    let advise = |key| phrase::sentence([Some(say!(lang, key, risk = risk))], lang);
    match query.topics.contains(&Topic::Mask) {
        _ if view == View::Past => {}
        true => sentences.insert(0, advise("planner-mask")),
        false if query.places.len().max(query.dates.len()) < 2 => {
            sentences.push(advise("planner-air-advice"))
        }
        false => {}
    }
    if !is_range {
        sentences.extend(pollutants(reading, &air.legend.unit, lang));
        return vec![phrase::paragraph(&sentences, lang)];
    }
    let line = |day: &AirDay| {
        let facts = match day.reading.aqi.zip(day.reading.category) {
            Some((aqi, category)) => {
                say!(lang, "planner-fact-air", category = category.words(lang), aqi = whole(aqi))
            }
            None => say!(lang, "planner-fact-none"),
        };
        bullet(calendar(air, lang).label(day.date), facts, lang)
    };
    [phrase::paragraph(&sentences, lang)].into_iter().chain(air.days.iter().map(line)).collect()
}

fn pollutants(reading: &AirReading, unit: &str, lang: Lang) -> Option<String> {
    let all = [("fine", reading.pm2_5), ("coarse", reading.pm10), ("ozone", reading.ozone)];
    let clauses = all.map(|(name, value)| {
        Some(say!(lang, "planner-pollutant", name = name, value = whole(value?), unit = unit))
    });
    clauses.iter().any(Option::is_some).then(|| phrase::sentence(clauses, lang))
}

/// The place or day with the lowest index, if one has it alone.
fn cleanest(cities: &[&CityAir], query: &Query, lang: Lang) -> Option<String> {
    let mut all: Vec<(f64, &CityAir, String)> = match cities {
        [city] => {
            let when = |day: &AirDay| calendar(&city.air, lang).day(day.date);
            city.air
                .days
                .iter()
                .filter_map(|day| Some((day.reading.aqi?, *city, when(day))))
                .collect()
        }
        _ => {
            let readings =
                cities.iter().filter_map(|&city| Some((city, reading(&city.air, query, lang)?)));
            readings
                .filter_map(|(city, (reading, when, _))| Some((reading.aqi?, city, when)))
                .collect()
        }
    };
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    let [(least, city, when), (next, ..), ..] = all.as_slice() else { return None };
    let at = phrase::at(&city.geocoding.name, when, lang);
    let clause = say!(lang, "planner-cleanest", at = at, count = all.len());
    (least < next).then(|| phrase::sentence([Some(clause)], lang))
}
