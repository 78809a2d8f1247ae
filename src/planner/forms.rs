//! The words for the findings on a question that patterns read.

use super::{
    draft::{Line, Statement},
    figure::{self, level},
    finding::{self, Case, Outcome},
    scene::{Scene, tell},
    search, tendency,
};
use crate::{
    question::ask::{Form, Relation, Sought, Test},
    question::topic::Topic,
    report::{
        outlook::{
            conditions::{
                clause::{Clause, Kind},
                judge::Sample,
            },
            levels::Hindrance,
        },
        variable::Variable,
        verdict::Verdict,
    },
    wording::say,
};

/// More rows than this would bury the answer.
const MOST_ROWS: usize = 8;

/// `missing`: how many legs had no result.
pub(super) fn lines(form: &Form, scenes: &[Scene], missing: usize) -> Option<Vec<Line>> {
    match (form, scenes) {
        (Form::Whether(test), _) => whether(test, scenes, missing),
        (Form::Relation(variable, relation), [one, other]) => {
            compared(*variable, *relation, one, other)
        }
        (Form::Search(Sought::Days | Sought::Count | Sought::Next | Sought::First, clauses), _)
            if !search::has_words(clauses) =>
        {
            scenes.iter().map(|it| days(clauses, it).map(Line::from)).collect()
        }
        (Form::Turn { is_warmer, spell }, _) => {
            scenes.iter().map(|it| turn(*is_warmer, *spell, it)).collect()
        }
        _ => None,
    }
}

fn whether(test: &Test, scenes: &[Scene], missing: usize) -> Option<Vec<Line>> {
    let (first, outcome) = (scenes.first()?, finding::whether(test, scenes, missing));
    let (lang, verdict) = (first.voice.lang, outcome.verdict);
    let word = say!(lang, "planner-verdict", verdict = level(verdict));
    let mut lines = Vec::new();
    if let [case] = &outcome.cases[..] {
        let facts = Statement::new(tell!(
            case.scene,
            "planner-facts-at",
            facts = facts(&test.clauses, &case.scene)
        ));
        let opening = if test.is_limit && !outcome.is_unsafe {
            say!(lang, "planner-within-limit", verdict = level(verdict))
        } else {
            word
        };
        lines.push(Line::Prose(vec![Statement::new(opening).judged(verdict), facts]));
    } else {
        let has_places = scenes.iter().any(|it| it.place != first.place);
        let has_times = outcome
            .cases
            .iter()
            .any(|it| Some(&it.scene.when) != outcome.cases.first().map(|it| &it.scene.when));
        let settling: Vec<_> = outcome.cases.iter().filter(|it| it.verdict == verdict).collect();
        let which = which(&outcome, &settling, has_places, has_times);
        let shared = first.rest().naming(!has_places, !has_times).at();
        lines.push(Statement::new(word).and(which).judged(verdict).into());
        lines.extend((!shared.is_empty()).then_some(Line::Heading(shared)));
        let rows = if outcome.cases.len() <= MOST_ROWS {
            outcome.cases.iter().collect()
        } else {
            settling
        };
        lines.extend(rows.into_iter().take(MOST_ROWS).map(|case| {
            Line::Item(label(&case.scene, has_places, has_times), facts(&test.clauses, &case.scene))
        }));
    }
    // A limit says nothing of what else may spoil the plan.
    let worst = outcome.cases.iter().filter_map(|it| it.scene.figures.outlook.hindrance).max();
    let spoiler = worst.filter(|&it| {
        test.is_limit && verdict != Verdict::No && it == Hindrance::Wet || outcome.is_unsafe
    });
    lines.extend(spoiler.map(|it| {
        Statement::new(say!(lang, "planner-outing", verdict = "no", hindrance = level(it))).into()
    }));
    Some(lines)
}

