//! Statistics that are `None` when there is nothing to count.

pub(crate) fn min(values: impl Iterator<Item = f64>) -> Option<f64> {
    values.reduce(f64::min)
}

pub(crate) fn max(values: impl Iterator<Item = f64>) -> Option<f64> {
    values.reduce(f64::max)
}

pub(crate) fn sum(values: impl Iterator<Item = f64>) -> Option<f64> {
    values.reduce(|total, value| total + value)
}

pub(crate) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (total, count) =
        values.fold((0.0, 0u32), |(total, count), value| (total + value, count + 1));
    (count > 0).then(|| total / f64::from(count))
}

/// The indexes of the values that exist, highest first. Ties keep their order.
pub(crate) fn rank(values: impl Iterator<Item = Option<f64>>) -> Vec<usize> {
    let mut known: Vec<_> =
        values.enumerate().filter_map(|(index, value)| Some((index, value?))).collect();
    known.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    known.into_iter().map(|(index, _)| index).collect()
}
