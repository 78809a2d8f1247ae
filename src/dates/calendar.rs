//! Places a parsed expression on the calendar.

use std::ops::Range;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, Timelike};

use super::{
    days::{DateRange, TimeUnit, add_days, shift, weekday},
    holiday::{HolidayRegion, lunar_month},
    phrase::{Around, Base, DayPick, Ends, Occurrence, Phrase, Schedule, Side, Yearly},
    when::{DateError, LocalNow, When},
};

/// How many cycles to search each way: 29 February can be eight years off.
const REACH: i32 = 8;
/// Until this hour, "tonight" is the night under way.
const NIGHT_ENDS: u32 = 2;

pub(super) struct LocalCalendar {
    pub(super) now: DateTime<FixedOffset>,
    today: NaiveDate,

    region: HolidayRegion,
    is_southern: bool,
}

impl LocalCalendar {
    pub fn new(LocalNow { now, latitude }: LocalNow, region: HolidayRegion) -> Self {
        Self { now, today: now.date_naive(), region, is_southern: latitude < 0.0 }
    }

    /// The days and hours, and whether those hours are meant on each of several days.
    pub fn locate(&self, schedule: &Schedule) -> Result<(When, bool), DateError> {
        let when = match &schedule.ends {
            Ends::One(phrase) => self.one(phrase),
            Ends::Range(from, to) => Some(self.range(from, to)?),
            Ends::Spelled(day, date) => self.spelled(day, date),
        };
        when.and_then(|when| self.adjusted(when, schedule)).ok_or(DateError::NoSuchDate)
    }

    fn adjusted(&self, mut when: When, schedule: &Schedule) -> Option<(When, bool)> {
        let anchor = schedule.ends.anchor();
        let mut named = self.days(&anchor).filter(|days| anchor.has_time() && days.len() > 1);
        if let Some(hours) = self.daily_hours(schedule.ends).filter(|_| when.hours.is_none()) {
            named = Some(DateRange { start: when.start, end: when.end });
            when.hours = on(DateRange::day(when.start), Some(hours))?.hours;
        }
        let length = schedule.length.map(i64::from).or(named.map(DateRange::len));
        let mut days = DateRange { start: when.start, end: when.end };
        for &(unit, count) in &schedule.moves {
            days = days.moved(unit, count)?;
        }
        days = length.map_or(Some(days), |length| DateRange::days(days.start, length))?;
        if when.is_now && days != DateRange::day(self.today) {
            when.is_now = false;
            when.hours = (days.len() == 1).then(|| self.now.hour()..self.now.hour() + 1);
        }
        let is_daily = when.hours.is_some() && length.is_some_and(|length| length > 1);
        Some((When { start: days.start, end: days.end, ..when }, is_daily))
    }

    /// The mornings of "Monday to Wednesday morning", which are each day's.
    fn daily_hours(&self, ends: Ends) -> Option<Range<i64>> {
        let Ends::Range(from, to) = ends else { return None };
        let are_alike = from.weekdays.and(to.weekdays).is_some() || from.day.and(to.day).is_some();
        (are_alike && !from.has_time()).then(|| self.hours(&to))??
    }

    /// A bare time is today's, unless the tense rules that out.
    fn by_tense(&self, mut when: When, phrase: &Phrase) -> Option<When> {
        let (hours, hour) = (when.hours.as_mut()?, self.now.hour());
        // At five in the afternoon, the coming seven o'clock is two hours away.
        let is_either_half = phrase.part.is_none()
            && phrase.clock.is_some_and(|it| it.twelve_hour && it.side == Side::At);
        if phrase.tense == Some(Occurrence::Coming)
            && is_either_half
            && (hours.end..hours.end + 12).contains(&hour)
            && hours.end <= 12
        {
            *hours = hours.start + 12..hours.end + 12;
        }
        let by = match phrase.tense {
            Some(Occurrence::Coming) if when.start == self.today && hours.end <= hour => 1,
            Some(Occurrence::Past) if when.start > self.today || hours.start > hour => -1,
            _ => 0,
        };
        when.start = add_days(when.start, by)?;
        when.end = when.start;
        Some(when)
    }

