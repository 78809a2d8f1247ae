//! Dates and amounts, as each language writes them.

use chrono::{DateTime, Datelike, FixedOffset, Months, NaiveDate, TimeDelta, Timelike};

use crate::{
    lang::Lang,
    report::{
        condition::Condition,
        outlook::conditions::clause::{Bound, Clause},
        variable::Variable,
    },
    units::{Unit, WindUnit, round},
    wording::{self, say},
};

pub(super) type Instant = DateTime<FixedOffset>;

/// Words things as seen from one day.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub lang: Lang,
    pub today: NaiveDate,
    /// A time is a noun, with no preposition: "Sunday", and not "on Sunday".
    pub is_bare: bool,
}

/// A time that an answer speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Period {
    /// Days, or some hours of them.
    Days(NaiveDate, NaiveDate, Option<(Instant, Instant)>),
    /// The same days of any year.
    Yearly(NaiveDate, NaiveDate),
    AnyYear,
    Now,
    /// What is left of a day that has just been named.
    Later,
    RestOfToday,
    SoFarToday,
    FromNow(NaiveDate),
    Spell(NaiveDate, Instant, Instant),
}

impl Voice {
    pub fn new(lang: Lang, today: NaiveDate) -> Self {
        Self { lang, today, is_bare: false }
    }

    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    pub fn period(self, period: Period) -> String {
        let lang = self.lang;
        match period {
            Period::Days(start, end, part) => self.days(start, end, part),
            Period::Yearly(start, end) => self.yearly(start, end),
            Period::AnyYear => say!(lang, "planner-over-a-year"),
            Period::Now => say!(lang, "planner-now"),
            Period::Later => say!(lang, "planner-later"),
            Period::RestOfToday => say!(lang, "planner-rest-of-day", day = self.day(self.today)),
            Period::SoFarToday => say!(lang, "planner-so-far", day = self.day(self.today)),
            Period::FromNow(end) => say!(lang, "planner-from-now", end = self.label(end)),
            Period::Spell(day, from, to) => {
                say!(lang, "planner-day-part", day = self.day(day), hours = self.hours(from, to))
            }
        }
    }

    /// `time` after the preposition that English would give it.
    fn led(self, preposition: &str, time: String) -> String {
        if self.is_bare {
            time
        } else {
            say!(self.lang, "planner-led", preposition = preposition, time = time)
        }
    }

    /// The year goes without saying if it is this one, or the date is close at hand.
    fn needs_year(self, date: NaiveDate) -> bool {
        let soon = self.today.checked_add_months(Months::new(2)).unwrap_or(self.today);
        date.year() != self.today.year() && !(self.today..soon).contains(&date)
    }

    pub fn date(self, date: NaiveDate, has_year: bool) -> String {
        let key = if has_year { "planner-date-year" } else { "planner-date" };
        say!(self.lang, key, year = date.year().to_string(), month = date.month(), day = date.day())
    }

    /// Thu 12 March.
    pub fn label(self, date: NaiveDate) -> String {
        let (weekday, date) =
            (wording::short_weekday(date, self.lang), self.date(date, self.needs_year(date)));
        say!(self.lang, "planner-day-label", date = date, weekday = weekday)
    }

    /// tomorrow (12 March); on Sunday 15 March.
    pub fn day(self, date: NaiveDate) -> String {
        let (offset, weekday) = ((date - self.today).num_days(), wording::weekday(date, self.lang));
        let date = self.date(date, self.needs_year(date));
        let day = say!(self.lang, "planner-day", offset = offset, date = date, weekday = weekday);
        if offset.abs() > 1 { self.led("on", day) } else { day }
    }

    /// Days, or the hours in `part`.
    pub fn days(
        self,
        start: NaiveDate,
        end: NaiveDate,
        part: Option<(Instant, Instant)>,
    ) -> String {
        let (lang, year) = (self.lang, start.year().to_string());
        let is_whole = start.day() == 1 && end.succ_opt().is_some_and(|after| after.day() == 1);
        match part {
            Some((from, to)) if start < end => {
                let (first, last) = (self.day(start), self.day(to.date_naive()));
                let (from, to) = (clock(from), clock(to));
                say!(
                    lang,
                    "planner-across-midnight",
                    first = first,
                    from = from,
                    last = last,
                    to = to
                )
            }
            Some((from, to)) if start == self.today && (from.hour(), to.hour()) == (18, 6) => {
                say!(lang, "planner-tonight", date = self.date(start, false))
            }
            Some((from, to)) => {
                say!(lang, "planner-day-part", day = self.day(start), hours = self.part(from, to))
            }
            None if start == end => self.day(start),
            None if is_whole && (start.month(), end.month()) == (1, 12) => {
                self.led("in", say!(lang, "planner-year", year = year))
            }
            None if is_whole && start.month() == end.month() => {
                self.led("in", say!(lang, "planner-month", year = year, month = start.month()))
            }
            // After a start in another year, a bare end would seem to share it.
            None => self.range(start, end, self.needs_year(start) || self.needs_year(end)),
        }
    }

    /// The same days of any year: in April; from 3 to 5 April.
    fn yearly(self, start: NaiveDate, end: NaiveDate) -> String {
        let is_whole = start.day() == 1 && end.succ_opt().is_some_and(|after| after.day() == 1);
        match () {
            () if start == end => self.led("on", self.date(start, false)),
            () if is_whole && start.month() == end.month() => {
                self.led("in", say!(self.lang, "planner-month-name", month = start.month()))
            }
            () => self.range(start, end, false),
        }
    }

