//! Which amounts of a clause are weather figures, what they measure, and how exactly.

use std::cmp::Ordering;

use super::{
    amount::{Measure, Quantity, is_heat},
    clause::Clause,
    cue::Cue,
    tokens::Token,
};
use crate::{
    report::{
        fact::Phenomenon,
        outlook::rank::Quality,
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
pub(super) struct Figure<'a> {
    pub token: &'a Token,
    pub ends: &'a [Quantity],
    pub measure: Measure,
    /// What it may be of. None stands for anything with its unit.
    pub variables: Vec<Variable>,
    /// The side of it that the value is said to lie on.
    pub bound: Option<Ordering>,
    is_rough: bool,
    pub is_change: bool,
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
        Cue::Label(SwellHeight) => vec![SwellHeight, SwellPeriod],
        Cue::Label(WaveHeight | WavePeriod) => {
            vec![WaveHeight, SwellHeight, WavePeriod, SwellPeriod]
        }
        Cue::Label(Birch) => Variable::of(Group::Pollen).collect(),
        Cue::Superlative(Quality::WINDY) => vec![Wind],
        Cue::Label(variable) => vec![variable],
        _ => Vec::new(),
    }
}

pub(super) fn can_measure(measure: Measure, variable: Variable) -> bool {
    match measure {
        Measure::In(unit) => variable.metric().convert(1.0, unit).is_some(),
        Measure::Degrees => variable.metric() == Unit::Celsius,
        Measure::Bare => true,
    }
}

pub(super) fn stated<'a>(clause: &'a Clause) -> Vec<Figure<'a>> {
    (0..clause.tokens.len()).filter_map(|at| read(clause, at)).collect()
}

