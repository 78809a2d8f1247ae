//! The kind of answer that a question wants, and its tense.

use super::{
    asked::{Grain, Operator, Question, Tense},
    sense::Sense::{self, *},
    sentence::Sentence,
    talk::times_of,
    topic::Topic,
};

/// The words that change the kind of answer, and so must not be passed over.
pub(super) const WEIGHTY: &[Sense] =
    &[Most, Than, Count, Stop, First, Last, Run, Since, Usual, Unusual];

pub(super) fn tense(sentence: &Sentence) -> Tense {
    let is_past = |at: usize| match sentence.senses(at) {
        // At the end, or after 要, 了 marks a change.
        [Aspect] => {
            let is_attached =
                sentence.topic(at.wrapping_sub(1)).is_some() || sentence.topic(at + 1).is_some();
            let is_coming = sentence.word(at.wrapping_sub(2)).ends_with(['要', '快']);
            (is_attached || sentence.is(at + 1, &[Amount, What]))
                && !is_coming
                // 浪高過半米 is a limit.
                && !(sentence.word(at) == "过" && sentence.is(at + 1, &[Number]))
                && !sentence.is(at + 1, &[Break, Comma])
        }
        // 今天到現在, "so far this week".
        [Time] => sentence.holds(at, Past),
        senses => {
            senses.contains(&Past)
                && !(sentence.follows(at, &[Me]) && sentence.is(at + 1, &[Purpose, Plain, Filler]))
        }
    };
    match sentence.has(&[Future]) {
        true => Tense::Future,
        false if sentence.asking().any(is_past) => Tense::Past,
        false => Tense::Present,
    }
}

/// Whether a yes or a no would answer it. To "won't it rain?" either would mislead.
pub(super) fn is_closed(sentence: &Sentence) -> bool {
    let is_open = sentence.has(&[What, How, Which, Where, Count, Amount, Since])
        || sentence.has(&[Chance]) && !sentence.has(&[Whether])
        || sentence.has(&[Or]) && !sentence.has(&[About(Topic::Rain), About(Topic::Snow)])
        || asks_when(sentence);
    // "Frost tonight?"
    let is_event =
        |topic: Topic| topic.is_countable() || matches!(topic, Topic::Coat | Topic::Shorts);
    let is_clipped = sentence.folded.text().ends_with('?')
        && sentence.asking().filter_map(|at| sentence.topic(at)).any(is_event)
        && !sentence.has(&[Again, Outside]);
    let is_graded =
        sentence.has(&[Heavy]) && sentence.has(&[About(Topic::Rain), About(Topic::Snow)]);
    let is_inverted =
        sentence.has(&[Less, Trough, Unsigned]) && !sentence.has(&[Than, More, Number]);
    // "Too cold for the kids" is the asker's measure, not ours.
    let is_excess =
        sentence.asking().any(|at| sentence.word(at) == "too" && sentence.topic(at + 1).is_some());
    // 不會低於15度吧.
    let is_negated = sentence.asking().any(|at| {
        sentence.is(at, &[Not])
            && sentence.is(sentence.next(at + 1, &[Filler, Please]), &[Above, Below])
    });
    // "Too windy for the drone? Its limit is 20 mph": the asker's measure is not ours.
    let has_own_limit = !sentence.mentions(&[Past])
        && !sentence.has(&[Number])
        && sentence.all().any(|at| {
            sentence.token(at, |token| token.is_aside)
                && sentence.is(at, &[Number])
                && (sentence.unit(at + 1).is_some() || sentence.is(at + 1, &[Degree]))
        });
    !is_open
        && !is_negated
        && !is_excess
        && !has_own_limit
        && !is_graded
        && !is_inverted
        && !is_denied(sentence)
        && !is_two_sided(sentence)
        && (sentence.has(&[Whether, Future, Past, Suits]) || is_clipped)
}

/// Whether a yes to the words would be a no to the topic: "too wet for the washing?", "can I skip the coat?"
fn is_two_sided(sentence: &Sentence) -> bool {
    const OPPOSITES: [(Topic, Topic); 3] =
        [(Topic::Rain, Topic::Laundry), (Topic::Rain, Topic::Dry), (Topic::Warm, Topic::Coat)];
    let forgoes = |at| {
        let topic = sentence.topic(sentence.next(at + 1, &[The, Determiner]));
        sentence.is(at, &[Forgo]) && topic.is_some_and(Topic::is_advice)
    };
    let has = |topic| sentence.has(&[About(topic)]);
    OPPOSITES.iter().any(|&(one, other)| has(one) && has(other)) || sentence.asking().any(forgoes)
}

