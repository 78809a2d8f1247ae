//! Follow-up questions, and the events of the loop.
//!
//! `cargo run --example conversation`

use weather_agent::{Error, Event, WeatherAgent};

#[tokio::main]
async fn main() -> Result<(), Error> {
    let mut conversation = WeatherAgent::from_env().await?.conversation();
    for question in ["台北明天會下雨嗎？", "大阪呢？", "那週末呢？"] {
        println!("> {question}");
        let show_calls = |event| {
            if let Event::ToolStarted { name, arguments, .. } = event {
                println!("  {name} {arguments}");
            }
        };
        println!("{}\n", conversation.ask_with_events(question, show_calls).await?);
    }
    Ok(())
}
