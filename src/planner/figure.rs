//! Statements that give a figure: of temperature, wind, the sun, the air, or any other variable.

use super::{
    draft::Statement,
    scene::{Scene, View, tell},
    voice::clock,
};
use crate::{
    question::{
        ask::{Extreme, Limit},
        topic::Topic,
    },
    report::{
        figures::{Figures, Hour},
        outlook::{
            conditions::clause::{Bound, Clause},
            judge,
            levels::{AirCategory, Breeze, Dampness, UvLevel, Warmth, compass_point, force},
            rank::Quality,
        },
        variable::Variable,
        verdict::Verdict,
        weather::Polar,
    },
    units::{Unit, WindUnit},
    wording::say,
};

/// A level of one of the outlook's scales, as the catalogues select it.
pub(super) fn level(level: impl std::fmt::Debug) -> String {
    format!("{level:?}").to_lowercase()
}

/// What a variable is called. Over more than an hour, the name says which of its values is meant.
pub(super) fn name(scene: &Scene, variable: Variable) -> String {
    let (lang, spread) = (scene.voice.lang, if scene.is_instant() { "one" } else { "many" });
    say!(
        lang,
        "planner-name",
        variable = variable.key(),
        spread = spread,
        measure = wind_measure(scene),
        word = variable.words(lang)
    )
}

/// Chinese has one word for the speed of wind and another for its force.
fn wind_measure(scene: &Scene) -> &'static str {
    if scene.units.of(Variable::Wind) == Unit::Wind(WindUnit::Bft) { "force" } else { "speed" }
}

pub(super) fn any(scene: &Scene, variable: Variable) -> Option<Statement> {
    let (value, unit) = (scene.figures.get(variable)?, scene.units.of(variable));
    // A tenth of a degree matters to those who ask for these.
    let is_fine = matches!(variable, Variable::SeaTemperature | Variable::DewPoint);
    let amount =
        if is_fine { scene.voice.exact(value, unit) } else { scene.voice.amount(value, unit) };
    let key = if variable.has_hours() { "planner-figure" } else { "outlook-degree-days" };
    let amount = if variable.has_hours() { amount } else { value.to_string() };
    let clause = tell!(scene, key, name = name(scene, variable), value = amount);
    Some(Statement::new(clause))
}

/// A figure against a bound, which is repeated.
pub(super) fn bounded(scene: &Scene, Limit { bound, hour }: Limit) -> Option<Statement> {
    let (wanted, Bound { variable, relation, value, unit }) = (Clause::Bound(bound), bound);
    if scene.withholds(variable) {
        return Some(scene.no_amount());
    }
    let (figures, name, when) = match hour.filter(|_| !scene.is_instant()) {
        Some(extreme) => extreme_hour(scene, variable, extreme)?,
        None => (scene.figures.clone(), name(scene, variable), day_of(scene, variable)),
    };
    let holds = scene.meets(wanted, &figures)?;
    let own = unit.rounded(scene.units.of(variable).convert(figures.get(variable)?, unit)?);
    let figure = tell!(scene, "planner-figure", name = name, value = scene.voice.exact(own, unit));
    let key = if holds { "planner-bound-met" } else { "planner-bound-missed" };
    let against = say!(
        scene.voice.lang,
        key,
        relation = level(relation),
        value = scene.voice.exact(value, unit)
    );
    let is_by_hour = hour.is_some();
    let limits = (holds && is_by_hour).then(|| only_at_times(scene, wanted)).flatten();
    // More hours could only raise a peak or a total, or lower a low.
    let may_rise = hour.map_or(
        !matches!(variable, Variable::Low | Variable::FeelsLow | Variable::Visibility),
        |extreme| extreme == Extreme::Highest,
    );
    let is_above = relation.is_floor() == holds;
    let statement = Statement::new(figure).and(when).and(against).and(limits);
    Some(match scene.gaps.is_empty() || is_above == may_rise {
        true => statement.judged(holds),
        false => statement
            .and(say!(scene.voice.lang, "planner-as-far-as-known"))
            .judged(Verdict::CannotTell),
    })
}

/// When a bound is met, unless that is in every hour: one dry hour is no dry day.
fn only_at_times(scene: &Scene, wanted: Clause) -> Option<String> {
    let (voice, units) = (scene.voice, &scene.units);
    let is_met = |hour| scene.meets(wanted, &judge::moment(hour, units)) == Some(true);
    let hours: Vec<_> = scene.hours().map(|hour| (hour, is_met(hour))).collect();
    hours.iter().find(|hour| !hour.1)?;
    if scene.is_range() {
        return Some(say!(voice.lang, "planner-not-throughout"));
    }
    let spell = |run: &[(&Hour, bool)]| {
        let (first, last) = run.first().zip(run.last()).filter(|(first, _)| first.1)?;
        Some(voice.hours(first.0.time, last.0.end()))
    };
    let spells: Vec<_> = hours.chunk_by(|a, b| a.1 == b.1).filter_map(spell).collect();
    Some(say!(voice.lang, "planner-only-then", times = voice.all_of(&spells)))
}

