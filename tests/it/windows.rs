//! `find_time`, several conditions for days, and when the weather turns.

use serde_json::json;
use weather_agent::{CityWindows, Error, Lang, Query, Verdict, Window};

use fakes::Say;

use crate::{
    verdicts::{fell_at, staged},
    warnings::{Watch, nws},
    world::*,
};

async fn find(world: &World, city: &str, dates: &str, when: &str, hours: u32) -> CityWindows {
    let query = Query::new(city).when(when).hours(hours);
    let query = if dates.is_empty() { query } else { query.date(dates) };
    world.agent.client().find_time(query).await.unwrap()
}

fn spans(windows: &[Window]) -> Vec<String> {
    windows
        .iter()
        .map(|it| format!("{} to {}", it.from.format("%d %R"), it.to.format("%d %R")))
        .collect()
}

/// In Tokyo it rains but from 22:00 on the 12th to 03:00, and for two hours on the 14th.
async fn two_dry_spells() -> World {
    let world = World::speaking(Lang::En).await;
    world.weather.stage(|name, at| {
        let is_dry = matches!(fell_at(at), (12, 22..) | (13, ..3) | (14, 9..11));
        staged(name, if is_dry { 0.0 } else { 1.0 }, 61.0)
    });
    world
}

#[tokio::test]
async fn windows_run_past_midnight_and_a_week_takes_one_request() {
    let world = two_dry_spells().await;
    let found = find(&world, "Tokyo", "", "dry", 2).await.found;
    assert_eq!(spans(&found.windows), ["12 22:00 to 13 03:00", "14 09:00 to 14 11:00"]);
    assert_eq!((found.verdict, found.matching_hours), (Verdict::Yes, 7));
    assert_eq!(found.best, Some(found.windows[0]));

    let longer = find(&world, "東京", "", "不下雨", 3).await.found;
    assert_eq!((longer.windows.len(), longer.matching_hours), (1, 7));
    let none = find(&world, "Tokyo", "", "dry, wind<20", 6).await.found;
    let closest = none.closest.unwrap();
    assert_eq!((none.verdict, closest.spoiled_by), (Verdict::No, vec!["dry".to_owned()]));
    assert_eq!(spans(&[closest.window]), ["12 21:00 to 13 03:00"]);

    world.city("Tokyo", "tomorrow").await;
    assert_eq!(world.endpoints().len(), 1, "{:?}", world.endpoints());
}

#[tokio::test]
async fn a_day_on_which_the_clocks_change_has_its_own_number_of_hours() {
    let world = World::new().await;
    for (day, hours) in [("2026-03-08", 23), ("2025-11-02", 25)] {
        let found = find(&world, "New York", day, "temp>-60", 1).await.found;
        assert_eq!((found.matching_hours, found.windows[0].hours()), (hours, hours));
    }
}

#[tokio::test]
async fn hours_that_are_over_count_only_if_all_are_and_typical_ones_never_do() {
    let world = World::new().await;
    let always = async |dates| find(&world, "Tokyo", dates, "temp>-60", 1).await;
    assert_eq!(spans(&always("this week").await.found.windows), ["11 21:00 to 16 00:00"]);
    assert_eq!(always("yesterday").await.found.matching_hours, 24);
    assert!(always("this morning").await.terms(Lang::En).ends_with("these hours are over"));
    let typical = always("2026-08-01").await.found;
    assert_eq!((typical.verdict, typical.matching_hours), (Verdict::CannotTell, 0));

    let cold = find(&world, "London", "2026-01-01..2026-01-31", "below -4°C", 1).await;
    let hours = truth(
        "temperature_2m",
        cold.geocoding.coord,
        "2026-01-01T00:00:00Z",
        "2026-02-01T00:00:00Z",
    );
    let below = hours.iter().filter(|it| **it < -4.0).count();
    assert!((1..744).contains(&below) && cold.found.matching_hours as usize == below, "{below}");
    let run = find(&world, "Tokyo", "2025-10-01..2025-10-07", "run", 1).await;
    assert!(run.found.verdict == Verdict::Yes && !run.conditions.contains("thunder"));
}

