//! `get_sea_conditions`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, Parameter, TARGET_DATE},
    tool::ToolArguments,
};
use crate::{error::Result, report::sea::CitySea, weather::service::Service};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GetSeaConditions {
    pub city: Option<String>,
    pub target_date: Option<String>,
}

impl ToolArguments for GetSeaConditions {
    const NAME: &str = "get_sea_conditions";
    const TITLE: &str = "Sea conditions";
    const DESCRIPTION: &str = "Waves, swell and sea temperature off a coastal place. No tides.";
    const PARAMETERS: &[Parameter] = &[CITY, TARGET_DATE];
    type Output = CitySea;

    async fn run(self, service: &Service<'_>) -> Result<CitySea> {
        service.sea(self.city.as_deref(), &self.target_date.into()).await
    }
}
