//! Whether each figure comes from a printed fact of its place, day and label.

use std::cmp::Ordering;

use super::{
    amount::{Amount, Measure, Quantity, is_heat},
    arithmetic::{self, MAX_OPERANDS, Operand},
    clause::Clause,
    cue::Cue,
    objection::Objection,
    tokens::{Lexeme, Passage},
    told::{Scope, Told, value_of},
};
use crate::{
    report::{
        fact::{Claim, Fact, Phenomenon},
        variable::{
            Group,
            Variable::{self, *},
        },
    },
    units::{Unit, WindUnit},
};

/// The most bytes between a label and a number without a unit: "UV peaks at about 7".
const LABEL_REACH: usize = 16;

/// An amount that says something of the weather.
pub(super) struct Stated<'a> {
    term: &'a Lexeme,
    ends: &'a [Quantity],
    measure: Measure,
    /// What it may be of. None stands for anything with its unit.
    variables: Vec<Variable>,
    /// The cues that stand next to it.
    beside: Vec<Cue>,
    is_change: bool,
}

pub(super) struct FigureCheck<'a> {
    told: &'a Told,
    asked: Vec<&'a Amount>,
    /// The scales that are named anywhere. Bare degrees are in one of these, or in that of the results.
    scales: Vec<Unit>,
}

/// What a word for `cue` may be said of.
fn meanings(cue: Cue) -> Vec<Variable> {
    match cue {
        Cue::Label(Temperature) => vec![Temperature, Low, High],
        Cue::Label(FeelsLike | FeelsLow | FeelsHigh) => vec![FeelsLike, FeelsLow, FeelsHigh],
        Cue::Label(Precipitation) | Cue::Falls(Phenomenon::Rain | Phenomenon::Thunder) => {
            vec![Precipitation, Chance]
        }
        Cue::Label(Snowfall) | Cue::Falls(Phenomenon::Snow) => {
            vec![Snowfall, SnowDepth, Precipitation, Chance]
        }
        Cue::Label(WaveHeight | SwellHeight | WavePeriod) => {
            vec![WaveHeight, SwellHeight, WavePeriod, SwellPeriod]
        }
        Cue::Label(Birch) => Variable::of(Group::Pollen).collect(),
        Cue::Label(variable) => vec![variable],
        _ => Vec::new(),
    }
}

fn can_measure(measure: Measure, variable: Variable) -> bool {
    match measure {
        Measure::In(unit) => variable.metric().convert(1.0, unit).is_some(),
        Measure::Degrees => variable.metric() == Unit::Celsius,
        Measure::Bare => true,
    }
}

pub(super) fn stated<'a>(clause: &'a Clause) -> Vec<Stated<'a>> {
    (0..clause.terms.len()).filter_map(|at| read(clause, at)).collect()
}

