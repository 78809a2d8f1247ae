//! The ways in which a request fails.

use std::time::Duration;

use super::quota::Window;
use crate::{lang::Lang, wording::say};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    /// No connection, with the system's reason.
    Unreachable(String),
    /// A 5xx.
    Busy(u16),
    /// The service has too many requests from this address, perhaps from other processes.
    Crowded,
    /// Our own line is this long.
    Overloaded(Duration),
    /// A portal or a proxy answered in the service's place, with this status.
    Foreign(u16),
    /// A reply that was cut, or is not in the service's format.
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
    /// As the reason why an agency's service could not be read.
    pub fn of_agency(&self, lang: Lang) -> String {
        match self {
            Self::Unreachable(_) => say!(lang, "warning-unreachable"),
            Self::TimedOut | Self::Overloaded(_) => say!(lang, "warning-slow"),
            Self::Garbled | Self::TooLarge => say!(lang, "warning-garbled"),
            Self::NotFound => say!(lang, "warning-refused", status = 404),
            Self::Quota(_) | Self::Crowded => say!(lang, "warning-refused", status = 429),
            Self::Busy(status) | Self::Foreign(status) | Self::Refused(status, _) => {
                say!(lang, "warning-refused", status = *status)
            }
        }
    }

    /// Whether the same request may well succeed in a moment.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Busy(_) | Self::Garbled | Self::TimedOut)
    }
}