#[tokio::test]
async fn a_missing_value_neither_meets_nor_fails() {
    let world = World::new().await;
    world.weather.stage(|name, at| match name {
        "wind_speed_10m" if fell_at(at).1 >= 12 => Some(f64::NAN),
        _ => staged(name, 0.0, 0.0),
    });
    let verdict = async |when| find(&world, "Tokyo", "tomorrow", when, 1).await.found.verdict;
    assert_eq!(verdict("wind<20").await, Verdict::Yes);
    assert_eq!(verdict("wind>20").await, Verdict::CannotTell);
    assert_eq!(verdict("wind>20, temp>30").await, Verdict::No);
}

#[tokio::test]
async fn the_air_and_the_sea_can_be_conditions() {
    let world = World::new().await;
    for when in ["aqi<500", "pm2.5<900", "waves<20 m", "dew point<50"] {
        let found = find(&world, "Yokohama", "tomorrow", when, 1).await.found;
        assert_eq!(found.matching_hours, 24, "{when}");
    }
}

#[tokio::test]
async fn an_activity_keeps_sensible_hours_and_looks_past_its_own() {
    let world = World::new().await;
    world
        .weather
        .stage(|name, at| staged(name, if fell_at(at) == (14, 12) { 5.0 } else { 0.0 }, 63.0));
    let park = find(&world, "Tokyo", "tomorrow", "small child, uv<20", 1).await.found;
    assert!(spans(&park.windows)[0].starts_with("12 08:00"), "{park:?}");
    let car = find(&world, "Tokyo", "2026-03-13", "洗車", 1).await.found;
    assert_eq!(
        (car.verdict, car.closest.unwrap().spoiled_by),
        (Verdict::No, vec!["after".to_owned()])
    );
    assert_eq!(find(&world, "Tokyo", "2026-03-15", "洗車", 1).await.found.verdict, Verdict::Yes);
}

#[tokio::test]
async fn a_serious_warning_rules_out_an_activity_but_changes_no_count() {
    let watch = Watch::new().await;
    let alert = json!({"event": "Hurricane Warning", "severity": "Extreme", "ends": "2026-03-14T00:00:00-05:00"});
    watch.feeds.serve("/alerts/active", &nws(&[alert]));
    let agent = watch.planner().await;
    let find = async |when| {
        let query = Query::new("Miami").date("tomorrow").when(when);
        agent.client().find_time(query).await.unwrap().found
    };
    let walk = find("walk").await;
    assert!(
        walk.verdict == Verdict::No
            && walk.closest.unwrap().spoiled_by.contains(&"warning".to_owned())
    );
    assert_eq!(find("temp>-60").await.matching_hours, 24);
}

#[tokio::test]
async fn what_cannot_be_searched_is_refused_before_any_request() {
    let world = World::speaking(Lang::En).await;
    let thirteen = ["dry"; 13].join(", ");
    for (dates, when, words) in [
        ("tomorrow", "dry, nice", "\"nice\" was not understood"),
        ("tomorrow", "dry or calm", "dry, wind<20, temp 10..25, daylight"),
        ("tomorrow", &thirteen, "12"),
        ("2026-01-01..2026-02-01", "dry", "31 days"),
    ] {
        let query = Query::new("Tokyo").date(dates).when(when);
        let error = world.agent.client().find_time(query).await.unwrap_err();
        assert!(matches!(error, Error::BadArgument(_) | Error::BadDate(_)));
        assert!(error.to_string().contains(words), "{error}");
    }
    assert!(world.endpoints().is_empty());
}

#[tokio::test]
async fn a_week_reads_well_in_about_200_tokens() {
    let mut texts = Vec::new();
    for lang in [Lang::En, Lang::ZhTw, Lang::ZhCn] {
        let world = World::with(NOW, |builder| builder.lang(lang).no_rate_limit()).await;
        for city in ["Tokyo", "Oslo", "高雄左營", "Springfield"] {
            for when in ["dry, wind<20", "picnic", "painting", "small child", "watering", "temp>45"]
            {
                let call = world.call("find_time", json!({"city": city, "when": when})).await;
                assert!(
                    !call.is_error && tokens(&call.text) < 210,
                    "{}: {}",
                    tokens(&call.text),
                    call.text
                );
                texts.extend((city == "Tokyo" && lang != Lang::ZhCn).then_some(call.text));
            }
        }
    }
    insta::assert_snapshot!(texts.join("\n\n"));
}

