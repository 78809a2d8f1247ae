//! When stations are asked, and how their figures take the place of the model's. All metric.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};

use super::{
    local::Local,
    request::{ComparisonScope, Dates},
};
use crate::{
    clock::Zone,
    dates::when::When,
    lang::Lang,
    places::{nearest::km, place::Coord},
    report::{
        figures::Hour,
        measured::Measured,
        outlook::judge,
        variable::Variable::{self, High, Low, Precipitation},
        weather::{Day, Weather},
    },
    series::{
        Series,
        columns::{self, Column},
        request::DayRange,
        table::Table,
    },
    stations::{Observed, Pending, days, network::Period},
    units::round,
    wording::defused,
};

/// In °C. A station that is further than this from the model is taken to be broken.
const PLAUSIBLE: f64 = 15.0;
/// A range that reaches into the forecast, and no further back than this, is a question about the forecast.
const THIS_WEEK: Days = Days::new(7);
/// In the order of a station's columns.
pub(super) const DAILY: [Variable; 3] = [High, Low, Precipitation];

/// What a station measured for a place.
pub(super) struct Measurement {
    observed: Observed,
    label: Measured,
    /// The only fields that may be used, if there is such a limit.
    pub only: Option<Vec<String>>,
}

/// The days of `range` that a station is asked for.
pub(super) fn past_days((start, end): DayRange, today: NaiveDate) -> Option<DayRange> {
    let is_forecast = end > today && start >= today - THIS_WEEK;
    (start < today && !is_forecast).then_some((start, end.min(today.pred_opt()?)))
}

impl Local<'_> {
    /// Starts the look-up for `when`, if stations can speak for it and for all that it is compared with.
    pub fn ask_stations(&self, when: &When, scope: &ComparisonScope) -> Option<Pending> {
        let period = |when: &When| match (when.start, when.end) {
            // We read no station's hours.
            _ if when.hours.is_some() => None,
            days if days == (self.today, self.today) => Some(Period::Now),
            days => past_days(days, self.today).map(Period::Days),
        };
        let own = period(when).filter(|_| scope.fields.as_ref().is_none_or(|it| !it.is_empty()))?;
        let is_alike = |other: When| {
            period(&other).is_some_and(|it| (it == Period::Now) == (own == Period::Now))
        };
        let resolve = |words: &String| self.when(&Dates::Words(words.clone())).ok();
        scope.dates.iter().filter_map(resolve).all(is_alike).then_some(())?;
        self.begin(own, scope.legs.max(1))
    }

    pub fn begin(&self, period: Period, legs: usize) -> Option<Pending> {
        let (stations, now) = (self.service.stations, self.now.timestamp());
        stations.is_on.then(|| stations.begin(period, self.spot.coord, &self.zone, now, legs))
    }

    /// What came of a look-up, once the `model` has told the height of the ground; and what went wrong.
    pub async fn measurement(
        &self,
        pending: Option<Pending>,
        model: Option<&Series>,
    ) -> (Option<Measurement>, Option<String>) {
        let Some(pending) = pending else { return (None, None) };
        let height = model.and_then(|it| it.elevation);
        let (observed, fault) = pending.finish(height, self.service.started).await;
        let measurement = observed.map(|it| Measurement::new(it, self.spot.coord, self.lang));
        (measurement, fault.map(|it| it.of_agency(self.lang)))
    }
}

impl Measurement {
    fn new(observed: Observed, coord: Coord, lang: Lang) -> Self {
        let station = &observed.station;
        let name = station.name_en.as_ref().filter(|_| lang == Lang::En).unwrap_or(&station.name);
        let label = Measured {
            // The dot parts a source line.
            station: defused(name, 40).replace('·', " "),
            agency: observed.origin.name.to_string(),
            km: round(km(coord, station.coord), 1),
            fields: Vec::new(),
            approximate: station.is_sampled,
            missing: BTreeMap::new(),
        };
        Self { observed, label, only: None }
    }

    pub fn credit(&self) -> &str {
        &self.observed.origin.credit
    }

    fn may_use(&self, field: &str) -> bool {
        self.only.as_ref().is_none_or(|all| all.iter().any(|own| own == field))
    }

    pub fn label(&self, fields: impl IntoIterator<Item = &'static str>) -> Measured {
        Measured { fields: fields.into_iter().map(String::from).collect(), ..self.label.clone() }
    }

