//! Reports and Markdown as lines of styled text. Nothing here prints.

mod air;
mod braille;
pub mod canvas;
mod climate;
mod details;
mod figures;
mod hours;
pub mod line;
pub mod markdown;
pub mod palette;
mod sea;
mod spans;
mod storms;
mod table;
#[cfg(test)]
mod tests;
pub mod text;
mod trend;
mod windows;

use anstyle::Style;
use chrono::Datelike;

use self::{
    canvas::{Canvas, dates_label},
    palette::{BOLD, DIM, WARNING},
    text::{flow, paint, wrap},
};
use crate::{
    report::{
        any::Report,
        weather::{CityWeather, Weather},
    },
    wording::{excerpt, inert},
};

/// What joins the parts of a source line.
const DOT: &str = " · ";

/// The small chart that comes before an answer, and its source line. A place alone has none.
pub fn glance(report: &Report, canvas: Canvas) -> Vec<String> {
    let mut lines = canvas.indented(|canvas| chart(report, canvas));
    if !lines.is_empty() {
        lines.extend(sources(report, canvas));
    }
    lines
}

fn chart(report: &Report, canvas: Canvas) -> Vec<String> {
    match report {
        Report::Point(weather) | Report::City(CityWeather { weather, .. }) => {
            if has_curve(weather) {
                let asked = details::of_all(weather, canvas.lang);
                let headline = canvas.flow([figures::headline(weather, canvas), asked].concat());
                [headline, hours::chart(weather, 3, canvas)].concat()
            } else {
                range(weather, canvas)
            }
        }
        Report::Comparison(comparison) => spans::comparison(comparison, canvas),
        Report::Air(city) => air::chart(&city.air, canvas),
        Report::Sea(city) => sea::chart(&city.sea, canvas),
        Report::Climate(city) => climate::chart(&city.climate, canvas),
        Report::Warnings(city) => storms::chart(city, canvas),
        Report::Windows(city) => windows::chart(city, canvas),
        Report::Place(_) => Vec::new(),
    }
}

/// All that `show` has to say above the source line.
pub fn page(report: &Report, canvas: Canvas) -> Vec<String> {
    canvas.indented(|canvas| {
        let name = report.place().map(|place| paint(BOLD, &excerpt(&place.display_name, 100)));
        let mut blocks = match report {
            Report::City(city) => weather_page(name.unwrap_or_default(), &city.weather, canvas),
            _ => vec![canvas.flow(name), chart(report, canvas)],
        };
        let warning = |line: &String| wrap(&paint(WARNING, line), canvas.width, "", "  ");
        blocks.insert(0, report.warning_lines(canvas.lang).iter().flat_map(warning).collect());
        blocks.retain(|block| !block.is_empty());
        blocks.join(&String::new())
    })
}

fn weather_page(name: String, weather: &Weather, canvas: Canvas) -> Vec<Vec<String>> {
    let lang = canvas.lang;
    let with_year =
        [weather.start, weather.end].map(|date| date.year()) != [weather.local_time.year(); 2];
    let title = canvas.flow([name, dates_label(weather.start, weather.end, with_year, lang)]);
    let headline = canvas.flow(figures::headline(weather, canvas));
    let mut the_rest = [figures::the_rest(weather, lang), details::of_all(weather, lang)].concat();
    if let [day] = weather.days.as_slice() {
        the_rest.extend(figures::sun(day, lang));
        the_rest.extend(day.night_words(lang));
    }
    let mut blocks = vec![[title, headline].concat()];
    if has_curve(weather) {
        blocks.extend([hours::chart(weather, 5, canvas), hours::table(weather, canvas)]);
    } else {
        blocks.push(range(weather, canvas));
        blocks.extend(weather.hourly.then(|| hours::table(weather, canvas)));
    }
    blocks.extend([canvas.flow(the_rest), details::notes(weather, canvas)]);
    blocks
}

fn range(weather: &Weather, canvas: Canvas) -> Vec<String> {
    let mut blocks = vec![
        spans::range(weather, canvas),
        details::table(weather, canvas),
        details::matches(weather, canvas),
        details::change(weather, canvas),
    ];
    blocks.retain(|block| !block.is_empty());
    blocks.join(&String::new())
}

/// Place, dates, kind of data and attribution: dim, unless the data is stale.
pub fn sources(report: &Report, canvas: Canvas) -> Vec<String> {
    let style = if report.is_stale() { WARNING } else { DIM };
    canvas.indented(|canvas| source_lines(&report.source_lines(canvas.lang), style, canvas.width))
}

/// Breaks source lines between their parts, and gives a credit that several share only once.
pub fn source_lines(sources: &[String], style: Style, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        let mut parts: Vec<_> = source.split(DOT).map(inert).collect();
        let next_credit = sources.get(index + 1).and_then(|next| next.rsplit(DOT).next());
        parts.pop_if(|credit| Some(credit.as_str()) == next_credit);
        lines.extend(flow(parts, DOT, width).iter().map(|line| paint(style, line)));
    }
    lines
}

fn has_curve(weather: &Weather) -> bool {
    weather.summary.is_none()
        && !figures::is_tendency(weather)
        && weather.hours.iter().filter(|hour| hour.temperature.is_some()).count() >= 3
}
