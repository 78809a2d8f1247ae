//! Whether each figure comes from a printed fact of its place, day and label.

use std::cmp::Ordering;

use super::{
    amount::{Amount, Measure, Quantity, is_heat},
    arithmetic::{self, operands},
    clause::Clause,
    cue::Cue,
    objection::Objection,
    printed::{PrintedFacts, Scope, value_of},
    stated::{Figure, can_measure},
    tokens::{Line, Token},
};
use crate::{
    report::{
        fact::{Claim, Fact},
        variable::Variable::*,
    },
    units::Unit,
};

#[rustfmt::skip]
const SCALES: [(Unit, &str); 6] = [
    (Unit::Celsius, "°c"), (Unit::Celsius, "celsius"), (Unit::Celsius, "摄氏"),
    (Unit::Fahrenheit, "°f"), (Unit::Fahrenheit, "fahrenheit"), (Unit::Fahrenheit, "华氏"),
];

pub(super) struct FigureCheck<'a> {
    printed: &'a PrintedFacts,
    quoted: Vec<&'a Amount>,
    /// The scales that are named anywhere. Bare degrees are in one of these, or in that of the results.
    scales: Vec<Unit>,
}

impl<'a> FigureCheck<'a> {
    /// `quoted`: the asker's own words, and those of official warnings.
    pub fn new(printed: &'a PrintedFacts, quoted: &'a [Line], said: &[Line]) -> Self {
        let is_named = |name| quoted.iter().chain(said).any(|it| it.text.text().contains(name));
        let scales = SCALES.iter().filter(|it| is_named(it.1)).map(|it| it.0).collect();
        let quoted = quoted.iter().flat_map(|it| &it.tokens).filter_map(Token::amount).collect();
        Self { printed, quoted, scales }
    }

    pub fn fault(&self, figure: &Figure, clause: &Clause) -> Option<Objection> {
        let is_quoted = |end: &Quantity| {
            let is_alike =
                |it: Measure| it == figure.measure || is_heat(figure.measure) && is_heat(it);
            self.quoted.iter().any(|it| is_alike(it.measure) && it.ends.contains(end))
        };
        let is_freezing_point =
            |end: &Quantity| [0.0, 32.0].contains(&end.low) && clause.says("freez|冰点");
        let is_setting =
            clause.has(Cue::Indoors) && (is_heat(figure.measure) || figure.is_of(Humidity));
        let facts = self.facts_for(figure, clause);
        let units = match figure.measure {
            Measure::In(unit) => vec![Some(unit)],
            _ => self.scales.iter().copied().map(Some).chain([None]).collect(),
        };
        let passes = is_setting
            || figure.ends.iter().all(|end| is_quoted(end) || is_freezing_point(end))
            || units.into_iter().any(|unit| self.is_backed(figure, clause, &facts, unit));
        let given = facts.iter().filter_map(|fact| value_of(fact)).filter(|it| figure.is_of(it.0));
        let written = clause.line.text.original(figure.token.bytes.clone());
        (!passes).then(|| Objection::Figure(written.to_owned(), given.collect()))
    }

