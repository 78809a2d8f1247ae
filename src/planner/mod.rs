//! The built-in planner: it chooses the calls for a question and phrases their results, by rule.
//! Every threshold and verdict is `report::outlook`'s.

mod advice;
mod air;
pub mod brief;
mod calls;
mod compare;
mod decades;
pub mod draft;
pub mod episode;
mod estimate;
mod figure;
mod finding;
mod forms;
mod measure;
mod night;
mod origin;
mod pick;
pub mod plan;
mod ranking;
mod reply;
mod rows;
mod scene;
mod search;
mod tell;
mod tendency;
mod usual;
mod voice;
mod warning;
mod wet;
mod windows;
