//! A search for windows: each day as a strip of its hours.

use anstyle::Style;
use chrono::{NaiveDate, NaiveDateTime};
use itertools::Itertools;

use super::{
    canvas::{BAR, Canvas, GAP, TRACK, day_label},
    palette::{ACCENT, BOLD, DIM, GOOD, WARNING},
    text::{paint, widest, wrap},
};
use crate::{
    report::windows::{CityWindows, Window},
    wording::{inert, say},
};

/// Each is one column wide in CJK terminals too, and differs from the others without colour.
const BEST: (&str, Style) = ("▰", ACCENT);
const MATCH: (&str, Style) = (BAR, GOOD);
const CLOSEST: (&str, Style) = ("▱", WARNING);
const UNKNOWN: (&str, Style) = ("?", DIM);

pub fn chart(city: &CityWindows, canvas: Canvas) -> Vec<String> {
    let Canvas { width, lang } = canvas;
    let (found, searched) = (&city.found, city.searched);
    let last = *searched.days().end();
    let dates = searched.from.date_naive().iter_days().take_while(|&it| it <= last);
    let label_width = widest(&day_label(last, lang)) + GAP.len();
    let cell = if width >= label_width + 48 { 2 } else { 1 };
    let axis: String = (0..24).step_by(6 / cell).map(|hour| format!("{hour:<6}")).collect();
    let mut lines = wrap(&paint(BOLD, &inert(&city.terms(lang))), width, "", "  ");
    lines.extend([String::new(), paint(DIM, &format!("{}{axis}", " ".repeat(label_width)))]);
    lines.extend(dates.map(|it| format!("{}{GAP}{}", day_label(it, lang), strip(city, it, cell))));

    let keyed =
        |(mark, style): (&str, Style), words: String| format!("{} {words}", paint(style, mark));
    let timed = |key, window: Window| format!("{} {}", say!(lang, key), window.words(lang));
    let (verdict, unknown) = (found.verdict_words(lang), found.unknown_hours());
    let facts = [
        Some(if found.windows.is_empty() { paint(BOLD, &verdict) } else { keyed(MATCH, verdict) }),
        found.pick.as_ref().map(|it| keyed(BEST, timed("report-best-window", it.window))),
        found.closest.as_ref().map(|it| keyed(CLOSEST, timed("report-closest", it.window))),
        found.closest.as_ref().map(|_| {
            say!(lang, "report-spoiled-by", what = inert(&city.spoilers(lang).join("; ")))
        }),
        Some(city.matching_words(lang)),
        (unknown > 0).then(|| keyed(UNKNOWN, say!(lang, "report-unknown-hours", count = unknown))),
        city.doubt().map(|(it, from)| paint(DIM, &it.caveat(day_label(from, lang), lang))),
    ];
    [lines, vec![String::new()], canvas.flow(facts.into_iter().flatten())].concat()
}

/// A cell for each hour of the clock, marked by what its last quarter lies in: in some zones, hours begin at :30 or :45.
fn strip(city: &CityWindows, date: NaiveDate, cell: usize) -> String {
    let found = &city.found;
    let mark = |time: NaiveDateTime| {
        let holds = |it: &Window| (it.from.naive_local()..it.to.naive_local()).contains(&time);
        match () {
            () if found.pick.iter().any(|it| holds(&it.window)) => BEST,
            () if found.closest.iter().any(|it| holds(&it.window)) => CLOSEST,
            () if found.windows.iter().any(holds) => MATCH,
            () if found.unknown.iter().any(holds) => UNKNOWN,
            () if holds(&city.searched) => (TRACK, DIM),
            () => (" ", Style::new()),
        }
    };
    let marks = (0..24).filter_map(|hour| date.and_hms_opt(hour, 45, 0)).map(mark);
    marks
        .dedup_with_count()
        .map(|(run, (mark, style))| paint(style, &mark.repeat(run * cell)))
        .collect()
}
