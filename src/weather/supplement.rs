//! The air and the sea beside the weather, for conditions that name their variables. All metric.

use super::{
    air,
    local::Local,
    survey::{Legend, Rows},
};
use crate::{
    error::Result,
    report::{air::AirLegend, sea::SeaLegend, variable::Variable},
    series::{
        request::{Dataset, DayRange},
        source::Fetched,
    },
};

pub(super) struct Supplement(Vec<(Variable, Option<Fetched>)>);

impl Local<'_> {
    /// It asks for nothing unless `variables` has one of theirs.
    pub async fn supplement(&self, variables: &[Variable], days: DayRange) -> Result<Supplement> {
        let mut all = Vec::new();
        for coverage in [AirLegend::COVERAGE, SeaLegend::COVERAGE] {
            let wanted: Vec<_> =
                variables.iter().filter(|it| coverage.groups.contains(&it.group())).collect();
            if wanted.is_empty() {
                continue;
            }
            self.check_survey_length(days)?;
            let point = match coverage.dataset {
                Dataset::Sea => &self.service.at_sea(&self.spot, None).await?,
                _ => &self.spot,
            };
            let fetched = self
                .service
                .local(point, self.zone.clone())
                .fetch_survey(&coverage, &[], days)
                .await?;
            all.extend(wanted.into_iter().map(|&variable| (variable, fetched.clone())));
        }
        Ok(Supplement(all))
    }
}

impl Supplement {
    /// Each variable over these hours. With over a quarter of them missing, it has no value.
    pub fn over(&self, instants: &[i64]) -> impl Iterator<Item = (Variable, Option<f64>)> {
        let value = |variable: Variable, fetched: &Fetched| {
            let rows = Rows::at(&fetched.series.hourly, instants.iter().copied());
            let measured = if variable == Variable::Aqi { Variable::Pm25 } else { variable };
            (rows.values(measured).count() * 4 >= instants.len() * 3).then_some(())?;
            if variable == Variable::Aqi { air::us_index(&rows) } else { rows.folded(variable) }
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
