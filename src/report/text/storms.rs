//! The text of storm tracks, for a model and for a person.

use super::{heading::short_time, writer::Writer};
use crate::{
    lang::Lang,
    report::{
        fact::Claim, outlook::levels::compass_point, storm::Storm, verdict::Verdict,
        warnings::Warnings,
    },
    wording::say,
};

impl Storm {
    fn title(&self, lang: Lang) -> String {
        say!(lang, "outlook-storm-title", level = self.strength as u8, name = &self.name)
    }

    fn gale_words(&self, area: &str, lang: Lang) -> String {
        let key = match self.gales {
            Verdict::Yes => "outlook-gales-would",
            Verdict::Maybe => "outlook-gales-could",
            Verdict::No => "outlook-gales-would-not",
            _ => "outlook-gales-unknown",
        };
        let time = short_time(self.gales_from.unwrap_or(self.forecast_until), lang);
        say!(lang, key, area, time)
    }

    /// One line, if its gales could arrive.
    fn threat(&self, area: &str, lang: Lang) -> Option<String> {
        let (title, gales) = (self.title(lang), self.gale_words(area, lang));
        self.risk.map(|_| say!(lang, "outlook-storm-line", title, gales))
    }

    /// What it is and where, and how close it comes.
    fn words(&self, area: &str, lang: Lang) -> String {
        let course = match () {
            () if self.gales == Verdict::CannotTell => "unknown",
            () if self.is_still_approaching() => "approaching",
            () if self.closest_km >= self.distance_km => "leaving",
            () => "passing",
        };
        say!(
            lang,
            "outlook-storm",
            title = self.title(lang),
            wind = self.wind_ms,
            area,
            km = self.distance_km,
            point = compass_point(self.bearing),
            fixed = short_time(self.fixed_at, lang),
            course,
            closest = self.closest_km,
            time = short_time(self.closest_at, lang),
            error = self.uncertainty_km
        )
    }
}

impl Warnings {
    /// A line for each storm whose gales could arrive.
    pub(super) fn storm_lines(&self, lang: Lang) -> impl Iterator<Item = String> {
        self.storms.iter().flatten().filter_map(move |storm| storm.threat(&self.area, lang))
    }

    /// Every storm in full, or why there is none. Nothing for a place in another basin.
    pub(crate) fn tracks(&self, area: &str, lang: Lang) -> Vec<String> {
        match (self.storms.as_deref(), &self.storms_problem) {
            (Some([]), _) => vec![say!(lang, "outlook-storms-none")],
            (Some(all), _) => {
                let each = all.iter().flat_map(|it| {
                    let (storm, gales) = (it.words(area, lang), it.gale_words(area, lang));
                    match it.threat(&self.area, lang) {
                        Some(threat) => vec![storm, threat],
                        None => vec![say!(lang, "outlook-storm-and-gales", storm, gales)],
                    }
                });
                each.chain([say!(lang, "outlook-storms-source")]).collect()
            }
            (None, why) => {
                why.iter().map(|it| say!(lang, "outlook-storms-unchecked", detail = it)).collect()
            }
        }
    }
}

impl Writer<'_> {
    pub(super) fn record_storms(&mut self, official: &Warnings) {
        self.record(Claim::Gales(official.gales()));
        for storm in official.storms.iter().flatten() {
            let all = [storm.distance_km, storm.closest_km, storm.uncertainty_km];
            all.into_iter().for_each(|km| self.record(Claim::StormKm(km)));
        }
    }
}
