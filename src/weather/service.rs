//! What every look-up starts from: the place.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use tokio::{sync::Semaphore, time::Instant};

use crate::{
    asker::Asker,
    clock::Zone,
    error::{Error, Result, Trouble},
    lang::Lang,
    places::{self, Lookup, place::Place},
    report::{unit_labels::UnitLabels, variable::Variable},
    series::{request::Spot, source::WeatherSource},
    stations::Stations,
    text,
    upstream::fault::Fault,
    warnings::Agencies,
    wording::{excerpt, say},
};

/// The weather code, set up for one call.
pub(crate) struct Service<'a> {
    pub source: &'a dyn WeatherSource,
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
                    let hits = match self.source.search(&attempt).await {
                        // A self-hosted server has no geocoder.
                        Err(Fault::NotFound) => break,
                        other => other.map_err(|fault| self.explain(&fault))?,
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
            true => say!(lang, "error-place-unknown", name),
            false => {
                say!(lang, "error-place-suggestions", name, others = others.join(" / "))
            }
        };
        Err(Error::UnknownPlace(Trouble::suggesting(message, others)))
    }

    pub(super) fn explain(&self, fault: &Fault) -> Error {
        fault.explain(self.now, self.lang)
    }

    pub(super) fn units(&self, details: &[Variable]) -> UnitLabels {
        UnitLabels::new(self.asker.units, self.asker.wind_unit, details)
    }
}
