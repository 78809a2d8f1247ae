//! The usual first and last frost.

use std::ops::RangeInclusive;

use chrono::{Days, Months, NaiveDate};

use crate::{
    report::climate::Frost,
    series::{columns::daily, request, table::Table},
    units::round,
};

/// A winter is sought from one midsummer to the next.
pub(super) fn of(table: &Table, years: RangeInclusive<i32>, is_northern: bool) -> Option<Frost> {
    let start = |year| NaiveDate::from_ymd_opt(year, if is_northern { 7 } else { 1 }, 1);
    let winter = |year| {
        let start = start(year)?;
        let year = (start, start + Months::new(12) - Days::new(1));
        let lows: Vec<_> = request::dates(year).map(|date| table.on(date, daily::LOW)).collect();
        let is_frost = |low: &Option<f64>| low.is_some_and(|it| round(it, 1) <= 0.0);
        (lows.iter().flatten().count() >= 350)
            .then(|| lows.iter().position(is_frost).zip(lows.iter().rposition(is_frost)))
    };
    let whole = *years.start()..=years.end() - i32::from(is_northern);
    let winters: Vec<_> = whole.filter_map(winter).collect();
    let (firsts, lasts): (Vec<_>, Vec<_>) = winters.iter().flatten().copied().unzip();
    let (origin, frosty) = (start(*years.end())?, firsts.len());
    let dates = |mut days: Vec<usize>| {
        days.sort_unstable();
        (frosty * 2 > winters.len())
            .then(|| [0, frosty / 2, frosty - 1].map(|at| origin + Days::new(days[at] as u64)))
    };
    let (first, last) = (dates(firsts), dates(lasts));
    (!winters.is_empty()).then_some(Frost {
        winters: winters.len() as u32,
        frosty_winters: frosty as u32,
        first,
        last,
    })
}
