//! The times and the places of a question, where both lay claim to the same letters.

use std::ops::Range;

use super::lexicon::{self, Word};
use crate::{
    dates,
    places::{self, find::Mention},
    text::{Folded, folding::is_han},
};

/// The times, and the places in what they leave.
pub(super) fn find(folded: &Folded) -> (Vec<Range<usize>>, Vec<Mention>) {
    let mut times = dates::find(folded);
    let follows_han = |time: &Range<usize>| up_to(folded, time.start).ends_with(is_han);
    if times.iter().any(follows_han) {
        times = spare_names(folded, &times);
    }
    times.iter_mut().for_each(|time| leave_bound(folded, time));
    times.retain(|time| !begins_name(folded, time));
    let mentions = names(folded, &times);
    (times, mentions)
}

fn up_to(folded: &Folded, end: usize) -> &str {
    folded.text().get(..end).unwrap_or_default()
}

fn from(folded: &Folded, start: usize) -> &str {
    folded.text().get(start..).unwrap_or_default()
}

/// No name takes a part of 天氣, as 順天 would in 泰順天氣.
fn names(folded: &Folded, times: &[Range<usize>]) -> Vec<Mention> {
    let weather = folded.text().match_indices("天气").map(|(at, word)| at..at + word.len());
    places::find::find(folded, &weather.chain(times.iter().cloned()).collect::<Vec<_>>())
}

fn last_before<'a>(names: &'a [Mention], time: &Range<usize>) -> Option<&'a Mention> {
    names.get(names.partition_point(|name| name.range.start < time.start).checked_sub(1)?)
}

/// The times again, without those that begin with the end of a name which 天 or another time
/// follows: 昆明天氣 holds no 明天, 巴黎明天 no 黎明, and 日本週末 no 本週末.
fn spare_names(folded: &Folded, times: &[Range<usize>]) -> Vec<Range<usize>> {
    let (beside, mut whole) = (names(folded, times), names(folded, &[]));
    whole.retain(|name| {
        let next = times.get(times.partition_point(|time| time.end <= name.range.start));
        next.is_some_and(|time| time.start > name.range.start)
    });
    let cut_name = |time: &Range<usize>| {
        let is_free = |name: &Mention| name.certain && name.range.end == time.start;
        last_before(&whole, time)
            .filter(|name| (time.start + 1..time.end).contains(&name.range.end))
            .filter(|_| !last_before(&beside, time).is_some_and(is_free))
    };
    let others = dates::find_where(folded, |time| cut_name(time).is_none());
    dates::find_where(folded, |time| {
        !cut_name(time).is_some_and(|name| {
            let rest = from(folded, name.range.end);
            others.binary_search_by_key(&name.range.end, |other| other.start).is_ok()
                || (name.certain && rest.starts_with('天'))
                || (rest.starts_with("天气") && lexicon::longest(from(folded, time.end)).is_none())
        })
    })
}

/// The number in "below 5 tonight" is no hour.
fn leave_bound(folded: &Folded, time: &mut Range<usize>) {
    let (before, rest) = (up_to(folded, time.start), from(folded, time.start));
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let is_bound =
        ["above ", "below ", "over ", "under "].iter().any(|word| before.ends_with(word));
    if is_bound && digits > 0 && digits + 1 < time.len() && rest[digits..].starts_with(" to") {
        time.start += digits + 1;
    }
}

/// As in Christmas Island.
fn begins_name(folded: &Folded, time: &Range<usize>) -> bool {
    let last_word = folded.text().get(time.clone()).and_then(|text| text.rsplit(' ').next());
    let start = time.end - last_word.map_or(0, str::len);
    let after = from(folded, time.end).strip_prefix(' ');
    let site = after.and_then(lexicon::longest).filter(|&(word, _)| word == Word::Site);
    site.is_some_and(|(_, length)| places::is_known(folded.original(start..time.end + 1 + length)))
}