#[tokio::test]
async fn a_models_window_is_checked_and_ours_stands_in() {
    let world = two_dry_spells().await;
    let ask = async |words: &str| {
        let call = Say::call("find_time", json!({"city": "Tokyo", "when": "dry", "hours": 2}));
        world.model.then([call, Say::text(words)]);
        world.agent.ask_weather("any gaps for my zzyzx?").await.unwrap()
    };
    let right = ask("Tokyo is dry on Saturday from 9 to 11 am, and for 7 hours in all.").await;
    assert!(!right.replaced, "{right}");
    let wrong = "The best window in Tokyo is on Saturday from 14:00 to 17:00.";
    let call = Say::call("find_time", json!({"city": "Tokyo", "when": "dry", "hours": 2}));
    world.model.then([call, Say::text(wrong), Say::text(wrong), Say::text(wrong)]);
    let answer = world.agent.ask_weather("any gaps for my zzyzx?").await.unwrap();
    assert!(answer.replaced && answer.text.contains("22:00"), "{answer}");
    insta::assert_snapshot!(answer.text);
}

#[tokio::test]
async fn a_day_must_meet_every_clause() {
    let world = World::new().await;
    let days = world.city("Tokyo", "2025-07-01..2025-07-31").await.days;
    let count = |is_so: fn(f64, f64) -> bool| {
        let figures = days.iter().map(|day| &day.figures);
        figures.filter(|it| is_so(it.temp_max.unwrap(), it.precipitation.unwrap())).count()
    };
    let both = count(|high, rain| high > 30.0 && rain < 1.0);
    assert!(both > 0 && both < count(|high, _| high > 30.0));
    for conditions in ["high>30 and rain<1", "高溫超過30度，雨量少於1毫米"] {
        let arguments =
            json!({"city": "Tokyo", "target_date": "July 2025", "days_with": conditions});
        let result = world.call("get_city_weather", arguments).await.result;
        assert_eq!(result["weather"]["matches"]["count"], both, "{conditions}");
    }
}

#[tokio::test]
async fn a_range_says_when_the_weather_turns_however_far_ahead() {
    let world = World::speaking(Lang::En).await;
    world.weather.stage(|name, at| {
        match (name, fell_at(at + if name == "temperature_2m" { 3600 } else { 0 }).0) {
            ("temperature_2m", 23..) => Some(11.0),
            (_, day) => staged(name, if day < 20 { 1.0 } else { 0.0 }, 61.0),
        }
    });
    let change = world.city("Tokyo", "next 3 days").await.change.unwrap();
    let turns: Vec<_> = change.turns.iter().map(|it| (it.date, it.by)).collect();
    assert_eq!(turns, [(date("2026-03-23"), -9.0)]);
    assert_eq!((&*change.spells[0].kind, change.spells[0].ends), ("wet", Some(date("2026-03-20"))));
    assert!(world.city("Tokyo", "last week").await.change.is_none());

    let world = World::speaking(Lang::En).await;
    world.weather.stage(|name, _| staged(name, 0.0, 0.0));
    let call = world
        .call("get_city_weather", json!({"city": "Tokyo", "target_date": "next 3 days"}))
        .await;
    assert!(call.text.contains(": none in sight"), "{}", call.text);
}

#[tokio::test]
async fn a_model_with_other_results_may_name_hours_of_its_own() {
    let world = two_dry_spells().await;
    let call = Say::call("get_city_weather", json!({"city": "Tokyo", "target_date": "Saturday"}));
    world.model.then([call, Say::text("In Tokyo, go on Saturday from 14:00 to 17:00, at 20°C.")]);
    let answer = world.agent.ask_weather("when can I walk in Tokyo on Saturday").await.unwrap();
    assert!(answer.tool_calls[0].name == "find_time" && !answer.replaced, "{answer}");
}
