//! How the service refuses, and how we put a fault to the user.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Deserialize;

use crate::{
    error::{Error, Trouble},
    http::Secret,
    lang::Lang,
    upstream::{fault::Fault, quota::Window},
    wording::{excerpt, say},
};

/// The word with which the service's 429 begins.
fn name_of(window: Window) -> &'static str {
    match window {
        Window::Day => "Daily",
        Window::Hour => "Hourly",
        Window::Minute => "Minutely",
    }
}

pub(super) fn refusal(status: u16, body: &[u8], key: Option<&Secret>) -> Fault {
    #[derive(Deserialize)]
    struct ErrorBody {
        reason: String,
    }
    let reason = serde_json::from_slice(body).map(|ErrorBody { reason }| reason);
    if status == 429 {
        // Only the reason tells a spent quota from a full queue.
        let is_named =
            |window: &Window| reason.as_ref().is_ok_and(|it| it.contains(name_of(*window)));
        return match Window::ALL.into_iter().find(is_named) {
            Some(window) => Fault::Quota(window),
            None if reason.is_ok() => Fault::TooManyRequests,
            None => Fault::ServerError(status),
        };
    }
    let Ok(mut reason) = reason else { return Fault::Intercepted(status) };
    if let Some(key) = key {
        // It may be echoed as it stood in the URL.
        let encoded: String = form_urlencoded::byte_serialize(key.expose().as_bytes()).collect();
        reason = key.blank_in(&reason.replace(&encoded, "***"));
    }
    Fault::Refused(status, excerpt(&reason, 160))
}

impl Fault {
    pub fn explain(&self, now: DateTime<Utc>, lang: Lang) -> Error {
        let seconds = match self {
            Self::Quota(window) => Some(window.seconds_left(now.timestamp()).unsigned_abs()),
            Self::Overloaded(wait) => Some(wait.as_secs() + 1),
            _ => None,
        };
        let message = match self {
            Self::Unreachable(cause) => say!(lang, "error-service-unreachable", cause),
            Self::ServerError(status) => say!(lang, "error-service-busy", status = *status),
            Self::TooManyRequests => say!(lang, "error-service-busy", status = 429),
            Self::Overloaded(_) => {
                say!(lang, "error-service-overloaded", seconds = seconds.unwrap_or_default())
            }
            Self::Intercepted(status) => say!(lang, "error-service-foreign", status = *status),
            Self::Malformed => say!(lang, "error-service-garbled"),
            Self::TooLarge => say!(lang, "error-service-too-large"),
            Self::TimedOut => say!(lang, "error-service-timed-out"),
            Self::NotFound => say!(lang, "error-service-not-found"),
            Self::Refused(status, reason)
                if matches!(status, 401 | 403) || reason.contains("API key") =>
            {
                say!(lang, "error-service-key", reason)
            }
            Self::Refused(status, reason) => {
                say!(lang, "error-service-refused", status = *status, reason)
            }
            Self::Quota(window) => {
                let left = window.seconds_left(now.timestamp());
                let until = (now + TimeDelta::seconds(left)).format("%H:%M UTC").to_string();
                let (window, minutes) = (name_of(*window), (left + 59) / 60);
                say!(lang, "error-service-quota", window, minutes, until)
            }
        };
        Error::WeatherService(Trouble::lasting(message, seconds))
    }
}
