//! The tools: their arguments, their text and its size, comparisons and air quality.

use serde_json::json;
use weather_agent::{Coord, Lang};

use crate::world::*;

#[tokio::test]
async fn a_known_place_costs_no_request_and_others_go_to_the_geocoder() {
    let world = World::new().await;
    let find = async |name| world.agent.client().geocode_city(name, None).await;
    assert_eq!(find("东京").await.unwrap().display_name, "东京，日本");
    assert_eq!(find("Washington").await.unwrap().timezone, "America/New_York");
    assert!(world.weather.requests().is_empty());
    assert_eq!(
        find("thornwick fell").await.unwrap().display_name,
        "Thornwick Fell, England, United Kingdom"
    );
    assert_eq!(find("Thornwick Fell, France").await.unwrap_err().kind(), "unknown_place");
    assert_eq!(find("a&count=0#").await.unwrap_err().kind(), "unknown_place");
}

#[tokio::test]
async fn a_peak_sends_its_elevation() {
    let world = World::new().await;
    world.city("玉山", "明天").await;
    assert_eq!(world.weather.requests()[0].parameters["elevation"], "3952");
}

#[tokio::test]
async fn arguments_are_checked_and_read_leniently() {
    let world = World::speaking(Lang::En).await;
    for hours in [json!(3), json!("3"), json!(3.0), json!(" ３ ")] {
        let call = world
            .call(
                "get_weather",
                json!({"lat": "35.7", "lon": 139.7, "hours": hours, "units": "Imperial"}),
            )
            .await;
        assert_eq!(
            (call.result["hours"].as_array().unwrap().len(), &call.result["units"]["system"]),
            (3, &json!("imperial"))
        );
    }
    for (tool, arguments, words) in [
        ("get_weather", json!({"lat": 0}), "lon is missing"),
        ("get_weather", json!({"lat": "NaN", "lon": 0}), "lat must be a number"),
        (
            "get_city_weather",
            json!({"city": "Tokyo", "hours": 25}),
            "hours must be a whole number from 1 to 24",
        ),
        (
            "get_city_weather",
            json!({"city": "Tokyo", "hours": 2.5}),
            "hours must be a whole number",
        ),
        (
            "get_city_weather",
            json!({"city": "Tokyo", "units": "kelvin"}),
            "one of metric, imperial",
        ),
        ("get_city_weather", json!({"city": "x".repeat(201)}), "at most 200 characters"),
        ("get_city_weather", json!({"city": ["Tokyo"]}), "city must be text"),
        ("compare_weather", json!({"cities": vec!["Tokyo"; 11]}), "at most 10"),
        ("get-weather-forecast", json!({"latitude": 0, "longitude": 0, "days": 8}), "from 1 to 7"),
    ] {
        let call = world.call(tool, arguments).await;
        assert!(call.is_error && call.text.contains(words), "{}", call.text);
    }
}

#[tokio::test]
async fn imperial_is_the_same_data_converted() {
    let world = World::new().await;
    let day = async |units| {
        let call = world
            .call(
                "get_city_weather",
                json!({"city": "Tokyo", "target_date": "next 7 days", "units": units}),
            )
            .await;
        ["temp_max", "precipitation", "wind_speed_max"]
            .map(|name| call.result["weather"]["summary"][name].as_f64().unwrap())
    };
    let ([celsius, mm, kmh], [fahrenheit, inches, mph]) =
        (day("metric").await, day("imperial").await);
    assert!((fahrenheit - (celsius * 1.8 + 32.0)).abs() < 0.06 && (mph * 1.609 - kmh).abs() < 0.1);
    assert!(mm > 1.0 && (inches * 25.4 - mm).abs() < 0.13);
    assert_eq!(world.weather.requests().len(), 1);
}

#[tokio::test]
async fn the_text_is_small() {
    let mut too_long = Vec::new();
    for lang in [Lang::ZhTw, Lang::ZhCn, Lang::En] {
        let world = World::with(NOW, |builder| builder.lang(lang).no_rate_limit()).await;
        let budgets = [
            (
                200,
                &[
                    "",
                    "today",
                    "昨天",
                    "今晚",
                    "明天",
                    "後天",
                    "2026-03-26",
                    "2026-08-01",
                    "2020-01-15",
                ][..],
            ),
            (
                315,
                &[
                    "未來3天",
                    "2026-03-09..2026-03-11",
                    "2026-03-13..2026-03-15",
                    "2026-03-25..2026-03-27",
                ],
            ),
            (
                1260,
                &[
                    "未來10天",
                    "2026-03-01..2026-03-31",
                    "2026-03-20..2026-04-19",
                    "2026-01-01..2026-01-31",
                    "2025-06-15..2026-06-14",
                ],
            ),
        ];
        for city in ["Springfield", "Iceland", "高雄左營", "Oslo"] {
            for (budget, target_date) in budgets
                .iter()
                .flat_map(|(budget, dates)| dates.iter().map(move |date| (*budget, date)))
            {
                let call = world
                    .call("get_city_weather", json!({"city": city, "target_date": target_date}))
                    .await;
                if call.is_error || tokens(&call.text) > budget {
                    too_long.push(format!("{} tokens:\n{}", tokens(&call.text), call.text));
                }
            }
        }
    }
    assert!(too_long.is_empty(), "{}", too_long.join("\n\n"));
}

