//! One question as the user sees it: the spinner, the trace, the charts and then the answer.

use chrono::NaiveDate;
use serde_json::Value;

use super::{
    draw::{
        self,
        canvas::Canvas,
        markdown,
        palette::{ACCENT, DIM},
        text::{paint, wrap},
    },
    screen::{self, Stream},
    spinner::Spinner,
};
use crate::{
    agent::{
        answer::{Answer, Event, ToolCall},
        conversation::Conversation,
    },
    error::{Error, Result},
    lang::Lang,
    model::Usage,
    wording::{self, excerpt, inert, say},
};

pub(super) struct Progress {
    pub lang: Lang,
    /// The calls and tokens so far, which a failed question has no [`Answer`] to hold.
    pub tool_calls: Vec<ToolCall>,
    pub usage: Usage,
    trace: bool,
    charts: bool,
    sources_shown: Vec<String>,
}

impl Progress {
    pub fn new(lang: Lang, trace: bool, charts: bool) -> Self {
        let (tool_calls, usage, sources_shown) = Default::default();
        Self { lang, tool_calls, usage, trace, charts, sources_shown }
    }

    /// Asks, and shows each step as it happens. Dropping the future cancels the question.
    pub async fn follow(
        &mut self,
        conversation: &mut Conversation,
        question: &str,
    ) -> Result<Answer> {
        self.lang = conversation.lang_of(question);
        let (sender, mut events) = tokio::sync::mpsc::unbounded_channel();
        let asking = conversation.ask_with_events(question, move |event| drop(sender.send(event)));
        let mut asking = std::pin::pin!(asking);
        let mut spinner = Spinner::new(String::new());
        let answer = loop {
            tokio::select! {
                biased;
                Some(event) = events.recv() => self.show(event, &mut spinner),
                answer = &mut asking => break answer,
                never = spinner.spin() => match never {},
            }
        };
        while let Ok(event) = events.try_recv() {
            self.show(event, &mut spinner);
        }
        answer
    }

    fn show(&mut self, event: Event, spinner: &mut Spinner) {
        spinner.erase();
        match event {
            Event::Thinking { lang, .. } => {
                let key = if self.tool_calls.is_empty() { "cli-thinking" } else { "cli-writing" };
                spinner.label = say!(lang, key);
            }
            Event::Spent(usage) => self.usage += usage,
            Event::Thought(thought) => self.trace("Thought", &thought),
            Event::ToolStarted { name, arguments, head_start } => {
                self.trace(
                    if head_start { "Head start" } else { "Action" },
                    &format!("{name} {arguments}"),
                );
                spinner.label = looking_up(&arguments, self.lang);
            }
            Event::ToolFinished(call) => {
                self.trace("Observation", &call.text);
                self.chart(&call);
                self.tool_calls.push(call);
            }
            Event::SentBack => self.trace("Check", &say!(self.lang, "agent-sent-back")),
            Event::Notice(notice) => screen::warning(&notice),
        }
    }

    fn trace(&self, step: &str, text: &str) {
        if self.trace {
            let label = paint(ACCENT, &format!("{step}: "));
            Stream::Err.lines(&wrap(inert(text).trim(), Stream::Err.prose_width(), &label, "  "));
        }
    }

    fn chart(&mut self, call: &ToolCall) {
        let is_repeat = || self.tool_calls.iter().any(|earlier| earlier.result == call.result);
        let Ok(report) = call.outcome() else { return };
        if !self.charts || is_repeat() {
            return;
        }
        let chart = draw::glance(report, Canvas { width: Stream::Out.width(), lang: self.lang });
        if !chart.is_empty() {
            Stream::Out.lines(&[vec![String::new()], chart].concat());
            self.sources_shown.extend(report.source_lines(self.lang));
        }
    }

    /// Prints the answer, and those of its sources that no chart has shown.
    pub fn print(&self, answer: &Answer) {
        if !self.sources_shown.is_empty() {
            Stream::Out.write("\n");
        }
        if answer.model == "builtin" || answer.replaced || answer.cause.is_some() {
            let is_drawn = |line: &&str| {
                !self.sources_shown.is_empty() && answer.charted.iter().any(|it| it == line)
            };
            let lines: Vec<_> = answer.text.lines().filter(|line| !is_drawn(line)).collect();
            Stream::Out
                .lines(&markdown::render_plain(&lines.join("\n"), Stream::Out.prose_width()));
        } else {
            Stream::Out.lines(&markdown::render(&answer.text, Stream::Out.prose_width()));
        }
        let mut sources = answer.sources.clone();
        sources.retain(|line| !self.sources_shown.contains(line));
        if self.charts {
            Stream::Out.lines(&draw::source_lines(&sources, DIM, Stream::Out.width()));
        } else {
            sources.iter().for_each(|source| Stream::Out.prose(DIM, source));
        }
    }
}

pub(super) fn lacks_place(answer: &Answer) -> bool {
    matches!(answer.cause, Some(Error::NoPlace(_)))
}

/// 查詢 東京 12/24…
pub(super) fn looking_up(arguments: &Value, lang: Lang) -> String {
    let listed = |one: &str, many: &str| {
        let values = arguments[many].as_array().into_iter().flatten().chain([&arguments[one]]);
        let words = values.filter_map(Value::as_str).map(|text| {
            let date = text.parse::<NaiveDate>();
            date.map_or_else(|_| text.to_owned(), |date| draw::canvas::month_and_day(date, lang))
        });
        wording::list(&words.collect::<Vec<_>>(), lang)
    };
    let what = [listed("city", "cities"), listed("target_date", "target_dates")].join(" ");
    match excerpt(&what, 60) {
        what if what.is_empty() => say!(lang, "cli-looking-up-weather"),
        what => say!(lang, "cli-looking-up", what = what),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_spinner_names_the_place_and_the_date() {
        let label = |arguments| looking_up(&arguments, Lang::ZhTw);
        assert_eq!(label(json!({"city": "東京", "target_date": "2026-12-24"})), "查詢 東京 12/24…");
        assert_eq!(label(json!({"cities": ["台北", "\u{1b}大阪"]})), "查詢 台北、大阪…");
        assert_eq!(label(json!("not an object")), "查詢天氣…");
    }
}