    fn range(self, start: NaiveDate, end: NaiveDate, has_year: bool) -> String {
        let (year, month) = (start.year().to_string(), start.month());
        let key = if has_year { "planner-days-of-month-year" } else { "planner-days-of-month" };
        let days = match start.with_day(1) == end.with_day(1) {
            true => say!(
                self.lang,
                key,
                year = year,
                month = month,
                start = start.day(),
                end = end.day()
            ),
            false => say!(
                self.lang,
                "planner-days",
                start = self.date(start, has_year),
                end = self.date(end, has_year)
            ),
        };
        self.led("from", days)
    }

    fn part(self, from: Instant, to: Instant) -> String {
        let part = match (from.hour(), to.hour()) {
            (6, 12) => "morning",
            (12, 18) => "afternoon",
            (18, 0) => "evening",
            (18, 6) => "night",
            _ => return self.hours(from, to),
        };
        say!(self.lang, "planner-part", part = part)
    }

    /// from 14:00 to 17:00; around 15:00.
    pub fn hours(self, from: Instant, to: Instant) -> String {
        if to - from <= TimeDelta::hours(1) {
            return say!(self.lang, "planner-hour", time = clock(from));
        }
        let is_overnight = to.date_naive() > from.date_naive() && to.hour() > 0;
        let key = if is_overnight { "planner-hours-overnight" } else { "planner-hours" };
        let is_midnight = to.num_seconds_from_midnight() == 0;
        say!(
            self.lang,
            key,
            from = clock(from),
            to = if is_midnight { "24:00".to_owned() } else { clock(to) }
        )
    }

    /// A value with as many decimals as people say.
    pub fn amount(self, value: f64, unit: Unit) -> String {
        self.exact(spoken(value, unit), unit)
    }

    pub fn exact(self, value: f64, unit: Unit) -> String {
        let name = unit.symbol().replace(|c: char| !c.is_ascii_alphabetic(), "");
        let kind = match unit {
            Unit::Celsius | Unit::Fahrenheit | Unit::Percent | Unit::Plain => "tight",
            _ => &name,
        };
        say!(
            self.lang,
            "planner-amount",
            value = value.to_string(),
            kind = kind,
            unit = unit.symbol()
        )
    }

    /// 18 to 24°C.
    pub fn span(self, low: f64, high: f64, unit: Unit) -> String {
        match spoken(low, unit) {
            low if low == spoken(high, unit) => self.amount(high, unit),
            low => say!(
                self.lang,
                "planner-range",
                low = low.to_string(),
                high = self.amount(high, unit)
            ),
        }
    }

    /// wind below 20 km/h; no thunder.
    pub fn condition(self, clause: Clause) -> String {
        let name = |variable: Variable| match variable {
            Variable::Wind => say!(self.lang, "word-wind"),
            _ => variable.words(self.lang),
        };
        match clause {
            Clause::Bound(Bound { variable, relation, value, unit }) => {
                let relation = format!("{relation:?}").to_lowercase();
                say!(
                    self.lang,
                    "planner-limit",
                    name = name(variable),
                    relation = relation,
                    value = self.exact(value, unit)
                )
            }
            Clause::Between { variable, low, high, unit } => {
                say!(
                    self.lang,
                    "planner-fact",
                    name = name(variable),
                    value = self.span(low, high, unit)
                )
            }
            other => other.words(self.lang),
        }
    }

    /// overcast skies; 有小雨.
    pub fn sky(self, condition: Condition) -> String {
        let kind = match condition {
            Condition::Clear => "clear",
            Condition::MainlyClear | Condition::PartlyCloudy => "cloudy",
            Condition::Overcast => "overcast",
            Condition::Fog => "fog",
            _ => "wet",
        };
        say!(self.lang, "planner-sky", kind = kind, name = condition.words(self.lang))
    }

    /// a, b and c.
    pub fn all_of(self, items: &[String]) -> String {
        self.joined("planner-and", items)
    }

    /// a, b or c, after a "not".
    pub fn none_of(self, items: &[String]) -> String {
        self.joined("planner-or", items)
    }

    fn joined(self, key: &str, items: &[String]) -> String {
        match items {
            [others @ .., last] if !others.is_empty() => {
                say!(self.lang, key, others = wording::list(others, self.lang), last = last)
            }
            _ => items.concat(),
        }
    }

    pub fn labels(self, dates: impl IntoIterator<Item = NaiveDate>) -> String {
        self.all_of(&dates.into_iter().map(|date| self.label(date)).collect::<Vec<_>>())
    }
}

/// A value as it is said: small amounts keep their decimals.
pub(super) fn spoken(value: f64, unit: Unit) -> f64 {
    match unit {
        Unit::Metre
        | Unit::Foot
        | Unit::Km
        | Unit::Mile
        | Unit::Hour
        | Unit::Wind(WindUnit::Ms) => round(value, 1),
        Unit::Inch | Unit::InHg => unit.rounded(value),
        Unit::Mm | Unit::Cm if round(value, -1).abs() < 20.0 => unit.rounded(value),
        _ => round(value, 0),
    }
}

pub(super) fn clock(time: Instant) -> String {
    time.format("%H:%M").to_string()
}
