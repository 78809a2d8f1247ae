//! Whether a message is about the weather.

use super::{
    asked::{Grain, Limit},
    sense::Sense::{self, *},
    sentence::Sentence,
    topic::Topic,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Weather,
    /// A place, a time, a unit or an operator, and little else: "and tomorrow?", 大阪呢.
    Fragment,
    Other,
}

const QUESTION: &[Sense] =
    &[Whether, Future, Past, What, How, When, Which, Where, Count, Amount, Since, Chance];
const OTHER_SUBJECT: &[Sense] = &[Thing, Errand, Command, Unknown];

/// `is_follow_up`: the conversation has been about the weather.
pub(super) fn of(sentence: &Sentence, is_follow_up: bool) -> Intent {
    let has = |senses| sentence.has(senses);
    let has_time = sentence.mentions(&[Time, Length, Years]);
    let has_place = sentence.mentions(&[Place]);
    let is_situated = has_time || has_place || is_follow_up || has(&[Here, Outside]);
    let is_question = has(QUESTION) || (is_follow_up && has(&[Again]));
    // "Will it…" and 明天會… are how people ask of the weather, and of little else.
    let subject =
        sentence.asking().find(|&at| sentence.is_subject(at) || sentence.is(at, OTHER_SUBJECT));
    let leads = subject.is_some_and(|at| sentence.is_subject(at));
    let is_impersonal = is_question && (has(&[It]) || leads || has_time && has(&[Future]));
    let unknown = sentence.asking().filter(|&at| sentence.is(at, &[Unknown])).count();
    let (thing, errand) = (has(&[Thing]), has(&[Errand]));
    let is_part = |at| sentence.is(at, &[About(Topic::Depth), About(Topic::Bearing)]);
    let has_topic = sentence.asking().any(|at| is_hint(sentence, at) && !is_part(at));

    let is_weather = if is_command(sentence) || (!is_question && is_title(sentence)) {
        false
    } else if has(&[Weather]) {
        !thing || has_time || has_place
    } else if sentence.asking().any(|at| sentence.is(at, &[Sure]) && sentence.topic(at).is_some()) {
        let is_statement = !is_question && !is_situated;
        (!thing || (is_impersonal && is_situated)) && !(is_statement && (errand || unknown > 0))
    } else if thing {
        has_topic
            && has_time
            && (leads && is_question || has_place && has(&[Or, Than]) && has(&[More, Most]))
    } else if has(&[Sure]) {
        is_situated || (unknown == 0 && !errand)
    } else if has_topic {
        let is_measure = sentence.asking().filter_map(|at| sentence.topic(at)).any(|topic| {
            matches!(topic, Topic::Temperature | Topic::High | Topic::Low | Topic::Wind)
        });
        let is_personal = !has_time && !has_place && has(&[You]);
        let allowance = usize::from(is_situated && is_question) + usize::from(is_impersonal) * 2;
        (is_question || has_time || has_place || has(&[Here, Outside]) || is_measure)
            && !is_personal
            && unknown <= allowance
            && (!errand || (is_impersonal && (is_situated || has(&[It]))))
    } else {
        let is_choice = has(&[Which, When, Or, Most]) && (has_time || has_place);
        let is_activity = sentence.mentions(&[Activity, Travel]);
        let asks_leave = has(&[Suits, Can, Good])
            || sentence.word(sentence.previous(sentence.tokens.len(), &[Break])) == "ok";
        let asks_day = has(&[Suits, Good]) && has(&[Which, When, Most, Or]) && is_choice;
        let is_measured = has(&[Degree])
            || has(&[Above, Below])
                && has(&[Number])
                && (has(&[It, First, Last, Count]) && unknown == 0
                    || sentence.asking().any(|at| sentence.unit(at).is_some()));
        let compares = sentence.all().filter(|&at| sentence.is(at, &[Place])).count() > 1
            && has(&[Compare])
            && !has(&[Plain]);
        !errand
            && (is_activity
                && is_situated
                && (asks_leave || is_choice && has(&[Or, Per(Grain::Day)]))
                || asks_day
                || has(&[Suits]) && has_time && is_question
                || is_measured && is_question
                || unknown == 0 && (has(&[Outside]) || compares))
    };
    match is_weather {
        true => Intent::Weather,
        false if is_fragment(sentence, is_follow_up) => Intent::Fragment,
        false => Intent::Other,
    }
}

