//! One place's line of the briefing.

use super::{
    draft::{Line, Statement},
    figure, reply,
    scene::Scene,
    wet,
};
use crate::{
    lang::Lang,
    question::{ask::Ask, topic::Topic},
    report::{
        any::Report,
        outlook::{change, levels::Breeze},
        variable::Variable,
        verdict::Verdict,
    },
    wording::say,
};

/// What matters comes first, and then the temperatures.
pub(crate) fn line(
    name: &str,
    today: &Report,
    yesterday: Option<&Report>,
    lang: Lang,
) -> Option<String> {
    let (Report::City(city), ask) = (today, Ask::default()) else { return None };
    let whole = Scene::of_weather(city, &ask, lang).naming(false, false);
    let rest = whole.rest();
    let outlook = &rest.figures.outlook;
    let falls = outlook.rain.max(outlook.snow) != Verdict::No;
    let rain = || wet::fall(&rest, Topic::Rain).unwrap_or_else(|| rest.no_data());
    let statements = [
        falls.then(rain),
        wet::sky(&rest, Topic::Thunder).filter(|_| outlook.thunder >= Verdict::Maybe),
        figure::wind(&rest, Topic::Wind).filter(|_| figure::breeze(&rest) >= Some(Breeze::Strong)),
        yesterday.and_then(|it| against(&whole, it)),
        figure::overview(&whole, !falls),
        (!falls).then(rain),
    ];
    let notes = reply::notes(&whole).into_iter().map(Statement::new);
    let facts = Line::Prose(statements.into_iter().flatten().chain(notes).collect()).text(lang);
    let label = say!(lang, "personal-label", name = name, place = &whole.place.name);
    Some(Line::Item(label, facts).text(lang))
}

fn against(today: &Scene, yesterday: &Report) -> Option<Statement> {
    let Report::City(before) = yesterday else { return None };
    let of = Variable::Temperature;
    let (by, unit) =
        (today.figures.get(of)? - before.weather.figures()?.get(of)?, today.units.of(of));
    let (side, gap) =
        (if by > 0.0 { "warmer" } else { "colder" }, today.voice.amount(by.abs(), unit));
    change::is_clear(by, unit)
        .then(|| Statement::new(say!(today.voice.lang, "personal-change", side = side, by = gap)))
}