/// The figures of the hour in which a variable is highest or lowest, the name of that value, and its time.
fn extreme_hour(
    scene: &Scene,
    variable: Variable,
    extreme: Extreme,
) -> Option<(Figures, String, Option<String>)> {
    let (voice, hours) = (scene.voice, scene.hours().collect::<Vec<_>>());
    let all: Vec<_> = hours.iter().map(|hour| judge::moment(hour, &scene.units)).collect();
    let quality = if extreme == Extreme::Highest {
        Quality::Most(variable)
    } else {
        Quality::Least(variable)
    };
    let top = *quality.rank(&all, &scene.units).order.first()?;
    let time = hours.get(top)?.time;
    let day = if scene.is_range() { voice.day(time.date_naive()) } else { String::new() };
    let when = say!(voice.lang, "planner-day-part", day = day, hours = voice.hours(time, time));
    let word = name(&Scene { view: View::Now, ..scene.clone() }, variable);
    let name = say!(voice.lang, "planner-extreme-name", extreme = level(extreme), word = word);
    Some((all.get(top)?.clone(), name, Some(when)))
}

/// a high above 35°C; rain.
pub(super) fn condition(scene: &Scene, wanted: Clause) -> String {
    let lang = scene.voice.lang;
    let Clause::Bound(Bound { variable, relation, value, unit }) = wanted else {
        return say!(lang, "planner-kind-of-day", kind = wanted.to_string());
    };
    let side = if relation.is_floor() { "above" } else { "below" };
    let (name, value) = (name(scene, variable), scene.voice.exact(value, unit));
    say!(
        lang,
        "planner-condition",
        article = if name.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" },
        name = name,
        relation = level(relation),
        side = side,
        value = value
    )
}

/// Of a range, the day that has its figure.
fn day_of(scene: &Scene, variable: Variable) -> Option<String> {
    let summary = scene
        .weather()?
        .summary
        .as_ref()
        .filter(|_| scene.is_range() && scene.view != View::Typical)?;
    let has_it = |day: &(_, Figures)| day.1.get(variable) == scene.figures.get(variable);
    // What every day has, as a total of nothing, belongs to none of them.
    let listed =
        scene.days.iter().find(|day| has_it(day)).filter(|_| !scene.days.iter().all(has_it));
    let date = listed.map(|day| day.0).or(match variable {
        Variable::High if scene.days.is_empty() => summary.warmest_day,
        Variable::Low if scene.days.is_empty() => summary.coldest_day,
        _ => None,
    })?;
    (variable != Variable::Precipitation)
        .then(|| say!(scene.voice.lang, "planner-on-days", days = scene.voice.label(date)))
}

/// The high or the low.
pub(super) fn extreme(scene: &Scene, variable: Variable) -> Option<Statement> {
    Some(any(scene, variable)?.and(day_of(scene, variable)).and(means(scene)))
}

fn means(scene: &Scene) -> Option<String> {
    // The means are of whole days, and would not fit the extremes of what is left of them.
    let extremes = |it: &Figures| (it.temp_min, it.temp_max);
    let whole = scene.weather()?;
    let is_whole =
        whole.start == scene.start && extremes(whole.figures()?) == extremes(&scene.figures);
    let mean = scene.with(scene.mean_day());
    let (low, high) = (mean.amount(Variable::Low)?, mean.amount(Variable::High)?);
    let key = if scene.ask.topics == [Topic::Temperature] {
        "planner-means-and-mean"
    } else {
        "planner-means"
    };
    let mean = mean.amount(Variable::Temperature)?;
    (scene.is_range() && is_whole)
        .then(|| say!(scene.voice.lang, key, low = low, high = high, mean = mean))
}

/// The temperature, and the sky unless a sentence on rain or snow will name it.
pub(super) fn overview(scene: &Scene, has_sky: bool) -> Option<Statement> {
    let range = scene.span(Variable::Low, Variable::High)?;
    let clause = match sky(scene).filter(|_| has_sky) {
        Some(sky) => tell!(scene, "planner-overview", range = range, sky = sky),
        None => tell!(scene, "planner-temperature", range = range),
    };
    Some(Statement::new(clause).and(feels_otherwise(scene)).and(means(scene)))
}

