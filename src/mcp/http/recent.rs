//! Finished results, kept for a moment: a hosted server is asked the same thing by many at once, and wording
//! and serializing a day's hours costs more than the rest of a cached call.

use std::{sync::Arc, time::Duration};

use moka::future::Cache;
use rmcp::model::JsonObject;

use crate::{clock::Clock, error::Result, mcp::tools::Tool, settings::Settings};

const LIFETIME: Duration = Duration::from_secs(5);
const MAX_BYTES: u64 = 8 << 20;

#[derive(Clone)]
pub(in crate::mcp) struct Rendered {
    pub text: String,
    pub json: Arc<str>,
}

pub(in crate::mcp) struct Recent {
    results: Option<Cache<String, Rendered>>,
    clock: Clock,
}

impl Recent {
    pub fn new(settings: &Settings) -> Self {
        let weigh = |key: &String, result: &Rendered| {
            u32::try_from(256 + key.len() + result.text.len() + result.json.len())
                .unwrap_or(u32::MAX)
        };
        let build = || {
            Cache::builder().time_to_live(LIFETIME).max_capacity(MAX_BYTES).weigher(weigh).build()
        };
        Self { results: (!settings.no_cache).then(build), clock: settings.clock }
    }

    /// The result of the same call a moment ago, or else that of `render`. Errors are not kept.
    pub async fn get_or(
        &self,
        tool: Tool,
        arguments: &JsonObject,
        render: impl Future<Output = Result<Rendered>>,
    ) -> Result<Rendered> {
        let (Some(results), Ok(arguments)) = (&self.results, serde_json::to_string(arguments))
        else {
            return render.await;
        };
        // With the minute in the key, "today" turns at midnight exactly.
        let key = format!("{} {} {arguments}", self.clock.now().timestamp() / 60, tool.name());
        if let Some(result) = results.get(&key).await {
            return Ok(result);
        }
        let result = render.await?;
        results.insert(key, result.clone()).await;
        Ok(result)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[tokio::test]
    async fn only_the_same_call_in_the_same_minute_shares_a_result() {
        let mut recent = Recent::new(&Settings::default());
        for (time, tool, city, fresh, expected) in [
            ("23:59:58", Tool::CityWeather, "Oslo", "a", "a"),
            ("23:59:59", Tool::CityWeather, "Oslo", "b", "a"),
            ("23:59:59", Tool::CityWeather, "Lima", "c", "c"),
            ("23:59:59", Tool::AirQuality, "Oslo", "d", "d"),
            ("00:00:00", Tool::CityWeather, "Oslo", "e", "e"),
        ] {
            recent.clock = Clock(format!("2026-03-11T{time}Z").parse().ok());
            let render = async { Ok(Rendered { text: fresh.to_owned(), json: "{}".into() }) };
            let result =
                recent.get_or(tool, json!({"city": city}).as_object().unwrap(), render).await;
            assert_eq!(result.unwrap().text, expected);
        }
    }
}
