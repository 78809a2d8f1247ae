//! Every way in which a run of a question's text can be read. Spans overlap, and nothing edits them.

use std::{cell::RefCell, ops::Range, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    grammar::{Element, RULES, Rule},
    sense::Sense::*,
    sentence::Sentence,
};
use crate::{
    report::{
        outlook::{activity, conditions::parse},
        unit_labels::METRIC,
    },
    text::{after, number},
};

/// The slots that code fills, and no rule.
#[cfg(test)]
pub(super) const FOUND: [&str; 8] =
    ["place", "time", "word", "mark", "number", "amount", "clause", "named"];
/// In bytes. No number or clause is longer, which keeps the work in line with the text's length.
const LONGEST: usize = 96;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    pub end: usize,
    pub meaning: String,
}

type Spans = Rc<[Span]>;

pub(super) struct Lattice<'a> {
    pub sentence: &'a Sentence,
    found: RefCell<FxHashMap<(&'static str, usize), Spans>>,
}

impl<'a> Lattice<'a> {
    pub fn new(sentence: &'a Sentence) -> Self {
        Self { sentence, found: RefCell::default() }
    }

    pub fn text(&self) -> &'a str {
        self.sentence.folded.text()
    }

    /// Where the next word begins.
    pub fn skip_space(&self, at: usize) -> usize {
        at + usize::from(self.text().as_bytes().get(at) == Some(&b' '))
    }

    /// The token that begins at this byte.
    pub fn token(&self, at: usize) -> Option<(usize, Range<usize>)> {
        let tokens = &self.sentence.tokens;
        let index = tokens.binary_search_by_key(&at, |token| token.range.start).ok()?;
        Some((index, tokens.get(index)?.range.clone()))
    }

    /// The spans of this name that begin at this byte.
    pub fn spans(&self, name: &'static str, at: usize) -> Spans {
        if let Some(spans) = self.found.borrow().get(&(name, at)) {
            return Rc::clone(spans);
        }
        let spans: Spans = match RULES.get(name) {
            Some(rules) => rules.iter().flat_map(|rule| self.matches(rule, at)).collect(),
            None => self.find(name, at).into_iter().collect(),
        };
        self.found.borrow_mut().insert((name, at), Rc::clone(&spans));
        spans
    }

    fn matches(&self, rule: &Rule, start: usize) -> Vec<Span> {
        let mut open = vec![Span { end: start, meaning: String::new() }];
        for (element, is_optional) in rule.elements() {
            let mut next = if is_optional { open.clone() } else { Vec::new() };
            for Span { end, meaning } in &open {
                let at = self.skip_space(*end);
                match element {
                    Element::Words(words) => {
                        let rest = self.text().get(at..).unwrap_or_default();
                        let ends = words.split('/').filter(|word| after(rest, word).is_some());
                        next.extend(
                            ends.map(|word| Span {
                                end: at + word.len(),
                                meaning: meaning.clone(),
                            }),
                        );
                    }
                    Element::Slot(slot) => next.extend(self.spans(slot, at).iter().map(|span| {
                        let so_far = if meaning.is_empty() { rule.meaning } else { meaning };
                        Span {
                            end: span.end,
                            meaning: so_far.replace(&format!("{{{slot}}}"), &span.meaning),
                        }
                    })),
                }
            }
            open = next;
            if open.is_empty() {
                break;
            }
        }
        for span in open.iter_mut().filter(|span| span.meaning.is_empty()) {
            rule.meaning.clone_into(&mut span.meaning);
        }
        open
    }

    /// A token means its index, and anything else its own text or key.
    fn find(&self, name: &str, at: usize) -> Option<Span> {
        let rest = self.text().get(at..)?;
        let rest = rest.get(..rest.floor_char_boundary(LONGEST))?;
        let own = |length: usize| {
            Some(Span { end: at + length, meaning: rest.get(..length)?.to_owned() })
        };
        let token = |is_so: &dyn Fn(usize) -> bool| {
            let (index, bytes) = self.token(at).filter(|it| is_so(it.0))?;
            Some(Span { end: bytes.end, meaning: index.to_string() })
        };
        let is = |index, senses| self.sentence.is(index, senses);
        match name {
            "place" => token(&|it| is(it, &[Place, Here])),
            "time" => token(&|it| is(it, &[Time, ThatDay])),
            "word" => {
                let index = self.sentence.tokens.partition_point(|token| token.range.end <= at);
                let bytes = &self.sentence.tokens.get(index)?.range;
                let senses =
                    [Plain, Unknown, Activity, Determiner, The, Errand, Thing, Site, Unsigned];
                own(bytes.end - at)
                    .filter(|_| bytes.start <= at && self.sentence.is(index, &senses))
            }
            "mark" => own(rest.chars().next().filter(|c| !c.is_alphanumeric())?.len_utf8()),
            "number" => own(number::signed(rest)?.len),
            "amount" => own(parse::amount_length(rest, &METRIC)?),
            "clause" => own(parse::clause_length(rest, &METRIC)?),
            _ => {
                let (activity, left) = activity::Activity::leading(rest)?;
                Some(Span { end: at + rest.len() - left.len(), meaning: activity.key().to_owned() })
            }
        }
    }
}
