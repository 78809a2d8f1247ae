//! Rain, snow, thunder, fog and sun: whether, when, how likely and how much.

use chrono::{NaiveDate, TimeDelta};

use super::{
    draft::Statement,
    scene::{Scene, View, tell},
    tendency,
    voice::{Instant, Period, clock},
};
use crate::{
    question::topic::Topic,
    report::{
        condition::Condition,
        figures::Figures,
        outlook::{
            conditions::clause::{Clause, Kind},
            levels::Sky,
        },
        variable::Variable,
        verdict::Verdict,
        weather::Source,
    },
    wording::say,
};

/// More days or spells than this are counted, not listed.
const MOST_LISTED: usize = 3;

/// The outlook's verdict on a topic.
fn verdict(figures: &Figures, topic: Topic) -> Verdict {
    let is_sunny = |is_asked: bool| {
        figures
            .outlook
            .sky
            .map_or(Verdict::CannotTell, |sky| ((sky == Sky::Sunny) == is_asked).into())
    };
    match topic {
        Topic::Snow => figures.outlook.snow,
        Topic::Thunder => figures.outlook.thunder,
        Topic::Fog => figures.outlook.fog,
        Topic::Sunny => is_sunny(true),
        Topic::Cloudy => is_sunny(false),
        _ => figures.outlook.rain,
    }
}

fn what(topic: Topic) -> String {
    super::figure::level(topic)
}

/// Whether it rains or snows. Asked about rain, it tells of snow if that is what falls.
pub(super) fn fall(scene: &Scene, asked: Topic) -> Option<Statement> {
    let outlook = &scene.figures.outlook;
    let topic = if asked == Topic::Snow
        || outlook.snow > outlook.rain && !scene.ask.topics.contains(&Topic::Snow)
    {
        Topic::Snow
    } else {
        Topic::Rain
    };
    if scene.view == View::Now {
        return now(scene, asked);
    }
    let has_typical = scene.weather()?.sources().contains(&Source::Typical);
    if topic == Topic::Rain && (has_typical || scene.days.is_empty()) && !scene.is_tendency() {
        return share(scene);
    }
    let (lang, is_so) = (scene.voice.lang, verdict(&scene.figures, topic));
    let kind = scene.figures.condition.filter(|kind| {
        kind.is_wet()
            && kind.is_snow() == (topic == Topic::Snow)
            && *kind != Condition::Thunderstorm
            && !scene.is_range()
    });
    let key = match is_so {
        Verdict::No if asked == Topic::Dry => "planner-stays-dry",
        Verdict::No => "planner-dry",
        Verdict::Maybe => "planner-maybe-wet",
        Verdict::Yes if kind.is_some() => "planner-wet-kind",
        Verdict::Yes => "planner-wet",
        _ => return None,
    };
    let name = kind.map(|kind| kind.words(lang)).unwrap_or_default();
    let falling =
        if topic == Topic::Rain && is_so == Verdict::Maybe { outlook.falling() } else { "" };
    let falling = if falling == "either" { falling.to_owned() } else { what(topic) };
    let mut statement = Statement::new(match scene.is_tendency() {
        true => tendency::fall(scene, topic, is_so),
        false => tell!(scene, key, what = &falling, name = name),
    });
    let names_ice = key == "planner-wet-kind" && kind == Some(Condition::FreezingRain);
    let times = if scene.is_range() { on_days(scene, topic) } else { times(scene) };
    let is_asked = scene.ask.topics == [Topic::Rain] && !scene.ask.is_yes_no;
    let has_chance = scene.view != View::Past
        && (is_asked || !scene.is_tendency())
        && (is_so != Verdict::No || topic == Topic::Rain && outlook.snow <= is_so)
        && (is_asked || scene.value(Variable::Chance) > Some(0.0) && !scene.is_range());
    let key = if is_so == Verdict::No && scene.value(Variable::Chance) > Some(0.0) {
        "planner-slight-chance"
    } else {
        "planner-chance"
    };
    let chance = scene.amount(Variable::Chance).filter(|_| has_chance);
    statement = statement
        .and(times.filter(|_| is_so != Verdict::No))
        .and(chance.map(|percent| say!(lang, key, percent = percent, what = &falling)))
        .and(total(scene, topic).filter(|_| is_so != Verdict::No))
        .and(ice(scene).filter(|_| !names_ice));
    Some(match asked {
        Topic::Dry => statement.judged(!scene.advisor().needs_umbrella()),
        // "No, it will snow" would only confuse.
        _ if asked != topic && scene.ask.topics.contains(&Topic::Rain) => {
            let opening = statement.clauses.remove(0);
            statement.clauses.insert(0, say!(lang, "planner-snow-instead", snow = opening));
            statement
        }
        _ if asked != topic => statement,
        _ => statement.judged(is_so),
    })
}

