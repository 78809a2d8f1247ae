//! What a conversation has settled, and what a question takes from it.

use chrono::NaiveDate;

use super::{
    ask::{Ask, Doubt, Intent, Leg, Tense},
    cues::Cues,
    legs,
    pieces::{Piece, Pieces, Role::*},
    place_named, times,
};
use crate::dates::{expression::Expression, when::LocalNow};

#[derive(Clone, Debug, Default)]
pub(crate) struct DialogueState {
    /// Where the asker said that they live, or are.
    pub home: Option<String>,
    /// That of the last message.
    pub outcome: TurnOutcome,
    pub(super) last: Option<Ask>,
    /// Its pieces, but for those of its legs.
    pub(super) pieces: Vec<Piece>,
    /// The day that the last answer picked.
    picked: Option<Expression>,
    /// The latest legs that differ in their place alone, or in their time: "those".
    seen: Vec<Leg>,
    /// The last question failed for want of a place.
    pub(super) wants_place: bool,
    /// What the last answer asked back.
    pub(super) doubt: Option<Doubt>,
    /// The names that the asker has explained, folded, each with its place.
    pub(super) explained: Vec<(String, String)>,
    /// Something was said that we could not follow.
    is_lost: bool,
}

/// A message, understood.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub intent: Intent,
    /// Where it says that the asker lives.
    pub home: Option<String>,
    /// It took a place, a time or a topic from the talk.
    pub leans_on_talk: bool,
    /// Its pieces with their tags, and its forms.
    pub trace: String,
    /// The name that it explained, folded, and its place.
    pub(super) explains: Option<(String, String)>,
    /// The pieces that a follow-up may take.
    pub(super) lasting: Vec<Piece>,
}

/// What the answer to a question adds to the talk.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct TurnOutcome {
    pub picked: Option<NaiveDate>,
    pub lacks_place: bool,
    /// It, or the talk that it leaned on, was not fully read.
    pub is_doubtful: bool,
}

impl DialogueState {
    pub fn after(&self, reading: &Reading, outcome: TurnOutcome) -> Self {
        let home = reading.home.clone().or(self.home.clone());
        let explained = self.explained.iter().chain(&reading.explains).cloned().collect();
        let before = Self { home: home.clone(), explained, doubt: None, ..self.clone() };
        match &reading.intent {
            Intent::Weather(asks) => {
                let last = asks.last().map(|ask| Ask { legs: stated(&ask.legs), ..ask.clone() });
                Self {
                    seen: last.as_ref().map(|it| self.seen_with(&it.legs)).unwrap_or_default(),
                    last,
                    pieces: reading.lasting.clone(),
                    picked: outcome.picked.map(|day| Expression::days(day, day)),
                    wants_place: outcome.lacks_place,
                    is_lost: outcome.is_doubtful,
                    ..before
                }
            }
            Intent::Home(_) => Self { home, ..Self::default() },
            Intent::Doubtful(doubt) => Self { doubt: Some(doubt.clone()), ..before },
            Intent::Thanks | Intent::Help => before,
            Intent::Beyond(_) | Intent::Foreign | Intent::Other => Self { is_lost: true, ..before },
        }
    }

    /// The units that a question named hold no longer.
    pub fn forget_units(&mut self) {
        self.last.iter_mut().for_each(|ask| (ask.units, ask.wind_unit) = (None, None));
    }

