//! Rain and snow: whether, when, how likely and how much.

use chrono::TimeDelta;

use super::{
    days,
    phrase::{self, Instant, clock, whole},
    scene::{Scene, View, tell},
};
use crate::{
    question::query::{Tense, Topic},
    report::{
        figures::{Figures, Hour},
        weather::{Day, Source, WetSpell},
    },
    units::Units,
    wording::say,
};

/// More days or spells than this are counted, not listed.
const MAX_LISTED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outlook {
    Dry,
    Maybe,
    Wet,
}

/// What falls in the stretch of time that the question is about.
pub(super) struct Fall {
    pub outlook: Outlook,
    pub is_snow: bool,
    amount: f64,
    chance: Option<f64>,
    spells: Vec<WetSpell>,
}

impl Fall {
    /// `None` if the result does not tell.
    pub fn of(scene: &Scene) -> Option<Self> {
        let (weather, now) = (scene.weather, scene.weather.local_time);
        let mut amount = scene.figures.precipitation?;
        let mut chance = scene.figures.precipitation_probability;
        let mut spells: Vec<_> = match &weather.part {
            Some(part) => part.wet_spells.clone(),
            None => scene.days().flat_map(|day| &day.wet_spells).cloned().collect(),
        };
        if scene.is_under_way() && weather.part.is_none() && weather.months.is_empty() {
            spells.retain(|spell| spell.to > now);
            // Of a spell under way, what has fallen already is left out.
            if let Some((spell, hour)) = spells.first_mut().zip(scene.hours().next())
                && spell.from < hour.time
            {
                let left = scene.hours().filter(|hour| hour.time < spell.to);
                spell.precipitation = left.filter_map(|hour| hour.precipitation).sum();
                spell.from = hour.time;
            }
            let later = scene.days().skip(1).filter_map(|day| day.figures.precipitation);
            let today = spells.iter().filter(|spell| spell.from.date_naive() == now.date_naive());
            amount = today.map(|spell| spell.precipitation).chain(later).sum();
            let chances = scene.hours().filter_map(|hour| hour.precipitation_probability);
            chance =
                chances.reduce(f64::max).or(chance.filter(|_| amount > 0.0 || scene.is_range()));
        }
        if scene.looks_back() {
            spells.retain(|spell| spell.from <= now);
            if let Some((spell, hour)) = spells.last_mut().zip(hours_begun(scene).last()) {
                let fallen = hours_begun(scene).filter(|hour| hour.time >= spell.from);
                spell.precipitation = fallen.filter_map(|hour| hour.precipitation).sum();
                spell.to = spell.to.min(hour.time + TimeDelta::hours(1));
            }
            amount = spells.iter().map(|spell| spell.precipitation).sum();
        }
        let chance = chance.filter(|_| scene.view != View::Past && !scene.looks_back());
        let outlook = outlook(weather.units.system.to_mm(amount), chance);
        Some(Self {
            outlook,
            is_snow: is_snow(&scene.figures, weather.units.system),
            amount,
            chance,
            spells,
        })
    }

    fn what(&self) -> &'static str {
        if self.is_snow { "snow" } else { "rain" }
    }
}

fn hours_begun<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Hour> {
    let now = scene.weather.local_time;
    scene.hours().filter(move |hour| hour.time <= now)
}

fn outlook(mm: f64, chance: Option<f64>) -> Outlook {
    match chance {
        _ if mm >= 1.0 && chance.is_none_or(|chance| chance >= 30.0) => Outlook::Wet,
        None | Some(50.0..) if mm > 0.0 => Outlook::Wet,
        Some(30.0..) => Outlook::Maybe,
        _ if mm > 0.0 => Outlook::Maybe,
        _ => Outlook::Dry,
    }
}

/// Whether most of what falls is snow, which lies seven times as deep as its water.
pub(super) fn is_snow(figures: &Figures, units: Units) -> bool {
    let water = figures.snowfall.unwrap_or(0.0) / if units == Units::Metric { 0.7 } else { 7.0 };
    match figures.precipitation.filter(|&amount| amount > 0.0) {
        Some(amount) => water * 2.0 >= amount,
        None => figures.temp_max.is_some_and(|high| units.to_celsius(high) <= 0.0),
    }
}