/// Says that some of it is freezing rain, and of a range on which days.
fn ice(scene: &Scene) -> Option<String> {
    let is_icy = |figures: &Figures| figures.condition == Some(Condition::FreezingRain);
    if !scene.is_range() {
        return is_icy(&scene.figures).then(|| say!(scene.voice.lang, "planner-ice"));
    }
    let days: Vec<_> = scene.days.iter().filter(|day| is_icy(&day.1)).map(|day| day.0).collect();
    (!days.is_empty())
        .then(|| say!(scene.voice.lang, "planner-ice-on", days = scene.voice.labels(days)))
}

fn total(scene: &Scene, topic: Topic) -> Option<String> {
    let (variable, key) = match topic {
        Topic::Snow => (Variable::Snowfall, "planner-snow-total"),
        _ => (Variable::Precipitation, "planner-rain-total"),
    };
    let amount = scene.amount(variable).filter(|_| scene.value(variable) > Some(0.0))?;
    // The lines of the days hold what has already fallen too.
    let whole = scene.weather().and_then(|weather| weather.figures()?.get(variable));
    let is_rest =
        scene.view == View::Future && scene.is_range() && whole != scene.figures.get(variable);
    Some(tell!(scene, if is_rest { "planner-to-come" } else { key }, amount = amount))
}

fn now(scene: &Scene, asked: Topic) -> Option<Statement> {
    let (condition, topic) =
        (scene.figures.condition?, if asked == Topic::Snow { asked } else { Topic::Rain });
    let is_so = verdict(&scene.figures, topic) == Verdict::Yes;
    let key = if is_so { "planner-falling" } else { "planner-not-falling" };
    let clause = tell!(scene, key, what = what(topic), name = condition.words(scene.voice.lang));
    Some(Statement::new(clause).judged(is_so != (asked == Topic::Dry)))
}

/// For typical weather and long ranges, which have no times.
fn share(scene: &Scene) -> Option<Statement> {
    let Some(summary) = &scene.weather()?.summary else {
        return Some(Statement::new(tell!(
            scene,
            "planner-wet-years",
            percent = scene.amount(Variable::Chance)?
        )));
    };
    // The count is of all its days.
    let (weather, count) = (scene.weather()?, summary.wet_days?);
    let whole = Scene {
        view: scene.view,
        ..scene.with(summary.figures.clone()).during(weather.start, weather.end, None)
    };
    let amount = whole.amount(Variable::Precipitation)?;
    let statement =
        Statement::new(tell!(whole, "planner-wet-day-count", count = count, amount = amount));
    Some(if scene.view == View::Past && scene.ask.topics == [Topic::Rain] {
        statement.judged(count > 0)
    } else {
        statement
    })
}

/// The answer to "how much rain".
pub(super) fn amount(scene: &Scene) -> Option<Statement> {
    if scene.is_tendency() {
        return fall(scene, Topic::Rain);
    }
    let (lang, amount) = (scene.voice.lang, scene.amount(Variable::Precipitation)?);
    let has_snow = scene.figures.snowfall > Some(0.0);
    let clause = tell!(
        scene,
        "planner-rainfall",
        amount = amount,
        what = if has_snow { "mixed" } else { "rain" }
    );
    let summary = scene.weather()?.summary.as_ref().filter(|_| scene.is_range());
    let days = summary.and_then(|summary| summary.wet_days).filter(|&count| count > 0);
    let days = days.map(|count| say!(lang, "planner-over-wet-days", count = count));
    let snow = scene
        .amount(Variable::Snowfall)
        .filter(|_| has_snow)
        .map(|amount| say!(lang, "planner-with-snow", amount = amount));
    let times = times(scene).filter(|_| !scene.is_range());
    Some(Statement::new(clause).and(days).and(times).and(snow).and(ice(scene)))
}

