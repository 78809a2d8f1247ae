//! One language of conditions, for hours, days and activities: `dry, wind<20, temp 10..25, daylight`.
//!
//! `clause` is the type and its text, `parse` reads it, and `judge` holds it against the weather.

pub mod clause;
pub mod judge;
pub mod parse;
