//! Whether each figure comes from a printed fact of its place, day and label.

use std::cmp::Ordering;

use super::{
    amount::{Amount, Measure, Quantity, is_heat},
    arithmetic::{self, MAX_OPERANDS, Operand},
    clause::Clause,
    cue::Cue,
    objection::Objection,
    stated::{Stated, can_measure, stated},
    tokens::{Lexeme, Passage},
    told::{Scope, Told, value_of},
};
use crate::{
    report::{
        fact::{Claim, Fact},
        variable::Variable::{self, *},
    },
    units::Unit,
};

pub(super) struct FigureCheck<'a> {
    told: &'a Told,
    asked: Vec<&'a Amount>,
    /// The scales that are named anywhere. Bare degrees are in one of these, or in that of the results.
    scales: Vec<Unit>,
}

impl<'a> FigureCheck<'a> {
    pub fn new(told: &'a Told, asked: &'a [Passage], said: &[Passage]) -> Self {
        let is_named = |names: &[&str]| {
            asked
                .iter()
                .chain(said)
                .any(|it| names.iter().any(|name| it.text.text().contains(name)))
        };
        let scales = [
            (Unit::Celsius, ["°c", "celsius", "摄氏"]),
            (Unit::Fahrenheit, ["°f", "fahrenheit", "华氏"]),
        ];
        Self {
            told,
            asked: asked.iter().flat_map(|it| &it.terms).filter_map(Lexeme::amount).collect(),
            scales: scales
                .into_iter()
                .filter(|(_, names)| is_named(names))
                .map(|(unit, _)| unit)
                .collect(),
        }
    }

    /// `says_usual`: the answer or the question has a word for usual weather.
    pub fn faults(&self, clause: &Clause, says_usual: bool) -> Vec<Objection> {
        let figures = stated(clause);
        let mut faults: Vec<_> = figures.iter().filter_map(|it| self.fault(it, clause)).collect();
        if !figures.is_empty()
            && !says_usual
            && !clause.passage.is_foreign
            && self.is_typical(&clause.scope)
        {
            faults.push(Objection::Typical);
        }
        faults
    }

    fn is_typical(&self, scope: &Scope) -> bool {
        let facts = self.told.about(scope);
        let typical: Vec<_> = facts.iter().filter(|it| it.claim == Claim::Typical).collect();
        let mut days = facts.iter().filter(|it| it.span.start == it.span.end);
        !typical.is_empty()
            && days.all(|day| typical.iter().any(|it| it.span.start == day.span.start))
    }

    fn fault(&self, figure: &Stated, clause: &Clause) -> Option<Objection> {
        let is_whole = figure.ends.iter().all(|end| end.step >= 1.0);
        let names_nothing = clause.named.days.is_empty() && clause.named.places.is_empty();
        let is_bound = figure.beside.iter().any(|cue| matches!(cue, Cue::Beyond(_)));
        let is_advice = clause.has(Cue::Advice) && is_whole && (names_nothing || is_bound);
        let is_asked = |end: &Quantity| {
            let is_alike = |it: &&&Amount| {
                it.measure == figure.measure || is_heat(figure.measure) && is_heat(it.measure)
            };
            self.asked.iter().filter(is_alike).any(|it| it.ends.contains(end))
        };
        let is_freezing = figure.ends.iter().all(|end| [0.0, 32.0].contains(&end.low))
            && clause.words().contains("freez");
        let is_denied =
            figure.beside.iter().find(|cue| !matches!(cue, Cue::Beyond(_) | Cue::Difference))
                == Some(&Cue::Not);
        let is_quoted = |end: &Quantity| self.told.has(Claim::Quoted(end.low.abs()));
        if figure.ends.iter().all(is_quoted)
            || is_advice
            || is_freezing
            || is_denied
            || figure.ends.iter().all(is_asked)
        {
            return None;
        }
        let facts = self.facts_for(figure, clause);
        let scales = self.scales.iter().filter(|_| !matches!(figure.measure, Measure::In(_)));
        let mut units = scales.map(|&unit| Some(unit)).chain([match figure.measure {
            Measure::In(unit) => Some(unit),
            _ => None,
        }]);
        if units.any(|unit| self.is_backed(figure, clause, &facts, unit)) {
            return None;
        }
        let given = facts.iter().filter_map(|fact| value_of(fact)).filter(|it| figure.is_of(it.0));
        Some(Objection::Figure(
            clause.passage.text.original(figure.term.bytes.clone()).to_owned(),
            given.collect(),
        ))
    }

