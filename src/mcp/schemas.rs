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
    use schemars::{Schema, generate::SchemaSettings, transform::RecursiveTransform};

    use super::*;

    fn derived(tool: &Tool) -> String {
        // Descriptions would triple the list, and clients warn about number formats such as `uint32`.
        let trim = RecursiveTransform(|schema: &mut Schema| {
            schema.remove("description");
            if schema.get("format").is_some_and(|format| format != "date" && format != "date-time")
            {
                schema.remove("format");
            }
            // An enum whose variants have descriptions comes as a list of constants.
            let options = schema.get("oneOf").and_then(|options| options.as_array());
            let constants: Option<Vec<_>> = options
                .and_then(|all| all.iter().map(|option| option.get("const").cloned()).collect());
            if let Some(constants) = constants {
                schema.remove("oneOf");
                schema.insert("type".into(), "string".into());
                schema.insert("enum".into(), constants.into());
            }
        });
        let settings = SchemaSettings::draft2020_12()
            .for_serialize()
            .with_transform(trim)
            .with(|settings| settings.meta_schema = None);
        let schema = (tool.output_schema)(settings.into_generator()).to_value();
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
