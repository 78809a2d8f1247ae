//! Whether a question is about the weather.

use std::ops::Range;

use super::{
    lexicon::Word::{self, *},
    query::Topic,
    sentence::{Kind, Sentence},
};

/// Everyday words that add no subject to a fragment.
const GLUE: &str =
    "i im live that no usually typically normally 我 用 是 如果 不是 不对 还 还会 下 才";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Weather,
    /// A place, a time or a unit and little else: "and tomorrow?", 大阪呢.
    Fragment,
    Other,
}

/// `places`: the runs of tokens that are names, whose words say nothing of the intent.
/// `is_follow_up`: the conversation has been about the weather.
pub(super) fn of(sentence: &Sentence, places: &[Range<usize>], is_follow_up: bool) -> Intent {
    let kinds = outside_names(sentence, places);
    let has = |wanted: fn(Word) -> bool| {
        kinds.iter().any(|kind| matches!(kind, Kind::Word(word) if wanted(*word)))
    };
    let unknown = kinds.iter().filter(|&&kind| kind == Kind::Unknown).count();
    let has_time = kinds.contains(&Kind::Time);
    let is_situated = has_time || !places.is_empty() || has(|w| matches!(w, Here | Outside));
    let is_question =
        has(|word| matches!(word, Whether | Future | Past | What | How | When | WhichDay))
            || (is_follow_up && has(|word| matches!(word, Again | Which)));
    // "Will it…" and 明天會… are how people ask of the weather, and of little else.
    let is_impersonal = is_question && (has(|word| word == It) || opens_with_weather(&kinds));
    let (thing, errand) = (has(|word| word == Thing), has(|word| word == Errand));
    let command = is_command(&kinds);

    let says =
        |texts: &[&str]| (0..kinds.len()).any(|at| texts.contains(&sentence.text(at..at + 1)));

    let is_weather = if command || (!is_question && is_title(sentence, &kinds)) {
        false
    } else if has(|word| word == Weather) {
        !thing || has_time || !places.is_empty()
    } else if has(|word| matches!(word, Sure(_))) {
        let is_statement = !is_question && !is_situated;
        (!thing || (is_impersonal && is_situated)) && !(is_statement && (errand || unknown > 0))
    } else if thing {
        false
    } else if says(&["forecast", "预报"]) && is_situated {
        true
    } else if has(|word| matches!(word, Hint(_) | More(_) | Most(_))) {
        let is_measure = has(|word| {
            matches!(word, Hint(Topic::Temperature | Topic::High | Topic::Low | Topic::Wind))
        });
        let is_personal = !is_situated && says(&["你", "you", "that"]);
        let allowance = usize::from(is_situated && is_question) + usize::from(is_impersonal) * 2;
        (is_question || is_situated || is_measure)
            && !is_personal
            && unknown <= allowance
            && !touches_unknown(sentence, &kinds)
            && (!errand || (is_impersonal && (is_situated || has(|word| word == It))))
    } else if has(|word| word == Activity) {
        let asks_leave = has_time
            && unknown == 0
            && says(&["can", "able", "should", "可以", "能", "能不能", "可不可以"]);
        !errand && ((has(|word| matches!(word, Suits | WhichDay)) && is_situated) || asks_leave)
    } else {
        let asks_day = has(|word| word == Suits) && has(|word| word == WhichDay);
        let compares = places.len() > 1 && says(&["compare", "比较", "对比"]);
        let is_bare = !errand && unknown == 0;
        is_bare
            && (has(|word| word == Outside) || asks_day || (compares && !has(|word| word == Plain)))
    };
    if is_weather {
        Intent::Weather
    } else if is_fragment(sentence, &kinds) {
        Intent::Fragment
    } else {
        Intent::Other
    }
}

pub(super) fn outside_names(sentence: &Sentence, places: &[Range<usize>]) -> Vec<Kind> {
    let mut kinds: Vec<_> = sentence.tokens.iter().map(|token| token.kind).collect();
    for run in places {
        kinds.get_mut(run.clone()).unwrap_or_default().fill(Kind::Place);
    }
    kinds
}

