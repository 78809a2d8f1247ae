//! From the words of a question to a [`Query`].

mod chinese;
mod english;
mod intent;
mod lexicon;
mod place;
pub mod query;
mod sentence;
mod spans;
mod tense;
#[cfg(test)]
mod tests;
mod time;

use chinese_number::{ChineseCountMethod, ChineseToNumber};
use chrono::{DateTime, FixedOffset};

use self::{
    intent::Intent,
    lexicon::Word::{self, *},
    query::{Bound, Form, Query, Tense, Topic},
    sentence::{Kind, Sentence},
};
use crate::{
    dates,
    lang::Lang,
    places::{self, Lookup},
    units::Units,
};

/// More would bury the answer.
const MAX_TOPICS: usize = 3;

/// What the conversation has settled so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Context {
    pub query: Option<Query>,
    /// The last question failed for want of a place.
    pub wants_place: bool,
}

/// `None` if the question is not about the weather. `now` only serves to see how times relate:
/// the tool resolves them again, on the place's clock.
pub(crate) fn read(question: &str, context: &Context, now: DateTime<FixedOffset>) -> Option<Query> {
    let sentence = Sentence::new(question);
    let runs = place::find(&sentence, context.wants_place);
    let intent = intent::of(&sentence, &runs, context.query.is_some());
    if intent == Intent::Other {
        return None;
    }
    let kinds = intent::outside_names(&sentence, &runs);
    let tense = tense::of(&sentence);
    let dates = time::find(&sentence, tense, now);
    let tense = match tense {
        Tense::Present if dates.iter().any(|text| tense::runs_until_now(text, now)) => Tense::Past,
        tense => tense,
    };
    let mut query = Query {
        places: Vec::new(),
        topics: topics(&kinds),
        form: form(&sentence, &kinds, runs.len().max(dates.len()) > 1),
        dates,
        tense,
        is_closed: is_closed(&sentence),
        bound: bound(&sentence),
        units: sentence
            .words()
            .find_map(|word| if let Unit(units) = word { Some(units) } else { None }),
    };
    for name in runs.iter().map(|run| place::name(&sentence, run.clone())) {
        if query.places.last().is_none_or(|last| *last != name) {
            query.places.push(name);
        }
    }
    // Nobody asks whether it will pass 80 °C.
    if query.bound.is_some_and(|bound| bound.degrees > 55.0) {
        query.units = query.units.or(Some(Units::Imperial));
    }
    match &context.query {
        Some(earlier) => follow(&mut query, earlier, &sentence, intent, now),
        // With nothing before it, a known place alone asks for its weather; a time takes a "how".
        None if intent == Intent::Fragment => {
            let is_asked = !query.dates.is_empty() && sentence.has(How);
            let is_journey = sentence.has(For) && !sentence.has(How);
            let is_known = query.places.first().map(|place| places::is_known(place));
            if !is_known.unwrap_or(is_asked) || is_journey {
                return None;
            }
        }
        None => {}
    }
    imply_dates(&mut query, &sentence, now);
    if let [first, second] = query.dates.as_mut_slice()
        && let Some(same) = time::against(first, second, now, latitude(&query.places))
    {
        *second = same;
    }
    Some(query)
}

/// That of the first place, for its seasons; 0 if the table cannot tell.
fn latitude(names: &[String]) -> f64 {
    match names.first().map(|name| places::lookup(name, Lang::En)) {
        Some(Lookup::Found(place)) => place.coord.lat,
        _ => 0.0,
    }
}

fn topics(kinds: &[Kind]) -> Vec<Topic> {
    let mut topics = Vec::new();
    for kind in kinds {
        let topic = match kind {
            Kind::Word(Sure(topic) | Hint(topic) | More(topic) | Most(topic)) => *topic,
            Kind::Word(Activity | Suits) => Topic::Outdoors,
            _ => continue,
        };
        if !topics.contains(&topic) {
            topics.push(topic);
        }
    }
    // A warning or a day off is never crowded out.
    topics.sort_by_key(|topic| !matches!(topic, Topic::Warning | Topic::DayOff));
    let all = topics.clone();
    topics.retain(|&topic| !all.iter().any(|&other| other != topic && covers(other, topic)));
    topics.truncate(MAX_TOPICS);
    topics
}