/// The answer to "will it rain".
pub(super) fn rain(scene: &Scene) -> Option<String> {
    if scene.view == View::Now {
        return Some(falling_now(scene, Topic::Rain, scene.figures.condition?));
    }
    let fall = Fall::of(scene)?;
    if !has_times(scene) {
        return wet_share(scene, &fall);
    }
    let is_plain =
        fall.outlook != Outlook::Maybe && (!fall.is_snow || fall.outlook == Outlook::Dry);
    let is_past = scene.view == View::Past || scene.looks_back();
    let scene =
        Scene { view: if is_past { View::Past } else { View::Future }, ..rest_of_day(scene) };
    let verdict = scene.verdict(Topic::Rain, fall.outlook == Outlook::Wet).filter(|_| is_plain);
    Some(describe(&scene, &fall, verdict))
}

fn has_times(scene: &Scene) -> bool {
    scene.weather.months.is_empty() && !scene.weather.sources().contains(&Source::Typical)
}

/// Today's earlier rain is left out, so the words must not claim the whole day.
pub(super) fn rest_of_day<'a>(scene: &Scene<'a>) -> Scene<'a> {
    let (weather, today) = (scene.weather, scene.calendar().today);
    let has_fallen =
        weather.days.iter().flat_map(|day| &day.wet_spells).any(|s| s.to <= weather.local_time);
    if !scene.is_under_way() || weather.part.is_some() || (!has_fallen && weather.start == today) {
        return scene.clone();
    }
    let when = match scene.is_range() {
        true => say!(scene.lang, "planner-from-now", end = scene.calendar().label(weather.end)),
        false => say!(scene.lang, "planner-rest-of-day", day = scene.calendar().day(today)),
    };
    if scene.at.contains(scene.place) {
        scene.named(&when)
    } else {
        let at = if scene.is_range() { when } else { say!(scene.lang, "planner-later") };
        Scene { at, ..scene.clone() }
    }
}

fn describe(scene: &Scene, fall: &Fall, verdict: Option<String>) -> String {
    let what = if fall.outlook == Outlook::Dry { "rain" } else { fall.what() };
    let kind = scene.falling().filter(|kind| kind.is_snow() == fall.is_snow);
    let key = match fall.outlook {
        Outlook::Dry => "planner-dry",
        Outlook::Maybe => "planner-maybe-wet",
        Outlook::Wet if kind.is_some() => "planner-wet-kind",
        Outlook::Wet => "planner-wet",
    };
    let name = kind.map(|kind| kind.words(scene.lang)).unwrap_or_default();
    let is_asked = scene.query.topics == [Topic::Rain] && !scene.query.is_closed;
    let chance = fall.chance.filter(|&chance| chance > 0.0 || is_asked).map(|chance| {
        let is_slight = fall.outlook == Outlook::Dry && chance > 0.0;
        let key = if is_slight { "planner-slight-chance" } else { "planner-chance" };
        say!(scene.lang, key, percent = whole(chance), what = what)
    });
    let amount = (fall.amount > 0.0).then(|| match snow_depth(scene) {
        Some(depth) if fall.is_snow => {
            tell!(scene, "planner-snow-total", amount = scene.measures().snow(depth))
        }
        _ => tell!(scene, "planner-rain-total", amount = scene.measures().rain(fall.amount)),
    });
    let times = if scene.is_range() {
        on_days(scene, &wet_days(scene, fall))
    } else {
        times(scene, &fall.spells)
    };
    let chance = chance.filter(|_| !scene.is_range() || times.is_none());
    scene.sentence([
        verdict,
        Some(tell!(scene, key, what = what, name = name)),
        times,
        chance,
        amount,
    ])
}