fn read<'a>(clause: &'a Clause, at: usize) -> Option<Figure<'a>> {
    let (before, rest) = clause.tokens.split_at(at);
    let (token, after) = rest.split_first()?;
    let amount = token.amount()?;
    let is_close = |a, b| matches!(clause.between(a, b).trim(), "" | "of" | "的" | "-");
    let next = after.first().filter(|next| is_close(token, next));
    // Back to the last amount; across a colon its labels bind, and across a comma they only widen.
    let lead = clause.earlier.iter().chain(before).rev().take_while(|it| {
        it.amount().is_none_or(|it| it.measure == Measure::Bare && amount.measure != Measure::Bare)
    });
    let own = lead.clone().take_while(|it| !matches!(it.cue(), Some(Cue::Comma | Cue::And)));
    let label_after = next.filter(|_| after.get(1).is_none_or(|it| it.amount().is_none()));
    let is_decade = clause.text(token).contains("0s");
    let labels = |tokens: &mut dyn Iterator<Item = &Token>, measure| -> Vec<_> {
        // "The low 40s"
        let tokens = tokens.filter(|it| !(is_decade && matches!(clause.text(it), "low" | "high")));
        tokens
            .filter_map(Token::cue)
            .flat_map(meanings)
            .filter(|&it| can_measure(measure, it))
            .collect()
    };
    let any_label = labels(&mut own.clone().chain(label_after), Measure::Bare);
    let is_of = |a, b| any_label.contains(&a) || any_label.contains(&b);
    let measure = match amount.measure {
        // 时速 40 公里, 每秒 4 公尺, "an AQI in the 40s"
        Measure::In(Unit::Km) if is_of(Wind, Gusts) => Measure::In(Unit::KMH),
        Measure::In(Unit::Metre) if is_of(Wind, Gusts) => Measure::In(Unit::Wind(WindUnit::Ms)),
        Measure::Degrees if is_decade && is_of(Aqi, Humidity) => Measure::Bare,
        measure => measure,
    };
    let mut variables = labels(&mut own.clone().chain(label_after), measure);
    let (lead_in, following) = clause.around(token);
    let is_weather = match measure {
        Measure::Bare => {
            let label = own.clone().find(|it| matches!(it.cue(), Some(Cue::Label(_))));
            // In a table, the label is the column's.
            let nearest = clause.earlier.last().filter(|_| before.is_empty()).or(label);
            let counts_something =
                following.trim_start().starts_with(|c: char| c.is_alphabetic() || c == ':')
                    && next.is_none_or(|next| {
                        next.cue().is_none() || next.is(Cue::OtherDays) || next.is(Cue::Colon)
                    });
            label.and(nearest).is_some_and(|it| clause.between(it, token).len() <= LABEL_REACH)
                && !counts_something
                && amount.ends.iter().any(|end| end.low < 1900.0)
        }
        // These measure much else, so they need a label. "Snow above 1,500 m" is no depth.
        Measure::In(Unit::Metre | Unit::Km | Unit::Mile | Unit::Foot) => {
            let is_small = amount.ends.iter().all(|end| end.high < 10.0);
            variables.iter().any(|it| is_small || matches!(it.metric(), Unit::Metre | Unit::Km))
        }
        Measure::In(unit @ (Unit::Hour | Unit::Second)) => {
            variables.iter().any(|it| it.metric() == unit)
        }
        Measure::In(Unit::Wind(WindUnit::Bft)) => !variables.is_empty(),
        _ => true,
    };
    if !variables.is_empty() {
        variables.extend(labels(&mut lead.clone(), measure));
        // "It feels like -2°C, with a low of -6°C"
        let earlier = labels(&mut clause.earlier.iter().chain(before), measure).into_iter();
        let is_extreme = variables.iter().all(|it| matches!(it, Low | High));
        variables
            .extend(earlier.filter(|it| is_extreme && !matches!(it, Low | High | Temperature)));
    }
    let mut last = token;
    let is_near = |it: &&'a Token| clause.between(it, std::mem::replace(&mut last, it)).len() <= 9;
    let mut beside: Vec<_> =
        before.iter().rev().take(3).take_while(is_near).map_while(Token::cue).collect();
    beside.extend(next.and_then(Token::cue).filter(|cue| *cue != Cue::Not));
    let side =
        beside.iter().find_map(|cue| if let Cue::Beyond(side) = cue { Some(*side) } else { None });
    // "It won't reach 30°C" says that it stays below.
    let denied = || side.unwrap_or(Ordering::Greater).reverse();
    let bound = beside.contains(&Cue::Not).then(denied).or(side);
    let compares = |cue| {
        use Cue::*;
        matches!(cue, Difference | Than | More | Normal | Comparative(_) | Label(Swing))
    };
    // "Drops to 2°C" is where it ends.
    let is_end =
        ["到", "至", "s to", "ing to", "down to"].iter().any(|it| lead_in.trim_end().ends_with(it));
    let is_change = amount.is_change
        || clause.line.is_foreign
        || clause.has(Cue::Than)
        || lead.chain(after).filter_map(Token::cue).any(compares)
        || next.is_some_and(|it| matches!(it.cue(), Some(Cue::Beyond(_))))
        || beside.iter().any(|cue| matches!(cue, Cue::Adjective(_) | Cue::By));
    let (ends, is_rough, is_change) =
        (&amount.ends, beside.contains(&Cue::About), is_change && !is_end);
    is_weather.then_some(Figure { token, ends, measure, variables, bound, is_rough, is_change })
}

impl Figure<'_> {
    pub fn is_of(&self, variable: Variable) -> bool {
        can_measure(self.measure, variable)
            && (self.variables.is_empty() || self.variables.contains(&variable))
    }

    /// Whether it is a way to say some of `values`. One end of a range may be any of `nearby`.
    pub fn fits(&self, values: &[f64], nearby: &[f64]) -> bool {
        let says = |end: Quantity, value: f64| {
            end.distance(value) <= self.slack(end)
                || self.bound.is_some() && value.partial_cmp(&end.low) == self.bound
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
        let (is_rough, is_round) = (self.is_rough, end.low % 5.0 == 0.0);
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
