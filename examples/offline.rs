//! The agent on made-up weather, for a machine without a network.
//!
//! `cargo run --example offline -- "昨天東京天氣如何？"`

use fakes::FakeWeather;
use weather_agent::{Error, Event, WeatherAgent};

#[tokio::main]
async fn main() -> Result<(), Error> {
    let question = std::env::args().nth(1).unwrap_or_else(|| "昨天東京天氣如何？".to_owned());
    println!("SIMULATED: this weather is made up. 以下天氣是模擬的，不是真實資料。\n");
    let weather = FakeWeather::start(chrono::Utc::now()).await;
    let builder = WeatherAgent::builder().open_meteo_url(&weather.url).location("Taipei");
    let trace = |event| match event {
        Event::ToolStarted { name, arguments, .. } => println!("Action: {name} {arguments}"),
        Event::ToolFinished(call) => println!("Observation: {}\n", call.text),
        _ => {}
    };
    println!("{}", builder.build().await?.conversation().ask_with_events(&question, trace).await?);
    Ok(())
}
