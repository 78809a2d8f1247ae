//! The weather code's front door: finds the place, and puts its report together.

use chrono::{DateTime, Utc};

use super::{
    days::Calendar,
    hours::{self, HOUR},
    request::{Dates, Inquiry},
    summary,
    timeline::{Found, MAX_DAILY_ROWS, Timeline},
};
use crate::{
    asker::Asker,
    clock::Zone,
    dates::When,
    error::{Error, Result},
    lang::Lang,
    open_meteo::{
        Fetched, OpenMeteo,
        query::{Query, Spot},
    },
    places::{
        self, Lookup,
        place::{Coord, Place},
    },
    report::{
        convert::convert,
        weather::{CityWeather, Source, Weather},
    },
    text,
    wording::{excerpt, say},
};

const ATTRIBUTION: &str =
    "Weather data by Open-Meteo.com (https://open-meteo.com/), places by GeoNames; CC BY 4.0";

/// The weather code, set up for one call.
pub(crate) struct Service<'a> {
    pub open_meteo: &'a OpenMeteo,
    pub now: DateTime<Utc>,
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
        let suggestions = match places::lookup(name, lang) {
            Lookup::Found(place) => return named(place),
            Lookup::BadCoordinates => {
                return Err(Error::UnknownPlace(say!(
                    lang,
                    "error-place-coordinates",
                    name = excerpt(name, 60)
                )));
            }
            Lookup::Misfit { suggestions } => suggestions,
            Lookup::Unknown(search) => {
                for attempt in search.attempts() {
                    if let Some(place) = search
                        .choose(&self.fetch(&Query::search(&attempt), lang).await?.reply.hits, lang)
                    {
                        return named(place);
                    }
                }
                search.suggestions(lang)
            }
        };
        let name = excerpt(name, 60);
        let others: Vec<_> =
            suggestions.iter().take(3).map(|place| place.display_name.as_str()).collect();
        Err(Error::UnknownPlace(match others.is_empty() {
            true => say!(lang, "error-place-unknown", name = name),
            false => {
                say!(lang, "error-place-suggestions", name = name, others = others.join(" / "))
            }
        }))
    }

    pub(super) async fn fetch(&self, query: &Query, lang: Lang) -> Result<Fetched> {
        self.open_meteo.fetch(query).await.map_err(|fault| fault.explain(self.now, lang))
    }

    pub async fn in_city(&self, name: Option<&str>, request: &Inquiry) -> Result<CityWeather> {
        let (mut place, spot) = self.locate(name).await?;
        let weather = self.weather(&spot, request).await?;
        place.timezone.clone_from(&weather.timezone);
        Ok(CityWeather {
            display_name: place.display_name.clone(),
            timezone: place.timezone.clone(),
            geocoding: place,
            weather,
        })
    }

    pub async fn at_point(&self, coord: Coord, request: &Inquiry) -> Result<Weather> {
        self.weather(&Spot { coord, elevation: None, timezone: None }, request).await
    }

    async fn weather(&self, spot: &Spot, request: &Inquiry) -> Result<Weather> {
        let now = self.now;
        let find = async |zone: &Zone| {
            let when = request.dates.when(zone.at(now.timestamp()), spot.coord, self.lang)?;
            let calendar = Calendar { zone, lang: self.lang };
            let timeline = Timeline {
                open_meteo: self.open_meteo,
                spot,
                calendar,
                now,
                start: when.start,
                end: when.end,
            };
            let found = timeline.find().await.map_err(|fault| fault.explain(now, self.lang))?;
            Ok::<_, Error>((when, found))
        };
        let mut zone = likely_zone(spot);
        let (mut when, mut found) = find(&zone).await?;
        if let Some(reported) =
            found.values().next().and_then(|(_, fetched)| corrected_zone(spot, &zone, fetched))
        {
            zone = reported;
            (when, found) = find(&zone).await?;
        }
        assemble(spot.coord, &zone, now, &when, found, request, self)
    }
}

