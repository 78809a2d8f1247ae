//! What the words right beside a quantity make of it: a rough value, a bound or a difference.

use super::{
    figure::{Difference, Hedge},
    quantity::{Line, Quantity},
    words::Word,
};

/// The tokens before a quantity, nearest first, that may belong to it.
fn lead(quantity: &Quantity) -> impl Iterator<Item = usize> + Clone {
    (quantity.start.saturating_sub(4)..quantity.start).rev()
}

/// Whether a token is passed over on the way to a word that says more: the "of about" of "a gap
/// of about 5°".
fn is_link(line: Line, at: usize) -> bool {
    match line.word(at) {
        Some(Word::Filler) => !matches!(line.text(at), "at" | "from" | "从" | "在" | "("),
        Some(Word::Hedge(_)) => true,
        Some(Word::Unit(_)) => !line.is_number(at.wrapping_sub(1)),
        _ => false,
    }
}

pub(super) fn hedge(line: Line, quantity: &Quantity) -> Hedge {
    let before = quantity.start.wrapping_sub(1);
    let is_tilde = line.text(before) == "~" && !line.is_glued(before);
    let mut links = lead(quantity).take_while(|&at| is_link(line, at));
    let hedge = match line.word(quantity.end) {
        Some(Word::HedgeAfter(hedge)) => Some(hedge),
        _ if is_tilde => Some(Hedge::About),
        _ => links.find_map(|at| match line.word(at) {
            Some(Word::Hedge(hedge)) => Some(hedge),
            _ => None,
        }),
    };
    let is_clause =
        |word: &Word| !matches!(word, Word::Comma | Word::Stop | Word::And | Word::Topic(_));
    let mut clause = lead(quantity).map_while(|at| line.word(at).filter(is_clause));
    let is_denied = clause.any(|word| word == Word::Not);
    match (hedge, is_denied) {
        (Some(Hedge::Above), true) => Hedge::Below,
        (Some(Hedge::Below), true) => Hedge::Above,
        (None, true) if matches!(line.text(before), "reach" | "hit" | "to" | "到" | "达") => {
            Hedge::Short
        }
        _ => hedge.unwrap_or_default(),
    }
}

pub(super) fn difference(line: Line, quantity: &Quantity) -> Difference {
    let cue = lead(quantity).find(|&at| !is_link(line, at)).unwrap_or(usize::MAX);
    let next = quantity.end;
    let is_range =
        quantity.numbers.len() > 1 || matches!(line.word(next), Some(Word::To | Word::Dash));
    let is_compared =
        lead(quantity).chain(cue.saturating_sub(8)..cue.min(next)).any(|at| line.text(at) == "比");
    let before = match line.word(cue) {
        Some(Word::Gap) if !is_range => Difference::Surely,
        Some(Word::Change) if is_compared && !is_range => Difference::Surely,
        // But not "followed by".
        Some(Word::Change)
            if line.text(cue) == "by" && !line.text(cue.wrapping_sub(1)).ends_with("ed") =>
        {
            Difference::Surely
        }
        Some(Word::Change) => Difference::Perhaps,
        _ => Difference::No,
    };
    // Past a conversion, as in "5 °C (9 °F) warmer".
    let is_aside =
        |at| matches!(line.word(at), Some(Word::Filler | Word::Unit(_) | Word::Label(_)) | None);
    let far = (next..next + 6).find(|&at| !is_aside(at)).unwrap_or(next);
    let after = match line.word(far) {
        Some(Word::Change | Word::Hedge(_)) if far == next && line.text(far).contains("er ") => {
            Difference::Surely
        }
        Some(Word::Change) if far == next && line.text(far).ends_with("er") => Difference::Surely,
        Some(Word::Change) if line.text(far).is_ascii() && line.text(far) != "by" => {
            Difference::Perhaps
        }
        Some(Word::Gap | Word::Hedge(Hedge::Above | Hedge::Below)) => Difference::Perhaps,
        _ => Difference::No,
    };
    // The conversion of a difference is one too: 高 5°C（9°F）.
    let follows_unit = matches!(line.word(cue.wrapping_sub(1)), Some(Word::Unit(_)));
    let bracket = (line.text(cue) == "(" && follows_unit).then_some(cue);
    let mut original = bracket.into_iter().flat_map(|at| at.saturating_sub(6)..at);
    let is_converted = original.any(|at| matches!(line.word(at), Some(Word::Change | Word::Gap)));
    before.max(after).max(if is_converted { Difference::Perhaps } else { Difference::No })
}

/// Whether a number with neither unit nor label reads as a measurement: "easing to 14 overnight".
/// A whole number up to 12 may be a time of day.
pub(super) fn is_reading(line: Line, quantity: &Quantity) -> bool {
    let (cue, next) = (quantity.start.wrapping_sub(1), quantity.end);
    let is_date = line.is_number(cue.wrapping_sub(1))
        || line.word(cue.wrapping_sub(1)) == Some(Word::Counted);
    let is_cued = matches!(line.word(cue), Some(Word::Hedge(_)))
        || line.word(cue) == Some(Word::To) && !is_date
        || matches!(
            line.text(cue),
            "at" | "like"
                | "hit"
                | "hits"
                | "reach"
                | "reaches"
                | "reaching"
                | "vs"
                | "vs."
                | "versus"
                | "against"
        );
    let is_no_hour =
        quantity.numbers.iter().all(|n| n.step < 1.0 || !(0.0..=12.0).contains(&n.span.low));
    is_cued && is_no_hour && line.word(next) != Some(Word::Other)
}