/// Whether the answer to `topic` makes one to `other` needless.
fn covers(topic: Topic, other: Topic) -> bool {
    use Topic::*;
    match other {
        Outdoors => true,
        Warning => topic == DayOff,
        Rain => matches!(topic, Umbrella | Warning | DayOff | Laundry),
        Wind | Storm | Snow => matches!(topic, Warning | DayOff),
        Temperature => matches!(topic, High | Low | Hot | Warm | Cool | Cold | Frost | Coat),
        Clothing => matches!(topic, Coat | Shorts | Umbrella | Sunscreen | Laundry | Mask | Snow),
        Shorts | Cold | Cool => topic == Coat,
        Warm => matches!(topic, Hot | Shorts),
        Sunny => matches!(topic, Sunrise | Sunset | Sunscreen | Uv | Laundry),
        Cloudy => topic == Sunny,
        Uv => topic == Sunscreen,
        Air => matches!(topic, Mask | Temperature | Humidity),
        _ => false,
    }
}

/// `is_several`: it names more than one place or time.
fn form(sentence: &Sentence, kinds: &[Kind], is_several: bool) -> Form {
    let has = |wanted: fn(Word) -> bool| {
        kinds.iter().any(|kind| matches!(kind, Kind::Word(word) if wanted(*word)))
    };
    let falls = has(|word| {
        matches!(word, Sure(Topic::Rain | Topic::Snow) | Hint(Topic::Rain | Topic::Snow))
    });
    let text = sentence.text(0..kinds.len());
    let is_ranked = is_several
        || ["最", "most", "least", "best", "heaviest"]
            .iter()
            .any(|word| text.replace("最近", "").contains(word));
    if has(|word| word == Stop) && (falls || topics(kinds).is_empty()) {
        Form::Until
    } else if falls && has(|word| word == WhichDay) && !is_ranked {
        Form::Days
    } else if has(|word| word == Than) {
        Form::Than
    } else if has(|word| matches!(word, WhichDay | Most(_)))
        || (is_several && has(|word| matches!(word, Which | Or | More(_))))
    {
        Form::Which
    } else if has(|word| word == When) && (!has(|word| word == Whether) || opens_with_when(kinds)) {
        Form::When
    } else if has(|word| matches!(word, More(_))) {
        Form::Than
    } else {
        Form::Open
    }
}

fn is_closed(sentence: &Sentence) -> bool {
    let is_open = |word| matches!(word, What | How | Or | When | WhichDay);
    // A longer word may hold the question: "how cold", 多少雨.
    let holds_one = |at: usize| {
        matches!(sentence.kind(at), Kind::Word(_))
            && ["多少", "几度", "几级"].iter().any(|word| sentence.text(at..at + 1).contains(word))
    };
    !sentence.words().any(is_open)
        && !sentence.text(0..sentence.tokens.len()).contains("how ")
        && !(0..sentence.tokens.len()).any(holds_one)
        && sentence.words().any(|word| matches!(word, Whether | Future | Past))
}

/// "When will it rain", unlike "will it rain when I leave".
fn opens_with_when(kinds: &[Kind]) -> bool {
    let mut openers =
        kinds.iter().filter(|k| matches!(k, Kind::Word(When | Whether | Future | Past)));
    openers.next() == Some(&Kind::Word(When))
}

fn bound(sentence: &Sentence) -> Option<Bound> {
    let at = sentence.tokens.iter().position(|t| matches!(t.kind, Kind::Word(Above | Below)))?;
    if sentence.kind(at + 1) == Kind::Time {
        return None;
    }
    let rest = sentence.text(at..sentence.tokens.len());
    let rest = rest.get(sentence.text(at..at + 1).len()..)?.trim_start();
    let below_zero = ["-", "minus ", "零下", "负"].iter().find_map(|sign| rest.strip_prefix(sign));
    let is_digit = |c: char| c.is_ascii_digit() || ".零一二两三四五六七八九十百".contains(c);
    let number = below_zero.unwrap_or(rest).split(|c| !is_digit(c)).next()?.trim_end_matches('.');
    let in_words = || number.to_number(ChineseCountMethod::TenThousand).ok().map(|n: u8| n.into());
    let size: f64 = number.parse().ok().or_else(in_words).filter(|size| *size < 200.0)?;
    let degrees = if below_zero.is_some() { -size } else { size };
    Some(Bound { above: sentence.kind(at) == Kind::Word(Above), degrees })
}

