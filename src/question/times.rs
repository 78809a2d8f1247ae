//! The times that a question names, each whole: 後天 and 下午 are one time, 週二 and 週四 two.

use chrono::Datelike;

use super::{
    aside,
    asked::{Grain, Tense},
    sense::Sense::{self, *},
    sentence::Sentence,
    spans::MOST_TIMES,
    topic::Topic,
    words,
};
use crate::dates::{days::TimeUnit, expression::Expression, when::LocalNow};

/// As many as there may be legs.
const MOST_DAYS: i64 = 10;
const YEARS: std::ops::RangeInclusive<f64> = 1940.0..=2100.0;
/// What shows that a clause tells of the asker's plans.
const PLANS: &[Sense] = &[Purpose, Future, Activity, Errand, Occasion, Depart, Outward, Homeward];

/// What the times of a question are read against.
#[derive(Clone, Copy)]
pub(super) struct Backdrop<'a> {
    pub here: LocalNow,
    /// The asker's country.
    pub region: Option<&'a str>,
    /// What "that day" would mean.
    pub earlier: Option<&'a Expression>,
}

/// A time, and the last token of it.
pub(super) type Placed = (usize, Expression);

/// Every time of the sentence, but for those that it takes back: "not Monday, Tuesday".
pub(super) fn find(sentence: &mut Sentence, backdrop: Backdrop) -> Vec<Placed> {
    let mut found: Vec<Placed> = Vec::new();
    for at in sentence.all() {
        let before = found.last().map(|time| &time.1).or(backdrop.earlier).cloned();
        let before = before.as_ref();
        let is_year = |year: &f64| {
            YEARS.contains(year) && year.fract() == 0.0 && sentence.unit(at + 1).is_none()
        };
        let until = found.last().and_then(|last| until(sentence, at, &last.1, backdrop));
        let time = if let Some((stay, is_same_place)) = until {
            found.truncate(found.len() - usize::from(is_same_place));
            Some(stay)
        } else if sentence.is(at, &[Time]) {
            Expression::parse(sentence.time(at), backdrop.region, backdrop.here)
        } else if sentence.senses(at) == [ThatDay, Firm]
            && found.len() == 1
            && backdrop.earlier.is_none()
        {
            // 去年同一天, with no day before it.
            Some(Expression::today())
        } else if let Some((grain, by)) = sentence.shift(at) {
            // 上一個月 counts from a month that was named, and otherwise from this one.
            let own = Expression::parse(sentence.typed(at..at + 1), backdrop.region, backdrop.here);
            let days = |time: &Expression| days_in(time, backdrop.here);
            let own = own.filter(|own| before.is_none_or(|before| days(before) * 2 < days(own)));
            let weekend = sentence
                .word(at)
                .contains("weekend")
                .then(|| Expression::parse("this weekend", None, backdrop.here));
            let weekend = weekend.flatten();
            let before = before.or(weekend.as_ref());
            own.or_else(|| {
                shifted(before.unwrap_or(&Expression::today()), grain, by.into(), backdrop.here)
            })
        } else {
            sentence.number(at).filter(is_year).map(|year| Expression::year(year as i32))
        };
        if let Some(time) = time.filter(|_| found.len() < MOST_TIMES) {
            sentence.account_for(at..at + 1);
            let each = options(sentence, at, backdrop)
                .or_else(|| each_year(sentence, at, &time, found.last(), backdrop.here))
                .unwrap_or_else(|| vec![time]);
            found.extend(
                each.into_iter().filter(|_| !is_taken_back(sentence, at)).map(|time| (at, time)),
            );
        }
    }
    // "Is tomorrow warm for December": the month only says what is usual.
    if let [one, other] = found.as_slice() {
        let extent = |piece: &Placed| piece.1.extent(backdrop.here);
        let is_season = |season: &Placed, day: &Placed| {
            let holds = extent(season).zip(extent(day)).is_some_and(|(whole, part)| {
                whole.0 <= part.0 && part.1 <= whole.1 && whole != part
            });
            holds
                && season.1.is_any_year()
                && day.1.and(&season.1).is_none()
                && (sentence.follows(season.0, &[For, Filler]) || sentence.has(&[Unusual]))
        };
        if let Some(index) =
            [is_season(one, other), is_season(other, one)].iter().position(|&is_so| is_so)
        {
            sentence.retag(found.remove(index).0, &[Unusual]);
        }
    }
    found
}