fn times(scene: &Scene) -> Option<String> {
    let (first, last, voice) = (scene.spells.first()?, scene.spells.last()?, scene.voice);
    if scene.part.is_some_and(|(from, to)| {
        first.from <= from.max(scene.now) && first.to >= to && scene.view != View::Past
            || (first.from, first.to) == (from, to)
    }) {
        return None;
    }
    if last.to - first.from == TimeDelta::days(1) && scene.spells.len() >= MOST_LISTED {
        return Some(say!(voice.lang, "planner-on-and-off-all-day"));
    }
    if first.to - first.from >= TimeDelta::days(1) {
        return Some(say!(voice.lang, "planner-all-day"));
    }
    let hours = |from: Instant, to| match voice.hours(from, to) {
        hours if scene.start == scene.end || from.date_naive() == voice.today => hours,
        hours => {
            say!(voice.lang, "planner-day-part", day = voice.day(from.date_naive()), hours = hours)
        }
    };
    if scene.spells.len() >= MOST_LISTED {
        return Some(say!(voice.lang, "planner-on-and-off", hours = hours(first.from, last.to)));
    }
    let all: Vec<_> = scene.spells.iter().map(|spell| hours(spell.from, spell.to)).collect();
    Some(say!(voice.lang, "planner-mainly", times = voice.all_of(&all)))
}

/// The days that have it, or else those that may. Those with rain are the wet days that the tools count.
fn days_with(scene: &Scene, topic: Topic) -> Vec<NaiveDate> {
    let has = |figures: &Figures| match topic {
        Topic::Rain
            if scene.view == View::Past
                || !figures.outlook.is_over && figures.outlook.rain >= Verdict::Maybe =>
        {
            scene.meets(Clause::Is(Kind::Wet), figures) == Some(true)
        }
        _ => verdict(figures, topic) == Verdict::Yes,
    };
    let dates = |has: &dyn Fn(&Figures) -> bool| {
        scene.days.iter().filter(|day| has(&day.1)).map(|day| day.0).collect::<Vec<_>>()
    };
    let at_least = |least| dates(&|day| verdict(day, topic) >= least);
    [dates(&has), at_least(Verdict::Yes), at_least(Verdict::Maybe)]
        .into_iter()
        .find(|dates| !dates.is_empty())
        .unwrap_or_default()
}

/// on Thu 12 March and Sat 14 March; on 5 of the 7 days.
fn on_days(scene: &Scene, topic: Topic) -> Option<String> {
    let (lang, dates) = (scene.voice.lang, days_with(scene, topic));
    match (dates.len(), scene.days.len()) {
        (0, _) => None,
        _ if scene.view == View::Typical => None,
        (count, total) if count == total => Some(say!(lang, "planner-every-day", count = count)),
        (count, total) if count > MOST_LISTED => {
            Some(say!(lang, "planner-on-some-days", count = count, total = total))
        }
        _ => Some(say!(lang, "planner-mainly-on", days = scene.voice.labels(dates))),
    }
}

