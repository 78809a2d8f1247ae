//! What the results say to a question, before any of it is put into words.

use chrono::{NaiveDate, Timelike};

use super::{
    measure,
    ranking::{self, Order},
    scene::Scene,
};
use crate::{
    question::{
        ask::{Form, Quantifier, Relation, Test},
        topic::Topic,
    },
    report::{
        figures::Figures,
        outlook::{
            conditions::judge::Sample,
            levels::Hindrance,
            rank::{self, Quality},
        },
        variable::Variable,
        verdict::Verdict,
        weather::Source,
    },
    units::Unit,
};

/// One place on one day, or in some hours.
pub(super) struct Case<'a> {
    pub scene: Scene<'a>,
    pub verdict: Verdict,
}

pub(super) struct Outcome<'a> {
    pub verdict: Verdict,
    pub cases: Vec<Case<'a>>,
    /// The limit is kept, but the weather rules out being outside.
    pub is_unsafe: bool,
}

pub(super) struct Lead {
    pub verdict: Verdict,
    /// Of the first over the second.
    pub gap: f64,
    pub unit: Unit,
    pub is_slight: bool,
}

impl Quantifier {
    fn over(self, verdicts: impl Iterator<Item = Verdict>) -> Verdict {
        match self {
            Self::Any => verdicts.max(),
            Self::All => verdicts.min(),
        }
        .unwrap_or(Verdict::CannotTell)
    }
}

/// `missing` legs had no result, and so cannot tell.
pub(super) fn whether<'a>(test: &Test, scenes: &[Scene<'a>], missing: usize) -> Outcome<'a> {
    let legs: Vec<_> = scenes.iter().map(|scene| cases(test, &scene.rest())).collect();
    let each = legs.iter().map(|cases| test.days.over(cases.iter().map(|case| case.verdict)));
    let verdict = test.legs.over(each.chain(std::iter::repeat_n(Verdict::CannotTell, missing)));
    let cases: Vec<_> = legs.into_iter().flatten().collect();
    let is_ruled_out = |case: &Case| {
        let outlook = &case.scene.figures.outlook;
        outlook.hindrance.is_some() && outlook.outdoors.is_none() && !outlook.is_over
    };
    let is_unsafe = test.is_limit && verdict != Verdict::No && cases.iter().any(is_ruled_out);
    Outcome { verdict: if is_unsafe { Verdict::No } else { verdict }, cases, is_unsafe }
}

fn cases<'a>(test: &Test, scene: &Scene<'a>) -> Vec<Case<'a>> {
    let case = |scene: Scene<'a>| {
        let sample = Sample::of(&scene.figures, &scene.units);
        let verdict = match scene.is_known() {
            true => Quantifier::All.over(test.clauses.iter().map(|&it| sample.answers(it))),
            false => Verdict::CannotTell,
        };
        Case { scene, verdict }
    };
    if !scene.is_range() {
        return vec![case(scene.clone())];
    }
    let days = scene.days.iter().filter(|day| !scene.ask.leaves_out(day.0));
    days.map(|(date, figures)| case(scene.with(figures.clone()).during(*date, *date, None)))
        .collect()
}

pub(super) fn lead(
    variable: Variable,
    relation: Relation,
    one: &Scene,
    other: &Scene,
) -> Option<Lead> {
    let unit = one.units.of(variable);
    let gap = rank::gap(variable, &one.mean_day(), &other.mean_day(), &one.units)?;
    let is_slight = rank::is_slight(variable, gap, unit)?;
    let holds = match relation {
        Relation::Alike => is_slight,
        Relation::AtLeastAs(sign) => is_slight || gap * sign > 0.0,
        Relation::By(sign, bound) => {
            let convert = |value| unit.convert(value, bound.unit);
            bound.admits(bound.unit.rounded(convert(gap * sign)? - convert(0.0)?))
        }
    };
    Some(Lead { verdict: holds.into(), gap, unit, is_slight })
}

/// Places or times in order. "Is today colder than yesterday" is about today, whichever way it falls.
pub(super) struct Contest {
    /// The leg that the answer is about, and the one that it is held against.
    pub one: usize,
    pub other: usize,
    /// In which `one` leads.
    pub order: Order,
    pub standing: Standing,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Ahead,
    JustAhead,
    Even,
    /// There is nothing to choose between them by rain.
    AllDry,
    /// Nor for being outside.
    AllFair,
}

