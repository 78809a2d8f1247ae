//! Puts a weather report together from the days that were found.

use std::ops::Range;

use chrono::NaiveDate;

use super::{
    days::DayMaker,
    hours::{self, HOUR},
    night,
    request::{self, Dates, Inquiry},
    service::{Service, in_own_zone},
    summary,
    timeline::{FORECAST_DAYS, Found, MAX_DAILY_ROWS, Timeline},
    warnings::heeding,
};
use crate::{
    clock::Zone,
    dates::when::When,
    error::{Error, Result},
    places::place::Coord,
    report::{
        change::Change,
        figures::{Figures, Hour},
        outlook::{
            self,
            conditions::clause::Clause,
            judge::{self, MAX_MISSING_HOURS},
        },
        variable::{Group, Variable},
        weather::{CityWeather, Day, HIGH_GROUND, Part, Source, Weather, WetSpell},
    },
    series::{Series, request::Spot},
    wording::say,
};

/// The credit for `series`, with Copernicus if any of `details` is of the air or the sea.
pub(super) fn attribution(series: Option<&Series>, details: &[Variable]) -> String {
    let is_mixed = details.iter().any(|it| it.group() != Group::Detail);
    let credit = series.map_or("Places by GeoNames; CC BY 4.0", |it| &it.origin.credit);
    format!("{}{credit}", if is_mixed { "Air and sea data by Copernicus. " } else { "" })
}