    /// Whether a question that leans on the talk may lean on something that we did not understand.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    fn seen_with(&self, legs: &[Leg]) -> Vec<Leg> {
        let ([new], Some(last)) = (legs, self.seen.last()) else { return legs.to_vec() };
        let is_alike = |leg: &&Leg| match () {
            () if new == last => true,
            () if new.place == last.place => leg.place == new.place,
            () => leg.time == new.time,
        };
        let alike = self.seen.iter().filter(is_alike).filter(|leg| *leg != new);
        let mut seen: Vec<_> = alike.chain([new]).rev().take(legs::MOST).cloned().collect();
        seen.reverse();
        seen
    }

    /// What "that day" means.
    pub(super) fn days(&self) -> Option<&Expression> {
        self.picked.as_ref().or(self.last.as_ref()?.legs.last()?.time.as_ref())
    }

    /// `own`, with the places and times that it leaves unsaid. `None` if it does not lean on the talk.
    pub(super) fn complete(
        &self,
        pieces: &Pieces,
        cues: &Cues,
        own: &[Leg],
        tense: Tense,
        here: LocalNow,
    ) -> Option<Vec<Leg>> {
        let (last, is_fragment) = (self.last.as_ref()?, cues.has("fragment"));
        let (mut places, mut times) = (places_of(own), times_of(own));
        let (old_places, old_times) = (places_of(&last.legs), times_of(&last.legs));
        let has_place = places != [None] || cues.has(Here);
        // 比大阪呢, "is it colder than Osaka": the other side is the one before.
        let is_second = |roles| {
            pieces
                .find(&[Than, Relation, Place, Time])
                .is_some_and(|at| pieces.is(at, &[Than, Relation]))
                && pieces.has(roles)
        };
        let is_other_place = is_second(&[Place])
            || places == [None] && old_places.last() != Some(&None) && cues.has("than-here");
        // The days under talk hold for the same place, and for the first one that is named.
        let keeps_days = times.is_empty()
            && (places == old_places || old_places == [None] || cues.fit("here future"));
        let is_rival = times.is_empty() && cues.has("rival");
        let leans = is_rival
            || is_fragment
            || !has_place
            || keeps_days
            || pieces.has(&[Again, ThatDay])
            || is_other_place;
        if !leans || own.len() > places.len().max(times.len()) || places.len().min(times.len()) > 1
        {
            return None;
        }
        if !has_place && times.is_empty() && self.is_choice_of_seen(cues, here) {
            return Some(self.seen.clone());
        }
        match (places.as_mut_slice(), old_places.last()) {
            _ if !has_place => places.clone_from(&old_places),
            ([_], Some(old)) if is_other_place => places.insert(0, old.clone()),
            ([new], Some(old)) if is_rival && new != old => places.push(old.clone()),
            ([Some(new)], Some(Some(old))) if narrows(pieces, old, new) => {
                *new = format!("{}, {new}", old.split(',').next().unwrap_or(old));
            }
            _ => {}
        }
        if times.is_empty() {
            let picked = self
                .picked
                .as_ref()
                .filter(|_| cues.has(ThatDay) || !is_fragment && !cues.has("new-search"));
            times = picked.map_or(old_times, |day| vec![day.clone()]);
            times.retain(|time| cues.has(ThatDay) || suits(time, cues, tense, here));
            if !has_place && picked.is_none() && !times.is_empty() && times == times_of(&last.legs)
            {
                return Some(last.legs.clone());
            }
        } else if let ([time], Some(earlier)) = (times.as_mut_slice(), self.days()) {
            *time = beside(time, earlier, cues, here);
            // "And Saturday?" after "hotter than today" is held against today too.
            if is_second(&[Time]) && !cues.fit("than/relation") {
                times.push(earlier.clone());
            } else if is_second(&[Time]) {
                times.insert(0, earlier.clone());
            } else if cues.fit("rival !place")
                && times.first() != Some(earlier)
                && times::days_in(earlier, here) == 1
            {
                times.push(earlier.clone());
            }
        }
        Some(legs::crossed(places, &times))
    }

    /// "Which of those is warmest", but not "which day is warmest" of a week.
    fn is_choice_of_seen(&self, cues: &Cues, here: LocalNow) -> bool {
        let times = times_of(&self.seen);
        let is_day = |time: &Expression| times::days_in(time, here) == 1;
        let fits = match cues.value(Per) {
            Some("hour") => false,
            Some("day") => times.len() > 1 && times.iter().all(is_day),
            Some(_) => times.len() > 1 && !times.iter().any(is_day),
            None => true,
        };
        self.seen.len() > 1 && fits && cues.has("which-of-those")
    }
}

