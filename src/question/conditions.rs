//! The conditions that a question states, in the terms of the tools: `dry`, `wind<20km/h`.

use super::{
    pieces::{Piece, Pieces, Role::*},
    topic::Topic,
};
use crate::{
    report::{
        outlook::conditions::{
            clause::{Bound, Clause, Kind},
            parse,
        },
        unit_labels::UnitLabels,
        variable::{Group, Variable},
    },
    units::{self, Units},
};

/// Nobody asks whether it will pass 56 °C.
const MOST_CELSIUS: f64 = 55.0;
/// What a figure is of if no topic fits its unit.
const UNSAID: [Topic; 4] = [Topic::Temperature, Topic::Wind, Topic::Rainfall, Topic::Pressure];

#[derive(Default)]
pub(super) struct Conditions {
    pub clauses: Vec<Clause>,
    /// The topics of the limits that named none.
    pub measures: Vec<Topic>,
    /// Some topic is no condition, as "what to wear" is not.
    pub is_partial: bool,
    /// "Or" stands between two of them.
    pub are_alternatives: bool,
    /// Each of two has a question of its own.
    pub are_apart: bool,
    /// The limits whose unit fits nothing.
    pub unread: Vec<usize>,
}

/// `usual`: the units in which a bare number is meant.
pub(super) fn read(pieces: &Pieces, usual: &UnitLabels) -> Conditions {
    let (mut all, mut stated) = (Conditions::default(), Vec::new());
    let limits = pieces.each(&[Limit]).filter(|&at| !pieces.is_aside(at));
    let mut measured: Vec<Topic> = Vec::new();
    for at in limits {
        let named = subjects(pieces, at, measured.last().copied());
        let fit = |topic: &Topic| Some((*topic, clause(pieces.0.get(at)?, *topic, usual)?));
        let has_unit =
            pieces.is(at, &[Unit]) || pieces.value(at, Limit).is_some_and(|it| it.ends_with('%'));
        let unsaid = || UNSAID.iter().take(if has_unit { UNSAID.len() } else { 1 }).find_map(fit);
        match named.iter().find_map(fit).or_else(|| unsaid().inspect(|it| all.measures.push(it.0)))
        {
            Some((topic, clause)) => {
                measured.push(topic);
                stated.push((at, clause));
            }
            None => all.unread.push(at),
        }
    }
    // In "will the wind drop below 10 knots", the first word only names what is measured.
    let is_measured = |topic: Topic| {
        let is_akin = |it: &Topic| *it == topic || it.is_warmth() && topic.is_warmth();
        measured.iter().any(is_akin)
            || measured.iter().any(|it| {
                matches!(
                    (topic, it),
                    (Topic::Wind, Topic::Gusts)
                        | (Topic::Rain, Topic::RainChance | Topic::Rainfall)
                )
            })
    };
    for (at, piece) in pieces.0.iter().enumerate().filter(|it| !it.1.is_aside && !it.1.is(&[Most]))
    {
        for topic in piece
            .topics()
            .filter(|&it| !is_measured(it) && (!it.is_activity() || !piece.is(&[Activity])))
        {
            let kind = if piece.is(&[Clear]) {
                Some(Kind::Clear)
            } else {
                topic.kind().filter(|_| !piece.is(&[Figure]))
            };
            all.is_partial |= kind.is_none() && !piece.is(&[Activity]);
            stated.extend(kind.map(|kind| (at, of_kind(kind, piece.is(&[Denied])))));
        }
    }
    stated.sort_by_key(|it| it.0);
    stated.dedup_by_key(|it| it.1);
    let between =
        stated.first().zip(stated.last()).map_or(0..0, |(first, last)| first.0 + 1..last.0);
    all.are_alternatives = between.clone().any(|at| pieces.is(at, &[Or]));
    all.are_apart =
        between.into_iter().any(|at| pieces.is(at, &[Whether, Command]) && !pieces.has(&[Need]));
    all.clauses = stated.into_iter().map(|it| it.1).collect();
    all.are_apart |= [Kind::Wet, Kind::Dry].iter().all(|&it| all.clauses.contains(&Clause::Is(it)));
    all
}

fn of_kind(kind: Kind, is_denied: bool) -> Clause {
    match (kind, is_denied) {
        (Kind::Wet, true) => Clause::Is(Kind::Dry),
        (Kind::Dry, true) => Clause::Is(Kind::Wet),
        (kind, true) => Clause::Not(kind),
        (kind, false) => Clause::Is(kind),
    }
}

