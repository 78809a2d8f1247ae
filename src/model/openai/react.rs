//! Text ReAct: Thought, Action, Action Input, Observation, Final Answer.

use serde_json::{Value, json};

use super::{
    arguments,
    leaked::{self, WrittenCall},
};
use crate::model::{ToolDefinition, Turn};

/// Where a turn's memo keeps its `Thought:`, which goes back in the history, unlike its other reasoning.
pub(super) const THOUGHT_MEMO: &str = "thought";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    /// The text before the first label.
    None,
    Question,
    Thought,
    Action,
    Input,
    Observation,
    Answer,
}

/// The first spelling is ours, and the only one that also counts in the middle of a line.
const SPELLINGS: [(Label, &[&str]); 6] = [
    (
        Label::Input,
        &[
            "Action Input",
            "Action_Input",
            "ActionInput",
            "行動輸入",
            "行动输入",
            "動作輸入",
            "动作输入",
        ],
    ),
    (Label::Action, &["Action", "行動", "行动", "動作", "动作"]),
    (Label::Thought, &["Thought", "思考", "想法"]),
    (Label::Observation, &["Observation", "觀察", "观察", "觀察結果", "观察结果"]),
    (
        Label::Answer,
        &[
            "Final Answer",
            "Final_Answer",
            "FinalAnswer",
            "最終答案",
            "最终答案",
            "最終回答",
            "最终回答",
        ],
    ),
    (Label::Question, &["Question"]),
];

#[derive(Debug, Default, PartialEq)]
pub(super) struct ReactStep {
    pub thought: String,
    pub calls: Vec<WrittenCall>,
    /// Empty if there are calls.
    pub answer: String,
    /// The model went on past its calls, so they are whole. What it wrote there is dropped.
    pub runs_on: bool,
}

pub(super) fn write(turn: &Turn) -> String {
    let thought = turn.memo.get(THOUGHT_MEMO).and_then(Value::as_str);
    let mut lines = Vec::from_iter(thought.map(|thought| format!("Thought: {thought}")));
    for call in &turn.calls {
        let input =
            call.arguments.as_ref().map_or_else(String::clone, |input| json!(input).to_string());
        lines.push(format!("Action: {}\nAction Input: {input}", call.name));
    }
    if turn.calls.is_empty() {
        lines.push(format!("Final Answer: {}", turn.text));
    }
    lines.join("\n")
}

pub(super) fn observation(text: &str) -> String {
    format!("Observation: {text}")
}

/// Text that is not in this format is the answer as it stands.
pub(super) fn read(text: &str, tools: &[ToolDefinition]) -> ReactStep {
    let sections = sections(text);
    let is_format = |section: &Section| match section.label {
        Label::Thought | Label::Input | Label::Answer => true,
        Label::Action => named_tool(section.body, tools).is_some(),
        Label::None | Label::Question | Label::Observation => false,
    };
    if !sections.iter().any(is_format) {
        return ReactStep { answer: text.trim().to_owned(), ..ReactStep::default() };
    }
    let mut step = ReactStep::default();
    let mut thoughts = Vec::new();
    for (position, section) in sections.iter().enumerate() {
        let later = &sections[position + 1..];
        match section.label {
            Label::Observation | Label::Answer | Label::Question if !step.calls.is_empty() => {
                step.runs_on = true;
                break;
            }
            Label::None | Label::Thought if step.calls.is_empty() => {
                thoughts.push(unfenced(section.body))
            }
            Label::Action => match action(section.body, later.first(), tools) {
                Some((name, Err(answer)))
                    if step.calls.is_empty() && label_of(&format!("{name}:"), true).is_some() =>
                {
                    step.answer = answer;
                    break;
                }
                call => step.calls.extend(call),
            },
            Label::Answer => {
                // An answer may well say "Action: take an umbrella".
                let is_prose = |next: &&Section| {
                    matches!(next.label, Label::Action | Label::Observation) && !is_format(next)
                };
                let end =
                    later.iter().find(|next| !is_prose(next)).map_or(text.len(), |next| next.start);
                unfenced(&text[section.body_start..end]).clone_into(&mut step.answer);
                break;
            }
            _ => {}
        }
    }
    thoughts.retain(|thought| !thought.is_empty());
    ReactStep { thought: thoughts.join("\n"), ..step }
}

