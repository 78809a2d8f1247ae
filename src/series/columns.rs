//! The columns of a series, and what is easy to misread about each. Their names and units are Open-Meteo's.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Column {
    pub name: &'static str,
    /// A row holds what happened in the hour before its time, not the state at that time.
    pub looks_back: bool,
    /// The archive has only nulls for it.
    pub is_forecast_only: bool,
    /// From the service's unit to the report's metric one.
    pub scale: f64,
    /// In the service's unit. A value outside is taken as missing.
    pub possible: (f64, f64),
}

const fn column(name: &'static str, least: f64, most: f64) -> Column {
    Column { name, looks_back: false, is_forecast_only: false, scale: 1.0, possible: (least, most) }
}

impl Column {
    /// `value`, if it is possible.
    pub fn admit(self, value: Option<f64>) -> Option<f64> {
        value.filter(|it| (self.possible.0..=self.possible.1).contains(it))
    }

    const fn of_hour_before(self) -> Self {
        Self { looks_back: true, ..self }
    }

    const fn forecast_only(self) -> Self {
        Self { is_forecast_only: true, ..self }
    }

    const fn times(self, scale: f64) -> Self {
        Self { scale, ..self }
    }
}

pub(crate) const TEMPERATURE: Column = column("temperature_2m", -95.0, 65.0);
pub(crate) const FEELS_LIKE: Column = column("apparent_temperature", -120.0, 85.0);
pub(crate) const HUMIDITY: Column = column("relative_humidity_2m", 0.0, 105.0);
pub(crate) const PRECIPITATION: Column = column("precipitation", 0.0, 450.0).of_hour_before();
pub(crate) const CHANCE: Column =
    column("precipitation_probability", 0.0, 100.0).of_hour_before().forecast_only();
pub(crate) const SNOWFALL: Column = column("snowfall", 0.0, 100.0).of_hour_before();
pub(crate) const WIND: Column = column("wind_speed_10m", 0.0, 450.0);
pub(crate) const GUSTS: Column = column("wind_gusts_10m", 0.0, 550.0).of_hour_before();
pub(crate) const DIRECTION: Column = column("wind_direction_10m", 0.0, 360.0);
pub(crate) const UV: Column = column("uv_index", 0.0, 45.0).of_hour_before().forecast_only();
/// It is derived from the amounts, so it describes their hour.
pub(crate) const CODE: Column = column("weather_code", 0.0, 99.0).of_hour_before();
pub(crate) const IS_DAY: Column = column("is_day", 0.0, 1.0);

pub(crate) const PRESSURE: Column = column("pressure_msl", 850.0, 1100.0);
pub(crate) const DEW_POINT: Column = column("dew_point_2m", -110.0, 45.0);
pub(crate) const VISIBILITY: Column = column("visibility", 0.0, 5e5).times(1e-3).forecast_only();
pub(crate) const CLOUD_COVER: Column = column("cloud_cover", 0.0, 100.0);
pub(crate) const SNOW_DEPTH: Column = column("snow_depth", 0.0, 50.0).times(100.0);
pub(crate) const SUNSHINE: Column =
    column("sunshine_duration", 0.0, 3600.0).times(1.0 / 3600.0).of_hour_before();
pub(crate) const FREEZING_LEVEL: Column =
    column("freezing_level_height", -1000.0, 9000.0).forecast_only();

pub(crate) const WAVE_HEIGHT: Column = column("wave_height", 0.0, 35.0);
pub(crate) const WAVE_PERIOD: Column = column("wave_period", 0.0, 40.0);
pub(crate) const SWELL_HEIGHT: Column = column("swell_wave_height", 0.0, 35.0);
pub(crate) const SWELL_PERIOD: Column = column("swell_wave_period", 0.0, 40.0);
pub(crate) const SEA_TEMPERATURE: Column = column("sea_surface_temperature", -5.0, 45.0);

pub(crate) const PM2_5: Column = column("pm2_5", 0.0, 9000.0);
pub(crate) const PM10: Column = column("pm10", 0.0, 9000.0);
pub(crate) const OZONE: Column = column("ozone", 0.0, 2000.0);
pub(crate) const NO2: Column = column("nitrogen_dioxide", 0.0, 9000.0);
pub(crate) const SO2: Column = column("sulphur_dioxide", 0.0, 9000.0);
pub(crate) const CO: Column = column("carbon_monoxide", 0.0, 2e5);

pub(crate) const fn pollen(name: &'static str) -> Column {
    column(name, 0.0, 1e5)
}

/// Daily values. The service cuts a day at today's UTC offset, and its sums run from 23:00 to 23:00.
pub(crate) mod daily {
    use super::*;

    pub const HIGH: Column = column("temperature_2m_max", -95.0, 65.0);
    pub const LOW: Column = column("temperature_2m_min", -95.0, 65.0);
    pub const MEAN: Column = column("temperature_2m_mean", -95.0, 65.0);
    pub const PRECIPITATION: Column = column("precipitation_sum", 0.0, 2000.0);
    pub const SNOWFALL: Column = column("snowfall_sum", 0.0, 500.0);
    pub const HUMIDITY: Column = column("relative_humidity_2m_mean", 0.0, 105.0);
    pub const CLOUD_COVER: Column = column("cloud_cover_mean", 0.0, 100.0);
    pub const WIND: Column = column("wind_speed_10m_max", 0.0, 450.0);
    pub const GUSTS: Column = column("wind_gusts_10m_max", 0.0, 550.0);
}