#[tokio::test]
async fn the_text_reads_well() {
    for lang in [Lang::ZhTw, Lang::ZhCn, Lang::En] {
        let world = World::speaking(lang).await;
        let mut texts = Vec::new();
        for (tool, arguments) in [
            ("get_city_weather", json!({"city": "Tokyo", "target_date": "yesterday"})),
            ("get_city_weather", json!({"city": "Japan"})),
            ("get_city_weather", json!({"city": "Taipei", "target_date": "tomorrow afternoon"})),
            ("get_city_weather", json!({"city": "London", "target_date": "next 3 days"})),
            (
                "get_city_weather",
                json!({"city": "Tromsø", "target_date": "2026-03-24..2026-03-28"}),
            ),
            ("get_city_weather", json!({"city": "Tromsø", "target_date": "2026-12-21"})),
            (
                "get_city_weather",
                json!({"city": "Lima", "target_date": "2025-01-01..2025-03-31", "units": "imperial"}),
            ),
            ("get-current-weather", json!({"latitude": -23.55, "longitude": -46.63})),
            ("get-weather-forecast", json!({"latitude": -40, "longitude": -120, "days": 2})),
            ("geocode_city", json!({"city": "Portland"})),
            (
                "compare_weather",
                json!({"cities": ["Taipei", "Tokyo", "Xqzzy"], "target_dates": ["tomorrow"]}),
            ),
            ("get_air_quality", json!({"city": "Delhi"})),
            (
                "get_air_quality",
                json!({"city": "Berlin", "target_date": "tomorrow", "details": "pollen"}),
            ),
            ("get_city_weather", json!({"city": "Oslo", "target_date": "this week"})),
            (
                "get_city_weather",
                json!({"city": "Oslo", "target_date": "2020-01-15 06:00-09:00", "details": "visibility, pressure, hourly", "wind_unit": "ms"}),
            ),
            (
                "get_city_weather",
                json!({"city": "Lima", "target_date": "2025-01-01..2025-02-28", "days_with": "high>35"}),
            ),
            ("get_climate", json!({"city": "Lisbon"})),
            ("get_climate", json!({"city": "Lisbon", "target_date": "last month"})),
            ("get_sea_conditions", json!({"city": "Taipei"})),
        ] {
            texts.push(world.call(tool, arguments).await.text);
        }
        insta::assert_snapshot!(format!("tool_text_{lang}"), texts.join("\n\n"));
    }
}

#[tokio::test]
async fn a_comparison_is_computed_and_survives_an_unknown_place() {
    let world = World::new().await;
    let arguments = json!({"cities": ["Oslo", "Xqzzy", "Singapore"], "target_dates": "[\"yesterday\", \"next 3 days\"]"});
    let result = world.call("compare_weather", arguments).await.result;
    let weather = |item: usize| &result["items"][item]["weather"];
    let highs = [&weather(0)["days"][0]["temp_max"], &weather(3)["summary"]["mean_high"]]
        .map(|high| high.as_f64().unwrap());
    assert!(
        (result["differences"][2]["high"].as_f64().unwrap() - (highs[1] - highs[0])).abs() < 0.001
    );
    let mut by_warmth = result["ranks"]["warmest"].as_array().unwrap().clone();
    assert!(by_warmth[..2].iter().all(|index| index.as_u64() >= Some(2)), "Singapore comes first");
    by_warmth.reverse();
    assert_eq!(result["ranks"]["coldest"], json!(by_warmth));
    assert_eq!(
        (result["items"].as_array().unwrap().len(), &result["failures"][0]["city"]),
        (4, &json!("Xqzzy"))
    );
    assert_eq!(world.endpoints().iter().filter(|endpoint| *endpoint == "forecast").count(), 2);
    assert!(world.call("compare_weather", json!({"cities": ["Xqzzy"]})).await.is_error);
}

#[tokio::test]
async fn air_quality_is_for_the_places_own_day() {
    let world = World::new().await;
    for (target_date, from, to) in [
        ("tomorrow", "2026-03-11T15:00:00Z", "2026-03-12T15:00:00Z"),
        ("2024-05-01", "2024-04-30T15:00:00Z", "2024-05-01T15:00:00Z"),
    ] {
        let result = world
            .call("get_air_quality", json!({"city": "Tokyo", "target_date": target_date}))
            .await
            .result;
        let tokyo = Coord { lat: 35.6895, lon: 139.69171 };
        let mean = truth("pm2_5", tokyo, from, to).iter().sum::<f64>() / 24.0;
        assert!((result["air"]["days"][0]["pm2_5"].as_f64().unwrap() - mean).abs() < 0.06);
        assert_eq!(result["air"]["scale"], "US AQI");
        assert!(result["air"]["attribution"].as_str().unwrap().contains("CAMS"));
    }
    for target_date in ["2010-01-01", "2020-01-01", "in 6 days", "2027-01-01"] {
        let call = world
            .call("get_air_quality", json!({"city": "Tokyo", "target_date": target_date}))
            .await;
        assert!(call.is_error && call.text.contains("no air quality data"), "{}", call.text);
    }
}