/// Names the cases that settle the verdict, or counts them if they are many.
fn which(
    outcome: &Outcome,
    settling: &[&Case],
    has_places: bool,
    has_times: bool,
) -> Option<String> {
    let voice = settling.first().filter(|_| !outcome.is_unsafe)?.scene.voice;
    let (lang, verdict) = (voice.lang, outcome.verdict);
    let (count, total) = (settling.len(), outcome.cases.len());
    if count == total {
        let key = if verdict == Verdict::No { "planner-in-none" } else { "planner-in-all" };
        let of = match (has_places, has_times) {
            (true, true) => "both",
            (true, false) => "places",
            (false, _) => "times",
        };
        return Some(say!(lang, key, count = count, of = of));
    }
    if count > 3 && total > 4 {
        return Some(say!(
            lang,
            "planner-in-some",
            verdict = level(verdict),
            count = count,
            total = total
        ));
    }
    let each: Vec<_> =
        settling.iter().map(|it| it.scene.naming(has_places, has_times).at()).collect();
    let those = if verdict == Verdict::No { voice.none_of(&each) } else { voice.all_of(&each) };
    Some(say!(lang, "planner-in-these", verdict = level(verdict), those = those))
}

fn label(scene: &Scene, has_place: bool, has_time: bool) -> String {
    let (voice, place) = (scene.voice, &scene.place.name);
    let day = if scene.part.is_some() || scene.is_range() {
        scene.voice.bare().period(scene.when)
    } else {
        voice.label(scene.start)
    };
    match (has_place, has_time) {
        (true, true) => say!(voice.lang, "planner-place-and-day", place = place, day = day),
        (true, false) => place.clone(),
        (false, _) => day,
    }
}

/// The figures that the clauses are about.
fn facts(clauses: &[Clause], scene: &Scene) -> String {
    let (lang, sample) = (scene.voice.lang, Sample::of(&scene.figures, &scene.units));
    let figure = |variable, value| {
        say!(lang, "planner-fact", name = figure::name(scene, variable), value = value)
    };
    let fact = |&clause: &Clause| match clause {
        _ if !scene.is_known() => None,
        _ if clause.variable().is_some_and(|it| scene.withholds(it)) => {
            let outlook = &scene.figures.outlook;
            let what = if outlook.snow > outlook.rain { Topic::Snow } else { Topic::Rain };
            Some(tendency::fall(&scene.naming(false, false), what, outlook.rain.max(outlook.snow)))
        }
        Clause::Bound(bound) => {
            Some(figure(bound.deciding(), scene.voice.exact(sample.value(bound)?, bound.unit)))
        }
        Clause::Is(Kind::Wet | Kind::Dry) => {
            let outlook = &scene.figures.outlook;
            let (falls, amount) =
                (outlook.rain.max(outlook.snow), scene.amount(Variable::Precipitation)?);
            let what = if outlook.snow > outlook.rain { "snow" } else { "rain" };
            Some(say!(lang, "planner-falls", verdict = level(falls), what = what, amount = amount))
        }
        Clause::Is(kind @ (Kind::Snowy | Kind::Thundery | Kind::Foggy))
        | Clause::Not(kind @ (Kind::Snowy | Kind::Thundery | Kind::Foggy)) => Some(say!(
            lang,
            "planner-happens",
            verdict = level(sample.answers(Clause::Is(kind))),
            kind = kind.key()
        )),
        Clause::Is(Kind::Sunny | Kind::Clear | Kind::Cloudy)
        | Clause::Not(Kind::Sunny | Kind::Clear | Kind::Cloudy) => {
            Some(scene.figures.condition?.words(lang))
        }
        _ => match clause.variable()? {
            Variable::Temperature | Variable::Low | Variable::High => {
                scene.span(Variable::Low, Variable::High)
            }
            variable => Some(figure(variable, scene.amount(variable)?)),
        },
    };
    let mut all: Vec<_> = clauses
        .iter()
        .map(|it| fact(it).unwrap_or_else(|| say!(lang, "planner-not-known")))
        .collect();
    all.dedup();
    all.join(&say!(lang, "planner-comma"))
}

