//! What a time expression says, before any clock is consulted.

use super::holiday::Holiday;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Expression {
    One(Phrase),
    Range(Phrase, Phrase),
    /// A day from today, and its date: tomorrow, March 12.
    Spelled(Phrase, Phrase),
}

/// One point or period. Its terms come in any order, and each narrows those above it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Phrase {
    pub tense: Option<Tense>,
    pub base: Option<Base>,
    pub yearly: Option<Yearly>,
    pub slice: Option<Slice>,
    pub day: Option<Day>,
    /// The first and the last, counted from Monday as 0.
    pub weekdays: Option<(u8, u8)>,
    pub around: Option<Around>,
    pub part: Option<Part>,
    pub clock: Option<Clock>,
}

/// Picks one occurrence of something that recurs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Tense {
    Last,
    Past,
    This,
    Coming,
    Upcoming,
    Next,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unit {
    Minute,
    Day,
    Week,
    Month,
    Quarter,
    Year,
}

/// A period that needs no choice between occurrences.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Base {
    Now,
    Year(i32),
    /// The whole calendar unit so many from the current one: yesterday, next month.
    Whole(Unit, i32),
    /// The moment so many units from now: 3 days ago.
    Shift(Unit, i32),
    /// So many units from or up to now: the past 3 days.
    Rolling(Unit, i32),
    /// From one day to another, counted from today: 明后天.
    Days(i32, i32),
}

/// A period that every year has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Yearly {
    Month(u32),
    /// A quarter or half: the first month and how many.
    Months(u32, u32),
    /// Its first month in the north.
    Season(u32),
    /// Negative for a leap month.
    LunarMonth(i32),
    Holiday(Holiday),
}

/// A stretch of a period.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Slice {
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
    Nth(Unit, i32),
    /// The first so many units or, if negative, the last.
    Edge(Unit, i32),
}

/// A day of a period.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Day {
    OfMonth(u32),
    /// The nth time that the phrase's weekday comes; -1 is the last.
    NthWeekday(i32),
    /// The one that matches today: this day last year.
    Same,
}

/// Days that are named by way of another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Around {
    Shift(Unit, i32),
    Week,
    Weekend,
}

/// A part of a day, as its first hour and the one after its last.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Part(pub u32, pub u32);

impl Part {
    pub const MORNING: Self = Self(6, 12);
    pub const EVENING: Self = Self(18, 24);
    pub const NIGHT: Self = Self(18, 30);
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Clock {
    pub hour: u32,
    pub minute: u32,
    /// Nothing says whether the hour is before or after noon.
    pub twelve_hour: bool,
    /// Minutes east of UTC, if the text gives a zone.
    pub zone: Option<i32>,
    pub side: Side,
}

/// Which hours a clock time stands for: its own, or the day's up to or from it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Side {
    #[default]
    At,
    Before,
    After,
}

/// A term of a phrase, as the grammar hands it over.
#[derive(Debug, Clone, Copy)]
pub(super) enum Term {
    Tense(Tense),
    Base(Base),
    Yearly(Yearly),
    Slice(Slice),
    Day(Day),
    Weekdays(u8, u8),
    Around(Around),
    Part(Part),
    Clock(Clock),
}

impl Phrase {
    pub const TODAY: Base = Base::Whole(Unit::Day, 0);

    /// Adds a term, unless the phrase has one of its kind.
    pub fn add(&mut self, term: Term) -> Option<()> {
        let was_free = match term {
            Term::Tense(tense) => self.tense.replace(tense).is_none(),
            Term::Base(base) => self.base.replace(base).is_none(),
            Term::Yearly(yearly) => self.yearly.replace(yearly).is_none(),
            Term::Slice(slice) => self.slice.replace(slice).is_none(),
            Term::Day(day) => self.day.replace(day).is_none(),
            Term::Weekdays(first, last) => self.weekdays.replace((first, last)).is_none(),
            Term::Around(around) => self.around.replace(around).is_none(),
            Term::Part(part) => self.part.replace(part).is_none(),
            Term::Clock(clock) => self.clock.replace(clock).is_none(),
        };
        was_free.then_some(())
    }

