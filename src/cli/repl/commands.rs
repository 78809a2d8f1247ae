//! The names of the slash commands.

use crate::{
    cli::{
        draw::{
            palette::{ACCENT, DIM},
            text::{pad_right, paint, wrap},
        },
        screen::Stream,
    },
    error::{Error, Result},
    lang::Lang,
    settings::builder::Builder,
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
            Self::Model => std::iter::once("builtin").chain(Builder::providers()).collect(),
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

pub(super) fn help(lang: Lang) {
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
