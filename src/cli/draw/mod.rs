//! Reports and Markdown as lines of styled text. Nothing here prints.

mod air;
mod braille;
mod figures;
mod hours;
pub mod markdown;
pub mod palette;
mod spans;
mod table;
#[cfg(test)]
mod tests;
pub mod text;

use anstyle::Style;
use chrono::{Datelike, NaiveDate};

use self::{
    palette::{BOLD, DIM, WARNING},
    text::{clip, flow, paint},
};
use crate::{
    lang::Lang,
    report::{
        any::Report,
        weather::{CityWeather, Weather},
    },
    wording::{excerpt, inert, say, short_weekday},
};

// Both are one column wide in CJK terminals too, unlike █ and ─.
const BAR: &str = "▬";
const TRACK: &str = "╌";
const MARGIN: &str = "  ";
const GAP: &str = "  ";
/// What joins the parts of a source line.
const DOT: &str = " · ";

#[derive(Clone, Copy)]
pub struct Canvas {
    pub width: usize,
    pub lang: Lang,
}

impl Canvas {
    /// Draws within the left margin.
    fn indented(self, draw: impl FnOnce(Self) -> Vec<String>) -> Vec<String> {
        let width = self.width.saturating_sub(MARGIN.len());
        let indent = |line: &String| format!("{MARGIN}{}", clip(line, width)).trim_end().to_owned();
        draw(Self { width, ..self }).iter().map(indent).collect()
    }
}

/// The small chart that comes before an answer, and its source line. A place alone has none.
pub fn glance(report: &Report, canvas: Canvas) -> Vec<String> {
    let mut lines = canvas.indented(|canvas| match report {
        Report::Place(_) | Report::Sea(_) | Report::Climate(_) => Vec::new(),
        Report::Point(weather) | Report::City(CityWeather { weather, .. }) => {
            if has_curve(weather) {
                let headline = flow(figures::headline(weather, canvas), GAP, canvas.width);
                [headline, hours::chart(weather, 3, canvas)].concat()
            } else {
                spans::range(weather, canvas)
            }
        }
        Report::Comparison(comparison) => spans::comparison(comparison, canvas),
        Report::Air(city) => air::chart(&city.air, canvas),
    });
    if !lines.is_empty() {
        lines.extend(sources(report, canvas));
    }
    lines
}

/// All that `show` has to say above the source line.
pub fn page(city: &CityWeather, canvas: Canvas) -> Vec<String> {
    let weather = &city.weather;
    canvas.indented(|canvas| {
        let Canvas { width, lang } = canvas;
        let name = paint(BOLD, &excerpt(&city.display_name, 100));
        let with_year =
            [weather.start, weather.end].map(|date| date.year()) != [weather.local_time.year(); 2];
        let dates = dates_label(weather.start, weather.end, with_year, lang);
        let title = flow([name, dates], GAP, width);
        let headline = flow(figures::headline(weather, canvas), GAP, width);
        let details = weather.figures().map(|all| figures::details(all, &weather.units, lang));
        let mut details = details.unwrap_or_default();
        if let [day] = weather.days.as_slice() {
            details.extend(figures::sun(day, lang));
        }
        let mut blocks = vec![[title, headline].concat()];
        if has_curve(weather) {
            blocks.extend([hours::chart(weather, 5, canvas), hours::table(weather, canvas)]);
        } else {
            blocks.push(spans::range(weather, canvas));
        }
        blocks.push(flow(details, GAP, width));
        blocks.join(&String::new())
    })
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
    weather.hours.iter().filter(|hour| hour.temperature.is_some()).count() >= 3
}

/// 12/24, Dec 24.
pub fn month_and_day(date: NaiveDate, lang: Lang) -> String {
    date.format(&say!(lang, "cli-date-format")).to_string()
}

/// 12/04 週五, Fri Dec 04: always of the same width.
fn day_label(date: NaiveDate, lang: Lang) -> String {
    let (day, weekday) = (month_and_day(date, lang), short_weekday(date, lang));
    say!(lang, "cli-day", day = day, weekday = weekday)
}

fn dates_label(start: NaiveDate, end: NaiveDate, with_year: bool, lang: Lang) -> String {
    match (start == end, with_year) {
        (true, false) => day_label(start, lang),
        (true, true) => start.to_string(),
        (false, false) => format!("{}~{}", month_and_day(start, lang), month_and_day(end, lang)),
        (false, true) if start.year() == end.year() => format!("{start}~{}", end.format("%m-%d")),
        (false, true) => format!("{start}~{end}"),
    }
}
