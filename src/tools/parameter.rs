//! A tool's parameters: what its schema says of each, and how a value is read, as leniently as is safe.
//! rmcp checks none of a schema's bounds.

use serde_json::{Map, Value, json};

use crate::{
    error::{Error, Result},
    lang::Lang,
    text,
    units::{Units, WindUnit},
    wording::{excerpt, say},
};

const MAX_TEXT_CHARS: usize = 200;

#[derive(Clone, Copy)]
pub(crate) struct Parameter {
    pub(super) name: &'static str,
    shape: Shape,
    /// It goes to a model with every request, so it is short, or empty.
    description: &'static str,
    is_required: bool,
    is_advertised: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Text,
    /// Text with commas, which a model may send as a list.
    Names,
    /// At most this many.
    Texts(usize),
    Number(f64, f64),
    Integer(u32, u32),
    /// The standard spellings, and the reader of any other.
    Choice(&'static [&'static str], fn(&str) -> Option<String>),
    Flag,
}

pub(crate) const UNITS: Parameter =
    Parameter::new("units", Shape::Choice(&["metric", "imperial"], standard::<Units>));
pub(crate) const WIND_UNIT: Parameter =
    Parameter::new("wind_unit", Shape::Choice(&WindUnit::NAMES, standard::<WindUnit>));
const LANG: Parameter =
    Parameter::new("lang", Shape::Choice(&["zh-TW", "zh-CN", "en"], standard::<Lang>));
/// Every tool takes these, whether or not it lists them.
pub(super) const COMMON: [Parameter; 3] = [LANG.hidden(), UNITS.hidden(), WIND_UNIT.hidden()];

pub(crate) const CITY: Parameter = Parameter::new("city", Shape::Text);
pub(crate) const TARGET_DATE: Parameter = Parameter::new("target_date", Shape::Text);
pub(crate) const DETAILS: Parameter = Parameter::new("details", Shape::Names);

fn standard<T: std::str::FromStr + ToString>(text: &str) -> Option<String> {
    Some(text.parse::<T>().ok()?.to_string())
}

impl Parameter {
    pub const fn new(name: &'static str, shape: Shape) -> Self {
        Self { name, shape, description: "", is_required: false, is_advertised: true }
    }

