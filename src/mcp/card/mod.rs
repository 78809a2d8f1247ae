//! The card: a result as a picture, for hosts with MCP Apps and for the chat page. The scripts beside this file draw it.

use std::{collections::BTreeMap, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentValue};
use rmcp::model::{ExtensionCapabilities, JsonObject, MetaObject, ResourceContents, object};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::{
    lang::Lang,
    report::{
        any::Report,
        condition::Condition,
        hazard::Hazard,
        outlook::conditions::clause::{Clause, Kind},
        variable::Variable,
    },
    tools::{
        geocode::GeocodeCity,
        tool::{Tool, ToolArguments},
    },
    wording,
};

pub(super) const URI: &str = "ui://weather-agent/card.html";
const MIME_TYPE: &str = "text/html;profile=mcp-app";
/// The `_meta` key under which a result says what was asked.
const CALL: &str = "weather-agent/call";

pub(crate) const STYLE: &str = include_str!("card.css");
const SCRIPT: &str = concat!(
    include_str!("elements.js"),
    include_str!("words.js"),
    include_str!("icons.js"),
    include_str!("points.js"),
    include_str!("chart.js"),
    include_str!("rows.js"),
    include_str!("weather.js"),
    include_str!("climate.js"),
    include_str!("surveys.js"),
    include_str!("windows.js"),
    include_str!("warnings.js"),
    include_str!("storms.js"),
    include_str!("card.js"),
);

static DOCUMENT: LazyLock<String> = LazyLock::new(|| {
    let script = script(&["card"]) + include_str!("host.js");
    include_str!("host.html").replace("/* style */", STYLE).replace("/* script */", &script)
});

/// The code that draws a card, with its words and all those of the catalogues `areas`.
pub(crate) fn script(areas: &[&str]) -> String {
    let words = [Lang::ZhTw, Lang::ZhCn, Lang::En].map(|lang| (lang.tag(), words(areas, lang)));
    let words = json!(BTreeMap::from(words)).to_string().replace('<', "\\u003c");
    format!("\"use strict\";\nconst WORDS = {words};\n{SCRIPT}")
}

fn words(areas: &[&str], lang: Lang) -> BTreeMap<String, String> {
    let borrowed = include_str!("messages.txt").lines().filter(|line| !line.starts_with('#'));
    let own = areas.iter().flat_map(|area| wording::keys_of(area));
    let entries = borrowed.flat_map(str::split_whitespace).chain(own);
    let json_name = |value: Value| value.as_str().unwrap_or_default().to_owned();
    let conditions = (0..100).filter_map(|code| Condition::from_wmo(code.into()));
    let conditions = conditions.map(|it| (json_name(json!(it)), it.words(lang)));
    let variables = Variable::ALL.iter().map(|it| (it.key().to_owned(), it.words(lang)));
    let hazards = Hazard::all().map(|it| (format!("hazard-{}", it.key()), it.words(lang)));
    let kinds = Kind::iter().flat_map(|kind| [Clause::Is(kind), Clause::Not(kind)]);
    let kinds = kinds.map(|it| (format!("kind-{it}"), it.words(lang)));
    let messages = entries.flat_map(|entry| variants(entry, lang));
    messages.chain(conditions).chain(variables).chain(hazards).chain(kinds).collect()
}

/// The messages of one entry in `messages.txt`.
fn variants(entry: &str, lang: Lang) -> Vec<(String, String)> {
    let [key, argument, values] = entry.split([':', '=']).collect::<Vec<_>>()[..] else {
        return vec![(entry.to_owned(), wording::template(lang, entry, &FluentArgs::new()))];
    };
    let variant = |value| {
        let arguments = FluentArgs::from_iter([(argument, FluentValue::try_number(value))]);
        (format!("{key}:{value}"), wording::template(lang, key, &arguments))
    };
    values.split(',').map(variant).collect()
}

pub(super) fn extension() -> ExtensionCapabilities {
    [("io.modelcontextprotocol/ui".to_owned(), object(json!({"mimeTypes": [MIME_TYPE]})))].into()
}

/// What tells a host to show the card for `tool`, if the card can draw its result.
pub(super) fn link(tool: &Tool) -> Option<MetaObject> {
    (tool.name != GeocodeCity::NAME).then(|| ui(json!({"resourceUri": URI})))
}

/// What a card needs to ask for the same result again, even on a later day.
pub(super) fn resolved_call(
    tool: &Tool,
    arguments: &JsonObject,
    report: &Report,
    lang: Lang,
) -> Option<MetaObject> {
    let call = json!({
        "name": tool.name, "arguments": arguments, "lang": lang,
        "place": report.place_name(lang), "dates": report.target_dates(),
    });
    link(tool).map(|_| MetaObject(object(json!({CALL: call}))))
}

pub(super) fn read() -> ResourceContents {
    let page = ResourceContents::text(DOCUMENT.as_str(), URI).with_mime_type(MIME_TYPE);
    page.with_meta(ui(json!({"prefersBorder": true})))
}

fn ui(settings: Value) -> MetaObject {
    MetaObject(object(json!({"ui": settings})))
}
