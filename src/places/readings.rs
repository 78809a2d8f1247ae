//! The rows that a text may mean, and how likely each is.

use super::{
    key::{self, KeyToken},
    layout::{Class, RowKind},
    nearest::km,
    table::{self, PlaceRow},
};
use crate::text::Script;

/// How far below the likeliest place's score a rival is still worth naming.
pub(super) const RIVAL_WITHIN: f32 = 1.2;
pub(super) const MAX_ALTERNATIVES: usize = 4;
/// What a name gains by being on our own list.
const HEAD_START: f32 = 1.0;
/// A name and its qualifiers: 台灣, 高雄市, 左營區.
const MAX_PARTS: usize = 4;

/// Endings that may be added to a name, in the form of keys.
const SUFFIXES: &str = "市|县|区|乡|镇|都|府|町|村|郡|旗|市区|城区|地区|一带|附近|周边|市中心|市内|县城|自治区|自治州|\
    特别行政区|特别市|广域市|站|车站|火车站|高铁站|捷运站|老街|夜市|古城|古镇|老城|温泉|景区|风景区|风景名胜区|\
    国家风景区|国家公园|国立公园|森林公园|国家森林公园|森林游乐区|国家森林游乐区|度假区|滑雪场|city|town|area|\
    downtown|district|township|city center|city centre|metro|metro area|station|shi|ku|gu|si|\
    old town|ski resort";
/// Endings that only a stretch of land or a spot takes: 長灘島 is not Long Beach.
const LAND_SUFFIXES: &str = "省|州|邦|道|岛|群岛|半岛|大区|state|province|prefecture|region|island|\
    islands|national park|np";
const PREFIXES: [&str; 5] = ["the ", "city of ", "downtown ", "greater ", "metro "];
const LAND_PREFIXES: [&str; 4] = ["state of ", "province of ", "island of ", "republic of "];
/// The peoples that China's autonomous areas are named after.
const PEOPLES: &str = "蒙古|回|藏|维吾尔|苗|彝|壮|布依|朝鲜|满|侗|瑶|白|土家|哈尼|哈萨克|傣|黎|傈僳|佤|畲|拉祜|水|\
    东乡|纳西|景颇|柯尔克孜|土|达斡尔|仫佬|羌|布朗|撒拉|毛南|仡佬|锡伯|普米|塔吉克|怒|鄂温克|保安|裕固|独龙|各";

/// One meaning of a text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) row: PlaceRow,
    pub(super) class: Class,
    /// log10 of the population, moved by how well the name fits.
    pub(super) score: f32,
}

impl Candidate {
    fn new((row, class): (PlaceRow, Class)) -> Self {
        let fame = match row.kind() {
            RowKind::Country => 1.0,
            RowKind::Region => -0.6,
            _ if row.is_capital() => 0.4,
            _ => 0.0,
        };
        let fit = match class {
            Class::Listed => row.weight().max(5.3) + HEAD_START,
            Class::Name => row.weight(),
            Class::Short => row.weight() - 0.15,
            Class::Weak => row.weight() - 2.0,
            // Of the meanings of CA, IN or PR, the one in the United States is the usual.
            Class::Code if row.is_state() => 4.0,
            Class::Code => 1.2,
        };
        Self { row, class, score: fame + fit }
    }

    /// Being on our own list makes a place the likelier, but not its rivals less worth naming.
    pub(super) fn unlisted_score(&self) -> f32 {
        self.score - if self.class == Class::Listed { HEAD_START } else { 0.0 }
    }

    fn plus(self, bonus: f32) -> Self {
        Self { score: self.score + bonus, ..self }
    }
}

/// The keys that are left when one affix is taken off, each with whether it must name land.
pub(super) fn stems(key: &str) -> impl Iterator<Item = (&str, bool)> {
    let endings = move |list: &'static str| list.split('|').filter_map(move |s| strip(key, s));
    let starts = move |list: &'static [&str]| list.iter().filter_map(move |p| key.strip_prefix(p));
    let any = endings(SUFFIXES)
        .chain(autonomous_stem(key))
        .chain(starts(&PREFIXES))
        .map(|stem| (stem, false));
    any.chain(endings(LAND_SUFFIXES).chain(starts(&LAND_PREFIXES)).map(|stem| (stem, true)))
}

