//! Every way in which a run of a text can be read. Spans overlap, and nothing edits them.

use std::ops::Range;

use super::{
    INDEX, Rule, is_boundary,
    notation::{self, Element, Reach, Tag},
};
use crate::text::Folded;

/// No span is longer, in bytes, or dearer. That keeps the work in line with the text's length.
const LONGEST: usize = 160;
const DEAREST: i32 = 1200;
/// Either end of the text has this tag.
const EDGE: &str = "break";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Span {
    /// In the folded text.
    pub bytes: Range<usize>,
    pub tags: Vec<Tag>,
    /// How much less likely it is than an ordinary word.
    pub cost: i32,
}

impl Span {
    /// Whether it can stand alone, and does not only serve other rules.
    pub fn is_whole(&self) -> bool {
        self.tags.first().is_some_and(|it| !it.is_helper())
    }

    fn fits(&self, element: Element) -> bool {
        self.tags.iter().any(|tag| element.admits(tag))
    }
}

pub(crate) struct Lattice<'a> {
    text: &'a Folded,
    key: String,
    /// By the byte at which they begin.
    spans: Vec<Vec<Span>>,
}

/// A match under way: where it has got to, and what has filled each slot.
#[derive(Clone)]
struct Partial<'s> {
    end: usize,
    slots: Vec<(Element, Option<&'s Span>)>,
}

impl<'a> Lattice<'a> {
    /// `find` gives the spans that no rule can, such as numbers, at a byte where these words begin.
    pub fn new(text: &'a Folded, find: impl Fn(usize, &[Span]) -> Vec<Span>) -> Self {
        let (key, length) = (super::key(text.text()), text.text().len());
        let mut lattice = Self { text, key, spans: vec![Vec::new(); length] };
        let edge = Span { bytes: length..length, tags: vec![Tag::new(EDGE, "")], cost: 0 };
        lattice.spans.push(vec![edge]);
        let starts =
            (0..length).filter(|&at| is_boundary(text.text(), at) && !lattice.is_space(at));
        let starts: Vec<_> = starts.collect();
        let patterns: Vec<_> = starts.iter().map(|&at| lattice.add_words(at, &find)).collect();
        // From the right, so that all that a pattern may take after its first word is there.
        for (&at, rules) in starts.iter().zip(patterns).rev() {
            lattice.add_matches(at, &rules);
        }
        lattice
    }

    /// The spans that begin with the first word from this byte on.
    pub fn from(&self, at: usize) -> &[Span] {
        self.at(at + usize::from(self.is_space(at)))
    }

    fn at(&self, at: usize) -> &[Span] {
        self.spans.get(at).map_or(&[], Vec::as_slice)
    }

    fn is_space(&self, at: usize) -> bool {
        self.text.text().as_bytes().get(at) == Some(&b' ')
    }

    /// Gives the patterns that begin with one of the words.
    fn add_words(&mut self, at: usize, find: impl Fn(usize, &[Span]) -> Vec<Span>) -> Vec<Rule> {
        let found = super::starting(self.key.get(at..).unwrap_or_default());
        let (words, patterns): (Vec<_>, Vec<_>) = found.partition(|it| it.0.pattern.is_empty());
        let word =
            |(rule, length)| self.span(rule, at, &Partial { end: at + length, slots: Vec::new() });
        let mut spans: Vec<_> = words.into_iter().map(word).collect();
        spans.extend(find(at, &spans));
        self.add(at, spans);
        patterns.into_iter().map(|it| it.0).collect()
    }

    fn add_matches(&mut self, at: usize, rules: &[Rule]) {
        self.add(at, rules.iter().flat_map(|&rule| self.matches(rule, at, None)).collect());
        let mut next = 0;
        while let Some(first) = self.at(at).get(next) {
            let rules = first.tags.iter().filter_map(|tag| INDEX.slots.get(tag.name)).flatten();
            self.add(at, rules.flat_map(|&rule| self.matches(rule, at, Some(first))).collect());
            next += 1;
        }
    }

    fn add(&mut self, at: usize, new: Vec<Span>) {
        let Some(spans) = self.spans.get_mut(at) else { return };
        for span in new.into_iter().filter(|it| it.bytes.len() <= LONGEST && it.cost <= DEAREST) {
            let is_same = |old: &&mut Span| {
                old.bytes == span.bytes
                    && old.tags.len() == span.tags.len()
                    && span.tags.iter().all(|tag| old.tags.contains(tag))
            };
            match spans.iter_mut().find(is_same) {
                Some(old) => old.cost = old.cost.min(span.cost),
                None => spans.push(span),
            }
        }
    }