impl Service<'_> {
    pub async fn in_city(&self, name: Option<&str>, inquiry: &Inquiry) -> Result<CityWeather> {
        let (mut place, spot) = self.locate(name).await?;
        let site = || Some(self.site(&place, name));
        let (weather, warnings) =
            self.with_warnings(site, &spot, &inquiry.dates, self.weather(&spot, inquiry)).await?;
        let weather = heeding(weather, warnings);
        place.timezone.clone_from(&weather.timezone);
        let (display_name, timezone) = (place.display_name.clone(), place.timezone.clone());
        Ok(CityWeather { display_name, timezone, geocoding: place, weather })
    }

    pub async fn at_point(&self, coord: Coord, inquiry: &Inquiry) -> Result<Weather> {
        let spot = Spot { coord, elevation: None, timezone: None };
        let (site, weather) = (|| self.site_at(coord), self.weather(&spot, inquiry));
        let (weather, warnings) = self.with_warnings(site, &spot, &inquiry.dates, weather).await?;
        Ok(heeding(weather, warnings))
    }

    async fn weather(&self, spot: &Spot, inquiry: &Inquiry) -> Result<Weather> {
        let read = |text: &String| request::day_clauses(text, &self.units(&[]), self.lang);
        let clauses = &inquiry.days_with.as_ref().map(read).transpose()?.unwrap_or_default();
        let mut details = inquiry.details.extra();
        details.extend(request::extra_variables(clauses.iter().copied()));
        let details = &details;
        in_own_zone(spot, |zone| async move {
            let when = self.when(&inquiry.dates, spot, &zone)?;
            // Rows for several days would flood a model, so they are only for programs, which send `daily`.
            let max_days = if inquiry.daily { MAX_DAILY_ROWS } else { 1 };
            if inquiry.details.hourly
                && when.hours.is_none()
                && (when.end - when.start).num_days() >= max_days
            {
                return Err(Error::BadArgument(say!(
                    self.lang,
                    "error-argument-hourly",
                    max = max_days
                )));
            }
            let maker = DayMaker {
                zone: &zone,
                now: zone.at(self.now.timestamp()),
                lang: self.lang,
                details,
            };
            let timeline = Timeline { grid: self.grid, spot, maker };
            let (range, today) = ((when.start, when.end), timeline.maker.now.date_naive());
            let pending = self.ask_stations(spot, &zone, &when, &inquiry.among);
            let supplement = self.supplement(details, spot, today, range).await?;
            let found = timeline.find(range).await;
            let mut found = found.map_err(|fault| fault.explain(self.now, self.lang))?;
            for day in found.days.iter_mut().filter(|_| !clauses.is_empty()) {
                let instants: Vec<_> = hours::day_instants(&zone, day.date).collect();
                supplement
                    .over(&instants)
                    .for_each(|(variable, value)| day.figures.set(variable, value));
            }
            let (station, problem) = self.measurement(pending, spot.coord, found.series()).await;
            let station = station.map(|it| it.only(inquiry.among.fields.as_ref()));
            station.as_ref().and_then(|it| it.past(&mut found.days, today));
            for day in &mut found.days {
                day.moon = inquiry.details.moon.then(|| night::moon(day.date, &zone));
                day.twilight = inquiry
                    .details
                    .twilight
                    .then(|| night::twilight(day.date, spot.coord, &zone))
                    .flatten();
                self.add_degree_days(&mut day.figures, details);
            }
            let ground = found
                .series()
                .and_then(|it| it.elevation)
                .filter(|_| details.contains(&Variable::FreezingLevel));
            let first_reply = found.replies.values().next().cloned();
            let mut weather =
                self.assemble(spot.coord, &timeline.maker, &when, found, inquiry, clauses)?;
            if let Some(station) = station {
                station.complete(&mut weather, &zone);
            }
            weather.station_problem = problem;
            weather.elevation = spot.elevation.filter(|&it| it >= HIGH_GROUND).or(ground);
            convert(&mut weather);
            Ok((weather, first_reply))
        })
        .await
    }

    /// They count from halfway between the low and the high, which may be a station's.
    fn add_degree_days(&self, figures: &mut Figures, details: &[Variable]) {
        for (variable, sign) in
            [(Variable::HeatingDegreeDays, -1.0), (Variable::CoolingDegreeDays, 1.0)]
        {
            if details.contains(&variable) {
                let units = self.units(&[]);
                let base = units.in_metric(Variable::Temperature, Some(units.degree_day_base()));
                let both = figures.get(Variable::Temperature).zip(base);
                figures.set(variable, both.map(|(mean, base)| (sign * (mean - base)).max(0.0)));
            }
        }
    }

    fn assemble(
        &self,
        coord: Coord,
        maker: &DayMaker,
        when: &When,
        found: Found,
        inquiry: &Inquiry,
        clauses: &[Clause],
    ) -> Result<Weather> {
        let (zone, now, today) = (maker.zone, self.now.timestamp(), maker.now.date_naive());
        let age_minutes = found.stale_minutes(now);
        let attribution = attribution(found.series(), maker.details);
        let Found { days, replies, fault } = found;
        let has_hours = days.iter().all(|day| day.source != Source::Typical);
        let is_range = when.start < when.end && !(has_hours && when.hours.is_some());
        let source_of = |date| {
            days.iter().find(|day| day.date == date).map_or(Source::Forecast, |day| day.source)
        };
        let read = |date, instants: Vec<i64>| match replies.get(&date) {
            Some(fetched) => hours::read(&fetched.series, zone, maker.details, instants),
            None => Vec::new(),
        };
        let between = |span: Range<i64>| hours::row_instants(span).collect();
        let whole = |date| hours::day_instants(zone, date).collect();
        let part_of = |hours: &[Hour], date| part(hours, source_of(date), maker);

        let at = |hour| zone.instant(when.start, hour);
        let (mut rows, mut asked) = (Vec::new(), None);
        if has_hours && !is_range {
            let instants = match (&inquiry.dates, &when.hours) {
                (&Dates::Coming { hours }, _) => {
                    between(now - HOUR + 1..now + 1 + i64::from(hours - 1) * HOUR)
                }
                (_, Some(part)) if when.start < when.end => between(at(part.start)..at(part.end)),
                (_, Some(night)) if night.end > 24 => between(at(0)..at(night.end)),
                _ => whole(when.start),
            };
            rows = read(when.start, instants);
            // A clock time that the change to summer time skips still gets an hour.
            asked = when
                .hours
                .as_ref()
                .map(|part| at(part.start)..at(part.end).max(at(part.start) + HOUR));
        } else if inquiry.details.hourly {
            let with_hours = days.iter().filter(|day| day.source != Source::Typical);
            rows = with_hours.flat_map(|day| read(day.date, whole(day.date))).collect();
        }
        let asked_hours = asked.clone().map(|span| read(when.start, between(span)));
        let part = asked.zip(asked_hours.as_ref()).and_then(|(span, hours)| {
            Some(Part {
                from: zone.at(span.start),
                to: zone.at(span.end),
                ..part_of(hours, when.start)?
            })
        });
        let figures = match &asked_hours {
            Some(hours) => {
                let is_enough = |part: &&Part| {
                    fault.is_none() || part.missing_hours as usize * 4 <= hours.len()
                };
                part.as_ref().filter(is_enough).map(|part| &part.figures)
            }
            None => days.iter().map(|day| &day.figures).find(|it| it.temp_max.is_some()),
        };
        if figures.is_none_or(|figures| figures.temp_max.is_none()) {
            let failed = fault.map(|fault| fault.explain(self.now, self.lang));
            return Err(failed.unwrap_or_else(|| self.no_data(when, "error-no-data")));
        }

        let own_hours = asked_hours.unwrap_or_else(|| read(today, whole(today)));
        let (over, left) =
            own_hours.split_at(own_hours.partition_point(|hour| hour.end() <= maker.now));
        let is_under_way = !left.is_empty() && (!over.is_empty() || when.start < today);
        let [mut so_far, mut ahead] =
            [over, left].map(|hours| part_of(hours, today).filter(|_| is_under_way));
        let matches =
            summary::matches(&days, clauses, today, so_far.as_ref().map(|part| &part.figures));
        let first_ahead = when.start.max(today);
        let forecast = replies.get(&first_ahead).filter(|_| is_range && when.end > today);
        let change = forecast.and_then(|it| change(maker, &it.series, first_ahead));
        if is_range && is_under_way {
            let (before, after) = days.split_at(days.partition_point(|day| day.date < today));
            so_far = with_days(before, so_far, &[], zone);
            ahead = with_days(&[], ahead, after.get(1..).unwrap_or_default(), zone);
        }

        let is_long = (when.end - when.start).num_days() >= MAX_DAILY_ROWS;
        let is_now = !is_range && when.start == today;
        let mut weather = Weather {
            coord,
            timezone: zone.name().to_owned(),
            elevation: None,
            local_time: maker.now,
            start: when.start,
            end: when.end,
            units: self.units(maker.details),
            stale: age_minutes.is_some(),
            age_minutes,
            attribution,
            problem: fault.map(|fault| fault.explain(self.now, self.lang).to_string()),
            station_problem: None,
            warnings: None,
            outlook: Default::default(),
            current: replies
                .get(&today)
                .filter(|_| is_now)
                .and_then(|it| hours::current(&it.series, zone, maker.details, now)),
            part,
            so_far,
            ahead,
            coming: matches!(inquiry.dates, Dates::Coming { .. })
                .then(|| part_of(&rows, today))
                .flatten(),
            change,
            matches,
            asked_for: inquiry.details.variables.clone(),
            hourly: inquiry.details.hourly,
            summary: is_range.then(|| summary::summary(&days)),
            months: if is_long { summary::months(&days) } else { Vec::new() },
            days: if is_long && !inquiry.daily { Vec::new() } else { days },
            hours: rows,
        };
        weather.outlook = weather.figures().map(|all| all.outlook.clone()).unwrap_or_default();
        Ok(weather)
    }
}

