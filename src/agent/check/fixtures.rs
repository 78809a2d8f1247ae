//! The fixed reports that the tests' answers are about.

use serde_json::{Value, json};

use crate::{
    report::{any::Report, unit_labels::UnitLabels},
    units::Units,
};

const NOW: &str = "2026-03-10T11:00:00+08:00";

/// A day's values, in the order of `FIELDS`.
pub(super) type Row = [f64; 11];

const FIELDS: [&str; 11] = [
    "temp_min",
    "temp_max",
    "feels_like_min",
    "feels_like_max",
    "humidity",
    "precipitation",
    "precipitation_probability",
    "snowfall",
    "wind_speed_max",
    "wind_gusts_max",
    "uv_index_max",
];

const TAIPEI: Row = [18.2, 24.6, 17.5, 26.1, 78.0, 6.4, 70.0, 0.0, 19.4, 38.2, 5.3];
const TOKYO: [Row; 7] = [
    [4.1, 12.3, 2.6, 10.1, 47.0, 0.0, 10.0, 0.0, 14.2, 30.6, 4.2],
    [5.6, 14.8, 3.4, 13.0, 52.0, 0.0, 5.0, 0.0, 11.5, 25.2, 4.8],
    [8.2, 11.4, 5.1, 8.8, 81.0, 12.6, 85.0, 0.0, 22.7, 46.1, 1.9],
    [6.9, 13.1, 4.4, 10.9, 70.0, 3.2, 55.0, 0.0, 18.4, 37.8, 3.1],
    [5.0, 16.7, 3.2, 15.2, 49.0, 0.0, 0.0, 0.0, 9.8, 21.2, 5.0],
    [7.7, 18.2, 6.0, 17.1, 58.0, 0.4, 20.0, 0.0, 13.0, 27.4, 5.4],
    [9.3, 15.5, 7.2, 13.6, 76.0, 8.1, 65.0, 0.0, 20.1, 41.0, 2.6],
];
const TOKYO_WEEK: Row = [4.1, 18.2, 2.6, 17.1, 62.0, 24.3, 85.0, 0.0, 22.7, 46.1, 5.4];
const HARBIN: Row = [-17.6, -8.3, -24.2, -13.5, 66.0, 3.9, 80.0, 5.6, 25.9, 47.5, 1.4];
const CHICAGO: Row = [58.3, 72.4, 56.1, 73.8, 61.0, 0.34, 45.0, 0.0, 13.6, 26.8, 6.7];
const SINGAPORE: Row = [26.1, 32.4, 30.2, 38.7, 82.0, 14.2, 90.0, 0.0, 12.2, 28.1, 10.6];
const LONDON: Row = [5.3, 13.1, 3.9, 10.8, 71.0, 1.7, 35.0, 0.0, 24.5, 50.4, 2.4];

pub(super) fn report(name: &str) -> Report {
    let metric = |rows: &[Row]| weather(rows, Units::Metric);
    let (tool, result) = match name {
        "taipei" => ("get_city_weather", city(taipei())),
        "tokyo" => {
            let mut week = metric(&TOKYO);
            let totals = json!({
                "sources": ["forecast"], "mean_high": 14.6, "mean_low": 6.7, "wet_days": 3,
                "incomplete_days": 0,
            });
            week["summary"] = with_figures(totals, &TOKYO_WEEK);
            ("get_city_weather", city(week))
        }
        "harbin" => ("get_weather", metric(&[HARBIN])),
        "chicago" => ("get_city_weather", city(weather(&[CHICAGO], Units::Imperial))),
        "compare" => (
            "compare_weather",
            json!({
                "items": [city(metric(&[SINGAPORE])), city(metric(&[LONDON]))],
                "failures": [],
                "differences": [{ "item": 1, "high": -19.3, "low": -20.8, "precipitation": -12.5 }],
                "ranks": {
                    "warmest": [0, 1], "coldest": [1, 0], "wettest": [0, 1], "windiest": [1, 0],
                    "most_humid": [0, 1], "best_outdoors": [1, 0],
                },
            }),
        ),
        "air" => ("get_air_quality", air()),
        _ => panic!("no report is named {name}"),
    };
    (crate::tools::named(tool).unwrap().report)(&result).expect(name)
}

