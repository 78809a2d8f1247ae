//! Why a request gave no turn, and how to tell the user.

use std::time::Duration;

use super::{
    api_error::{ApiError, Reason},
    quirk::Quirk,
    server::{KeySource, ModelServer, safe},
};
use crate::{
    http,
    lang::Lang,
    model::providers::OPENAI,
    wording::{self, say},
};

const QUOTED_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the model's server gave no turn")]
pub(super) enum ModelFault {
    /// No connection, for this cause.
    Unreachable(String),
    Refused(ApiError),
    /// This text, such as a web page, came instead of a completion.
    NotChat(String),
    /// The reply stopped before its end.
    Cut,
    Silent(Duration),
    Unfinished(Duration),
    TooLong,
    OutOfTokens,
    Filtered,
    /// The model tried to call a tool, in a way that cannot be read.
    BadCall,
}

impl ModelFault {
    pub fn reason(&self) -> Option<Reason> {
        if let Self::Refused(refusal) = self { Some(refusal.reason) } else { None }
    }

    pub fn retry_after(&self) -> Option<Duration> {
        if let Self::Refused(refusal) = self { refusal.retry_after } else { None }
    }

    /// Whether the same request may succeed in a moment.
    pub fn may_pass(&self) -> bool {
        *self == Self::Cut
            || self.is_bad_call()
            || matches!(self.reason(), Some(Reason::RateLimit | Reason::ServerFault))
    }

    /// Whether the server did its part.
    pub fn is_the_models_own(&self) -> bool {
        matches!(self, Self::TooLong | Self::Unfinished(_)) || self.is_bad_call()
    }

    fn is_bad_call(&self) -> bool {
        *self == Self::BadCall
            || matches!(
                self.reason(),
                Some(Reason::BadCall | Reason::Needs(Quirk::NullableArguments))
            )
    }

    /// One line, with the cause and the next step.
    pub fn describe(&self, server: &ModelServer, lang: Lang) -> String {
        let url = server.base_url.as_str();
        let quote = |text: &str| wording::excerpt(&safe(text, server.key.as_ref()), QUOTED_CHARS);
        match self {
            Self::Unreachable(cause) => match http::proxy_for(url) {
                Some(proxy) => {
                    say!(lang, "model-proxy", url = url, proxy = proxy, cause = quote(cause))
                }
                None => say!(lang, "model-unreachable", url = url, cause = quote(cause)),
            },
            Self::Refused(refusal) => {
                let advice = advice(refusal, server, lang);
                let said = format!("HTTP {} {}", refusal.status, quote(&refusal.message));
                say!(lang, "model-refusal", advice = advice, said = said.trim_end())
            }
            Self::NotChat(text) => {
                let advice = say!(lang, "model-wrong-url", url = url);
                say!(lang, "model-refusal", advice = advice, said = quote(text))
            }
            Self::Cut => say!(lang, "model-cut", url = url),
            Self::Silent(wait) => say!(lang, "model-silent", seconds = wait.as_secs()),
            Self::Unfinished(wait) => say!(lang, "model-unfinished", seconds = wait.as_secs()),
            Self::TooLong => say!(lang, "model-too-long"),
            Self::OutOfTokens => say!(lang, "model-out-of-tokens"),
            Self::Filtered => say!(lang, "model-filtered"),
            Self::BadCall => say!(lang, "model-bad-call"),
        }
    }
}

fn advice(refusal: &ApiError, server: &ModelServer, lang: Lang) -> String {
    let url = server.base_url.as_str();
    let key = match refusal.reason {
        Reason::WrongKey => {
            let (key, variable) = match server.key_source {
                KeySource::Variable(name) if server.key.is_some() => ("model-wrong-key", name),
                KeySource::Variable(name) => ("model-no-key", name),
                KeySource::Withheld(name) => ("model-withheld-key", name),
                KeySource::Explicit => ("model-wrong-explicit-key", ""),
            };
            return say!(lang, key, url = url, variable = variable);
        }
        Reason::UnknownModel | Reason::Other if server.model.is_none() => "model-unnamed",
        Reason::UnknownModel => "model-unknown",
        Reason::RetiredModel => "model-retired",
        Reason::Region => "model-region",
        Reason::Debt => "model-debt",
        Reason::WrongUrl => "model-wrong-url",
        Reason::NoTools => "model-no-tools",
        Reason::Needs(Quirk::NoReasoningEffort) => "model-no-tools-with-reasoning",
        Reason::BadCall | Reason::Needs(Quirk::NullableArguments) => "model-bad-call",
        Reason::ContextOverflow => "model-context-overflow",
        Reason::NoCredit => "model-no-credit",
        Reason::RateLimit => "model-rate-limit",
        Reason::ServerFault => "model-server-fault",
        Reason::Needs(_) | Reason::Other => "model-refused",
    };
    let model = wording::excerpt(server.model_name(), QUOTED_CHARS);
    let seconds = refusal.retry_after.map_or(0.0, |wait| wait.as_secs_f64().ceil());
    let other = OPENAI.model.unwrap_or_default();
    say!(lang, key, url = url, model = model, seconds = seconds, other = other)
}
