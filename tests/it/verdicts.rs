//! The verdicts in a result, and figures that are easy to get wrong.

use chrono::{DateTime, Datelike, Timelike};
use serde_json::json;
use weather_agent::{Hindrance, Lang, Source, Verdict};

use fakes::Fault;

use crate::world::*;

/// The day of March 2026 and the hour in Tokyo that a row's amounts fall in.
pub fn fell_at(instant: i64) -> (u32, u32) {
    let time = DateTime::from_timestamp(instant + 8 * 3600, 0).unwrap();
    (time.day(), time.hour())
}

/// Calm, mild and dry, but for `mm` in this hour.
pub fn staged(name: &str, mm: f64, code: f64) -> Option<f64> {
    Some(match name {
        "precipitation" => mm,
        "precipitation_probability" => mm.min(1.0) * 100.0,
        "weather_code" if mm > 0.0 => code,
        "weather_code" | "snowfall" => 0.0,
        "temperature_2m" => 20.0,
        "wind_speed_10m" | "wind_gusts_10m" => 10.0,
        _ => return None,
    })
}

#[tokio::test]
async fn the_archive_cannot_tell_of_fog_or_thunder() {
    let world = World::speaking(Lang::En).await;
    world.weather.stage(|name, _| (name == "weather_code").then_some(45.0));
    let smog = json!({"city": "London", "target_date": "1952-12-05"});
    let call = world.call("get_city_weather", smog).await;
    let outlook = &call.result["weather"]["outlook"];
    assert_eq!([&outlook["fog"], &outlook["thunder"]], ["cannot_tell"; 2]);
    assert!(call.text.contains("Fog, thunder, hail: cannot tell"), "{}", call.text);
    let recent = world.city("London", "yesterday").await.outlook;
    assert_eq!((recent.fog, recent.thunder), (Verdict::Yes, Verdict::No));
}

#[tokio::test]
async fn verdicts_are_about_the_hours_still_to_come() {
    // Noon in Tokyo, after a wet night.
    let world = World::with("2026-03-11T03:00:00Z", |builder| builder.lang(Lang::En)).await;
    world
        .weather
        .stage(|name, at| staged(name, f64::from(matches!(fell_at(at), (9 | 11, 2..5))), 63.0));
    for words in ["today", "next 3 days", "this week"] {
        let weather = world.city("Tokyo", words).await;
        let (so_far, ahead) = (weather.so_far.as_ref().unwrap(), weather.ahead.as_ref().unwrap());
        assert_eq!(
            (weather.outlook.rain, so_far.figures.outlook.rain),
            (Verdict::No, Verdict::Yes)
        );
        let fallen = if words == "this week" { 6.0 } else { 3.0 };
        assert_eq!(
            [so_far.figures.precipitation, ahead.figures.precipitation],
            [Some(fallen), Some(0.0)]
        );
        assert_eq!((so_far.to, ahead.from), (weather.local_time, weather.local_time));
        assert_eq!(weather.figures().unwrap().precipitation_probability, Some(0.0), "{words}");
    }
    let text = world.call("get_city_weather", json!({"city": "Tokyo"})).await.text;
    assert!(
        text.contains("So far: rain, precipitation 3mm (02:00-05:00)\nStill to come: 20°C, dry"),
        "{text}"
    );

    // Just past midnight, the whole day is to come.
    let world = World::with("2026-03-10T15:20:00Z", |builder| builder.lang(Lang::En)).await;
    world.weather.stage(|name, _| staged(name, 0.0, 0.0));
    let text = world.call("get_city_weather", json!({"city": "Tokyo"})).await.text;
    assert!(text.contains("Day: clear, dry,") && !text.contains("So far"), "{text}");

    let world = World::at("2026-03-11T03:00:00Z").await;
    world.weather.stage(|name, at| staged(name, f64::from(fell_at(at) == (11, 15)), 95.0));
    assert_eq!(world.city("Tokyo", "").await.outlook.thunder, Verdict::Yes);
}

#[tokio::test]
async fn the_best_day_is_still_to_come_and_has_no_thunder() {
    let world = World::speaking(Lang::En).await;
    // The first days were dry. Of the wet ones, those with thunder have the least rain.
    world.weather.stage(|name, at| match fell_at(at).0 {
        ..=11 => staged(name, 0.0, 0.0),
        12 | 13 => staged(name, 0.5, 95.0),
        day => staged(name, f64::from(day - 13), 63.0),
    });
    let week = world.city("Tokyo", "this week").await;
    let summary = week.summary.unwrap();
    assert_eq!((summary.best_day, summary.has_fair_day), (Some(date("2026-03-14")), false));
    assert_eq!(week.days[3].figures.outlook.hindrance, Some(Hindrance::Thunder));
    let text = async |dates| {
        world.call("get_city_weather", json!({"city": "Tokyo", "target_date": dates})).await.text
    };
    assert!(text("this week").await.contains("no fair day, least bad 03-14"));
    assert!(text("2026-03-12..2026-03-13").await.contains("no day fit for outdoors"));
    for over_or_typical in ["last week", "2026-08-01..2026-08-07"] {
        assert!(!text(over_or_typical).await.contains("outdoors"));
    }
}

