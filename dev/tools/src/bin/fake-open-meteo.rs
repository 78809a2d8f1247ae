//! Serves made-up weather on loopback until it is stopped. Point `OPEN_METEO_URL` at it to try the program
//! without a network. `WEATHER_AGENT_NOW`, as an RFC 3339 time, stops its clock.
//!
//! `cargo run -p dev-tools --bin fake-open-meteo`

use std::time::Duration;

use chrono::Utc;

#[tokio::main]
async fn main() {
    let fixed = std::env::var("WEATHER_AGENT_NOW").ok().and_then(|now| now.parse().ok());
    let now = || fixed.unwrap_or_else(Utc::now);
    let weather = fakes::FakeWeather::start(now()).await;
    println!("SIMULATED weather: OPEN_METEO_URL={}", weather.url);
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        weather.set_now(now());
    }
}
