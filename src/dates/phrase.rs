//! What a time expression says, before any clock is consulted.

use super::{
    days::{Slice, TimeUnit},
    holiday::Holiday,
};

/// All that an expression says: some days, how far they are moved, and how many are taken.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Schedule {
    pub ends: Ends,
    /// In order: plus 1 day, minus 1 year.
    pub moves: Vec<(TimeUnit, i32)>,
    /// So many days from the first: for 3 days.
    pub length: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Ends {
    One(Phrase),
    Range(Phrase, Phrase),
    /// A day from today, and its date: tomorrow, March 12.
    Spelled(Phrase, Phrase),
}

impl From<Ends> for Schedule {
    fn from(ends: Ends) -> Self {
        Self { ends, moves: Vec::new(), length: None }
    }
}

impl Ends {
    /// Whether a range's last end says more than its first, and so is placed first: 3-5 March.
    pub fn leans_on_last(from: &Phrase, to: &Phrase) -> bool {
        let to_cycle = to.cycle().filter(|_| to.tense.is_none());
        from.tense.is_none() && from.cycle().is_some_and(|own| to_cycle.is_none_or(|to| to > own))
    }

    /// The phrase that decides where on the calendar the days are.
    pub fn anchor(mut self) -> Phrase {
        *self.anchor_mut()
    }

    pub fn anchor_mut(&mut self) -> &mut Phrase {
        match self {
            Self::One(phrase) | Self::Spelled(_, phrase) => phrase,
            Self::Range(from, to) => {
                if Self::leans_on_last(from, to) {
                    to
                } else {
                    from
                }
            }
        }
    }
}

/// One point or period. Its terms come in any order, and each narrows those above it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Phrase {
    pub tense: Option<Occurrence>,
    pub base: Option<Base>,
    pub yearly: Option<Yearly>,
    pub slice: Option<Slice>,
    pub day: Option<DayPick>,
    /// The first and the last, counted from Monday as 0.
    pub weekdays: Option<(u8, u8)>,
    pub around: Option<Around>,
    pub part: Option<DayPart>,
    pub clock: Option<ClockTime>,
    /// The words leave the direction open, so that a question's tense may turn the base: 最近, 月底.
    pub is_loose: bool,
}

/// Picks one occurrence of something that recurs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Occurrence {
    Last,
    Past,
    This,
    Coming,
    Upcoming,
    Next,
}

/// A period that needs no choice between occurrences.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Base {
    Now,
    Year(i32),
    /// The whole calendar unit so many from the current one: yesterday, next month.
    Whole(TimeUnit, i32),
    /// The moment so many units from now: 3 days ago.
    Shift(TimeUnit, i32),
    /// So many units from or up to now: the past 3 days.
    Rolling(TimeUnit, i32),
    /// From one day to another, counted from today: 明后天.
    Days(i32, i32),
}

impl Base {
    pub const SOON: Self = Self::Rolling(TimeUnit::Minute, 180);
}

/// A period that every year has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Yearly {
    Month(u32),
    /// A quarter or half: the first month and how many.
    Months(u32, u32),
    /// Its first month in the north.
    Season(u32),
    /// Negative for a leap month.
    LunarMonth(i32),
    Holiday(Holiday),
}

/// A day of a period.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum DayPick {
    OfMonth(u32),
    /// The nth time that the phrase's weekday comes; -1 is the last.
    NthWeekday(i32),
    /// The one that matches today: this day last year.
    Same,
}

/// Days that are named by way of another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Around {
    Shift(TimeUnit, i32),
    Week,
    Weekend,
}

/// A part of a day, as its first hour and the one after its last.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct DayPart(pub u32, pub u32);

