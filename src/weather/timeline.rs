//! Which source answers for which day: the forecast, the archive or past years, stitched into one run of days.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};

use super::{hours, local::Local};
use crate::{
    error::Result,
    report::{
        variable::Variable,
        weather::{Day, Source},
    },
    series::{
        Series,
        request::{Dataset, DayRange, FIRST_ARCHIVE_DAY, dates},
        source::Fetched,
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

pub(super) struct Timeline {
    /// Every day of the range, with or without data.
    pub days: Vec<Day>,
    /// The reply that each day with data came from.
    pub replies: BTreeMap<NaiveDate, Fetched>,
    /// Why some lack hours, if a source failed.
    pub fault: Option<Fault>,
}

impl Local<'_> {
    /// Asks each source, in turn, for the days that those before it left without data. It fails only if
    /// none of them answers.
    pub async fn timeline(&self, range: DayRange, details: &[Variable]) -> Result<Timeline> {
        let (today, recent) = (self.today, self.today - RECENT_DAYS);
        let mut days: BTreeMap<_, Option<Day>> = dates(range).map(|date| (date, None)).collect();
        let (mut replies, mut failure) = (BTreeMap::new(), None);
        for (dataset, from, to) in [
            (Dataset::Forecast, recent, today + FORECAST_DAYS),
            (Dataset::Archive, FIRST_ARCHIVE_DAY, recent - ONE),
            (Dataset::LatestArchive, recent, today - ONE),
            (Dataset::Forecast, today - OLDEST_RECENT, recent - ONE),
            (Dataset::Typical, today + ONE, NaiveDate::MAX),
        ] {
            let has_failed = failure.is_some();
            let lacks = |date: NaiveDate, day: &Option<Day>| match (dataset, day) {
                // Half a day of forecast says more than ten years' mean, and a forecast that failed is not one.
                (Dataset::Typical, Some(day)) if !has_failed => day.missing_hours > 12,
                (Dataset::Typical, _) => date > today + FORECAST_DAYS,
                (_, day) => day.as_ref().is_none_or(|day| day.missing_hours > 0),
            };
            let wanted = days.range(from..).filter(|&(&date, day)| date <= to && lacks(date, day));
            let wanted: Vec<_> = wanted.map(|(&date, _)| date).collect();
            let (Some(&first), Some(&last)) = (wanted.first(), wanted.last()) else { continue };
            let fetched = match dataset {
                Dataset::Typical => self.fetch_typical((first, last)).await,
                _ => self.fetch(dataset, &hours::columns(details), &[(first, last)]).await,
            };
            let fetched = match fetched {
                Ok(fetched) => fetched,
                Err(fault) => {
                    // After a time-out, the call has no time left for another source.
                    let is_late = fault == Fault::TimedOut;
                    failure.get_or_insert(fault);
                    if is_late { break } else { continue }
                }
            };
            failure = failure.or_else(|| fetched.fault.clone());
            let series = &fetched.series;
            let day = |date| {
                let source = match dataset {
                    Dataset::Typical => return self.typical_day(series, date, last, details),
                    Dataset::Forecast if date < today => Source::Recent,
                    Dataset::Forecast => Source::Forecast,
                    _ => Source::Archive,
                };
                Some(self.day_of_hours(series, date, source, details))
            };
            for day in wanted.into_iter().filter_map(day) {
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
                self.day_of_hours(&Series::default(), date, usual_source(date, today), details)
            })
        };
        let days: Vec<_> = days.into_iter().map(or_blank).collect();
        match failure.filter(|_| days.iter().any(|day| day.missing_hours > 0)) {
            Some(fault) if replies.is_empty() => Err(self.service.explain(&fault)),
            fault => Ok(Timeline { days, replies, fault }),
        }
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

impl Timeline {
    /// Any of the series that its days came from.
    pub fn series(&self) -> Option<&Series> {
        self.replies.values().next().map(|fetched| &*fetched.series)
    }

    /// The age of its oldest reply, if the service failed to renew any.
    pub fn stale_minutes(&self, now: i64) -> Option<i64> {
        self.replies.values().filter_map(|fetched| fetched.stale_minutes(now)).max()
    }
}
