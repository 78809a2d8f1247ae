//! What the targets share: a clock, and real results from the fakes.

pub mod agency;

use std::sync::{Arc, LazyLock};

use chrono::{DateTime, Utc};
use tokio::runtime::{Builder, Runtime};
use weather_agent::{Error, Query, Report, WeatherAgent};

pub const NOW: DateTime<Utc> = DateTime::from_timestamp(1_773_230_400, 0).expect("2026-03-11");

pub static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_all().build().expect("a runtime"));

pub static REPORTS: LazyLock<Vec<Arc<Report>>> =
    LazyLock::new(|| RUNTIME.block_on(reports()).expect("the fake answers").map(Arc::new).into());

async fn reports() -> Result<[Report; 6], Error> {
    let url = fakes::FakeWeather::start(NOW).await.url;
    let client =
        WeatherAgent::builder().open_meteo_url(&url).no_rate_limit().now(NOW).client().await?;
    Ok([
        client.weather(Query::new("Oslo").date("today")).await?.into(),
        client.weather(Query::new("Oslo").date("this week").days_with("dry")).await?.into(),
        client.compare(Query::among(&["Oslo", "台北"], &["tomorrow"])).await?.into(),
        client.climate("Oslo").await?.into(),
        client.air_quality("Oslo").await?.into(),
        client.sea_conditions("Lisbon").await?.into(),
    ])
}
