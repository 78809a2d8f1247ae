//! Sentences and their clauses. A clause is about the days and places that it names, or else those that its
//! sentence named last.

use std::mem::discriminant;

use super::{
    cue::Cue,
    tokens::{Gist, Lexeme, Passage},
    told::Scope,
};

/// A longer sentence is cut, so that work on all the pairs in one stays bounded.
const MAX_TERMS: usize = 120;
const MAX_QUOTED_BYTES: usize = 200;

pub(super) struct Clause<'a> {
    pub passage: &'a Passage,
    /// Where its sentence starts in the folded text.
    start: usize,
    /// All of its sentence before it.
    pub earlier: &'a [Lexeme],
    /// With the mark that ends it.
    pub terms: &'a [Lexeme],
    pub scope: Scope,
    /// What it names itself.
    pub named: Scope,
    /// It is about every one of its days, and not just some.
    pub is_of_each_day: bool,
    /// Its figures may be those of days before the one in its scope.
    pub reaches_back: bool,
}

pub(super) fn sentences(passages: &[Passage]) -> Vec<Vec<Clause<'_>>> {
    // A second place may go by a name that is not known, so a lone one holds only in its own clause.
    let mut places = passages
        .iter()
        .flat_map(|it| &it.terms)
        .filter(|term| matches!(term.sense, Gist::Place(_)));
    let knows_places =
        places.next().is_some_and(|first| places.any(|other| other.sense != first.sense));
    let mut all = Vec::new();
    for passage in passages {
        let ends = |term: &Lexeme| {
            term.cue() == Some(Cue::Stop)
                || passage.text.text().get(term.bytes.clone()) == Some("?")
        };
        let sentences =
            passage.terms.split_inclusive(ends).flat_map(|terms| terms.chunks(MAX_TERMS));
        let mut start = 0;
        for terms in sentences {
            all.push(clauses(passage, start, terms, knows_places));
            start = terms.last().map_or(start, |term| term.bytes.end);
        }
    }
    all
}

fn clauses<'a>(
    passage: &'a Passage,
    start: usize,
    terms: &'a [Lexeme],
    knows_places: bool,
) -> Vec<Clause<'a>> {
    let (mut clauses, mut first) = (Vec::<Clause>::new(), 0);
    for end in (1..=terms.len()).filter(|&end| end == terms.len() || ends_clause(terms, end - 1)) {
        let (earlier, own) = terms.split_at(end).0.split_at(first);
        let mut clause = Clause {
            passage,
            start,
            earlier,
            terms: own,
            scope: Scope::default(),
            named: names(own),
            is_of_each_day: false,
            reaches_back: false,
        };
        clause.inherit(clauses.last(), knows_places);
        // "20 mm, mostly on Sunday"
        if let Some(last) = clauses
            .last_mut()
            .filter(|last| clause.only_names() && !last.has(Cue::Colon) && !clause.has(Cue::Colon))
        {
            widen(&mut last.scope.days, &clause.named.days);
            widen(&mut last.scope.places, &clause.named.places);
            last.is_of_each_day &= clause.named.days.is_empty();
        }
        clauses.push(clause);
        first = end;
    }
    clauses
}

fn ends_clause(terms: &[Lexeme], at: usize) -> bool {
    let sense = |at: usize| terms.get(at).map(|term| &term.sense);
    let are_alike = match (sense(at.wrapping_sub(1)), sense(at + 1)) {
        (Some(Gist::Cue(a)), Some(Gist::Cue(b))) => discriminant(a) == discriminant(b),
        (Some(Gist::Amount(_)), _) => false,
        (a, b) => a.map(discriminant) == b.map(discriminant),
    };
    match terms.get(at).and_then(Lexeme::cue) {
        Some(Cue::Comma | Cue::Colon) => true,
        Some(Cue::And) => !are_alike,
        _ => false,
    }
}

