//! The service's hosts and paths.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endpoint {
    Forecast,
    Archive,
    AirQuality,
    Marine,
    Search,
}

impl Endpoint {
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
