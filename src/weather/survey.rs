//! Air quality and the sea, on the same places and dates as the weather: one look-up for both.

use chrono::{Days, NaiveDate};

use super::{
    hours::{HOUR, day_instants, row_instants},
    local::Local,
    request::Dates,
    service::Service,
    timeline::MAX_DAILY_ROWS,
};
use crate::{
    error::{Error, Result},
    places::place::{Coord, Place},
    report::{
        survey::{Survey, SurveyDay, SurveyPart},
        variable::{Group, Variable},
    },
    series::{
        columns::Column,
        request::{self, Dataset, DayRange},
        source::Fetched,
        table::Table,
    },
    wording::{self, say},
};

/// What the service has of the air, or of the sea.
pub(super) struct Coverage {
    pub dataset: Dataset,
    pub groups: &'static [Group],
    /// An hour that lacks it counts as missing.
    pub main: Variable,
    /// The service has nothing before this day, or further ahead than this.
    pub first_day: NaiveDate,
    pub days_ahead: u64,
    /// The message for dates without data.
    pub no_data: &'static str,
}

/// A report's legend says how to read its readings, and so it makes them.
pub(super) trait Legend: Clone + Sync {
    type Reading;
    const COVERAGE: Coverage;

    fn read(&self, rows: &Rows) -> Self::Reading;

    /// The columns that it needs besides those that are reported.
    fn extra_columns(&self) -> &'static [Column] {
        &[]
    }
}

/// The rows of some hours.
pub(super) struct Rows<'a> {
    table: &'a Table,
    rows: Vec<Option<usize>>,
}

impl<'a> Rows<'a> {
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
    /// `legend` is given the place, and the point that is read for it.
    pub(super) async fn survey<L: Legend>(
        &self,
        name: Option<&str>,
        dates: &Dates,
        is_hourly: bool,
        legend: impl FnOnce(&Place, Coord) -> L,
    ) -> Result<(Place, Survey<L::Reading, L>)> {
        let (place, spot) = self.locate(name).await?;
        let found = async {
            let mut point = spot.clone();
            if L::COVERAGE.dataset == Dataset::Sea {
                point = self.at_sea(&spot, Some(&place.name)).await?;
                // Days are the town's, whatever the zone at sea.
                point.timezone = Some(place.timezone.clone());
            }
            let legend = legend(&place, point.coord);
            self.in_own_zone(&point, |local| local.survey(&legend, dates, is_hourly)).await
        };
        let site = || Some(self.site(&place, name));
        let ((survey, timezone), warnings) =
            self.with_warnings(site, &spot, Some(dates), found).await?;
        Ok((Place { timezone, ..place }, Survey { warnings, ..survey }))
    }
}

impl Local<'_> {
    pub fn check_survey_length(&self, (first, last): DayRange) -> Result<()> {
        let is_short = (last - first).num_days() < MAX_DAILY_ROWS;
        is_short
            .then_some(())
            .ok_or_else(|| Error::BadDate(say!(self.lang, "error-survey-too-long")))
    }

    /// `None` if the service has none of these days.
    pub async fn fetch_survey(
        &self,
        coverage: &Coverage,
        extra: &[Column],
        (first, last): DayRange,
    ) -> Result<Option<Fetched>> {
        if last < coverage.first_day || first > self.today + Days::new(coverage.days_ahead) {
            return Ok(None);
        }
        let variables = coverage.groups.iter().flat_map(|&group| Variable::of(group));
        let columns: Vec<_> =
            variables.filter_map(Variable::column).chain(extra.iter().copied()).collect();
        let fetched =
            self.fetch(coverage.dataset, &columns, &[(first.max(coverage.first_day), last)]).await;
        fetched.map(Some).map_err(|fault| self.service.explain(&fault))
    }

    async fn survey<L: Legend>(
        self,
        legend: &L,
        dates: &Dates,
        is_hourly: bool,
    ) -> Result<Survey<L::Reading, L>> {
        let (when, zone, now) = (self.when(dates)?, &self.zone, self.now.timestamp());
        let (range, coverage) = ((when.start, when.end), L::COVERAGE);
        self.check_survey_length(range)?;
        if is_hourly && when.hours.is_none() && when.start < when.end {
            return Err(Error::BadArgument(say!(self.lang, "error-argument-hourly", max = 1)));
        }
        let fetched = self.fetch_survey(&coverage, legend.extra_columns(), range).await?;
        let fetched = fetched.ok_or_else(|| self.no_data(&when, None, coverage.no_data))?;

        let table = &fetched.series.hourly;
        let between = |span| Rows::at(table, row_instants(span));
        let known = |rows: &Rows| rows.values(coverage.main).count();
        // Old data lacks the hours that have passed since, and the few left would pass for all.
        let is_thin =
            |rows: &Rows| fetched.fault.is_some() && known(rows) * 4 < rows.rows.len() * 3;
        let days: Vec<_> = request::dates(range)
            .map(|date| (date, Rows::at(table, day_instants(zone, date))))
            .collect();
        let asked = self.asked_hours(&when);
        let is_lacking = match asked.clone().map(between) {
            Some(part) => known(&part) == 0 || is_thin(&part),
            None => {
                days.iter().all(|(_, day)| known(day) == 0)
                    || days.iter().any(|(date, day)| *date <= self.today && is_thin(day))
            }
        };
        if is_lacking {
            return Err(self.no_data(&when, fetched.fault.as_ref(), coverage.no_data));
        }

        let this_hour = between(now - HOUR + 1..now + 1);
        let is_today = range == (self.today, self.today) && known(&this_hour) > 0;
        let day = |(date, rows): (NaiveDate, Rows)| SurveyDay {
            date,
            weekday: wording::weekday(date, self.lang),
            missing_hours: (rows.rows.len() - known(&rows)) as u32,
            reading: legend.read(&rows),
        };
        let part = |from, to| SurveyPart {
            from: zone.at(from),
            to: zone.at(to),
            reading: legend.read(&between(from..to)),
        };
        let whole_day = zone.instant(when.start, 0)..zone.instant(when.start, 24);
        let hours = row_instants(asked.clone().unwrap_or(whole_day)).filter(|_| is_hourly);
        let age_minutes = fetched.stale_minutes(now);
        Ok(Survey {
            timezone: zone.name().to_owned(),
            local_time: self.now,
            start: when.start,
            end: when.end,
            legend: legend.clone(),
            stale: age_minutes.is_some(),
            age_minutes,
            attribution: fetched.series.origin.credit.to_string(),
            warnings: None,
            current: is_today.then(|| legend.read(&this_hour)),
            part: asked.map(|span| part(span.start, span.end)),
            days: days.into_iter().map(day).collect(),
            hours: hours.map(|time| part(time, time + HOUR)).collect(),
        })
    }
}
