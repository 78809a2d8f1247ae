//! `geocode_city`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, Parameter},
    tool::ToolArguments,
};
use crate::{error::Result, places::place::Place, weather::service::Service};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GeocodeCity {
    pub city: String,
}

impl ToolArguments for GeocodeCity {
    const NAME: &str = "geocode_city";
    const TITLE: &str = "Find a place";
    const DESCRIPTION: &str = "A place's coordinates and time zone.";
    const PARAMETERS: &[Parameter] = &[CITY.required()];
    type Output = Place;

    async fn run(self, service: &Service<'_>) -> Result<Place> {
        Ok(service.locate(Some(&self.city)).await?.0)
    }
}
