//! The slash commands. What they change lasts until the REPL ends.

use super::Repl;
use crate::{
    cli::{
        draw::{
            palette::{ACCENT, DIM, PLAIN},
            text::{pad_right, paint, wrap},
        },
        screen::Stream,
        show::geocode,
    },
    error::{Error, Result},
    lang::Lang,
    model::settings::ModelSettings,
    text,
    wording::{excerpt, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Location,
    Units,
    Lang,
    Model,
    Trace,
    Usage,
    Reset,
    Help,
    Exit,
}

pub(super) const COMMANDS: [(&str, Command); 9] = [
    ("location", Command::Location),
    ("units", Command::Units),
    ("lang", Command::Lang),
    ("model", Command::Model),
    ("trace", Command::Trace),
    ("usage", Command::Usage),
    ("reset", Command::Reset),
    ("help", Command::Help),
    ("exit", Command::Exit),
];

pub(super) const SLASHES: [char; 2] = ['/', '／'];

impl Command {
    /// `None` for a question; otherwise the command and its argument, or the name that is not one.
    pub fn parse(line: &str) -> Option<Result<(Self, &str), &str>> {
        let Some(rest) = line.strip_prefix(SLASHES) else {
            let is_farewell = ["exit", "quit"].iter().any(|word| line.eq_ignore_ascii_case(word));
            return is_farewell.then_some(Ok((Self::Exit, "")));
        };
        // Chinese is typed without a space: /location台北.
        let end = rest.find(|c: char| c.is_whitespace() || text::folding::is_han(c));
        let (name, argument) = rest.split_at(end.unwrap_or(rest.len()));
        let command = match text::fold(name).as_str() {
            "" | "?" => Some(Self::Help),
            "quit" | "q" => Some(Self::Exit),
            "clear" | "new" => Some(Self::Reset),
            name => COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, command)| command),
        };
        Some(command.map(|command| (command, argument.trim())).ok_or(name))
    }

    /// The arguments that Tab offers.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Units => vec!["metric", "imperial"],
            Self::Lang => vec!["zh-TW", "zh-CN", "en", "auto"],
            Self::Trace => vec!["on", "off"],
            Self::Model => {
                std::iter::once("builtin").chain(ModelSettings::provider_names()).collect()
            }
            _ => vec![],
        }
    }
}

pub(super) fn unknown(name: &str, lang: Lang) -> Error {
    let name = excerpt(name, 30);
    let distance = |known: &&str| strsim::damerau_levenshtein(known, &text::fold(&name));
    let nearest = COMMANDS.iter().map(|(known, _)| *known).min_by_key(distance);
    Error::BadQuestion(match nearest.filter(|known| distance(known) <= 2) {
        Some(known) => say!(lang, "cli-misspelt-command", name = name.as_str(), known = known),
        None => say!(lang, "cli-unknown-command", name = name.as_str()),
    })
}

impl Repl {
    /// Without an argument, a command that sets something shows its value.
    pub(super) async fn obey(&mut self, command: Command, argument: &str) -> Result<()> {
        let reply = match command {
            Command::Location => self.location(argument).await?,
            Command::Units => {
                if !argument.is_empty() {
                    self.settings.set("units", argument)?;
                    self.conversation.set_units(self.settings.tools.asker.units);
                }
                say!(self.lang(), "cli-units", units = self.settings.tools.asker.units.to_string())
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
                self.trace = match text::fold(argument).as_str() {
                    "" => !self.trace,
                    "on" | "true" | "1" | "开" => true,
                    "off" | "false" | "0" | "关" => false,
                    _ => return Err(Error::Settings(say!(self.lang(), "cli-trace-usage"))),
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
                help(self.lang());
                return Ok(());
            }
        };
        Stream::Out.prose(PLAIN, &reply);
        Ok(())
    }

    async fn location(&mut self, argument: &str) -> Result<String> {
        let lang = self.lang();
        let name = match text::fold(argument).as_str() {
            "" => self.settings.tools.asker.location.clone(),
            "none" | "off" => None,
            _ => Some(argument.to_owned()),
        };
        let mut reply = say!(lang, "cli-location-none");
        if let Some(name) = &name {
            let place = geocode(self.agent.client(), name, lang).await?;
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
            self.agent = self.agent.with_model(&settings).await?;
            self.conversation.set_agent(self.agent.clone());
            self.settings = settings;
            self.owes_planner_notice = false;
        }
        Ok(say!(self.lang(), "cli-model", model = self.model_name()))
    }
}

fn help(lang: Lang) {
    for (name, _) in COMMANDS {
        let label = pad_right(&paint(ACCENT, &format!("  /{name}")), 13);
        let meaning = say!(lang, &format!("cli-help-{name}"));
        Stream::Out.lines(&wrap(&meaning, Stream::Out.prose_width(), &label, &" ".repeat(13)));
    }
    Stream::Out.write("\n");
    Stream::Out.prose(DIM, &say!(lang, "cli-help-more"));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_read_as_people_type_them() {
        for line in ["/location 台北", "／ＬＯＣＡＴＩＯＮ　台北", "/Location台北"]
        {
            assert_eq!(Command::parse(line), Some(Ok((Command::Location, "台北"))), "{line}");
        }
        assert_eq!(Command::parse("12/24 東京"), None);
        assert_eq!(Command::parse("/untis"), Some(Err("untis")));
        assert!(unknown("untis", Lang::En).to_string().contains("/units"));
    }
}
