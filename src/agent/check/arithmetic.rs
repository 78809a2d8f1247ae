//! What plain arithmetic makes of printed figures. All values are in one unit.

use crate::report::{fact::Fact, variable::Variable};

/// Of more figures than this, some pair has almost any sum or difference, so there is nothing to test.
pub(super) const MAX_OPERANDS: usize = 150;

#[derive(Clone, Copy)]
pub(super) struct Operand<'a> {
    pub fact: &'a Fact,
    pub variable: Variable,
    pub value: f64,
}

/// Between one variable at two places or times, or between two at one.
pub(super) fn differences(these: &[Operand], all: &[Operand]) -> Vec<f64> {
    let pairs = these.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
    let is_plain = |(a, b): &(&Operand, &Operand)| {
        a.variable == b.variable
            || a.fact.place == b.fact.place
                && (b.fact.span.start - a.fact.span.start).num_days().abs() <= 1
    };
    pairs.filter(is_plain).flat_map(|(a, b)| [a.value - b.value, b.value - a.value]).collect()
}

/// The total of each variable that adds up. If `is_announced`, also the sums of any two or of a run, and means.
pub(super) fn totals(operands: &[Operand], is_announced: bool) -> Vec<f64> {
    let mut results = Vec::new();
    let days = |it: &Operand| (it.fact.span.end - it.fact.span.start).num_days() + 1;
    for (at, first) in operands.iter().enumerate() {
        let is_alike = |it: &&Operand| {
            let shape = |it: &Operand| (it.variable, days(it) > 1, it.fact.span.hours.is_some());
            shape(it) == shape(first) && it.fact.place == first.fact.place
        };
        let (earlier, later) = operands.split_at(at);
        let run: Vec<_> = later.iter().filter(is_alike).map(|it| it.value).collect();
        let adds_up = first.variable.fold([1.0, 1.0].into_iter()) == Some(2.0);
        if adds_up && !earlier.iter().any(|it| is_alike(&it)) {
            results.push(run.iter().sum());
        }
        if !is_announced {
            continue;
        }
        let mut sum = 0.0;
        for (value, count) in run.iter().zip(1..) {
            sum += value;
            results.push(sum / f64::from(count));
            results.extend(adds_up.then_some(sum));
        }
        for other in later.iter().skip(1) {
            if adds_up && other.variable == first.variable {
                results.extend([first.value + other.value, (first.value - other.value).abs()]);
            } else if other.fact.span == first.fact.span {
                results.push(first.value.midpoint(other.value));
            }
        }
        results.extend(adds_up.then_some(first.value / days(first) as f64));
    }
    results
}
