//! Judges the model that the environment names (or else the built-in planner) on the questions of
//! questions.tsv, against simulated weather. docs/MODELS.md explains the columns.
//!
//! `cargo run -p dev-tools --bin evaluate`, or `… -- 5` for every fifth question.

mod case;

use std::{error::Error, time::Instant};

use case::{Case, Marks};
use weather_agent::{Builder, Event, WeatherAgent};

#[derive(Default)]
struct Row {
    marks: Marks,
    steps: u64,
    sent_back: u64,
    tokens: u64,
    seconds: f64,
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let every =
        std::env::args().nth(1).map_or(Ok(std::num::NonZero::<usize>::MIN), |text| text.parse())?;
    let now = "2026-03-11T10:30:00Z".parse()?;
    let weather = fakes::FakeWeather::start(now).await;
    let builder =
        Builder::from_env().open_meteo_url(&weather.url).warnings(false).no_cache().no_rate_limit();
    let agent = builder.now(now).location("Taichung").build().await?;
    println!("Model: {}. The weather is simulated.\n", agent.model_name());

    let mut rows = Vec::new();
    for case in case::all().step_by(every.get()) {
        rows.push((case.kind, run(&agent, &case).await));
    }
    println!(
        "\nkind          place    dates  figures      own  declined  sent back  steps  tokens  seconds"
    );
    for kind in rows.chunk_by(|a, b| a.0 == b.0) {
        print_totals(kind[0].0, kind);
    }
    print_totals("all", &rows);
    Ok(())
}

async fn run(agent: &WeatherAgent, case: &Case) -> Row {
    let (mut conversation, mut row) = (agent.conversation(), Row::default());
    for earlier in &case.earlier {
        // If this fails, so will the follow-up.
        let _ = conversation.ask(earlier).await;
    }
    let started = Instant::now();
    let count = |event| match event {
        Event::Thinking { .. } => row.steps += 1,
        Event::SentBack => row.sent_back += 1,
        Event::Spent(usage) => row.tokens += usage.prompt_tokens + usage.completion_tokens,
        _ => {}
    };
    let answer = conversation.ask_with_events(case.question, count).await;
    row.seconds = started.elapsed().as_secs_f64();
    row.marks = case.mark(answer.as_ref().ok());
    if row.marks.contains(&Some(false)) {
        let said = answer.map_or_else(|error| error.to_string(), |answer| answer.to_string());
        println!("MISSED {}\n       {}", case.question, said.replace('\n', "\n       "));
    }
    row
}

fn print_totals(kind: &str, rows: &[(&str, Row)]) {
    let [place, dates, figures, own, declined] = [0, 1, 2, 3, 4].map(|column| {
        let marks: Vec<_> = rows.iter().filter_map(|(_, row)| row.marks[column]).collect();
        if marks.is_empty() {
            "-".to_owned()
        } else {
            format!("{}/{}", marks.iter().filter(|&&right| right).count(), marks.len())
        }
    });
    let mean = |value: fn(&Row) -> f64| {
        rows.iter().map(|(_, row)| value(row)).sum::<f64>() / rows.len() as f64
    };
    let sent_back: u64 = rows.iter().map(|(_, row)| row.sent_back).sum();
    let (steps, tokens, seconds) =
        (mean(|row| row.steps as f64), mean(|row| row.tokens as f64), mean(|row| row.seconds));
    println!(
        "{kind:10} {place:>8} {dates:>8} {figures:>8} {own:>8} {declined:>9} {sent_back:>10} {steps:>6.1} {tokens:>7.0} {seconds:>8.2}"
    );
}
