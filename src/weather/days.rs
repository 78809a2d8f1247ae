//! One civil day, from its hours or from ten past years. All metric.

use std::ops::RangeInclusive;

use chrono::{DateTime, Datelike, Days, Months, NaiveDate};

use super::{hours, local::Local};
use crate::{
    report::{
        condition::Condition,
        confidence::Confidence,
        figures::Figures,
        outlook::{judge, levels::is_wet_day},
        stats,
        variable::Variable,
        weather::{Day, Polar, Source},
    },
    series::{
        Series,
        columns::{Column, daily},
        request::{Dataset, DayRange},
        source::Fetched,
    },
    upstream::fault::Fault,
    wording,
};

const DAY: i64 = 86_400;
const TYPICAL_COLUMNS: [Column; 8] = [
    daily::HIGH,
    daily::LOW,
    daily::PRECIPITATION,
    daily::SNOWFALL,
    daily::HUMIDITY,
    daily::CLOUD_COVER,
    daily::WIND,
    daily::GUSTS,
];

/// The ten latest whole years that the archive has settled.
pub(super) fn normal_years(today: NaiveDate) -> RangeInclusive<i32> {
    let this_year = (today - Days::new(9)).year();
    this_year - 10..=this_year - 1
}

/// The same dates, ending in `year`.
pub(super) fn range_in_year((start, end): DayRange, year: i32) -> DayRange {
    (in_year(start, end, year), in_year(end, end, year))
}

/// `date`, moved by as many years as bring `end` into `year`.
pub(super) fn in_year(date: NaiveDate, end: NaiveDate, year: i32) -> NaiveDate {
    let months = Months::new(12 * (year - end.year()).unsigned_abs());
    let moved = if year < end.year() {
        date.checked_sub_months(months)
    } else {
        date.checked_add_months(months)
    };
    moved.unwrap_or(date)
}

impl Local<'_> {
    pub fn day_of_hours(
        &self,
        series: &Series,
        date: NaiveDate,
        source: Source,
        details: &[Variable],
    ) -> Day {
        let hours = hours::read(series, &self.zone, details, hours::day_instants(&self.zone, date));
        Day {
            wet_spells: hours::wet_spells(&hours, &self.zone),
            missing_hours: hours::missing(&hours),
            ..self.day(series, date, source, judge::day(&hours, source, self.now))
        }
    }

    /// The dates of `range` in each of the ten years.
    pub async fn fetch_typical(&self, range: DayRange) -> Result<Fetched, Fault> {
        let windows = normal_years(self.today).map(|year| range_in_year(range, year));
        // The day before is for zones whose sunrise is listed a day early.
        let windows: Vec<_> = windows.map(|(first, last)| (first - Days::new(1), last)).collect();
        self.fetch(Dataset::Typical, &TYPICAL_COLUMNS, &windows).await
    }

    /// The mean of the ten dates that stand for `date`, in a range that was fetched up to `last`.
    pub fn typical_day(
        &self,
        series: &Series,
        date: NaiveDate,
        last: NaiveDate,
        details: &[Variable],
    ) -> Option<Day> {
        let samples: Vec<_> =
            normal_years(self.today).map(|year| in_year(date, last, year)).collect();
        let all = |column| samples.iter().filter_map(move |&then| series.daily.on(then, column));
        let mean = |column| stats::mean(all(column));
        let wet = all(daily::PRECIPITATION).map(|mm| if is_wet_day(mm) { 100.0 } else { 0.0 });
        let wet_share = stats::mean(wet)?;
        // One downpour in ten years raises the mean, but does not make the date a rainy one.
        let usual = |column| mean(column).filter(|_| wet_share >= 50.0).unwrap_or(0.0);
        let (mm, snow, cloud) =
            (usual(daily::PRECIPITATION), usual(daily::SNOWFALL), mean(daily::CLOUD_COVER));
        let of_detail = |&each: &Variable| (each, cloud.filter(|_| each == Variable::CloudCover));
        let figures = judge::typical(Figures {
            condition: Condition::of_totals(mm, snow, cloud),
            temp_min: mean(daily::LOW),
            temp_max: mean(daily::HIGH),
            humidity: mean(daily::HUMIDITY),
            precipitation: mean(daily::PRECIPITATION),
            precipitation_probability: Some(wet_share),
            snowfall: mean(daily::SNOWFALL),
            wind_speed_max: mean(daily::WIND),
            wind_gusts_max: mean(daily::GUSTS),
            details: details.iter().map(of_detail).collect(),
            ..Figures::default()
        });
        let &then = samples.last()?;
        let day = self.day(series, then, Source::Typical, figures);
        let shift =
            |time: DateTime<_>| self.zone.at(time.timestamp() + (date - then).num_seconds());
        let (sunrise, sunset) = (day.sunrise.map(shift), day.sunset.map(shift));
        Some(Day { date, weekday: wording::weekday(date, self.lang), sunrise, sunset, ..day })
    }

    fn day(&self, series: &Series, date: NaiveDate, source: Source, figures: Figures) -> Day {
        let listed = |date| series.sun.get(series.daily.row_of(date)?).copied();
        let polar = listed(date).and_then(|(rise, set)| match set - rise {
            ..=0 => Some(Polar::Night),
            DAY.. => Some(Polar::Day),
            _ => None,
        });
        // Zones that run a day ahead of their longitude, such as Samoa's, list a sunrise under the date before.
        let mut candidates = [date, date - Days::new(1)].into_iter().filter_map(listed);
        let sun =
            candidates.find(|&(rise, _)| self.zone.at(rise).date_naive() == date).or(listed(date));
        let sun = sun
            .filter(|_| polar.is_none())
            .map(|(rise, set)| (self.zone.at(rise), self.zone.at(set)));
        let (sunrise, sunset) = sun.unzip();
        let weekday = wording::weekday(date, self.lang);
        Day {
            date,
            weekday,
            source,
            measured: None,
            confidence: Confidence::of(date, self.today).filter(|_| source == Source::Forecast),
            moon: None,
            twilight: None,
            figures,
            sunrise,
            sunset,
            polar,
            wet_spells: Vec::new(),
            missing_hours: 0,
        }
    }
}
