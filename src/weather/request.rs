//! What a caller asks for, besides the place.

use chrono::{DateTime, Days, FixedOffset};

use crate::{
    dates::{self, DateError, When},
    error::{Error, Result},
    lang::Lang,
    places::place::Coord,
    wording::{excerpt, say},
};

#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    pub dates: Dates,
    /// Keep a row a day even in a long range.
    pub daily: bool,
}

impl From<Dates> for Inquiry {
    fn from(dates: Dates) -> Self {
        Self { dates, daily: false }
    }
}

impl From<Option<String>> for Dates {
    fn from(words: Option<String>) -> Self {
        words.map_or(Self::Coming { hours: 12 }, Self::Words)
    }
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

impl Dates {
    /// The days meant, by the place's own clock and seasons.
    pub(super) fn when(&self, now: DateTime<FixedOffset>, at: Coord, lang: Lang) -> Result<When> {
        let today = now.date_naive();
        let (start, end) = match self {
            Dates::Words(words) => {
                return dates::resolve_at(words, now, at.lat)
                    .map_err(|error| Self::explain(error, words, lang));
            }
            Dates::Coming { .. } => (today, today),
            &Dates::Around { past, ahead } => {
                (today - Days::new(past.into()), today + Days::new(ahead.into()) - Days::new(1))
            }
        };
        Ok(When { start, end, hours: None, is_now: false })
    }

    fn explain(error: DateError, words: &str, lang: Lang) -> Error {
        let key = match error {
            DateError::NotUnderstood => "error-date-not-understood",
            DateError::NoSuchDate => "error-date-no-such",
            DateError::Reversed => "error-date-reversed",
            DateError::BeforeRecords => "error-date-before-records",
            DateError::TooLong => "error-date-too-long",
        };
        Error::BadDate(say!(lang, key, words = excerpt(words, 60)))
    }
}
