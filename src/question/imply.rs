//! What goes without saying once the operator is known, and what no tool can answer.

use chrono::Datelike;

use super::{
    asked::{Grain, Leg, Operator, Question, Tense},
    form::Form,
    legs, operator,
    sense::Sense::*,
    sentence::Sentence,
    times,
    topic::Topic,
};
use crate::{
    dates::{days::TimeUnit, expression::Expression, when::LocalNow},
    units,
};

/// In days. Further ahead there is only typical weather.
const FORECAST: i64 = 16;
/// How far back "when did it last" looks at first.
const LATELY: u16 = 60;

/// The topic as the operator needs it: 不下雨 counts dry days, and "how much rain" wants an amount.
pub(super) fn topics(sentence: &Sentence, question: &mut Question) {
    let is_denied = operator::is_denied(sentence) && !question.is_least;
    let (operator, is_amount) = (
        question.operator,
        sentence.has(&[Amount, Per(Grain::Hour), Unit(units::Unit::Mm), Unit(units::Unit::Inch)])
            && question.bound.is_none()
            && !sentence.has(&[When]),
    );
    let is_several = question.legs.len() > 1;
    let has_both = [Topic::High, Topic::Low].iter().all(|end| question.topics.contains(end));
    let is_gap =
        sentence.has(&[Compare]) && !sentence.has(&[More]) || has_both && sentence.has(&[Count]);
    let is_drought =
        operator == Operator::Last && (!sentence.has(&[Last]) || sentence.has(&[Count]));
    for topic in &mut question.topics {
        *topic = match (*topic, operator) {
            (Topic::Dry, _) if is_drought => Topic::Rain,
            (Topic::Rain | Topic::Umbrella, _)
                if is_denied && !is_drought && operator != Operator::Tell =>
            {
                Topic::Dry
            }
            (
                Topic::Outdoors | Topic::Laundry | Topic::CarWash,
                Operator::Count | Operator::Days,
            ) => Topic::Dry,
            (Topic::Umbrella, _) if operator != Operator::Tell => Topic::Rain,
            (Topic::Rainfall, Operator::Next | Operator::Until) => Topic::Rain,
            (Topic::Rain, Operator::Tell) if is_amount && !sentence.has(&[What, Chance]) => {
                Topic::Rainfall
            }
            (Topic::Sunny, Operator::Tell) if is_amount => Topic::Sunshine,
            (Topic::Temperature | Topic::High | Topic::Low, Operator::Tell)
                if !is_several && is_gap =>
            {
                Topic::Swing
            }
            (Topic::Cloudy, Operator::Tell)
                if is_amount || sentence.has(&[Unit(units::Unit::Percent)]) =>
            {
                Topic::CloudCover
            }
            (Topic::Swing, Operator::Tell)
                if is_several && sentence.has(&[And]) && !sentence.has(&[Each]) =>
            {
                question.operator = Operator::Compare;
                Topic::Temperature
            }
            (Topic::Temperature | Topic::High | Topic::Low, Operator::Tell)
                if sentence.asking().filter(|&at| sentence.is(at, &[Most])).count() > 1 =>
            {
                Topic::Temperature
            }
            // "How hot at most".
            (Topic::Temperature | Topic::Hot | Topic::Warm, Operator::Tell)
                if sentence.has(&[Most]) && !question.is_least =>
            {
                Topic::High
            }
            (Topic::Temperature | Topic::Cold | Topic::Cool, Operator::Tell)
                if sentence.has(&[Most]) =>
            {
                Topic::Low
            }
            (topic, _) => topic,
        };
    }
    question.topics.dedup();
    // "When will it clear up" asks for sun, unless it names the rain.
    if operator == Operator::Until && question.topics == [Topic::Sunny] {
        question.operator = Operator::Next;
    }
    question.topics.sort_by_key(|&topic| operator == Operator::Until && topic == Topic::Sunny);
    // "The lowest low" is the coldest, not the least cold.
    question.is_least &= question.topic() != Some(Topic::Low);
}

