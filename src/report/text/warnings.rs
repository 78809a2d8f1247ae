//! The text of official warnings, for a model and for a person.

use super::{heading::Heading, writer::Writer};
use crate::{
    lang::Lang,
    report::{
        fact::{Claim, Instant, Stretch},
        hazard::Hazard,
        verdict::Verdict,
        warnings::{CityWarnings, Warning, WarningStatus, Warnings},
    },
    wording::{self, excerpt, say},
};

/// For the issuers' own texts together.
pub(super) const QUOTED_CHARS: usize = 600;
const AREA_CHARS: usize = 60;
const DAY_OFF_PAGE: &str = "https://www.dgpa.gov.tw/typh/daily/nds.html";
/// Where a country's warnings of a hazard are, if not on its weather service's page of warnings.
const OTHER_ISSUERS: [(&str, Hazard, &str); 5] = [
    ("TW", Hazard::Flood, "https://fhy.wra.gov.tw/"),
    ("TW", Hazard::Landslide, "https://246.ardswc.gov.tw/"),
    ("JP", Hazard::Flood, "https://www.jma.go.jp/bosai/"),
    ("JP", Hazard::Tornado, "https://www.jma.go.jp/bosai/"),
    ("JP", Hazard::Tsunami, "https://www.jma.go.jp/bosai/"),
];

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
        (!words.is_empty()).then(|| say!(lang, "warning-words", words))
    }
}

impl Warnings {
    /// A line for each warning, for each storm that threatens, and one if some could not be checked or no feed is read.
    pub(crate) fn lines(&self, lang: Lang) -> Vec<String> {
        let lines = self.warnings.iter().map(|warning| warning.line(&self.area, lang));
        lines.chain(self.storm_lines(lang)).chain(self.doubt(lang)).collect()
    }

    pub(crate) fn serious_lines(&self, lang: Lang) -> Vec<String> {
        let serious = self.warnings.iter().filter(|warning| warning.is_serious);
        serious.map(|warning| warning.line(&self.area, lang)).collect()
    }

    /// Each warning's line, and then its own words, of which there are `limit` characters in all.
    pub(super) fn lines_and_words(&self, limit: usize, lang: Lang) -> Vec<String> {
        let both = |warning: &Warning| {
            [Some(warning.line(&self.area, lang)), warning.words(limit / self.warnings.len(), lang)]
        };
        self.warnings.iter().flat_map(both).flatten().collect()
    }

    fn doubt(&self, lang: Lang) -> Option<String> {
        if self.status == WarningStatus::NotCovered {
            return Some(self.sentence("warning-not-covered", "", lang));
        }
        let key = if self.warnings.is_empty() { "warning-unchecked" } else { "warning-incomplete" };
        self.problem.as_ref().map(|problem| self.sentence(key, problem, lang))
    }

    fn sentence(&self, key: &str, detail: &str, lang: Lang) -> String {
        let Self { area, agency, link, .. } = self;
        say!(lang, key, area, agency, link, detail)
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
        let credit = match self.official.was_read() {
            true => self.official.sentence("warning-credit", "", lang),
            false => say!(lang, "report-credit-places"),
        };
        match self.official.storms.is_some() && self.geocoding.country_code != "TW" {
            true => say!(lang, "outlook-storms-credit", credit),
            false => credit,
        }
    }

