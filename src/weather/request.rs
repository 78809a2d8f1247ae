//! What a caller asks for, besides the place.

use chrono::{DateTime, Days, FixedOffset};

use crate::{
    dates::{self, DateError, When},
    error::{Error, Result},
    lang::Lang,
    places::place::Coord,
    units::Units,
    wording::{excerpt, say},
};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub dates: Dates,
    pub units: Units,
    pub lang: Lang,
    /// Keep a row a day even in a long range.
    pub daily: bool,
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

impl Request {
    /// The days meant, by the place's own clock and seasons.
    pub(super) fn when(&self, now: DateTime<FixedOffset>, at: Coord) -> Result<When> {
        let today = now.date_naive();
        let (start, end) = match &self.dates {
            Dates::Words(words) => {
                return dates::resolve_at(words, now, at.lat)
                    .map_err(|error| self.explain(error, words));
            }
            Dates::Coming { .. } => (today, today),
            &Dates::Around { past, ahead } => {
                (today - Days::new(past.into()), today + Days::new(ahead.into()) - Days::new(1))
            }
        };
        Ok(When { start, end, hours: None, is_now: false })
    }

    fn explain(&self, error: DateError, words: &str) -> Error {
        let key = match error {
            DateError::NotUnderstood => "error-date-not-understood",
            DateError::NoSuchDate => "error-date-no-such",
            DateError::Reversed => "error-date-reversed",
            DateError::BeforeRecords => "error-date-before-records",
            DateError::TooLong => "error-date-too-long",
        };
        Error::BadDate(say!(self.lang, key, words = excerpt(words, 60)))
    }
}
