//! A place's official warnings: on their own, and beside its weather.

use chrono::{Days, TimeDelta};
use futures::future::OptionFuture;

use super::{local::Local, request::Dates, service::Service, summary};
use crate::{
    clock::Zone,
    error::Result,
    places::{
        self, Lookup,
        place::{Coord, Place},
    },
    report::{
        figures::Figures,
        outlook::{judge::DAYTIME, levels::Hindrance},
        warnings::{CityWarnings, Warnings},
        weather::Weather,
    },
    series::request::Spot,
    warnings::site::Site,
};

/// Today's warnings say nothing of days further off.
const COMING_DAYS: Days = Days::new(7);

impl Service<'_> {
    pub async fn warnings(&self, name: Option<&str>) -> Result<CityWarnings> {
        let (place, _) = self.locate(name).await?;
        let site = self.site(&place, name);
        let official = self.agencies.look_up_in_full(&site).await;
        Ok(CityWarnings { geocoding: place, local_time: site.now, official })
    }

    /// What `find` gives in a named place, on its own clock, and the warnings there on any `dates`.
    pub(super) async fn in_place<'s, T, F: Future<Output = Result<T>>>(
        &'s self,
        name: Option<&str>,
        dates: Option<&Dates>,
        find: impl Fn(Local<'s>) -> F,
    ) -> Result<(Place, T, Option<Warnings>)> {
        let (place, spot) = self.locate(name).await?;
        let (site, found) = (|| Some(self.site(&place, name)), self.in_own_zone(&spot, find));
        let ((found, timezone), warnings) = self.with_warnings(site, &spot, dates, found).await?;
        Ok((Place { timezone, ..place }, found, warnings))
    }

    /// The result of `forecast`, and the warnings that were looked up meanwhile. An error ends in their lines.
    pub(super) async fn with_warnings<T>(
        &self,
        site: impl FnOnce() -> Option<Site>,
        spot: &Spot,
        dates: Option<&Dates>,
        forecast: impl Future<Output = Result<T>>,
    ) -> Result<(T, Option<Warnings>)> {
        let pending =
            (self.agencies.is_on && dates.is_some()).then(site).flatten().and_then(|site| {
                let (today, when) =
                    (site.now.date_naive(), self.local(spot, site.zone.clone()).when(dates?).ok()?);
                // A range that ends today is about the past, but for a night that began yesterday.
                let looks_back = when.end == today && when.start + Days::new(1) < today;
                (when.end >= today && !looks_back && when.start <= today + COMING_DAYS)
                    .then_some(())?;
                let is_overnight = when.hours.is_some_and(|hours| hours.end > 24);
                self.agencies.begin(
                    site,
                    when.start..=when.end.max(when.start + Days::new(is_overnight.into())),
                )
            });
        let forecast = Box::pin(forecast).await;
        let warnings = OptionFuture::from(pending).await.flatten();
        let lines = || warnings.iter().flat_map(|it| it.lines(self.lang));
        Ok((forecast.map_err(|error| error.with_warnings(lines()))?, warnings))
    }

    pub(super) fn site(&self, place: &Place, name: Option<&str>) -> Site {
        let zone = Zone::named(&place.timezone).unwrap_or_else(Zone::utc);
        let asked_as = name.or(self.asker.location.as_deref()).unwrap_or_default().to_owned();
        let now = zone.at(self.now.timestamp());
        Site::new(place.clone(), asked_as, zone, now, self.lang)
    }

    pub(super) fn site_at(&self, coord: Coord) -> Option<Site> {
        let name = format!("{:.4}, {:.4}", coord.lat, coord.lon);
        let Lookup::Found(place) = places::lookup(&name, self.lang) else { return None };
        Some(self.site(&place, Some(&name)))
    }
}

/// `weather` with its warnings. No time under a serious one is good for being outside.
pub(super) fn with_warnings_applied(mut weather: Weather, warnings: Option<Warnings>) -> Weather {
    let (Some(official), Some(zone)) = (&warnings, Zone::named(&weather.timezone)) else {
        return Weather { warnings, ..weather };
    };
    let now = weather.local_time;
    let rule_out = |figures: &mut Figures, span| {
        let is_warned = !figures.outlook.is_over && official.serious_during(span, now).is_some();
        if is_warned {
            (figures.outlook.hindrance, figures.outlook.outdoors) =
                (Some(Hindrance::Warning), None);
        }
        is_warned
    };
    let mut is_any_warned = false;
    for day in &mut weather.days {
        let [from, to] =
            [DAYTIME.start, DAYTIME.end].map(|hour| zone.at(zone.instant(day.date, hour)));
        is_any_warned |= rule_out(&mut day.figures, (from, to.max(now + TimeDelta::hours(1))));
    }
    for part in [&mut weather.part, &mut weather.ahead, &mut weather.coming].into_iter().flatten() {
        rule_out(&mut part.figures, (part.from, part.to));
    }
    if let Some(summary) = weather.summary.as_mut().filter(|_| is_any_warned) {
        (summary.best_day, summary.has_fair_day) = summary::best_day(&weather.days, false);
        let outlook = &mut summary.figures.outlook;
        (outlook.hindrance, outlook.outdoors) = (Some(Hindrance::Warning), None);
    }
    let outlook = weather.figures().map(|all| all.outlook.clone()).unwrap_or_default();
    Weather { warnings, outlook, ..weather }
}
