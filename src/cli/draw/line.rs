//! The weather in one short line, with no styles.

use super::{
    figures::whole,
    text::{clip, widest},
};
use crate::{
    lang::Lang,
    report::{any::Report, verdict::Verdict, weather::Source},
    wording::{excerpt, say},
};

const WIDTH: usize = 40;
const LONGEST_NAME: usize = 16;

/// `Taipei 18°C overcast 14~22° rain 70%`
pub fn of(report: &Report, lang: Lang) -> Option<String> {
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
    let mut parts = [
        Some(marks + &clip(&excerpt(&city.geocoding.name, 40), LONGEST_NAME)),
        Some(headline),
        sky,
        range,
        chance.map(|percent| format!("{} {percent}%", say!(lang, "report-event", name = falls))),
    ];
    let joined =
        |parts: &[Option<String>]| parts.iter().flatten().cloned().collect::<Vec<_>>().join(" ");
    // The range goes first, and then the sky.
    for dropped in [3, 2, 4] {
        if widest(&joined(&parts)) > WIDTH {
            parts[dropped] = None;
        }
    }
    Some(joined(&parts))
}
