//! The one error type.

use serde::{Serialize, Serializer, ser::SerializeStruct};

/// What went wrong. Each variant holds one line, fit to show, that names the cause and the next step.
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
    UnknownPlace(String),
    /// The date was not understood, does not exist or is out of range.
    #[error("{0}")]
    BadDate(String),
    /// Open-Meteo has no values for that place and date.
    #[error("{0}")]
    NoData(String),
    /// Open-Meteo could not be reached, or refused.
    #[error("{0}")]
    WeatherService(String),
    /// The model could not be reached, refused, or came to no answer.
    #[error("{0}")]
    Model(String),
    /// A tool call passed its deadline.
    #[error("{0}")]
    Timeout(String),
    /// A fault of ours, such as a tool that panicked.
    #[error("{0}")]
    Internal(String),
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

    /// Rebuilds a tool's error on the client's side of MCP.
    pub(crate) fn from_kind(kind: &str, message: String) -> Self {
        let of_tools = [
            Self::BadArgument,
            Self::NoPlace,
            Self::UnknownPlace,
            Self::BadDate,
            Self::NoData,
            Self::WeatherService,
            Self::Timeout,
        ];
        let variant = of_tools.into_iter().find(|variant| variant(String::new()).kind() == kind);
        variant.unwrap_or(Self::Internal)(message)
    }

    /// Whether everything worked, and what was asked simply has no answer.
    pub(crate) fn is_unanswerable(&self) -> bool {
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

/// As `{kind, message}`.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Error", 2)?;
        fields.serialize_field("kind", self.kind())?;
        fields.serialize_field("message", &self.to_string())?;
        fields.end()
    }
}