    /// The narrowest set of facts that the clause leaves no doubt about.
    fn facts_for(&self, figure: &Stated, clause: &Clause) -> Vec<&'a Fact> {
        let mut scope = clause.scope.clone();
        scope.days.retain(|_| !clause.reaches_back);
        // "73°F against 62°F" and "down from 78% to 57%" have a figure of something that is not named.
        let is_pair = clause.amounts().count() > 1 || figure.ends.len() > 1;
        let follows_than = clause
            .terms
            .iter()
            .any(|it| it.cue() == Some(Cue::Than) && it.bytes.end <= figure.term.bytes.start);
        if (follows_than || is_pair && clause.has(Cue::Difference))
            && clause.terms.iter().filter(|it| it.is_name()).count() < 2
        {
            scope = Scope::default();
        }
        let mut facts = self.told.about(&scope);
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
        // A later clause may have gone on to the whole period, but not if it only adds a figure.
        let may_be_whole = clause.sums_up()
            || clause.named.days.is_empty()
                && (figure.ends.len() > 1 || clause.earlier.iter().any(|it| it.amount().is_some()));
        if !may_be_whole {
            narrow(&|fact| scope.holds(fact));
        }
        let is_extreme = clause
            .position(|cue| matches!(cue, Cue::Superlative(_) | Cue::By | Cue::Label(High)))
            .is_some();
        if clause.has(Cue::Whole)
            && figure.is_of(Precipitation)
            && clause.amounts().count() == 1
            && !is_extreme
        {
            narrow(&|fact| {
                fact.span.hours.is_none() && scope.days == [(fact.span.start, fact.span.end)]
            });
        }
        // Hours hold for one figure: "14°C now, rising to 23°C".
        let since_named = clause.earlier.iter().rev().take_while(|it| it.time().is_none());
        let is_first =
            clause.named.hours.is_some() || since_named.filter_map(Lexeme::amount).count() == 0;
        let is_moment = scope.hours.as_ref().is_some_and(|hours| hours.len() <= 1);
        let is_vague = figure.is_change
            || clause.has(Cue::Edge)
            || figure.variables.is_empty() && !is_heat(figure.measure);
        if is_first
            && !is_vague
            && clause.amounts().count() == 1
            && !(is_moment && figure.ends.len() > 1)
        {
            narrow(&|fact| scope.has_hours_of(fact));
        }
        facts
    }

    /// `unit` is the one that it is read in; without one, that of each fact.
    fn is_backed(
        &self,
        figure: &Stated,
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
        // What is not printed is nil.
        let can_be_nil = [Precipitation, Snowfall, Chance].into_iter().any(|it| {
            figure.is_of(it)
                && !labelled.iter().any(|other| {
                    other.variable == it
                        && other.fact.span.hours.is_none()
                        && clause.scope.holds(other.fact)
                        && clause.scope.days.len() == 1
                })
        });
        if can_be_nil
            && !facts.is_empty()
            && (figure.ends.first().is_some_and(|end| end.high == 0.0)
                || figure.beside.contains(&Cue::Beyond(Ordering::Less)))
        {
            values.push(0.0);
        }
        if figure.measure == Measure::In(Unit::Percent)
            && (clause.has(Cue::Dry) || clause.has(Cue::Not))
        {
            values.extend(labelled.iter().map(|it| 100.0 - it.value));
        }
        let convert = |value, from: Unit| unit.map_or(Some(value), |to| from.convert(value, to));
        values.extend(self.told.facts.iter().filter_map(|fact| match fact.claim {
            Claim::Bound(variable, value, from) if can_measure(figure.measure, variable) => {
                convert(value, from)
            }
            _ => None,
        }));
        let alike = |variable, _: &Fact| {
            can_measure(figure.measure, variable)
                && (figure.measure != Measure::Bare || figure.is_of(variable))
        };
        let nearby = operands(facts.iter().copied(), unit, alike);
        // "From a high of 15°C to 7°C", "winds of 20 to 35 km/h"
        let kin = |it: &&Operand| {
            matches!(it.variable, Low | High | Temperature | Gusts)
                && [Low, High, Wind].iter().any(|it| figure.is_of(*it))
        };
        if figure.fits(&values, &nearby.iter().filter(kin).map(|it| it.value).collect::<Vec<_>>()) {
            return true;
        }
        let is_total = clause.passage.is_foreign || clause.sums_up();
        if labelled.len() <= MAX_OPERANDS
            && figure.fits(&arithmetic::totals(&labelled, is_total), &[])
        {
            return true;
        }
        if !figure.is_change && !is_total {
            return false;
        }
        let all = operands(self.told.facts.iter(), unit, alike);
        // A share, such as "40% more rain".
        let is_share = figure.measure == Measure::In(Unit::Percent)
            && !figure.variables.contains(&Humidity)
            && !clause.passage.is_foreign;
        if all.len() > MAX_OPERANDS || is_share {
            return true;
        }
        let mut results = arithmetic::differences(&nearby, &all);
        let asked =
            self.asked.iter().filter(|it| it.measure != Measure::Bare).flat_map(|it| &it.ends);
        results.extend(asked.flat_map(|end| nearby.iter().map(|it| (it.value - end.low).abs())));
        results.extend(facts.iter().filter_map(|fact| match fact.claim {
            Claim::Gap(variable, gap, from) if can_measure(figure.measure, variable) => {
                Some((convert(gap, from)? - convert(0.0, from)?).abs())
            }
            _ => None,
        }));
        figure.is_change && figure.fits(&results, &[])
    }
}

fn operands<'a>(
    facts: impl Iterator<Item = &'a Fact>,
    unit: Option<Unit>,
    keeps: impl Fn(Variable, &Fact) -> bool,
) -> Vec<Operand<'a>> {
    let operand = |fact| {
        let (variable, value, from) = value_of(fact).filter(|it| keeps(it.0, fact))?;
        Some(Operand { fact, variable, value: from.convert(value, unit.unwrap_or(from))? })
    };
    let mut operands: Vec<Operand> = Vec::new();
    // A summary repeats its extremes.
    for new in facts.filter_map(operand) {
        let is_repeat =
            operands.len() <= MAX_OPERANDS && operands.iter().any(|old| old.fact == new.fact);
        operands.extend((!is_repeat).then_some(new));
    }
    operands
}
