//! One question, from its pieces to an [`Ask`].

use chrono::{DateTime, Utc};

use super::{
    ask::{Ask, Extreme, FORECAST, Form, Grain, Leg, Tense},
    conditions,
    cues::Cues,
    dialogue::{self, DialogueState},
    form::{Choice, Parts},
    imply, joining, legs,
    pieces::{Piece, Pieces, Role::*},
    times::{self, TimeContext},
    topic::{self, Topic},
};
use crate::{
    asker::Asker,
    clock::Zone,
    dates::{expression::Expression, when::LocalNow},
    lang::Lang,
    places::{self, place::Place as Town},
    report::{
        hazard::Hazard,
        outlook::conditions::clause::{Clause, Kind},
        unit_labels::UnitLabels,
    },
    text::fold,
    units::{self, Units, WindUnit},
};

/// More unread words are not worth naming.
const MOST_UNREAD: usize = 5;

pub(super) struct Reader<'a> {
    pub talk: &'a DialogueState,
    pub asker: &'a Asker,
    pub now: DateTime<Utc>,
}

impl Reader<'_> {
    /// Also whether it took anything from the talk. `message`: what `rules/message.txt` made of it.
    pub fn ask(&self, pieces: &Pieces, message: &Cues) -> (Ask, bool) {
        let (town, last) = (self.town(pieces), self.talk.last.as_ref());
        let zone = town.as_ref().and_then(|it| Zone::named(&it.timezone)).unwrap_or_else(Zone::utc);
        let here = LocalNow {
            now: zone.at(self.now.timestamp()),
            latitude: town.as_ref().map_or(0.0, |it| it.coord.lat),
        };
        let mut cues = Cues::of(pieces.asking());
        cues.extend(
            pieces
                .0
                .iter()
                .flat_map(|it| &it.tags)
                .filter(|it| matches!(it.name, "doing" | "activity" | "place"))
                .cloned(),
        );
        let tense = if cues.has(Future) {
            Tense::Future
        } else if cues.has(Past) {
            Tense::Past
        } else {
            Tense::Present
        };
        let named: Vec<_> = pieces
            .asking()
            .chain(&pieces.0)
            .filter_map(|it| units::Unit::leading(it.value(Unit)?)?.0)
            .collect();
        let mut ask = Ask {
            tense,
            scale: cues.value("scale").map(str::to_owned),
            hazards: hazards(pieces),
            is_about_halt: cues.has(Halt) && !cues.fit("topic=day-off"),
            winter_wear: pieces
                .asking()
                .find(|it| it.is(&[Heavy]) && it.topics().any(|it| it == Topic::Coat))
                .map(|it| it.text.trim().to_owned()),
            is_about_track: cues.fit("typhoon !signal"),
            units: named.iter().find_map(|it| system(*it)).or(last.and_then(|it| it.units)),
            wind_unit: named.iter().find_map(|it| wind(*it)).or(last.and_then(|it| it.wind_unit)),
            ..Ask::default()
        };
        let is_american =
            town.as_ref().is_some_and(|it| Units::of_region(&it.country_code).0 == Units::Imperial);
        let usual = ask.units.unwrap_or(if is_american && !cues.has("chinese") {
            Units::Imperial
        } else {
            self.asker.units
        });
        let usual = &UnitLabels::new(usual, ask.wind_unit.or(self.asker.wind_unit), &[]);
        let conditions = conditions::read(pieces, usual);
        ask.topics = topics(pieces, message, &conditions.measures);
        let (mut unread, leans) = self.legs(pieces, message, &mut cues, &mut ask, here);
        unread.extend(&conditions.unread);
        // With no place named, "to the zorbs" may be one. A limit in an aside may be the asker's own.
        unread.extend(pieces.each(&[Vague]).filter(|&at| !cues.has(Place) && !pieces.is_aside(at)));
        unread.extend(
            pieces
                .each(&[Summit])
                .filter(|_| town.as_ref().is_none_or(|it| it.elevation.is_none())),
        );
        // With one place, "at either end" speaks of another that was not read.
        let is_single = matches!(&ask.legs[..], [only] if only.time.as_ref().is_none_or(|it| times::days_in(it, here) == 1));
        unread.extend(
            pieces
                .find(&[Legs])
                .filter(|_| is_single && ask.topics.len() < 2 && conditions.clauses.len() < 2),
        );
        let is_stated = |&at: &usize| {
            pieces.is_aside(at) && pieces.value(at, Limit).is_some_and(|it| !it.starts_with('~'))
        };
        unread
            .extend(pieces.each(&[Limit]).filter(is_stated).filter(|_| !pieces.mentions(&[Past])));

        cues.note([
            ("rival", message.has("rival")),
            (
                "away",
                self.asker.location.is_some() && cues.has(Place) && self.is_away(town.as_ref()),
            ),
        ]);
        let sides = match &ask.legs[..] {
            [only] => imply::both_sides(pieces, &cues, only, here),
            legs => Some(legs.to_vec()).filter(|it| it.len() == 2),
        };
        let when =
            |leg: &Leg| (leg.place.clone(), leg.time.as_ref().map(|time| time.resolve(here)));
        cues.note([(
            "sides",
            sides.as_ref().is_some_and(|it| it.first().map(when) != it.last().map(when)),
        )]);
        let parts = Parts { pieces, conditions: &conditions, ask: &ask, units: usual, here };
        let cues = parts.cues(cues);
        match parts.choose(&cues) {
            Ok(choice) if unread.is_empty() && ask.unread_time.is_none() => {
                if let (Form::Than(_) | Form::Relation(..), Some(sides)) = (&choice.form, sides) {
                    ask.legs = sides;
                }
                take(&mut ask, choice, &cues, here);
                ask.except = cues.value(Except).and_then(|it| imply::excepted(&ask, it, here));
                if cues.has(Except) && ask.except.is_none() {
                    (ask.form, ask.is_yes_no) = (Form::Tell, false);
                    unread.extend(pieces.find(&[Except]));
                }
                // The answer repeats a bound, so its figures must be in the same units.
                for unit in conditions.bounds().map(|it| it.unit) {
                    (ask.units, ask.wind_unit) =
                        (system(unit).or(ask.units), wind(unit).or(ask.wind_unit));
                }
            }
            Ok(_) => {}
            Err(left) if left.is_empty() => unread.extend(pieces.all()),
            Err(left) => unread.extend(pieces.phrase(left)),
        }
        ask.unread = pieces
            .quoted(unread)
            .into_iter()
            .take(MOST_UNREAD)
            .chain(ask.unread_time.clone())
            .collect();
        ask.unread.dedup();
        (ask, leans || message.has("fragment") && last.is_some())
    }

    /// The place whose clock, seasons and units the question is read by.
    fn town(&self, pieces: &Pieces) -> Option<Town> {
        let before = self.talk.last.as_ref().and_then(|last| last.legs.first()?.place.as_deref());
        let named = pieces.0.iter().find_map(|it| it.value(Place));
        self.find(
            named.or(before).or(self.talk.home.as_deref()).or(self.asker.location.as_deref())?,
        )
    }

    fn find(&self, name: &str) -> Option<Town> {
        places::lookup_for(name, Lang::En, self.asker).found()
    }

    fn is_away(&self, town: Option<&Town>) -> bool {
        let home = || self.find(self.talk.home.as_ref().or(self.asker.location.as_ref())?);
        town.is_some_and(|town| home().is_none_or(|home| home.coord != town.coord))
    }

    /// Sets the legs. Gives the pieces that they could not use, and whether they took anything from the talk.
    fn legs(
        &self,
        pieces: &Pieces,
        message: &Cues,
        cues: &mut Cues,
        ask: &mut Ask,
        here: LocalNow,
    ) -> (Vec<usize>, bool) {
        // A time that follows the talk takes its side of today from there.
        let follows = self.talk.days().is_some() && (message.has("fragment") || cues.has(ThatDay));
        let tense = if follows { Tense::Present } else { ask.tense };
        let region = places::country_of(self.asker);
        let context =
            TimeContext { here, tense, region: region.as_deref(), earlier: self.talk.days() };
        let times::Times { named, mut unread, is_against_season } = times::find(pieces, context);
        cues.note([(Unusual.name(), is_against_season)]);
        let own = legs::read(pieces, &named, context);
        let mut all = self
            .talk
            .complete(pieces, message, &own, ask.tense, here)
            .unwrap_or_else(|| own.clone());
        let (leans, is_alone) = (all != own, dialogue::times_of(&all).len() == 1);
        let is_one_hour = |time: &Expression| {
            is_alone && time.resolve(here).is_ok_and(|it| it.hours.is_some_and(|it| it.len() == 1))
        };
        for time in all.iter_mut().filter_map(|leg| leg.time.as_mut()) {
            if follows && ask.tense == Tense::Past && !named.is_empty() {
                *time = time.looking_back(here);
            }
            // "Leaving at 8 and home from work at 6" has a morning too.
            if pieces.mentions(&[Evening, Homeward])
                && !pieces.mentions(&[Outward])
                && is_one_hour(time)
            {
                *time = time.in_the_evening();
            }
            // 兩點打球打兩個小時.
            if let Some(whole) =
                pieces.0.iter().find_map(|it| lasting(time, it.value(Hours)?.parse().ok()?, here))
            {
                *time = whole;
                *cues = std::mem::take(cues).without(Hours.name());
            }
        }
        // No time that was named may turn into today.
        let lost =
            named.first().map(|it| it.0).filter(|_| all.iter().any(|leg| leg.time.is_none()));
        let vague = pieces
            .each(&[Undated])
            .find(|&at| !pieces.is_aside(at) || pieces.value(at, Undated) == Some("day"))
            .filter(|_| named.is_empty() && !pieces.mentions(&[Length, Years]));
        let unknown =
            pieces.find(&[ThatDay]).filter(|_| named.is_empty() && self.talk.last.is_none());
        ask.unread_time = pieces.quoted(Vec::from_iter(lost.or(vague).or(unknown))).pop();

        // The usual is the mean of ten years.
        match (
            pieces.find(&[Years]).and_then(|at| Some((at, pieces.number(at, Years)? as usize))),
            &all[..],
        ) {
            (Some((_, count)), _)
                if count == all.len() || count == legs::MOST && pieces.has(&[Mean, Usual]) => {}
            (Some((_, count @ ..=legs::MOST)), [Leg { place, time, .. }]) => {
                all = legs::crossed(
                    [place.clone()],
                    &joining::past_years(time.as_ref(), count as i32, here),
                );
            }
            (years, _) => unread.extend(years.map(|it| it.0)),
        }
        let way = pieces.quoted(pieces.each(&[Outward, Homeward]).collect()).concat();
        let is_from_home = !way.is_empty() && !pieces.mentions(&[Place]);
        if let Some(end) = self.asker.places.commute(&way).filter(|_| is_from_home) {
            all = legs::crossed([None, Some(end.to_owned())], &dialogue::times_of(&all));
        }
        let is_commute = ask.topic().is_some() && !ask.topics.iter().any(|topic| topic.is_advice());
        ask.legs = all
            .iter()
            .flat_map(|leg| legs::by_hours(pieces, leg.clone(), is_commute, here))
            .collect();
        if ask.legs.len() > legs::MOST {
            let whole = |time: &Expression| time.lasting(times::days_in(time, here) as u32, here);
            ask.legs = all
                .into_iter()
                .take(legs::MOST)
                .map(|leg| Leg { time: leg.time.as_ref().and_then(whole), ..leg })
                .collect();
            unread.extend(
                pieces
                    .each(if dialogue::places_of(&ask.legs).len() > 1 { &[Place] } else { &[Time] })
                    .next_back(),
            );
        }
        let has_hours = ask
            .legs
            .iter()
            .filter_map(|leg| leg.time.as_ref())
            .any(|time| times::has_hours(time, here));
        unread.extend(
            named
                .iter()
                .filter(|it| it.1.has_clock() && !has_hours && lost.is_none())
                .map(|it| it.0),
        );
        let home = legs::home(pieces).or(self.talk.home.clone());
        ask.legs
            .iter_mut()
            .filter(|leg| leg.place.is_none())
            .for_each(|leg| leg.place.clone_from(&home));
        (unread, leans)
    }
}

