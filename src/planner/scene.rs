//! One result, seen from the question: a place, a stretch of time, its figures and a tense.

use chrono::NaiveDate;

use super::{
    draft::Statement,
    voice::{self, Instant, Period, Voice},
};
use crate::{
    dates::when::LocalNow,
    places::place::Place,
    question::ask::{Ask, Leg, Tense},
    report::{
        air::AirReading,
        climate::Climate,
        figures::{Figures, Hour},
        outlook::{
            advice::Advisor,
            conditions::{clause::Clause, judge::Sample},
        },
        unit_labels::UnitLabels,
        variable::Variable,
        verdict::Verdict,
        weather::{Source, Weather, WetSpell},
    },
    wording::say,
};

/// As `say!`, with the scene's `$at` and `$tense`.
macro_rules! tell {
    ($scene:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        crate::wording::say!($scene.voice.lang, $key, at = $scene.at(), tense = $scene.tense() $(, $name = $value)*)
    };
}
pub(super) use tell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Past,
    /// This very moment.
    Now,
    /// Today, or days on both sides of it.
    Present,
    Future,
    Typical,
}

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Weather(&'a Weather),
    Climate(&'a Climate),
    Air,
    Sea,
}

#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub voice: Voice,
    pub ask: &'a Ask,
    pub place: &'a Place,
    pub origin: Origin<'a>,
    pub units: UnitLabels,
    pub now: Instant,
    pub start: NaiveDate,
    pub end: NaiveDate,
    /// The hours, if it is less than whole days.
    pub part: Option<(Instant, Instant)>,
    pub view: View,
    pub figures: Figures,
    pub current: Option<Figures>,
    pub days: Vec<(NaiveDate, Figures)>,
    pub spells: Vec<WetSpell>,
    /// Of the air: each reading, by its figures.
    pub readings: Vec<(Figures, &'a AirReading)>,
    /// Of the air or the sea: the hours that are not over, or all if all are.
    pub survey_hours: Vec<(Instant, Figures)>,
    /// The days that lack too many hours to be judged.
    pub gaps: Vec<NaiveDate>,
    pub age_minutes: Option<i64>,
    /// The one day whose confidence counts, if not all do.
    pub sure_as: Option<NaiveDate>,
    pub when: Period,
    /// Whether the place and the time still have to be said.
    pub says_place: bool,
    pub says_time: bool,
}

impl<'a> Scene<'a> {
    /// The same, of other days or hours.
    pub fn during(
        self,
        start: NaiveDate,
        end: NaiveDate,
        part: Option<(Instant, Instant)>,
    ) -> Self {
        let today = self.voice.today;
        let view = match self.ask.tense {
            _ if part.map_or(end < today, |(_, to)| to <= self.now) => View::Past,
            Tense::Past if part.is_none() && end <= today => View::Past,
            _ if part.is_some() || start > today => View::Future,
            Tense::Future => View::Future,
            _ => View::Present,
        };
        Self { start, end, part, view, when: Period::Days(start, end, part), ..self }
    }

    /// What is left of it, if it is under way.
    pub fn rest(&self) -> Self {
        // One day of a range has no share in what is left of the whole.
        let is_one_day = |it: &&Weather| self.start == self.end && it.summary.is_some();
        let ahead = self.weather().filter(|it| !is_one_day(it)).and_then(|it| it.ahead.as_ref());
        let Some(ahead) = ahead.filter(|_| self.view != View::Past) else { return self.clone() };
        let today = self.voice.today;
        let when = match self.part {
            None if self.end == today => Period::RestOfToday,
            None if self.start != today => Period::FromNow(self.end),
            _ => self.when,
        };
        let days = self.days.iter().filter(|day| day.0 >= today).cloned().collect();
        let (figures, spells) = (ahead.figures.clone(), ahead.wet_spells.clone());
        Self { view: View::Future, start: today, when, figures, spells, days, ..self.clone() }
    }

    /// This moment, if the question is about it: it says "now", or names no time and no other tense.
    pub fn moment(&self) -> Option<Self> {
        let here = LocalNow { now: self.now, latitude: self.place.coord.lat };
        let is_now = |leg: &Leg| {
            leg.time.as_ref().map_or(self.ask.tense == Tense::Present, |time| {
                time.resolve(here).is_ok_and(|when| when.is_now)
            })
        };
        let figures = self
            .current
            .clone()
            .filter(|_| self.part.is_none() && self.ask.legs.iter().all(is_now))?;
        Some(Self { view: View::Now, figures, when: Period::Now, ..self.clone() })
    }

    pub fn weather(&self) -> Option<&'a Weather> {
        if let Origin::Weather(weather) = self.origin { Some(weather) } else { None }
    }

    /// The hours that it is about, where the result has them.
    pub fn hours(&self) -> impl Iterator<Item = &'a Hour> {
        let is_within = |hour: &&Hour| match self.part {
            Some((from, to)) => (from..to).contains(&hour.time),
            None => (self.start..=self.end).contains(&hour.time.date_naive()),
        };
        let is_on_side = |hour: &&Hour| match self.view {
            View::Past => hour.time <= self.now,
            View::Future => hour.end() > self.now,
            _ => true,
        };
        self.weather()
            .into_iter()
            .flat_map(|weather| &weather.hours)
            .filter(is_within)
            .filter(is_on_side)
    }

    /// Whether its days have data of their own, and enough of it.
    pub fn is_known(&self) -> bool {
        let days = self.weather().into_iter().flat_map(|weather| &weather.days);
        let mut own = days.filter(|day| (self.start..=self.end).contains(&day.date));
        !own.any(|day| day.source == Source::Typical || self.gaps.contains(&day.date))
    }

    pub fn is_range(&self) -> bool {
        self.start < self.end && self.part.is_none() && self.view != View::Now
    }

    /// Whether it is one moment or one hour, which has no highest and lowest.
    pub fn is_instant(&self) -> bool {
        self.view == View::Now || self.part.is_some_and(|(from, to)| (to - from).num_hours() <= 1)
    }

    /// What it is compared and dressed by: of a range, the mean day.
    pub fn mean_day(&self) -> Figures {
        let summary = self.weather().and_then(|weather| weather.summary.as_ref());
        summary.map_or_else(|| self.figures.clone(), |summary| summary.mean_day())
    }

    /// Whether figures in its units meet `clause`; `None` if they cannot tell.
    pub fn meets(&self, clause: Clause, figures: &Figures) -> Option<bool> {
        Sample::of(figures, &self.units).meets(clause)
    }

    pub fn advisor(&self) -> Advisor<'_> {
        Advisor { figures: &self.figures, units: &self.units }
    }

    /// A variable's value as it is said.
    pub fn value(&self, variable: Variable) -> Option<f64> {
        Some(voice::spoken(self.figures.get(variable)?, self.units.of(variable)))
    }

    /// The same with its unit.
    pub fn amount(&self, variable: Variable) -> Option<String> {
        let value = self.figures.get(variable).filter(|_| !self.withholds(variable))?;
        Some(self.voice.amount(value, self.units.of(variable)))
    }

    pub fn span(&self, low: Variable, high: Variable) -> Option<String> {
        Some(self.voice.span(self.figures.get(low)?, self.figures.get(high)?, self.units.of(high)))
    }

    pub fn with(&self, figures: Figures) -> Self {
        Self { figures, ..self.clone() }
    }

    pub fn naming(&self, place: bool, time: bool) -> Self {
        Self { says_place: place, says_time: time, ..self.clone() }
    }

    /// As much of the place and the time as has to be said.
    pub fn at(&self) -> String {
        let when = if self.says_time { self.voice.period(self.when) } else { String::new() };
        // The digits of 台北101 must not run into those of a date.
        let gap =
            if self.place.name.ends_with(|c: char| c.is_ascii_alphanumeric()) { " " } else { "" };
        match self.says_place {
            true => say!(
                self.voice.lang,
                "planner-at",
                place = format!("{}{gap}", self.place.name),
                when = when
            ),
            false => when,
        }
    }

    pub fn tense(&self) -> &'static str {
        match self.view {
            View::Past => "past",
            View::Now | View::Present => "now",
            View::Future => "future",
            View::Typical => "typical",
        }
    }

    /// Says that the result lacks what was asked.
    pub fn no_data(&self) -> Statement {
        Statement::new(tell!(self, "planner-no-data")).judged(Verdict::CannotTell)
    }
}
