//! `get_climate`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, DETAILS, Parameter, Shape, TARGET_DATE},
    tool::ToolArguments,
};
use crate::{
    error::Result,
    report::{climate::CityClimate, variable::Variable},
    weather::{
        request::{has_name, only},
        service::Service,
    },
};

const FROST: &str = "frost|霜";
const RAIN: &str = "rain|rainfall|precipitation|雨|降水";
const WARMTH: &str = "temperature|temp|温";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct GetClimate {
    pub city: Option<String>,
    pub target_date: Option<String>,
    pub since: Option<i32>,
    /// `frost`, or with `since`, `rain`.
    pub details: Option<String>,
}

impl ToolArguments for GetClimate {
    const NAME: &str = "get_climate";
    const TITLE: &str = "Usual weather";
    const DESCRIPTION: &str = "Usual weather by month, the best month, and records. With target_date: its normal, ten years, and how unusual it is.";
    const PARAMETERS: &[Parameter] = &[
        CITY,
        TARGET_DATE,
        Parameter::new("since", Shape::Integer(1940, 2100))
            .described("Year, for the trend by decade"),
        DETAILS.described("frost, rain"),
    ];
    type Output = CityClimate;

    async fn run(self, service: &Service<'_>) -> Result<CityClimate> {
        let (city, details) = (self.city.as_deref(), self.details.as_deref());
        let Some(since) = self.since else {
            // The normals have their rain anyway.
            only(details, &format!("{FROST}|{RAIN}"), "frost", service.lang)?;
            return service.climate(city, self.target_date, has_name(details, FROST)).await;
        };
        only(details, &format!("{RAIN}|{WARMTH}"), "rain, temperature", service.lang)?;
        let variable =
            if has_name(details, RAIN) { Variable::Precipitation } else { Variable::Temperature };
        service.trend(city, self.target_date, since, variable).await
    }
}
