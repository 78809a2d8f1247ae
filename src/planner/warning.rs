//! Questions about warnings and days off. The agencies answer them, never the forecast.

use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta, Utc};

use crate::{
    dates::when::LocalNow,
    lang::Lang,
    question::{
        ask::{Ask, Leg},
        talk::places_of,
        topic::Topic,
    },
    report::{
        hazard::Hazard,
        verdict::Verdict,
        warnings::{CityWarnings, WarningStatus},
    },
    tools::{
        tool::{ToolArguments, ToolRequest},
        warnings::GetWarnings,
    },
    wording::say,
};

/// None unless it asks about warnings, and not about the past alone.
pub(super) fn calls(ask: &Ask, now: DateTime<Utc>) -> Vec<ToolRequest> {
    // The place's clock is not known yet, and none is earlier than this.
    let earliest = (now - TimeDelta::hours(12)).fixed_offset();
    let is_past = |leg| days(leg, earliest).is_some_and(|(_, last)| last < earliest.date_naive());
    if !matches!(ask.topic(), Some(Topic::Warning | Topic::DayOff)) || ask.legs.iter().all(is_past)
    {
        return Vec::new();
    }
    places_of(&ask.legs).into_iter().map(|city| GetWarnings { city }.request()).collect()
}

/// Whether the agency leaves so much open that the forecast's figures are worth giving too.
pub(super) fn wants_figures(ask: &Ask, city: &CityWarnings) -> bool {
    matches!(city.official.status, WarningStatus::Unchecked | WarningStatus::NotCovered)
        || later_from(ask, city).is_some()
}

/// The lines that say what the agencies say, and the verdict.
pub(super) fn reply(
    ask: &Ask,
    cities: &[&CityWarnings],
    lang: Lang,
) -> (Vec<String>, Option<Verdict>) {
    let (mut lines, mut verdicts) = (Vec::new(), Vec::new());
    let is_about_day_off = ask.topic() == Some(Topic::DayOff);
    let hazards = match ask.hazards.as_slice() {
        [] if is_about_day_off => &[Hazard::Typhoon],
        named => named,
    };
    for city in cities {
        let each = hazards.iter().map(|&hazard| city.official.verdict(Some(hazard)));
        let verdict = each.max().unwrap_or_else(|| city.official.verdict(None));
        let later = later_from(ask, city);
        let lasts_until = |day| {
            let ends = city.official.warnings.iter().map(|warning| warning.ends);
            day <= city.local_time.date_naive()
                || ends.min().flatten().is_some_and(|first| first.date_naive() >= day)
        };
        let holds = later.is_none_or(|day| verdict == Verdict::Yes && lasts_until(day));
        verdicts.push(if holds && !is_about_day_off { verdict } else { Verdict::CannotTell });
        lines.extend(city.answer(hazards, is_about_day_off, lang));
        if hazards.contains(&Hazard::Typhoon) && verdict != Verdict::Yes {
            lines.push(say!(lang, "warning-no-tracks"));
        } else if !holds && verdict != Verdict::CannotTell {
            lines.push(say!(lang, "warning-only-now"));
        }
    }
    let mut said = std::collections::HashSet::new();
    lines.retain(|line| said.insert(line.clone()));
    let is_asked = ask.is_closed && ask.is_fully_read();
    (lines, verdicts.into_iter().max().filter(|_| is_asked))
}

/// The first day asked about, if any of them is after today.
fn later_from(ask: &Ask, city: &CityWarnings) -> Option<NaiveDate> {
    let asked = ask.legs.iter().filter_map(|leg| days(leg, city.local_time));
    asked.filter(|(_, last)| *last > city.local_time.date_naive()).map(|(first, _)| first).min()
}

fn days(leg: &Leg, now: DateTime<FixedOffset>) -> Option<(NaiveDate, NaiveDate)> {
    leg.time.as_ref().filter(|_| !leg.is_implied)?.extent(LocalNow { now, latitude: 0.0 })
}
