//! What a conversation has settled, and what a question takes from it.

use chrono::NaiveDate;

use super::{
    asked::{Grain, Heard, Leg, Operator, Question, Tense},
    legs, place,
    sense::Sense::*,
    sentence::Sentence,
    times,
};
use crate::dates::{expression::Expression, when::LocalNow};

#[derive(Clone, Debug, Default)]
pub(crate) struct Talk {
    /// Where the asker said that they live, or are.
    pub home: Option<String>,
    pub(super) last: Option<Question>,
    /// The day that the last answer picked.
    picked: Option<Expression>,
    /// The latest legs that differ in their place alone, or in their time: "those".
    seen: Vec<Leg>,
    /// The last question failed for want of a place.
    pub(super) wants_place: bool,
    /// Something was said that we could not follow.
    is_lost: bool,
}

/// What the answer to a question adds to the talk.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Upshot {
    pub picked: Option<NaiveDate>,
    pub lacks_place: bool,
    /// It, or the talk that it leaned on, was not fully read.
    pub is_doubtful: bool,
}

impl Talk {
    /// `home`: where the message said that the asker lives.
    pub fn after(&self, heard: &Heard, home: Option<&String>, upshot: Upshot) -> Self {
        let home = home.or(self.home.as_ref()).cloned();
        match heard {
            Heard::Weather(question) => {
                let last = Question { legs: self.stated(question), ..*question.clone() };
                let picked = upshot.picked.map(|day| Expression::days(day, day));
                let (seen, is_lost) = (self.seen_with(&last.legs), upshot.is_doubtful);
                Self {
                    home,
                    last: Some(last),
                    picked,
                    seen,
                    wants_place: upshot.lacks_place,
                    is_lost,
                }
            }
            Heard::Home(_) => Self { home, ..Self::default() },
            Heard::Thanks | Heard::Help => self.clone(),
            Heard::Beyond(_) | Heard::Foreign | Heard::Other => {
                Self { home, is_lost: true, ..self.clone() }
            }
        }
    }

