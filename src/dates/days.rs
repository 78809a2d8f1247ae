//! Ranges of whole days, and the arithmetic on them. `None` is a date that does not exist.

use chrono::{Datelike, Months, NaiveDate, TimeDelta};

const THURSDAY: u8 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TimeUnit {
    Minute,
    Day,
    Week,
    Month,
    Quarter,
    Year,
}

/// A stretch of a period.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Slice {
    Start,
    Middle,
    End,
    FirstHalf,
    SecondHalf,
    Rest,
    Later,
    Earlier,
    SoFar,
    /// The nth week or month; -1 is the last.
    Nth(TimeUnit, i32),
    /// The first so many units or, if negative, the last.
    Edge(TimeUnit, i32),
}

/// Both ends are included.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct DateRange {
    pub start: NaiveDate,
    pub end: NaiveDate,
}

pub(super) fn add_days(date: NaiveDate, days: i64) -> Option<NaiveDate> {
    date.checked_add_signed(TimeDelta::try_days(days)?)
}

/// Moves by whole units. A day that the new month lacks becomes its last.
pub(super) fn shift(date: NaiveDate, unit: TimeUnit, count: i32) -> Option<NaiveDate> {
    let months = match unit {
        TimeUnit::Minute => return Some(date),
        TimeUnit::Day => return add_days(date, count.into()),
        TimeUnit::Week => return add_days(date, i64::from(count) * 7),
        TimeUnit::Month => count,
        TimeUnit::Quarter => count.checked_mul(3)?,
        TimeUnit::Year => count.checked_mul(12)?,
    };
    let by = Months::new(months.unsigned_abs());
    if months < 0 { date.checked_sub_months(by) } else { date.checked_add_months(by) }
}

pub(super) fn weekday(date: NaiveDate) -> i64 {
    date.weekday().num_days_from_monday().into()
}

impl DateRange {
    pub fn day(date: NaiveDate) -> Self {
        Self { start: date, end: date }
    }

    pub fn days(start: NaiveDate, count: i64) -> Option<Self> {
        Some(Self { start, end: add_days(start, count - 1)? })
    }

    pub fn months(year: i32, first: u32, count: u32) -> Option<Self> {
        let start = NaiveDate::from_ymd_opt(year, first, 1)?;
        Some(Self { start, end: start.checked_add_months(Months::new(count))?.pred_opt()? })
    }

    /// The calendar unit that holds `date`.
    pub fn holding(date: NaiveDate, unit: TimeUnit) -> Option<Self> {
        match unit {
            TimeUnit::Minute | TimeUnit::Day => Some(Self::day(date)),
            TimeUnit::Week => Self::days(add_days(date, -weekday(date))?, 7),
            TimeUnit::Month => Self::months(date.year(), date.month(), 1),
            TimeUnit::Quarter => Self::months(date.year(), date.month0() / 3 * 3 + 1, 3),
            TimeUnit::Year => Self::months(date.year(), 1, 12),
        }
    }

    pub fn len(self) -> i64 {
        (self.end - self.start).num_days() + 1
    }

    pub fn contains(self, date: NaiveDate) -> bool {
        (self.start..=self.end).contains(&date)
    }

    /// Whole months stay whole.
    pub fn moved(self, unit: TimeUnit, count: i32) -> Option<Self> {
        let after = self.end.succ_opt()?;
        let end = match (self.start.day(), after.day()) {
            (1, 1) => shift(after, unit, count)?.pred_opt()?,
            _ => shift(self.end, unit, count)?,
        };
        Some(Self { start: shift(self.start, unit, count)?, end })
    }

    /// The nth day, from 1; -1 is the last.
    pub fn nth_day(self, n: i64) -> Option<NaiveDate> {
        let date = if n < 0 { add_days(self.end, n + 1) } else { add_days(self.start, n - 1) };
        date.filter(|&date| self.contains(date))
    }

    /// The nth such weekday, from 1; -1 is the last.
    pub fn nth_weekday(self, n: i32, wanted: u8) -> Option<NaiveDate> {
        let (n, wanted) = (i64::from(n), i64::from(wanted));
        if n < 0 {
            self.nth_day(-1 - (weekday(self.end) - wanted).rem_euclid(7))
        } else {
            self.nth_day(1 + (wanted - weekday(self.start)).rem_euclid(7) + (n - 1).max(0) * 7)
        }
    }

    pub fn slice(self, slice: Slice, today: NaiveDate) -> Option<Self> {
        let Self { start, end } = self;
        match slice {
            _ if start == end => Some(self),
            Slice::Rest if self.contains(today) => Some(Self { start: today, end }),
            Slice::Later if self.contains(today) => {
                Some(Self { start: today.succ_opt()?.min(end), end })
            }
            Slice::SoFar if self.contains(today) => Some(Self { start, end: today }),
            Slice::Earlier if self.contains(today) => {
                Some(Self { start, end: today.pred_opt()?.max(start) })
            }
            Slice::Rest | Slice::SoFar => Some(self),
            Slice::Start | Slice::Earlier if self.len() == 7 => Self::days(start, 3),
            Slice::Middle if self.len() == 7 => Self::days(start.succ_opt()?, 3),
            Slice::End | Slice::Later if self.len() == 7 => Self::days(self.nth_day(4)?, 4),
            Slice::Start if self.len() >= 365 => self.share(0, 6),
            Slice::Middle if self.len() >= 365 => Self::months(start.year(), 6, 2),
            Slice::End if self.len() >= 365 => self.share(5, 6),
            Slice::Start | Slice::Earlier => self.share(0, 3),
            Slice::Middle => self.share(1, 3),
            Slice::End | Slice::Later => self.share(2, 3),
            Slice::FirstHalf => self.share(0, 2),
            Slice::SecondHalf => self.share(1, 2),
            Slice::Edge(unit, n) if n < 0 => {
                Some(Self { start: shift(end.succ_opt()?, unit, n)?.max(start), end })
            }
            Slice::Edge(unit, n) => {
                Some(Self { start, end: shift(start, unit, n)?.pred_opt()?.min(end) })
            }
            // As in ISO 8601, a week belongs to the period that has its Thursday.
            Slice::Nth(TimeUnit::Week, n) => {
                Self::holding(self.nth_weekday(n, THURSDAY)?, TimeUnit::Week)
            }
            Slice::Nth(unit, n) => {
                let date = if n < 0 { end } else { shift(start, unit, n - 1)? };
                Self::holding(date, unit).filter(|_| self.contains(date))
            }
        }
    }

    /// One of `parts` equal shares: in whole months if they divide, and a month counts as 30 days.
    fn share(self, index: u32, parts: u32) -> Option<Self> {
        let months = u32::try_from((self.len() + 15) / 30).ok()?;
        if months >= parts && months % parts == 0 {
            let first = self.start.checked_add_months(Months::new(index * months / parts))?;
            return Self::months(first.year(), first.month(), months / parts);
        }
        let each = (if months == 1 { 30 } else { self.len() }) / i64::from(parts);
        let share = Self::days(add_days(self.start, each * i64::from(index))?, each)?;
        Some(if index + 1 == parts { Self { end: self.end, ..share } } else { share })
    }
}