    pub fn has_time(&self) -> bool {
        self.part.is_some() || self.clock.is_some()
    }

    pub fn has_month(&self) -> bool {
        matches!(self.yearly, Some(Yearly::Month(_) | Yearly::LunarMonth(_)))
    }

    /// How often the phrase comes round, if no base pins it down.
    pub fn cycle(&self) -> Option<Unit> {
        if self.base.is_some() {
            None
        } else if self.yearly.is_some() {
            Some(Unit::Year)
        } else if self.day.is_some() || self.slice.is_some() {
            Some(Unit::Month)
        } else if self.weekdays.is_some() {
            Some(Unit::Week)
        } else {
            Some(Unit::Day)
        }
    }

    /// Whether the terms make sense together: "next week" has a Friday, but no 15th.
    pub fn is_complete(&self) -> bool {
        let Some(size) = self.size() else { return false };
        let is_bare = self.cycle() == Some(Unit::Day);
        let tense_fits = match self.tense {
            Some(Tense::Past | Tense::Coming) | None => true,
            Some(_) => !is_bare,
        };
        tense_fits
            && (self.tense.is_none() || self.base.is_none())
            && (!is_bare || self.has_time() && self.around.is_none())
            && (self.around.is_none() || size == Unit::Day)
            && (size > Unit::Minute || !self.has_time())
    }

    /// The unit that the phrase spans, roughly, if each term fits inside the one above it.
    fn size(&self) -> Option<Unit> {
        let mut size = match self.base {
            None => self.cycle()?,
            Some(Base::Now) => Unit::Minute,
            Some(Base::Year(_)) => Unit::Year,
            Some(Base::Whole(unit, _)) => unit,
            Some(Base::Shift(unit, _)) if self.narrows() => unit,
            Some(Base::Shift(unit, _)) => unit.min(Unit::Day),
            Some(Base::Rolling(..) | Base::Days(..)) if self.narrows() => return None,
            Some(Base::Rolling(unit, _)) => unit,
            Some(Base::Days(..)) => Unit::Week,
        };
        size = match (self.yearly, size) {
            (None, _) => size,
            (Some(Yearly::Months(..) | Yearly::Season(_)), Unit::Year) => Unit::Quarter,
            (Some(Yearly::Holiday(_)), Unit::Year) => Unit::Day,
            (Some(_), Unit::Year) => Unit::Month,
            _ => return None,
        };
        let has_period = self.base.is_some() || self.yearly.is_some();
        size = match self.slice {
            None => size,
            Some(Slice::Nth(unit, _)) if has_period && unit < size => unit,
            Some(Slice::Nth(..)) => return None,
            Some(Slice::Start | Slice::End | Slice::Later)
                if matches!(self.base, Some(Base::Whole(Unit::Day, _)))
                    && self.weekdays.is_none() =>
            {
                Unit::Day
            }
            Some(Slice::Rest | Slice::Earlier) if self.base == Some(Self::TODAY) => Unit::Minute,
            Some(_) if !has_period || size < Unit::Week || self.day.is_some() => return None,
            Some(_) if self.weekdays.is_some() => return None,
            Some(_) => size,
        };
        size = match self.day {
            None => size,
            Some(Day::OfMonth(_)) if size == Unit::Month => Unit::Day,
            Some(Day::NthWeekday(_)) if has_period && size >= Unit::Month => Unit::Week,
            Some(Day::Same) if self.base.is_some() && size >= Unit::Week => Unit::Day,
            Some(_) => return None,
        };
        match (self.weekdays, size) {
            (None, _) => Some(size),
            (Some((first, last)), Unit::Day | Unit::Week) if first == last => Some(Unit::Day),
            (Some(_), Unit::Week) => Some(Unit::Week),
            _ => None,
        }
    }

    /// Whether some term picks days out of the base.
    pub fn narrows(&self) -> bool {
        self.yearly.is_some()
            || self.slice.is_some()
            || self.day.is_some()
            || self.weekdays.is_some()
    }
}
