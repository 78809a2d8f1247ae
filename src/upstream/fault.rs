//! The ways in which a request fails.

use std::time::Duration;

use super::quota::Window;
use crate::{lang::Lang, wording::say};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    /// No connection, with the system's reason.
    Unreachable(String),
    /// A 5xx.
    ServerError(u16),
    /// The service has too many requests from this address, perhaps from other processes.
    TooManyRequests,
    /// Our own line is this long.
    Overloaded(Duration),
    /// A portal or a proxy answered in the service's place, with this status.
    Intercepted(u16),
    /// A reply that was cut, or is not in the service's format.
    Malformed,
    TooLarge,
    TimedOut,
    Quota(Window),
    /// Nothing is served at that path.
    NotFound,
    /// Any other status, with the service's reason.
    Refused(u16, String),
}

impl Fault {
    /// As the reason why an agency's service could not be read.
    pub fn of_agency(&self, lang: Lang) -> String {
        match self {
            Self::Unreachable(_) => say!(lang, "warning-unreachable"),
            Self::TimedOut | Self::Overloaded(_) => say!(lang, "warning-slow"),
            Self::Malformed | Self::TooLarge => say!(lang, "warning-garbled"),
            Self::NotFound => say!(lang, "warning-refused", status = 404),
            Self::Quota(_) | Self::TooManyRequests => say!(lang, "warning-refused", status = 429),
            Self::ServerError(status) | Self::Intercepted(status) | Self::Refused(status, _) => {
                say!(lang, "warning-refused", status = *status)
            }
        }
    }

    /// Whether the same request may well succeed in a moment.
    pub fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Unreachable(_) | Self::ServerError(_) | Self::Malformed | Self::TimedOut
        )
    }
}
