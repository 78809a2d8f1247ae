//! The places that a question names. One that our table lacks is told by where it stands, so that
//! it goes to the geocoder and the asker's own location is not answered instead.

use std::ops::Range;

use super::{
    chinese::NAME_CHARACTERS,
    lexicon::Word::{self, *},
    sentence::{Kind, Sentence, Token},
};
use crate::{
    lang::Lang,
    places::{self, Lookup},
};

/// No name has more tokens.
const LONGEST: usize = 12;

/// Runs of tokens, in order. `is_reply`: the question before asked for a place.
pub(super) fn find(sentence: &Sentence, is_reply: bool) -> Vec<Range<usize>> {
    let mut names: Vec<(Range<usize>, Belief)> = Vec::new();
    let mut at = 0;
    while let Some(token) = sentence.tokens.get(at) {
        let run = if token.is_han { chinese_run(sentence, at) } else { latin_run(sentence, at) };
        at = run.end.max(at + 1);
        match names.last_mut() {
            _ if run.is_empty() => {}
            Some((last, belief)) if qualifies(sentence, last, &run) => {
                (last.end, *belief) = (run.end, Belief::Sure);
            }
            _ => names.push((run.clone(), believe(sentence, run, is_reply))),
        }
    }
    // Beside a surer place, a name counts only as another item of a list.
    let best = names.iter().map(|&(_, belief)| belief).max().unwrap_or(Belief::No);
    let is_linked = |run: &Range<usize>| {
        let links = |kind| matches!(kind, Kind::Word(And | Or | Than));
        links(sentence.before(run.start)) || links(sentence.kind(run.end))
    };
    let mut is_first = true;
    names.retain(|(run, belief)| match *belief {
        Belief::No => false,
        Belief::Sure => true,
        belief => (belief == best && std::mem::take(&mut is_first)) || is_linked(run),
    });
    names.into_iter().map(|(run, _)| run).collect()
}