/// "Will the ferry be cancelled", unlike "should I cancel". Days off are the agencies' to tell.
pub(super) fn is_about_halt(sentence: &Sentence) -> bool {
    let is_own = |at| sentence.is(sentence.previous(at, &[Purpose, Filler, Whether]), &[Me]);
    sentence.asking().any(|at| sentence.is(at, &[Halt]) && !is_own(at))
        && !sentence.has(&[About(Topic::DayOff)])
}

/// "When will it rain", unlike "will it rain when I leave".
fn asks_when(sentence: &Sentence) -> bool {
    let opener = sentence.find(&[When, Whether, Future, Past]);
    sentence.asking().any(|at| {
        sentence.is(at, &[When])
            && (opener == Some(at) || !sentence.is(at + 1, &[Me, Determiner, The]))
    })
}

/// Whether "not" is said of the topic.
pub(super) fn is_denied(sentence: &Sentence) -> bool {
    const BETWEEN: &[Sense] =
        &[Filler, Future, Past, Aspect, Whether, It, Me, Purpose, Determiner, The];
    let denies = |at| {
        let is_skipped = |&at: &usize| sentence.is(at, BETWEEN) && sentence.topic(at).is_none();
        sentence.is(at, &[Not])
            && (at + 1..).find(|at| !is_skipped(at)).and_then(|at| sentence.topic(at)).is_some()
    };
    sentence.asking().any(denies)
}

/// Whether the low end is meant: the least wind, 最不會下雨, 雨最少.
pub(super) fn is_least(sentence: &Sentence) -> bool {
    let is_low = |at| {
        sentence.is(at, &[Less])
            && (sentence.is(at, &[More, Most])
                || sentence.is(at + 1, &[Break, Comma, Particle, What, Of]))
            || sentence.is(at, &[Less, Not]) && sentence.follows(at, &[More, Most])
    };
    // 多還是少 offers both ends.
    sentence.asking().any(|at| is_low(at) && !sentence.follows(at, &[Or]))
}

/// Sets the operator of a question whose legs, topics and bound are known, and accounts for its words.
pub(super) fn choose(sentence: &mut Sentence, question: &mut Question) {
    let (operator, used) =
        search(sentence, question).unwrap_or_else(|| ranking(sentence, question));
    // "Annual" and "average" may be said of one year too.
    // Some say "climate" for tomorrow's weather.
    let is_usual = sentence.asking().any(|at| {
        sentence.is(at, &[Usual]) && !sentence.is(at, &[Weather]) && sentence.grain(at).is_none()
    }) || sentence.has(&[Usual, Mean]) && is_timeless(question);
    question.is_usual = is_usual && operator != Operator::Departure;
    question.operator = operator;

    // "Is that normal" and "is that unusual" want opposite words for one answer.
    question.is_closed &= operator != Operator::Departure
        || !sentence.has(&[Usual])
        || sentence.has(&[Than, More, Compare, Above, Below]);
    sentence.account_for_all(used);
    sentence.account_for_all(&[Usual]);
}

/// Whether it names no time, or one that every year has.
fn is_timeless(question: &Question) -> bool {
    question.tense != Tense::Past
        && question.legs.iter().all(|leg| leg.time.as_ref().is_none_or(|time| time.is_any_year()))
}

/// What is picked or counted: the unit that the asking word holds, or the next one after it.
fn grain(sentence: &Sentence, askers: &[Sense]) -> Option<Grain> {
    let own =
        sentence.asking().filter(|&at| sentence.is(at, askers)).find_map(|at| sentence.grain(at));
    let later = || {
        sentence
            .asking()
            .skip_while(|&at| !sentence.is(at, askers))
            .find_map(|at| sentence.grain(at))
    };
    own.or_else(later).or_else(|| sentence.asking().find_map(|at| sentence.grain(at)))
}

