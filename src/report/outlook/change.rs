//! Finds where the weather turns. All metric.

use super::conditions::{
    clause::{Clause, Kind},
    judge::Sample,
};
use crate::report::{
    change::{Change, Spell, Turn},
    unit_labels::METRIC,
    variable::Variable,
    weather::Day,
};
use crate::units::Unit;

/// In °C, halfway between the low and the high.
const CLEAR_CHANGE: f64 = 4.0;
/// A spell, and what ends it. A day that may be wet does not end a wet one.
const SPELLS: [(Kind, Clause); 3] = [
    (Kind::Wet, Clause::Is(Kind::Dry)),
    (Kind::Hot, Clause::Not(Kind::Hot)),
    (Kind::Cold, Clause::Not(Kind::Cold)),
];

/// `days` run on from the first that counts, and `eve` is the one before. `None` with fewer than two.
pub(crate) fn find(eve: Option<&Day>, days: &[Day]) -> Option<Change> {
    let meets = |day: &Day, clause| Sample::of(&day.figures, &METRIC).meets(clause) == Some(true);
    let (first, second) = days.first().zip(days.get(1))?;
    let holds = |(kind, _): &(Kind, Clause)| {
        let is_so = |day| meets(day, Clause::Is(*kind));
        is_so(first) && (is_so(second) || eve.is_some_and(is_so))
    };
    let spell = |(kind, end): (Kind, Clause)| Spell {
        kind: kind.key().to_owned(),
        ends: days.iter().find(|day| meets(day, end)).map(|day| day.date),
    };
    let mut turns: Vec<_> = [-1.0, 1.0].into_iter().filter_map(|sign| turn(days, sign)).collect();
    turns.sort_by_key(|turn| turn.date);
    Some(Change {
        until: days.last()?.date,
        turns,
        spells: SPELLS.into_iter().filter(holds).map(spell).collect(),
    })
}

/// Whether a temperature that moves `by` so much has clearly changed.
pub(crate) fn is_clear(by: f64, unit: Unit) -> bool {
    unit.convert_gap(by, Unit::Celsius).is_some_and(|it| it.abs() >= CLEAR_CHANGE)
}

/// A figure on a scale where one more is clearly more: 3 °C, 15 km/h, 50 of the AQI, a metre of waves, or
/// twice the rain or snow and 5 mm or cm on top.
pub(crate) fn steps(variable: Variable, value: f64, unit: Unit) -> Option<f64> {
    let metric = METRIC.of(variable);
    let value = unit.convert(value, metric)?;
    Some(match metric {
        Unit::Celsius => value / 3.0,
        Unit::Wind(_) => value / 15.0,
        Unit::Mm | Unit::Cm => (value + 5.0).log2(),
        Unit::Metre => value,
        _ if variable == Variable::Aqi => value / 50.0,
        _ => return None,
    })
}

/// The first rise or, with a `sign` of -1, the first drop.
fn turn(days: &[Day], sign: f64) -> Option<Turn> {
    let mut known =
        days.iter().filter_map(|day| Some((day, day.figures.get(Variable::Temperature)?)));
    let mut base = known.next()?;
    for (day, celsius) in known {
        let by = celsius - base.1;
        if by * sign >= CLEAR_CHANGE {
            let (temp_min, temp_max) = (day.figures.temp_min, day.figures.temp_max);
            return Some(Turn { date: day.date, by, since: base.0.date, temp_min, temp_max });
        }
        if by * sign <= 0.0 {
            base = (day, celsius);
        }
    }
    None
}
