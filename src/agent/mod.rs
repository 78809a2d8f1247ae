//! The agent: its loop, prompt and conversation, and the check on its answers.

pub mod answer;
mod attempt;
mod backing;
mod brief;
mod budget;
mod calls;
pub mod check;
pub mod conversation;
mod driver;
mod head_start;
mod history;
mod outcome;
mod personal;
pub mod preload;
pub mod prompt;
mod react;
mod region;
pub mod saved;
mod step;
mod take_up;
pub mod watch;
pub mod weather_agent;
mod wish;
mod words;