    /// Whether a question that leans on the talk may lean on something that we did not understand.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    fn stated(&self, question: &Question) -> Vec<Leg> {
        let mut legs = question.legs.clone();
        legs.retain(|leg| !leg.is_implied);
        let place = question.legs.first().and_then(|leg| leg.place.clone());
        if legs.is_empty() { vec![Leg { place, ..Leg::default() }] } else { legs }
    }

    fn seen_with(&self, legs: &[Leg]) -> Vec<Leg> {
        let ([new], Some(last)) = (legs, self.seen.last()) else { return legs.to_vec() };
        let is_alike = |leg: &&Leg| match () {
            () if new == last => true,
            () if new.place == last.place => leg.place == new.place,
            () => leg.time == new.time,
        };
        let alike = self.seen.iter().filter(is_alike).filter(|leg| *leg != new);
        let mut seen: Vec<_> = alike.chain([new]).rev().take(legs::MOST).cloned().collect();
        seen.reverse();
        seen
    }

    /// What "that day" means.
    pub(super) fn days(&self) -> Option<&Expression> {
        self.picked.as_ref().or(self.last.as_ref()?.legs.last()?.time.as_ref())
    }

    /// The legs of `own`, with the places and times that it leaves unsaid. Also whether it took any.
    pub(super) fn complete(
        &self,
        sentence: &Sentence,
        own: &Question,
        is_fragment: bool,
        here: LocalNow,
    ) -> Option<Vec<Leg>> {
        let last = self.last.as_ref()?;
        let (mut places, mut times) = (places_of(&own.legs), times_of(&own.legs));
        let (old_places, old_times) = (places_of(&last.legs), times_of(&last.legs));
        let has_place = places != [None] || sentence.has(&[Here]);
        // 比大阪呢, "is it colder than Osaka": the other side is the one before.
        let is_second = |senses| {
            sentence.is(sentence.find(&[Than, Place, Time]).unwrap_or(0), &[Than])
                && sentence.has(senses)
        };
        // 跟我這邊比, "than here".
        let is_against_here = places == [None]
            && old_places.last() != Some(&None)
            && sentence.find(&[Here]).is_some_and(|at| {
                let lead = sentence.previous(at, &[Me, In]);
                sentence.is(lead, &[Than])
                    || sentence.is(lead, &[And]) && sentence.is(at + 1, &[Than, Compare])
            });
        let is_other_place = is_second(&[Place]) || is_against_here;
        // The days under talk hold for the same place, and for the first one that is named.
        let keeps_days = times.is_empty() && (places == old_places || old_places == [None]);
        // "Is Naples any warmer?" than the place before.
        let is_rival = times.is_empty()
            && sentence.has(&[More])
            && !sentence.has(&[Than, In, Future, Most, Usual]);
        let leans = is_rival
            || is_fragment
            || !has_place
            || keeps_days
            || sentence.has(&[Again, ThatDay])
            || is_other_place;
        if !leans
            || own.legs.len() > places.len().max(times.len())
            || places.len().min(times.len()) > 1
        {
            return None;
        }
        if !has_place && times.is_empty() && self.is_choice_of_seen(sentence, here) {
            return Some(self.seen.clone());
        }
        match (places.as_mut_slice(), old_places.last()) {
            _ if !has_place => places.clone_from(&old_places),
            ([new], Some(old)) if is_rival && new != old => places.push(old.clone()),
            ([_], Some(old)) if is_other_place => places.insert(0, old.clone()),
            // "The one in Illinois".
            ([Some(new)], Some(Some(old)))
                if place::is_region(new)
                    && (sentence.mentions(&[TheOne])
                        || is_fragment
                            && sentence.mentions(&[Not])
                            && place::lies_in(old, new)) =>
            {
                *new = format!("{}, {new}", old.split(',').next().unwrap_or(old));
            }
            _ => {}
        }
        if times.is_empty() {
            let is_new_search = sentence.has(&[When, Which, Most, Count, Last]);
            let picked = self
                .picked
                .as_ref()
                .filter(|_| sentence.has(&[ThatDay]) || !is_fragment && !is_new_search);
            times = picked.map_or(old_times, |day| vec![day.clone()]);
            times.retain(|time| suits(time, sentence, own.tense, here));
            if !has_place && picked.is_none() && !times.is_empty() && times == times_of(&last.legs)
            {
                return Some(last.legs.clone());
            }
        } else if let ([time], Some(earlier)) = (times.as_mut_slice(), self.days()) {
            *time = beside(time, earlier, sentence, is_fragment, here);
            if is_second(&[Time]) {
                times.insert(0, earlier.clone());
            }
        }
        Some(legs::crossed(places, &times))
    }

    /// "Which of those is warmest", but not "which day is warmest" of a week.
    fn is_choice_of_seen(&self, sentence: &Sentence, here: LocalNow) -> bool {
        let grain = sentence.asking().find_map(|at| sentence.grain(at));
        let times = times_of(&self.seen);
        let is_day = |time: &Expression| times::days_in(time, here) == 1;
        let fits = match grain {
            Some(Grain::Hour) => false,
            Some(Grain::Day) => times.len() > 1 && times.iter().all(is_day),
            Some(_) => times.len() > 1 && !times.iter().any(is_day),
            None => true,
        };
        let is_choice = sentence.has(&[Which, Where])
            || sentence.has(&[Compare]) && !sentence.has(&[More, Usual]);
        self.seen.len() > 1 && fits && is_choice && !sentence.has(&[Than])
    }

    /// What a fragment keeps of the question before, besides its legs and topics.
    pub(super) fn lend(&self, question: &mut Question) {
        let Some(last) = &self.last else { return };
        if question.operator == Operator::Tell
            && question.bound.is_none()
            && question.topics == last.topics
        {
            question.form.clone_from(&last.form);
        }
        let is_kept = !matches!(
            last.operator,
            Operator::Compare | Operator::Among | Operator::Than | Operator::CountLegs
        ) || question.legs.len() > 1;
        if question.operator == Operator::Tell
            && is_kept
            && !(last.operator == Operator::Until && question.is_closed)
        {
            (question.operator, question.is_least) = (last.operator, last.is_least);
            question.is_usual |= last.is_usual
                && question
                    .legs
                    .iter()
                    .all(|leg| leg.time.as_ref().is_none_or(Expression::is_any_year));
            question.is_closed |= last.is_closed;
            question.is_heavy_coat |= last.is_heavy_coat;
        }
        question.bound = question.bound.or(last.bound.filter(|_| question.units.is_none()));
    }
}