/// Keeps from the question before what this one does not restate.
fn follow(
    query: &mut Query,
    earlier: &Query,
    sentence: &Sentence,
    intent: Intent,
    now: DateTime<FixedOffset>,
) {
    let is_fragment = intent == Intent::Fragment;
    let is_new_place = !query.places.is_empty() || sentence.has(Here);
    // 比大阪呢, "is it colder than Osaka": the other side is the place before.
    if !is_new_place {
        query.places.clone_from(&earlier.places);
    } else if query.places.len() == 1 && is_second(sentence, Kind::Place) {
        query.places.splice(0..0, earlier.places.first().cloned());
    }
    let is_whole_question =
        is_new_place && !is_fragment && !sentence.has(Again) && !is_second(sentence, Kind::Place);
    let is_range = |text: &String| dates::resolve(text, now).is_ok_and(|w| w.start != w.end);
    let keeps_dates = match query.form {
        Form::When | Form::Until => false,
        Form::Which | Form::Days => query.places.len() > 1 || earlier.dates.iter().all(is_range),
        Form::Open | Form::Than => true,
    };
    match (query.dates.as_mut_slice(), earlier.dates.as_slice()) {
        _ if is_whole_question => {}
        ([], _) if keeps_dates => query.dates.clone_from(&earlier.dates),
        ([date], [before]) if is_fragment => {
            let kept = time::on_day_of(before, date, now);
            if let Some(kept) =
                kept.or_else(|| time::same_days_in(date, before, now, latitude(&query.places)))
            {
                *date = kept;
            }
        }
        _ => {}
    }
    if is_fragment {
        query.topics.clone_from(&earlier.topics);
        query.is_closed |= earlier.is_closed;
        if query.dates == earlier.dates {
            query.tense = earlier.tense;
        }
        query.bound = earlier.bound.filter(|_| query.units.is_none());
        let keeps_form = match earlier.form {
            Form::Than => query.places.len().max(query.dates.len()) > 1,
            Form::Until => !sentence.has(Whether),
            _ => true,
        };
        if query.form == Form::Open && keeps_form {
            query.form = earlier.form;
        }
    }
    query.units = query.units.or(earlier.units);
}

/// Whether the first token of this kind comes after "than".
fn is_second(sentence: &Sentence, kind: Kind) -> bool {
    let mut kinds = sentence.tokens.iter().map(|token| token.kind);
    kinds.find(|&other| other == kind || other == Kind::Word(Than)) == Some(Kind::Word(Than))
        && kinds.any(|other| other == kind)
}

/// Adds the dates that go without saying.
fn imply_dates(query: &mut Query, sentence: &Sentence, now: DateTime<FixedOffset>) {
    let topic = query.topics.first().copied();
    let is_daily = matches!(
        topic,
        Some(Topic::Sunrise | Topic::Sunset | Topic::Daylight | Topic::High | Topic::Low)
    );
    let days_ahead = |text: &String| {
        let when = dates::resolve(text, now).ok().filter(|when| when.hours.is_none())?;
        let ahead = (when.start - now.date_naive()).num_days();
        (when.start == when.end || ahead >= 0).then_some(ahead)
    };
    let implied = match (query.form, query.dates.as_slice()) {
        _ if query.places.len() > 1 => return,
        (Form::When | Form::Which | Form::Until, []) if is_daily => return,
        (Form::Which, []) if query.is_closed => return,
        (Form::When | Form::Which, []) if topic.is_some_and(Topic::is_air) => "next 4 days",
        (Form::When, []) if matches!(topic, Some(Topic::Rain | Topic::Snow)) => "next 14 days",
        (Form::When | Form::Which | Form::Days, []) => "next 7 days",
        (Form::Until, []) => "next 3 days",
        (Form::Than, [_]) if is_second(sentence, Kind::Time) => {
            return query.dates.insert(0, "today".to_owned());
        }
        // "Will it be warmer tomorrow" means than today.
        (Form::Than, [date]) if !sentence.has(Than) => match days_ahead(date) {
            Some(0) => "yesterday",
            Some(-7..=7) => "today",
            _ => return,
        },
        _ => return,
    };
    query.dates.push(implied.to_owned());
}
