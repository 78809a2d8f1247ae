//! The exit statuses.

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Done = 0,
    Failed = 1,
    Usage = 2,
    NoAnswer = 3,
}

impl From<&Error> for Exit {
    fn from(error: &Error) -> Self {
        match error {
            Error::Settings(_) | Error::BadQuestion(_) => Self::Usage,
            _ if error.is_unanswerable() => Self::NoAnswer,
            _ => Self::Failed,
        }
    }
}
