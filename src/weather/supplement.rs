//! The air and the sea beside the weather, for conditions that name their variables. All metric.

use chrono::NaiveDate;

use super::{air, sea, service::Service, survey::Sample, timeline::MAX_DAILY_ROWS};
use crate::{
    error::{Error, Result},
    report::variable::{Group, Variable},
    series::{
        grid::Fetched,
        request::{DayRange, Spot},
    },
    wording::say,
};

pub(super) struct Supplement(Vec<(Variable, Option<Fetched>)>);

impl Service<'_> {
    /// It asks for nothing unless `variables` has one of theirs.
    pub(super) async fn supplement(
        &self,
        variables: &[Variable],
        spot: &Spot,
        today: NaiveDate,
        (first, last): DayRange,
    ) -> Result<Supplement> {
        let mut all = Vec::new();
        for groups in [&[Group::Air, Group::Pollen][..], &[Group::Sea]] {
            let wanted: Vec<_> =
                variables.iter().filter(|it| groups.contains(&it.group())).collect();
            if wanted.is_empty() {
                continue;
            }
            if (last - first).num_days() >= MAX_DAILY_ROWS {
                return Err(Error::BadDate(say!(self.lang, "error-survey-too-long")));
            }
            let (surveyor, spot) = match groups {
                [Group::Sea] => (sea::surveyor(), self.at_sea(spot, None).await?),
                _ => (air::surveyor(), spot.clone()),
            };
            let fetched = self.survey_rows(&surveyor, &spot, today, (first, last)).await?;
            all.extend(wanted.into_iter().map(|&variable| (variable, fetched.clone())));
        }
        Ok(Supplement(all))
    }
}

impl Supplement {
    /// Each variable over these hours. With over a quarter of them missing, it has no value.
    pub fn over(&self, instants: &[i64]) -> impl Iterator<Item = (Variable, Option<f64>)> {
        let value = |variable: Variable, fetched: &Fetched| {
            let sample = Sample::at(&fetched.series.hourly, instants.iter().copied());
            let measured = if variable == Variable::Aqi { Variable::Pm25 } else { variable };
            (sample.values(measured).count() * 4 >= instants.len() * 3).then_some(())?;
            if variable == Variable::Aqi {
                air::reading(&sample).aqi
            } else {
                sample.folded(variable)
            }
        };
        self.0.iter().map(move |(variable, fetched)| {
            (*variable, fetched.as_ref().and_then(|it| value(*variable, it)))
        })
    }

    /// The age of its oldest reply, if the service failed to renew any.
    pub fn stale_minutes(&self, now: i64) -> Option<i64> {
        self.0.iter().filter_map(|(_, fetched)| fetched.as_ref()?.stale_minutes(now)).max()
    }
}
