//! The hours that a phrase names.

use std::ops::Range;

use chrono::{NaiveDateTime, TimeDelta, Timelike};

use super::{
    calendar::LocalCalendar,
    days::{Slice, TimeUnit},
    phrase::{Base, ClockTime, DayPart, Phrase, Side},
};

impl LocalCalendar {
    /// The hours from the day's midnight, if the phrase has any; `None` if they do not exist.
    pub(super) fn hours(&self, phrase: &Phrase) -> Option<Option<Range<i64>>> {
        let hour = i64::from(self.now.hour());
        let one = |hour: i64| hour..hour + 1;
        Some(match (phrase.clock, phrase.part, phrase.base, phrase.slice) {
            (Some(clock), part, ..) => {
                let hour = self.hour_of(clock, part)?;
                Some(match clock.side {
                    Side::At => one(hour),
                    Side::Before => 0..(hour + i64::from(clock.minute > 0)).max(1),
                    Side::After if hour < 24 => hour..24,
                    Side::After => hour..hour + 6,
                })
            }
            (_, Some(DayPart(start, end)), _, slice) => {
                let (start, end) = (i64::from(start), i64::from(end));
                let middle = (start + end.min(24)) / 2;
                Some(match slice {
                    Some(Slice::Start) => start..middle,
                    Some(Slice::End | Slice::Later) => middle..end,
                    _ => start..end,
                })
            }
            (_, _, Some(Base::Shift(TimeUnit::Minute, minutes)), _) => {
                Some(one(self.in_minutes(minutes)?.hour().into()))
            }
            // The hour under way is partly forecast, so the past ends before it.
            (_, _, Some(Base::Rolling(TimeUnit::Minute, minutes @ -1440..0)), _) => {
                Some(hour + i64::from(minutes).div_euclid(60)..hour)
            }
            (_, _, Some(Base::Rolling(TimeUnit::Minute, minutes @ 0..=1440)), _) => {
                let length = (self.now.minute() + minutes.unsigned_abs()).div_ceil(60);
                Some(hour..hour + i64::from(length.clamp(1, 24)))
            }
            (_, _, Some(Phrase::TODAY), Some(Slice::Earlier)) => Some(0..hour.max(1)),
            (_, _, Some(Phrase::TODAY), Some(Slice::Rest | Slice::Later)) => Some(hour..24),
            (_, _, Some(Base::Whole(TimeUnit::Day, _)), Some(Slice::Start)) => Some(5..9),
            (_, _, Some(Base::Whole(TimeUnit::Day, _)), Some(_)) => Some(18..24),
            _ => None,
        })
    }

    /// The local hour of a clock time. It may fall outside 0..24, on a neighbouring day.
    fn hour_of(&self, clock: ClockTime, part: Option<DayPart>) -> Option<i64> {
        let ClockTime { hour, minute, twelve_hour, zone, .. } = clock;
        (hour <= 24 && minute < 60).then_some(())?;
        let distance = |hour: u32, DayPart(start, end)| {
            start.saturating_sub(hour).max(hour.saturating_sub(end))
        };
        let hour = match part {
            Some(part) if twelve_hour => {
                (0..3).map(|n| hour % 12 + 12 * n).min_by_key(|&hour| distance(hour, part))?
            }
            Some(DayPart(18.., _)) if hour < 6 => hour + 24,
            // Few people ask about the small hours without saying so.
            None if twelve_hour && hour < 7 => hour + 12,
            _ => hour,
        };
        let to_local = zone.map_or(0, |zone| self.now.offset().local_minus_utc() / 60 - zone);
        Some((i64::from(hour * 60 + minute) + i64::from(to_local)).div_euclid(60))
    }

    pub(super) fn in_minutes(&self, minutes: i32) -> Option<NaiveDateTime> {
        self.now.naive_local().checked_add_signed(TimeDelta::minutes(minutes.into()))
    }
}
