//! What the data does not show, or shows in a way that we did not expect, is never told as a "no".

use serde_json::json;
use weather_agent::{Answer, Condition, Lang, Query, Units, Verdict};

use fakes::Fault;

use crate::{
    cli::Home,
    verdicts::{fell_at, staged},
    world::*,
};

async fn planned(world: &World, question: &str) -> Answer {
    let planner = world.builder().model("builtin").build().await.unwrap();
    planner.ask_weather(question).await.unwrap()
}

async fn text(world: &World, target_date: &str) -> String {
    let arguments = json!({"city": "Tokyo", "target_date": target_date, "lang": "en"});
    world.call("get_city_weather", arguments).await.text
}

/// Three hours of `code` on the afternoon of the 12th in Tokyo, and clear skies around them.
fn burst(name: &str, at: i64, code: f64, mm: f64) -> Option<f64> {
    let is_on = matches!(fell_at(at), (12, 13..16));
    staged(name, if is_on { mm } else { 0.0 }, if is_on { code } else { 0.0 })
}

#[tokio::test]
async fn every_code_of_thunder_is_thunder_and_an_unknown_one_rules_nothing_out() {
    let world = World::new().await;
    world.weather.stage(|name, at| burst(name, at, 97.0, 16.0));
    assert_eq!(world.city("Tokyo", "tomorrow").await.outlook.thunder, Verdict::Yes);

    let world = World::new().await;
    world.weather.stage(|name, at| burst(name, at, 92.0, 16.0));
    let day = world.city("Tokyo", "tomorrow").await.days.remove(0).figures;
    assert_eq!((day.outlook.thunder, day.condition), (Verdict::CannotTell, Some(Condition::Rain)));
}

#[tokio::test]
async fn freezing_rain_is_named_wherever_the_sky_is_told() {
    let world = World::new().await;
    world.weather.stage(|name, at| burst(name, at, 66.0, 0.4));
    for dates in ["tomorrow", "tomorrow afternoon", "next 5 days"] {
        assert!(text(&world, dates).await.contains("freezing rain"), "{dates}");
        let answer = planned(&world, &format!("will it rain in Tokyo {dates}")).await;
        assert!(answer.text.contains("freezing rain"), "{answer}");
    }
}

#[tokio::test]
async fn a_bare_chance_in_a_frost_is_one_of_snow() {
    let world = World::new().await;
    world.weather.stage(|name, at| match name {
        "temperature_2m" => Some(if fell_at(at).1 < 12 { -9.0 } else { 1.0 }),
        "precipitation_probability" => Some(if fell_at(at).1 == 14 { 31.0 } else { 0.0 }),
        _ => staged(name, 0.0, 3.0),
    });
    let answer = planned(&world, "未來3天東京天氣").await.text;
    assert!(answer.contains("可能會下雨或雪") && !answer.contains("降雨機率"), "{answer}");
}

#[tokio::test]
async fn days_with_no_data_are_named_and_leave_a_bound_open() {
    let world = World::new().await;
    world.weather.stage(|name, at| {
        (name == "wave_height").then_some(if fell_at(at).0 < 13 { 1.0 } else { f64::NAN })
    });
    let ask = async |bound| {
        planned(&world, &format!("will the waves be above {bound} in Yokohama in the next 5 days"))
            .await
    };
    let open = ask("2 m").await;
    assert!(open.verdict.is_none() && !open.text.starts_with("No"), "{open}");
    assert!(open.text.contains("from 13 to 15 March"), "{open}");
    assert_eq!(ask("0.5 m").await.verdict, Some(Verdict::Yes));
}

#[tokio::test]
async fn a_row_has_every_spell_of_its_day() {
    let world = World::new().await;
    world.weather.stage(|name, at| {
        staged(name, f64::from(matches!(fell_at(at), (12, 1..8 | 17..24))), 61.0)
    });
    assert!(text(&world, "next 3 days").await.contains("14mm (01:00-08:00, 17:00-24:00)"));
}

#[tokio::test]
async fn a_coming_day_is_dry_only_if_its_verdict_is() {
    let world = World::new().await;
    world.weather.stage(|name, at| match name {
        "precipitation_probability" => Some(if fell_at(at).0 == 13 { 60.0 } else { 0.0 }),
        _ => staged(name, 0.0, 3.0),
    });
    let query = Query::new("Tokyo").date("2026-03-12..2026-03-14").days_with("dry");
    let found = world.agent.client().weather(query).await.unwrap().weather.matches.unwrap();
    let days: Vec<_> = found.days.iter().map(|day| day.date).collect();
    assert_eq!(days, ["2026-03-12", "2026-03-14"].map(date));
}

#[tokio::test]
async fn an_argument_that_cannot_be_honoured_is_refused() {
    let world = World::new().await;
    for (tool, name, value) in [
        ("get_sea_conditions", "details", json!("tides")),
        ("get_sea_conditions", "hourly", json!(true)),
        ("get_climate", "details", json!("hourly")),
        ("get_air_quality", "hourly", json!(true)),
        ("get_city_weather", "elevation", json!(3000)),
        ("compare_weather", "details", json!("hourly")),
    ] {
        let place = if tool == "compare_weather" { "cities" } else { "city" };
        let call = world.call(tool, json!({place: "Yokohama", name: value})).await;
        assert_eq!(call.outcome().unwrap_err().kind(), "bad_argument", "{tool} {name}");
    }
    assert_eq!(world.try_city("Tokyo", "明後日").await.unwrap_err().kind(), "bad_date");
}

#[tokio::test]
async fn a_unit_in_the_question_beats_the_setting() {
    let world = World::new().await;
    let planner = world.builder().model("builtin").units(Units::Imperial).build().await.unwrap();
    let answer = planner.ask_weather("pressure in Boston in hPa").await.unwrap();
    assert!(answer.text.contains(" hPa"), "{answer}");
}

#[tokio::test]
async fn dates_are_not_part_of_the_normal_that_they_are_held_against() {
    let world = World::with("2027-01-20T12:00:00Z", |builder| builder.lang(Lang::En)).await;
    let query = Query::new("Tokyo").date("December 2026");
    let period = world.agent.client().climate(query).await.unwrap().climate.period.unwrap();
    let (own, others) = period.years.split_last().unwrap();
    let mean = others.iter().map(|year| year.totals.precipitation.unwrap()).sum::<f64>() / 9.0;
    assert_eq!(own.start, date("2026-12-01"));
    assert!((period.actual.unwrap().normal.precipitation.unwrap() - mean).abs() < 0.1);
}

#[tokio::test]
async fn a_zone_that_the_service_lacks_is_asked_for_by_its_offset() {
    let world = World::new().await;
    world.weather.fail(Fault::Refuse(400, "Invalid timezone"), 1);
    assert_eq!(world.city("Lima", "today").await.timezone, "America/Lima");
    assert_eq!(world.weather.requests()[1].parameters["timezone"], "Etc/GMT+5");
}

#[test]
fn a_csv_that_is_too_long_names_the_real_limit() {
    let refused = Home::new().run(&["show", "Tokyo", "2000..2025", "--csv"]);
    assert!(refused.status != 0 && refused.err.contains("at most 12 years"), "{}", refused.err);
}
