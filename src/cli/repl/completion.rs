//! What Tab offers: commands, their arguments, and place names.

use rustyline::{Context, completion::Completer};

use super::commands::{COMMANDS, Command, SLASHES};
use crate::{places::place::Place, text};

const MOST_PLACES: usize = 12;
/// How many characters before the cursor a name may begin.
const LONGEST_PREFIX: usize = 24;

/// With the names of the user's own places.
pub(super) struct Completion(pub Vec<String>);

impl Completion {
    /// Where the word before the cursor starts, and what it may become.
    fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let Some(rest) = typed.strip_prefix(SLASHES) else { return self.places(typed) };
        if !rest.contains(|c: char| c.is_whitespace() || text::folding::is_han(c)) {
            let names = starting_with(rest, COMMANDS.iter().map(|(name, _)| *name));
            return (typed.len() - rest.len(), names.map(|name| format!("{name} ")).collect());
        }
        match Command::parse(typed) {
            Some(Ok((Command::Location, _))) => self.places(typed),
            Some(Ok((command, argument))) if typed.ends_with(argument) => {
                let choices = starting_with(argument, command.choices().into_iter());
                (typed.len() - argument.len(), choices.map(str::to_owned).collect())
            }
            _ => (0, Vec::new()),
        }
    }

    /// Completes the longest ending that begins a name. Chinese has no spaces to say where a word starts.
    fn places(&self, typed: &str) -> (usize, Vec<String>) {
        let starts_word = |&(start, c): &(usize, char)| {
            let before = typed[..start].chars().next_back();
            let continues =
                before.is_some_and(|b| b.is_alphanumeric() && !text::folding::is_han(b));
            text::folding::is_han(c) || (c.is_alphabetic() && !continues)
        };
        let starts: Vec<_> =
            typed.char_indices().rev().take(LONGEST_PREFIX).filter(starts_word).collect();
        let names = |prefix: &str| {
            let own = starting_with(prefix, self.0.iter().map(String::as_str));
            let own: Vec<_> = own.map(str::to_owned).collect();
            if own.is_empty() { Place::complete(prefix, MOST_PLACES) } else { own }
        };
        let mut completed =
            starts.into_iter().rev().map(|(start, _)| (start, names(&typed[start..])));
        completed.find(|(_, names)| !names.is_empty()).unwrap_or_default()
    }
}

fn starting_with<'a>(
    prefix: &str,
    words: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = &'a str> {
    let prefix = text::fold(prefix);
    words.filter(move |word| text::fold(word).starts_with(&prefix))
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.candidates(line.get(..cursor).unwrap_or(line)))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn completes_commands_arguments_and_places() {
        for (typed, expected) in [
            ("/lo", "/location "),
            ("／UN", "／units "),
            ("rain at Wo", "rain at work"),
            ("明天媽", "明天媽媽"),
            ("/units i", "/units imperial"),
            ("/location Reykj", "/location Reykjavík"),
            ("Will it rain in san franc", "Will it rain in San Francisco"),
            ("明天阿姆斯特", "明天阿姆斯特丹"),
        ] {
            let (start, candidates) =
                Completion(vec!["work".into(), "媽媽".into()]).candidates(typed);
            assert_eq!(format!("{}{}", &typed[..start], candidates[0]), expected);
        }
    }
}
