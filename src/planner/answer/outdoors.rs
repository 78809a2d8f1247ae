//! The sky, the sun, wind and humidity, and what they mean for plans.

use super::{
    phrase::{self, clock, whole},
    scene::{Scene, View, tell},
    wet::{self, Fall, Outlook},
};
use crate::{
    question::query::{Form, Topic},
    report::{condition::Condition, weather::Polar},
    wording::say,
};

/// In km/h: the start of forces 1 to 12.
const BEAUFORT: [f64; 12] =
    [1.0, 6.0, 12.0, 20.0, 29.0, 39.0, 50.0, 62.0, 75.0, 89.0, 103.0, 118.0];
const MODERATE_WIND: f64 = BEAUFORT[3];
const STRONG_WIND: f64 = BEAUFORT[4];
const GALE: f64 = BEAUFORT[7];
/// In percent.
const DRY_AIR: f64 = 40.0;
const HUMID: f64 = 70.0;
const TOO_DAMP_TO_DRY: f64 = 85.0;
/// The WHO advises protection from this index on.
const BURNING_UV: f64 = 3.0;

pub(super) fn shows(topic: Topic, condition: Condition) -> bool {
    match topic {
        Topic::Sunny => condition <= Condition::MainlyClear,
        Topic::Fog => condition == Condition::Fog,
        Topic::Storm => condition == Condition::Thunderstorm,
        _ => condition >= Condition::PartlyCloudy,
    }
}

/// Whether it is sunny, cloudy, foggy or stormy.
pub(super) fn sky(scene: &Scene, topic: Topic) -> Option<String> {
    let (condition, lang) = (scene.figures.condition?, scene.lang);
    let is_shown = |condition: Option<Condition>| condition.is_some_and(|c| shows(topic, c));
    let what = match topic {
        Topic::Sunny => "sun",
        Topic::Fog => "fog",
        Topic::Storm => "storm",
        _ => "cloud",
    };
    let (is_so, times) = if scene.is_range() && scene.weather.months.is_empty() {
        let days: Vec<_> = scene.days().filter(|day| is_shown(day.figures.condition)).collect();
        (!days.is_empty(), wet::on_days(scene, &days))
    } else if matches!(topic, Topic::Fog | Topic::Storm) && scene.view != View::Now {
        let first = scene.hours().find(|hour| is_shown(hour.condition));
        let time = first.map(|hour| say!(lang, "planner-starting", time = clock(hour.time)));
        (first.is_some() || shows(topic, condition), time)
    } else {
        let clause = tell!(scene, "planner-sky-is", sky = phrase::sky(condition, lang));
        return Some(scene.sentence([scene.verdict(topic, shows(topic, condition)), Some(clause)]));
    };
    let key = if is_so { "planner-sky-shows" } else { "planner-sky-lacks" };
    Some(scene.sentence([scene.verdict(topic, is_so), Some(tell!(scene, key, what = what)), times]))
}

fn kmh(scene: &Scene) -> Option<f64> {
    Some(scene.weather.units.system.to_kmh(scene.figures.wind_speed_max?))
}

pub(super) fn is_windy(scene: &Scene) -> bool {
    kmh(scene) >= Some(STRONG_WIND)
}

pub(super) fn wind(scene: &Scene) -> Option<String> {
    let strength = match kmh(scene)? {
        GALE.. => "gale",
        STRONG_WIND.. => "strong",
        MODERATE_WIND.. => "moderate",
        _ => "light",
    };
    let strongest = match scene.view {
        View::Now => scene.weather.current.as_ref(),
        _ => scene.hours().find(|hour| hour.wind_speed == scene.figures.wind_speed_max),
    };
    let point = strongest.and_then(|hour| hour.wind_direction).map(|d| (d / 45.0).round() % 8.0);
    let direction = point.map(|point| say!(scene.lang, "planner-wind-from", point = point));
    let verdict = scene.verdict(Topic::Wind, is_windy(scene));
    let clause = tell!(scene, "planner-wind", strength = strength);
    Some(scene.sentence([verdict, Some(clause), direction, wind_speed(scene), gusts(scene)]))
}

fn wind_speed(scene: &Scene) -> Option<String> {
    let key = if scene.view == View::Now { "planner-wind-speed" } else { "planner-wind-peak" };
    let (speed, kmh) = (scene.measures().speed(scene.figures.wind_speed_max?), kmh(scene)?.round());
    let force = BEAUFORT.iter().filter(|&&start| kmh >= start).count();
    Some(say!(scene.lang, key, speed = speed, force = force))
}

fn gusts(scene: &Scene) -> Option<String> {
    let speed = scene.measures().speed(scene.figures.wind_gusts_max?);
    Some(say!(scene.lang, "planner-gusts", speed = speed))
}

