//! What a caller asks for, besides the place.

use crate::{
    error::{Error, Result},
    lang::Lang,
    report::variable::{Group, Variable},
    text,
    wording::{excerpt, say},
};

#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    pub dates: Dates,
    /// Keep a row a day even in a long range.
    pub daily: bool,
    pub details: Details,
    /// A condition that days are searched for, as it was written.
    pub days_with: Option<String>,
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
}

impl From<Dates> for Inquiry {
    fn from(dates: Dates) -> Self {
        Self { dates, daily: false, details: Details::default(), days_with: None }
    }
}

impl From<Option<String>> for Dates {
    fn from(words: Option<String>) -> Self {
        words.map_or(Self::Coming { hours: 12 }, Self::Words)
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
                ("all", _) => details.variables.extend(Variable::of(Group::Detail)),
                // These are always there.
                (_, Some(Variable::Temperature | Variable::Direction | Variable::Swing)) => {}
                (_, Some(Variable::FeelsLike)) => {
                    details.variables.extend([Variable::FeelsLow, Variable::FeelsHigh])
                }
                (_, Some(variable)) => details.variables.push(variable),
                (_, None) => {
                    let known: Vec<_> =
                        Variable::of(Group::Detail).map(Variable::key).chain(["hourly"]).collect();
                    let (text, known) = (excerpt(name, 40), known.join(", "));
                    return Err(Error::BadArgument(say!(
                        lang,
                        "error-argument-details",
                        text = text,
                        known = known
                    )));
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

/// For `hourly` in the details of a tool that has no rows by the hour.
pub(crate) fn no_hours(tool: &str, lang: Lang) -> Error {
    Error::BadArgument(say!(lang, "error-argument-no-hours", tool = tool))
}
