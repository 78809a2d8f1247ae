//! Why a request gave no turn, and how to tell the user.

use std::time::Duration;

use super::{
    quirk::Quirk,
    refusal::{Reason, Refusal},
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
    Refused(Refusal),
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

impl From<Refusal> for ModelFault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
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
        matches!(self, Self::Cut | Self::BadCall)
            || matches!(
                self.reason(),
                Some(
                    Reason::RateLimit
                        | Reason::ServerFault
                        | Reason::BadCall
                        | Reason::Needs(Quirk::NullableArguments)
                )
            )
    }

    /// Whether the server did its part.
    pub fn is_the_models_own(&self) -> bool {
        matches!(self, Self::TooLong | Self::Unfinished(_) | Self::BadCall)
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

fn advice(refusal: &Refusal, server: &ModelServer, lang: Lang) -> String {
    let url = server.base_url.as_str();
    let model = wording::excerpt(server.model_name(), QUOTED_CHARS);
    match refusal.reason {
        Reason::WrongKey => match (server.key_source, &server.key) {
            (KeySource::Variable(name), Some(_)) => {
                say!(lang, "model-wrong-key", url = url, variable = name)
            }
            (KeySource::Variable(name), None) => {
                say!(lang, "model-no-key", url = url, variable = name)
            }
            (KeySource::Withheld(name), _) => {
                say!(lang, "model-withheld-key", url = url, variable = name)
            }
            (KeySource::Explicit, _) => say!(lang, "model-wrong-explicit-key", url = url),
        },
        Reason::UnknownModel | Reason::Other if server.model.is_none() => {
            say!(lang, "model-unnamed", url = url)
        }
        Reason::UnknownModel => say!(lang, "model-unknown", url = url, model = model),
        Reason::RetiredModel => say!(lang, "model-retired", url = url, model = model),
        Reason::Region => say!(lang, "model-region", url = url),
        Reason::Debt => say!(lang, "model-debt"),
        Reason::WrongUrl => say!(lang, "model-wrong-url", url = url),
        Reason::NoTools => say!(lang, "model-no-tools", model = model),
        Reason::Needs(Quirk::NoReasoningEffort) => {
            say!(
                lang,
                "model-no-tools-with-reasoning",
                model = model,
                other = OPENAI.model.unwrap_or_default()
            )
        }
        Reason::BadCall | Reason::Needs(Quirk::NullableArguments) => say!(lang, "model-bad-call"),
        Reason::ContextOverflow => say!(lang, "model-context-overflow"),
        Reason::NoCredit => say!(lang, "model-no-credit"),
        Reason::RateLimit => say!(
            lang,
            "model-rate-limit",
            seconds = refusal.retry_after.map_or(0.0, |wait| wait.as_secs_f64().ceil())
        ),
        Reason::ServerFault => say!(lang, "model-server-fault", url = url),
        Reason::Needs(_) | Reason::Other => say!(lang, "model-refused", url = url),
    }
}
