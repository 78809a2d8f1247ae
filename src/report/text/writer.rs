//! Terse phrases that leave a fact behind. Whatever is missing is left out.

use std::sync::Arc;

use chrono::NaiveDate;

use super::heading::{Heading, clock_span, short_day};
use crate::{
    lang::Lang,
    report::{
        confidence::Confidence,
        fact::{Claim, Fact, Instant, Stretch, Subject},
        outlook::conditions::clause::Clause,
        unit_labels::UnitLabels,
        variable::Variable,
    },
    units::{Unit, WindUnit, round},
    wording::say,
};

/// The lines of a text, and what they say.
#[derive(Default)]
pub(super) struct Page {
    pub lines: Vec<String>,
    pub facts: Vec<Fact>,
}

/// How much is left out: nothing, what is least missed, or all but the main figures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verbosity {
    Full,
    Terse,
    Bare,
}

/// Writes about one place, a line at a time.
pub(super) struct Writer<'a> {
    page: &'a mut Page,
    pub lang: Lang,
    pub units: &'a UnitLabels,
    pub place: Arc<Subject>,
    pub verbosity: Verbosity,
    /// What the next phrase is about.
    pub span: Stretch,
    phrases: Vec<String>,
    /// The variables in this line so far.
    said: Vec<Variable>,
}

impl<'a> Writer<'a> {
    pub fn new(page: &'a mut Page, heading: &Heading, units: &'a UnitLabels, lang: Lang) -> Self {
        let Heading { name, coord, now, span, .. } = heading;
        let place = Arc::new(Subject { name: name.clone(), coord: *coord, now: *now });
        let mut writer = Self {
            page,
            lang,
            units,
            place,
            verbosity: Verbosity::Full,
            span: *span,
            phrases: Vec::new(),
            said: Vec::new(),
        };
        writer.record(Claim::Heading);
        writer
    }

    /// As [`new`](Self::new), with the heading and the local time as the first line.
    pub fn headed(
        page: &'a mut Page,
        heading: &Heading,
        units: &'a UnitLabels,
        lang: Lang,
    ) -> Self {
        let time = heading.now.format("%m-%d %H:%M").to_string();
        page.lines.push(format!("{} · {}", heading.text, say!(lang, "report-local-time", time)));
        Self::new(page, heading, units, lang)
    }

    /// `label: …`, of the phrases that `write` gives about `span`. With none, there is no data.
    pub fn line(&mut self, label: &str, span: Stretch, write: impl FnOnce(&mut Self)) {
        self.span = span;
        self.said.clear();
        write(self);
        if self.phrases.is_empty() {
            self.phrase(say!(self.lang, "report-no-data"));
        }
        let comma = if self.lang == Lang::En { ", " } else { "，" };
        self.page.lines.push(format!("{label}: {}", std::mem::take(&mut self.phrases).join(comma)));
    }

    /// Writes as fully as keeps the page within about this many tokens.
    pub fn within(&mut self, tokens: usize, write: impl Fn(&mut Self)) {
        let (lines, facts) = (self.page.lines.len(), self.page.facts.len());
        for verbosity in [Verbosity::Full, Verbosity::Terse, Verbosity::Bare] {
            self.page.lines.truncate(lines);
            self.page.facts.truncate(facts);
            self.verbosity = verbosity;
            write(self);
            if self.has_room(tokens, 0) {
                return;
            }
        }
    }

    /// Whether the page, with so many `more` bytes, is within about this many tokens.
    pub fn has_room(&self, tokens: usize, more: usize) -> bool {
        let bytes: usize = self.page.lines.iter().map(String::len).sum();
        // A token is about 2.5 bytes of these lines in English, and 2 in Chinese.
        bytes + more <= tokens * if self.lang == Lang::En { 5 } else { 4 } / 2
    }

    pub fn is_terse(&self) -> bool {
        self.verbosity != Verbosity::Full
    }

    /// Whether the span is so far off that its rain gets no hours and no amounts.
    pub fn is_tendency(&self) -> bool {
        let Stretch { start, end, is_usual, .. } = self.span;
        !is_usual && Confidence::is_tendency((start, end), self.place.now.date_naive())
    }

    pub fn withholds(&self, variable: Variable) -> bool {
        matches!(variable, Variable::Precipitation | Variable::Snowfall) && self.is_tendency()
    }

    /// Says once from which day the forecast is less sure.
    pub fn doubt(&mut self, doubt: Option<(Confidence, NaiveDate)>) {
        if let Some((confidence, from)) = doubt {
            self.note(confidence.caveat(from.format("%m-%d").to_string(), self.lang));
        }
    }

