//! The words that are left when every part of a question has been read.

use std::ops::Range;

use super::{
    aside,
    asked::{Grain, Operator, Question},
    operator::{WEIGHTY, is_denied},
    sense::Sense::{self, *},
    sentence::Sentence,
    times,
    topic::Topic,
};
use crate::dates::{expression::Expression, when::LocalNow};

/// More are not worth naming.
const MOST: usize = 5;
/// What a purpose may hold besides the word in doubt: "for my nan's old allotment".
const IN_PURPOSE: &[Sense] =
    &[Unknown, Plain, Filler, Place, The, Of, Site, Errand, Please, Number];

/// The runs of words that could change the answer, as typed.
pub(super) fn words(sentence: &Sentence) -> Vec<String> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in sentence.all().filter(|&at| is_unread(sentence, at)) {
        match runs.last_mut() {
            Some(last) if last.end == at => last.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs.into_iter().take(MOST).map(|run| sentence.typed(run).to_owned()).collect()
}

/// Makes unread the known words that the answer to `question` would leave out of account.
pub(super) fn reject_unused(sentence: &mut Sentence, question: &Question) {
    let (operator, topic) = (question.operator, question.topic());
    let seeks_days = (operator.is_search()
        || matches!(operator, Operator::Next | Operator::CountLegs))
        && question.bound.is_none();
    let has_one_topic = seeks_days
        || operator.is_ranking() && sentence.has(&[More, Most])
        || operator == Operator::Departure;
    let is_summed = matches!(
        topic,
        Some(
            Topic::Rainfall
                | Topic::Snow
                | Topic::Sunshine
                | Topic::Uv
                | Topic::Visibility
                | Topic::Waves
        )
    );
    let is_level = topic.is_some_and(|topic| {
        topic.is_ranked() && !topic.is_countable() && !topic.is_advice() && topic != Topic::Rainfall
    });
    // "No rain" has become `Dry` by now.
    let word_for = |topic: Topic| {
        let is_akin = |&at: &usize| sentence.topic(at).is_some_and(|own| own.bears_on(topic));
        sentence.find(&[About(topic)]).or_else(|| sentence.asking().rfind(is_akin))
    };
    let unused = [
        own_limit(sentence),
        // A figure does not say which way it is going.
        sentence.find(&[Trend]).filter(|_| {
            is_level
                && operator == Operator::Tell
                && question.bound.is_none()
                && !sentence.has(&[What, Most, Degree])
        }),
        // Days of heavy rain are not days of rain, nor are days without snow days with it.
        sentence.find(&[Heavy]).filter(|_| seeks_days),
        sentence.find(&[Not]).filter(|_| {
            (seeks_days || operator.is_ranking() && !question.is_least)
                && is_denied(sentence)
                && topic != Some(Topic::Dry)
                && operator != Operator::Last
        }),
        question.topics.get(1).filter(|_| has_one_topic).and_then(|&second| word_for(second)),
        // Days are searched by one condition.
        question.bound.filter(|_| operator.is_search()).and_then(|bound| {
            let is_other = |topic: &&Topic| !topic.is_advice() && !topic.bears_on(bound.measure);
            word_for(*question.topics.iter().find(is_other)?)
        }),
        // One day is picked, not 最冷的三天.
        sentence.find(&[Length]).filter(|&at| {
            let lead = (at.saturating_sub(3)..at).any(|at| sentence.is(at, &[Most]));
            lead && operator == Operator::Most(Grain::Day) && sentence.follows(at, &[Of, Most])
        }),
        sentence
            .find(&[Mean])
            .filter(|_| is_summed && !question.is_usual && operator != Operator::Departure),
    ];
    unused.into_iter().flatten().for_each(|at| sentence.reject(at));
}

/// The number of a limit that the asker tells of, and does not ask about: "I don't run above 22. Can I run today?"
fn own_limit(sentence: &Sentence) -> Option<usize> {
    let clauses = aside::clauses(sentence);
    let has = |clause: &Range<usize>, senses| clause.clone().any(|at| sentence.is(at, senses));
    let asks = |clause: &Range<usize>| {
        let opener = sentence.next(clause.start, &[Filler, Please, And]);
        sentence.is(opener, &[Whether, Future, Past])
            || has(clause, &[Particle, When, Which, Count, Past])
    };
    let is_plan = |clause: &Range<usize>| asks(clause) && !has(clause, &[Sure, Weather, Number]);
    let told = clauses
        .iter()
        .filter(|it| !asks(it) && has(it, &[Above, Below]) && has(it, &[Me, Plain, Not]));
    told.flat_map(Range::clone)
        .find(|&at| sentence.is(at, &[Number]))
        .filter(|_| clauses.iter().any(is_plan))
}

/// Makes unread the words of time that left no mark on the legs, however they came to be dropped.
pub(super) fn reject_lost_times(sentence: &mut Sentence, question: &Question, here: LocalNow) {
    let mut asked = question.legs.iter().filter_map(|leg| leg.time.as_ref());
    let has_hours = asked.any(|time| times::has_hours(time, here));
    let is_sun = |at: usize| sentence.topic(at).is_some_and(Topic::is_sun);
    let is_lost = |&at: &usize| {
        if sentence.is(at, &[Time]) {
            let time = Expression::parse(sentence.time(at), None, here);
            !has_hours
                && time.is_some_and(|time| time.has_clock())
                && !times::is_taken_back(sentence, at)
                && question.unread_time.is_none()
        } else if sentence.is(at, &[Odd]) {
            // "Home at half 5".
            sentence.follows(at, &[In]) && sentence.is(at + 1, &[Number])
        } else if sentence.grain(at).is_some() {
            // "The next few nights".
            question.legs.iter().all(|leg| leg.time.is_none())
                && sentence.is(sentence.previous(at, &[Plain, For]), &[Upcoming])
        } else if is_sun(at) {
            // "Will it rain before sunset": the hour is not known until the answer is.
            !has_hours
                && (sentence.follows(at, &[Before, After]) || sentence.is(at + 1, &[Before, After]))
                && sentence.asking().any(|at| sentence.topic(at).is_some() && !is_sun(at))
        } else {
            // 開學以後第一次: the search would start too early.
            sentence.is(at, &[After])
                && !sentence.is(at, &[Then])
                && sentence.word(at).chars().count() > 1
                && matches!(question.operator, Operator::First | Operator::Count | Operator::Run)
        }
    };
    let lost: Vec<_> = sentence.all().filter(is_lost).collect();
    lost.into_iter().for_each(|at| sentence.reject(at));
}

/// The words that make it a kind of question which no tool answers.
pub(super) fn operators(sentence: &Sentence) -> Vec<String> {
    let first =
        sentence.find(&[When, Which, Count, Above, Below, Hourly]).or(sentence.find(WEIGHTY));
    let first = first.map_or(sentence.all(), |at| at..at + 1);
    vec![sentence.typed(first).to_owned()]
}

fn is_unread(sentence: &Sentence, at: usize) -> bool {
    if sentence.token(at, |token| token.is_read || token.is_aside) {
        return false;
    }
    let is = |senses| sentence.is(at, senses);
    if is(&[Unknown]) {
        !is_purpose(sentence, at)
    } else if is(&[Number]) {
        // "With 2 kids".
        !sentence.is(sentence.next(at + 1, &[Determiner]), &[Plain])
            || sentence.follows(at, &[Above, Below])
    } else if is(&[Plain, Errand, Thing, Beyond, Site]) {
        // The road's temperature is not the air's.
        let measure = sentence.topic(sentence.next(at + 1, &[Of]));
        !is(&[Site])
            && !sentence.token(at + 1, |next| next.after_gap)
            && sentence.word(at).chars().count() > 1
            && matches!(measure, Some(Topic::Temperature | Topic::Humidity | Topic::Pressure))
            && !sentence.is(sentence.next(at + 1, &[Of]), &[Sure, What])
    } else if is(&[Holidays]) {
        // The days off around a holiday are announced each year.
        sentence.follows(at, &[Time])
    } else {
        is(WEIGHTY) || is(&[Odd, Time, Years]) || sentence.shift(at).is_some()
    }
}

/// Whether an unknown word only says what the asker will be doing.
fn is_purpose(sentence: &Sentence, at: usize) -> bool {
    let neighbours = [sentence.previous(at, &[Of]), sentence.next(at + 1, &[Of])];
    let is_measure = |at: usize| sentence.topic(at).is_some_and(|topic| !topic.is_advice());
    if neighbours.iter().any(|&at| is_measure(at) || sentence.is(at, &[Most, More, Count, Amount]))
    {
        return false;
    }
    // One character can be no place, and away from a time or a measure it is mere talk.
    let is_letter =
        sentence.token(at, |token| token.is_han) && sentence.word(at).chars().count() == 1;
    if is_letter && !neighbours.iter().any(|&at| sentence.is(at, &[Time, Number, Place])) {
        return true;
    }
    let lead = (at.saturating_sub(6)..at).rev().find(|&at| !sentence.is(at, IN_PURPOSE));
    let is_led = lead.is_some_and(|lead| {
        sentence.is(lead, &[Purpose, Activity, Suits, Can, About(Topic::Clothing)])
    });
    // With no place named, what follows 去 or "to" may be one.
    let may_be_place = !sentence.mentions(&[Place])
        && sentence.token(at, |token| token.is_han || token.capital)
        && sentence.follows(at, &[For]);
    is_led && !may_be_place
        || ["ing", "ly"].iter().any(|ending| sentence.word(at).ends_with(ending))
}

/// Words that stand for a time and name none that we can read: "on my birthday", 比賽那天.
pub(super) fn time(sentence: &Sentence, has_time: bool) -> Option<Range<usize>> {
    let is_open = |at: usize| sentence.token(at, |token| !token.is_read);
    let is_part = |&at: &usize| {
        is_open(at) && sentence.is(at, &[Unknown, Number, Period, Occasion, ThatDay, Determiner])
    };
    let is_time = |&at: &usize| {
        let lead = sentence.previous(at, &[Determiner, The, Unknown, Plain]);
        let is_long = sentence.word(at).chars().count() > 1;
        let is_beside = sentence.follows(at, &[Time]) || sentence.is(at + 1, &[Time]);
        match sentence.senses(at) {
            // "Friday week": the time beside it was cut short.
            [Period] if has_time => {
                is_long && is_beside && sentence.token(at, |token| !token.is_han)
            }
            [ThatDay] => true,
            _ if has_time => false,
            [Period] => is_long || sentence.follows(at, &[Unknown, Number]),
            [On, Period] => true,
            [Occasion, ..] => {
                sentence.is(lead, &[On, For, In]) || sentence.token(at, |token| token.is_han)
            }
            // "Founders Day".
            [Per(_), ..] => sentence.follows(at, &[Unknown]) && sentence.is(lead, &[On, For, In]),
            [Unknown] => sentence.follows(at, &[On]) && sentence.token(at, |token| !token.listed),
            _ => false,
        }
    };
    let at = sentence.asking().filter(|&at| is_open(at)).find(is_time)?;
    let start = (at.saturating_sub(2)..at).rev().take_while(is_part).last().unwrap_or(at);
    let goes_on = |next: &usize| {
        is_part(next) || sentence.is(at, &[On]) && sentence.is(*next, &[The, Plain, Errand])
    };
    let end = (at + 1..at + 4).take_while(goes_on).last().unwrap_or(at) + 1;
    let is_time = |at| sentence.is(at, &[Time]);
    Some(start - usize::from(is_time(start.wrapping_sub(1)))..end + usize::from(is_time(end)))
}
