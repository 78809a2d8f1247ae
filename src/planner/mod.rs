//! The built-in planner: it chooses the calls for a question and phrases their results, by rule.
//! Every threshold and verdict is `report::outlook`'s.

mod advice;
mod calls;
pub mod draft;
mod figure;
mod measure;
mod pick;
pub mod plan;
mod reply;
mod rows;
mod scene;
mod search;
mod tell;
mod usual;
mod voice;
mod warning;
mod wet;
