//! Which results of earlier questions can back an answer.

use chrono::{DateTime, FixedOffset, NaiveDate};

use super::{check, history::reports, react::Run};
use crate::{
    dates,
    places::{self, Lookup, place::Coord},
    planner,
    report::{any::Report, weather::Weather},
    text::{self, Folded},
};

/// The place and the days that a result is about.
struct Extent {
    coord: Coord,
    local_time: DateTime<FixedOffset>,
    days: std::ops::RangeInclusive<NaiveDate>,
}

impl Run<'_> {
    /// Earlier results can back words about the weather, but not a joke or a refusal that comes after them.
    pub(super) fn reads_as_follow_up(&self, text: &str) -> bool {
        let folded = text::fold(text);
        let mut clauses = folded.split(|c: char| !(c.is_alphanumeric() || c == ' ' || c == '\''));
        let declines = clauses.find(|clause| !clause.is_empty()).is_none_or(|first| {
            ["不知道", "我不知道", "i don't know", "i do not know"].contains(&first)
        });
        let is_about_weather =
            || check::has_figures(text) || planner::guess(self.question, self.asked_at).is_some();
        !declines && reports(self.history.messages()).next().is_some() && is_about_weather()
    }

    /// The latest recent results that are about every place and day that the question names.
    pub(super) fn earlier_results(&self) -> Vec<&Report> {
        let question = Folded::new(self.question);
        let times = dates::find(&question);
        let named = self.places_in(&question);
        let fits = |results: &Vec<&Report>| {
            let extents: Vec<_> = results.iter().flat_map(|report| extents(report)).collect();
            let has_place =
                |named: &Option<Coord>| extents.iter().any(|extent| Some(extent.coord) == *named);
            let has_days = |words: &str| {
                extents.iter().any(|Extent { coord, local_time, days }| {
                    dates::resolve_at(words, *local_time, coord.lat)
                        .is_ok_and(|when| days.contains(&when.start) && days.contains(&when.end))
                })
            };
            !extents.is_empty()
                && named.iter().all(has_place)
                && times.iter().all(|span| has_days(question.original(span.clone())))
        };
        let recent = self.history.recent(self.asked_at);
        recent.map(|exchange| reports(&exchange.messages).collect()).find(fits).unwrap_or_default()
    }

    /// What the figures of `answer` may come from, oldest first: `backing`, and recent results for the same
    /// places or for those that the question or the answer names.
    pub(super) fn evidence(&self, backing: &[&Report], answer: &str) -> Vec<&Report> {
        let mut meant: Vec<_> = backing
            .iter()
            .flat_map(|report| extents(report))
            .map(|extent| Some(extent.coord))
            .collect();
        meant.extend(
            [self.question, answer].iter().flat_map(|text| self.places_in(&Folded::new(text))),
        );
        let earlier =
            self.history.recent(self.asked_at).flat_map(|exchange| reports(&exchange.messages));
        let mut evidence: Vec<_> = earlier
            .filter(|report| {
                extents(report).iter().any(|extent| meant.contains(&Some(extent.coord)))
            })
            .collect();
        evidence.reverse();
        evidence.extend(reports(&self.steps));
        evidence
    }

    /// `None` stands for a place that the table lacks.
    fn places_in(&self, text: &Folded) -> Vec<Option<Coord>> {
        let mentions = places::find::find(text, &dates::find(text))
            .into_iter()
            .filter(|mention| mention.certain);
        let coord = |name| {
            if let Lookup::Found(place) = places::lookup(name, self.lang) {
                Some(place.coord)
            } else {
                None
            }
        };
        mentions.map(|mention| coord(text.original(mention.range))).collect()
    }
}

fn extents(report: &Report) -> Vec<Extent> {
    let of = |weather: &Weather| Extent {
        coord: weather.coord,
        local_time: weather.local_time,
        days: weather.start..=weather.end,
    };
    match report {
        Report::Place(_) => Vec::new(),
        Report::Point(weather) => vec![of(weather)],
        Report::City(city) => vec![of(&city.weather)],
        Report::Comparison(all) => all.items.iter().map(|item| of(&item.weather)).collect(),
        Report::Air(city) => vec![Extent {
            coord: city.geocoding.coord,
            local_time: city.air.local_time,
            days: city.air.start..=city.air.end,
        }],
    }
}
