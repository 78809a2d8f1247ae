//! Open-Meteo's rules: what it refuses, where its data ends, and how it labels time.

use std::{collections::BTreeMap, ops::Range};

use chrono::{DateTime, NaiveDate};
use serde_json::{Value, json};

use super::climate::{self, Coord};

const HOUR: i64 = 3600;
const DAY: i64 = 86_400;

pub type Parameters = BTreeMap<String, String>;

/// Weather that a test needs: the value of a variable at an instant, in place of the made-up one.
pub type Staged = fn(&str, i64) -> Option<f64>;

/// The service's state: its clock, and where each endpoint's data ends, in days before today.
#[derive(Clone, Copy)]
pub struct Service {
    pub now: i64,
    pub forecast_history: i64,
    pub archive_delay: i64,
    pub staged: Staged,
}

impl Service {
    /// The body of a 200, or the reason for a 400.
    pub fn answer(self, endpoint: &str, parameters: &Parameters) -> Result<Value, String> {
        if endpoint == "search" {
            return search(parameters);
        }
        // Lists of coordinates, or of dates, give a list of replies.
        let lists = ["latitude", "longitude", "start_date", "end_date"];
        let items = |name: &str| parameters.get(name).into_iter().flat_map(|list| list.split(','));
        if items("start_date").count() != items("end_date").count() {
            return Err("start_date and end_date must have the same number of elements".into());
        }
        let one = |index| {
            let mut single = parameters.clone();
            for name in lists {
                single
                    .extend(items(name).cycle().nth(index).map(|item| (name.into(), item.into())));
            }
            self.weather(endpoint, &single)
        };
        match lists.map(|name| items(name).count()).into_iter().max() {
            Some(count @ 2..) => (0..count).map(one).collect(),
            _ => one(0),
        }
    }

    fn weather(self, endpoint: &str, parameters: &Parameters) -> Result<Value, String> {
        let model = parameters.get("models").map(String::as_str);
        if model.is_some_and(|model| !["era5", "era5_seamless"].contains(&model)) {
            return Err("Invalid value: models".into());
        }
        let degrees = |name: &str, limit: f64| {
            let value = parameters.get(name).and_then(|value| value.parse::<f64>().ok());
            value
                .filter(|value| value.abs() <= limit)
                .ok_or(format!("{name} must be in range of -{limit} to {limit}°"))
        };
        let at = Coord { lat: degrees("latitude", 90.0)?, lon: degrees("longitude", 180.0)? };
        let timezone = match parameters.get("timezone").map_or("GMT", String::as_str) {
            "auto" => format!("Etc/GMT{:+}", -(at.lon / 15.0).round() as i32),
            name => name.to_owned(),
        };
        let zone = jiff::tz::TimeZone::get(&timezone).map_err(|_| "Invalid timezone")?;
        // One offset labels the whole reply: the one in force now. Rows are read with it cut to whole hours.
        let offset =
            i64::from(zone.to_offset(jiff::Timestamp::from_second(self.now).unwrap()).seconds());
        let whole_hours = offset / HOUR * HOUR;
        let labels = self.labels(endpoint, parameters, whole_hours)?;
        let read = |name: &str, instant| {
            let value =
                climate::value(name, at, instant).ok_or(format!("Invalid value: {name}"))?;
            let value = match (self.staged)(name, instant).unwrap_or(value) {
                // The archive derives its codes from cloud, rain and snow alone.
                45.0..=48.0 if endpoint == "archive" && name == "weather_code" => 3.0,
                80.0.. if endpoint == "archive" && name == "weather_code" => 63.0,
                value => value,
            };
            let lags = model.is_some() && instant >= (self.now.div_euclid(DAY) - 5) * DAY;
            Ok::<_, String>((self.holds(endpoint, name, at, instant) && !lags).then_some(value))
        };
        let hours = |name: &str, labels: Range<i64>| {
            labels
                .step_by(HOUR as usize)
                .map(|label| read(name, label - whole_hours))
                .collect::<Result<Vec<_>, _>>()
        };
        let names = |block| parameters.get(block).into_iter().flat_map(|names| names.split(','));

        let mut body = json!({"latitude": at.lat, "longitude": at.lon, "timezone": timezone, "utc_offset_seconds": offset});
        body["elevation"] =
            json!(parameters.get("elevation").map_or(20.0, |it| it.parse().unwrap()));
        for name in names("current").filter(|_| endpoint != "archive") {
            let instant = self.now / 900 * 900;
            body["current"]["time"] = stamp(instant + offset).into();
            body["current"][name] = json!(read(name, instant)?);
        }
        for name in names("hourly") {
            body["hourly"][name] = json!(hours(name, labels.clone())?);
        }
        if parameters.contains_key("hourly") {
            body["hourly"]["time"] = labels.clone().step_by(HOUR as usize).map(stamp).collect();
        }
        for name in names("daily") {
            let days = labels.clone().step_by(DAY as usize);
            body["daily"]["time"] = days.clone().map(|day| stamp(day)[..10].to_owned()).collect();
            let value = |day| match (name, climate::sun(at, day)) {
                ("sunrise", Ok((instant, _))) | ("sunset", Ok((_, instant))) => {
                    Ok(json!(stamp(instant + offset)))
                }
                ("sunset", Err(true)) => Ok(json!(stamp(day + DAY))),
                ("sunrise" | "sunset", _) => Ok(json!(stamp(day))),
                _ => {
                    let (variable, how) =
                        name.rsplit_once('_').ok_or(format!("Invalid value: {name}"))?;
                    aggregate(how, hours(variable, day..day + DAY)?)
                }
            };
            body["daily"][name] = days.map(value).collect::<Result<_, _>>()?;
        }
        Ok(body)
    }

