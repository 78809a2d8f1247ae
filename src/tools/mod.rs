//! The tools: their names, arguments, schemas and results.

pub mod arguments;
pub mod schemas;
pub mod toolbox;