type Choice = (Operator, &'static [Sense]);

fn search(sentence: &Sentence, question: &Question) -> Option<Choice> {
    let has = |senses| sentence.has(senses);
    // 雨天有多少.
    let has_kind_of_day = sentence
        .asking()
        .any(|at| sentence.topic(at).is_some() && sentence.is(at, &[Per(Grain::Day)]));
    let has_time = question.legs.iter().any(|leg| leg.time.is_some());
    let (counted, is_past) = (
        grain(sentence, &[Count]).filter(|_| has(&[Count]) || has(&[Amount]) && has_kind_of_day),
        question.tense == Tense::Past,
    );
    let is_when = asks_when(sentence) || has(&[Which]);
    // 多少天沒下雨了 asks when it last did.
    let is_lack =
        is_denied(sentence) || has(&[Last]) || question.topic() == Some(Topic::Dry) && is_past;
    let is_drought = !has_time && is_lack && !has(&[Most]) && (counted.is_some() || has(&[Since]));
    let is_since =
        sentence.asking().any(|at| sentence.is(at, &[Since]) && !sentence.token(at, |t| t.is_han));
    // "How often", or "what are the odds", of one day in each of several years.
    let is_yearly = has(&[Years])
        && question.legs.len() > 1
        && !has(&[Most, More, Amount])
        && (counted.is_some() || question.topic().is_some_and(Topic::is_countable));
    // One day above 30 is no yes to "above 30 every day?"
    let is_daily = has(&[Daily]) && has_time && question.bound.is_some();
    Some(if is_drought || is_since {
        (Operator::Last, &[Count, Since, Last, Stop, Run])
    } else if has(&[Run]) && (has_time || has(&[Most])) {
        (Operator::Run, &[Run, Count, Most, Stop, Since])
    } else if counted == Some(Grain::Year) || is_yearly {
        (Operator::CountLegs, &[Count])
    } else if (counted == Some(Grain::Day) || is_daily) && !has(&[Most]) {
        (Operator::Count, &[Count])
    } else if has(&[Last]) && (is_when || is_past || !has(&[Future, Stop])) {
        (Operator::Last, &[Last, Since])
    } else if has(&[First]) && (has_time || is_past) && (is_when || has(&[What])) {
        (Operator::First, &[First])
    } else if has(&[First]) && has(&[What]) {
        (Operator::Next, &[First])
    } else if has(&[Stop]) || has(&[Since, Last]) && has(&[Future]) {
        (Operator::Until, &[Stop, Since, Last])
    } else if is_past && !has_time && is_when && !has(&[Most, More]) && !question.topic()?.is_sun()
    {
        (Operator::Last, &[])
    } else {
        return None;
    })
}

fn ranking(sentence: &Sentence, question: &Question) -> Choice {
    let has = |senses| sentence.has(senses);
    // "Which day is coldest in Oslo and Bergen" picks a day for each, and not a place.
    let has_most = has(&[Most]);
    let picks_day = sentence.asking().any(|at| {
        let is_ranked = has_most && sentence.topic(at.wrapping_sub(1)).is_some();
        sentence.is(at, &[Per(Grain::Day)]) && (sentence.is(at, &[Which]) || is_ranked)
    }) && times_of(&question.legs).len() < 2
        && !has(&[Where]);
    let (topic, is_several) = (question.topic(), question.legs.len() > 1 && !picks_day);
    let is_activity = topic.is_some_and(Topic::is_activity);
    let is_countable = question.bound.is_some() || topic.is_some_and(Topic::is_countable);
    let picked = grain(sentence, &[Which, When, Most]);
    let is_against =
        has(&[Than, Compare, More]) || question.bound.is_none() && has(&[Above, Below]);
    let is_norm = has(&[Usual, Mean]) && is_against && !is_several && !has(&[Which, When]);
    // "Was it a wet autumn".
    let is_of_a_kind = sentence.asking().any(|at| {
        sentence.topic(at).is_some_and(Topic::has_normal)
            && sentence.follows(at, &[Determiner])
            && sentence.is(at + 1, &[Time])
    }) && question.is_closed
        && question.tense == Tense::Past;
    // "Is today typical".
    let is_typical = has(&[Usual])
        && question.is_closed
        && !is_several
        && question
            .legs
            .iter()
            .any(|leg| leg.time.as_ref().is_some_and(|time| !time.is_any_year()))
        && !has(&[Per(Grain::Year), Years]);
    let is_odd = is_of_a_kind
        || is_typical
        || has(&[Unusual]) && (question.is_closed || !has(&[Usual]) || has(&[Or])) && !is_several;
    // 白天最高幾度，晚上最低幾度 asks for two figures.
    let is_choice = has(&[Which, Where, More, Compare])
        || has(&[Most]) && (has(&[Or]) || !has(&[What, Amount, Degree]))
        || sentence.find(&[Most]).is_some_and(|at| {
            sentence.follows(at, &[The]) && sentence.is(at + 1, &[Time]) && !has(&[And])
        })
        || has(&[Or]) && (is_activity || !question.is_closed && topic.is_some());
    if is_norm || is_odd {
        (Operator::Departure, &[Than, Unusual, Above, Below])
    } else if is_several
        && (has(&[Than]) || has(&[More]) && question.is_closed && !has(&[And]))
        && !has(&[Which, Where, Or])
        && question.legs.len() == 2
    {
        // 最高溫 then only names what is compared.
        let is_end = matches!(topic, Some(Topic::High | Topic::Low));
        (Operator::Than, if is_end { &[Than, Most] } else { &[Than] })
    } else if is_several && is_among(sentence, question) {
        (Operator::Among, &[])
    } else if is_several && (is_choice || has(&[Than])) {
        (Operator::Compare, &[Most, Than])
    } else if topic.is_some_and(Topic::is_sun) {
        (Operator::Tell, &[Count, Stop, First])
    } else if has(&[Which]) && picked == Some(Grain::Day) && is_countable && !has(&[Most, More]) {
        (if has(&[Upcoming]) { Operator::Next } else { Operator::Days }, &[First])
    } else if let Some(grain) = picked.filter(|&grain| {
        has(&[Most]) || has(&[Which]) || grain == Grain::Hour && has(&[More]) && asks_when(sentence)
    }) {
        (Operator::Most(grain), &[Most])
    } else if asks_when(sentence)
        && (is_countable || !topic.is_some_and(Topic::is_ranked))
        && !has(&[Most])
        && topic.is_some()
    {
        (Operator::Next, &[First])
    } else if asks_when(sentence) || has(&[Which]) || has(&[Most]) && has(&[Good]) {
        let is_season = has(&[Usual])
            || (has(&[Travel])
                || has(&[Good])
                    && has(&[For, Place])
                    && !has(&[Activity])
                    && topic == Some(Topic::Outdoors))
                && is_timeless(question);
        (
            Operator::Most(if is_season { Grain::Month } else { picked.unwrap_or(Grain::Day) }),
            &[Most],
        )
    } else if has(&[Hourly]) && question.bound.is_none() {
        (Operator::Hourly, &[])
    } else if has(&[Than]) || question.bound.is_none() && is_comparative(sentence, topic) {
        (Operator::Than, &[Than])
    } else {
        // "The strongest gust" is a figure, and so are "how many degrees" and hours of sunshine.
        let is_share = sentence.find(&[Count]).is_some_and(|at| sentence.is(at + 1, &[For, Time]));
        let is_figure = grain(sentence, &[Count]).is_none() && !is_share
            || matches!(topic, Some(Topic::Sunshine | Topic::Sunny));
        (Operator::Tell, if is_figure { &[Most, Count, Since] } else { &[Most] })
    }
}

/// "Which stop gets rain", unlike "which gets the most" and 哪裡雨多.
fn is_among(sentence: &Sentence, question: &Question) -> bool {
    let is_event =
        |topic: Topic| topic.is_countable() || matches!(topic, Topic::Thunder | Topic::Fog);
    let is_graded = |at| {
        sentence.topic(at).is_some()
            && sentence.token(at + 1, |next| next.is_han)
            && sentence.is(sentence.next(at + 1, &[Future]), &[Filler, Less])
            && !sentence.is(at + 1, &[Particle])
    };
    sentence.has(&[Which, Where])
        && !sentence.has(&[More, Most, Than, Compare, Amount, Chance, Likely, Good, Usual, Mean])
        && (question.bound.is_some()
            || question.topic().is_some_and(is_event) && !sentence.asking().any(is_graded))
}

/// "Will it be warmer", unlike "any more rain?" and 穿什麼比較好.
fn is_comparative(sentence: &Sentence, topic: Option<Topic>) -> bool {
    let is_degree =
        |topic: Topic| topic.is_ranked() && (topic == Topic::Outdoors || !topic.is_advice());
    let compares = |at| {
        sentence.is(at, &[More])
            && !(sentence.is(at + 1, &[About(Topic::Rain), About(Topic::Snow)])
                && sentence.topic(at).is_none())
    };
    topic.is_some_and(is_degree) && !sentence.has(&[Activity]) && sentence.asking().any(compares)
}
