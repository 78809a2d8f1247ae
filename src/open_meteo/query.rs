//! The requests that we make. They are always metric and carry no language, so neither splits the cache.

use chrono::{Days, NaiveDate};
use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::endpoint::Endpoint;
use crate::{
    clock::Zone,
    places::{place::Coord, search::Attempt},
    series::{
        columns::{self as c, Column},
        request::{Dataset, DayRange, FIRST_ARCHIVE_DAY, SeriesRequest, Spot},
    },
};

/// Every year from 1950 comes from the same reanalysis. The archive's default changes model in 2017, which
/// would show as a trend. It lags six days.
const ONE_MODEL: &str = "era5_seamless";
/// Coarser, but the same from 1940.
const OLDEST_MODEL: &str = "era5";
const CURRENT: [Column; 7] =
    [c::TEMPERATURE, c::FEELS_LIKE, c::HUMIDITY, c::CODE, c::WIND, c::DIRECTION, c::IS_DAY];
const SUN: &str = "sunrise,sunset";

const MINUTE: i64 = 60;
const DAY: i64 = 86_400;

#[derive(Debug)]
pub(super) struct Query {
    pub endpoint: Endpoint,
    /// Percent-encoded.
    pub parameters: String,
    /// Tells apart, in the cache, requests whose meaning moves with the date.
    pub edition: String,
    /// Seconds for which a reply is fresh.
    pub lifetime: i64,
    /// What the free tier counts it as.
    pub weight: f64,
    pub columns: Vec<Column>,
    /// The days, if they are asked for by date.
    pub windows: Vec<DayRange>,
    /// They are past revising, so each should have all its values.
    pub is_settled: bool,
}

impl Query {
    pub fn of(request: &SeriesRequest, utc_today: NaiveDate) -> Self {
        let days = request.windows.iter().copied().reduce(|a, b| (a.0, b.1)).unwrap_or_default();
        match request.dataset {
            Dataset::Forecast => Self::forecast(request, days),
            Dataset::Air => Self::air_or_sea(Endpoint::AirQuality, 7, request, days),
            Dataset::Sea => Self::air_or_sea(Endpoint::Marine, 11, request, days),
            Dataset::Archive | Dataset::LatestArchive => {
                Self::archive(request, &[widened(days)], utc_today)
            }
            Dataset::Daily | Dataset::Typical | Dataset::Decades => {
                Self::archive(request, request.windows, utc_today)
            }
        }
    }

    /// The day counts are those that reach the dates from today, widened twice: by a day on each side, and to
    /// the last days and the whole forecast, which follow-ups then share.
    fn forecast(request: &SeriesRequest, (first, last): DayRange) -> Self {
        let &SeriesRequest { spot, columns, today, .. } = request;
        let (back, ahead) = ((today - first).num_days(), (last - today).num_days());
        let past_days = (back + 1).clamp(3, 93);
        let blocks = format!("current={}&hourly={}&daily={SUN}", names(&CURRENT), names(columns));
        let days = Span::around_today(past_days, 16);
        let mut query = Self::weather(Endpoint::Forecast, spot, &blocks, days, 15 * MINUTE);
        query.columns = [&CURRENT, columns].concat();
        // All but the last days have a day to spare at midnight, so yesterday's reply can stand in for today's.
        if past_days > 3 || ahead > 13 {
            query.edition = today.to_string();
        }
        query
    }

    /// Each window weighs only as its own days do.
    fn archive(request: &SeriesRequest, windows: &[DayRange], utc_today: NaiveDate) -> Self {
        let columns =
            request.columns.iter().copied().filter(|it| !it.is_forecast_only).collect_vec();
        let blocks = match request.dataset {
            Dataset::Daily | Dataset::Decades => format!("daily={}", names(&columns)),
            Dataset::Typical => format!("daily={},{SUN}", names(&columns)),
            _ => format!("hourly={}&daily={SUN}", names(&columns)),
        };
        // Dates are checked against today in UTC, whatever the zone.
        let allowed = |date: NaiveDate| date.min(utc_today).max(FIRST_ARCHIVE_DAY);
        let windows: Vec<_> = windows.iter().map(|&(a, b)| (allowed(a), allowed(b))).collect();
        // The last week is still being revised.
        let is_settled = windows.iter().all(|&(_, last)| (utc_today - last).num_days() > 7);
        let lifetime = if is_settled { 180 * DAY } else { 180 * MINUTE };
        let mut query =
            Self::weather(Endpoint::Archive, request.spot, &blocks, Span::of(&windows), lifetime);
        match request.dataset {
            // Only the default model has the latest days.
            Dataset::LatestArchive => {}
            Dataset::Decades => query.parameters += &format!("&models={OLDEST_MODEL}"),
            _ => query.parameters += &format!("&models={ONE_MODEL}"),
        }
        // A reply that was made before then must not gain the long life.
        let edition = if is_settled { "settled" } else { "" }.to_owned();
        Self { is_settled, edition, columns, ..query }
    }