/// Gives the legs the times that their operator implies.
pub(super) fn times(sentence: &Sentence, question: &mut Question, here: LocalNow) {
    if question.operator == Operator::Last && question.tense == Tense::Present {
        question.tense = Tense::Past;
    }
    look_back(question, here);
    question.is_usual |= is_habitual(sentence, question, here);
    let days = question
        .legs
        .first()
        .and_then(|leg| leg.time.as_ref())
        .map(|time| times::days_in(time, here));
    let is_past = question.tense == Tense::Past;
    question.operator = match (question.operator, days) {
        (Operator::Most(Grain::Day), Some(1)) if sentence.has(&[When]) => {
            Operator::Most(Grain::Hour)
        }
        // A day's figure for these is a mean, or the other extreme.
        (Operator::Tell, None | Some(1))
            if sentence.has(&[Most])
                && question.bound.is_none()
                && !question.is_usual
                && match question.topic() {
                    Some(
                        Topic::Humidity | Topic::Pressure | Topic::DewPoint | Topic::CloudCover,
                    ) => true,
                    Some(Topic::Wind | Topic::Gusts) => question.is_least,
                    Some(Topic::Visibility) => !question.is_least,
                    _ => false,
                } =>
        {
            Operator::Most(Grain::Hour)
        }
        (Operator::Most(Grain::Day) | Operator::Days, Some(1)) => Operator::Tell,
        (Operator::Most(Grain::Day), Some(2..)) if question.is_usual => {
            Operator::Most(Grain::Month)
        }
        // The hottest of a month's temperatures lies on one of its days.
        (Operator::Tell, Some(2..))
            if sentence.has(&[Most])
                && !sentence.has(&[Mean])
                && !question.is_usual
                && question.bound.is_none()
                && question.legs.len() == 1
                && question
                    .topic()
                    .is_some_and(|topic| topic.is_ranked() && !topic.is_advice()) =>
        {
            Operator::Most(Grain::Day)
        }
        (Operator::Next, Some(2..)) if is_past => Operator::Days,
        (Operator::Next, _) if question.bound.is_some() && days != Some(1) => Operator::First,
        (operator, _) => operator,
    };
    let is_monthly = question.operator == Operator::Most(Grain::Month);
    question.is_usual |= is_monthly && days.is_none();
    let topic = question.topic();
    let ahead = match topic {
        Some(topic) if topic.is_air() => 4,
        Some(Topic::Rain | Topic::Snow | Topic::Sunny | Topic::Dry | Topic::Frost)
            if question.operator == Operator::Next =>
        {
            14
        }
        _ if question.operator == Operator::First => 14,
        _ => 7,
    };
    let implied = match question.operator {
        _ if question.is_usual => {
            (sentence.has(&[Nowadays]) && !is_monthly).then(Expression::today)
        }
        Operator::Than if question.legs.len() == 1 => return second_side(sentence, question, here),
        // "Any snow in the forecast?"
        Operator::Tell if topic.is_some() && sentence.folded.text().contains("in the forecast") => {
            Some(Expression::next_days(ahead))
        }
        Operator::Last => Some(Expression::past_days(LATELY)),
        Operator::Until => Some(Expression::next_days(3)),
        Operator::First | Operator::Run | Operator::Most(Grain::Day) if is_past => {
            Some(this_year(here))
        }
        Operator::Run => Some(this_year(here)),
        Operator::Days | Operator::Count if is_past => Some(Expression::past_days(30)),
        Operator::Next
        | Operator::First
        | Operator::Days
        | Operator::Count
        | Operator::Most(Grain::Day) => Some(Expression::next_days(ahead)),
        Operator::Most(Grain::Hour) | Operator::Departure => Some(Expression::today()),
        _ => None,
    };
    for leg in question.legs.iter_mut().filter(|leg| leg.time.is_none() && implied.is_some()) {
        (leg.time, leg.is_implied) = (implied.clone(), true);
    }
}

/// Gives the legs the times that their form implies. `None` if the tools cannot answer it for them.
pub(super) fn legs_of_form(question: &mut Question, here: LocalNow) -> Option<()> {
    let form = question.form.as_ref()?;
    if let (Form::Relation(..), [other]) = (form, &question.legs[..]) {
        // "As cold as yesterday" is said of today, and "as cold as Oslo" of here.
        let own = match other.time {
            Some(_) if other.place.is_none() => {
                Leg { time: Some(Expression::today()), ..other.clone() }
            }
            None if other.place.is_some() => Leg::default(),
            _ => return None,
        };
        question.legs.insert(0, own);
    }
    let (implied, most_legs, most_days) = match form {
        Form::Whether(_) => (None, legs::MOST, 31),
        Form::Relation(..) => (None, 2, 366),
        Form::Days(_) => (Some(Expression::next_days(7)), 3, 366),
        Form::Hours { least: None, .. } if question.is_closed => (Some(Expression::today()), 3, 31),
        Form::Hours { .. } => (Some(Expression::next_days(7)), 3, 31),
        Form::Turn { .. } => (Some(Expression::next_days(15)), 3, 31),
    };
    let is_turn = matches!(form, Form::Turn { .. });
    for leg in &mut question.legs {
        // A turn may come after the day that the talk was about.
        let is_short = |time: &Expression| is_turn && times::days_in(time, here) < 2;
        if implied.is_some() && leg.time.as_ref().is_none_or(is_short) {
            (question.tense != Tense::Past).then_some(())?;
            (leg.time, leg.is_implied) = (implied.clone(), true);
        }
    }
    let is_long =
        |leg: &Leg| leg.time.as_ref().is_some_and(|time| times::days_in(time, here) > most_days);
    (question.legs.len() <= most_legs && !question.legs.iter().any(is_long)).then_some(())
}

