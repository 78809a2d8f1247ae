//! Sentences and their clauses. A clause is about the days and places that it names, or else those that its
//! sentence named last.

use std::{mem::discriminant, ops::Range};

use super::{
    amount::{Amount, Measure, Quantity},
    cue::Cue,
    printed::{NamedTime, Scope},
    tokens::{Line, Token, TokenKind},
};

/// A longer sentence is cut, so that work on all the pairs in one stays bounded.
const MAX_TERMS: usize = 120;
const MAX_QUOTED_BYTES: usize = 200;

pub(super) struct Clause<'a> {
    pub line: &'a Line,
    /// Where its sentence starts in the folded text.
    start: usize,
    bytes: Range<usize>,
    /// All of its sentence before it.
    pub earlier: &'a [Token],
    /// With the mark that ends it.
    pub tokens: &'a [Token],
    pub scope: Scope,
    /// What it names itself.
    pub named: Scope,
}

pub(super) fn sentences(lines: &[Line]) -> Vec<Vec<Clause<'_>>> {
    // A second place may go by a name that is not known, so a lone one holds only in its own clause.
    let tokens = lines.iter().flat_map(|it| &it.tokens);
    let mut places = tokens.filter(|token| matches!(token.kind, TokenKind::Place(_)));
    let knows_places =
        places.next().is_some_and(|first| places.any(|other| other.kind != first.kind));
    let mut all = Vec::new();
    for line in lines {
        let ends = |token: &Token| {
            token.cue() == Some(Cue::Stop) || line.text.text().get(token.bytes.clone()) == Some("?")
        };
        let sentences =
            line.tokens.split_inclusive(ends).flat_map(|tokens| tokens.chunks(MAX_TERMS));
        let mut start = 0;
        for tokens in sentences {
            all.push(clauses(line, start, tokens, knows_places));
            start = tokens.last().map_or(start, |token| token.bytes.end);
        }
    }
    all
}

fn clauses<'a>(
    line: &'a Line,
    start: usize,
    tokens: &'a [Token],
    knows_places: bool,
) -> Vec<Clause<'a>> {
    let (mut clauses, mut first) = (Vec::<Clause>::new(), 0);
    let end_of = |tokens: &[Token]| tokens.last().map_or(start, |it| it.bytes.end);
    for end in (1..=tokens.len()).filter(|&end| end == tokens.len() || ends_clause(tokens, end - 1))
    {
        let (earlier, tokens) = tokens.split_at(end).0.split_at(std::mem::replace(&mut first, end));
        let (bytes, named) = (end_of(earlier)..end_of(tokens), names(tokens));
        let mut clause =
            Clause { line, start, bytes, earlier, tokens, scope: named.clone(), named };
        clause.inherit(clauses.last(), knows_places);
        // "20 mm, mostly on Sunday"
        let adds_names = clause.only_names() && !clause.has(Cue::Colon);
        if let Some(last) = clauses.last_mut().filter(|last| adds_names && !last.has(Cue::Colon)) {
            widen(&mut last.scope.days, &clause.named.days);
            widen(&mut last.scope.places, &clause.named.places);
        }
        clauses.push(clause);
    }
    clauses
}

fn ends_clause(tokens: &[Token], at: usize) -> bool {
    let kind = |at: usize| tokens.get(at).map(|token| &token.kind);
    let are_alike = match (kind(at.wrapping_sub(1)), kind(at + 1)) {
        (Some(TokenKind::Cue(a)), Some(TokenKind::Cue(b))) => discriminant(a) == discriminant(b),
        (Some(TokenKind::Amount(_)), _) => false,
        (a, b) => a.map(discriminant) == b.map(discriminant),
    };
    match tokens.get(at).and_then(Token::cue) {
        Some(Cue::Comma | Cue::Colon) => true,
        Some(Cue::And) => !are_alike,
        _ => false,
    }
}

pub(super) fn names(tokens: &[Token]) -> Scope {
    let mut scope = Scope::default();
    for token in tokens {
        match &token.kind {
            TokenKind::Place(coord) => {
                scope.places.extend(coord.filter(|it| !scope.places.contains(it)))
            }
            TokenKind::Time(time) => {
                let new: Vec<_> = time.days.iter().filter(|it| !scope.days.contains(it)).collect();
                scope.days.extend(new);
                scope.hours = match (scope.hours, time.hours.clone()) {
                    (Some(a), Some(b)) => Some(a.start.min(b.start)..a.end.max(b.end)),
                    (a, b) => a.or(b),
                };
            }
            _ => {}
        }
    }
    scope
}

/// A list that stands for any stays so.
fn widen<T: Clone>(list: &mut Vec<T>, more: &[T]) {
    if !list.is_empty() {
        list.extend_from_slice(more);
    }
}