/// The day's range, after a sentence on this moment.
pub(super) fn range(scene: &Scene) -> Option<Statement> {
    Some(Statement::new(tell!(
        scene,
        "planner-day-range",
        range = scene.span(Variable::Low, Variable::High)?
    )))
}

/// The middle of many days' conditions says little about any of them.
fn sky(scene: &Scene) -> Option<String> {
    let condition = scene.figures.condition.filter(|_| !scene.is_range())?;
    (scene.view == View::Now || !condition.is_wet()).then(|| scene.voice.sky(condition))
}

fn feels_otherwise(scene: &Scene) -> Option<String> {
    let is_asked = scene
        .ask
        .topics
        .iter()
        .any(|topic| topic.is_warmth() || matches!(topic, Topic::Clothing | Topic::Coat));
    let matters =
        scene.view == View::Now || is_asked && scene.moment().is_none() && !scene.is_range();
    let range = scene.span(Variable::FeelsLow, Variable::FeelsHigh)?;
    (matters && scene.advisor().feels_otherwise())
        .then(|| say!(scene.voice.lang, "planner-feels-like", range = range))
}

pub(super) fn feels_like(scene: &Scene) -> Option<Statement> {
    let (felt, real) = (
        scene.span(Variable::FeelsLow, Variable::FeelsHigh)?,
        scene.span(Variable::Low, Variable::High)?,
    );
    Some(Statement::new(tell!(scene, "planner-felt", felt = felt, real = real)))
}

pub(super) fn swing(scene: &Scene) -> Option<Statement> {
    let day = scene.with(scene.mean_day());
    let [low, high, swing] =
        [Variable::Low, Variable::High, Variable::Swing].map(|each| day.amount(each));
    let key = if scene.is_range() { "planner-mean-swing" } else { "planner-swing" };
    Some(Statement::new(tell!(scene, key, swing = swing?, low = low?, high = high?)))
}

/// Whether it is hot, warm, cool, cold or freezing.
pub(super) fn feeling(scene: &Scene, asked: Warmth) -> Option<Statement> {
    let advisor = scene.advisor();
    let (is_so, middle) = (advisor.reaches(asked)?, advisor.warmth(Variable::Temperature)?);
    let end = if asked > Warmth::Mild { Variable::High } else { Variable::Low };
    let felt = if is_so { advisor.warmth(end)? } else { middle };
    // A cold dawn does not make a warm day a cold one.
    let spell = match end {
        _ if felt == middle => "all",
        _ if scene.is_range() || scene.part.is_some() => "times",
        Variable::High => "day",
        _ => "night",
    };
    if asked == Warmth::Freezing {
        let key = if is_so { "planner-frost" } else { "planner-no-frost" };
        let low =
            scene.voice.exact(scene.figures.get(Variable::Low)?, scene.units.of(Variable::Low));
        let fact = say!(
            scene.voice.lang,
            "planner-with-fact",
            name = name(scene, Variable::Low),
            value = low
        );
        return Some(
            Statement::new(tell!(scene, key))
                .and(fact)
                .and(day_of(scene, Variable::Low).filter(|_| is_so))
                .judged(is_so),
        );
    }
    let range = scene.span(Variable::Low, Variable::High)?;
    let clause = tell!(scene, "planner-feeling", feel = level(felt), spell = spell, range = range);
    let sky = sky(scene).map(|sky| say!(scene.voice.lang, "planner-with-sky", sky = sky));
    Some(Statement::new(clause).and(feels_otherwise(scene)).and(sky).judged(is_so))
}

pub(super) fn breeze(scene: &Scene) -> Option<Breeze> {
    scene.units.in_metric(Variable::Wind, scene.figures.wind_speed_max).map(Breeze::of)
}

/// A speed, with its force where people count in those.
pub(super) fn speed(scene: &Scene, variable: Variable) -> Option<String> {
    let (speed, kmh) =
        (scene.amount(variable)?, scene.units.in_metric(variable, scene.figures.get(variable))?);
    let is_force = scene.units.of(variable) == Unit::Wind(WindUnit::Bft);
    Some(if is_force {
        speed
    } else {
        say!(scene.voice.lang, "planner-with-force", speed = speed, force = force(kmh))
    })
}

