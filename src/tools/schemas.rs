//! What `tools/list` says. Input schemas are written by hand: they go to a model with every request, so they
//! are short, and flat enough for Gemini.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use rmcp::model::{self, JsonObject, ToolAnnotations};
use serde_json::{Value, json};

use super::toolbox::{MAX_CITIES, MAX_DATES, Tool};

/// Derived from the result types by the test below. Deriving them at start-up would double its time.
const OUTPUT_SCHEMAS: &str = include_str!("output_schemas.json");

pub(crate) static DEFINITIONS: LazyLock<Vec<model::Tool>> = LazyLock::new(|| {
    let outputs: BTreeMap<&str, Arc<JsonObject>> =
        serde_json::from_str(OUTPUT_SCHEMAS).unwrap_or_default();
    let define = |tool: Tool| {
        let (title, description, output) = match tool {
            Tool::CityWeather => (
                "Weather in a place",
                "Weather of a place: now, forecast, or past since 1940. Prefer this tool.",
                "CityWeather",
            ),
            Tool::Weather => {
                ("Weather at coordinates", "As get_city_weather, by coordinates.", "Weather")
            }
            Tool::Geocode => ("Find a place", "A place's coordinates and time zone.", "Place"),
            Tool::Compare => (
                "Compare weather",
                "Compare places or dates, with differences and ranks.",
                "Comparison",
            ),
            Tool::AirQuality => {
                ("Air quality", "Air quality: US AQI, PM2.5, PM10, ozone.", "CityAir")
            }
            Tool::Current => ("Current weather", "Current weather at coordinates.", "Weather"),
            Tool::Forecast => ("Daily forecast", "Daily forecast at coordinates.", "Weather"),
        };
        model::Tool::new(tool.name(), description, input_schema(tool))
            .with_title(title)
            .with_raw_output_schema(outputs.get(output).cloned().unwrap_or_default())
            .with_annotations(
                ToolAnnotations::new()
                    .read_only(true)
                    .destructive(false)
                    .idempotent(true)
                    .open_world(true),
            )
    };
    Tool::ALL.map(define).into()
});

fn input_schema(tool: Tool) -> JsonObject {
    let property = |name: &str| match (name, tool) {
        ("city", Tool::CityWeather) => {
            json!({"type": "string", "description": "Any place, in Chinese or English. Omit for the user's location"})
        }
        ("target_date", Tool::CityWeather) => json!({
            "type": "string",
            "description": "The user's own words (昨天, next Friday, 明天下午, 未來3天), YYYY-MM-DD, or start..end. Omit for now"
        }),
        ("hours", Tool::CityWeather) => {
            json!({"type": "integer", "description": "Hours ahead without target_date, 1-24"})
        }
        ("hours", _) => json!({"type": "integer"}),
        ("units", _) => json!({"type": "string", "enum": ["metric", "imperial"]}),
        ("lat" | "lon", _) => json!({"type": "number"}),
        ("latitude", _) => json!({"type": "number", "description": "-90 to 90"}),
        ("longitude", _) => json!({"type": "number", "description": "-180 to 180"}),
        ("days", _) => json!({"type": "integer", "description": "1-7, default 3"}),
        ("cities", _) => {
            json!({"type": "array", "items": {"type": "string"}, "description": format!("Up to {MAX_CITIES}")})
        }
        ("target_dates", _) => {
            json!({"type": "array", "items": {"type": "string"}, "description": format!("Up to {MAX_DATES} days or ranges")})
        }
        _ => json!({"type": "string"}),
    };
    let names = tool.advertised_arguments();
    let properties = names.iter().map(|&name| (name.to_owned(), property(name))).collect();
    let mut schema = JsonObject::from_iter([
        ("type".to_owned(), "object".into()),
        ("properties".to_owned(), Value::Object(properties)),
    ]);
    let required: Vec<_> = names
        .iter()
        .filter(|name| tool == Tool::Geocode || name.starts_with("lat") || name.starts_with("lon"))
        .collect();
    if !required.is_empty() {
        schema.insert("required".to_owned(), json!(required));
    }
    schema
}

#[cfg(test)]
mod tests {
    use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};

    use super::*;
    use crate::{
        places::place::Place,
        report::{
            air::CityAir,
            comparison::Comparison,
            weather::{CityWeather, Weather},
        },
    };

    fn output_schema<T: JsonSchema>() -> Schema {
        // Descriptions would triple the list, and clients warn about number formats such as `uint32`.
        let trim = RecursiveTransform(|schema: &mut Schema| {
            schema.remove("description");
            if schema.get("format").is_some_and(|format| format != "date" && format != "date-time")
            {
                schema.remove("format");
            }
        });
        let settings = SchemaSettings::draft2020_12()
            .for_serialize()
            .with_transform(trim)
            .with(|settings| settings.meta_schema = None);
        settings.into_generator().into_root_schema_for::<T>()
    }

    #[test]
    fn the_output_schemas_are_those_of_the_result_types() {
        let schemas = [
            output_schema::<CityWeather>(),
            output_schema::<Weather>(),
            output_schema::<Place>(),
            output_schema::<Comparison>(),
            output_schema::<CityAir>(),
        ];
        let lines =
            schemas.map(Schema::to_value).map(|schema| format!("{}: {schema}", schema["title"]));
        let derived = format!("{{\n{}\n}}\n", lines.join(",\n"));
        if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            return std::fs::write("src/tools/output_schemas.json", derived).unwrap();
        }
        assert!(
            OUTPUT_SCHEMAS.lines().eq(derived.lines()),
            "run this test with INSTA_UPDATE=always"
        );
    }
}
