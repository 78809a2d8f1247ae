//! Reads a message: each step takes the words that it understands, and the rest are unread.

use chrono::{DateTime, Utc};

use super::{
    aside,
    asked::{Bound, Heard, Leg, Operator, Question, Tense},
    bound,
    cover::Role,
    cut, imply,
    intent::{self, Intent},
    legs, operator, place,
    reading::{self, Reading, Setting},
    sense::Sense::*,
    sentence::Sentence,
    talk::{self, Talk},
    times::{self, Backdrop},
    topic::{self, Topic},
    unread,
};
use crate::{
    asker::Asker,
    clock::Zone,
    dates::when::LocalNow,
    lang::Lang,
    places::{self, Lookup, place::Place as Town},
    report::hazard::Hazard,
    units::Units,
};

/// Where the weather is told in °F, inches and mph.
const IMPERIAL_COUNTRIES: [&str; 9] = ["US", "PR", "GU", "VI", "AS", "MP", "BS", "BZ", "KY"];

/// A message, understood.
#[derive(Clone, Debug)]
pub(crate) struct Understood {
    pub heard: Heard,
    /// Where it says that the asker lives.
    pub home: Option<String>,
    /// It took a place, a time or a topic from the talk.
    pub leans_on_talk: bool,
}

/// `now` only serves to see how times relate: the tool resolves them again, on the place's clock.
pub(crate) fn read(text: &str, talk: &Talk, asker: &Asker, now: DateTime<Utc>) -> Understood {
    let mut sentence = cut::sentence(text);
    let is_foreign = is_foreign(&sentence);
    place::mark(&mut sentence, talk.wants_place);
    aside::mark(&mut sentence);
    let (intent, home) = (intent::of(&sentence, talk.last.is_some()), legs::home(&sentence));
    let mut leans_on_talk = false;
    let reader = Reader { talk, asker, is_fragment: false };
    let heard = match intent::limit(&sentence, intent) {
        _ if is_foreign => Heard::Foreign,
        None if let Some(question) = reader.by_patterns(&sentence, now, &mut leans_on_talk) => {
            Heard::Weather(Box::new(question))
        }
        Some(limit) => Heard::Beyond(limit),
        None => small_talk(&sentence, intent, talk, home.as_ref()).unwrap_or_else(|| {
            let reader = Reader { is_fragment: intent == Intent::Fragment, ..reader };
            Heard::Weather(Box::new(reader.question(&mut sentence, now, &mut leans_on_talk)))
        }),
    };
    Understood { heard, home, leans_on_talk }
}

/// Japanese shares enough characters with Chinese to be half read, which is worse than not at all.
fn is_foreign(sentence: &Sentence) -> bool {
    let is_japanese = |c: char| matches!(c, 'ぁ'..='ゖ' | '気' | '가'..='힣');
    let is_unnamed =
        |&at: &usize| !sentence.is(at, &[Place]) && sentence.token(at, |token| !token.listed);
    sentence.all().filter(is_unnamed).any(|at| {
        sentence.is(at, &[Foreign]) && sentence.token(at, |token| !token.capital)
            || sentence.typed(at..at + 1).contains(is_japanese)
    })
}

/// What warnings are asked about. A subject that is no known hazard is `Other`, which nothing rules out.
fn hazards(sentence: &Sentence) -> Vec<Hazard> {
    if sentence.find(&[About(Topic::Warning), About(Topic::DayOff)]).is_none() {
        return Vec::new();
    }
    let (mut named, mut has_subject) = (Vec::new(), false);
    for at in sentence.asking() {
        let is_beyond = sentence.is(at, &[Beyond]);
        let Some(topic) = sentence.topic(at).or(is_beyond.then_some(Topic::Warning)) else {
            continue;
        };
        let own = Hazard::named_in(sentence.word(at));
        named.extend((is_beyond && own.is_empty()).then_some(Hazard::Other));
        named.extend(own);
        has_subject |= !matches!(topic, Topic::Warning | Topic::DayOff);
    }
    named.extend((named.is_empty() && has_subject).then_some(Hazard::Other));
    named.dedup();
    named
}