fn compared(
    variable: Variable,
    relation: Relation,
    one: &Scene,
    other: &Scene,
) -> Option<Vec<Line>> {
    let (lead, voice) = (finding::lead(variable, relation, one, other)?, one.voice);
    let (has_places, has_times) = (one.place != other.place, one.when != other.when);
    let is_alike = lead.is_slight && !matches!(relation, Relation::By(..)) || lead.gap == 0.0;
    let sentence = tell!(
        one,
        if is_alike { "planner-alike" } else { "planner-ahead" },
        variable = variable.key(),
        side = if lead.gap > 0.0 { "more" } else { "less" },
        gap = voice.exact(lead.gap.abs(), lead.unit),
        other = other.naming(has_places, has_times).at(),
    );
    let opening =
        Statement::new(say!(voice.lang, "planner-verdict", verdict = level(lead.verdict)))
            .and(sentence);
    let row = |scene: &Scene| {
        let day = scene.with(scene.mean_day());
        let figure = if variable == Variable::Temperature {
            day.span(Variable::Low, Variable::High)
        } else {
            day.amount(variable)
        };
        Some(Line::Item(label(scene, has_places, has_times), figure?))
    };
    Some(vec![opening.judged(lead.verdict).into(), row(one)?, row(other)?])
}

fn days(clauses: &[Clause], scene: &Scene) -> Option<Statement> {
    let (voice, matches) = (scene.voice, scene.weather()?.matches.as_ref()?);
    if matches.days_searched == 0 {
        return Some(scene.no_data());
    }
    let words: Vec<_> = clauses.iter().map(|&it| voice.condition(it)).collect();
    let count = tell!(
        scene,
        "planner-days-meeting",
        count = matches.count,
        total = matches.days_searched,
        conditions = voice.all_of(&words)
    );
    let dates = (1..=MOST_ROWS)
        .contains(&matches.days.len())
        .then(|| voice.labels(matches.days.iter().map(|it| it.date)));
    let count = dates.map_or(count.clone(), |dates| {
        say!(voice.lang, "planner-line", label = count, facts = dates)
    });
    Some(Statement::new(count).picking(matches.first))
}

fn turn(is_warmer: bool, spell: Option<Kind>, scene: &Scene) -> Option<Line> {
    let Some(change) = &scene.weather()?.change else { return Some(scene.no_data().into()) };
    let (voice, lang, place) = (scene.voice, scene.voice.lang, &scene.place.name);
    let (unit, until) = (scene.units.of(Variable::Temperature), voice.label(change.until));
    let side = if is_warmer { "warmer" } else { "colder" };
    let held = spell.and_then(|kind| change.spells.iter().find(|it| it.kind == kind.key()));
    let mut statements = Vec::from_iter(held.map(|spell| {
        match spell.ends {
            Some(date) => Statement::new(say!(
                lang,
                "planner-spell-ends",
                kind = &spell.kind,
                place = place,
                day = voice.day(date)
            ))
            .picking(date),
            None => Statement::new(say!(
                lang,
                "planner-spell-lasts",
                kind = &spell.kind,
                place = place,
                until = &until
            )),
        }
    }));
    match change.turns.iter().find(|it| (it.by > 0.0) == is_warmer) {
        Some(turn) => {
            let (by, since, day) =
                (voice.exact(turn.by.abs(), unit), voice.label(turn.since), voice.day(turn.date));
            let range = turn.temp_min.zip(turn.temp_max).map(|(low, high)| {
                say!(lang, "planner-at-range", range = voice.span(low, high, unit))
            });
            let words = say!(
                lang,
                "planner-turns",
                side = side,
                place = place,
                day = day,
                by = by,
                since = since
            );
            statements.push(Statement::new(words).and(range).picking(turn.date));
        }
        None if held.is_some() => {}
        None => statements.push(Statement::new(say!(
            lang,
            "planner-no-turn",
            side = side,
            place = place,
            until = until
        ))),
    }
    let (date, figures) = scene.days.first()?;
    statements.extend(
        figure::overview(
            &scene.with(figures.clone()).during(*date, *date, None).naming(false, true),
            false,
        )
        .map(|mut it| {
            it.clauses.truncate(1);
            it
        }),
    );
    Some(Line::Prose(statements))
}
