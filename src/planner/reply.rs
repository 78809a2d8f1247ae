//! From the tools' results to a reply: the yes or no, what was asked, and what the reader must know
//! about the data.

use std::sync::Arc;

use super::{
    compare, decades,
    draft::{Line, Phrased, Statement},
    estimate,
    figure::{self, level},
    finding, forms, pick,
    scene::{Origin, Scene, View, tell},
    search, tell, tendency, usual, warning, windows,
};
use crate::{
    error::Error,
    lang::Lang,
    places::{self, Lookup, place::Place},
    question::{
        ask::{Ask, Beyond, Form, Grain, Intent, Meaning, Sought},
        topic::Topic,
    },
    report::{any::Report, verdict::Verdict, weather::Source},
    wording::{self, excerpt, say},
};

/// As many characters of unread words as are worth quoting.
const LONGEST_QUOTE: usize = 40;

/// The reply to a message that needs no weather.
pub(super) fn to_talk(intent: &Intent, lang: Lang) -> Option<Phrased> {
    let text = match intent {
        Intent::Home(place) => say!(lang, "planner-home", place = excerpt(place, LONGEST_QUOTE)),
        Intent::Doubtful(doubt) => {
            let choice = |(n, meaning): (usize, &Meaning)| {
                let name = match meaning {
                    Meaning::Place(name) => places::lookup(name, lang)
                        .found()
                        .map_or(name.clone(), |it| it.display_name),
                    Meaning::Word => say!(lang, "planner-no-place"),
                };
                format!("\n{}. {name}", n + 1)
            };
            let choices: String = doubt.meanings.iter().enumerate().map(choice).collect();
            say!(lang, "planner-which", name = excerpt(&doubt.name, LONGEST_QUOTE)) + &choices
        }
        Intent::Thanks => say!(lang, "planner-thanks"),
        Intent::Help => say!(lang, "planner-help"),
        Intent::Beyond(Beyond::Confidence) => {
            Statement::new(say!(lang, "outlook-confidence-rule")).sentence(lang)
        }
        Intent::Beyond(limit) => say!(lang, "planner-beyond", limit = level(limit)),
        Intent::Foreign => say!(lang, "planner-foreign"),
        Intent::Weather(_) | Intent::Other => return None,
    };
    Some(Phrased { text, ..Phrased::default() })
}

/// `None` if no call succeeded.
pub(super) fn to_question(
    ask: &Ask,
    results: &[Result<Arc<Report>, Error>],
    lang: Lang,
) -> Option<Phrased> {
    let (mut scenes, mut warned, mut failures) = (Vec::new(), Vec::new(), Vec::new());
    let mut searches = Vec::new();
    for result in results {
        match result.as_deref() {
            Ok(Report::City(city)) => scenes.push(Scene::of_weather(city, ask, lang)),
            Ok(Report::Comparison(all)) => {
                scenes.extend(all.items.iter().map(|city| Scene::of_weather(city, ask, lang)));
                failures.extend(all.failures.iter().map(|failure| failure.error.clone()));
            }
            Ok(Report::Air(city)) => scenes.push(Scene::of_air(city, ask, lang)),
            Ok(Report::Sea(city)) => scenes.push(Scene::of_sea(city, ask, lang)),
            Ok(Report::Climate(city)) => scenes.push(Scene::of_climate(city, ask, lang)),
            Ok(Report::Warnings(city)) => warned.push(city),
            Ok(Report::Windows(city)) => searches.push(city),
            Ok(Report::Place(_) | Report::Point(_)) => {}
            Err(error) => failures.push(error.cause()),
        }
    }
    if decades::lacks_records(&scenes) {
        let text = say!(lang, "outlook-no-records");
        return Some(Phrased { text, is_declined: true, ..Phrased::default() });
    }
    // A search that went further back stands for the one before it.
    if ask.form.sought() == Some(Sought::Last) {
        let all = scenes.clone();
        scenes.retain(|scene| {
            !all.iter().any(|other| {
                other.place == scene.place && other.end == scene.end && other.start < scene.start
            })
        });
    }
    let mut groups: Vec<_> = scenes
        .chunk_by(|a, b| std::mem::discriminant(&a.origin) == std::mem::discriminant(&b.origin))
        .collect();
    groups.sort_by_key(|group| {
        group.first().is_some_and(|scene| topics(scene).first() != ask.topics.first())
    });
    let found = forms::lines(&ask.form, &scenes, failures.len());
    let mut lines = found.unwrap_or_else(|| {
        groups.into_iter().flat_map(|group| answer(group, failures.is_empty())).collect()
    });
    lines.extend(windows::lines(&searches, ask, lang));
    let (mut texts, verdict, picked) = if warned.is_empty() {
        let opening = lines.first_mut()?.opening()?;
        (Vec::new(), opening.verdict, opening.picked)
    } else {
        let (texts, verdict) = warning::reply(ask, &warned, lang);
        (texts, verdict, None)
    };

    texts.extend(lines.iter().map(|line| line.text(lang)));
    if !ask.is_fully_read() {
        let quoted: Vec<_> = ask
            .unread
            .iter()
            .map(|words| say!(lang, "planner-quote", words = excerpt(words, LONGEST_QUOTE)))
            .collect();
        texts.insert(0, say!(lang, "planner-unread", words = wording::list(&quoted, lang)));
    }
    if ask.is_about_halt {
        texts.insert(0, say!(lang, "planner-halt"));
    }
    let of_searches =
        searches.iter().flat_map(|it| source_notes(&it.geocoding, it.age_minutes, ask, lang));
    let notes = scenes
        .iter()
        .flat_map(notes)
        .chain(estimate::notes(&scenes))
        .chain(tendency::note(&scenes, &searches, picked, lang))
        .chain(of_searches)
        .map(|note| Statement::new(note).sentence(lang));
    for note in notes.chain(failures) {
        texts.extend((!texts.contains(&note)).then_some(note));
    }
    let charted =
        lines.iter().filter(|it| matches!(it, Line::Day(..))).map(|it| it.text(lang)).collect();
    Some(Phrased { text: texts.join("\n"), verdict, picked, charted, is_declined: false })
}

