//! Puts a weather report together from the days that were found.

use std::ops::Range;

use chrono::NaiveDate;

use super::{
    hours::{self, HOUR},
    local::Local,
    night,
    request::{self, Dates, WeatherRequest},
    service::Service,
    summary,
    timeline::{FORECAST_DAYS, MAX_DAILY_ROWS, Timeline},
    warnings::with_warnings_applied,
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
    series::{
        Series,
        request::{Spot, dates},
    },
    wording::say,
};

/// The credit for `series`, with Copernicus if any of `details` is of the air or the sea.
pub(super) fn attribution(series: Option<&Series>, details: &[Variable]) -> String {
    let is_mixed = details.iter().any(|it| it.group() != Group::Detail);
    let credit = series.map_or("Places by GeoNames; CC BY 4.0", |it| &it.origin.credit);
    format!("{}{credit}", if is_mixed { "Air and sea data by Copernicus. " } else { "" })
}

impl Service<'_> {
    pub async fn in_city(
        &self,
        name: Option<&str>,
        request: &WeatherRequest,
    ) -> Result<CityWeather> {
        let (place, weather, warnings) =
            self.in_place(name, Some(&request.dates), |it| it.weather(request)).await?;
        let (display_name, timezone) = (place.display_name.clone(), place.timezone.clone());
        let weather = with_warnings_applied(weather, warnings);
        Ok(CityWeather { display_name, timezone, geocoding: place, weather })
    }

    pub async fn at_point(&self, coord: Coord, request: &WeatherRequest) -> Result<Weather> {
        let spot = Spot { coord, elevation: None, timezone: None };
        let (site, found) =
            (|| self.site_at(coord), self.in_own_zone(&spot, |it| it.weather(request)));
        let (found, warnings) =
            self.with_warnings(site, &spot, Some(&request.dates), found).await?;
        Ok(with_warnings_applied(found.0, warnings))
    }
}

