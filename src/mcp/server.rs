//! The MCP server, the same for every transport. It keeps nothing about a caller.

use std::{
    panic::AssertUnwindSafe,
    sync::Arc,
    task::Poll,
    time::{Duration, Instant},
};

use axum::http::request::Parts;
use futures::{FutureExt, pending, poll};
use rmcp::{ErrorData, RoleServer, ServerHandler, model::*, service::RequestContext};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::task::TaskTracker;

use super::{ASKER, ERROR_ADVICE, ERROR_KIND, card, cities, metrics::Metrics, schemas};
use crate::{
    asker::Asker,
    error::{Error, Result},
    lang::Lang,
    text,
    tools::{
        self, TOOLS,
        tool::Tool,
        toolbox::{self, ToolOptions, Toolbox},
    },
    wording::{excerpt, say},
};

pub(super) const CALL_DEADLINE: Duration = Duration::from_secs(40);
/// A finished result takes ten times the memory of its text, so few may wait to be written out.
const MAX_FINISHED: usize = 4;
/// The lists and the resources change only with the program.
const LIST_TTL_MS: u64 = 3_600_000;

#[derive(Clone)]
pub(crate) struct Server {
    pub tools: Arc<Toolbox>,
    pub calls: TaskTracker,
    pub results: ResultForm,
    pub(super) metrics: Option<Arc<Metrics>>,
    finished: Arc<Semaphore>,
}

/// What a call gives back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ResultForm {
    #[default]
    Full,
    /// No output schema and no JSON, for hosts that would hand the JSON to their model.
    Text,
    /// JSON without its schema, for our own client, which has the types.
    Typed,
}

impl Server {
    pub fn new(tools: &ToolOptions) -> Self {
        let (calls, results, metrics) = Default::default();
        let finished = Arc::new(Semaphore::new(MAX_FINISHED));
        Self { tools: Arc::new(Toolbox::new(tools)), calls, results, metrics, finished }
    }

    /// Runs `work` only while there is room for its result. It takes none while it waits for a service.
    async fn with_permit<T>(
        &self,
        work: impl Future<Output = T>,
    ) -> (T, Option<OwnedSemaphorePermit>) {
        let mut work = std::pin::pin!(work);
        loop {
            let permit = self.finished.clone().acquire_owned().await.ok();
            if let Poll::Ready(result) = poll!(&mut work) {
                return (result, permit);
            }
            drop(permit);
            pending!();
        }
    }

    /// Over HTTP, `?results=` overrules the server's own setting.
    fn results(&self, context: &RequestContext<RoleServer>) -> Result<ResultForm, ErrorData> {
        let query = context.extensions.get::<Parts>().and_then(|request| request.uri.query());
        let mut pairs = query.unwrap_or_default().split('&');
        let asked = pairs.find_map(|pair| pair.strip_prefix("results="));
        match asked.map(text::fold).as_deref() {
            None => Ok(self.results),
            Some("full") => Ok(ResultForm::Full),
            Some("text") => Ok(ResultForm::Text),
            Some(_) => Err(ErrorData::invalid_params("results is full or text", None)),
        }
    }

    async fn call(
        &self,
        tool: &Tool,
        arguments: &JsonObject,
        asker: Option<Asker>,
        results: ResultForm,
    ) -> Result<CallToolResult> {
        let service = self.tools.service(arguments, asker);
        let lang = service.lang;
        let _in_flight = self.calls.token();
        let unwritable = |error: serde_json::Error| Error::Internal(error.to_string());
        let work = async {
            let report = toolbox::run(tool, arguments, &service).await?;
            let mut result = CallToolResult::success(vec![ContentBlock::text(report.text(lang))]);
            // The card asks by an argument, since some hosts drop a call's `_meta`.
            let is_asked = arguments.get("results").is_some_and(|form| form == "full");
            if results != ResultForm::Typed {
                result.meta = card::resolved_call(tool, arguments, &report, lang);
            }
            if results != ResultForm::Text || is_asked {
                result.structured_content = Some(serde_json::to_value(report).map_err(unwritable)?);
            }
            Ok(result)
        };
        guarded(work, tool.name, CALL_DEADLINE, lang).await
    }
}

/// Ends `work` with an error if it panics or overruns. Left to rmcp, its caller would wait for ever.
async fn guarded<T>(
    work: impl Future<Output = Result<T>>,
    name: &str,
    deadline: Duration,
    lang: Lang,
) -> Result<T> {
    match tokio::time::timeout(deadline, AssertUnwindSafe(work).catch_unwind()).await {
        Ok(Ok(result)) => result,
        Ok(Err(_)) => Err(Error::Internal(say!(lang, "error-tool-crashed", name = name))),
        Err(_) => Err(timed_out(name, deadline, lang)),
    }
}

