//! Dates, amounts and sentences, as each language writes them.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, TimeDelta, Timelike};

use crate::{
    lang::Lang,
    report::{condition::Condition, unit_labels::UnitLabels, weather::Weather},
    units::round,
    wording::{self, say},
};

pub(super) type Instant = DateTime<FixedOffset>;

/// Words dates as seen from one day.
#[derive(Clone, Copy)]
pub(super) struct Calendar {
    pub lang: Lang,
    pub today: NaiveDate,
}

impl Calendar {
    /// 12 March, with the year unless it is this one.
    fn date(self, date: NaiveDate) -> String {
        self.date_with(date, date.year() != self.today.year())
    }

    fn date_with(self, date: NaiveDate, has_year: bool) -> String {
        let key = if has_year { "planner-date-year" } else { "planner-date" };
        say!(self.lang, key, year = date.year().to_string(), month = date.month(), day = date.day())
    }

    /// Thu 12 March.
    pub fn label(self, date: NaiveDate) -> String {
        let weekday = wording::short_weekday(date, self.lang);
        say!(self.lang, "planner-day-label", date = self.date(date), weekday = weekday)
    }

    /// tomorrow (Thu 12 March); on Sunday 15 March.
    pub fn day(self, date: NaiveDate) -> String {
        let (offset, weekday) = ((date - self.today).num_days(), wording::weekday(date, self.lang));
        say!(self.lang, "planner-day", offset = offset, date = self.date(date), weekday = weekday)
    }

    pub fn days(
        self,
        start: NaiveDate,
        end: NaiveDate,
        part: Option<(Instant, Instant)>,
    ) -> String {
        let after = end.succ_opt().unwrap_or(end);
        let (lang, year) = (self.lang, start.year().to_string());
        match part {
            Some((from, to)) if start < end => {
                let (first, last) = (self.day(start), self.day(to.date_naive()));
                say!(
                    lang,
                    "planner-across-midnight",
                    first = first,
                    from = clock(from),
                    last = last,
                    to = clock(to)
                )
            }
            Some((from, to)) => {
                say!(lang, "planner-day-part", day = self.day(start), hours = self.part(from, to))
            }
            None if start == end => self.day(start),
            None if start.ordinal() == 1 && after.ordinal() == 1 => {
                say!(lang, "planner-year", year = year)
            }
            None if start.day() == 1 && after.day() == 1 && start.month() == end.month() => {
                say!(lang, "planner-month", year = year, month = start.month())
            }
            None if start.with_day(1) == end.with_day(1) => {
                let key = if start.year() == self.today.year() {
                    "planner-days-of-month"
                } else {
                    "planner-days-of-month-year"
                };
                say!(
                    lang,
                    key,
                    year = year,
                    month = start.month(),
                    start = start.day(),
                    end = end.day()
                )
            }
            None => {
                // After a start in another year, a bare end would seem to share it.
                let has_year = [start, end].iter().any(|date| date.year() != self.today.year());
                say!(
                    lang,
                    "planner-days",
                    start = self.date(start),
                    end = self.date_with(end, has_year)
                )
            }
        }
    }

    /// As [`Self::days`], to be the subject of a sentence: tomorrow; Sun 15 March.
    pub fn noun(self, weather: &Weather) -> String {
        let part = weather.part.as_ref().map(|part| (part.from, part.to));
        let phrase = self.days(weather.start, weather.end, part);
        let prepositions = say!(self.lang, "planner-time-prepositions");
        let bare = phrase
            .split_once(' ')
            .filter(|(first, _)| prepositions.split(' ').any(|p| p == *first));
        bare.map_or(phrase.as_str(), |(_, rest)| rest).to_owned()
    }

    fn part(self, from: Instant, to: Instant) -> String {
        let part = match (from.hour(), to.hour()) {
            (6, 12) => "morning",
            (12, 18) => "afternoon",
            (18, 0) => "evening",
            (18, 6) => "night",
            _ => return self.hours(from, to),
        };
        say!(self.lang, "planner-part", part = part)
    }

