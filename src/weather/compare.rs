//! Several places or dates side by side.

use futures::{FutureExt, StreamExt, stream};

use super::{
    request::{Dates, Details, Inquiry},
    service::Service,
};
use crate::{
    error::{Error, Result},
    report::comparison::{Comparison, Failure},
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
        let (mut pairs, mut lookups) = (Vec::new(), Vec::new());
        for city in (0..cities.len().max(1)).map(|index| cities.get(index).map(String::as_str)) {
            for date in
                (0..dates.len().max(1)).map(|index| dates.get(index).map_or("today", |date| date))
            {
                let inquiry =
                    Inquiry { details: details.clone(), ..Dates::Words(date.to_owned()).into() };
                pairs.push((city.or(self.asker.location.as_deref()).unwrap_or_default(), date));
                lookups.push(async move { Box::pin(self.in_city(city, &inquiry)).await }.boxed());
            }
        }
        let _room = self.compared.acquire_many(pairs.len() as u32).await;
        let results: Vec<_> = stream::iter(lookups).buffered(AT_A_TIME).collect().await;
        let (mut items, mut failures, mut first_error) = (Vec::new(), Vec::new(), None);
        for ((city, date), result) in pairs.into_iter().zip(results) {
            match result {
                Ok(mut item) => {
                    item.weather.hours = Vec::new();
                    items.push(item);
                }
                Err(error) => {
                    let (city, target_date) = (excerpt(city, 60), excerpt(date, 60));
                    failures.push(Failure { city, target_date, error: error.to_string() });
                    first_error.get_or_insert(error);
                }
            }
        }
        let nothing = || Error::Internal("nothing was compared".to_owned());
        Comparison::of(items, failures).ok_or_else(|| first_error.unwrap_or_else(nothing))
    }
}
