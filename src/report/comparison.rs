//! Several places or dates side by side.

use serde::{Deserialize, Serialize};

use super::{
    outlook::rank::{Quality, gap},
    variable::Variable,
    weather::CityWeather,
};

/// The result of `compare_weather`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Comparison {
    /// Each place on each date, in the order asked, without hours.
    pub items: Vec<CityWeather>,
    /// What could not be looked up.
    pub failures: Vec<Failure>,
    /// Each later item minus the first.
    pub differences: Vec<Difference>,
    /// The items in order of each quality.
    pub ranks: Ranks,
}

/// An item of a comparison that could not be looked up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Failure {
    /// The place as it was asked for.
    pub city: String,
    /// The date as it was asked for.
    pub target_date: String,
    /// The cause, fit to show.
    pub error: String,
}

/// For a range, `high` and `low` are the means of its days' highs and lows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difference {
    /// An index into `items`.
    pub item: usize,
    /// Halfway between the low and the high.
    pub temperature: Option<f64>,
    /// Of the highs.
    pub high: Option<f64>,
    /// Of the lows.
    pub low: Option<f64>,
    /// Of all rain and snow.
    pub precipitation: Option<f64>,
}

/// Indexes into `items`, the most so first. An item that lacks the figure is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Ranks {
    /// Halfway between the low and the high.
    pub warmest: Vec<usize>,
    /// The reverse of `warmest`.
    pub coldest: Vec<usize>,
    /// By rain and snow.
    pub wettest: Vec<usize>,
    /// By wind.
    pub windiest: Vec<usize>,
    /// By relative humidity.
    pub most_humid: Vec<usize>,
    /// Dry, mild and calm.
    pub best_outdoors: Vec<usize>,
    /// The names of those above whose first two are too close to tell apart.
    #[serde(default)]
    pub tied: Vec<String>,
}

impl Ranks {
    const QUALITIES: [(&str, Quality); 6] = [
        ("warmest", Quality::WARM),
        ("coldest", Quality::COLD),
        ("wettest", Quality::WET),
        ("windiest", Quality::WINDY),
        ("most_humid", Quality::HUMID),
        ("best_outdoors", Quality::Best),
    ];

    /// Each order after its name.
    pub(crate) fn each(&self) -> impl Iterator<Item = (&str, &Vec<usize>)> {
        let Self { warmest, coldest, wettest, windiest, most_humid, best_outdoors, .. } = self;
        let orders = [warmest, coldest, wettest, windiest, most_humid, best_outdoors];
        Self::QUALITIES.into_iter().map(|(name, _)| name).zip(orders)
    }
}

impl Comparison {
    /// `None` without items.
    pub(crate) fn of(items: Vec<CityWeather>, failures: Vec<Failure>) -> Option<Self> {
        let units = &items.first()?.weather.units;
        let all: Vec<_> = items.iter().map(|item| item.weather.comparable()).collect();
        let first = all.first()?;
        let difference = |(item, other)| {
            let variables =
                [Variable::Temperature, Variable::High, Variable::Low, Variable::Precipitation];
            let [temperature, high, low, precipitation] =
                variables.map(|variable| gap(variable, other, first, units));
            Difference { item, temperature, high, low, precipitation }
        };
        let mut tied = Vec::new();
        let [warmest, coldest, wettest, windiest, most_humid, best_outdoors] = Ranks::QUALITIES
            .map(|(name, quality)| {
                let ranking = quality.rank(&all, units);
                tied.extend(ranking.is_tie.then(|| name.to_owned()));
                ranking.order
            });
        let ranks = Ranks { warmest, coldest, wettest, windiest, most_humid, best_outdoors, tied };
        let differences = all.iter().enumerate().skip(1).map(difference).collect();
        Some(Self { items, failures, differences, ranks })
    }
}
