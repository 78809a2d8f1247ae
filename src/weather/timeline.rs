//! Which source answers for which day: the forecast, the archive or past years, stitched into one run of days.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, Days, Months, NaiveDate, Utc};

use super::days::Calendar;
use crate::{
    open_meteo::{
        Fetched, OpenMeteo,
        fault::Fault,
        query::{FIRST_ARCHIVE_DAY, Query, Spot},
    },
    report::weather::{Day, Source},
};

/// The forecast endpoint takes dates 92 days back, but its data ends sooner, at an edge that moves.
const RECENT_DAYS: Days = Days::new(30);
const OLDEST_RECENT: Days = Days::new(92);
const FORECAST_DAYS: Days = Days::new(15);
const TYPICAL_YEARS: u32 = 10;
/// Longer ranges are reported by the month, and use the archive's daily values.
pub(super) const MAX_DAILY_ROWS: i64 = 31;

/// The days found so far, each with the reply that it came from.
pub(super) type Found = BTreeMap<NaiveDate, (Day, Fetched)>;

pub(super) struct Timeline<'a> {
    pub open_meteo: &'a OpenMeteo,
    pub spot: &'a Spot,
    pub calendar: Calendar<'a>,
    pub now: DateTime<Utc>,
    pub start: NaiveDate,
    pub end: NaiveDate,
}

#[derive(Clone, Copy)]
enum Step {
    Forecast,
    Archive,
    Typical,
}

impl Timeline<'_> {
    /// Asks each source, in turn, for the days that those before it left without data.
    pub async fn find(&self) -> Result<Found, Fault> {
        let today = self.today();
        let steps = [
            (Step::Forecast, today - RECENT_DAYS, today + FORECAST_DAYS),
            (Step::Archive, FIRST_ARCHIVE_DAY, today),
            (Step::Forecast, today - OLDEST_RECENT, today - RECENT_DAYS - Days::new(1)),
            (Step::Typical, today + Days::new(1), NaiveDate::MAX),
        ];
        let mut found = Found::new();
        for (step, from, to) in steps {
            // Half a day of forecast says more than ten years' mean.
            let tolerated = if matches!(step, Step::Typical) { 12 } else { 0 };
            let dates =
                self.start.max(from).iter_days().take_while(|&date| date <= self.end.min(to));
            let wanted: Vec<_> = dates
                .filter(|date| found.get(date).is_none_or(|(day, _)| day.missing_hours > tolerated))
                .collect();
            let (days, fetched) = match self.ask(step, &wanted).await {
                Ok(Some(answer)) => answer,
                Ok(None) => continue,
                Err(_)
                    if wanted.iter().all(|date| {
                        found.get(date).is_some_and(|(day, _)| day.figures.temp_max.is_some())
                    }) =>
                {
                    continue;
                }
                Err(fault) => return Err(fault),
            };
            for day in days {
                if found.get(&day.date).is_none_or(|(old, _)| day.missing_hours < old.missing_hours)
                {
                    found.insert(day.date, (day, fetched.clone()));
                }
            }
        }
        Ok(found)
    }

    fn today(&self) -> NaiveDate {
        self.calendar.zone.at(self.now.timestamp()).date_naive()
    }

    async fn ask(
        &self,
        step: Step,
        dates: &[NaiveDate],
    ) -> Result<Option<(Vec<Day>, Fetched)>, Fault> {
        let (Some(&first), Some(&last)) = (dates.first(), dates.last()) else { return Ok(None) };
        let (today, utc_today) = (self.today(), self.now.date_naive());
        let by_totals = (self.end - self.start).num_days() >= MAX_DAILY_ROWS;
        let query = match step {
            Step::Forecast => Query::forecast(self.spot, today, first, last),
            Step::Archive if by_totals => Query::archive_days(self.spot, utc_today, first, last),
            Step::Archive => Query::archive_hours(self.spot, utc_today, first, last),
            Step::Typical => return self.typical(dates, first, last).await,
        };
        let fetched = self.open_meteo.fetch(&query).await?;
        let day = |&date: &NaiveDate| match step {
            Step::Archive if by_totals => self.calendar.day_of_totals(&fetched.reply, date),
            Step::Archive => self.calendar.day_of_hours(&fetched.reply, date, Source::Archive),
            _ if date < today => self.calendar.day_of_hours(&fetched.reply, date, Source::Recent),
            _ => self.calendar.day_of_hours(&fetched.reply, date, Source::Forecast),
        };
        Ok(Some((dates.iter().map(day).collect(), fetched)))
    }

    /// One short request a year: a single one over the decade would weigh many times as much.
    async fn typical(
        &self,
        dates: &[NaiveDate],
        first: NaiveDate,
        last: NaiveDate,
    ) -> Result<Option<(Vec<Day>, Fetched)>, Fault> {
        let back = |date: NaiveDate, years: u32| date - Months::new(12 * years);
        let settled = self.today() - Days::new(7);
        let mut nearest = (last.year() - settled.year()).unsigned_abs();
        if back(last, nearest) > settled {
            nearest += 1;
        }
        let mut years = Vec::new();
        for ago in nearest..nearest + TYPICAL_YEARS {
            let query = Query::archive_days(
                self.spot,
                self.now.date_naive(),
                back(first, ago),
                back(last, ago),
            );
            years.push((self.open_meteo.fetch(&query).await?, ago));
        }
        let day = |&date: &NaiveDate| {
            let samples: Vec<_> =
                years.iter().map(|(fetched, ago)| (&*fetched.reply, back(date, *ago))).collect();
            self.calendar.typical_day(&samples, date)
        };
        let days = dates.iter().filter_map(day).collect();
        Ok(years.into_iter().next().map(|(latest, _)| (days, latest)))
    }
}
