//! Made-up weather: a pure function of the place and the instant, so a test can work out what is right.

use std::f64::consts::TAU;

#[derive(Clone, Copy)]
pub struct Coord {
    pub lat: f64,
    pub lon: f64,
}

/// The hourly variable `name` in the row at `instant` (Unix seconds), or `None` if there is no such variable.
/// As at the real service, amounts describe the hour before.
pub fn value(name: &str, at: Coord, instant: i64) -> Option<f64> {
    let hour = instant as f64 / 3600.0;
    let wave = |period: f64| (TAU * hour / period + at.lon + 2.0 * at.lat).sin();
    let afternoon = (TAU * (hour + at.lon / 15.0 - 14.5) / 24.0).cos();
    let summer = declination(instant) / 0.409 * at.lat.signum();
    let tenths = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
    let temperature = tenths(
        28.0 - 0.009 * at.lat * at.lat
            + summer * at.lat.abs() / 3.6
            + 3.5 * afternoon
            + 2.5 * wave(131.0),
    );
    let front = 0.6 * wave(89.0) + 0.4 * wave(17.0);
    let rain = tenths((front - 0.6).max(0.0) * 9.0);
    let cloud = (50.0 + 70.0 * front).clamp(0.0, 100.0).round();
    let wind = tenths(14.0 + 8.0 * wave(53.0) + 4.0 * front);
    let particles = tenths(22.0 + 17.0 * wave(71.0));
    Some(match name {
        "temperature_2m" => temperature,
        "apparent_temperature" => tenths(temperature - wind / 8.0),
        "relative_humidity_2m" => (68.0 + 20.0 * front - 9.0 * afternoon).round(),
        "precipitation" => rain,
        "precipitation_probability" => ((front - 0.3) * 170.0).clamp(0.0, 100.0).round(),
        "snowfall" => tenths(if temperature < 0.0 { rain * 0.7 } else { 0.0 }),
        "cloud_cover" => cloud,
        "weather_code" => match rain {
            0.05.. if temperature < 0.0 => 73.0,
            2.5.. => 63.0,
            0.05.. => 61.0,
            _ => [20.0, 50.0, 80.0].iter().filter(|&&step| cloud >= step).count() as f64,
        },
        "wind_speed_10m" => wind,
        "wind_gusts_10m" => tenths(wind * 1.7),
        "wind_direction_10m" => (180.0 + 170.0 * wave(97.0)).round(),
        "is_day" => f64::from(sun_height(at, instant) > 0.0),
        "uv_index" => {
            tenths(11.0 * sun_height(at, instant).max(0.0).powi(2) * (1.0 - cloud / 200.0))
        }
        "pm2_5" => particles,
        "pm10" => tenths(particles * 1.5),
        "ozone" => (60.0 + 25.0 * afternoon).round(),
        "nitrogen_dioxide" => (particles * 0.8).round(),
        "sulphur_dioxide" => 3.0,
        "carbon_monoxide" => 250.0,
        "freezing_level_height" => (temperature.max(0.0) * 15.0).round() * 10.0,
        "pressure_msl" => tenths(1013.0 - 12.0 * front),
        "dew_point_2m" => tenths(temperature - 6.0 + 4.0 * front),
        "visibility" => (20_000.0 - 15_000.0 * front).round(),
        "snow_depth" => (-temperature).max(0.0).round() / 100.0,
        "sunshine_duration" if sun_height(at, instant) > 0.0 => 3600.0 - cloud * 36.0,
        "sunshine_duration" => 0.0,
        "wave_height" => tenths(wind / 12.0),
        "swell_wave_height" => tenths(0.8 + 0.4 * wave(113.0)),
        "wave_period" | "swell_wave_period" => tenths(8.0 + 2.0 * wave(113.0)),
        "sea_surface_temperature" => tenths((29.0 - 0.007 * at.lat * at.lat).max(-1.0)),
        "birch_pollen" => (40.0 + 30.0 * afternoon).round(),
        "alder_pollen" | "grass_pollen" | "mugwort_pollen" | "olive_pollen" | "ragweed_pollen" => {
            0.0
        }
        _ => return None,
    })
}

/// Sunrise and sunset around the solar noon of the UTC day that starts at `midnight`, or else whether the
/// sun stays up.
pub fn sun(at: Coord, midnight: i64) -> Result<(i64, i64), bool> {
    let noon = midnight + 43_200 - (at.lon * 240.0) as i64;
    let cosine = -at.lat.to_radians().tan() * declination(noon).tan();
    let half_day = (cosine.acos() / TAU * 86_400.0) as i64;
    if cosine.abs() < 1.0 { Ok((noon - half_day, noon + half_day)) } else { Err(cosine < 0.0) }
}

fn declination(instant: i64) -> f64 {
    -0.409 * (TAU * (instant as f64 / 86_400.0 + 10.0) / 365.2422).cos()
}

fn sun_height(at: Coord, instant: i64) -> f64 {
    let (lat, sun) = (at.lat.to_radians(), declination(instant));
    lat.sin() * sun.sin()
        + lat.cos()
            * sun.cos()
            * (TAU * (instant as f64 / 86_400.0 - 0.5) + at.lon.to_radians()).cos()
}

/// The only land is Eurasia's interior, and an island that has Taipei's centre a little inland.
pub fn is_at_sea(at: Coord) -> bool {
    let is_interior = (35.0..60.0).contains(&at.lat) && (10.0..110.0).contains(&at.lon);
    let is_island = (23.0..25.1).contains(&at.lat) && (121.0..121.9).contains(&at.lon);
    !is_interior && !is_island
}
