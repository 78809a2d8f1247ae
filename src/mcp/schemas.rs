//! What `tools/list` says.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use rmcp::model::{self, JsonObject, ToolAnnotations};

use super::card;
use crate::tools::{TOOLS, parameter::input_schema, tool::Tool};

/// Derived from the result types by the test below. Deriving them at start-up would double its time.
const OUTPUT_SCHEMAS: &str = include_str!("output_schemas.json");

static OUTPUTS: LazyLock<BTreeMap<&str, Arc<JsonObject>>> =
    LazyLock::new(|| serde_json::from_str(OUTPUT_SCHEMAS).unwrap_or_default());

pub(super) fn definitions(with_outputs: bool) -> Vec<model::Tool> {
    let hints =
        ToolAnnotations::new().read_only(true).destructive(false).idempotent(true).open_world(true);
    let define = |tool: &Tool| {
        let mut definition =
            model::Tool::new(tool.name, tool.description, input_schema(tool.parameters))
                .with_title(tool.title)
                .with_annotations(hints.clone());
        if with_outputs {
            definition.output_schema = OUTPUTS.get((tool.output_type)()).cloned();
        }
        definition.meta = card::link(tool);
        definition
    };
    TOOLS.iter().map(define).collect()
}

#[cfg(test)]
mod tests {
    use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
    use serde_json::{Value, json};

    use super::*;
    use crate::report::{figures::Figures, weather::Summary};

    /// Every host reads the list at its start, so it says nothing that validation does not need.
    fn trim(schema: &mut Schema) {
        schema.remove("description");
        schema.remove("default");
        // Clients warn about number formats such as `uint32`.
        if schema.get("format").is_some_and(|format| format != "date" && format != "date-time") {
            schema.remove("format");
        }
        // An enum whose variants have descriptions comes as a list of constants.
        let options = schema.get("oneOf").and_then(|options| options.as_array());
        let constants: Option<Vec<_>> =
            options.and_then(|all| all.iter().map(|option| option.get("const").cloned()).collect());
        if let Some(constants) = constants {
            schema.remove("oneOf");
            schema.insert("type".into(), "string".into());
            schema.insert("enum".into(), constants.into());
        }
        // An optional field is left out, and never null.
        let required =
            schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
        let fields = schema.get_mut("properties").and_then(Value::as_object_mut);
        for (_, field) in fields.into_iter().flatten().filter(|it| !required.contains(&json!(it.0)))
        {
            if field["anyOf"][1]["type"] == "null" {
                *field = field["anyOf"][0].take();
            } else if field["type"][1] == "null" {
                field["type"] = field["type"][0].take();
            }
        }
    }

    fn settings() -> SchemaSettings {
        SchemaSettings::draft2020_12()
            .for_serialize()
            .with_transform(RecursiveTransform(trim))
            .with(|settings| settings.meta_schema = None)
    }

    /// Types that flatten `T` refer to it, instead of repeating its fields.
    fn share<T: JsonSchema>(schema: &mut Value) {
        let Some(types) = schema.get_mut("$defs").and_then(Value::as_object_mut) else { return };
        let name = T::schema_name().into_owned();
        let mut base = settings().into_generator().into_root_schema_for::<T>();
        base.remove("$defs");
        base.remove("title");
        let base = base.to_value();
        let fields = base["properties"].as_object().unwrap();
        let has_all =
            |it: &Value| fields.iter().all(|(key, field)| it["properties"][key] == *field);
        let mut is_shared = false;
        for (_, each) in types.iter_mut().filter(|it| *it.0 != name && has_all(it.1)) {
            each["properties"].as_object_mut().unwrap().retain(|key, _| !fields.contains_key(key));
            let required = each["required"].as_array_mut().unwrap();
            required.retain(|key| !base["required"].as_array().unwrap().contains(key));
            each["allOf"] = json!([{"$ref": format!("#/$defs/{name}")}]);
            is_shared = true;
        }
        if is_shared {
            types.insert(name, base);
        }
    }

    fn derived(tool: &Tool) -> String {
        let mut schema = (tool.output_schema)(settings().into_generator()).to_value();
        share::<Summary>(&mut schema);
        share::<Figures>(&mut schema);
        format!("{:?}: {schema}", (tool.output_type)())
    }

    #[test]
    fn the_output_schemas_are_those_of_the_result_types() {
        let lines: std::collections::BTreeSet<_> = TOOLS.iter().map(derived).collect();
        let derived = format!("{{\n{}\n}}\n", Vec::from_iter(lines).join(",\n"));
        if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            return std::fs::write("src/mcp/output_schemas.json", derived).unwrap();
        }
        assert!(
            OUTPUT_SCHEMAS.lines().eq(derived.lines()),
            "run this test with INSTA_UPDATE=always"
        );
    }
}