/// `None` if it asks for weather.
fn small_talk(
    sentence: &Sentence,
    intent: Intent,
    talk: &Talk,
    home: Option<&String>,
) -> Option<Heard> {
    let has = |senses| sentence.mentions(senses);
    let is_bare = !has(&[Time, Place, Unknown, Thing, Errand, Command]);
    let is_asked = match intent {
        Intent::Weather => true,
        Intent::Other => false,
        Intent::Fragment
            if home.is_some()
                && !has(&[How])
                && sentence
                    .all()
                    .all(|at| !sentence.is(at, &[Time]) || legs::is_now(sentence, at)) =>
        {
            talk.wants_place
        }
        Intent::Fragment if talk.last.is_some() => true,
        // With nothing before it, a known place asks for its weather; a time alone takes a "how".
        Intent::Fragment => {
            let first = sentence.tokens.iter().find_map(|token| token.name.as_ref());
            let is_journey = !has(&[How, Length])
                && sentence.all().any(|at| {
                    sentence.is(at, &[For])
                        && sentence.follows(at, &[Place])
                        && sentence.is(at + 1, &[Place])
                });
            first.map_or(has(&[Time]) && has(&[How]), |name| place::known(name).is_some())
                && !is_journey
                && !has(&[When, Which, Most, Count])
        }
    };
    Some(match home {
        _ if has(&[Help]) && is_bare => Heard::Help,
        _ if is_asked => return None,
        Some(home) if !has(&[Thing, Errand, Command]) => Heard::Home(home.clone()),
        _ if has(&[Thanks]) && is_bare && !has(&[Sure, What, How, Whether]) => Heard::Thanks,
        _ if has(&[Greeting])
            && sentence
                .all()
                .all(|at| sentence.is(at, &[Greeting, Again, Filler, Break, Comma])) =>
        {
            Heard::Help
        }
        _ => Heard::Other,
    })
}

fn local_now(town: Option<&Town>, now: DateTime<Utc>) -> LocalNow {
    let zone = town.and_then(|town| Zone::named(&town.timezone)).unwrap_or_else(Zone::utc);
    LocalNow { now: zone.at(now.timestamp()), latitude: town.map_or(0.0, |town| town.coord.lat) }
}

struct Reader<'a> {
    talk: &'a Talk,
    asker: &'a Asker,
    is_fragment: bool,
}

