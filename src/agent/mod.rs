//! The agent: its loop, prompt and conversation, and the check on its answers.

mod answer;
pub(crate) mod check;

pub use self::answer::{Answer, Event, Status, ToolCall};
