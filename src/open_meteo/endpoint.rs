//! The service's hosts and paths, and the credit that each asks for.

use crate::series::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endpoint {
    Forecast,
    Archive,
    AirQuality,
    Marine,
    Search,
}

impl Endpoint {
    pub fn origin(self) -> Origin {
        let credit = match self {
            Self::AirQuality => {
                "Air quality by Copernicus CAMS, through Open-Meteo.com (https://open-meteo.com/); CC BY 4.0"
            }
            Self::Marine => {
                "Sea data by Copernicus Marine, through Open-Meteo.com (https://open-meteo.com/); CC BY 4.0"
            }
            _ => {
                "Weather data by Open-Meteo.com (https://open-meteo.com/), places by GeoNames; CC BY 4.0"
            }
        };
        Origin::new(if self == Self::Archive { "ERA5" } else { "Open-Meteo" }, credit)
    }

    pub fn host_and_path(self) -> (&'static str, &'static str) {
        match self {
            Self::Forecast => ("api", "/v1/forecast"),
            Self::Archive => ("archive-api", "/v1/archive"),
            Self::AirQuality => ("air-quality-api", "/v1/air-quality"),
            Self::Marine => ("marine-api", "/v1/marine"),
            Self::Search => ("geocoding-api", "/v1/search"),
        }
    }
}