impl Clause<'_> {
    fn inherit(&mut self, last: Option<&Self>, knows_places: bool) {
        // "Check again tomorrow" sets no topic.
        let last =
            last.filter(|last| !last.has_any(&[Cue::If, Cue::Maybe]) || last.named.days.is_empty());
        let mut carried = last.map(|last| last.scope.clone()).unwrap_or_default();
        carried.places.retain(|_| knows_places);
        // What follows "than" or "not" is not the topic. Nor is Sunday in "at 18°C (Sunday 15°C)".
        let ends_topic = |it: &Token| {
            it.is(Cue::Than)
                || it.is(Cue::Not)
                || it.amount().is_some() && self.amounts().count() > 1
        };
        let topic = names(self.tokens.split(ends_topic).next().unwrap_or_default());
        let is_aside =
            self.has(Cue::Than) || self.amounts().count() > 1 || self.is_beside_a_day(Cue::Not);
        let listed = last.filter(|last| last.only_names() && !last.has(Cue::Colon));
        let listed = listed.map(|last| last.named.clone()).unwrap_or_default();
        let is_unknown =
            self.times().any(|(_, time)| time.hours.is_none()) || self.has(Cue::OtherDays);
        let is_any_day = is_unknown && self.named.days.is_empty()
            || self.year().is_some()
            || self.has(Cue::EveryDay)
            || self.is_beside_a_day(Cue::Edge)
            || self.is_beside_a_day(Cue::Except) && self.amounts().count() == 0;
        let has_stranger = self.tokens.iter().any(|token| token.kind == TokenKind::Place(None));
        let is_any_place = has_stranger || self.has_any(&[Cue::OtherPlaces, Cue::EveryPlace]);

        let Scope { places, days, hours } = &mut self.scope;
        if days.is_empty() || is_aside && topic.days.is_empty() {
            widen(&mut carried.days, days);
            (*days, *hours) = (carried.days, hours.take().or(carried.hours));
        } else if !listed.days.is_empty() {
            days.extend(carried.days);
        }
        if places.is_empty() || is_aside && topic.places.is_empty() {
            widen(&mut carried.places, places);
            *places = carried.places;
        } else if !listed.places.is_empty() {
            places.extend(carried.places);
        }
        days.retain(|_| !is_any_day);
        places.retain(|_| !is_any_place);
    }

    fn is_beside_a_day(&self, cue: Cue) -> bool {
        self.tokens.windows(2).any(|pair| match pair {
            // English has it before the day, and Chinese on either side.
            [a, b] if a.is(cue) => b.is_day() && self.between(a, b).len() <= " the ".len(),
            [a, b] => a.is_day() && b.is(cue) && self.between(a, b).is_empty(),
            _ => false,
        })
    }

    fn only_names(&self) -> bool {
        use Cue::*;
        let is_claim = |cue| {
            matches!(cue, Falls(_) | Dry | Sky(..) | Comparative(_) | Superlative(_) | Adjective(_))
        };
        self.amounts().count() == 0 && self.position(is_claim).is_none()
    }

    pub fn amounts(&self) -> impl Iterator<Item = &Amount> {
        self.tokens.iter().filter_map(Token::amount)
    }

    /// Each number of its amounts.
    pub fn quantities(&self) -> impl Iterator<Item = (Measure, Quantity)> {
        self.amounts().flat_map(|it| it.ends.iter().map(|&end| (it.measure, end)))
    }

    /// Each with its folded words.
    pub fn times(&self) -> impl Iterator<Item = (&str, &NamedTime)> {
        self.tokens.iter().filter_map(|token| Some((self.text(token), token.time()?)))
    }

    /// The grammar of dates takes no bare year.
    pub fn year(&self) -> Option<i32> {
        let mut amounts = self.tokens.iter().filter(|it| it.amount().is_some());
        amounts.find_map(|it| self.text(it).parse().ok().filter(|year| *year >= 1940))
    }

    pub fn position(&self, is_so: impl Fn(Cue) -> bool) -> Option<usize> {
        self.tokens.iter().position(|token| token.cue().is_some_and(&is_so))
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.has_any(&[cue])
    }

    pub fn has_any(&self, cues: &[Cue]) -> bool {
        self.position(|cue| cues.contains(&cue)).is_some()
    }

    /// Whether its folded text holds any of these, parted by `|`.
    pub fn says(&self, words: &str) -> bool {
        words.split('|').any(|word| self.before(|_| false).contains(word))
    }

    /// Folded.
    pub fn text(&self, token: &Token) -> &str {
        self.line.text.text().get(token.bytes.clone()).unwrap_or_default()
    }

    /// Its folded text up to the first cue that `is_so`.
    pub fn before(&self, is_so: impl Fn(Cue) -> bool) -> &str {
        let stop = self.position(is_so).and_then(|at| self.tokens.get(at));
        let end = stop.map_or(self.bytes.end, |token| token.bytes.start);
        self.line.text.text().get(self.bytes.start..end).unwrap_or_default()
    }

    /// The folded text on either side of `token`, as far as the next place: the 高 of 高雄 is not "high".
    pub fn around(&self, token: &Token) -> (&str, &str) {
        let text = self.line.text.text();
        let all = &self.line.tokens;
        let later = all.iter().skip(all.partition_point(|it| it.bytes.start < token.bytes.end));
        let place = later.take(2).find(|it| matches!(it.kind, TokenKind::Place(_)));
        let after = text.get(token.bytes.end..place.map_or(text.len(), |it| it.bytes.start));
        (text.get(..token.bytes.start).unwrap_or_default(), after.unwrap_or_default())
    }

    pub fn between(&self, first: &Token, second: &Token) -> &str {
        self.line.text.text().get(first.bytes.end..second.bytes.start).unwrap_or_default()
    }

    /// Its sentence as far as its own end, as it was written.
    pub fn words(&self) -> &str {
        let end = self.bytes.end;
        self.line
            .text
            .original(self.start.max(end.saturating_sub(MAX_QUOTED_BYTES))..end)
            .trim()
            .trim_end_matches([',', '.', ';', ':', '。', '；', '、'])
    }
}