/// "Least likely to get rain" ranks by the chance, on the days that have one.
pub(super) fn chance(sentence: &Sentence, question: &mut Question, here: LocalNow) {
    // A week's chance is its likeliest hour's, which tells few weeks apart.
    let is_pick = matches!(question.operator, Operator::Most(_));
    let is_forecast = |leg: &Leg| {
        leg.time.as_ref().and_then(|time| time.extent(here)).is_none_or(|(first, last)| {
            (0..FORECAST).contains(&(last - here.now.date_naive()).num_days())
                && (is_pick || first == last)
        })
    };
    if matches!(question.topics[..], [Topic::Rain | Topic::Dry])
        && question.operator.is_ranking()
        && sentence.has(&[Chance, Likely])
        && question.tense != Tense::Past
        && !question.is_usual
        && question.legs.iter().all(is_forecast)
    {
        question.is_least ^= question.topics == [Topic::Dry];
        question.topics = vec![Topic::RainChance];
    }
}

/// English would mark the past, so "is it cold in January" and "how much snow does it get" ask what is usual.
fn is_habitual(sentence: &Sentence, question: &Question, here: LocalNow) -> bool {
    let says = |word| sentence.asking().any(|at| sentence.word(at) == word);
    let is_yearly = |leg: &Leg| match &leg.time {
        Some(time) => {
            let is_over = time.extent(here).is_some_and(|days| days.1 < here.now.date_naive());
            time.is_any_year()
                && is_over
                && times::days_in(time, here) >= 28
                && (says("is") || says("does"))
        }
        None => {
            says("does") && says("get") && sentence.has(&[Amount])
                || sentence.has(&[Per(Grain::Month)]) && sentence.has(&[Firm])
        }
    };
    question.tense == Tense::Present
        && question.operator == Operator::Tell
        && question.bound.is_none()
        && question.legs.iter().all(is_yearly)
}

fn this_year(here: LocalNow) -> Expression {
    Expression::year(here.now.year()).so_far(here)
}

/// Chinese has no tense to show that 今年有幾天 and 七月哪天最熱 ask about days that have been.
fn look_back(question: &mut Question, here: LocalNow) {
    let (today, operator, topic) = (here.now.date_naive(), question.operator, question.topic());
    let starts = || {
        question.legs.iter().filter_map(|leg| {
            Some((leg.time.as_ref()?.extent(here)?.0, leg.time.as_ref()?.is_any_year()))
        })
    };
    // "May or September" are both to come; 夏天 against 1996 is the last one.
    let are_ahead =
        starts().all(|(_, is_any_year)| is_any_year) && starts().any(|(first, _)| first > today);
    let is_against_past =
        operator.is_ranking() && starts().any(|(first, is_any_year)| first < today && !is_any_year);
    let is_record = operator.is_search()
        || is_against_past
        || matches!(operator, Operator::Departure | Operator::Most(Grain::Day | Grain::Month))
        || topic == Some(Topic::Rainfall);
    // Past years can tell how many days are usually wet, and which month is the warmest.
    let has_usual = question.bound.is_none()
        && matches!(operator, Operator::Count | Operator::Tell | Operator::Most(Grain::Month));
    let is_open = question.tense == Tense::Present
        && !question.is_usual
        && !topic.is_some_and(Topic::is_advice);
    for time in question.legs.iter_mut().filter_map(|leg| leg.time.as_mut()) {
        let Some((first, last)) = time.extent(here) else { continue };
        let is_far = (first - today).num_days() >= FORECAST;
        let is_long = first <= today && (last - first).num_days() >= FORECAST;
        if is_record && is_open && (is_long || is_far && !has_usual) {
            *time = time.looking_back(here);
        }
        if are_ahead && is_open && !is_record {
            *time = time.looking_ahead(here);
        }
        if time.runs_until_now(here) && question.tense == Tense::Present {
            question.tense = Tense::Past;
        }
        question.is_usual |= is_far
            && has_usual
            && operator != Operator::Tell
            && time.is_any_year()
            && question.tense != Tense::Past;
    }
}

