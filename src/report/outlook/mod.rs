//! Every threshold and verdict. The planner, a model and an outside host all get what is decided here.

pub mod activity;
pub mod advice;
pub mod air_scale;
pub mod change;
pub mod conditions;
pub mod judge;
pub mod levels;
pub mod rank;
pub mod scale;
mod sky;
pub mod windows;
