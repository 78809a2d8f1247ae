//! `find_time`: the hours of a span, and the windows in them.

use std::ops::Range;

use chrono::{Days, NaiveDate};

use super::{
    assembly::attribution,
    days::DayMaker,
    hours::{self, HOUR},
    request::{self, Dates},
    service::{Service, in_own_zone},
    timeline::{FORECAST_DAYS, MAX_DAILY_ROWS, Timeline},
};
use crate::{
    clock::Zone,
    error::{Error, Result},
    report::{
        figures::Hour,
        outlook::{
            activity::{Margin, Wish},
            conditions::clause::{Clause, Kind, listed},
            windows::Search,
        },
        variable::Variable,
        weather::Source,
        windows::{CityWindows, Surroundings, Window},
    },
    series::{Series, grid::Fetched, request::Spot},
    wording::say,
};

/// The hours of a span and of its margins.
struct Rows {
    zone: Zone,
    hours: Vec<Hour>,
    sources: Vec<Source>,
    span: Range<usize>,
    /// The dates named hours too.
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
        let mut wish = request::wish(when, &self.units(&[]), self.lang)?;
        let details = request::extra_variables(wish.all_clauses());
        let (mut place, spot) = self.locate(name).await?;
        let dates = words.map_or(Dates::Around { past: 0, ahead: 7 }, Dates::Words);
        let rows = in_own_zone(&spot, |zone| self.rows(&spot, zone, &dates, &wish, &details));
        let site = || Some(self.site(&place, name));
        let (rows, warnings) = self.with_warnings(site, &spot, &dates, rows).await?;

        // Hours that the asker names replace the activity's sensible ones.
        if rows.is_part {
            wish.drop_own(|it| matches!(it, Clause::Clock(..)));
        }
        // The archive knows of neither, so an activity is judged without them, and its conditions show that.
        if rows.sources.get(rows.span.start) == Some(&Source::Archive) {
            wish.drop_own(|it| matches!(it, Clause::Not(Kind::Thundery | Kind::Foggy)));
        }
        let least_hours = least
            .unwrap_or(if rows.is_part {
                wish.hours.min(rows.span.len() as u32)
            } else {
                wish.hours
            })
            .max(1);
        let (now, units) = (rows.zone.at(self.now.timestamp()), self.units(&details));
        let search = Search {
            hours: &rows.hours,
            sources: &rows.sources,
            span: rows.span.clone(),
            now,
            warnings: warnings.as_ref(),
        };
        let mut found = search.find(&wish, least_hours as usize);
        found.pick.iter_mut().chain(&mut found.closest).for_each(|it| it.figures.convert(&units));
        let time = |at| rows.hours.get(at).map_or(now, |hour: &Hour| hour.time);
        let mut sources = rows.sources.get(rows.span.clone()).unwrap_or_default().to_vec();
        sources.dedup();
        let surroundings =
            |it: Margin| Surroundings { hours: it.hours, conditions: listed(&it.clauses) };
        place.timezone = rows.zone.name().to_owned();
        let city = CityWindows {
            geocoding: place,
            local_time: now,
            searched: Window { from: time(rows.span.start), to: time(rows.span.end) },
            activity: wish.activity.map(|it| it.key().to_owned()),
            conditions: listed(&wish.clauses),
            before: wish.before.map(surroundings),
            after: wish.after.map(surroundings),
            least_hours,
            found,
            confidence: None,
            sources,
            units,
            stale: rows.age_minutes.is_some(),
            age_minutes: rows.age_minutes,
            attribution: rows.attribution,
            problem: rows.problem,
            warnings,
        };
        Ok(CityWindows { confidence: city.doubt().map(|(level, _)| level), ..city })
    }

    async fn rows(
        &self,
        spot: &Spot,
        zone: Zone,
        dates: &Dates,
        wish: &Wish,
        details: &[Variable],
    ) -> Result<(Rows, Option<Fetched>)> {
        let (when, now) = (self.when(dates, spot, &zone)?, self.now.timestamp());
        if (when.end - when.start).num_days() >= MAX_DAILY_ROWS {
            return Err(Error::BadDate(say!(
                self.lang,
                "error-span-too-long",
                max = MAX_DAILY_ROWS
            )));
        }
        let (mut from, to) = match &when.hours {
            // A clock time that the change to summer time skips still gets an hour.
            Some(part) => {
                let [from, to] = [part.start, part.end].map(|hour| zone.instant(when.start, hour));
                (from, to.max(from + HOUR))
            }
            None => (zone.instant(when.start, 0), zone.instant(when.end, 24)),
        };
        if to > now {
            from = from.max(now - HOUR + 1);
        }
        let [before, after] =
            [&wish.before, &wish.after].map(|it| it.as_ref().map_or(0, |it| i64::from(it.hours)));
        let instants: Vec<_> =
            hours::row_instants(from - before * HOUR..to + (after + 1) * HOUR).collect();
        let span =
            instants.partition_point(|&it| it < from)..instants.partition_point(|&it| it < to);

        // Typical weather has no hours, so none is fetched.
        let (today, date) = (zone.at(now).date_naive(), |instant| zone.at(instant).date_naive());
        let horizon = today + FORECAST_DAYS;
        let days = (date(from - before * HOUR), date(to + after * HOUR - 1).min(horizon));
        let maker = DayMaker { zone: &zone, now: zone.at(now), lang: self.lang, details };
        let found = Timeline { grid: self.grid, spot, maker }.find(days).await;
        let found = found.map_err(|fault| fault.explain(self.now, self.lang))?;
        let supplement = self.supplement(details, spot, today, (when.start, when.end)).await?;

        let (mut hours, mut sources, none) = (Vec::new(), Vec::new(), Series::default());
        for run in instants.chunk_by(|a, b| date(*a) == date(*b)) {
            let day = run.first().map_or(NaiveDate::MAX, |&it| date(it));
            let series = found.replies.get(&day).or(found.replies.get(&(day - Days::new(1))));
            hours.extend(hours::read(
                series.map_or(&none, |it| &it.series),
                &zone,
                details,
                run.iter().copied(),
            ));
            let source = found.days.iter().find(|it| it.date == day).map(|it| it.source);
            sources.resize(
                hours.len(),
                source.filter(|it| *it != Source::Typical).unwrap_or(Source::Forecast),
            );
        }
        for hour in &mut hours {
            let instant = [hour.time.timestamp()];
            supplement.over(&instant).for_each(|(variable, value)| hour.set(variable, value));
        }
        let age_minutes = found.stale_minutes(now).max(supplement.stale_minutes(now));
        let attribution = attribution(found.series(), details);
        let problem = found.fault.map(|fault| fault.explain(self.now, self.lang).to_string());
        let first_reply = found.replies.into_values().next();
        Ok((
            Rows {
                zone,
                hours,
                sources,
                span,
                is_part: when.hours.is_some(),
                age_minutes,
                problem,
                attribution,
            },
            first_reply,
        ))
    }
}
