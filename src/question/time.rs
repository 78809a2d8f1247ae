//! The dates that a question names, as texts for `target_date`.

use std::ops::Range;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, TimeDelta};

use super::{
    lexicon::Word::*,
    query::Tense,
    sentence::{Kind, Sentence},
};
use crate::{
    dates::{self, When},
    text,
};

/// More times than this are not looked at.
const MOST: usize = 12;

/// Several only if they are set against each other. A time that we cannot read is passed on too:
/// the tool then says so, where leaving it out would answer for today.
pub(super) fn find(sentence: &Sentence, tense: Tense, now: DateTime<FixedOffset>) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    let mut last_end = 0;
    let mut runs: Vec<_> = runs(sentence).take(MOST).collect();
    // In a long message, "the current weather" outweighs the times of its small talk.
    let is_current = |run: &Range<usize>| {
        sentence.text(run.clone()) == "current" && sentence.kind(run.end) == Kind::Word(Weather)
    };
    let is_near = |a: &Range<usize>, b: &Range<usize>| {
        a.start > b.start || !(a.end..b.start).any(|i| sentence.kind(i) == Kind::Break)
    };
    if let Some(current) = runs.iter().find(|run| is_current(run)).cloned() {
        runs.retain(|run| is_near(run, &current));
    }
    for run in runs {
        let text = sentence.typed(run.clone()).to_owned();
        let between = || (last_end..run.start).map(|index| sentence.kind(index));
        let is_another = between().any(|kind| matches!(kind, Kind::Word(Than | Or)))
            || (between().any(|kind| kind == Kind::Word(And)) && between().count() <= 3);
        match found.last_mut() {
            Some(last) if is_another => {
                let another = on_day_of(last, &text, now).unwrap_or(text);
                found.push(another);
            }
            Some(last) => {
                if let Some(both) = merge(last, &text, run.start == last_end, now) {
                    *last = both;
                }
            }
            None => found.push(text),
        }
        last_end = run.end;
    }
    found.dedup();
    let script = text::script(sentence.typed(0..sentence.tokens.len()));
    found.into_iter().map(|text| super::tense::apply(tense, text, script, now)).collect()
}

/// Each time, with the words beside it that change its meaning and were not understood.
fn runs(sentence: &Sentence) -> impl Iterator<Item = Range<usize>> {
    let has_time = sentence.tokens.iter().any(|token| token.kind == Kind::Time);
    let mut at = 0;
    std::iter::from_fn(move || {
        while at < sentence.tokens.len() {
            let (index, floor) = (at, at.saturating_sub(2));
            at += 1;
            let is_vague = |i| matches!(sentence.kind(i), Kind::Word(Period) | Kind::Number);
            match sentence.kind(index) {
                Kind::Time
                    if sentence.kind(at) == Kind::Word(Period)
                        && !is_han(sentence, at)
                        && is_period(sentence, at) =>
                {
                    at += 1;
                    return Some(index..at);
                }
                Kind::Time => return Some(index..at),
                Kind::Word(Period)
                    if sentence.kind(at) == Kind::Time && is_period(sentence, index) =>
                {
                    at += 1;
                    return Some(index..at);
                }
                Kind::Word(Period) if !has_time && is_time(sentence, index) => {
                    let is_part = |&i: &usize| {
                        is_vague(i)
                            || matches!(sentence.kind(i), Kind::Unknown | Kind::Word(Determiner))
                    };
                    let start = (floor..index).rev().take_while(is_part).last().unwrap_or(index);
                    at = (at..at + 4).find(|&i| !is_vague(i)).unwrap_or(at);
                    return Some(start..at);
                }
                Kind::Unknown
                    if !has_time
                        && sentence.before(index) == Kind::Word(On)
                        && !sentence.tokens[index].listed =>
                {
                    return Some(index..at);
                }
                _ => {}
            }
        }
        None
    })
}

fn is_han(sentence: &Sentence, index: usize) -> bool {
    sentence.tokens.get(index).is_some_and(|token| token.is_han)
}

/// A lone "day", 日 or 月 is part of much that is no time.
fn is_period(sentence: &Sentence, index: usize) -> bool {
    let text = sentence.text(index..index + 1);
    text.chars().count() > 1 && !matches!(text, "day" | "days")
}