/// The years of "2016 to 2025", but for a first that has been found by itself.
fn each_year(
    sentence: &Sentence,
    at: usize,
    time: &Expression,
    before: Option<&Placed>,
    here: LocalNow,
) -> Option<Vec<Expression>> {
    let (first, last) = time.extent(here)?;
    let is_linked = |from: usize| match at - from {
        1 => sentence.text(from..at + 1).contains(['-', '~', '–']),
        gap => gap == 2 && sentence.is_range_link(from + 1),
    };
    let opened = before.filter(|from| is_linked(from.0)).and_then(|from| whole_year(&from.1, here));
    let start = opened.map_or(first.year(), |year| year + 1);
    let is_whole = first.ordinal() == 1 && (last.month(), last.day()) == (12, 31);
    (is_whole && start < last.year())
        .then(|| (start..=last.year()).take(MOST_TIMES).map(Expression::year).collect())
}

/// "Till Saturday" goes on from the time before it: from its start at the same place, and from its end
/// at the next one. Also whether the place is the same.
fn until(
    sentence: &Sentence,
    at: usize,
    before: &Expression,
    backdrop: Backdrop,
) -> Option<(Expression, bool)> {
    let (here, word) = (backdrop.here, &sentence.time(at).to_lowercase());
    let (_, length) = words::starting(word)
        .into_iter()
        .find(|word| word.0.contains(&Until) && sentence.is(at, &[Time]))?;
    let end = Expression::parse(word.get(length..)?, backdrop.region, here)?;
    if end.is_hours_only() {
        let hours = if has_hours(before, here) {
            before.through(&end, here)
        } else {
            before.during(0..end.resolve(here).ok()?.hours?.start)
        };
        return hours.map(|hours| (hours, true));
    }
    let is_same_place = sentence.all().filter(|&at| sentence.is(at, &[Place])).count() < 2;
    let first = if is_same_place { before.lasting(1, here)? } else { before.then(1, here)? };
    let days = |end: Expression| {
        u32::try_from((end.extent(here)?.1 - first.extent(here)?.0).num_days()).ok()
    };
    let nights = days(end.clone()).or_else(|| days(end.shifted(1, TimeUnit::Week, here)?))?;
    Some((first.lasting(nights + 1, here)?, is_same_place))
}

/// 七月和八月 is one stretch, unless one of the two is to be chosen.
fn options(sentence: &Sentence, at: usize, backdrop: Backdrop) -> Option<Vec<Expression>> {
    let is_choice = sentence.has(&[More, Compare])
        || sentence.has(&[Which])
            && (!sentence.has(&[Per(Grain::Day)])
                || sentence.all().filter(|&at| sentence.is(at, &[Time])).count() > 1);
    let word = sentence.word(at).replace(" and ", ",");
    let is_link = |c: char| {
        c == ',' || words::starting(c.encode_utf8(&mut [0; 4])).iter().any(|word| word.0 == [And])
    };
    let mut each: Vec<Expression> = Vec::new();
    for text in word.split(is_link).filter(|_| is_choice) {
        let time = Expression::parse(text, backdrop.region, backdrop.here)?;
        // "Monday, 3 May" is one day.
        if each.last().is_some_and(|last| last.and(&time).is_some()) {
            return None;
        }
        each.push(each.last().map_or(time.clone(), |last| time.listed_after(last)));
    }
    (each.len() > 1).then_some(each)
}

