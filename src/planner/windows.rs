//! The windows that a search found, in sentences.

use chrono::TimeDelta;

use super::{draft::Statement, voice::Voice};
use crate::{
    lang::Lang,
    report::{
        verdict::Verdict,
        windows::{CityWindows, Window},
    },
    wording::say,
};

/// More than this would bury the best.
const MOST_LISTED: usize = 3;

pub(super) fn describe(city: &CityWindows, lang: Lang) -> String {
    let (voice, found) = (Voice { lang, today: city.local_time.date_naive() }, &city.found);
    let time = |&Window { from, to }: &Window| {
        voice.days(from.date_naive(), (to - TimeDelta::seconds(1)).date_naive(), Some((from, to)))
    };
    let place = &city.geocoding.name;
    let mut clauses = vec![match (&found.pick, found.verdict) {
        (Some(pick), _) => {
            say!(lang, "planner-best-time", place = place, time = time(&pick.window))
        }
        (None, Verdict::No) => say!(lang, "planner-no-time", place = place),
        (None, _) => say!(lang, "planner-unknown-time", place = place),
    }];
    let others = found.windows.iter().filter(|it| Some(**it) != found.best);
    let others: Vec<_> = others.take(MOST_LISTED).map(time).collect();
    clauses.extend(
        (!others.is_empty())
            .then(|| say!(lang, "planner-other-times", times = voice.all_of(&others))),
    );
    clauses.extend(found.closest.iter().map(|closest| {
        say!(
            lang,
            "planner-closest-time",
            time = time(&closest.window),
            what = voice.all_of(&city.spoilers(lang))
        )
    }));
    let (count, searched) = (found.matching_hours, city.searched.hours());
    clauses.push(say!(lang, "planner-matching-hours", count = count, searched = searched));
    let sentences: Vec<_> =
        clauses.into_iter().map(|it| Statement::new(it).sentence(lang)).collect();
    format!("{}\n{}", sentences.join(&say!(lang, "planner-space")), city.terms(lang))
}
