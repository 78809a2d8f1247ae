//! Making and changing expressions. What counts from today goes on doing so, since it will be
//! resolved on the place's clock; `here` only serves to see how the days lie.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};

use super::{
    days::TimeUnit,
    expression::Expression,
    holiday::HolidayRegion,
    parse,
    phrase::{Base, ClockTime, DayPick, Ends, Phrase, Schedule, Yearly},
    when::LocalNow,
};
use crate::text::fold;

impl Expression {
    pub(crate) fn today() -> Self {
        Self::of(Ends::One(Phrase::of(Phrase::TODAY)))
    }

    pub(crate) fn days(first: NaiveDate, last: NaiveDate) -> Self {
        let [from, to] = [first, last].map(|date| Phrase {
            yearly: Some(Yearly::Month(date.month())),
            day: Some(DayPick::OfMonth(date.day())),
            ..Phrase::of(Base::Year(date.year()))
        });
        Self::of(if first == last { Ends::One(from) } else { Ends::Range(from, to) })
    }

    /// From today on.
    pub(crate) fn next_days(count: u16) -> Self {
        Self::of(Ends::One(Phrase::of(Base::Rolling(TimeUnit::Day, count.max(1).into()))))
    }

    /// Up to today, which is one of them.
    pub(crate) fn past_days(count: u16) -> Self {
        let first = Phrase::of(Base::Shift(TimeUnit::Day, 1 - i32::from(count)));
        if count > 1 {
            Self::of(Ends::Range(first, Phrase::of(Phrase::TODAY)))
        } else {
            Self::today()
        }
    }

    pub(crate) fn year(year: i32) -> Self {
        Self::of(Ends::One(Phrase::of(Base::Year(year))))
    }

    /// Of no day in particular. They may run past 24.
    pub(crate) fn hours(hours: Range<u32>) -> Self {
        let [from, to] = [hours.start, hours.end].map(|hour| {
            let hour = if hour > 24 { hour % 24 } else { hour };
            Phrase { clock: Some(ClockTime { hour, ..ClockTime::default() }), ..Phrase::default() }
        });
        Self::of(Ends::Range(from, to))
    }

    pub(crate) fn is_now(&self) -> bool {
        self.schedule == Ends::One(Phrase::of(Base::Now)).into()
    }

    /// Whether it names hours and no day: 3 pm, the evening.
    pub(crate) fn is_hours_only(&self) -> bool {
        self.anchor().is_bare_time() && self.is_plain()
    }

    /// Whether it names a time on the clock, as "the evening" does not.
    pub(crate) fn has_clock(&self) -> bool {
        self.anchor().clock.is_some()
    }

    /// Whether it comes round every year, and nothing says which: July, but not last July.
    pub(crate) fn is_any_year(&self) -> bool {
        let anchor = self.anchor();
        anchor.cycle() == Some(TimeUnit::Year)
            && anchor.tense.is_none()
            && self.schedule.moves.is_empty()
    }

    /// Whether it is on the calendar: 15 March, the 20th or Easter, but not Friday.
    pub(crate) fn is_calendar(&self) -> bool {
        let anchor = self.schedule.ends.anchor();
        anchor.yearly.is_some()
            || anchor.day.is_some()
            || matches!(anchor.base, Some(Base::Year(_)))
    }

    /// The days of a bare length, such as "3 days" or 三天兩夜, but not "the next 3 days".
    pub(crate) fn length(&self) -> Option<u32> {
        let words = fold(self.words.as_ref()?);
        let is_length = matches!(self.anchor().base, Some(Base::Rolling(..)));
        parse::length(&words).filter(|it| is_length && it.bytes == words.len()).map(|it| it.days)
    }