pub(super) fn humidity(scene: &Scene) -> Option<String> {
    let percent = scene.figures.humidity?.round();
    let level = match percent {
        HUMID.. => "humid",
        DRY_AIR.. => "fair",
        _ => "dry",
    };
    let key = if scene.view == View::Now { "planner-humidity" } else { "planner-mean-humidity" };
    let figure = tell!(scene, key, percent = whole(percent));
    let meaning = say!(scene.lang, "planner-humidity-level", level = level);
    Some(scene.sentence([
        scene.verdict(Topic::Humidity, percent >= HUMID),
        Some(figure),
        Some(meaning),
    ]))
}

pub(super) fn uv(scene: &Scene, topic: Topic) -> Option<String> {
    let index = scene.figures.uv_index_max?.round();
    let level = match index {
        11.0.. => "extreme",
        8.0.. => "very-high",
        6.0.. => "high",
        BURNING_UV.. => "moderate",
        _ => "low",
    };
    let key = if scene.view == View::Now { "planner-uv" } else { "planner-uv-peak" };
    let figure = scene.sentence([Some(tell!(scene, key, index = whole(index), level = level))]);
    let key = if index >= BURNING_UV { "planner-sunscreen" } else { "planner-no-sunscreen" };
    let advice = scene.sentence([Some(say!(scene.lang, key))]);
    Some(match topic {
        _ if matches!(scene.view, View::Past | View::Now) || scene.at.is_empty() => figure,
        Topic::Sunscreen => phrase::paragraph(&[advice, figure], scene.lang),
        _ if index >= BURNING_UV => phrase::paragraph(&[figure, advice], scene.lang),
        _ => figure,
    })
}

pub(super) fn sun(scene: &Scene, topic: Topic) -> Option<String> {
    let (day, now) = (scene.days().next()?, scene.weather.local_time);
    let named = scene.named(&scene.calendar().day(day.date));
    if let Some(polar) = day.polar {
        let key = if polar == Polar::Day { "planner-polar-day" } else { "planner-polar-night" };
        return Some(scene.sentence([Some(tell!(named, key))]));
    }
    let (rise, set) = day.sunrise.zip(day.sunset)?;
    let first = if topic == Topic::Sunset { set } else { rise };
    let named = Scene { view: if first < now { View::Past } else { View::Present }, ..named };
    let key = match topic {
        Topic::Sunrise => "planner-sunrise",
        Topic::Sunset => "planner-sunset",
        _ => "planner-daylight",
    };
    let (hours, minutes) = ((set - rise).num_hours(), (set - rise).num_minutes() % 60);
    let (rise, set) = (clock(rise), clock(set));
    let clause = tell!(named, key, rise = rise, set = set, hours = hours, minutes = minutes);
    Some(scene.sentence([Some(clause)]))
}

/// Whether to take an umbrella, hang out the washing, wash the car or go out. The reasons follow.
pub(super) fn advice(scene: &Scene, topic: Topic) -> Option<String> {
    let outlook =
        Fall::of(scene).filter(|_| !matches!(scene.view, View::Past | View::Typical))?.outlook;
    let high = scene.figures.temp_max.map(|high| scene.celsius(high));
    let hindrance = match (outlook, topic) {
        (Outlook::Wet, _) => "wet",
        (Outlook::Maybe, _) => "maybe",
        (_, Topic::Laundry) if scene.figures.humidity >= Some(TOO_DAMP_TO_DRY) => "damp",
        (_, Topic::Outdoors) if is_windy(scene) => "wind",
        (_, Topic::Outdoors) if high? >= 33.0 => "heat",
        (_, Topic::Outdoors) if high? < 8.0 => "cold",
        _ => "none",
    };
    let key = match topic {
        Topic::Umbrella => "planner-umbrella",
        Topic::Laundry => "planner-laundry",
        Topic::CarWash => "planner-car-wash",
        _ => "planner-outing",
    };
    Some(scene.sentence([Some(say!(scene.lang, key, hindrance = hindrance))]))
}

/// We have no warnings. This says so, gives the wind and rain, and names who has them.
pub(super) fn warning(scene: &Scene, topic: Topic) -> String {
    let (lang, country) = (scene.lang, scene.country_code);
    let key = if topic == Topic::DayOff { "planner-no-closures" } else { "planner-no-warnings" };
    let disclaimer = scene.sentence([Some(say!(lang, key, country = country))]);
    // Not a word on how mild it is: the figures alone.
    let rain = scene.figures.precipitation.map(|amount| scene.measures().rain(amount));
    let rain = rain.map(|amount| say!(lang, "planner-and-precipitation", amount = amount));
    let figures = wind_speed(scene).map(|wind| {
        scene.sentence([Some(tell!(scene, "planner-model-shows", wind = wind)), gusts(scene), rain])
    });
    let caution = scene.sentence([Some(say!(lang, "planner-not-all-clear"))]);
    let sentences: Vec<_> =
        [Some(disclaimer), figures, Some(caution)].into_iter().flatten().collect();
    phrase::paragraph(&sentences, lang)
}

/// Whether a question of this form about several days is answered by one of them.
pub(super) fn picks_a_day(topic: Option<Topic>, form: Form) -> bool {
    matches!(form, Form::When | Form::Which)
        || matches!(topic, Some(Topic::Outdoors | Topic::Laundry | Topic::CarWash))
}