pub(super) fn contest(scenes: &[Scene], figures: &[Figures]) -> Option<Contest> {
    let first = scenes.first()?;
    let asked = measure::quality(first.ask)?;
    let ranking = ranking::rank(first, asked, figures);
    let (&top, &second) = ranking.order.first().zip(ranking.order.get(1))?;
    let is_than = matches!(first.ask.form, Form::Than(_));
    let (one, other) = if is_than { (0, 1) } else { (top, second) };
    let (own, others) = (figures.get(one)?, figures.get(other)?);
    let differs = |each| rank::gap(each, own, others, &first.units).is_some_and(|gap| gap != 0.0);
    let is_apart =
        |each| differs(each) || each == Variable::Precipitation && differs(Variable::Chance);
    let is_of_rain =
        matches!(ranking::variable(asked), Some(Variable::Precipitation | Variable::Chance));
    let is_dry = |it: &Scene| {
        it.figures.outlook.rain.max(it.figures.outlook.snow) == Verdict::No
            && it.figures.precipitation == Some(0.0)
    };
    let standing = match ranking.is_tie {
        _ if is_of_rain && scenes.iter().all(is_dry) => Standing::AllDry,
        _ if !is_than && ranking::is_void(asked, own) => return None,
        true if asked == (Quality::Best, false) && scenes.iter().all(|it| is_fair(&it.figures)) => {
            Standing::AllFair
        }
        true if is_than || ranking::variable(asked).is_some_and(|it| !is_apart(it)) => {
            Standing::Even
        }
        true => Standing::JustAhead,
        false => Standing::Ahead,
    };
    let is_judged = is_than && standing == Standing::Ahead && !first.ask.topics.is_empty();
    let order = if one == top { asked } else { ranking::opposite(asked) };
    Some(Contest { one, other, order, standing, verdict: is_judged.then(|| (top == 0).into()) })
}

fn is_fair(day: &Figures) -> bool {
    day.outlook.hindrance.is_none() && day.outlook.rain.max(day.outlook.snow) == Verdict::No
}

/// The day of a range that is the most so.
pub(super) struct PickedDay {
    /// `None` if no day is fit to be outside.
    pub date: Option<NaiveDate>,
    /// Whether it is a good one, if it is picked for doing something.
    pub verdict: Option<Verdict>,
    /// How many there were to pick from.
    pub among: usize,
    /// They would all do.
    pub are_all_fair: bool,
}

pub(super) fn day(scene: &Scene, order: Order) -> Option<PickedDay> {
    let summary = scene.weather().and_then(|weather| weather.summary.as_ref());
    let rows = || scene.weather().into_iter().flat_map(|it| &it.days);
    let is_plan = matches!(order, (Quality::Best | Quality::Drying, false));
    // An afternoon is too late to pick its own day for the washing.
    let is_open = |(date, figures): &&(NaiveDate, Figures)| {
        let is_late = *date == scene.voice.today && scene.now.hour12().0;
        let is_ruled_out =
            is_plan && (is_late || figures.outlook.hindrance == Some(Hindrance::Warning));
        !is_ruled_out && !rows().any(|day| day.date == *date && day.source == Source::Typical)
    };
    let days: Vec<_> = scene.days.iter().filter(is_open).collect();
    // Of equally dry days, the one with the driest air.
    let by = if order.0 == Quality::DRY { (Quality::Drying, false) } else { order };
    let top = || {
        Some(days.get(*ranking::rank(scene, by, days.iter().map(|day| &day.1)).order.first()?)?.0)
    };
    let date = match (order, summary) {
        ((Quality::Best, false), Some(summary)) => summary.best_day,
        ((Quality::Most(Variable::High), _), Some(summary)) if days.is_empty() => {
            Some(summary.warmest_day?)
        }
        ((Quality::Least(Variable::Low), _), Some(summary)) if days.is_empty() => {
            Some(summary.coldest_day?)
        }
        ((Quality::WET, _), Some(summary)) if days.is_empty() => Some(summary.wettest_day?),
        _ => Some(top()?),
    };
    let figures =
        scene.days.iter().find(|day| Some(day.0) == date).map_or(&scene.figures, |day| &day.1);
    let is_good = match order.0 {
        Quality::Best => summary.is_some_and(|summary| summary.has_fair_day),
        _ => scene.with(figures.clone()).advisor().needs_umbrella() == Verdict::No,
    };
    let verdict = if date.is_none() {
        Verdict::No
    } else if is_good {
        Verdict::Yes
    } else {
        Verdict::Maybe
    };
    let are_all_fair =
        order == (Quality::Best, false) && days.len() > 1 && days.iter().all(|day| is_fair(&day.1));
    Some(PickedDay { date, verdict: is_plan.then_some(verdict), among: days.len(), are_all_fair })
}

/// The one verdict on legs that each have their own. Several have rain if one has, and stay dry if all do.
pub(super) fn overall(scenes: &[Scene], verdicts: &[Verdict]) -> Option<Verdict> {
    let ask = scenes.first()?.ask;
    let (topic, least, most) = (ask.topic()?, *verdicts.iter().min()?, *verdicts.iter().max()?);
    let needs_all = topic.is_activity()
        || matches!(topic, Topic::Dry | Topic::Shorts | Topic::Calm | Topic::Sunny);
    let has_gaps = scenes.iter().any(|it| !it.gaps.is_empty()) && ask.form.limit().is_none();
    Some(match most {
        Verdict::No if has_gaps && !topic.is_activity() => Verdict::CannotTell,
        _ if needs_all && least != most => Verdict::Maybe,
        _ => most,
    })
}
