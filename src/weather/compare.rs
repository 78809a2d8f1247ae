//! Several places or dates side by side, with the arithmetic done.

use futures::future::join_all;
use serde::{Deserialize, Serialize};

use super::{
    CityWeather, Dates, Figures, Request, Service, Weather, stats, summary::outdoor_score,
};
use crate::{error::Result, units::round, wording::excerpt};

/// The result of `compare_weather`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Comparison {
    /// Each place on each date, in the order asked, without hours.
    pub items: Vec<CityWeather>,
    /// What could not be looked up.
    pub failures: Vec<Failure>,
    /// Each later item minus the first.
    pub differences: Vec<Difference>,
    pub ranks: Ranks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Failure {
    pub city: String,
    pub target_date: String,
    pub error: String,
}

/// For a range, `high` and `low` are the means of its days' highs and lows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Difference {
    /// An index into `items`.
    pub item: usize,
    pub high: Option<f64>,
    pub low: Option<f64>,
    pub precipitation: Option<f64>,
}

/// Indexes into `items`, the most so first. An item that lacks the figure is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Ranks {
    /// By the high.
    pub warmest: Vec<usize>,
    /// By the low.
    pub coldest: Vec<usize>,
    pub wettest: Vec<usize>,
    pub windiest: Vec<usize>,
    pub most_humid: Vec<usize>,
    /// Dry, mild and calm.
    pub best_outdoors: Vec<usize>,
}

impl Service {
    /// Every city on every date. It fails only if none of them can be looked up.
    pub async fn compare(
        &self,
        cities: &[String],
        dates: &[String],
        request: &Request,
    ) -> Result<Comparison> {
        let pairs: Vec<_> =
            cities.iter().flat_map(|city| dates.iter().map(move |date| (city, date))).collect();
        let look_up = |(city, date): (&'_ String, &'_ String)| {
            let (city, request) =
                (city.clone(), Request { dates: Dates::Words(date.clone()), ..request.clone() });
            async move { self.in_city(&city, &request).await }
        };
        let lookups: Vec<_> = pairs.iter().copied().map(look_up).collect();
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
    /// The high to compare by: for a range, the mean of its days' highs.
    pub(crate) fn high(&self) -> Option<f64> {
        self.summary.as_ref().map_or_else(|| self.figures()?.temp_max, |summary| summary.mean_high)
    }

    pub(crate) fn low(&self) -> Option<f64> {
        self.summary.as_ref().map_or_else(|| self.figures()?.temp_min, |summary| summary.mean_low)
    }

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
