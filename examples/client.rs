//! Typed weather through the MCP client, without a model.
//!
//! `cargo run --example client`

use weather_agent::{Error, Query, WeatherMcpClient};

#[tokio::main]
async fn main() -> Result<(), Error> {
    let client = WeatherMcpClient::from_env().await?;
    let london = client.weather(Query::new("London").date("next 3 days")).await?;
    println!("{}", london.display_name);
    for day in &london.weather.days {
        if let (Some(low), Some(high)) = (day.figures.temp_min, day.figures.temp_max) {
            println!("{} {low} to {high} {}", day.date, london.weather.units.temperature);
        }
    }
    println!("{}", london.weather.attribution);
    Ok(())
}
