//! The card that hosts with MCP Apps show beside a result. `card.html` draws it.

use std::{collections::BTreeMap, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentValue};
use rmcp::model::{ExtensionCapabilities, JsonObject, MetaObject, ResourceContents, object};
use serde_json::{Value, json};

use crate::{
    lang::Lang,
    report::{condition::Condition, hazard::Hazard, variable::Variable},
    tools::{
        find_time::FindTime,
        geocode::GeocodeCity,
        tool::{Tool, ToolArguments},
    },
    wording,
};

pub(super) const URI: &str = "ui://weather-agent/card.html";
const MIME_TYPE: &str = "text/html;profile=mcp-app";

/// The messages that the card says, besides the names of conditions and variables. After a colon comes the
/// value that chooses a variant.
const MESSAGES: &str = "
    word-source-archive word-source-recent word-source-forecast word-source-typical
    word-air-good word-air-moderate word-air-unhealthy-for-sensitive word-air-unhealthy
    word-air-very-unhealthy word-air-hazardous
    report-credit report-credit-air report-credit-sea report-stands-in report-namesakes word-list-separator
    report-stale-minutes report-stale-hours report-stale-days report-no-data report-missing-hours
    report-incomplete-days report-problem report-typical-note report-now report-event:rain report-event:snow report-wet-days
    report-sun report-polar-day report-polar-night report-days-with report-match-count report-unsearched
    report-rank:warmest report-rank:coldest report-rank:wettest report-rank:driest report-rank:best_outdoors
    report-air-source report-air-legend report-pollen-legend report-no-pollen-data report-sea-source
    report-sea-legend report-climate-source report-all-year report-normal report-normal-of report-means
    report-warmer:0 report-warmer:1 report-warmer:2 report-wetter:0 report-wetter:1 report-wetter:2
    warning-source warning-credit warning-from warning-until warning-issued warning-none
    warning-unchecked warning-incomplete warning-not-covered warning-covers warning-more
    station-agency:JMA station-agency:CWA station-agency:HKO station-label station-measured station-sampled
    station-field:temp_max station-field:temp_min station-field:precipitation station-field:temperature
    station-field:humidity station-field:wind_speed station-field:wind_direction station-field:condition
    station-at-time station-source station-normals-source station-model-hours station-at-least
    station-records station-records-of-dates station-records-missing
    station-record:hottest station-record:coldest station-record:wettest station-text-snow";
/// The messages' arguments. The card fills them in.
const BLANKS: &str = "agency area cause condition count date dates detail fields issuer km link measured model \
    name others scale searched span station time unit value whole years";

static PAGE: LazyLock<String> = LazyLock::new(|| {
    let words = [Lang::ZhTw, Lang::ZhCn, Lang::En].map(|lang| (lang.tag(), words(lang)));
    let words = json!(BTreeMap::from(words)).to_string().replace('<', "\\u003c");
    include_str!("card.html").replace("{/* words */}", &words)
});

fn words(lang: Lang) -> JsonObject {
    let message = |entry: &str| {
        let blanks = BLANKS.split_whitespace().map(|name| (name, format!("{{{name}}}")));
        let mut arguments = FluentArgs::from_iter(blanks);
        let (key, variant) = entry.split_once(':').unwrap_or((entry, "{name}"));
        arguments.set("name", variant);
        arguments.set("level", FluentValue::try_number(variant));
        (entry.to_owned(), wording::message(lang, key, &arguments))
    };
    let json_name = |value: Value| value.as_str().unwrap_or_default().to_owned();
    let conditions = (0..100).filter_map(|code| Condition::from_wmo(code.into()));
    let conditions = conditions.map(|it| (json_name(json!(it)), it.words(lang)));
    let variables = Variable::ALL.iter().map(|it| (it.key().to_owned(), it.words(lang)));
    let hazards = Hazard::all().map(|it| (format!("hazard-{}", it.key()), it.words(lang)));
    let all =
        MESSAGES.split_whitespace().map(message).chain(conditions).chain(variables).chain(hazards);
    all.map(|(key, words)| (key, words.into())).collect()
}

pub(super) fn extension() -> ExtensionCapabilities {
    [("io.modelcontextprotocol/ui".to_owned(), object(json!({"mimeTypes": [MIME_TYPE]})))].into()
}

/// What tells a host to show the card for `tool`, if the card can draw its result.
pub(super) fn link(tool: &Tool) -> Option<MetaObject> {
    (![GeocodeCity::NAME, FindTime::NAME].contains(&tool.name))
        .then(|| ui(json!({"resourceUri": URI})))
}

pub(super) fn read() -> ResourceContents {
    let page = ResourceContents::text(PAGE.as_str(), URI).with_mime_type(MIME_TYPE);
    page.with_meta(ui(json!({"prefersBorder": true})))
}

fn ui(settings: Value) -> MetaObject {
    MetaObject(object(json!({"ui": settings})))
}
