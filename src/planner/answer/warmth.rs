//! How warm it is, and what to wear.

use super::{
    scene::{Scene, View, tell},
    wet,
};
use crate::{
    question::query::{Bound, Topic},
    report::figures::Figures,
    wording::say,
};

/// In °C, where each way of feeling begins.
const COLD: f64 = 0.5;
const COOL: f64 = 13.0;
const MILD: f64 = 18.0;
const WARM: f64 = 22.0;
const HOT: f64 = 28.0;
const SCORCHING: f64 = 35.0;
/// A difference in °C that is worth a mention.
const FEELS_OTHERWISE: f64 = 3.0;
const WIDE_SWING: f64 = 10.0;

fn feel(celsius: f64) -> &'static str {
    match celsius {
        SCORCHING.. => "scorching",
        HOT.. => "hot",
        WARM.. => "warm",
        MILD.. => "mild",
        COOL.. => "cool",
        COLD.. => "cold",
        _ => "freezing",
    }
}

/// Which word the warmer of two deserves.
pub(super) fn hot_or_warm(scene: &Scene, high: Option<f64>) -> &'static str {
    if high.is_some_and(|high| scene.celsius(high) >= HOT) { "hot" } else { "warm" }
}

/// The low and the high; for a range of days, those of its mean day.
fn usual(scene: &Scene) -> Option<(f64, f64)> {
    match &scene.weather.summary {
        Some(summary) => summary.mean_low.zip(summary.mean_high),
        None => scene.figures.temp_min.zip(scene.figures.temp_max),
    }
}

pub(super) fn range(scene: &Scene) -> Option<String> {
    Some(scene.measures().degree_range(scene.figures.temp_min?, scene.figures.temp_max?))
}

/// The temperature and the sky.
pub(super) fn overview(scene: &Scene) -> Option<String> {
    let range = range(scene)?;
    // The middle of many days' conditions says little about any of them.
    let clause = match (scene.sky(), usual(scene)) {
        (_, Some((low, high))) if scene.is_range() => {
            let (low, high) = (scene.measures().degrees(low), scene.measures().degrees(high));
            tell!(scene, "planner-overview-days", range = range, low = low, high = high)
        }
        (Some(sky), _) => tell!(scene, "planner-overview", range = range, sky = sky),
        _ => tell!(scene, "planner-temperature", range = range),
    };
    Some(scene.sentence([Some(clause), feels_like(scene)]))
}

pub(super) fn temperature(scene: &Scene) -> Option<String> {
    if scene.is_range() {
        return overview(scene);
    }
    let clause = tell!(scene, "planner-temperature", range = range(scene)?);
    Some(scene.sentence([Some(clause), feels_like(scene)]))
}

fn feels_like(scene: &Scene) -> Option<String> {
    let figures = &scene.figures;
    let (low, high) = figures.feels_like_min.zip(figures.feels_like_max)?;
    let gap = |felt, real| (scene.celsius(felt) - scene.celsius(real)).abs();
    let widest = gap(low, figures.temp_min?).max(gap(high, figures.temp_max?));
    let is_asked = |topic: &Topic| {
        matches!(
            topic,
            Topic::Temperature
                | Topic::Hot
                | Topic::Warm
                | Topic::Cool
                | Topic::Cold
                | Topic::Clothing
                | Topic::Coat
        )
    };
    let matters = scene.view == View::Now
        || (scene.query.topics.iter().any(is_asked) && scene.moment().is_none());
    let is_wanted = scene.view == View::Now && scene.query.topics.contains(&Topic::Temperature);
    ((widest >= FEELS_OTHERWISE || is_wanted) && matters && !scene.is_range()).then(|| {
        say!(scene.lang, "planner-feels-like", range = scene.measures().degree_range(low, high))
    })
}

