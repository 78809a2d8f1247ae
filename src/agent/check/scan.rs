//! Which quantities of a line are weather figures, and of what kind.

use super::{
    context::{Context, REACH, share_of},
    figure::{Difference, Figure, Hedge, Kind, Unit},
    not_weather::{clock_or_date, is_aqi_band, is_counting, is_general_rule, is_unrelated},
    phrasing,
    quantity::{Line, Quantity},
    spread,
    tokens::{self, Item},
    words::Word,
};
use crate::text::Folded;

#[derive(Default)]
pub(super) struct Scanner {
    pub figures: Vec<Figure>,
    pub is_question: bool,
    pub named_scale: Option<Unit>,
    /// The kind of the last label or figure.
    pub recent: Option<Kind>,
}

impl Scanner {
    /// Collects the figures of one line or cell, and returns the context at its end.
    pub fn scan(&mut self, text: &str, mut context: Context) -> Context {
        let folded = Folded::new(text);
        let tokens = tokens::split(&folded);
        let line = Line(&tokens);
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            if let Some(end) = clock_or_date(line, at, context) {
                at = end;
            } else if let Some(quantity) = line.quantity(at, context.subject) {
                at = quantity.end;
                let end = tokens.get(at - 1).map_or(token.at.end, |last| last.at.end);
                // With the 華氏 or 百分之 before it.
                let prefix = tokens.get(quantity.start.wrapping_sub(1)).filter(|_| {
                    matches!(line.word(quantity.start.wrapping_sub(1)), Some(Word::Unit(_)))
                        && !line.is_number(quantity.start.wrapping_sub(2))
                });
                let written =
                    folded.original(prefix.unwrap_or(token).at.start..end).replace(['*', '`'], "");
                self.weigh(line, quantity, written, &mut context);
            } else {
                if let Item::Word(word) = token.item {
                    context.hear(word, token.text);
                    match word {
                        Word::Label(kind) => self.recent = Some(kind),
                        Word::Unit(scale @ (Unit::Celsius | Unit::Fahrenheit))
                            if token.text.len() > 1 =>
                        {
                            self.named_scale = Some(scale)
                        }
                        _ => {}
                    }
                }
                at += 1;
            }
        }
        context
    }

    fn weigh(&mut self, line: Line, quantity: Quantity, written: String, context: &mut Context) {
        let hedge = phrasing::hedge(line, &quantity);
        // The comparison tool's own line: "#2 minus #1: high -9.1, low -9.1".
        let is_subtracted = line.mentions(line.around(&quantity, &[Word::Stop]), "minus #|减 #");
        let far =
            if context.difference || is_subtracted { Difference::Perhaps } else { Difference::No };
        let difference = phrasing::difference(line, &quantity).max(far);
        let first = context.unit.filter(|_| context.reach > 0);
        let unit = match quantity.unit {
            Some(unit) => first.and_then(|by| unit.qualified(by)).or(Some(unit)),
            None => first,
        };
        let is_decade = matches!(line.item(quantity.start), Some(Item::Decade(_)));
        let is_asked_bound = self.is_question && matches!(hedge, Hedge::Above | Hedge::Below);
        let label = context.label.filter(|_| context.reach > 0);
        let is_count = quantity.unit.is_none() && is_counting(line, &quantity, *context);
        let kinds = match unit {
            _ if is_unrelated(line, &quantity, *context) => vec![],
            _ if is_count || !self.is_question && is_general_rule(line, &quantity, hedge) => vec![],
            // The height of a mountain or of the snow line.
            Some(Unit::Metre | Unit::Foot)
                if context.subject != Some(Kind::Visibility)
                    && quantity.numbers.iter().any(|n| n.span.low >= 20.0) =>
            {
                vec![]
            }
            Some(unit) => kinds_by_unit(unit, label_after(line, quantity.end), *context),
            None if is_decade || is_asked_bound => vec![label.unwrap_or(Kind::Temperature)],
            // "…and should peak at 156" goes on about the last kind, or else the temperature
            // or the air.
            None if label.is_none()
                && phrasing::is_reading(line, &quantity, self.recent.is_some()) =>
            {
                self.recent.into_iter().chain([Kind::Temperature, Kind::Aqi]).collect()
            }
            None => label.into_iter().chain(label.and(context.earlier)).collect(),
        };
        // It lasts through "the 24-hour guideline of 15" and "50% to 60%".
        context.unrelated &=
            is_count || matches!(line.word(quantity.end), Some(Word::To | Word::Dash));
        if kinds.is_empty() || is_aqi_band(&kinds, &quantity) {
            return context.wear(1);
        }
        let mut ahead = (quantity.end..quantity.end + 8).map_while(|at| line.word(at));
        let ahead = ahead.find(|word| matches!(word, Word::Aggregate | Word::Stop));
        let label = label.filter(|label| kinds.contains(label));
        self.recent = kinds.first().copied();
        let within_day = difference > Difference::No
            && spread::is_within_day(line, &quantity, context.difference);
        self.figures.push(Figure {
            written,
            kinds,
            unit,
            named_scale: self.named_scale,
            numbers: quantity.numbers,
            shares_sign: quantity.shares_sign,
            hedge,
            difference,
            within_day,
            aggregate: context.aggregate || ahead == Some(Word::Aggregate),
        });
        if matches!(unit, Some(Unit::Celsius | Unit::Fahrenheit)) {
            self.named_scale = unit;
        }
        // A label goes on through a list: "highs of 21 today, 23 tomorrow".
        context.label = label;
        context.reach = REACH - 1;
        context.is_open = false;
        if !context.is_cell {
            context.difference = false;
            context.unit = unit.filter(|&unit| unit != Unit::Degree && context.label.is_some());
        }
    }
}

