//! The text of official warnings, for a model and for a person.

use super::{heading::Heading, writer::Writer};
use crate::{
    lang::Lang,
    report::{
        fact::{Claim, Instant, Stretch},
        verdict::Verdict,
        warnings::{CityWarnings, Hazard, Warning, WarningStatus, Warnings},
    },
    text,
    wording::{excerpt, say},
};

/// For the issuers' own texts together.
const QUOTED_CHARS: usize = 600;
const AREA_CHARS: usize = 60;
const DAY_OFF_PAGE: &str = "https://www.dgpa.gov.tw/typh/daily/nds.html";

impl Warning {
    /// ⚠ name · area · when · issuer
    fn line(&self, looked_up: &str, lang: Lang) -> String {
        let time = |time: Instant| time.format("%m-%d %H:%M").to_string();
        let level = self.level.as_ref().filter(|level| !self.event.contains(*level));
        let english = self.event_en.as_ref().filter(|_| lang == Lang::En && !self.event.is_ascii());
        let asides: Vec<_> = level.into_iter().chain(english).map(String::as_str).collect();
        let name = match asides.is_empty() {
            true => self.event.clone(),
            false => format!("{} ({})", self.event, asides.join("; ")),
        };
        let onset = self.onset.filter(|&onset| onset > self.issued);
        let span = match (onset.map(time), self.ends.map(time)) {
            (Some(from), Some(to)) => Some(format!("{from} ~ {to}")),
            (Some(from), None) => Some(say!(lang, "warning-from", time = from)),
            (None, to) => to.map(|to| say!(lang, "warning-until", time = to)),
        };
        let issued = say!(lang, "warning-issued", issuer = &self.issuer, time = time(self.issued));
        // A list that is cut may have lost the asker's own area.
        let area = match self.area.chars().nth(AREA_CHARS) {
            Some(_) => format!("{looked_up}: {}", excerpt(&self.area, AREA_CHARS / 2)),
            None => self.area.clone(),
        };
        let parts = [Some(name), Some(area), span, Some(issued)];
        format!("⚠ {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }

    fn words(&self, limit: usize, lang: Lang) -> Option<String> {
        let words = excerpt(&self.text, limit).replace(['"', '「', '」'], "'");
        (!words.is_empty()).then(|| say!(lang, "warning-words", words = words))
    }
}

impl Warnings {
    /// A line for each warning, and one if some could not be checked.
    pub(crate) fn lines(&self, lang: Lang) -> Vec<String> {
        let lines = self.warnings.iter().map(|warning| warning.line(&self.area, lang));
        lines.chain(self.doubt(lang)).collect()
    }

    /// Each warning's line, and then its own words, of which there are `limit` characters in all.
    fn lines_and_words(&self, limit: usize, lang: Lang) -> Vec<String> {
        let both = |warning: &Warning| {
            [Some(warning.line(&self.area, lang)), warning.words(limit / self.warnings.len(), lang)]
        };
        self.warnings.iter().flat_map(both).flatten().collect()
    }

    fn doubt(&self, lang: Lang) -> Option<String> {
        let key = if self.warnings.is_empty() { "warning-unchecked" } else { "warning-incomplete" };
        self.problem.as_ref().map(|problem| self.sentence(key, problem, lang))
    }

    fn sentence(&self, key: &str, detail: &str, lang: Lang) -> String {
        let Self { area, agency, link, .. } = self;
        say!(lang, key, area = area, agency = agency, link = link, detail = detail)
    }
}

impl CityWarnings {
    pub(super) fn heading(&self, lang: Lang) -> Heading {
        let (name, today) = (self.geocoding.display_name.clone(), self.local_time.date_naive());
        let text = format!("{name} · {today} · {}", say!(lang, "warning-source"));
        let span = Stretch::days(today, today);
        Heading { name, coord: self.geocoding.coord, now: self.local_time, span, text }
    }

    pub(super) fn credit(&self, lang: Lang) -> String {
        match self.official.status {
            WarningStatus::InForce | WarningStatus::None => {
                self.official.sentence("warning-credit", "", lang)
            }
            _ => say!(lang, "report-credit-places"),
        }
    }

    /// The answer to a question about warnings, or about a day off for the weather.
    pub(crate) fn answer(
        &self,
        hazard: Option<Hazard>,
        is_about_day_off: bool,
        lang: Lang,
    ) -> Vec<String> {
        let (official, verdict) = (&self.official, self.verdict(hazard));
        let mut lines = Vec::new();
        if is_about_day_off {
            let is_taiwan = self.geocoding.country_code == "TW";
            let key = if is_taiwan { "warning-day-off-taiwan" } else { "warning-day-off" };
            lines.push(say!(lang, key, link = DAY_OFF_PAGE));
        }
        if official.status == WarningStatus::InForce {
            let key = match verdict {
                Verdict::No => "warning-only-others",
                _ => "warning-in-force",
            };
            let kind = hazard.map(|it| say!(lang, "warning-hazard", kind = format!("{it:?}")));
            lines.push(official.sentence(key, &kind.unwrap_or_default(), lang));
        }
        lines.extend(official.lines_and_words(QUOTED_CHARS / 2, lang));
        lines.extend(official.doubt(lang));
        lines.extend(self.notes(lang));
        lines
    }

    /// What there is to say besides the warnings' own lines.
    fn notes(&self, lang: Lang) -> Vec<String> {
        let status = self.official.status;
        let was_read = matches!(status, WarningStatus::InForce | WarningStatus::None);
        let notes = [
            (status == WarningStatus::None, "warning-none"),
            (status == WarningStatus::NotCovered, "warning-not-covered"),
            (was_read && self.geocoding.country_code == "JP", "warning-japan-lacks"),
            (status == WarningStatus::InForce && self.official.problem.is_none(), "warning-more"),
        ];
        let due = notes.into_iter().filter(|(is_due, _)| *is_due);
        due.map(|(_, key)| self.official.sentence(key, "", lang)).collect()
    }
}

impl Writer<'_> {
    /// Beside the weather, an all-clear goes unsaid.
    pub fn warnings_in_brief(&mut self, official: &Warnings) {
        if official.status != WarningStatus::None {
            self.record(Claim::Warnings(official.status));
        }
        official.lines(self.lang).into_iter().for_each(|line| self.quote(line));
    }

    pub fn warnings_in_full(&mut self, city: &CityWarnings) {
        let (official, lang) = (&city.official, self.lang);
        self.record(Claim::Warnings(official.status));
        for (hazard, _) in Hazard::ALL {
            if city.verdict(Some(hazard)) == Verdict::No {
                self.record(Claim::NoWarningOf(hazard));
            }
        }
        official.lines_and_words(QUOTED_CHARS, lang).into_iter().for_each(|line| self.quote(line));
        official.doubt(lang).into_iter().chain(city.notes(lang)).for_each(|line| self.note(line));
        if city.geocoding.country_code == "TW" {
            self.note(say!(lang, "warning-day-off-note", link = DAY_OFF_PAGE));
        }
    }

    fn quote(&mut self, line: String) {
        let folded = text::fold(&line);
        let runs = folded.split(|c: char| !c.is_ascii_digit() && c != '.');
        for number in runs.filter_map(|run| run.trim_matches('.').parse().ok()) {
            self.record(Claim::Quoted(number));
        }
        self.note(line);
    }
}
