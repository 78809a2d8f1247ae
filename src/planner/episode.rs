//! What makes a yes-or-no question true: the days, hours or warnings, each of which a watch tells once.

use chrono::{NaiveDate, NaiveTime, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{
    finding, reply,
    scene::{Scene, View},
    voice::Instant,
};
use crate::{
    lang::Lang,
    places::place::Place,
    question::{
        ask::{Ask, Form, Tense},
        topic::Topic,
    },
    report::{
        any::Report,
        confidence::Confidence,
        figures::Figures,
        outlook::{change, conditions::clause::Clause},
        storm::Storm,
        variable::Variable,
        verdict::Verdict,
        warnings::{CityWarnings, OPEN_ENDED, Warning},
    },
};

/// A severity below any other.
const UNRATED: f64 = -1000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Episode {
    /// The place and, of a warning, its hazards.
    subject: String,
    /// A warning's name and level.
    pub warning: Option<String>,
    from: Instant,
    pub to: Instant,
    /// One more is clearly worse.
    pub severity: f64,
}

impl Episode {
    fn new(place: &Place, (from, to): (Instant, Instant), severity: f64) -> Self {
        let subject = format!("{:.2},{:.2}", place.coord.lat, place.coord.lon);
        Self { subject, warning: None, from, to, severity }
    }

    fn meets(&self, other: &Self) -> bool {
        self.subject == other.subject && self.from < other.to && other.from < self.to
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.meets(other) && self.warning == other.warning
    }

    /// Whether `new` is no news to someone who was told this: it is not worse, or is a milder warning.
    pub fn covers(&self, new: &Self) -> bool {
        self.meets(new) && new.severity < self.severity + f64::from(u8::from(self.is_same(new)))
    }
}

/// Those in one result. `verdict`: that of the planner's answer, if it gave one. `None` if it cannot tell.
pub(super) fn of(ask: &Ask, report: &Report, verdict: Option<Verdict>) -> Option<Vec<Episode>> {
    let scenes = match report {
        Report::Warnings(city) => return warnings(ask, city),
        Report::Windows(city) => {
            let days = city.found.windows.iter().flat_map(|window| {
                let days = window.days();
                days.start().iter_days().take_while(move |day| day <= days.end())
            });
            let today = city.local_time.date_naive();
            let days = days.filter(|&day| !Confidence::is_tendency((day, day), today));
            let episode = |day| Episode::new(&city.geocoding, span(day, day), 0.0);
            return (city.found.verdict != Verdict::CannotTell)
                .then(|| days.map(episode).collect());
        }
        // The forecast has no say in a question about warnings.
        _ if ask.topic() == Some(Topic::Warning) => return Some(Vec::new()),
        Report::City(city) => vec![Scene::of_weather(city, ask, Lang::En)],
        Report::Comparison(all) => {
            Vec::from_iter(all.items.first().map(|city| Scene::of_weather(city, ask, Lang::En)))
        }
        Report::Air(city) => vec![Scene::of_air(city, ask, Lang::En)],
        Report::Sea(city) => vec![Scene::of_sea(city, ask, Lang::En)],
        _ => return None,
    };
    let scene = scenes.first()?;
    let is_over = scene.view == View::Past && ask.tense != Tense::Past;
    let is_far = scene.view == View::Typical || scene.on(scene.start).is_tendency();
    match verdict.or_else(|| own_verdict(scene)) {
        // Its days are over, or no firm forecast reaches them yet.
        _ if is_over || is_far => Some(Vec::new()),
        Some(Verdict::Yes) => Some(of_scene(scene)),
        // The first days of a long range are firm, though the whole is not.
        _ if scene.is_tendency() && scene.is_known() && ask.form == Form::Tell => {
            Some(of_scene(scene))
        }
        Some(Verdict::No | Verdict::Maybe) => Some(Vec::new()),
        _ => None,
    }
}

fn of_scene(scene: &Scene) -> Vec<Episode> {
    let episode = |it: &Scene| {
        // Hours under way take in more of the same rain as time passes, which makes it no worse.
        let is_under_way = it.part.is_some_and(|(from, _)| from <= it.now);
        let severity = severity(it).filter(|_| !is_under_way).unwrap_or(UNRATED);
        Episode::new(it.place, it.part.unwrap_or_else(|| span(it.start, it.end)), severity)
    };
    let is_due = |it: &Scene| own_verdict(it) == Some(Verdict::Yes);
    if !scene.is_range() || own_verdict(scene).is_none() && !scene.is_tendency() {
        // Of several places or times, only those that make it true.
        let is_own = scene.ask.legs.len() < 2 || own_verdict(scene).is_none() || is_due(scene);
        return Vec::from_iter(is_own.then(|| episode(scene)));
    }
    let days = scene.rest().days.into_iter().filter(|day| !scene.ask.leaves_out(day.0));
    let alone = |(date, figures): (NaiveDate, Figures)| {
        let days = vec![(date, figures.clone())];
        Scene { days, ..scene.with(figures) }.during(date, date, None)
    };
    let (due, others): (Vec<_>, Vec<_>) = days.map(alone).partition(is_due);
    // A total may be reached by days of which none reaches it alone.
    let is_total = due.is_empty() && is_due(scene);
    if is_total { others } else { due }.iter().filter(|it| !it.is_tendency()).map(episode).collect()
}

/// What the question would get of this place and time alone.
fn own_verdict(scene: &Scene) -> Option<Verdict> {
    let outlook = scene.rest().figures.outlook;
    match &scene.ask.form {
        Form::Whether(test) => Some(finding::whether(test, std::slice::from_ref(scene), 0).verdict),
        Form::Than(_) | Form::Relation(..) => None,
        // Who waits for rain wants to hear of snow in its place.
        Form::Tell if scene.ask.topics == [Topic::Rain] && outlook.snow > outlook.rain => {
            Some(outlook.snow)
        }
        _ => reply::answer(std::slice::from_ref(scene), true).first_mut()?.opening()?.verdict,
    }
}

fn severity(scene: &Scene) -> Option<f64> {
    let stated = match &scene.ask.form {
        Form::Whether(test) => test.clauses.iter().copied().flat_map(Clause::bounds).next(),
        form => form.limit().map(|limit| limit.bound),
    };
    let (variable, is_more) = match (stated, scene.ask.topic()) {
        (Some(bound), _) => (bound.deciding(), bound.relation.is_floor()),
        (_, Some(Topic::Rain | Topic::Umbrella)) => (Variable::Precipitation, true),
        (_, Some(Topic::Snow)) => (Variable::Snowfall, true),
        (_, Some(Topic::Frost | Topic::Cold | Topic::Coat)) => (Variable::Low, false),
        (_, Some(Topic::Hot)) => (Variable::High, true),
        (_, Some(Topic::Wind | Topic::Gusts)) => (Variable::Gusts, true),
        (_, Some(Topic::Air | Topic::Mask)) => (Variable::Aqi, true),
        _ => return None,
    };
    let steps = change::steps(variable, scene.figures.get(variable)?, scene.units.of(variable))?;
    Some(if is_more { steps } else { -steps })
}

fn warnings(ask: &Ask, city: &CityWarnings) -> Option<Vec<Episode>> {
    let (official, now) = (&city.official, city.local_time);
    let is_asked = |it: &&Warning| {
        ask.hazards.is_empty() || it.hazards().iter().any(|hazard| ask.hazards.contains(hazard))
    };
    let episode = |it: &Warning| {
        let span = (now, it.ends.unwrap_or(now).max(now + OPEN_ENDED));
        let mut episode = Episode::new(&city.geocoding, span, it.gravity.into());
        episode.subject += &format!(" {:?}", it.hazards());
        episode.warning = Some(format!("{} {}", it.event, it.level.as_deref().unwrap_or_default()));
        episode
    };
    let storm = |it: &Storm| Episode {
        warning: Some(it.name.clone()),
        ..Episode::new(&city.geocoding, (now, now + OPEN_ENDED), 0.0)
    };
    let tracks = official.storms.as_ref().filter(|_| ask.is_about_track);
    let coming = tracks.into_iter().flatten().filter(|it| it.gales == Verdict::Yes).map(storm);
    let found: Vec<_> =
        official.warnings.iter().filter(is_asked).map(episode).chain(coming).collect();
    let is_covered = ask.hazards.iter().all(|hazard| official.covers.contains(hazard));
    let lacks_tracks = ask.is_about_track && official.storms_problem.is_some();
    let is_checked = tracks.is_some() || official.was_read() && is_covered && !lacks_tracks;
    (is_checked || !found.is_empty()).then_some(found)
}

/// Whole days, by one fixed offset, so that a change of the clocks does not make neighbours overlap.
fn span(first: NaiveDate, last: NaiveDate) -> (Instant, Instant) {
    let midnight = |day: NaiveDate| day.and_time(NaiveTime::MIN).and_utc().fixed_offset();
    (midnight(first), midnight(last) + TimeDelta::days(1))
}
