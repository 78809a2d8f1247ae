//! Which model to use.

use std::str::FromStr;

use crate::{Error, error::Result, text};

#[derive(Clone, Debug, Default)]
pub(crate) struct ModelSettings {
    pub provider: Option<String>,
    /// Without a trailing slash.
    pub base_url: Option<String>,
    pub name: Option<String>,
    pub tool_mode: ToolMode,
}

impl ModelSettings {
    /// The defaults, with whichever providers' keys `variable` has.
    pub fn with_keys(_variable: impl Fn(&str) -> Option<String>) -> Self {
        Self::default()
    }

    pub fn set_provider(&mut self, name: &str) -> Result<()> {
        self.provider = Some(text::fold(name));
        Ok(())
    }
}

/// How a model is given its tools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToolMode {
    /// Native tool calls, and text ReAct if the server refuses them.
    #[default]
    Auto,
    /// Native tool calls only.
    Native,
    /// Text ReAct: Thought, Action, Action Input, Observation, Final Answer.
    Text,
}

impl FromStr for ToolMode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match text::fold(name).as_str() {
            "auto" => Ok(Self::Auto),
            "native" => Ok(Self::Native),
            "text" => Ok(Self::Text),
            _ => Err(Error::Settings(format!(
                "{name:?} is not a tool mode: use auto, native or text"
            ))),
        }
    }
}
