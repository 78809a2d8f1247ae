//! What goes under a range: the `details`, the days that meet a condition, and when the weather turns.

use chrono::NaiveDate;

use super::{
    canvas::{Canvas, day_label, month_and_day},
    figures::{labelled, measured},
    palette::{BOLD, DIM},
    table::Column,
    text::paint,
};
use crate::{
    lang::Lang,
    report::{confidence::Confidence, variable::Variable, weather::Weather},
    wording::{excerpt, say},
};

/// More days than this are counted, not listed.
const MAX_LISTED: usize = 12;

/// Each detail over the whole of what was asked for.
pub fn of_all(weather: &Weather, lang: Lang) -> Vec<String> {
    let one = |&variable: &Variable| {
        let value = measured(variable, weather.figures()?.get(variable), &weather.units);
        Some(format!("{} {value}", paint(DIM, &variable.words(lang))))
    };
    weather.asked_for.iter().filter_map(one).collect()
}

/// A column for each detail, of the values that `get` gives for its rows.
pub fn columns(
    weather: &Weather,
    lang: Lang,
    get: impl Fn(Variable) -> Vec<Option<f64>>,
) -> Vec<Column> {
    let column = |&variable: &Variable| {
        let cells =
            get(variable).into_iter().map(|value| measured(variable, value, &weather.units));
        Column::right(&variable.words(lang), cells)
    };
    weather.asked_for.iter().map(column).collect()
}

/// A row for each day or month of a range.
pub fn table(weather: &Weather, canvas: Canvas) -> Vec<String> {
    let lang = canvas.lang;
    let days = weather.days.iter().map(|day| (day_label(day.date, lang), &day.figures));
    let months =
        weather.months.iter().map(|month| (excerpt(&month.month, 7), &month.summary.figures));
    let (labels, rows): (Vec<_>, Vec<_>) =
        if weather.months.is_empty() { days.unzip() } else { months.unzip() };
    let details =
        columns(weather, lang, |variable| rows.iter().map(|row| row.get(variable)).collect());
    if details.is_empty() {
        return Vec::new();
    }
    canvas.table([vec![Column::left("", labels)], details].concat())
}

/// What the figures are of: the nights of a range, the height, and how sure they are.
pub fn notes(weather: &Weather, canvas: Canvas) -> Vec<String> {
    let lang = canvas.lang;
    let nights = weather
        .days
        .iter()
        .filter(|_| weather.days.len() > 1)
        .map(|day| (day.date, day.night_words(lang)));
    let nights = nights.filter(|(_, words)| !words.is_empty()).flat_map(|(date, words)| {
        canvas.flow([paint(DIM, &day_label(date, lang))].into_iter().chain(words))
    });
    let doubt = weather.doubt().filter(|it| it.0 == Confidence::Medium);
    let doubt = doubt.map(|(it, from)| it.caveat(month_and_day(from, lang), lang));
    let notes = weather.height_words(lang).into_iter().chain(doubt);
    nights.chain(notes.flat_map(|note| canvas.note(&note))).collect()
}

pub fn matches(weather: &Weather, canvas: Canvas) -> Vec<String> {
    let lang = canvas.lang;
    let Some(matches) = &weather.matches else { return Vec::new() };
    let (count, searched) = (matches.count, matches.days_searched);
    let dated = |key, date: Option<NaiveDate>| Some(labelled(key, &date?.to_string(), lang));
    let facts = [
        Some(paint(BOLD, &excerpt(&matches.condition, 40))),
        Some(paint(BOLD, &say!(lang, "cli-matching-days", count, searched))),
        dated("cli-first", matches.first),
        dated("cli-last", matches.last),
        (count > 0).then(|| labelled("cli-longest-run", &matches.longest_run.to_string(), lang)),
    ];
    let listed = matches.days.iter().filter(|_| matches.days.len() <= MAX_LISTED).map(|day| {
        let is_fall = matches!(matches.variable, Variable::Precipitation | Variable::Snowfall);
        let is_withheld = is_fall
            && Confidence::of(day.date, weather.local_time.date_naive()) == Some(Confidence::Low);
        let value = measured(matches.variable, day.value.filter(|_| !is_withheld), &weather.units);
        format!("{} {value}", paint(DIM, &day_label(day.date, lang)))
    });
    [canvas.flow(facts.into_iter().flatten()), canvas.flow(listed)].concat()
}

pub fn change(weather: &Weather, canvas: Canvas) -> Vec<String> {
    let lang = canvas.lang;
    let Some(change) = &weather.change else { return Vec::new() };
    let label = say!(lang, "report-change", date = month_and_day(change.until, lang));
    canvas.flow(
        [paint(DIM, &label)].into_iter().chain(change.words(&weather.units.temperature, lang)),
    )
}