pub(super) fn names(terms: &[Lexeme]) -> Scope {
    let mut scope = Scope::default();
    for term in terms {
        match &term.sense {
            Gist::Place(coord) => {
                scope.places.extend(coord.filter(|it| !scope.places.contains(it)))
            }
            Gist::Time(time) => {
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
        let mut carried = last.map(|last| last.scope.clone()).unwrap_or_default();
        // "Check again tomorrow" sets no topic.
        if last.is_some_and(|last| last.has(Cue::Advice) && !last.named.days.is_empty()) {
            carried.days.clear();
        }
        carried.places.retain(|_| knows_places);
        let mut scope = self.named.clone();
        // What follows "than" is not the topic. Nor is Sunday in "at 18°C (Sunday 15°C)".
        let first = |is_so: fn(&Lexeme) -> bool| self.terms.iter().position(is_so);
        let is_aside = self.amounts().count() > 1
            && first(|term| term.amount().is_some()) < first(Lexeme::is_name);
        let not = || {
            self.terms
                .windows(2)
                .position(|pair| matches!(pair, [a, b] if a.cue() == Some(Cue::Not) && b.is_name()))
        };
        let than = self.position(|cue| cue == Cue::Than).or_else(not);
        let topic = names(
            self.terms.split_at(if is_aside { 0 } else { than.unwrap_or(self.terms.len()) }).0,
        );
        let is_aside = is_aside || than.is_some();
        let listed =
            last.filter(|last| last.only_names() && !last.has(Cue::Colon)).map(|last| &last.named);
        if scope.days.is_empty() || is_aside && topic.days.is_empty() {
            scope.days.clone_from(&carried.days);
            widen(&mut scope.days, &self.named.days);
            scope.hours = scope.hours.or(carried.hours);
            self.reaches_back = last.is_some_and(|last| last.reaches_back);
        } else if listed.is_some_and(|listed| !listed.days.is_empty()) {
            scope.days.extend(carried.days);
        } else {
            let mut times =
                self.terms.iter().filter_map(Lexeme::time).filter(|time| !time.days.is_empty());
            let is_list = times.clone().count() == 1
                || self.terms.iter().filter(|term| term.cue() == Some(Cue::And)).count() + 1
                    >= times.clone().count();
            self.is_of_each_day = is_list && times.all(|time| time.days.len() == 1);
        }
        if self.named.days.is_empty() {
            self.is_of_each_day =
                last.is_some_and(|last| last.is_of_each_day && last.amounts().count() == 0);
        }
        if scope.places.is_empty() || is_aside && topic.places.is_empty() {
            scope.places = carried.places;
            widen(&mut scope.places, &self.named.places);
        } else if listed.is_some_and(|listed| !listed.places.is_empty()) {
            scope.places.extend(carried.places);
        }
        let is_unknown =
            self.terms.iter().filter_map(Lexeme::time).any(|time| time.hours.is_none());
        let is_other = (is_unknown || self.has(Cue::OtherDays)) && self.named.days.is_empty();
        // The grammar of dates takes no bare year.
        let has_year =
            self.amounts().any(|it| self.text(it).parse::<u16>().is_ok_and(|year| year >= 1940));
        if is_other
            || has_year
            || self.has(Cue::EveryDay)
            || self.is_beside_a_day(Cue::Edge)
            || self.is_beside_a_day(Cue::Except)
                && self.named.hours.is_none()
                && self.amounts().count() == 0
        {
            (scope.days, self.is_of_each_day) = (Vec::new(), self.has(Cue::EveryDay));
        }
        self.reaches_back |= self.is_beside_a_day(Cue::Through);
        let has_stranger = self.terms.iter().any(|term| term.sense == Gist::Place(None));
        if has_stranger || self.has(Cue::OtherPlaces) || self.has(Cue::EveryPlace) {
            scope.places.clear();
        }
        self.scope = scope;
    }

    fn is_beside_a_day(&self, cue: Cue) -> bool {
        self.terms.windows(2).any(|pair| match pair {
            // English has it before the day, and Chinese on either side.
            [a, b] if a.cue() == Some(cue) => {
                b.is_day() && self.between(a, b).len() <= " the ".len()
            }
            [a, b] => {
                a.is_day()
                    && b.cue() == Some(cue)
                    && self.between(a, b).trim().is_empty()
                    && !self.text(b).starts_with(['f', 'b', 'a', 'u'])
            }
            _ => false,
        })
    }

    fn only_names(&self) -> bool {
        let says_something = |term: &Lexeme| {
            term.amount().is_some()
                || matches!(
                    term.cue(),
                    Some(
                        Cue::Falls(_)
                            | Cue::Dry
                            | Cue::Sky(..)
                            | Cue::Comparative(_)
                            | Cue::Superlative(_)
                            | Cue::Adjective(_)
                    )
                )
        };
        !self.terms.iter().any(says_something)
    }

    pub fn amounts(&self) -> impl Iterator<Item = &Lexeme> {
        self.terms.iter().filter(|term| term.amount().is_some())
    }

    pub fn position(&self, is_so: impl Fn(Cue) -> bool) -> Option<usize> {
        self.terms.iter().position(|term| term.cue().is_some_and(&is_so))
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.position(|other| other == cue).is_some()
    }

    pub fn sums_up(&self) -> bool {
        self.position(|cue| matches!(cue, Cue::Total | Cue::Whole | Cue::Usual)).is_some()
    }

    /// Folded.
    pub fn text(&self, term: &Lexeme) -> &str {
        self.passage.text.text().get(term.bytes.clone()).unwrap_or_default()
    }

    pub fn between(&self, first: &Lexeme, second: &Lexeme) -> &str {
        self.passage.text.text().get(first.bytes.end..second.bytes.start).unwrap_or_default()
    }

    /// Its sentence as far as its own end, as it was written.
    pub fn words(&self) -> &str {
        let end = self.terms.last().map_or(0, |term| term.bytes.end);
        self.passage
            .text
            .original(self.start.max(end.saturating_sub(MAX_QUOTED_BYTES))..end)
            .trim()
            .trim_end_matches([',', '.', ';', ':', '。', '；', '、'])
    }
}
