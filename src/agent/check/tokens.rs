//! The amounts, cues, times and places of one line.

use std::{cmp::Reverse, ops::Range};

use super::{
    amount::{self, Amount, Measure},
    cue::{self, Cue},
    printed::{NamedTime, PrintedFacts},
};
use crate::{
    lang::Lang,
    lexicon::is_boundary,
    places::{self, place::Coord},
    text::{Folded, fold, number},
    units::Unit,
};

/// A district is its city, and a city is not its neighbour.
const SAME_PLACE_DEGREES: f64 = 0.15;
const SHORT_DATES: [&str; 9] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "Mar", "May"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum TokenKind {
    Amount(Amount),
    Cue(Cue),
    Time(NamedTime),
    /// `None` if no result is about it.
    Place(Option<Coord>),
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    /// In the folded text.
    pub bytes: Range<usize>,
    pub kind: TokenKind,
}

pub(super) struct Line {
    pub text: Folded,
    pub tokens: Vec<Token>,
    pub is_foreign: bool,
}

impl Token {
    pub fn cue(&self) -> Option<Cue> {
        if let TokenKind::Cue(cue) = self.kind { Some(cue) } else { None }
    }

    pub fn is(&self, cue: Cue) -> bool {
        self.cue() == Some(cue)
    }

    pub fn amount(&self) -> Option<&Amount> {
        if let TokenKind::Amount(amount) = &self.kind { Some(amount) } else { None }
    }

    pub fn time(&self) -> Option<&NamedTime> {
        if let TokenKind::Time(time) = &self.kind { Some(time) } else { None }
    }

    pub fn is_day(&self) -> bool {
        self.time().is_some_and(|time| !time.days.is_empty())
    }

    /// Whether it is a place or a day.
    pub fn is_name(&self) -> bool {
        matches!(self.kind, TokenKind::Place(_)) || self.is_day()
    }
}

impl Line {
    pub fn read(line: &str, printed: &PrintedFacts) -> Self {
        // Japanese has our characters with its own grammar, so only its figures are read.
        let is_foreign = line.contains(|c| matches!(c, 'ぁ'..='ゖ'));
        let text = Folded::new(line);
        let mut tokens = amounts_and_cues(text.text());
        if is_foreign {
            tokens.retain(|token| token.amount().is_some());
        } else {
            let mut names = times(&text, &tokens, printed);
            names.extend(named_places(&text, &names, printed));
            // Read again without them, or 明天天氣 would hold 天天.
            let rest = masked(text.text(), names.iter());
            tokens = amounts_and_cues(&rest);
            // German "wärmer" is not our word.
            let is_accented = |token: &Token| {
                text.original(token.bytes.clone()).contains(|c| matches!(c, 'à'..='ö'))
            };
            tokens.retain(|token| {
                token.cue().is_none_or(|cue| cue != Cue::Lookalike && !is_accented(token))
            });
            tokens.extend(names);
            tokens.sort_by_key(|token| token.bytes.start);
        }
        // A line ends its sentence, even one with no word that we know.
        let end = text.text().len();
        tokens.push(Token { bytes: end..end, kind: TokenKind::Cue(Cue::Stop) });
        Self { text, tokens, is_foreign }
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.tokens.iter().any(|token| token.is(cue))
    }
}

fn amounts_and_cues(text: &str) -> Vec<Token> {
    let (mut tokens, mut read) = (Vec::<Token>::new(), 0);
    for (at, this) in text.char_indices() {
        let (before, rest) = text.split_at(at);
        let last = before.chars().next_back().unwrap_or(' ');
        let follows_cue = at == read && tokens.last().is_some_and(|token| token.cue().is_some());
        let is_inside = last.is_ascii_alphanumeric() && this.is_ascii_alphanumeric()
            || number::is_numeral(last) && number::is_numeral(this);
        if at < read || this == ' ' || is_inside && !follows_cue {
            continue;
        }
        let amount = amount::leading(rest, before).filter(|_| this != '.' || last == ' ');
        let found = amount.map(|(amount, len)| (TokenKind::Amount(amount), len));
        if let Some((kind, len)) =
            found.or_else(|| cue::leading(rest).map(|(cue, len)| (TokenKind::Cue(cue), len)))
        {
            read = at + len;
            tokens.push(Token { bytes: at..read, kind });
        }
    }
    tokens
}

/// `text` with each byte of `tokens` blotted out.
fn masked<'a>(text: &str, tokens: impl Iterator<Item = &'a Token>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    tokens.for_each(|token| bytes.get_mut(token.bytes.clone()).unwrap_or_default().fill(b'#'));
    String::from_utf8_lossy(&bytes).into_owned()
}