pub(super) fn is_taken_back(sentence: &Sentence, at: usize) -> bool {
    let before = sentence.previous(at, &[On, In, For, The]);
    // 從北京搬到蘇州.
    sentence.is(before, &[Taken]) || sentence.is(at, &[Place]) && sentence.is(at + 1, &[Moved])
}

/// "The day after" a stay follows its last day.
fn shifted(days: &Expression, grain: Grain, by: i32, here: LocalNow) -> Option<Expression> {
    let (first, last) = days.extent(here)?;
    match grain {
        Grain::Hour | Grain::Day if first == last => days.shifted(by, TimeUnit::Day, here),
        Grain::Hour | Grain::Day if by > 0 => days.then(1, here),
        Grain::Hour | Grain::Day => days.lasting(1, here)?.shifted(by, TimeUnit::Day, here),
        Grain::Week => days.shifted(by, TimeUnit::Week, here),
        Grain::Month => days.shifted(by, TimeUnit::Month, here),
        Grain::Year => days.shifted(by, TimeUnit::Year, here),
    }
}

/// Drops the times of the story that leads up to a question: 昨天淋濕了，明天會下雨嗎.
pub(super) fn drop_background(sentence: &mut Sentence, pieces: &mut Vec<Placed>, here: LocalNow) {
    let is_aside = |piece: &Placed| sentence.token(piece.0, |token| token.is_aside);
    let is_over =
        |time: &Expression| time.extent(here).is_some_and(|days| days.1 < here.now.date_naive());
    let asked = pieces.iter().find(|piece| !is_aside(piece) && !piece.1.is_hours_only());
    let is_trip = sentence.mentions(&[Depart])
        || sentence.all().filter(|&at| sentence.is(at, &[Place])).count() > 1;
    let clauses = aside::clauses(sentence);
    let is_planned = |piece: &Placed| {
        let mut own = clauses.iter().filter(|clause| clause.contains(&piece.0)).cloned().flatten();
        piece.1.has_clock() || own.any(|at| sentence.is(at, PLANS))
    };
    let is_ahead = sentence.has(&[Future])
        || sentence.asking().any(|at| sentence.topic(at).is_some_and(Topic::is_advice));
    let is_background = |piece: &&Placed| {
        is_aside(piece)
            && match asked {
                // 我下午要出門 narrows the day that is asked about, and 我晚上睡不好 does not.
                Some((_, asked)) if piece.1.is_hours_only() => {
                    !is_planned(piece) && !has_hours(asked, here)
                }
                // An aside may say which year's July is meant, but not that "this year" is its summer.
                Some((_, asked)) if let Some(both) = piece.1.and(asked) => {
                    !is_trip && days_in(&both, here) * 2 <= days_in(asked, here)
                }
                Some((_, asked)) => !is_trip || is_over(&piece.1) && !is_over(asked),
                None => {
                    sentence.has(&[Last, Since])
                        || is_ahead && is_over(&piece.1.looking_ahead(here))
                }
            }
    };
    let dropped: Vec<_> = pieces.iter().filter(is_background).map(|piece| piece.0).collect();
    pieces.retain(|piece| !dropped.contains(&piece.0));
    dropped.into_iter().for_each(|at| sentence.retag(at, &[Filler]));
}

