//! `get_air_quality`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, DETAILS, Parameter, TARGET_DATE},
    tool::ToolArguments,
};
use crate::{
    error::Result,
    report::air::CityAir,
    text,
    weather::{request::no_hours, service::Service},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GetAirQuality {
    pub city: Option<String>,
    pub target_date: Option<String>,
    /// `pollen`.
    pub details: Option<String>,
}

impl ToolArguments for GetAirQuality {
    const NAME: &str = "get_air_quality";
    const TITLE: &str = "Air quality";
    const DESCRIPTION: &str = "Air quality: US AQI, PM2.5, PM10, ozone.";
    const PARAMETERS: &[Parameter] =
        &[CITY, TARGET_DATE, DETAILS.described("pollen (Europe only)")];
    type Output = CityAir;

    async fn run(self, service: &Service<'_>) -> Result<CityAir> {
        let names = self.details.as_deref().map(text::fold).unwrap_or_default();
        let with_pollen = names.contains("pollen") || names.contains("花粉");
        if names.contains("hour") || names.contains('时') {
            return Err(no_hours(Self::NAME, service.lang));
        }
        service.air(self.city.as_deref(), &self.target_date.into(), with_pollen).await
    }
}
