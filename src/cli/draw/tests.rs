use anstream::adapter::strip_str;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{text::widest, *};
use crate::{lang::Lang, report::unit_labels::UnitLabels, units::Units};

const LANGS: [Lang; 3] = [Lang::ZhTw, Lang::ZhCn, Lang::En];

fn place(name: &str) -> Value {
    json!({
        "name": name, "display_name": name, "country_code": "JP", "timezone": "Asia/Tokyo",
        "coord": {"lat": 35.7, "lon": 139.7}, "alternatives": [],
    })
}

fn day(number: usize, low: Option<f64>, high: Option<f64>) -> Value {
    json!({
        "date": format!("2026-03-{number:02}"), "weekday": "", "source": "recent", "missing_hours": 0,
        "condition": "partly_cloudy", "temp_min": low, "temp_max": high,
        "precipitation": low.map(f64::abs), "precipitation_probability": 40, "wind_speed_max": 20,
    })
}

fn city(name: &str, days: Vec<Value>, temperatures: &[Option<f64>]) -> CityWeather {
    let hours = temperatures.iter().enumerate().map(|(hour, temperature)| {
        json!({
            "time": format!("2026-03-01T{hour:02}:00:00+09:00"), "temperature": temperature,
            "condition": "heavy_showers", "precipitation": temperature.map(|t| (t - 10.0).max(0.0)),
        })
    });
    let weather = json!({
        "coord": {"lat": 35.7, "lon": 139.7}, "timezone": "Asia/Tokyo", "stale": false,
        "local_time": "2026-04-01T12:00:00+09:00", "units": UnitLabels::from(Units::Metric),
        "start": days[0]["date"], "end": days[days.len() - 1]["date"], "attribution": "",
        "days": days, "hours": hours.collect::<Vec<_>>(),
    });
    let city =
        json!({"display_name": name, "timezone": "", "geocoding": place(name), "weather": weather});
    serde_json::from_value(city).unwrap()
}

fn plain(lines: &[String]) -> String {
    strip_str(&lines.join("\n")).to_string()
}

