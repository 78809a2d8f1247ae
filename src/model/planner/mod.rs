//! The built-in planner. So far it declines every question.

use futures::future::BoxFuture;

use super::{Model, Request, Style, Turn, TurnError};

pub(crate) struct Planner;

impl Planner {
    pub fn new(_: crate::clock::Clock) -> Self {
        Self
    }
}

impl Model for Planner {
    fn name(&self) -> &str {
        "builtin"
    }

    fn style(&self) -> Style {
        Style::Builtin
    }

    fn turn<'a>(&'a self, _: Request<'a>) -> BoxFuture<'a, Result<Turn, TurnError>> {
        Box::pin(async { Ok(Turn::default()) })
    }
}

pub(crate) struct Guess {
    pub city: Option<String>,
    pub target_date: Option<String>,
}

pub(crate) fn guess(_: &str, _: chrono::DateTime<chrono::Utc>) -> Option<Guess> {
    None
}
