//! The weather in one short line, with no styles.

use serde_json::{Value, json};

use super::{
    figures::whole,
    text::{clip, widest},
};
use crate::{
    error::Error,
    lang::Lang,
    report::{any::Report, verdict::Verdict, weather::Source},
    wording::{excerpt, say},
};

const WIDTH: usize = 40;
const LONGEST_NAME: usize = 16;

/// `Taipei 18°C overcast rain 15:00 70%`
pub fn of(report: &Report, lang: Lang) -> Option<String> {
    within(WIDTH, report, lang)
}

/// As waybar and its kind take it.
pub fn for_a_bar(report: &Report, lang: Lang) -> Value {
    let whole = within(usize::MAX, report, lang).into_iter();
    let tooltip = whole.chain(report.warning_lines(lang)).chain(report.source_lines(lang));
    let Report::City(city) = report else { return Value::Null };
    let outlook = &city.weather.outlook;
    let class = match outlook.rain.max(outlook.snow) {
        _ if report.warnings().iter().any(|it| !it.warnings.is_empty()) => "warning",
        _ if report.is_stale() => "stale",
        Verdict::No => "dry",
        Verdict::CannotTell => "unknown",
        _ if outlook.falling() == "rain" => "rain",
        _ => "snow",
    };
    bar(&of(report, lang).unwrap_or_default(), &tooltip.collect::<Vec<_>>().join("\n"), class)
}

pub fn failed(error: &Error) -> Value {
    bar("?", &error.to_string(), "error")
}

/// Bars read both texts as Pango markup.
fn bar(text: &str, tooltip: &str, class: &str) -> Value {
    let escaped = |it: &str| it.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    json!({"text": escaped(text), "tooltip": escaped(tooltip), "class": class})
}

fn within(width: usize, report: &Report, lang: Lang) -> Option<String> {
    let Report::City(city) = report else { return None };
    let (weather, figures) = (&city.weather, city.weather.figures()?);
    let now = weather.current.as_ref().filter(|_| weather.part.is_none());
    let unit = &weather.units.temperature;
    let marks = [
        (weather.warnings.as_ref().is_some_and(|official| !official.warnings.is_empty()), "⚠ "),
        (weather.warnings.as_ref().is_some_and(|official| !official.was_read()), "? "),
        (weather.stale, "* "),
        (weather.sources().contains(&Source::Typical), "~ "),
    ];
    let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
    let range = format!("{}~{}{unit}", whole(figures.temp_min), whole(figures.temp_max));
    let (headline, range) = match now {
        Some(now) => (format!("{}{unit}", whole(now.temperature)), Some(range.replace(unit, "°"))),
        None => (range, None),
    };
    let outlook = &weather.outlook;
    let falls = if outlook.falling() == "rain" { "rain" } else { "snow" };
    let chance = figures.precipitation_probability;
    let chance =
        chance.filter(|_| !outlook.is_over && outlook.rain.max(outlook.snow) >= Verdict::Maybe);
    let sky = now.map_or(figures.condition, |now| now.condition).map(|sky| sky.words(lang));
    let mut spells = weather.days.iter().flat_map(|day| &day.wet_spells);
    let next = spells.find(|it| it.to > weather.local_time).map(|it| it.from);
    let next = next.filter(|from| now.is_some() && chance.is_some() && *from > weather.local_time);
    let mut parts = [
        Some(marks + &clip(&excerpt(&city.geocoding.name, 40), LONGEST_NAME)),
        Some(headline),
        sky,
        range,
        chance.map(|_| say!(lang, "report-event", name = falls)),
        next.map(|from| from.format("%H:%M").to_string()),
        chance.map(|percent| format!("{percent}%")),
    ];
    let joined =
        |parts: &[Option<String>]| parts.iter().flatten().cloned().collect::<Vec<_>>().join(" ");
    // The range goes first, then the time of the rain, and then the sky.
    for dropped in [3..4, 5..6, 2..3, 4..7] {
        if widest(&joined(&parts)) > width {
            parts[dropped].fill(None);
        }
    }
    Some(joined(&parts))
}