/// The 恩施 of 恩施土家族苗族自治州.
fn autonomous_stem(key: &str) -> Option<&str> {
    fn without_people(name: &str) -> Option<&str> {
        let name = name.strip_suffix('族')?;
        PEOPLES.split('|').find_map(|people| name.strip_suffix(people))
    }
    let name = key.strip_suffix(['区', '州', '县', '旗']).unwrap_or(key).strip_suffix("自治")?;
    std::iter::successors(without_people(name), |name| without_people(name)).last()
}

/// A Latin suffix is a word of its own.
fn strip<'a>(key: &'a str, suffix: &str) -> Option<&'a str> {
    let stem = key.strip_suffix(suffix)?;
    if suffix.is_ascii() { stem.strip_suffix(' ') } else { Some(stem) }
}

/// The readings of one name, with up to two affixes but no qualifier.
pub(super) fn of_name(key: &str) -> Vec<Candidate> {
    with_affixes(key, 2)
}

fn with_affixes(key: &str, affixes: u8) -> Vec<Candidate> {
    let mut readings: Vec<_> = table::rows(key).map(Candidate::new).collect();
    // Beside an exact name, a stem counts only where a qualifier rules the exact one out.
    let penalty = if readings.iter().any(|r| r.class < Class::Weak) { -5.0 } else { -0.3 };
    for (stem, needs_land) in stems(key).filter(|_| affixes > 0) {
        let fits = |r: &Candidate| match (r.row.kind(), needs_land) {
            _ if r.class == Class::Code || (needs_land && r.class == Class::Weak) => false,
            // 白沙黎族自治縣 is not the 白沙 of Penghu, nor 海南藏族自治州 the province.
            (kind, _) if autonomous_stem(key) == Some(stem) => {
                r.row.country_code() == "CN" && (kind != RowKind::Region || key.ends_with('区'))
            }
            // A 州 of China is named after its town.
            (RowKind::Town, true) => key.ends_with('州') && r.row.country_code() == "CN",
            // Kansas City is not Kansas, and 德國村 is not in Germany.
            (RowKind::Region, false) => !key.ends_with(" city"),
            (RowKind::Country, false) => !key.ends_with(['村', '町', '镇', '乡', '站']),
            _ => true,
        };
        let found = with_affixes(stem, affixes - 1).into_iter().filter(fits);
        readings.extend(found.map(|reading| reading.plus(penalty)));
    }
    readings
}

/// Whether `row` lies in `outer`, as a writer of addresses would have it.
pub(super) fn contains(outer: PlaceRow, row: PlaceRow) -> bool {
    let seat = row.seat();
    match outer.kind() {
        RowKind::Country => has_territory(outer, row.country_code()),
        _ if row.kind() == RowKind::Country || row.country() != outer.country() => false,
        RowKind::Region => seat.region() == Some(outer),
        RowKind::Area if row.kind() == RowKind::Region && outer.country_code() == "GB" => false,
        RowKind::Area => km(outer.coord(), seat.coord()) < area_reach_km(outer),
        RowKind::Spot => km(outer.coord(), seat.coord()) < 60.0 && !row.is_land(),
        RowKind::Town if row.is_land() || row.weight() > outer.weight() => false,
        RowKind::Town => {
            let reach = match (seat.region() == outer.region(), outer.country_code()) {
                // A Chinese city takes in the counties around it, but not a town of nearly its size: 大理麗江.
                (true, "CN") if row.weight() < (outer.weight() - 0.25).min(6.0) => 200.0,
                (true, _) if row.weight() < 5.0 => 80.0,
                (true, _) => 40.0,
                // Taiwan's districts share names with those of the next city.
                (false, "TW") => 0.0,
                (false, _) => 25.0,
            };
            km(outer.coord(), seat.coord()) <= reach
        }
    }
}

/// How far an area reaches from its seat. Britain's are counties.
pub(super) fn area_reach_km(area: PlaceRow) -> f64 {
    if area.country_code() == "GB" { 95.0 } else { 250.0 }
}

