//! Says which figures of the past are a model's estimates, wherever its error changes their meaning.

use chrono::NaiveDate;

use super::{
    decades,
    scene::{Origin, Scene, View},
};
use crate::{
    question::topic::Topic,
    report::{
        climate::Climate,
        measured::Measured,
        variable::Variable::{self, High, Low, Precipitation, Snowfall},
        weather::Weather,
    },
    wording::say,
};

/// `all` are the scenes of the answer. Each note is said once, however many of them give it.
pub(super) fn notes(all: &[Scene]) -> Vec<String> {
    let of = |scene: &Scene| match scene.origin {
        Origin::Weather(weather) => of_weather(scene, weather, all),
        Origin::Climate(climate) if decades::names_its_source(scene, climate) => Vec::new(),
        Origin::Climate(climate) => of_climate(scene, climate, all),
        Origin::Air | Origin::Sea => Vec::new(),
    };
    all.iter().flat_map(of).collect()
}

fn station<'a>(scene: &Scene<'a>) -> Option<&'a Measured> {
    match scene.origin {
        Origin::Weather(weather) => weather.measured_days(),
        Origin::Climate(climate) => climate.measured.as_ref(),
        Origin::Air | Origin::Sea => None,
    }
}

/// The variables that the answer is about.
fn asked(scene: &Scene) -> Vec<Variable> {
    let topics = &scene.ask.topics;
    let mut all: Vec<_> = topics.iter().filter_map(|&topic| topic.variable()).collect();
    all.extend(scene.weather().and_then(|it| Some(it.matches.as_ref()?.variable)));
    if topics.is_empty() {
        all.extend([High, Low, Precipitation]);
    }
    all.dedup();
    all
}

/// The days on which the station lacks what was asked.
pub(super) fn unmeasured_days(scene: &Scene) -> Vec<NaiveDate> {
    station(scene).map(|it| it.days_without(&asked(scene))).unwrap_or_default()
}

/// Whose figures are meant, if others of the answer come from another kind of source.
fn whose(scene: &Scene, all: &[Scene]) -> String {
    let fields = |scene: &Scene| station(scene).map(|it| it.fields.clone());
    let is_mixed = all.iter().any(|other| fields(other) != fields(scene));
    if is_mixed { scene.naming(true, true).at() } else { "all".to_owned() }
}

fn of_weather(scene: &Scene, weather: &Weather, all: &[Scene]) -> Vec<String> {
    let (lang, today, measured) = (scene.voice.lang, scene.voice.today, station(scene));
    let (asked, whose) = (asked(scene), whose(scene, all));
    // Of a week under way, only totals and searches speak of the days that are over.
    let is_total = scene.ask.topics.contains(&Topic::Rainfall) || weather.matches.is_some();
    let looks_back = weather.start < today && scene.view != View::Future && is_total;
    if scene.view != View::Past && !looks_back {
        return Vec::new();
    }
    // Of one day, only an extreme or a total that is asked for is far off.
    let is_touchy = |variable: &Variable| {
        let is_named = !scene.ask.topics.is_empty()
            && matches!(variable, High | Low | Precipitation | Snowfall);
        is_named || scene.is_range() || weather.matches.is_some() || whose != "all"
    };
    let is_own = |variable: &Variable| measured.is_some_and(|it| it.has(*variable));
    let estimated: Vec<_> =
        asked.iter().copied().filter(|it| is_touchy(it) && !is_own(it)).collect();
    let note = match (measured, estimated.as_slice()) {
        (_, []) => None,
        (None, _) => Some(say!(lang, "station-estimate", whose = whose)),
        (_, [Precipitation]) => Some(say!(lang, "station-estimate-rain", whose = whose)),
        (Some(it), _) => {
            Some(say!(lang, "station-estimate-rest", whose = whose, fields = it.field_words(lang)))
        }
    };
    let mut notes = Vec::from_iter(note);
    if let Some(measured) = measured.filter(|_| asked.iter().any(is_own)) {
        let is_summed = weather.matches.is_some() || asked.contains(&Precipitation);
        let caveats = [
            (measured.approximate, "station-about"),
            (is_summed && !unmeasured_days(scene).is_empty(), "station-at-least"),
            (weather.end >= today, "station-until-yesterday"),
        ];
        notes.extend(caveats.into_iter().filter(|it| it.0).map(|it| say!(lang, it.1)));
    }
    notes
}

fn of_climate(scene: &Scene, climate: &Climate, all: &[Scene]) -> Vec<String> {
    let lang = scene.voice.lang;
    let [first, last] = [climate.first_year, climate.last_year].map(|year| year.to_string());
    let Some(measured) = &climate.measured else {
        let whose = if whose(scene, all) == "all" { "all" } else { &scene.place.name };
        return vec![say!(
            lang,
            "station-normals-estimated",
            first = first,
            last = last,
            whose = whose
        )];
    };
    let normals =
        say!(lang, "station-normals", first = first, last = last, station = &measured.station);
    let has_snow = scene.figures.snowfall > Some(0.0) || asked(scene).contains(&Snowfall);
    [normals].into_iter().chain(has_snow.then(|| say!(lang, "station-snow-estimated"))).collect()
}
