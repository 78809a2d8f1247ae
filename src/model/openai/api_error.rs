//! Reads a server's error, in any of its shapes, and tells what it means.

use std::time::Duration;

use serde_json::Value;

use super::quirk::Quirk;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ApiError {
    pub status: u16,
    pub reason: Reason,
    /// The server's own words, not yet safe to show.
    pub message: String,
    pub retry_after: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Needs(Quirk),
    NoTools,
    /// The server checked the model's call, and found it broken.
    BadCall,
    ContextOverflow,
    NoCredit,
    /// The account has a bill to pay.
    Debt,
    /// The provider does not serve the country that the request came from.
    Region,
    RateLimit,
    WrongKey,
    UnknownModel,
    RetiredModel,
    WrongUrl,
    ServerFault,
    Other,
}

/// The first row whose phrases are all in the error decides. Words come before the status, which misleads:
/// a lack of tools is a 400, a 404 or a 500, and a 429 may be a lack of money.
const PHRASES: &[(&[&str], Reason)] = &[
    (&["but got null"], Reason::Needs(Quirk::NullableArguments)),
    (&["tool_use_failed"], Reason::BadCall),
    (&["error parsing tool call"], Reason::BadCall),
    (&["unsupported_country_region_territory"], Reason::Region),
    (&["location is not supported"], Reason::Region),
    (&["not available in your region"], Reason::Region),
    (&["reasoning_effort"], Reason::Needs(Quirk::NoReasoningEffort)),
    (&["stream_options"], Reason::Needs(Quirk::NoStreamOptions)),
    (&["include_usage"], Reason::Needs(Quirk::NoStreamOptions)),
    (&["thought_signature"], Reason::Needs(Quirk::SignatureOnEveryTurn)),
    (&["reasoning_content", "passed back"], Reason::Needs(Quirk::ReasoningOnEveryTurn)),
    (&["reasoning_content", "missing"], Reason::Needs(Quirk::ReasoningOnEveryTurn)),
    (&["'reasoning", "is unsupported"], Reason::Needs(Quirk::NoReasoningBack)),
    (&["reasoning", "extra_forbidden"], Reason::Needs(Quirk::NoReasoningBack)),
    (&["not support tool"], Reason::NoTools),
    (&["not support function"], Reason::NoTools),
    (&["enable-auto-tool-choice"], Reason::NoTools),
    (&["requires --jinja"], Reason::NoTools),
    (&["support tool use"], Reason::NoTools),
    (&["tool", "not supported"], Reason::NoTools),
    (&["tools", "unsupported"], Reason::NoTools),
    (&["function calling", "not enabled"], Reason::NoTools),
    (&["context_length_exceeded"], Reason::ContextOverflow),
    (&["maximum context length"], Reason::ContextOverflow),
    (&["prompt is too long"], Reason::ContextOverflow),
    (&["exceed", "context size"], Reason::ContextOverflow),
    (&["exceed_context_size_error"], Reason::ContextOverflow),
    (&["exceeds the maximum number of tokens"], Reason::ContextOverflow),
    (&["context length of only"], Reason::ContextOverflow),
    (&["greater than the context length"], Reason::ContextOverflow),
    // DashScope has OpenAI's code for a spent balance, and means tokens a minute.
    (&["insufficient_quota", "#token-limit"], Reason::RateLimit),
    (&["arrearage"], Reason::Debt),
    (&["insufficient_quota"], Reason::NoCredit),
    (&["credit_balance_exhausted"], Reason::NoCredit),
    (&["credit balance is too low"], Reason::NoCredit),
    (&["api key not valid"], Reason::WrongKey),
    (&["valid api key"], Reason::WrongKey),
    (&["invalid_api_key"], Reason::WrongKey),
    (&["unexpected endpoint"], Reason::WrongUrl),
    (&["no endpoints found for"], Reason::RetiredModel),
    (&["no endpoints found"], Reason::Other),
    (&["model_decommissioned"], Reason::RetiredModel),
    (&["model_not_found"], Reason::UnknownModel),
    (&["deploymentnotfound"], Reason::UnknownModel),
    (&["model", "not found"], Reason::UnknownModel),
    (&["model", "not exist"], Reason::UnknownModel),
    (&["invalid model"], Reason::UnknownModel),
    (&["not a valid model"], Reason::UnknownModel),
];

impl ApiError {
    pub fn new(status: u16, body: &str) -> Self {
        let json: Value = serde_json::from_str(body).unwrap_or_default();
        let outer = json.get(0).unwrap_or(&json);
        let error = outer.get("error").filter(|error| !error.is_null()).unwrap_or(outer);
        let said = [error, &error["message"], &error["detail"]].into_iter().find_map(Value::as_str);
        // Under a 200, the real status is the error's code.
        let code = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
        let status =
            code.filter(|code| status == 200 && (400..600).contains(code)).unwrap_or(status);
        // Any phrase may turn up somewhere in a web page.
        let words =
            if body.trim_start().starts_with('<') { String::new() } else { body.to_lowercase() };
        let by_phrase =
            PHRASES.iter().find(|(phrases, _)| phrases.iter().all(|phrase| words.contains(phrase)));
        let reason = by_phrase.map_or_else(|| by_status(status, &words), |(_, reason)| *reason);
        // Gemini's form of `Retry-After`.
        let delay = error["details"].as_array().into_iter().flatten().find_map(|detail| {
            Duration::try_from_secs_f64(
                detail["retryDelay"].as_str()?.strip_suffix('s')?.parse().ok()?,
            )
            .ok()
        });
        Self { status, reason, message: said.unwrap_or(body).to_owned(), retry_after: delay }
    }

    /// The error in a body or chunk that came under status 200.
    pub fn within(chunk: &Value) -> Option<Self> {
        let outer = chunk.get(0).unwrap_or(chunk);
        let is_filled = |error: &&Value| match error {
            Value::String(text) => !text.is_empty(),
            Value::Object(fields) => fields.values().any(|field| !field.is_null() && field != ""),
            _ => false,
        };
        let error = [&outer["error"], &outer["choices"][0]["error"]].into_iter().find(is_filled);
        let error = error.or((outer["object"] == "error").then_some(outer))?;
        Some(Self::new(200, &error.to_string()))
    }
}

fn by_status(status: u16, words: &str) -> Reason {
    match status {
        401 | 403 => Reason::WrongKey,
        402 => Reason::NoCredit,
        413 => Reason::ContextOverflow,
        429 => Reason::RateLimit,
        404 if words.contains("model") => Reason::UnknownModel,
        300..=399 | 404 | 405 | 501 => Reason::WrongUrl,
        200 | 408 | 500.. => Reason::ServerFault,
        _ => Reason::Other,
    }
}
