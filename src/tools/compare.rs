//! `compare_weather`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{DETAILS, Parameter, Shape, UNITS},
    tool::ToolArguments,
};
use crate::{
    error::Result,
    report::comparison::Comparison,
    weather::{
        request::{Details, no_hours},
        service::Service,
    },
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CompareWeather {
    pub cities: Vec<String>,
    pub target_dates: Vec<String>,
    pub details: Option<String>,
}

impl ToolArguments for CompareWeather {
    const NAME: &str = "compare_weather";
    const TITLE: &str = "Compare weather";
    const DESCRIPTION: &str = "Compare places or dates, with differences and ranks.";
    const PARAMETERS: &[Parameter] = &[
        Parameter::new("cities", Shape::Texts(10)).described("Up to 10"),
        Parameter::new("target_dates", Shape::Texts(4)).described("Up to 4 days or ranges"),
        DETAILS.hidden(),
        UNITS,
    ];
    type Output = Comparison;

    async fn run(self, service: &Service<'_>) -> Result<Comparison> {
        let details = Details::read(self.details.as_deref(), service.lang)?;
        if details.hourly {
            return Err(no_hours(Self::NAME, service.lang));
        }
        service.compare(&self.cities, &self.target_dates, &details).await
    }
}