    /// One time said in two pieces: 後天 and 下午, "last year" and "3 to 5 March".
    pub(crate) fn and(&self, other: &Self) -> Option<Self> {
        let (mut whole, piece) = match (self.schedule.ends, other.schedule.ends) {
            (_, Ends::One(piece)) if other.is_plain() => (self.schedule.clone(), piece),
            (Ends::One(piece), Ends::Range(..)) if other.is_plain() && !self.is_plain() => {
                return self.at(other).filter(|_| !piece.has_time());
            }
            (Ends::One(piece), _) if self.is_plain() => (other.schedule.clone(), piece),
            _ => return None,
        };
        // An end of a range of days would take the hours for itself alone.
        let is_days = matches!(whole.ends, Ends::Range(_, to) if !to.is_bare_time());
        (!(is_days && piece.has_time())).then_some(())?;
        let anchor = whole.ends.anchor_mut();
        *anchor = anchor.with(&piece)?;
        let has_holiday = self.anchor().yearly.is_some();
        let holidays = if has_holiday { self.holidays } else { other.holidays };
        Some(Self { holidays, ..self.edited(whole) })
    }

    /// These days at the hours of `time`, in place of their own. `None` if `time` names a day, or
    /// if this is a range of days or a count of hours: take [`Self::each_day`] first.
    pub(crate) fn at(&self, time: &Self) -> Option<Self> {
        let own = self.anchor();
        let is_range = matches!(self.schedule.ends, Ends::Range(from, to) if !from.is_bare_time() && !to.is_bare_time());
        let is_counted = matches!(
            own.base,
            Some(Base::Shift(TimeUnit::Minute, _) | Base::Rolling(TimeUnit::Minute, _))
        );
        (time.is_hours_only() && !is_range && !is_counted).then_some(())?;
        let mut ends = time.schedule.ends;
        let Phrase { part, clock, .. } = ends.anchor();
        // After "tonight", nine o'clock is still in the evening.
        let holds = |hour: u32| {
            own.part.filter(|part| (0..3).any(|n| (part.0..part.1).contains(&(hour % 12 + 12 * n))))
        };
        let part = part.or_else(|| holds(clock.filter(|clock| clock.twelve_hour)?.hour));
        *ends.anchor_mut() = Phrase { part, clock, ..whole_days(own) };
        Some(self.edited(Schedule { ends, ..self.schedule.clone() }))
    }

    /// The same days, if it names any, in these hours.
    pub(crate) fn during(&self, hours: Range<u32>) -> Option<Self> {
        let hours = Self::hours(hours);
        if self.is_hours_only() { Some(hours) } else { self.at(&hours) }
    }

    /// From this time to `end`, if each is one time and they are in order.
    pub(crate) fn through(&self, end: &Self, here: LocalNow) -> Option<Self> {
        let (Ends::One(from), Ends::One(to)) = (self.schedule.ends, end.schedule.ends) else {
            return None;
        };
        let range = self.edited(Ends::Range(from, to).into());
        (self.is_plain() && end.is_plain() && range.resolve(here).is_ok()).then_some(range)
    }

    /// As an item of a list, it takes what it leaves unsaid from the item before: the week in
    /// 下週二、週四, the month in "3 May and the 9th", the day in "tomorrow at 8 and 6 pm".
    pub(crate) fn listed_after(&self, earlier: &Self) -> Self {
        let before = earlier.anchor();
        if self.is_hours_only() && !earlier.is_hours_only() {
            return earlier.at(self).unwrap_or_else(|| self.clone());
        }
        let own = self.anchor();
        let Phrase { tense, base, yearly, .. } = before;
        let yearly = match own.cycle().filter(|_| own.tense.is_none()) {
            Some(TimeUnit::Week) if before.weekdays.is_some() && before.day.is_none() => None,
            Some(TimeUnit::Month) if before.day.is_some() => yearly,
            Some(TimeUnit::Year) if yearly.is_some() => None,
            _ => return self.clone(),
        };
        let context = Phrase { tense, base, yearly, ..Phrase::default() };
        self.with_anchor(own.with(&context).unwrap_or(own))
    }

    /// Each of its days, with the hours that it names on every one.
    pub(crate) fn each_day(&self, here: LocalNow) -> impl Iterator<Item = Self> {
        let placed = self.locate(here).ok();
        placed.into_iter().flat_map(move |(when, is_daily)| {
            let time = when.hours.filter(|_| is_daily).map(Self::hours);
            let dates = when.start.iter_days().take_while(move |&date| date <= when.end);
            dates.filter_map(move |date| match &time {
                _ if when.start == when.end => Some(self.clone()),
                Some(time) => self.run(date, 1, here)?.at(time),
                None => self.run(date, 1, here),
            })
        })
    }