    /// The date decides. Without a year it must be that day, give or take the asker's time zone.
    fn spelled(&self, day: &Phrase, date: &Phrase) -> Option<When> {
        let (day, when) = (self.days(day)?, self.one(date)?);
        (date.base.is_some() || (when.start - day.start).num_days().abs() <= 1).then_some(when)
    }

    fn one(&self, phrase: &Phrase) -> Option<When> {
        let days = self.days(phrase)?;
        let hours = self.hours(phrase)?;
        let is_now = phrase.base == Some(Base::Now);
        let mut when = When { is_now, ..on(days, hours)? };
        let is_small_hours = |hours: &Range<u32>| (self.now.hour()..6).contains(&hours.start);
        let is_tonight = phrase.base == Some(Phrase::TODAY) && when.start > self.today;
        if is_tonight && phrase.part.is_some() && when.hours.as_ref().is_some_and(is_small_hours) {
            // At half past midnight, one o'clock tonight is half an hour away.
            (when.start, when.end) = (self.today, self.today);
        }
        let is_night = when.hours == Some(18..30)
            && (phrase.base == Some(Phrase::TODAY) || phrase.is_bare_time());
        if is_night && self.now.hour() < NIGHT_ENDS {
            when.hours = Some(self.now.hour()..6);
        }
        if phrase.is_bare_time() {
            return self.by_tense(when, phrase);
        }
        if matches!(phrase.base, Some(Base::Rolling(..))) {
            return over_both_dates(when);
        }
        Some(when)
    }

    fn range(&self, from: &Phrase, to: &Phrase) -> Result<When, DateError> {
        let missing = DateError::NoSuchDate;
        let (first, last) = self.ends(from, to).ok_or(missing)?;
        let days = DateRange { start: first.start, end: last.end };
        // An end that wraps most of the way round its cycle was likelier written backwards.
        let recurs_each = |unit| {
            from.day.and(to.day).is_some() && [from.cycle(), to.cycle()].contains(&Some(unit))
        };
        let is_backwards = if recurs_each(TimeUnit::Month) {
            days.end.day() < days.start.day() && days.len() > 20
        } else {
            recurs_each(TimeUnit::Year) && days.end.year() > days.start.year() && days.len() > 300
        };
        if last.end < first.start || is_backwards {
            return Err(DateError::Reversed);
        }
        let opening = self.hours(from).ok_or(missing)?;
        let closing = self.hours(to).ok_or(missing)?;
        let whole_days = on(days, None).ok_or(missing);
        let (Some(closing), 1..=2) = (closing, days.len()) else { return whole_days };
        let so_far = if from.base == Some(Base::Now) { self.now.hour().into() } else { 0 };
        let start = opening.map_or(so_far, |hours| hours.start);
        let mut end = closing.end - i64::from(to.clock.is_some_and(|clock| clock.minute == 0));
        if days.len() == 2 {
            // From tonight to tomorrow morning.
            if !(1..=24).contains(&(end + 24 - start)) {
                return whole_days;
            }
            return on(days, Some(start..end + 24)).and_then(over_both_dates).ok_or(missing);
        }
        if to.clock.is_some_and(|clock| clock.twelve_hour) && to.part.is_none() {
            end = start + 1 + (end - start - 1).rem_euclid(12);
        } else if end <= start && to.is_bare_time() {
            end += 24;
        }
        if end <= start {
            return Err(DateError::Reversed);
        }
        let when = on(days, Some(start..end)).ok_or(missing)?;
        if from.is_bare_time() { self.by_tense(when, from).ok_or(missing) } else { Ok(when) }
    }

    /// The end that says more is placed first, and the other is its nearest occurrence.
    fn ends(&self, from: &Phrase, to: &Phrase) -> Option<(DateRange, DateRange)> {
        if Ends::leans_on_last(from, to) {
            let last = self.days(to)?;
            return Some((self.nearest(from, last.end, -1, |span| span.start <= last.end)?, last));
        }
        let first = self.days(from)?;
        if to.base.is_some() || to.tense.is_some() {
            return Some((first, self.days(to)?));
        }
        Some((first, self.nearest(to, first.start, 1, |span| span.end >= first.start)?))
    }

