//! Serves made-up weather on loopback until it is stopped. Point `OPEN_METEO_URL` at it to try the program
//! without a network.
//!
//! `cargo run --example fake_open_meteo`

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Duration;

use chrono::Utc;

#[tokio::main]
async fn main() {
    let weather = support::FakeWeather::start(Utc::now()).await;
    println!("SIMULATED weather: OPEN_METEO_URL={}", weather.url);
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        weather.set_now(Utc::now());
    }
}