    /// The rows asked for, as local wall-clock seconds.
    fn labels(
        self,
        endpoint: &str,
        parameters: &Parameters,
        offset: i64,
    ) -> Result<Range<i64>, String> {
        let today = self.now.div_euclid(DAY) * DAY;
        let (earliest, default_days, max_days) = match endpoint {
            "forecast" => (today - 93 * DAY, 7, 16),
            "archive" => (midnight("1940-01-01")?, 1, 1),
            "marine" => (midnight("1940-01-01")?, 7, 16),
            _ => (midnight("2013-01-01")?, 5, 7),
        };
        let count = |name: &str, max: i64| {
            let within = |text: &String| text.parse().ok().filter(|days| (0..=max).contains(days));
            parameters
                .get(name)
                .map(|text| {
                    within(text).ok_or(format!("{name} is invalid. Allowed range 0 to {max}."))
                })
                .transpose()
        };
        let (past, ahead) =
            (count("past_days", (today - earliest) / DAY)?, count("forecast_days", max_days)?);
        match (parameters.get("start_date"), parameters.get("end_date")) {
            (None, None) => {
                let local_today = (self.now + offset).div_euclid(DAY) * DAY;
                Ok(local_today - past.unwrap_or(0) * DAY
                    ..local_today + ahead.unwrap_or(default_days) * DAY)
            }
            (Some(_), Some(_)) if past > Some(0) || ahead > Some(0) => {
                Err("Day counts and dates are mutually exclusive".into())
            }
            (Some(start), Some(end)) => {
                let (start, end) = (midnight(start)?, midnight(end)?);
                // Dates mean local days, but are checked against the day in UTC.
                let is_allowed = earliest <= start && start <= end && end < today + max_days * DAY;
                is_allowed
                    .then_some(start..end + DAY)
                    .ok_or("The dates are out of allowed range".into())
            }
            _ => Err("start_date and end_date come as a pair".into()),
        }
    }

    fn holds(self, endpoint: &str, name: &str, at: Coord, instant: i64) -> bool {
        let today = self.now.div_euclid(DAY) * DAY;
        match endpoint {
            "forecast" => (today - self.forecast_history * DAY..self.now + 16 * DAY - 9 * HOUR)
                .contains(&instant),
            "archive" => {
                !["precipitation_probability", "uv_index", "visibility", "freezing_level_height"]
                    .contains(&name)
                    && instant < today + (1 - self.archive_delay) * DAY
            }
            "marine" => {
                climate::is_at_sea(at) && (1_633_046_400..today + 9 * DAY).contains(&instant)
            }
            _ if name.ends_with("pollen")
                && !(at.lat > 30.0 && (-25.0..45.0).contains(&at.lon)) =>
            {
                false
            }
            _ => (1_659_571_200..self.now + 4 * DAY).contains(&instant),
        }
    }
}

fn aggregate(how: &str, hours: Vec<Option<f64>>) -> Result<Value, String> {
    let since_last_gap = hours.iter().rev().map_while(|value| *value);
    let total: Option<f64> = hours.iter().copied().sum();
    let value = match how {
        "max" => since_last_gap.reduce(f64::max),
        "min" => since_last_gap.reduce(f64::min),
        "sum" => total,
        "mean" => total.map(|total| total / 24.0),
        _ => return Err(format!("Invalid value: {how}")),
    };
    Ok(json!(value.map(|value| (value * 10.0).round() / 10.0)))
}

fn stamp(wall_seconds: i64) -> String {
    DateTime::from_timestamp(wall_seconds, 0).unwrap().format("%Y-%m-%dT%H:%M").to_string()
}

fn midnight(date: &str) -> Result<i64, String> {
    let date =
        date.parse::<NaiveDate>().ok().filter(|_| date.len() == 10).ok_or("Invalid date format")?;
    Ok(date.and_hms_opt(0, 0, 0).unwrap().and_utc().timestamp())
}

/// The geocoder knows a few invented villages, which no table can have.
fn search(parameters: &Parameters) -> Result<Value, String> {
    let name = parameters.get("name").ok_or("No value found at path 'name'.")?.to_lowercase();
    if parameters
        .get("count")
        .is_some_and(|count| !count.parse().is_ok_and(|count: u32| (1..=100).contains(&count)))
    {
        return Err("Parameter count must be between 1 and 100.".into());
    }
    let villages = [
        ("Quillhaven", "Vermont\u{1b}[2J", "United States", "US", 44.1, -72.6, "America/New_York"),
        ("Thornwick Fell", "England", "United Kingdom", "GB", 54.4, -2.9, "Europe/London"),
    ];
    let found = villages.into_iter().filter(|village| {
        name.chars().count() > 2
            && village.0.to_lowercase().starts_with(&name)
            && parameters.get("countryCode").is_none_or(|code| code == village.3)
    });
    let results: Vec<_> = found
        .map(|(name, region, country, code, lat, lon, zone)| {
            json!({"id": 1, "name": name, "admin1": region, "country": country, "country_code": code, "latitude": lat,
                   "longitude": lon, "timezone": zone, "feature_code": "PPL", "population": 400})
        })
        .collect();
    Ok(if results.is_empty() {
        json!({"generationtime_ms": 0.1})
    } else {
        json!({"results": results})
    })
}
