//! A time as it was said: it can be edited, resolved on any clock, and printed for `target_date`.

use std::fmt;

use chrono::{Datelike, NaiveDate};

use super::{
    calendar::LocalCalendar,
    holiday::HolidayRegion,
    parse,
    phrase::{Phrase, Schedule},
    print,
    when::{DateError, LocalNow, When},
};
use crate::text::{fold, folding::is_han};

const MAX_CHARS: usize = 200;
const MAX_DAYS: i64 = 366;
const FIRST_YEAR: i32 = 1940;
/// The countries that write the month before the day, with the year first or last.
const MONTH_FIRST: [&str; 20] = [
    "AS", "BZ", "CA", "CN", "FM", "GU", "HU", "IR", "JP", "KP", "KR", "LT", "MH", "MN", "MP", "PH",
    "PR", "TW", "US", "VI",
];

/// It prints as the asker's own words or, once edited, as text that reads back to the same meaning.
#[derive(Debug, Clone)]
pub(crate) struct Expression {
    pub(super) schedule: Schedule,
    pub(super) holidays: HolidayRegion,
    pub(super) words: Option<String>,
}

impl Expression {
    /// Reads the whole of `text`. Dates in digits are in the order of `region`, the asker's
    /// country, unless only the other order makes sense of a weekday or of a range.
    pub(crate) fn parse(text: &str, region: Option<&str>, here: LocalNow) -> Option<Self> {
        let is_day_first = region.is_some_and(|region| {
            !MONTH_FIRST.iter().any(|code| code.eq_ignore_ascii_case(region))
        });
        let mut readings = readings(text, is_day_first).map(|schedule| Self {
            schedule,
            holidays: HolidayRegion::of(text, region),
            words: Some(text.trim().to_owned()),
        });
        let usual = readings.next()?;
        // In 6/5(四), a wrong weekday is likelier than a foreign order.
        if usual.extent(here).is_some() || text.contains(is_han) {
            return Some(usual);
        }
        readings.find(|other| other.resolve(here).is_ok()).or(Some(usual))
    }

    pub(crate) fn resolve(&self, here: LocalNow) -> Result<When, DateError> {
        let (when, is_daily) = self.locate(here)?;
        if when.end < when.start {
            Err(DateError::Reversed)
        } else if when.start.year() < FIRST_YEAR {
            Err(DateError::BeforeRecords)
        } else if (when.end - when.start).num_days() >= MAX_DAYS {
            Err(DateError::TooLong)
        } else if is_daily {
            Err(DateError::DailyHours)
        } else {
            Ok(when)
        }
    }

    /// The first and the last day, however many or early they are.
    pub(crate) fn extent(&self, here: LocalNow) -> Option<(NaiveDate, NaiveDate)> {
        let (when, _) = self.locate(here).ok()?;
        (when.start <= when.end).then_some((when.start, when.end))
    }

    /// Whether it names hours on each of several days, as "this weekend at 5 pm" does.
    pub(crate) fn has_daily_hours(&self, here: LocalNow) -> bool {
        self.locate(here).is_ok_and(|(_, is_daily)| is_daily)
    }

    /// The phrase that decides where on the calendar the days are.
    pub(super) fn anchor(&self) -> Phrase {
        self.schedule.ends.anchor()
    }

    pub(super) fn with_anchor(&self, anchor: Phrase) -> Self {
        let mut schedule = self.schedule.clone();
        *schedule.ends.anchor_mut() = anchor;
        self.edited(schedule)
    }

    /// The asker's words are kept for as long as they are true.
    pub(super) fn edited(&self, schedule: Schedule) -> Self {
        let words = self.words.clone().filter(|_| schedule == self.schedule);
        Self { schedule, holidays: self.holidays, words }
    }

    pub(super) fn locate(&self, here: LocalNow) -> Result<(When, bool), DateError> {
        LocalCalendar::new(here, self.holidays).locate(&self.schedule)
    }
}

/// What `text` can mean: with dates in digits in the given order, and then in the other.
pub(super) fn readings(text: &str, is_day_first: bool) -> impl Iterator<Item = Schedule> {
    let folded = text.chars().nth(MAX_CHARS).is_none().then(|| fold(text));
    let count = 1 + usize::from(folded.as_deref().is_some_and(parse::has_two_orders));
    let orders = [is_day_first, !is_day_first].into_iter().take(count);
    orders.filter_map(move |order| parse::whole(folded.as_deref()?, order))
}

/// The same terms, in whatever words.
impl PartialEq for Expression {
    fn eq(&self, other: &Self) -> bool {
        print::schedule(&self.schedule, self.holidays)
            == print::schedule(&other.schedule, other.holidays)
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.words {
            Some(words) => f.write_str(words),
            None => f.write_str(&print::schedule(&self.schedule, self.holidays)),
        }
    }
}
