//! Which source answers for which day: the forecast, the archive or past years, stitched into one run of days.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};

use super::{
    days::{self, DayMaker},
    hours,
};
use crate::{
    report::weather::{Day, Source},
    series::{
        Series,
        grid::{Fetched, Grid},
        request::{DayRange, FIRST_ARCHIVE_DAY, Request, Spot},
    },
    upstream::fault::Fault,
};

/// The forecast endpoint takes dates 92 days back, but its data ends sooner, at an edge that moves.
const RECENT_DAYS: Days = Days::new(30);
const OLDEST_RECENT: Days = Days::new(92);
pub(super) const FORECAST_DAYS: Days = Days::new(15);
/// Longer ranges are reported by the month.
pub(super) const MAX_DAILY_ROWS: i64 = 31;
const ONE: Days = Days::new(1);

pub(super) struct Timeline<'a> {
    pub grid: &'a dyn Grid,
    pub spot: &'a Spot,
    pub maker: DayMaker<'a>,
}

pub(super) struct Found {
    /// Every day of the range, with or without data.
    pub days: Vec<Day>,
    /// The reply that each day with data came from.
    pub replies: BTreeMap<NaiveDate, Fetched>,
    /// Why some lack hours, if a source failed.
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Supplier {
    Forecast,
    Archive,
    LatestArchive,
    PastYears,
}

impl Timeline<'_> {
    /// Asks each source, in turn, for the days that those before it left without data. It fails only if
    /// none of them answers.
    pub async fn find(&self, (start, end): DayRange) -> Result<Found, Fault> {
        let today = self.maker.now.date_naive();
        let recent = today - RECENT_DAYS;
        let dates = start.iter_days().take_while(|&date| date <= end);
        let mut days: BTreeMap<_, Option<Day>> = dates.map(|date| (date, None)).collect();
        let (mut replies, mut failure) = (BTreeMap::new(), None);
        for (supplier, from, to) in [
            (Supplier::Forecast, recent, today + FORECAST_DAYS),
            (Supplier::Archive, FIRST_ARCHIVE_DAY, recent - ONE),
            (Supplier::LatestArchive, recent, today - ONE),
            (Supplier::Forecast, today - OLDEST_RECENT, recent - ONE),
            (Supplier::PastYears, today + ONE, NaiveDate::MAX),
        ] {
            let has_failed = failure.is_some();
            let lacks = |date: NaiveDate, day: &Option<Day>| match (supplier, day) {
                // Half a day of forecast says more than ten years' mean, and a forecast that failed is not one.
                (Supplier::PastYears, Some(day)) if !has_failed => day.missing_hours > 12,
                (Supplier::PastYears, _) => date > today + FORECAST_DAYS,
                (_, day) => day.as_ref().is_none_or(|day| day.missing_hours > 0),
            };
            let wanted = days.range(from..).filter(|&(&date, day)| date <= to && lacks(date, day));
            let wanted: Vec<_> = wanted.map(|(&date, _)| date).collect();
            let (Some(&first), Some(&last)) = (wanted.first(), wanted.last()) else { continue };
            let fetched = match self.fetch(supplier, (first, last)).await {
                Ok(fetched) => fetched,
                Err(fault) => {
                    // After a time-out, the call has no time left for another source.
                    let is_late = fault == Fault::TimedOut;
                    failure.get_or_insert(fault);
                    if is_late { break } else { continue }
                }
            };
            failure = failure.or_else(|| fetched.fault.clone());
            for day in
                wanted.iter().filter_map(|&date| self.day(supplier, &fetched.series, date, last))
            {
                let slot = days.entry(day.date).or_default();
                if slot.as_ref().is_none_or(|old| day.missing_hours < old.missing_hours) {
                    replies.insert(day.date, fetched.clone());
                    *slot = Some(day);
                }
            }
        }
        // The figures of a few hours would pass for the day's.
        let most_missing = if failure.is_some() { 6 } else { 12 };
        let or_blank = |(date, day): (NaiveDate, Option<Day>)| {
            day.filter(|day| day.missing_hours <= most_missing).unwrap_or_else(|| {
                self.maker.of_hours(&Series::default(), date, usual_source(date, today))
            })
        };
        let days: Vec<_> = days.into_iter().map(or_blank).collect();
        match failure.filter(|_| days.iter().any(|day| day.missing_hours > 0)) {
            Some(fault) if replies.is_empty() => Err(fault),
            fault => Ok(Found { days, replies, fault }),
        }
    }

    async fn fetch(
        &self,
        supplier: Supplier,
        days @ (first, last): DayRange,
    ) -> Result<Fetched, Fault> {
        let (spot, today) = (self.spot, self.maker.now.date_naive());
        let columns = &hours::columns(self.maker.details);
        // The day before is for zones whose sunrise is listed a day early.
        let window =
            |year| (days::in_year(first, last, year) - ONE, days::in_year(last, last, year));
        let request = match supplier {
            Supplier::Forecast => Request::Forecast { spot, columns, today, days },
            Supplier::Archive => Request::PastHours { spot, columns, days, is_latest: false },
            Supplier::LatestArchive => Request::PastHours { spot, columns, days, is_latest: true },
            Supplier::PastYears => Request::PastDays {
                spot,
                columns: &days::TYPICAL_COLUMNS,
                with_sun: true,
                windows: &days::normal_years(today).map(window).collect::<Vec<_>>(),
            },
        };
        self.grid.series(request).await
    }

    fn day(
        &self,
        supplier: Supplier,
        series: &Series,
        date: NaiveDate,
        last: NaiveDate,
    ) -> Option<Day> {
        let today = self.maker.now.date_naive();
        let source = match supplier {
            Supplier::Forecast if date < today => Source::Recent,
            Supplier::Forecast => Source::Forecast,
            Supplier::Archive | Supplier::LatestArchive => Source::Archive,
            Supplier::PastYears => {
                let samples = days::normal_years(today).map(|year| days::in_year(date, last, year));
                return self.maker.typical(series, &samples.collect::<Vec<_>>(), date);
            }
        };
        Some(self.maker.of_hours(series, date, source))
    }
}

fn usual_source(date: NaiveDate, today: NaiveDate) -> Source {
    match date {
        _ if date < today - RECENT_DAYS => Source::Archive,
        _ if date < today => Source::Recent,
        _ if date <= today + FORECAST_DAYS => Source::Forecast,
        _ => Source::Typical,
    }
}

impl Found {
    /// Any of the series that its days came from.
    pub fn series(&self) -> Option<&Series> {
        self.replies.values().next().map(|fetched| &*fetched.series)
    }

    /// The age of its oldest reply, if the service failed to renew any.
    pub fn stale_minutes(&self, now: i64) -> Option<i64> {
        self.replies.values().filter_map(|fetched| fetched.stale_minutes(now)).max()
    }
}
