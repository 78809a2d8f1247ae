//! What the tools report: the result types, the verdicts on them, and their text.

pub mod air;
pub mod any;
pub mod comparison;
pub mod condition;
pub mod convert;
pub mod heading;
pub mod text;
pub mod verdict;
pub mod weather;
pub mod writer;