pub(super) fn days(rows: &[Row], units: Units) -> Report {
    (crate::tools::named("get_weather").unwrap().report)(&weather(rows, units)).unwrap()
}

/// Today: a cosine from the low at 01:00 to the high at 13:00, and showers from 14:00 to 17:00.
fn taipei() -> Value {
    let hours = (0..24).map(|hour| {
        let warmth = (1.0 - (f64::from(hour - 1) * std::f64::consts::PI / 12.0).cos()) / 2.0;
        let between =
            |cold: f64, warm: f64| ((cold + (warm - cold) * warmth) * 10.0).round() / 10.0;
        let (chance, rain) = match hour {
            14 => (60.0, 1.8),
            15 => (70.0, 3.1),
            16 => (55.0, 1.5),
            12..20 => (30.0, 0.0),
            _ => (10.0, 0.0),
        };
        json!({
            "time": format!("2026-03-10T{hour:02}:00:00+08:00"),
            "temperature": between(18.2, 24.6), "feels_like": between(17.5, 26.1),
            "humidity": between(88.0, 68.0).round(), "precipitation_probability": chance,
            "precipitation": rain, "wind_speed": between(8.0, 19.4),
            "wind_gusts": between(17.0, 38.2), "wind_direction": 52.0,
            "uv_index": between(-5.3, 5.3).max(0.0),
        })
    });
    let mut today = weather(&[TAIPEI], Units::Metric);
    today["hours"] = hours.collect();
    today["current"] = json!({
        "time": NOW, "temperature": 22.3, "feels_like": 23.4, "humidity": 74.0, "wind_speed": 14.8,
    });
    today
}

fn air() -> Value {
    json!({ "geocoding": place(), "air": {
        "timezone": "Asia/Shanghai", "local_time": NOW, "start": "2026-03-10", "end": "2026-03-10",
        "scale": "US AQI", "unit": "μg/m³", "stale": false, "attribution": "",
        "current": {
            "aqi": 132.0, "category": "unhealthy_for_sensitive",
            "pm2_5": 48.3, "pm10": 86.7, "ozone": 61.0,
        },
        "days": [{
            "date": "2026-03-10", "weekday": "", "missing_hours": 0,
            "aqi": 156.0, "category": "unhealthy", "pm2_5": 57.9, "pm10": 102.4, "ozone": 94.0,
        }],
    }})
}

// The check reads no name or date, so all reports share theirs.
fn weather(rows: &[Row], units: Units) -> Value {
    let day =
        json!({ "date": "2026-03-10", "weekday": "", "source": "forecast", "missing_hours": 0 });
    json!({
        "coord": place()["coord"], "timezone": "Asia/Taipei", "local_time": NOW,
        "start": "2026-03-10", "end": "2026-03-10", "units": UnitLabels::from(units),
        "stale": false, "attribution": "",
        "days": rows.iter().map(|row| with_figures(day.clone(), row)).collect::<Value>(),
    })
}

fn with_figures(mut object: Value, row: &Row) -> Value {
    for (field, value) in FIELDS.iter().zip(row) {
        object[field] = json!(value);
    }
    object
}

fn city(weather: Value) -> Value {
    json!({ "display_name": "", "timezone": "Asia/Taipei", "geocoding": place(), "weather": weather })
}

fn place() -> Value {
    json!({
        "name": "", "display_name": "", "country_code": "TW", "timezone": "Asia/Taipei",
        "coord": { "lat": 25.03, "lon": 121.56 }, "alternatives": [],
    })
}
