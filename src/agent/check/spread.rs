//! Whether a difference lies within one day, as a swing does, or is from something else.

use super::{
    phrasing,
    quantity::{Line, Quantity},
    words::Word,
};

/// Words that set a difference inside one day: its times, a course from one value, or how it feels.
const WITHIN: &str = "morning|mornings|dawn|sunrise|noon|midday|afternoon|afternoons|daytime|\
    evening|sunset|dark|night|nights|nighttime|tonight|overnight|later|from|feel|feels|felt|\
    feeling|wind chill|早|晨|午|晚|夜|白天|日间|从|体感";
/// These do so only as what is compared with: "than the actual temperature".
const OWN_VALUES: &str = "now|high|low|peak|actual|real|air|thermometer|it is|it was|\
    现在|目前|最高|最低|高温|低温|实际|气温";
const ELSEWHERE: &str = "yesterday|tomorrow|before|previous|last|next|normal|usual|average|\
    昨|前天|前一|前日|明天|上周|去年|往年|常年|平年|平常|平均|同期";

/// `is_headed` tells that a word for a gap came earlier, perhaps in a table's header.
pub(super) fn is_within_day(line: Line, quantity: &Quantity, is_headed: bool) -> bool {
    let clause = line.clause(quantity);
    let object = |at: usize| at + 1..clause.end.min(at + 5);
    let is_link = |at: usize| line.mentions(at..at + 1, "from|on|with|to|和|与|跟");
    let compares = |&at: &usize| {
        line.mentions(at..at + 1, "than|above|below|高于|低于") && !line.is_number(at + 1)
            || phrasing::is_than(line, at)
            || is_link(at)
                && line.mentions(object(at), ELSEWHERE)
                && (at >= quantity.end || !line.text(at).is_ascii())
    };
    if let Some(object) = clause.clone().find(compares).map(object) {
        let is_felt =
            line.mentions(clause.clone(), "feel|feels|felt") && line.text(object.start) == "that";
        let is_own = [WITHIN, OWN_VALUES].iter().any(|words| line.mentions(object.clone(), words));
        return is_felt || is_own && !line.mentions(object, ELSEWHERE);
    }
    is_headed
        || clause.clone().any(|at| line.word(at) == Some(Word::Gap))
        || line.mentions(line.around(quantity, &[Word::Stop]), WITHIN)
}
