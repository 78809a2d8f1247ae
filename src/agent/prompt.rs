//! The prompt: one tera template that gives the system message and frames each question.

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::json;
use tera::{Context, Tera};

use crate::{
    clock::Zone,
    error::{Error, Result},
    lang::Lang,
    model::ToolDefinition,
    wording::{self, say},
};

/// The built-in prompt template, as a starting point for one's own.
pub const AGENT_PROMPT: &str = include_str!("../../prompts/agent.tera");
const PLACES: &str = include_str!("../../prompts/places.tsv");
/// Parts the system message from the frame around a question.
const MARKER: &str = "{# question #}";

pub(super) struct Prompt {
    tera: Tera,
    zone: Zone,
}

pub(super) struct Variables<'a> {
    pub now: DateTime<Utc>,
    pub query: &'a str,
    /// That of the results and of our own words.
    pub language: Lang,
    /// Set only if the user chose one.
    pub answer_language: Option<Lang>,
    pub location: Option<&'a str>,
    /// Those that the question mentions.
    pub named_places: &'a [&'a (String, String)],
    pub tools: &'a [ToolDefinition],
    pub text_mode: bool,
}

#[derive(Default)]
pub(super) struct Rendered {
    pub system: String,
    pub question: String,
}

impl Prompt {
    pub fn new(template: &str, lang: Lang) -> Result<Self> {
        let invalid = |error| invalid(&error, lang);
        let template = template.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut tera = Tera::new();
        let (system, question) = match template.split_once(MARKER) {
            Some(halves) => halves,
            None => {
                tera.add_raw_template("whole", &template).map_err(invalid)?;
                let has_query =
                    tera.get_template_variables("whole").map_err(invalid)?.contains("query");
                if has_query { ("", template.as_str()) } else { (template.as_str(), "{{ query }}") }
            }
        };
        tera.add_raw_templates([("system", system), ("question", question)]).map_err(invalid)?;
        let asks = |name| tera.get_template_variables(name).map(|all| all.contains("query"));
        if !asks("question").map_err(invalid)? && !asks("system").map_err(invalid)? {
            return Err(Error::Settings(say!(lang, "setup-prompt-no-query", marker = MARKER)));
        }
        Ok(Self { tera, zone: Zone::of_this_machine() })
    }

    /// A user's template, rendered every way so that a misspelt variable shows at once.
    pub fn tried(template: &str, lang: Lang) -> Result<Self> {
        let prompt = Self::new(template, lang)?;
        for (language, text_mode) in
            [Lang::ZhTw, Lang::En].into_iter().flat_map(|lang| [(lang, false), (lang, true)])
        {
            let variables = Variables {
                now: DateTime::UNIX_EPOCH,
                query: "",
                language,
                answer_language: None,
                location: None,
                named_places: &[],
                tools: &[],
                text_mode,
            };
            prompt.fill(&variables).map_err(|error| invalid(&error, lang))?;
        }
        Ok(prompt)
    }

    pub fn render(&self, variables: &Variables) -> Result<Rendered> {
        self.fill(variables).map_err(|error| invalid(&error, variables.language))
    }

    fn fill(&self, variables: &Variables) -> Result<Rendered, tera::Error> {
        let now = self.zone.at(variables.now.timestamp());
        let day = |offset| (now.date_naive() + TimeDelta::days(offset)).to_string();
        // Both scripts get one system message, and so one entry in a server's prompt cache.
        let written_in = if variables.language == Lang::En { Lang::En } else { Lang::ZhTw };
        let places = PLACES.lines().filter_map(|line| line.split_once('\t'));
        let context = json!({
            "query": variables.query,
            "current_datetime": now.format("%Y-%m-%d %H:%M %:z").to_string(),
            "current_date": day(0),
            "weekday": wording::weekday(now.date_naive(), written_in),
            "language": variables.language.tag(),
            "timezone": self.zone.name(),
            "dates": {
                "three_days_ago": day(-3), "two_days_ago": day(-2), "yesterday": day(-1), "tomorrow": day(1), "in_two_days": day(2),
            },
            "places": places.map(|(chinese, english)| json!({"chinese": chinese, "english": english})).collect::<Vec<_>>(),
            "answer_language": variables.answer_language.map_or("", Lang::tag),
            "location": variables.location.unwrap_or_default(),
            "named_places": variables.named_places.iter().map(|(name, place)| json!({"name": name, "place": place})).collect::<Vec<_>>(),
            "text_mode": variables.text_mode,
            "tools": variables.tools.iter().map(|tool| json!({
                "name": tool.name, "description": tool.description, "arguments": signature(tool),
            })).collect::<Vec<_>>(),
        });
        let context = Context::from_serialize(&context)?;
        let render = |name| self.tera.render(name, &context).map(|text| text.trim().to_owned());
        Ok(Rendered { system: render("system")?, question: render("question")? })
    }
}

/// `city?: string, hours?: integer`
fn signature(tool: &ToolDefinition) -> String {
    let schema = &tool.parameters;
    let is_required = |name: &str| {
        schema["required"].as_array().is_some_and(|names| names.iter().any(|each| each == name))
    };
    let argument = |(name, property): (&String, &serde_json::Value)| {
        let kind = property.get("enum").map_or_else(
            || property["type"].as_str().unwrap_or_default().to_owned(),
            ToString::to_string,
        );
        format!("{name}{}: {kind}", if is_required(name) { "" } else { "?" })
    };
    schema["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .map(argument)
        .collect::<Vec<_>>()
        .join(", ")
}

fn invalid(error: &tera::Error, lang: Lang) -> Error {
    Error::Settings(say!(lang, "setup-prompt", cause = wording::excerpt(&error.to_string(), 300)))
}
