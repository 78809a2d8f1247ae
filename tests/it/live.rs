//! The loop against a real model at `OPENAI_BASE_URL`, on simulated weather. It proves the wire, not the answers.

use std::env;

use serde_json::json;
use weather_agent::{Event, Status, ToolMode, WeatherAgent};

use fakes::{FakeModel, FakeWeather, Say};

async fn converse(mode: ToolMode) {
    let now = "2026-03-11T12:00:00Z".parse().unwrap();
    let weather = FakeWeather::start(now).await;
    let builder = WeatherAgent::builder()
        .open_meteo_url(&weather.url)
        .now(now)
        .tool_mode(mode)
        .head_start(false);

    // A very small model calls a tool only after examples. They also make the server take another model's history.
    let teacher = FakeModel::start([]).await;
    let mut conversation =
        builder.clone().base_url(&teacher.url).build().await.unwrap().conversation();
    for city in ["Paris", "Lima"] {
        let call = Say::call("get_city_weather", json!({"city": city, "target_date": "yesterday"}));
        teacher.then([call, Say::text(format!("That was the weather in {city}."))]);
        conversation.ask(&format!("What was the weather in {city} yesterday?")).await.unwrap();
    }

    let mut live = builder.base_url(&env::var("OPENAI_BASE_URL").unwrap());
    if let Ok(name) = env::var("OPENAI_MODEL") {
        live = live.model(&name);
    }
    if let Ok(key) = env::var("OPENAI_API_KEY") {
        live = live.api_key(&key);
    }
    conversation.set_agent(live.build().await.unwrap());
    for city in ["Tokyo", "London"] {
        let question = format!("What was the weather in {city} yesterday?");
        let show = |event| match event {
            Event::ToolFinished(call) => {
                println!("{} {}\n{}", call.name, call.arguments, call.text)
            }
            other => println!("{other:?}"),
        };
        let answer = conversation.ask_with_events(&question, show).await.unwrap();
        println!("{question}\n{answer}\n");
        assert_eq!(answer.status, Status::Answered);
        assert!(answer.tool_calls.iter().any(|call| !call.is_error && call.text.contains(city)));
        assert!(answer.usage.prompt_tokens > 0 && answer.usage.completion_tokens > 0);
    }
}

#[tokio::test]
#[ignore = "needs a model at OPENAI_BASE_URL"]
async fn a_real_model_calls_tools_natively() {
    converse(ToolMode::Native).await;
}

#[tokio::test]
#[ignore = "needs a model at OPENAI_BASE_URL"]
async fn a_real_model_calls_tools_in_text() {
    converse(ToolMode::Text).await;
}
