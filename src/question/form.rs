//! The form of a question: the row of `rules/forms.txt` that takes all its tags, as a type.

use super::{
    ask::{self, Ask, Extreme, FORECAST, Form, Leg, Quantifier, Test},
    conditions::Conditions,
    cues::{Cues, FORMS},
    dialogue,
    pieces::{Piece, Pieces, Role::*},
    times,
    topic::Topic,
};
use crate::{
    dates::{expression::Expression, when::LocalNow},
    lexicon::notation::Tag,
    report::{
        outlook::{
            activity::{self, Criteria},
            conditions::{
                clause::{Clause, Kind},
                parse,
            },
        },
        unit_labels::UnitLabels,
        variable::Variable,
    },
};

/// All that a form is made from.
pub(super) struct Parts<'a> {
    pub pieces: &'a Pieces,
    pub conditions: &'a Conditions,
    /// With its legs and topics.
    pub ask: &'a Ask,
    /// Those of a bare number.
    pub units: &'a UnitLabels,
    pub here: LocalNow,
}

/// A row that fits.
pub(super) struct Choice {
    pub form: Form,
    pub head: Cues,
}

impl Parts<'_> {
    /// What the table asks about the legs, the topics and the conditions, and what it draws from that.
    pub fn cues(&self, cues: Cues) -> Cues {
        let (Ask { legs, topics, .. }, here) = (self.ask, self.here);
        let times = dialogue::times_of(legs);
        let days = times.first().map(|time| times::days_in(time, here));
        let ahead = times
            .first()
            .and_then(|it| it.extent(here))
            .map(|it| (it.0 - here.now.date_naive()).num_days());
        let when =
            |leg: &Leg| (leg.place.clone(), leg.time.as_ref().map(|time| time.resolve(here)));
        let is_yearly = times.iter().all(Expression::is_any_year);
        let activity = cues.value(Activity).and_then(activity::Activity::named);
        let is_hourly = self.limit(&cues).is_some_and(|it| it.hour.is_some());
        let mut cues = cues.without(Topic.name());
        cues.extend(topics.iter().map(|&it| Tag::new(Topic.name(), <&str>::from(it))));
        cues.note(self.conditions.facts(cues.has(Throughout) || cues.has(Need)));
        cues.note([
            ("several", legs.len() > 1),
            ("pair", matches!(&legs[..], [one, other] if when(one) != when(other))),
            (
                "uneven",
                times.iter().any(|time| Some(times::days_in(time, here)) > days.map(|it| it + 1)),
            ),
            ("one-time", times.len() < 2),
            ("dated", days.is_some()),
            ("day", days == Some(1)),
            ("range", days > Some(1)),
            ("season", days >= Some(28) && ahead.zip(days).is_some_and(|it| it.0 + it.1 <= 0)),
            ("long", days > Some(31)),
            ("yearly", is_yearly),
            ("far", is_yearly && ahead >= Some(FORECAST)),
            ("topics", topics.len() > 1),
            ("normal", topics.iter().all(|it| it.has_normal())),
            ("survey", topics.iter().any(|it| it.is_air() || it.is_sea())),
            ("chore", activity.is_some_and(|it| !it.is_outing())),
            // Only so many days come with their hours.
            ("told", !is_hourly || days <= Some(FORECAST)),
        ]);
        cues.derived(&FORMS)
    }

    /// The first row that fits and takes every tag. Without one, the pieces that the nearest row leaves.
    pub fn choose(&self, cues: &Cues) -> Result<Choice, Vec<usize>> {
        let is_left = |row, piece: &Piece| {
            !piece.is_aside
                && piece.tags.iter().any(|tag| {
                    cues.has(tag.name) && !FORMS.takes("quiet", tag) && !FORMS.takes(row, tag)
                })
        };
        let left = |row| {
            self.pieces
                .all()
                .filter(|&at| self.pieces.0.get(at).is_some_and(|it| is_left(row, it)))
                .collect()
        };
        let mut nearest: Vec<usize> = left("");
        for &(head, row) in
            FORMS.rows.iter().filter(|it| it.0.starts_with("form=") && cues.fit(it.1))
        {
            let head = Cues::written(head);
            let Some(form) = self.form(cues, head.value("form").unwrap_or_default()) else {
                continue;
            };
            let left: Vec<_> = left(row);
            if left.is_empty() {
                return Ok(Choice { form, head });
            }
            nearest = std::cmp::min_by_key(nearest, left, Vec::len);
        }
        Err(nearest)
    }

    fn form(&self, cues: &Cues, name: &str) -> Option<Form> {
        // "The lowest low" is the coldest, not the least cold.
        let is_less = cues.has(Less) && self.ask.topic() != Some(Topic::Low);
        let is_denied = self
            .pieces
            .asking()
            .any(|it| it.is(&[Denied]) && it.topics().any(|it| Some(it) == self.ask.topic()));
        // The most pollution is the least good air.
        let is_reversed = is_denied != cues.fit("inverse !good");
        let end = if is_less == is_reversed { Extreme::Highest } else { Extreme::Lowest };
        let is_warmer = !self.ask.topic().is_some_and(Topic::is_low_end);
        Some(match name {
            "tell" => Form::Tell,
            "hourly" => Form::Hourly,
            "limit" => Form::Limit(self.limit(cues)?),
            "whether" => Form::Whether(self.test(cues)?),
            "among" => Form::Among(self.limit(cues)),
            "compare" => Form::Compare(end),
            "than" => Form::Than(end),
            "relation" => self.relation(cues, is_warmer != is_less)?,
            "until" => Form::Until,
            "hours" | "count-hours" => self.hours(cues, name == "count-hours")?,
            "turn" => Form::Turn { is_warmer, spell: None },
            "spell" => Form::Turn {
                is_warmer: !is_warmer,
                spell: Some(if is_warmer { Kind::Hot } else { Kind::Cold }),
            },
            "departure" => Form::Departure(end),
            "trend" => {
                Form::Trend(end, cues.value("epoch").map_or(Some(1940), |it| it.parse().ok())?)
            }
            "record" => Form::Record(end),
            "drought" => Form::Search(ask::Sought::Last, vec![Clause::Is(Kind::Wet)]),
            "dry-days" => Form::Search(ask::Sought::Count, vec![Clause::Is(Kind::Dry)]),
            _ => match name.strip_prefix("pick-") {
                Some(grain) => Form::Pick(grain.parse().ok()?, end),
                None => Form::Search(name.parse().ok()?, self.for_days(cues)),
            },
        })
    }

    /// A day reaches a temperature by its high or its low, and keeps one by the other.
    fn for_days(&self, cues: &Cues) -> Vec<Clause> {
        let for_a_day = |clause: &Clause| match *clause {
            Clause::Bound(mut bound) if cues.has(Throughout) => {
                bound.variable = bound.deciding();
                Clause::Bound(bound)
            }
            other => other.for_a_day(),
        };
        self.conditions.clauses.iter().map(for_a_day).collect()
    }

    fn limit(&self, cues: &Cues) -> Option<ask::Limit> {
        use Variable::*;
        let bound = self.for_days(cues).into_iter().find_map(|it| it.bounds().pop())?;
        let is_floor = bound.relation.is_floor();
        let is_hourly = match bound.variable {
            Humidity | Pressure | DewPoint | CloudCover => !cues.has(Mean),
            // "Under 20" is said of the top speed, and "drop below 20" of a lull.
            Wind | Gusts => {
                if is_floor {
                    cues.has(Throughout)
                } else {
                    cues.has(Trend)
                }
            }
            _ => false,
        };
        let hour =
            if is_floor == cues.has(Throughout) { Extreme::Lowest } else { Extreme::Highest };
        Some(ask::Limit { bound, hour: is_hourly.then_some(hour) })
    }

    fn test(&self, cues: &Cues) -> Option<Test> {
        let (is_limit, is_several) =
            (cues.has(Need) || cues.has(Can) && cues.has(Doing), cues.has("several"));
        let is_throughout = cues.has(Throughout) || is_limit;
        let clauses =
            if is_throughout { self.conditions.clauses.clone() } else { self.for_days(cues) };
        let said = |role| cues.value(role).and_then(|it| it.parse::<Quantifier>().ok());
        let all = cues.has(All).then_some(Quantifier::All);
        let legs = said(Legs).or(cues.fit("or/which/where").then_some(Quantifier::Any)).or(all);
        let days = said(Days).or(all.filter(|_| !is_several));
        // "Both days" may be two legs, and "both" the days of a weekend.
        let (legs, days) = if is_several { (legs.or(days), days) } else { (None, days.or(legs)) };
        // Unless it says, rain on one day is rain, and one wet day spoils "dry".
        let is_event = |it: &Clause| match it {
            Clause::Is(kind) => matches!(
                kind,
                Kind::Wet | Kind::Snowy | Kind::Thundery | Kind::Foggy | Kind::Frosty
            ),
            _ => clauses.len() == 1 && !it.bounds().is_empty(),
        };
        let usual = if !is_throughout && clauses.iter().any(is_event) {
            Quantifier::Any
        } else {
            Quantifier::All
        };
        Some(Test { legs: legs.unwrap_or(usual), days: days.unwrap_or(usual), is_limit, clauses })
    }

    fn relation(&self, cues: &Cues, is_more: bool) -> Option<Form> {
        let variable = self.ask.topic().map_or(Some(Variable::Temperature), Topic::variable)?;
        let sign = if is_more { 1.0 } else { -1.0 };
        let relation = match (cues.value(Gap), cues.value(Relation)) {
            (Some(gap), _) => {
                let clauses =
                    parse::clauses(&format!("{} {gap}", variable.key()), self.units).ok()?;
                ask::Relation::By(
                    sign,
                    clauses.first()?.bounds().pop().filter(|it| it.variable == variable)?,
                )
            }
            (None, Some("alike")) => ask::Relation::Alike,
            (None, _) => ask::Relation::AtLeastAs(sign),
        };
        Some(Form::Relation(variable, relation))
    }

    fn hours(&self, cues: &Cues, is_counted: bool) -> Option<Form> {
        let number = |role| cues.value(role).and_then(|it| it.parse::<f64>().ok());
        let least =
            number(Hours).or(number(Span).map(|days| days * 24.0)).map(|it| it.ceil() as u32);
        // "I won't walk in the wet" only says why one asks. Who counts the rain on a walk wants no walk.
        let is_remark = |own: &Piece| {
            self.pieces.0.iter().any(|it| it.is_aside && it.clause == own.clause && it.is(&[Topic]))
        };
        // No activity goes on for days, so those are the weather's alone.
        let is_days = least > Some(24) && !self.conditions.clauses.is_empty();
        let counts = |it: &&Piece| {
            !is_counted && !is_days && (!is_remark(it) || self.conditions.clauses.is_empty())
        };
        let activities = self.pieces.0.iter().filter(counts).filter_map(|it| it.value(Activity));
        let mut stated = Vec::from_iter(
            activities
                .chain(
                    (!is_counted && cues.fit("doing !activity !hours !limit"))
                        .then_some("outdoors"),
                )
                .min_by_key(|it| *it == "outdoors")
                .map(str::to_owned),
        );
        // "Can I mow, or will it rain" wants no rain.
        // "When will the wind stop" wants none.
        let wanted = |clause: &Clause| match *clause {
            // Sunny days in a row have their nights.
            Clause::Is(Kind::Sunny) if cues.has(Span) => Clause::Is(Kind::Clear).to_string(),
            Clause::Is(kind) if cues.fit("stop !count") => Clause::Not(kind).to_string(),
            other => other.to_string(),
        };
        let is_wanted = |it: &&Clause| stated.is_empty() || **it != Clause::Is(Kind::Wet);
        stated.extend(
            self.conditions.clauses.iter().filter(is_wanted).map(wanted).collect::<Vec<_>>(),
        );
        let when = stated.join(", ");
        Criteria::read(&when, self.units).ok()?;
        Some(Form::Hours { when, least, is_counted })
    }
}