/// "Will it be warmer tomorrow" means than today, and "colder than yesterday" is said of today.
fn second_side(sentence: &Sentence, question: &mut Question, here: LocalNow) {
    let Some(leg) = question.legs.first().cloned() else { return };
    let implied = |time| Leg { time: Some(time), is_implied: true, ..leg.clone() };
    let today = Expression::today();
    let after_than = sentence.find(&[Than, Place, Time]).filter(|&at| sentence.is(at, &[Than]));
    let time = leg.time.clone().unwrap_or_else(Expression::today);
    let ahead = time.extent(here).map(|(first, _)| (first - here.now.date_naive()).num_days());
    let holds_today = |time: &Expression| {
        time.extent(here)
            .is_some_and(|(first, last)| (first..=last).contains(&here.now.date_naive()))
    };
    let beside = |time: &Expression, side: i32| {
        let days = i32::try_from(times::days_in(time, here)).ok().filter(|&days| days > 1)?;
        time.shifted(side * days, TimeUnit::Day, here)
            .filter(|_| days <= 7)
            .or_else(|| time.shifted(side, TimeUnit::Month, here).filter(|_| days <= 31))
    };
    question.legs = match sentence.find(&[Than]) {
        Some(than) if (than..sentence.tokens.len()).any(|at| sentence.is(at, &[Time])) => {
            // "Than last week" is said of this week.
            let mut both =
                [beside(&time, 1).filter(|days| holds_today(days)).unwrap_or(today), time];
            times::share_days(&mut both, here);
            let [today, time] = both;
            [today, time].map(|time| Leg { time: Some(time), ..leg.clone() }).to_vec()
        }
        // "Is it colder than Oslo": than here.
        Some(_) if after_than.is_some() && leg.place.is_some() => {
            vec![Leg { place: None, ..leg.clone() }, leg]
        }
        Some(_) => return,
        None if ahead == Some(0) && times::days_in(&time, here) == 1 => {
            let yesterday = time.shifted(-1, TimeUnit::Day, here).map(implied);
            [Leg { time: Some(time), ..leg.clone() }].into_iter().chain(yesterday).collect()
        }
        None if ahead.is_some_and(|days| days.abs() <= 7) && !holds_today(&time) => {
            vec![
                leg.clone(),
                implied(beside(&time, -1).filter(|days| holds_today(days)).unwrap_or(today)),
            ]
        }
        // 今年冬天比較暖嗎: than usual.
        None if times::days_in(&time, here) > 31
            && question.topic().is_some_and(Topic::has_normal) =>
        {
            question.operator = Operator::Departure;
            return;
        }
        None => {
            question.operator = Operator::Tell;
            question.is_closed = false;
            return;
        }
    };
}

/// Whether the tools can answer it as it is put.
pub(super) fn is_answerable(question: &Question, here: LocalNow) -> bool {
    let (topic, legs) = (question.topic(), question.legs.len());
    let is_plain = |topic: Topic| !topic.is_air() && !topic.is_sea();
    let is_daily = |topic| {
        matches!(
            topic,
            Topic::High | Topic::Low | Topic::Rainfall | Topic::Snow | Topic::Wind | Topic::Gusts
        )
    };
    let has_condition = question
        .bound
        .map_or(topic.is_some_and(Topic::is_countable), |bound| is_daily(bound.measure));
    let is_ranked = topic.is_none_or(Topic::is_ranked) && question.bound.is_none();
    let days = question
        .legs
        .first()
        .and_then(|leg| leg.time.as_ref())
        .map_or(1, |time| times::days_in(time, here));
    let when = |leg: &Leg| leg.time.as_ref().map(|time| time.resolve(here));
    let is_against_itself = matches!(&question.legs[..], [one, other]
        if one.place == other.place && when(one) == when(other));
    match question.operator {
        _ if matches!(topic, Some(Topic::Warning | Topic::DayOff)) => true,
        _ if question.is_usual && question.bound.is_some() => false,
        // Only so many days come with their hours.
        Operator::Tell | Operator::Among => {
            days <= FORECAST || question.bound.is_none_or(|bound| bound.hour.is_none())
        }
        Operator::Count if question.is_usual => topic == Some(Topic::Rain),
        Operator::Most(Grain::Month) | Operator::Compare | Operator::Than if question.is_usual => {
            is_ranked
        }
        _ if question.is_usual => false,
        Operator::Hourly => topic.is_none_or(is_plain),
        Operator::Next | Operator::Days => {
            has_condition || matches!(topic, Some(Topic::Thunder | Topic::Fog | Topic::Hail))
        }
        Operator::Count
        | Operator::First
        | Operator::Last
        | Operator::Run
        | Operator::CountLegs => {
            has_condition || matches!(topic, Some(Topic::Thunder | Topic::Fog | Topic::Hail))
        }
        Operator::Until => matches!(topic, Some(Topic::Rain | Topic::Snow)),
        Operator::Most(Grain::Hour) => is_ranked && days == 1 && topic.is_none_or(is_plain),
        Operator::Most(Grain::Day) => is_ranked,
        Operator::Most(Grain::Month) => is_ranked && days > 31,
        Operator::Most(Grain::Week | Grain::Year) => false,
        Operator::Compare | Operator::Than => is_ranked && legs > 1 && !is_against_itself,
        Operator::Departure => question.bound.is_none() && topic.is_none_or(Topic::has_normal),
    }
}
