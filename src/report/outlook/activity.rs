//! What people want the weather for. Each is a row of `activities.tsv`.

use std::sync::LazyLock;

use super::{
    conditions::{
        clause::{Bound, Clause, Kind},
        parse,
    },
    rank::Quality,
};
use crate::{
    lang::Lang,
    report::{unit_labels::UnitLabels, variable::Variable},
    text,
    units::{Units, round},
};

const TABLE: &str = include_str!("activities.tsv");
#[rustfmt::skip]
const QUALITIES: [(&str, Quality); 6] = [
    ("comfort", Quality::Best), ("cool", Quality::Least(Variable::FeelsLike)), ("drying", Quality::Drying),
    ("calm", Quality::Least(Variable::Wind)), ("sun", Quality::Sunny), ("clear", Quality::Least(Variable::CloudCover)),
];
/// The most that a caller may state.
pub(crate) const MAX_CLAUSES: usize = 12;

/// What a stretch of time must be like: an activity, plain conditions, or both.
#[derive(Clone, Debug, Default)]
pub(crate) struct Criteria {
    pub activity: Option<Activity>,
    pub clauses: Vec<Clause>,
    /// Its usual length.
    pub hours: u32,
    pub before: Option<Margin>,
    pub after: Option<Margin>,
    /// What makes one window better than another. Without it, the longest is the best.
    pub quality: Option<Quality>,
}

/// So many hours on one side of each hour, which together must meet these conditions.
#[derive(Clone, Debug)]
pub(crate) struct Margin {
    pub hours: u32,
    pub clauses: Vec<Clause>,
}

/// Its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Activity([&'static str; 8]);

pub(crate) enum CriteriaError {
    /// These words.
    Unread(String),
    TooMany,
}

/// For the verdicts that every report has.
pub(super) static OUTDOORS: LazyLock<Criteria> =
    LazyLock::new(|| Activity::criteria_of("outdoors"));
pub(super) static LAUNDRY: LazyLock<Criteria> = LazyLock::new(|| Activity::criteria_of("laundry"));

pub(crate) fn load() {
    LazyLock::force(&OUTDOORS);
    LazyLock::force(&LAUNDRY);
}

impl Activity {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.lines().skip(1).map(|row| {
            let mut cells = row.split('\t');
            Self([(); 8].map(|()| cells.next().unwrap_or_default()))
        })
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::all().find(|it| it.key() == key)
    }

    pub fn key(self) -> &'static str {
        self.0[0]
    }

    /// Whether a day's own verdicts tell if it suits.
    pub fn is_outing(self) -> bool {
        self.0[7] == "comfort" && self.0[5..7] == ["", ""]
            || ["picnic", "sport", "beach", "run", "laundry"].contains(&self.key())
    }

    pub fn words(self, lang: Lang) -> String {
        match lang {
            Lang::En => self.key().to_owned(),
            Lang::ZhTw => self.0[1].to_owned(),
            Lang::ZhCn => text::to_simplified(self.0[1]),
        }
    }

    /// The one whose name starts folded `text`, and the rest.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        static NAMES: LazyLock<Vec<(Activity, String)>> = LazyLock::new(|| {
            let names = |it: Activity| {
                format!("{}|{}|{}", it.key().replace(' ', ""), text::fold(it.0[1]), it.0[2])
            };
            Activity::all().map(|it| (it, names(it))).collect()
        });
        text::longest(text, NAMES.iter().map(|(it, names)| (*it, names.as_str())))
    }

    /// The same, after words such as "for a".
    fn after_lead_in(text: &str) -> Option<(Self, &str)> {
        let lead_in = crate::lexicon::glossary::leading(text, "before-activity");
        Self::leading(lead_in.map_or(text, |it| it.1))
    }

    fn criteria_of(key: &str) -> Criteria {
        Self::named(key).map(|it| it.criteria(&Units::Metric.into())).unwrap_or_default()
    }

    fn criteria(self, units: &UnitLabels) -> Criteria {
        let [.., conditions, hours, before, after, quality] = self.0;
        let read = |text| {
            let clauses = parse::clauses(text, &Units::Metric.into()).unwrap_or_default();
            clauses.into_iter().map(|clause| converted(clause, units)).collect()
        };
        let margin = |cell: &'static str| {
            let (hours, conditions) = cell.split_once(' ')?;
            Some(Margin { hours: hours.parse().ok()?, clauses: read(conditions) })
        };
        Criteria {
            activity: Some(self),
            clauses: read(conditions),
            hours: hours.parse().unwrap_or(1),
            before: margin(before),
            after: margin(after),
            quality: QUALITIES.iter().find(|it| it.0 == quality).map(|it| it.1),
        }
    }
}

impl Criteria {
    /// `dry, wind<20`, `run`, or `run, temp<30`: a limit that is stated replaces the activity's own.
    pub fn read(written: &str, units: &UnitLabels) -> Result<Self, CriteriaError> {
        let (stated, mut activities) = parse::with_names(written, units, Activity::after_lead_in)
            .map_err(CriteriaError::Unread)?;
        activities.dedup();
        let mut criteria = match activities[..] {
            _ if stated.len() > MAX_CLAUSES => return Err(CriteriaError::TooMany),
            [] => Self { hours: 1, ..Self::default() },
            [activity] => activity.criteria(units),
            [_, second, ..] => return Err(CriteriaError::Unread(second.key().to_owned())),
        };
        let stated = stated
            .into_iter()
            .map(|it| it.for_an_hour().ok_or_else(|| CriteriaError::Unread(it.to_string())));
        let stated = stated.collect::<Result<Vec<_>, _>>()?;
        for &clause in &stated {
            criteria.clauses =
                criteria.clauses.iter().flat_map(|&own| left_by(own, clause)).collect();
        }
        criteria.clauses.extend(stated);
        Ok(criteria)
    }

