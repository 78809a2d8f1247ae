//! The days of holidays, lunar months and solar terms.

use chrono::{Datelike, NaiveDate};
use tyme4rs::tyme::lunar::LunarMonth;
use tyme4rs::tyme::solar::SolarTerm;

use super::days::{DateRange, add_days};

/// The rule that gives a holiday's days.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Holiday {
    /// Month and day.
    Fixed(u8, u8),
    /// Month, which one (-1 is the last), and the weekday from Monday as 0.
    Weekday(u8, i8, u8),
    Easter,
    /// Lunar month and day.
    Lunar(u8, u8),
    /// The solar term, from 小寒 as 1 to 冬至 as 24.
    Term(u8),
    /// So many days after another, and lasting so many.
    After(&'static Holiday, i8, u8),
    /// The first rule in these countries, and the second elsewhere.
    Regional(&'static [&'static str], &'static Holiday, &'static Holiday),
}

/// The country whose calendar decides a holiday whose name is shared.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct HolidayRegion(pub &'static str);

impl HolidayRegion {
    pub const TAIWAN: Self = Self("TW");

    /// That of the asker. But Chinese goes by its script, except in Hong Kong and Macau: every shared name has one of
    /// these characters when written in Traditional.
    pub fn of(text: &str, region: Option<&str>) -> Self {
        let own =
            ["AU", "CA", "GB", "HK", "IE", "MO", "NZ"].into_iter().find(|it| Some(*it) == region);
        match own {
            Some(own @ ("HK" | "MO")) => Self(own),
            _ if text.contains(['節', '慶']) => Self::TAIWAN,
            _ => Self(own.unwrap_or_default()),
        }
    }
}

/// tyme4rs panics on years far outside these.
const ALMANAC_YEARS: std::ops::RangeInclusive<i32> = 1000..=9000;

impl Holiday {
    /// The occurrence in this Gregorian year.
    pub fn in_year(self, year: i32, region: HolidayRegion) -> Option<DateRange> {
        let date = match self {
            Self::Fixed(month, day) => NaiveDate::from_ymd_opt(year, month.into(), day.into()),
            Self::Weekday(month, n, weekday) => {
                DateRange::months(year, month.into(), 1)?.nth_weekday(n.into(), weekday)
            }
            Self::Easter => easter(year),
            Self::Lunar(month, day) => {
                // The twelfth month is that of the lunar year which began the year before.
                lunar_month(year - i32::from(month == 12), month.into())?.nth_day(day.into())
            }
            Self::Term(index) => solar_term(year, index),
            Self::After(other, days, length) => {
                let start = add_days(other.in_year(year, region)?.start, days.into())?;
                return DateRange::days(start, length.into());
            }
            Self::Regional(countries, own, other) => {
                let rule = if countries.contains(&region.0) { own } else { other };
                return rule.in_year(year, region);
            }
        };
        date.map(DateRange::day)
    }
}

/// A month of the lunar year that begins in `year`; negative for a leap month.
pub(super) fn lunar_month(year: i32, month: i32) -> Option<DateRange> {
    ALMANAC_YEARS.contains(&year).then_some(())?;
    let month = LunarMonth::new(year as isize, month as isize).ok()?;
    DateRange::days(
        from_julian(month.get_first_julian_day().get_day())?,
        month.get_day_count() as i64,
    )
}

fn solar_term(year: i32, index: u8) -> Option<NaiveDate> {
    ALMANAC_YEARS.contains(&year).then_some(())?;
    // tyme4rs starts a year's terms with the winter solstice of the December before.
    let term = SolarTerm::from_index((year + i32::from(index / 24)) as isize, (index % 24).into());
    from_julian(term.get_cursory_julian_day() + tyme4rs::tyme::jd::J2000)
}

fn from_julian(day: f64) -> Option<NaiveDate> {
    const DAY_BEFORE_COMMON_ERA: f64 = 1_721_425.0;
    NaiveDate::from_num_days_from_ce_opt((day - DAY_BEFORE_COMMON_ERA).round() as i32)
}

/// Western Easter: the Sunday after the paschal full moon, by the Gregorian epact.
fn easter(year: i32) -> Option<NaiveDate> {
    let (golden, century) = (year % 19, year / 100);
    let moon = (century - century / 4 - (8 * century + 13) / 25 + 19 * golden + 15) % 30;
    let moon = moon - i32::from(moon == 29 || moon == 28 && golden > 10);
    let full_moon = add_days(NaiveDate::from_ymd_opt(year, 3, 21)?, moon.into())?;
    add_days(full_moon, 7 - i64::from(full_moon.weekday().num_days_from_sunday()))
}