/// What the limit at `at` may be of, the likeliest first. In "dry and above 15", it is not of the rain.
fn subjects(pieces: &Pieces, at: usize, earlier: Option<Topic>) -> Vec<Topic> {
    let is_joined = |&at: &usize| !pieces.is(at, &[And, Or, Limit]);
    let before = (0..at).rev().take_while(is_joined);
    let after = (at + 1..at + 3).take_while(|&at| pieces.is(at, &[Topic, Of]));
    let near = [at].into_iter().chain(before).chain(after).filter_map(|at| pieces.0.get(at));
    let is_measure = |it: &Topic| !matches!(it, Topic::Dry | Topic::Sunny) && !it.is_advice();
    let named = near
        .filter(|it| !it.is_aside && !it.is(&[Denied]))
        .flat_map(Piece::topics)
        .filter(is_measure);
    let is_water = pieces.asking().flat_map(Piece::topics).any(|it| it == Topic::Sea);
    let named = named.map(|it| {
        if is_water && (it.is_warmth() || it == Topic::Sea) { Topic::SeaTemperature } else { it }
    });
    // "Over 10 and under 20".
    let lent = earlier
        .filter(|_| pieces.is(at.wrapping_sub(2), &[Limit]) && !pieces.is(at, &[Unit, Degree]));
    let chance =
        pieces.has(&[Chance]).then_some(Topic::RainChance).filter(|_| !pieces.is(at, &[Unit]));
    let named = named.map(|it| if it == Topic::Rain { chance.unwrap_or(it) } else { it });
    named.chain(lent).chain(is_water.then_some(Topic::Waves)).collect()
}

fn clause(piece: &Piece, topic: Topic, usual: &UnitLabels) -> Option<Clause> {
    let variable = if topic == Topic::Frost { Variable::Temperature } else { topic.variable()? };
    let limit = piece.value(Limit)?;
    let is_low = limit.contains('-') || matches!(topic, Topic::Cold | Topic::Low | Topic::Frost);
    let text =
        format!("{} {}", variable.key(), limit.replace('~', if is_low { "<=" } else { ">=" }));
    let read = |units: &UnitLabels| parse::clauses(&text, units).ok()?.pop();
    let is_absurd = |it: Bound| it.unit == units::Unit::Celsius && it.value > MOST_CELSIUS;
    // The 18 miles of a run are no rainfall.
    let is_distance = |it: &Bound| matches!(it.unit, units::Unit::Km | units::Unit::Mile);
    let clause = read(usual)
        .filter(|it| variable == Variable::Visibility || !it.bounds().iter().any(is_distance))?;
    if clause.bounds().into_iter().any(is_absurd) {
        read(&Units::Imperial.into())
    } else {
        Some(clause)
    }
}

impl Conditions {
    pub fn bounds(&self) -> impl Iterator<Item = Bound> {
        self.clauses.iter().flat_map(|it| it.bounds())
    }

    /// The facts about them that `rules/forms.txt` asks for.
    pub fn facts(&self, is_throughout: bool) -> [(&'static str, bool); 6] {
        use Variable::*;
        let are_terms = !self.clauses.is_empty()
            && !self.is_partial
            && !self.are_alternatives
            && !self.are_apart;
        let is_daily = |it: &Clause| {
            it.variable().is_some_and(|it| matches!(it.group(), Group::Basic | Group::Detail))
        };
        // A day's figure for the others is a mean or a peak, which does not show that every hour keeps a limit.
        let is_shown = |it: Bound| match it.variable {
            Temperature | FeelsLike | Low | High => true,
            Wind | Gusts | Uv | Chance | Precipitation | Snowfall => !it.relation.is_floor(),
            _ => false,
        };
        let is_hourly = |it: Bound| {
            !matches!(it.variable, Low | High | Swing | Precipitation | Snowfall | Sunshine)
        };
        [
            ("terms", are_terms),
            ("daily", are_terms && self.clauses.iter().all(is_daily)),
            (
                "joint",
                self.clauses.len() > 1 && !self.are_apart && !self.are_alternatives
                    || self.bounds().count() > 1,
            ),
            ("alternatives", self.are_alternatives),
            ("shown", !is_throughout || self.bounds().all(is_shown)),
            ("by-hour", self.bounds().all(is_hourly)),
        ]
    }
}