pub(super) fn timed_out(name: &str, after: Duration, lang: Lang) -> Error {
    Error::Timeout(say!(lang, "error-tool-timed-out", name = name, seconds = after.as_secs_f64()))
}

pub(super) fn unknown_tool<'a>(
    name: &str,
    known: impl Iterator<Item = &'a Tool>,
    lang: Lang,
) -> String {
    let tools = known.map(|tool| tool.name).collect::<Vec<_>>().join(", ");
    say!(lang, "error-tool-unknown", name = excerpt(name, 60), tools = tools)
}

fn failure(error: &Error) -> CallToolResult {
    let mut meta = MetaObject(object(json!({ERROR_KIND: error.kind()})));
    meta.0.extend(error.advice().map(|advice| (ERROR_ADVICE.to_owned(), json!(advice))));
    CallToolResult::error(vec![ContentBlock::text(error.to_string())]).with_meta(Some(meta))
}

type Context = RequestContext<RoleServer>;
type Page = Option<PaginatedRequestParams>;

macro_rules! cacheable {
    ($result:expr) => {
        $result.with_ttl_ms(LIST_TTL_MS).with_cache_scope(CacheScope::Public)
    };
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder()
            .enable_completions()
            .enable_extensions_with(card::extension())
            .enable_prompts()
            .enable_resources()
            .enable_tools();
        ServerConfig::new(capabilities.build())
            .with_server_info(Implementation::new("weather-agent", env!("CARGO_PKG_VERSION")))
            .with_instructions("Pass the user's own words for the place and the date: they are resolved on the place's own clock.")
    }

    async fn list_tools(&self, _: Page, context: Context) -> Result<ListToolsResult, ErrorData> {
        let tools = schemas::definitions(self.results(&context)? == ResultForm::Full);
        Ok(cacheable!(ListToolsResult::with_all_items(tools)))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: Context,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some(tool) = tools::named(&request.name) else {
            let message = unknown_tool(&request.name, TOOLS.iter(), Lang::En);
            return Err(ErrorData::invalid_params(message, None));
        };
        let (started, arguments) = (Instant::now(), request.arguments.unwrap_or_default());
        let asker = request.meta.as_ref().and_then(|meta| meta.0.0.get(ASKER));
        let asker = asker.and_then(|asker| Asker::deserialize(asker).ok());
        let call = self.call(tool, &arguments, asker, self.results(&context)?);
        let (result, permit) = context.ct.run_until_cancelled(self.with_permit(call)).await.unzip();
        // rmcp ends a request's token as it hands the reply to the transport.
        tokio::spawn(async move {
            let _ = tokio::time::timeout(Duration::from_secs(1), context.ct.cancelled()).await;
            drop(permit);
        });
        let outcome = result
            .as_ref()
            .map_or("cancelled", |result| result.as_ref().map_or_else(Error::kind, |_| "ok"));
        if let Some(metrics) = &self.metrics {
            metrics.record(tool.name, outcome, started.elapsed());
        }
        tracing::info!(tool = tool.name, outcome, ms = started.elapsed().as_millis(), "call");
        let result =
            result.ok_or_else(|| ErrorData::internal_error("The call was cancelled.", None))?;
        Ok(result.unwrap_or_else(|error| failure(&error)).into())
    }

    async fn list_resources(&self, _: Page, _: Context) -> Result<ListResourcesResult, ErrorData> {
        Ok(cacheable!(ListResourcesResult::with_all_items(cities::resources())))
    }

    async fn list_resource_templates(
        &self,
        _: Page,
        _: Context,
    ) -> Result<ListResourceTemplatesResult, ErrorData> {
        Ok(cacheable!(ListResourceTemplatesResult::with_all_items(vec![cities::template()])))
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        _: Context,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let contents =
            if request.uri == card::URI { card::read() } else { cities::read(&request.uri)? };
        Ok(cacheable!(ReadResourceResult::new(vec![contents])).into())
    }

    async fn list_prompts(&self, _: Page, _: Context) -> Result<ListPromptsResult, ErrorData> {
        Ok(cacheable!(ListPromptsResult::with_all_items(vec![cities::prompt()])))
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        _: Context,
    ) -> Result<GetPromptResponse, ErrorData> {
        cities::render_prompt(request).map(Into::into)
    }

    async fn complete(
        &self,
        request: CompleteRequestParams,
        _: Context,
    ) -> Result<CompleteResult, ErrorData> {
        Ok(cities::complete(&request))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_tool_that_panics_or_hangs_ends_in_an_error() {
        let deadline = Duration::from_millis(10);
        let crashed = guarded::<()>(async { panic!("a bug") }, "t", deadline, Lang::En).await;
        assert_eq!(crashed.unwrap_err().kind(), "internal");
        let hung = guarded::<()>(std::future::pending(), "t", deadline, Lang::En).await;
        assert_eq!(hung.unwrap_err().kind(), "timeout");
    }
}
