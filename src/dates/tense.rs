//! What a question's tense does to a time that could lie either way.

use chrono::Timelike;

use super::{
    days::{Slice, TimeUnit},
    expression::Expression,
    phrase::{Base, DayPart, Ends, Occurrence, Phrase},
    when::LocalNow,
};

impl Expression {
    /// As "did it rain" means it: Monday is the last one, and this month is this month so far.
    pub(crate) fn looking_back(&self, here: LocalNow) -> Self {
        let today = here.now.date_naive();
        let Some((start, end)) = self.extent(here) else { return self.clone() };
        let own = self.anchor();
        let is_open = matches!(own.tense, None | Some(Occurrence::This));
        let base = |base| Phrase { base: Some(base), ..own };
        self.with_anchor(match own.base {
            None if own.is_bare_time() && is_open => match own.part {
                Some(DayPart::NIGHT) if own.clock.is_none() => base(Base::Whole(TimeUnit::Day, -1)),
                _ => Phrase { tense: Some(Occurrence::Past), ..own },
            },
            // On a Wednesday, nobody calls today "Wednesday".
            None if end == today
                && own.weekdays.is_some()
                && own.cycle() == Some(TimeUnit::Week)
                && start == end
                && own.tense.is_none() =>
            {
                Phrase { tense: Some(Occurrence::Last), ..own }
            }
            None if start > today && is_open => Phrase { tense: Some(Occurrence::Last), ..own },
            Some(Base::Whole(unit, 0)) if start > today && own.is_loose => {
                base(Base::Whole(unit, -1))
            }
            Some(Base::Rolling(unit, count)) if own.is_loose => {
                base(Base::Rolling(unit, -count.abs()))
            }
            Some(Base::Days(0, 1)) if own.is_loose => base(Base::Days(-1, 0)),
            Some(Base::Rolling(..) | Base::Days(..)) => own,
            _ if (start..end).contains(&today) => return self.so_far(here),
            _ => own,
        })
    }

    /// As "will it rain" means it: 6 am is the coming one, and on the 20th, 月初 is next month's.
    pub(crate) fn looking_ahead(&self, here: LocalNow) -> Self {
        let is_over = self.extent(here).is_some_and(|(_, end)| end < here.now.date_naive());
        let own = self.anchor();
        let is_open = matches!(own.tense, None | Some(Occurrence::This));
        self.with_anchor(match own.base {
            // Only the place's clock knows whether an hour of no named day has passed.
            None if is_open && (is_over || own.is_bare_time()) => {
                Phrase { tense: Some(Occurrence::Coming), ..own }
            }
            Some(Base::Whole(unit, 0)) if is_over && own.is_loose => {
                Phrase { base: Some(Base::Whole(unit, 1)), ..own }
            }
            _ => return self.without_tense(),
        })
    }

    /// As a question with no tense means it: 最近十天 asks for a forecast.
    pub(crate) fn without_tense(&self) -> Self {
        let own = self.anchor();
        self.with_anchor(match own.base {
            Some(Base::Rolling(unit, count)) if own.is_loose => {
                Phrase { base: Some(Base::Rolling(unit, count.abs())), ..own }
            }
            _ => own,
        })
    }

    /// Whether it says "in a bit" or "later".
    pub(crate) fn is_soon(&self) -> bool {
        let own = self.anchor();
        own.base == Some(Base::SOON)
            || (own.base, own.slice) == (Some(Phrase::TODAY), Some(Slice::Later))
    }

    /// As "later, at 8" means it: in the evening, once the morning's has passed.
    pub(crate) fn later_today(&self, here: LocalNow) -> Self {
        let own = self.anchor();
        let has_passed = own.clock.is_some_and(|clock| {
            clock.twelve_hour && (7..here.now.hour().min(12)).contains(&clock.hour)
        });
        let part = own.part.or(has_passed.then_some(DayPart::EVENING));
        self.with_anchor(Phrase { part, slice: own.slice.filter(|_| !has_passed), ..own })
    }

    /// As a follow-up means "two hours later" or "earlier": from the hours of `other`, and not from now.
    pub(crate) fn counted_from(&self, other: &Self, here: LocalNow) -> Option<Self> {
        let (own, from) = (self.anchor(), other.resolve(here).ok()?.hours?);
        let hours = match (own.base, own.slice) {
            _ if self.is_soon() => from.end..24,
            (Some(Phrase::TODAY), Some(Slice::Earlier)) => 0..from.start,
            (Some(Base::Shift(TimeUnit::Minute, minutes @ -720..=720)), _) => {
                let hour = from.start.checked_add_signed(minutes / 60)?;
                hour..hour + 1
            }
            _ => return None,
        };
        other.during(Some(hours).filter(|it| !it.is_empty() && it.start < 24)?)
    }

    /// As "dinner at 8" means it.
    pub(crate) fn in_the_evening(&self) -> Self {
        let own = self.anchor();
        let is_open = own.clock.is_some_and(|it| it.twelve_hour && (7..12).contains(&it.hour));
        self.with_anchor(Phrase { part: own.part.or(is_open.then_some(DayPart::EVENING)), ..own })
    }

    /// Days that go on after today are cut off there.
    pub(crate) fn so_far(&self, here: LocalNow) -> Self {
        let today = here.now.date_naive();
        let (Ends::One(first) | Ends::Range(first, _) | Ends::Spelled(_, first)) =
            self.schedule.ends;
        let Some((start, _)) =
            self.extent(here).filter(|&(start, end)| (start..end).contains(&today))
        else {
            return self.clone();
        };
        let ends = Ends::Range(first, Phrase::of(Phrase::TODAY));
        let cut = self.edited(ends.into());
        match cut.extent(here) {
            _ if first.has_time() || first.size() == Some(TimeUnit::Minute) => self.clone(),
            Some((same, _)) if same == start => cut,
            // The first end meant something else beside the last.
            _ => Self::days(start, today),
        }
    }

    /// Whether it ends today on any day: "this month so far" does, and "this week" does not.
    pub(crate) fn runs_until_now(&self, here: LocalNow) -> bool {
        let is_open_ended = match self.schedule.ends {
            Ends::Range(_, to) => [Phrase::TODAY, Base::Now].map(Phrase::of).contains(&to),
            ends => ends.anchor().slice == Some(Slice::SoFar),
        };
        let today = here.now.date_naive();
        is_open_ended && self.extent(here).is_some_and(|(start, end)| start < end && end == today)
    }
}
