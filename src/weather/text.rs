//! A report as a few lines for a model to read. Every token costs the user time and money.

use chrono::{DateTime, FixedOffset, NaiveDate};

use super::{
    AirReading, CityAir, Comparison, Day, Figures, Hour, Polar, Report, Source, Summary,
    UnitLabels, Weather, WetSpell,
    heading::{self, air_heading, place_notes, weather_heading},
};
use crate::{
    Lang, Place,
    wording::{self, say},
};

/// Up to this many days, each row also has its wind and the hours of its rain.
const DETAILED_ROWS: usize = 10;
/// Above this many items, a comparison has room only for the temperatures and the rain.
const DETAILED_ITEMS: usize = 8;

impl Report {
    pub fn text(&self, lang: Lang) -> String {
        let (mut lines, credit) = match self {
            Self::Place(place) => (place_lines(place, lang), "report-credit-places"),
            Self::Point(weather) => (
                weather_lines(&heading::point(weather.coord, lang), weather, lang),
                "report-credit",
            ),
            Self::City(city) => {
                let lines = weather_lines(&city.display_name, &city.weather, lang);
                ([lines, place_notes(&city.geocoding, lang)].concat(), "report-credit")
            }
            Self::Comparison(comparison) => (comparison_lines(comparison, lang), "report-credit"),
            Self::Air(city) => (air_lines(city, lang), "report-credit-air"),
        };
        lines.push(say!(lang, credit));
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
        let facts = match &weather.summary {
            _ if comparison.items.len() > DETAILED_ITEMS => writer.join([
                writer.temperatures(weather.low(), weather.high()),
                writer.amount(figures.precipitation),
            ]),
            Some(summary) => writer.summary(summary),
            None => writer.join([
                Some(writer.brief(figures, &[], weather.start)),
                writer.humidity(figures.humidity),
                writer.wind(figures),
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
        air.part.iter().map(|part| row(heading::span((part.from, part.to)), &part.reading)),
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

fn short_date(date: NaiveDate, lang: Lang) -> String {
    format!("{} {}", date.format("%m-%d"), wording::short_weekday(date, lang))
}

/// Words the figures of one report. Whatever is missing is left out.
struct Writer<'a> {
    units: &'a UnitLabels,
    today: NaiveDate,
    lang: Lang,
}

impl<'a> Writer<'a> {
    fn new(weather: &'a Weather, lang: Lang) -> Self {
        Self { units: &weather.units, today: weather.local_time.date_naive(), lang }
    }

    fn single_day(&self, weather: &Weather, day: &Day) -> Vec<String> {
        let lang = self.lang;
        let sun = match (day.polar, day.sunrise.zip(day.sunset)) {
            (Some(Polar::Day), _) => Some(say!(lang, "report-polar-day")),
            (Some(Polar::Night), _) => Some(say!(lang, "report-polar-night")),
            (None, sun) => sun.map(|sun| say!(lang, "report-sun", span = heading::span(sun))),
        };
        let whole_day = |facts: String| {
            format!(
                "{}: {}",
                say!(lang, "report-whole-day"),
                self.join([Some(facts), sun, self.gaps(day)])
            )
        };
        if let Some(part) = &weather.part {
            let facts = self.full(&part.figures, &part.wet_spells, day.date);
            return vec![
                format!("{}: {facts}", heading::span((part.from, part.to))),
                whole_day(self.brief(&day.figures, &[], day.date)),
            ];
        }
        let mut lines: Vec<_> = weather
            .current
            .iter()
            .map(|now| format!("{}: {}", say!(lang, "report-now"), self.moment(now)))
            .collect();
        lines.push(whole_day(self.full(&day.figures, &day.wet_spells, day.date)));
        if day.source == Source::Typical {
            lines.push(say!(lang, "report-typical-note"));
        }
        lines
    }

    fn range(&self, weather: &Weather, summary: &Summary) -> Vec<String> {
        let mut lines = Vec::new();
        for month in &weather.months {
            let Summary { figures, mean_low, mean_high, wet_days, .. } = &month.summary;
            let facts = [
                self.means(*mean_low, *mean_high),
                self.amount(figures.precipitation),
                self.snow(figures),
                Some(self.wet_days(*wet_days)),
            ];
            lines.push(format!("{}: {}", month.month, self.join(facts)));
        }
        let days = if weather.months.is_empty() { &weather.days[..] } else { &[] };
        for run in days.chunk_by(|a, b| a.source == b.source) {
            lines.extend(
                run.first()
                    .filter(|_| summary.sources.len() > 1)
                    .map(|day| format!("[{}]", day.source.words(self.lang))),
            );
            lines.extend(run.iter().map(|day| self.row(day, days.len() <= DETAILED_ROWS)));
        }
        // Three rows show their own extremes.
        let totals = if (1..=3).contains(&days.len()) {
            self.rain(&summary.figures, &[], NaiveDate::MIN)
        } else {
            Some(self.summary(summary))
        };
        lines
            .extend(totals.map(|totals| format!("{}: {totals}", say!(self.lang, "report-in-all"))));
        lines
    }

    fn row(&self, day: &Day, is_detailed: bool) -> String {
        let figures = &day.figures;
        if figures.temp_max.is_none() {
            return format!(
                "{}: {}",
                short_date(day.date, self.lang),
                say!(self.lang, "report-no-data")
            );
        }
        let wet_hours = day
            .wet_spells
            .iter()
            .max_by(|a, b| a.precipitation.total_cmp(&b.precipitation))
            .filter(|_| is_detailed);
        let facts = [
            figures.condition.map(|condition| condition.words(self.lang)),
            self.temperatures(figures.temp_min, figures.temp_max),
            self.amount(figures.precipitation.filter(|&amount| amount > 0.0)).map(|amount| {
                match wet_hours {
                    Some(spell) => format!("{amount} ({})", heading::span((spell.from, spell.to))),
                    None => amount,
                }
            }),
            self.chance(figures, day.date)
                .filter(|_| is_detailed || figures.precipitation_probability >= Some(20.0)),
            self.snow(figures).filter(|_| is_detailed),
            figures
                .wind_speed_max
                .filter(|_| is_detailed)
                .map(|speed| self.speed("report-wind", speed)),
            self.gaps(day),
        ];
        format!("{}: {}", short_date(day.date, self.lang), self.join(facts))
    }

    fn summary(&self, summary: &Summary) -> String {
        let (figures, lang) = (&summary.figures, self.lang);
        let on = |key, value: Option<f64>, date: Option<NaiveDate>| {
            Some(say!(
                lang,
                key,
                value = format!("{}{}", value?, self.units.temperature),
                date = date?.format("%m-%d").to_string()
            ))
        };
        self.join([
            self.means(summary.mean_low, summary.mean_high),
            on("report-highest", figures.temp_max, summary.warmest_day),
            on("report-lowest", figures.temp_min, summary.coldest_day),
            self.rain(figures, &[], NaiveDate::MIN),
            self.snow(figures),
            Some(self.wet_days(summary.wet_days)),
            self.humidity(figures.humidity),
            self.wind(figures),
            summary
                .best_day
                .map(|date| say!(lang, "report-best-day", date = short_date(date, lang))),
            (summary.incomplete_days > 0)
                .then(|| say!(lang, "report-incomplete-days", count = summary.incomplete_days)),
        ])
    }

    fn moment(&self, hour: &Hour) -> String {
        self.join([
            hour.condition.map(|condition| condition.words(self.lang)),
            self.temperatures(hour.temperature, hour.temperature),
            self.feels_like(hour.feels_like, hour.feels_like),
            self.humidity(hour.humidity),
            hour.wind_speed.map(|speed| self.speed("report-wind", speed)),
        ])
    }

    fn brief(&self, figures: &Figures, spells: &[WetSpell], date: NaiveDate) -> String {
        let condition = figures.condition.map(|condition| condition.words(self.lang));
        self.join([
            condition,
            self.temperatures(figures.temp_min, figures.temp_max),
            self.rain(figures, spells, date),
            self.snow(figures),
        ])
    }

    fn full(&self, figures: &Figures, spells: &[WetSpell], date: NaiveDate) -> String {
        self.join([
            Some(self.brief(figures, spells, date)),
            self.feels_like(figures.feels_like_min, figures.feels_like_max),
            self.humidity(figures.humidity),
            self.wind(figures),
            figures.uv_index_max.map(|index| format!("UV {index:.0}")),
        ])
    }

    fn rain(&self, figures: &Figures, spells: &[WetSpell], date: NaiveDate) -> Option<String> {
        let mut amount =
            say!(self.lang, "report-precipitation", amount = self.amount(figures.precipitation)?);
        match spells {
            [] => {}
            [only] => amount += &format!(" ({})", heading::span((only.from, only.to))),
            [first, last] => {
                amount += &format!(
                    " ({}, {})",
                    heading::span((first.from, first.to)),
                    heading::span((last.from, last.to))
                )
            }
            [first, .., last] => {
                amount += &say!(
                    self.lang,
                    "report-on-and-off",
                    span = heading::span((first.from, last.to))
                )
            }
        }
        Some(self.join([Some(amount), self.chance(figures, date)]))
    }

    /// A past day's rain is no longer a matter of chance.
    fn chance(&self, figures: &Figures, date: NaiveDate) -> Option<String> {
        let percent = figures.precipitation_probability.filter(|_| date >= self.today)?;
        Some(say!(self.lang, "report-chance", percent = percent))
    }

    fn temperatures(&self, low: Option<f64>, high: Option<f64>) -> Option<String> {
        let (low, high, unit) = (low?, high?, &self.units.temperature);
        Some(if low == high { format!("{low}{unit}") } else { format!("{low}~{high}{unit}") })
    }

    fn feels_like(&self, low: Option<f64>, high: Option<f64>) -> Option<String> {
        let whole = |value: Option<f64>| value.map(|value| crate::units::round(value, 0));
        Some(say!(
            self.lang,
            "report-feels-like",
            value = self.temperatures(whole(low), whole(high))?
        ))
    }

    fn means(&self, low: Option<f64>, high: Option<f64>) -> Option<String> {
        Some(say!(self.lang, "report-means", value = self.temperatures(low, high)?))
    }

    fn amount(&self, amount: Option<f64>) -> Option<String> {
        Some(format!("{}{}", amount?, self.units.precipitation))
    }

    fn snow(&self, figures: &Figures) -> Option<String> {
        let depth = figures.snowfall.filter(|&depth| depth > 0.0)?;
        Some(say!(self.lang, "report-snow", amount = format!("{depth}{}", self.units.snowfall)))
    }

    fn wet_days(&self, count: u32) -> String {
        say!(self.lang, "report-wet-days", count = count)
    }

    fn humidity(&self, percent: Option<f64>) -> Option<String> {
        Some(say!(self.lang, "report-humidity", percent = percent?))
    }

    fn speed(&self, key: &str, speed: f64) -> String {
        say!(self.lang, key, speed = format!("{}{}", speed.round(), self.units.wind_speed))
    }

    fn wind(&self, figures: &Figures) -> Option<String> {
        let gusts = figures.wind_gusts_max.map(|speed| self.speed("report-gusts", speed));
        Some(self.join([Some(self.speed("report-wind-max", figures.wind_speed_max?)), gusts]))
    }

    fn gaps(&self, day: &Day) -> Option<String> {
        (day.missing_hours > 0)
            .then(|| say!(self.lang, "report-missing-hours", count = day.missing_hours))
    }

    fn join<const N: usize>(&self, facts: [Option<String>; N]) -> String {
        facts.into_iter().flatten().collect::<Vec<_>>().join(if self.lang == Lang::En {
            ", "
        } else {
            "，"
        })
    }
}