impl DayPart {
    pub const MORNING: Self = Self(6, 12);
    pub const EVENING: Self = Self(18, 24);
    pub const NIGHT: Self = Self(18, 30);
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct ClockTime {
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

/// Gives a phrase a term, unless it has one of that kind.
pub(super) fn fill<T>(slot: &mut Option<T>, term: T) -> Option<()> {
    slot.replace(term).is_none().then_some(())
}

impl Phrase {
    pub const TODAY: Base = Base::Whole(TimeUnit::Day, 0);

    pub fn of(base: Base) -> Self {
        Self { base: Some(base), ..Self::default() }
    }

    /// Both phrases' terms, unless two are of one kind.
    pub fn with(self, other: &Self) -> Option<Self> {
        fn either<T>(a: Option<T>, b: Option<T>) -> Option<Option<T>> {
            (a.is_none() || b.is_none()).then_some(a.or(b))
        }
        let both = Self {
            tense: either(self.tense, other.tense)?,
            base: either(self.base, other.base)?,
            yearly: either(self.yearly, other.yearly)?,
            slice: either(self.slice, other.slice)?,
            day: either(self.day, other.day)?,
            weekdays: either(self.weekdays, other.weekdays)?,
            around: either(self.around, other.around)?,
            part: either(self.part, other.part)?,
            clock: either(self.clock, other.clock)?,
            is_loose: self.is_loose || other.is_loose,
        };
        both.is_complete().then_some(both)
    }

    /// Whether it has a period that other terms may narrow.
    pub fn has_period(&self) -> bool {
        self.base.is_some() || self.yearly.is_some()
    }

    pub fn has_time(&self) -> bool {
        self.part.is_some() || self.clock.is_some()
    }

    /// Whether it names no day: 3 pm, the evening.
    pub fn is_bare_time(&self) -> bool {
        self.cycle() == Some(TimeUnit::Day)
    }

    pub fn has_month(&self) -> bool {
        matches!(self.yearly, Some(Yearly::Month(_) | Yearly::LunarMonth(_)))
    }

    /// How often the phrase comes round, if no base pins it down.
    pub fn cycle(&self) -> Option<TimeUnit> {
        if self.base.is_some() {
            None
        } else if self.yearly.is_some() {
            Some(TimeUnit::Year)
        } else if self.day.is_some() || self.slice.is_some() {
            Some(TimeUnit::Month)
        } else if self.weekdays.is_some() {
            Some(TimeUnit::Week)
        } else {
            Some(TimeUnit::Day)
        }
    }

    /// Whether no further term can complete it: a day has no 15th. This spares the parser most trials.
    pub fn is_hopeless(&self) -> bool {
        let is_a_day = matches!(self.base, Some(Base::Now | Base::Whole(TimeUnit::Day, _)));
        is_a_day && (self.day.is_some() || self.yearly.is_some())
    }

    /// Whether the terms make sense together: "next week" has a Friday, but no 15th.
    pub fn is_complete(&self) -> bool {
        let Some(size) = self.size() else { return false };
        let is_bare = self.is_bare_time();
        let tense_fits = match self.tense {
            Some(Occurrence::Past | Occurrence::Coming) | None => true,
            Some(_) => !is_bare,
        };
        tense_fits
            && (self.tense.is_none() || self.base.is_none())
            && (!is_bare || self.has_time() && self.around.is_none())
            && (self.around.is_none() || size == TimeUnit::Day)
            && (size > TimeUnit::Minute || !self.has_time())
    }

    /// The unit that the phrase spans, roughly, if each term fits inside the one above it.
    pub fn size(&self) -> Option<TimeUnit> {
        let mut size = match self.base {
            None => self.cycle()?,
            Some(Base::Now) => TimeUnit::Minute,
            Some(Base::Year(_)) => TimeUnit::Year,
            Some(Base::Whole(unit, _)) => unit,
            Some(Base::Shift(unit, _)) if self.narrows() => unit,
            Some(Base::Shift(unit, _)) => unit.min(TimeUnit::Day),
            Some(Base::Rolling(..) | Base::Days(..)) if self.narrows() => return None,
            Some(Base::Rolling(unit, _)) => unit,
            Some(Base::Days(..)) => TimeUnit::Week,
        };
        size = match (self.yearly, size) {
            (None, _) => size,
            (Some(Yearly::Months(..) | Yearly::Season(_)), TimeUnit::Year) => TimeUnit::Quarter,
            (Some(Yearly::Holiday(_)), TimeUnit::Year) => TimeUnit::Day,
            (Some(_), TimeUnit::Year) => TimeUnit::Month,
            _ => return None,
        };
        let has_period = self.has_period();
        size = match self.slice {
            None => size,
            Some(Slice::Nth(unit, _)) if has_period && unit < size => unit,
            Some(Slice::Nth(..)) => return None,
            Some(Slice::Start | Slice::End | Slice::Later)
                if matches!(self.base, Some(Base::Whole(TimeUnit::Day, _)))
                    && self.weekdays.is_none() =>
            {
                TimeUnit::Day
            }
            Some(Slice::Rest | Slice::Earlier) if self.base == Some(Self::TODAY) => {
                TimeUnit::Minute
            }
            Some(_) if !has_period || size < TimeUnit::Week || self.day.is_some() => return None,
            Some(_) if self.weekdays.is_some() => return None,
            Some(_) => size,
        };
        size = match self.day {
            None => size,
            Some(DayPick::OfMonth(_)) if size == TimeUnit::Month => TimeUnit::Day,
            Some(DayPick::NthWeekday(_)) if has_period && size >= TimeUnit::Month => TimeUnit::Week,
            Some(DayPick::Same) if self.base.is_some() && size >= TimeUnit::Week => TimeUnit::Day,
            Some(_) => return None,
        };
        match (self.weekdays, size) {
            (None, _) => Some(size),
            (Some((first, last)), TimeUnit::Day | TimeUnit::Week) if first == last => {
                Some(TimeUnit::Day)
            }
            (Some(_), TimeUnit::Week) => Some(TimeUnit::Week),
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
