//! The requests that we make. They are always metric and carry no language, so neither splits the cache.

use chrono::{Days, NaiveDate};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::places::{place::Coord, search::Attempt};

pub(crate) const FIRST_ARCHIVE_DAY: NaiveDate =
    NaiveDate::from_ymd_opt(1940, 1, 1).expect("a real date");

const CURRENT: &str = "temperature_2m,apparent_temperature,relative_humidity_2m,weather_code,wind_speed_10m,\
    wind_direction_10m,is_day";
const HOURLY: &str = "temperature_2m,apparent_temperature,relative_humidity_2m,weather_code,wind_speed_10m,\
    wind_direction_10m,is_day,precipitation,snowfall,wind_gusts_10m";
/// The archive has no values for these.
const FORECAST_ONLY: &str = "precipitation_probability,uv_index";
const DAILY: &str = "temperature_2m_max,temperature_2m_min,relative_humidity_2m_mean,precipitation_sum,snowfall_sum,\
    cloud_cover_mean,wind_speed_10m_max,wind_gusts_10m_max,sunrise,sunset";

const MINUTE: i64 = 60;
const DAY: i64 = 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endpoint {
    Forecast,
    Archive,
    AirQuality,
    Search,
}

impl Endpoint {
    pub fn host_and_path(self) -> (&'static str, &'static str) {
        match self {
            Self::Forecast => ("api", "/v1/forecast"),
            Self::Archive => ("archive-api", "/v1/archive"),
            Self::AirQuality => ("air-quality-api", "/v1/air-quality"),
            Self::Search => ("geocoding-api", "/v1/search"),
        }
    }
}

/// Where weather is wanted.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub coord: Coord,
    pub elevation: Option<f64>,
    /// Without it, the service works the zone out.
    pub timezone: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Query {
    pub(super) endpoint: Endpoint,
    /// Percent-encoded.
    pub(super) parameters: String,
    /// Tells apart, in the cache, requests whose meaning moves with the date.
    pub(super) edition: String,
    /// Seconds for which a reply is fresh.
    pub(super) lifetime: i64,
    /// What the free tier counts it as.
    pub(super) weight: f64,
}

impl Query {
    /// The forecast endpoint for the local days `first..=last`, which lie between 92 days back and 15 ahead.
    ///
    /// The day counts are those that reach the dates from today, widened twice: by a day on each side,
    /// since the service cuts days at today's UTC offset, and to the near days, which follow-ups then share.
    pub fn forecast(spot: &Spot, today: NaiveDate, first: NaiveDate, last: NaiveDate) -> Self {
        let (back, ahead) = ((today - first).num_days(), (last - today).num_days());
        let past_days = (back + 1).clamp(3, 93);
        let forecast_days = if ahead > 7 { 16 } else { 10 };
        let blocks =
            format!("current={CURRENT}&hourly={HOURLY},{FORECAST_ONLY}&daily=sunrise,sunset");
        let days = format!("past_days={past_days}&forecast_days={forecast_days}");
        let mut query = Self::weather(
            Endpoint::Forecast,
            spot,
            &blocks,
            &days,
            past_days + forecast_days,
            15 * MINUTE,
        );
        // The near days have a day to spare at midnight, so yesterday's reply can stand in for today's.
        if (past_days, forecast_days) != (3, 10) {
            query.edition = today.to_string();
        }
        query
    }

    /// The archive's hours for `first..=last` and a day on each side.
    pub fn archive_hours(
        spot: &Spot,
        utc_today: NaiveDate,
        first: NaiveDate,
        last: NaiveDate,
    ) -> Self {
        let blocks = format!("hourly={HOURLY}&daily=sunrise,sunset");
        Self::archive(spot, utc_today, &blocks, first - Days::new(1), last + Days::new(1))
    }

    /// The archive's own daily values. The day before is for zones whose sunrise is listed a day early.
    pub fn archive_days(
        spot: &Spot,
        utc_today: NaiveDate,
        first: NaiveDate,
        last: NaiveDate,
    ) -> Self {
        Self::archive(spot, utc_today, &format!("daily={DAILY}"), first - Days::new(1), last)
    }

    fn archive(
        spot: &Spot,
        utc_today: NaiveDate,
        blocks: &str,
        first: NaiveDate,
        last: NaiveDate,
    ) -> Self {
        // Dates are checked against today in UTC, whatever the zone.
        let [first, last] = [first, last].map(|date| date.min(utc_today).max(FIRST_ARCHIVE_DAY));
        // The last week is still being revised.
        let lifetime = if (utc_today - last).num_days() > 7 { 180 * DAY } else { 180 * MINUTE };
        let days = format!("start_date={first}&end_date={last}");
        Self::weather(
            Endpoint::Archive,
            spot,
            blocks,
            &days,
            (last - first).num_days() + 1,
            lifetime,
        )
    }

    pub fn air(spot: &Spot, today: NaiveDate, first: NaiveDate, last: NaiveDate) -> Self {
        let blocks = "hourly=us_aqi,pm2_5,pm10,ozone";
        let (first, last) = (first - Days::new(1), last + Days::new(1));
        if (today - last).num_days() > 2 {
            let days = format!("start_date={first}&end_date={last}");
            return Self::weather(
                Endpoint::AirQuality,
                spot,
                blocks,
                &days,
                (last - first).num_days() + 1,
                DAY,
            );
        }
        let past_days = (today - first).num_days().max(3);
        let days = format!("past_days={past_days}&forecast_days=7");
        Self::weather(Endpoint::AirQuality, spot, blocks, &days, past_days + 7, 30 * MINUTE)
    }

    pub fn search(attempt: &Attempt) -> Self {
        let mut parameters =
            format!("name={}&count=50&language={}", encode(&attempt.name), attempt.language);
        if let Some(country) = &attempt.country_code {
            parameters += &format!("&countryCode={}", encode(country));
        }
        Self {
            endpoint: Endpoint::Search,
            parameters,
            edition: String::new(),
            lifetime: 30 * DAY,
            weight: 1.0,
        }
    }

    fn weather(
        endpoint: Endpoint,
        spot: &Spot,
        blocks: &str,
        days: &str,
        day_count: i64,
        lifetime: i64,
    ) -> Self {
        let Coord { lat, lon } = spot.coord;
        let timezone = encode(spot.timezone.as_deref().unwrap_or("auto"));
        let elevation =
            spot.elevation.map(|metres| format!("&elevation={metres}")).unwrap_or_default();
        let variables = blocks.matches(['=', ',']).count() as f64;
        Self {
            endpoint,
            parameters: format!(
                "latitude={lat:.5}&longitude={lon:.5}{elevation}&timezone={timezone}&{days}&{blocks}"
            ),
            edition: String::new(),
            lifetime,
            weight: (variables / 10.0 * (day_count as f64 / 14.0).max(1.0)).max(1.0),
        }
    }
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
        assert_eq!(Query::forecast(&spot, day(11), day(10), day(10)).weight, 2.1);
        assert_eq!(Query::archive_days(&spot, day(31), day(3), day(5)).weight, 1.0);
        assert_eq!(Query::archive_days(&spot, day(31), day(2), day(28)).weight, 2.0);
    }
}