/// Gives `ask` the form that was chosen, and all that the row's head says.
fn take(ask: &mut Ask, Choice { form, head }: Choice, cues: &Cues, here: LocalNow) {
    if let Some(topic) = head.value(Topic).and_then(|it| it.parse().ok()) {
        ask.topics = vec![topic];
    }
    if let Form::Search(_, clauses) = &form
        && clauses == &[Clause::Is(Kind::Dry)]
    {
        ask.topics = vec![Topic::Dry];
    }
    if matches!(form, Form::Among(_)) && cues.fit("denied topic=rain") {
        ask.topics = vec![Topic::Dry];
    }
    ask.is_usual = head.has(Usual) || cues.has("habit") && !form.is_departure();
    ask.is_yes_no = cues.has("closed")
        && !cues.has(NoVerdict)
        && !head.has(NoVerdict)
        && !cues.has("two-sided");
    ask.tense = if head.has(Past) && ask.tense == Tense::Present { Tense::Past } else { ask.tense };
    // "Has the rain stopped" asks about now.
    if form == Form::Until && ask.legs.iter().all(|leg| leg.time.is_none()) {
        ask.tense = Tense::Present;
    }
    // Whether July is the rainy season shows only beside the other months.
    if matches!(form, Form::Pick(Grain::Month, _)) && ask.is_usual {
        ask.legs
            .iter_mut()
            .for_each(|leg| drop(leg.time.take_if(|it| times::days_in(it, here) <= 31)));
    }
    if form == Form::Hourly {
        imply::day_by_day(ask, here);
    }
    ask.form = form;
    imply::night(ask, here);
    imply::days_left(ask, here);
    imply::side_of_today(ask, head.has("back"), here);
    if let Some(within) = head.value("within").filter(|it| !ask.is_usual || *it == "today") {
        imply::days(ask, within, here);
    }
    if cues.fit("denied/doing/travel topic=hot/cold/cool/warm")
        && matches!(ask.form, Form::Pick(Grain::Hour, _))
    {
        imply::waking_hours(ask, here);
    }
    // "Least likely to get rain" ranks by the chance, on the days that have one. A week's tells few weeks apart.
    let is_forecast = |leg: &Leg| {
        leg.time.as_ref().and_then(|time| time.extent(here)).is_none_or(|(first, last)| {
            (0..FORECAST).contains(&(last - here.now.date_naive()).num_days())
                && (ask.form.grain().is_some() || first == last)
        })
    };
    if cues.fit("chance/likely topic=rain/dry !topics !past")
        && !ask.is_usual
        && ask.legs.iter().all(is_forecast)
        && let Form::Compare(end) | Form::Than(end) | Form::Pick(_, end) = &mut ask.form
    {
        let is_most = (*end == Extreme::Highest) == (ask.topics == [Topic::Rain]);
        (*end, ask.topics) =
            (if is_most { Extreme::Highest } else { Extreme::Lowest }, vec![Topic::RainChance]);
    }
}

