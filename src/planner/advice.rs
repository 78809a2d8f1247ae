//! What to wear, to take and to do. Advice names no place; the reasons that follow it do.

use super::{
    draft::Statement,
    figure::{self, level},
    scene::{Scene, View, tell},
};
use crate::{
    question::topic::Topic,
    report::{
        outlook::levels::{Hindrance, Warmth},
        variable::Variable,
        verdict::Verdict,
    },
    wording::say,
};

pub(super) fn on(scene: &Scene, topic: Topic) -> Option<Statement> {
    let (lang, advisor) = (scene.voice.lang, scene.advisor());
    if scene.view == View::Past {
        return None;
    }
    let hindrance = scene.figures.outlook.hindrance;
    let (key, verdict) = match topic {
        Topic::Clothing | Topic::Coat | Topic::Shorts => return clothes(scene, topic),
        Topic::Mask => ("planner-mask", scene.air_level()?.needs_mask()),
        Topic::Air => ("planner-air-advice", scene.air_level()?.needs_mask()),
        _ if scene.view == View::Typical => return None,
        Topic::Sunscreen => ("planner-sunscreen", advisor.needs_sunscreen()?.into()),
        Topic::Umbrella => ("planner-umbrella", advisor.needs_umbrella()),
        _ if topic.is_activity() && hindrance == Some(Hindrance::Warning) => {
            ("planner-outing", Verdict::No)
        }
        Topic::Laundry => ("planner-laundry", advisor.dries_washing()),
        Topic::CarWash => ("planner-car-wash", !advisor.needs_umbrella()),
        Topic::Watering => ("planner-watering", !advisor.needs_umbrella()),
        _ => ("planner-outing", advisor.suits_outing()),
    };
    let clause = say!(
        lang,
        key,
        verdict = level(verdict),
        hindrance = hindrance.map_or("none".to_owned(), level)
    );
    // Being outside is judged by the daytime, and rain by the whole day.
    let is_daytime = matches!(topic, Topic::Outdoors | Topic::Laundry)
        && verdict == Verdict::Yes
        && advisor.needs_umbrella() >= Verdict::Maybe;
    let clause =
        if is_daytime { say!(lang, "planner-in-daytime", advice = clause) } else { clause };
    (verdict != Verdict::CannotTell).then(|| Statement::new(clause).judged(verdict))
}

fn clothes(scene: &Scene, topic: Topic) -> Option<Statement> {
    let (lang, day) = (scene.voice.lang, scene.with(scene.mean_day()));
    let (advisor, middle) = (day.advisor(), day.advisor().warmth(Variable::Temperature)?);
    let garment = scene.ask.winter_wear.as_deref();
    let (key, feel, is_so) = match topic {
        Topic::Coat if garment.is_some() && middle > Warmth::Cold => {
            ("planner-no-heavy-coat", middle, Some(false))
        }
        Topic::Coat if garment.is_some() => ("planner-heavy-coat", middle, Some(true)),
        Topic::Coat if advisor.needs_coat()? => {
            ("planner-coat", middle.min(Warmth::Cool), Some(true))
        }
        Topic::Coat => ("planner-no-coat", middle, Some(false)),
        Topic::Shorts if advisor.suits_shorts()? => ("planner-shorts", middle, Some(true)),
        Topic::Shorts => ("planner-no-shorts", middle, Some(false)),
        _ => ("planner-dress", middle, None),
    };
    let layers = advisor.needs_layers().then(|| say!(lang, "planner-layers"));
    Some(Statement {
        verdict: is_so.map(Verdict::from),
        ..Statement::new(say!(lang, key, feel = level(feel), garment = garment.unwrap_or_default()))
            .and(layers)
    })
}

/// The figures that go with a question about warnings. Of the past, they are all that we have.
pub(super) fn warning(scene: &Scene) -> Vec<Statement> {
    let lang = scene.voice.lang;
    // Not a word on how mild it is: the figures alone.
    let shown =
        [Variable::Wind, Variable::Gusts, Variable::Precipitation, Variable::Low, Variable::High];
    let facts =
        figure::list(scene, shown).map(|facts| facts.clauses.join(&say!(lang, "planner-comma")));
    let figures = facts.map(|facts| tell!(scene, "planner-model-shows", facts = facts));
    let all = [
        (scene.view == View::Past).then(|| say!(lang, "planner-no-past-warnings")),
        figures,
        Some(say!(lang, "planner-not-all-clear")),
    ];
    all.into_iter().flatten().map(Statement::new).collect()
}