/// The high or the low, held against a bound if one was asked.
pub(super) fn extreme(scene: &Scene, topic: Topic, bound: Option<Bound>) -> Option<String> {
    let wants_high = bound.map_or(topic == Topic::High, |bound| bound.above);
    let of = |figures: &Figures| if wants_high { figures.temp_max } else { figures.temp_min };
    // Of a week under way, only the days that are left.
    let is_rest = scene.is_range() && scene.is_under_way() && scene.weather.months.is_empty();
    let (scene, value, date) = if is_rest {
        let known = scene.days().filter_map(|day| Some((of(&day.figures)?, day.date)));
        let (value, date) = known.reduce(|a, b| if (b.0 > a.0) == wants_high { b } else { a })?;
        let has_begun = scene.weather.start < scene.calendar().today;
        (if has_begun { wet::rest_of_day(scene) } else { scene.clone() }, value, Some(date))
    } else {
        let summary = scene.weather.summary.as_ref();
        let date =
            summary.and_then(|all| if wants_high { all.warmest_day } else { all.coldest_day });
        (scene.clone(), of(&scene.figures)?, date)
    };
    let is_past = |bound: Bound| match bound.above {
        true => value.round() > bound.degrees,
        false => value.round() < bound.degrees,
    };
    let verdict = bound.and_then(|bound| scene.verdict(topic, is_past(bound)));
    let day =
        date.map(|date| say!(scene.lang, "planner-on-days", days = scene.calendar().label(date)));
    let key = if wants_high { "planner-high" } else { "planner-low" };
    Some(scene.sentence([
        verdict,
        Some(tell!(scene, key, value = scene.measures().degrees(value))),
        day,
    ]))
}

/// Whether it is hot, warm, cool, cold or freezing.
pub(super) fn feeling(scene: &Scene, topic: Topic) -> Option<String> {
    let (low, high) =
        (scene.celsius(scene.figures.temp_min?), scene.celsius(scene.figures.temp_max?));
    let (is_so, telling) = match topic {
        Topic::Hot => (high >= HOT, high),
        Topic::Warm => (high >= WARM, high),
        Topic::Cool => (low < MILD, low),
        Topic::Cold => (low < COOL, low),
        _ => (low < COLD, low),
    };
    let middle = low.midpoint(high);
    let felt = feel(if is_so { telling } else { middle });
    // A cold dawn does not make a warm day a cold one.
    let spell = match is_so && felt != feel(middle) {
        true if scene.is_range() || scene.weather.part.is_some() => "times",
        true if telling == high => "day",
        true => "night",
        false => "all",
    };
    let clause = tell!(scene, "planner-feeling", feel = felt, spell = spell, range = range(scene)?);
    let sky = scene.sky().filter(|_| !scene.is_range());
    let sky = sky.map(|sky| say!(scene.lang, "planner-with-sky", sky = sky));
    Some(scene.sentence([scene.verdict(topic, is_so), Some(clause), feels_like(scene), sky]))
}

pub(super) fn clothes(scene: &Scene, topic: Topic) -> Option<String> {
    let (low, high) = usual(scene).filter(|_| scene.view != View::Past)?;
    let (low, high) = (scene.celsius(low), scene.celsius(high));
    let middle = feel(low.midpoint(high));
    let clause = match topic {
        Topic::Coat if low < MILD => {
            say!(
                scene.lang,
                "planner-coat",
                feel = if low.midpoint(high) < COOL { middle } else { "cool" }
            )
        }
        Topic::Coat => say!(scene.lang, "planner-no-coat"),
        Topic::Shorts if high >= WARM => say!(scene.lang, "planner-shorts"),
        Topic::Shorts => say!(scene.lang, "planner-no-shorts", feel = middle),
        _ => say!(scene.lang, "planner-dress", feel = middle),
    };
    let layers = (high - low >= WIDE_SWING && high >= MILD && low < MILD)
        .then(|| say!(scene.lang, "planner-layers"));
    Some(scene.sentence([Some(clause), layers]))
}