    /// The occurrence in the cycle of `date`, or in one next to it, that first `fits`.
    fn nearest(
        &self,
        phrase: &Phrase,
        date: NaiveDate,
        step: i32,
        fits: impl Fn(DateRange) -> bool,
    ) -> Option<DateRange> {
        // A winter or a lunar month can run into the year after its own.
        let earlier = self.occurrence(phrase, date, -step).filter(|&span| fits(span));
        earlier.or_else(|| {
            let own = self.occurrence(phrase, date, 0)?;
            if fits(own) { Some(own) } else { self.occurrence(phrase, date, step) }
        })
    }

    fn days(&self, phrase: &Phrase) -> Option<DateRange> {
        let days = match phrase.base {
            Some(base) => self.pinned(phrase, base)?,
            None => self.chosen(phrase)?,
        };
        match phrase.around {
            None => Some(days),
            Some(Around::Shift(unit, count)) => shift(days.start, unit, count).map(DateRange::day),
            Some(Around::Week) => DateRange::holding(days.start, TimeUnit::Week),
            Some(Around::Weekend) => {
                // A Monday holiday ends its weekend.
                let week = DateRange::holding(days.start.pred_opt()?, TimeUnit::Week)?;
                DateRange::days(week.nth_day(6)?, 2)
            }
        }
    }

    fn pinned(&self, phrase: &Phrase, base: Base) -> Option<DateRange> {
        let today = self.today;
        if base == Base::Whole(TimeUnit::Year, 0) && phrase.yearly.is_some() {
            // In January, this year's winter is the one under way.
            let under_way = self.occurrence(phrase, today, -1).filter(|span| span.contains(today));
            if under_way.is_some() {
                return under_way;
            }
        }
        let period = match base {
            Base::Now => DateRange::day(today),
            Base::Year(year) => DateRange::months(year, 1, 12)?,
            Base::Days(first, last) => DateRange {
                start: add_days(today, first.into())?,
                end: add_days(today, last.into())?,
            },
            Base::Shift(TimeUnit::Minute, minutes) => {
                DateRange::day(self.in_minutes(minutes)?.date())
            }
            Base::Shift(unit, count) if !phrase.narrows() => {
                DateRange::day(shift(today, unit, count)?)
            }
            Base::Whole(unit, count) | Base::Shift(unit, count) => {
                DateRange::holding(shift(today, unit, count)?, unit)?
            }
            Base::Rolling(TimeUnit::Minute, -1440..=1440) => DateRange::day(today),
            Base::Rolling(TimeUnit::Minute, minutes) => {
                let other = self.in_minutes(minutes)?.date();
                DateRange { start: other.min(today), end: other.max(today) }
            }
            Base::Rolling(unit, count) => {
                let other = shift(today, unit, count)?;
                DateRange { start: other.min(today), end: other.max(today).pred_opt()? }
            }
        };
        self.narrow(phrase, period)
    }