    /// from 14:00 to 17:00; around 15:00.
    pub fn hours(self, from: Instant, to: Instant) -> String {
        if to - from <= TimeDelta::hours(1) {
            return say!(self.lang, "planner-hour", time = clock(from));
        }
        let is_overnight = to.date_naive() > from.date_naive() && to.hour() > 0;
        say!(
            self.lang,
            if is_overnight { "planner-hours-overnight" } else { "planner-hours" },
            from = clock(from),
            to = clock(to).replace("00:00", "24:00")
        )
    }
}

/// The place and the time. The digits of 台北101 must not run into those of a date.
pub(super) fn at(place: &str, when: &str, lang: Lang) -> String {
    let gap = if place.ends_with(|c: char| c.is_ascii_alphanumeric()) { " " } else { "" };
    say!(lang, "planner-at", place = format!("{place}{gap}"), when = when)
}

pub(super) fn clock(time: Instant) -> String {
    time.format("%H:%M").to_string()
}

pub(super) fn whole(value: f64) -> String {
    round(value, 0).to_string()
}

/// Words figures in one system of units.
#[derive(Clone, Copy)]
pub(super) struct Measures<'a> {
    pub lang: Lang,
    pub units: &'a UnitLabels,
}

impl Measures<'_> {
    pub fn degrees(self, value: f64) -> String {
        format!("{}{}", whole(value), self.units.temperature)
    }

    pub fn degree_range(self, low: f64, high: f64) -> String {
        if whole(low) == whole(high) {
            return self.degrees(high);
        }
        say!(self.lang, "planner-range", low = whole(low), high = self.degrees(high))
    }

    pub fn rain(self, value: f64) -> String {
        self.amount(value, &self.units.precipitation)
    }

    pub fn snow(self, value: f64) -> String {
        self.amount(value, &self.units.snowfall)
    }

    pub fn speed(self, value: f64) -> String {
        self.amount(value.round(), &self.units.wind_speed)
    }

    fn amount(self, value: f64, unit: &str) -> String {
        let value = round(value, if value < 10.0 { 2 } else { 0 }).to_string();
        say!(self.lang, "planner-amount", value = value, unit = unit.replace('/', ""))
    }
}

/// overcast skies; 有小雨.
pub(super) fn sky(condition: Condition, lang: Lang) -> String {
    let kind = match condition {
        Condition::Clear => "clear",
        Condition::MainlyClear | Condition::PartlyCloudy => "cloudy",
        Condition::Overcast => "overcast",
        Condition::Fog => "fog",
        _ => "wet",
    };
    say!(lang, "planner-sky", kind = kind, name = condition.words(lang))
}

/// a, b and c.
pub(super) fn all_of(items: &[String], lang: Lang) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            say!(lang, "planner-and", others = wording::list(others, lang), last = last)
        }
        _ => items.concat(),
    }
}

/// Makes a sentence of the clauses that there are.
pub(super) fn sentence(clauses: impl IntoIterator<Item = Option<String>>, lang: Lang) -> String {
    let clauses: Vec<_> = clauses.into_iter().flatten().map(|clause| tidy(&clause)).collect();
    let text =
        tidy(&say!(lang, "planner-sentence", text = clauses.join(&say!(lang, "planner-comma"))));
    capitalised(&text)
}

pub(super) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Closes the gaps that an empty placeholder leaves.
fn tidy(text: &str) -> String {
    // An aside in brackets needs no comma, and two in a row share their brackets.
    let text = text.replace(", (", " (").replace(") (", ", ");
    let mut tidied = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let is_tight = word.starts_with([',', '.', ':', ';', '，', '。', '：', '、', '；', '）'])
            || tidied.ends_with(['，', '。', '：', '、', '；', '）', '（']);
        if !tidied.is_empty() && !is_tight {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied
}

pub(super) fn paragraph(sentences: &[String], lang: Lang) -> String {
    sentences.join(&say!(lang, "planner-space"))
}
