//! What every look-up starts from: the place, its zone and its days.

use std::sync::Arc;

use chrono::{DateTime, Days, Utc};
use tokio::{sync::Semaphore, time::Instant};

use super::request::Dates;
use crate::{
    asker::Asker,
    clock::Zone,
    dates::{
        self,
        when::{LocalNow, When},
    },
    error::{Error, Result, Trouble},
    lang::Lang,
    places::{
        self, Lookup,
        place::{Place, public_zone},
    },
    report::{unit_labels::UnitLabels, variable::Variable},
    series::{
        grid::{Fetched, Grid},
        request::{Request, Spot},
    },
    stations::Stations,
    text,
    upstream::fault::Fault,
    warnings::Agencies,
    wording::{excerpt, say},
};

/// The weather code, set up for one call.
pub(crate) struct Service<'a> {
    pub grid: &'a dyn Grid,
    pub agencies: &'a Arc<Agencies>,
    pub stations: &'a Arc<Stations>,
    pub compared: &'a Semaphore,
    pub now: DateTime<Utc>,
    /// When the call began, by the real clock.
    pub started: Instant,
    pub asker: Asker,
    pub lang: Lang,
}

impl Service<'_> {
    /// From our table if it is there, else from the geocoder.
    pub async fn locate(&self, name: Option<&str>) -> Result<(Place, Spot)> {
        let lang = self.lang;
        let name = name.or(self.asker.location.as_deref());
        let name = name.ok_or_else(|| Error::NoPlace(say!(lang, "error-place-none")))?;
        let named = |place: Place| {
            // Coordinates only borrow the nearest town's zone, so the service is asked for theirs.
            let is_named = !name.contains(|c: char| c.is_numeric() && !text::folding::is_han(c))
                && Zone::named(&place.timezone).is_some();
            let spot = Spot {
                coord: place.coord,
                elevation: place.elevation,
                timezone: is_named.then(|| place.timezone.clone()),
            };
            Ok((place, spot))
        };
        let suggestions = match places::lookup_for(name, lang, &self.asker) {
            Lookup::Found(place) => return named(place),
            Lookup::BadCoordinates => {
                let message = say!(lang, "error-place-coordinates", name = excerpt(name, 60));
                return Err(Error::UnknownPlace(message.into()));
            }
            Lookup::Misfit { suggestions } => suggestions,
            Lookup::Unknown(search) => {
                for attempt in search.attempts() {
                    let hits = match self.grid.search(&attempt).await {
                        // A self-hosted server has no geocoder.
                        Err(Fault::NotFound) => break,
                        other => other.map_err(|fault| fault.explain(self.now, lang))?,
                    };
                    if let Some(place) = search.choose(&hits, lang) {
                        return named(place);
                    }
                }
                if let Some(city) = search.surroundings(lang) {
                    return named(city);
                }
                search.suggestions(lang)
            }
        };
        let name = excerpt(name, 60);
        let others: Vec<_> = suggestions.into_iter().take(3).map(|it| it.display_name).collect();
        let message = match others.is_empty() {
            true => say!(lang, "error-place-unknown", name = name),
            false => {
                say!(lang, "error-place-suggestions", name = name, others = others.join(" / "))
            }
        };
        Err(Error::UnknownPlace(Trouble::suggesting(message, others)))
    }

    pub(super) async fn fetch(&self, request: Request<'_>) -> Result<Fetched> {
        self.grid.series(request).await.map_err(|fault| fault.explain(self.now, self.lang))
    }

    pub(super) fn units(&self, details: &[Variable]) -> UnitLabels {
        UnitLabels::new(self.asker.units, self.asker.wind_unit, details)
    }

    /// The days meant, by the place's own clock and seasons.
    pub(super) fn when(&self, dates: &Dates, spot: &Spot, zone: &Zone) -> Result<When> {
        let now = zone.at(self.now.timestamp());
        let today = now.date_naive();
        let (start, end) = match dates {
            Dates::Words(words) => {
                let there = LocalNow { now, latitude: spot.coord.lat };
                return dates::resolve_for(words, self.asker.region.as_deref(), there).map_err(
                    |error| {
                        Error::BadDate(say!(
                            self.lang,
                            error.wording_key(),
                            words = excerpt(words, 60)
                        ))
                    },
                );
            }
            Dates::Coming { .. } => (today, today),
            &Dates::Around { past, ahead } => {
                (today - Days::new(past.into()), today + Days::new(ahead.into()) - Days::new(1))
            }
        };
        Ok(When { start, end, hours: None, is_now: false })
    }

    pub(super) fn no_data(&self, when: &When, key: &str) -> Error {
        let dates = match &when.hours {
            Some(hours) => format!("{} {:02}:00-{:02}:00", when.start, hours.start, hours.end % 24),
            None if when.start == when.end => when.start.to_string(),
            None => format!("{}..{}", when.start, when.end),
        };
        Error::NoData(say!(self.lang, key, dates = dates))
    }
}

/// What `find` gives in the spot's zone. Bare coordinates start from that of the nearest town, and are
/// looked up again if the reply names another.
pub(super) async fn in_own_zone<T, F: Future<Output = Result<(T, Option<Fetched>)>>>(
    spot: &Spot,
    find: impl Fn(Zone) -> F,
) -> Result<T> {
    let nearest = || Some(places::nearest(spot.coord, Lang::En)?.0.timezone);
    let guess = spot.timezone.clone().or_else(nearest).and_then(|name| Zone::named(&name));
    let guess = guess.unwrap_or_else(Zone::utc);
    let (found, fetched) = find(guess.clone()).await?;
    let reported =
        fetched.filter(|it| spot.timezone.is_none() && it.series.timezone != guess.name());
    match reported.and_then(|fetched| Zone::named(public_zone(&fetched.series.timezone))) {
        Some(zone) => Ok(find(zone).await?.0),
        None => Ok(found),
    }
}
