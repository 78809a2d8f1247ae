//! From the pieces that cover a question to its form.
//!
//! "Will it rain in both Oslo and Rome tomorrow?" has the best cover `whether` (will it), `is rain`, `frame` (in),
//! `places all` (both), `place`, `frame` (and), `place`, `time`, `frame` (?). That is [`Form::Whether`], with
//! [`Quantifier::All`] over its places.

use chrono::NaiveDate;

use super::{
    aside,
    bound::MOST_CELSIUS,
    cover::{self, Piece, Role},
    form::{Form, Quantifier, Relation, Test},
    lattice::Lattice,
    sentence::Sentence,
};
use crate::{
    dates::{days::TimeUnit, expression::Expression, when::LocalNow},
    report::{
        outlook::{
            activity::Wish,
            conditions::{
                clause::{Bound, Clause, Kind},
                parse,
            },
        },
        variable::{Group, Variable},
    },
    text::number,
    units::{Unit, Units},
};

/// What the legs of a question come to.
pub(super) struct Setting {
    pub legs: usize,
    /// Of the first leg.
    pub days: Option<(NaiveDate, NaiveDate)>,
    pub units: Units,
    pub here: LocalNow,
    pub is_past: bool,
}

/// The pieces of a question that the patterns cover in full.
pub(super) struct Reading {
    pieces: Vec<Piece>,
    is_throughout: bool,
    except: Option<String>,
}

impl Reading {
    pub fn of(sentence: &Sentence) -> Option<Self> {
        let lattice = Lattice::new(sentence);
        let mut pieces = cover::best(&lattice)?;
        // "I can't stand anything over 30" turns its limit round, so a clause with one must be read in full.
        for clause in aside::clauses(sentence) {
            let bytes = sentence.bytes(clause);
            let own = || {
                pieces.iter().filter(|it| bytes.start < it.bytes.end && it.bytes.end <= bytes.end)
            };
            let has_limit = own().any(|it| {
                it.role == Role::Need
                    || it.role == Role::Is && it.meaning.contains(number::is_numeral)
            });
            let is_loose = |it: &Piece| {
                it.role == Role::Unread
                    || it.role == Role::Purpose && own().all(|it| it.role != Role::Can)
            };
            (!has_limit || !own().any(is_loose)).then_some(())?;
        }
        // Of an aside, only what the asker needs or will be doing counts: "I hate the cold" asks nothing.
        let is_aside = |piece: &Piece| {
            lattice
                .token(lattice.skip_space(piece.bytes.start))
                .is_some_and(|it| sentence.token(it.0, |it| it.is_aside))
        };
        pieces.retain(|it| match it.role {
            Role::Frame | Role::Unread => false,
            Role::Need
            | Role::Except
            | Role::Length
            | Role::Count
            | Role::Activity
            | Role::Place
            | Role::Time => true,
            Role::Is => !is_aside(it) || it.meaning.contains(number::is_numeral),
            _ => !is_aside(it),
        });
        // 明天整天 is one time.
        let is_whole = |it: &Piece| {
            it.role == Role::Throughout
                || it.role == Role::Time
                    && cover::occurs(&lattice, &[Role::Throughout], it.bytes.clone())
        };
        let except = pieces.iter().find(|it| it.role == Role::Except);
        let except = except.and_then(|it| Some(sentence.time(it.meaning.parse().ok()?).to_owned()));
        let reading = Self { is_throughout: pieces.iter().any(is_whole), except, pieces };
        reading.is_one_ask().then_some(reading)
    }

    /// "Or" joins only places and times, and two conditions with a question each are no conjunction.
    fn is_one_ask(&self) -> bool {
        let roles: Vec<_> = self.pieces.iter().map(|it| it.role).collect();
        let is_leg = |role: &Role| matches!(role, Role::Place | Role::Time);
        let mut between =
            roles.iter().skip_while(|it| **it != Role::Is).skip_while(|it| **it != Role::Whether);
        roles.windows(2).all(|pair| !matches!(pair, [Role::Or, next] if !is_leg(next)))
            && (self.has(Role::Can) || !between.any(|it| *it == Role::Is))
            && self.each(Role::Count).count()
                == self.each(Role::Length).filter(|it| it.is_empty()).count()
            && (self.has(Role::Can) || self.has(Role::Need) || !self.has(Role::Purpose))
            && [Role::Except, Role::Relation, Role::Turn]
                .iter()
                .all(|&it| self.each(it).count() < 2)
    }

