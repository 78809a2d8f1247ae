//! `get_sea_conditions`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, DETAILS, Parameter, TARGET_DATE},
    tool::ToolArguments,
};
use crate::{
    error::Result,
    report::sea::CitySea,
    weather::{
        request::{HOURLY, only},
        service::Service,
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GetSeaConditions {
    pub city: Option<String>,
    pub target_date: Option<String>,
    /// `hourly`.
    pub details: Option<String>,
}

impl ToolArguments for GetSeaConditions {
    const NAME: &str = "get_sea_conditions";
    const TITLE: &str = "Sea conditions";
    const DESCRIPTION: &str = "Waves, swell and sea temperature off a coastal place. No tides.";
    const PARAMETERS: &[Parameter] = &[CITY, TARGET_DATE, DETAILS.described("hourly")];
    type Output = CitySea;

    async fn run(self, service: &Service<'_>) -> Result<CitySea> {
        only(self.details.as_deref(), HOURLY, "hourly", service.lang)?;
        let is_hourly = self.details.is_some();
        service.sea(self.city.as_deref(), &self.target_date.into(), is_hourly).await
    }
}
