//! The agent: its loop, prompt and conversation, and the check on its answers.

pub mod answer;
mod attempt;
mod backing;
mod budget;
mod calls;
pub mod check;
pub mod conversation;
mod head_start;
mod history;
mod outcome;
pub mod prompt;
mod react;
mod step;
mod thinker;
pub mod weather_agent;
mod words;
