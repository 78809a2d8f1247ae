//! Questions about warnings and days off. The agencies answer them, never the forecast.

use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta, Utc};

use super::draft::Statement;
use crate::{
    dates::when::LocalNow,
    lang::Lang,
    question::{
        ask::{Ask, FORECAST, Leg},
        dialogue::places_of,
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
    let has_tracks = ask.is_about_track && city.official.storms.is_some();
    !has_tracks
        && matches!(city.official.status, WarningStatus::Unchecked | WarningStatus::NotCovered)
        || later_from(ask, city).is_some()
}

pub(super) fn is_within_forecast(ask: &Ask, city: &CityWarnings) -> bool {
    let mut asked = ask.legs.iter().filter_map(|leg| days(leg, city.local_time));
    asked.all(|(_, last)| (last - city.local_time.date_naive()).num_days() < FORECAST)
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
        let own = each.max().unwrap_or_else(|| city.official.verdict(None));
        let later = later_from(ask, city);
        let lasts_until = |day| {
            let ends = city.official.warnings.iter().map(|warning| warning.ends);
            day <= city.local_time.date_naive()
                || ends.min().flatten().is_some_and(|first| first.date_naive() >= day)
        };
        let holds = later.is_none_or(|day| own == Verdict::Yes && lasts_until(day));
        let verdict = if holds && !is_about_day_off { own } else { Verdict::CannotTell };
        let (tracks, official) = (
            city.official.tracks(&city.geocoding.name, lang),
            city.answer(hazards, is_about_day_off, lang),
        );
        let is_typhoon = hazards.contains(&Hazard::Typhoon) || ask.is_about_track;
        let is_about_track =
            is_typhoon && ask.is_about_track && !is_about_day_off && !tracks.is_empty();
        verdicts.push(if is_about_track && verdict != Verdict::Yes {
            gales(ask, city)
        } else {
            verdict
        });
        // A warning in force comes before a track.
        let leads = is_about_track
            && city.official.storms.is_some()
            && city.official.status != WarningStatus::InForce;
        let tracks = if is_typhoon { tracks } else { Vec::new() };
        let is_elsewhere = is_typhoon && tracks.is_empty() && verdict != Verdict::Yes;
        lines.extend(if leads { [tracks, official] } else { [official, tracks] }.concat());
        let has_storms = is_typhoon && city.official.storms.iter().flatten().next().is_some();
        let whole = city
            .geocoding
            .capital_of
            .as_ref()
            .filter(|it| has_storms && **it != city.geocoding.name);
        lines.extend(whole.map(|whole| {
            Statement::new(say!(
                lang,
                "planner-stands-in",
                place = &city.geocoding.name,
                whole = whole
            ))
            .sentence(lang)
        }));
        if is_elsewhere {
            lines.push(say!(lang, "outlook-storms-elsewhere"));
        } else if !holds && !is_about_track && own != Verdict::CannotTell {
            lines.push(say!(lang, "warning-only-now"));
        }
    }
    let mut said = std::collections::HashSet::new();
    lines.retain(|line| said.insert(line.clone()));
    let is_asked = ask.is_yes_no && ask.is_fully_read();
    (lines, verdicts.into_iter().max().filter(|_| is_asked))
}

/// Whether a storm's gales arrive on the days asked about. No track reaches beyond a few days.
fn gales(ask: &Ask, city: &CityWarnings) -> Verdict {
    // Gales that miss a capital may reach the rest of its country.
    if city.geocoding.capital_of.as_ref().is_some_and(|it| *it != city.geocoding.name)
        && city.official.gales() == Verdict::No
        && city.official.storms != Some(Vec::new())
    {
        return Verdict::CannotTell;
    }
    let Some((first, last)) = ask.legs.iter().find_map(|leg| days(leg, city.local_time)) else {
        return city.official.gales();
    };
    let is_then = city.official.storms.iter().flatten().any(|it| it.threatens(&(first..=last)));
    match city.official.gales() {
        gales @ (Verdict::Yes | Verdict::Maybe) if is_then => gales,
        Verdict::No if (last - city.local_time.date_naive()).num_days() <= 1 => Verdict::No,
        _ => Verdict::CannotTell,
    }
}

/// The first day asked about, if any of them is after today.
fn later_from(ask: &Ask, city: &CityWarnings) -> Option<NaiveDate> {
    let asked = ask.legs.iter().filter_map(|leg| days(leg, city.local_time));
    asked.filter(|(_, last)| *last > city.local_time.date_naive()).map(|(first, _)| first).min()
}

fn days(leg: &Leg, now: DateTime<FixedOffset>) -> Option<(NaiveDate, NaiveDate)> {
    leg.time.as_ref().filter(|_| !leg.is_implied)?.extent(LocalNow { now, latitude: 0.0 })
}
