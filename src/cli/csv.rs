//! `show --csv`: a row a day.

use serde_json::{Value, json};

use crate::{
    error::{Error, Result},
    report::weather::CityWeather,
    text,
    wording::excerpt,
};

/// The fields of a day's JSON, and then what all the days share.
const COLUMNS: [&str; 22] = [
    "date",
    "weekday",
    "source",
    "condition",
    "temp_min",
    "temp_max",
    "feels_like_min",
    "feels_like_max",
    "humidity",
    "precipitation",
    "precipitation_probability",
    "snowfall",
    "wind_speed_max",
    "wind_gusts_max",
    "uv_index_max",
    "sunrise",
    "sunset",
    "missing_hours",
    "place",
    "units",
    "stale",
    "attribution",
];

pub(super) fn days(city: &CityWeather) -> Result<String> {
    let weather = &city.weather;
    let shared = json!({
        "place": city.display_name,
        "units": weather.units.system,
        "stale": weather.stale,
        "attribution": weather.attribution,
    });
    let write = || -> Result<String, Box<dyn std::error::Error>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(COLUMNS)?;
        for day in &weather.days {
            let day = serde_json::to_value(day)?;
            writer
                .write_record(COLUMNS.map(|name| cell(shared.get(name).unwrap_or(&day[name]))))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    };
    write().map_err(|error| Error::Internal(format!("cannot write CSV: {error}")))
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            let line = excerpt(text, usize::MAX);
            // A spreadsheet would run it, full-width or not.
            let is_formula = text::fold(&line).starts_with(['=', '+', '-', '@']);
            if is_formula { format!("'{line}") } else { line }
        }
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_stay_text_and_numbers_stay_numbers() {
        let values = [json!("=1+1"), json!("\t@x"), json!("＝A1"), json!(-3.5), Value::Null];
        assert_eq!(values.each_ref().map(cell), ["'=1+1", "'@x", "'＝A1", "-3.5", ""]);
    }
}
