//! Several days: the one that stands out, and a line for each.

use super::{
    outdoors,
    phrase::{self, whole},
    scene::{Scene, View, tell},
    warmth, wet,
};
use crate::{
    question::query::{Form, Topic},
    report::{
        figures::Figures,
        weather::{Day, Source},
    },
    wording::{self, say},
};

/// As far as the forecast goes.
const MAX_LINES: usize = 16;

/// The day that is the most so, or the next that is so.
pub(super) fn pick(scene: &Scene, topic: Option<Topic>) -> Option<String> {
    let summary = scene.weather.summary.as_ref()?;
    let most = |value: fn(&Figures) -> Option<f64>| {
        let known = scene.days().filter_map(|day| Some((day.date, value(&day.figures)?)));
        known
            .reduce(|best, other| if other.1 > best.1 { other } else { best })
            .map(|(date, _)| date)
    };
    let (quality, date) = match topic {
        Some(Topic::Hot | Topic::Warm | Topic::High | Topic::Shorts | Topic::Temperature) => {
            ("hot", most(|day| day.temp_max).or(summary.warmest_day))
        }
        Some(Topic::Cold | Topic::Cool | Topic::Low | Topic::Frost | Topic::Coat) => {
            ("cold", most(|day| Some(-day.temp_min?)).or(summary.coldest_day))
        }
        Some(Topic::Rain | Topic::Umbrella) if scene.query.form == Form::Which => {
            ("wet", most(|day| day.precipitation.filter(|&amount| amount > 0.0)))
        }
        Some(Topic::Wind) => ("wind", most(|day| day.wind_speed_max)),
        Some(Topic::Humidity) => ("humid", most(|day| day.humidity)),
        Some(Topic::Sunny) => {
            let is_sunny = |day: &&Day| {
                day.figures.condition.is_some_and(|c| outdoors::shows(Topic::Sunny, c))
            };
            ("sun", scene.days().find(is_sunny).map(|day| day.date))
        }
        None | Some(Topic::Outdoors | Topic::Dry) => ("best", summary.best_day),
        Some(Topic::Laundry | Topic::CarWash) => {
            ("dry", most(|day| Some(-day.precipitation? * 1000.0 - day.humidity.unwrap_or(100.0))))
        }
        _ => return None,
    };
    let date = date?;
    let day = scene.weather.days.iter().find(|day| day.date == date);
    let quality = if quality == "hot" {
        warmth::hot_or_warm(scene, day.and_then(|day| day.figures.temp_max))
    } else {
        quality
    };
    let ahead = if scene.weather.start < scene.calendar().today {
        wet::rest_of_day(scene)
    } else {
        scene.clone()
    };
    let pick = tell!(ahead, "planner-pick", quality = quality, day = scene.calendar().label(date));
    let Some(day) = day else {
        return match quality {
            "hot" | "warm" => warmth::extreme(scene, Topic::High, None),
            "cold" => warmth::extreme(scene, Topic::Low, None),
            _ => Some(scene.sentence([Some(pick)])),
        };
    };
    let is_wet =
        day.figures.precipitation.is_some_and(|x| scene.weather.units.system.to_mm(x) >= 1.0);
    let facts = facts(scene, &day.figures, date < scene.calendar().today, topic);
    let is_advice = matches!(quality, "best" | "dry");
    let yes = (is_advice && scene.query.is_closed && !is_wet && scene.view != View::Typical)
        .then(|| say!(scene.lang, "planner-suits"));
    let mut sentences = vec![
        scene.sentence([yes, Some(say!(scene.lang, "planner-line", label = pick, facts = facts))]),
    ];
    if is_wet && is_advice {
        sentences.push(scene.sentence([Some(say!(scene.lang, "planner-even-then"))]));
    }
    Some(phrase::paragraph(&sentences, scene.lang))
}

/// overcast, 18 to 24°C, 80% chance of rain.
pub(super) fn facts(
    scene: &Scene,
    figures: &Figures,
    is_over: bool,
    topic: Option<Topic>,
) -> String {
    let (lang, measures) = (scene.lang, scene.measures());
    let chance = figures.precipitation_probability.filter(|&chance| !is_over && chance >= 20.0);
    let amount = figures.precipitation.filter(|&amount| amount > 0.0 || topic == Some(Topic::Rain));
    let what = if wet::is_snow(figures, scene.weather.units.system) { "snow" } else { "rain" };
    let asked = match topic {
        Some(Topic::Wind) => figures
            .wind_speed_max
            .map(|x| say!(lang, "planner-fact-wind", speed = measures.speed(x))),
        Some(Topic::Humidity) => {
            figures.humidity.map(|x| say!(lang, "planner-fact-humidity", percent = whole(x)))
        }
        Some(Topic::Uv) => {
            figures.uv_index_max.map(|x| say!(lang, "planner-fact-uv", index = whole(x)))
        }
        Some(Topic::Snow) => {
            figures.snowfall.map(|x| say!(lang, "planner-fact-snow", amount = measures.snow(x)))
        }
        _ => None,
    };
    let facts = [
        figures.condition.map(|condition| condition.words(lang)),
        warmth::range(&Scene { figures: figures.clone(), ..scene.unnamed() }),
        asked,
        amount.map(|amount| say!(lang, "planner-precipitation", amount = measures.rain(amount))),
        chance
            .map(|chance| say!(lang, "planner-fact-chance", percent = whole(chance), what = what)),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    if facts.is_empty() {
        say!(lang, "planner-fact-none")
    } else {
        facts.join(&say!(lang, "planner-comma"))
    }
}

/// A line a day, unless there are too many or they are only typical.
pub(super) fn lines(scene: &Scene, topic: Option<Topic>) -> Vec<String> {
    let days = &scene.weather.days;
    if !scene.is_range() || days.len() > MAX_LINES || scene.view == View::Typical {
        return Vec::new();
    }
    days.iter().map(|day| line(scene, day, topic)).collect()
}

pub(super) fn line(scene: &Scene, day: &Day, topic: Option<Topic>) -> String {
    let mut facts = vec![facts(scene, &day.figures, day.date < scene.calendar().today, topic)];
    facts.extend((day.source == Source::Typical).then(|| day.source.words(scene.lang)));
    bullet(scene.calendar().label(day.date), wording::list(&facts, scene.lang), scene.lang)
}

pub(super) fn bullet(label: String, facts: String, lang: crate::lang::Lang) -> String {
    format!("- {}", say!(lang, "planner-line", label = label, facts = facts))
}
