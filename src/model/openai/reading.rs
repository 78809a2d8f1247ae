//! Makes a clean turn of a reply: reasoning apart from the answer, calls in any notation, nothing unsafe to show.

use std::collections::HashSet;

use serde_json::{Map, Value};

use super::{
    arguments,
    assembly::{Completion, MAX_CALLS, RawCall},
    fault::ModelFault,
    history, leaked, react,
    server::safe,
    thinking,
};
use crate::{
    http::Secret,
    model::{Call, ToolDefinition, Turn},
};

/// A reply that reaches the server's token limit after this much had room enough for an answer.
const RAMBLING_BYTES: usize = 800;

pub(super) fn turn(
    reply: Completion,
    tools: &[ToolDefinition],
    key: Option<&Secret>,
) -> Result<Turn, ModelFault> {
    let (thinking, text) = thinking::split(&safe(&reply.text, key));
    let step = react::read(&text, tools);
    match reply.finish_reason.as_str() {
        _ if step.runs_on && reply.calls.is_empty() => {}
        "length" | "model_length" | "max_tokens" => {
            let rambled = text.len() > RAMBLING_BYTES;
            return Err(if rambled { ModelFault::TooLong } else { ModelFault::OutOfTokens });
        }
        "content_filter" => return Err(ModelFault::Filtered),
        "error" | "insufficient_system_resource" => return Err(ModelFault::Cut),
        _ => {}
    }
    let mut turn = Turn { memo: reply.memo, ..Turn::default() };
    let as_call = |(name, arguments)| Call { id: String::new(), name, arguments, memo: Map::new() };
    if !reply.calls.is_empty() {
        turn.calls = reply.calls.into_iter().flat_map(|call| native(call, tools, key)).collect();
        turn.text = step.answer;
    } else if !step.calls.is_empty() {
        turn.calls.extend(step.calls.into_iter().map(as_call));
    } else {
        match leaked::calls(&text, tools) {
            Some(calls) if calls.is_empty() => return Err(ModelFault::BadCall),
            Some(calls) => turn.calls.extend(calls.into_iter().map(as_call)),
            None => turn.text = step.answer,
        }
    }
    if turn.calls.len() > MAX_CALLS {
        return Err(ModelFault::TooLong);
    }
    if turn.calls.iter().any(|call| call.name.is_empty()) {
        return Err(ModelFault::BadCall);
    }
    settle_ids(&mut turn.calls);
    let thoughts = [reply.reasoning.trim(), thinking.trim(), &step.thought];
    let thoughts: Vec<_> = thoughts.into_iter().filter(|thought| !thought.is_empty()).collect();
    // Once more, as taking out a tag or decoding JSON can bring forth what was hidden.
    (turn.thought, turn.text) =
        (safe(&thoughts.join("\n"), key), safe(thinking::without_tokens(&turn.text), key));
    if !step.thought.is_empty() {
        turn.memo.insert(react::THOUGHT_MEMO.into(), step.thought.into());
    }
    Ok(turn)
}

fn native(raw: RawCall, tools: &[ToolDefinition], key: Option<&Secret>) -> Vec<Call> {
    let name = safe(leaked::known_tool(&raw.name, tools).unwrap_or(raw.name.trim()), key);
    let mut memo =
        Map::from_iter(raw.extra_content.map(|extra| ("extra_content".to_owned(), extra)));
    let mut id = raw.id;
    let each = arguments::native(&safe(&raw.arguments, key)).into_iter().take(MAX_CALLS + 1);
    each.map(|arguments| Call {
        id: std::mem::take(&mut id),
        name: name.clone(),
        arguments,
        memo: std::mem::take(&mut memo),
    })
    .collect()
}

/// Keeps the server's ids, also in the memo, and makes up those that are missing or repeated.
fn settle_ids(calls: &mut [Call]) {
    let given: HashSet<_> = calls.iter().map(|call| call.id.clone()).collect();
    let mut spare = (1..).map(history::made_up_id).filter(|id| !given.contains(id));
    let mut kept = HashSet::new();
    for call in calls {
        if !call.id.is_empty() && kept.insert(call.id.clone()) {
            call.memo.insert("id".into(), Value::from(call.id.as_str()));
        } else {
            call.id = spare.next().unwrap_or_default();
        }
    }
}
