//! `get_climate`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, Parameter, TARGET_DATE},
    tool::ToolArguments,
};
use crate::{error::Result, report::climate::CityClimate, weather::service::Service};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GetClimate {
    pub city: Option<String>,
    pub target_date: Option<String>,
}

impl ToolArguments for GetClimate {
    const NAME: &str = "get_climate";
    const TITLE: &str = "Usual weather";
    const DESCRIPTION: &str = "Usual weather by month, and the best, wettest or warmest month, and a station's records. With target_date: its normal, the last ten years, and how unusual it is.";
    const PARAMETERS: &[Parameter] = &[CITY, TARGET_DATE];
    type Output = CityClimate;

    async fn run(self, service: &Service<'_>) -> Result<CityClimate> {
        service.climate(self.city.as_deref(), self.target_date).await
    }
}
