//! Every threshold and verdict. The planner, a model and an outside host all get what is decided here.

pub mod advice;
pub mod filter;
pub mod judge;
pub mod levels;
pub mod rank;
pub mod scale;
mod sky;
