//! Running a turn's tool calls through the MCP client, and the one call that runs ahead of the model.

use std::sync::Arc;

use futures::future::join_all;
use serde_json::{Map, Value};
use tokio_util::task::AbortOnDropHandle;

use super::{
    answer::{Event, ToolCall},
    react::Run,
};
use crate::{
    clock::Zone,
    dates,
    error::{Error, Result},
    mcp::client::ToolOutput,
    model::{Call, Message, ToolReply, Turn},
    places::{self, Lookup},
    planner,
    wording::{excerpt, say},
};

const MAX_CALLS_A_TURN: usize = 10;

impl Run<'_> {
    /// Runs the calls together. A mistake in one becomes its reply, for the model to mend.
    pub(super) async fn act(&mut self, turn: Turn, emit: &mut impl FnMut(Event)) {
        let skipped: Vec<_> = turn
            .calls
            .iter()
            .enumerate()
            .map(|(index, call)| self.reason_to_skip(call, &turn.calls[..index]))
            .collect();
        let to_run = || {
            turn.calls
                .iter()
                .zip(&skipped)
                .filter(|(_, reason)| reason.is_none())
                .map(|(call, _)| call)
        };
        to_run().for_each(|call| {
            emit(Event::ToolStarted {
                name: excerpt(&call.name, 64),
                arguments: shown_arguments(call),
            })
        });
        let running: Vec<_> = to_run().map(|call| self.call(call)).collect();
        let mut finished = join_all(running).await.into_iter();

        let mut replies = Vec::new();
        for (call, reason) in turn.calls.iter().zip(skipped) {
            let (text, report) = match reason {
                Some(reason) => (reason.clone(), Err(Error::BadArgument(reason))),
                None => {
                    let Some(done) = finished.next() else { break };
                    emit(Event::ToolFinished(done.clone()));
                    let reply = (done.text.clone(), done.report.clone());
                    self.calls.push(done);
                    reply
                }
            };
            replies.push(Message::Tool(ToolReply { call_id: call.id.clone(), text, report }));
        }
        self.steps.push(Message::Assistant(turn));
        self.steps.extend(replies);
    }

    fn reason_to_skip(&self, call: &Call, before: &[Call]) -> Option<String> {
        if before.len() >= MAX_CALLS_A_TURN {
            return Some(say!(self.lang, "agent-too-many-calls", max = MAX_CALLS_A_TURN));
        }
        let arguments = shown_arguments(call);
        let is_repeat =
            self.calls.iter().any(|done| done.name == call.name && done.arguments == arguments)
                || before
                    .iter()
                    .any(|other| other.name == call.name && other.arguments == call.arguments);
        is_repeat.then(|| say!(self.lang, "agent-repeated-call"))
    }

    async fn call(&self, call: &Call) -> ToolCall {
        let output: Result<ToolOutput> = match &call.arguments {
            Ok(arguments) => {
                self.agent
                    .client()
                    .call(&call.name, self.fill_in(&call.name, arguments.clone()), None)
                    .await
            }
            Err(text) => Err(Error::BadArgument(say!(
                self.lang,
                "agent-broken-arguments",
                text = excerpt(text, 200)
            ))),
        };
        let (text, result, report) = match output {
            Ok(output) => (output.text, output.structured, Ok(Arc::new(output.report))),
            Err(error) => (error.to_string(), error.to_string().into(), Err(error)),
        };
        ToolCall {
            name: excerpt(&call.name, 64),
            arguments: shown_arguments(call),
            is_error: report.is_err(),
            result,
            text,
            report,
        }
    }

    /// Adds what the conversation knows and the server does not.
    fn fill_in(&self, tool: &str, mut arguments: Map<String, Value>) -> Map<String, Value> {
        arguments.insert("lang".to_owned(), self.lang.tag().into());
        let place = match tool {
            "get_city_weather" | "get_air_quality" => {
                self.location.clone().map(|place| ("city", place))
            }
            "compare_weather" => self.location.clone().map(|place| ("cities", place)),
            _ => None,
        };
        for (name, default) in place.into_iter().chain([("units", self.units.to_string())]) {
            if arguments.get(name).is_none_or(is_blank) {
                arguments.insert(name.to_owned(), default.into());
            }
        }
        arguments
    }

    /// Fetches the near days of the place that the planner reads in the question, while a language model
    /// takes its first turn. Only the cache learns of it, and a wrong guess costs one request.
    pub(super) fn warm_cache(&self) -> Option<AbortOnDropHandle<()>> {
        if self.agent.is_builtin() || self.agent.0.options.tools.open_meteo.no_cache {
            return None;
        }
        let guess = planner::guess(self.question, self.asked_at)?;
        let city = guess.city.or_else(|| self.location.clone())?;
        let Lookup::Found(place) = places::lookup(&city, self.lang) else { return None };
        if let Some(words) = &guess.target_date {
            let now = Zone::named(&place.timezone)?.at(self.asked_at.timestamp());
            let when = dates::resolve(words, now).ok()?;
            [when.start, when.end]
                .iter()
                .all(|&date| (-2..=7).contains(&(date - now.date_naive()).num_days()))
                .then_some(())?;
        }
        let client = self.agent.client().clone();
        Some(AbortOnDropHandle::new(tokio::spawn(async move {
            drop(client.get_city_weather(&city, None, Some(1), None).await)
        })))
    }
}

fn shown_arguments(call: &Call) -> Value {
    call.arguments.clone().map_or_else(Value::String, Value::Object)
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.iter().all(is_blank),
        other => other.is_null(),
    }
}