fn times(text: &Folded, tokens: &[Token], printed: &PrintedFacts) -> Vec<Token> {
    // Hide what the grammar of dates would take for its own: "Friday 12 mm", "may", "the next day".
    let hidden = tokens.iter().filter(|token| {
        let typed = text.original(token.bytes.clone());
        match &token.kind {
            TokenKind::Amount(Amount { measure: Measure::Bare, ends, .. }) => {
                ends.iter().any(|end| end.step < 1.0)
            }
            TokenKind::Amount(amount) => amount.measure != Measure::In(Unit::Hour),
            TokenKind::Cue(Cue::OtherDays) => typed.contains([' ', '隔', '次', '翌', '一']),
            TokenKind::Cue(Cue::Lookalike | Cue::WetDays | Cue::Label(_)) => typed.is_ascii(),
            TokenKind::Cue(Cue::Colon) => {
                text.text().get(token.bytes.end..).is_some_and(|it| it.starts_with(' '))
            }
            _ => typed == "may",
        }
    });
    let rest = masked(text.text(), hidden);
    let token = |bytes: Range<usize>| {
        Some(Token { kind: TokenKind::Time(printed.time(rest.get(bytes.clone())?)), bytes })
    };
    let mut found: Vec<_> =
        places::find::times(&Folded::new(&rest)).into_iter().filter_map(token).collect();
    // In a question "sat" and "may" are seldom dates. With a capital, and a day of the results, they are.
    let is_word_end = |&at: &usize| {
        let is_letter = |at| rest.as_bytes().get(at).is_some_and(u8::is_ascii_alphanumeric);
        is_letter(at - 1) && !is_letter(at)
    };
    for start in 0..rest.len() {
        let is_short =
            SHORT_DATES.contains(&text.original(start..start + 3)) && is_word_end(&(start + 3));
        let is_noun = rest.get(start..).is_some_and(|it| it.starts_with("sun "))
            && text.original(start + 4..start + 5).starts_with(char::is_lowercase);
        let ends =
            (start + 3..start + 20).rev().filter(|_| is_short && !is_noun).filter(is_word_end);
        let is_printed = |it: &Token| {
            it.time().is_some_and(|it| it.days.iter().any(|&days| printed.covers(days)))
        };
        found.extend(ends.filter_map(|end| token(start..end)).find(is_printed));
    }
    found.sort_by_key(|token| (token.bytes.start, Reverse(token.bytes.end)));
    found.dedup_by(|next, last| next.bytes.start < last.bytes.end);
    found
}

/// The first place of an answer that names none that was told of or asked about, if it is far from them all.
pub(super) fn stray_place<'a>(
    said: &'a [Line],
    asked: &[Line],
    printed: &PrintedFacts,
) -> Option<&'a str> {
    let is_ours = |token: &Token| matches!(token.kind, TokenKind::Place(Some(_)));
    let first = said.first().filter(|it| !it.is_foreign && !printed.subjects.is_empty())?;
    (!said.iter().flat_map(|it| &it.tokens).any(is_ours)).then_some(())?;
    // Inside Chinese prose, a name may be two other words.
    let mut mentions = places::find::find(&first.text, &[]).into_iter();
    let mention = mentions.next().filter(|it| {
        it.certain && (it.range.start <= 3 || first.text.original(it.range.clone()).is_ascii())
    })?;
    let name = first.text.original(mention.range);
    let place = places::lookup(name, Lang::En).found()?;
    let namesakes = || place.alternatives.iter().chain([&place]);
    let is_far = printed
        .subjects
        .iter()
        .all(|it| namesakes().all(|other| degrees_apart(it.coord, other.coord) > 0.5));
    let is_asked = asked.iter().any(|it| it.text.text().contains(&fold(name)));
    (is_far && !is_asked && place.capital_of.is_none()).then_some(name)
}

fn degrees_apart(a: Coord, b: Coord) -> f64 {
    (a.lat - b.lat).hypot(a.lon - b.lon)
}

fn named_places(text: &Folded, times: &[Token], printed: &PrintedFacts) -> Vec<Token> {
    let coords = || printed.subjects.iter().map(|subject| subject.coord);
    let bare = |name| fold(name).split(',').next().unwrap_or_default().to_owned();
    let mut names: Vec<_> = printed.subjects.iter().map(|it| (bare(&it.name), it.coord)).collect();
    names.sort_by(|a, b| a.0.cmp(&b.0));
    names.dedup();
    // Namesakes are told apart by the table of places, if at all.
    let unique = names.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() == 1).flatten();
    let mut found = Vec::new();
    for (name, coord) in unique.filter(|(name, _)| !name.is_empty()) {
        let token =
            |(at, _)| Token { bytes: at..at + name.len(), kind: TokenKind::Place(Some(*coord)) };
        // "Unlikely" is not about Ely.
        let is_whole = |&(at, _): &(usize, &str)| {
            is_boundary(text.text(), at) && is_boundary(text.text(), at + name.len())
        };
        found.extend(text.text().match_indices(name.as_str()).filter(is_whole).map(token));
    }
    if coords().all(|coord| Some(coord) == coords().next()) {
        return found;
    }
    let taken: Vec<_> = times.iter().chain(&found).map(|token| token.bytes.clone()).collect();
    for mention in places::find::find(text, &taken).into_iter().filter(|mention| mention.certain) {
        let place = places::lookup(text.original(mention.range.clone()), Lang::En).found();
        let coord = place.and_then(|place| {
            coords().find(|&it| degrees_apart(it, place.coord) < SAME_PLACE_DEGREES)
        });
        found.push(Token { bytes: mention.range, kind: TokenKind::Place(coord) });
    }
    found
}