    /// The answer to a question about warnings of `hazards`, or of any, or about a day off for the weather.
    pub(crate) fn answer(
        &self,
        hazards: &[Hazard],
        is_about_day_off: bool,
        lang: Lang,
    ) -> Vec<String> {
        let (official, mut lines) = (&self.official, Vec::new());
        if is_about_day_off {
            let is_taiwan = self.geocoding.country_code == "TW";
            let key = if is_taiwan { "warning-day-off-taiwan" } else { "warning-day-off" };
            lines.push(say!(lang, key, link = DAY_OFF_PAGE));
        }
        let is_open = |hazard: &&Hazard| {
            official.was_read()
                && !official.covers.contains(hazard)
                && official.of(Some(**hazard)).next().is_none()
        };
        let open: Vec<_> = hazards.iter().filter(is_open).collect();
        lines.extend(open.iter().map(|&&hazard| self.referral(hazard, lang)));
        if official.status == WarningStatus::InForce {
            let hazard = hazards.first().copied();
            let key = match official.verdict(hazard) {
                Verdict::No => "warning-only-others",
                Verdict::CannotTell if official.of(hazard).next().is_some() => "warning-only-watch",
                _ => "warning-in-force",
            };
            let kind = hazard.map(|it| it.words(lang)).unwrap_or_default();
            lines.push(official.sentence(key, &kind, lang));
        }
        lines.extend(official.lines_and_words(QUOTED_CHARS / 2, lang));
        lines.extend(official.doubt(lang));
        // Beside "I cannot tell", an all-clear for other hazards would pass for the answer.
        if open.is_empty() {
            lines.extend(self.notes(hazards.is_empty(), lang));
        }
        lines
    }

    /// Says who warns of a hazard that the feed does not cover.
    fn referral(&self, hazard: Hazard, lang: Lang) -> String {
        let (official, country) = (&self.official, self.geocoding.country_code.as_str());
        let other = OTHER_ISSUERS.iter().find(|row| (row.0, row.1) == (country, hazard));
        let (kind, area) = (hazard.key(), &official.area);
        let key = format!("{country}-{kind}");
        let agency = say!(lang, "warning-issuer", key, agency = &official.agency);
        let link = other.map_or(official.link.as_str(), |row| row.2);
        say!(lang, "warning-other-hazard", kind, area, agency, link)
    }

    /// What there is to say besides the warnings' own lines.
    fn notes(&self, with_coverage: bool, lang: Lang) -> Vec<String> {
        let official = &self.official;
        let covered: Vec<_> = official.covers.iter().map(|hazard| hazard.words(lang)).collect();
        let notes = [
            (official.status == WarningStatus::None, "warning-none"),
            (official.was_read() && with_coverage, "warning-covers"),
            (
                official.status == WarningStatus::InForce && official.problem.is_none(),
                "warning-more",
            ),
        ];
        let due = notes.into_iter().filter(|(is_due, _)| *is_due);
        due.map(|(_, key)| official.sentence(key, &wording::list(&covered, lang), lang)).collect()
    }
}

impl Writer<'_> {
    /// Beside the weather, an all-clear goes unsaid.
    pub fn warnings_in_brief(&mut self, official: &Warnings) {
        if official.status != WarningStatus::None {
            self.record_warnings(official);
        }
        official.lines(self.lang).into_iter().for_each(|line| self.note(line));
    }

    pub fn warnings_in_full(&mut self, city: &CityWarnings) {
        let (official, lang) = (&city.official, self.lang);
        self.record_warnings(official);
        let lines = official.lines_and_words(QUOTED_CHARS, lang).into_iter();
        let notes = official.doubt(lang).into_iter().chain(city.notes(true, lang));
        lines.chain(notes).for_each(|line| self.note(line));
        self.record_storms(official);
        official.tracks(&city.geocoding.name, lang).into_iter().for_each(|line| self.note(line));
        if city.geocoding.country_code == "TW" {
            self.note(say!(lang, "warning-day-off-note", link = DAY_OFF_PAGE));
        }
    }

    fn record_warnings(&mut self, official: &Warnings) {
        self.record(Claim::Warnings(official.status));
        for hazard in Hazard::all() {
            self.record(Claim::Warned(hazard, official.verdict(Some(hazard))));
        }
        let now = self.place.now;
        for (from, to) in official.warnings.iter().filter_map(|it| it.danger(now)) {
            let span = Stretch::hours(from, to);
            if span.start <= self.span.end && self.span.start <= span.end {
                self.record_at(span, Claim::Danger);
            }
        }
    }
}
