//! Several places or dates side by side, with the arithmetic done.

use super::{request::Dates, service::Service, stats, summary::outdoor_score};
use crate::{
    error::Result,
    report::{
        comparison::{Comparison, Difference, Failure, Ranks},
        weather::{CityWeather, Figures, Weather},
    },
    units::round,
    wording::excerpt,
};
use futures::future::join_all;

impl Service<'_> {
    /// Every city on every date. It fails only if none of them can be looked up.
    pub async fn compare(&self, cities: &[String], dates: &[String]) -> Result<Comparison> {
        let (here, today) =
            ([self.asker.location.clone().unwrap_or_default()], ["today".to_owned()]);
        let cities = if cities.is_empty() { &here } else { cities };
        let dates = if dates.is_empty() { &today } else { dates };
        let pairs: Vec<_> =
            cities.iter().flat_map(|city| dates.iter().map(move |date| (city, date))).collect();
        let mut lookups = Vec::new();
        for &(city, date) in &pairs {
            let city = Some(city.as_str()).filter(|city| !city.is_empty());
            lookups
                .push(async move { self.in_city(city, &Dates::Words(date.clone()).into()).await });
        }
        let results = join_all(lookups).await;
        if let Some(Err(error)) = results.first().filter(|_| results.iter().all(Result::is_err)) {
            return Err(error.clone());
        }
        let (mut items, mut failures) = (Vec::new(), Vec::new());
        for ((city, date), result) in pairs.into_iter().zip(results) {
            match result {
                Ok(item) => items.push(CityWeather {
                    weather: Weather { hours: Vec::new(), ..item.weather },
                    ..item
                }),
                Err(error) => failures.push(Failure {
                    city: excerpt(city, 60),
                    target_date: excerpt(date, 60),
                    error: error.to_string(),
                }),
            }
        }
        Ok(Comparison { differences: differences(&items), ranks: ranks(&items), items, failures })
    }
}

impl Weather {
    fn precipitation(&self) -> Option<f64> {
        self.figures()?.precipitation
    }

    fn outdoor_score(&self) -> Option<f64> {
        let (figures, units) = (self.figures()?, self.units.system);
        let metric = Figures {
            precipitation: figures.precipitation.map(|amount| units.to_mm(amount)),
            wind_speed_max: figures.wind_speed_max.map(|speed| units.to_kmh(speed)),
            ..figures.clone()
        };
        outdoor_score(
            units.to_celsius(self.high()?),
            &metric,
            (self.end - self.start).num_days() as f64 + 1.0,
        )
    }
}

fn differences(items: &[CityWeather]) -> Vec<Difference> {
    let difference = |(item, other): (usize, &CityWeather)| {
        let minus_first = |value: fn(&Weather) -> Option<f64>| {
            Some(round(value(&other.weather)? - value(&items.first()?.weather)?, 2))
        };
        Difference {
            item,
            high: minus_first(Weather::high),
            low: minus_first(Weather::low),
            precipitation: minus_first(Weather::precipitation),
        }
    };
    items.iter().enumerate().skip(1).map(difference).collect()
}

fn ranks(items: &[CityWeather]) -> Ranks {
    let by = |value: fn(&Weather) -> Option<f64>| {
        stats::rank(items.iter().map(|item| value(&item.weather)))
    };
    Ranks {
        warmest: by(Weather::high),
        coldest: by(|weather| Some(-weather.low()?)),
        wettest: by(Weather::precipitation),
        windiest: by(|weather| weather.figures()?.wind_speed_max),
        most_humid: by(|weather| weather.figures()?.humidity),
        best_outdoors: by(Weather::outdoor_score),
    }
}
