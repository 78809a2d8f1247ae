//! `show --csv`: a row for each day, month, year or window of a result.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{
    error::{Error, Result},
    report::{
        any::Report,
        figures::Figures,
        measured::Measured,
        survey::{Survey, SurveyPart},
        trend::Trend,
        variable::{Group, Variable},
        weather::{CityWeather, Weather},
        windows::Window,
    },
    text,
    wording::excerpt,
};

/// Cells by the names of their columns.
type Row = Map<String, Value>;

const SHARED: [&str; 4] = ["place", "units", "stale", "attribution"];
const HOURLY: [&str; 12] = [
    "time",
    "condition",
    "temperature",
    "feels_like",
    "humidity",
    "precipitation",
    "precipitation_probability",
    "snowfall",
    "wind_speed",
    "wind_gusts",
    "wind_direction",
    "uv_index",
];
/// `measured` names the columns that are a station's, with spaces between them.
const STATION: [&str; 4] = ["measured", "station", "agency", "station_km"];
const LOCAL: [&str; 3] = ["local_scale", "local_value", "local_category"];
const TOTALS: [&str; 5] = ["mean_low", "mean_high", "precipitation", "snowfall", "wet_days"];

pub(super) fn write(report: &Report, with_header: bool) -> Result<String> {
    let keys = |group| Variable::of(group).map(Variable::key).collect::<Vec<_>>();
    let survey = |own: &[&'static str]| {
        [&["date", "weekday"], own, &["missing_hours"], &SHARED, &["from", "to"]].concat()
    };
    let (columns, rows) = match report {
        Report::City(city) => (weather_columns(&city.weather), weather_rows(city)),
        Report::Comparison(all) => {
            let columns = all.items.first().map(|item| weather_columns(&item.weather));
            (columns.unwrap_or_default(), all.items.iter().flat_map(weather_rows).collect())
        }
        Report::Air(city) => {
            let pollen = if city.air.legend.with_pollen { keys(Group::Pollen) } else { Vec::new() };
            let shared =
                json!({"place": city.geocoding.display_name, "units": city.air.legend.unit});
            (
                [survey(&[keys(Group::Air), vec!["category"], pollen].concat()), LOCAL.to_vec()]
                    .concat(),
                survey_rows(&city.air, &shared),
            )
        }
        Report::Sea(city) => {
            let shared = json!({"place": city.geocoding.display_name, "units": city.sea.legend.units.system});
            (survey(&keys(Group::Sea)), survey_rows(&city.sea, &shared))
        }
        Report::Climate(city) => {
            let climate = &city.climate;
            let shared = json!({
                "place": city.geocoding.display_name, "units": climate.units.system, "stale": climate.stale,
                "attribution": climate.attribution, "measured": climate.measured,
            });
            let months =
                climate.year.iter().flat_map(|year| &year.months).map(|month| row(month, &shared));
            let years = climate.period.iter().flat_map(|period| {
                let actual = period.actual.iter().map(|actual| row(actual, &shared));
                period.years.iter().map(|year| row(year, &shared)).chain(actual)
            });
            let when = if climate.year.is_some() { &["month"][..] } else { &["start", "end"] };
            match &climate.trend {
                Some(Trend { variable, years, .. }) => {
                    let rows = years.iter().map(|it| {
                        row(&json!({"year": it.last_year, variable.key(): it.value}), &shared)
                    });
                    ([&["year", variable.key()][..], &SHARED].concat(), rows.collect())
                }
                None => {
                    ([when, &TOTALS, &SHARED, &STATION].concat(), months.chain(years).collect())
                }
            }
        }
        Report::Windows(city) => {
            let window = |it: &Window| {
                let shared = json!({
                    "hours": it.hours(), "best": Some(*it) == city.found.best, "conditions": city.conditions,
                    "place": city.geocoding.display_name, "units": city.units.system, "stale": city.stale,
                    "attribution": city.attribution,
                });
                row(it, &shared)
            };
            (
                [&["from", "to", "hours", "best", "conditions"][..], &SHARED].concat(),
                city.found.windows.iter().map(window).collect(),
            )
        }
        _ => (Vec::new(), Vec::new()),
    };
    let write = || -> Result<String, Box<dyn std::error::Error>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        if with_header {
            writer.write_record(&columns)?;
        }
        for row in &rows {
            writer.write_record(
                columns.iter().map(|&name| row.get(name).map(cell).unwrap_or_default()),
            )?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    };
    write().map_err(|error| Error::Internal(format!("cannot write CSV: {error}")))
}