/// A clock time that goes on for so many hours.
fn lasting(time: &Expression, hours: u32, here: LocalNow) -> Option<Expression> {
    let own = time
        .resolve(here)
        .ok()?
        .hours
        .filter(|own| own.len() == 1 && time.has_clock() && (1..=12).contains(&hours))?;
    time.during(own.start..own.start + hours)
}

/// `measures`: those of the limits that named none.
fn topics(pieces: &Pieces, message: &Cues, measures: &[Topic]) -> Vec<Topic> {
    let mut named: Vec<_> = pieces.asking().flat_map(Piece::topics).collect();
    // "Will it feel cold" asks whether it is cold.
    if named.len() > 1 && message.fit("!what !how !how-much !limit") {
        named.retain(|&topic| topic != Topic::FeelsLike);
    }
    named.splice(0..0, measures.iter().copied());
    named.extend(message.has("judged").then_some(Topic::Outdoors));
    named.extend((named.is_empty() && message.has(Degree)).then_some(Topic::Temperature));
    // "The weather and the air quality".
    let is_survey = |it: &Topic| it.is_air() || it.is_sea();
    let is_both = message.has(Both) && named.iter().any(is_survey);
    named.retain(|&it| !is_both || it != Topic::Temperature);
    let mut topics = topic::settled(named);
    topics.splice(0..0, (is_both && topics.iter().all(is_survey)).then_some(Topic::Temperature));
    topics
}

/// What warnings are asked about. A subject that is no known hazard is `Other`, which nothing rules out.
fn hazards(pieces: &Pieces) -> Vec<Hazard> {
    let is_official = |it: Topic| matches!(it, Topic::Warning | Topic::DayOff);
    let subjects = pieces.asking().filter(|it| it.is(&[Topic, Beyond]));
    if !subjects.clone().flat_map(Piece::topics).any(is_official) {
        return Vec::new();
    }
    let mut named: Vec<_> =
        subjects.clone().flat_map(|it| Hazard::named_in(&fold(&it.text))).collect();
    named.extend(
        (named.is_empty() && subjects.into_iter().any(|it| !it.topics().any(is_official)))
            .then_some(Hazard::Other),
    );
    named.dedup();
    named
}

fn system(unit: units::Unit) -> Option<Units> {
    use units::Unit::*;
    match unit {
        Celsius | Mm | Cm | Metre | Km | Hpa => Some(Units::Metric),
        Fahrenheit | Inch | Foot | Mile | InHg => Some(Units::Imperial),
        _ => None,
    }
}

fn wind(unit: units::Unit) -> Option<WindUnit> {
    if let units::Unit::Wind(wind) = unit { Some(wind) } else { None }
}
