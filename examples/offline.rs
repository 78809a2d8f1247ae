//! The real agent between a fake model and a fake Open-Meteo, for a machine without a network.
//!
//! `cargo run --example offline -- "昨天東京天氣如何？"`

#[path = "../tests/support/mod.rs"]
mod support;

use support::{FakeModel, FakeWeather, Say};
use weather_agent::{Error, Event, WeatherAgent};

#[tokio::main]
async fn main() -> Result<(), Error> {
    let question = std::env::args().nth(1).unwrap_or_else(|| "昨天東京天氣如何？".to_owned());
    println!(
        "SIMULATED: this weather is made up, and the model is a script. 以下天氣是模擬的，不是真實資料。\n"
    );
    let weather = FakeWeather::start(chrono::Utc::now()).await;
    let builder = WeatherAgent::builder().open_meteo_url(&weather.url).location("Taipei");

    // The built-in planner writes the fake model's lines, so that any question can be asked.
    let rehearsal = builder.clone().build().await?.ask_weather(&question).await?;
    let calls =
        rehearsal.tool_calls.iter().map(|call| Say::call(&call.name, call.arguments.clone()));
    let model = FakeModel::start(calls.chain([Say::text(&rehearsal.text), Say::text("")])).await;

    let agent = builder.base_url(&model.url).model("scripted").head_start(false).build().await?;
    let trace = |event| match event {
        Event::ToolStarted { name, arguments, .. } => println!("Action: {name} {arguments}"),
        Event::ToolFinished(call) => println!("Observation: {}\n", call.text),
        _ => {}
    };
    println!("{}", agent.conversation().ask_with_events(&question, trace).await?);
    Ok(())
}
