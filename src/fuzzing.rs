//! The ways in for `tests/fuzz`. Each must return, whatever it is given.

use chrono::{DateTime, Utc};

use crate::{
    agent::check::{self, Evidence},
    asker::Asker,
    dates::{self, when::LocalNow},
    lang::Lang,
    model::{ToolDefinition, openai},
    planner::plan::Plan,
    question::dialogue::DialogueState,
    report::{
        any::Report,
        outlook::{
            activity::Criteria,
            conditions::{clause::listed, parse},
        },
    },
    stations,
    text::Folded,
    units::Units,
    web::chat::Chat,
};

/// As a whole date, and as a sentence with dates in it.
pub fn date(text: &str, now: DateTime<Utc>) {
    let here = LocalNow { now: now.fixed_offset(), latitude: -30.0 };
    if let Ok(when) = dates::resolve_for(text, Some("GB"), here) {
        assert!(when.start <= when.end, "{when:?}");
    }
    let folded = Folded::new(text);
    for span in dates::find(&folded) {
        let _ = dates::resolve_for(folded.original(span), None, here);
    }
}

/// Read, planned, and phrased with a result that need not fit it.
pub fn question(text: &str, now: DateTime<Utc>, report: &std::sync::Arc<Report>) {
    let plan = Plan::new(text, &DialogueState::default(), now, &Asker::default());
    let results: Vec<_> = plan.calls(&[]).iter().map(|_| Ok(report.clone())).collect();
    plan.calls(&results);
    plan.phrase(&results, Lang::of(text, None));
}

/// As a reply's body, and as the text of one.
pub fn model_stream(body: &[u8]) {
    let parameters = serde_json::json!({"properties": {"city": {"type": "string"}}});
    let tools =
        [ToolDefinition { name: "get_weather".to_owned(), description: String::new(), parameters }];
    let as_text =
        serde_json::json!({"choices": [{"message": {"content": String::from_utf8_lossy(body)}}]});
    for body in [body, as_text.to_string().as_bytes()] {
        if let Ok(turn) = openai::fuzzing::assemble(body.chunks(7), &tools) {
            assert!(
                !turn.text.contains('\x1b') && turn.calls.iter().all(|call| !call.name.is_empty())
            );
        }
    }
}

/// As a model's answer.
pub fn answer(text: &str, reports: &[&Report]) {
    check::unbacked(
        text,
        &Evidence {
            reports,
            earlier: &[],
            questions: &["Oslo tomorrow?"],
            lang: Lang::of(text, None),
        },
    );
}

/// As the body of a request to the chat API, and as a message in one.
pub fn chat_request(body: &[u8]) {
    let message = serde_json::json!({"role": "user", "content": String::from_utf8_lossy(body)});
    let wrapped = serde_json::json!({"messages": [message, message]}).to_string();
    for chat in [body, wrapped.as_bytes()].into_iter().flat_map(Chat::read) {
        assert!(!chat.question.trim().is_empty());
        assert!(chat.earlier.iter().all(|(_, answer)| !answer.is_empty()));
    }
}

/// As `days_with` and as `when`. What was read must read the same from its standard text, which results hold.
pub fn conditions(text: &str) {
    for units in [Units::Metric.into(), Units::Imperial.into()] {
        let _ = Criteria::read(text, &units);
        if let Ok(clauses) = parse::clauses(text, &units) {
            assert_eq!(parse::clauses(&listed(&clauses), &units), Ok(clauses));
        }
    }
}

/// As each document of each network of stations.
pub fn station_document(body: &[u8], now: DateTime<Utc>) {
    stations::fuzzing::read(body, now.date_naive());
}
