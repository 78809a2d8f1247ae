//! The parts that a word can play in a question. A word may play several: "wettest" is `Most` and
//! `About(Rain)`.

use super::{asked::Grain, topic::Topic};
use crate::units::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    // Not from the lexicon.
    Time,
    Place,
    Number,
    /// So many days, from no day in particular: a week, 三天兩夜.
    Length,
    /// A count of past years: the last five, 近十年.
    Years,
    /// An English word, or Chinese characters in a row, that we do not know.
    Unknown,
    Comma,
    /// The end of a sentence, and what lies beyond either end of the text.
    Break,

    // What it is about.
    Weather,
    About(Topic),
    /// Seldom said of anything but the weather, as "rain" is and "hot" is not.
    Sure,
    /// Hints at the weather without naming any: outside, forecast.
    Outside,
    /// The "it" of "is it cold".
    It,
    /// "High" and "low", which are temperatures only when they stand alone.
    Peak,
    Trough,
    /// Something done outside.
    Activity,
    /// Being a visitor, for which a month is picked rather than a day.
    Travel,
    /// good for, 适合.
    Suits,
    /// can I, 可以.
    Can,
    /// Nature that no tool tells of: blossom, tides.
    Beyond,
    /// all-time, 史上.
    Record,
    /// ever, 从来: with no time, it asks about all of history.
    Ever,
    /// 下 with no noun: 还在下吗.
    Falls,
    /// 晒, which with an object is to dry it.
    Airs,
    /// What someone decides on account of the weather: cancelled, 停航.
    Halt,
    /// A continent.
    Vast,
    /// Changes the question in a way that we cannot follow: except, median.
    Odd,

    // Other subjects.
    /// Asks for something to be done: play, 提醒.
    Command,
    /// Has a temperature, a forecast or a title of its own: oven, stock, song.
    Thing,
    /// Another subject, which the weather may bear on: flight, meeting.
    Errand,
    /// A word of a language that we do not read.
    Foreign,

    // Operators.
    More,
    Most,
    /// The low end of a measure: least, 小.
    Less,
    /// rising, 下降.
    Trend,
    /// A degree of rain, snow or warmth of coat, for which the outlook has no yes or no.
    Heavy,
    /// A yes to it could mean either good weather or bad: "is it gross out", "need the heating?".
    Unsigned,
    /// Before a piece of advice, turns it round: "can I skip the coat".
    Forgo,
    /// better, 好.
    Good,
    Not,
    /// Takes back the place or time after it: not, 不是.
    Taken,
    /// respectively, 分别.
    Each,
    Than,
    Compare,
    Which,
    Where,
    When,
    /// What is picked or counted.
    Per(Grain),
    Count,
    /// how much, 多少.
    Amount,
    Stop,
    First,
    Last,
    /// in a row, 连续.
    Run,
    /// how long since, 多久.
    Since,
    Usual,
    Unusual,
    Mean,
    Hourly,

    // Bounds.
    Above,
    Below,
    /// The bound itself counts: reach, at least.
    Inclusive,
    /// It follows its number: or more, 以上.
    Trailing,
    /// The bound is to hold throughout: stay above.
    Stay,
    /// Stands for 0 °C after a comparison.
    Freezing,
    /// odds, 机率: a bare bound is then a percentage.
    Chance,
    /// likely, 容易.
    Likely,
    /// every day: with a bound, the days are counted.
    Daily,
    /// 节, which is otherwise a festival.
    Knots,
    /// 成.
    Tenths,
    /// half an.
    Half,
    /// A degree of no named scale.
    Degree,
    Unit(Unit),

    // Places.
    Here,
    /// I live in, 我住.
    Live,
    /// moved to, 搬到.
    Moved,
    /// Comes before a place: in, 在.
    In,
    /// Comes before a place, among other things: for, 去.
    For,
    /// It adds nothing if the place is a peak.
    Summit,
    /// Part of a name, but none alone: park, 县.
    Site,
    /// An everyday word that is a town after "in": nice, reading.
    Town,
    /// A time that is a name too, with a capital: Winter Park.
    InNames,
    /// the one in, 那个: narrows the place before.
    TheOne,

    // Times.
    /// Comes before a time: on, during.
    On,
    /// Part of a time, which `dates` should have taken.
    Period,
    /// An event, whose date only the asker knows.
    Occasion,
    /// Days off, of which `dates` knows few.
    Holidays,
    /// that day, 那天.
    ThatDay,
    /// So many of these from the time before: 隔天, the month before.
    Shift(Grain, i8),
    /// The end of a stay: leaving, 回来.
    Depart,
    /// "May", which `dates` leaves alone unless something shows it to be the month.
    AlsoMonth,
    /// till, through.
    Until,
    /// Comes before the end of a range: to, 到.
    To,
    /// between, 中间.
    Between,
    /// Which side of a time is meant: before, 以前.
    Before,
    After,
    /// Makes an hour of a bare number: about, around.
    Roughly,
    /// the next one, 下一个.
    Upcoming,
    /// this time of year.
    Nowadays,
    /// after that, 之后.
    Then,
    /// The hours of going to work, and of coming back.
    Outward,
    Homeward,
    /// Opens a count of past years: last, 近.
    Recent,
    /// No time may take a part of it, as "first day this year" would.
    Firm,

    // The form of the sentence.
    /// Opens or closes a yes-or-no question: is, 吗.
    Whether,
    /// Ends a clause in Chinese.
    Particle,
    Past,
    /// 了 and 过, which tell of the past only beside a word of weather.
    Aspect,
    Future,
    What,
    /// how is, 怎么样.
    How,
    And,
    Or,
    The,
    /// What is left of "winters" once the time is read.
    Plural,
    /// 的.
    Of,
    /// What follows is no name: my, a, 件.
    Determiner,
    /// What follows is what the asker will be doing: for, 打算.
    Purpose,
    /// Opens a clause: because, 因为.
    Reason,
    Me,
    /// Someone of the asker's, who may be elsewhere: 我儿子.
    Kin,
    You,
    /// Marks a follow-up: what about, 呢.
    Again,

    // Talk.
    Thanks,
    Greeting,
    /// A time that greets when it opens a message alone: "Morning!"
    AlsoGreeting,
    /// Makes a greeting of the time beside it: merry, 快乐.
    Wish,
    Help,
    /// Politeness, and verbs of asking: please, 请问.
    Please,
    /// Adds no subject: just, 大概.
    Filler,
    /// Any other word of daily life.
    Plain,
}