    /// So many whole days from its first.
    pub(crate) fn lasting(&self, days: u32, here: LocalNow) -> Option<Self> {
        self.run(self.extent(here)?.0, days.into(), here)
    }

    /// The days that follow its last.
    pub(crate) fn then(&self, days: u32, here: LocalNow) -> Option<Self> {
        self.run(self.extent(here)?.1.succ_opt()?, days.into(), here)
    }

    /// The same days and hours, so many days, weeks, months or years later. Whole months stay
    /// whole, and a holiday stays that holiday from year to year.
    pub(crate) fn shifted(&self, count: i32, unit: TimeUnit, here: LocalNow) -> Option<Self> {
        let year = self.extent(here)?.0.year().checked_add(count)?;
        if unit == TimeUnit::Year
            && count != 0
            && let Some(named) = self.named_for(year, here)
        {
            return Some(named);
        }
        let mut schedule = self.schedule.clone();
        let earlier = schedule.moves.pop_if(|last| last.0 == unit).map_or(0, |last| last.1);
        let total = earlier.checked_add(count).filter(|total| total.unsigned_abs() < 100_000)?;
        schedule.moves.extend((total != 0 && unit > TimeUnit::Minute).then_some((unit, total)));
        Some(self.edited(schedule))
    }

    /// The same days, starting in `year`.
    pub(crate) fn in_year(&self, year: i32, here: LocalNow) -> Option<Self> {
        self.shifted(year.checked_sub(self.extent(here)?.0.year())?, TimeUnit::Year, here)
    }

    /// A month, season or holiday with the year in which it is to start.
    fn named_for(&self, year: i32, here: LocalNow) -> Option<Self> {
        let Ends::One(phrase @ Phrase { yearly: Some(_), .. }) = self.schedule.ends else {
            return None;
        };
        // The weekday beside a date does not come with it.
        let weekdays = phrase.weekdays.filter(|_| !matches!(phrase.day, Some(DayPick::OfMonth(_))));
        // The end of a winter or of a lunar year lies in the year after its own.
        [year, year - 1].into_iter().find_map(|named| {
            let base = Some(Base::Year(named));
            let moved = self.with_anchor(Phrase { base, tense: None, weekdays, ..phrase });
            (moved.extent(here)?.0.year() == year).then_some(moved)
        })
    }

    /// `count` whole days from `first`, named by their distance from this expression's own.
    fn run(&self, first: NaiveDate, count: i64, here: LocalNow) -> Option<Self> {
        let mut run = self.edited(Ends::One(whole_days(self.anchor())).into());
        let (start, end) = run.extent(here)?;
        let count = u32::try_from(count).ok().filter(|count| (1..100_000).contains(count))?;
        if (end - start).num_days() + 1 != i64::from(count) {
            run = run.edited(Schedule { length: Some(count), ..run.schedule.clone() });
        }
        run.shifted(i32::try_from((first - start).num_days()).ok()?, TimeUnit::Day, here)
    }

    fn is_plain(&self) -> bool {
        self.schedule.moves.is_empty() && self.schedule.length.is_none()
    }

    fn of(ends: Ends) -> Self {
        Self { schedule: ends.into(), holidays: HolidayRegion::default(), words: None }
    }
}

/// The days that a phrase names, without its hours. Hours alone are today's.
fn whole_days(phrase: Phrase) -> Phrase {
    let is_of_day = matches!(phrase.base, Some(Base::Whole(TimeUnit::Day, _)));
    let slice = phrase.slice.filter(|_| !is_of_day);
    if phrase.is_bare_time() || phrase.size() == Some(TimeUnit::Minute) && !is_of_day {
        Phrase::of(Phrase::TODAY)
    } else {
        Phrase { slice, part: None, clock: None, ..phrase }
    }
}
