//! The forms of question that patterns read: logic, conditions, times to do things, and turns of the weather.

use chrono::NaiveDate;

use crate::report::{
    outlook::conditions::clause::{Bound, Clause, Kind},
    variable::Variable,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    Whether(Test),
    /// The first leg against the second.
    Relation(Variable, Relation),
    /// The days that meet them all.
    Days(Vec<Clause>),
    /// `when` is as `find_time` takes it.
    Hours {
        when: String,
        least: Option<u32>,
        is_counted: bool,
    },
    /// When it gets warmer or colder. `spell` is the kind of weather whose end is asked about.
    Turn {
        is_warmer: bool,
        spell: Option<Kind>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Test {
    pub clauses: Vec<Clause>,
    pub legs: Quantifier,
    pub days: Quantifier,
    pub except: Option<(NaiveDate, NaiveDate)>,
    /// It is the asker's limit for doing something outside.
    pub is_limit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantifier {
    Any,
    All,
}

/// The sign is 1 where more is asked about, and -1 where less is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Relation {
    Alike,
    AtLeastAs(f64),
    /// The first leads by a gap that keeps this bound.
    By(f64, Bound),
}
