//! What plain arithmetic makes of printed figures. All values are in one unit.

use super::printed::value_of;
use crate::{
    report::{fact::Fact, variable::Variable},
    units::Unit,
};

/// It bounds the work on all their pairs.
const MAX_OPERANDS: usize = 150;

#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub fact: &'a Fact,
    pub variable: Variable,
    pub value: f64,
}

/// The figures that it `keeps`, each once: in `unit` or, without one, in their own.
pub(super) fn operands<'a>(
    facts: impl Iterator<Item = &'a Fact>,
    unit: Option<Unit>,
    keeps: impl Fn(Variable, &Fact) -> bool,
) -> Vec<Operand<'a>> {
    let mut all: Vec<Operand> = Vec::new();
    for fact in facts {
        if let Some((variable, value, from)) = value_of(fact).filter(|it| keeps(it.0, fact))
            && let Some(value) = from.convert(value, unit.unwrap_or(from))
            && all.iter().take(MAX_OPERANDS).all(|old| old.fact != fact)
        {
            all.push(Operand { fact, variable, value });
        }
    }
    all
}

/// Between one variable at two places or times or, unless the clause names such a rival, between two at one.
pub(super) fn differences(these: &[Operand], all: &[Operand], has_rival: bool) -> Vec<f64> {
    let pairs = these.iter().take(MAX_OPERANDS).flat_map(|a| all.iter().map(move |b| (a, b)));
    let is_plain = |(a, b): &(&Operand, &Operand)| {
        let is_close = a.fact.place == b.fact.place
            && (b.fact.span.start - a.fact.span.start).num_days().abs() <= 1;
        a.variable == b.variable || is_close && (!has_rival || b.variable == Variable::Temperature)
    };
    pairs.filter(is_plain).map(|(a, b)| (a.value - b.value).abs()).collect()
}

/// In percent, of amounts: "90% of the snow", "40% more rain".
pub(super) fn shares(facts: &[Fact]) -> Vec<f64> {
    let is_amount = |it, _: &Fact| matches!(it, Variable::Precipitation | Variable::Snowfall);
    let all = operands(facts.iter(), None, is_amount);
    let ratios = all.iter().take(MAX_OPERANDS).flat_map(|a| all.iter().map(|b| a.value / b.value));
    ratios.flat_map(|it| [it * 100.0, (it - 1.0).abs() * 100.0]).collect()
}

/// The total of each variable that adds up. If `is_announced`, also the sums and the means of runs and of pairs.
pub(super) fn totals(operands: &[Operand], is_announced: bool) -> Vec<f64> {
    let mut results = Vec::new();
    let days = |it: &Operand| (it.fact.span.end - it.fact.span.start).num_days() + 1;
    let shape = |it: &Operand| {
        (it.variable, days(it) > 1, it.fact.span.hours.is_some(), it.fact.place.coord)
    };
    for (at, first) in operands.iter().enumerate().take(MAX_OPERANDS) {
        let (earlier, later) = operands.split_at(at);
        let run = later.iter().filter(|it| shape(it) == shape(first)).map(|it| it.value);
        let adds_up = first.variable.fold([1.0, 1.0].into_iter()) == Some(2.0);
        let is_whole = adds_up && !earlier.iter().any(|it| shape(it) == shape(first));
        results.extend(is_whole.then(|| run.clone().sum::<f64>()));
        if is_announced {
            let sums =
                run.scan(0.0, |sum, value| Some(std::mem::replace(sum, *sum + value) + value));
            for (sum, count) in sums.zip(1..) {
                results.extend([sum / f64::from(count)].into_iter().chain(adds_up.then_some(sum)));
            }
            results.extend(adds_up.then_some(first.value / days(first) as f64));
            results.extend(later.iter().skip(1).filter_map(|other| match adds_up {
                true => (other.variable == first.variable).then_some(first.value + other.value),
                false => {
                    (other.fact.span == first.fact.span).then(|| first.value.midpoint(other.value))
                }
            }));
        }
    }
    results
}
