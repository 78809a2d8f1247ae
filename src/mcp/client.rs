//! An MCP client, joined in process to a weather server of its own.

use std::{fmt, ops::RangeInclusive, sync::Arc, time::Duration};

use chrono::NaiveDate;
use futures::channel::mpsc;
use rmcp::{
    RoleClient, ServiceExt,
    model::{CallToolRequestParams, MetaObject, RequestMetaObject},
    service::RunningService,
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::{
    ASKER, ERROR_ADVICE, ERROR_KIND,
    server::{CALL_DEADLINE, ResultForm, Server, timed_out, unknown_tool},
};
use crate::{
    asker::Asker,
    clock::Clock,
    dates::{expression::Expression, when::LocalNow},
    error::{Advice, Error, Result},
    named::NamedPlaces,
    places::place::Place,
    report::{
        any::Report,
        weather::{CityWeather, Weather},
    },
    tools::{
        self, TOOLS,
        geocode::GeocodeCity,
        tool::{ToolArguments, ToolRequest},
        toolbox::ToolOptions,
        weather::{GetCityWeather, GetWeather, Wanted},
    },
    wording,
};

/// The weather tools, without a model. Clones share one server and its cache.
///
/// A `timeout` of `None` leaves the server's own deadline of 40 seconds. For other settings than the
/// environment's, use [`Builder::client`](crate::Builder::client).
///
/// ```
/// # use weather_agent::{Error, WeatherAgent};
/// # #[tokio::main] async fn main() -> Result<(), Error> {
/// # let builder = WeatherAgent::builder().open_meteo_url("http://127.0.0.1:9");
/// let client = builder.now("2026-03-11T12:00:00Z".parse().unwrap()).client().await?;
/// assert_eq!(client.geocode_city("東京", None).await?.timezone, "Asia/Tokyo");
/// assert_eq!(client.days_of("last month").unwrap().end().to_string(), "2026-02-28");
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct WeatherMcpClient {
    server: Arc<RunningService<RoleClient, ()>>,
    clock: Clock,
    region: Option<String>,
    places: NamedPlaces,
}

pub(crate) struct ToolOutput {
    pub text: String,
    pub structured: Value,
    pub report: Report,
}

impl WeatherMcpClient {
    pub(crate) async fn new(tools: &ToolOptions, places: NamedPlaces) -> Result<Self> {
        // Typed channels carry the protocol's messages without turning them into text.
        let (to_server, from_client) = mpsc::channel(16);
        let (to_client, from_server) = mpsc::channel(16);
        let mut server = Server::new(tools);
        server.results = ResultForm::Typed;
        tokio::spawn(async move {
            if let Ok(running) = server.serve((to_client, from_client)).await {
                let _ = running.waiting().await;
            }
        });
        let running = ().serve((to_server, from_server)).await.map_err(internal)?;
        Ok(Self {
            server: Arc::new(running),
            clock: tools.clock,
            region: crate::places::country_of(&tools.asker),
            places,
        })
    }

    /// The days that `words` mean, however many, or `None` if they are no date. It is for cutting a long range
    /// into calls: "today" is UTC's here and seasons are northern, where a call has the place's own.
    pub fn days_of(&self, words: &str) -> Option<RangeInclusive<NaiveDate>> {
        let here = LocalNow { now: self.clock.now().fixed_offset(), latitude: 0.0 };
        let (first, last) = Expression::parse(words, self.region.as_deref(), here)?.extent(here)?;
        Some(first..=last)
    }

    /// Finds a place by its name, in Chinese or English.
    pub async fn geocode_city(&self, city: &str, timeout: Option<Duration>) -> Result<Place> {
        self.result(GeocodeCity { city: city.to_owned() }.request(), timeout).await
    }

    /// The weather at a point. See [`get_city_weather`](Self::get_city_weather) for the other arguments.
    pub async fn get_weather(
        &self,
        lat: f64,
        lon: f64,
        target_date: Option<&str>,
        hours: Option<u32>,
        timeout: Option<Duration>,
    ) -> Result<Weather> {
        let wanted =
            Wanted { target_date: target_date.map(str::to_owned), hours, ..Wanted::default() };
        self.result(GetWeather { lat, lon, wanted }.request(), timeout).await
    }

    /// The weather in a named place.
    ///
    /// `target_date` is a date, a range or words: `2026-03-10`, `2026-03-11..2026-03-13`, `昨天`, `next Friday`.
    /// Without it, the result is today, with the coming `hours` (1 to 24, by default 12).
    pub async fn get_city_weather(
        &self,
        city: &str,
        target_date: Option<&str>,
        hours: Option<u32>,
        timeout: Option<Duration>,
    ) -> Result<CityWeather> {
        let wanted =
            Wanted { target_date: target_date.map(str::to_owned), hours, ..Wanted::default() };
        self.result(GetCityWeather { city: Some(city.to_owned()), wanted }.request(), timeout).await
    }

    pub(super) async fn result<T: DeserializeOwned>(
        &self,
        request: ToolRequest,
        timeout: Option<Duration>,
    ) -> Result<T> {
        let (_, structured) = self.exchange(request, None, timeout).await?;
        serde_json::from_value(structured).map_err(internal)
    }

    /// What the server's `tools/list` offers a model.
    pub(crate) async fn offered_tools(&self) -> Result<Vec<rmcp::model::Tool>> {
        let listing = tokio::time::timeout(CALL_DEADLINE, self.server.list_all_tools());
        let mut listed = listing.await.map_err(internal)?.map_err(internal)?;
        listed.retain(|tool| tools::named(&tool.name).is_some_and(|tool| !tool.is_alias));
        Ok(listed)
    }

    pub(crate) async fn call(&self, request: ToolRequest, asker: &Asker) -> Result<ToolOutput> {
        let Some(tool) = tools::named(&request.name) else {
            let offered = TOOLS.iter().filter(|tool| !tool.is_alias);
            let lang = asker.lang.unwrap_or_default();
            return Err(Error::BadArgument(unknown_tool(&request.name, offered, lang)));
        };
        let (text, structured) = self.exchange(request, Some(asker), None).await?;
        let report =
            (tool.report)(&structured).ok_or_else(|| internal("a result does not fit its type"))?;
        Ok(ToolOutput { text, structured, report })
    }

    /// A call's text and its structured result. Without an `asker`, the server's own applies. Dropping the future cancels the call.
    async fn exchange(
        &self,
        ToolRequest { name, mut arguments }: ToolRequest,
        asker: Option<&Asker>,
        timeout: Option<Duration>,
    ) -> Result<(String, Value)> {
        let lang = asker.and_then(|asker| asker.lang).unwrap_or_default();
        asker.map_or(&self.places, |asker| &asker.places).resolve_in(&mut arguments);
        let timeout = timeout.unwrap_or(CALL_DEADLINE + Duration::from_secs(1));
        let mut parameters = CallToolRequestParams::new(name.clone()).with_arguments(arguments);
        parameters.meta = asker.map(|asker| {
            RequestMetaObject(MetaObject(Map::from_iter([(ASKER.to_owned(), json!(asker))])))
        });
        let call = tokio::time::timeout(timeout, self.server.call_tool(parameters));
        let result = call.await.map_err(|_| timed_out(&name, timeout, lang))?.map_err(internal)?;
        let block = result.content.first().and_then(|block| block.as_text());
        let text = wording::inert(block.map_or("", |block| &block.text));
        match result.structured_content {
            Some(structured) => Ok((text, structured)),
            None => {
                let meta = |key| result.meta.as_ref().and_then(|meta| meta.0.get(key));
                let kind = meta(ERROR_KIND).and_then(Value::as_str).unwrap_or_default();
                let advice = meta(ERROR_ADVICE).and_then(|advice| Advice::deserialize(advice).ok());
                Err(Error::from_kind(kind, text, advice.unwrap_or_default()))
            }
        }
    }
}

fn internal(error: impl fmt::Display) -> Error {
    Error::Internal(format!("The embedded MCP server failed ({error}). Please report this."))
}

impl fmt::Debug for WeatherMcpClient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WeatherMcpClient").finish_non_exhaustive()
    }
}
