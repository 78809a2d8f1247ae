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
        outlook::{
            air_scale::{AirScale, GASES, LEAD},
            levels::{AirCategory, PollenLevel, air_index},
        },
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
        columns: &[],
        is_hourly: false,
        first_day: FIRST_DAY,
        days_ahead: 6,
        no_data: "error-no-air-data",
    }
}

/// What a caller asks for besides the place and the dates.
pub(crate) struct AirDetails {
    pub with_pollen: bool,
    pub is_hourly: bool,
    /// The scale, if one is named. `Some(None)` is that of the US.
    pub scale: Option<Option<AirScale>>,
}

impl Service<'_> {
    pub async fn air(
        &self,
        name: Option<&str>,
        dates: &Dates,
        AirDetails { with_pollen, is_hourly, scale }: AirDetails,
    ) -> Result<CityAir> {
        let (mut place, spot) = self.locate(name).await?;
        let local_scale = scale.unwrap_or(AirScale::of(&place));
        let columns = if local_scale.is_some() { &GASES[..] } else { &[] };
        let surveyor = Surveyor { columns, is_hourly, ..surveyor() };
        let reading = |sample: &Sample| AirReading {
            local: local_scale
                .and_then(|it| it.index(sample.is_day(), |column| sample.with_lead(column, LEAD))),
            ..reading(sample)
        };
        let legend = AirLegend {
            scale: "US AQI".into(),
            local_scale,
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
    let level = |plant| {
        let mean = stats::mean(sample.values(plant)).filter(|_| shown(plant) > Some(0.0))?;
        Some((plant, PollenLevel::of(plant, mean)))
    };
    AirReading {
        local: None,
        pollen_levels: Variable::of(Group::Pollen).filter_map(level).collect(),
        aqi,
        category: aqi.map(AirCategory::of),
        pm2_5,
        pm10,
        ozone,
        pollen: pollen.collect(),
    }
}