/// Joins the pieces of each time, and drops those that are mere talk.
pub(super) fn join(sentence: &Sentence, pieces: &[Placed], here: LocalNow) -> Vec<Expression> {
    let mut whole: Vec<Placed> = Vec::new();
    for (at, time) in on_last_day(pieces, here).unwrap_or_else(|| pieces.to_vec()) {
        let Some((last_at, last)) = whole.pop() else {
            whole.push((at, time));
            continue;
        };
        let between = |senses| (last_at + 1..at).any(|at| sentence.is(at, senses));
        // 十點拿出去曬到三點 is one stretch, and so are two times with "in between".
        let is_spanned = if has_hours(&last, here) {
            sentence.follows(at, &[To]) || sentence.has(&[Between]) && time.has_clock()
        } else {
            sentence.follows(at, &[To])
                && sentence.token(at, |token| token.is_han)
                && !time.is_hours_only()
                && !between(&[Comma, Break])
        };
        let one = match () {
            () if is_spanned && at > last_at => last.through(&time, here),
            // 等一下八點 only says which eight o'clock.
            () if last.is_soon() && time.is_hours_only() && !between(&[And, Or, Than]) => {
                Some(time.later_today(here))
            }
            () => None,
        };
        if let Some(one) = one {
            whole.push((at, one));
            continue;
        }
        let weight = |at: usize, time: &Expression| {
            let is_today = time.is_now() || *time == Expression::today();
            (!sentence.token(at, |token| token.is_aside), !is_today)
        };
        let (old, new) = (weight(last_at, &last), weight(at, &time));
        // Going out and coming back are two times, however they are joined.
        let is_return = last.has_clock() && time.has_clock()
            || old > new
                && has_hours(&last, here)
                && time.is_hours_only()
                && last.and(&time).is_none();
        let is_listed = at == last_at
            || is_return
            || between(&[Than, Or, Compare])
            || between(&[And]) && (at - last_at <= 4 || last.is_now() && between(&[What, How]));
        let at_hours = |day: &Expression, hours| day.at(hours).filter(|_| !has_hours(day, here));
        let both =
            last.and(&time).or_else(|| at_hours(&last, &time)).or_else(|| at_hours(&time, &last));
        // "Arriving on Monday, leaving on Friday".
        let is_stay = (between(&[Depart]) || sentence.is(at + 1, &[Depart]))
            && sentence.all().filter(|&at| sentence.is(at, &[Place])).count() < 2;
        let ends = last
            .extent(here)
            .zip(time.listed_after(&last).extent(here))
            .filter(|_| is_stay && old.1 == new.1);
        let nights =
            ends.and_then(|((first, _), (_, end))| u32::try_from((end - first).num_days()).ok());
        let stay =
            nights.filter(|&nights| nights > 0).and_then(|nights| last.lasting(nights + 1, here));
        match both.or(stay) {
            Some(both)
                if !is_listed && sentence.shift(at).is_none() && both.extent(here).is_some() =>
            {
                whole.push((at, both))
            }
            // 明天一早要開車，早上能見度好嗎: the hours asked about, on the day that the aside names.
            _ if !is_listed
                && old < new
                && let Some(both) = last.at(&time) =>
            {
                whole.push((at, both))
            }
            // 23到24日要爬山，清晨風大嗎: those hours of each day.
            _ if !is_listed
                && time.is_hours_only()
                && (2..=MOST_DAYS).contains(&days_in(&last, here))
                && !has_hours(&last, here) =>
            {
                whole.extend(last.each_day(here).filter_map(|day| Some((at, day.at(&time)?))));
            }
            // 昨天聖誕節 is one day.
            _ if last == time
                || !is_listed
                    && last.resolve(here).is_ok_and(|when| time.resolve(here) == Ok(when))
                || !is_listed && old > new =>
            {
                whole.push((last_at, last))
            }
            // 週五的隔天 is one day.
            _ if !is_listed
                && (old < new
                    || sentence.shift(at).is_some()
                        && at - last_at <= 2
                        && !between(&[Place, Comma])) =>
            {
                whole.push((at, time))
            }
            _ => {
                // "8 am and 6 pm on Tuesday".
                let first = time.at(&last).unwrap_or(last);
                // "Tuesday or Wednesday afternoon".
                let is_shared = at == last_at + 2
                    && between(&[Or])
                    && old.1
                    && !has_hours(&first, here)
                    && !time.is_hours_only();
                let hours = time.resolve(here).ok().and_then(|when| when.hours);
                let shared = hours.filter(|_| is_shared).and_then(|hours| first.during(hours));
                let first = shared.unwrap_or(first);
                let second = time.listed_after(&first);
                whole.extend([(last_at, first), (at, second)]);
            }
        }
    }
    whole.into_iter().map(|(_, time)| time).collect()
}