fn times(scene: &Scene, spells: &[WetSpell]) -> Option<String> {
    let (first, last, calendar) = (spells.first()?, spells.last()?, scene.calendar());
    if scene.weather.part.as_ref().is_some_and(|p| (p.from, p.to) == (first.from, first.to)) {
        return None;
    }
    if first.to - first.from >= TimeDelta::days(1) {
        return Some(say!(scene.lang, "planner-all-day"));
    }
    let hours = |from: Instant, to| {
        let hours = calendar.hours(from, to);
        if scene.weather.start == scene.weather.end || from.date_naive() == calendar.today {
            return hours;
        }
        say!(scene.lang, "planner-day-part", day = calendar.day(from.date_naive()), hours = hours)
    };
    if spells.len() >= MAX_LISTED {
        return Some(say!(scene.lang, "planner-on-and-off", hours = hours(first.from, last.to)));
    }
    let all: Vec<_> = spells.iter().map(|spell| hours(spell.from, spell.to)).collect();
    Some(say!(scene.lang, "planner-mainly", times = phrase::all_of(&all, scene.lang)))
}

fn wet_days<'a>(scene: &Scene<'a>, fall: &Fall) -> Vec<&'a Day> {
    let is_wet = |day: &&Day| match day.date == scene.calendar().today {
        true => fall.spells.iter().any(|spell| spell.from.date_naive() == day.date),
        false => day.source != Source::Typical && day.figures.precipitation > Some(0.0),
    };
    scene.days().filter(is_wet).collect()
}

/// The answer to "which days will it rain": their count, and a line for each. `None` if none.
pub(super) fn each_day(scene: &Scene, topic: Topic) -> Option<String> {
    let mut wet = wet_days(scene, &Fall::of(scene).filter(|_| has_times(scene))?);
    wet.retain(|day| match topic {
        Topic::Snow => day.figures.snowfall > Some(0.0),
        _ => !is_snow(&day.figures, scene.weather.units.system),
    });
    let what = if topic == Topic::Snow { "snow" } else { "rain" };
    let ahead = rest_of_day(scene);
    let count = tell!(ahead, "planner-wet-days", what = what, count = wet.len());
    let lines: Vec<_> = wet.iter().map(|day| days::line(scene, day, Some(topic))).collect();
    (!lines.is_empty()).then(|| format!("{}\n{}", scene.sentence([Some(count)]), lines.join("\n")))
}

/// on Thu 12 March and Sat 14 March; on 5 days.
pub(super) fn on_days(scene: &Scene, days: &[&Day]) -> Option<String> {
    let (count, total) = (days.len(), scene.days().count());
    if count == total {
        return (count > 1).then(|| say!(scene.lang, "planner-every-day", count = count));
    }
    if count > MAX_LISTED {
        return Some(say!(scene.lang, "planner-on-some-days", count = count, total = total));
    }
    let labels: Vec<_> = days.iter().map(|day| scene.calendar().label(day.date)).collect();
    let days = phrase::all_of(&labels, scene.lang);
    (!days.is_empty()).then(|| say!(scene.lang, "planner-mainly-on", days = days))
}

/// For typical weather and long ranges, which have no times.
fn wet_share(scene: &Scene, fall: &Fall) -> Option<String> {
    let clause = match &scene.weather.summary {
        Some(summary) => {
            let amount = scene.measures().rain(fall.amount);
            tell!(scene, "planner-wet-day-count", count = summary.wet_days, amount = amount)
        }
        None => tell!(scene, "planner-wet-years", percent = whole(fall.chance?)),
    };
    Some(scene.sentence([Some(clause)]))
}

fn falling_now(
    scene: &Scene,
    topic: Topic,
    condition: crate::report::condition::Condition,
) -> String {
    let is_so = condition.is_wet() && condition.is_snow() == (topic == Topic::Snow);
    let what = if topic == Topic::Snow { "snow" } else { "rain" };
    let key = if is_so { "planner-falling" } else { "planner-not-falling" };
    let clause = tell!(scene, key, what = what, name = condition.words(scene.lang));
    scene.sentence([scene.verdict(topic, is_so), Some(clause)])
}

