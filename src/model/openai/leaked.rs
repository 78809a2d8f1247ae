//! Calls that arrive as text, because the server did not recognise its model's own notation.

use serde_json::{Map, Value};

use super::arguments::{self, Arguments};
use crate::model::ToolDefinition;

/// A tool's name and its arguments.
pub(super) type WrittenCall = (String, Arguments);

/// Each of these shows that a call was meant, whether or not it can be read.
const MARKERS: [&str; 19] = [
    "<tool_call>",
    "</tool_call>",
    "<function=",
    "<function name=",
    "<param name=",
    "<function_calls>",
    "[TOOL_REQUEST]",
    "[END_TOOL_REQUEST]",
    "[TOOL_CALLS]",
    "<|python_tag|>",
    "<|tool_call",
    "<|channel|>",
    "to=functions.",
    "DSML",
    "<invoke name=",
    "<｜tool▁call",
    // A small model may skip the call, and make up its result.
    "<tool_response>",
    "[TOOL_RESULT",
    "<｜tool▁output",
];

/// Notations with a tag for each argument: what opens a call, what closes it, and what opens an argument.
/// The second is DeepSeek's, whose tags begin with `DSML` between bars of several kinds.
const TAGGED: [[&str; 3]; 3] = [
    ["<function=", "</function>", "<parameter="],
    ["invoke name=", "invoke>", "parameter name="],
    ["<function name=", "</function>", "<param name="],
];
/// The most markup that a notation has between a tool's name and its arguments.
const MAX_GAP_BYTES: usize = 48;

/// `None` if `text` is no attempt at a call. Otherwise its calls of known tools, which may be none.
pub(super) fn calls(text: &str, tools: &[ToolDefinition]) -> Option<Vec<WrittenCall>> {
    let mut calls: Vec<_> = TAGGED
        .iter()
        .flat_map(|tags| text.split(tags[0]).skip(1).filter_map(|call| tagged(call, tags)))
        .collect();
    if calls.is_empty() {
        calls.extend(arguments::braced(text).filter_map(from_json));
    }
    if calls.is_empty() {
        calls = after_names(text, tools);
    }
    if calls.is_empty() {
        calls.extend(text.split("[TOOL_CALLS]").filter_map(|part| in_parentheses(part, tools)));
    }
    let is_attempt = !calls.is_empty() || MARKERS.iter().any(|marker| text.contains(marker));
    let known =
        |(name, arguments): WrittenCall| Some((known_tool(&name, tools)?.to_owned(), arguments));
    is_attempt.then(|| calls.into_iter().filter_map(known).collect())
}

/// The tool that `name` means, with any case, a namespace such as `functions.`, Markdown's `\_` or a stray token.
pub(super) fn known_tool<'a>(name: &str, tools: &'a [ToolDefinition]) -> Option<&'a str> {
    let name = name.split("<|").next()?.trim().rsplit('.').next()?.replace('\\', "");
    tools.iter().map(|tool| tool.name.as_str()).find(|tool| tool.eq_ignore_ascii_case(&name))
}

/// `{"name": …, "arguments": …}`, under any of the usual keys.
pub(super) fn from_json(text: &str) -> Option<WrittenCall> {
    let outer = arguments::sloppy_object(text)?;
    let call = outer.get("function").and_then(Value::as_object).unwrap_or(&outer);
    let field = |keys: &[&str]| keys.iter().find_map(|key| call.get(*key));
    let name = field(&["name", "action", "tool", "function"])?.as_str()?;
    let input = field(&["arguments", "parameters", "action_input", "args", "input"])?;
    let unread = || input.as_str().map_or_else(|| input.to_string(), str::to_owned);
    Some((name.to_owned(), arguments::object(input.clone()).ok_or_else(unread)))
}

/// What follows the opening of a call: `name><parameter=key>value</parameter>…` or `name>{…}`.
fn tagged(text: &str, [_, close, argument]: &[&str; 3]) -> Option<WrittenCall> {
    let first_word = |tag: &str| Some(tag.split_whitespace().next()?.trim_matches('"').to_owned());
    let (name, body) = text.split_once('>')?;
    let (body, _) = body.split_once(close)?;
    if !body.contains(argument) {
        return Some((first_word(name)?, arguments::written(body.split("</").next()?)));
    }
    let parameters = body.split(argument).skip(1).map(|parameter| {
        let (tag, value) = parameter.split_once('>')?;
        let value = value.split("</").next()?.trim();
        let decoded =
            serde_json::from_str(value).ok().filter(|_| !tag.contains(r#"string="true""#));
        Some((first_word(tag)?, decoded.unwrap_or_else(|| value.into())))
    });
    Some((first_word(name)?, Ok(parameters.collect::<Option<Map<_, _>>>()?)))
}

/// Each object that closely follows a tool's name. Mistral, gpt-oss, Gemma, Kimi and older DeepSeek models all
/// write that, with their own tokens around it.
fn after_names(text: &str, tools: &[ToolDefinition]) -> Vec<WrittenCall> {
    let text = text.replace("<|\"|>", "\"");
    // `[name, {…}]` before a sentence is the model citing a call that it has made.
    let goes_on = !text.trim_end().ends_with([']', '}']);
    let mut rest = text.as_str();
    let call = |object: &str| {
        let (before, after) = rest.split_once(object)?;
        rest = after;
        let before = before.to_ascii_lowercase();
        let gaps = tools.iter().filter_map(|tool| Some((tool, before.rsplit_once(&tool.name)?.1)));
        let (tool, gap) = gaps.min_by_key(|(_, gap)| gap.len())?;
        let is_call = gap.len() <= MAX_GAP_BYTES && !(goes_on && gap.contains(','));
        is_call.then(|| (tool.name.clone(), arguments::written(object)))
    };
    arguments::braced(&text).filter_map(call).collect()
}

/// `name(key=value)`.
fn in_parentheses(text: &str, tools: &[ToolDefinition]) -> Option<WrittenCall> {
    let text = text.trim().trim_matches(['[', ']', '`']);
    let (name, input) = text.split_at(text.find(['[', '{', '('])?);
    Some((known_tool(name, tools)?.to_owned(), arguments::written(input)))
}