/// Whether it is sunny or cloudy, or there is fog or thunder.
pub(super) fn sky(scene: &Scene, topic: Topic) -> Option<Statement> {
    let (condition, is_event) =
        (scene.figures.condition?, matches!(topic, Topic::Fog | Topic::Thunder));
    let shown = if topic == Topic::Fog { Condition::Fog } else { Condition::Thunderstorm };
    if !is_event && !scene.is_range() {
        let is_so = verdict(&scene.figures, topic);
        // The sentence on rain will name it.
        if condition.is_wet() && scene.view != View::Now {
            let key = if topic == Topic::Sunny { "planner-sky-lacks" } else { "planner-sky-shows" };
            return Some(Statement::new(tell!(scene, key, what = what(topic))).judged(is_so));
        }
        return Some(
            Statement::new(tell!(scene, "planner-sky-is", sky = scene.voice.sky(condition)))
                .judged(is_so),
        );
    }
    let is_so = match verdict(&scene.figures, topic) {
        _ if !is_event && !scene.days.is_empty() => (!days_with(scene, topic).is_empty()).into(),
        _ if !is_event => return None,
        is_so => is_so,
    };
    let key = match is_so {
        Verdict::No => "planner-sky-lacks",
        Verdict::Maybe => "planner-sky-may-show",
        Verdict::Yes => "planner-sky-shows",
        _ => return Some(unrecorded(scene, topic)),
    };
    let first = scene.hours().find(|hour| hour.condition == Some(shown) && !scene.is_tendency());
    let from =
        first.map(|hour| say!(scene.voice.lang, "planner-starting", time = clock(hour.time)));
    let times = if scene.is_range() { on_days(scene, topic) } else { from };
    // A week with one sunny day is not a sunny week.
    let is_partly =
        !is_event && is_so == Verdict::Yes && days_with(scene, topic).len() < scene.days.len();
    Some(Statement::new(tell!(scene, key, what = what(topic))).and(times).judged(if is_partly {
        Verdict::Maybe
    } else {
        is_so
    }))
}

/// Says that the data cannot show fog, thunder or hail.
pub(super) fn unrecorded(scene: &Scene, topic: Topic) -> Statement {
    Statement::new(tell!(scene, "planner-unrecorded", what = what(topic)))
        .judged(Verdict::CannotTell)
}

/// When it next rains or snows.
pub(super) fn next(scene: &Scene, topic: Topic) -> Option<Statement> {
    let (voice, weather) = (scene.voice, scene.weather()?);
    let mut days = weather
        .days
        .iter()
        .filter(|day| day.date >= voice.today && verdict(&day.figures, topic) >= Verdict::Maybe);
    let (day, spell) = days
        .find_map(|day| Some((day, day.wet_spells.iter().find(|spell| spell.to > scene.now)?)))?;
    if scene.on(day.date).is_tendency() {
        let then = scene.with(day.figures.clone()).during(day.date, day.date, None);
        return Some(
            Statement::new(tendency::fall(&then, topic, verdict(&day.figures, topic)))
                .picking(day.date),
        );
    }
    let when = Period::Spell(day.date, spell.from, spell.to);
    let scene = Scene { when, ..scene.with(day.figures.clone()) };
    let chance = scene
        .amount(Variable::Chance)
        .map(|percent| say!(voice.lang, "planner-chance", percent = percent, what = what(topic)));
    let key = if spell.from <= scene.now { "planner-wet-already" } else { "planner-next-wet" };
    let statement = Statement::new(tell!(scene, key, what = what(topic))).and(chance);
    Some(statement.picking((day.date > voice.today).then_some(day.date)))
}

/// When what is falling, or is about to, stops.
pub(super) fn until(scene: &Scene, topic: Topic) -> Vec<Statement> {
    let (rest, voice) = (scene.rest(), scene.voice);
    let mut spells =
        scene.spells.iter().filter(|spell| spell.to > scene.now || scene.view == View::Past);
    let is_later = scene.start > voice.today || scene.part.is_some();
    let Some(first) = spells.next().filter(|spell| spell.from <= scene.now || is_later) else {
        if scene.part.is_some() || scene.is_tendency() {
            return fall(&rest, topic).into_iter().collect();
        }
        let moment = Scene { when: Period::Now, ..scene.clone() };
        let dry = (scene.start == voice.today)
            .then(|| Statement::new(tell!(moment, "planner-not-falling", what = what(topic))));
        let rest = rest.naming(dry.is_none(), true);
        return dry.into_iter().chain(next(&rest, topic).or_else(|| fall(&rest, topic))).collect();
    };
    // A spell that runs over midnight is listed under both days.
    let end = spells.fold(first.to, |end, spell| if spell.from <= end { spell.to } else { end });
    let (day, place) = (voice.day(end.date_naive()), &scene.place.name);
    let goes_on = scene.part.map_or(end.date_naive() > scene.end, |(_, to)| end >= to);
    vec![Statement::new(match goes_on {
        true => tell!(scene, "planner-goes-on", what = what(topic)),
        false => say!(
            voice.lang,
            "planner-stops",
            what = what(topic),
            place = place,
            day = day,
            time = clock(end),
            tense = scene.tense()
        ),
    })]
}
