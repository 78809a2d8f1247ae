//! Usual weather, and how far a period is from it.

use super::{
    advice,
    draft::{Line, Statement},
    figure::{self, level},
    measure, rows,
    scene::{Scene, tell},
};
use crate::{
    question::{ask::Form, topic::Topic},
    report::{
        climate::{Actual, Climate},
        outlook::{levels::Departure, rank::Quality},
        variable::Variable,
    },
    units::round,
    wording::say,
};

pub(super) fn lines(scene: &Scene, climate: &Climate) -> Vec<Line> {
    let (ask, lang) = (scene.ask, scene.voice.lang);
    let topic = ask.topic();
    let is_wet = topic.and_then(Topic::variable) == Some(Variable::Precipitation);
    let actual = climate.period.as_ref().and_then(|period| period.actual.as_ref());
    if let Some(actual) = actual.filter(|_| ask.form.is_departure()) {
        let scene = &scene.with(actual.totals.mean_day()).during(actual.start, actual.end, None);
        let asked = match topic {
            Some(Topic::Snow) => vec![Variable::Snowfall],
            None | Some(Topic::Outdoors) => vec![Variable::Temperature, Variable::Precipitation],
            _ => vec![if is_wet { Variable::Precipitation } else { Variable::Temperature }],
        };
        let told = asked
            .into_iter()
            .enumerate()
            .map(|(n, variable)| departure(&scene.naming(n == 0, n == 0), actual, variable));
        return vec![Line::Prose(
            told.flat_map(|told| told.unwrap_or_else(|| vec![scene.no_data()])).collect(),
        )];
    }
    let mut statements = Vec::new();
    let refusal = match ask.form {
        Form::Departure(_) => Some("planner-no-departure"),
        _ if !ask.topics.iter().all(|topic| topic.has_normal()) => Some("planner-no-normal"),
        _ => None,
    };
    statements.extend(refusal.map(|key| Statement::new(say!(lang, key))));
    statements.extend(
        ask.topics
            .iter()
            .find(|topic| matches!(topic, Topic::Clothing | Topic::Coat | Topic::Shorts))
            .and_then(|&topic| advice::on(scene, topic)),
    );
    let is_asked = |topic| ask.topics.contains(&topic);
    let has_snow = scene.value(Variable::Snowfall) > Some(0.0);
    let is_alone = ask.topics.len() == 1;
    let mut parts: Vec<fn(&Scene, &Climate) -> Option<Statement>> = vec![warmth, rain];
    match topic {
        _ if is_wet => parts.reverse(),
        Some(Topic::Snow) if is_alone => parts = vec![snow, warmth],
        Some(Topic::Swing) if is_alone => parts.clear(),
        _ => {}
    }
    if is_asked(Topic::Swing) {
        parts.push(|scene, _| figure::swing(scene));
    }
    if is_asked(Topic::Snow) && !is_alone
        || has_snow && !is_wet && !is_asked(Topic::Snow) && !is_asked(Topic::Swing)
    {
        parts.push(snow);
    }
    let told = parts
        .iter()
        .enumerate()
        .filter_map(|(n, part)| part(&scene.naming(n == 0, n == 0), climate));
    statements.extend(told);
    let months = climate.year.iter().flat_map(|year| &year.months).filter(|_| ask.legs.len() < 2);
    let rows = months.map(|each| {
        Line::Item(
            say!(lang, "planner-month-name", month = each.month),
            rows::facts(scene, &each.totals.mean_day()),
        )
    });
    [Line::Prose(statements)].into_iter().chain(rows).collect()
}

fn warmth(scene: &Scene, _: &Climate) -> Option<Statement> {
    let [low, high, mean] =
        [Variable::Low, Variable::High, Variable::Temperature].map(|each| scene.amount(each));
    Some(Statement::new(tell!(
        scene,
        "planner-usual-warmth",
        low = low?,
        high = high?,
        mean = mean?
    )))
}

fn rain(scene: &Scene, climate: &Climate) -> Option<Statement> {
    let totals = climate
        .period
        .as_ref()
        .map(|period| &period.normal)
        .or(climate.year.as_ref().map(|year| &year.totals))?;
    if let Some(period) = climate.period.as_ref().filter(|period| period.start == period.end) {
        return Some(Statement::new(tell!(
            scene,
            "planner-usual-wet-years",
            count = period.wet_years,
            total = period.years.len()
        )));
    }
    let (amount, count) = (scene.amount(Variable::Precipitation)?, round(totals.wet_days?, 0));
    let statement =
        Statement::new(tell!(scene, "planner-usual-rain", amount = amount, count = count));
    Some(statement)
}

fn snow(scene: &Scene, _: &Climate) -> Option<Statement> {
    Some(Statement::new(match scene.value(Variable::Snowfall)? {
        0.0 => tell!(scene, "planner-dry", what = "snow"),
        _ => tell!(scene, "planner-usual-snow", amount = scene.amount(Variable::Snowfall)?),
    }))
}

/// The verdict, and then the figures beside their normals.
fn departure(scene: &Scene, actual: &Actual, variable: Variable) -> Option<Vec<Statement>> {
    if scene.withholds(variable) {
        return Some(vec![scene.no_amount()]);
    }
    let (lang, normal) = (scene.voice.lang, scene.with(actual.normal.mean_day()));
    let show = |scene: &Scene| match variable {
        Variable::Temperature => scene.span(Variable::Low, Variable::High),
        _ => scene.amount(variable),
    };
    let what = level(variable);
    let (own, usual) = (show(scene)?, show(&normal)?);
    let (departure, gap) = match variable {
        Variable::Temperature => actual.warmth.zip(actual.temperature_gap)?,
        Variable::Precipitation => actual.wetness.zip(actual.precipitation_gap)?,
        _ => {
            return Some(vec![Statement::new(tell!(
                scene,
                "planner-against-usual",
                what = what,
                own = own,
                usual = usual
            ))]);
        }
    };
    let side = if gap == 0.0 {
        "same"
    } else if gap.is_sign_positive() {
        "above"
    } else {
        "below"
    };
    let key = if departure == Departure::Near { "planner-near-usual" } else { "planner-departure" };
    let unit = scene.units.of(variable);
    let size = if variable == Variable::Temperature {
        scene.voice.exact(gap.abs(), unit)
    } else {
        scene.voice.amount(gap.abs(), unit)
    };
    let mut verdict = Statement::new(tell!(scene, key, what = &what, side = side, size = size));
    let is_directed = !matches!(
        scene.ask.topic(),
        None | Some(Topic::Temperature | Topic::Rainfall | Topic::Outdoors)
    );
    verdict.verdict = match measure::quality(scene.ask).filter(|_| is_directed) {
        Some((Quality::Most(_), _)) => Some((departure == Departure::Above).into()),
        Some((Quality::Least(_), _)) => Some((departure == Departure::Below).into()),
        _ => None,
    };
    let figures = say!(
        lang,
        "planner-against-usual",
        at = "",
        tense = scene.tense(),
        what = what,
        own = own,
        usual = usual
    );
    Some(vec![verdict, Statement::new(figures)])
}
