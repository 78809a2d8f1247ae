//! A look-up at one spot, on that spot's own clock.

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

use chrono::{DateTime, Days, FixedOffset, NaiveDate};

use super::{hours::HOUR, request::Dates, service::Service};
use crate::{
    clock::Zone,
    dates::{
        self,
        when::{LocalNow, When},
    },
    error::{Error, Result},
    lang::Lang,
    places::{self, place::public_zone},
    series::{
        columns::Column,
        request::{Dataset, DayRange, SeriesRequest, Spot},
        source::Fetched,
    },
    upstream::fault::Fault,
    wording::{excerpt, say},
};

pub(super) struct Local<'a> {
    pub service: &'a Service<'a>,
    pub lang: Lang,
    pub spot: Spot,
    pub zone: Zone,
    pub now: DateTime<FixedOffset>,
    pub today: NaiveDate,
    /// The zone that the first reply named.
    reported_zone: Arc<OnceLock<String>>,
}

impl Service<'_> {
    pub(super) fn local(&self, spot: &Spot, zone: Zone) -> Local<'_> {
        let (now, spot, reported_zone) =
            (zone.at(self.now.timestamp()), spot.clone(), Arc::default());
        Local {
            service: self,
            lang: self.lang,
            spot,
            zone,
            now,
            today: now.date_naive(),
            reported_zone,
        }
    }

    /// What `find` gives in the spot's zone, and that zone's name. Bare coordinates start from the zone of the
    /// nearest town, and are looked up again if the reply names another.
    pub(super) async fn in_own_zone<'s, T, F: Future<Output = Result<T>>>(
        &'s self,
        spot: &Spot,
        find: impl Fn(Local<'s>) -> F,
    ) -> Result<(T, String)> {
        let nearest = || Some(places::nearest(spot.coord, Lang::En)?.0.timezone);
        let guess = spot.timezone.clone().or_else(nearest).and_then(|name| Zone::named(&name));
        let guess = guess.unwrap_or_else(Zone::utc);
        let local = self.local(spot, guess.clone());
        let reported = local.reported_zone.clone();
        let found = find(local).await?;
        let other = reported.get().filter(|name| spot.timezone.is_none() && *name != guess.name());
        Ok(match other.and_then(|name| Zone::named(public_zone(name))) {
            Some(zone) => (find(self.local(spot, zone.clone())).await?, zone.name().to_owned()),
            None => (found, guess.name().to_owned()),
        })
    }
}

impl Local<'_> {
    pub async fn fetch(
        &self,
        dataset: Dataset,
        columns: &[Column],
        windows: &[DayRange],
    ) -> Result<Fetched, Fault> {
        let request =
            SeriesRequest { dataset, spot: &self.spot, columns, today: self.today, windows };
        let fetched = self.service.source.series(request).await?;
        self.reported_zone.get_or_init(|| fetched.series.timezone.clone());
        Ok(fetched)
    }

    /// The days meant, by the place's own clock and seasons.
    pub fn when(&self, dates: &Dates) -> Result<When> {
        let today = self.today;
        let (start, end) = match dates {
            Dates::Words(words) => {
                let there = LocalNow { now: self.now, latitude: self.spot.coord.lat };
                let region = places::country_of(&self.service.asker);
                let when = dates::resolve_for(words, region.as_deref(), there);
                return when.map_err(|error| {
                    Error::BadDate(say!(self.lang, error.wording_key(), words = excerpt(words, 60)))
                });
            }
            Dates::Coming { .. } => (today, today),
            &Dates::Around { past, ahead } => {
                (today - Days::new(past.into()), today + Days::new(ahead.into()) - Days::new(1))
            }
        };
        Ok(When { start, end, hours: None, is_now: false })
    }

    /// The instants of the hours that `when` names. A clock time that the change to summer time skips still gets one.
    pub fn asked_hours(&self, when: &When) -> Option<Range<i64>> {
        let hours = when.hours.as_ref()?;
        let [from, to] = [hours.start, hours.end].map(|hour| self.zone.instant(when.start, hour));
        Some(from..to.max(from + HOUR))
    }

    /// Why there is nothing for `when`: a `fault`, or else the message `key`.
    pub fn no_data(&self, when: &When, fault: Option<&Fault>, key: &str) -> Error {
        let dates = match &when.hours {
            Some(hours) => format!("{} {:02}:00-{:02}:00", when.start, hours.start, hours.end % 24),
            None if when.start == when.end => when.start.to_string(),
            None => format!("{}..{}", when.start, when.end),
        };
        fault.map_or_else(
            || Error::NoData(say!(self.lang, key, dates)),
            |it| self.service.explain(it),
        )
    }
}
