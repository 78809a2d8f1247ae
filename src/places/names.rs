//! Finds the names in a run of words, with their qualifiers.

use std::ops::Range;

use super::{
    key::{self, KeyToken},
    layout::{Class, NameUsage, RowKind},
    readings::{self, Candidate},
    table,
};
use crate::text::{Folded, Script};

/// The most tokens in a mention, qualifiers included.
const MAX_TOKENS: usize = 24;
/// The most tokens in a suffix: 國家森林遊樂區.
const MAX_SUFFIX: usize = 7;
/// The scores from which a name is a place without any cue. Two Han characters are more often a word.
const FAMOUS: f32 = 4.7;
const FAMOUS_IN_TWO_CHARACTERS: f32 = 5.0;
/// A city of this score that follows a province is a second place, and not one inside it.
const METROPOLIS: f32 = 6.5;
const PREPOSITIONS: &str = "in at for near around of to from";
/// Words that stand next to a name without being part of it.
const FILLERS: &str = "i a an the my our your this that all any some and or but is are was were be \
    will it me us you on by if do does like please state city town country province region area part \
    parts north south east west northern southern eastern western central coastal rural upstate \
    downtown sunny greater mainland beautiful visiting going trip travel what how when";

/// Tokens that follow each other with nothing but light punctuation between.
pub(super) struct TokenRun<'a> {
    pub(super) text: &'a Folded,
    pub(super) tokens: &'a [KeyToken<'a>],
    pub(super) script: Script,
    /// Some words are in lower case, so that a capital letter means something.
    pub(super) has_case: bool,
}

/// A known name in a run.
#[derive(Clone, Copy)]
struct KnownName {
    start: usize,
    end: usize,
    best: Candidate,
    usage: NameUsage,
    /// `None` if it is a place only together with a qualifier, or as one.
    certain: Option<bool>,
}

