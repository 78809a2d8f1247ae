//! The same dates in every year since a given one.
//!
//! It asks for one variable, on those dates alone. So the free tier counts a season since 1940 as about 90, and
//! whole years as about 225, which leaves most of a minute's 600 for forecasts.

use chrono::{Datelike, Days};

use super::{days::range_in_year, local::Local, request::Dates, service::Service};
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
        request::{Dataset, DayRange, FIRST_ARCHIVE_DAY, dates},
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
        let dates = Dates::Words(words.unwrap_or("2025-01-01..2025-12-31".into()));
        let (geocoding, climate, _) =
            self.in_place(name, None, |it| it.trend(&dates, since, variable)).await?;
        Ok(CityClimate { geocoding, climate })
    }
}

impl Local<'_> {
    async fn trend(self, dates: &Dates, since: i32, variable: Variable) -> Result<Climate> {
        let column =
            if variable == Variable::Precipitation { daily::PRECIPITATION } else { daily::MEAN };
        let (when, settled) = (self.when(dates)?, self.today - DELAY);
        let all = (since..=settled.year()).map(|year| range_in_year((when.start, when.end), year));
        let all = all.filter(|&(start, end)| start >= FIRST_ARCHIVE_DAY && end <= settled);
        // The archive's first day has no sums, and a reply with a gap is not kept.
        let first = FIRST_ARCHIVE_DAY + Days::new(1);
        let windows: Vec<_> =
            all.clone().map(|(start, end)| (start.max(first).min(end), end)).collect();
        if windows.len() < FEWEST_YEARS {
            let message = say!(self.lang, "outlook-trend-too-short", count = FEWEST_YEARS);
            return Err(Error::BadArgument(message));
        }
        let fetched = self.fetch(Dataset::Decades, &[column], &windows).await;
        let fetched = fetched.map_err(|fault| self.service.explain(&fault))?;
        let years: Vec<_> =
            all.filter_map(|it| Some((it, value(&fetched.series.daily, column, it)?))).collect();
        let trend = trend(&years, variable, &self.service.units(&[]));
        let trend = trend.ok_or_else(|| self.no_data(&when, None, "error-no-data"))?;
        let years = trend.years.first().map_or(since, |it| it.first_year)..=trend.end.year();
        Ok(Climate { trend: Some(trend), ..self.bare_climate(&fetched, &years) })
    }
}

/// The mean of these days, or their total. `None` if over one in twenty is missing.
fn value(table: &Table, column: Column, days: DayRange) -> Option<f64> {
    let known: Vec<_> = dates(days).filter_map(|date| table.on(date, column)).collect();
    let count = dates(days).count();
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
