//! A storm's track, and how close it comes to a place.

use serde::{Deserialize, Serialize};

use super::site::Site;
use crate::{
    lang::Lang,
    places::{nearest::km, place::Coord},
    report::{
        storm::{Storm, Strength},
        verdict::Verdict,
    },
    wording::defused,
};

const HOUR: i64 = 3600;

#[derive(Serialize, Deserialize)]
pub(super) struct Track {
    pub english: String,
    pub chinese: String,
    pub number: String,
    /// The last that was observed, and then the forecast.
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Fix {
    pub time: i64,
    pub lat: f64,
    /// From 0 to 360, so that a track can cross the date line.
    pub lon: f64,
    pub wind_ms: f64,
    /// The radius of winds of 15 m/s.
    pub gale_km: f64,
    /// The radius within which the centre has a 70% chance of being.
    pub error_km: f64,
}

impl Fix {
    fn coord(&self) -> Coord {
        Coord { lat: self.lat, lon: if self.lon > 180.0 { self.lon - 360.0 } else { self.lon } }
    }

    /// Each hour from this one until `next`.
    fn towards(self, next: Self) -> impl Iterator<Item = Self> {
        (self.time..next.time).step_by(HOUR as usize).map(move |time| {
            let share = (time - self.time) as f64 / (next.time - self.time) as f64;
            let mix = |of: fn(&Self) -> f64| of(&self) + (of(&next) - of(&self)) * share;
            Self {
                time,
                lat: mix(|it| it.lat),
                lon: mix(|it| it.lon),
                wind_ms: mix(|it| it.wind_ms),
                gale_km: mix(|it| it.gale_km),
                error_km: mix(|it| it.error_km),
            }
        })
    }
}

impl Track {
    pub fn seen_from(&self, site: &Site) -> Option<Storm> {
        let (first, last, place) = (self.fixes.first()?, self.fixes.last()?, site.place.coord);
        let pairs = self.fixes.iter().zip(self.fixes.iter().skip(1));
        let mut hours: Vec<_> = pairs.flat_map(|(fix, next)| fix.towards(*next)).collect();
        hours.retain(|fix| fix.time > site.now.timestamp() - HOUR);
        let has_forecast = !hours.is_empty();
        hours.push(*last);

        let away = |fix: &Fix| km(place, fix.coord());
        let time = |fix: &Fix| site.zone.at(fix.time);
        let closest = hours.iter().min_by(|a, b| away(a).total_cmp(&away(b)))?;
        let inside = hours.iter().find(|fix| away(fix) < fix.gale_km);
        let could = || {
            hours.iter().filter(|it| {
                (it.gale_km > 0.0 || it.wind_ms >= 17.2) && away(it) < it.gale_km + it.error_km
            })
        };
        let east = (first.lon - place.lon) * place.lat.midpoint(first.lat).to_radians().cos();
        Some(Storm {
            name: self.name(site.lang),
            strength: Strength::of(first.wind_ms),
            wind_ms: first.wind_ms,
            fixed_at: time(first),
            coord: first.coord(),
            distance_km: away(first).round(),
            bearing: east.atan2(first.lat - place.lat).to_degrees().rem_euclid(360.0).round(),
            closest_km: away(closest).round(),
            closest_at: time(closest),
            uncertainty_km: closest.error_km.round(),
            gales: match (inside, could().next()) {
                (Some(_), _) => Verdict::Yes,
                (_, Some(_)) => Verdict::Maybe,
                _ if has_forecast => Verdict::No,
                _ => Verdict::CannotTell,
            },
            gales_from: inside.or(could().next()).map(time),
            risk: could().next().zip(could().next_back()).map(|(from, to)| [time(from), time(to)]),
            forecast_until: time(last),
            track: self.fixes.iter().map(Fix::coord).collect(),
        })
    }

    fn name(&self, lang: Lang) -> String {
        let mut letters = self.english.chars();
        let english =
            letters.next().into_iter().chain(letters.flat_map(char::to_lowercase)).collect();
        let own = if lang == Lang::En { String::new() } else { self.chinese.clone() };
        let name = [own, english].into_iter().find(|name| !name.trim().is_empty());
        defused(&name.unwrap_or_else(|| format!("TD{}", self.number)), 30)
    }
}
