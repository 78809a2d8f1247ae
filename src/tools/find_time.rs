//! `find_time`.

use serde::{Deserialize, Serialize};

use super::{
    parameter::{CITY, Parameter, Shape, TARGET_DATE},
    tool::ToolArguments,
};
use crate::{error::Result, report::windows::CityWindows, weather::service::Service};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FindTime {
    pub city: Option<String>,
    pub target_date: Option<String>,
    /// Conditions, an activity, or both.
    pub when: String,
    /// The least length. Part of an hour counts as a whole one.
    pub hours: Option<f64>,
}

impl ToolArguments for FindTime {
    const NAME: &str = "find_time";
    const TITLE: &str = "Find the time";
    const DESCRIPTION: &str =
        "When to do something: the hours that meet conditions, the best, and how many.";
    const PARAMETERS: &[Parameter] = &[
        CITY,
        TARGET_DATE.described("Omit for the next 7 days"),
        Parameter::new("when", Shape::Names)
            .described("dry, wind<20, temp 10..25, daylight; or an activity (run, picnic, child, laundry, painting, stars…), with any limits")
            .required(),
        Parameter::new("hours", Shape::Number(0.0, 744.0)).described("Least length"),
    ];
    type Output = CityWindows;

    async fn run(self, service: &Service<'_>) -> Result<CityWindows> {
        let least = self.hours.map(|hours| hours.ceil() as u32).filter(|&hours| hours > 0);
        service.find_time(self.city.as_deref(), self.target_date, &self.when, least).await
    }
}
