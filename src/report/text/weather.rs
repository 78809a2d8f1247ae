//! The text of a day, a part of one, or a range.

use chrono::{Months, NaiveDate};

use super::{
    heading::clock_span,
    writer::{Verbosity, Writer},
};
use crate::{
    report::{
        condition::Condition,
        fact::{Claim, Stretch},
        figures::Figures,
        outlook::{conditions::parse, rank::Quality},
        variable::Variable::*,
        weather::{Day, Matches, Part, Polar, Source, Summary, Weather, WetSpell},
    },
    wording::say,
};

/// Up to this many days, none of them typical, each row also has its wind and the hours of its rain.
pub(super) const DETAILED_ROWS: usize = 10;

/// With its notes and its credit, a day stays within 200 and a range within 1,200.
const DAY_TOKENS: usize = 175;
const RANGE_TOKENS: usize = 1100;

fn span_of(part: &Part) -> Stretch {
    Stretch::hours(part.from, part.to)
}

impl Writer<'_> {
    pub fn weather(&mut self, weather: &Weather) {
        match (&weather.summary, weather.days.first()) {
            (Some(summary), _) => {
                self.within(RANGE_TOKENS, |writer| writer.several_days(weather, summary))
            }
            // Naming the station takes the room of the words that only gloss a figure.
            (None, Some(day)) if day.measured.is_some() => {
                self.verbosity = Verbosity::Terse;
                self.one_day(weather, day);
            }
            (None, Some(day)) => self.within(DAY_TOKENS, |writer| writer.one_day(weather, day)),
            (None, None) => {}
        }
        self.nights(weather);
        for hour in weather.asked_hours().filter(|it| weather.hourly && weather.is_firm(it)) {
            let is_over = hour.end() <= weather.local_time;
            let variables =
                if is_over { &[Precipitation, Wind][..] } else { &[Precipitation, Chance, Wind] };
            let (label, span) = (hour.time.format("%H:%M"), Stretch::hours(hour.time, hour.end()));
            self.line(&label.to_string(), span, |line| {
                line.hour(hour, variables, &weather.asked_for)
            });
        }
        if let Some(matches) = &weather.matches {
            self.matches(weather, matches);
        }
        self.limits(weather);
    }

    /// What the data cannot show.
    pub fn limits(&mut self, weather: &Weather) {
        let sources = weather.sources();
        if sources.contains(&Source::Archive) {
            self.note(say!(self.lang, "report-archive-note"));
        }
        if sources.contains(&Source::Typical) {
            self.note(say!(self.lang, "report-typical-note"));
            for day in weather.days.iter().filter(|day| day.source == Source::Typical) {
                self.record_at(Stretch::days(day.date, day.date), Claim::Typical);
            }
        }
        self.doubt(weather.doubt());
        if let Some(height) = weather.height_words(self.lang) {
            let elevation = self.units.express(FreezingLevel, weather.elevation);
            self.number(Claim::Bound, FreezingLevel, elevation.unwrap_or_default());
            self.note(height);
        }
        if weather.asked_for.iter().any(|it| matches!(it, HeatingDegreeDays | CoolingDegreeDays)) {
            let base = self.number(Claim::Bound, Temperature, self.units.degree_day_base());
            let base = format!("{base}{}", self.units.temperature);
            self.note(say!(self.lang, "outlook-text-base", base));
        }
        if let Some(cause) = &weather.problem {
            self.note(say!(self.lang, "report-problem", cause));
        }
        self.estimates(weather);
    }

    /// How far the days that are over were measured.
    fn estimates(&mut self, weather: &Weather) {
        let (lang, today) = (self.lang, weather.local_time.date_naive());
        if weather.start >= today || weather.summary.is_none() {
            return;
        }
        let Some(measured) = weather.measured_days() else {
            return self.note(say!(lang, "station-text-estimate"));
        };
        let searched = weather.matches.iter().map(|it| it.variable);
        if !searched.chain([High, Precipitation]).all(|it| measured.has(it)) {
            self.note(say!(lang, "station-text-rest"));
        }
        if weather.end >= today {
            self.note(say!(lang, "station-text-until"));
        }
        for (name, variables) in
            [("temperature", &[High, Low][..]), ("precipitation", &[Precipitation])]
        {
            let missing = measured.days_without(variables);
            let (count, Some(last)) = (missing.len() as u32, missing.last()) else { continue };
            self.record_at(Stretch::days(weather.start, weather.end), Claim::Count(count));
            let (what, date) = (say!(lang, "station-field", name), last.to_string());
            self.note(say!(lang, "station-text-missing", what, count, date));
        }
    }

    fn one_day(&mut self, weather: &Weather, day: &Day) {
        let lang = self.lang;
        if let Some(now) = weather.current.as_ref().filter(|_| weather.part.is_none()) {
            let span = Stretch::hours(weather.local_time, weather.local_time);
            let write =
                |line: &mut Self| line.hour(now, &[FeelsLike, Humidity, Wind], &weather.asked_for);
            self.line(&say!(lang, "report-now"), span, write);
        }
        if let Some(part) = &weather.part {
            self.line(&say!(lang, "report-part"), span_of(part), |line| {
                line.brief(&part.figures, &part.wet_spells, weather.ahead.is_none());
                line.the_rest(weather, &part.figures);
                line.count("report-missing-hours", part.missing_hours);
            });
            self.under_way(weather);
        }
        if weather.start < weather.end {
            return;
        }
        self.line(&say!(lang, "report-whole-day"), Stretch::days(day.date, day.date), |line| {
            let is_asked = weather.part.is_none();
            // The lines for what is over and what is to come have the rain.
            let is_split = is_asked && weather.ahead.is_some();
            let is_today = day.date == weather.local_time.date_naive();
            if is_split {
                line.sky(&day.figures);
                line.warmth(&day.figures);
                line.figure(Precipitation, day.figures.precipitation.filter(|_| !line.is_terse()));
            } else {
                line.brief(
                    &day.figures,
                    &day.wet_spells,
                    is_asked || !(is_today || line.is_terse()),
                );
            }
            if is_asked {
                line.the_rest(weather, &day.figures);
            }
            line.sun(day);
            line.count("report-missing-hours", day.missing_hours);
        });
        if weather.part.is_none() {
            self.under_way(weather);
        }
        if let Some(coming) =
            weather.coming.as_ref().filter(|_| !weather.hourly && self.verbosity != Verbosity::Bare)
        {
            let label = say!(lang, "report-coming", count = weather.hours.len());
            self.line(&label, span_of(coming), |line| {
                line.temperatures(&coming.figures);
                line.events(&coming.figures.outlook, None);
                line.chance(&coming.figures);
            });
        }
    }

    /// `is_whole`: its verdicts are about all of it, rather than about what is left.
    pub fn brief(&mut self, figures: &Figures, spells: &[WetSpell], is_whole: bool) {
        self.sky(figures);
        if is_whole {
            self.events(&figures.outlook, figures.condition);
        }
        self.warmth(figures);
        self.precipitation(figures, spells);
        if is_whole {
            self.chance(figures);
        }
    }

    fn the_rest(&mut self, weather: &Weather, figures: &Figures) {
        // The line for now has these already.
        if weather.current.is_none() || weather.part.is_some() {
            self.feels_like(figures);
            self.figure(Humidity, figures.humidity.filter(|_| self.verbosity != Verbosity::Bare));
        }
        self.wind(figures);
        self.figure(Uv, figures.uv_index_max.filter(|&index| index >= 3.0 || !self.is_terse()));
        self.details(&weather.asked_for, figures);
    }

    /// What has fallen so far, and what is still to come.
    fn under_way(&mut self, weather: &Weather) {
        let is_range = weather.summary.is_some();
        for (key, part) in [("report-so-far", &weather.so_far), ("report-ahead", &weather.ahead)] {
            let Some(part @ Part { figures, .. }) = part else { continue };
            let (mut label, span) = (say!(self.lang, key), span_of(part));
            if is_range {
                label += &format!(" ({} ~ {})", span.start, span.end);
            }
            self.line(&label, span, |line| {
                if !figures.outlook.is_over {
                    line.temperatures(figures);
                }
                if figures.condition == Some(Condition::FreezingRain) {
                    line.sky(figures);
                }
                // A depth of snow says that it snows.
                line.events(
                    &figures.outlook,
                    (figures.snowfall > Some(0.0)).then_some(Condition::Snow),
                );
                if figures.precipitation > Some(0.0) {
                    line.precipitation(figures, &part.wet_spells);
                }
                if !is_range {
                    line.chance(figures);
                }
            });
        }
    }

    fn sun(&mut self, day: &Day) {
        match (day.polar, day.sunrise.zip(day.sunset)) {
            (Some(Polar::Day), _) => self.phrase(say!(self.lang, "report-polar-day")),
            (Some(Polar::Night), _) => self.phrase(say!(self.lang, "report-polar-night")),
            (None, Some((rise, set))) => {
                self.record(Claim::Sunrise(rise));
                self.record(Claim::Sunset(set));
                self.phrase(say!(self.lang, "report-sun", span = clock_span((rise, set))));
            }
            (None, None) => {}
        }
    }

    fn several_days(&mut self, weather: &Weather, summary: &Summary) {
        for month in &weather.months {
            let Ok(first) = format!("{}-01", month.month).parse::<NaiveDate>() else { continue };
            let last = (first + Months::new(1)).pred_opt().unwrap_or(first);
            let span = Stretch::days(first.max(weather.start), last.min(weather.end));
            self.line(&month.month, span, |line| {
                line.totals(&month.summary);
                line.details(&weather.asked_for, &month.summary.figures);
                line.count("report-incomplete-days", month.summary.incomplete_days);
            });
        }
        let days = if weather.months.is_empty() { &weather.days[..] } else { &[] };
        let is_detailed =
            days.len() <= DETAILED_ROWS && !summary.sources.contains(&Source::Typical);
        for run in days.chunk_by(|a, b| a.source == b.source) {
            if let Some(day) = run.first().filter(|_| summary.sources.len() > 1) {
                self.note(format!("[{}]", day.source.words(self.lang)));
            }
            for day in run {
                let span = Stretch::days(day.date, day.date);
                self.line(&self.day(day.date), span, |line| line.row(weather, day, is_detailed));
            }
        }
        let (span, today) =
            (Stretch::days(weather.start, weather.end), weather.local_time.date_naive());
        // Three rows show their own extremes.
        let is_short = (1..=3).contains(&days.len());
        self.line(&say!(self.lang, "report-in-all"), span, |line| {
            if is_short {
                line.precipitation(&summary.figures, &[]);
            } else {
                line.summary(weather, summary);
            }
            if weather.end > today {
                line.best_day(summary);
                for day in days.iter().filter(|_| summary.has_fair_day) {
                    let place = usize::from(summary.best_day != Some(day.date));
                    line.record_at(
                        Stretch::days(day.date, day.date),
                        Claim::Rank(Quality::Best, place),
                    );
                }
            }
        });
        if weather.start < today && !is_short {
            self.under_way(weather);
        }
        weather.change.iter().for_each(|change| self.change(change, weather.end));
    }

    pub fn summary(&mut self, weather: &Weather, summary: &Summary) {
        self.totals(summary);
        self.figure(Humidity, summary.figures.humidity.filter(|_| !self.is_terse()));
        self.wind(&summary.figures);
        self.details(&weather.asked_for, &summary.figures);
        self.count("report-incomplete-days", summary.incomplete_days);
    }

    fn row(&mut self, weather: &Weather, day: &Day, is_detailed: bool) {
        let figures = &day.figures;
        if figures.temp_max.is_none() && figures.precipitation.is_none() {
            return;
        }
        let now = weather.local_time;
        let has_fallen = day.wet_spells.iter().any(|spell| spell.from < now);
        let is_split = day.date == now.date_naive() && has_fallen;
        self.sky(figures);
        if !is_split {
            self.events(&figures.outlook, figures.condition);
        }
        self.temperatures(figures);
        if let Some(amount) =
            figures.precipitation.filter(|&amount| amount > 0.0 && !self.is_tendency())
        {
            let amount = self.amount(Precipitation, amount);
            self.phrase(amount);
            self.times(if is_detailed { &day.wet_spells } else { &[] });
        }
        if is_detailed {
            self.snowfall(figures.snowfall);
            self.figure(Wind, figures.wind_speed_max);
        }
        self.details(&weather.asked_for, figures);
        self.count("report-missing-hours", day.missing_hours);
        if is_split {
            self.span.hours = day
                .date
                .and_hms_opt(23, 59, 59)
                .and_then(|end| Some((now, end.and_local_timezone(*now.offset()).single()?)));
            self.phrase(say!(self.lang, "report-from-now"));
            self.events(&figures.outlook, None);
        }
        if is_detailed || figures.precipitation_probability >= Some(20.0) {
            self.chance(figures);
        }
    }

    fn matches(&mut self, weather: &Weather, matches: &Matches) {
        let lang = self.lang;
        let label = say!(lang, "report-days-with", condition = &matches.condition);
        let Some((from, to)) = matches.searched_from.zip(matches.searched_to) else {
            return self.note(format!("{label}: {}", say!(lang, "report-unsearched")));
        };
        self.line(&label, Stretch::days(from, to), |line| {
            line.record_bounds(
                parse::clauses(&matches.condition, &weather.units).unwrap_or_default(),
            );
            line.record(Claim::Count(matches.count));
            line.record(Claim::Count(matches.days_searched));
            let (count, searched, span) =
                (matches.count, matches.days_searched, format!("{from} ~ {to}"));
            line.phrase(say!(lang, "report-match-count", count, searched, span));
            let today = weather.local_time.date_naive();
            let to_come = matches
                .days
                .iter()
                .filter(|day| Some(day.date) > matches.last_past && day.date >= today);
            line.count("report-match-forecast", to_come.count() as u32);
            let last_past = matches.last_past.filter(|&date| Some(date) != matches.last);
            for (key, date) in [
                ("report-first", matches.first),
                ("report-last", matches.last),
                ("report-last-past", last_past),
            ] {
                let Some(date) = date else { continue };
                line.phrase(say!(lang, key, date = date.to_string()));
            }
            line.count(
                "report-days-since",
                matches.days_since.filter(|_| to >= today).unwrap_or(0),
            );
            if let Some((start, end)) = matches.run_start.zip(matches.run_end) {
                line.count("report-longest-run", matches.longest_run);
                line.aside(&format!("{} ~ {}", start.format("%m-%d"), end.format("%m-%d")));
            }
        });
        // The rows have the days of a short range. Of many, the first and the last few tell most.
        let count = matches.days.len();
        let shown = matches.days.iter().enumerate().filter(|(at, _)| *at < 3 || at + 5 >= count);
        for (_, day) in shown.filter(|_| !weather.months.is_empty()) {
            self.line(&day.date.to_string(), Stretch::days(day.date, day.date), |line| {
                line.figure(matches.variable, day.value);
            });
        }
    }
}