impl Reader<'_> {
    /// `None` unless the patterns read every word.
    fn by_patterns(
        &self,
        whole: &Sentence,
        now: DateTime<Utc>,
        leans: &mut bool,
    ) -> Option<Question> {
        let (reading, town) = (Reading::of(whole)?, self.town(whole));
        let mut question = Question {
            topics: self.topics(whole),
            tense: operator::tense(whole),
            is_closed: reading.is_closed(),
            pieces: Some(reading.trace(whole)),
            ..Question::default()
        };
        // The legs are read from what the other pieces leave.
        let (mut sentence, here) = (whole.clone(), local_now(town.as_ref(), now));
        for token in &mut sentence.tokens {
            let senses: &[_] = match (reading.role_at(token.range.start), token.senses) {
                (None | Some(Role::Place | Role::Time | Role::Or), _)
                | (Some(Role::Relation), [Place | Time]) => continue,
                (Some(Role::Relation), _) => &[Than],
                _ => &[Filler],
            };
            (token.senses, token.number, token.name) = (senses, None, None);
        }
        let leaned = self.legs(&mut sentence, &mut question, here);
        // A turn is looked for from today, whatever days the talk was about.
        if reading.has_any(&[Role::Turn, Role::Lasts]) && !reading.has(Role::Time) {
            question.legs = legs::crossed(talk::places_of(&question.legs), &[]);
        }
        (question.units, question.wind_unit) = bound::units(whole);
        let units = self.usual_units(whole, town.as_ref(), question.units);
        let time = question.legs.first().and_then(|leg| leg.time.as_ref());
        let days = time.and_then(|time| time.extent(here));
        let is_past = question.tense == Tense::Past;
        question.form =
            reading.form(&Setting { legs: question.legs.len(), days, units, here, is_past });
        let is_lost = sentence
            .all()
            .any(|at| sentence.is(at, &[Odd]) && !sentence.token(at, |it| it.is_aside));
        (question.unread_time.is_none() && !is_lost).then_some(())?;
        imply::legs_of_form(&mut question, here)?;
        // The answer repeats the conditions, so its figures must be in their units.
        for bound in reading.clauses(units)?.iter().flat_map(|it| it.bounds()) {
            let (units, wind_unit) = bound::units_of(bound.unit);
            (question.units, question.wind_unit) =
                (question.units.or(units), question.wind_unit.or(wind_unit));
        }
        question.units = question.units.or(self.talk.last.as_ref().and_then(|last| last.units));
        *leans = leaned;
        Some(question)
    }

    /// Those of a bare number.
    fn usual_units(&self, sentence: &Sentence, town: Option<&Town>, named: Option<Units>) -> Units {
        let is_imperial = self.asker.units == Units::Imperial
            || town.is_some_and(|town| IMPERIAL_COUNTRIES.contains(&town.country_code.as_str()))
                && !sentence.tokens.iter().any(|token| token.is_han);
        let usual = named.or(self.talk.last.as_ref().and_then(|last| last.units));
        usual.unwrap_or(if is_imperial { Units::Imperial } else { Units::Metric })
    }

    fn question(&self, sentence: &mut Sentence, now: DateTime<Utc>, leans: &mut bool) -> Question {
        let (town, last) = (self.town(sentence), self.talk.last.as_ref());
        let here = local_now(town.as_ref(), now);
        let mut question = Question {
            topics: self.topics(sentence),
            hazards: match (hazards(sentence), last.filter(|_| self.is_fragment)) {
                (none, Some(last)) if none.is_empty() => last.hazards.clone(),
                (named, _) => named,
            },
            tense: operator::tense(sentence),
            is_closed: operator::is_closed(sentence),
            is_about_halt: operator::is_about_halt(sentence),
            is_heavy_coat: sentence.has(&[About(Topic::Coat)])
                && sentence
                    .asking()
                    .any(|at| sentence.is(at, &[Heavy]) && !sentence.is(at, &[Stay])),
            is_least: operator::is_least(sentence),
            ..Question::default()
        };
        if let Some(last) = last.filter(|_| self.is_fragment && question.tense == Tense::Present) {
            question.tense = if last.tense == Tense::Past || !sentence.mentions(&[Time]) {
                last.tense
            } else {
                Tense::Present
            };
        }
        *leans = self.legs(sentence, &mut question, here) || self.is_fragment && last.is_some();

        if town.as_ref().is_some_and(|town| town.elevation.is_some()) {
            sentence.account_for_all(&[Summit]);
        }
        (question.units, question.wind_unit) = bound::units(sentence);
        let usual = self.usual_units(sentence, town.as_ref(), question.units);
        question.bound = bound::find(sentence, &question.topics, usual);
        if let Some(Bound { measure, .. }) = question.bound
            && !question.topics.iter().any(|topic| topic.is_advice() || topic.bears_on(measure))
        {
            question.topics.insert(0, measure);
        }
        operator::choose(sentence, &mut question);
        if self.is_fragment {
            self.talk.lend(&mut question);
        }
        question.is_closed &= !question.is_about_halt;
        // A yes or a no would ignore logic that no pattern covered, so only the facts are told.
        if question.is_closed && question.operator == Operator::Tell && question.form.is_none() {
            let is_long =
                |leg: &Leg| leg.time.as_ref().is_some_and(|time| times::days_in(time, here) > 1);
            let is_many = question.legs.len() > 1 || question.legs.iter().any(is_long);
            let roles: &[_] = if is_many {
                &[Role::Relation, Role::Places, Role::Days, Role::All]
            } else {
                &[Role::Relation]
            };
            question.is_closed = reading::logic(sentence, roles).is_none();
        }
        // The answer repeats the bound, so its figures must be in the same units.
        let (units, wind_unit) =
            question.bound.map_or((None, None), |bound| bound::units_of(bound.unit));
        question.units = units.or(question.units).or(last.and_then(|last| last.units));
        question.wind_unit =
            wind_unit.or(question.wind_unit).or(last.and_then(|last| last.wind_unit));

        if question.form.is_some() && imply::legs_of_form(&mut question, here).is_none() {
            question.form = None;
        }
        let stated = question.legs.clone();
        imply::topics(sentence, &mut question);
        imply::times(sentence, &mut question, here);
        unread::reject_unused(sentence, &question);
        reading::logic(sentence, &[Role::Except]).into_iter().for_each(|at| sentence.reject(at));
        // The extreme is no answer to when it turns, nor a plain bound to a follow-up on a form.
        let asks_turn = sentence.has(&[More]) && sentence.has(&[When]);
        let turn = asks_turn.then(|| reading::logic(sentence, &[Role::Turn])).flatten();
        let is_rebound = (self.is_fragment || sentence.has(&[Again]))
            && question.bound.is_some()
            && last.is_some_and(|it| it.form.is_some());
        let number = sentence.find(&[Number]).filter(|_| is_rebound);
        [turn, number].into_iter().flatten().for_each(|at| sentence.reject(at));
        unread::reject_lost_times(sentence, &question, here);
        imply::chance(sentence, &mut question, here);
        question.unread = unread::words(sentence);
        question.unread.extend(question.unread_time.clone());
        if question.unread.is_empty() && !imply::is_answerable(&question, here) {
            question.unread = unread::operators(sentence);
        }
        if !question.is_fully_read() {
            (question.legs, question.operator) = (stated, Operator::Tell);
            (question.is_closed, question.bound, question.form) = (false, None, None);
        }
        question
    }

    /// The place whose clock, seasons and units the question is read by.
    fn town(&self, sentence: &Sentence) -> Option<Town> {
        let named = sentence.tokens.iter().find_map(|token| token.name.as_ref());
        let before = self.talk.last.as_ref().and_then(|last| last.legs.first()?.place.as_ref());
        let name = named.or(before).or(self.talk.home.as_ref()).or(self.asker.location.as_ref())?;
        if let Lookup::Found(town) = places::lookup_for(name, Lang::En, self.asker) {
            Some(town)
        } else {
            None
        }
    }

    fn topics(&self, sentence: &Sentence) -> Vec<Topic> {
        let mut named: Vec<_> = sentence
            .asking()
            .filter(|&at| intent::is_hint(sentence, at))
            .filter_map(|at| sentence.topic(at))
            .collect();
        // "Will it feel cold" asks whether it is cold.
        if operator::is_closed(sentence) && named.len() > 1 && !sentence.has(&[Number]) {
            named.retain(|&topic| topic != Topic::FeelsLike);
        }
        let is_plan = sentence.mentions(&[Activity]);
        let is_judged = sentence.has(&[Suits, Good])
            || is_plan
                && sentence.find(&[Weather]).is_none_or(|at| sentence.follows(at, &[Activity]));
        let before =
            self.talk.last.as_ref().filter(|_| self.is_fragment || named == [Topic::Bearing]);
        named.extend(before.map_or(Vec::new(), |last| last.topics.clone()));
        named.extend(
            (is_judged && !self.is_fragment && !sentence.has(&[Degree])).then_some(Topic::Outdoors),
        );
        named.extend((named.is_empty() && sentence.has(&[Degree])).then_some(Topic::Temperature));
        // "The weather and the air quality".
        let is_apart =
            |at: usize| [at.wrapping_sub(1), at + 1].iter().all(|&at| sentence.topic(at).is_none());
        let is_listed = |at| {
            sentence.is(at, &[Weather])
                && is_apart(at)
                && sentence.mentions(&[And, Comma, Particle])
                && sentence.has(&[And, How])
                || sentence.is(at, &[About(Topic::Temperature)]) && sentence.is(at + 1, &[And])
        };
        let is_other = |it: &Topic| it.is_air() || it.is_sea();
        let is_both = named.iter().any(is_other) && sentence.asking().any(is_listed);
        named.retain(|&it| !is_both || it != Topic::Temperature);
        let mut topics = topic::settled(named);
        if is_both && topics.iter().all(is_other) {
            topics.insert(0, Topic::Temperature);
        }
        topics
    }

    /// Sets the legs. Whether they took anything from the talk.
    fn legs(&self, sentence: &mut Sentence, question: &mut Question, here: LocalNow) -> bool {
        let backdrop =
            Backdrop { here, region: self.asker.region.as_deref(), earlier: self.talk.days() };
        // A time that follows the talk takes its side of today from there.
        let follows = self.talk.days().is_some() && (self.is_fragment || sentence.has(&[ThatDay]));
        question.legs =
            legs::read(sentence, if follows { Tense::Present } else { question.tense }, backdrop);
        let completed = self.talk.complete(sentence, question, self.is_fragment, here);
        let leans = completed.as_ref().is_some_and(|legs| *legs != question.legs);
        let mut all = completed.unwrap_or_else(|| question.legs.clone());
        if follows && question.tense == Tense::Past && sentence.mentions(&[Time]) {
            all.iter_mut()
                .filter_map(|leg| leg.time.as_mut())
                .for_each(|time| *time = time.looking_back(here));
        }
        // No time that was named may turn into today.
        if let Some(at) = sentence
            .all()
            .find(|&at| sentence.is(at, &[Time]) && !times::is_taken_back(sentence, at))
            && all.iter().any(|leg| leg.time.is_none())
        {
            question.unread_time = Some(sentence.typed(at..at + 1).to_owned());
            sentence.account_for(at..at + 1);
        }
        let has_day =
            all.iter().any(|leg| leg.time.as_ref().is_some_and(|time| !time.is_hours_only()));
        if has_day || self.talk.last.is_some() {
            sentence.account_for_all(&[ThatDay]);
        }
        if let Some(run) = unread::time(sentence, sentence.mentions(&[Time, Length, Years])) {
            question.unread_time = Some(sentence.typed(run.clone()).to_owned());
            sentence.account_for(run);
        }
        let years = sentence
            .find(&[Years])
            .and_then(|at| sentence.number(at))
            .filter(|&count| count <= legs::MOST as f64);
        if let (Some(count), [Leg { place, time, .. }]) = (years, all.as_slice()) {
            sentence.account_for_all(&[Years]);
            // The usual is the mean of ten years.
            if count < legs::MOST as f64 || !sentence.has(&[Mean, Usual]) {
                all = legs::crossed(
                    [place.clone()],
                    &times::past_years(time.as_ref(), count as i32, here),
                );
            }
        }
        // 2016到2025這十年 says it twice.
        if years == Some(all.len() as f64) {
            sentence.account_for_all(&[Years]);
        }
        let is_commute =
            question.topic().is_some() && !question.topics.iter().any(|topic| topic.is_advice());
        let whole_days = |leg: &Leg| Leg {
            time: leg
                .time
                .as_ref()
                .and_then(|time| time.lasting(times::days_in(time, here) as u32, here)),
            ..leg.clone()
        };
        let plain: Vec<_> = all.iter().take(legs::MOST).map(whole_days).collect();
        question.legs = all
            .into_iter()
            .flat_map(|leg| legs::by_hours(sentence, leg, is_commute, here))
            .collect();
        if question.legs.len() > legs::MOST {
            question.legs = plain;
            let is_many = talk::places_of(&question.legs).len() > 1;
            let last = sentence
                .all()
                .rfind(|&at| sentence.is(at, if is_many { &[Place] } else { &[Time, Number] }));
            last.into_iter().for_each(|at| sentence.reject(at));
        }
        let home = legs::home(sentence).or(self.talk.home.clone());
        question
            .legs
            .iter_mut()
            .filter(|leg| leg.place.is_none())
            .for_each(|leg| leg.place.clone_from(&home));
        leans
    }
}
