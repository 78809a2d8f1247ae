//! What the tests of the reader share.

use chrono::{DateTime, Datelike, TimeDelta, Utc};

use super::{
    ask::{Ask, Beyond, Extreme, Form, Intent, Leg, Relation},
    dialogue::{DialogueState, TurnOutcome},
    read::read,
};
use crate::{
    asker::Asker, dates::when::LocalNow, report::outlook::conditions::clause::listed, units::Units,
};

mod dropped;
mod forms;
mod places_and_times;
mod soundness;
mod topics;

/// A Wednesday.
fn now() -> DateTime<Utc> {
    "2026-03-11T04:00:00Z".parse().unwrap()
}

/// The last of the turns that `>>` parts.
fn intent_at(turns: &str, asker: &Asker, now: DateTime<Utc>) -> Intent {
    let (mut talk, mut intent) = (DialogueState::default(), Intent::Other);
    for turn in turns.split(">>") {
        let message = read(turn, &talk, asker, now);
        talk = talk.after(&message, TurnOutcome::default());
        intent = message.intent;
    }
    intent
}

fn intent(turns: &str) -> Intent {
    intent_at(turns, &Asker::default(), now())
}

fn question(turns: &str) -> Option<Ask> {
    if let Intent::Weather(mut asks) = intent(turns) { asks.pop() } else { None }
}

/// `place@month/day-month/day hours`, with the year if it is not 2026.
fn leg(leg: &Leg) -> String {
    let here = LocalNow { now: now().fixed_offset(), latitude: 0.0 };
    let time = leg.time.as_ref().map(|time| {
        let when = time.resolve(here).unwrap();
        let day = |date: chrono::NaiveDate| {
            date.format(if date.year() == 2026 { "%-m/%-d" } else { "%Y/%-m/%-d" }).to_string()
        };
        let end = if when.end > when.start { format!("-{}", day(when.end)) } else { String::new() };
        let hours = when.hours.map(|hours| format!(" {hours:?}")).unwrap_or_default();
        format!("{}{end}{hours}", day(when.start))
    });
    format!("{}@{}", leg.place.as_deref().unwrap_or_default(), time.unwrap_or_default())
}

fn legs(question: &Ask) -> String {
    question.legs.iter().map(leg).collect::<Vec<_>>().join(" + ")
}

fn parts(ask: &Ask) -> String {
    let topics = &ask.topics;
    let limit = ask.form.limit().map(|it| {
        let hour = it.hour.map(|hour| format!(" at its {hour:?}")).unwrap_or_default();
        format!(
            " {}{hour}",
            listed(&[crate::report::outlook::conditions::clause::Clause::Bound(it.bound)])
        )
    });
    let form = match &ask.form {
        Form::Whether(test) => {
            let except = ask.except.map(|days| format!(" except {}", days.0.format("%-m/%-d")));
            return format!(
                "{:?} legs, {:?} days{}: {}",
                test.legs,
                test.days,
                except.unwrap_or_default(),
                listed(&test.clauses)
            );
        }
        Form::Relation(variable, Relation::By(sign, bound)) => {
            return format!("{variable:?} {sign:+} by {:?} {}", bound.relation, bound.value);
        }
        Form::Relation(variable, relation) => return format!("{variable:?} {relation:?}"),
        Form::Hours { when, least, is_counted } => {
            let least = least.map(|it| format!(" for {it}h")).unwrap_or_default();
            return format!("{}{least}: {when}", if *is_counted { "Count hours" } else { "Hours" });
        }
        Form::Turn { is_warmer, spell } => return format!("Turn warmer={is_warmer} {spell:?}"),
        Form::Search(sought, clauses) => format!("{sought:?}: {}", listed(clauses)),
        Form::Limit(_) => format!("Limit{}", limit.unwrap()),
        Form::Pick(grain, _) => format!("Most({grain:?}) {topics:?}"),
        other => format!(
            "{} {topics:?}{}",
            format!("{other:?}").split('(').next().unwrap(),
            limit.unwrap_or_default()
        ),
    };
    let is_least = ask.form.extreme() == Some(Extreme::Lowest);
    let flags = [(ask.is_yes_no, " ?"), (is_least, " least"), (ask.is_usual, " usual")];
    flags.iter().filter(|flag| flag.0).fold(form, |text, flag| text + flag.1)
}

/// Each line is `question => expected`. Every question must be fully read.
#[track_caller]
fn check(show: fn(&Ask) -> String, cases: &str) {
    let cases = cases.lines().filter_map(|line| line.trim().split_once(" => "));
    let misread = cases.filter_map(|(asked, expected)| {
        let got = question(asked).map(|question| (show(&question), question.unread));
        (got != Some((expected.to_owned(), Vec::new()))).then(|| format!("{asked}: {got:?}"))
    });
    assert_eq!(misread.collect::<Vec<_>>(), [""; 0]);
}
