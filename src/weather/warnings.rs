//! A place's official warnings: on their own, and beside its weather.

use chrono::Days;

use super::{request::Dates, service::Service};
use crate::{
    clock::Zone,
    error::Result,
    open_meteo::query::Spot,
    places::{
        self, Lookup,
        place::{Coord, Place},
    },
    report::{warnings::CityWarnings, weather::Weather},
    warnings::site::Site,
};

/// Today's warnings say nothing of days further off.
const COMING_DAYS: Days = Days::new(7);

impl Service<'_> {
    pub async fn warnings(&self, name: Option<&str>) -> Result<CityWarnings> {
        let (place, _) = self.locate(name).await?;
        let site = self.site(&place, name);
        let official = self.agencies.look_up(&site).await;
        Ok(CityWarnings { geocoding: place, local_time: site.now, official })
    }

    /// The result of `forecast`, with the warnings that were looked up meanwhile.
    pub(super) async fn with_warnings(
        &self,
        site: impl FnOnce() -> Option<Site>,
        spot: &Spot,
        dates: &Dates,
        forecast: impl Future<Output = Result<Weather>>,
    ) -> Result<Weather> {
        let is_current = |site: &Site| {
            let today = site.now.date_naive();
            self.when(dates, spot, &site.zone).is_ok_and(|when| {
                // A range that ends today is about the past, but for a night that began yesterday.
                let looks_back = when.end == today && when.start + Days::new(1) < today;
                when.end >= today && !looks_back && when.start <= today + COMING_DAYS
            })
        };
        let site = self.agencies.is_on.then(site).flatten().filter(is_current);
        let pending = site.and_then(|site| self.agencies.begin(site));
        let mut weather = forecast.await?;
        if let Some(pending) = pending {
            weather.warnings = Some(pending.await);
        }
        Ok(weather)
    }

    pub(super) fn site(&self, place: &Place, name: Option<&str>) -> Site {
        let zone = Zone::named(&place.timezone).unwrap_or_else(Zone::utc);
        let asked_as = name.or(self.asker.location.as_deref()).unwrap_or_default().to_owned();
        let now = zone.at(self.now.timestamp());
        Site { place: place.clone(), asked_as, zone, now, lang: self.lang }
    }

    pub(super) fn site_at(&self, coord: Coord) -> Option<Site> {
        let name = format!("{:.4}, {:.4}", coord.lat, coord.lon);
        let Lookup::Found(place) = places::lookup(&name, self.lang) else { return None };
        Some(self.site(&place, Some(&name)))
    }
}
