//! The requests that we make. They are always metric and carry no language, so neither splits the cache.

use chrono::{Days, NaiveDate};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::endpoint::Endpoint;
use crate::{
    clock::Zone,
    places::{place::Coord, search::Attempt},
    series::{
        columns::{self as c, Column},
        request::{DayRange, FIRST_ARCHIVE_DAY, Realm, Request, Spot},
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
    pub fn of(request: Request, utc_today: NaiveDate) -> Self {
        match request {
            Request::Forecast { spot, columns, today, days } => {
                Self::forecast(spot, columns, today, days)
            }
            Request::PastHours { spot, columns, days, is_latest } => {
                Self::archive_hours(spot, columns, utc_today, days, is_latest)
            }
            Request::PastDays { spot, columns, with_sun, windows } => {
                Self::archive_days(spot, columns, with_sun, utc_today, windows)
            }
            Request::Decades { spot, column, windows } => {
                let query = Self::archive_days(spot, &[column], false, utc_today, windows);
                Self { parameters: query.parameters.replace(ONE_MODEL, OLDEST_MODEL), ..query }
            }
            Request::Survey { realm, spot, columns, today, days } => {
                let endpoint =
                    if realm == Realm::Sea { Endpoint::Marine } else { Endpoint::AirQuality };
                Self::survey(endpoint, spot, columns, today, days)
            }
            Request::OpenWater(points) => Self::find_sea(points),
        }
    }

    /// The forecast endpoint for the local days `first..=last`, which lie between 92 days back and 15 ahead.
    ///
    /// The day counts are those that reach the dates from today, widened twice: by a day on each side,
    /// since the service cuts days at today's UTC offset, and to the last days and the whole forecast, which
    /// follow-ups then share.
    fn forecast(spot: &Spot, hourly: &[Column], today: NaiveDate, (first, last): DayRange) -> Self {
        let (back, ahead) = ((today - first).num_days(), (last - today).num_days());
        let past_days = (back + 1).clamp(3, 93);
        let blocks = format!("current={}&hourly={}&daily={SUN}", names(&CURRENT), names(hourly));
        let days = Rows::around_today(past_days, 16);
        let mut query = Self::weather(Endpoint::Forecast, spot, &blocks, days, 15 * MINUTE);
        query.columns = [&CURRENT, hourly].concat();
        // All but the last days have a day to spare at midnight, so yesterday's reply can stand in for today's.
        if past_days > 3 || ahead > 13 {
            query.edition = today.to_string();
        }
        query
    }

    /// The archive's hours for `first..=last` and a day on each side. Only its default model has the `latest` days.
    fn archive_hours(
        spot: &Spot,
        hourly: &[Column],
        utc_today: NaiveDate,
        (first, last): DayRange,
        latest: bool,
    ) -> Self {
        let held: Vec<_> =
            hourly.iter().copied().filter(|column| !column.is_forecast_only).collect();
        let blocks = format!("hourly={}&daily={SUN}", names(&held));
        let window = (first - Days::new(1), last + Days::new(1));
        Self { columns: held, ..Self::archive(spot, utc_today, &blocks, &[window], latest) }
    }

    /// The archive's own daily values, in several windows at once. Each weighs only as its own days do.
    fn archive_days(
        spot: &Spot,
        daily: &[Column],
        with_sun: bool,
        utc_today: NaiveDate,
        windows: &[DayRange],
    ) -> Self {
        let sun = if with_sun { format!(",{SUN}") } else { String::new() };
        let blocks = format!("daily={}{sun}", names(daily));
        Self { columns: daily.to_vec(), ..Self::archive(spot, utc_today, &blocks, windows, false) }
    }

    fn archive(
        spot: &Spot,
        utc_today: NaiveDate,
        blocks: &str,
        windows: &[DayRange],
        latest: bool,
    ) -> Self {
        // Dates are checked against today in UTC, whatever the zone.
        let allowed = |date: NaiveDate| date.min(utc_today).max(FIRST_ARCHIVE_DAY);
        let windows: Vec<_> = windows.iter().map(|&(a, b)| (allowed(a), allowed(b))).collect();
        // The last week is still being revised.
        let is_settled = windows.iter().all(|&(_, last)| (utc_today - last).num_days() > 7);
        let lifetime = if is_settled { 180 * DAY } else { 180 * MINUTE };
        let mut query =
            Self::weather(Endpoint::Archive, spot, blocks, Rows::of(&windows), lifetime);
        if !latest {
            query.parameters += &format!("&models={ONE_MODEL}");
        }
        // A reply that was made before then must not gain the long life.
        let edition = if is_settled { "settled" } else { "" }.to_owned();
        Self { is_settled, edition, ..query }
    }

    /// Hours of air quality or of the sea. Requests for the near days are all the same one.
    fn survey(
        endpoint: Endpoint,
        spot: &Spot,
        hourly: &[Column],
        today: NaiveDate,
        (first, last): DayRange,
    ) -> Self {
        let blocks = format!("hourly={}", names(hourly));
        let (first, last) = (first - Days::new(1), last + Days::new(1));
        let ahead = if endpoint == Endpoint::Marine { 11 } else { 7 };
        let (rows, lifetime) = match (today - last).num_days() {
            3.. => (Rows::of(&[(first, last)]), DAY),
            _ => (Rows::around_today((today - first).num_days().max(3), ahead), 30 * MINUTE),
        };
        Self { columns: hourly.to_vec(), ..Self::weather(endpoint, spot, &blocks, rows, lifetime) }
    }

    /// Today's waves at each of `points`. The reply is that of the first that has any.
    fn find_sea(points: &[Coord]) -> Self {
        let list =
            |of: fn(&Coord) -> f64| join(points.iter().map(|point| format!("{:.3}", of(point))));
        let (lat, lon, waves) =
            (list(|point| point.lat), list(|point| point.lon), c::WAVE_HEIGHT.name);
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

    fn weather(endpoint: Endpoint, spot: &Spot, blocks: &str, rows: Rows, lifetime: i64) -> Self {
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
struct Rows {
    parameters: String,
    day_counts: Vec<i64>,
    windows: Vec<DayRange>,
}

impl Rows {
    fn around_today(past: i64, ahead: i64) -> Self {
        let parameters = format!("past_days={past}&forecast_days={ahead}");
        Self { parameters, day_counts: vec![past + ahead], windows: Vec::new() }
    }

    fn of(windows: &[DayRange]) -> Self {
        let starts = join(windows.iter().map(|(first, _)| first.to_string()));
        let ends = join(windows.iter().map(|(_, last)| last.to_string()));
        let day_counts =
            windows.iter().map(|&(first, last)| (last - first).num_days() + 1).collect();
        Self {
            parameters: format!("start_date={starts}&end_date={ends}"),
            day_counts,
            windows: windows.to_vec(),
        }
    }
}

fn names(columns: &[Column]) -> String {
    columns.iter().map(|column| column.name).collect::<Vec<_>>().join(",")
}

fn join(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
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
        let near = Query::forecast(&spot, &[c::WIND; 12], day(11), (day(10), day(10)));
        assert_eq!(near.weight, 2.85);
        let windows = [(day(3), day(5)), (day(1), day(28))];
        assert_eq!(Query::archive_days(&spot, &[c::WIND; 8], true, day(31), &windows).weight, 3.0);
    }
}