    pub const fn described(self, description: &'static str) -> Self {
        Self { description, ..self }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub const fn hidden(self) -> Self {
        Self { is_advertised: false, ..self }
    }

    /// Flat enough for Gemini, which refuses much of JSON Schema.
    fn schema(&self) -> Value {
        let mut schema = match self.shape {
            Shape::Text | Shape::Names => json!({"type": "string"}),
            Shape::Texts(_) => json!({"type": "array", "items": {"type": "string"}}),
            Shape::Number(..) => json!({"type": "number"}),
            Shape::Integer(..) => json!({"type": "integer"}),
            Shape::Choice(choices, _) => json!({"type": "string", "enum": choices}),
            Shape::Flag => json!({"type": "boolean"}),
        };
        if !self.description.is_empty() {
            schema["description"] = self.description.into();
        }
        schema
    }

    /// The value in the form that its type reads, or what is wrong with it.
    fn read(&self, value: &Value, lang: Lang) -> Result<Value, String> {
        let name = self.name;
        let text = |value: &Value| match value {
            Value::String(text) if text.chars().nth(MAX_TEXT_CHARS).is_none() => {
                Ok(text.trim().to_owned())
            }
            // A date such as 20260301.
            Value::Number(number) => Ok(number.to_string()),
            _ => Err(say!(lang, "error-argument-text", name, max = MAX_TEXT_CHARS)),
        };
        let number = |min: f64, max: f64| {
            let written = || text::fold(value.as_str()?).replace('−', "-").parse().ok();
            value.as_f64().or_else(written).filter(|number| (min..=max).contains(number))
        };
        match self.shape {
            Shape::Text => text(value).map(Value::from),
            Shape::Names => {
                let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
                text(&items.iter().map(text).collect::<Result<Vec<_>, _>>()?.join(",").into())
                    .map(Value::from)
            }
            Shape::Texts(max) => {
                // A list may also come as one string, or encoded as JSON in a string.
                let decoded: Option<Vec<Value>> =
                    value.as_str().and_then(|text| serde_json::from_str(text).ok());
                let items = value.as_array().or(decoded.as_ref());
                let items = items.map_or(std::slice::from_ref(value), Vec::as_slice);
                if items.len() > max {
                    return Err(say!(lang, "error-argument-list", name, max));
                }
                items.iter().filter(|item| !is_blank(item)).map(text).collect()
            }
            Shape::Number(min, max) => number(min, max)
                .map(Value::from)
                .ok_or_else(|| say!(lang, "error-argument-number", name, min, max)),
            Shape::Integer(min, max) => number(min.into(), max.into())
                .filter(|number| number.fract() == 0.0)
                .map(|number| (number as u32).into())
                .ok_or_else(|| say!(lang, "error-argument-integer", name, min, max)),
            Shape::Choice(choices, standard) => {
                standard(&text(value)?).map(Value::from).ok_or_else(|| {
                    say!(lang, "error-argument-choice", name, choices = choices.join(", "))
                })
            }
            Shape::Flag => Ok((value == true || value == "true").into()),
        }
    }
}

/// Models write an argument that they do not mean as null, as "" or as [].
pub(super) fn is_blank(value: &Value) -> bool {
    match value {
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        other => other.is_null(),
    }
}

pub(crate) fn input_schema(parameters: &[Parameter]) -> Map<String, Value> {
    let advertised = || parameters.iter().filter(|parameter| parameter.is_advertised);
    let properties = advertised().map(|each| (each.name.to_owned(), each.schema())).collect();
    let mut schema = Map::from_iter([
        ("type".to_owned(), "object".into()),
        ("properties".to_owned(), Value::Object(properties)),
    ]);
    let required: Vec<_> = advertised().filter(|p| p.is_required).map(|p| p.name).collect();
    if !required.is_empty() {
        schema.insert("required".to_owned(), required.into());
    }
    schema
}

/// The arguments that were given, each checked and in its standard form.
pub(crate) fn read(
    parameters: &[Parameter],
    given: &Map<String, Value>,
    lang: Lang,
) -> Result<Map<String, Value>> {
    let mut arguments = Map::new();
    for (name, value) in given.iter().filter(|(_, value)| !is_blank(value)) {
        let Some(parameter) = parameters.iter().chain(&COMMON).find(|each| each.name == name)
        else {
            if !could_change_the_answer(name) {
                continue;
            }
            let known = parameters.iter().filter(|each| each.is_advertised).map(|each| each.name);
            let (name, known) = (excerpt(name, 40), known.collect::<Vec<_>>().join(", "));
            let message = say!(lang, "error-argument-unknown", name, known);
            return Err(Error::BadArgument(message));
        };
        arguments.insert(name.clone(), parameter.read(value, lang).map_err(Error::BadArgument)?);
    }
    match parameters.iter().find(|each| each.is_required && !arguments.contains_key(each.name)) {
        Some(missing) => {
            Err(Error::BadArgument(say!(lang, "error-argument-missing", name = missing.name)))
        }
        None => Ok(arguments),
    }
}

/// Hosts add arguments of their own, such as `sessionId`, which are ignored. But ignoring a `date` or a
/// `location` would answer for another day or place, and ignoring `hourly` would answer another question.
fn could_change_the_answer(name: &str) -> bool {
    const WORDS: &str = "date dates datetime day days time times hour hours when start end from to since until \
        period range week month months year years season place places city cities town name location locations \
        where address country region state county district zip zipcode postcode lat lon lng latitude longitude \
        coordinates coords q query unit hourly daily details elevation altitude";
    let spaced =
        name.chars().take(MAX_TEXT_CHARS).flat_map(|c| [c.is_uppercase().then_some(' '), Some(c)]);
    let as_words = [text::fold(&spaced.flatten().collect::<String>()), name.to_lowercase()];
    let mut words = as_words.iter().flat_map(|name| name.split(|c: char| !c.is_alphabetic()));
    !name.is_ascii() || words.any(|word| WORDS.split_whitespace().any(|known| known == word))
}