    /// The narrowest set of facts that the clause leaves no doubt about.
    fn facts_for(&self, figure: &Figure, clause: &Clause) -> Vec<&'a Fact> {
        // "73°F against 62°F" and "down from 78% to 57%" have a figure of something that is not named.
        let is_pair = clause.amounts().count() > 1 || figure.ends.len() > 1;
        let follows_than = clause
            .tokens
            .iter()
            .any(|it| it.is(Cue::Than) && it.bytes.end <= figure.token.bytes.start);
        let has_unnamed = (follows_than || is_pair && clause.has(Cue::Difference))
            && clause.tokens.iter().filter(|it| it.is_name()).count() < 2;
        let scope = if has_unnamed { &Scope::default() } else { &clause.scope };
        let mut facts = self.printed.about(scope);
        let mut narrow = |keeps: &dyn Fn(&Fact) -> bool| {
            // A dry day prints no amount.
            let is_of_it = |fact: &Fact| match fact.claim {
                Claim::Event(..) => figure.is_of(Precipitation) && fact.span.hours.is_none(),
                _ => value_of(fact).is_some_and(|it| figure.is_of(it.0)),
            };
            if facts.iter().any(|fact| keeps(fact) && is_of_it(fact)) {
                facts.retain(|fact| keeps(fact));
            }
        };
        // After a figure, a sentence may have gone on to the whole period or to other hours.
        let is_first = clause.earlier.iter().all(|it| it.amount().is_none());
        let is_of_its_days = !clause.named.days.is_empty() || is_first && figure.ends.len() == 1;
        if is_of_its_days && !clause.has_any(&[Cue::Total, Cue::Usual]) {
            narrow(&|fact| scope.holds(fact));
        }
        let is_moment = scope.hours.as_ref().is_some_and(|hours| hours.len() <= 1);
        let is_vague = figure.is_change || clause.has(Cue::Edge) || clause.amounts().count() > 1;
        if (is_first || clause.named.hours.is_some()) && !is_vague && !(is_moment && is_pair) {
            narrow(&|fact| scope.has_hours_of(fact));
        }
        facts
    }

    /// `unit` is the one that it is read in; without one, that of each fact.
    fn is_backed(
        &self,
        figure: &Figure,
        clause: &Clause,
        facts: &[&Fact],
        unit: Option<Unit>,
    ) -> bool {
        let labelled = operands(facts.iter().copied(), unit, |it, fact| {
            // Any one hour may be the warmest or the coldest of those asked about.
            let is_hour = it == Temperature && fact.span.hours.is_some_and(|(from, to)| from < to);
            figure.is_of(it) || is_hour && (figure.is_of(High) || figure.is_of(Low))
        });
        let mut values: Vec<_> = labelled.iter().map(|it| it.value).collect();
        // What is not printed for a day is nil.
        let is_printed = |variable| {
            let mut own = labelled.iter().filter(|it| it.variable == variable);
            clause.scope.days.len() == 1
                && own.any(|it| it.fact.span.hours.is_none() && clause.scope.holds(it.fact))
        };
        let is_nil = [Precipitation, Snowfall, Chance]
            .into_iter()
            .any(|it| figure.is_of(it) && !is_printed(it));
        let says_nil =
            figure.ends.iter().any(|end| end.high == 0.0) || figure.bound == Some(Ordering::Less);
        values.extend((is_nil && says_nil && !facts.is_empty()).then_some(0.0));
        let convert = |value, from: Unit| unit.map_or(Some(value), |to| from.convert(value, to));
        let size = |change, from| Some((convert(change, from)? - convert(0.0, from)?).abs());
        let is_bare_share = figure.variables.is_empty() && unit == Some(Unit::Percent);
        values.extend(self.printed.facts.iter().filter_map(|fact| match fact.claim {
            Claim::Bound(of, it, from) if can_measure(figure.measure, of) => convert(it, from),
            Claim::Trend(of, change, from) if can_measure(figure.measure, of) => size(change, from),
            Claim::Gap(of, gap, from) if figure.is_change && figure.is_of(of) => size(gap, from),
            Claim::Moonlit(percent) if is_bare_share => Some(percent),
            _ => None,
        }));
        // "From a high of 15°C to 7°C", "winds of 20 to 35 km/h"
        let kin = operands(facts.iter().copied(), unit, |it, _| {
            matches!(it, Low | High | Temperature | Gusts)
                && [Low, High, Wind].iter().any(|it| figure.is_of(*it))
        });
        if figure.fits(&values, &kin.iter().map(|it| it.value).collect::<Vec<_>>()) {
            return true;
        }
        let is_total = clause.line.is_foreign || clause.has_any(&[Cue::Total, Cue::Usual]);
        let mut results = arithmetic::totals(&labelled, is_total);
        if figure.is_change {
            let is_alike = |it, _: &Fact| {
                figure.is_of(it)
                    || figure.measure != Measure::Bare && can_measure(figure.measure, it)
            };
            let all = operands(self.printed.facts.iter(), unit, is_alike);
            let has_rival = clause.named.places.len() > 1
                || clause.tokens.iter().skip_while(|it| !it.is(Cue::Than)).any(Token::is_name);
            results.extend(arithmetic::differences(&labelled, &all, has_rival));
            let limits =
                self.quoted.iter().filter(|it| it.measure != Measure::Bare).flat_map(|it| &it.ends);
            results.extend(
                limits.flat_map(|end| labelled.iter().map(|it| (it.value - end.low).abs())),
            );
        }
        let is_share = figure.is_change || clause.around(figure.token).1.starts_with(" of ");
        if figure.measure == Measure::In(Unit::Percent) && is_share && figure.is_of(Chance) {
            results.extend(arithmetic::shares(&self.printed.facts));
        }
        figure.fits(&results, &[])
    }
}
