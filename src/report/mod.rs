//! What the tools report: the result types, the verdicts on them, and their text.

pub mod air;
pub mod any;
pub mod change;
pub mod climate;
pub mod comparison;
pub mod condition;
pub mod confidence;
pub mod fact;
pub mod figures;
pub mod hazard;
pub mod measured;
pub mod night;
pub mod outlook;
pub mod sea;
pub mod stats;
pub mod storm;
pub mod survey;
pub mod text;
pub mod trend;
pub mod unit_labels;
pub mod variable;
pub mod verdict;
pub mod warnings;
pub mod weather;
pub mod windows;
