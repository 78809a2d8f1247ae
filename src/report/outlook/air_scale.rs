//! The air on the scales of Taiwan (2025), mainland China (HJ 633-2026), Hong Kong (2025) and Europe (2024).

use serde::{Deserialize, Serialize};

use super::levels::AirCategory::{self, *};
use crate::{
    lang::Lang,
    places::place::Place,
    report::stats,
    series::columns::{self as c, Column},
    wording::say,
};

const TABLE: &str = include_str!("air_scales.tsv");
/// The longest mean looks this many hours back.
pub(crate) const LEAD: usize = 11;
/// What the scales need besides the particles and ozone.
pub(crate) const GASES: [Column; 3] = [c::NO2, c::SO2, c::CO];

/// Hong Kong: the added risk to health of each μg/m³, and the sums in percent at which the index steps up.
const RISKS: [(Column, f64); 5] = [
    (c::PM2_5, 0.000_218_056_7),
    (c::PM10, 0.000_282_175_1),
    (c::OZONE, 0.000_488_803_4),
    (c::NO2, 0.000_446_255_9),
    (c::SO2, 0.000_139_323_5),
];
const RISK_STEPS: [f64; 10] = [1.87, 3.73, 5.60, 7.46, 9.33, 11.20, 12.81, 14.94, 17.08, 19.21];

/// A scale other than that of the US.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AirScale {
    /// Its AQI, to 500.
    Taiwan,
    /// The mainland's AQI, to 500.
    China,
    /// Its AQHI, from 1 to 11, which stands for "10+".
    HongKong,
    /// The European Environment Agency's bands, at 20 points each.
    Europe,
}

/// The air on one such scale. It is an estimate from model data, and not the official figure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LocalIndex {
    /// The scale.
    pub scale: AirScale,
    /// Absent in the top band of Taiwan and of Europe, which is given by its name alone.
    pub value: Option<f64>,
    /// The scale's own name for the band, such as `lightly_polluted`.
    pub category: String,
}

/// Where a band ends, its name, and the US band that comes with like advice.
type Band = (f64, &'static str, AirCategory);

impl AirScale {
    /// The one that people use there.
    pub(crate) fn of(place: &Place) -> Option<Self> {
        match place.country_code.as_str() {
            "TW" => Some(Self::Taiwan),
            "CN" => Some(Self::China),
            "HK" => Some(Self::HongKong),
            "CY" | "ES" | "IS" | "PT" => Some(Self::Europe),
            _ => place.timezone.starts_with("Europe/").then_some(Self::Europe),
        }
    }

    fn key(self) -> &'static str {
        ["taiwan", "china", "hong_kong", "europe"][self as usize]
    }

    /// `Taiwan AQI`
    pub(crate) fn words(self, lang: Lang) -> String {
        say!(lang, "outlook-air-scale", scale = self.key())
    }

    #[rustfmt::skip]
    fn bands(self) -> &'static [Band] {
        match self {
            Self::Taiwan => &[
                (50.0, "good", Good), (100.0, "moderate", Moderate), (150.0, "unhealthy_for_sensitive", UnhealthyForSensitive),
                (200.0, "unhealthy", Unhealthy), (300.0, "very_unhealthy", VeryUnhealthy), (500.0, "hazardous", Hazardous),
            ],
            Self::China => &[
                (50.0, "excellent", Good), (100.0, "good", Moderate), (150.0, "lightly_polluted", UnhealthyForSensitive),
                (200.0, "moderately_polluted", Unhealthy), (300.0, "heavily_polluted", VeryUnhealthy),
                (400.0, "severely_polluted", Hazardous), (500.0, "severely_polluted", Hazardous),
            ],
            Self::HongKong => &[
                (3.0, "low", Good), (6.0, "moderate", Moderate), (7.0, "high", UnhealthyForSensitive),
                (10.0, "very_high", Unhealthy), (11.0, "serious", VeryUnhealthy),
            ],
            Self::Europe => &[
                (20.0, "good", Good), (40.0, "fair", Good), (60.0, "moderate", Moderate), (80.0, "poor", UnhealthyForSensitive),
                (100.0, "very_poor", Unhealthy), (120.0, "extremely_poor", VeryUnhealthy),
            ],
        }
    }

    /// The index of a day, or that of the worst of some hours. `hourly` gives a pollutant's μg/m³ in
    /// the [`LEAD`] hours before them, and then in them.
    pub(crate) fn index(
        self,
        is_day: bool,
        hourly: impl Fn(Column) -> Vec<Option<f64>>,
    ) -> Option<LocalIndex> {
        // Without the particles, the gases alone would pass for clean air.
        hourly(c::PM2_5).into_iter().skip(LEAD).flatten().next()?;
        let value = match self {
            Self::HongKong => health_index(hourly)?,
            _ => stats::max(TABLE.lines().filter_map(|row| self.of_row(row, is_day, &hourly)))?,
        };
        let &(top, category, _) = self.bands().iter().find(|band| value <= band.0)?;
        let is_open = matches!(self, Self::Taiwan | Self::Europe) && top == self.bands().last()?.0;
        Some(LocalIndex {
            scale: self,
            value: (!is_open).then_some(value),
            category: category.into(),
        })
    }

    /// One pollutant's index, if the row applies.
    fn of_row(
        self,
        row: &str,
        is_day: bool,
        hourly: impl Fn(Column) -> Vec<Option<f64>>,
    ) -> Option<f64> {
        let [scale, span, name, hours, per, step, bounds] = *row.split('\t').collect::<Vec<_>>()
        else {
            return None;
        };
        (scale == self.key() && (span == "any" || (span == "day") == is_day)).then_some(())?;
        let all = hourly(
            [c::PM2_5, c::PM10, c::OZONE].into_iter().chain(GASES).find(|it| it.name == name)?,
        );
        let lengths: Vec<usize> = hours.split('+').filter_map(|it| it.parse().ok()).collect();
        // A day's means lie within the day.
        let first = LEAD + if is_day { lengths.first().map_or(0, |it| it - 1) } else { 0 };
        let at =
            |end| stats::mean(lengths.iter().filter_map(|&length| mean_until(&all, end, length)));
        let mass = match hours {
            "all" => stats::mean(all.iter().skip(LEAD).flatten().copied()),
            _ => stats::max((first..all.len()).filter_map(at)),
        };
        // Whole steps keep a value on a bound exactly there.
        let steps = |value: f64| Some((value / step.parse::<f64>().ok()?).round());
        let value = steps(mass? / per.parse::<f64>().ok()?)?;
        let (mut low, mut least) = (0.0, 0.0);
        for (bound, &(most, ..)) in bounds.split(' ').zip(self.bands()) {
            let high = steps(bound.parse().ok()?)?;
            if value <= high {
                // Taiwan's bands begin a step above the last.
                let gap = f64::from(self == Self::Taiwan && low > 0.0);
                let index =
                    least + gap + (value - low - gap) * (most - least - gap) / (high - low - gap);
                return Some(if self == Self::Taiwan { index.round() } else { index.ceil() });
            }
            (low, least) = (high, most);
        }
        Some(least)
    }
}

