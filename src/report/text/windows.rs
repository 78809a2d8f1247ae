//! The text of a search for windows.

use super::{
    heading::{clock_span, short_day, short_time},
    writer::Writer,
};
use crate::{
    lang::Lang,
    report::{
        fact::{Claim, Stretch},
        outlook::{
            activity::Activity,
            conditions::{
                clause::{Clause, Kind},
                parse,
            },
        },
        variable::Variable,
        verdict::Verdict,
        weather::Source,
        windows::{CityWindows, Pick, Surroundings, Window, Windows},
    },
    wording::{self, say},
};

/// With its credit, it stays within 210.
const TOKENS: usize = 162;

impl Window {
    /// `03-12 Thu 09:00-12:00`, or both dates if it runs past midnight.
    pub fn words(&self, lang: Lang) -> String {
        let span = Stretch::hours(self.from, self.to);
        match span.start == span.end {
            true => format!("{} {}", short_day(span.start, lang), clock_span((self.from, self.to))),
            false => format!("{}~{}", short_time(self.from, lang), short_time(self.to, lang)),
        }
    }
}

impl Windows {
    /// How many windows there are, or that the data cannot tell.
    pub(crate) fn verdict_words(&self, lang: Lang) -> String {
        let key = match self.verdict {
            Verdict::Yes => "report-windows",
            Verdict::No => "report-no-window",
            _ => "report-window-unknown",
        };
        say!(lang, key, count = self.windows.len())
    }
}

impl CityWindows {
    /// What was searched for, in words: the activity, its conditions and the least length.
    pub fn terms(&self, lang: Lang) -> String {
        let mut parts = vec![self.clause_words(&self.conditions, lang)];
        for (side, margin) in [("before", &self.before), ("after", &self.after)] {
            if let Some(Surroundings { hours, conditions }) = margin {
                let conditions = self.clause_words(conditions, lang);
                parts.push(say!(lang, "report-margin", side, count = *hours, conditions));
            }
        }
        parts.push(say!(lang, "report-least-hours", count = self.least_hours));
        let is_over_today =
            self.searched.to <= self.local_time && self.sources.contains(&Source::Forecast);
        parts.extend(is_over_today.then(|| say!(lang, "report-hours-over")));
        let activity = self.activity.as_deref().and_then(Activity::named);
        let name = activity.map_or_else(|| say!(lang, "report-conditions"), |it| it.words(lang));
        format!("{name}: {}", parts.join("; "))
    }

    /// How many of the hours that were searched meet the conditions.
    pub fn matching_words(&self, lang: Lang) -> String {
        let (count, searched) = (self.found.matching_hours, self.searched.hours());
        say!(lang, "report-matching-hours", count, searched)
    }

    /// What the closest miss fails, in words.
    pub fn spoilers(&self, lang: Lang) -> Vec<String> {
        let words = |name: &String| match name.as_str() {
            "warning" => say!(lang, "report-spoiled-by-warning"),
            side @ ("before" | "after") => say!(lang, "report-spoiled-by-margin", side),
            name => self.clause_words(name, lang),
        };
        self.found.closest.iter().flat_map(|it| &it.spoiled_by).map(words).collect()
    }

    fn clause_words(&self, conditions: &str, lang: Lang) -> String {
        let words: Vec<_> = self.clauses(conditions).iter().map(|it| it.words(lang)).collect();
        wording::list(&words, lang)
    }

    fn clauses(&self, conditions: &str) -> Vec<Clause> {
        parse::clauses(conditions, &self.units).unwrap_or_default()
    }
}

