//! Every value that the evidence holds or plainly implies, sorted by kind for look-up.

use std::collections::BTreeMap;

use super::{
    Evidence,
    figure::{Difference, Figure, Hedge, Kind, Number, Span, Unit},
    layout,
};
use crate::{
    report::{
        air::Air,
        any::Report,
        figures::{Figures, Hour},
        weather::{Weather, WetSpell},
    },
    units::{Units, round},
};

/// The longest run of days, short of a whole report, whose sum or mean counts.
const LONGEST_RUN: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// In a report or a question.
    Stated,
    /// A sum or mean over days.
    Aggregate,
    /// A high minus its low, or the gap between felt and real.
    Spread,
    /// A difference that a comparison or a question states.
    Gap,
    /// Values that can be subtracted from one another, and the same in whole numbers.
    Series(Series, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Series {
    /// Highs, and the one figure of other kinds.
    Main,
    Low,
    Now,
    Felt,
}

pub(super) struct Facts {
    /// In base units.
    values: BTreeMap<(Kind, Role), Vec<f64>>,
    /// Of the report being read; afterwards, of the latest.
    units: Units,
}

impl Facts {
    pub fn gather(evidence: &Evidence) -> Self {
        let mut facts = Self { values: BTreeMap::new(), units: evidence.units };
        for report in evidence.reports {
            match report {
                Report::Place(_) | Report::Sea(_) | Report::Climate(_) => {}
                Report::Point(weather) => facts.add_weather(weather),
                Report::City(city) => facts.add_weather(&city.weather),
                Report::Air(city) => facts.add_air(&city.air),
                Report::Comparison(comparison) => {
                    let items = comparison.items.iter().map(|item| &item.weather);
                    items.clone().for_each(|weather| facts.add_weather(weather));
                    facts.add_runs(&items.filter_map(Weather::figures).collect::<Vec<_>>());
                    for difference in &comparison.differences {
                        facts.add_gap(Kind::Temperature, difference.high);
                        facts.add_gap(Kind::Temperature, difference.low);
                        facts.add_gap(Kind::Rain, difference.precipitation);
                    }
                }
            }
        }
        for figure in evidence.questions.iter().flat_map(|question| layout::asked(question)) {
            facts.add_asked(&figure);
        }
        for values in facts.values.values_mut() {
            values.sort_unstable_by(f64::total_cmp);
            values.dedup();
        }
        facts
    }

    pub fn back(&self, figure: &Figure) -> bool {
        figure.kinds.iter().any(|&kind| {
            let named = figure.named_scale.filter(|_| kind == Kind::Temperature);
            self.back_as(figure, kind, self.unit_of(figure, kind))
                || (is_bare(figure) && named.is_some() && self.back_as(figure, kind, named))
        })
    }

    fn unit_of(&self, figure: &Figure, kind: Kind) -> Option<Unit> {
        if is_bare(figure) { kind.unit_in(self.units) } else { figure.unit }
    }

    fn back_as(&self, figure: &Figure, kind: Kind, unit: Option<Unit>) -> bool {
        let is_known = |span| {
            self.has(kind, Role::Stated, span)
                || (figure.aggregate && self.has(kind, Role::Aggregate, span))
        };
        // A difference has no zero point: 9 °F warmer is 5 °C warmer.
        let zero = kind.to_base(0.0, unit);
        let is_backed = |number: Number| {
            let span = number.stands_for(kind, unit, figure.hedge);
            (figure.difference < Difference::Surely && is_known(span))
                || (figure.difference > Difference::No
                    && self.has_gap(kind, span.map(|v| v - zero), figure.within_day))
        };
        let either_sign = |&number: &Number| {
            is_backed(number) || (figure.shares_sign && is_backed(Number::negated(number)))
        };
        if figure.numbers.iter().all(either_sign) {
            return true;
        }
        let [first, last] = figure.numbers[..] else { return false };
        let range = Number::whole(first.span.low, last.span.high);
        let span = range.span.map(|value| kind.to_base(value, unit));
        let is_narrow = span.high - span.low <= kind.leeway().1
            || (unit == Some(Unit::Level) && range.span.high - range.span.low <= 1.0);
        let range = Number { step: first.step.min(last.step), ..range };
        is_narrow
            && figure.difference < Difference::Surely
            && is_known(range.stands_for(kind, unit, Hedge::Exact))
    }

    fn has(&self, kind: Kind, role: Role, span: Span) -> bool {
        self.values.get(&(kind, role)).is_some_and(|values| holds(values, span))
    }

    fn has_gap(&self, kind: Kind, gap: Span, within_day: bool) -> bool {
        let gap = if gap.high < 0.0 { gap.map(|value| -value) } else { gap };
        let mut series = self.values.iter().filter_map(|(&(of, role), values)| {
            (of == kind && matches!(role, Role::Series(..))).then_some(values)
        });
        self.has(kind, Role::Gap, gap)
            || (within_day && self.has(kind, Role::Spread, gap))
            || series.any(|values| values.iter().any(|low| holds(values, gap.map(|v| v + low))))
    }

    fn push(&mut self, kind: Kind, role: Role, base: f64) {
        // Two decimals bound the number of distinct values, and so the search for a gap.
        self.values.entry((kind, role)).or_default().push(round(base, 2));
    }

    fn base(&self, kind: Kind, value: f64) -> f64 {
        kind.to_base(value, kind.unit_in(self.units))
    }

    fn add(&mut self, kind: Kind, series: Option<Series>, value: Option<f64>) {
        let Some(value) = value else { return };
        // The model may have read a whole number, and converted or subtracted that.
        let whole = matches!(kind, Kind::Temperature | Kind::Wind).then(|| value.round());
        for (value, is_whole) in [(Some(value), false), (whole, true)] {
            let Some(base) = value.map(|value| self.base(kind, value)) else { continue };
            self.push(kind, Role::Stated, base);
            if let Some(series) = series {
                self.push(kind, Role::Series(series, is_whole), base);
            }
        }
    }

    fn add_gap(&mut self, kind: Kind, gap: Option<f64>) {
        let Some(gap) = gap else { return };
        self.push(kind, Role::Gap, (self.base(kind, gap) - self.base(kind, 0.0)).abs());
    }

    fn add_spread(&mut self, kind: Kind, a: Option<f64>, b: Option<f64>) {
        let Some((a, b)) = a.zip(b) else { return };
        for (a, b) in [(a, b), (a.round(), b.round())] {
            self.push(kind, Role::Spread, (self.base(kind, a) - self.base(kind, b)).abs());
        }
    }

    fn add_weather(&mut self, weather: &Weather) {
        self.units = weather.units.system;
        for day in &weather.days {
            self.add_figures(&day.figures, &day.wet_spells);
        }
        if let Some(part) = &weather.part {
            self.add_figures(&part.figures, &part.wet_spells);
        }
        let months = weather.months.iter().map(|month| &month.summary);
        for summary in months.clone().chain(&weather.summary) {
            self.add_figures(&summary.figures, &[]);
            self.add(Kind::Temperature, Some(Series::Main), summary.mean_high);
            self.add(Kind::Temperature, Some(Series::Low), summary.mean_low);
            self.add_spread(Kind::Temperature, summary.mean_high, summary.mean_low);
            self.add_aggregate(Kind::Temperature, &[summary.mean_high, summary.mean_low]);
        }
        weather.hours.iter().for_each(|hour| self.add_hour(hour, None));
        if let Some(now) = &weather.current {
            self.add_hour(now, Some(Series::Now));
            self.add_spread(Kind::Temperature, now.temperature, now.feels_like);
        }
        self.add_runs(&weather.days.iter().map(|day| &day.figures).collect::<Vec<_>>());
        self.add_runs(&months.map(|summary| &summary.figures).collect::<Vec<_>>());
    }

    fn add_figures(&mut self, figures: &Figures, wet_spells: &[WetSpell]) {
        let main = Some(Series::Main);
        for (kind, series, value) in [
            (Kind::Temperature, main, figures.temp_max),
            (Kind::Temperature, Some(Series::Low), figures.temp_min),
            (Kind::Temperature, Some(Series::Felt), figures.feels_like_max),
            (Kind::Temperature, None, figures.feels_like_min),
            (Kind::Humidity, main, figures.humidity),
            (Kind::Rain, main, figures.precipitation),
            (Kind::Chance, main, figures.precipitation_probability),
            (Kind::Snow, main, figures.snowfall),
            (Kind::Wind, main, figures.wind_speed_max),
            (Kind::Wind, None, figures.wind_gusts_max),
            (Kind::Uv, main, figures.uv_index_max),
        ] {
            self.add(kind, series, value);
        }
        wet_spells.iter().for_each(|spell| self.add(Kind::Rain, None, Some(spell.precipitation)));
        self.add_spread(Kind::Temperature, figures.temp_max, figures.temp_min);
        self.add_spread(Kind::Temperature, figures.temp_max, figures.feels_like_max);
        self.add_spread(Kind::Temperature, figures.temp_min, figures.feels_like_min);
        self.add_aggregate(Kind::Temperature, &[figures.temp_max, figures.temp_min]);
    }

    fn add_hour(&mut self, hour: &Hour, series: Option<Series>) {
        for (kind, value) in [
            (Kind::Temperature, hour.temperature),
            (Kind::Humidity, hour.humidity),
            (Kind::Chance, hour.precipitation_probability),
            (Kind::Rain, hour.precipitation),
            (Kind::Snow, hour.snowfall),
            (Kind::Wind, hour.wind_speed),
            (Kind::Direction, hour.wind_direction),
            (Kind::Uv, hour.uv_index),
        ] {
            self.add(kind, series, value);
        }
        self.add(Kind::Temperature, None, hour.feels_like);
        self.add(Kind::Wind, None, hour.wind_gusts);
    }

    fn add_runs(&mut self, days: &[&Figures]) {
        let runs = (2..=LONGEST_RUN).flat_map(|length| days.windows(length));
        for run in runs.chain([days]) {
            let of = |field: fn(&Figures) -> Option<f64>| -> Vec<_> {
                run.iter().map(|day| field(day)).collect()
            };
            self.add_aggregate(Kind::Rain, &of(|day| day.precipitation));
            self.add_aggregate(Kind::Snow, &of(|day| day.snowfall));
            self.add_aggregate(Kind::Temperature, &of(|day| day.temp_max));
            self.add_aggregate(Kind::Temperature, &of(|day| day.temp_min));
        }
    }

    /// The mean of temperatures or the sum of amounts, if none is missing.
    fn add_aggregate(&mut self, kind: Kind, values: &[Option<f64>]) {
        let sum = values.iter().copied().sum::<Option<f64>>().filter(|_| !values.is_empty());
        let Some(sum) = sum else { return };
        let value = if kind == Kind::Temperature { sum / values.len() as f64 } else { sum };
        self.push(kind, Role::Aggregate, self.base(kind, value));
    }

    fn add_air(&mut self, air: &Air) {
        let days = air.days.iter().map(|day| &day.reading);
        for reading in days.chain(&air.current).chain(air.part.iter().map(|part| &part.reading)) {
            self.add(Kind::Aqi, Some(Series::Main), reading.aqi);
            self.add(Kind::Concentration, Some(Series::Main), reading.pm2_5);
            self.add(Kind::Concentration, None, reading.pm10);
            self.add(Kind::Concentration, None, reading.ozone);
        }
    }

    fn add_asked(&mut self, figure: &Figure) {
        for &kind in &figure.kinds {
            let unit = self.unit_of(figure, kind);
            for number in &figure.numbers {
                let base = kind.to_base(number.span.low, unit);
                self.push(kind, Role::Stated, base);
                if figure.difference > Difference::No {
                    self.push(kind, Role::Gap, (base - kind.to_base(0.0, unit)).abs());
                }
            }
        }
    }
}

fn is_bare(figure: &Figure) -> bool {
    matches!(figure.unit, None | Some(Unit::Degree))
}

fn holds(sorted: &[f64], span: Span) -> bool {
    let first = sorted.partition_point(|&value| value < span.low);
    sorted.get(first).is_some_and(|&value| value <= span.high)
}