/// A name as it was typed, but for "Frewen in the state of Texas", which becomes "Frewen, Texas".
pub(super) fn name(sentence: &Sentence, run: Range<usize>) -> String {
    match run.clone().find(|&index| sentence.kind(index) == Kind::Word(In)) {
        Some(link) => {
            format!("{}, {}", sentence.typed(run.start..link), sentence.typed(link + 1..run.end))
        }
        None => sentence.typed(run).to_owned(),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Belief {
    No,
    /// It stands where a place would.
    Possible,
    /// It also has a capital, or is in our table.
    Likely,
    Sure,
}

fn tokens(sentence: &Sentence, run: Range<usize>) -> &[Token] {
    sentence.tokens.get(run).unwrap_or_default()
}

fn has_place(sentence: &Sentence, run: &Range<usize>) -> bool {
    tokens(sentence, run.clone()).iter().any(|token| token.kind == Kind::Place)
}

/// The words from `start` on that may be one name.
fn latin_run(sentence: &Sentence, start: usize) -> Range<usize> {
    let after_preposition = matches!(sentence.before(start), Kind::Word(In | For));
    let mut end = start;
    while let Some(token) = sentence.tokens.get(end).filter(|t| !t.is_han && end - start < LONGEST)
    {
        let inside = end > start;
        let next = sentence.tokens.get(end + 1);
        let capital_follows = next.is_some_and(|next| next.capital && is_name(next));
        let belongs = match token.kind {
            Kind::Place => true,
            // In lower case, a stray word is no part of the known name beside it.
            Kind::Unknown => token.capital || !has_place(sentence, &(start..end)),
            Kind::Word(Site) => inside || next.is_some_and(is_name) || token.capital,
            Kind::Word(For | The | And) if inside => {
                capital_follows
                    && sentence.text(end..end + 1) == "of"
                    && sentence.before(end) != Kind::Place
            }
            Kind::Word(Weather | Unit(_) | Here | Please | In | For | On | The | It) => false,
            // Cold Spring, Rainy River; in Nice, in reading.
            Kind::Word(word) if token.capital => {
                (inside || after_preposition) && (word == Plain || capital_follows || token.listed)
                    || (inside && sentence.before(end) == Kind::Unknown)
            }
            Kind::Word(_) => {
                token.listed
                    && !inside
                    && sentence.text(start.wrapping_sub(1)..start) == "in"
                    && matches!(sentence.kind(end + 1), Kind::Time | Kind::Break | Kind::Comma)
                    && matches!(sentence.text(end..end + 1), "nice" | "reading" | "split")
            }
            // St. Marys.
            Kind::Break => inside && sentence.text(end - 1..end).len() == 2 && capital_follows,
            _ => false,
        };
        let starts_anew = token.kind == Kind::Place
            && sentence.before(end) == Kind::Unknown
            && !tokens(sentence, start..end).iter().all(|token| token.capital)
            && !is_region(sentence.typed(end..end + 1));
        let is_second = token.kind == Kind::Place && sentence.before(end) == Kind::Place;
        if !belongs || (inside && (starts_anew || is_second)) {
            break;
        }
        end += 1;
    }
    start..end
}

fn is_name(token: &Token) -> bool {
    matches!(token.kind, Kind::Place | Kind::Unknown | Kind::Word(Site))
}

fn spells_name(text: &str) -> bool {
    let telling = text.chars().filter(|&c| NAME_CHARACTERS.contains(c)).count();
    telling * 3 >= text.chars().count() * 2
}

/// The characters from `start` on that may be one name. Foreign names are spelt with characters
/// that are also words (多, 那, 比), and may hold a shorter name of our table.
fn chinese_run(sentence: &Sentence, start: usize) -> Range<usize> {
    let spelt = |index: usize| {
        sentence.kind(index) == Kind::Unknown && spells_name(sentence.text(index..index + 1))
    };
    let mut end = start;
    while let Some(token) = sentence.tokens.get(end).filter(|t| t.is_han && end - start < LONGEST) {
        let (inside, text) = (end > start, sentence.text(end..end + 1));
        let after_place = inside && sentence.before(end) == Kind::Place;
        let is_letter = text.chars().count() == 1;
        let belongs = match token.kind {
            Kind::Place => !inside || spelt(end - 1),
            Kind::Unknown if after_place => {
                spelt(end) || sentence.kind(end + 1) == Kind::Word(Site)
            }
            Kind::Unknown => true,
            Kind::Word(Site) => {
                (inside && !after_place) || (!inside && sentence.kind(end + 1) == Kind::Unknown)
            }
            Kind::Word(Than | Again) => inside && !after_place && spelt(end - 1) && spelt(end + 1),
            Kind::Word(Plain | Determiner | Hint(_)) if is_letter && !after_place => {
                let next = sentence.kind(end + 1);
                let in_names = spells_name(text) || "大小高中上下天云".contains(text);
                in_names && (next == Kind::Unknown || (inside && ends_name(next)))
            }
            Kind::Word(Weather | Sure(_)) => false,
            Kind::Word(_) => {
                token.listed
                    && !inside
                    && sentence.kind(end + 1) == Kind::Word(Weather)
                    && !is_letter
                    && !matches!(token.kind, Kind::Word(Plain | Here | Please | Outside))
            }
            _ => false,
        };
        if !belongs {
            break;
        }
        end += 1;
    }
    start..end
}

fn ends_name(next: Kind) -> bool {
    matches!(next, Kind::Time | Kind::Word(Of | Weather | Site))
}

fn is_region(name: &str) -> bool {
    matches!(places::lookup(name, Lang::En), Lookup::Found(place) if place.capital_of.is_some())
}

/// Whether two names are one place and where it lies: "Marshall, MN", 安徽青陽.
fn qualifies(sentence: &Sentence, first: &Range<usize>, second: &Range<usize>) -> bool {
    let between = tokens(sentence, first.end..second.start);
    let is_joined = match between {
        [] => true,
        [link] => matches!(link.kind, Kind::Comma | Kind::Word(In | Of)),
        [link, article] => link.kind == Kind::Word(In) && article.kind == Kind::Word(The),
        _ => false,
    };
    if !is_joined || second.end - first.start > LONGEST {
        return false;
    }
    let (inner, outer) = match tokens(sentence, first.clone()) {
        [token, ..] if token.is_han => (second, first),
        _ => (first, second),
    };
    let outer_name = sentence.typed(outer.clone());
    let is_code = outer_name.len() == 2 && between.iter().any(|link| link.kind == Kind::Comma);
    let is_inner = sentence.text(inner.clone()).chars().count() > 1
        && (inner.start > outer.start || believe(sentence, inner.clone(), false) != Belief::No)
        && !is_region(sentence.typed(inner.clone()));
    let stands_as_name = inner.start < outer.start
        || has_place(sentence, inner)
        || leads_question(sentence, inner.end);
    // "Cold Spring, New York": after an unknown name, the city stands for its state.
    let is_address = inner.start < outer.start
        && !between.is_empty()
        && !has_place(sentence, inner)
        && tokens(sentence, inner.clone()).iter().any(|token| token.capital);
    is_inner
        && stands_as_name
        && (is_code || (has_place(sentence, outer) && (is_address || is_region(outer_name))))
}

/// Whether what starts at `index` is said of a place that stands before it: …的天氣, …明天會.
fn leads_question(sentence: &Sentence, index: usize) -> bool {
    let is_filler = |kind| matches!(kind, Kind::Word(Of | Here));
    let next = (index..index + 3).map(|at| sentence.kind(at)).find(|&kind| !is_filler(kind));
    match next {
        Some(Kind::Word(Whether)) => sentence.text(index..index + 1).chars().count() > 1,
        Some(Kind::Word(word)) => {
            is_of_weather(word) || matches!(word, Future | Suits | When | WhichDay | Again)
        }
        next => next == Some(Kind::Time),
    }
}

fn is_of_weather(word: Word) -> bool {
    matches!(word, Weather | Outside | Sure(_) | Hint(_) | More(_) | Most(_))
}

fn believe(sentence: &Sentence, run: Range<usize>, is_reply: bool) -> Belief {
    let name = tokens(sentence, run.clone());
    let Some(first) = name.first() else { return Belief::No };
    if has_place(sentence, &run) {
        return Belief::Sure;
    }
    let is_bare = name.iter().all(|token| token.kind == Kind::Word(Site) && !token.capital);
    if is_bare || sentence.text(run.clone()).chars().count() < 2 {
        return Belief::No;
    }
    let stands_alone = [sentence.before(run.start), sentence.kind(run.end)]
        .iter()
        .all(|kind| matches!(kind, Kind::Break | Kind::Time));
    let is_likely =
        if first.is_han { in_chinese(sentence, run) } else { in_english(sentence, run) };
    match is_likely || (stands_alone && (is_reply || first.listed)) {
        true if name.iter().any(|token| token.listed || token.capital) => Belief::Likely,
        true => Belief::Possible,
        false => Belief::No,
    }
}

fn in_chinese(sentence: &Sentence, run: Range<usize>) -> bool {
    let (before, after) = (sentence.before(run.start), sentence.kind(run.end));
    let looks_like_name = tokens(sentence, run.clone()).iter().any(|token| token.listed)
        || sentence.before(run.end) == Kind::Word(Site)
        || spells_name(sentence.text(run.clone()));
    let owns_weather = after == Kind::Word(Weather)
        || (after == Kind::Word(Of) && sentence.kind(run.end + 1) == Kind::Word(Weather));
    match before {
        Kind::Word(Determiner) => owns_weather && looks_like_name,
        Kind::Word(In) => true,
        Kind::Word(For) => looks_like_name || owns_weather,
        Kind::Word(Weather) => after == Kind::Break,
        Kind::Word(And | Or | Than) => looks_like_name || leads_question(sentence, run.end),
        Kind::Break | Kind::Comma | Kind::Time | Kind::Word(Please | Again) => {
            leads_question(sentence, run.end)
                || matches!(after, Kind::Word(And | Or | Than))
                || (looks_like_name && after != Kind::Break)
        }
        _ => owns_weather || (looks_like_name && leads_question(sentence, run.end)),
    }
}

fn in_english(sentence: &Sentence, run: Range<usize>) -> bool {
    let name = tokens(sentence, run.clone());
    let (capital, listed) = (name.iter().any(|t| t.capital), name.iter().any(|t| t.listed));
    let is_site = name.iter().any(|token| token.kind == Kind::Word(Site));
    let has_article = sentence.before(run.start) == Kind::Word(The);
    let lead = run.start - usize::from(has_article);
    let (before, after) = (sentence.before(lead), sentence.kind(run.end));
    let among_chinese = sentence.tokens.get(run.end).is_some_and(|next| next.is_han);
    let is_doing = !listed && !capital && sentence.text(run.clone()).ends_with("ing");
    let follows_weather = matches!(
        sentence.before(lead.wrapping_sub(1)),
        Kind::Word(Weather | Outside | How | Sure(_) | Hint(_) | Plain) | Kind::Time
    );
    match before {
        Kind::Word(On) if has_article && is_site => true,
        Kind::Word(Determiner | On) => capital && (is_site || listed),
        _ if sentence.text(run.end..run.end + 1) == "day" => false,
        // "I'm John".
        Kind::Word(Plain | Whether) if capital && !listed && !is_site && lead > 0 => {
            !matches!(after, Kind::Break | Kind::Comma | Kind::Word(And))
        }
        _ if capital || among_chinese => true,
        _ if has_article && !listed && !is_site => after == Kind::Word(Weather),
        Kind::Word(In) => true,
        _ if is_doing => false,
        Kind::Word(For) => follows_weather && sentence.text(lead - 1..lead) != "to",
        Kind::Word(Weather | Again | Than) => true,
        Kind::Word(Outside | And | Or) => {
            matches!(after, Kind::Break | Kind::Time) && (listed || lead < 2)
        }
        Kind::Break | Kind::Time | Kind::Word(Please | How | What) => {
            matches!(after, Kind::Word(Weather | Outside | Sure(_) | Hint(_)) | Kind::Time)
        }
        _ => after == Kind::Word(Weather),
    }
}
