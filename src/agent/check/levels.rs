//! Words for how warm, windy, rough or clean it is, against the results' own scales.

use std::ops::RangeInclusive;

use super::{
    clause::Clause,
    cue::Cue,
    printed::{none_fits, value_of},
};
use crate::report::{
    condition::Condition,
    fact::{Claim, Fact, Phenomenon},
    outlook::{levels::compass_point, scale},
    variable::Variable::{self, *},
    verdict::Verdict,
};
use crate::text::after;

const STRONG: &str =
    "strong|heavy|high|big|large|rough|choppy|intense|torrential|fierce|大|强|高|重|猛|强劲";
const WEAK: &str = "light|gentle|low|weak|calm|flat|small|little|still|小|弱|低|轻|微|平静|平稳|少";
const GOOD: &str = "good|excellent|great|clean|fresh|好|佳|优|良好|不错|清新";
const BAD: &str = "poor|bad|unhealthy|polluted|low|差|糟|不好|不佳|不良|低";
/// What may stand between a noun and its adjective.
const LINKS: &str = "is|are|was|were|will|be|stay|stays|remain|remains|look|looks|levels|very|quite|\
    fairly|rather|pretty|really|extremely|:|很|较|偏|非常|相当|十分|特别|极|挺|蛮|也|会|都|势|力|属于|为|是";

/// A scale, its steps that a word stands for, and the words: alone, and beside the scale's name.
#[rustfmt::skip]
const WORDS: [(Variable, RangeInclusive<u8>, &str, &str); 29] = [
    (Temperature, 6..=6, "scorching|sweltering|blistering|very hot|酷热|酷暑", ""),
    (Temperature, 5..=6, "hot|炎热|很热|闷热|偏热|挺热|非常热", ""),
    (Temperature, 4..=6, "warm|balmy|温暖|暖和", ""),
    (Temperature, 3..=4, "mild|温和", ""),
    (Temperature, 0..=2, "cool|凉爽|偏凉", ""),
    (Temperature, 0..=1, "cold|chilly|很冷|偏冷|寒冷|挺冷|蛮冷|湿冷|冰凉|非常冷", ""),
    (Temperature, 0..=0, "freezing|frigid|bitterly|sub-zero|严寒|酷寒", ""),
    (Wind, 3..=3, "gale|gales|storm-force|hurricane-force|狂风|暴风", ""),
    (Wind, 2..=3, "very windy|blustery", STRONG),
    (Wind, 1..=3, "windy", ""),
    (Wind, 0..=0, "windless|无风", WEAK),
    (WaveHeight, 3..=3, "巨浪|狂浪", "huge|massive|towering"),
    (WaveHeight, 2..=3, "", STRONG),
    (WaveHeight, 0..=1, "flat|glassy|风平浪静", WEAK),
    (Aqi, 4..=5, "hazardous|very unhealthy|严重污染|重度污染", ""),
    (Aqi, 2..=5, "unhealthy|不健康", BAD),
    (Aqi, 1..=1, "", "moderate|普通"),
    (Aqi, 0..=0, "", GOOD),
    (Humidity, 2..=2, "humid|muggy|sticky|潮湿", STRONG),
    (Humidity, 0..=0, "dry air|air is dry|空气干燥|很干燥", WEAK),
    (Uv, 2..=4, "", STRONG),
    (Uv, 0..=0, "", WEAK),
    (Visibility, 1..=1, "", GOOD),
    (Visibility, 0..=0, "", BAD),
    (Precipitation, 2..=2, "torrential|暴雨|豪雨", ""),
    (Precipitation, 1..=2, "downpour|downpours", STRONG),
    (Precipitation, 0..=0, "hardly any rain|几乎不下雨|很少下雨", WEAK),
    (Snowfall, 1..=1, "blizzard|暴雪", STRONG),
    (Snowfall, 0..=0, "dusting", WEAK),
];
/// Clockwise from north.
const POINTS: &str = "north|北 northeast|north-east|东北 east|东 southeast|south-east|东南 \
    south|南 southwest|south-west|西南 west|西 northwest|north-west|西北";
/// What puts a name of one of them in a wind's direction.
const FROM: [(&str, &str); 5] =
    [("", "erl"), ("from the ", ""), ("out of the ", ""), ("", " wind"), ("", "风")];
/// Before a word, these make it an aim. After one, any but these make it that of a thing.
const AIMS: [&str; 9] =
    ["keep ", "stay ", "dress ", "up ", "you ", "something ", "above ", "穿", "保持"];
const GOES_ON: &str = "and|but|with|of|off|near|around|there|overall|at|in|on|for|all|by|this|today|tomorrow|yesterday|day|days|one|\
    weather|morning|afternoon|evening|night|nights|week|weekend|conditions|air|hot|cold|temperatures";

