//! Air quality and pollen.

use chrono::NaiveDate;

use super::{
    request::Dates,
    service::Service,
    survey::{Sample, Surveyor},
};
use crate::{
    error::Result,
    report::{
        air::{AirLegend, AirReading, CityAir},
        outlook::levels::{AirCategory, air_index},
        stats,
        variable::{Group, Variable},
    },
    series::request::Realm,
    units::Unit,
};

/// The service refuses 2013-01-01's day of margin.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2013, 1, 2).expect("a real date");

pub(super) fn surveyor() -> Surveyor {
    let measured = [Variable::Pm25, Variable::Pm10, Variable::Ozone];
    Surveyor {
        realm: Realm::Air,
        variables: measured.into_iter().chain(Variable::of(Group::Pollen)).collect(),
        first_day: FIRST_DAY,
        days_ahead: 6,
        no_data: "error-no-air-data",
    }
}

impl Service<'_> {
    pub async fn air(
        &self,
        name: Option<&str>,
        dates: &Dates,
        with_pollen: bool,
    ) -> Result<CityAir> {
        let (mut place, spot) = self.locate(name).await?;
        let surveyor = surveyor();
        let legend = AirLegend {
            scale: "US AQI".into(),
            unit: Unit::Microgram.symbol().into(),
            with_pollen,
        };
        let air = self.survey(&surveyor, &spot, dates, &legend, &reading);
        let site = || Some(self.site(&place, name));
        let (mut air, warnings) = self.with_warnings(site, &spot, dates, air).await?;
        air.warnings = warnings;
        place.timezone.clone_from(&air.timezone);
        Ok(CityAir { geocoding: place, air })
    }
}

/// The service's own hourly index looks 24 hours back, so its peak can be the pollution of the day before.
pub(super) fn reading(sample: &Sample) -> AirReading {
    let shown = |variable: Variable| Some(variable.metric().rounded(sample.folded(variable)?));
    let [pm2_5, pm10, ozone] = [Variable::Pm25, Variable::Pm10, Variable::Ozone].map(shown);
    // Ozone counts by its worst eight hours.
    let hourly: Vec<_> = sample.values(Variable::Ozone).collect();
    let windows = hourly.windows(hourly.len().clamp(1, 8));
    let aqi = air_index(
        pm2_5,
        pm10,
        stats::max(windows.filter_map(|it| stats::mean(it.iter().copied()))),
    );
    let pollen = Variable::of(Group::Pollen).filter_map(|plant| Some((plant, Some(shown(plant)?))));
    AirReading {
        aqi,
        category: aqi.map(AirCategory::of),
        pm2_5,
        pm10,
        ozone,
        pollen: pollen.collect(),
    }
}
