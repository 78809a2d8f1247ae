//! A tool's JSON Schema, cut down to what every provider takes: one `type`, no references, no `const`.

use serde_json::{Map, Value, json};

/// Where a schema that refers to itself is cut off.
const MAX_DEPTH: usize = 8;

pub(super) fn flatten(schema: &Value) -> Value {
    Value::Object(flatten_part(schema, schema, MAX_DEPTH))
}

fn flatten_part(part: &Value, root: &Value, depth: usize) -> Map<String, Value> {
    let mut flat = Map::new();
    let (Some(part), Some(depth)) = (part.as_object(), depth.checked_sub(1)) else { return flat };
    let inner = |part| flatten_part(part, root, depth);
    if let Some(target) =
        part.get("$ref").and_then(|to| root.pointer(to.as_str()?.strip_prefix('#')?))
    {
        flat = inner(target);
    }
    if let Some(Value::Array(choices)) = part.get("anyOf").or(part.get("oneOf")) {
        let choices: Vec<_> = choices.iter().filter(|choice| choice["type"] != "null").collect();
        flat.extend(choices.first().map(|&first| inner(first)).unwrap_or_default());
        if let Some(values) =
            choices.iter().map(|choice| choice.get("const")).collect::<Option<Vec<_>>>()
        {
            flat.insert("enum".into(), json!(values));
        }
    }
    for (keyword, value) in part {
        let (keyword, value) = match (keyword.as_str(), value) {
            ("$schema" | "$defs" | "$ref" | "anyOf" | "oneOf" | "format", _)
            | ("default", Value::Null) => continue,
            ("const", _) => ("enum", json!([value])),
            ("type", Value::Array(types)) => {
                ("type", json!(types.iter().find(|name| *name != "null")))
            }
            ("items", _) => ("items", inner(value).into()),
            ("properties", Value::Object(properties)) => (
                "properties",
                properties.iter().map(|(name, part)| (name.clone(), inner(part))).collect(),
            ),
            (keyword, _) => (keyword, value.clone()),
        };
        flat.insert(keyword.to_owned(), value);
    }
    flat
}
