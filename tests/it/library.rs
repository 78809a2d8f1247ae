//! The library's typed calls, and the server in a program of one's own.

use std::time::Duration;

use axum::{
    Router,
    body::{Body, to_bytes},
    http::Request,
};
use serde_json::{Value, json};
use tower::ServiceExt;
use weather_agent::{Error, Lang, Query, Report, Units, Variable, WarningStatus, WindUnit};

use crate::world::*;

#[tokio::test]
async fn a_query_sets_the_options_of_its_own_call_only() {
    let world = World::speaking(Lang::En).await;
    let client = world.agent.client();
    let yesterday = Query::new("Tokyo").date("yesterday");
    let query = yesterday.clone().units(Units::Imperial).wind_unit(WindUnit::Kn).lang(Lang::ZhTw);
    let other = client.weather(query.details(&["pressure", "dew point"])).await.unwrap();
    let plain = client.weather(yesterday).await.unwrap();
    assert_eq!([&other.geocoding.name, &plain.geocoding.name], ["東京", "Tokyo"]);
    let [fahrenheit, celsius] =
        [&other, &plain].map(|city| city.weather.figures().unwrap().temp_max.unwrap());
    assert!((fahrenheit - (celsius * 1.8 + 32.0)).abs() < 0.2);
    let other = json!(other.weather);
    assert!(other["units"].to_string().contains("kn") && other.to_string().contains("dew_point"));

    let coming = client.weather(Query::new("Tokyo").hours(3)).await.unwrap();
    assert_eq!(coming.weather.hours.len(), 3);
    let week = Query::new("Tokyo").date("2026-03-01..2026-03-07").days_with("high>-50");
    assert_eq!(client.weather(week).await.unwrap().weather.matches.unwrap().count, 7);
    let hurried = client.weather(Query::new("Oslo").timeout(Duration::ZERO)).await;
    assert!(matches!(hurried, Err(Error::Timeout(_))), "{hurried:?}");
}

#[tokio::test]
async fn every_subject_has_a_typed_call() {
    let world = World::speaking(Lang::En).await;
    let client = world.agent.client();
    let both = client.compare(Query::among(&["Oslo", "Singapore"], &["tomorrow"])).await.unwrap();
    assert_eq!((both.ranks.warmest, both.items[1].weather.start), (vec![1, 0], date("2026-03-12")));
    assert!(client.air_quality("Taipei").await.unwrap().air.current.unwrap().aqi.is_some());
    assert_eq!(client.climate("Tokyo").await.unwrap().climate.year.unwrap().months.len(), 12);
    let sea = client.sea_conditions(Query::new("Keelung").date("tomorrow")).await.unwrap().sea;
    assert!(sea.days[0].reading.values[&Variable::WaveHeight].is_some());
    assert_ne!(client.warnings("Oslo").await.unwrap().official.status, WarningStatus::None);

    let dated = client.warnings(Query::new("Taipei").date("tomorrow")).await;
    assert!(matches!(dated, Err(Error::BadArgument(_))), "{dated:?}");
    let several = client.weather(Query::among(&["Oslo", "Rome"], &[])).await;
    assert!(matches!(several, Err(Error::BadArgument(_))), "{several:?}");
}

#[tokio::test]
async fn an_answer_serializes_and_its_calls_have_typed_results() {
    let world = World::new().await;
    let agent = world.builder().model("builtin").build().await.unwrap();
    let answer = agent.ask_weather("昨天東京天氣如何？").await.unwrap();
    let Ok(Report::City(tokyo)) = answer.tool_calls[0].outcome() else { panic!("{answer:?}") };
    assert_eq!(tokyo.weather.start, date("2026-03-10"));
    assert_eq!([&json!(answer)["answer"], &json!(answer)["status"]], [&answer.text, "answered"]);

    let impossible = agent.ask_weather("2月30日東京天氣如何？").await.unwrap();
    assert_eq!(json!(impossible)["error"]["kind"], "bad_date");
}

#[tokio::test]
async fn the_server_can_be_nested_in_an_application_and_keeps_its_guard() {
    let world = World::new().await;
    let routes = world.builder().server().unwrap().router(&["app.example.com"]).unwrap();
    let app = Router::new().nest("/weather", routes);
    let call = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params":
        {"name": "get_city_weather", "arguments": {"city": "Tokyo", "target_date": "yesterday"}}});
    let post = |host| {
        let request = Request::post("/weather/mcp").header("host", host);
        let request = request.header("content-type", "application/json");
        app.clone().oneshot(request.body(Body::from(call.to_string())).unwrap())
    };
    let body = to_bytes(post("app.example.com").await.unwrap().into_body(), 1 << 20).await;
    let reply: Value = serde_json::from_slice(&body.unwrap()).unwrap();
    assert_eq!(reply["result"]["structuredContent"]["weather"]["start"], "2026-03-10");
    assert_eq!(post("other.example.com").await.unwrap().status(), 403);
}

#[tokio::test]
async fn an_unknown_place_comes_with_names_that_can_be_asked_for() {
    let world = World::speaking(Lang::En).await;
    let error = world.try_city("Paris, Japan", "").await.unwrap_err();
    assert_eq!(json!(error)["suggestions"], json!(error.suggestions()));
    let meant = world.try_city(&error.suggestions()[0], "").await.unwrap();
    assert_eq!(meant.geocoding.country_code, "FR");
}
