//! Keeps a request, with room for its reply, inside the model's context.

use super::history::History;
use crate::model::{Message, ToolReply};

/// What the built-in prompt and the tools stay within.
const PROMPT_TOKENS: usize = 1700;
const REPLY_TOKENS: usize = 600;
/// A chat template's markers around a message or a call.
const FRAMING_TOKENS: usize = 12;
/// Less than this of a text is of no use.
const SHORTEST_CUT_TOKENS: usize = 40;
const GAP: &str = "\n[…]\n";

pub(super) struct Fitted {
    pub messages: Vec<Message>,
    /// Whether part of this question or of its results is left out.
    pub is_cut: bool,
}

/// The history and then `present`: this question and its steps. Old results go first, then whatever of the new
/// ones passes two thirds of the room, then old exchanges. `None` if no cut makes `present` fit.
pub(super) fn fit(
    history: &History,
    mut present: Vec<Message>,
    context_tokens: usize,
) -> Option<Fitted> {
    let room = context_tokens.saturating_sub(PROMPT_TOKENS + REPLY_TOKENS);
    let mut past: Vec<_> = history.exchanges().map(|exchange| exchange.messages.clone()).collect();
    let past_cost =
        |past: &[Vec<Message>]| past.iter().map(|messages| cost(messages)).sum::<usize>();
    let whole = cost(&present);
    for index in 0..past.len() {
        if past_cost(&past) + whole > room
            && let Some(messages) = past.get_mut(index)
        {
            forget_results(messages);
        }
    }
    while !past.is_empty() && past_cost(&past) + whole.min(room * 2 / 3) > room {
        past.remove(0);
    }
    let left = room - past_cost(&past);
    if whole > left {
        // The longest texts are cut to one length: the greatest that fits.
        let lengths: Vec<_> = (SHORTEST_CUT_TOKENS..left).collect();
        let fitting = lengths.partition_point(|&length| cost(&cut(&present, length)) <= left);
        present = cut(&present, *lengths.get(fitting.checked_sub(1)?)?);
    }
    Some(Fitted {
        messages: past.into_iter().flatten().chain(present).collect(),
        is_cut: whole > left,
    })
}

/// A call must keep its reply, so that is emptied.
fn forget_results(messages: &mut Vec<Message>) {
    messages.retain(|message| !matches!(message, Message::HeadStart(_)));
    for message in messages {
        if let Message::Tool(reply) = message {
            reply.text.clear();
        }
    }
}

/// Each text that is over `length` tokens loses its middle: headings come first, and verdicts and the question often last.
fn cut(messages: &[Message], length: usize) -> Vec<Message> {
    let mut messages = messages.to_vec();
    for message in &mut messages {
        let text = match message {
            Message::Question(text) | Message::HeadStart(text) | Message::Correction(text) => text,
            Message::Tool(ToolReply { text, .. }) => text,
            Message::Assistant(turn) => &mut turn.text,
        };
        if tokens(text) > length {
            let head = &text[..bytes_within(text.chars(), length * 2 / 3)];
            let tail = &text[text.len() - bytes_within(text.chars().rev(), length / 3)..];
            // Half a row could pass for other figures.
            let head = head.rsplit_once('\n').map_or(head, |(rows, _)| rows);
            let tail = tail.split_once('\n').map_or(tail, |(_, rows)| rows);
            *text = [head, GAP, tail].concat();
        }
    }
    messages
}

fn cost(messages: &[Message]) -> usize {
    let of = |message: &Message| match message {
        Message::Question(text) | Message::HeadStart(text) | Message::Correction(text) => {
            tokens(text)
        }
        Message::Tool(reply) => tokens(&reply.text),
        Message::Assistant(turn) => {
            let calls = turn.calls.iter().map(|call| {
                let arguments = call
                    .arguments
                    .clone()
                    .map_or_else(String::from, |map| serde_json::Value::from(map).to_string());
                FRAMING_TOKENS + tokens(&call.name) + tokens(&arguments)
            });
            tokens(&turn.text) + calls.sum::<usize>()
        }
    };
    messages.iter().map(|message| FRAMING_TOKENS + of(message)).sum()
}

/// An estimate that errs high, since every model has its own tokenizer.
fn tokens(text: &str) -> usize {
    text.chars().map(quarters).sum::<usize>().div_ceil(4)
}

fn bytes_within(chars: impl Iterator<Item = char>, tokens: usize) -> usize {
    let mut spent = 0;
    let fits = |c: &char| {
        spent += quarters(*c);
        spent <= tokens * 4
    };
    chars.take_while(fits).map(char::len_utf8).sum()
}

/// What a character costs, in quarters of a token.
fn quarters(c: char) -> usize {
    match c {
        'a'..='z' | 'A'..='Z' | ' ' => 1,
        '\0'..='\u{7ff}' => 4,
        '\u{800}'..='\u{ffff}' => 5,
        _ => 12,
    }
}
