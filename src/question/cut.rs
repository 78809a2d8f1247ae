//! Cuts a question into times, places, numbers, known words and the rest.

use std::ops::Range;

use super::{
    clock, neighbours,
    sense::Sense::{self, *},
    sentence::{Sentence, Token},
    spans, words,
};
use crate::{
    dates,
    text::{Folded, folding::is_han, number},
};

/// In bytes.
const LONGEST_NUMBER: usize = 64;

type Piece = (&'static [Sense], usize);

pub(super) fn sentence(typed: &str) -> Sentence {
    let (closed, gaps) = close_gaps(typed);
    let folded = Folded::new(&closed);
    let tokens = tokens(&folded, &gaps);
    let mut sentence = Sentence { folded, tokens };
    neighbours::retag(&mut sentence);
    clock::mark(&mut sentence);
    sentence
}

/// Some keyboards and speech recognisers put spaces between Chinese words, and in "l. a.". Gives
/// the text without them, and where they were.
fn close_gaps(typed: &str) -> (String, Vec<usize>) {
    let (mut closed, mut gaps) = (String::with_capacity(typed.len()), Vec::new());
    let is_initial = |piece: &str| matches!(piece.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b'.']);
    let mut after_initial = false;
    for piece in typed.split_whitespace() {
        if std::mem::replace(&mut after_initial, is_initial(piece)) && after_initial {
            closed.pop();
            closed.push_str(piece);
            continue;
        }
        let joins = |a: char, b: char| is_han(a) && (is_han(b) || b.is_numeric());
        match closed.chars().next_back().zip(piece.chars().next()) {
            Some((left, right)) if joins(left, right) || joins(right, left) => {
                gaps.push(closed.len())
            }
            Some(_) => closed.push(' '),
            None => {}
        }
        // A full stop ends a name, unlike the dot of "St. Louis" or "Sept. 5".
        let is_whole = |word: &&str| {
            word.len() > 3
                && word.bytes().all(|b| b.is_ascii_alphabetic())
                && !word.eq_ignore_ascii_case("sept")
        };
        match piece.strip_suffix('.').filter(is_whole) {
            Some(word) => closed.extend([word, ";"]),
            None => closed.push_str(piece),
        }
    }
    (closed, gaps)
}

fn tokens(folded: &Folded, gaps: &[usize]) -> Vec<Token> {
    let (text, spans) = (folded.text(), spans::find(folded));
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = 0;
    while let Some(rest) = text.get(at..).filter(|rest| !rest.is_empty()) {
        let ahead = |range: &Range<usize>| range.start - at..range.end - at;
        let time = spans.times.get(spans.times.partition_point(|time| time.start < at));
        let time = time.map_or(rest.len()..rest.len(), ahead);
        let mention = spans.places.get(spans.places.partition_point(|name| name.range.start < at));
        let name = mention.map(|mention| (ahead(&mention.range), mention.certain));
        let listed = name.clone().filter(|name| name.0.start == 0).map_or(0, |name| name.0.end);
        let is_certain = name.as_ref().is_some_and(|name| name.1);
        let near = rest.get(..rest.floor_char_boundary(LONGEST_NUMBER)).unwrap_or(rest);
        let years = spans.years.iter().find(|years| years.0.start == at);
        let after_digit =
            text.get(..at).is_some_and(|t| t.ends_with(|c: char| c.is_ascii_alphanumeric()));
        let numeral = number::signed(near.get(..time.start).unwrap_or(near))
            .filter(|_| !(after_digit && rest.starts_with(['-', '.'])));
        let word = word(rest, &time, name.filter(|_| is_certain).map(|name| name.0));
        let stay = dates::length(near).filter(|&(_, length)| {
            (length <= time.start || time.start == 0 && length >= time.end)
                && length >= listed
                && word.is_none_or(|word| length > word.1)
        });
        let (senses, length): Piece = match (years, word, numeral) {
            (Some((range, _)), ..) => (&[Years], range.len()),
            _ if let Some((_, length)) = stay => (&[Length], length),
            (_, None, _) if time.start == 0 => (&[Time], time.end),
            (_, word, Some(numeral))
                if numeral.len > listed
                    && word.is_none_or(|w| is_number(rest, numeral.len, w.1)) =>
            {
                (&[Number], numeral.len)
            }
            (_, Some((&[Plain], length)), _) if length == listed && is_certain => {
                (&[Place], listed)
            }
            (_, Some(word), _) if word.1 >= listed => word,
            _ if listed > 0 => (if is_certain { &[Place] } else { &[Unknown] }, listed),
            _ => stray(rest.get(..time.start).unwrap_or(rest)),
        };
        let number = years
            .map(|years| years.1)
            .or(stay.map(|stay| stay.0.into()))
            .or(numeral.map(|numeral| numeral.value));
        let token = Token {
            senses,
            range: at..at + length,
            number: number.filter(|_| matches!(senses, [Number | Length | Years])),
            listed: listed == length,
            is_han: rest.starts_with(is_han),
            after_gap: gaps.binary_search(&folded.original(0..at).len()).is_ok(),
            ..Token::default()
        };
        at += length;
        let is_unknown = |token: &Token| token.senses == [Unknown] && token.is_han;
        match tokens.last_mut() {
            _ if senses.is_empty() => {}
            Some(last)
                if is_unknown(last)
                    && is_unknown(&token)
                    && !(token.listed && token.after_gap)
                    && last.range.end + length == at =>
            {
                (last.range.end, last.listed) = (at, false);
            }
            _ => tokens.push(token),
        }
    }
    tokens
}

