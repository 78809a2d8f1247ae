//! Which results, of this question and of earlier ones, can back an answer.

use serde_json::Value;

use super::{
    attempt::{Attempt, reports_of},
    check::{self, Evidence},
    history::Exchange,
    words,
};
use crate::{
    dates::{self, when::LocalNow},
    error::Error,
    lang::Lang,
    places::{self, Lookup, place::Coord},
    report::any::{Extent, Report},
    text::Folded,
    tools::{
        tool::{ToolArguments, ToolRequest},
        warnings::GetWarnings,
    },
};

/// This question's results or, for a follow-up without calls, earlier ones.
pub(super) fn reports<'a>(attempt: &'a Attempt) -> Vec<&'a Report> {
    let mut reports: Vec<_> = recalled(attempt).map(|(_, report)| report).collect();
    reports.extend(current(attempt));
    // Finding a place says nothing about its weather.
    let asks_weather = reports.iter().any(|it| is_weather(it)) || attempt.plan.is_about_weather();
    reports.retain(|report| is_weather(report) || !asks_weather);
    reports
}

/// The weather that the model itself looked up.
pub(super) fn models_own<'a>(attempt: &'a Attempt) -> Vec<&'a Report> {
    reports_of(attempt.models_calls()).filter(|report| is_weather(report)).collect()
}

/// This question's results, less those of ours that the model put right by looking up a namesake.
pub(super) fn current<'a>(attempt: &'a Attempt) -> Vec<&'a Report> {
    let own: Vec<_> = models_own(attempt).into_iter().filter_map(Report::place).collect();
    let is_mistaken = |report: &Report| {
        report.place().is_some_and(|ours| {
            own.iter().any(|it| it.name == ours.name) && own.iter().all(|it| it.coord != ours.coord)
        })
    };
    reports_of(&attempt.calls).filter(|report| !is_mistaken(report)).collect()
}

/// Why this question's calls brought no weather, if any failed. A fault outranks a mistake.
pub(super) fn failure<'a>(attempt: &'a Attempt) -> Option<&'a Error> {
    if reports_of(&attempt.calls).any(is_weather) {
        return None;
    }
    let errors = attempt.calls.iter().filter_map(|call| call.report.as_ref().err());
    errors.max_by_key(|error| (!error.is_unanswerable(), !matches!(error, Error::BadArgument(_))))
}

/// Earlier results can back words about the weather, but not a joke or a refusal that comes after them.
pub(super) fn reads_as_follow_up(attempt: &Attempt, text: &str) -> bool {
    !text.is_empty()
        && !words::declines(text)
        && recalled(attempt).next().is_some()
        && (check::has_figures(text) || attempt.plan.is_about_weather())
}

/// The calls still to make before the model's words are judged: for the warnings of a follow-up's earlier
/// results, and for those of any result if warnings are the subject and nobody has asked for them.
pub(super) fn warnings_due(attempt: &Attempt, text: &str) -> Vec<ToolRequest> {
    let is_subject = attempt.plan.is_about_warnings() || check::speaks_of_warnings(text);
    let is_asked = attempt.calls.iter().any(|call| call.name == GetWarnings::NAME);
    let made =
        attempt.calls.iter().filter_map(|call| Some((&call.arguments, call.outcome().ok()?)));
    let lacking =
        made.filter(|(_, report)| is_subject && !is_asked && report.warnings().is_empty());
    let stale = recalled(attempt).filter(|(_, report)| is_subject || !report.warnings().is_empty());
    let mut due = Vec::new();
    for city in lacking.chain(stale).flat_map(|(arguments, _)| places_of(arguments)) {
        let request = GetWarnings { city }.request();
        let is_made = attempt.call(&request.name, &request.arguments.clone().into()).is_some();
        due.extend((!is_made && !due.contains(&request)).then_some(request));
    }
    due
}

/// The places of a call, in its own words. `None` is the asker's location.
fn places_of(arguments: &Value) -> Vec<Option<String>> {
    let name = |value: &Value| value.as_str().map(str::to_owned);
    match (arguments["cities"].as_array(), arguments["lat"].as_f64().zip(arguments["lon"].as_f64()))
    {
        (Some(cities), _) if !cities.is_empty() => cities.iter().map(name).collect(),
        (_, Some((lat, lon))) => vec![Some(format!("{lat:.4}, {lon:.4}"))],
        _ => vec![name(&arguments["city"])],
    }
}

/// What `answer` says that nothing backs. It may draw on `backing`, and on recent results for the same
/// places or for those that it or the question names.
pub(super) fn unbacked(attempt: &Attempt, answer: &str, backing: &[&Report]) -> Vec<String> {
    let extents = backing.iter().flat_map(|report| report.extents());
    let mut meant: Vec<_> = extents.map(|extent| Some(extent.coord)).collect();
    meant.extend([attempt.question, answer].iter().flat_map(|text| places_in(&Folded::new(text))));
    let is_meant = |report: &&Report| {
        report.extents().iter().any(|extent| meant.contains(&Some(extent.coord)))
    };
    let mut recent: Vec<_> = attempt.history.recent(attempt.asked_at).collect();
    recent.reverse();
    let earlier = recent.iter().flat_map(|each| &each.results).map(|(_, report)| &**report);
    let mut reports = current(attempt);
    reports.retain(|report| backing.contains(report));
    let questions = recent.iter().map(|each| each.question.as_str()).chain([attempt.question]);
    let evidence = Evidence {
        reports: &reports,
        earlier: &earlier.filter(is_meant).collect::<Vec<_>>(),
        questions: &questions.collect::<Vec<_>>(),
        lang: attempt.lang,
    };
    check::unbacked(answer, &evidence)
}

/// For a question with no look-up, the latest recent results that are about every place and day that it names.
fn recalled<'a>(attempt: &'a Attempt) -> impl Iterator<Item = (&'a Value, &'a Report)> {
    let fits = |exchange: &&Exchange| {
        let question = Folded::new(attempt.question);
        let extents: Vec<_> = exchange.results.iter().flat_map(|it| it.1.extents()).collect();
        let has_place =
            |named: &Option<Coord>| extents.iter().any(|extent| Some(extent.coord) == *named);
        let has_days = |words: &str| {
            extents.iter().any(|Extent { coord, local_time, days, .. }| {
                // "Tomorrow" is read on the present clock: midnight may have passed since.
                let now = attempt.asked_at.with_timezone(local_time.offset());
                let there = LocalNow { now, latitude: coord.lat };
                dates::resolve_for(words, places::country_of(&attempt.asker).as_deref(), there)
                    .is_ok_and(|when| days.contains(&when.start) && days.contains(&when.end))
            })
        };
        !extents.is_empty()
            && places_in(&question).iter().all(has_place)
            && places::find::times(&question)
                .into_iter()
                .all(|span| has_days(question.original(span)))
    };
    let mut recent = attempt.history.recent(attempt.asked_at).filter(|_| !attempt.has_looked_up());
    let results = recent.find(fits).into_iter().flat_map(|exchange| &exchange.results);
    results.map(|(arguments, report)| (arguments, &**report))
}

/// `None` stands for a place that the table lacks.
fn places_in(text: &Folded) -> Vec<Option<Coord>> {
    let mentions = places::find::find(text, &places::find::times(text)).into_iter();
    let coord = |name| match places::lookup(name, Lang::En) {
        Lookup::Found(place) => Some(place.coord),
        _ => None,
    };
    mentions.filter(|each| each.certain).map(|each| coord(text.original(each.range))).collect()
}

fn is_weather(report: &Report) -> bool {
    !matches!(report, Report::Place(_))
}