/// Whether the only words of weather have capitals, as in "find The Perfect Storm".
fn is_title(sentence: &Sentence, kinds: &[Kind]) -> bool {
    let mut of_weather = sentence
        .tokens
        .iter()
        .zip(kinds)
        .filter_map(|(token, kind)| match kind {
            Kind::Word(
                Sure(Topic::Uv | Topic::Air | Topic::Humidity)
                | Hint(Topic::Temperature)
                | Weather
                | Outside,
            ) => Some(false),
            Kind::Word(Sure(_) | Hint(_) | More(_) | Most(_)) => Some(token.capital),
            _ => None,
        })
        .peekable();
    of_weather.peek().is_some() && of_weather.all(|capital| capital)
}

fn is_setting(kind: Kind) -> bool {
    matches!(kind, Kind::Time | Kind::Place | Kind::Comma | Kind::Break | Kind::Number)
        || matches!(kind, Kind::Word(Please | Again | Here | In | For | On | The | Of | And))
}

/// Whether the weather comes before any other subject.
fn opens_with_weather(kinds: &[Kind]) -> bool {
    let subject = kinds.iter().find_map(|kind| match kind {
        Kind::Word(Weather | Sure(_) | Hint(_) | More(_)) => Some(true),
        Kind::Word(Thing | Errand | Command) | Kind::Unknown => Some(false),
        _ => None,
    });
    subject == Some(true)
}

/// "Play Purple Rain" is one; "play the forecast" and "will it rain when we play" are not.
fn is_command(kinds: &[Kind]) -> bool {
    let is_lead_in =
        |kind: &&Kind| is_setting(**kind) || matches!(kind, Kind::Word(Determiner | Plain));
    let mut rest = kinds.iter().skip_while(is_lead_in);
    rest.next() == Some(&Kind::Word(Command))
        && rest.any(|kind| !is_lead_in(&kind) && !matches!(kind, Kind::Word(Weather | Outside)))
}

/// Whether every hint is one character stuck to an unknown one, and so part of another word (冷笑話).
fn touches_unknown(sentence: &Sentence, kinds: &[Kind]) -> bool {
    let is_unknown = |index: usize| kinds.get(index) == Some(&Kind::Unknown);
    let mut hints = kinds.iter().enumerate().filter_map(|(index, kind)| {
        matches!(kind, Kind::Word(Hint(_) | More(_) | Most(_))).then_some(index)
    });
    hints.all(|index| {
        let text = sentence.text(index..index + 1);
        text.chars().count() == 1
            && text != "穿"
            && (is_unknown(index + 1) || is_unknown(index.wrapping_sub(1)))
    })
}

fn is_fragment(sentence: &Sentence, kinds: &[Kind]) -> bool {
    let says =
        |kind: &Kind| matches!(kind, Kind::Time | Kind::Place | Kind::Word(Here | Unit(_) | Stop));
    // 幾點停 and 明天還下嗎 leave the rain unsaid.
    let is_of_rain =
        sentence.has(Stop) || (0..kinds.len()).any(|at| sentence.text(at..at + 1) == "下");
    let is_glue = |(index, &kind): (usize, &Kind)| match kind {
        Kind::Word(For) => matches!(sentence.text(index..index + 1), "for" | "to" | "about" | "去"),
        Kind::Word(Whether | What | Future | Past) => sentence.has(How) || is_of_rain,
        Kind::Word(When | Stop | It) => is_of_rain,
        Kind::Word(Plain | Determiner) => {
            let text = sentence.text(index..index + 1);
            GLUE.split(' ').any(|word| word == text)
        }
        Kind::Word(Unit(_) | How | Or | Than) => true,
        Kind::Number => false,
        _ => is_setting(kind),
    };
    let is_order = sentence.has(Stop) && !sentence.has(When);
    !is_order && kinds.iter().any(says) && kinds.iter().enumerate().all(is_glue)
}