fn mean_until(all: &[Option<f64>], end: usize, length: usize) -> Option<f64> {
    all.get(end).copied()??;
    stats::mean(all.get((end + 1).checked_sub(length)?..=end)?.iter().flatten().copied())
}

/// It is a sum, so it needs every gas.
fn health_index(hourly: impl Fn(Column) -> Vec<Option<f64>>) -> Option<f64> {
    let all = RISKS.map(|(column, risk)| (hourly(column), risk));
    let at = |end| {
        let [fine, coarse, ozone, no2, so2] = all
            .each_ref()
            .map(|(values, risk)| Some(100.0 * (risk * mean_until(values, end, 3)?).exp_m1()));
        Some(fine?.max(coarse?) + ozone? + no2? + so2?)
    };
    let worst = stats::max((LEAD..all[0].0.len()).filter_map(at))?;
    Some(1.0 + RISK_STEPS.iter().filter(|&&step| worst > step).count() as f64)
}

impl LocalIndex {
    /// The US band that comes with like advice.
    pub(crate) fn level(&self) -> AirCategory {
        self.scale
            .bands()
            .iter()
            .find(|band| band.1 == self.category)
            .map_or(Hazardous, |band| band.2)
    }

    /// Its figure as the scale writes it, or nothing.
    pub(crate) fn figure(&self) -> String {
        match self.value {
            Some(11.0) if self.scale == AirScale::HongKong => "10+".to_owned(),
            value => value.map(|it| it.to_string()).unwrap_or_default(),
        }
    }

    /// The name of its band.
    pub(crate) fn words(&self, lang: Lang) -> String {
        say!(lang, &format!("outlook-air-{}", self.scale.key()), band = &self.category)
    }
}

#[cfg(test)]
mod tests {
    use super::{AirScale::*, *};

