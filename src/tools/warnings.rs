//! `get_warnings`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, Parameter},
    tool::ToolArguments,
};
use crate::{error::Result, report::warnings::CityWarnings, weather::service::Service};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GetWarnings {
    pub city: Option<String>,
}

impl ToolArguments for GetWarnings {
    const NAME: &str = "get_warnings";
    const TITLE: &str = "Official warnings";
    const DESCRIPTION: &str = "Official weather warnings in force, and typhoon tracks.";
    const PARAMETERS: &[Parameter] = &[CITY];
    type Output = CityWarnings;

    async fn run(self, service: &Service<'_>) -> Result<CityWarnings> {
        service.warnings(self.city.as_deref()).await
    }
}
