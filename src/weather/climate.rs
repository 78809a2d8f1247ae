//! Usual weather, from ten years of daily values: a station's, or else the archive's. One request brings them.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days, Months, NaiveDate};
use itertools::Itertools;

use super::{
    days::{in_year, normal_years, range_in_year},
    frost,
    local::Local,
    measured::{DAILY, past_days},
    records,
    request::Dates,
    service::Service,
    timeline::FORECAST_DAYS,
};
use crate::{
    error::{Error, Result},
    report::{
        climate::{
            Actual, CityClimate, Climate, ClimatePeriod, ClimateYear, NormalMonth, NormalYear,
            Totals,
        },
        figures::Figures,
        outlook::{
            judge,
            levels::{Departure, is_wet_day},
            rank::{Quality, gap},
        },
        stats,
        unit_labels::UnitLabels,
        variable::Variable::{self, High, Low, Precipitation, Snowfall, Temperature},
        weather::{Day, Source},
    },
    series::{
        columns::daily,
        request::{Dataset, DayRange, dates},
        source::Fetched,
        table::Table,
    },
    stations::{days::COLUMNS, network::Period},
    units::{Units, round},
    wording::say,
};

impl Service<'_> {
    pub async fn climate(
        &self,
        name: Option<&str>,
        words: Option<String>,
        with_frost: bool,
    ) -> Result<CityClimate> {
        let dates = words.map(Dates::Words);
        let find = |local| Local::climate(local, dates.as_ref(), with_frost);
        let (geocoding, climate, warnings) = self.in_place(name, dates.as_ref(), find).await?;
        Ok(CityClimate { geocoding, climate: Climate { warnings, ..climate } })
    }
}

impl Local<'_> {
    async fn climate(self, dates: Option<&Dates>, with_frost: bool) -> Result<Climate> {
        let asked = dates.map(|it| self.when(it)).transpose()?.map(|it| (it.start, it.end));
        let (today, years) = (self.today, normal_years(self.today));
        // Ten winters begin in the year before.
        let earlier = asked.map_or(0, |(start, end)| end.year() - start.year());
        let window = (day(years.start() - earlier, 1, 1), day(*years.end(), 12, 31));
        let past = asked.and_then(|asked| past_days(asked, today));
        // A forecast is a model's, so the normal that it is held against must be too.
        let is_forecast =
            asked.is_some_and(|(_, end)| past.is_none() && end <= today + FORECAST_DAYS);
        let history = (past.map_or(window.0, |it| it.0.min(window.0)), today - Days::new(1));
        let pending = (!is_forecast).then(|| self.begin(Period::History(history), 1)).flatten();
        let columns = [daily::HIGH, daily::LOW, daily::PRECIPITATION, daily::SNOWFALL];
        let fetched = self.fetch(Dataset::Daily, &columns, &[window]).await;
        let fetched = fetched.map_err(|fault| self.service.explain(&fault))?;
        let model = &fetched.series.daily;
        if !model.has_values() {
            let dates = format!("{}..{}", window.0, window.1);
            return Err(Error::NoData(say!(self.lang, "error-no-data", dates)));
        }
        let mut own = match asked {
            Some(asked) => self.own_days(asked).await,
            None => Vec::new(),
        };

        let mut climate = self.bare_climate(&fetched, &years);
        // The station gives the normals and the dates beside them, or neither.
        let (station, _) = self.measurement(pending, Some(&fetched.series)).await;
        let table = station.and_then(|station| {
            let table = station.table(window, |date, column| model.on(date, column))?;
            let mut days = own.clone();
            station.past(&mut days, today);
            days.retain(|day| {
                day.measured.as_ref().is_some_and(|it| it.fields.len() == DAILY.len())
            });
            let is_whole =
                COLUMNS.iter().all(|&it| table.has(it)) && (past.is_none() || !days.is_empty());
            is_whole.then_some(())?;
            own = days;
            climate.attribution += &format!(". {}", station.credit());
            climate.measured = Some(station.label(DAILY.map(Variable::key)));
            climate.records = records::of(&table, asked, &climate.units);
            Some(table)
        });
        let decade = Decade { model, station: table.as_ref(), years, units: &climate.units };
        climate.year = asked.is_none().then(|| decade.year());
        climate.period = asked.map(|asked| decade.period(asked, &own));
        if with_frost {
            let is_northern = self.spot.coord.lat >= 0.0;
            climate.frost = frost::of(decade.station.unwrap_or(model), decade.years, is_northern);
        }
        Ok(climate)
    }

    /// A report from these years of `fetched`, with no figures yet.
    pub fn bare_climate(&self, fetched: &Fetched, years: &RangeInclusive<i32>) -> Climate {
        let age_minutes = fetched.stale_minutes(self.now.timestamp());
        Climate {
            timezone: self.zone.name().to_owned(),
            local_time: self.now,
            first_year: *years.start(),
            last_year: *years.end(),
            model: fetched.series.origin.name.to_string(),
            units: self.service.units(&[]),
            stale: age_minutes.is_some(),
            age_minutes,
            attribution: fetched.series.origin.credit.to_string(),
            measured: None,
            records: None,
            warnings: None,
            year: None,
            period: None,
            trend: None,
            frost: None,
        }
    }

    /// The days of a period that have whole data of their own. The normals stand without them.
    async fn own_days(&self, (start, end): DayRange) -> Vec<Day> {
        // The forecast's last day often lacks hours, which typical weather would replace.
        let last = (self.today + FORECAST_DAYS - Days::new(1)).min(end);
        let mut days =
            self.timeline((start, last), &[]).await.map(|it| it.days).unwrap_or_default();
        days.retain(|day| day.missing_hours == 0 && day.source != Source::Typical);
        days
    }
}

