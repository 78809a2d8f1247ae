//! `find_time`: the hours of a span, and the windows in them.

use std::ops::Range;

use chrono::{Days, NaiveDate};
use itertools::Itertools;

use super::{
    assembly::attribution,
    hours::{self, HOUR},
    local::Local,
    request::{self, Dates},
    service::Service,
    timeline::{FORECAST_DAYS, MAX_DAILY_ROWS},
};
use crate::{
    clock::Zone,
    error::{Error, Result},
    report::{
        figures::Hour,
        outlook::{
            activity::{Criteria, Margin},
            conditions::clause::{Clause, Kind, listed},
            windows::Search,
        },
        variable::Variable,
        weather::Source,
        windows::{CityWindows, Surroundings, Window},
    },
    series::Series,
    wording::say,
};

/// The hours of a span and of its margins.
struct HourlySpan {
    zone: Zone,
    hours: Vec<Hour>,
    sources: Vec<Source>,
    span: Range<usize>,
    /// Whether the dates named hours too.
    is_part: bool,
    age_minutes: Option<i64>,
    problem: Option<String>,
    attribution: String,
}

impl Service<'_> {
    /// Without `least` hours, an activity's usual length or else one.
    pub async fn find_time(
        &self,
        name: Option<&str>,
        words: Option<String>,
        when: &str,
        least: Option<u32>,
    ) -> Result<CityWindows> {
        let mut criteria = request::criteria(when, &self.units(&[]), self.lang)?;
        let details = request::extra_variables(criteria.all_clauses());
        let dates = words.map_or(Dates::Around { past: 0, ahead: 7 }, Dates::Words);
        let find = |local| Local::rows(local, &dates, &criteria, &details);
        let (place, rows, warnings) = self.in_place(name, Some(&dates), find).await?;

        // Hours that the asker names replace the activity's sensible ones.
        if rows.is_part {
            criteria.drop_own(|it| matches!(it, Clause::Clock(..)));
        }
        // The archive knows of neither, so an activity is judged without them, and its conditions show that.
        if rows.sources.get(rows.span.start) == Some(&Source::Archive) {
            criteria.drop_own(|it| matches!(it, Clause::Not(Kind::Thundery | Kind::Foggy)));
        }
        let usual =
            if rows.is_part { criteria.hours.min(rows.span.len() as u32) } else { criteria.hours };
        let least_hours = least.unwrap_or(usual).max(1);
        let (now, units) = (rows.zone.at(self.now.timestamp()), self.units(&details));
        let search = Search {
            hours: &rows.hours,
            sources: &rows.sources,
            span: rows.span.clone(),
            now,
            warnings: warnings.as_ref(),
        };
        let mut found = search.find(&criteria, least_hours as usize);
        found.pick.iter_mut().chain(&mut found.closest).for_each(|it| it.figures.convert(&units));
        let time = |at| rows.hours.get(at).map_or(now, |hour: &Hour| hour.time);
        let sources = rows.sources.get(rows.span.clone()).unwrap_or_default();
        let surroundings =
            |it: Margin| Surroundings { hours: it.hours, conditions: listed(&it.clauses) };
        let city = CityWindows {
            geocoding: place,
            local_time: now,
            searched: Window { from: time(rows.span.start), to: time(rows.span.end) },
            activity: criteria.activity.map(|it| it.key().to_owned()),
            conditions: listed(&criteria.clauses),
            before: criteria.before.map(surroundings),
            after: criteria.after.map(surroundings),
            least_hours,
            found,
            confidence: None,
            sources: sources.iter().copied().dedup().collect(),
            units,
            stale: rows.age_minutes.is_some(),
            age_minutes: rows.age_minutes,
            attribution: rows.attribution,
            problem: rows.problem,
            warnings,
        };
        Ok(CityWindows { confidence: city.doubt().map(|(level, _)| level), ..city })
    }
}

impl Local<'_> {
    async fn rows(
        self,
        dates: &Dates,
        criteria: &Criteria,
        details: &[Variable],
    ) -> Result<HourlySpan> {
        let (when, now, zone) = (self.when(dates)?, self.now.timestamp(), &self.zone);
        if (when.end - when.start).num_days() >= MAX_DAILY_ROWS {
            let message = say!(self.lang, "error-span-too-long", max = MAX_DAILY_ROWS);
            return Err(Error::BadDate(message));
        }
        let whole_days = zone.instant(when.start, 0)..zone.instant(when.end, 24);
        let Range { start: mut from, end: to } = self.asked_hours(&when).unwrap_or(whole_days);
        if to > now {
            from = from.max(now - HOUR + 1);
        }
        let [before, after] = [&criteria.before, &criteria.after]
            .map(|it| it.as_ref().map_or(0, |it| i64::from(it.hours)));
        let instants: Vec<_> =
            hours::row_instants(from - before * HOUR..to + (after + 1) * HOUR).collect();
        let span =
            instants.partition_point(|&it| it < from)..instants.partition_point(|&it| it < to);

        // Typical weather has no hours, so none is fetched.
        let (horizon, date) = (self.today + FORECAST_DAYS, |instant| zone.at(instant).date_naive());
        let days = (date(from - before * HOUR), date(to + after * HOUR - 1).min(horizon));
        let found = self.timeline(days, details).await?;
        let supplement = self.supplement(details, (when.start, when.end)).await?;

        let (mut hours, mut sources, none) = (Vec::new(), Vec::new(), Series::default());
        for run in instants.chunk_by(|a, b| date(*a) == date(*b)) {
            let day = run.first().map_or(NaiveDate::MAX, |&it| date(it));
            let series = found.replies.get(&day).or(found.replies.get(&(day - Days::new(1))));
            let series = series.map_or(&none, |it| &it.series);
            hours.extend(hours::read(series, zone, details, run.iter().copied()));
            let source = found.days.iter().find(|it| it.date == day).map(|it| it.source);
            let source = source.filter(|it| *it != Source::Typical).unwrap_or(Source::Forecast);
            sources.resize(hours.len(), source);
        }
        for hour in &mut hours {
            let instant = [hour.time.timestamp()];
            supplement.over(&instant).for_each(|(variable, value)| hour.set(variable, value));
        }
        let age_minutes = found.stale_minutes(now).max(supplement.stale_minutes(now));
        let attribution = attribution(found.series(), details);
        let problem = found.fault.map(|fault| self.service.explain(&fault).to_string());
        let (zone, is_part) = (self.zone, when.hours.is_some());
        Ok(HourlySpan { zone, hours, sources, span, is_part, age_minutes, problem, attribution })
    }
}
