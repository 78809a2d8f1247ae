//! Usual weather, from ten years of daily values: a station's, or else the archive's. One request brings them.

use std::ops::RangeInclusive;

use chrono::{Datelike, Days, Months, NaiveDate};

use super::{
    days::{DayMaker, in_year, normal_years},
    frost,
    measured::{DAILY, past_days},
    records,
    request::Dates,
    service::{Service, in_own_zone},
    timeline::{FORECAST_DAYS, Timeline},
};
use crate::{
    clock::Zone,
    error::{Error, Result},
    report::outlook::levels::is_wet_day,
    report::{
        climate::{
            Actual, CityClimate, Climate, ClimatePeriod, ClimateYear, NormalMonth, NormalYear,
            Totals,
        },
        figures::Figures,
        outlook::{
            judge,
            levels::Departure,
            rank::{Quality, gap},
        },
        stats,
        unit_labels::UnitLabels,
        variable::Variable::{self, High, Low, Precipitation, Snowfall, Temperature},
        weather::{Day, Source},
    },
    series::{
        columns::daily,
        request::{DayRange, Request, Spot},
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
        let (mut place, spot) = self.locate(name).await?;
        let (spot, dates) = (&spot, &words.map(Dates::Words));
        let climate = in_own_zone(spot, |zone| async move {
            let when = dates.as_ref().map(|dates| self.when(dates, spot, &zone)).transpose()?;
            let local_time = zone.at(self.now.timestamp());
            let years = normal_years(local_time.date_naive());
            // Ten winters begin in the year before.
            let earlier = when.as_ref().map_or(0, |when| when.end.year() - when.start.year());
            let window = (day(years.start() - earlier, 1, 1), day(*years.end(), 12, 31));
            let (today, asked) =
                (local_time.date_naive(), when.as_ref().map(|it| (it.start, it.end)));
            let past = asked.and_then(|asked| past_days(asked, today));
            // A forecast is a model's, so the normal that it is held against must be too.
            let is_forecast =
                asked.is_some_and(|(_, end)| past.is_none() && end <= today + FORECAST_DAYS);
            let history = Period::History((
                past.map_or(window.0, |it| it.0.min(window.0)),
                today - Days::new(1),
            ));
            let pending = (!is_forecast).then(|| self.begin(history, spot, &zone, 1)).flatten();
            let columns = [daily::HIGH, daily::LOW, daily::PRECIPITATION, daily::SNOWFALL];
            let request =
                Request::PastDays { spot, columns: &columns, with_sun: false, windows: &[window] };
            let fetched = self.fetch(request).await?;
            if !fetched.series.daily.has_values() {
                let dates = format!("{}..{}", window.0, window.1);
                return Err(Error::NoData(say!(self.lang, "error-no-data", dates = dates)));
            }
            let mut own = match asked {
                Some(asked) => self.own_days(spot, &zone, asked).await,
                None => Vec::new(),
            };
            let (model, (station, _)) = (
                &fetched.series.daily,
                self.measurement(pending, spot.coord, Some(&fetched.series)).await,
            );
            // The station gives the normals and the dates beside them, or neither.
            let station = station.and_then(|station| {
                let table = station.table(window, |date, column| model.on(date, column))?;
                let mut days = own.clone();
                station.past(&mut days, today);
                days.retain(|day| {
                    day.measured.as_ref().is_some_and(|it| it.fields.len() == DAILY.len())
                });
                let is_whole =
                    COLUMNS.iter().all(|&it| table.has(it)) && (past.is_none() || !days.is_empty());
                is_whole.then(|| {
                    own = days;
                    (station, table)
                })
            });
            let (station, table) = station.unzip();
            let decade = Decade {
                model,
                station: table.as_ref(),
                years: years.clone(),
                units: self.units(&[]),
            };
            let credits = [&*fetched.series.origin.credit]
                .into_iter()
                .chain(station.as_ref().map(|it| it.credit()));
            let age_minutes = fetched.stale_minutes(self.now.timestamp());
            let climate = Climate {
                timezone: zone.name().to_owned(),
                local_time,
                first_year: *years.start(),
                last_year: *years.end(),
                model: fetched.series.origin.name.to_string(),
                stale: age_minutes.is_some(),
                age_minutes,
                attribution: credits.collect::<Vec<_>>().join(". "),
                measured: station.as_ref().map(|it| it.label(DAILY.map(Variable::key))),
                records: table.as_ref().and_then(|it| records::of(it, asked, &decade.units)),
                warnings: None,
                year: when.is_none().then(|| decade.year()),
                period: asked.map(|asked| decade.period(asked, &own)),
                trend: None,
                frost: with_frost
                    .then(|| {
                        frost::of(table.as_ref().unwrap_or(model), years, spot.coord.lat >= 0.0)
                    })
                    .flatten(),
                units: decade.units,
            };
            Ok((climate, Some(fetched.clone())))
        });
        let site = || dates.as_ref().and(Some(self.site(&place, name)));
        let days = dates.clone().unwrap_or(None.into());
        let (mut climate, warnings) = self.with_warnings(site, spot, &days, climate).await?;
        climate.warnings = warnings;
        place.timezone.clone_from(&climate.timezone);
        Ok(CityClimate { geocoding: place, climate })
    }

    /// The days of a period that have whole data of their own. The normals stand without them.
    async fn own_days(&self, spot: &Spot, zone: &Zone, (start, end): DayRange) -> Vec<Day> {
        let now = zone.at(self.now.timestamp());
        let maker = DayMaker { zone, now, lang: self.lang, details: &[] };
        // The forecast's last day often lacks hours, which typical weather would replace.
        let last = (now.date_naive() + FORECAST_DAYS).pred_opt().unwrap_or(end).min(end);
        let found = Timeline { grid: self.grid, spot, maker }.find((start, last)).await;
        let mut days = found.map(|found| found.days).unwrap_or_default();
        days.retain(|day| day.missing_hours == 0 && day.source != Source::Typical);
        days
    }
}