/// The topics that a result is for.
fn topics(scene: &Scene) -> Vec<Topic> {
    let is_own = |topic: &Topic| match scene.origin {
        Origin::Air => topic.is_air(),
        Origin::Sea => topic.is_sea(),
        Origin::Weather(_) => !topic.is_air() && !topic.is_sea(),
        Origin::Climate(_) => true,
    };
    scene.ask.topics.iter().copied().filter(is_own).collect()
}

/// The lines for results of one kind. `is_whole`: no call failed, so that they can be summed up.
pub(super) fn answer(scenes: &[Scene], is_whole: bool) -> Vec<Line> {
    let Some(first) = scenes.first() else { return Vec::new() };
    let ask = first.ask;
    let is_lead = topics(first).first() == ask.topics.first();
    let joint = match ask.form {
        Form::Compare(_) | Form::Than(_) if is_lead => compare::among(scenes),
        Form::Search(Sought::Years, _) => search::years(scenes),
        _ => None,
    };
    let mut each = joint.map_or_else(
        || scenes.iter().map(|scene| of_one(scene, is_lead)).collect(),
        |lines| vec![lines],
    );
    let verdicts: Option<Vec<_>> =
        each.iter_mut().map(|lines| lines.first_mut()?.opening()?.verdict.take()).collect();
    let mut lines = each.concat();
    // "Cannot tell" is the whole answer to any form of question.
    let is_unknown = verdicts.iter().flatten().all(|verdict| *verdict == Verdict::CannotTell);
    let is_judged = is_whole
        && !matches!(ask.form, Form::Whether(_) | Form::Relation(..) | Form::Turn { .. })
        && is_lead
        && ask.topics.len() == 1
        // "No, it will not rain" is no answer to "will it stop".
        && ask.form != Form::Until
        && (first.view != View::Typical || matches!(ask.form, Form::Departure(_) | Form::Trend(..)))
        // The past gets no advice, so the verdict would be that of another statement.
        && !(ask.form == Form::Tell
            && ask.topic().is_some_and(Topic::is_advice)
            && scenes.iter().any(|scene| scene.view == View::Past));
    match verdicts.filter(|_| is_judged) {
        Some(verdicts) if matches!(ask.form, Form::Among(_)) => {
            lines.splice(0..0, compare::those(scenes, &verdicts).map(Line::from));
        }
        Some(verdicts) if ask.is_yes_no || is_unknown => {
            open_with_verdict(&mut lines, scenes, &verdicts);
        }
        _ => {}
    }
    lines
}

fn of_one(scene: &Scene, is_lead: bool) -> Vec<Line> {
    let topics = topics(scene);
    let special = match scene.ask.form {
        _ if !is_lead || matches!(topics.first(), Some(Topic::Warning | Topic::DayOff)) => None,
        Form::Pick(grain, _) => pick::within(scene, grain),
        _ if matches!(scene.origin, Origin::Climate(_)) => decades::lines(scene),
        Form::Search(..) | Form::Until => search::lines(scene),
        // Asked of several days, "can I hang out the washing" is answered by one of them.
        _ if topics.first().is_some_and(|topic| topic.is_activity())
            && scene.view != View::Past
            && scene.ask.legs.len() < 2 =>
        {
            pick::within(scene, Grain::Day)
        }
        _ => None,
    };
    special.unwrap_or_else(|| match scene.origin {
        Origin::Climate(climate) => usual::lines(scene, climate),
        _ => tell::lines(scene, &topics),
    })
}