/// "One" and 一 are numbers only before a unit.
fn is_number(rest: &str, length: usize, word_length: usize) -> bool {
    let next = words::starting(rest.get(length..).unwrap_or_default().trim_start());
    let has_unit = next.iter().flat_map(|word| word.0).any(|s| matches!(s, Unit(_) | Degree));
    length > word_length || (length == word_length && has_unit)
}

/// The known word that `rest` starts with: the one that, with the next, reaches furthest. `time` and
/// `name` are the next of each.
fn word(rest: &str, time: &Range<usize>, name: Option<Range<usize>>) -> Option<Piece> {
    let is_weak = |senses: &[Sense]| matches!(senses, [Plain | Filler | Period | Per(_), ..]);
    let fits = |&(senses, length): &Piece| {
        // A word may swallow a time whole (sunrise, 隔天), but not cut into one.
        let swallows = match senses.first() {
            _ if is_weak(senses) && !senses.contains(&Firm) && !senses.contains(&Usual) => false,
            Some(About(_) | Shift(..) | ThatDay | Count | Per(_) | Outward | Homeward) => {
                length >= time.end
            }
            _ => length > time.end || (length == time.end && time.start > 0),
        };
        let cuts_name =
            name.as_ref().is_some_and(|name| (name.start + 1..name.end).contains(&length));
        (length <= time.start || swallows) && !(cuts_name && is_weak(senses))
    };
    let reach = |&(senses, length): &Piece| {
        let after = if length <= time.start { rest.get(length..time.start) } else { None };
        let next = words::starting(after.unwrap_or_default()).pop().unwrap_or_default();
        let telling = [(senses, length), next].map(|word| if is_weak(word.0) { 0 } else { word.1 });
        (length + next.1, next.1 == 0, telling.iter().sum::<usize>(), length)
    };
    words::starting(rest).into_iter().filter(fits).max_by_key(reach)
}

/// What is neither a word, a number, a time nor a place. Marks that mean nothing have no sense.
fn stray(rest: &str) -> Piece {
    let is_letter = |c: char| c.is_alphabetic() && !is_han(c);
    let ends_word = |after: &str| !after.starts_with(char::is_alphabetic);
    let first = rest.chars().next().unwrap_or(' ');
    let senses: &[Sense] = match first {
        // Phonetic signs stand in for small words.
        'ㄅ'..='ㄩ' => &[],
        _ if is_letter(first) => {
            return (&[Unknown], rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
        }
        '\'' => {
            let clitics = ["'s", "'d", "'m", "'re", "'ve"].into_iter();
            let mut found = clitics.filter(|c| rest.strip_prefix(c).is_some_and(ends_word));
            return (&[], found.next().map_or(1, str::len));
        }
        ',' | ':' | '(' | ')' | '—' => &[Comma],
        '.' | '?' | '!' | ';' | '。' => &[Break],
        _ if first.is_alphanumeric() => &[Unknown],
        _ => &[],
    };
    (senses, first.len_utf8())
}
