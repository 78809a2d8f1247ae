//! Numbers that look like weather figures and are not.

use super::{
    context::{Context, REACH},
    figure::{Hedge, Kind, Span, Unit},
    phrasing,
    quantity::{Line, Quantity},
    tokens::Item,
    words::Word,
};
use crate::text::folding::is_han;

/// The end of "14:30", "2026-03-10" or a "3/11" with no unit, if one starts at `at`.
pub(super) fn clock_or_date(line: Line, at: usize, context: Context) -> Option<usize> {
    let value = |at| line.text(at).parse::<u16>().ok();
    let (first, second) = value(at).zip(value(at + 2)).filter(|_| line.is_glued(at + 2))?;
    let has_third = line.text(at + 3) == line.text(at + 1) && value(at + 4).is_some();
    let has_unit = matches!(line.word(at + 3), Some(Word::Unit(_)));
    let is_labelled = context.label.is_some() && context.is_open && context.reach == REACH;
    let is_day = first <= 12 && second <= 31 && !has_unit && !(is_labelled && context.is_cell);
    match line.text(at + 1) {
        ":" if first <= 24 && line.text(at + 2).len() == 2 && !has_unit => Some(at + 3),
        "-" | "/" if has_third && first > 1900 => Some(at + 5),
        "/" if is_day && !has_third => Some(at + 3),
        "-" if is_day && line.text(at).starts_with('0') && line.text(at).len() == 2 => Some(at + 3),
        _ => None,
    }
}

/// Whether something with a weather unit is not weather: "100% cotton", "25°N", 一度.
pub(super) fn is_unrelated(line: Line, quantity: &Quantity, context: Context) -> bool {
    let (number, next) = (line.text(quantity.start), quantity.end);
    let is_degree = quantity.unit == Some(Unit::Degree);
    let is_times = matches!(number, "一" | "二")
        && quantity.numbers.len() == 1
        && line.text(next).starts_with(is_han)
        && !matches!(line.word(next), Some(Word::HedgeAfter(_)));
    let is_bearing =
        matches!(line.text(next), "n" | "s" | "e" | "w" | "north" | "south" | "east" | "west")
            || line.text(next + 1) == "'" && line.is_number(next);
    let noun = next + usize::from(line.text(next) == "的");
    let mut before = (quantity.start.saturating_sub(3)..quantity.start).map(|at| line.text(at));
    let is_freezing_point = matches!(number, "0" | "32")
        && before.any(|word| word.ends_with("freezing") || word == "冰");
    let is_percent = quantity.unit == Some(Unit::Percent);
    // "2-inch heels", 15 度的睡袋.
    let is_attribute =
        noun > next || line.text(quantity.start + 1) == "-" && quantity.numbers.len() == 1;
    // "95% of fine particles", but not "a chance of 95% of rain".
    let is_share = matches!(line.text(next), "of" | "of the")
        && !matches!(line.word(next + 1), Some(Word::Topic(_) | Word::Label(_)))
        && !(context.is_open && context.reach == REACH);
    context.unrelated
        || is_freezing_point
        || line.word(noun) == Some(Word::Unrelated) && (is_percent || is_attribute)
        || is_percent && is_share
        || is_degree && (is_times || is_bearing || matches!(number, "180" | "360"))
}

/// Whether a bound is a condition or a rule of thumb, and so says nothing of the day: "clothes dry
/// best when it's below 60%", 低於 10 度時要保暖.
pub(super) fn is_general_rule(line: Line, quantity: &Quantity, hedge: Hedge) -> bool {
    const BEFORE: &str = "if|when|whenever|unless|until|once|anything|如果|若|一旦|只要|除非|等到";
    const AFTER: &str = "时|的话|才|就要|就该|就算|即为|is considered|counts as";
    let clause = line.clause(quantity);
    let next =
        quantity.end + usize::from(matches!(line.word(quantity.end), Some(Word::HedgeAfter(_))));
    matches!(hedge, Hedge::Above | Hedge::Below)
        && (line.mentions(clause.start..quantity.start, BEFORE)
            || line.mentions(next..next + 2, AFTER) && line.text(next + 1) != "间")
}

/// Whether a number with no unit is a count, a time, a date or part of a name.
pub(super) fn is_counting(line: Line, quantity: &Quantity, context: Context) -> bool {
    let (before, number) = (quantity.start.wrapping_sub(1), line.text(quantity.start));
    if matches!(line.item(quantity.start), Some(Item::Decade(_))) {
        return matches!(line.text(before), "their" | "your" | "'");
    }
    if line.text(before) == "百分之" {
        return false;
    }
    let next = quantity.end + usize::from(line.text(quantity.end) == "-");
    let is_spelled = number.starts_with(char::is_alphabetic) && line.is_number(quantity.start);
    // "Between 11 and 2" runs past noon.
    let is_hours = matches!(quantity.numbers[..], [from, to] if from.step == 1.0 && (9.0..=12.0).contains(&from.span.low) && (1.0..7.0).contains(&to.span.low))
        && matches!(line.text(before), "between" | "from");
    // A label that has had its figure does not claim the bus in 機率一成，搭 307.
    let is_impossible = !context.is_open
        && context.reach > 0
        && !matches!(context.label, None | Some(Kind::Aqi | Kind::Concentration))
        && context.earlier.is_none()
        && quantity.numbers.iter().any(|number| number.span.low > 100.0);
    let is_code = line.is_glued(quantity.start)
        && matches!(line.word(before), Some(Word::Other | Word::Unit(_)))
        && line.text(before).starts_with(|c: char| c.is_ascii_alphabetic());
    matches!(line.word(before), Some(Word::Names | Word::Month))
        || matches!(line.word(next), Some(Word::Counted | Word::Month))
        || matches!(line.text(next), "min" | "十分")
        || line.text(next + 1) == "the" && line.text(next) == "of"
        || line.text(next) == "of the"
        || is_code
        || is_impossible
        || is_hours
        || quantity.numbers.iter().any(|number| number.span.low >= 1900.0)
        || is_spelled && matches!(number, "one" | "half" | "一")
        || is_spelled
            && (context.reach < REACH - 2 || line.word(next) == Some(Word::Other))
            && !(number.is_ascii() && phrasing::is_reading(line, quantity, false))
}

/// "51–100" explains the scale, and says nothing of the air.
pub(super) fn is_aqi_band(kinds: &[Kind], quantity: &Quantity) -> bool {
    let [first, last] = quantity.numbers[..] else { return false };
    let Span { low, high } = Span::between(first.span.low, last.span.high);
    kinds == [Kind::Aqi] && (low == 0.0 || low % 50.0 == 1.0) && high % 50.0 == 0.0
}
