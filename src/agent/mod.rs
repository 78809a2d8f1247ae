//! The agent: its loop, prompt and conversation, and the check on its answers.

mod answer;

pub use self::answer::{Answer, Event, Status, ToolCall};