    fn each(&self, role: Role) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter(move |it| it.role == role).map(|it| it.meaning.as_str())
    }

    pub fn has(&self, role: Role) -> bool {
        self.each(role).next().is_some()
    }

    pub fn has_any(&self, roles: &[Role]) -> bool {
        self.pieces.iter().any(|it| roles.contains(&it.role))
    }

    /// The role of the piece that has this byte.
    pub fn role_at(&self, at: usize) -> Option<Role> {
        let next = self.pieces.get(self.pieces.partition_point(|it| it.bytes.end <= at))?;
        (next.bytes.start <= at).then_some(next.role)
    }

    /// `Whether(will it) Is(rain) Place(Oslo)`
    pub fn trace(&self, sentence: &Sentence) -> String {
        let each = |it: &Piece| {
            format!("{:?}({})", it.role, sentence.folded.original(it.bytes.clone()).trim())
        };
        self.pieces.iter().map(each).collect::<Vec<_>>().join(" ")
    }

    pub fn is_closed(&self) -> bool {
        // "Is there a window" asks whether, too.
        self.has_any(&[Role::Whether, Role::Can, Role::Days, Role::All])
            && self.each(Role::When).all(|it| it == "window" && self.has(Role::Whether))
            && !self.has_any(&[Role::CountHours, Role::WhichDays, Role::Turn, Role::Lasts])
    }

    /// Those of the asker's words, with a bare number read in `units`.
    pub fn clauses(&self, units: Units) -> Option<Vec<Clause>> {
        let text: Vec<_> = self.each(Role::Is).chain(self.each(Role::Need)).collect();
        let read = |units: Units| {
            text.iter().map(|it| parse::clauses(it, &units.into()).ok()).collect::<Option<Vec<_>>>()
        };
        let all = read(units)?.concat();
        let is_absurd = |it: Bound| it.unit == Unit::Celsius && it.value > MOST_CELSIUS;
        let mut all = if all.iter().flat_map(|it| it.bounds()).any(is_absurd) {
            read(Units::Imperial)?.concat()
        } else {
            all
        };
        // In "will the wind drop below 10 knots", the first word only names what is measured.
        let bounded: Vec<_> =
            all.iter().flat_map(|it| it.bounds()).map(|it| it.variable.metric()).collect();
        let names = |it: &Clause| {
            matches!(
                it,
                Clause::Is(
                    Kind::Windy | Kind::Wet | Kind::Snowy | Kind::Hot | Kind::Warm | Kind::Cold
                )
            ) && it.variable().is_some_and(|it| bounded.contains(&it.metric()))
        };
        all.retain(|it| !names(it));
        all.dedup();
        Some(all)
    }

    /// `None` if the pieces make no form, or one so plain that it needs none of these.
    pub fn form(&self, setting: &Setting) -> Option<Form> {
        let clauses = self.clauses(setting.units)?;
        let only = |roles: &[Role]| {
            let is_allowed = |role| {
                roles.contains(&role) || matches!(role, Role::Place | Role::Time | Role::Whether)
            };
            self.pieces.iter().all(|it| is_allowed(it.role))
        };
        if let Some(meaning) = self.each(Role::Relation).next() {
            return relation(meaning, setting.units)
                .filter(|_| only(&[Role::Relation, Role::All]) && self.is_closed());
        }
        if self.has(Role::Turn) || self.has(Role::Lasts) {
            let is_open = only(&[Role::Turn, Role::Lasts, Role::When, Role::WhichDays, Role::Is])
                && !setting.is_past;
            return self.turn(&clauses).filter(|_| {
                is_open
                    && setting.days.is_none_or(|days| {
                        days.0 < days.1 || self.has(Role::Lasts) || !self.has(Role::Time)
                    })
            });
        }
        let is_timed = self.has_any(&[Role::When, Role::CountHours, Role::Length, Role::Activity]);
        let has_logic = self.has_any(&[Role::Places, Role::Days, Role::All, Role::Except]);
        if is_timed && !has_logic {
            return self.hours(&clauses, setting);
        }
        let is_daily = |it: &Clause| {
            it.variable().is_some_and(|it| matches!(it.group(), Group::Basic | Group::Detail))
        };
        (!is_timed && clauses.iter().all(is_daily)).then_some(())?;
        let clauses: Vec<_> = match self.is_throughout || self.has(Role::Can) {
            true => clauses,
            false => clauses.into_iter().map(Clause::for_a_day).collect(),
        };
        match self.has(Role::WhichDays) {
            true => (clauses.len() > 1 && !has_logic && !self.is_throughout)
                .then_some(Form::Days(clauses)),
            false => self.test(clauses, setting).map(Form::Whether),
        }
    }

    fn turn(&self, clauses: &[Clause]) -> Option<Form> {
        let word = match (self.each(Role::Turn).next(), clauses) {
            (Some(word), []) => word,
            (Some("hot") | None, [Clause::Is(Kind::Hot | Kind::Warm)]) => "hot",
            (Some("cold") | None, [Clause::Is(Kind::Cold)]) => "cold",
            _ => return None,
        };
        let is_when = self.has(Role::When) || self.has(Role::WhichDays);
        let (is_warmer, spell) = match (word, self.has(Role::Lasts)) {
            ("hot", true) => (false, Some(Kind::Hot)),
            ("cold", true) => (true, Some(Kind::Cold)),
            ("warmer" | "hot" | "colder" | "cold", false) if is_when => {
                (matches!(word, "hot" | "warmer"), None)
            }
            _ => return None,
        };
        Some(Form::Turn { is_warmer, spell })
    }

    fn hours(&self, clauses: &[Clause], setting: &Setting) -> Option<Form> {
        let mut activities: Vec<_> = self.each(Role::Activity).collect();
        activities.dedup();
        let least = self
            .each(Role::Length)
            .chain(self.each(Role::Count))
            .find_map(number::signed)
            .map(|it| it.value.ceil() as u32);
        let is_counted = self.has(Role::CountHours);
        let stated =
            activities.iter().map(|&it| it.to_owned()).chain(clauses.iter().map(Clause::to_string));
        let when = stated.collect::<Vec<_>>().join(", ");
        let wish = Wish::read(&when, &setting.units.into()).ok()?;
        let is_open = is_counted || self.has(Role::When) || self.has(Role::WhichDays);
        let is_choice = self.has(Role::Can) || self.each(Role::When).any(|it| !it.is_empty());
        // "Will it rain on my run" asks about rain, and "when is sunrise" about the sun.
        let is_of_rain = !is_open && self.each(Role::Is).any(|it| !it.contains(number::is_numeral));
        let is_of_sun = self.has(Role::When)
            && wish.clauses.iter().any(|it| matches!(it, Clause::Is(Kind::Sunrise | Kind::Sunset)));
        let is_asked = match wish.activity {
            Some(_) => {
                (is_choice || is_open && !clauses.is_empty())
                    && !is_of_rain
                    && !is_of_sun
                    && !self.has(Role::Purpose)
            }
            None => {
                is_open || self.is_closed() && !self.has(Role::Purpose) && self.has(Role::Count)
            }
        };
        let is_one_day = setting.days.is_some_and(|days| days.0 == days.1);
        // The next rain or frost, and the best day for an outing, are questions about days.
        let is_of_hours = match (wish.activity, clauses) {
            // The result has the hours of sunshine itself.
            (None, [Clause::Is(Kind::Sunny)]) if is_counted => false,
            _ if is_counted || least.is_some() => true,
            (Some(activity), []) => {
                self.has(Role::When) && !setting.is_past || !activity.is_outing()
            }
            (None, [one]) => {
                !one.bounds().is_empty() && is_one_day
                    || self.has(Role::Need)
                    || self.each(Role::When).any(|it| it == "window")
            }
            _ => true,
        };
        (is_asked && is_of_hours).then_some(Form::Hours { when, least, is_counted })
    }

    fn test(&self, clauses: Vec<Clause>, setting: &Setting) -> Option<Test> {
        let quantifier = |role| {
            self.each(role)
                .next()
                .map(|it| if it == "any" { Quantifier::Any } else { Quantifier::All })
        };
        // To "neither" and "not on either", a yes would mislead.
        let is_denied = self.each(Role::Is).any(|it| it.starts_with("not "));
        self.each(Role::Places).all(|it| it == "all" || it == "any" && !is_denied).then_some(())?;
        let all = self.has(Role::All).then_some(Quantifier::All);
        let (is_several, is_range) =
            (setting.legs > 1, setting.days.is_some_and(|days| days.0 < days.1));
        let legs =
            quantifier(Role::Places).or(self.has(Role::Or).then_some(Quantifier::Any)).or(all);
        let days = quantifier(Role::Days).or(all.filter(|_| !is_several));
        // "Both days" may be two legs, and "both" the days of a weekend.
        let (legs, days) = if is_several { (legs.or(days), days) } else { (None, days.or(legs)) };
        let days = days.or(self
            .is_throughout
            .then_some(Quantifier::All)
            .filter(|_| clauses.len() > 1 || legs.is_some()));
        let is_limit = self.has(Role::Can) || self.has(Role::Purpose);
        let has_bound = clauses.iter().any(|it| !it.bounds().is_empty());
        let is_plain = clauses.len() < 2
            && legs.is_none()
            && days.filter(|_| is_range).is_none()
            && self.except.is_none()
            && !is_limit
            && !(self.is_throughout && has_bound);
        // 冷不冷 asks one thing.
        let is_twofold = clauses
            .iter()
            .any(|it| matches!(it, Clause::Not(kind) if clauses.contains(&Clause::Is(*kind))))
            || clauses.contains(&Clause::Is(Kind::Wet)) && clauses.contains(&Clause::Is(Kind::Dry));
        (self.is_closed()
            && !clauses.is_empty()
            && !is_plain
            && !is_twofold
            && (has_bound || !is_limit))
            .then_some(())?;

        // A day's figure for these is a mean or a peak, which does not show that every hour keeps a limit.
        let is_shown = |it: Bound| match it.variable {
            Variable::Temperature | Variable::FeelsLike | Variable::Low | Variable::High => true,
            Variable::Wind
            | Variable::Gusts
            | Variable::Uv
            | Variable::Chance
            | Variable::Precipitation
            | Variable::Snowfall => !it.relation.is_floor(),
            _ => false,
        };
        (!(self.is_throughout || is_limit)
            || clauses.iter().flat_map(|it| it.bounds()).all(is_shown))
        .then_some(())?;

        // Unless it says, rain on one day is rain, and one wet day spoils "dry".
        let is_event = |it: &Clause| {
            matches!(
                it,
                Clause::Is(Kind::Wet | Kind::Snowy | Kind::Thundery | Kind::Foggy | Kind::Frosty)
            ) || clauses.len() == 1 && has_bound && !self.is_throughout && !is_limit
        };
        let usual = if clauses.iter().any(is_event) { Quantifier::Any } else { Quantifier::All };
        let except = match &self.except {
            Some(words) => Some(excepted(words, setting)?),
            None => None,
        };
        Some(Test {
            legs: legs.unwrap_or(usual),
            days: days.unwrap_or(usual),
            except,
            is_limit,
            clauses,
        })
    }
}

