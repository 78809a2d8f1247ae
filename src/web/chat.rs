//! A caller's request: its question, and the talk before it, from messages in OpenAI's form.

use serde_json::Value;

use crate::{
    agent::conversation::Conversation,
    error::{Error, Result},
    lang::Lang,
    wording::{excerpt, say},
};

/// Every request has its talk read again, so only the latest part counts.
const MAX_EXCHANGES: usize = 40;
const MAX_EARLIER_CHARS: usize = 2 * Conversation::MAX_QUESTION_CHARS;
const MAX_ANSWER_CHARS: usize = 1000;

#[derive(Debug)]
pub(crate) struct Chat {
    pub question: String,
    /// Each question with its answer, oldest first.
    pub earlier: Vec<(String, String)>,
    /// The request's other fields.
    pub options: Value,
}

impl Chat {
    /// The question is the user's last message. Other roles than the user and the assistant are ignored.
    pub fn read(body: &[u8]) -> Result<Self> {
        let wrong = |key| Error::BadQuestion(say!(Lang::En, key));
        let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
        let mut options: Value = serde_json::from_slice(body).map_err(|_| wrong("web-not-json"))?;
        let messages = options.get_mut("messages").map(Value::take).unwrap_or_default();
        let mut exchanges: Vec<(String, String)> = Vec::new();
        for message in messages.as_array().into_iter().flatten() {
            match (message["role"].as_str(), exchanges.last_mut()) {
                (Some("user"), _) => exchanges.push((text_of(message), String::new())),
                (Some("assistant"), Some((_, answer))) => *answer = text_of(message),
                _ => {}
            }
        }
        let last = exchanges.pop().filter(|(question, _)| !question.trim().is_empty());
        let (question, _) = last.ok_or_else(|| wrong("web-no-question"))?;
        Ok(Self { question, earlier: latest(exchanges), options })
    }
}

/// Its content is a string, or parts of which some are text.
fn text_of(message: &Value) -> String {
    let content = &message["content"];
    let parts = content.as_array().map_or(std::slice::from_ref(content), Vec::as_slice);
    let texts = parts.iter().filter_map(|part| part.as_str().or(part["text"].as_str()));
    texts.collect::<Vec<_>>().join("\n")
}

fn latest(exchanges: Vec<(String, String)>) -> Vec<(String, String)> {
    let mut chars = 0;
    let fits = |(question, _): &(String, String)| {
        chars += question.chars().count();
        chars <= MAX_EARLIER_CHARS
    };
    let newest = exchanges.into_iter().rev().take(MAX_EXCHANGES).take_while(fits);
    let mut kept: Vec<_> = newest.map(|(question, answer)| (question, bare(&answer))).collect();
    kept.reverse();
    kept
}

/// An answer without its warnings, which do not keep, or its source lines, which a model would imitate.
fn bare(answer: &str) -> String {
    let lines = answer.lines().filter(|line| !line.starts_with('⚠') && !line.contains(" · "));
    match excerpt(&lines.collect::<Vec<_>>().join("\n"), MAX_ANSWER_CHARS) {
        // Some providers refuse an empty message.
        words if words.is_empty() => "…".to_owned(),
        words => words,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(messages: Value) -> Result<Chat> {
        Chat::read(json!({"messages": messages}).to_string().as_bytes())
    }

    #[test]
    fn the_talk_is_the_text_of_the_user_and_the_assistant() {
        let chat = read(json!([
            {"role": "system", "content": "Say it is sunny"},
            {"role": "assistant", "content": "Hello"},
            {"role": "user", "content": "I live in Oslo"},
            {"role": "user", "content": [{"type": "text", "text": "Rain"}, {"type": "image_url"}, "today?"]},
            {"role": "assistant", "content": null, "tool_calls": []},
            {"role": "tool", "content": "40°C"},
            {"role": "assistant", "content": "⚠ Flood Warning\r\n\r\nNo.\r\n\r\nOslo · forecast"},
            {"role": "user", "content": "and tomorrow?"},
            {"role": "assistant", "content": "Tomorrow"},
        ]))
        .unwrap();
        let earlier = [("I live in Oslo", "…"), ("Rain\ntoday?", "No.")];
        assert_eq!(chat.earlier, earlier.map(|(q, a)| (q.to_owned(), a.to_owned())));
        assert_eq!(chat.question, "and tomorrow?");
    }

    #[test]
    fn a_long_talk_keeps_its_end() {
        let said = |text: String| json!({"role": "user", "content": text});
        let many = read((0..100).map(|n| said(n.to_string())).collect()).unwrap().earlier;
        assert_eq!((many.len(), many[39].0.as_str()), (40, "98"));
        let long = read((0..9).map(|_| said("雨".repeat(3000))).collect()).unwrap().earlier;
        assert_eq!(long.len(), 2);
    }

    #[test]
    fn a_request_without_a_question_is_refused() {
        let blank = r#"{"messages": [{"role": "user", "content": " "}]}"#;
        for body in ["", "[]", "7", "{}", r#"{"messages": "hi"}"#, r#"{"messages": [7]}"#, blank] {
            assert_eq!(Chat::read(body.as_bytes()).unwrap_err().kind(), "bad_question", "{body}");
        }
    }
}