/// What the data cannot know, if that is what is asked.
pub(super) fn limit(sentence: &Sentence, intent: Intent) -> Option<Limit> {
    let has = |senses| sentence.has(senses);
    let topics = || sentence.asking().filter_map(|at| sentence.topic(at));
    let (is_weather, has_time) = (intent == Intent::Weather, sentence.mentions(&[Time]));
    let places = sentence.all().filter(|&at| sentence.is(at, &[Place])).count();
    // 去看櫻花會下雨嗎 asks about rain.
    let is_purpose = |at| {
        sentence.is(sentence.previous(at, &[Place, The, Please, Filler, Plain]), &[Purpose, In])
    };
    let is_beside = sentence.asking().any(|at| sentence.is(at, &[Beyond]) && !is_purpose(at));
    let is_among = sentence.asking().any(|at| {
        sentence.is(at, &[Which])
            && sentence.grain(at).is_none()
            && sentence.is(at + 1, &[Place, Site, Vast])
    });
    let is_sought = (has(&[Where]) || is_among)
        && places < 2
        && !has(&[About(Topic::Bearing), About(Topic::Direction)]);
    let is_named = sentence.asking().any(|at| {
        sentence.is(at, &[About(Topic::Typhoon)])
            && (sentence.follows(at, &[Unknown]) || sentence.is(at + 1, &[Unknown]))
    });
    let is_storm = topics().any(|topic| topic == Topic::Warning)
        && (has(&[Past, ThatDay, On, Last]) || is_named && has(&[When, Which]) && !has(&[Future]))
        && !has_time;
    if has(&[Beyond])
        && !has(&[Thing, Command])
        && (!is_weather || is_beside && !has(&[Weather, Sure, About(Topic::Warning)]))
    {
        Some(Limit::Nature)
    } else if intent != Intent::Other
        && (has(&[Record]) || has(&[Ever]) && has(&[Most, Past]) && !has_time)
    {
        Some(Limit::Record)
    } else if is_weather
        && (has(&[Vast]) && places == 0 || is_sought && (places == 1 || !has(&[Again, More, Most])))
    {
        Some(Limit::Search)
    } else {
        (is_weather && is_storm).then_some(Limit::Storm)
    }
}

/// Whether it names a topic, and is not one character of an unknown word (冷笑話).
pub(super) fn is_hint(sentence: &Sentence, at: usize) -> bool {
    let is_stuck = sentence.word(at).chars().count() == 1
        && (sentence.follows(at, &[Unknown]) || sentence.is(at + 1, &[Unknown]));
    match sentence.topic(at) {
        None => false,
        Some(Topic::Clothing) => true,
        Some(_) => !is_stuck,
    }
}

/// Whether the only words of weather have capitals, as in "find The Perfect Storm".
fn is_title(sentence: &Sentence) -> bool {
    let is_titled = |at| {
        sentence.token(at, |token| token.capital)
            && sentence.topic(at).is_some_and(|topic| {
                !matches!(topic, Topic::Uv | Topic::Air | Topic::Humidity | Topic::Temperature)
            })
    };
    let mut subjects = sentence.all().filter(|&at| sentence.is_subject(at)).peekable();
    subjects.peek().is_some() && subjects.all(is_titled)
}

/// "Play Purple Rain" is one; "play the forecast" and "will it rain when we play" are not.
fn is_command(sentence: &Sentence) -> bool {
    const LEAD_IN: &[Sense] = &[
        Time, Place, Comma, Break, Number, Please, Greeting, Again, Here, In, For, On, The, Of,
        And, Determiner, Me, Plain, Filler, Purpose,
    ];
    // 下雨前提醒我 puts its verb last.
    if sentence.asking().any(|at| matches!(sentence.word(at), "提醒" | "通知我" | "叫我"))
        && !sentence.has(QUESTION)
    {
        return true;
    }
    let mut rest = sentence.asking().skip_while(|&at| sentence.is(at, LEAD_IN));
    rest.next().is_some_and(|at| sentence.is(at, &[Command]))
        && !sentence.has(&[Whether, Future])
        && rest.any(|at| !sentence.is(at, LEAD_IN) && !sentence.is(at, &[Weather, Outside]))
}

fn is_fragment(sentence: &Sentence, is_follow_up: bool) -> bool {
    let has = |senses| sentence.has(senses);
    let is_setting = sentence
        .mentions(&[Time, Length, Place, Here, ThatDay, Outward, Homeward, Years])
        || sentence.all().any(|at| sentence.shift(at).is_some() || sentence.unit(at).is_some());
    // 幾點停 and "is that normal" leave the subject unsaid.
    let is_operator = has(&[Above, Below]) && has(&[Number])
        || has(&[
            When, Since, Usual, Unusual, Hourly, Amount, Count, Than, Compare, Which, Most, More,
        ]);
    // 東京現在幾點 asks the time, and "when is Easter" a date.
    let asks_time = has(&[When]) && has(&[Time, Place]) && !has(&[Stop, Most, Good])
        || has(&[Which]) && has(&[Per(Grain::Day)]) && !has(&[Most, More]);
    // 去東京玩三天 is a leg of a trip.
    let is_stay = sentence.mentions(&[Time, Length])
        && sentence.mentions(&[Place])
        && (is_follow_up || has(&[How, Length]));
    let is_correction =
        is_follow_up && has(&[Again, And]) && has(&[Place]) && !has(&[What, How, Whether]);
    let is_foreign = |at| {
        sentence.is(at, &[Thing, Errand, Command, Unknown, You, Beyond])
            || sentence.is(at, &[Plain, Activity]) && !is_stay && !is_correction
    };
    (is_setting || is_operator && is_follow_up) && !asks_time && !sentence.asking().any(is_foreign)
}