struct Decade<'a> {
    model: &'a Table,
    /// It has no snow.
    station: Option<&'a Table>,
    years: RangeInclusive<i32>,
    units: &'a UnitLabels,
}

impl Decade<'_> {
    fn totals(&self, dates: &[NaiveDate]) -> Totals {
        totals(dates, |&date, variable| {
            let column = match variable {
                High => daily::HIGH,
                Low => daily::LOW,
                Snowfall => daily::SNOWFALL,
                _ => daily::PRECIPITATION,
            };
            self.station.filter(|_| variable != Snowfall).unwrap_or(self.model).on(date, column)
        })
    }

    /// The mean of the dates that `of` gives in each of `years`.
    fn normal(
        &self,
        years: impl Iterator<Item = i32>,
        of: impl Fn(i32) -> Vec<NaiveDate>,
    ) -> Totals {
        let years: Vec<_> = years.map(|year| self.totals(&of(year))).collect();
        let mean = |value: fn(&Totals) -> Option<f64>| stats::mean(years.iter().filter_map(value));
        Totals {
            mean_high: mean(|year| year.mean_high),
            mean_low: mean(|year| year.mean_low),
            precipitation: mean(|year| year.precipitation),
            snowfall: mean(|year| year.snowfall),
            wet_days: mean(|year| year.wet_days),
        }
    }

    fn shown(&self, totals: &Totals) -> Totals {
        Totals {
            mean_high: self.units.express(High, totals.mean_high),
            mean_low: self.units.express(Low, totals.mean_low),
            precipitation: self.units.express(Precipitation, totals.precipitation),
            snowfall: self.units.express(Snowfall, totals.snowfall),
            wet_days: totals.wet_days.map(|count| round(count, 1)),
        }
    }

    fn year(&self) -> NormalYear {
        let months = |first, count| {
            self.normal(self.years.clone(), |year| {
                let start = day(year, first, 1);
                dates((start, start + Months::new(count) - Days::new(1))).collect()
            })
        };
        let normals: Vec<_> = (1..=12).map(|month| months(month, 1)).collect();
        // A month is ranked by its totals, and judged for being outside by its mean day.
        let judged = |totals: &Totals| {
            let daily = Figures {
                precipitation: totals.precipitation.map(|mm| mm / 30.0),
                ..totals.mean_day()
            };
            Figures { outlook: judge::typical(daily).outlook, ..totals.mean_day() }
        };
        let figures: Vec<_> = normals.iter().map(judged).collect();
        let top = |quality: Quality| {
            Some(*quality.rank(&figures, &Units::Metric.into()).order.first()? as u32 + 1)
        };
        NormalYear {
            months: (1..)
                .zip(&normals)
                .map(|(month, it)| NormalMonth { month, totals: self.shown(it) })
                .collect(),
            totals: self.shown(&months(1, 12)),
            warmest_month: top(Quality::WARM),
            coldest_month: top(Quality::COLD),
            wettest_month: top(Quality::WET),
            driest_month: top(Quality::DRY),
            best_month: top(Quality::Best),
        }
    }

    fn period(&self, (start, end): DayRange, own: &[Day]) -> ClimatePeriod {
        let range = |year| range_in_year((start, end), year);
        let dates = |year| dates(range(year)).collect_vec();
        let year = |year| {
            let (start, end) = range(year);
            ClimateYear { start, end, totals: self.shown(&self.totals(&dates(year))) }
        };
        let years: Vec<_> = self.years.clone().map(year).collect();
        let actual = own.first().zip(own.last()).map(|(first, last)| {
            // Dates are not held against themselves.
            let others = self.years.clone().filter(|&year| year != end.year());
            let normal = self.normal(others, |year| {
                own.iter().map(|day| in_year(day.date, end, year)).collect()
            });
            let actual = totals(own, |day, variable| day.figures.get(variable));
            let both =
                |variable| actual.mean_day().get(variable).zip(normal.mean_day().get(variable));
            let (totals, shown_normal) = (self.shown(&actual), self.shown(&normal));
            let by =
                |variable| gap(variable, &totals.mean_day(), &shown_normal.mean_day(), self.units);
            Actual {
                start: first.date,
                end: last.date,
                sources: own.iter().map(|day| day.source).dedup().collect(),
                temperature_gap: by(Temperature),
                precipitation_gap: by(Precipitation),
                warmth: both(Temperature)
                    .map(|(own, normal)| Departure::of_temperature(own, normal)),
                wetness: both(Precipitation)
                    .map(|(own, normal)| Departure::of_precipitation(own, normal)),
                totals,
                normal: shown_normal,
            }
        });
        let wet_years = years.iter().filter(|year| year.totals.wet_days > Some(0.0)).count() as u32;
        let normal = self.shown(&self.normal(self.years.clone(), dates));
        ClimatePeriod { start, end, normal, years, wet_years, actual }
    }
}

/// A total with a day missing would pass for a dry spell, so it is missing too.
fn totals<T>(days: &[T], get: impl Fn(&T, Variable) -> Option<f64>) -> Totals {
    let all = |variable| days.iter().map(|day| get(day, variable)).collect::<Vec<_>>().into_iter();
    Totals {
        mean_high: stats::mean(all(High).flatten()),
        mean_low: stats::mean(all(Low).flatten()),
        precipitation: all(Precipitation).sum(),
        snowfall: all(Snowfall).sum(),
        wet_days: all(Precipitation).map(|mm| Some(f64::from(is_wet_day(mm?)))).sum(),
    }
}

fn day(year: i32, month: u32, day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(year, month, day).unwrap_or_default()
}
