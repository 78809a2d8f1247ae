//! Places or times against each other.

use super::{
    draft::{Line, Statement},
    finding::{self, Contest, Standing},
    ranking::{variable, words},
    rows,
    scene::{Scene, tell},
    voice::spoken,
};
use crate::{
    question::ask::Form,
    report::{figures::Figures, outlook::rank::gap, variable::Variable, verdict::Verdict},
    wording::say,
};

/// How each of several scenes is told from the others.
pub(super) fn label(scene: &Scene, all: &[Scene]) -> String {
    let time = scene.voice.bare().period(scene.when);
    match all.iter().all(|other| other.when == scene.when) {
        _ if all.iter().all(|other| other.place == scene.place) => time,
        true => scene.place.name.clone(),
        false
            if all.iter().all(|other| other.place != scene.place || other.when == scene.when)
                && scene.ask.form.extreme().is_none() =>
        {
            scene.place.name.clone()
        }
        false => {
            say!(scene.voice.lang, "planner-place-and-day", place = &scene.place.name, day = time)
        }
    }
}

/// Which of several places or times have it, and which may. `None` if any cannot tell.
pub(super) fn those(scenes: &[Scene], verdicts: &[Verdict]) -> Option<Statement> {
    let voice = scenes.first().filter(|_| !verdicts.contains(&Verdict::CannotTell))?.voice;
    let clause = |(wanted, key)| {
        let those = scenes.iter().zip(verdicts).filter(|(_, verdict)| **verdict == wanted);
        let labels: Vec<_> = those.map(|(scene, _)| label(scene, scenes)).collect();
        (!labels.is_empty()).then(|| say!(voice.lang, key, labels = voice.all_of(&labels)))
    };
    let keys = [(Verdict::Yes, "planner-those"), (Verdict::Maybe, "planner-maybe-those")];
    let mut clauses: Vec<_> = keys.into_iter().filter_map(clause).collect();
    clauses.extend(clauses.is_empty().then(|| say!(voice.lang, "planner-none-of-those")));
    Some(Statement { clauses, ..Statement::default() })
}

/// Which of several places or times is the most so, then a line for each.
pub(super) fn among(scenes: &[Scene]) -> Option<Vec<Line>> {
    let first = scenes.first()?;
    let (lang, figures) =
        (first.voice.lang, scenes.iter().map(Scene::mean_day).collect::<Vec<_>>());
    let Contest { one, other, order, standing, verdict } = finding::contest(scenes, &figures)?;
    let (subject, own, others) = (scenes.get(one)?, figures.get(one)?, figures.get(other)?);
    let (is_than, (quality, name)) =
        (matches!(first.ask.form, Form::Than(_)), words(first, order, own));
    let difference = |variable| {
        gap(variable, own, others, &first.units).map(|gap| spoken(gap, first.units.of(variable)))
    };
    let key = match (standing, scenes.len()) {
        (Standing::AllDry, _) => "planner-all-dry",
        (Standing::AllFair, _) => "planner-all-fair",
        (Standing::Even, 2) => "planner-even",
        (Standing::Even, _) => "planner-tied",
        _ if is_than => "planner-more",
        (_, 2) => "planner-more-of-two",
        _ => "planner-most",
    };
    let shared = subject.naming(
        scenes.iter().all(|scene| scene.place == first.place),
        scenes.iter().all(|scene| scene.when == first.when),
    );
    let clause = tell!(
        shared,
        key,
        quality = quality,
        name = name,
        count = scenes.len(),
        one = label(subject, scenes),
        other = label(scenes.get(other)?, scenes)
    );
    let by = |variable| {
        let gap = difference(variable)?;
        let sign = if gap == 0.0 {
            "same"
        } else if gap.is_sign_positive() {
            "higher"
        } else {
            "lower"
        };
        Some(say!(
            lang,
            "planner-gap",
            sign = sign,
            size = first.voice.amount(gap.abs(), first.units.of(variable))
        ))
    };
    let gaps = match variable(order) {
        _ if standing == Standing::JustAhead => Some(say!(lang, "planner-only-just")),
        _ if standing != Standing::Ahead || scenes.len() > 2 => None,
        Some(Variable::Temperature) => {
            by(Variable::High).zip(by(Variable::Low)).map(|(high, low)| {
                say!(
                    lang,
                    if subject.is_range() { "planner-mean-gaps" } else { "planner-gaps" },
                    high = high,
                    low = low
                )
            })
        }
        variable => {
            variable.filter(|&each| !scenes.iter().any(|it| it.withholds(each))).and_then(|each| {
                Some(say!(
                    lang,
                    "planner-by",
                    size = first.voice.amount(difference(each)?.abs(), first.units.of(each))
                ))
            })
        }
    };
    let is_of_days = !is_than
        && standing == Standing::Ahead
        && !first.ask.topics.is_empty()
        && shared.says_place;
    let is_one_day = subject.start == subject.end && subject.part.is_none();
    let mut opening = Statement::new(clause)
        .and(gaps)
        .picking((is_of_days && is_one_day).then_some(subject.start));
    opening.verdict = verdict;
    let row = |(scene, figures): (&Scene, &Figures)| {
        let shown = if scene.is_range() {
            Figures { condition: None, precipitation_probability: None, ..figures.clone() }
        } else {
            figures.clone()
        };
        Line::Item(label(scene, scenes), rows::facts(scene, &shown))
    };
    Some([opening.into()].into_iter().chain(scenes.iter().zip(&figures).map(row)).collect())
}
