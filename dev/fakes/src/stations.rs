//! Made-up documents of the station networks, in their real forms. All are of 2026-03-11 or before.

use chrono::{Datelike, NaiveDate};
use serde_json::{Value, json};

use super::agencies::FakeAgencies;

pub fn days(first: &str, last: &str) -> impl Iterator<Item = NaiveDate> {
    let [first, last] = [first, last].map(|date| date.parse::<NaiveDate>().unwrap());
    first.iter_days().take_while(move |&date| date <= last)
}

/// 1 at the end of June and -1 at the end of December, as in the made-up climate.
pub fn season(date: NaiveDate) -> f64 {
    -(std::f64::consts::TAU * f64::from(date.ordinal() + 10) / 365.0).cos()
}

/// Tokyo, with yesterday and the present. A station with only a gauge is nearer.
pub fn serve_tokyo(feeds: &FakeAgencies) {
    let list = json!({
        "44000": {"elems": "01000000", "lat": [35, 41.4], "lon": [139, 41.6], "alt": 30, "kjName": "雨", "enName": "Gauge"},
        "44132": {"elems": "11111111", "lat": [35, 41.5], "lon": [139, 45.0], "alt": 25, "kjName": "東京", "enName": "Tokyo"},
    });
    feeds.serve("amedastable.json", &list);
    feeds.serve(
        "44132/20260311_00",
        &amedas_midnight("20260311", json!([[23.4, 0], [11.2, 0], [31.5, 0]])),
    );
    let now = json!({
        "20260311203000": {"temp": [22.9, 0], "humidity": [41, 0], "wind": [5.0, 0], "windDirection": [4, 0], "precipitation10m": [0.0, 0]},
        "20260311204000": {"temp": [3.0, 5], "humidity": [null, 5]},
    });
    feeds.serve("44132/20260311_18", &now);
}

/// The file that begins `date`, whose first entry has these high, low and rain for the day before.
pub fn amedas_midnight(date: &str, values: Value) -> Value {
    json!({
        format!("{date}000000"): {"temp": [14.0, 0], "maxTemp": values[0], "minTemp": values[1], "precipitation24h": values[2]},
        format!("{date}001000"): {"temp": [14.1, 0], "maxTemp": [14.1, 0], "minTemp": [14.0, 0], "precipitation24h": [9.0, 0]},
    })
}

/// A station of CWA's at 19:00, so far north of 25.0, 121.53. The first of its two positions is not ours.
pub fn cwa_station(id: &str, name: &str, north: f64, metres: u32, degrees: &str) -> Value {
    let point = |name, lat: f64| json!({"CoordinateName": name, "StationLatitude": lat.to_string(), "StationLongitude": "121.53"});
    json!({
        "StationId": id, "StationName": name, "ObsTime": {"DateTime": "2026-03-11T19:00:00+08:00"},
        "GeoInfo": {"Coordinates": [point("TWD67", 0.0), point("WGS84", 25.0 + north)], "StationAltitude": metres.to_string()},
        "WeatherElement": {"Weather": "陰有雨", "AirTemperature": degrees, "RelativeHumidity": "-99", "WindSpeed": "0.0", "WindDirection": "0.0"},
    })
}

pub fn cwa_file(stations: &[Value]) -> Value {
    json!({"cwaopendata": {"dataset": {"Station": stations}}})
}

/// Totals since today's midnight, yesterday's and the one before.
pub fn cwa_gauge(id: &str, totals: [&str; 3]) -> Value {
    let [now, two, three] = totals.map(|total| json!({"Precipitation": total}));
    let rain = json!({"Now": now, "Past2days": two, "Past3days": three});
    cwa_file(&[
        json!({"StationId": id, "ObsTime": {"DateTime": "2026-03-11T19:50:00+08:00"}, "RainfallElement": rain}),
    ])
}

/// `of` gives a day's high, low and rain, and the rain's flag.
pub fn codis(
    id: &str,
    dates: impl Iterator<Item = NaiveDate>,
    of: impl Fn(NaiveDate) -> [f64; 4],
) -> Value {
    let day = |date| {
        let [high, low, rain, flag] = of(date);
        json!({
            "DataDate": format!("{date}T00:00:00"),
            "AirTemperature": {"Maximum": high, "Maximumf": null, "Minimum": low, "Minimumf": null},
            "Precipitation": {"Accumulation": rain, "Accumulationf": flag as u8},
        })
    };
    json!({"code": 200, "data": [{"StationID": id, "dts": dates.map(day).collect::<Vec<_>>()}]})
}

/// From 2010 to February 2026. `of` gives a day's value and its mark.
pub fn hko_record(of: impl Fn(NaiveDate) -> String) -> String {
    let row = |date: NaiveDate| {
        format!("{},{},{},{}\r\n", date.year(), date.month(), date.day(), of(date))
    };
    let rows: String = days("2010-01-01", "2026-02-28").map(row).collect();
    format!(
        "\u{feff}\"標題\"\r\n年/Year,月/Month,日/Day,數值/Value,完整\r\n1900,2,29,***,\r\n{rows}\r\n*** 沒有數據\r\n"
    )
}

pub fn hko_report(date: NaiveDate, rain: &str) -> Value {
    json!({
        "ReportTimeInfoDate": date.format("%Y%m%d").to_string(),
        "HKOReadingsMaxTemp": "25.3", "HKOReadingsMinTemp": "19.6", "HKOReadingsRainfall": rain,
        "ShaTinMaxTemp": "26.1", "ShaTinMinTemp": "18.0", "TaiPoMaxTemp": "", "TaiPoMinTemp": "",
    })
}

/// Around New York. Nearer than the park are a volunteer's station and a closed one.
pub fn acis_list() -> Value {
    let station = |name, id, lat: f64, last| {
        let range = ["2010-01-01", last];
        json!({"name": name, "sids": ["1 2", id], "ll": [-74.0, lat], "elev": 140.0, "valid_daterange": [range, range, range]})
    };
    json!({"meta": [
        station("VOLUNTEER", "USC1 6", 40.71, "2026-03-10"),
        station("CLOSED", "KOLD 5", 40.72, "2014-05-31"),
        station("THE PARK", "KNYC 5", 40.78, "2026-03-10"),
        {"name": "NO DATA", "sids": ["KNIL 5"], "ll": [-74.0, 40.71], "elev": 9.0, "valid_daterange": [[], [], []]},
    ]})
}

/// A report of London City Airport.
pub fn metar(time: i64, degrees: f64) -> Value {
    json!({
        "icaoId": "EGLC", "name": "London City Arpt, EN, GB", "lat": 51.505, "lon": 0.055, "elev": 6, "obsTime": time,
        "temp": degrees, "dewp": degrees - 5.0, "wdir": "VRB", "wspd": 3, "visib": "6+", "wxString": "-RA", "cover": "OVC",
    })
}