fn read<'a>(clause: &'a Clause, at: usize) -> Option<Stated<'a>> {
    let (before, rest) = clause.terms.split_at(at);
    let (term, after) = rest.split_first()?;
    let amount = term.amount()?;
    let is_close = |a, b| matches!(clause.between(a, b).trim(), "" | "of" | "的" | "-");
    let next = after.first().filter(|next| is_close(term, next));
    // Back to the last amount; across a colon its labels bind, and across a comma they only widen.
    let lead = clause.earlier.iter().chain(before).rev().take_while(|it| {
        it.amount().is_none_or(|it| it.measure == Measure::Bare && amount.measure != Measure::Bare)
    });
    let own =
        lead.clone().take_while(|it| !matches!(it.cue(), Some(Cue::Comma | Cue::And | Cue::Than)));
    let label_after = next.filter(|_| after.get(1).is_none_or(|it| it.amount().is_none()));
    let is_decade = clause.text(term).contains("0s");
    let labels = |terms: &mut dyn Iterator<Item = &Lexeme>, measure| -> Vec<_> {
        // "The low 40s"
        let terms = terms.filter(|it| !(is_decade && matches!(clause.text(it), "low" | "high")));
        terms
            .filter_map(Lexeme::cue)
            .flat_map(meanings)
            .filter(|&it| can_measure(measure, it))
            .collect()
    };
    let any_label = labels(&mut own.clone().chain(label_after), Measure::Bare);
    let is_of_wind = any_label.iter().any(|it| matches!(it, Wind | Gusts));
    let measure = match amount.measure {
        // 时速 40 公里, 每秒 4 公尺
        Measure::In(Unit::Km) if is_of_wind && !clause.text(term).is_ascii() => {
            Measure::In(Unit::KMH)
        }
        Measure::In(Unit::Metre) if is_of_wind && clause.words().contains('秒') => {
            Measure::In(Unit::Wind(WindUnit::Ms))
        }
        measure => measure,
    };
    let mut variables = labels(&mut own.clone().chain(label_after), measure);
    let following = clause.passage.text.text().get(term.bytes.end..)?.trim_start();
    let counts_something = following.starts_with(char::is_alphabetic)
        && next.is_none_or(|next| next.cue().is_none() || next.cue() == Some(Cue::OtherDays));
    let is_weather = match measure {
        Measure::Bare => {
            let label = own.clone().find(|it| matches!(it.cue(), Some(Cue::Label(_))));
            let is_cell = before.iter().all(|it| it.cue() == Some(Cue::About))
                && clause
                    .earlier
                    .last()
                    .is_some_and(|it| clause.between(it, term).len() <= LABEL_REACH);
            let is_labelled =
                label.is_some_and(|it| is_cell || clause.between(it, term).len() <= LABEL_REACH);
            is_labelled && !counts_something && !following.starts_with(':')
        }
        // These measure much else, so they need a label that is given in them.
        Measure::In(unit @ (Unit::Metre | Unit::Km | Unit::Mile | Unit::Hour | Unit::Second)) => {
            variables.iter().any(|it| [it.metric(), it.imperial()].contains(&unit))
        }
        Measure::In(Unit::Foot | Unit::Wind(WindUnit::Bft | WindUnit::Kn)) => !variables.is_empty(),
        Measure::In(Unit::Wind(_)) => {
            let is_of_wind = |it: &Lexeme| matches!(it.cue(), Some(Cue::Label(Wind | Gusts)));
            clause.passage.is_foreign || clause.earlier.iter().chain(clause.terms).any(is_of_wind)
        }
        // "40% of the days", "100% cotton"
        Measure::In(Unit::Percent) => {
            clause.passage.is_foreign
                || !counts_something
                || !variables.is_empty() && !following.starts_with("of ")
        }
        _ => true,
    };
    if !variables.is_empty() {
        variables.extend(labels(&mut lead.clone(), measure));
        // "It feels like -2°C, with a low of -6°C"
        let earlier = labels(&mut clause.earlier.iter().chain(before), measure);
        let is_extreme = variables.iter().all(|it| matches!(it, Low | High));
        variables.extend(
            earlier.into_iter().filter(|it| is_extreme && !matches!(it, Low | High | Temperature)),
        );
    }
    let mut last = term;
    let leading = before
        .iter()
        .rev()
        .take(3)
        .take_while(|it| clause.between(it, std::mem::replace(&mut last, it)).len() <= 9);
    let beside = leading
        .map_while(Lexeme::cue)
        .chain(next.and_then(Lexeme::cue).filter(|cue| *cue != Cue::Not))
        .collect();
    let is_change = amount.is_change
        || clause.passage.is_foreign
        || lead.chain(after).filter_map(Lexeme::cue).any(|cue| {
            matches!(
                cue,
                Cue::Difference
                    | Cue::Than
                    | Cue::More
                    | Cue::Normal
                    | Cue::Comparative(_)
                    | Cue::Label(Swing)
            )
        })
        || clause.has(Cue::Than)
        || matches!(next.and_then(Lexeme::cue), Some(Cue::Beyond(_)))
        || before.last().is_some_and(|it| matches!(it.cue(), Some(Cue::Adjective(_) | Cue::By)));
    is_weather.then_some(Stated { term, ends: &amount.ends, measure, variables, beside, is_change })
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
        if is_advice || is_freezing || is_denied || figure.ends.iter().all(is_asked) {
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
        let mut facts = self.told.about(&scope);
        let mut narrow = |keeps: &dyn Fn(&Fact) -> bool| {
            let is_of_it = |fact: &Fact| value_of(fact).is_some_and(|it| figure.is_of(it.0));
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
        let is_whole = clause.has(Cue::Whole)
            && figure.is_of(Precipitation)
            && !matches!(scope.days[..], [(first, last)] if first == last);
        if is_whole
            && scope.days.iter().all(|(first, last)| (*last - *first).num_days() > 6)
            && clause.amounts().count() == 1
            && !clause.terms.iter().any(|it| {
                matches!(it.cue(), Some(Cue::Superlative(_) | Cue::By | Cue::Label(High)))
            })
            && !scope.days.is_empty()
        {
            narrow(&|fact| fact.span.start < fact.span.end);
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

impl Stated<'_> {
    fn is_of(&self, variable: Variable) -> bool {
        can_measure(self.measure, variable)
            && (self.variables.is_empty() || self.variables.contains(&variable))
    }

    /// Whether it is a way to say some of `values`. One end of a range may be any of `nearby`.
    fn fits(&self, values: &[f64], nearby: &[f64]) -> bool {
        let bound = self
            .beside
            .iter()
            .find_map(|cue| if let Cue::Beyond(side) = cue { Some(*side) } else { None });
        let says = |end: Quantity, value: f64| {
            end.distance(value) <= self.slack(end)
                || bound.is_some() && value.partial_cmp(&end.low) == bound
        };
        let is_said = |end: Quantity| values.iter().any(|&value| says(end, value));
        let is_near = |end: Quantity| is_said(end) || nearby.iter().any(|&value| says(end, value));
        match *self.ends {
            [a, b] => {
                // "10 to 15 mph" is one rough figure.
                let span = Quantity { low: a.low.min(b.low), high: a.high.max(b.high), ..a };
                let widest = if is_heat(self.measure) {
                    if a.low % 5.0 == 0.0 && b.low % 5.0 == 0.0 { 10.0 } else { 2.0 }
                } else {
                    (span.high / 2.0).max(2.0)
                };
                let is_rough = a.step >= 1.0 && span.high - span.low <= widest;
                is_said(a) && is_near(b)
                    || is_near(a) && is_said(b)
                    || is_rough && values.iter().any(|&value| span.distance(value) == 0.0)
            }
            _ => self.ends.iter().all(|&end| is_said(end)),
        }
    }

    /// A figure may be rounded either way, and further if it is round or called rough.
    fn slack(&self, end: Quantity) -> f64 {
        let (is_rough, is_round) = (self.beside.contains(&Cue::About), end.low % 5.0 == 0.0);
        let extra = match self.measure {
            _ if end.step < 1.0 && (is_heat(self.measure) || !is_rough) => 0.0,
            measure if is_heat(measure) => {
                f64::from(u8::from(is_rough)) * if is_round { 2.0 } else { 1.2 }
            }
            _ if is_rough && is_round => end.high * 0.12,
            _ if is_rough || is_round => end.high * 0.04,
            _ => 0.0,
        };
        extra.max(end.step * 0.99)
    }
}
