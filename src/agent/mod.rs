//! The agent: its loop, prompt and conversation, and the check on its answers.

pub mod answer;
mod attempt;
mod backing;
mod calls;
mod check;
pub mod conversation;
mod history;
mod outcome;
pub mod prompt;
mod react;
mod step;
pub mod weather_agent;
