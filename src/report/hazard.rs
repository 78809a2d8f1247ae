//! What an official warning may be about.

use serde::{Deserialize, Serialize};

use crate::{lang::Lang, wording::say};

/// A kind of danger that agencies warn of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Hazard {
    Typhoon,
    Tornado,
    Thunderstorm,
    Rain,
    Flood,
    Wind,
    Snow,
    Cold,
    Heat,
    Fog,
    Landslide,
    Tsunami,
    Fire,
    /// Any that is not listed, such as an earthquake or smog. No feed covers them all.
    Other,
}

use Hazard::*;

/// Each hazard's key in the catalogues, the words that name it (folded), and those in the English names of
/// other warnings that may bring it.
#[rustfmt::skip]
const TABLE: [(Hazard, &str, &str, &str); 14] = [
    (Typhoon, "typhoon", "typhoon|hurricane|tropical|cyclone|台风|飓风|气旋|热带风暴|风球", ""),
    (Tornado, "tornado", "tornado|twister|龙卷", "thunder|hurricane"),
    (Thunderstorm, "thunderstorm", "thunder|lightning|雷", "tornado|rain|storm|gale"),
    (Rain, "rain", "rain|雨", "flood|storm|landsli"),
    (Flood, "flood", "flood|river|洪|淹水|积水|水灾|内涝|水位", "rain|storm"),
    (Wind, "wind", "wind|gale|gust|monsoon|强风|大风|暴风|阵风", "storm|blizzard"),
    (Snow, "snow", "snow|blizzard|winter|雪", "ice|avalanche"),
    (Cold, "cold", "cold|frost|freez|低温|寒|霜", "winter|ice|snow|blizzard"),
    (Heat, "heat", "heat|hot|高温|酷热|炎热", ""),
    (Fog, "fog", "fog|雾", ""),
    (Landslide, "landslide", "landsli|mudslide|debris|土石流|泥石流|山崩|山泥|滑坡", "rain"),
    (Tsunami, "tsunami", "tsunami|海啸", ""),
    (Fire, "fire", "fire|red flag|山火|火灾|火险", ""),
    (Other, "other", "avalanche|earthquake|volcan|smog|雪崩|地震|火山|霾", ""),
];

fn has_any(text: &str, words: &str) -> bool {
    words.split_terminator('|').any(|word| text.contains(word))
}

impl Hazard {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// Those that folded `text` names.
    pub(crate) fn named_in(text: &str) -> Vec<Self> {
        // An avalanche, 雪崩, is no snow.
        let is_other = has_any(text, TABLE[Other as usize].2);
        let named =
            TABLE.iter().filter(|row| has_any(text, row.2) && (!is_other || row.0 == Other));
        named.map(|row| row.0).collect()
    }

    /// Whether a warning of this English name, in lower case, may bring it without naming it.
    pub(crate) fn may_come_with(self, name: &str) -> bool {
        has_any(name, TABLE[self as usize].3)
            || (self as usize) < Cold as usize && Self::named_in(name).contains(&Typhoon)
    }

    pub(crate) fn key(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(crate) fn words(self, lang: Lang) -> String {
        say!(lang, "warning-hazard", kind = self.key())
    }
}