    /// A line that holds no fact.
    pub fn note(&mut self, text: String) {
        self.page.lines.push(text);
    }

    pub fn phrase(&mut self, text: String) {
        self.phrases.push(text);
    }

    /// Adds to the last phrase, in brackets.
    pub fn aside(&mut self, text: &str) {
        if let Some(last) = self.phrases.last_mut() {
            *last += &format!(" ({text})");
        }
    }

    pub fn record(&mut self, claim: Claim) {
        self.record_at(self.span, claim);
    }

    /// Records `claim` of another span than that of the line.
    pub fn record_at(&mut self, span: Stretch, claim: Claim) {
        self.page.facts.push(Fact { place: self.place.clone(), span, claim });
    }

    /// The limits that were searched for.
    pub fn record_bounds(&mut self, clauses: impl IntoIterator<Item = Clause>) {
        for bound in clauses.into_iter().flat_map(Clause::bounds) {
            self.record(Claim::Bound(bound.variable, bound.value, bound.unit));
        }
    }

    /// `value` as it is printed, without its unit.
    pub fn number(
        &mut self,
        claim: fn(Variable, f64, Unit) -> Claim,
        variable: Variable,
        value: f64,
    ) -> f64 {
        use Variable::*;
        let unit = self.units.of(variable);
        let value = match (variable, unit) {
            (_, Unit::Wind(WindUnit::Ms)) => value,
            (Wind | Gusts | FeelsLow | FeelsHigh | FeelsLike | Uv, _) => round(value, 0),
            _ => value,
        };
        self.record(claim(variable, value, unit));
        self.said.push(variable);
        value
    }

    /// `12.5mm`
    pub fn amount(&mut self, variable: Variable, value: f64) -> String {
        let number = self.number(Claim::Figure, variable, value);
        format!("{number}{}", self.units.of(variable).symbol())
    }

    /// `humidity 60%`
    pub fn figure(&mut self, variable: Variable, value: Option<f64>) {
        if let Some(value) = value.filter(|_| !self.withholds(variable)) {
            let value = self.amount(variable, value);
            self.named(variable, value);
        }
    }

    pub fn named(&mut self, variable: Variable, value: String) {
        self.phrase(say!(self.lang, "report-figure", name = variable.words(self.lang), value));
    }

    /// A figure that was asked for, unless the line has it already. A missing one is named as such.
    pub fn asked(&mut self, variable: Variable, value: Option<f64>) {
        match value {
            _ if self.said.contains(&variable) => {}
            Some(_) => self.figure(variable, value),
            None => {
                self.phrase(say!(self.lang, "report-cannot-tell", name = variable.words(self.lang)))
            }
        }
    }

    /// `12.8~19.5°C`
    pub fn range(
        &mut self,
        claim: fn(Variable, f64, Unit) -> Claim,
        ends: [(Variable, Option<f64>); 2],
    ) -> Option<String> {
        let [(lower, Some(low)), (upper, Some(high))] = ends else { return None };
        let (low, high) = (self.number(claim, lower, low), self.number(claim, upper, high));
        let unit = self.units.of(upper).symbol();
        Some(if low == high { format!("{low}{unit}") } else { format!("{low}~{high}{unit}") })
    }

    pub fn means(&mut self, low: Option<f64>, high: Option<f64>) {
        if let Some(range) = self.range(Claim::Mean, [(Variable::Low, low), (Variable::High, high)])
        {
            self.phrase(say!(self.lang, "report-means", value = range));
        }
    }

    pub fn snowfall(&mut self, depth: Option<f64>) {
        self.figure(Variable::Snowfall, depth.filter(|&depth| depth > 0.0));
    }

    pub fn wet_days(&mut self, count: Option<f64>) {
        if let Some(count) = count {
            self.record(Claim::WetDays(count));
            self.phrase(say!(self.lang, "report-wet-days", count));
        }
    }

    /// The message `key`, if there is anything to count.
    pub fn count(&mut self, key: &str, count: u32) {
        if count > 0 {
            self.record(Claim::Count(count));
            self.phrase(say!(self.lang, key, count));
        }
    }

    /// `14:00-17:00`, when rain or snow falls.
    pub fn spell(&mut self, from: Instant, to: Instant) -> String {
        self.record(Claim::Spell(from, to));
        clock_span((from, to))
    }

    /// `03-11 Wed`
    pub fn day(&self, date: NaiveDate) -> String {
        short_day(date, self.lang)
    }
}
