//! `show --csv`: a row for each day, month, year or window of a result.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{
    error::{Error, Result},
    places::place::Place,
    report::{
        air::CityAir,
        any::Report,
        climate::CityClimate,
        figures::Figures,
        measured::Measured,
        sea::CitySea,
        survey::{Survey, SurveyPart},
        trend::Trend,
        variable::{Group, Variable},
        weather::{CityWeather, Weather},
        windows::CityWindows,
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

/// The names of the columns, and the rows.
type Sheet = (Vec<&'static str>, Vec<Row>);

pub(super) fn write(report: &Report, with_header: bool) -> Result<String> {
    let (columns, rows) = match report {
        Report::City(city) => (weather_columns(&city.weather), weather_rows(city)),
        Report::Comparison(all) => {
            let columns = all.items.first().map(|item| weather_columns(&item.weather));
            (columns.unwrap_or_default(), all.items.iter().flat_map(weather_rows).collect())
        }
        Report::Air(CityAir { geocoding, air }) => {
            let pollen = keys(Group::Pollen).filter(|_| air.legend.with_pollen);
            let own = keys(Group::Air).chain(["category"]).chain(pollen);
            let (columns, rows) = survey(geocoding, air, &air.legend.unit, own);
            ([&columns[..], &LOCAL].concat(), rows)
        }
        Report::Sea(CitySea { geocoding, sea }) => {
            survey(geocoding, sea, sea.legend.units.system, keys(Group::Sea))
        }
        Report::Climate(city) => climate(city),
        Report::Windows(city) => windows(city),
        // `show` makes none of these.
        Report::Place(_) | Report::Point(_) | Report::Warnings(_) => Sheet::default(),
    };
    let write = || -> Result<String, Box<dyn std::error::Error>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        if with_header {
            writer.write_record(&columns)?;
        }
        for row in &rows {
            let cells = columns.iter().map(|&name| row.get(name).map(cell).unwrap_or_default());
            writer.write_record(cells)?;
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
    let mut shared =
        shared(display_name, weather.units.system, weather.stale, &weather.attribution);
    shared["wind_unit"] = json!(weather.units.wind_speed);
    if weather.hourly {
        return weather.asked_hours().map(|hour| row(hour, &shared)).collect();
    }
    let is_wanted = |date| {
        weather.matches.as_ref().is_none_or(|all| all.days.iter().any(|day| day.date == date))
    };
    let days = weather.days.iter().filter(|day| is_wanted(day.date));
    days_or_part(days, weather.part.as_ref(), &shared)
}

fn survey<R: Serialize, L>(
    place: &Place,
    survey: &Survey<R, L>,
    units: impl Serialize,
    own: impl Iterator<Item = &'static str>,
) -> Sheet {
    let own: Vec<_> = own.collect();
    let columns =
        [&["date", "weekday"], &own[..], &["missing_hours"], &SHARED, &["from", "to"]].concat();
    let shared = shared(&place.display_name, units, survey.stale, &survey.attribution);
    if survey.hours.is_empty() {
        return (columns, days_or_part(survey.days.iter(), survey.part.as_ref(), &shared));
    }
    let of_hour = |hour: &SurveyPart<R>| {
        row(&json!({"date": hour.from.date_naive()}), &row(hour, &shared).into())
    };
    (columns, survey.hours.iter().map(of_hour).collect())
}

fn climate(CityClimate { geocoding, climate }: &CityClimate) -> Sheet {
    let mut shared =
        shared(&geocoding.display_name, climate.units.system, climate.stale, &climate.attribution);
    shared["measured"] = json!(climate.measured);
    if let Some(Trend { variable, years, .. }) = &climate.trend {
        let rows = years
            .iter()
            .map(|it| row(&json!({"year": it.last_year, variable.key(): it.value}), &shared));
        return ([&["year", variable.key()][..], &SHARED].concat(), rows.collect());
    }
    let months = climate.year.iter().flat_map(|year| &year.months).map(|it| row(it, &shared));
    let years = climate.period.iter().flat_map(|period| {
        let actual = period.actual.iter().map(|actual| row(actual, &shared));
        period.years.iter().map(|year| row(year, &shared)).chain(actual)
    });
    let when = if climate.year.is_some() { &["month"][..] } else { &["start", "end"] };
    ([when, &TOTALS, &SHARED, &STATION].concat(), months.chain(years).collect())
}

fn windows(city: &CityWindows) -> Sheet {
    let shared =
        shared(&city.geocoding.display_name, city.units.system, city.stale, &city.attribution);
    let rows = city.found.windows.iter().map(|&it| {
        let own = json!({
            "from": it.from, "to": it.to, "hours": it.hours(), "best": Some(it) == city.found.best,
            "conditions": city.conditions,
        });
        row(&own, &shared)
    });
    ([&["from", "to", "hours", "best", "conditions"][..], &SHARED].concat(), rows.collect())
}

fn keys(group: Group) -> impl Iterator<Item = &'static str> {
    Variable::of(group).map(Variable::key)
}

/// The cells of [`SHARED`].
fn shared(place: &str, units: impl Serialize, stale: bool, attribution: &str) -> Value {
    json!({"place": place, "units": units, "stale": stale, "attribution": attribution})
}

/// A row a day, or one for the part of a day: the first day's, with the part's figures.
fn days_or_part(
    days: impl Iterator<Item = impl Serialize>,
    part: Option<impl Serialize>,
    shared: &Value,
) -> Vec<Row> {
    let mut days = days.map(|day| row(&day, shared));
    match part {
        Some(part) => vec![days.next().into_iter().flatten().chain(row(&part, shared)).collect()],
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
