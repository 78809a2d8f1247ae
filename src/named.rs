//! The names that an asker has given to places: work, 媽媽.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    error::{Error, Result},
    lang::Lang,
    lexicon,
    text::{self, fold},
    wording::{excerpt, say},
};

/// A briefing looks each of them up.
const MOST: usize = 20;
const LONGEST_NAME: usize = 30;

/// Each name with its place, both as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NamedPlaces(pub Vec<(String, String)>);

impl NamedPlaces {
    /// The entry of this name or, failing that, of one that means the same: "the office" is "work".
    pub fn entry(&self, name: &str) -> Option<&(String, String)> {
        let exact = self.0.iter().find(|it| fold(&it.0) == fold(name));
        exact.or_else(|| self.0.iter().find(|it| meaning(&it.0) == meaning(name)))
    }

    /// The place that `name` stands for, or else `name`.
    pub fn resolve<'a>(&'a self, name: &'a str) -> &'a str {
        self.entry(name).map_or(name, |it| &it.1)
    }

    pub fn set(&mut self, name: &str, place: &str, lang: Lang) -> Result<()> {
        let unfit =
            || Error::Settings(say!(lang, "personal-unfit", name = excerpt(name, 40), most = MOST));
        let at = self.0.iter().position(|it| fold(&it.0) == fold(name));
        let entry = (name.trim().to_owned(), place.trim().to_owned());
        match at {
            _ if !is_fit(name) || entry.1.is_empty() => return Err(unfit()),
            Some(at) => self.0[at] = entry,
            None if self.0.len() < MOST => self.0.push(entry),
            None => return Err(unfit()),
        }
        Ok(())
    }

    /// Beside other names, home is one too: "at work or at home".
    pub fn with_home(&self, home: Option<&String>) -> Self {
        let home = home.filter(|_| !self.0.is_empty()).into_iter();
        let names = home.flat_map(|it| ["home", "家里"].map(|name| (name.to_owned(), it.clone())));
        Self(self.0.iter().cloned().chain(names).collect())
    }

    /// The names that folded `text` starts with: the length of each, and its place.
    pub fn leading(&self, text: &str) -> Vec<(usize, &str)> {
        let length = |name: &str| {
            let rest = text::after(text, name).or_else(|| text::after(text, &format!("{name}s")));
            Some(text.len() - rest?.len())
        };
        let kindred = lexicon::leading(text, "Kind").filter(|it| it.0 != "home");
        let kindred = kindred.map(|(_, rest)| text.len() - rest.len());
        let spelt = self.0.iter().flat_map(|it| [fold(&it.0), fold(&bare(&it.0))]);
        let mut found: Vec<_> =
            spelt.filter_map(|name| Some((length(&name)?, &*self.entry(&name)?.1))).collect();
        found.extend(kindred.and_then(|end| Some((end, &*self.entry(text.get(..end)?)?.1))));
        found
    }

    /// The entries that `text` may mention. A model is told no others.
    pub fn mentioned(&self, text: &str) -> Vec<&(String, String)> {
        let folded = fold(text);
        let found = folded.char_indices().flat_map(|(at, _)| self.leading(&folded[at..]));
        let places: Vec<_> = found.map(|it| it.1).collect();
        self.0.iter().filter(|it| places.contains(&&*it.1)).collect()
    }

    /// The far end of a commute that is put in these words.
    pub fn commute(&self, words: &str) -> Option<&str> {
        let is_to_school = ["school", "学"].iter().any(|it| fold(words).contains(it));
        Some(&self.entry(if is_to_school { "school" } else { "work" })?.1)
    }

    /// Puts places for names in a call's arguments, so that no server needs to know the names.
    pub fn resolve_in(&self, arguments: &mut Map<String, Value>) {
        let named = arguments.iter_mut().filter(|it| matches!(it.0.as_str(), "city" | "cities"));
        let each = named.flat_map(|(_, value)| match value {
            Value::Array(all) => all.as_mut_slice(),
            one => std::slice::from_mut(one),
        });
        for value in each {
            if let Some((_, place)) = value.as_str().and_then(|name| self.entry(name)) {
                *value = place.as_str().into();
            }
        }
    }
}

/// A name is no word of weather, which it would hide, and is not "home", which is the location.
fn is_fit(name: &str) -> bool {
    let folded = fold(name);
    folded.contains(char::is_alphabetic)
        && name.trim().chars().count() <= LONGEST_NAME
        && !name.contains(char::is_control)
        && lexicon::leading(&folded, "topic").is_none_or(|it| !it.1.is_empty())
        && !matches!(kind(name), Some("home"))
}

/// What a name is the usual word for, if it is one: `work` for 辦公室.
pub(crate) fn kind(name: &str) -> Option<&'static str> {
    lexicon::leading(&fold(&bare(name)), "Kind").filter(|it| it.1.is_empty()).map(|it| it.0)
}

fn meaning(name: &str) -> String {
    kind(name).map_or_else(|| fold(&bare(name)), str::to_owned)
}

/// "Mum" of "my mum's house". 老家 and 家 stay whole.
pub(crate) fn bare(name: &str) -> String {
    let name = Marked::opening(name, "Mine").map_or(name.trim().to_owned(), |it| it.after);
    let is_whole = lexicon::leading(&fold(&name), "Kind").is_some_and(|it| it.1.is_empty());
    let owner = Marked::closing(&name, "Abode").map(|it| it.before);
    owner.filter(|it| !is_whole && !it.is_empty()).unwrap_or(name)
}

/// A text, cut at a word of the lexicon that has some tag.
pub(crate) struct Marked {
    /// As typed, without the marks and spaces at its ends.
    pub before: String,
    pub value: &'static str,
    pub after: String,
}

impl Marked {
    /// At each such word, from the left.
    pub fn all(typed: &str, tag: &str) -> Vec<Self> {
        let folded = text::Folded::new(typed);
        let text = folded.text();
        let part = |range: Range<usize>| trimmed(folded.original(range)).to_owned();
        let starts = (0..text.len()).filter(|&at| lexicon::is_boundary(text, at));
        let cut = |at| {
            let (value, rest) = lexicon::leading(&text[at..], tag)?;
            let after = part(text.len() - rest.len()..text.len());
            Some(Self { before: part(0..at), value, after })
        };
        starts.filter_map(cut).collect()
    }

    pub fn opening(typed: &str, tag: &str) -> Option<Self> {
        Self::all(typed, tag).into_iter().find(|it| it.before.is_empty())
    }

    pub fn closing(typed: &str, tag: &str) -> Option<Self> {
        Self::all(typed, tag).into_iter().find(|it| it.after.is_empty())
    }
}

/// A sign may begin a latitude.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ",.!?:;~\"“”，。！？：；～、「」".contains(c))
}
