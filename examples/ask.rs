//! One question, with the model that the environment names, or else the built-in planner.
//!
//! `cargo run --example ask`

use weather_agent::{Error, WeatherAgent};

#[tokio::main]
async fn main() -> Result<(), Error> {
    let agent = WeatherAgent::from_env().await?;
    println!("{}", agent.ask_weather("昨天東京天氣如何？").await?);
    Ok(())
}
