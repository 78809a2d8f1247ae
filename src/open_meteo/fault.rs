//! The ways in which a request fails, and how we put them to the user.

use chrono::{DateTime, Utc};

use super::quota::Window;
use crate::{error::Error, lang::Lang, wording::say};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    /// No connection, with the system's reason.
    Unreachable(String),
    /// A 5xx, or too many requests at once.
    Busy(u16),
    /// A reply that was cut, or is not the service's JSON.
    Garbled,
    TooLarge,
    TimedOut,
    Quota(Window),
    /// Nothing is served at that path.
    NotFound,
    /// Any other status, with the service's reason.
    Refused(u16, String),
}

impl Fault {
    /// Whether the same request may well succeed in a moment.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Busy(_) | Self::Garbled | Self::TimedOut)
    }

    pub fn explain(&self, now: DateTime<Utc>, lang: Lang) -> Error {
        Error::WeatherService(match self {
            Self::Unreachable(cause) => say!(lang, "error-service-unreachable", cause = cause),
            Self::Busy(status) => say!(lang, "error-service-busy", status = *status),
            Self::Garbled => say!(lang, "error-service-garbled"),
            Self::TooLarge => say!(lang, "error-service-too-large"),
            Self::TimedOut => say!(lang, "error-service-timed-out"),
            Self::NotFound => say!(lang, "error-service-not-found"),
            Self::Refused(status, reason)
                if matches!(status, 401 | 403) || reason.contains("API key") =>
            {
                say!(lang, "error-service-key", reason = reason)
            }
            Self::Refused(status, reason) => {
                say!(lang, "error-service-refused", status = *status, reason = reason)
            }
            Self::Quota(window) => {
                let left = window.seconds_left(now.timestamp());
                let until =
                    (now + chrono::TimeDelta::seconds(left)).format("%H:%M UTC").to_string();
                say!(
                    lang,
                    "error-service-quota",
                    window = window.name(),
                    minutes = (left + 59) / 60,
                    until = until
                )
            }
        })
    }
}
