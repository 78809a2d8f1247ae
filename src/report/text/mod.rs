//! A report as a few lines for a model to read. Every token costs the user time and money.

mod change;
mod climate;
mod comparison;
pub mod heading;
mod night;
mod phrases;
mod storms;
mod surveys;
mod trend;
mod warnings;
mod weather;
pub mod windows;
mod writer;

use self::{
    heading::Heading,
    writer::{Page, Writer},
};
use super::{
    any::Report,
    fact::Fact,
    unit_labels::{METRIC, UnitLabels},
    variable::Group,
    warnings::CityWarnings,
    weather::CityWeather,
};
use crate::{
    lang::Lang,
    places::place::Place,
    wording::{inert, say},
};

impl Report {
    /// The text of the tool's result.
    pub fn text(&self, lang: Lang) -> String {
        format!("{}\n{}", self.render(lang).0, self.credit(lang))
    }

    /// The text without its credit, and every fact in it.
    pub(crate) fn render(&self, lang: Lang) -> (String, Vec<Fact>) {
        let (mut page, headings) = (Page::default(), self.headings(lang));
        match (self, headings.first()) {
            (Self::Comparison(all), _) => comparison::write(&mut page, all, lang),
            (_, Some(heading)) => {
                Writer::headed(&mut page, heading, self.units(), lang).report(self)
            }
            (_, None) => page.lines.extend(self.place().map(
                |Place { display_name, coord, timezone, .. }| {
                    format!("{display_name} · lat {}, lon {} · {timezone}", coord.lat, coord.lon)
                },
            )),
        }
        for (heading, warnings) in headings.iter().zip(self.warnings_by_extent()) {
            if let Some(warnings) = warnings.filter(|_| !matches!(self, Self::Warnings(_))) {
                Writer::new(&mut page, heading, &METRIC, lang).warnings_in_brief(warnings);
            }
        }
        page.lines
            .extend(self.place().into_iter().flat_map(|place| heading::place_notes(place, lang)));
        (inert(&page.lines.join("\n")), page.facts)
    }

    /// A line for each place and date in it, ending in the attribution: what an answer is shown with.
    pub fn source_lines(&self, lang: Lang) -> Vec<String> {
        let lines = match self {
            Self::Place(place) => vec![place.display_name.clone()],
            _ => self.headings(lang).into_iter().map(|heading| heading.text).collect(),
        };
        lines.iter().map(|line| format!("{line} · {}", self.credit(lang))).collect()
    }

    /// That of its first place. Coordinates are named by the town nearby.
    pub(crate) fn place_name(&self, lang: Lang) -> Option<String> {
        self.headings(lang).into_iter().next().map(|heading| heading.name)
    }

    /// The dates of each place in it, as `target_date` takes them. The normals of a whole year have none.
    pub(crate) fn target_dates(&self) -> Vec<String> {
        let spans = self.headings(Lang::En).into_iter().map(|heading| heading.span);
        let dates = spans.filter(|span| !span.is_usual).map(|span| match span.hours {
            Some((from, to)) => format!("{}..{}", from.format("%F %R"), to.format("%F %R")),
            None if span.start == span.end => span.start.to_string(),
            None => format!("{}..{}", span.start, span.end),
        });
        dates.collect()
    }

    /// What an answer must not go without: a line for each warning in force, and one if they could not be checked.
    pub fn warning_lines(&self, lang: Lang) -> Vec<String> {
        self.warnings().iter().flat_map(|official| official.lines(lang)).collect()
    }

    /// The lines of its text that quote an official warning.
    pub(crate) fn quotations(&self, lang: Lang) -> Vec<String> {
        match self {
            Self::Warnings(CityWarnings { official, geocoding, .. }) => [
                official.lines_and_words(warnings::QUOTED_CHARS, lang),
                official.tracks(&geocoding.name, lang),
            ]
            .concat(),
            _ => self.warning_lines(lang),
        }
    }

    fn units(&self) -> &UnitLabels {
        match self {
            Self::Point(weather) | Self::City(CityWeather { weather, .. }) => &weather.units,
            Self::Sea(city) => &city.sea.legend.units,
            Self::Climate(city) => &city.climate.units,
            Self::Windows(city) => &city.units,
            // The items of a comparison have their own.
            Self::Place(_) | Self::Air(_) | Self::Warnings(_) | Self::Comparison(_) => &METRIC,
        }
    }

    /// The one named place that it is about.
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Point(_) | Self::Comparison(_) => None,
            Self::Place(place) => Some(place),
            Self::City(city) => Some(&city.geocoding),
            Self::Air(city) => Some(&city.geocoding),
            Self::Sea(city) => Some(&city.geocoding),
            Self::Climate(city) => Some(&city.geocoding),
            Self::Warnings(city) => Some(&city.geocoding),
            Self::Windows(city) => Some(&city.geocoding),
        }
    }

    fn headings(&self, lang: Lang) -> Vec<Heading> {
        let of_city =
            |city: &CityWeather| Heading::of_weather(Some(&city.geocoding), &city.weather, lang);
        match self {
            Self::Place(_) => Vec::new(),
            Self::Point(weather) => vec![Heading::of_weather(None, weather, lang)],
            Self::City(city) => vec![of_city(city)],
            Self::Comparison(all) => all.items.iter().map(of_city).collect(),
            Self::Air(city) => {
                vec![Heading::of_survey(&city.geocoding, &city.air, "report-air-source", lang)]
            }
            Self::Sea(city) => {
                vec![Heading::of_survey(&city.geocoding, &city.sea, "report-sea-source", lang)]
            }
            Self::Climate(city) => vec![Heading::of_climate(&city.geocoding, &city.climate, lang)],
            Self::Warnings(city) => vec![city.heading(lang)],
            Self::Windows(city) => vec![Heading::of_windows(city, lang)],
        }
    }

    fn credit(&self, lang: Lang) -> String {
        // Conditions on the air or the sea bring their data too.
        let is_mixed = self
            .units()
            .details
            .keys()
            .any(|it| !matches!(it.group(), Group::Basic | Group::Detail));
        let key = match self {
            Self::Place(_) => "report-credit-places",
            Self::Warnings(city) => return city.credit(lang),
            Self::Air(_) => "report-credit-air",
            Self::Sea(_) => "report-credit-sea",
            _ if is_mixed => "report-credit-mixed",
            Self::Point(_)
            | Self::City(_)
            | Self::Comparison(_)
            | Self::Climate(_)
            | Self::Windows(_) => "report-credit",
        };
        say!(lang, key)
    }
}

impl Writer<'_> {
    fn report(&mut self, report: &Report) {
        match report {
            Report::Point(weather) | Report::City(CityWeather { weather, .. }) => {
                self.weather(weather)
            }
            Report::Air(city) => self.air(&city.air),
            Report::Sea(city) => self.sea(&city.sea),
            Report::Climate(city) => self.climate(&city.climate),
            Report::Windows(city) => self.windows(city),
            Report::Warnings(city) => self.warnings_in_full(city),
            // Neither has a heading of its own.
            Report::Place(_) | Report::Comparison(_) => {}
        }
    }
}