/// Whether it has a word that no printed figure of its place and time bears out.
pub(super) fn is_overstated(clause: &Clause, facts: &[&Fact]) -> bool {
    let held: Vec<_> = facts.iter().filter(|fact| clause.scope.holds(fact)).collect();
    // What follows "than" is not said to be so.
    let said = clause.before(|cue| matches!(cue, Cue::Than | Cue::More));
    let is_off = |(scale, steps, alone, beside): &(Variable, RangeInclusive<u8>, &str, &str)| {
        let tokens = clause.tokens.iter().take_while(|it| !it.is(Cue::Than) && !it.is(Cue::More));
        let mut nouns = tokens.filter(|it| it.cue().is_some_and(|it| names(it, *scale)));
        let is_said = alone.split_terminator('|').any(|word| describes(said, word))
            || nouns.any(|noun| is_beside(clause.around(noun), beside));
        let own = held.iter().filter_map(|fact| steps_of(fact.claim, *scale));
        is_said && none_fits(own.map(|it| it.start() <= steps.end() && steps.start() <= it.end()))
    };
    let bearings = facts.iter().filter_map(|fact| value_of(fact)).filter(|it| it.0 == Direction);
    let is_wrong_way =
        |point| none_fits(bearings.map(|it| (compass_point(it.1) + 9 - point) % 8 <= 2));
    !clause.has(Cue::Not)
        && (WORDS.iter().any(is_off) || wind_from(clause, said).is_some_and(is_wrong_way))
}

fn steps_of(claim: Claim, wanted: Variable) -> Option<RangeInclusive<u8>> {
    use Condition::*;
    let (scale, steps) = match claim {
        Claim::Figure(variable, value, unit) | Claim::Mean(variable, value, unit) => {
            scale::steps(variable, unit.convert(value, variable.metric())?)?
        }
        Claim::Index(_, band) => (Aqi, band as u8..=band as u8),
        Claim::Sky(HeavyRain | HeavyShowers | Thunderstorm) => (Precipitation, 1..=2),
        Claim::Sky(Drizzle | LightRain) => (Precipitation, 0..=0),
        Claim::Event(Phenomenon::Rain, Verdict::No | Verdict::Maybe) => (Precipitation, 0..=0),
        Claim::Sky(LightSnow) => (Snowfall, 0..=0),
        Claim::Sky(HeavySnow) => (Snowfall, 1..=1),
        _ => return None,
    };
    (scale == wanted).then_some(steps)
}

fn names(cue: Cue, scale: Variable) -> bool {
    match cue {
        Cue::Label(SeaTemperature) => scale == WaveHeight,
        Cue::Label(Gusts) => scale == Wind,
        Cue::Falls(Phenomenon::Rain) => scale == Precipitation,
        Cue::Falls(Phenomenon::Snow) => scale == Snowfall,
        _ => cue == Cue::Label(scale),
    }
}

/// Whether `text` says `word` of the weather, as "a warm coat" and "stay warm" do not.
fn describes(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        let is_free = is_word_start(&text[..at]) && !AIMS.iter().any(|it| text[..at].ends_with(it));
        is_free && after(&text[at..], word).is_some_and(|rest| stands_alone(rest, "的"))
    })
}

/// Whether one of `adjectives` comes just before a noun, or is said of it.
fn is_beside((before, mut rest): (&str, &str), adjectives: &str) -> bool {
    while let Some(next) = starts(rest.trim_start(), LINKS) {
        rest = next;
    }
    let leads = |word| before.trim_end().strip_suffix(word).is_some_and(is_word_start);
    // With a figure it is a name or a difference: 浪高 2 米, 湿度高达 60%.
    let is_predicate = |next| stands_alone(next, "0123456789达到于约概出了温雨风浪多部致时不");
    adjectives.split_terminator('|').any(leads)
        || starts(rest.trim_start(), adjectives).is_some_and(is_predicate)
}

fn is_word_start(before: &str) -> bool {
    !before.ends_with(|c: char| c.is_ascii_alphabetic() || c == '最')
}

fn stands_alone(rest: &str, binding: &str) -> bool {
    let binds = |c: char| c.is_ascii_alphabetic() || binding.contains(c);
    !rest.trim_start().starts_with(binds) || starts(rest.trim_start(), GOES_ON).is_some()
}

/// The point of the compass that the wind is said to come from.
fn wind_from(clause: &Clause, text: &str) -> Option<u8> {
    let mut tokens = clause.earlier.iter().chain(clause.tokens);
    tokens.find(|it| it.is(Cue::Label(Wind)) || clause.text(it).starts_with('风'))?;
    let points = (0..).zip(POINTS.split(' '));
    let names = points.flat_map(|(point, names)| names.split('|').map(move |it| (point, it)));
    let is_said = |name| FROM.iter().any(|(a, b)| text.contains(&format!("{a}{name}{b}")));
    names.filter(|it| is_said(it.1)).max_by_key(|it| it.1.len()).map(|it| it.0)
}

fn starts<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split_terminator('|').filter_map(|word| after(text, word)).min_by_key(|rest| rest.len())
}
