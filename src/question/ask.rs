//! What a message asks.

use chrono::NaiveDate;
use strum::EnumString;

use super::topic::Topic;
use crate::{
    dates::expression::Expression,
    report::{
        hazard::Hazard,
        outlook::conditions::clause::{Bound, Clause, Kind},
        variable::Variable,
    },
    units::{Units, WindUnit},
};

/// In days. Further ahead there is only typical weather.
pub(crate) const FORECAST: i64 = 16;

/// What a message turns out to be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Never empty.
    Weather(Vec<Ask>),
    /// It cannot be answered until the asker says what a name means.
    Doubtful(Doubt),
    /// I live in Denver.
    Home(String),
    Thanks,
    /// A greeting, or "what can you do".
    Help,
    /// About the weather, but more than its data can know.
    Beyond(Beyond),
    /// In a language that we do not read.
    Foreign,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Doubt {
    pub message: String,
    /// As typed in it.
    pub name: String,
    pub meanings: Vec<Meaning>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Meaning {
    /// In English, with its region and country.
    Place(String),
    /// No place, but an ordinary word.
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Beyond {
    /// Blossom, tides, an eclipse.
    Nature,
    Record,
    /// "Where is it sunny", with no places to choose from.
    Search,
    /// The date of a named storm.
    Storm,
    /// How sure forecasts are, with none at hand.
    Confidence,
}

/// One question about the weather.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ask {
    /// Never empty.
    pub legs: Vec<Leg>,
    /// In the order asked. None means the weather in general.
    pub topics: Vec<Topic>,
    pub form: Form,
    /// The days of the legs that are left out.
    pub except: Option<(NaiveDate, NaiveDate)>,
    /// What warnings are asked about, if that is said.
    pub hazards: Vec<Hazard>,
    /// It asks what is usual, not what a date had or will have.
    pub is_usual: bool,
    /// It wants a yes or a no.
    pub is_yes_no: bool,
    /// It asks whether something will be cancelled or closed, which no weather tells.
    pub is_about_halt: bool,
    /// What it asks about is for winter: a down jacket, long johns. As typed.
    pub winter_wear: Option<String>,
    /// It asks about a typhoon itself, and not about a warning of one.
    pub is_about_track: bool,
    /// The scale of air quality that it names.
    pub scale: Option<String>,
    pub tense: Tense,
    pub units: Option<Units>,
    pub wind_unit: Option<WindUnit>,
    /// The words that could change the answer and were not understood, as typed.
    pub unread: Vec<String>,
    /// Those of them that stand for a time. No other day may be answered in its place.
    pub unread_time: Option<String>,
}

/// A place at a time.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Leg {
    /// In the asker's words. `None` is the asker's own location.
    pub place: Option<String>,
    /// `None` is today, from now on.
    pub time: Option<Expression>,
    /// The time went without saying, as the two weeks of "when will it rain" do.
    pub is_implied: bool,
}

/// The kind of answer that is wanted.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Form {
    /// A figure, a verdict or advice, for each leg.
    #[default]
    Tell,
    Hourly,
    /// A figure against a bound, for each leg.
    Limit(Limit),
    /// Conditions, over legs and days.
    Whether(Test),
    /// In which legs the topic happens, or a bound is kept.
    Among(Option<Limit>),
    /// Which leg is the most so.
    Compare(Extreme),
    /// Whether the first leg is more so than the second.
    Than(Extreme),
    /// How the first leg stands to the second.
    Relation(Variable, Relation),
    /// Which hour, day or month is the most so.
    Pick(Grain, Extreme),
    /// Among the days that meet all of these.
    Search(Sought, Vec<Clause>),
    /// When it stops.
    Until,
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
    /// How far it is from the usual.
    Departure(Extreme),
    /// How it has changed since this year, or in so many years.
    Trend(Extreme, i32),
    /// A station's most extreme day.
    Record(Extreme),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Sought {
    Next,
    Days,
    Count,
    First,
    Last,
    /// The most days in a row.
    Run,
    /// In how many legs there is one, each being a year.
    Years,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Grain {
    Hour,
    Day,
    Month,
}

/// Which end of a topic is meant: "the least wind" is `Lowest`, and "the coldest" the `Highest` of cold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extreme {
    Highest,
    Lowest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tense {
    Past,
    #[default]
    Present,
    Future,
}

/// The "below 32F" of "will it go below 32F".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limit {
    pub bound: Bound,
    /// The hour that decides it, where the day's own figure cannot: a mean below 80% may hide a peak above.
    pub hour: Option<Extreme>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Test {
    pub clauses: Vec<Clause>,
    pub legs: Quantifier,
    pub days: Quantifier,
    /// It is the asker's limit for doing something outside.
    pub is_limit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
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

impl Ask {
    pub fn topic(&self) -> Option<Topic> {
        self.topics.first().copied()
    }

    pub fn leaves_out(&self, day: NaiveDate) -> bool {
        self.except.is_some_and(|(first, last)| (first..=last).contains(&day))
    }

    pub fn is_fully_read(&self) -> bool {
        self.unread.is_empty()
    }
}

impl Form {
    pub fn limit(&self) -> Option<Limit> {
        if let Self::Limit(limit) | Self::Among(Some(limit)) = self { Some(*limit) } else { None }
    }

    pub fn sought(&self) -> Option<Sought> {
        if let Self::Search(sought, _) = self { Some(*sought) } else { None }
    }

    pub fn grain(&self) -> Option<Grain> {
        if let Self::Pick(grain, _) = self { Some(*grain) } else { None }
    }

    /// The end that it ranks by, if it ranks.
    pub fn extreme(&self) -> Option<Extreme> {
        match self {
            Self::Compare(end) | Self::Than(end) | Self::Pick(_, end) | Self::Departure(end) => {
                Some(*end)
            }
            _ => None,
        }
    }

    pub fn is_comparison(&self) -> bool {
        matches!(self, Self::Compare(_) | Self::Than(_))
    }

    pub fn is_departure(&self) -> bool {
        matches!(self, Self::Departure(_))
    }
}