/// Scripts count columns, so those of the first release keep their places and later ones follow.
fn weather_columns(weather: &Weather) -> Vec<&'static str> {
    let details: Vec<_> = weather.units.details.keys().map(|variable| variable.key()).collect();
    if weather.hourly {
        return [&HOURLY[..], &SHARED, &["wind_unit"], &details].concat();
    }
    let figures: Vec<_> = Figures::variables().map(Variable::key).collect();
    let later = [Variable::Direction.key(), "wind_unit", "from", "to"];
    [
        &["date", "weekday", "source", "condition"][..],
        &figures,
        &["sunrise", "sunset", "missing_hours"],
        &SHARED,
        &later,
        &details,
        &STATION,
        &["confidence"],
    ]
    .concat()
}

/// A row a day or an hour, or one for the part of a day. With `days_with`, only the days that meet it.
fn weather_rows(CityWeather { display_name, weather, .. }: &CityWeather) -> Vec<Row> {
    let shared = json!({
        "place": display_name, "units": weather.units.system, "wind_unit": weather.units.wind_speed,
        "stale": weather.stale, "attribution": weather.attribution,
    });
    if weather.hourly {
        return weather.asked_hours().map(|hour| row(hour, &shared)).collect();
    }
    let is_wanted = |date| {
        weather.matches.as_ref().is_none_or(|all| all.days.iter().any(|day| day.date == date))
    };
    let mut days =
        weather.days.iter().filter(|day| is_wanted(day.date)).map(|day| row(day, &shared));
    match &weather.part {
        Some(part) => vec![days.next().into_iter().flatten().chain(row(part, &shared)).collect()],
        None => days.collect(),
    }
}

fn survey_rows<R: Serialize, L>(survey: &Survey<R, L>, shared: &Value) -> Vec<Row> {
    let shared = Value::Object(row(
        &json!({"stale": survey.stale, "attribution": survey.attribution}),
        shared,
    ));
    if !survey.hours.is_empty() {
        let of_hour = |hour: &SurveyPart<R>| {
            row(&json!({"date": hour.from.date_naive()}), &Value::Object(row(hour, &shared)))
        };
        return survey.hours.iter().map(of_hour).collect();
    }
    let mut days = survey.days.iter().map(|day| row(day, &shared));
    match &survey.part {
        Some(part) => vec![days.next().into_iter().flatten().chain(row(part, &shared)).collect()],
        None => days.collect(),
    }
}

/// The fields of `item` with its readings by variable, and then what all rows share.
fn row(item: &impl Serialize, shared: &Value) -> Row {
    let fields = |value: Value| if let Value::Object(fields) = value { fields } else { Row::new() };
    let mut row = fields(json!(item));
    for readings in ["details", "values", "pollen"] {
        let readings = row.remove(readings).map(fields);
        row.extend(readings.unwrap_or_default());
    }
    let local = row.remove("local").map(fields).unwrap_or_default();
    row.extend(local.into_iter().map(|(name, value)| (format!("local_{name}"), value)));
    row.extend(fields(shared.clone()));
    if let Some(Ok(Measured { station, agency, km, fields: own, .. })) =
        row.remove("measured").map(serde_json::from_value)
    {
        // Usual weather has means of the highs and the lows, and a count of wet days.
        let own = match row.contains_key("mean_high") {
            true => "mean_low mean_high precipitation wet_days".to_owned(),
            false => own.join(" "),
        };
        row.extend(fields(
            json!({"measured": own, "station": station, "agency": agency, "station_km": km}),
        ));
    }
    row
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