/// Whether people write `country` after places that have this code.
pub(super) fn has_territory(country: PlaceRow, code: &str) -> bool {
    let others: &[&str] = match country.country_code() {
        "CN" => &["HK", "MO", "TW"],
        "US" => &table::US_TERRITORIES,
        "FR" => &["PF", "NC", "RE", "MQ", "GP", "GF"],
        "NO" => &["SJ"],
        "DK" => &["GL", "FO"],
        _ => &[],
    };
    country.country_code() == code || others.contains(&code)
}

/// Every way to read `tokens` as two or more known names in a row.
pub(super) fn splits(tokens: &[KeyToken]) -> Vec<Vec<Vec<Candidate>>> {
    fn extend(
        rest: &[KeyToken],
        parts: &mut Vec<Vec<Candidate>>,
        all: &mut Vec<Vec<Vec<Candidate>>>,
    ) {
        if rest.is_empty() && parts.len() > 1 {
            all.push(parts.clone());
        }
        for end in (1..=rest.len()).filter(|_| parts.len() < MAX_PARTS).collect::<Vec<_>>() {
            let readings = of_name(&key::key(&rest[..end]));
            if !readings.is_empty() {
                parts.push(readings);
                extend(&rest[end..], parts, all);
                parts.pop();
            }
        }
    }
    let mut all = Vec::new();
    extend(tokens, &mut Vec::new(), &mut all);
    all
}

/// The readings of a name with qualifiers before or after it, all of which fit.
pub(super) fn qualified(tokens: &[KeyToken]) -> Vec<Candidate> {
    let is_latin = tokens.iter().all(KeyToken::is_spaced);
    let mut found = Vec::new();
    for parts in splits(tokens) {
        for (split, name_is_first) in [(parts.split_first(), true), (parts.split_last(), false)] {
            let Some((name, qualifiers)) = split else { continue };
            // Chinese goes from the large to the small, and Latin text the other way.
            let is_usual_order = name_is_first == is_latin;
            let fit = |outer: &Candidate| match (outer.class, outer.row.is_land()) {
                (Class::Code, _) if !name_is_first => None,
                (Class::Code, _) => Some(outer.score - 3.4),
                (_, true) => Some(0.0),
                // "Richmond, Surrey" is in the county before it is beside the Canadian city.
                (_, false) if is_latin => is_usual_order.then_some(-1.5),
                (_, false) => Some(-0.5),
            };
            for reading in name.iter().filter(|reading| reading.class != Class::Code) {
                let best_fit = |outers: &Vec<Candidate>| {
                    let around = outers.iter().filter(|outer| contains(outer.row, reading.row));
                    around.filter_map(fit).reduce(f32::max)
                };
                if let Some(bonus) = qualifiers.iter().map(best_fit).sum::<Option<f32>>() {
                    // In 花蓮花蓮市 and "New York, NY" the town is meant, not the land around it.
                    let land = if reading.row.is_land() { -0.5 } else { 0.0 };
                    found.push(reading.plus(bonus + land - if is_usual_order { 0.0 } else { 2.0 }));
                }
            }
        }
    }
    found
}

/// All readings of a whole text, likeliest first. `script` tells whose namesake is the nearer.
pub(super) fn of(tokens: &[KeyToken], script: Option<Script>) -> Vec<Candidate> {
    let key = key::key(tokens);
    let mut readings = of_name(&key);
    // "Northern" alone names no region, though "TX" does. HND is an airport before it is Honduras.
    readings.retain(|r| {
        r.class != Class::Code
            || (key.is_ascii() && key.len() <= if r.row.kind() == RowKind::Country { 2 } else { 3 })
    });
    if readings.iter().all(|reading| reading.class >= Class::Weak) {
        readings.extend(qualified(tokens));
    }
    if readings.is_empty() {
        let joined = table::rows(&key.replace(' ', "")).filter(|&(_, class)| class < Class::Weak);
        readings.extend(joined.map(Candidate::new));
    }
    for reading in &mut readings {
        reading.score += match (script, reading.row.country_code()) {
            (Some(Script::Traditional), "TW") => 1.2,
            (Some(Script::Traditional), "HK" | "MO") => 0.7,
            (Some(Script::Traditional), "JP") => 0.3,
            (Some(Script::Simplified), "CN") => 0.5,
            _ => 0.0,
        };
    }
    readings.sort_by(|a, b| b.score.total_cmp(&a.score));
    readings
}