#[test]
fn a_range_shares_one_scale_and_marks_what_is_missing_or_typical() {
    let mut days =
        vec![day(1, Some(-0.2), Some(5.0)), day(2, Some(5.0), Some(10.0)), day(3, None, None)];
    days[1]["source"] = "typical".into();
    days[2]["missing_hours"] = 24.into();
    let lines =
        spans::range(&city("東京", days, &[]).weather, Canvas { width: 48, lang: Lang::ZhTw });
    insta::assert_snapshot!(plain(&lines), @"
                                            °C   mm
    03/01 週日   多雲   0 ▬▬▬▬▬▬▬▬▬╌╌╌╌╌╌╌╌  5  0.2
    03/02 週一~  多雲   5 ╌╌╌╌╌╌╌╌▬▬▬▬▬▬▬▬▬ 10  5.0
    03/03 週二*  多雲   ? ╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌  ?    ?
    ~ 十年同期平均，不是預報
    * 部分資料缺漏
    ");
}

#[test]
fn a_track_passes_the_place_on_its_true_side() {
    let (time, at) =
        ("2026-08-01T08:00:00+09:00", |lat: f64, lon: f64| json!({"lat": lat, "lon": lon}));
    let storm = json!({
        "name": "Testy", "strength": "typhoon", "wind_ms": 40, "fixed_at": time, "coord": at(25.0, 150.0),
        "distance_km": 1500, "bearing": 140, "closest_km": 300, "closest_at": time, "uncertainty_km": 100,
        "gales": "no", "forecast_until": time, "track": [at(25.0, 150.0), at(32.0, 142.0), at(40.0, 147.0)],
    });
    let city = json!({
        "geocoding": place("Tokyo"), "local_time": time, "status": "none", "warnings": [], "area": "",
        "agency": "", "link": "", "storms": [storm],
    });
    let lines =
        storms::chart(&serde_json::from_value(city).unwrap(), Canvas { width: 48, lang: Lang::En });
    insta::assert_snapshot!(plain(&lines));
}

#[test]
fn the_curve_breaks_where_hours_are_missing() {
    let known = |hour: i32| !(5..9).contains(&hour);
    let hours: Vec<_> =
        (0..24).map(|hour| known(hour).then(|| f64::from(13 - (hour - 15).abs()))).collect();
    let weather = city("東京", vec![day(1, Some(-2.0), Some(13.0))], &hours).weather;
    let lines = hours::chart(&weather, 3, Canvas { width: 48, lang: Lang::En });
    insta::assert_snapshot!(plain(&lines), @"
    °C                   10    12    8
             2        ⣀⣀⣤⣤⡴⠶⠞⠛⠛⠶⠶⣤⣤⣄⣀⡀
       -2    ⣀⡀     ⠘⠛⠉⠉           ⠈⠉⠙⠛⠛⠶⠶⠶
       ⣤⡴⠶⠞⠛⠛⠉⠁    ?
    mm                       3
                            ⣤⢸⡇⣤
               ?? ??      ⢰⡆⣿⢸⡇⣿⢰⡆
       ╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌
       00    04    08    12    16    20
    ");
}

#[test]
fn a_place_name_carries_no_escape() {
    let city = city("a\u{1b}]0;x\u{7}\u{9b}b", vec![day(1, Some(1.0), Some(2.0))], &[]);
    let canvas = Canvas { width: 80, lang: Lang::En };
    let drawn =
        [page, glance].map(|draw| draw(&Report::City(city.clone()), canvas)).concat().concat();
    assert!(drawn.contains("a]0;xb") && !drawn.contains("\u{1b}]") && !drawn.contains('\u{9b}'));
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn a_year_of_normals_fits_uncut(
        months in prop::collection::vec((prop::option::weighted(0.9, -70..110), 0..30, 0..3000), 12),
        width in 50..=100usize,
        lang in prop::sample::select(&LANGS),
    ) {
        let months: Vec<_> = months.iter().zip(1..).map(|(&(low, span, mm), month)| {
            json!({"month": month, "mean_low": low, "mean_high": low.map(|low| low + span), "precipitation": mm})
        }).collect();
        let climate = json!({
            "timezone": "", "local_time": "2026-04-01T12:00:00Z", "first_year": 2016, "last_year": 2025, "model": "",
            "units": UnitLabels::from(Units::Metric), "stale": false, "attribution": "",
            "year": {"months": months, "wettest_month": 12},
        });
        let report = Report::Climate(serde_json::from_value(json!({"geocoding": place("東京"), "climate": climate})).unwrap());
        for line in page(&report, Canvas { width, lang }) {
            prop_assert!(widest(&line) <= width && !line.contains('…'), "{line}");
        }
    }

    #[test]
    fn every_chart_fits_uncut_even_where_ambiguous_characters_are_wide(
        temperatures in prop::collection::vec(prop::option::weighted(0.9, -89..130), 0..=24),
        spans in prop::collection::vec((prop::option::weighted(0.9, -89..100), 0..30), 1..8),
        width in 50..=100usize,
        lang in prop::sample::select(&LANGS),
    ) {
        let days = spans.iter().enumerate().map(|(index, &(low, span))| {
            day(index + 1, low.map(f64::from), low.map(|low| f64::from(low + span)))
        });
        let temperatures: Vec<_> = temperatures.iter().map(|value| value.map(f64::from)).collect();
        let city = city("Rio de Janeiro, 里約熱內盧州, Brazil", days.collect(), &temperatures);
        let canvas = Canvas { width, lang };
        for line in [page, glance].map(|draw| draw(&Report::City(city.clone()), canvas)).concat() {
            prop_assert!(widest(&line) <= width && !line.contains('…'), "{line}");
        }
    }
}