/// Whether a time of the question before can be this one's too.
fn suits(time: &Expression, sentence: &Sentence, tense: Tense, here: LocalNow) -> bool {
    let (today, Some((first, last))) = (here.now.date_naive(), time.extent(here)) else {
        return false;
    };
    let asks_days =
        sentence.has(&[Which, Count, Most]) && sentence.has(&[Per(Grain::Day), Per(Grain::Month)]);
    let asks_when = sentence.has(&[When]) && !sentence.has(&[Per(Grain::Hour), Stop])
        || sentence.has(&[Last, Since]);
    let is_contrary =
        tense == Tense::Past && first > today || tense == Tense::Future && last < today;
    sentence.has(&[ThatDay])
        || !(is_contrary
            || first == last && (asks_days || asks_when)
            || sentence.has(&[Stop]) && first == today)
}

/// What a time means after `earlier`: 晚上 is that day's, and 去年同期 those days of last year.
fn beside(
    time: &Expression,
    earlier: &Expression,
    sentence: &Sentence,
    is_fragment: bool,
    here: LocalNow,
) -> Expression {
    let is_same_days = is_fragment || sentence.has(&[ThatDay]);
    let year = times::whole_year(time, here)
        .filter(|_| is_same_days && times::days_in(earlier, here) < 300);
    let is_today = earlier.extent(here).is_some_and(|(first, _)| first == here.now.date_naive());
    let hours = earlier
        .resolve(here)
        .ok()
        .and_then(|when| when.hours)
        .filter(|hours| hours.end <= 24 && !is_today);
    let is_day = time
        .resolve(here)
        .is_ok_and(|when| when.start == when.end && when.hours.is_none() && !when.is_now);
    match (year, hours) {
        (Some(year), _) => earlier.in_year(year, here),
        // After a date further off, "the next 3 days" are those that follow it.
        _ if is_fragment
            && let Some(days) = legs::next_days(time)
            && earlier.extent(here).map(|days| days.0) > time.extent(here).map(|days| days.1) =>
        {
            earlier.then(days, here)
        }
        _ if time.is_hours_only() => {
            earlier.at(time).filter(|_| !is_today && times::days_in(earlier, here) == 1)
        }
        (_, Some(hours)) if is_fragment && is_day => {
            time.listed_after(earlier).at(&Expression::hours(hours))
        }
        _ if earlier.is_any_year()
            && time.is_any_year()
            && earlier.extent(here).is_some_and(|days| days.0 > here.now.date_naive()) =>
        {
            Some(time.looking_ahead(here))
        }
        _ => is_fragment.then(|| time.listed_after(earlier)),
    }
    .unwrap_or_else(|| time.clone())
}

fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    all.fold(Vec::new(), |mut distinct, one| {
        distinct.extend((!distinct.contains(&one)).then_some(one));
        distinct
    })
}

pub(crate) fn places_of(legs: &[Leg]) -> Vec<Option<String>> {
    distinct(legs.iter().map(|leg| leg.place.clone()))
}

pub(crate) fn times_of(legs: &[Leg]) -> Vec<Expression> {
    distinct(legs.iter().filter_map(|leg| leg.time.clone()))
}
