//! `ask`: one question, one answer.

use std::io::{self, IsTerminal};

use serde::Serialize;

use super::{
    args::Ask,
    exit::Exit,
    input,
    progress::{Progress, lacks_place},
    screen::{self, Stream},
};
use crate::{
    agent::{
        answer::{Answer, Status, ToolCall},
        weather_agent::WeatherAgent,
    },
    error::{Error, Result},
    lang::Lang,
    model::Usage,
    report::verdict::Verdict,
    settings::Settings,
    wording::{excerpt, say},
};

pub(super) async fn run(args: Ask, settings: Result<Settings>, trace: bool) -> Result<Exit> {
    let lang = settings.as_ref().ok().and_then(|settings| settings.tools.asker.lang);
    let charts = !args.json && Stream::Out.is_terminal();
    let mut progress = Progress::new(lang.unwrap_or_else(screen::locale), trace, charts);
    let mut model = None;
    let asked = async {
        let settings = settings?;
        let agent = WeatherAgent::new(&settings).await?;
        model = Some(agent.model_name().to_owned());
        let question = if args.question.is_empty() && !io::stdin().is_terminal() {
            input::question(input::read_text(io::stdin()), progress.lang)?
        } else {
            args.question.join(" ")
        };
        if !agent.is_builtin() && Stream::Err.is_terminal() {
            screen::hint(&model_line(&agent, &settings, progress.lang));
        }
        let answer = progress.follow(&mut agent.conversation(), &question).await?;
        Ok::<_, Error>((answer, is_planner_by_default(&agent, &settings)))
    };
    let (answer, planner_by_default) = asked.await.inspect_err(|error| {
        if args.json {
            let (tool_calls, usage) = (&progress.tool_calls, progress.usage);
            screen::json(&Json { model: model.as_deref(), tool_calls, usage, ..error.into() });
        }
    })?;

    if args.json {
        screen::json(&Json::from(&answer));
    } else {
        progress.print(&answer);
    }
    if lacks_place(&answer) {
        screen::hint(&say!(answer.lang, "cli-set-location"));
    }
    if planner_by_default {
        screen::hint(&say!(answer.lang, "cli-no-model"));
    }
    Ok(if answer.status == Status::Answered { Exit::Done } else { Exit::NoAnswer })
}

/// Which model answers, and where the questions go.
pub(super) fn model_line(agent: &WeatherAgent, settings: &Settings, lang: Lang) -> String {
    let host = settings.model.effective_base_url().and_then(|url| url.split('/').nth(2));
    let model = match host {
        Some(host) => format!("{} ({host})", excerpt(agent.model_name(), 80)),
        None => say!(lang, "cli-planner"),
    };
    say!(lang, "cli-model", model = model)
}

/// Whether the planner answers because no model is set, rather than by choice.
pub(super) fn is_planner_by_default(agent: &WeatherAgent, settings: &Settings) -> bool {
    agent.is_builtin() && settings.model.name.is_none()
}

pub(super) fn print_failure(error: &Error) {
    screen::json(&Json::from(error));
}

/// What `--json` prints. Every field is always there.
#[derive(Default, Serialize)]
struct Json<'a> {
    status: &'static str,
    answer: &'a str,
    verdict: Option<Verdict>,
    unread: &'a [String],
    sources: &'a [String],
    model: Option<&'a str>,
    tool_calls: &'a [ToolCall],
    usage: Usage,
    replaced: bool,
    error: Option<JsonError>,
}

#[derive(Serialize)]
struct JsonError {
    kind: &'static str,
    message: String,
}

impl From<&Error> for JsonError {
    fn from(error: &Error) -> Self {
        Self { kind: error.kind(), message: error.to_string() }
    }
}

impl From<&Error> for Json<'_> {
    fn from(error: &Error) -> Self {
        Self { status: "failed", error: Some(error.into()), ..Self::default() }
    }
}

impl<'a> From<&'a Answer> for Json<'a> {
    fn from(answer: &'a Answer) -> Self {
        Self {
            status: if answer.status == Status::Answered { "answered" } else { "no_answer" },
            answer: &answer.text,
            verdict: answer.verdict,
            unread: &answer.unread,
            sources: &answer.sources,
            model: Some(&answer.model),
            tool_calls: &answer.tool_calls,
            usage: answer.usage,
            replaced: answer.replaced,
            error: answer.cause.as_ref().map(JsonError::from),
        }
    }
}
