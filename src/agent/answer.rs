//! What the loop reports: events as it runs, and an answer at the end.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::{
    error::Error,
    lang::Lang,
    model::Usage,
    report::{any::Report, verdict::Verdict},
    units::Units,
    wording::inert,
};

/// The reply to a question. It displays as its text, followed by its sources, and serializes with the
/// field names of `ask --json`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The reply, free of control characters. A language model may have put Markdown in it.
    #[serde(rename = "answer")]
    pub text: String,
    /// Whether the question was answered.
    pub status: Status,
    /// A line for each result behind it: place, dates, kind of data and attribution.
    pub sources: Vec<String>,
    /// The yes, no or maybe that the data gives, if that is what was asked. With a model, only if its words open the same way.
    pub verdict: Option<Verdict>,
    /// The words of the question that the built-in planner did not understand.
    pub unread: Vec<String>,
    /// The language that it is in.
    #[serde(skip)]
    pub lang: Lang,
    /// The model's name, or `builtin`.
    pub model: String,
    /// The calls made for this question, in order.
    pub tool_calls: Vec<ToolCall>,
    /// The tokens spent on this question.
    pub usage: Usage,
    /// Whether the model's words were refused or never came, so that `text` is our own wording of the results.
    pub replaced: bool,
    /// Why there is no answer, if a tool said why.
    #[serde(rename = "error")]
    pub cause: Option<Error>,
    /// The lines of `text` that a chart of the days shows too.
    #[serde(skip)]
    pub(crate) charted: Vec<String>,
    /// What the user asked, in their own words, to have kept beyond this conversation. Keeping it is up to you.
    #[serde(skip)]
    pub keep: Option<Keep>,
}

/// What a user asks to have kept. No model or tool can cause one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Keep {
    /// "Remember that my office is in Leeds".
    Place {
        /// `None` is home.
        name: Option<String>,
        /// In words that find it again.
        place: String,
        /// The place that was found, with its region and country.
        found: String,
    },
    /// The name of a place to forget.
    Forget(String),
    /// "Tell me before it rains".
    Watch {
        /// What to check from now on.
        watch: Watch,
        /// How it was read.
        reading: String,
    },
}

/// A saved question of yes or no. What it leaves out follows the conversation that checks it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Watch {
    /// As the user put it: 明天會結霜嗎, "tell me before it rains".
    pub question: String,
    /// The place meant if it names none.
    pub location: Option<String>,
    /// The language that it is told in.
    #[serde(default, deserialize_with = "as_typed")]
    pub lang: Option<Lang>,
    /// Those of its figures, and of a limit that names no unit.
    #[serde(default, deserialize_with = "as_typed")]
    pub units: Option<Units>,
    /// The country whose order of day and month it is written in.
    pub region: Option<String>,
}

/// As a setting is read, since people edit watches by hand.
fn as_typed<'de, D: Deserializer<'de>, T: FromStr<Err = Error>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    let typed = Option::<String>::deserialize(from)?;
    typed.map(|it| it.parse().map_err(serde::de::Error::custom)).transpose()
}

impl Answer {
    /// Words of ours, with no calls behind them.
    pub(super) fn plain(text: String, status: Status, lang: Lang) -> Self {
        Self {
            text: inert(&text),
            status,
            sources: Vec::new(),
            verdict: None,
            unread: Vec::new(),
            lang,
            model: "builtin".to_owned(),
            tool_calls: Vec::new(),
            usage: Usage::default(),
            replaced: false,
            cause: None,
            charted: Vec::new(),
            keep: None,
        }
    }

    pub(super) fn refusal(error: Error, lang: Lang) -> Self {
        Self { cause: Some(error.clone()), ..Self::plain(error.cause(), Status::NoAnswer, lang) }
    }
}

/// Whether a question was answered. A failure is an [`Error`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Tool results are behind the text.
    Answered,
    /// It is not about the weather, or its place or date is missing or not understood.
    NoAnswer,
}

/// A finished tool call.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ToolCall {
    /// The tool.
    pub name: String,
    /// The arguments that were chosen.
    pub arguments: Value,
    /// Whether the agent made the call on a model's behalf: before its first turn, or afterwards to renew the warnings.
    pub head_start: bool,
    /// Whether it failed.
    pub is_error: bool,
    /// The structured result, or the error's text.
    pub result: Value,
    /// What the model was told.
    #[serde(skip)]
    pub text: String,
    #[serde(skip)]
    pub(crate) report: Result<Arc<Report>, Error>,
    /// How many turns the model had taken.
    #[serde(skip)]
    pub(crate) turn: usize,
}

/// A step of the loop.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// The model's turn begins.
    #[non_exhaustive]
    Thinking {
        /// Counted from 1.
        step: usize,
        /// The language of this question.
        lang: Lang,
    },
    /// The model's turn cost these tokens.
    Spent(Usage),
    /// The model's reasoning. It is not checked, so it is for traces only.
    Thought(String),
    /// A tool call begins.
    #[non_exhaustive]
    ToolStarted {
        /// The tool.
        name: String,
        /// The arguments that were chosen.
        arguments: Value,
        /// As [`ToolCall::head_start`].
        head_start: bool,
    },
    /// A tool call is over.
    ToolFinished(ToolCall),
    /// The answer did not match the results, and the model is asked again.
    SentBack,
    /// Something that the user should know, such as a switch to text ReAct.
    Notice(String),
}

impl ToolCall {
    /// The result as a type, or why the call failed.
    pub fn outcome(&self) -> Result<&Report, &Error> {
        self.report.as_deref()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        self.sources.iter().try_for_each(|source| write!(f, "\n{source}"))
    }
}