/// From `first` on, as far as `reply` has whole days: past the end of what was asked.
fn change(maker: &DayMaker, series: &Series, first: NaiveDate) -> Option<Change> {
    let day = |date| {
        Some(maker.of_hours(series, date, Source::Forecast))
            .filter(|it| it.missing_hours <= MAX_MISSING_HOURS)
    };
    let dates =
        first.iter_days().take_while(|&date| date <= maker.now.date_naive() + FORECAST_DAYS);
    outlook::change::find(
        first.pred_opt().and_then(day).as_ref(),
        &dates.map_while(day).collect::<Vec<_>>(),
    )
}

/// `None` without hours.
fn part(hours: &[Hour], source: Source, maker: &DayMaker) -> Option<Part> {
    Some(Part {
        from: hours.first()?.time,
        to: maker.zone.at(hours.last()?.end().timestamp()),
        figures: judge::hours(hours, source, maker.now),
        wet_spells: hours::wet_spells(hours, maker.zone),
        missing_hours: hours::missing(hours),
    })
}

/// A piece of today, with whole days before or after it.
fn with_days(before: &[Day], piece: Option<Part>, after: &[Day], zone: &Zone) -> Option<Part> {
    let of_day = |day: &Day| Part {
        from: zone.at(zone.instant(day.date, 0)),
        to: zone.at(zone.instant(day.date, 24)),
        figures: day.figures.clone(),
        wet_spells: day.wet_spells.clone(),
        missing_hours: day.missing_hours,
    };
    let parts: Vec<_> =
        before.iter().map(of_day).chain(piece).chain(after.iter().map(of_day)).collect();
    Some(Part {
        from: parts.first()?.from,
        to: parts.last()?.to,
        figures: judge::together(&parts.iter().map(|part| &part.figures).collect::<Vec<_>>()),
        // The days have their own, and a year's would be hundreds.
        wet_spells: Vec::new(),
        missing_hours: parts.iter().map(|part| part.missing_hours).sum(),
    })
}

/// The last step: from raw metric values to rounded ones in the asker's units.
fn convert(weather: &mut Weather) {
    let units = &weather.units;
    let spells = |spells: &mut [WetSpell]| {
        for WetSpell { precipitation, .. } in spells {
            *precipitation =
                units.express(Variable::Precipitation, Some(*precipitation)).unwrap_or_default();
        }
    };
    weather.current.iter_mut().chain(&mut weather.hours).for_each(|hour| hour.convert(units));
    for day in &mut weather.days {
        day.figures.convert(units);
        spells(&mut day.wet_spells);
    }
    for part in [&mut weather.part, &mut weather.so_far, &mut weather.ahead, &mut weather.coming]
        .into_iter()
        .flatten()
    {
        part.figures.convert(units);
        spells(&mut part.wet_spells);
    }
    for summary in
        weather.months.iter_mut().map(|month| &mut month.summary).chain(&mut weather.summary)
    {
        summary.figures.convert(units);
        summary.mean_high = units.express(Variable::High, summary.mean_high);
        summary.mean_low = units.express(Variable::Low, summary.mean_low);
    }
    for turn in weather.change.iter_mut().flat_map(|change| &mut change.turns) {
        let degrees =
            |celsius| units.express(Variable::Temperature, Some(celsius)).unwrap_or_default();
        turn.by = (degrees(turn.by) - degrees(0.0)).round();
        turn.temp_min = units.express(Variable::Low, turn.temp_min);
        turn.temp_max = units.express(Variable::High, turn.temp_max);
    }
    if let Some(matches) = &mut weather.matches {
        matches
            .days
            .iter_mut()
            .for_each(|day| day.value = units.express(matches.variable, day.value));
    }
}