    /// Gives a report the station's present weather, and its credit if any of its figures is used.
    pub fn complete(&self, weather: &mut Weather, zone: &Zone) {
        weather.current = weather.current.take().map(|model| self.present(model, zone));
        // Today's high cannot be below what it is now, nor its low above.
        let now = weather.current.as_ref().filter(|now| now.measured.is_some());
        for (now, day) in
            now.iter().zip(&mut weather.days).filter(|(now, day)| now.time.date_naive() == day.date)
        {
            for variable in [High, Low] {
                let both = day.figures.get(variable).into_iter().chain(now.temperature);
                day.figures.set(variable, variable.fold(both));
            }
        }
        if weather.measured().is_some() {
            weather.attribution += &format!(". {}", self.credit());
        }
    }

    /// The model's present weather, with what the station has of it.
    fn present(&self, model: Hour, zone: &Zone) -> Hour {
        let Some((reading, expected)) = self.observed.now.zip(model.temperature) else {
            return model;
        };
        let error = reading.temperature - expected;
        if error.abs() > PLAUSIBLE || !self.may_use("temperature") {
            return model;
        }
        let feels_like = model.feels_like.map(|degrees| degrees + error);
        let mut now = Hour { time: zone.at(reading.time), feels_like, ..model };
        let mut fields = Vec::new();
        for (field, variable, value) in [
            ("temperature", Variable::Temperature, Some(reading.temperature)),
            ("humidity", Variable::Humidity, columns::HUMIDITY.admit(reading.humidity)),
            ("wind_speed", Variable::Wind, columns::WIND.admit(reading.wind)),
        ] {
            if value.is_some() && self.may_use(field) {
                now.set(variable, value);
                fields.push(field);
            }
        }
        // A calm or a variable wind has no direction, whatever the model says.
        if fields.contains(&"wind_speed") {
            now.wind_direction = columns::DIRECTION.admit(reading.direction);
            fields.push("wind_direction");
        }
        if reading.condition.is_some() && self.may_use("condition") {
            now.condition = reading.condition;
            fields.push("condition");
        }
        Hour { measured: Some(self.label(fields)), ..now }
    }

    /// The station's days, without temperatures far from the `model`'s, and without what then has too many
    /// gaps in `range`.
    pub fn table(
        &self,
        range: DayRange,
        model: impl Fn(NaiveDate, Column) -> Option<f64>,
    ) -> Option<Table> {
        let plausible = |(date, [high, low, rain]): days::Row| {
            let is_far = |(own, column): (Option<f64>, Column)| {
                own.zip(model(date, column))
                    .is_some_and(|(own, model)| (own - model).abs() > PLAUSIBLE)
            };
            let is_broken = [high, low].into_iter().zip(days::COLUMNS).any(is_far);
            (date, if is_broken { [None, None, rain] } else { [high, low, rain] })
        };
        days::without_gappy(days::table(days::rows(&self.observed.days).map(plausible)), range)
    }

    /// Gives those of `all` that are over the station's figures: each figure on all of them, or on none.
    pub fn past(&self, all: &mut [Day], today: NaiveDate) -> Option<()> {
        let over = all.partition_point(|day| day.date < today);
        let over = all.get_mut(..over)?;
        let range = (over.first()?.date, over.last()?.date);
        let table = self.table(range, |date, column| {
            let day = over.get(usize::try_from((date - range.0).num_days()).ok()?)?;
            day.figures.get(if column == columns::daily::HIGH { High } else { Low })
        })?;
        let is_used = |&(variable, column): &(Variable, Column)| {
            table.has(column) && self.may_use(variable.key())
        };
        let used: Vec<_> = DAILY.into_iter().zip(days::COLUMNS).filter(is_used).collect();
        for day in over.iter_mut().filter(|_| !used.is_empty()) {
            let values: Vec<_> = used
                .iter()
                .map(|&(variable, column)| (variable, table.on(day.date, column)))
                .collect();
            judge::measured(day, &values);
            let known = values.iter().filter(|(_, value)| value.is_some());
            day.measured = Some(self.label(known.map(|(variable, _)| variable.key())));
        }
        Some(())
    }
}

/// The station of a run of days, with all that it gave, and the days on which it did not.
pub(super) fn of_days(days: &[Day]) -> Option<Measured> {
    let each = || days.iter().filter_map(|day| Some((day.date, day.measured.as_ref()?)));
    let (_, first) = each().next()?;
    let own: Vec<_> = DAILY.into_iter().filter(|it| each().any(|(_, day)| day.has(*it))).collect();
    let gaps = |variable: &Variable| {
        let dates: Vec<_> =
            each().filter(|(_, day)| !day.has(*variable)).map(|day| day.0).collect();
        (!dates.is_empty()).then(|| (variable.key().to_owned(), dates))
    };
    let fields = own.iter().map(|it| it.key().to_owned()).collect();
    Some(Measured { fields, missing: own.iter().filter_map(gaps).collect(), ..first.clone() })
}
