//! The conversation: on a terminal with a line editor, or a question a line from a pipe.

mod commands;
mod completion;
mod reader;

use std::io::{self, IsTerminal};

use self::{commands::Command, reader::Reader};
use super::{
    ask::{is_planner_by_default, model_line},
    config::layers::Layers,
    draw::{
        palette::{ACCENT, BOLD, DIM, PLAIN, WARNING},
        text::{paint, wrap},
    },
    exit::Exit,
    input, keep,
    progress::{Progress, lacks_place},
    screen::{self, Stream},
    show::geocode,
};
use crate::{
    agent::{answer::Keep, conversation::Conversation, weather_agent::WeatherAgent},
    error::{Error, Result},
    lang::Lang,
    settings::{Settings, switch},
    text,
    wording::say,
};

struct Repl<'a> {
    layers: &'a Layers,
    /// Their `locale` follows the last question.
    settings: Settings,
    agent: WeatherAgent,
    conversation: Conversation,
    trace: bool,
    owes_planner_notice: bool,
}

pub(super) async fn run(layers: &Layers, trace: bool) -> Result<Exit> {
    let settings = layers.checked()?.clone();
    let agent = settings.builder().build().await?;
    let mut repl = Repl {
        layers,
        conversation: agent.conversation(),
        owes_planner_notice: is_planner_by_default(&agent, &settings),
        settings,
        agent,
        trace,
    };
    let is_interactive = io::stdin().is_terminal();
    let mut reader = if is_interactive { Reader::terminal()? } else { Reader::Pipe };
    if is_interactive {
        repl.greet();
    }
    while let Some(line) = reader.next(repl.lang(), repl.conversation.places()).await {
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

impl Repl<'_> {
    fn lang(&self) -> Lang {
        self.settings.lang()
    }

    fn greet(&mut self) {
        let (lang, width) = (self.lang(), Stream::Out.width());
        let model = model_line(&self.agent, &self.settings, lang);
        let title =
            format!("{} {}  {model}", paint(BOLD, "weather-agent"), env!("CARGO_PKG_VERSION"));
        Stream::Out.lines(&wrap(&title, width, "", ""));
        self.give_planner_notice();
        if let Some(note) = self.layers.clock_note(lang) {
            Stream::Out.prose(WARNING, &note);
        }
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

    /// A new home brings its units at once, unless others were chosen.
    fn move_to(&mut self, home: &str) {
        if self.conversation.units() == self.layers.settings.tools.asker.units {
            self.settings.tools.asker.location = Some(home.to_owned());
            self.layers.regionalise(&mut self.settings);
            self.conversation.set_units(self.settings.tools.asker.units);
            self.conversation.set_wind_unit(self.settings.tools.asker.wind_unit);
        }
    }

    async fn ask(&mut self, question: &str) -> Result<()> {
        self.settings.locale = Lang::of(question, Some(self.settings.locale));
        let mut progress = Progress::new(self.lang(), self.trace, Stream::Out.is_terminal());
        let mut answer = progress.follow(&mut self.conversation, question).await?;
        self.settings.locale = answer.lang;
        if let Some(Keep::Place { name: None, place, .. }) = &answer.keep {
            self.move_to(place);
        }
        keep::fulfil(&mut answer)?;
        answer.sources.extend(self.layers.saved_clock_note(answer.lang));
        progress.print(&answer);
        if lacks_place(&answer) {
            screen::hint(&say!(self.lang(), "cli-reply-with-place"));
        }
        self.give_planner_notice();
        Ok(())
    }
}

/// The slash commands. What they change lasts until the REPL ends.
impl Repl<'_> {
    /// Without an argument, a command that sets something shows its value.
    async fn obey(&mut self, command: Command, argument: &str) -> Result<()> {
        let reply = match command {
            Command::Location => self.location(argument).await?,
            Command::Units => {
                if !argument.is_empty() {
                    self.settings.set("units", argument)?;
                    self.conversation.set_units(self.settings.tools.asker.units);
                }
                say!(self.lang(), "cli-units", units = self.conversation.units().to_string())
            }
            Command::Lang => {
                if !argument.is_empty() {
                    self.settings.set("lang", argument)?;
                    self.conversation.set_lang(self.settings.tools.asker.lang);
                }
                let key = if self.settings.tools.asker.lang.is_some() {
                    "cli-lang"
                } else {
                    "cli-lang-auto"
                };
                say!(self.lang(), key)
            }
            Command::Model => self.model(argument).await?,
            Command::Trace => {
                let usage = || Error::Settings(say!(self.lang(), "cli-trace-usage"));
                self.trace = if argument.is_empty() {
                    !self.trace
                } else {
                    switch(argument).ok_or_else(usage)?
                };
                say!(self.lang(), if self.trace { "cli-trace-on" } else { "cli-trace-off" })
            }
            Command::Usage => {
                let usage = self.conversation.usage();
                let (sent, generated) = (usage.prompt_tokens, usage.completion_tokens);
                say!(self.lang(), "cli-usage", sent = sent, generated = generated)
            }
            Command::Reset => {
                self.conversation.reset();
                say!(self.lang(), "cli-reset")
            }
            Command::Help | Command::Exit => {
                commands::help(self.lang());
                return Ok(());
            }
        };
        Stream::Out.prose(PLAIN, &reply);
        Ok(())
    }

    async fn location(&mut self, argument: &str) -> Result<String> {
        let lang = self.lang();
        let name = match text::fold(argument).as_str() {
            "" => self.conversation.home(),
            "none" | "off" => None,
            _ => Some(argument.to_owned()),
        };
        self.settings.places.0 = self.conversation.places().to_vec();
        let mut reply = say!(lang, "cli-location-none");
        if let Some(name) = &name {
            let place = geocode(&self.settings, name, lang).await?;
            reply = say!(lang, "cli-location", place = place.display_name);
            if !place.alternatives.is_empty() {
                reply += &format!("\n{}", say!(lang, "cli-location-others"));
            }
            for other in place.alternatives.iter().take(3) {
                reply += &format!("\n  {}", other.display_name);
            }
        }
        self.settings.tools.asker.location.clone_from(&name);
        self.conversation.set_location(name);
        Ok(reply)
    }

    /// `NAME`, `PROVIDER` or `PROVIDER NAME`.
    async fn model(&mut self, argument: &str) -> Result<String> {
        if !argument.is_empty() {
            let mut settings = self.settings.clone();
            let (first, rest) = argument.split_once(char::is_whitespace).unwrap_or((argument, ""));
            match settings.set("provider", first) {
                Ok(()) => {
                    settings.model.base_url = None;
                    settings.model.name =
                        Some(rest.trim().to_owned()).filter(|name| !name.is_empty());
                }
                Err(_) if rest.is_empty() => settings.set("model", first)?,
                Err(error) => return Err(error),
            }
            self.agent = settings.builder().build_on(self.agent.client().clone()).await?;
            self.conversation.set_agent(self.agent.clone());
            self.settings = settings;
            self.owes_planner_notice = false;
        }
        Ok(model_line(&self.agent, &self.settings, self.lang()))
    }
}
