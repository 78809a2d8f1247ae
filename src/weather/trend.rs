//! The same dates in every year since a given one.
//!
//! It asks for one variable, on those dates alone. So the free tier counts a season since 1940 as about 90, and
//! whole years as about 225, which leaves most of a minute's 600 for forecasts.

use chrono::{Datelike, Days, NaiveDate};

use super::{
    days::in_year,
    request::Dates,
    service::{Service, in_own_zone},
};
use crate::{
    error::{Error, Result},
    report::{
        climate::{CityClimate, Climate},
        stats,
        trend::{Trend, TrendSpan, clear_slope},
        unit_labels::UnitLabels,
        variable::Variable,
    },
    series::{
        columns::{Column, daily},
        request::{DayRange, FIRST_ARCHIVE_DAY, Request},
        table::Table,
    },
    units::round,
    wording::say,
};

const FEWEST_YEARS: usize = 10;
/// The archive has settled by then.
const DELAY: Days = Days::new(9);

impl Service<'_> {
    /// `variable` is the temperature or the precipitation.
    pub async fn trend(
        &self,
        name: Option<&str>,
        words: Option<String>,
        since: i32,
        variable: Variable,
    ) -> Result<CityClimate> {
        let (mut place, spot) = self.locate(name).await?;
        let (spot, dates) =
            (&spot, &Dates::Words(words.unwrap_or("2025-01-01..2025-12-31".into())));
        let column =
            if variable == Variable::Precipitation { daily::PRECIPITATION } else { daily::MEAN };
        let climate = in_own_zone(spot, |zone| async move {
            let (when, local_time) =
                (self.when(dates, spot, &zone)?, zone.at(self.now.timestamp()));
            let settled = local_time.date_naive() - DELAY;
            let all = (since..=settled.year()).map(|year| {
                (in_year(when.start, when.end, year), in_year(when.end, when.end, year))
            });
            let all = all.filter(|&(start, end)| start >= FIRST_ARCHIVE_DAY && end <= settled);
            // The archive's first day has no sums, and a reply with a gap is not kept.
            let windows: Vec<_> = all
                .clone()
                .map(|(start, end)| (start.max(FIRST_ARCHIVE_DAY + Days::new(1)).min(end), end))
                .collect();
            if windows.len() < FEWEST_YEARS {
                return Err(Error::BadArgument(say!(
                    self.lang,
                    "outlook-trend-too-short",
                    count = FEWEST_YEARS
                )));
            }
            let fetched = self.fetch(Request::Decades { spot, column, windows: &windows }).await?;
            let (series, units) = (&fetched.series, self.units(&[]));
            let years: Vec<_> =
                all.filter_map(|it| Some((it, value(&series.daily, column, it)?))).collect();
            let trend = trend(&years, variable, &units)
                .ok_or_else(|| self.no_data(&when, "error-no-data"))?;
            let age_minutes = fetched.stale_minutes(self.now.timestamp());
            let climate = Climate {
                timezone: zone.name().to_owned(),
                local_time,
                first_year: trend.years.first().map_or(since, |it| it.first_year),
                last_year: trend.end.year(),
                model: series.origin.name.to_string(),
                measured: None,
                records: None,
                units,
                stale: age_minutes.is_some(),
                age_minutes,
                attribution: series.origin.credit.to_string(),
                warnings: None,
                year: None,
                period: None,
                trend: Some(trend),
                frost: None,
            };
            Ok((climate, Some(fetched.clone())))
        })
        .await?;
        place.timezone.clone_from(&climate.timezone);
        Ok(CityClimate { geocoding: place, climate })
    }
}

/// The mean of these days, or their total. `None` if over one in twenty is missing.
fn value(table: &Table, column: Column, (start, end): DayRange) -> Option<f64> {
    let dates = || start.iter_days().take_while(|&date: &NaiveDate| date <= end);
    let known: Vec<_> = dates().filter_map(|date| table.on(date, column)).collect();
    let count = dates().count();
    let mean = stats::mean(known.iter().copied()).filter(|_| known.len() * 20 >= count * 19)?;
    Some(if column == daily::PRECIPITATION { mean * count as f64 } else { mean })
}

fn trend(years: &[(DayRange, f64)], variable: Variable, units: &UnitLabels) -> Option<Trend> {
    let year = |((_, end), _): &(DayRange, f64)| end.year();
    let span = |run: &[(DayRange, f64)]| {
        let value = units.express(variable, stats::mean(run.iter().map(|it| it.1)))?;
        Some(TrendSpan { first_year: year(run.first()?), last_year: year(run.last()?), value })
    };
    let shown = |value| variable.metric().convert(value, units.of(variable));
    let points: Vec<_> =
        years.iter().filter_map(|it| Some((year(it).into(), shown(it.1)?))).collect();
    let &((start, end), _) = years.last().filter(|_| years.len() >= FEWEST_YEARS)?;
    let decimals = if units.of(variable) == Variable::Precipitation.metric() { 1 } else { 2 };
    Some(Trend {
        variable,
        start,
        end,
        years: years.chunks(1).filter_map(span).collect(),
        decades: years.chunk_by(|a, b| year(a) / 10 == year(b) / 10).filter_map(span).collect(),
        change_per_decade: clear_slope(&points)
            .map(|it| round(it * 10.0, decimals))
            .filter(|it| *it != 0.0),
    })
}
