//! The windows that searches found, in sentences.

use chrono::TimeDelta;

use super::{
    draft::{Line, Statement},
    figure::level,
    voice::Voice,
};
use crate::{
    lang::Lang,
    question::ask::{Ask, Form},
    report::{
        outlook::{activity::Activity, conditions::parse},
        variable::Variable,
        verdict::Verdict,
        windows::{CityWindows, Window},
    },
    wording::{self, say},
};

/// More than this would bury the best.
const MOST_LISTED: usize = 3;

pub(super) fn lines(searches: &[&CityWindows], ask: &Ask, lang: Lang) -> Vec<Line> {
    let is_counted = matches!(ask.form, Form::Hours { is_counted: true, .. });
    let mut lines: Vec<_> =
        searches.iter().map(|it| Line::Prose(statements(it, is_counted, lang))).collect();
    if let ([city], Some(opening)) = (searches, lines.first_mut().and_then(Line::opening))
        && ask.is_yes_no
    {
        let verdict = city.found.verdict;
        opening.clauses.insert(0, say!(lang, "planner-can", verdict = level(verdict)));
        opening.verdict = Some(verdict);
    }
    lines.extend(searches.first().map(|city| Statement::new(terms(city, lang)).into()));
    lines
}

/// What was looked for, in words.
fn terms(city: &CityWindows, lang: Lang) -> String {
    let activity = city.activity.as_deref().and_then(Activity::named).map(|it| it.words(lang));
    let margins = ["before", "after"].into_iter().filter_map(|side| margin(city, side, lang));
    let all: Vec<_> = conditions(city, &city.conditions, lang).into_iter().chain(margins).collect();
    let key = if activity.is_some() { "planner-activity-terms" } else { "planner-terms" };
    say!(
        lang,
        key,
        activity = activity.unwrap_or_default(),
        count = city.least_hours,
        terms = wording::list(&all, lang)
    )
}

fn margin(city: &CityWindows, side: &str, lang: Lang) -> Option<String> {
    let margin = if side == "before" { &city.before } else { &city.after }.as_ref()?;
    let terms = wording::list(&conditions(city, &margin.conditions, lang), lang);
    Some(say!(lang, "planner-margin", side = side, count = margin.hours, terms = terms))
}

fn conditions(city: &CityWindows, written: &str, lang: Lang) -> Vec<String> {
    let voice = Voice::new(lang, city.local_time.date_naive());
    parse::clauses(written, &city.units)
        .unwrap_or_default()
        .into_iter()
        .map(|it| voice.condition(it))
        .collect()
}

/// What the closest miss lacks.
fn spoilers(city: &CityWindows, lang: Lang) -> Vec<String> {
    let words = |name: &String| match name.as_str() {
        side @ ("before" | "after") => Vec::from_iter(margin(city, side, lang)),
        written => conditions(city, written, lang),
    };
    city.found.closest.iter().flat_map(|it| &it.spoiled_by).flat_map(words).collect()
}

fn statements(city: &CityWindows, is_counted: bool, lang: Lang) -> Vec<Statement> {
    let (voice, found) = (Voice::new(lang, city.local_time.date_naive()), &city.found);
    let time = |&Window { from, to }: &Window| {
        voice.days(from.date_naive(), (to - TimeDelta::seconds(1)).date_naive(), Some((from, to)))
    };
    let (first, last) = city.searched.days().into_inner();
    let (place, mut all) = (&city.geocoding.name, Vec::new());
    let span = if city.searched.hours() < 24 && first == last {
        time(&city.searched)
    } else {
        voice.days(first, last, None)
    };
    let at = say!(lang, "planner-at", place = place, when = span);
    let unknown = found.unknown_hours();
    if is_counted && unknown < city.searched.hours() {
        let (count, searched) = (found.matching_hours, city.searched.hours() - unknown);
        all.push(Statement::new(say!(
            lang,
            "planner-matching-hours",
            at = &at,
            count = count,
            searched = searched
        )));
    }
    match (&found.pick, found.best) {
        // Who asks when it will be dry wants the first time, and who counts hours the longest.
        (Some(_), Some(best))
            if city.activity.is_none() && !is_counted && found.windows.first() != Some(&best) =>
        {
            let first = found.windows.first().unwrap_or(&best);
            let words = say!(lang, "planner-next-time", place = place, time = time(first));
            all.push(Statement::new(words).picking(first.from.date_naive()));
            all.push(Statement::new(say!(
                lang,
                "planner-longest-of",
                time = time(&best),
                count = found.windows.len()
            )));
        }
        (Some(pick), Some(best)) => {
            let key = match city.activity {
                Some(_) => "planner-best-time",
                None if is_counted => "planner-longest-time",
                None => "planner-next-time",
            };
            let figures = pick.figures.temp_min.zip(pick.figures.temp_max);
            let range = figures.map(|(low, high)| {
                say!(
                    lang,
                    "planner-at-range",
                    range = voice.span(low, high, city.units.of(Variable::High))
                )
            });
            let words = say!(lang, key, place = place, time = time(&pick.window));
            all.push(Statement::new(words).and(range).picking(pick.window.from.date_naive()));
            let others = found.windows.iter().filter(|it| **it != best || best != pick.window);
            let listed: Vec<_> = others.clone().take(MOST_LISTED).map(time).collect();
            let more = others.count() - listed.len();
            all.extend((!listed.is_empty() && !is_counted).then(|| {
                Statement::new(say!(
                    lang,
                    "planner-other-times",
                    times = voice.all_of(&listed),
                    more = more
                ))
            }));
        }
        _ if !all.is_empty() => {}
        _ if found.closest.iter().any(|it| it.spoiled_by.iter().any(|it| it == "warning")) => {
            all.push(Statement::new(say!(
                lang,
                "planner-outing",
                verdict = "no",
                hindrance = "warning"
            )));
        }
        _ => {
            let key = if found.verdict == Verdict::No {
                "planner-no-time"
            } else {
                "planner-unknown-time"
            };
            all.push(Statement::new(say!(lang, key, at = at)));
            all.extend(found.closest.iter().map(|closest| {
                let what = voice.all_of(&spoilers(city, lang));
                Statement::new(say!(
                    lang,
                    "planner-closest-time",
                    time = time(&closest.window),
                    what = what
                ))
            }));
        }
    }
    all
}
