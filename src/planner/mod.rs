//! The built-in planner: it chooses the calls for a question and phrases their results, by rule.

mod answer;
pub mod plan;
