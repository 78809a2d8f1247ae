//! What a report is about: its place, its dates and its kind of data.

use chrono::NaiveDate;

use crate::{
    lang::Lang,
    places::{
        self,
        place::{Coord, Place},
    },
    report::{
        climate::Climate,
        fact::{Instant, Stretch},
        survey::Survey,
        weather::{Source, Weather},
        windows::CityWindows,
    },
    wording::{self, say},
};

/// Beyond this, naming a town would mislead.
const NEARBY_KM: f64 = 50.0;

/// Tokyo, Japan · 2026-03-10 Tue · forecast
pub(super) struct Heading {
    pub name: String,
    pub coord: Coord,
    pub now: Instant,
    pub span: Stretch,
    pub text: String,
}

impl Heading {
    /// Without a `place`, it is named by its coordinates.
    pub fn of_weather(place: Option<&Place>, weather: &Weather, lang: Lang) -> Self {
        let name = place.map_or_else(|| point(weather.coord, lang), |it| it.display_name.clone());
        let hours = weather.part.as_ref().map(|part| (part.from, part.to));
        let span = Stretch { hours, ..Stretch::days(weather.start, weather.end) };
        let mut kind = Source::list(&weather.sources(), lang);
        if let Some(measured) = weather.measured() {
            let mut words = measured.words(lang);
            if let Some(now) = &weather.current {
                let time = now.time.format("%H:%M").to_string();
                words = say!(lang, "station-at-time", time, measured = words);
            }
            kind = say!(lang, "station-source", measured = words, model = kind);
        }
        let text = line([&name, &dates(span, lang), &kind], weather.age_minutes, lang);
        Self { name, coord: weather.coord, now: weather.local_time, span, text }
    }

    /// `kind` is the message that names its kind of data.
    pub fn of_survey<R, L>(place: &Place, survey: &Survey<R, L>, kind: &str, lang: Lang) -> Self {
        let hours = survey.part.as_ref().map(|part| (part.from, part.to));
        let span = Stretch { hours, ..Stretch::days(survey.start, survey.end) };
        let name = place.display_name.clone();
        let text = line([&name, &dates(span, lang), &say!(lang, kind)], survey.age_minutes, lang);
        Self { name, coord: place.coord, now: survey.local_time, span, text }
    }

    pub fn of_windows(city: &CityWindows, lang: Lang) -> Self {
        let (start, end) = city.searched.days().into_inner();
        let (name, span) = (city.geocoding.display_name.clone(), Stretch::days(start, end));
        let text = line(
            [&name, &dates(span, lang), &Source::list(&city.sources, lang)],
            city.age_minutes,
            lang,
        );
        Self { name, coord: city.geocoding.coord, now: city.local_time, span, text }
    }

    pub fn of_climate(place: &Place, climate: &Climate, lang: Lang) -> Self {
        let years = format!("{}-{}", climate.first_year, climate.last_year);
        let kind = match &climate.measured {
            Some(it) => {
                say!(lang, "station-normals-source", years, station = it.label(lang))
            }
            None if climate.trend.is_some() => {
                say!(lang, "outlook-trend-source", years, model = &climate.model)
            }
            None => say!(lang, "report-climate-source", years, model = &climate.model),
        };
        let day = |year, month, day| NaiveDate::from_ymd_opt(year, month, day).unwrap_or_default();
        let (span, when) = match climate.period.as_ref().map(|it| Stretch::days(it.start, it.end)) {
            Some(span) => (span, dates(span, lang)),
            None => {
                let span =
                    Stretch::days(day(climate.first_year, 1, 1), day(climate.last_year, 12, 31));
                let part = climate.trend.as_ref().filter(|it| (it.end - it.start).num_days() < 364);
                let part = part
                    .map(|it| format!("{} ~ {}", it.start.format("%m-%d"), it.end.format("%m-%d")));
                (span.usual(), part.unwrap_or_else(|| say!(lang, "report-all-year")))
            }
        };
        let name = place.display_name.clone();
        let text = line([&name, &when, &kind], climate.age_minutes, lang);
        Self { name, coord: place.coord, now: climate.local_time, span, text }
    }
}

fn line(parts: [&str; 3], age_minutes: Option<i64>, lang: Lang) -> String {
    let age = age_minutes.map(|minutes| match minutes {
        ..120 => say!(lang, "report-stale-minutes", count = minutes),
        120..2880 => say!(lang, "report-stale-hours", count = minutes / 60),
        _ => say!(lang, "report-stale-days", count = minutes / 1440),
    });
    parts.into_iter().chain(age.as_deref()).collect::<Vec<_>>().join(" · ")
}

fn dates(Stretch { start, end, hours, .. }: Stretch, lang: Lang) -> String {
    let date = |date| format!("{date} {}", wording::short_weekday(date, lang));
    match hours {
        Some((from, to)) if start < end => {
            let [from, to] = [from, to]
                .map(|time| format!("{} {}", date(time.date_naive()), time.format("%H:%M")));
            format!("{from} ~ {to}")
        }
        Some(part) => format!("{} {}", date(start), clock_span(part)),
        None if start == end => date(start),
        None => format!("{} ~ {}", date(start), date(end)),
    }
}

/// `14:00-17:00`. An end at midnight is 24:00.
pub(crate) fn clock_span((from, to): (Instant, Instant)) -> String {
    format!("{}-{}", from.format("%H:%M"), to.format("%H:%M")).replace("-00:00", "-24:00")
}

/// `03-11 Wed`
pub(super) fn short_day(date: NaiveDate, lang: Lang) -> String {
    format!("{} {}", date.format("%m-%d"), wording::short_weekday(date, lang))
}

/// `03-11 Wed 14:00`
pub(super) fn short_time(time: Instant, lang: Lang) -> String {
    format!("{} {}", short_day(time.date_naive(), lang), time.format("%H:%M"))
}

/// Coordinates, with the town nearby.
fn point(coord: Coord, lang: Lang) -> String {
    let position = format!("{:.2}, {:.2}", coord.lat, coord.lon);
    match places::nearest(coord, lang).filter(|&(_, km)| km <= NEARBY_KM) {
        Some((town, _)) => say!(lang, "report-near", position, town = town.display_name),
        None => position,
    }
}

/// What the reader must know about the choice of place.
pub(super) fn place_notes(place: &Place, lang: Lang) -> Vec<String> {
    let whole = place.capital_of.as_ref();
    let stands_in = whole.map(|whole| say!(lang, "report-stands-in", name = &place.name, whole));
    // Each by the least that tells it from the others.
    let rivals = place.alternatives.get(..2).unwrap_or(&place.alternatives);
    let shares_country = |one: &Place| {
        rivals.iter().chain([place]).filter(|other| other.country == one.country).count() > 1
    };
    let name = |other: &Place| match (&other.region, &other.country) {
        _ if other.name != place.name => other.display_name.clone(),
        (Some(region), _) if shares_country(other) => region.clone(),
        (_, Some(country)) => country.clone(),
        _ => other.display_name.clone(),
    };
    let mut others: Vec<_> = rivals.iter().map(name).collect();
    others.dedup();
    let namesakes =
        (!others.is_empty()).then(|| say!(lang, "report-namesakes", others = others.join(" / ")));
    stands_in.into_iter().chain(namesakes).collect()
}
