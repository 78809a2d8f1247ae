//! Air quality and pollen.

use chrono::NaiveDate;

use super::{
    request::Dates,
    service::Service,
    survey::{Coverage, Legend, Rows},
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
    series::{columns::Column, request::Dataset},
    units::Unit,
};

impl Legend for AirLegend {
    type Reading = AirReading;
    const COVERAGE: Coverage = Coverage {
        dataset: Dataset::Air,
        groups: &[Group::Air, Group::Pollen],
        main: Variable::Pm25,
        // The service refuses 2013-01-01's day of margin.
        first_day: NaiveDate::from_ymd_opt(2013, 1, 2).expect("a real date"),
        days_ahead: 6,
        no_data: "error-no-air-data",
    };

    fn read(&self, rows: &Rows) -> AirReading {
        let shown = |variable| shown(rows, variable);
        let plants = || Variable::of(Group::Pollen);
        let level = |plant| {
            let mean = stats::mean(rows.values(plant)).filter(|_| shown(plant) > Some(0.0))?;
            Some((plant, PollenLevel::of(plant, mean)))
        };
        let (aqi, hourly) = (us_index(rows), |column| rows.with_lead(column, LEAD));
        AirReading {
            aqi,
            category: aqi.map(AirCategory::of),
            local: self.local_scale.and_then(|scale| scale.index(rows.is_day(), hourly)),
            pm2_5: shown(Variable::Pm25),
            pm10: shown(Variable::Pm10),
            ozone: shown(Variable::Ozone),
            pollen: plants().filter_map(|plant| Some((plant, Some(shown(plant)?)))).collect(),
            pollen_levels: plants().filter_map(level).collect(),
        }
    }

    fn extra_columns(&self) -> &'static [Column] {
        if self.local_scale.is_some() { &GASES } else { &[] }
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
        asked: AirDetails,
    ) -> Result<CityAir> {
        let (geocoding, air) = self
            .survey(name, dates, asked.is_hourly, |place, _| AirLegend {
                scale: "US AQI".into(),
                local_scale: asked.scale.unwrap_or(AirScale::of(place)),
                unit: Unit::Microgram.symbol().into(),
                with_pollen: asked.with_pollen,
            })
            .await?;
        Ok(CityAir { geocoding, air })
    }
}

fn shown(rows: &Rows, variable: Variable) -> Option<f64> {
    Some(variable.metric().rounded(rows.folded(variable)?))
}

/// The service's own hourly index looks 24 hours back, so its peak can be the pollution of the day before.
pub(super) fn us_index(rows: &Rows) -> Option<f64> {
    // Ozone counts by its worst eight hours.
    let hourly: Vec<_> = rows.values(Variable::Ozone).collect();
    let windows = hourly.windows(hourly.len().clamp(1, 8));
    let ozone = stats::max(windows.filter_map(|it| stats::mean(it.iter().copied())));
    air_index(shown(rows, Variable::Pm25), shown(rows, Variable::Pm10), ozone)
}
