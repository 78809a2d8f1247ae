//! The conversation: on a terminal with a line editor, or a question a line from a pipe.

mod commands;
mod completion;
mod reader;

use std::io::{self, IsTerminal};

use self::{commands::Command, reader::Reader};
use super::{
    ask::is_planner_by_default,
    draw::{
        palette::{ACCENT, BOLD, DIM},
        text::{paint, wrap},
    },
    exit::Exit,
    input,
    progress::{Progress, lacks_place},
    screen::{self, Stream},
};
use crate::{
    agent::{conversation::Conversation, weather_agent::WeatherAgent},
    error::Result,
    lang::Lang,
    settings::Settings,
    wording::{excerpt, say},
};

struct Repl {
    settings: Settings,
    agent: WeatherAgent,
    conversation: Conversation,
    /// The language of the last question, or else of the locale.
    spoken: Lang,
    trace: bool,
    owes_planner_notice: bool,
}

pub(super) async fn run(settings: Settings, trace: bool) -> Result<Exit> {
    let agent = WeatherAgent::new(&settings).await?;
    let mut repl = Repl {
        conversation: agent.conversation(),
        owes_planner_notice: is_planner_by_default(&agent, &settings),
        spoken: screen::locale(),
        settings,
        agent,
        trace,
    };
    let is_interactive = io::stdin().is_terminal();
    let mut reader = if is_interactive { Reader::terminal()? } else { Reader::Pipe };
    if is_interactive {
        repl.greet();
    }
    while let Some(line) = reader.next(repl.lang()).await {
        let outcome = match input::question(line, repl.lang()) {
            Ok(line) if line.is_empty() => continue,
            Ok(line) if matches!(Command::parse(&line), Some(Ok((Command::Exit, _)))) => break,
            Ok(line) if is_interactive => repl.respond_unless_interrupted(&line).await,
            Ok(line) => repl.respond(&line).await,
            Err(error) => Err(error),
        };
        if let Err(error) = outcome {
            screen::error(&error);
        }
        Stream::Out.write("\n");
    }
    Ok(Exit::Done)
}

impl Repl {
    fn lang(&self) -> Lang {
        self.settings.tools.asker.lang.unwrap_or(self.spoken)
    }

    fn model_name(&self) -> String {
        if self.agent.is_builtin() {
            say!(self.lang(), "cli-planner")
        } else {
            excerpt(self.agent.model_name(), 80)
        }
    }

    fn greet(&mut self) {
        let (lang, width) = (self.lang(), Stream::Out.width());
        let model = say!(lang, "cli-model", model = self.model_name());
        let title =
            format!("{} {}  {model}", paint(BOLD, "weather-agent"), env!("CARGO_PKG_VERSION"));
        Stream::Out.lines(&wrap(&title, width, "", ""));
        self.give_planner_notice();
        Stream::Out.write("\n");
        for example in say!(lang, "cli-examples").lines() {
            Stream::Out.lines(&wrap(example, width, &paint(ACCENT, "  › "), "    "));
        }
        Stream::Out.write("\n");
        Stream::Out.prose(DIM, &say!(lang, "cli-keys"));
        Stream::Out.write("\n");
    }

    fn give_planner_notice(&mut self) {
        if std::mem::take(&mut self.owes_planner_notice) {
            screen::hint(&say!(self.lang(), "cli-no-model"));
        }
    }

    async fn respond_unless_interrupted(&mut self, line: &str) -> Result<()> {
        tokio::select! {
            biased;
            Ok(()) = tokio::signal::ctrl_c() => {}
            outcome = self.respond(line) => return outcome,
        }
        Stream::Err.write("\r");
        screen::hint(&say!(self.lang(), "cli-cancelled"));
        Ok(())
    }

    async fn respond(&mut self, line: &str) -> Result<()> {
        match Command::parse(line) {
            Some(Ok((command, argument))) => self.obey(command, argument).await,
            Some(Err(name)) => Err(commands::unknown(name, self.lang())),
            None => self.ask(line).await,
        }
    }

    async fn ask(&mut self, question: &str) -> Result<()> {
        self.spoken = Lang::of(question, Some(self.spoken));
        let mut progress = Progress::new(self.lang(), self.trace, Stream::Out.is_terminal());
        let answer = progress.follow(&mut self.conversation, question).await?;
        self.spoken = answer.lang;
        progress.print(&answer);
        if lacks_place(&answer) {
            screen::hint(&say!(self.lang(), "cli-reply-with-place"));
        }
        self.give_planner_notice();
        Ok(())
    }
}
