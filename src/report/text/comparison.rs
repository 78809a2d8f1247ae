//! The text of several places or dates side by side.

use super::{
    heading::Heading,
    writer::{Page, Writer},
};
use crate::{
    lang::Lang,
    report::{
        comparison::Comparison, fact::Claim, outlook::rank::Quality, variable::Variable::*,
        weather::Weather,
    },
    wording::say,
};

/// Above this many items, there is room only for the temperatures and the rain.
const DETAILED_ITEMS: usize = 8;

pub(super) fn write(page: &mut Page, all: &Comparison, lang: Lang) {
    let is_detailed = all.items.len() <= DETAILED_ITEMS;
    let mut after = Page::default();
    for (index, item) in all.items.iter().enumerate() {
        let (weather, heading) =
            (&item.weather, Heading::of_weather(Some(&item.geocoding), &item.weather, lang));
        if all.items.len() == 1 {
            Writer::headed(page, &heading, &weather.units, lang).weather(weather);
            break;
        }
        let mut writer = Writer::new(page, &heading, &weather.units, lang);
        writer.line(&format!("#{} {}", index + 1, heading.text), heading.span, |line| {
            line.item(weather, is_detailed)
        });

        let mut writer = Writer::new(&mut after, &heading, &weather.units, lang);
        if let Some(by) = all.differences.iter().find(|by| by.item == index && is_detailed) {
            writer.line(&say!(lang, "report-difference", item = index + 1), heading.span, |line| {
                for (variable, gap) in
                    [(High, by.high), (Low, by.low), (Precipitation, by.precipitation)]
                {
                    let gap = gap.filter(|_| !line.withholds(variable));
                    if let Some(gap) = gap.map(|gap| line.number(Claim::Gap, variable, gap)) {
                        line.named(variable, format!("{gap:+}"));
                    }
                }
            });
        }
        writer.limits(weather);
        let is_tied = all.ranks.tied.iter().any(|name| name == "best_outdoors");
        let place = all.ranks.best_outdoors.iter().position(|&each| each == index);
        place
            .filter(|_| !is_tied)
            .inspect(|&place| writer.record(Claim::Rank(Quality::Best, place)));
    }
    let ranks = &all.ranks;
    let mut phrases = Vec::new();
    for (name, order) in ranks.each().filter(|_| all.items.len() > 1) {
        let (is_tie, mut text) = (ranks.tied.iter().any(|tied| tied == name), String::new());
        for (place, &index) in order.iter().take(DETAILED_ITEMS).enumerate() {
            let is_level = is_tie && place == 1;
            text += &format!("{}#{}", if is_level { "=" } else { " " }, index + 1);
        }
        phrases.extend((!text.is_empty()).then(|| say!(lang, "report-rank", name) + &text));
    }
    after.lines.extend(
        (!phrases.is_empty()).then(|| say!(lang, "report-ranks", ranks = phrases.join("; "))),
    );
    after.lines.extend(all.failures.iter().map(|failure| failure.error.clone()));
    page.facts.append(&mut after.facts);
    for line in after.lines {
        if !page.lines.contains(&line) {
            page.lines.push(line);
        }
    }
}

impl Writer<'_> {
    fn item(&mut self, weather: &Weather, is_detailed: bool) {
        let Some(figures) = weather.figures() else { return };
        match &weather.summary {
            Some(summary) if is_detailed => self.summary(weather, summary),
            Some(summary) => {
                self.means(summary.mean_low, summary.mean_high);
                self.figure(Precipitation, figures.precipitation);
                self.count("report-incomplete-days", summary.incomplete_days);
            }
            None => {
                if is_detailed {
                    self.brief(figures, &[], weather.so_far.is_none());
                    self.figure(Humidity, figures.humidity);
                    self.wind(figures);
                } else {
                    self.temperatures(figures);
                    self.figure(Precipitation, figures.precipitation);
                }
                self.details(&weather.asked_for, figures);
                self.count("report-missing-hours", weather.missing_hours());
                if let Some(ahead) =
                    weather.ahead.as_ref().filter(|_| is_detailed && weather.so_far.is_some())
                {
                    self.span.hours = Some((ahead.from, ahead.to));
                    self.phrase(say!(self.lang, "report-from-now"));
                    self.events(&ahead.figures.outlook, None);
                    self.chance(&ahead.figures);
                }
            }
        }
    }
}
