//! The one error type.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize, Serializer};

/// What went wrong. Each variant holds one line, fit to show, that names the cause and the next step. If official
/// warnings had been looked up by then, [their lines](Self::warning_lines) follow it.
///
/// ```
/// # use weather_agent::{Error, WeatherAgent};
/// # #[tokio::main] async fn main() -> Result<(), Error> {
/// # let client = WeatherAgent::builder().open_meteo_url("http://127.0.0.1:9").client().await?;
/// let error = client.get_city_weather("Oslo", Some("31 February"), None, None).await.unwrap_err();
/// assert!(matches!(error, Error::BadDate(_)) && error.is_unanswerable());
/// assert_eq!((error.kind(), error.retry_after()), ("bad_date", None));
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting or the prompt template is wrong.
    #[error("{0}")]
    Settings(String),
    /// The question is empty or too long.
    #[error("{0}")]
    BadQuestion(String),
    /// A tool does not exist, or one of its arguments is wrong.
    #[error("{0}")]
    BadArgument(String),
    /// No place was named, and no location is set.
    #[error("{0}")]
    NoPlace(String),
    /// The place was not found.
    #[error("{0}")]
    UnknownPlace(Trouble),
    /// The date was not understood, does not exist or is out of range.
    #[error("{0}")]
    BadDate(String),
    /// Open-Meteo has no values for that place and date.
    #[error("{0}")]
    NoData(String),
    /// Open-Meteo could not be reached, or refused.
    #[error("{0}")]
    WeatherService(Trouble),
    /// The model could not be reached, refused, or came to no answer.
    #[error("{0}")]
    Model(Trouble),
    /// A tool call passed its deadline.
    #[error("{0}")]
    Timeout(String),
    /// A fault of ours, such as a tool that panicked.
    #[error("{0}")]
    Internal(String),
}

/// A message that may come with [`Error::suggestions`] or [`Error::retry_after`]. It displays and derefs as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    message: String,
    advice: Advice,
}

/// What a caller can do about an error.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Advice {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<String>,
    /// In seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
}

impl Trouble {
    pub(crate) fn suggesting(message: String, suggestions: Vec<String>) -> Self {
        Self { message, advice: Advice { suggestions, retry_after: None } }
    }

    pub(crate) fn lasting(message: String, seconds: Option<u64>) -> Self {
        Self { message, advice: Advice { suggestions: Vec::new(), retry_after: seconds } }
    }
}

impl From<String> for Trouble {
    fn from(message: String) -> Self {
        Self { message, advice: Advice::default() }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// A stable code, such as `unknown_place`: the `error.kind` of `ask --json`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Settings(_) => "settings",
            Self::BadQuestion(_) => "bad_question",
            Self::BadArgument(_) => "bad_argument",
            Self::NoPlace(_) => "no_place",
            Self::UnknownPlace(_) => "unknown_place",
            Self::BadDate(_) => "bad_date",
            Self::NoData(_) => "no_data",
            Self::WeatherService(_) => "weather_service",
            Self::Model(_) => "model",
            Self::Timeout(_) => "timeout",
            Self::Internal(_) => "internal",
        }
    }

    /// For an unknown place, up to three that may have been meant. Each can be asked for as it stands.
    pub fn suggestions(&self) -> &[String] {
        self.advice().map_or(&[], |advice| &advice.suggestions)
    }

    /// How long to wait before asking again, if a quota, a queue or the model's server says so.
    pub fn retry_after(&self) -> Option<Duration> {
        self.advice()?.retry_after.map(Duration::from_secs)
    }

    /// The lines on official warnings that follow the cause, if any.
    pub fn warning_lines(&self) -> Vec<String> {
        self.to_string().lines().skip(1).map(str::to_owned).collect()
    }

    /// The first line.
    pub(crate) fn cause(&self) -> String {
        self.to_string().lines().next().unwrap_or_default().to_owned()
    }

    /// A failure must not hide a warning, whoever shows it.
    pub(crate) fn with_warnings(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        let message = match &mut self {
            Self::UnknownPlace(it) | Self::WeatherService(it) | Self::Model(it) => &mut it.message,
            Self::Settings(text)
            | Self::BadQuestion(text)
            | Self::BadArgument(text)
            | Self::NoPlace(text)
            | Self::BadDate(text)
            | Self::NoData(text)
            | Self::Timeout(text)
            | Self::Internal(text) => text,
        };
        for line in lines {
            if !message.contains(&line) {
                *message += &format!("\n{line}");
            }
        }
        self
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        match self {
            Self::UnknownPlace(it) | Self::WeatherService(it) | Self::Model(it) => Some(&it.advice),
            _ => None,
        }
    }

    /// Rebuilds a tool's error on the client's side of MCP.
    pub(crate) fn from_kind(kind: &str, message: String, advice: Advice) -> Self {
        match kind {
            "bad_argument" => Self::BadArgument(message),
            "no_place" => Self::NoPlace(message),
            "unknown_place" => Self::UnknownPlace(Trouble { message, advice }),
            "bad_date" => Self::BadDate(message),
            "no_data" => Self::NoData(message),
            "weather_service" => Self::WeatherService(Trouble { message, advice }),
            "timeout" => Self::Timeout(message),
            _ => Self::Internal(message),
        }
    }

    /// Whether everything worked, and what was asked simply has no answer.
    pub fn is_unanswerable(&self) -> bool {
        matches!(
            self,
            Self::BadArgument(_)
                | Self::NoPlace(_)
                | Self::UnknownPlace(_)
                | Self::BadDate(_)
                | Self::NoData(_)
        )
    }
}

/// As `{kind, message}`, with `suggestions` and `retry_after`, in seconds, where it has them.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            kind: &'a str,
            message: String,
            #[serde(flatten)]
            advice: Option<&'a Advice>,
        }
        Fields { kind: self.kind(), message: self.to_string(), advice: self.advice() }
            .serialize(serializer)
    }
}
