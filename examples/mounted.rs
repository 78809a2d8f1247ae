//! The weather server at `/mcp`, beside a route of your own.
//!
//! `cargo run --example mounted`

use axum::routing::get;
use weather_agent::Builder;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let weather = Builder::from_env().server()?.router(&[])?;
    let app = weather.route("/hello", get(async || "Hello"));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:8080").await?;
    println!("http://{}/mcp", listener.local_addr()?);
    Ok(axum::serve(listener, app).await?)
}