/// It leads with the strength, the gusts or the direction, whichever was asked.
pub(super) fn wind(scene: &Scene, topic: Topic) -> Option<Statement> {
    let (lang, breeze) = (scene.voice.lang, breeze(scene)?);
    let key = if scene.is_instant() { "planner-wind-speed" } else { "planner-wind-peak" };
    let wind =
        say!(lang, key, measure = wind_measure(scene), speed = speed(scene, Variable::Wind)?);
    let gusts = speed(scene, Variable::Gusts);
    let with_gusts = gusts.as_ref().map(|speed| say!(lang, "planner-gusts", speed = speed));
    let point = scene
        .figures
        .wind_direction
        .map(|degrees| say!(lang, "planner-point", point = compass_point(degrees)));
    Some(match topic {
        Topic::Gusts => Statement::new(tell!(scene, "planner-gusts-reach", speed = gusts?))
            .and(day_of(scene, Variable::Gusts))
            .and(say!(lang, "planner-steady-wind", wind = wind)),
        Topic::Direction => {
            Statement::new(tell!(scene, "planner-wind-blows", point = point?)).and(wind)
        }
        _ => Statement::new(tell!(scene, "planner-wind", strength = level(breeze)))
            .and(
                point
                    .filter(|_| !scene.is_range())
                    .map(|point| say!(lang, "planner-wind-from", point = point)),
            )
            .and(wind)
            .and(with_gusts)
            .judged((breeze >= Breeze::Strong) == (topic == Topic::Wind)),
    })
}

pub(super) fn humidity(scene: &Scene) -> Option<Statement> {
    let dampness = scene.advisor().dampness()?;
    let meaning = say!(scene.voice.lang, "planner-humidity-level", level = level(dampness));
    Some(any(scene, Variable::Humidity)?.and(meaning).judged(dampness == Dampness::Humid))
}

pub(super) fn uv(scene: &Scene) -> Option<Statement> {
    let uv = scene.advisor().uv_level()?;
    let meaning = say!(scene.voice.lang, "planner-uv-level", level = level(uv));
    Some(any(scene, Variable::Uv)?.and(meaning).judged(uv >= UvLevel::High))
}

pub(super) fn sun(scene: &Scene, topic: Topic) -> Option<Statement> {
    let day = scene.weather()?.days.iter().find(|day| day.date >= scene.start)?;
    let scene = scene.clone().during(day.date, day.date, None);
    if let Some(polar) = day.polar {
        let key = if polar == Polar::Day { "planner-polar-day" } else { "planner-polar-night" };
        return Some(Statement::new(tell!(scene, key)));
    }
    let (rise, set) = day.sunrise.zip(day.sunset)?;
    let (key, asked) = match topic {
        Topic::Sunrise => ("planner-sunrise", Some(rise)),
        Topic::Sunset => ("planner-sunset", Some(set)),
        _ => ("planner-daylight", None),
    };
    let scene = Scene {
        view: if asked.unwrap_or(set) < scene.now { View::Past } else { View::Present },
        ..scene
    };
    let (hours, minutes) = ((set - rise).num_hours(), (set - rise).num_minutes() % 60);
    let clause =
        tell!(scene, key, rise = clock(rise), set = clock(set), hours = hours, minutes = minutes);
    Some(Statement::new(clause))
}

pub(super) fn air(scene: &Scene) -> Option<Statement> {
    let (aqi, lang) = (scene.value(Variable::Aqi)?, scene.voice.lang);
    let key = if scene.is_range() { "planner-air-at-worst" } else { "planner-air" };
    Some(Statement::new(tell!(scene, key, category = AirCategory::of(aqi).words(lang), aqi = aqi)))
}

/// PM2.5 27 μg/m³, PM10 40 μg/m³.
pub(super) fn list(
    scene: &Scene,
    variables: impl IntoIterator<Item = Variable>,
) -> Option<Statement> {
    let fact = |variable| {
        Some(say!(
            scene.voice.lang,
            "planner-fact",
            name = name(scene, variable),
            value = scene.amount(variable)?
        ))
    };
    let clauses: Vec<_> = variables.into_iter().filter_map(fact).collect();
    (!clauses.is_empty()).then(|| Statement { clauses, ..Statement::default() })
}

/// The height that its figures are for, and what degree days count from.
pub(super) fn bases(scene: &Scene) -> Vec<String> {
    let (lang, has) = (scene.voice.lang, |topic| scene.ask.topics.contains(&topic));
    let height = scene.weather().filter(|_| !scene.is_astronomy()).and_then(|it| {
        match has(Topic::FreezingLevel) {
            true => Some(say!(lang, "outlook-ground", height = it.height()?)),
            false => it.height_words(lang),
        }
    });
    let base = scene.voice.exact(scene.units.degree_day_base(), scene.units.of(Variable::High));
    let base = (has(Topic::HeatingDays) || has(Topic::CoolingDays))
        .then(|| say!(lang, "outlook-text-base", base = base));
    height.into_iter().chain(base).collect()
}
