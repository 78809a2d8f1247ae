//! What a caller asks for, besides the place.

use itertools::Itertools;

use crate::{
    error::{Error, Result},
    lang::Lang,
    report::{
        outlook::{
            activity::{Activity, Criteria, CriteriaError, MAX_CLAUSES},
            conditions::{clause::Clause, parse},
        },
        unit_labels::UnitLabels,
        variable::{Group, Variable},
    },
    text,
    wording::{self, excerpt, say},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct WeatherRequest {
    pub dates: Dates,
    /// Keep a row a day even in a long range.
    pub daily: bool,
    pub details: Details,
    /// The conditions that days are searched for, as they were written.
    pub days_with: Option<String>,
    pub scope: ComparisonScope,
}

/// The comparison that a request is part of, whose figures must all come from one kind of source.
#[derive(Clone, Debug, Default)]
pub(crate) struct ComparisonScope {
    pub dates: Vec<String>,
    /// Its places times its dates.
    pub legs: usize,
    /// The only fields that may be a station's, once it is known which all of them have.
    pub fields: Option<Vec<String>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Dates {
    /// Today, and this many hours from now.
    Coming {
        hours: u32,
    },
    Words(String),
    /// Days before today, and days from today on.
    Around {
        past: u32,
        ahead: u32,
    },
}

/// What enters the text only when it is asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Details {
    pub variables: Vec<Variable>,
    pub hourly: bool,
    pub moon: bool,
    pub twilight: bool,
}

impl From<Dates> for WeatherRequest {
    fn from(dates: Dates) -> Self {
        Self { dates, ..Self::default() }
    }
}

impl Default for Dates {
    fn default() -> Self {
        Self::Coming { hours: 12 }
    }
}

impl From<Option<String>> for Dates {
    fn from(words: Option<String>) -> Self {
        words.map_or_else(Self::default, Self::Words)
    }
}

impl Details {
    /// From names such as `pressure, dew point and hourly`.
    pub fn read(names: Option<&str>, lang: Lang) -> Result<Self> {
        let mut details = Self::default();
        let Some(names) = names else { return Ok(details) };
        let names = text::fold(names).replace(" and ", ",");
        let names = names.split([',', '、', ';', '/', '|', '+', '和']);
        for name in names.map(|name| name.trim_matches([' ', '[', ']', '"', '\''])) {
            match (name, Variable::named(name)) {
                ("", _) => {}
                ("hourly" | "hours" | "by the hour" | "逐时" | "每小时", _) => {
                    details.hourly = true
                }
                ("moon" | "moon phase" | "moon_phase" | "月亮" | "月相", _) => {
                    details.moon = true
                }
                ("twilight" | "dawn" | "dusk" | "曙暮光" | "晨昏蒙影", _) => {
                    details.twilight = true
                }
                ("degree days" | "degree_days" | "degree-days" | "度日" | "度日数", _) => {
                    details
                        .variables
                        .extend([Variable::HeatingDegreeDays, Variable::CoolingDegreeDays])
                }
                ("all", _) => details.variables.extend(Variable::of(Group::Detail)),
                // These are always there.
                (_, Some(Variable::Temperature | Variable::Direction | Variable::Swing)) => {}
                (_, Some(Variable::FeelsLike)) => {
                    details.variables.extend([Variable::FeelsLow, Variable::FeelsHigh])
                }
                (_, Some(variable)) => details.variables.push(variable),
                (_, None) => {
                    let known = Variable::of(Group::Detail).map(Variable::key).join(", ");
                    return Err(unknown_detail(
                        name,
                        &format!("{known}, moon, twilight, hourly"),
                        lang,
                    ));
                }
            }
        }
        details.variables.sort();
        details.variables.dedup();
        Ok(details)
    }

    /// Those that the usual request lacks.
    pub(super) fn extra(&self) -> Vec<Variable> {
        self.variables.iter().copied().filter(|each| each.group() == Group::Detail).collect()
    }
}

/// Whether `details` hold one of `names`, which `|` parts. A Latin one must be a whole word.
pub(crate) fn has_name(details: Option<&str>, names: &str) -> bool {
    let details = text::fold(details.unwrap_or_default());
    let mut words = names.split('|');
    words.any(|name| match name.is_ascii() {
        true => details.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == name),
        false => details.contains(name),
    })
}

/// Refuses `details` unless they hold one of `names`. `known` is what the error offers.
pub(crate) fn only(details: Option<&str>, names: &str, known: &str, lang: Lang) -> Result<()> {
    match details.filter(|_| !has_name(details, names)) {
        Some(text) => Err(unknown_detail(text, known, lang)),
        None => Ok(()),
    }
}

fn unknown_detail(text: &str, known: &str, lang: Lang) -> Error {
    Error::BadArgument(say!(lang, "error-argument-details", text = excerpt(text, 40), known))
}

/// The names for rows by the hour.
pub(crate) const HOURLY: &str = "hourly|hour|hours|时";

/// For `hourly` in the details of a tool that has no rows by the hour.
pub(crate) fn no_hours(tool: &str, lang: Lang) -> Error {
    Error::BadArgument(say!(lang, "error-argument-no-hours", tool))
}

/// The argument `when`.
pub(super) fn criteria(text: &str, units: &UnitLabels, lang: Lang) -> Result<Criteria> {
    Criteria::read(text, units).map_err(|error| match error {
        CriteriaError::TooMany => too_many(lang),
        CriteriaError::Unread(words) => {
            let activities: Vec<_> = Activity::all().map(|it| it.words(lang)).collect();
            let (text, activities) = (excerpt(&words, 40), wording::list(&activities, lang));
            Error::BadArgument(say!(lang, "error-argument-when", text, activities))
        }
    })
}

/// The argument `days_with`. A day has no time of day.
pub(super) fn day_clauses(text: &str, units: &UnitLabels, lang: Lang) -> Result<Vec<Clause>> {
    let unclear = |words: &str| {
        Error::BadArgument(say!(lang, "error-argument-days-with", text = excerpt(words, 60)))
    };
    let clauses = parse::clauses(text, units).map_err(|words| unclear(&words))?;
    match clauses.iter().find(|clause| clause.variable().is_none()) {
        _ if clauses.len() > MAX_CLAUSES => Err(too_many(lang)),
        Some(clause) => Err(unclear(&clause.words(lang))),
        None => Ok(clauses.into_iter().map(Clause::for_a_day).collect()),
    }
}

fn too_many(lang: Lang) -> Error {
    Error::BadArgument(say!(lang, "error-argument-clauses", max = MAX_CLAUSES))
}

/// The variables of `clauses` that the usual request lacks.
pub(super) fn extra_variables(clauses: impl Iterator<Item = Clause>) -> Vec<Variable> {
    let all = clauses.filter_map(Clause::variable).filter(|it| it.group() != Group::Basic);
    all.sorted().dedup().collect()
}
