//! What the words of the vocabulary can mean.

use crate::dates::{
    days::{Slice, TimeUnit},
    phrase::{Base, DayPart, Occurrence, Yearly},
};

/// What a word can mean. One spelling may have several meanings.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum DateWord {
    Base(Base),
    /// A day, counted from today, and a part of it: tonight.
    DayAndPart(i32, DayPart),
    /// Today's counterpart in another period.
    SameDay,
    Part(DayPart),
    /// After a day, the night so many days from it: 那晚, 前一晚.
    NightOf(i32),
    /// Before a day, the night before it.
    Eve,
    /// A holiday's name that means its night: 跨年夜.
    Nightly,
    /// An hour that has a name.
    Hour(u32),
    Weekdays(u8, u8),
    Yearly(Yearly),
    Tense(Occurrence),
    /// Picks a calendar unit, counted from the current one.
    Step(i32),
    /// Starts a stretch from now (1) or up to now (-1).
    Rolling(i32),
    /// Ends a distance into the future (1) or the past (-1).
    Away(i32),
    /// A unit and how many of it the word stands for.
    Unit(TimeUnit, i32),
    Slice(Slice),
    Ordinal(u32),
    /// An inexact count: a few.
    Roughly(u32),
    /// Joins the ends of a range.
    To,
    /// Has no meaning here, but a rule that spells it out can start with it.
    Lead,
    /// May stand between the terms of a phrase.
    Glue,
    /// May come before an expression, adding nothing.
    Opening,
    /// May follow an expression, adding nothing.
    Closing,
    /// An ordinary word or a place that starts like a piece of a date: 天气, 日本, 三重.
    Lookalike,
    /// Longer text that shows a lookalike to be a date after all: the 三 of 下周三重庆.
    NotLookalike,
}

/// A meaning and its spellings, with `|` between them.
pub(super) type WordRow = (DateWord, &'static str);