/// Puts the yes or no first.
fn open_with_verdict(lines: &mut Vec<Line>, scenes: &[Scene], verdicts: &[Verdict]) -> Option<()> {
    let (scene, topic) = (scenes.first()?, scenes.first()?.ask.topic()?);
    let (verdict, least, most) =
        (finding::overall(scenes, verdicts)?, *verdicts.iter().min()?, *verdicts.iter().max()?);
    let kind = match topic {
        _ if matches!(scene.ask.form, Form::Than(_) | Form::Departure(_) | Form::Trend(..)) => {
            "than"
        }
        _ if scene.ask.form.limit().is_some() => "event",
        Topic::Rain | Topic::Snow | Topic::Fog | Topic::Thunder => "event",
        Topic::Frost => "frost",
        Topic::Hot => "hot",
        Topic::Cold => "cold",
        Topic::Wind | Topic::Gusts => "wind",
        Topic::Umbrella => "umbrella",
        Topic::Coat | Topic::Sunscreen | Topic::Mask | Topic::Watering => "need",
        Topic::Outdoors => "outing",
        _ if topic.is_advice() => "suit",
        _ => "state",
    };
    let told = scene.moment().unwrap_or_else(|| scene.rest());
    let word = match verdict {
        _ if scenes.iter().all(Scene::is_tendency) => None,
        Verdict::Yes => Some(tell!(told, "planner-yes", kind = kind)),
        Verdict::No => Some(tell!(told, "planner-no", kind = kind)),
        _ => None,
    };
    if least != most && most == Verdict::Yes {
        let those = scenes.iter().zip(verdicts).filter(|(_, verdict)| **verdict == most);
        let labels: Vec<_> = those.map(|(scene, _)| compare::label(scene, scenes)).collect();
        lines.insert(
            0,
            Statement::new(tell!(
                told,
                "planner-some-legs",
                kind = kind,
                labels = scene.voice.all_of(&labels)
            ))
            .into(),
        );
    }
    let opening = lines.first_mut()?.opening()?;
    opening.clauses.splice(0..0, word.filter(|word| !word.is_empty()));
    opening.verdict = Some(verdict);
    Some(())
}

/// What the reader must know about the data.
pub(super) fn notes(scene: &Scene) -> Vec<String> {
    let lang = scene.voice.lang;
    let mut notes = Vec::new();
    if let Some(weather) = scene.weather() {
        let typical = match weather.sources().as_slice() {
            // The sun keeps its times, and a search leaves typical days out.
            _ if scene.is_astronomy() || weather.matches.is_some() => None,
            [Source::Typical] => Some("planner-typical"),
            [.., Source::Typical] => Some("planner-partly-typical"),
            _ => None,
        };
        let has_gaps = scene.gaps.is_empty()
            && (weather.days.iter().any(|day| day.missing_hours > 0)
                || weather.summary.as_ref().is_some_and(|summary| summary.incomplete_days > 0));
        notes.extend(
            typical
                .into_iter()
                .chain(has_gaps.then_some("planner-gaps-in-data"))
                .map(|key| say!(lang, key)),
        );
        notes.extend(figure::bases(scene));
    }
    let runs = scene.gaps.chunk_by(|a, b| a.succ_opt() == Some(*b));
    let runs: Vec<_> =
        runs.filter_map(|run| Some(scene.voice.days(*run.first()?, *run.last()?, None))).collect();
    notes.extend(
        (!runs.is_empty())
            .then(|| say!(lang, "planner-missing-days", days = scene.voice.all_of(&runs))),
    );
    notes.extend(source_notes(scene.place, scene.age_minutes, scene.ask, lang));
    notes
}

/// What the reader must know about the place, and about old data.
fn source_notes(place: &Place, age_minutes: Option<i64>, ask: &Ask, lang: Lang) -> Vec<String> {
    let mut notes = Vec::new();
    let whole = place.capital_of.as_ref().filter(|&whole| *whole != place.name);
    notes.extend(
        whole.map(|whole| say!(lang, "planner-stands-in", place = &place.name, whole = whole)),
    );
    let is_bare =
        ask.legs.iter().any(|leg| leg.place.as_ref().is_some_and(|name| !name.contains(',')));
    // A rival is close if it lies in the same country, or is what most people would mean.
    let is_close = |rival: &&Place| {
        rival.country_code == place.country_code && rival.display_name != place.display_name
            || matches!(places::lookup(&place.name, lang), Lookup::Found(usual) if usual.coord == rival.coord)
    };
    let rival = place.alternatives.first().filter(|_| is_bare && whole.is_none()).filter(is_close);
    notes.extend(rival.map(|rival| {
        say!(lang, "planner-namesake", place = &place.display_name, other = &rival.display_name)
    }));
    notes.extend(age_minutes.map(|minutes| {
        let (count, unit) = match minutes {
            ..120 => (minutes, "minute"),
            120..2880 => (minutes / 60, "hour"),
            _ => (minutes / 1440, "day"),
        };
        say!(lang, "planner-stale", count = count, unit = unit)
    }));
    notes
}