    /// Drops these of the activity's own clauses, and none that was stated.
    pub fn drop_own(&mut self, is_dropped: fn(&Clause) -> bool) {
        let own =
            self.activity.map(|it| it.criteria(&Units::Metric.into()).clauses).unwrap_or_default();
        self.clauses.retain(|it| !(is_dropped(it) && own.contains(it)));
    }

    /// Every clause, of the margins too.
    pub fn all_clauses(&self) -> impl Iterator<Item = Clause> {
        let margins = self.before.iter().chain(&self.after).flat_map(|it| &it.clauses);
        self.clauses.iter().chain(margins).copied()
    }
}

/// What is left of the table's clause beside one that the asker states. A ceiling leaves a floor that is below it.
fn left_by(own: Clause, stated: Clause) -> Vec<Clause> {
    // A denial only narrows: "not hot" leaves the limit on cold.
    if subject(own) != subject(stated) || (matches!(stated, Clause::Not(_)) && own != stated) {
        return vec![own];
    }
    let [new] = stated.bounds()[..] else { return Vec::new() };
    let stays = |old: &Bound| {
        let is_below = old.unit.convert(old.value, new.unit).map(|it| it < new.value);
        old.relation.is_floor() != new.relation.is_floor()
            && is_below == Some(old.relation.is_floor())
    };
    own.bounds().into_iter().filter(stays).map(Clause::Bound).collect()
}

/// Clauses on one subject replace each other.
fn subject(clause: Clause) -> &'static str {
    use {Kind::*, Variable::*};
    let kind = if let Clause::Is(kind) | Clause::Not(kind) = clause { Some(kind) } else { None };
    match (kind, clause.variable()) {
        (Some(kind @ (Thundery | Foggy | Dark | Sunrise | Sunset)), _) => kind.key(),
        (Some(Sunny | Clear | Cloudy), _) | (_, Some(CloudCover)) => "sky",
        (_, Some(Temperature | Low | High | FeelsLike | FeelsLow | FeelsHigh)) => "warmth",
        (_, Some(Wind | Gusts)) => "wind",
        (_, Some(Precipitation | Chance)) => "rain",
        (_, Some(variable)) => variable.key(),
        (_, None) => "time of day",
    }
}

/// In the asker's units, as round as a person would say it.
fn converted(clause: Clause, units: &UnitLabels) -> Clause {
    let Some(Bound { variable, unit: from, .. }) = clause.bounds().pop() else { return clause };
    let unit = units.of(variable);
    let value = |value| match from.convert(value, unit).unwrap_or(value) {
        small if small.abs() < 1.0 => unit.rounded(small),
        value => round(value, 0),
    };
    match clause {
        Clause::Bound(bound) => Clause::Bound(Bound { value: value(bound.value), unit, ..bound }),
        Clause::Between { low, high, .. } => {
            Clause::Between { variable, low: value(low), high: value(high), unit }
        }
        _ => clause,
    }
}

#[cfg(test)]
mod tests {
    use super::{super::conditions::clause::listed, *};

    fn read(text: &str, units: Units) -> Option<Criteria> {
        Criteria::read(text, &units.into()).ok()
    }

    #[test]
    fn every_row_is_whole_and_is_found_by_each_of_its_names() {
        for activity in Activity::all() {
            let (criteria, cells) = (activity.criteria(&Units::Metric.into()), activity.0);
            assert!(
                !criteria.clauses.is_empty()
                    && criteria.quality.is_some()
                    && cells[4] == criteria.hours.to_string(),
                "{cells:?}"
            );
            for (margin, cell) in [(criteria.before, cells[5]), (criteria.after, cells[6])] {
                assert_eq!(
                    margin.is_some_and(|it| !it.clauses.is_empty()),
                    !cell.is_empty(),
                    "{cells:?}"
                );
            }
            for name in cells[..3].iter().flat_map(|names| names.split('|')) {
                assert_eq!(
                    read(name, Units::Metric).and_then(|it| it.activity),
                    Some(activity),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn a_stated_limit_replaces_the_tables() {
        for (text, expected) in [
            (
                "A Bike Ride, wind<30 knots",
                "dry, not thunder, temperature 3..32°C, daylight, wind_speed_max<30kn",
            ),
            (
                "騎車，氣溫低於25度",
                "dry, not thunder, temperature>=3°C, wind_speed_max<25km/h, wind_gusts_max<45km/h, daylight, temperature<25°C",
            ),
            (
                "cycling, temp<0, rain<2, 18:00-22:00",
                "not thunder, wind_speed_max<25km/h, wind_gusts_max<45km/h, temperature<0°C, precipitation<2mm, 18:00-22:00",
            ),
        ] {
            assert_eq!(listed(&read(text, Units::Metric).unwrap().clauses), expected);
        }
        let imperial = listed(&read("picnic", Units::Imperial).unwrap().clauses);
        assert!(imperial.contains("temperature 59..86°F, wind_speed_max<16mph"), "{imperial}");
        assert!(read("run, picnic", Units::Metric).is_none());
    }
}
