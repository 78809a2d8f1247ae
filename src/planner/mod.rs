//! The built-in planner: a model made of rules, which needs no key. `read` turns a question into a
//! query, `query` makes its tool calls, and `answer` words the results.

mod answer;

use chrono::{DateTime, FixedOffset, Utc};
use futures::future::{BoxFuture, ready};
use serde::Deserialize;
use serde_json::{Map, json};

use crate::{
    clock::Clock,
    error::Error,
    model::{Message, Model, Request, Style, ToolReply, Turn, TurnError},
    places,
    question::{self, Context, query::Query},
};

/// The key of the query in a turn's memo.
const MEMO: &str = "query";

pub(crate) struct Planner {
    clock: Clock,
}

/// The arguments that a question will probably lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    /// `None`: it names no place.
    pub city: Option<String>,
    pub target_date: Option<String>,
}

/// `None` if the question is not about the weather, or names a place that our table lacks.
pub(crate) fn guess(question: &str, now: DateTime<Utc>) -> Option<Guess> {
    let query = question::read(question, &Context::default(), now.fixed_offset())?;
    query.places.iter().all(|place| places::is_known(place)).then(|| Guess {
        city: query.places.into_iter().next(),
        target_date: query.dates.into_iter().next(),
    })
}

impl Planner {
    pub fn new(clock: Clock) -> Self {
        Self { clock }
    }

    /// `None` declines.
    fn next_turn(&self, request: Request) -> Option<Turn> {
        let now = self.clock.now().fixed_offset();
        let (earlier, question, steps) = last_exchange(request.messages)?;
        if let Some(query) = remembered(steps) {
            let replies: Vec<_> = replies(steps).collect();
            return Some(Turn {
                text: answer::write(&query, &replies, request.lang),
                ..Turn::default()
            });
        }
        let query = question::read(question, &context(earlier, now), now)?;
        let memo = Map::from_iter([(MEMO.to_owned(), json!(query))]);
        Some(Turn { calls: query.calls(), memo, ..Turn::default() })
    }
}

impl Model for Planner {
    fn name(&self) -> &str {
        "builtin"
    }

    fn style(&self) -> Style {
        Style::Builtin
    }

    fn turn<'a>(&'a self, request: Request<'a>) -> BoxFuture<'a, Result<Turn, TurnError>> {
        Box::pin(ready(Ok(self.next_turn(request).unwrap_or_default())))
    }
}

/// The messages before the last question, that question, and the messages after it.
fn last_exchange(messages: &[Message]) -> Option<(&[Message], &str, &[Message])> {
    let at = messages.iter().rposition(|message| matches!(message, Message::Question { .. }))?;
    match messages.split_at_checked(at)? {
        (earlier, [Message::Question { typed, .. }, steps @ ..]) => Some((earlier, typed, steps)),
        _ => None,
    }
}

fn turns(steps: &[Message]) -> impl DoubleEndedIterator<Item = &Turn> {
    steps
        .iter()
        .filter_map(|step| if let Message::Assistant(turn) = step { Some(turn) } else { None })
}

fn replies(steps: &[Message]) -> impl Iterator<Item = &ToolReply> {
    steps.iter().filter_map(|step| if let Message::Tool(reply) = step { Some(reply) } else { None })
}

fn remembered(steps: &[Message]) -> Option<Query> {
    turns(steps).find_map(|turn| Query::deserialize(turn.memo.get(MEMO)?).ok())
}

/// What the latest exchange about the weather settled.
fn context(mut messages: &[Message], now: DateTime<FixedOffset>) -> Context {
    while let Some((earlier, question, steps)) = last_exchange(messages) {
        if let Some(query) = remembered(steps).or_else(|| of_another_model(question, steps, now)) {
            let wants_place = replies(steps).any(|reply| {
                matches!(reply.report, Err(Error::NoPlace(_) | Error::UnknownPlace(_)))
            });
            return Context { query: Some(query), wants_place };
        }
        messages = earlier;
    }
    Context::default()
}

/// Another model leaves no memo, but its last call shows the place and the date.
fn of_another_model(
    question: &str,
    steps: &[Message],
    now: DateTime<FixedOffset>,
) -> Option<Query> {
    let call = turns(steps).rev().find_map(|turn| turn.calls.last())?;
    let arguments = call.arguments.as_ref().ok()?;
    let texts = |one: &str, many: &str| {
        let list = arguments.get(many).and_then(|list| list.as_array()).into_iter().flatten();
        let values = arguments.get(one).into_iter().chain(list);
        values.filter_map(|value| Some(value.as_str()?.to_owned())).collect::<Vec<_>>()
    };
    let mut query = question::read(question, &Context::default(), now).unwrap_or_default();
    query.dates = texts("target_date", "target_dates");
    let places = texts("city", "cities");
    if !places.is_empty() {
        query.places = places;
    }
    Some(query)
}
