//! `get_air_quality`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, DETAILS, Parameter, TARGET_DATE},
    tool::ToolArguments,
};
use crate::{
    error::Result,
    report::{air::CityAir, outlook::air_scale::AirScale},
    weather::{
        air::AirDetails,
        request::{HOURLY, has_name},
        service::Service,
    },
};

const SCALES: [(Option<AirScale>, &str); 5] = [
    (Some(AirScale::Taiwan), "taiwan|taiwanese|tw|台湾"),
    (Some(AirScale::China), "china|chinese|cn|中国|大陆|国标"),
    (Some(AirScale::HongKong), "hong|hongkong|hk|aqhi|香港"),
    (Some(AirScale::Europe), "europe|european|eu|eaqi|欧洲|欧盟|欧标"),
    (None, "us|usa|epa|american|美国|美标"),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GetAirQuality {
    pub city: Option<String>,
    pub target_date: Option<String>,
    /// `pollen`, `hourly` or a scale.
    pub details: Option<String>,
}

impl ToolArguments for GetAirQuality {
    const NAME: &str = "get_air_quality";
    const TITLE: &str = "Air quality";
    const DESCRIPTION: &str = "Air quality: local and US AQI, PM2.5, ozone.";
    const PARAMETERS: &[Parameter] =
        &[CITY, TARGET_DATE, DETAILS.described("pollen, hourly, scale: TW CN HK EU US")];
    type Output = CityAir;

    async fn run(self, service: &Service<'_>) -> Result<CityAir> {
        let has = |names| has_name(self.details.as_deref(), names);
        let scale = SCALES.iter().find(|it| has(it.1)).map(|it| it.0);
        let details =
            AirDetails { with_pollen: has("pollen|pollens|花粉"), is_hourly: has(HOURLY), scale };
        service.air(self.city.as_deref(), &self.target_date.into(), details).await
    }
}
