//! The server's resources and its prompt. Both are about a city.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rmcp::{ErrorData, model::*};
use serde_json::json;

use crate::{
    lang::Lang,
    places,
    tools::parameter::{self, CITY, Parameter, Shape},
    wording::excerpt,
};

const URI_PREFIX: &str = "weather://cities/";
const URI_TEMPLATE: &str = "weather://cities/{cityName}";
const MIME_TYPE: &str = "application/json";
const LISTED: [&str; 5] = ["São Paulo", "Rio de Janeiro", "Brasília", "Curitiba", "Belo Horizonte"];
const PROMPT_NAME: &str = "weather-query";
const PROMPT_TEMPLATE: &str = include_str!("../../prompts/weather-query.tera");
const MAX_COMPLETIONS: usize = 20;

pub(super) fn resources() -> Vec<Resource> {
    let resource = |name| {
        let uri = format!("{URI_PREFIX}{}", utf8_percent_encode(name, NON_ALPHANUMERIC));
        Resource::new(uri, name)
            .with_description(format!("The coordinates of {name}"))
            .with_mime_type(MIME_TYPE)
    };
    LISTED.map(resource).into()
}

pub(super) fn template() -> ResourceTemplate {
    ResourceTemplate::new(URI_TEMPLATE, "city-coordinates")
        .with_title("City coordinates")
        .with_description("The name, latitude and longitude of any place in the built-in table")
        .with_mime_type(MIME_TYPE)
}

pub(super) fn read(uri: &str) -> Result<ResourceContents, ErrorData> {
    let name =
        uri.strip_prefix(URI_PREFIX).map(|name| percent_decode_str(name).decode_utf8_lossy());
    let Some(place) = name.and_then(|name| places::lookup(&name, Lang::of(&name, None)).found())
    else {
        let uri = excerpt(uri, 200);
        return Err(ErrorData::resource_not_found(
            format!("No known place is at {uri}; try geocode_city."),
            Some(json!({"uri": uri})),
        ));
    };
    let city =
        json!({"name": place.name, "latitude": place.coord.lat, "longitude": place.coord.lon});
    Ok(ResourceContents::text(city.to_string(), uri).with_mime_type(MIME_TYPE))
}

pub(super) fn prompt() -> Prompt {
    let arguments = vec![
        PromptArgument::new("city").with_description("The place to ask about").with_required(true),
        PromptArgument::new("language")
            .with_description("The language of the reply (default pt-BR)")
            .with_required(false),
    ];
    Prompt::new(PROMPT_NAME, Some("Asks for a city's current weather"), Some(arguments))
        .with_title("Weather query")
}

pub(super) fn render_prompt(request: GetPromptRequestParams) -> Result<GetPromptResult, ErrorData> {
    if request.name != PROMPT_NAME {
        return Err(ErrorData::invalid_params(format!("The only prompt is {PROMPT_NAME}."), None));
    }
    const PARAMETERS: [Parameter; 2] = [CITY.required(), Parameter::new("language", Shape::Text)];
    let mut given = request.arguments.unwrap_or_default();
    given.retain(|name, _| name == "city" || name == "language");
    let arguments = parameter::read(&PARAMETERS, &given, Lang::En)
        .map_err(|error| ErrorData::invalid_params(error.to_string(), None))?;
    let word = |name| arguments.get(name).and_then(|value| value.as_str());
    let city = word("city").unwrap_or_default();
    let mut context = tera::Context::new();
    context.insert("city", city);
    context.insert("language", word("language").unwrap_or("pt-BR"));
    let text = tera::Tera::one_off(PROMPT_TEMPLATE, &context, false)
        .map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
    Ok(GetPromptResult::new(vec![PromptMessage::new_text(Role::User, text.trim())])
        .with_description(format!("The weather in {city}")))
}

pub(super) fn complete(request: &CompleteRequestParams) -> CompleteResult {
    let is_city = match request.argument.name.as_str() {
        "city" => request.r#ref.as_prompt_name() == Some(PROMPT_NAME),
        "cityName" => request.r#ref.as_resource_uri() == Some(URI_TEMPLATE),
        _ => false,
    };
    let names = match request.argument.value.trim() {
        _ if !is_city => Vec::new(),
        "" => LISTED.map(str::to_owned).into(),
        prefix => places::suggest::complete(prefix, MAX_COMPLETIONS),
    };
    CompletionInfo::new(names).map(CompleteResult::new).unwrap_or_default()
}