    /// Of steady air with these μg/m³, and none of the rest.
    fn steady(scale: AirScale, is_day: bool, air: &[(Column, f64)]) -> (String, String) {
        let mass = |column| air.iter().find(|it| it.0 == column).map_or(0.0, |it| it.1);
        let hours = LEAD + if is_day { 24 } else { 1 };
        let index = scale.index(is_day, |column| vec![Some(mass(column)); hours]).unwrap();
        (index.figure(), index.category)
    }

    #[test]
    fn each_scale_gives_its_worked_values() {
        for (scale, is_day, column, mass, figure, category) in [
            (Taiwan, true, c::PM2_5, 33.0, "107", "unhealthy_for_sensitive"),
            (Taiwan, false, c::PM2_5, 12.4, "50", "good"),
            (Taiwan, false, c::PM2_5, 12.5, "51", "moderate"),
            (Taiwan, false, c::PM10, 26.0, "43", "good"),
            (Taiwan, false, c::PM10, 28.0, "47", "good"),
            (Taiwan, false, c::PM10, 32.0, "52", "moderate"),
            (Taiwan, false, c::PM10, 36.0, "57", "moderate"),
            (Taiwan, true, c::OZONE, 70.0 * 1.96, "100", "moderate"),
            (Taiwan, true, c::PM2_5, 260.0, "", "hazardous"),
            (China, true, c::PM2_5, 33.0, "48", "excellent"),
            (China, true, c::PM2_5, 60.0, "100", "good"),
            (China, true, c::PM2_5, 61.0, "101", "lightly_polluted"),
            (China, true, c::OZONE, 160.0, "100", "good"),
            (China, false, c::OZONE, 160.0, "50", "excellent"),
            (China, true, c::OZONE, 900.0, "300", "heavily_polluted"),
            (China, false, c::SO2, 900.0, "200", "moderately_polluted"),
            (China, true, c::CO, 4000.0, "100", "good"),
            (Europe, false, c::PM2_5, 15.0, "40", "fair"),
            (Europe, false, c::NO2, 61.0, "61", "poor"),
            (Europe, true, c::PM10, 271.0, "", "extremely_poor"),
            (HongKong, false, c::OZONE, 37.0, "1", "low"),
            (HongKong, false, c::OZONE, 39.0, "2", "low"),
            (HongKong, true, c::NO2, 400.0, "10+", "serious"),
        ] {
            let found = steady(scale, is_day, &[(column, mass)]);
            assert_eq!(found, (figure.into(), category.into()), "{scale:?} {} {mass}", column.name);
        }
    }

    #[test]
    fn hong_kong_sums_the_gases_and_the_worse_of_the_particles() {
        // 2.71 + 0.14 + 3.99 + 1.42 = 8.26%. With both particles it would be 9.36%, and 6.
        let air =
            [(c::NO2, 60.0), (c::SO2, 10.0), (c::OZONE, 80.0), (c::PM10, 50.0), (c::PM2_5, 50.0)];
        assert_eq!(steady(HongKong, false, &air).0, "5");
        assert_eq!(HongKong.index(false, |it| vec![Some(9.0).filter(|_| it != c::NO2); 12]), None);
    }

    #[test]
    fn taiwans_hour_weighs_the_last_four_and_a_day_keeps_to_itself() {
        let fine = |values: Vec<f64>| {
            move |it| values.iter().map(|&mass| Some(mass).filter(|_| it == c::PM2_5)).collect()
        };
        // Half of 22 and half of 44 is 33.
        let rising = fine([vec![11.0; 8], vec![44.0; 4]].concat());
        assert_eq!(Taiwan.index(false, rising).unwrap().value, Some(107.0));
        let cleared = fine([vec![200.0; LEAD], vec![12.4; 24]].concat());
        assert_eq!(Taiwan.index(true, cleared).unwrap().value, Some(50.0));
    }

    #[test]
    fn every_row_of_the_table_is_read_and_every_band_has_its_own_name() {
        for row in TABLE.lines().filter(|row| !row.starts_with('#')) {
            let mut uses =
                [Taiwan, China, Europe].into_iter().flat_map(|it| [(it, true), (it, false)]);
            assert!(
                uses.any(|(it, is_day)| it.of_row(row, is_day, |_| vec![Some(5e5); 35]).is_some()),
                "{row}"
            );
        }
        for (scale, count) in [(Taiwan, 6), (China, 6), (HongKong, 5), (Europe, 6)] {
            for lang in [Lang::ZhTw, Lang::ZhCn, Lang::En] {
                let name = |band: &Band| {
                    LocalIndex { scale, value: None, category: band.1.into() }.words(lang)
                };
                assert_eq!(
                    scale.bands().iter().map(name).collect::<std::collections::BTreeSet<_>>().len(),
                    count
                );
            }
        }
    }
}
