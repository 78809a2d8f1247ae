//! Running tool calls through the MCP client.

use std::sync::Arc;

use futures::future::join_all;
use serde_json::{Map, Value};

use super::{
    answer::{Event, ToolCall},
    attempt::{Attempt, Opener},
};
use crate::{
    asker::Asker,
    error::Error,
    mcp::client::WeatherMcpClient,
    model::{Message, ToolReply, Turn},
    tools::tool::ToolRequest,
    wording::{excerpt, say},
};

const MAX_CALLS_A_TURN: usize = 10;
const MAX_CALLS_A_QUESTION: usize = 16;
/// Places times dates. It bounds the memory of the results, and the lines that may be said of them.
const MAX_LOOK_UPS: usize = 80;

/// Runs our own calls together.
pub(super) async fn look_up(
    client: &WeatherMcpClient,
    attempt: &mut Attempt<'_>,
    requests: Vec<ToolRequest>,
    emit: &mut impl FnMut(Event),
) {
    let (head_start, mut running) = (attempt.opener != Opener::Planner, Vec::new());
    for ToolRequest { name, arguments } in requests {
        let arguments = Value::Object(arguments);
        emit(Event::ToolStarted { name: name.clone(), arguments: arguments.clone(), head_start });
        running.push(run(client, attempt, name, arguments, head_start));
    }
    for done in join_all(running).await {
        emit(Event::ToolFinished(done.clone()));
        attempt.calls.push(done);
    }
    if attempt.turns_taken == 0 {
        attempt.planned = attempt.calls.len();
    }
}

/// Runs the model's calls together. A mistake in one becomes its reply, for the model to mend.
pub(super) async fn act(
    client: &WeatherMcpClient,
    attempt: &mut Attempt<'_>,
    mut turn: Turn,
    emit: &mut impl FnMut(Event),
) {
    let lang = attempt.lang;
    let mut made: Vec<_> =
        attempt.models_calls().map(|call| (call.name.clone(), call.arguments.clone())).collect();
    let done = attempt.models_calls().filter(|call| !call.is_error);
    let mut spent: usize = done.filter_map(|call| call.arguments.as_object()).map(look_ups).sum();
    let fitting = turn.calls.iter().take_while(|call| {
        spent += call.arguments.as_ref().map_or(0, look_ups);
        spent <= MAX_LOOK_UPS
    });
    let allowed =
        fitting.count().min(MAX_CALLS_A_TURN).min(MAX_CALLS_A_QUESTION.saturating_sub(made.len()));
    // One call too many is kept, to carry the reply that says so.
    turn.calls.truncate(allowed + 1);
    let mut running = Vec::new();
    for (index, call) in turn.calls.iter().enumerate() {
        let name = excerpt(&call.name, 64);
        let arguments = call.arguments.clone().map_or_else(Value::String, Value::Object);
        let started = if index == allowed {
            Err(say!(
                lang,
                "agent-too-many-calls",
                turn = MAX_CALLS_A_TURN,
                question = MAX_CALLS_A_QUESTION,
                look_ups = MAX_LOOK_UPS
            ))
        } else if made.contains(&(name.clone(), arguments.clone())) {
            // Told only that, a small model apologises in place of an answer.
            let known = attempt.call(&name, &arguments).map_or("", |call| &call.text);
            Err(format!("{known}\n{}", say!(lang, "agent-repeated-call")))
        } else {
            made.push((name.clone(), arguments.clone()));
            emit(Event::ToolStarted {
                name: name.clone(),
                arguments: arguments.clone(),
                head_start: false,
            });
            Ok(run(client, attempt, name, arguments, false))
        };
        running.push(async { Ok(started?.await) });
    }
    let mut replies = Vec::new();
    for (call, outcome) in turn.calls.iter().zip(join_all(running).await) {
        let text = outcome.map_or_else(
            |reason: String| reason,
            |done| {
                emit(Event::ToolFinished(done.clone()));
                attempt.calls.push(done.clone());
                done.text
            },
        );
        replies.push(Message::Tool(ToolReply { call_id: call.id.clone(), text }));
    }
    attempt.steps.push(Message::Assistant(turn));
    attempt.steps.extend(replies);
}

/// A call looks up every combination of the items of its lists.
fn look_ups(arguments: &Map<String, Value>) -> usize {
    let lists = arguments.values().filter_map(Value::as_array);
    lists.fold(1, |count, list| (count * list.len().max(1)).min(MAX_LOOK_UPS))
}

/// A call that the other side, planner or model, has already made gets the same result.
async fn run(
    client: &WeatherMcpClient,
    attempt: &Attempt<'_>,
    name: String,
    arguments: Value,
    head_start: bool,
) -> ToolCall {
    let (lang, turn) = (attempt.lang, attempt.turns_taken);
    if let Some(known) = attempt.call(&name, &arguments) {
        return ToolCall { head_start, turn, ..known.clone() };
    }
    let output = match &arguments {
        Value::Object(arguments) => {
            let request = ToolRequest { name: name.clone(), arguments: arguments.clone() };
            client.call(request, &Asker { lang: Some(lang), ..attempt.asker.clone() }).await
        }
        written => {
            let text = excerpt(written.as_str().unwrap_or_default(), 200);
            Err(Error::BadArgument(say!(lang, "agent-broken-arguments", text = text)))
        }
    };
    let (text, result, report) = match output {
        Ok(output) => (output.text, output.structured, Ok(Arc::new(output.report))),
        Err(error) => (error.to_string(), error.to_string().into(), Err(error)),
    };
    ToolCall { name, arguments, head_start, is_error: report.is_err(), result, text, report, turn }
}
