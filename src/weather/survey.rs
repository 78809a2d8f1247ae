//! Air quality and the sea, on the same places and dates as the weather: what the two look-ups share.

use chrono::{Days, NaiveDate};

use super::{
    hours::{HOUR, day_instants, row_instants},
    request::Dates,
    service::{Service, in_own_zone},
    timeline::MAX_DAILY_ROWS,
};
use crate::{
    error::{Error, Result},
    report::{
        survey::{Survey, SurveyDay, SurveyPart},
        variable::Variable,
    },
    series::{
        columns::Column,
        grid::Fetched,
        request::{DayRange, Realm, Request, Spot},
        table::Table,
    },
    wording::{self, say},
};

pub(super) struct Surveyor {
    pub realm: Realm,
    /// An hour that lacks the first of them counts as missing.
    pub variables: Vec<Variable>,
    /// Those that are needed besides, and not reported.
    pub columns: &'static [Column],
    /// Whether a row for each hour is wanted.
    pub is_hourly: bool,
    /// The service has nothing before this day, or further ahead than this.
    pub first_day: NaiveDate,
    pub days_ahead: u64,
    /// The message for dates without data.
    pub no_data: &'static str,
}

/// The rows of some hours.
pub(super) struct Sample<'a> {
    table: &'a Table,
    rows: Vec<Option<usize>>,
}

impl<'a> Sample<'a> {
    pub fn at(table: &'a Table, instants: impl Iterator<Item = i64>) -> Self {
        Self { table, rows: instants.map(|time| table.row(time)).collect() }
    }

    /// In metric units, without the missing ones.
    pub fn values(&self, variable: Variable) -> impl Iterator<Item = f64> {
        let reader = variable.column().map(|column| self.table.reader(column));
        self.rows.iter().filter_map(move |&row| reader?(row))
    }

    /// A value for each of its hours, after those of the `lead` hours before.
    pub fn with_lead(&self, column: Column, lead: usize) -> Vec<Option<f64>> {
        let first = self.rows.first().copied().flatten();
        let before = (1..=lead).rev().map(|back| first?.checked_sub(back));
        before.chain(self.rows.iter().copied()).map(self.table.reader(column)).collect()
    }

    pub fn is_day(&self) -> bool {
        self.rows.len() >= 23
    }

    pub fn folded(&self, variable: Variable) -> Option<f64> {
        variable.fold(self.values(variable))
    }
}

impl Service<'_> {
    /// `None` if the service has none of these days.
    pub(super) async fn survey_rows(
        &self,
        surveyor: &Surveyor,
        spot: &Spot,
        today: NaiveDate,
        (first, last): DayRange,
    ) -> Result<Option<Fetched>> {
        if last < surveyor.first_day || first > today + Days::new(surveyor.days_ahead) {
            return Ok(None);
        }
        let mut columns: Vec<_> =
            surveyor.variables.iter().filter_map(|each| each.column()).collect();
        columns.extend(surveyor.columns);
        let days = (first.max(surveyor.first_day), last);
        self.fetch(Request::Survey { realm: surveyor.realm, spot, columns: &columns, today, days })
            .await
            .map(Some)
    }

    pub(super) async fn survey<R, L: Clone>(
        &self,
        surveyor: &Surveyor,
        spot: &Spot,
        dates: &Dates,
        legend: &L,
        reading: &impl Fn(&Sample) -> R,
    ) -> Result<Survey<R, L>> {
        let now = self.now.timestamp();
        in_own_zone(spot, |zone| async move {
            let (when, local_time) = (self.when(dates, spot, &zone)?, zone.at(now));
            let today = local_time.date_naive();
            if (when.end - when.start).num_days() >= MAX_DAILY_ROWS {
                return Err(Error::BadDate(say!(self.lang, "error-survey-too-long")));
            }
            if surveyor.is_hourly && when.hours.is_none() && when.start < when.end {
                return Err(Error::BadArgument(say!(self.lang, "error-argument-hourly", max = 1)));
            }
            let fetched = self.survey_rows(surveyor, spot, today, (when.start, when.end)).await?;
            let fetched = fetched.ok_or_else(|| self.no_data(&when, surveyor.no_data))?;

            let table = &fetched.series.hourly;
            let known = |sample: &Sample| {
                surveyor.variables.first().map_or(0, |&main| sample.values(main).count())
            };
            // Old data lacks the hours that have passed since, and the few left would pass for all.
            let is_thin = |sample: &Sample| {
                fetched.fault.is_some() && known(sample) * 4 < sample.rows.len() * 3
            };
            let dates = when.start.iter_days().take_while(|&date| date <= when.end);
            let days: Vec<_> =
                dates.map(|date| (date, Sample::at(table, day_instants(&zone, date)))).collect();
            let part = when.hours.as_ref().map(|hours| {
                let [from, to] =
                    [hours.start, hours.end].map(|hour| zone.instant(when.start, hour));
                (zone.at(from), zone.at(to), Sample::at(table, row_instants(from..to)))
            });
            let is_lacking = match &part {
                Some((.., part)) => known(part) == 0 || is_thin(part),
                None => {
                    days.iter().all(|(_, day)| known(day) == 0)
                        || days.iter().any(|(date, day)| *date <= today && is_thin(day))
                }
            };
            if is_lacking {
                let failed = fetched.fault.as_ref().map(|fault| fault.explain(self.now, self.lang));
                return Err(failed.unwrap_or_else(|| self.no_data(&when, surveyor.no_data)));
            }
            let this_hour = Sample::at(table, row_instants(now - HOUR + 1..now + 1));
            let is_today = [when.start, when.end] == [today; 2] && known(&this_hour) > 0;
            let day = |(date, sample): (NaiveDate, Sample)| SurveyDay {
                date,
                weekday: wording::weekday(date, self.lang),
                missing_hours: (sample.rows.len() - known(&sample)) as u32,
                reading: reading(&sample),
            };
            let asked = when.hours.clone().unwrap_or(0..24);
            let asked = zone.instant(when.start, asked.start)..zone.instant(when.start, asked.end);
            let hours = row_instants(asked).filter(|_| surveyor.is_hourly).map(|time| SurveyPart {
                from: zone.at(time),
                to: zone.at(time + HOUR),
                reading: reading(&Sample::at(table, [time].into_iter())),
            });
            let age_minutes = fetched.stale_minutes(now);
            let survey = Survey {
                timezone: zone.name().to_owned(),
                local_time,
                start: when.start,
                end: when.end,
                legend: legend.clone(),
                stale: age_minutes.is_some(),
                age_minutes,
                attribution: fetched.series.origin.credit.to_string(),
                warnings: None,
                current: is_today.then(|| reading(&this_hour)),
                part: part.map(|(from, to, sample)| SurveyPart {
                    from,
                    to,
                    reading: reading(&sample),
                }),
                days: days.into_iter().map(day).collect(),
                hours: hours.collect(),
            };
            Ok((survey, Some(fetched.clone())))
        })
        .await
    }
}