impl Local<'_> {
    async fn weather(self, request: &WeatherRequest) -> Result<Weather> {
        let (zone, asked) = (&self.zone, &request.details);
        let read = |text: &String| request::day_clauses(text, &self.service.units(&[]), self.lang);
        let clauses = &request.days_with.as_ref().map(read).transpose()?.unwrap_or_default();
        let details = &[asked.extra(), request::extra_variables(clauses.iter().copied())].concat();
        let when = self.when(&request.dates)?;
        // Rows for several days would flood a model, so they are only for programs, which send `daily`.
        let max = if request.daily { MAX_DAILY_ROWS } else { 1 };
        if asked.hourly && when.hours.is_none() && (when.end - when.start).num_days() >= max {
            return Err(Error::BadArgument(say!(self.lang, "error-argument-hourly", max)));
        }

        let pending = self.ask_stations(&when, &request.scope);
        let supplement = self.supplement(details, (when.start, when.end)).await?;
        let mut found = self.timeline((when.start, when.end), details).await?;
        for day in found.days.iter_mut().filter(|_| !clauses.is_empty()) {
            let instants: Vec<_> = hours::day_instants(zone, day.date).collect();
            supplement
                .over(&instants)
                .for_each(|(variable, value)| day.figures.set(variable, value));
        }
        let (mut station, station_problem) = self.measurement(pending, found.series()).await;
        if let Some(station) = &mut station {
            station.only.clone_from(&request.scope.fields);
            station.past(&mut found.days, self.today);
        }
        for day in &mut found.days {
            day.moon = asked.moon.then(|| night::moon(day.date, zone));
            day.twilight =
                asked.twilight.then(|| night::twilight(day.date, self.spot.coord, zone)).flatten();
            self.add_degree_days(&mut day.figures, details);
        }

        let mut weather = self.assemble(&when, found, request, details, clauses)?;
        station.inspect(|station| station.complete(&mut weather, zone));
        weather.station_problem = station_problem;
        weather.age_minutes =
            weather.age_minutes.max(supplement.stale_minutes(self.now.timestamp()));
        weather.stale = weather.age_minutes.is_some();
        convert(&mut weather);
        Ok(weather)
    }

    /// They count from halfway between the low and the high, which may be a station's.
    fn add_degree_days(&self, figures: &mut Figures, details: &[Variable]) {
        for (variable, sign) in
            [(Variable::HeatingDegreeDays, -1.0), (Variable::CoolingDegreeDays, 1.0)]
        {
            if details.contains(&variable) {
                let units = self.service.units(&[]);
                let base = units.in_metric(Variable::Temperature, Some(units.degree_day_base()));
                let both = figures.get(Variable::Temperature).zip(base);
                figures.set(variable, both.map(|(mean, base)| (sign * (mean - base)).max(0.0)));
            }
        }
    }

    fn assemble(
        &self,
        when: &When,
        found: Timeline,
        request: &WeatherRequest,
        details: &[Variable],
        clauses: &[Clause],
    ) -> Result<Weather> {
        let (zone, now, today) = (&self.zone, self.now.timestamp(), self.today);
        let (age_minutes, attribution) =
            (found.stale_minutes(now), attribution(found.series(), details));
        let ground = found.series().filter(|_| details.contains(&Variable::FreezingLevel));
        let elevation =
            self.spot.elevation.filter(|&it| it >= HIGH_GROUND).or_else(|| ground?.elevation);
        let Timeline { days, replies, fault } = found;
        let has_hours = days.iter().all(|day| day.source != Source::Typical);
        let is_range = when.start < when.end && !(has_hours && when.hours.is_some());
        let source_of = |date| {
            days.iter().find(|day| day.date == date).map_or(Source::Forecast, |day| day.source)
        };
        let read = |date, instants: Vec<i64>| match replies.get(&date) {
            Some(fetched) => hours::read(&fetched.series, zone, details, instants),
            None => Vec::new(),
        };
        let between = |span: Range<i64>| hours::row_instants(span).collect();
        let whole = |date| hours::day_instants(zone, date).collect();
        let part_of = |hours: &[Hour], date| {
            Some(Part {
                from: hours.first()?.time,
                to: zone.at(hours.last()?.end().timestamp()),
                figures: judge::hours(hours, source_of(date), self.now),
                wet_spells: hours::wet_spells(hours, zone),
                missing_hours: hours::missing(hours),
            })
        };

        let at = |hour| zone.instant(when.start, hour);
        let (mut rows, mut asked) = (Vec::new(), None);
        if has_hours && !is_range {
            let instants = match (&request.dates, &when.hours) {
                (&Dates::Coming { hours }, _) => {
                    between(now - HOUR + 1..now + 1 + i64::from(hours - 1) * HOUR)
                }
                (_, Some(part)) if when.start < when.end => between(at(part.start)..at(part.end)),
                (_, Some(night)) if night.end > 24 => between(at(0)..at(night.end)),
                _ => whole(when.start),
            };
            rows = read(when.start, instants);
            asked = self.asked_hours(when);
        } else if request.details.hourly {
            let with_hours = days.iter().filter(|day| day.source != Source::Typical);
            rows = with_hours.flat_map(|day| read(day.date, whole(day.date))).collect();
        }
        let asked_hours = asked.clone().map(|span| read(when.start, between(span)));
        let part = asked.zip(asked_hours.as_ref()).and_then(|(span, hours)| {
            let (from, to) = (zone.at(span.start), zone.at(span.end));
            Some(Part { from, to, ..part_of(hours, when.start)? })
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
            return Err(self.no_data(when, fault.as_ref(), "error-no-data"));
        }

        let own_hours = asked_hours.unwrap_or_else(|| read(today, whole(today)));
        let (over, left) =
            own_hours.split_at(own_hours.partition_point(|hour| hour.end() <= self.now));
        let is_under_way = !left.is_empty() && (!over.is_empty() || when.start < today);
        let [mut so_far, mut ahead] =
            [over, left].map(|hours| part_of(hours, today).filter(|_| is_under_way));
        let matches =
            summary::matches(&days, clauses, today, so_far.as_ref().map(|part| &part.figures));
        let first_ahead = when.start.max(today);
        let forecast = replies.get(&first_ahead).filter(|_| is_range && when.end > today);
        let change = forecast.and_then(|it| self.change(&it.series, first_ahead));
        if is_range && is_under_way {
            let (before, after) = days.split_at(days.partition_point(|day| day.date < today));
            so_far = with_days(before, so_far, &[], zone);
            ahead = with_days(&[], ahead, after.get(1..).unwrap_or_default(), zone);
        }

        let is_long = (when.end - when.start).num_days() >= MAX_DAILY_ROWS;
        let is_now = !is_range && when.start == today;
        let mut weather = Weather {
            coord: self.spot.coord,
            timezone: zone.name().to_owned(),
            elevation,
            local_time: self.now,
            start: when.start,
            end: when.end,
            units: self.service.units(details),
            stale: age_minutes.is_some(),
            age_minutes,
            attribution,
            problem: fault.map(|fault| self.service.explain(&fault).to_string()),
            station_problem: None,
            warnings: None,
            outlook: Default::default(),
            current: replies
                .get(&today)
                .filter(|_| is_now)
                .and_then(|it| hours::current(&it.series, zone, details, now)),
            part,
            so_far,
            ahead,
            coming: matches!(request.dates, Dates::Coming { .. })
                .then(|| part_of(&rows, today))
                .flatten(),
            change,
            matches,
            asked_for: request.details.variables.clone(),
            hourly: request.details.hourly,
            summary: is_range.then(|| summary::summary(&days)),
            months: if is_long { summary::months(&days) } else { Vec::new() },
            days: if is_long && !request.daily { Vec::new() } else { days },
            hours: rows,
        };
        weather.outlook = weather.figures().map(|all| all.outlook.clone()).unwrap_or_default();
        Ok(weather)
    }

    /// From `first` on, as far as `series` has whole days: past the end of what was asked.
    fn change(&self, series: &Series, first: NaiveDate) -> Option<Change> {
        let day = |date| {
            let day = self.day_of_hours(series, date, Source::Forecast, &[]);
            (day.missing_hours <= MAX_MISSING_HOURS).then_some(day)
        };
        let days: Vec<_> = dates((first, self.today + FORECAST_DAYS)).map_while(day).collect();
        outlook::change::find(first.pred_opt().and_then(day).as_ref(), &days)
    }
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
        turn.by = units.express(Variable::Swing, Some(turn.by)).unwrap_or_default().round();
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
