//! Which results, of this question and of earlier ones, can back an answer.

use chrono::NaiveDate;

use super::{
    attempt::Attempt,
    check::{self, Evidence},
    words,
};
use crate::{
    dates::{self, when::LocalNow},
    error::Error,
    lang::Lang,
    places::{self, Lookup, place::Coord},
    report::any::{Extent, Report},
    text::Folded,
};

/// This question's results or, for a follow-up without calls, earlier ones.
pub(super) fn reports<'a>(attempt: &'a Attempt) -> Vec<&'a Report> {
    if attempt.calls.is_empty() {
        return earlier_results(attempt);
    }
    // Finding a place says nothing about its weather.
    let asks_weather = attempt.reports().any(is_weather) || attempt.plan.is_about_weather();
    attempt.reports().filter(|report| is_weather(report) || !asks_weather).collect()
}

/// Why this question's calls brought no weather, if any failed. A fault outranks a mistake.
pub(super) fn failure<'a>(attempt: &'a Attempt) -> Option<&'a Error> {
    if attempt.reports().any(is_weather) {
        return None;
    }
    let errors = attempt.calls.iter().filter_map(|call| call.report.as_ref().err());
    errors.max_by_key(|error| (!error.is_unanswerable(), !matches!(error, Error::BadArgument(_))))
}

/// Earlier results can back words about the weather, but not a joke or a refusal that comes after them.
pub(super) fn reads_as_follow_up(attempt: &Attempt, text: &str) -> bool {
    !text.is_empty()
        && !words::declines(text)
        && attempt.history.recent(attempt.asked_at).any(|earlier| !earlier.reports.is_empty())
        && (check::has_figures(text) || attempt.plan.is_about_weather())
}

/// What `answer` says that nothing backs. It may draw on [`reports`], and on recent results for the same
/// places or for those that it or the question names.
pub(super) fn unbacked(attempt: &Attempt, answer: &str) -> Vec<String> {
    let backing = reports(attempt);
    let extents = backing.iter().flat_map(|report| report.extents());
    let mut meant: Vec<_> = extents.map(|extent| Some(extent.coord)).collect();
    meant.extend([attempt.question, answer].iter().flat_map(|text| places_in(&Folded::new(text))));
    let is_meant = |report: &&Report| {
        report.extents().iter().any(|extent| meant.contains(&Some(extent.coord)))
    };
    let mut earlier: Vec<_> = attempt.history.recent(attempt.asked_at).collect();
    earlier.reverse();
    let earlier_reports = earlier.iter().flat_map(|each| &each.reports).map(|report| &**report);
    let reports: Vec<_> = earlier_reports.filter(is_meant).chain(attempt.reports()).collect();
    unbacked_by(attempt, &reports, answer)
}

pub(super) fn is_backed_by(attempt: &Attempt, reports: &[&Report], answer: &str) -> bool {
    unbacked_by(attempt, reports, answer).is_empty()
}

fn unbacked_by(attempt: &Attempt, reports: &[&Report], answer: &str) -> Vec<String> {
    let earlier = attempt.history.recent(attempt.asked_at).map(|each| each.question.as_str());
    let mut questions: Vec<_> = [attempt.question].into_iter().chain(earlier).collect();
    questions.reverse();
    check::unbacked(answer, &Evidence { reports, questions: &questions, lang: attempt.lang })
}

/// Whether `text` has words for `day`, such as "tomorrow", on the clock of any result.
pub(super) fn names_day(attempt: &Attempt, text: &str, day: NaiveDate) -> bool {
    let text = Folded::new(text);
    let times = dates::find(&text);
    attempt.reports().flat_map(Report::extents).any(|Extent { coord, local_time, .. }| {
        let read = |span: &std::ops::Range<usize>| {
            dates::resolve_for(
                text.original(span.clone()),
                attempt.asker.region.as_deref(),
                LocalNow { now: local_time, latitude: coord.lat },
            )
            .ok()
        };
        times.iter().filter_map(read).any(|when| when.start == day)
    })
}

/// Whether `text` has any name of the place.
pub(super) fn names_place(text: &str, name: &str) -> bool {
    let named = places_in(&Folded::new(text));
    places_in(&Folded::new(name)).iter().any(|place| named.contains(place))
}

/// The latest recent results that are about every place and day that the question names.
fn earlier_results<'a>(attempt: &'a Attempt) -> Vec<&'a Report> {
    let question = Folded::new(attempt.question);
    let (times, named) = (dates::find(&question), places_in(&question));
    let fits = |results: &Vec<&Report>| {
        let extents: Vec<_> = results.iter().flat_map(|report| report.extents()).collect();
        let has_place =
            |named: &Option<Coord>| extents.iter().any(|extent| Some(extent.coord) == *named);
        let has_days = |words: &str| {
            extents.iter().any(|Extent { coord, local_time, days }| {
                // "Tomorrow" is read on the present clock: midnight may have passed since.
                let now = attempt.asked_at.with_timezone(local_time.offset());
                dates::resolve_for(
                    words,
                    attempt.asker.region.as_deref(),
                    LocalNow { now, latitude: coord.lat },
                )
                .is_ok_and(|when| days.contains(&when.start) && days.contains(&when.end))
            })
        };
        !extents.is_empty()
            && named.iter().all(has_place)
            && times.iter().all(|span| has_days(question.original(span.clone())))
    };
    let recent = attempt.history.recent(attempt.asked_at);
    let mut results = recent.map(|each| each.reports.iter().map(|report| &**report).collect());
    results.find(fits).unwrap_or_default()
}

/// `None` stands for a place that the table lacks.
fn places_in(text: &Folded) -> Vec<Option<Coord>> {
    let mentions = places::find::find(text, &dates::find(text)).into_iter();
    let coord = |name| match places::lookup(name, Lang::En) {
        Lookup::Found(place) => Some(place.coord),
        _ => None,
    };
    mentions.filter(|each| each.certain).map(|each| coord(text.original(each.range))).collect()
}

fn is_weather(report: &Report) -> bool {
    !matches!(report, Report::Place(_))
}
