//! The air on the local scale, and pollen by its level.

use super::{
    draft::Statement,
    figure,
    scene::{Scene, tell},
};
use crate::{
    report::{
        air::AirReading,
        outlook::{air_scale::LocalIndex, levels::AirCategory},
        variable::Variable,
    },
    wording::say,
};

impl<'a> Scene<'a> {
    /// The reading that its figures came from.
    fn reading(&self) -> Option<&'a AirReading> {
        self.readings.iter().find(|it| it.0 == self.figures).map(|it| it.1)
    }

    pub fn local_air(&self) -> Option<&'a LocalIndex> {
        self.reading()?.local.as_ref()
    }

    /// The band that advice goes by: that of the scale which the answer leads with.
    pub fn air_level(&self) -> Option<AirCategory> {
        self.local_air()
            .map(LocalIndex::level)
            .or_else(|| self.value(Variable::Aqi).map(AirCategory::of))
    }
}

pub(super) fn quality(scene: &Scene) -> Option<Statement> {
    let (Some(local), lang) = (scene.local_air(), scene.voice.lang) else {
        return figure::air(scene);
    };
    Some(Statement::new(tell!(
        scene,
        "outlook-air",
        spread = if scene.is_range() { "many" } else { "one" },
        category = local.words(lang),
        scale = local.scale.words(lang),
        has = if local.value.is_some() { "yes" } else { "no" },
        value = local.figure(),
        aqi = scene.value(Variable::Aqi)?
    )))
}

/// The band and the local index, for a row.
pub(super) fn band(scene: &Scene) -> Option<String> {
    let lang = scene.voice.lang;
    let Some(local) = scene.local_air() else { return scene.air_level().map(|it| it.words(lang)) };
    let index =
        say!(lang, "outlook-air-estimate", scale = local.scale.words(lang), value = local.figure());
    Some([local.words(lang), index].join(&say!(lang, "planner-comma")))
}

/// Each pollen that is in the air, with its level.
pub(super) fn pollens(scene: &Scene) -> Vec<String> {
    let (lang, levels) =
        (scene.voice.lang, scene.reading().into_iter().flat_map(|it| &it.pollen_levels));
    let each = levels.filter_map(|(&plant, level)| {
        Some(say!(
            lang,
            "outlook-pollen",
            name = figure::name(scene, plant),
            level = level.words(lang),
            value = scene.amount(plant)?
        ))
    });
    each.collect()
}

pub(super) fn pollen(scene: &Scene) -> Statement {
    let grains =
        |day: &Scene| day.reading().and_then(|it| it.pollen_levels.values().max().copied());
    let worst = scene
        .days
        .iter()
        .filter(|_| scene.is_range())
        .map(|day| scene.with(day.1.clone()))
        .max_by_key(grains);
    let scene = worst.as_ref().filter(|it| grains(it).is_some()).unwrap_or(scene);
    let facts = pollens(scene).join(&say!(scene.voice.lang, "planner-comma"));
    Statement::new(match scene.reading().is_some_and(|it| !it.pollen.is_empty()) {
        false => tell!(scene, "planner-no-pollen"),
        true if facts.is_empty() => tell!(scene, "outlook-no-pollen"),
        true => tell!(scene, "planner-pollen", facts = facts),
    })
}
