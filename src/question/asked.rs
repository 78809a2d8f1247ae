//! What was asked, in a few general parts.

use super::{form::Form, topic::Topic};
use crate::{
    dates::expression::Expression,
    report::hazard::Hazard,
    units::{Unit, Units, WindUnit},
};

/// What a message turns out to be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Heard {
    Weather(Box<Question>),
    /// I live in Denver.
    Home(String),
    Thanks,
    /// A greeting, or "what can you do".
    Help,
    /// About the weather, but more than its data can know.
    Beyond(Limit),
    /// In a language that we do not read.
    Foreign,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// Blossom, tides, the moon.
    Nature,
    Record,
    /// "Where is it sunny", with no places to choose from.
    Search,
    /// The date of a named storm.
    Storm,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Question {
    /// Never empty.
    pub legs: Vec<Leg>,
    /// In the order asked. None means the weather in general.
    pub topics: Vec<Topic>,
    /// What warnings are asked about, if that is said.
    pub hazards: Vec<Hazard>,
    /// What patterns read. With one, the operator and the bound are not used.
    pub form: Option<Form>,
    /// The pieces that made the form, for a trace.
    pub pieces: Option<String>,
    pub operator: Operator,
    /// It asks for the low end of the topic: the least wind, less humid.
    pub is_least: bool,
    pub bound: Option<Bound>,
    /// It asks what is usual, not what a date had or will have.
    pub is_usual: bool,
    /// It wants a yes or a no.
    pub is_closed: bool,
    /// It asks whether something will be cancelled or closed, which no weather tells.
    pub is_about_halt: bool,
    /// The coat that it asks about is a winter one.
    pub is_heavy_coat: bool,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Operator {
    /// A figure, a verdict or advice, for each leg.
    #[default]
    Tell,
    Hourly,
    /// When it next happens.
    Next,
    /// When it stops.
    Until,
    /// On which days it happens.
    Days,
    /// On how many.
    Count,
    First,
    Last,
    /// The most days in a row.
    Run,
    /// Which hour, day or month is the most so.
    Most(Grain),
    /// Which leg is.
    Compare,
    /// In which legs it happens, if any.
    Among,
    /// Whether the first leg is more so than the second.
    Than,
    /// In how many legs it happens, each being a year.
    CountLegs,
    /// How far it is from the usual.
    Departure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grain {
    Hour,
    Day,
    Week,
    Month,
    Year,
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
pub(crate) struct Bound {
    /// A topic that has a figure: `High`, `Rainfall`, `Gusts`. `Rain` stands for its chance.
    pub measure: Topic,
    pub is_above: bool,
    pub is_inclusive: bool,
    pub value: f64,
    pub unit: Unit,
    /// The hour that decides it, where the day's own figure cannot: a mean below 80% may hide a peak above.
    pub hour: Option<Extreme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extreme {
    Highest,
    Lowest,
}

impl Question {
    pub fn topic(&self) -> Option<Topic> {
        self.topics.first().copied()
    }

    pub fn is_fully_read(&self) -> bool {
        self.unread.is_empty()
    }
}

impl Operator {
    /// Whether it looks for the days that meet a condition.
    pub fn is_search(self) -> bool {
        matches!(self, Self::Days | Self::Count | Self::First | Self::Last | Self::Run)
    }

    pub fn is_ranking(self) -> bool {
        matches!(self, Self::Most(_) | Self::Compare | Self::Than)
    }
}
