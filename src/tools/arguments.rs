//! A tool call's arguments, read as leniently as is safe. rmcp checks none of a schema's bounds.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::{
    error::{Error, Result},
    lang::Lang,
    text,
    wording::{excerpt, say},
};

const MAX_TEXT_CHARS: usize = 200;

pub(crate) struct Arguments<'a> {
    pub values: &'a Map<String, Value>,
    pub lang: Lang,
}

impl Arguments<'_> {
    /// Models write an argument that they do not mean as null or as "".
    fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(name).filter(|value| {
            !value.is_null() && value.as_str().is_none_or(|text| !text.trim().is_empty())
        })
    }

    /// Ignoring a `date` or a `location` would answer for another day or place.
    pub fn refuse_others(&self, advertised: &[&str], unadvertised: &[&str]) -> Result<()> {
        let is_known = |name: &str| advertised.contains(&name) || unadvertised.contains(&name);
        match self.values.keys().find(|name| !is_known(name) && self.get(name).is_some()) {
            Some(name) => Err(Error::BadArgument(say!(
                self.lang,
                "error-argument-unknown",
                name = excerpt(name, 40),
                known = advertised.join(", ")
            ))),
            None => Ok(()),
        }
    }

    pub fn required<T>(&self, name: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| {
            Error::BadArgument(say!(self.lang, "error-argument-missing", name = name))
        })
    }

    pub fn text(&self, name: &str) -> Result<Option<String>> {
        self.get(name).map(|value| self.as_text(name, value)).transpose()
    }

    fn as_text(&self, name: &str, value: &Value) -> Result<String> {
        match value {
            Value::String(text) if text.chars().nth(MAX_TEXT_CHARS).is_none() => {
                Ok(text.trim().to_owned())
            }
            // A date such as 20260301.
            Value::Number(number) => Ok(number.to_string()),
            _ => Err(Error::BadArgument(say!(
                self.lang,
                "error-argument-text",
                name = name,
                max = MAX_TEXT_CHARS
            ))),
        }
    }

    /// A list may also come as one string, or encoded as JSON in a string.
    pub fn texts(&self, name: &str, max: usize) -> Result<Vec<String>> {
        let Some(value) = self.get(name) else { return Ok(Vec::new()) };
        let decoded: Option<Vec<Value>> =
            value.as_str().and_then(|text| serde_json::from_str(text).ok());
        let items = value
            .as_array()
            .or(decoded.as_ref())
            .map_or(std::slice::from_ref(value), Vec::as_slice);
        if items.len() > max {
            return Err(Error::BadArgument(say!(
                self.lang,
                "error-argument-list",
                name = name,
                max = max
            )));
        }
        let texts: Vec<_> =
            items.iter().map(|item| self.as_text(name, item)).collect::<Result<_>>()?;
        Ok(texts.into_iter().filter(|text| !text.is_empty()).collect())
    }

    pub fn number(&self, name: &str, range: RangeInclusive<f64>) -> Result<Option<f64>> {
        self.bounded(name, range, "error-argument-number", |_| true)
    }

    pub fn integer(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>> {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        Ok(self
            .bounded(name, range, "error-argument-integer", |number| number.fract() == 0.0)?
            .map(|number| number as u32))
    }

    fn bounded(
        &self,
        name: &str,
        range: RangeInclusive<f64>,
        key: &str,
        fits: fn(f64) -> bool,
    ) -> Result<Option<f64>> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let number =
            value.as_f64().or_else(|| text::fold(value.as_str()?).replace('−', "-").parse().ok());
        match number.filter(|number| range.contains(number) && fits(*number)) {
            Some(number) => Ok(Some(number)),
            None => Err(Error::BadArgument(say!(
                self.lang,
                key,
                name = name,
                min = *range.start(),
                max = *range.end()
            ))),
        }
    }

    pub fn choice<T: std::str::FromStr>(&self, name: &str, choices: &str) -> Result<Option<T>> {
        let invalid = |_| {
            Error::BadArgument(say!(
                self.lang,
                "error-argument-choice",
                name = name,
                choices = choices
            ))
        };
        self.text(name)?.map(|text| text.parse().map_err(invalid)).transpose()
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value == true || value == "true")
    }
}
