//! A report as a few lines for a model to read. Every token costs the user time and money.

use chrono::{DateTime, FixedOffset};

use super::{
    air::{AirReading, CityAir},
    any::Report,
    comparison::Comparison,
    heading::{self, air_heading, place_notes, weather_heading},
    weather::Weather,
    writer::{DETAILED_ROWS, Writer, short_date},
};
use crate::{lang::Lang, places::place::Place, wording::say};

/// Above this many items, a comparison has room only for the temperatures and the rain.
const DETAILED_ITEMS: usize = 8;

impl Report {
    pub fn text(&self, lang: Lang) -> String {
        let credit = match self {
            Self::Place(_) => "report-credit-places",
            Self::Point(_) | Self::City(_) | Self::Comparison(_) => "report-credit",
            Self::Air(_) => "report-credit-air",
        };
        format!("{}\n{}", self.uncredited_text(lang), say!(lang, credit))
    }

    /// For an answer, whose sources give the credit.
    pub fn uncredited_text(&self, lang: Lang) -> String {
        let lines = match self {
            Self::Place(place) => place_lines(place, lang),
            Self::Point(weather) => {
                weather_lines(&heading::point(weather.coord, lang), weather, lang)
            }
            Self::City(city) => {
                let lines = weather_lines(&city.display_name, &city.weather, lang);
                [lines, place_notes(&city.geocoding, lang)].concat()
            }
            Self::Comparison(comparison) => comparison_lines(comparison, lang),
            Self::Air(city) => air_lines(city, lang),
        };
        lines.join("\n")
    }
}

fn place_lines(place: &Place, lang: Lang) -> Vec<String> {
    let line = format!(
        "{} · lat {}, lon {} · {}",
        place.display_name, place.coord.lat, place.coord.lon, place.timezone
    );
    [vec![line], place_notes(place, lang)].concat()
}

fn local_time(time: DateTime<FixedOffset>, lang: Lang) -> String {
    say!(lang, "report-local-time", time = time.format("%m-%d %H:%M").to_string())
}

fn weather_lines(name: &str, weather: &Weather, lang: Lang) -> Vec<String> {
    let writer = Writer::new(weather, lang);
    let mut lines = vec![format!(
        "{} · {}",
        weather_heading(name, weather, lang),
        local_time(weather.local_time, lang)
    )];
    match (&weather.summary, weather.days.first()) {
        (Some(summary), _) => lines.extend(writer.range(weather, summary)),
        (None, Some(day)) => lines.extend(writer.single_day(weather, day)),
        (None, None) => {}
    }
    lines
}

fn comparison_lines(comparison: &Comparison, lang: Lang) -> Vec<String> {
    let failures = comparison.failures.iter().map(|failure| failure.error.clone());
    let mut failures: Vec<_> = failures.collect();
    failures.dedup();
    if let [only] = &comparison.items[..] {
        return [weather_lines(&only.display_name, &only.weather, lang), failures].concat();
    }
    let mut lines = Vec::new();
    for (index, item) in comparison.items.iter().enumerate() {
        let (weather, writer) = (&item.weather, Writer::new(&item.weather, lang));
        let Some(figures) = weather.figures() else { continue };
        let gaps = match (&weather.summary, &weather.part) {
            (Some(summary), _) => writer.incomplete_days(summary.incomplete_days),
            (_, Some(part)) => writer.gaps(part.missing_hours),
            _ => weather.days.first().and_then(|day| writer.gaps(day.missing_hours)),
        };
        let facts = match &weather.summary {
            _ if comparison.items.len() > DETAILED_ITEMS => writer.join([
                writer.temperatures(weather.low(), weather.high()),
                writer.amount(figures.precipitation),
                gaps,
            ]),
            Some(summary) => writer.summary(summary),
            None => writer.join([
                Some(writer.brief(figures, &[], weather.start)),
                writer.humidity(figures.humidity),
                writer.wind(figures),
                gaps,
            ]),
        };
        lines.push(format!(
            "#{} {}: {facts}",
            index + 1,
            weather_heading(&item.display_name, weather, lang)
        ));
    }
    for difference in
        comparison.differences.iter().filter(|_| comparison.items.len() <= DETAILED_ITEMS)
    {
        let [high, low, rain] = [difference.high, difference.low, difference.precipitation]
            .map(|by| by.map_or("?".into(), |by| format!("{by:+}")));
        lines.push(say!(
            lang,
            "report-difference",
            item = difference.item + 1,
            high = high,
            low = low,
            rain = rain
        ));
    }
    let ranks = &comparison.ranks;
    let [warmest, coldest, wettest, best] =
        [&ranks.warmest, &ranks.coldest, &ranks.wettest, &ranks.best_outdoors].map(|rank| {
            rank.iter()
                .take(DETAILED_ITEMS)
                .map(|index| format!("#{}", index + 1))
                .collect::<Vec<_>>()
                .join(" ")
        });
    lines.push(say!(
        lang,
        "report-ranks",
        warmest = warmest,
        coldest = coldest,
        wettest = wettest,
        best = best
    ));
    [lines, failures].concat()
}

fn air_lines(city: &CityAir, lang: Lang) -> Vec<String> {
    let air = &city.air;
    let row = |label: String, reading: &AirReading| {
        let [aqi, pm2_5, pm10, ozone] = [reading.aqi, reading.pm2_5, reading.pm10, reading.ozone]
            .map(|value| value.map_or("?".into(), |value| value.to_string()));
        match reading.category {
            Some(category) if air.days.len() > DETAILED_ROWS => {
                format!("{label}: AQI {aqi} {}, PM2.5 {pm2_5}", category.words(lang))
            }
            Some(category) => format!(
                "{label}: AQI {aqi} {}, PM2.5 {pm2_5}, PM10 {pm10}, O3 {ozone}",
                category.words(lang)
            ),
            None => format!("{label}: {}", say!(lang, "report-no-data")),
        }
    };
    let mut lines = vec![
        format!(
            "{} · {}",
            air_heading(&city.geocoding.display_name, air, lang),
            local_time(air.local_time, lang)
        ),
        say!(lang, "report-air-legend", scale = &air.scale, unit = &air.unit),
    ];
    lines.extend(air.current.iter().map(|reading| row(say!(lang, "report-now"), reading)));
    lines.extend(
        air.part.iter().map(|part| row(heading::clock_span((part.from, part.to)), &part.reading)),
    );
    for day in &air.days {
        let gaps = (day.missing_hours > 0 && day.reading.aqi.is_some())
            .then(|| say!(lang, "report-missing-hours", count = day.missing_hours));
        lines.push(
            [row(short_date(day.date, lang), &day.reading)]
                .into_iter()
                .chain(gaps)
                .collect::<Vec<_>>()
                .join(", "),
        );
    }
    [lines, place_notes(&city.geocoding, lang)].concat()
}
