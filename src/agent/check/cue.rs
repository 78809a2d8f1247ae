//! What a word of an answer means to the check. The words are in `lexicon/*/answers.txt`.

use std::{cmp::Ordering, sync::LazyLock};

use crate::{
    lang::Lang,
    lexicon::glossary,
    report::{condition::Condition, fact::Phenomenon, outlook::rank::Quality, variable::Variable},
    text::{after, fold},
};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Cue {
    #[strum(disabled)]
    Label(Variable),
    WetDays,
    /// Sunrise or sunset.
    Sun,
    #[strum(disabled)]
    Falls(Phenomenon),
    /// It goes on about what falls.
    Timing,
    Dry,
    /// It is false unless the sky lies between these.
    #[strum(disabled)]
    Sky(Condition, Condition),
    /// Warmer. A Chinese adjective compares only after 比 or `More`.
    #[strum(disabled)]
    Comparative(Quality),
    #[strum(disabled)]
    Superlative(Quality),
    #[strum(disabled)]
    Adjective(Quality),
    More,
    Than,
    Difference,
    /// A difference, if a figure comes next: 低 2 度.
    By,
    Total,
    About,
    #[strum(disabled)]
    Beyond(Ordering),
    Not,
    /// It says so of only a part.
    Partly,
    Sure,
    Maybe,
    /// The clause supposes, doubts or asks. That excuses its words, and never its figures.
    If,
    /// A temperature beside it is not the weather's.
    Indoors,
    /// It calls the weather fit to go out in.
    Assures,
    /// What is not known, in "no data on warnings".
    Data,
    /// The time beside it is only an edge of what is meant.
    Edge,
    /// Days other than those named so far.
    OtherDays,
    OtherPlaces,
    EveryDay,
    EveryPlace,
    Except,
    Usual,
    /// Set against what is usual.
    Normal,
    /// No result says so, as whether schools are open.
    Unfounded,
    /// Only a station has one.
    AllTime,
    /// No result gives its time.
    Tide,
    Warning,
    AllClear,
    Issued,
    /// No result can rule one out.
    DayOff,
    And,
    Comma,
    Colon,
    Stop,
    /// It only looks like a shorter word, or like a date.
    Lookalike,
}

impl Cue {
    /// `wet-days`, `label:temp_max`, or with a quality: `comparative:-temperature` is "colder".
    fn parse(written: &str) -> Option<Self> {
        use Condition::{Clear, MainlyClear, PartlyCloudy, Thunderstorm};
        let (name, of) = written.split_once(':').unwrap_or((written, ""));
        let quality = || match of.split_at_checked(1)? {
            ("+", key) => Variable::of_key(key).map(Quality::Most),
            ("-", key) => Variable::of_key(key).map(Quality::Least),
            _ => Some(Quality::Best),
        };
        Some(match name {
            "label" => Self::Label(Variable::of_key(of)?),
            "falls" => Self::Falls(of.parse().ok()?),
            "comparative" => Self::Comparative(quality()?),
            "superlative" => Self::Superlative(quality()?),
            "adjective" => Self::Adjective(quality()?),
            "cloudless" => Self::Sky(Clear, MainlyClear),
            "sunny" => Self::Sky(Clear, PartlyCloudy),
            "cloudy" => Self::Sky(MainlyClear, Thunderstorm),
            "overcast" => Self::Sky(PartlyCloudy, Thunderstorm),
            "above" => Self::Beyond(Ordering::Greater),
            "below" => Self::Beyond(Ordering::Less),
            _ => name.parse().ok()?,
        })
    }
}

/// The longest cue that starts `text`, and its bytes. The names that results give a variable are labels too.
pub(super) fn leading(text: &str) -> Option<(Cue, usize)> {
    static LABELS: LazyLock<Vec<(Variable, String)>> = LazyLock::new(|| {
        let names = |&it: &Variable| {
            [Lang::En, Lang::ZhTw, Lang::ZhCn].map(|lang| (it, fold(&it.words(lang))))
        };
        Variable::ALL.iter().flat_map(names).collect()
    });
    let labels = LABELS.iter().filter_map(|(it, name)| Some((Cue::Label(*it), after(text, name)?)));
    let listed = glossary::leading_cue(text).and_then(|(cue, rest)| Some((Cue::parse(cue)?, rest)));
    labels.chain(listed).map(|(cue, rest)| (cue, text.len() - rest.len())).max_by_key(|it| it.1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_cue_of_the_glossary_is_known() {
        let cues = crate::lexicon::tests::glossary_heads().filter_map(|it| it.strip_prefix("cue="));
        assert_eq!(cues.filter(|it| super::Cue::parse(it).is_none()).collect::<Vec<_>>(), [""; 0]);
    }
}
