//! The text of the moon and of twilight.

use super::writer::Writer;
use crate::{
    lang::Lang,
    report::{
        fact::{Claim, Instant, Stretch},
        night::{Moon, Twilight},
        weather::{Day, Weather},
    },
    wording::say,
};

impl Moon {
    /// `waxing gibbous, 82% lit`
    pub(crate) fn words(&self, lang: Lang) -> String {
        say!(lang, "outlook-moon", level = self.phase as u8, percent = self.illumination)
    }
}

impl Twilight {
    /// The civil twilight, and then full darkness.
    pub(crate) fn words(&self, lang: Lang) -> Vec<String> {
        let pair = |key: &str, morning: Option<Instant>, evening: Option<Instant>| {
            let Some(both) = morning.zip(evening) else {
                return say!(lang, &format!("{key}-none"));
            };
            let [morning, evening] = [both.0, both.1].map(|it| it.format("%H:%M").to_string());
            say!(lang, key, morning, evening)
        };
        // With no dawn either, it may be light all night or dark all day.
        let is_told = self.dawn.or(self.dark_until).is_some();
        let dark = is_told.then(|| pair("outlook-dark", self.dark_until, self.dark_from));
        [pair("outlook-twilight", self.dawn, self.dusk)].into_iter().chain(dark).collect()
    }
}

impl Day {
    /// Its moon and its twilight, if they were asked for.
    pub(crate) fn night_words(&self, lang: Lang) -> Vec<String> {
        let twilight = self.twilight.iter().flat_map(|it| it.words(lang));
        self.moon.iter().map(|it| it.words(lang)).chain(twilight).collect()
    }
}

impl Writer<'_> {
    pub(super) fn nights(&mut self, weather: &Weather) {
        for day in weather.days.iter().filter(|day| day.moon.is_some() || day.twilight.is_some()) {
            self.line(&self.day(day.date), Stretch::days(day.date, day.date), |line| {
                let times = day
                    .twilight
                    .iter()
                    .flat_map(|it| [it.dawn, it.dusk, it.dark_until, it.dark_from]);
                times.flatten().for_each(|time| line.record(Claim::Twilight(time)));
                if let Some(moon) = &day.moon {
                    line.record(Claim::Moonlit(moon.illumination));
                }
                day.night_words(line.lang).into_iter().for_each(|words| line.phrase(words));
            });
        }
        if let Some(moon) = weather.days.first().and_then(|day| day.moon.as_ref()) {
            let (full, new) = (self.day(moon.next_full), self.day(moon.next_new));
            self.note(say!(self.lang, "outlook-next-moons", full, new));
        }
    }
}