/// The kind named right after a figure, as in "47% humidity" and 七成的機率.
fn label_after(line: Line, end: usize) -> Option<Kind> {
    let is_link = |&at: &usize| {
        matches!(
            line.text(at),
            "of" | "的" | "relative" | "相" | "对" | "fresh" | "new" | "厚" | "深"
        )
    };
    let at = (end..end + 4).find(|at| !is_link(at))?;
    let (Word::Label(kind) | Word::Topic(kind)) = line.word(at)? else { return None };
    // In "rain 60% humidity 47%", the label is the next figure's.
    let mut rest = (at + 1..at + 5).skip_while(|&at| {
        matches!(line.word(at), Some(Word::Colon | Word::Label(_) | Word::Topic(_)))
            || matches!(line.text(at), "约" | "为")
    });
    rest.next().is_none_or(|at| !line.is_number(at) || line.is_worded(at)).then_some(kind)
}

fn kinds_by_unit(unit: Unit, after: Option<Kind>, context: Context) -> Vec<Kind> {
    use Kind::*;
    let near = after.or(context.subject.filter(|_| context.reach > 0));
    let subject = after.or(context.subject);
    match (unit, subject) {
        (Unit::Degree | Unit::Celsius | Unit::Fahrenheit, _) => match near {
            Some(OtherTemperature) if context.is_open || after.is_some() => vec![OtherTemperature],
            Some(Direction | Wind) if unit == Unit::Degree => vec![Temperature, Direction],
            _ => vec![Temperature],
        },
        (Unit::Percent | Unit::Tenth, _) => after
            .and_then(share_of)
            .or(context.share)
            .map_or(vec![Chance, Humidity], |kind| vec![kind]),
        // Snow is also given as the water that it melts to.
        (Unit::Millimetre, Some(Snow)) => vec![Rain, Snow],
        (Unit::Millimetre, _) | (Unit::Centimetre | Unit::Inch, Some(Rain)) => vec![Rain],
        (Unit::Centimetre, _) | (Unit::Inch, Some(Snow)) => vec![Snow],
        (Unit::Inch, _) => vec![Rain, Snow],
        (Unit::KmPerHour | Unit::MilePerHour | Unit::MetrePerSecond | Unit::Knot, _) => vec![Wind],
        (Unit::Metre | Unit::Foot | Unit::Kilometre | Unit::Mile, Some(Visibility)) => {
            vec![Visibility]
        }
        (Unit::Metre | Unit::Foot, Some(kind @ (Rain | Snow)))
            if after.is_some() || context.is_open && context.reach >= REACH / 2 =>
        {
            vec![kind]
        }
        (Unit::Kilometre | Unit::Mile, Some(Wind)) if near.is_some() => vec![Wind],
        (Unit::Level, Some(kind @ (Wind | Uv))) => vec![kind],
        (Unit::Microgram, _) => vec![Concentration],
        (Unit::Hectopascal, _) => vec![Pressure],
        (Unit::Metre | Unit::Foot | Unit::Kilometre | Unit::Mile | Unit::Level, _) => vec![],
    }
}