/// The call of an `Action`, or `None` if the model says that it takes none.
fn action(body: &str, next: Option<&Section>, tools: &[ToolDefinition]) -> Option<WrittenCall> {
    if let Some((name, input)) = arguments::braced(body).next().and_then(leaked::from_json) {
        return Some((leaked::known_tool(&name, tools).map_or(name, str::to_owned), input));
    }
    let body = unfenced(body);
    let (name, inline) =
        body.split_at(body.find(['(', '（', '{', '｛', '\n']).unwrap_or(body.len()));
    if is_no_action(name) {
        return None;
    }
    let name = named_tool(body, tools).unwrap_or(name.trim());
    let input = next.filter(|next| next.label == Label::Input).map_or(inline, |next| next.body);
    Some((name.to_owned(), arguments::written(unfenced(input))))
}

/// How models say that they take no action.
fn is_no_action(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let word = text.split(|c: char| !c.is_alphanumeric() && c != '/' && c != '_').next();
    matches!(word, Some("" | "none" | "null" | "n/a" | "no" | "nothing"))
        || ["無", "无", "不需", "不用", "不使用", "不調用", "不调用"]
            .iter()
            .any(|start| text.starts_with(start))
}

/// The first tool that `text` mentions.
fn named_tool<'a>(text: &str, tools: &'a [ToolDefinition]) -> Option<&'a str> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '\\');
    text.split(|c| !is_in_name(c)).find_map(|word| leaked::known_tool(word, tools))
}

/// `text` without the lines of a code fence at either end.
fn unfenced(text: &str) -> &str {
    let is_fence = |line: &str| {
        line.trim()
            .strip_prefix("```")
            .is_some_and(|name| name.chars().all(|c| c.is_ascii_lowercase()))
    };
    let text = text.trim();
    let text =
        text.split_once('\n').filter(|(first, _)| is_fence(first)).map_or(text, |(_, rest)| rest);
    let text =
        text.rsplit_once('\n').filter(|(_, last)| is_fence(last)).map_or(text, |(rest, _)| rest);
    if is_fence(text) { "" } else { text.trim() }
}

struct Section<'a> {
    label: Label,
    start: usize,
    body_start: usize,
    body: &'a str,
}

fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections = vec![Section { label: Label::None, start: 0, body_start: 0, body: text }];
    // Where the line began, while it has held nothing but a bullet, a number or emphasis.
    let mut line_start = Some(0);
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        if let Some(last) = sections.last_mut()
            && at >= last.body_start
            && !previous.is_ascii_alphabetic()
            && let Some((label, rest)) = label_of(&text[at..], line_start.is_some())
        {
            // In `**Action:** x` the stars close after the colon. In `Answer:**hot**` they are the answer's own.
            let is_open =
                text[..at].ends_with("**") && !text[at..text.len() - rest.len()].contains('*');
            let rest = rest.strip_prefix("**").filter(|_| is_open).unwrap_or(rest);
            let start =
                line_start.unwrap_or(text[..at].trim_end_matches('*').len()).max(last.body_start);
            last.body = &text[last.body_start..start];
            sections.push(Section {
                label,
                start,
                body_start: text.len() - rest.len(),
                body: rest,
            });
        }
        line_start = if c == '\n' {
            Some(at + 1)
        } else {
            line_start.filter(|_| !c.is_alphabetic() && !"\"'{".contains(c))
        };
        previous = c;
    }
    sections
}

/// The label that `text` starts with, and what follows its colon.
fn label_of(text: &str, starts_line: bool) -> Option<(Label, &str)> {
    let after = |spelling: &&str| {
        let (word, rest) = text.split_at_checked(spelling.len())?;
        let is_same = word == *spelling || starts_line && word.eq_ignore_ascii_case(spelling);
        is_same.then(|| after_colon(rest))?
    };
    let count = if starts_line { usize::MAX } else { 1 };
    SPELLINGS
        .iter()
        .find_map(|&(label, all)| Some((label, all.iter().take(count).find_map(after)?)))
}

/// Skips the `:` of `Action:`, `Action 1:` or `**Action**：`.
fn after_colon(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(|c: char| c.is_ascii_digit() || " *_]】".contains(c));
    text.strip_prefix([':', '：'])
}
