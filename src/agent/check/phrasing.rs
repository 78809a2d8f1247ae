//! What the words right beside a quantity make of it: a rough value, a bound or a difference.

use super::{
    figure::{Difference, Hedge, Number},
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

/// The 比 of 比昨天 and the 較 of 較常年, but not the "rather" of 比較涼.
pub(super) fn is_than(line: Line, at: usize) -> bool {
    matches!(line.text(at), "比" | "较")
        && line.word(at + 1) != Some(Word::Change)
        && !line.mentions(at..at + 2, "比较|较大|较小|较为")
}

pub(super) fn difference(line: Line, quantity: &Quantity) -> Difference {
    let cue = lead(quantity).find(|&at| !is_link(line, at)).unwrap_or(usize::MAX);
    let next = quantity.end;
    let is_range =
        quantity.numbers.len() > 1 || matches!(line.word(next), Some(Word::To | Word::Dash));
    let is_compared =
        lead(quantity).chain(cue.saturating_sub(8)..cue.min(next)).any(|at| is_than(line, at));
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
        Some(Word::Hedge(Hedge::Above | Hedge::Below))
            if far == next
                && line.mentions(far..far + 4, "normal|average|usual|seasonal|yesterday") =>
        {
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

/// Whether a number with neither unit nor label reads as a measurement: "Tokyo reached 35", "it was
/// 35" and, once the text `has_weather` in it, "easing to 14 overnight".
pub(super) fn is_reading(line: Line, quantity: &Quantity, has_weather: bool) -> bool {
    const PEAKS: &str = "reach|reaches|reached|reaching|hit|hits|hitting|touch|touched|topped|\
        peak at|peaks at|peaked at|peaking at|out at|got to|get to|gets to|got up to|get up to|\
        down to|climbed to|climbs to|rose to|soared to|fell to|dropped to|dipped to|dips to|\
        高达|达到|飙到|升到|升至|降到|降至|热到|冷到";
    const WHEN_OR_WHERE: &str = "yesterday|today|tonight|tomorrow|now|right|this|last|on|in|at|by|\
        during|for|here|there|outside|out|again|monday|tuesday|wednesday|thursday|friday|saturday|sunday";
    let (cue, next) = (quantity.start.wrapping_sub(1), quantity.end);
    let is_placed = line.mentions(next..next + 1, WHEN_OR_WHERE);
    if line.word(next) == Some(Word::Other) && !is_placed {
        return false;
    }
    let is_soft = |at| {
        matches!(line.word(at), Some(Word::Hedge(_)))
            || line.mentions(at..at + 1, "only|just|already|still|currently|a|an")
    };
    let verb = lead(quantity).find(|&at| !is_soft(at)).unwrap_or(cue).saturating_add(1);
    let verb = verb.saturating_sub(2)..verb;
    let all = |test: fn(&Number) -> bool| quantity.numbers.iter().all(test);
    let is_likely = all(|n| n.span.low.abs() < 135.0);
    // A whole number up to 12 may be a time of day.
    let is_no_hour = all(|n| n.step < 1.0 || !(0.0..=12.0).contains(&n.span.low));
    let is_stated = line.mentions(verb.clone(), "is|was|be|been|' s|stays|stayed|felt")
        && (is_placed || line.mentions(verb.start.saturating_sub(3)..verb.end, "it"));
    let is_date = line.is_number(cue.wrapping_sub(1))
        || line.word(cue.wrapping_sub(1)) == Some(Word::Counted);
    let goes_on = matches!(line.word(cue), Some(Word::Hedge(_)))
        || line.word(cue) == Some(Word::To) && !is_date
        || matches!(line.text(cue), "at" | "like" | "vs" | "vs." | "versus" | "against");
    line.mentions(verb, PEAKS)
        && (is_likely || has_weather)
        && (is_no_hour || !line.mentions(cue.saturating_sub(1)..quantity.start, "at"))
        || is_no_hour && (is_stated && is_likely || goes_on && has_weather)
}