/// The spot's zone or, for bare coordinates, that of the nearest town.
pub(super) fn likely_zone(spot: &Spot) -> Zone {
    let name =
        spot.timezone.clone().or_else(|| Some(places::nearest(spot.coord, Lang::En)?.0.timezone));
    name.and_then(|name| Zone::named(&name)).unwrap_or_else(Zone::utc)
}

/// The zone that the service found for bare coordinates, if our guess was another.
pub(super) fn corrected_zone(spot: &Spot, guess: &Zone, fetched: &Fetched) -> Option<Zone> {
    let reported = &fetched.reply.timezone;
    (spot.timezone.is_none() && reported != guess.name()).then(|| Zone::named(reported))?
}

pub(super) fn no_data(when: &When, key: &str, lang: Lang) -> Error {
    let dates = match &when.hours {
        Some(hours) => format!("{} {:02}:00-{:02}:00", when.start, hours.start, hours.end % 24),
        None if when.start == when.end => when.start.to_string(),
        None => format!("{}..{}", when.start, when.end),
    };
    Error::NoData(say!(lang, key, dates = dates))
}

fn assemble(
    coord: Coord,
    zone: &Zone,
    now: DateTime<Utc>,
    when: &When,
    found: Found,
    request: &Inquiry,
    service: &Service,
) -> Result<Weather> {
    let now = now.timestamp();
    let local_time = zone.at(now);
    let today = local_time.date_naive();
    let age_minutes = found.values().filter_map(|(_, fetched)| fetched.stale_minutes(now)).max();
    let (days, replies): (Vec<_>, Vec<_>) = found.into_values().unzip();
    if days.iter().all(|day| day.figures.temp_max.is_none()) {
        return Err(no_data(when, "error-no-data", service.lang));
    }
    let has_hours = days.iter().all(|day| day.source != Source::Typical);
    let is_range = when.start < when.end && !(has_hours && when.hours.is_some());
    let mut weather = Weather {
        coord,
        timezone: zone.name().to_owned(),
        local_time,
        start: when.start,
        end: when.end,
        units: service.asker.units.into(),
        stale: age_minutes.is_some(),
        age_minutes,
        attribution: ATTRIBUTION.to_owned(),
        current: None,
        part: None,
        summary: is_range.then(|| summary::summary(&days, today)),
        days,
        hours: Vec::new(),
        months: Vec::new(),
    };
    if (when.end - when.start).num_days() >= MAX_DAILY_ROWS {
        weather.months = summary::months(&weather.days, today);
        weather.days.retain(|_| request.daily);
    } else if let ([day, ..], [Fetched { reply, .. }, ..]) = (&weather.days[..], &replies[..])
        && has_hours
        && !is_range
    {
        let at = |hour| zone.instant(day.date, hour);
        let instants: Vec<_> = match (&request.dates, &when.hours) {
            (&Dates::Coming { hours }, _) => {
                hours::row_instants(now - HOUR + 1..i64::MAX).take(hours as usize).collect()
            }
            (_, Some(part)) if when.start < when.end => {
                hours::row_instants(at(part.start)..at(part.end)).collect()
            }
            (_, Some(night)) if night.end > 24 => {
                hours::row_instants(at(0)..at(night.end)).collect()
            }
            _ => hours::day_instants(zone, day.date).collect(),
        };
        weather.hours = hours::hours(reply, zone, instants);
        weather.current = (day.date == today).then(|| hours::current(reply, zone, now)).flatten();
        // A clock time that the change to summer time skips still gets an hour.
        let part = when.hours.as_ref().map(|part| {
            hours::part(reply, zone, at(part.start)..at(part.end).max(at(part.start) + HOUR))
        });
        if part.as_ref().is_some_and(|part| part.figures.temp_max.is_none()) {
            return Err(no_data(when, "error-no-data", service.lang));
        }
        weather.part = part;
    }
    convert(&mut weather);
    Ok(weather)
}