/// The days that `words` name among those asked about: "Saturday" may be next week's.
fn excepted(words: &str, Setting { days, here, .. }: &Setting) -> Option<(NaiveDate, NaiveDate)> {
    let (time, (first, last)) = (Expression::parse(words, None, *here)?, (*days)?);
    time.resolve(*here).ok()?.hours.is_none().then_some(())?;
    let weeks = [0, 1, -1]
        .into_iter()
        .filter_map(|by| time.shifted(by, TimeUnit::Week, *here)?.extent(*here));
    weeks.into_iter().find(|days| first <= days.0 && days.1 <= last && *days != (first, last))
}

/// `as +temperature`, `alike +temperature`, or `>5 degrees -temperature`.
fn relation(meaning: &str, units: Units) -> Option<Form> {
    let (kind, quality) = meaning.rsplit_once(' ')?;
    let sign = if quality.starts_with('-') { -1.0 } else { 1.0 };
    let variable = Variable::named(quality.get(1..)?)?;
    Some(Form::Relation(
        variable,
        match kind {
            "as" => Relation::AtLeastAs(sign),
            "alike" => Relation::Alike,
            gap => {
                let clauses =
                    parse::clauses(&format!("{} {gap}", variable.key()), &units.into()).ok()?;
                Relation::By(
                    sign,
                    clauses.first()?.bounds().pop().filter(|it| it.variable == variable)?,
                )
            }
        },
    ))
}

/// The token where a word of logic begins, in a question that the patterns did not cover.
pub(super) fn logic(sentence: &Sentence, roles: &[Role]) -> Option<usize> {
    let lattice = Lattice::new(sentence);
    sentence.tokens.iter().position(|it| {
        // An exception matters even in a remark beside the question.
        let counts = it.name.is_none() && (!it.is_aside || roles == [Role::Except]);
        counts && cover::occurs(&lattice, roles, it.range.start..it.range.start + 1)
    })
}