struct Decade<'a> {
    model: &'a Table,
    /// It has no snow.
    station: Option<&'a Table>,
    years: RangeInclusive<i32>,
    units: UnitLabels,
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

    /// The mean of the dates that `of` gives in each year.
    fn normal(&self, of: impl Fn(i32) -> Vec<NaiveDate>) -> Totals {
        self.normal_of(self.years.clone(), of)
    }

    fn normal_of(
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
            self.normal(|year| {
                let start = day(year, first, 1);
                start.iter_days().take_while(|&date| date < start + Months::new(count)).collect()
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
        let range = |year| (in_year(start, end, year), in_year(end, end, year));
        let dates = |year| {
            let (first, last) = range(year);
            first.iter_days().take_while(|&date| date <= last).collect::<Vec<_>>()
        };
        let year = |year| {
            let (start, end) = range(year);
            ClimateYear { start, end, totals: self.shown(&self.totals(&dates(year))) }
        };
        let years: Vec<_> = self.years.clone().map(year).collect();
        let actual = own.first().zip(own.last()).map(|(first, last)| {
            // Dates are not held against themselves.
            let others = self.years.clone().filter(|&year| year != end.year());
            let normal = self.normal_of(others, |year| {
                own.iter().map(|day| in_year(day.date, end, year)).collect()
            });
            let actual = totals(own, |day, variable| day.figures.get(variable));
            let both =
                |variable| actual.mean_day().get(variable).zip(normal.mean_day().get(variable));
            let mut sources: Vec<_> = own.iter().map(|day| day.source).collect();
            sources.dedup();
            let (totals, shown_normal) = (self.shown(&actual), self.shown(&normal));
            let by =
                |variable| gap(variable, &totals.mean_day(), &shown_normal.mean_day(), &self.units);
            Actual {
                start: first.date,
                end: last.date,
                sources,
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
        ClimatePeriod {
            start,
            end,
            normal: self.shown(&self.normal(dates)),
            years,
            wet_years,
            actual,
        }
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
