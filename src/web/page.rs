//! The chat page: its files, which are in `page/`, and the route that answers it.

use std::sync::{Arc, LazyLock};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::header,
    response::Response,
    routing::{get, post},
};
use futures::{FutureExt, StreamExt, channel::mpsc, stream};
use serde_json::{Value, json};

use super::{
    desk::{Desk, Visit},
    reply::{self, Refusal},
};
use crate::{
    agent::{answer::Answer, conversation::Conversation},
    error::Result,
    lang::Lang,
    mcp::card,
    report::any::Report,
    wording::excerpt,
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

static STYLE: LazyLock<String> =
    LazyLock::new(|| [card::STYLE, include_str!("page/page.css")].concat());
static SCRIPT: LazyLock<String> = LazyLock::new(|| {
    card::script(&["card", "page"])
        + concat!(
            include_str!("page/store.js"),
            include_str!("page/server.js"),
            include_str!("page/turn.js"),
            include_str!("page/settings.js"),
            include_str!("page/chat.js"),
        )
});

pub(super) fn files() -> Router {
    let file = |kind: &'static str, text: &'static str| {
        let headers = [
            (header::CONTENT_TYPE, kind),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "same-origin"),
            (header::CACHE_CONTROL, "no-cache"),
        ];
        get(async move || (headers, text))
    };
    Router::new()
        .route("/", file("text/html; charset=utf-8", include_str!("page/index.html")))
        .route("/page.css", file("text/css; charset=utf-8", &STYLE))
        .route("/page.js", file("text/javascript; charset=utf-8", &SCRIPT))
        .route("/icon.svg", file("image/svg+xml", include_str!("page/icon.svg")))
}

pub(super) fn routes() -> Router<Arc<Desk>> {
    Router::new().route("/ask", post(ask))
}

/// Sends a card for each result as it arrives, and then the answer or the error.
async fn ask(State(desk): State<Arc<Desk>>, body: Bytes) -> Result<Response, Refusal> {
    let mut visit = desk.admit(&body)?;
    let lang = take_settings(&mut visit);
    let (send, events) = mpsc::unbounded();
    let work = async move {
        let show = |report: &Report, lang| {
            let card =
                json!({"report": report, "lang": lang, "sources": report.source_lines(lang)});
            let _ = send.unbounded_send(json!({"card": card}));
        };
        let answer = match visit.chat.options["brief"] == true {
            true => brief(&visit.conversation, lang, show).await,
            false => visit.answer(show).await,
        };
        let _ = send.unbounded_send(ending(answer));
    };
    let work = work.into_stream().filter_map(async |()| None);
    Ok(reply::events(stream::select(events, work).map(|event| event.to_string())))
}

/// The browser's settings hold for this one question. Gives the language of the page.
fn take_settings(Visit { conversation, chat, .. }: &mut Visit) -> Lang {
    let setting = |name: &str| excerpt(chat.options[name].as_str().unwrap_or_default(), 200);
    if !setting("home").is_empty() {
        conversation.set_location(Some(setting("home")));
    }
    let locale = setting("locale").parse().unwrap_or_default();
    conversation.set_locale(locale, &setting("region"), &setting("time_zone"));
    conversation.set_lang(setting("lang").parse().ok());
    if let Ok(units) = setting("units").parse() {
        conversation.set_units(units);
        conversation.set_wind_unit(None);
    }
    locale
}

/// For the empty page, with a card of the coming hours at home. It never calls a model.
async fn brief(
    conversation: &Conversation,
    lang: Lang,
    show: impl Fn(&Report, Lang),
) -> Result<Answer> {
    let answer = conversation.brief(lang).await?;
    if let Some(home) = conversation.home()
        && let Ok(report) = conversation.day(&home, None, lang).await
    {
        show(&report, lang);
    }
    Ok(answer)
}

fn ending(answer: Result<Answer>) -> Value {
    match answer {
        Err(error) => Refusal::from(error).body(),
        Ok(Answer { text, sources, lang, charted, cause, .. }) => json!({"answer": {
            "text": text, "sources": sources, "lang": lang, "charted": charted, "cause": cause,
        }}),
    }
}
