//! Running a turn's tool calls through the MCP client.

use std::sync::Arc;

use futures::future::join_all;
use serde_json::Value;

use super::{
    answer::{Event, ToolCall},
    attempt::Attempt,
};
use crate::{
    asker::Asker,
    error::Error,
    mcp::client::WeatherMcpClient,
    model::{Call, Message, ToolReply, Turn},
    tools::tool::ToolRequest,
    wording::{excerpt, say},
};

const MAX_CALLS_A_TURN: usize = 10;

/// Runs the calls together. A mistake in one becomes its reply, for the model to mend.
pub(super) async fn act(
    client: &WeatherMcpClient,
    attempt: &mut Attempt<'_>,
    turn: Turn,
    emit: &mut impl FnMut(Event),
) {
    let asker = Asker { lang: Some(attempt.lang), ..attempt.asker.clone() };
    let mut running = Vec::new();
    for (index, call) in turn.calls.iter().enumerate() {
        let skipped = reason_to_skip(attempt, call, &turn.calls[..index]);
        if skipped.is_none() {
            let (name, arguments) = (excerpt(&call.name, 64), shown_arguments(call));
            emit(Event::ToolStarted { name, arguments });
        }
        running.push(async {
            match skipped {
                Some(reason) => Err(reason),
                None => Ok(run(client, call, &asker).await),
            }
        });
    }
    let mut replies = Vec::new();
    for (call, outcome) in turn.calls.iter().zip(join_all(running).await) {
        let (text, report) = match outcome {
            Err(reason) => (reason.clone(), Err(Error::BadArgument(reason))),
            Ok(done) => {
                emit(Event::ToolFinished(done.clone()));
                let reply = (done.text.clone(), done.report.clone());
                attempt.calls.push(done);
                reply
            }
        };
        replies.push(Message::Tool(ToolReply { call_id: call.id.clone(), text, report }));
    }
    attempt.steps.push(Message::Assistant(turn));
    attempt.steps.extend(replies);
}

fn reason_to_skip(attempt: &Attempt, call: &Call, before: &[Call]) -> Option<String> {
    if before.len() >= MAX_CALLS_A_TURN {
        return Some(say!(attempt.lang, "agent-too-many-calls", max = MAX_CALLS_A_TURN));
    }
    let arguments = shown_arguments(call);
    let is_repeat = attempt
        .calls
        .iter()
        .any(|done| done.name == call.name && done.arguments == arguments)
        || before.iter().any(|other| other.name == call.name && other.arguments == call.arguments);
    is_repeat.then(|| say!(attempt.lang, "agent-repeated-call"))
}

async fn run(client: &WeatherMcpClient, call: &Call, asker: &Asker) -> ToolCall {
    let output = match call.arguments.clone() {
        Ok(arguments) => {
            client.call(ToolRequest { name: call.name.clone(), arguments }, asker).await
        }
        Err(text) => {
            let (lang, text) = (asker.lang.unwrap_or_default(), excerpt(&text, 200));
            Err(Error::BadArgument(say!(lang, "agent-broken-arguments", text = text)))
        }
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

fn shown_arguments(call: &Call) -> Value {
    call.arguments.clone().map_or_else(Value::String, Value::Object)
}