    /// The occurrence that the tense, or else convention, picks.
    fn chosen(&self, phrase: &Phrase) -> Option<DateRange> {
        let (today, cycle) = (self.today, phrase.cycle()?);
        // Neither a weekday beside a date nor a short lunar month may send us years away.
        let is_lunar = matches!(phrase.yearly, Some(Yearly::LunarMonth(1..)));
        let reach = if phrase.weekdays.is_some() || is_lunar { 1 } else { REACH };
        let occurrence = |count| self.occurrence(phrase, today, count);
        let first_from = |date| (-1..=reach).filter_map(occurrence).find(|span| span.end >= date);
        let backwards = || (-reach - 1..=0).rev().filter_map(occurrence);
        match (phrase.tense, cycle) {
            (_, TimeUnit::Day) => Some(DateRange::day(today)),
            (Some(Occurrence::Next), TimeUnit::Week) => occurrence(1),
            (Some(Occurrence::Next | Occurrence::Upcoming), _) => {
                (-1..=reach).filter_map(occurrence).find(|span| span.start > today)
            }
            (Some(Occurrence::Last), _) => backwards().find(|span| span.end < today),
            (Some(Occurrence::Past), _) => backwards().find(|span| span.start < today),
            (Some(Occurrence::Coming), _) | (_, TimeUnit::Week) => first_from(today),
            (Some(Occurrence::This), TimeUnit::Year) => {
                let under_way = occurrence(-1).filter(|span| span.contains(today));
                let recent = || occurrence(0).filter(|span| (today - span.end).num_days() < 183);
                under_way.or_else(recent).or_else(|| first_from(today))
            }
            // A weekday that is one day out would fit the same date of another year.
            (_, TimeUnit::Year)
                if phrase.weekdays.is_some() && matches!(phrase.day, Some(DayPick::OfMonth(_))) =>
            {
                (-1..=1)
                    .filter_map(occurrence)
                    .find(|span| (span.start - today).num_days().abs() < 300)
            }
            (_, TimeUnit::Year) => first_from(add_days(today, -90)?).or_else(|| backwards().next()),
            _ => first_from(add_days(today, -7)?).or_else(|| backwards().next()),
        }
    }

    /// The phrase's days in the cycle that is `count` from that of `date`.
    fn occurrence(&self, phrase: &Phrase, date: NaiveDate, count: i32) -> Option<DateRange> {
        let cycle = Phrase { base: None, ..*phrase }.cycle()?;
        self.narrow(phrase, DateRange::holding(shift(date, cycle, count)?, cycle)?)
    }

    fn narrow(&self, phrase: &Phrase, period: DateRange) -> Option<DateRange> {
        let year = period.start.year();
        let mut span = match phrase.yearly {
            None => period,
            Some(Yearly::Month(month)) => DateRange::months(year, month, 1)?,
            Some(Yearly::Months(first, count)) => DateRange::months(year, first, count)?,
            Some(Yearly::Season(first)) if self.is_southern => {
                DateRange::months(year, (first + 5) % 12 + 1, 3)?
            }
            Some(Yearly::Season(first)) => DateRange::months(year, first, 3)?,
            Some(Yearly::LunarMonth(month)) => lunar_month(year, month)?,
            Some(Yearly::Holiday(holiday)) => holiday.in_year(year, self.region)?,
        };
        if let Some(slice) = phrase.slice {
            span = span.slice(slice, self.today)?;
        }
        span = match phrase.day {
            None => span,
            Some(DayPick::OfMonth(day)) => DateRange::day(span.nth_day(day.into())?),
            Some(DayPick::NthWeekday(n)) => {
                DateRange::holding(span.nth_weekday(n, phrase.weekdays?.0)?, TimeUnit::Week)?
            }
            Some(DayPick::Same) => DateRange::day(match span.len() {
                ..=7 => span.nth_day(weekday(self.today) + 1)?,
                8..=31 => span.nth_day(span.len().min(self.today.day().into()))?,
                _ => shift(self.today, TimeUnit::Year, year - self.today.year())?,
            }),
        };
        match phrase.weekdays {
            None => Some(span),
            Some((first, last)) => {
                DateRange::days(span.nth_weekday(1, first)?, i64::from(last - first) + 1)
            }
        }
    }
}

/// Hours that pass midnight and are no one day's night end on the next date.
fn over_both_dates(mut when: When) -> Option<When> {
    if when.hours.as_ref().is_some_and(|hours| hours.end > 24) {
        when.end = when.start.succ_opt()?;
    }
    Some(when)
}

/// Hours that start outside their day move to the day on which they do start.
fn on(days: DateRange, hours: Option<Range<i64>>) -> Option<When> {
    let Some(hours) = hours else {
        return Some(When { start: days.start, end: days.end, hours: None, is_now: false });
    };
    let carried = hours.start.div_euclid(24);
    let date = add_days(days.start, carried)?;
    let own = |hour: i64| u32::try_from(hour - carried * 24).ok();
    let hours = Some(own(hours.start)?..own(hours.end)?);
    Some(When { start: date, end: date, hours, is_now: false })
}
