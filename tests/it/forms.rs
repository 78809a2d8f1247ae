//! The planner's answers to logic, conditions, times to do things and turns of the weather.

use std::fmt::Write;

use weather_agent::{Query, Verdict, WindUnit};

use crate::{
    verdicts::{fell_at, staged},
    warnings::{Watch, nws},
    world::*,
};

async fn planner() -> World {
    World::with(NOW, |builder| builder.model("builtin").location("Tokyo").no_rate_limit()).await
}

#[tokio::test]
async fn the_verdict_follows_the_logic() {
    let world = planner().await;
    // 20°C and 10 km/h everywhere, with rain at noon in Tokyo on Saturday the 14th.
    world
        .weather
        .stage(|name, at| staged(name, if fell_at(at) == (14, 12) { 5.0 } else { 0.0 }, 63.0));
    for (question, is_so) in [
        ("will it rain on both Friday and Saturday", false),
        ("will it rain on either Friday or Saturday", true),
        ("週四和週五都不會下雨嗎", true),
        ("will it be dry every day in the next 5 days", false),
        ("will it be dry every day in the next 5 days except Saturday", true),
        ("未來5天除了週六還會下雨嗎", false),
        ("will it be dry and above 15°C on Friday", true),
        ("will it be dry and above 15°C on Saturday", false),
        ("will it be dry and above 25°C on Friday", false),
        ("ok to sail on Friday? my limit is 8 knots", true),
        ("ok to sail on Friday? my limit is 3 knots", false),
        ("can I sail on Friday? I can't do wind over 8 knots", true),
        ("can I sail on Friday? I can't do wind over 3 knots", false),
        ("is Osaka as cold as Kyoto tomorrow", true),
        ("will Osaka be more than 3 degrees warmer than Kyoto tomorrow", false),
        ("can I wash the car on Friday", false),
        ("can I wash the car on Sunday", true),
    ] {
        let answer = world.agent.ask_weather(question).await.unwrap();
        assert_eq!(answer.verdict, Some(is_so.into()), "{question}: {answer}");
    }
}

#[tokio::test]
async fn a_bare_speed_is_in_the_askers_unit() {
    // 10 km/h is 5 knots.
    for (unit, is_so) in [(WindUnit::Kmh, true), (WindUnit::Kn, false)] {
        let world = World::with(NOW, |builder| builder.model("builtin").wind_unit(unit)).await;
        world.weather.stage(|name, _| staged(name, 0.0, 0.0));
        let question = "will the wind be above 8 in Tokyo tomorrow";
        let answer = world.agent.ask_weather(question).await.unwrap();
        assert_eq!(answer.verdict, Some(is_so.into()), "{answer}");
    }
}

#[tokio::test]
async fn a_distance_is_no_limit_on_rain() {
    let answer = planner().await.agent.ask_weather("run on Saturday, 18 miles?").await.unwrap();
    assert_eq!(answer.unread, ["18 miles"], "{answer}");
}

#[tokio::test]
async fn a_town_that_has_the_short_name_of_a_large_city_is_asked_about() {
    let answer = planner().await.agent.ask_weather("weather in Hull").await.unwrap();
    assert!(answer.text.contains("Quebec") && answer.text.contains("Kingston"), "{answer}");
    assert!(answer.tool_calls.is_empty());
}

#[tokio::test]
async fn what_has_no_data_settles_nothing() {
    let world = planner().await;
    world.weather.stage(|name, _| staged(name, 0.0, 0.0));
    for question in [
        "will it be dry every day from March 24 to 29",
        "will both Tokyo and Zzyzxqq be dry tomorrow",
    ] {
        let answer = world.agent.ask_weather(question).await.unwrap();
        assert!(
            answer.verdict.is_none() && answer.text.starts_with("I cannot tell"),
            "{question}: {answer}"
        );
    }
}

#[tokio::test]
async fn a_limit_that_is_kept_is_no_yes_under_a_serious_warning() {
    let watch = Watch::new().await;
    let alert = serde_json::json!({"event": "Hurricane Warning", "severity": "Extreme"});
    watch.feeds.serve("/alerts/active", &nws(&[alert]));
    let question = "ok to sail in Miami today? my limit is 90 knots";
    let answer = watch.planner().await.ask_weather(question).await.unwrap();
    assert_eq!(answer.verdict, Some(Verdict::No), "{answer}");
}

#[tokio::test]
async fn a_namesake_close_to_home_is_the_one_meant() {
    for (home, name, country) in [
        ("香港", "西貢", "HK"),
        ("Leeds", "Hull", "GB"),
        ("Tokyo", "PA", "US"),
        ("台北", "西貢", "VN"),
    ] {
        let world = World::with(NOW, |builder| builder.location(home)).await;
        let found = world.agent.client().weather(Query::new(name)).await.unwrap();
        assert_eq!(found.geocoding.country_code, country, "{name} from {home}");
    }
}

#[tokio::test]
async fn they_read_well() {
    let (world, mut text) = (planner().await, String::new());
    for question in [
        "Will it rain in both Dublin and Lisbon tomorrow?",
        "東京和大阪明天都會下雨嗎",
        "周末每天都是晴天吗",
        "Will Oslo be as warm as Rome tomorrow?",
        "明天跟今天一樣冷嗎",
        "will it be dry and windy on Friday",
        "明天可以放風箏嗎，陣風要低於30km/h",
        "When are there three dry, calm hours?",
        "when can I mow the lawn",
        "这周什么时候适合晒被子",
        "how many hours below 12°C tomorrow",
        "which days next week are dry and above 15",
        "when will it get colder",
        "什麼時候回暖",
        "do I need a winter coat on Sunday",
    ] {
        let answer = world.agent.ask_weather(question).await.unwrap();
        writeln!(text, "> {question}\n{}\n", answer.text).unwrap();
    }
    insta::assert_snapshot!(text);
}