fn stated(legs: &[Leg]) -> Vec<Leg> {
    let own: Vec<_> = legs.iter().filter(|leg| !leg.is_implied).cloned().collect();
    let place = legs.first().and_then(|leg| leg.place.clone());
    if own.is_empty() { vec![Leg { place, ..Leg::default() }] } else { own }
}

/// "The one in Illinois", or a bare "Ontario" after a town that Ontario has.
fn narrows(pieces: &Pieces, town: &str, region: &str) -> bool {
    let Some(whole) = place_named(region).and_then(|it| it.capital_of) else { return false };
    let is_there = || {
        place_named(&format!("{town}, {region}"))
            .is_some_and(|it| [it.region, it.country].contains(&Some(whole)))
    };
    let is_another = pieces.mentions(&[Again, And]) && !pieces.mentions(&[Corrects]);
    pieces.mentions(&[TheOne]) || !is_another && is_there()
}

/// Whether a time of the question before can be this one's too.
fn suits(time: &Expression, cues: &Cues, tense: Tense, here: LocalNow) -> bool {
    let (today, Some((first, last))) = (here.now.date_naive(), time.extent(here)) else {
        return false;
    };
    // There is no record of warnings, so a question about them is about now.
    let looks_ahead = tense == Tense::Future || tense != Tense::Past && cues.fit("topic=warning");
    let is_contrary = tense == Tense::Past && first > today || looks_ahead && last < today;
    !(is_contrary || first == last && cues.has("seeks-days") || first == today && cues.has("stop"))
}

/// What a time means after `earlier`: 晚上 is that day's, and 去年同期 those days of last year.
fn beside(time: &Expression, earlier: &Expression, cues: &Cues, here: LocalNow) -> Expression {
    let is_fragment = cues.has("fragment");
    let is_same_days = is_fragment || cues.has(ThatDay);
    let year = times::whole_year(time, here)
        .filter(|_| is_same_days && times::days_in(earlier, here) < 300);
    let is_today = earlier.extent(here).is_some_and(|(first, _)| first == here.now.date_naive());
    let hours = earlier
        .resolve(here)
        .ok()
        .and_then(|when| when.hours)
        .filter(|hours| hours.end <= 24 && (!is_today || cues.has(ThatDay)));
    let is_day = time
        .resolve(here)
        .is_ok_and(|when| when.start == when.end && when.hours.is_none() && !when.is_now);
    match (year, hours) {
        (Some(year), _) => earlier.in_year(year, here),
        _ if is_fragment
            && !is_today
            && let Some(near) = time.counted_from(earlier, here) =>
        {
            Some(near)
        }
        // After a date further off, "the next 3 days" are those that follow it.
        _ if is_fragment
            && let Some(days) = times::next_days(time)
            && earlier.extent(here).map(|days| days.0) > time.extent(here).map(|days| days.1) =>
        {
            earlier.then(days, here)
        }
        _ if time.is_hours_only() => {
            earlier.at(time).filter(|_| !is_today && times::days_in(earlier, here) <= 7)
        }
        (_, Some(hours)) if is_fragment && is_day => {
            time.listed_after(earlier).at(&Expression::hours(hours))
        }
        _ if earlier.is_any_year()
            && time.is_any_year()
            && earlier.extent(here).is_some_and(|days| days.0 > here.now.date_naive()) =>
        {
            Some(time.looking_ahead(here))
        }
        _ => is_fragment.then(|| time.listed_after(earlier)),
    }
    .unwrap_or_else(|| time.clone())
}

fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    all.fold(Vec::new(), |mut distinct, one| {
        distinct.extend((!distinct.contains(&one)).then_some(one));
        distinct
    })
}

pub(crate) fn places_of(legs: &[Leg]) -> Vec<Option<String>> {
    distinct(legs.iter().map(|leg| leg.place.clone()))
}

pub(crate) fn times_of(legs: &[Leg]) -> Vec<Expression> {
    distinct(legs.iter().filter_map(|leg| leg.time.clone()))
}