impl TokenRun<'_> {
    /// The bytes of each name, and whether it is certain to be a place.
    pub(super) fn names(&self) -> Vec<(Range<usize>, bool)> {
        let mut names = Vec::new();
        let (mut at, mut floor) = (0, 0);
        while at < self.tokens.len() {
            let name = self.name_at(at).filter(|name| !self.hides_a_better(name));
            let Some(name) = name.map(|name| self.qualify(name)).filter(|n| n.certain.is_some())
            else {
                at += 1;
                continue;
            };
            let (start, end) = self.widen(&name, floor);
            let range = self.tokens[start].range.start..self.tokens[end - 1].range.end;
            names.push((range, name.certain == Some(true)));
            (at, floor) = (end, end);
        }
        names
    }

    /// The punctuation before a token.
    fn gap(&self, at: usize) -> &str {
        let start = self.tokens[at].range.start;
        let before = &self.text.text()[..start];
        &before[before.trim_end_matches(|c: char| !c.is_alphanumeric()).len()..]
    }

    fn typed(&self, at: usize) -> &str {
        self.text.original(self.tokens[at].range.clone())
    }

    /// Whether a word has a capital letter that the start of a sentence does not explain.
    fn is_capitalised(&self, at: usize) -> bool {
        let opens = self.tokens[at].range.start == 0 || self.gap(at).contains(['.', '?', '!']);
        self.has_case && !opens && self.typed(at).starts_with(char::is_uppercase)
    }

    fn is_among(&self, at: usize, words: &str) -> bool {
        words.split(' ').any(|word| word == self.tokens[at].text)
    }

    /// Where the longest key that starts here ends.
    fn key_end(&self, start: usize) -> Option<usize> {
        let (mut key, mut longest) = (String::new(), None);
        for (at, token) in self.tokens.iter().enumerate().skip(start).take(MAX_TOKENS) {
            key::push(&mut key, token);
            // "Washington, DC" is one key, but 上，海 is none.
            if !table::has_prefix(&key)
                || (at > start && !token.is_spaced() && self.gap(at).contains(','))
            {
                break;
            }
            let is_cut =
                self.tokens.get(at + 1).is_some_and(|next| next.continues && next.text != "s");
            // "It's" and "we'll" are no towns.
            let is_contraction = token.continues && self.gap(at) == "'" && key.len() < 4;
            if !is_cut && !is_contraction && table::get(&key).is_some() {
                longest = Some(at + 1);
            }
        }
        longest.filter(|_| !self.tokens[start].continues)
    }

    fn name_at(&self, start: usize) -> Option<KnownName> {
        let key_end = self.key_end(start)?;
        let key = key::key(&self.tokens[start..key_end]);
        let is_latin = self.tokens[start].is_spaced();
        let script = (!is_latin).then_some(self.script);
        // The 鎮 of 江蘇鎮江 is no suffix, nor is the 都 of 杭州都下雨. 東京都 is a name of its own.
        let next_name_end = self.key_end(key_end).unwrap_or(0);
        let takes_suffix = |&end: &usize| {
            let longer = key::key(&self.tokens[start..end]);
            end >= next_name_end
                && self.tokens[end - 1].text != "都"
                && readings::stems(&longer).any(|(stem, _)| stem == key)
                && !readings::of_name(&longer).is_empty()
        };
        let ends = key_end + 1..=self.tokens.len().min(key_end + MAX_SUFFIX);
        let end = ends.rev().find(takes_suffix).unwrap_or(key_end);
        let best = readings::of(&self.tokens[start..end], script).first().copied();
        let best = best.or_else(|| readings::of_name(&key).first().copied())?;

        let length = key.chars().count();
        let is_upper = self.has_case && !self.typed(start).contains(char::is_lowercase);
        let is_famous =
            best.score >= if is_latin || length > 2 { FAMOUS } else { FAMOUS_IN_TWO_CHARACTERS };
        let usage = table::get(&key)?.usage();
        let certain = match (usage, best.class) {
            (_, Class::Code) if length != 2 || !is_latin || !best.row.is_state() => None,
            (NameUsage::Name, Class::Code) => Some(false),
            (_, Class::Code) => is_upper.then_some(false),
            (NameUsage::Common, Class::Listed) if is_latin && is_upper => Some(true),
            (NameUsage::Common, _) => (is_latin && self.is_capitalised(start)).then_some(false),
            (NameUsage::Word, _) if is_latin => Some(is_famous && self.is_capitalised(start)),
            (NameUsage::Word, _) | (_, Class::Weak) => Some(false),
            (NameUsage::Name, _) => Some(is_famous || (!is_latin && end - start > 3)),
        };
        Some(KnownName { start, end, best, usage, certain })
    }

    /// In 問一下北京, 下北 must not hide 北京.
    fn hides_a_better(&self, name: &KnownName) -> bool {
        let is_better = |other: KnownName| {
            let outranks = name.certain != Some(true) || other.best.score > name.best.score + 1.0;
            other.end > name.end && other.certain == Some(true) && outranks
        };
        (name.start + 1..name.end).filter_map(|at| self.name_at(at)).any(is_better)
            && self.qualify(*name).end == name.end
    }

    /// Takes in the following names for as long as they make one address.
    fn qualify(&self, mut name: KnownName) -> KnownName {
        loop {
            let has_link = self.tokens.get(name.end).is_some_and(|t| matches!(t.text, "的" | "in"));
            let mut starts = [name.end].into_iter().chain(has_link.then_some(name.end + 1));
            let joined = starts.find_map(|start| self.join(&name, &self.name_at(start)?));
            match joined {
                Some(joined) if joined.end - joined.start <= MAX_TOKENS => name = joined,
                _ => return name,
            }
        }
    }

    /// Two cities in a list of three: "Paris, London or Rome", 昆明大理麗江.
    fn are_listed(&self, first: &KnownName, next: &KnownName) -> bool {
        let is_city = |name: &KnownName| {
            !name.best.row.is_land()
                && name.certain == Some(true)
                && self.tokens[name.end - 1].text != "区"
        };
        let has_third = match self.tokens[first.start].is_spaced() {
            true => {
                next.best.score >= METROPOLIS
                    && next.end < self.tokens.len()
                    && self.is_among(next.end, "and or")
            }
            false => (first.start.saturating_sub(3)..first.start)
                .filter_map(|at| self.name_at(at))
                .any(|before| before.end == first.start && is_city(&before)),
        };
        is_city(first) && is_city(next) && has_third
    }

    fn join(&self, first: &KnownName, next: &KnownName) -> Option<KnownName> {
        let is_latin = self.tokens[next.start].is_spaced();
        let has_comma = self.gap(next.start).contains([',', '(']);
        let looks_like_code =
            self.has_case && self.typed(next.start).starts_with(char::is_uppercase);
        // The "or" of "portland or seattle" and the "in" of "columbus in march" are no states.
        let ends_text = self.text.text()[self.tokens[next.end - 1].range.end..]
            .chars()
            .all(|c| !c.is_alphanumeric());
        let is_set_off = has_comma && !self.is_among(next.start, "in or");
        let is_common = next.usage == NameUsage::Common && is_latin;
        if is_common
            && !(looks_like_code || ends_text || is_set_off && next.end == self.tokens.len())
        {
            return None;
        }
        if self.are_listed(first, next) {
            return None;
        }
        let parts = [first, next].map(|name| &self.tokens[name.start..name.end]).concat();
        let joined = KnownName { end: next.end, certain: Some(true), ..*first };
        // "Best in Texas" is no address.
        let is_loose = first.certain.is_none() && is_latin && !has_comma;
        if let Some(&best) = readings::qualified(&parts).first().filter(|_| !is_loose) {
            return Some(KnownName { best, ..joined });
        }
        // An address that the table lacks goes to the geocoder whole, or a namesake would answer.
        let is_address = match (first.best.row.is_land(), next.best.row.is_land()) {
            _ if next.start > first.end => false,
            (false, true) if is_latin => {
                let is_qualifier = next.certain.is_some() || (has_comma && looks_like_code);
                first.certain.is_some()
                    && is_qualifier
                    && (has_comma || first.certain == Some(true))
            }
            (true, false) => {
                !is_latin
                    && !has_comma
                    && next.certain == Some(true)
                    && next.best.score < METROPOLIS
            }
            // 长春市朝阳区 is not Beijing's.
            (false, false) => {
                !has_comma
                    && first.best.row.country_code() == "CN"
                    && first.best.score >= FAMOUS_IN_TWO_CHARACTERS
                    && self.tokens[first.end - 1].text != "区"
                    && self.tokens[next.end - 1].text == "区"
            }
            _ => false,
        };
        is_address.then_some(joined)
    }

    /// The bounds of the unknown longer name that a known one is part of, if it is.
    fn widen(&self, name: &KnownName, floor: usize) -> (usize, usize) {
        let (mut start, mut end) = (name.start, name.end);
        let row = name.best.row;
        if !self.tokens[start].is_spaced() {
            let endings = match row.kind() {
                _ if row.country_code() != "CN" => "",
                RowKind::Region => "县市镇区",
                _ => "区",
            };
            return (start, self.county_end(end, endings).unwrap_or(end));
        }
        let is_plain = |at: usize| {
            let is_word = self.tokens[at].text.starts_with(|c: char| c.is_ascii_alphabetic());
            is_word && !self.is_among(at, FILLERS) && !self.is_among(at, PREPOSITIONS)
        };
        let is_part = |at: usize| is_plain(at) && self.is_capitalised(at);
        let is_tight = |at: usize| matches!(self.gap(at), " " | "-");
        let is_other = |at: usize| self.name_at(at).is_some_and(|n| n.certain == Some(true));
        let goes_on =
            |at: usize| at < self.tokens.len() && is_part(at) && is_tight(at) && !is_other(at);
        while goes_on(end)
            || (goes_on(end + 1) && is_tight(end) && self.is_among(end, "of de del du"))
        {
            end += 1;
        }
        let follows = |at: usize| is_tight(at) || (at == name.start && row.is_land());
        while start > floor && is_part(start - 1) && follows(start) {
            start -= 1;
        }
        // Without capitals, only a preposition shows where "in smallville, kansas" starts.
        if row.is_land() && start == name.start {
            let words = (floor..start).rev().take(3).take_while(|&at| is_plain(at)).count();
            if start - words > floor && self.is_among(start - words - 1, "in at near") {
                start -= words;
            }
        }
        (start, end)
    }

    /// Where an unknown county, town or district that starts here ends: the 某某縣 of 雲南某某縣.
    fn county_end(&self, start: usize, endings: &str) -> Option<usize> {
        let is_part = |t: &&KeyToken| !t.is_spaced() && !"的各哪个些每全有是".contains(t.text);
        let mut name = self.tokens[start..].iter().take(4).take_while(is_part);
        let suffix = name.position(|token| endings.contains(token.text)).filter(|&at| at >= 2)?;
        // 部分地区 and 周边城市 name no place.
        (!"地城市郊".contains(self.tokens[start + suffix - 1].text)).then_some(start + suffix + 1)
    }
}