    /// Requests for the near days are all the same one, of so many days `ahead`.
    fn air_or_sea(endpoint: Endpoint, ahead: i64, request: &SeriesRequest, days: DayRange) -> Self {
        let &SeriesRequest { spot, columns, today, .. } = request;
        let (blocks, (first, last)) = (format!("hourly={}", names(columns)), widened(days));
        let (rows, lifetime) = match (today - last).num_days() {
            3.. => (Span::of(&[(first, last)]), DAY),
            _ => (Span::around_today((today - first).num_days().max(3), ahead), 30 * MINUTE),
        };
        Self { columns: columns.to_vec(), ..Self::weather(endpoint, spot, &blocks, rows, lifetime) }
    }

    /// Today's waves at each of `points`. The reply is that of the first that has any.
    pub fn open_water(points: &[Coord]) -> Self {
        let lat = points.iter().map(|point| format!("{:.3}", point.lat)).join(",");
        let lon = points.iter().map(|point| format!("{:.3}", point.lon)).join(",");
        let waves = c::WAVE_HEIGHT.name;
        let parameters = format!("latitude={lat}&longitude={lon}&forecast_days=1&hourly={waves}");
        let (weight, columns) = (points.len() as f64, vec![c::WAVE_HEIGHT]);
        Self { weight, columns, ..Self::new(Endpoint::Marine, parameters, DAY) }
    }

    pub fn search(attempt: &Attempt) -> Self {
        let mut parameters =
            format!("name={}&count=50&language={}", encode(&attempt.name), attempt.language);
        if let Some(country) = &attempt.country_code {
            parameters += &format!("&countryCode={}", encode(country));
        }
        Self::new(Endpoint::Search, parameters, 30 * DAY)
    }

    /// Its parameters for a service whose list of zones is older than ours. A reply has one offset, that of
    /// `now`, so any zone with that offset gives the same.
    pub fn in_plain_zone(&self, now: i64) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.parameters.as_bytes());
        let (_, name) = pairs.find(|(key, _)| key == "timezone")?;
        let east = Zone::named(&name)?.at(now).offset().local_minus_utc();
        // These names count west of Greenwich.
        let plain = (east % 3600 == 0).then(|| format!("Etc/GMT{:+}", -east / 3600))?;
        Some(self.parameters.replace(&encode(&name), &encode(&plain)))
    }

    fn new(endpoint: Endpoint, parameters: String, lifetime: i64) -> Self {
        let (edition, columns, windows, is_settled) = Default::default();
        Self { endpoint, parameters, edition, lifetime, weight: 1.0, columns, windows, is_settled }
    }

    fn weather(endpoint: Endpoint, spot: &Spot, blocks: &str, rows: Span, lifetime: i64) -> Self {
        let Coord { lat, lon } = spot.coord;
        let timezone = encode(spot.timezone.as_deref().unwrap_or("auto"));
        let elevation =
            spot.elevation.map(|metres| format!("&elevation={metres}")).unwrap_or_default();
        let variables = blocks.matches(['=', ',']).count() as f64;
        let weight = |days: &i64| (variables / 10.0 * (*days as f64 / 14.0).max(1.0)).max(1.0);
        let days = rows.parameters;
        let parameters = format!(
            "latitude={lat:.5}&longitude={lon:.5}{elevation}&timezone={timezone}&{days}&{blocks}"
        );
        let weight = rows.day_counts.iter().map(weight).sum();
        Self { weight, windows: rows.windows, ..Self::new(endpoint, parameters, lifetime) }
    }
}

/// Which days a request is for.
struct Span {
    parameters: String,
    day_counts: Vec<i64>,
    windows: Vec<DayRange>,
}

impl Span {
    fn around_today(past: i64, ahead: i64) -> Self {
        let parameters = format!("past_days={past}&forecast_days={ahead}");
        Self { parameters, day_counts: vec![past + ahead], windows: Vec::new() }
    }

    fn of(windows: &[DayRange]) -> Self {
        let starts = windows.iter().map(|(first, _)| first).join(",");
        let ends = windows.iter().map(|(_, last)| last).join(",");
        let day_counts =
            windows.iter().map(|&(first, last)| (last - first).num_days() + 1).collect();
        let parameters = format!("start_date={starts}&end_date={ends}");
        Self { parameters, day_counts, windows: windows.to_vec() }
    }
}

fn names(columns: &[Column]) -> String {
    columns.iter().map(|column| column.name).join(",")
}

/// By a day on each side, since the service cuts days at today's UTC offset.
fn widened((first, last): DayRange) -> DayRange {
    (first - Days::new(1), last + Days::new(1))
}

fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weighs_a_request_as_the_free_tier_does() {
        let spot = Spot { coord: Coord { lat: 25.0, lon: 121.5 }, elevation: None, timezone: None };
        let day = |day| NaiveDate::from_ymd_opt(2026, 3, day).unwrap();
        let weight = |dataset, columns: &[Column], windows: &[DayRange]| {
            Query::of(
                &SeriesRequest { dataset, spot: &spot, columns, today: day(11), windows },
                day(31),
            )
            .weight
        };
        assert_eq!(weight(Dataset::Forecast, &[c::WIND; 12], &[(day(10), day(10))]), 2.85);
        let windows = [(day(3), day(5)), (day(1), day(28))];
        assert_eq!(weight(Dataset::Typical, &[c::WIND; 8], &windows), 3.0);
    }
}
