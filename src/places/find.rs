//! Finds the places that a question mentions.

use std::ops::Range;

use super::{
    address::{self, MAX_LEFT_OVER},
    coordinates,
    key::{self, KeyToken},
    names::TokenRun,
};
use crate::{
    dates,
    text::{self, Folded, Script, folding::is_han},
};

/// A place in a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mention {
    /// Its bytes in the folded text.
    pub(crate) range: Range<usize>,
    /// False for an everyday word or an obscure place, which count only after a cue such as "in".
    pub(crate) certain: bool,
}

/// The places in `text`, with their qualifiers, from left to right. No mention overlaps `taken`.
///
/// A mention may be unknown to the table as a whole, as "Smallville, Kansas" is.
pub(crate) fn find(text: &Folded, taken: &[Range<usize>]) -> Vec<Mention> {
    let mut is_free = vec![true; text.text().len()];
    for range in taken {
        is_free.iter_mut().take(range.end).skip(range.start).for_each(|free| *free = false);
    }
    let mut mentions = find_coordinates(text.text(), &mut is_free);
    let tokens = key::tokens(text.text());
    let addresses = find_addresses(text.text(), &tokens, &mut is_free);
    let script = text::script(text.original(0..is_free.len())).unwrap_or(Script::Traditional);
    let has_case =
        tokens.iter().any(|t| text.original(t.range.clone()).starts_with(char::is_lowercase));
    let is_untaken = |bytes: Range<usize>| is_free[bytes].iter().all(|&free| free);
    // A name runs over neither a taken word nor the end of a clause.
    let are_joined = |a: &KeyToken, b: &KeyToken| {
        let gap = &text.text()[a.range.end..b.range.start];
        is_untaken(a.range.start..b.range.end) && gap.chars().all(|c| " ,.'`-·・‧(".contains(c))
    };
    for run in tokens.chunk_by(are_joined).filter(|run| is_untaken(run[0].range.clone())) {
        let names = TokenRun { text, tokens: run, script, has_case }.names();
        mentions.extend(names.into_iter().map(|(range, certain)| Mention { range, certain }));
    }
    join_addresses(text.text(), mentions, addresses, &is_free)
}

/// As [`dates::find`], but a time leaves a name its last character: 里斯本週末 has no 本週末.
pub(crate) fn times(text: &Folded) -> Vec<Range<usize>> {
    let names = if text.text().contains(is_han) { find(text, &[]) } else { Vec::new() };
    let after_name = |time: &Range<usize>| {
        let name = names[..names.partition_point(|it| it.range.start < time.start)].last()?;
        let start = Some(name.range.end)
            .filter(|end| name.certain && (time.start + 1..time.end).contains(end))?;
        Some(start..dates::ends(text, start).next()?)
    };
    dates::find(text).into_iter().map(|time| after_name(&time).unwrap_or(time)).collect()
}

fn find_addresses(text: &str, tokens: &[KeyToken], is_free: &mut [bool]) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for part in address::parts(text, tokens) {
        let range = tokens[part.start].range.start..tokens[part.end - 1].range.end;
        if is_free[range.clone()].iter().all(|&free| free) {
            is_free[range.clone()].fill(false);
            // A round number is more often an amount.
            mentions.push(Mention { certain: !text[range.clone()].ends_with("000"), range });
        }
    }
    mentions
}

/// All in order, with each street or postcode joined to the place beside it.
fn join_addresses(
    text: &str,
    names: Vec<Mention>,
    addresses: Vec<Mention>,
    is_free: &[bool],
) -> Vec<Mention> {
    let names = names.into_iter().map(|name| (name, false));
    let mut all: Vec<_> = names.chain(addresses.into_iter().map(|part| (part, true))).collect();
    all.sort_by_key(|(mention, _)| mention.range.start);
    all.dedup_by(|(next, is_address), (last, follows_address)| {
        let between = last.range.end..next.range.start;
        let gap = &text[between.clone()];
        let is_street_name = *is_address
            && text[next.range.clone()].starts_with(is_han)
            && gap.chars().all(is_han)
            && gap.chars().count() <= MAX_LEFT_OVER;
        let is_linked = matches!(gap.trim_matches([' ', ',', '.']), "" | "in");
        // Two postcodes are two places.
        let is_one = *is_address != *follows_address
            && (is_linked || is_street_name)
            && is_free[between].iter().all(|&free| free);
        if is_one {
            *last = Mention { range: last.range.start..next.range.end, certain: true };
            *follows_address = *is_address;
        }
        is_one
    });
    all.into_iter().map(|(mention, _)| mention).collect()
}

fn find_coordinates(text: &str, is_free: &mut [bool]) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for (start, c) in text.char_indices() {
        let is_inside =
            text[..start].ends_with(|c: char| c.is_ascii_alphanumeric() || ".'".contains(c));
        if is_free[start]
            && !is_inside
            && c != ' '
            && let Some(pair) = coordinates::leading(&text[start..]).filter(|pair| pair.is_marked)
            && is_free[start..start + pair.len].iter().all(|&free| free)
        {
            is_free[start..start + pair.len].fill(false);
            mentions.push(Mention { range: start..start + pair.len, certain: true });
        }
    }
    mentions
}
