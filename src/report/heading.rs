//! What a report is about: its place, its dates and its kind of data.

use chrono::{DateTime, FixedOffset, NaiveDate};

use super::{air::Air, any::Report, weather::Weather};
use crate::{
    lang::Lang,
    places::{
        self,
        place::{Coord, Place},
    },
    wording::{self, say},
};

/// Beyond this, naming a town would mislead.
const NEARBY_KM: f64 = 50.0;

pub(crate) type Span = (DateTime<FixedOffset>, DateTime<FixedOffset>);

impl Report {
    /// A line for each place and date in it, ending in the attribution: what an answer is shown with.
    pub fn source_lines(&self, lang: Lang) -> Vec<String> {
        let credited = |heading: String, key| format!("{heading} · {}", say!(lang, key));
        let of_weather =
            |name: &str, weather| credited(weather_heading(name, weather, lang), "report-credit");
        match self {
            Self::Place(place) => {
                vec![credited(place.display_name.clone(), "report-credit-places")]
            }
            Self::Point(weather) => vec![of_weather(&point(weather.coord, lang), weather)],
            Self::City(city) => vec![of_weather(&city.display_name, &city.weather)],
            Self::Comparison(all) => {
                all.items.iter().map(|item| of_weather(&item.display_name, &item.weather)).collect()
            }
            Self::Air(city) => vec![credited(
                air_heading(&city.geocoding.display_name, &city.air, lang),
                "report-credit-air",
            )],
        }
    }
}

pub(crate) fn weather_heading(name: &str, weather: &Weather, lang: Lang) -> String {
    let sources: Vec<_> = weather.sources().into_iter().map(|source| source.words(lang)).collect();
    let part = weather.part.as_ref().map(|part| (part.from, part.to));
    heading(
        name,
        dates(weather.start, weather.end, part, lang),
        sources.join(" + "),
        weather.age_minutes,
        lang,
    )
}

pub(crate) fn air_heading(name: &str, air: &Air, lang: Lang) -> String {
    let part = air.part.as_ref().map(|part| (part.from, part.to));
    heading(
        name,
        dates(air.start, air.end, part, lang),
        say!(lang, "report-air-source"),
        air.age_minutes,
        lang,
    )
}

fn heading(
    name: &str,
    dates: String,
    kind: String,
    age_minutes: Option<i64>,
    lang: Lang,
) -> String {
    let age = age_minutes.map(|minutes| match minutes {
        ..120 => say!(lang, "report-stale-minutes", count = minutes),
        120..2880 => say!(lang, "report-stale-hours", count = minutes / 60),
        _ => say!(lang, "report-stale-days", count = minutes / 1440),
    });
    [name.to_owned(), dates, kind].into_iter().chain(age).collect::<Vec<_>>().join(" · ")
}

fn dates(start: NaiveDate, end: NaiveDate, part: Option<Span>, lang: Lang) -> String {
    let date = |date| format!("{date} {}", wording::short_weekday(date, lang));
    match part {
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
pub(crate) fn clock_span((from, to): Span) -> String {
    format!("{}-{}", from.format("%H:%M"), to.format("%H:%M")).replace("-00:00", "-24:00")
}

/// Coordinates, with the town nearby.
pub(crate) fn point(coord: Coord, lang: Lang) -> String {
    let position = format!("{:.2}, {:.2}", coord.lat, coord.lon);
    match places::nearest(coord, lang).filter(|&(_, km)| km <= NEARBY_KM) {
        Some((town, _)) => say!(lang, "report-near", position = position, town = town.display_name),
        None => position,
    }
}

/// What the reader must know about the choice of place.
pub(crate) fn place_notes(place: &Place, lang: Lang) -> Vec<String> {
    let stands_in = place
        .capital_of
        .as_ref()
        .map(|whole| say!(lang, "report-stands-in", name = &place.name, whole = whole));
    let others: Vec<_> = place
        .alternatives
        .iter()
        .take(2)
        .filter_map(|other| match other.country == place.country {
            _ if other.name != place.name => Some(other.display_name.as_str()),
            true => other.region.as_deref(),
            false => other.country.as_deref(),
        })
        .collect();
    let namesakes =
        (!others.is_empty()).then(|| say!(lang, "report-namesakes", others = others.join(" / ")));
    stands_in.into_iter().chain(namesakes).collect()
}
