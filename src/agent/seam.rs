//! What the guard needs of a plan, until the planner gives it.
#![allow(dead_code)]

use crate::{
    lang::Lang,
    planner::plan::{Phrased, Plan},
    report::any::Report,
};

pub(super) enum Crux {
    Number(f64),
    Time(chrono::NaiveTime),
    Day(chrono::NaiveDate),
    Place(String),
}

pub(super) trait Guarded {
    fn is_fully_read(&self) -> bool;
    fn is_addressed_by(&self, _: &str) -> bool {
        true
    }
}

impl Guarded for Plan {
    fn is_fully_read(&self) -> bool {
        self.is_about_weather() && self.unread().is_empty()
    }
}

pub(super) fn crux(_: &Phrased) -> Vec<Crux> {
    Vec::new()
}

pub(super) fn describe(_: &Report, _: Lang) -> Option<String> {
    None
}