/// It is one in 某某日 and "on Founders Day".
fn is_time(sentence: &Sentence, index: usize) -> bool {
    let is_led = matches!(sentence.before(index.wrapping_sub(1)), Kind::Word(On | For | In));
    is_period(sentence, index)
        || (matches!(sentence.before(index), Kind::Unknown | Kind::Number)
            && (is_led || is_han(sentence, index)))
}

/// 明天早上和晚上: the evening is tomorrow's too. `None` unless `hours` is a bare part of a day.
pub(super) fn on_day_of(earlier: &str, hours: &str, now: DateTime<FixedOffset>) -> Option<String> {
    dates::resolve(hours, now).ok()?.hours?;
    let joined = format!("{} {hours}", day_of(earlier, now)?);
    dates::resolve(&joined, now).is_ok().then_some(joined)
}

/// The one day that `text` means. "Tomorrow" stays a word, as the place's date may not be ours.
fn day_of(text: &str, now: DateTime<FixedOffset>) -> Option<String> {
    const NEAR: [&str; 5] =
        ["day before yesterday", "yesterday", "today", "tomorrow", "day after tomorrow"];
    let day = |now| dates::resolve(text, now).ok().filter(|w| w.start == w.end).map(|w| w.start);
    let date = day(now)?;
    let is_relative = day(now.checked_add_signed(TimeDelta::days(1))?) == date.succ_opt();
    let index = usize::try_from((date - now.date_naive()).num_days() + 2).ok();
    let word = index.and_then(|index| NEAR.get(index)).filter(|_| is_relative);
    Some(word.map_or_else(|| date.to_string(), |&word| word.to_owned()))
}

/// What `second` means when it is set against `first`, if that is not what it means alone.
pub(super) fn against(
    first: &str,
    second: &str,
    now: DateTime<FixedOffset>,
    latitude: f64,
) -> Option<String> {
    // In December, "this November" and "last November" would be one month.
    let [one, other] = [first, second].map(|text| dates::resolve_at(text, now, latitude));
    let is_last = second.to_lowercase().starts_with("last ") || second.starts_with('上');
    let year = if is_last && one == other { "last year" } else { second };
    same_days_in(year, first, now, latitude)
}

/// "Warmer today than last year" is about the same day of it. `None` unless `year` is a whole
/// year, and `days` are less than one and begin in another.
pub(super) fn same_days_in(
    year: &str,
    days: &str,
    now: DateTime<FixedOffset>,
    latitude: f64,
) -> Option<String> {
    let is_year = |when: &When| (when.end - when.start).num_days() >= 364;
    let whole = dates::resolve(year, now).ok().filter(is_year)?;
    let when = dates::resolve_at(days, now, latitude).ok().filter(|when| !is_year(when))?;
    let years = Some(whole.start.year() - when.start.year()).filter(|&years| years != 0)?;
    if when.start == when.end {
        let joined = format!("{year} {}", day_of(days, now)?);
        if dates::resolve(&joined, now).is_ok_and(|same| same.start == same.end) {
            return Some(joined);
        }
    }
    // 29 February becomes the 28th.
    let moved = |date: NaiveDate| {
        let year = date.year() + years;
        date.with_year(year).or_else(|| date.pred_opt()?.with_year(year))
    };
    Some(format!("{} to {}", moved(when.start)?, moved(when.end)?))
}

/// One time said in two pieces, or said twice. `None` keeps the first.
fn merge(first: &str, second: &str, adjacent: bool, now: DateTime<FixedOffset>) -> Option<String> {
    let joined = format!("{first} {second}");
    if dates::resolve(&joined, now).is_ok() {
        return Some(joined);
    }
    // "Today" and "now" are often mere talk beside the time that is meant.
    let is_today = |when: When| when.start == now.date_naive() && when.end == when.start;
    let first_is_today = dates::resolve(first, now).is_ok_and(is_today);
    let second_is_today = dates::resolve(second, now).is_ok_and(is_today);
    let is_fuller = adjacent && second.len() > first.len();
    (!second_is_today && (first_is_today || is_fuller)).then(|| second.to_owned())
}