#[tokio::test]
async fn uv_is_the_mean_of_the_hour_before_its_row() {
    let world = World::new().await;
    world.weather.stage(|name, at| (name == "uv_index").then_some(f64::from(fell_at(at).1)));
    assert_eq!(
        world.city("Tokyo", "tomorrow morning").await.part.unwrap().figures.uv_index_max,
        Some(11.0)
    );
}

#[tokio::test]
async fn a_days_air_index_is_that_of_its_own_particles_and_ozone() {
    let world = World::new().await;
    world.weather.stage(|name, at| match (name, fell_at(at + 3600)) {
        ("pm2_5", (9, _)) => Some(55.4),
        ("pm2_5" | "pm10", _) => Some(4.5),
        ("ozone", (11, 10..18)) => Some(138.0),
        _ => Some(10.0),
    });
    let days = json!({"city": "Tokyo", "target_date": "2026-03-09..2026-03-11"});
    let result = world.call("get_air_quality", days).await.result;
    assert_eq!(
        [0, 1, 2].map(|day| result["air"]["days"][day]["aqi"].clone()),
        [150.0, 25.0, 100.0]
    );
}

#[tokio::test]
async fn a_day_has_the_same_figures_in_any_range_and_one_model_in_any_year() {
    let world = World::new().await;
    let days = async |dates| {
        let arguments = json!({"city": "Berlin", "target_date": dates, "daily": true});
        world.call("get_city_weather", arguments).await.result["weather"]["days"]
            .as_array()
            .unwrap()
            .clone()
    };
    assert_eq!(days("2025-06-01..2025-08-31").await[30..61], days("2025-07-01..2025-07-31").await);
    days("1990-07-01").await;
    assert!(
        world.weather.requests().iter().all(|seen| seen.parameters["models"] == "era5_seamless")
    );
}

#[tokio::test]
async fn the_warmer_of_two_goes_by_the_low_and_the_high_together() {
    let world = World::new().await;
    // 2 to 20 °C on the 12th, and 15 to 18 °C on the 13th.
    world.weather.stage(|name, at| match (name, fell_at(at + 3600)) {
        ("temperature_2m", (12, hour)) => Some(if hour < 12 { 2.0 } else { 20.0 }),
        ("temperature_2m", (_, hour)) => Some(if hour < 12 { 15.0 } else { 18.0 }),
        _ => None,
    });
    let both = json!({"cities": ["Tokyo"], "target_dates": ["2026-03-12", "2026-03-13"]});
    let result = world.call("compare_weather", both).await.result;
    assert_eq!(
        [&result["ranks"]["warmest"], &result["ranks"]["coldest"]],
        [&json!([1, 0]), &json!([0, 1])]
    );
    assert_eq!(result["differences"][0]["temperature"], 5.5);
}

#[tokio::test]
async fn a_value_that_cannot_be_is_missing() {
    let world = World::new().await;
    world
        .weather
        .stage(|name, at| (name == "temperature_2m" && fell_at(at).1 == 3).then_some(-999.0));
    let day = world.city("Tokyo", "yesterday").await.days.remove(0);
    assert!(day.missing_hours == 1 && day.figures.temp_min > Some(0.0));
}

#[tokio::test]
async fn a_failing_source_passes_to_the_next_and_what_is_lost_is_named() {
    let world = World::speaking(Lang::En).await;
    world.weather.close(
        "archive",
        Fault::Refuse(403, "This API endpoint requires the API Professional plan"),
    );
    let older = world.city("Tokyo", "40 days ago").await;
    assert_eq!((older.days[0].source, older.problem), (Source::Recent, None));
    let call = world
        .call("get_city_weather", json!({"city": "Tokyo", "target_date": "next 20 days"}))
        .await;
    assert!(
        call.text.contains("03-25 Wed: ") && call.text.contains("03-30 Mon: no data"),
        "{}",
        call.text
    );
    assert!(call.text.contains("Professional") && !call.text.contains("03-25 Wed: no data"));

    let world = World::new().await;
    world.weather.close("forecast", Fault::Refuse(400, "no"));
    assert_eq!(world.city("Tokyo", "yesterday").await.days[0].source, Source::Archive);
    assert_eq!(world.try_city("Tokyo", "tomorrow").await.unwrap_err().kind(), "weather_service");
}

#[tokio::test]
async fn a_server_without_a_geocoder_still_suggests_names() {
    let world = World::new().await;
    world.weather.close("search", Fault::Refuse(404, "Not Found"));
    let error = world.try_city("Lonndon", "").await.unwrap_err();
    assert!(error.kind() == "unknown_place" && error.to_string().contains("London"), "{error}");
}

#[tokio::test]
async fn within_a_figure_is_at_most_that_figure() {
    let world = World::new().await;
    let agent = world.builder().model("builtin").build().await.unwrap();
    let ask = async |question| agent.ask_weather(question).await.unwrap();
    let answer = ask("明天青島陣風能不能在每秒60公尺以內").await;
    assert_eq!(json!(answer.verdict), "yes", "{answer}");
    assert_eq!(ask("台北三天之內會下雨嗎").await.text, ask("台北未來三天會下雨嗎").await.text);
}