/// "The morning or the evening in Miami tomorrow": a day that comes last is that of all the hours.
fn on_last_day(pieces: &[Placed], here: LocalNow) -> Option<Vec<Placed>> {
    let ((_, day), hours) = pieces.split_last().filter(|(_, hours)| hours.len() > 1)?;
    (!has_hours(day, here)).then_some(())?;
    hours.iter().map(|(at, hours)| Some((*at, day.at(hours)?))).collect()
}

/// Which way a time lies that could lie either way.
pub(super) fn facing(time: &Expression, tense: Tense, here: LocalNow) -> Expression {
    match tense {
        Tense::Present | Tense::Future if time.is_soon() => time.later_today(here),
        // English would mark the past, so "in the morning" is the coming one.
        Tense::Present if time.is_hours_only() && time.to_string().is_ascii() => {
            time.looking_ahead(here)
        }
        Tense::Past => time.looking_back(here),
        Tense::Present => time.without_tense(),
        Tense::Future => time.looking_ahead(here),
    }
}

pub(super) fn has_hours(time: &Expression, here: LocalNow) -> bool {
    time.resolve(here).is_ok_and(|when| when.hours.is_some())
}

pub(super) fn days_in(time: &Expression, here: LocalNow) -> i64 {
    time.extent(here).map_or(0, |(first, last)| (last - first).num_days() + 1)
}

/// The year, if the time is all of one, or all of this one so far.
pub(super) fn whole_year(time: &Expression, here: LocalNow) -> Option<i32> {
    let (first, last) = time.extent(here)?;
    let is_whole = first.ordinal() == 1 && (last.month(), last.day()) == (12, 31);
    (is_whole && first.year() == last.year()).then(|| first.year())
}

/// A year that is set against a shorter time means the same days of it: "today and last year",
/// "June 2024, 2025 and 2026".
pub(super) fn share_days(times: &mut [Expression], here: LocalNow) {
    let is_short = |time: &&Expression| whole_year(time, here).is_none();
    let Some(days) = times.iter().find(is_short).cloned() else { return };
    let own_year = days.extent(here).map(|(first, _)| first.year());
    for time in times.iter_mut() {
        let year = whole_year(time, here).filter(|&year| Some(year) != own_year);
        if let Some(same) = year.and_then(|year| days.in_year(year, here)) {
            *time = same;
        }
    }
    // "This summer and 30 years ago" compares two summers.
    if let [first, second] = times
        && let Some(((start, _), (day, end))) = first.extent(here).zip(second.extent(here))
        && day == end
        && days_in(first, here) > 1
        && (start - day).num_days() > 300
        && let Some(same) = first.in_year(day.year(), here)
    {
        *second = same;
    }
    // In December, "this November" and "last November" would be one month.
    if let [first, second] = times
        && !has_hours(first, here)
        && first.resolve(here).is_ok_and(|when| second.resolve(here) == Ok(when))
        && let Some(before) = second.shifted(-1, TimeUnit::Year, here)
    {
        *second = before;
    }
}

/// `days` in each of the last `count` years that have had them; with no days, those years.
pub(super) fn past_years(days: Option<&Expression>, count: i32, here: LocalNow) -> Vec<Expression> {
    let today = here.now.date_naive();
    let of = |year| days.map_or(Some(Expression::year(year)), |days| days.in_year(year, here));
    let is_over = |time: &Expression| time.extent(here).is_some_and(|(_, last)| last < today);
    let years = (today.year() - count - 1..=today.year()).rev().filter_map(of).filter(is_over);
    let mut years: Vec<_> = years.take(count.unsigned_abs() as usize).collect();
    years.reverse();
    years
}
