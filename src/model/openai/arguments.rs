//! Reads a call's arguments. What cannot be read is kept as text for the model to be shown, never run as `{}`.

use llm_json::RepairOptions;
use serde_json::{Map, Value};

pub(super) type Arguments = Result<Map<String, Value>, String>;

/// The repairing parser recurses at each bracket.
const MAX_BRACKETS_TO_REPAIR: usize = 32;

const NO_INPUT: [&str; 5] = ["", "none", "n/a", "無", "无"];

/// The arguments of a native call, or of several where a server has run them together as `{…}{…}`.
pub(super) fn native(text: &str) -> Vec<Arguments> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    let objects: Option<Vec<_>> = values.map(|value| object(value.ok()?)).collect();
    let Some(mut objects) = objects else { return vec![Err(text.to_owned())] };
    // Some servers open a call with `{}`, or repeat its arguments at the end.
    objects.retain(|object| !object.is_empty());
    objects.dedup();
    if objects.is_empty() { vec![Ok(Map::new())] } else { objects.into_iter().map(Ok).collect() }
}

/// An object, nothing at all, or either of them encoded once more as a string.
pub(super) fn object(value: Value) -> Option<Map<String, Value>> {
    match value {
        Value::Object(object) => Some(object),
        Value::Null => Some(Map::new()),
        Value::String(text) if text.trim().is_empty() => Some(Map::new()),
        Value::String(text) => object(serde_json::from_str(&text).ok()?),
        _ => None,
    }
}

/// Arguments as a model writes them in prose: sloppy JSON, in a fence or not, or `city="Tokyo", hours=3`.
pub(super) fn written(text: &str) -> Arguments {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "`*()（）".contains(c));
    let read = if let Some(object) = serde_json::from_str(bare).ok().and_then(object) {
        Some(object)
    } else if NO_INPUT.iter().any(|word| bare.eq_ignore_ascii_case(word)) {
        Some(Map::new())
    } else if bare.contains(['{', '｛']) {
        braced(bare).next().and_then(sloppy_object)
    } else if bare.contains(['=', ':', '：']) {
        let pairs: Vec<_> = bare.lines().map(|line| line.trim_start_matches(['-', ' '])).collect();
        sloppy_object(&format!("{{{}}}", pairs.join(",").replace('=', ":")))
    } else {
        None
    };
    read.ok_or_else(|| text.trim().to_owned())
}

/// Each outermost `{…}` of `text`. One that never closes is left out: a value in it may be cut short.
pub(super) fn braced(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut start, mut is_quoted, mut is_escaped) = (0_usize, 0, false, false);
    text.char_indices().filter_map(move |(at, c)| {
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' if is_quoted => is_escaped = true,
            '"' if depth > 0 => is_quoted = !is_quoted,
            '{' | '｛' if !is_quoted => {
                start = if depth == 0 { at } else { start };
                depth += 1;
            }
            '}' | '｝' if !is_quoted && depth > 0 => {
                depth -= 1;
                return (depth == 0).then(|| &text[start..at + c.len_utf8()]);
            }
            _ => {}
        }
        None
    })
}

/// Takes single and curly quotes, bare words, trailing commas and full-width punctuation.
pub(super) fn sloppy_object(text: &str) -> Option<Map<String, Value>> {
    if let Ok(object) = serde_json::from_str(text) {
        return Some(object);
    }
    let ascii = |c| match c {
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        _ => c,
    };
    let text: String = text.chars().map(ascii).collect();
    if text.matches(['{', '[']).count() > MAX_BRACKETS_TO_REPAIR {
        return None;
    }
    let options = RepairOptions { ensure_ascii: false, ..RepairOptions::default() };
    let repaired = llm_json::repair_json(&text, &options).ok()?;
    // The parser files under this key what it could not place, such as most of an unquoted date.
    if repaired.contains("\"unknown\":") { None } else { serde_json::from_str(&repaired).ok() }
}