impl Writer<'_> {
    pub(super) fn windows(&mut self, city: &CityWindows) {
        let (lang, found, whole) = (self.lang, &city.found, self.span);
        let clauses = city.clauses(&city.conditions);
        self.note(city.terms(lang));
        let margins = || city.before.iter().chain(&city.after);
        self.record_bounds(
            clauses.iter().copied().chain(margins().flat_map(|it| city.clauses(&it.conditions))),
        );
        let unknown = found.unknown_hours();
        let counts = [found.matching_hours, city.searched.hours(), unknown, city.least_hours];
        counts
            .into_iter()
            .chain(margins().map(|it| it.hours))
            .for_each(|it| self.record(Claim::Hours(it)));
        self.line(&found.verdict_words(lang), whole, |line| {
            line.phrase(city.matching_words(lang));
            line.count("report-unknown-hours", unknown);
        });
        let falls = clauses.iter().any(|it| matches!(it, Clause::Is(Kind::Wet | Kind::Snowy)));
        if let Some((best, pick)) = found.best.zip(found.pick.as_ref()) {
            let mut label =
                format!("{} {}", say!(lang, "report-best-window"), self.window(best, falls));
            if pick.window != best {
                let is_one_day = best.from.date_naive() == Stretch::hours(best.from, best.to).end;
                let hours = if is_one_day {
                    clock_span((pick.window.from, pick.window.to))
                } else {
                    pick.window.words(lang)
                };
                label += &say!(lang, "report-best-hours", span = hours);
            }
            // Long conditions leave room for the temperatures alone.
            let has_room = self.has_room(TOKENS, label.len() * 2);
            self.pick(&label, pick, if has_room { &clauses } else { &[] });
        }
        if let Some(closest) = &found.closest {
            let label =
                format!("{} {}", say!(lang, "report-closest"), self.window(closest.window, false));
            let failed: Vec<_> =
                closest.spoiled_by.iter().flat_map(|it| city.clauses(it)).collect();
            self.pick(&label, closest, &failed);
            self.note(say!(lang, "report-spoiled-by", what = city.spoilers(lang).join("; ")));
        }
        self.doubt(city.doubt());
        self.others(city, falls);
        if let Some(cause) = &city.problem {
            self.note(say!(lang, "report-problem", cause));
        }
    }

    /// As many of the other windows as there is room for, the first ones.
    fn others(&mut self, city: &CityWindows, falls: bool) {
        let others: Vec<_> =
            city.found.windows.iter().filter(|it| Some(**it) != city.found.best).collect();
        let mut listed: Vec<String> = Vec::new();
        for window in &others {
            let length = listed.concat().len() + window.words(self.lang).len();
            // These are mostly digits, which take more tokens than words do.
            if !self.has_room(TOKENS, length * 3 / 2) {
                break;
            }
            listed.push(self.window(**window, falls));
        }
        if !listed.is_empty() {
            let more = others.len() - listed.len();
            let list = listed.join("; ");
            self.note(say!(self.lang, "report-other-windows", list, more));
        }
    }

    fn window(&mut self, window: Window, falls: bool) -> String {
        self.span = Stretch::hours(window.from, window.to);
        self.record(Claim::Hours(window.hours()));
        self.record(Claim::Window(window.from, window.to));
        if falls {
            self.record(Claim::Spell(window.from, window.to));
        }
        window.words(self.lang)
    }

    /// Its temperatures, and the figures that these clauses are about.
    fn pick(&mut self, label: &str, pick: &Pick, clauses: &[Clause]) {
        use Variable::*;
        let figures = &pick.figures;
        self.line(label, Stretch::hours(pick.window.from, pick.window.to), |line| {
            line.temperatures(figures);
            let is_miss = !pick.spoiled_by.is_empty();
            for variable in clauses.iter().filter_map(|it| it.variable()) {
                match variable {
                    Temperature | Low | High => {}
                    FeelsLike if is_miss => line.feels_like(figures),
                    Precipitation if is_miss => {
                        line.asked(variable, figures.precipitation);
                        line.chance(figures);
                    }
                    FeelsLike | Gusts if !is_miss => {}
                    Precipitation if figures.precipitation == Some(0.0) => {}
                    _ => line.asked(variable, figures.get(variable)),
                }
            }
        });
    }
}