/// Of a stretch that is under way, only the side of this moment that was asked about.
fn snow_depth(scene: &Scene) -> Option<f64> {
    let (weather, whole) = (scene.weather, scene.figures.snowfall?);
    Some(if scene.looks_back() {
        hours_begun(scene).filter_map(|hour| hour.snowfall).sum()
    } else if !scene.is_under_way() || weather.part.is_some() || !weather.months.is_empty() {
        whole
    } else if scene.is_range() {
        scene.days().filter_map(|day| day.figures.snowfall).sum()
    } else {
        scene.hours().filter_map(|hour| hour.snowfall).sum()
    })
}

pub(super) fn snow(scene: &Scene) -> Option<String> {
    if scene.view == View::Now {
        return Some(falling_now(scene, Topic::Snow, scene.figures.condition?));
    }
    let depth = snow_depth(scene)?;
    let looks_back = scene.view == View::Present && scene.query.tense == Tense::Past;
    let view = match scene.view {
        View::Present if looks_back => View::Past,
        View::Present => View::Future,
        view => view,
    };
    let scene = &Scene { view, ..rest_of_day(scene) };
    let verdict = scene.verdict(Topic::Snow, depth > 0.0);
    if depth <= 0.0 {
        return Some(scene.sentence([verdict, Some(tell!(scene, "planner-dry", what = "snow"))]));
    }
    let snowy: Vec<_> = scene.days().filter(|day| day.figures.snowfall > Some(0.0)).collect();
    let times = match Fall::of(scene) {
        _ if view == View::Typical => None,
        _ if scene.is_range() => on_days(scene, &snowy),
        fall => fall.filter(|fall| fall.is_snow).and_then(|fall| times(scene, &fall.spells)),
    };
    let total = tell!(scene, "planner-snow-total", amount = scene.measures().snow(depth));
    Some(scene.sentence([
        verdict,
        Some(tell!(scene, "planner-wet", what = "snow")),
        times,
        Some(total),
    ]))
}

/// When it next rains or snows.
pub(super) fn next(scene: &Scene, topic: Topic) -> Option<String> {
    let (now, units) = (scene.weather.local_time, scene.weather.units.system);
    let wants_snow = topic == Topic::Snow;
    let (day, spell) = scene
        .days()
        .filter(|day| is_snow(&day.figures, units) == wants_snow)
        .find_map(|day| Some((day, day.wet_spells.iter().find(|spell| spell.to > now)?)))?;
    let calendar = scene.calendar();
    let scene = scene.named(&say!(
        scene.lang,
        "planner-day-part",
        day = calendar.day(day.date),
        hours = calendar.hours(spell.from, spell.to)
    ));
    let what = if wants_snow { "snow" } else { "rain" };
    let chance = day.figures.precipitation_probability;
    let chance =
        chance.map(|p| say!(scene.lang, "planner-chance", percent = whole(p), what = what));
    Some(scene.sentence([Some(tell!(scene, "planner-next-wet", what = what)), chance]))
}

/// When what is falling, or is about to, stops.
pub(super) fn until(scene: &Scene, topic: Topic) -> Option<String> {
    let (now, lang) = (scene.weather.local_time, scene.lang);
    let what = if topic == Topic::Snow { "snow" } else { "rain" };
    let mut spells = scene.days().flat_map(|day| &day.wet_spells).filter(|spell| spell.to > now);
    let first = spells.next();
    let Some(first) = first.filter(|spell| spell.from <= now || !scene.is_under_way()) else {
        let moment = scene.named(&say!(lang, "planner-now"));
        let dry = scene.sentence([Some(tell!(moment, "planner-not-falling", what = what))]);
        let later = next(scene, topic).or_else(|| rain(&scene.timed()));
        let both: Vec<_> = [dry].into_iter().chain(later).collect();
        return scene.is_under_way().then(|| phrase::paragraph(&both, lang));
    };
    // A spell that runs over midnight is listed under both days.
    let end = spells.fold(first.to, |end, spell| if spell.from <= end { spell.to } else { end });
    let (day, place) = (scene.calendar().day(end.date_naive()), scene.place);
    let clause = match end.date_naive() > scene.weather.end {
        true => tell!(scene, "planner-goes-on", what = what),
        false => {
            say!(lang, "planner-stops", what = what, place = place, day = day, time = clock(end))
        }
    };
    Some(scene.sentence([Some(clause)]))
}
