//! Several places or dates side by side.

use futures::{FutureExt, StreamExt, stream};
use itertools::Itertools;

use super::{
    request::{ComparisonScope, Dates, Details, WeatherRequest},
    service::Service,
};
use crate::{
    error::{Error, Result},
    report::{
        comparison::{Comparison, Failure},
        weather::CityWeather,
    },
    wording::excerpt,
};

/// So that a large comparison takes few places in the line for the service.
const AT_A_TIME: usize = 4;
/// The places and dates of all the comparisons under way. Each holds its results until the last is in.
pub(crate) const MAX_COMPARED: usize = 320;

impl Service<'_> {
    /// Every city on every date: by default, the asker's location today. It fails only if none of them can be
    /// looked up.
    pub async fn compare(
        &self,
        cities: &[String],
        dates: &[String],
        details: &Details,
    ) -> Result<Comparison> {
        let cities = cities.iter().map(|city| Some(city.as_str())).pad_using(1, |_| None);
        let pairs = cities
            .cartesian_product(dates.iter().map(String::as_str).pad_using(1, |_| "today"))
            .collect_vec();
        let _room = self.compared.acquire_many(pairs.len() as u32).await;
        let mut scope = ComparisonScope { dates: dates.to_vec(), legs: pairs.len(), fields: None };
        let mut results = self.each(&pairs, details, &scope).await;
        // A station's figure is not held against a model's: their usual gap would pass for the weather's.
        let measured = |item: &CityWeather| {
            item.weather.measured().map(|it| it.fields.clone()).unwrap_or_default()
        };
        let all: Vec<_> = results.iter().flatten().map(measured).collect();
        if !all.iter().all_equal() {
            let is_shared = |field: &&String| all.iter().all(|fields| fields.contains(field));
            scope.fields =
                all.first().map(|first| first.iter().filter(is_shared).cloned().collect());
            results = self.each(&pairs, details, &scope).await;
        }
        let (mut items, mut failures, mut first_error) = (Vec::new(), Vec::new(), None);
        for ((city, date), result) in pairs.into_iter().zip(results) {
            match result {
                Ok(mut item) => {
                    item.weather.hours = Vec::new();
                    items.push(item);
                }
                Err(error) => {
                    let city = city.or(self.asker.location.as_deref()).unwrap_or_default();
                    let (city, target_date) = (excerpt(city, 60), excerpt(date, 60));
                    failures.push(Failure { city, target_date, error: error.to_string() });
                    first_error.get_or_insert(error);
                }
            }
        }
        let nothing = || Error::Internal("nothing was compared".to_owned());
        Comparison::of(items, failures).ok_or_else(|| first_error.unwrap_or_else(nothing))
    }

    async fn each(
        &self,
        pairs: &[(Option<&str>, &str)],
        details: &Details,
        scope: &ComparisonScope,
    ) -> Vec<Result<CityWeather>> {
        let mut lookups = Vec::new();
        for &(city, date) in pairs {
            let (details, scope) = (details.clone(), scope.clone());
            let request = WeatherRequest { details, scope, ..Dates::Words(date.to_owned()).into() };
            lookups.push(async move { Box::pin(self.in_city(city, &request)).await }.boxed());
        }
        stream::iter(lookups).buffered(AT_A_TIME).collect().await
    }
}