    /// Only `first` may fill a slot at the very start, so that each pair of rule and span is tried once.
    fn matches(&self, rule: Rule, start: usize, first: Option<&Span>) -> Vec<Span> {
        let mut open = vec![Partial { end: start, slots: Vec::new() }];
        for element in notation::elements(rule.pattern) {
            let mut next = Vec::new();
            for so_far in open {
                let at = so_far.end + usize::from(self.is_space(so_far.end));
                if element.reach != Reach::Takes {
                    next.extend(
                        (self.sees(element, so_far.end, at) != element.is_denied).then_some(so_far),
                    );
                    continue;
                }
                let with = |end, span| {
                    let slot = element.is_slot.then_some((element, span));
                    Partial { end, slots: so_far.slots.iter().copied().chain(slot).collect() }
                };
                if element.is_slot {
                    let spans = if at == start {
                        first.map_or(&[][..], std::slice::from_ref)
                    } else {
                        self.at(at)
                    };
                    next.extend(
                        spans
                            .iter()
                            .filter(|it| it.fits(element))
                            .map(|it| with(it.bytes.end, Some(it))),
                    );
                } else {
                    next.extend(self.words(element, at).map(|end| with(end, None)));
                }
                next.extend(element.is_optional.then(|| with(so_far.end, None)));
            }
            open = next;
            if open.is_empty() {
                break;
            }
        }
        open.iter().map(|done| self.span(rule, start, done)).collect()
    }

    /// Where each of the element's words ends that stands at this byte, in the singular or the plural.
    fn words(&self, element: Element, at: usize) -> impl Iterator<Item = usize> {
        let rest = self.key.get(at..).unwrap_or_default();
        let ends =
            element.names().filter(move |word| rest.starts_with(word)).flat_map(move |word| {
                let is_plural = word.len() > 2 && rest.as_bytes().get(word.len()) == Some(&b's');
                Some(at + word.len() + usize::from(is_plural))
            });
        ends.filter(|&end| is_boundary(&self.key, end))
    }

    /// Whether the element stands just before `end`, or from `next` on.
    fn sees(&self, element: Element, end: usize, next: usize) -> bool {
        if element.reach == Reach::LooksAhead {
            return match element.is_slot {
                true => self.at(next).iter().any(|it| it.fits(element)),
                false => self.words(element, next).next().is_some(),
            };
        }
        let end = end - usize::from(self.is_space(end.wrapping_sub(1)));
        let mut starts = end.saturating_sub(super::LONGEST_WORD)..end;
        match element.is_slot {
            true if end == 0 => element.names().any(|name| name == EDGE),
            true => {
                starts.flat_map(|at| self.at(at)).any(|it| it.bytes.end == end && it.fits(element))
            }
            false => starts.any(|at| {
                is_boundary(&self.key, at) && self.words(element, at).any(|it| it == end)
            }),
        }
    }

    fn span(&self, rule: Rule, start: usize, done: &Partial) -> Span {
        let cost = done.slots.iter().filter_map(|slot| Some(slot.1?.cost)).sum();
        let mut span = Span { bytes: start..done.end, tags: Vec::new(), cost };
        for written in rule.head.split_ascii_whitespace() {
            let tags = if let Ok(cost) = written.parse::<i32>() {
                span.cost += cost;
                Vec::new()
            } else if let Some(name) = written.strip_prefix('{').and_then(|it| it.strip_suffix('}'))
            {
                let (slot, dropped) = (name.trim_start_matches('-'), name.strip_prefix('-'));
                let tags = done.slot(slot).into_iter().flat_map(|it| &it.1.tags);
                tags.filter(|tag| !tag.is_helper() && Some(tag.name) != dropped).cloned().collect()
            } else {
                let tag = Tag::parse(written);
                vec![Tag { value: self.filled(&tag.value, start, done), ..tag }]
            };
            for tag in tags {
                span.tags.extend((!span.tags.contains(&tag)).then_some(tag));
            }
        }
        span
    }

    /// Each `{slot}` of `value` becomes that slot's value, or else its words as they were typed.
    fn filled(&self, value: &str, start: usize, done: &Partial) -> String {
        let part = |(n, part)| match done.slot(part) {
            _ if n % 2 == 0 => part,
            Some((element, span)) => {
                let own = span.tags.iter().find(|tag| element.admits(tag) && !tag.value.is_empty());
                own.map_or_else(|| self.text.original(span.bytes.clone()), |tag| &tag.value)
            }
            None if part == "0" => self.text.original(start..done.end),
            None => "",
        };
        value.split(['{', '}']).enumerate().map(part).collect()
    }
}

impl<'s> Partial<'s> {
    /// By its name, or its place among the slots.
    fn slot(&self, name: &str) -> Option<(Element, &'s Span)> {
        let slot = match name.parse::<usize>() {
            Ok(place) => self.slots.get(place.checked_sub(1)?),
            Err(_) => self.slots.iter().find(|slot| slot.0.text.split('=').next() == Some(name)),
        }?;
        Some((slot.0, slot.1?))
    }
}
