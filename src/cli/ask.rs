//! `ask`: one question, one answer.

use std::io::{self, IsTerminal};

use serde_json::json;

use super::{
    args::Ask,
    config::layers::Layers,
    exit::Exit,
    input, keep,
    progress::{Progress, lacks_place},
    screen::{self, Stream},
};
use crate::{
    agent::{
        answer::{Status, ToolCall},
        weather_agent::WeatherAgent,
    },
    error::{Error, Result},
    lang::Lang,
    model::Usage,
    settings::Settings,
    wording::{excerpt, say},
};

pub(super) async fn run(args: Ask, layers: &Layers, trace: bool) -> Result<Exit> {
    let charts = !args.json && Stream::Out.is_terminal();
    let mut progress = Progress::new(layers.settings.lang(), trace, charts);
    let mut model = None;
    let asked = async {
        let settings = layers.checked()?;
        let agent = settings.builder().build().await?;
        model = Some(agent.model_name().to_owned());
        let question = if args.question.is_empty() && !io::stdin().is_terminal() {
            input::question(input::read_text(io::stdin()), progress.lang)?
        } else {
            args.question.join(" ")
        };
        if !agent.is_builtin() && Stream::Err.is_terminal() {
            screen::hint(&model_line(&agent, settings, progress.lang));
        }
        let mut answer = progress.follow(&mut agent.conversation(), &question).await?;
        keep::fulfil(&mut answer)?;
        Ok::<_, Error>((answer, is_planner_by_default(&agent, settings)))
    };
    let (mut answer, planner_by_default) = asked.await.inspect_err(|error| {
        if args.json {
            print_failure_after(model.as_deref(), &progress.tool_calls, progress.usage, error);
        }
    })?;

    answer.sources.extend(layers.saved_clock_note(answer.lang));
    if args.json {
        screen::json(&answer);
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
    print_failure_after(None, &[], Usage::default(), error);
}

/// With the fields of an `Answer`, so that a script always finds them.
fn print_failure_after(model: Option<&str>, calls: &[ToolCall], usage: Usage, error: &Error) {
    screen::json(&json!({
        "status": "failed", "answer": "", "verdict": null, "unread": [], "sources": [], "model": model,
        "tool_calls": calls, "usage": usage, "replaced": false, "error": error,
    }));
}
