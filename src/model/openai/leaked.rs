//! Calls that arrive as text, because the server did not recognise its model's own notation.

use serde_json::{Map, Value};

use super::arguments::{self, Arguments};
use crate::model::ToolDefinition;

/// A tool's name and its arguments.
pub(super) type Written = (String, Arguments);

/// Each of these shows that a call was meant, whether or not it can be read.
const MARKERS: [&str; 12] = [
    "<tool_call>",
    "</tool_call>",
    "<function=",
    "<function_calls>",
    "[TOOL_REQUEST]",
    "[END_TOOL_REQUEST]",
    "[TOOL_CALLS]",
    "<|python_tag|>",
    "<｜tool▁call",
    // A small model may skip the call, and make up its result.
    "<tool_response>",
    "[TOOL_RESULT",
    "<｜tool▁output",
];

/// `None` if `text` is no attempt at a call. Otherwise its calls of known tools, which may be none.
pub(super) fn calls(text: &str, tools: &[ToolDefinition]) -> Option<Vec<Written>> {
    let mut calls: Vec<_> = text.split("<function=").skip(1).filter_map(tagged).collect();
    if calls.is_empty() {
        calls.extend(arguments::braced(text).filter_map(from_json));
    }
    if calls.is_empty() {
        calls.extend(text.split("[TOOL_CALLS]").filter_map(|part| name_first(part, tools)));
    }
    let is_attempt = !calls.is_empty() || MARKERS.iter().any(|marker| text.contains(marker));
    let known =
        |(name, arguments): Written| Some((known_tool(&name, tools)?.to_owned(), arguments));
    is_attempt.then(|| calls.into_iter().filter_map(known).collect())
}

/// The tool that `name` means, with any case, a namespace such as `functions.`, or Markdown's `\_`.
pub(super) fn known_tool<'a>(name: &str, tools: &'a [ToolDefinition]) -> Option<&'a str> {
    let name = name.trim().rsplit('.').next()?.replace('\\', "");
    tools.iter().map(|tool| tool.name.as_str()).find(|tool| tool.eq_ignore_ascii_case(&name))
}

/// `{"name": …, "arguments": …}`, under any of the usual keys.
pub(super) fn from_json(text: &str) -> Option<Written> {
    let outer = arguments::sloppy_object(text)?;
    let call = outer.get("function").and_then(Value::as_object).unwrap_or(&outer);
    let field = |keys: &[&str]| keys.iter().find_map(|key| call.get(*key));
    let name = field(&["name", "action", "tool", "function"])?.as_str()?;
    let input = field(&["arguments", "parameters", "action_input", "args", "input"])?;
    let unread = || input.as_str().map_or_else(|| input.to_string(), str::to_owned);
    Some((name.to_owned(), arguments::object(input.clone()).ok_or_else(unread)))
}

/// What follows `<function=`: `name><parameter=key>value</parameter>…` or `name>{…}`.
fn tagged(text: &str) -> Option<Written> {
    let (name, body) = text.split_once('>')?;
    let (body, _) = body.split_once("</function>")?;
    if !body.contains("<parameter=") {
        return Some((name.to_owned(), arguments::written(body)));
    }
    let parameters = body.split("<parameter=").skip(1).map(|parameter| {
        let (key, value) = parameter.split_once('>')?;
        let value = value.split("</parameter>").next()?.trim();
        Some((key.trim().to_owned(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
    });
    Some((name.to_owned(), Ok(parameters.collect::<Option<Map<_, _>>>()?)))
}

/// `name[ARGS]{…}`, `name{…}` or `name(key=value)`.
fn name_first(text: &str, tools: &[ToolDefinition]) -> Option<Written> {
    let text = text.trim().trim_matches(['[', ']', '`']);
    let (name, input) = text.split_at(text.find(['[', '{', '('])?);
    let name = known_tool(name, tools)?;
    Some((name.to_owned(), arguments::written(input.trim_start_matches("[ARGS]"))))
}
