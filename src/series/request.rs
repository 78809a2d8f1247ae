//! Where, and for which days, a series is wanted.

use chrono::NaiveDate;

use super::columns::Column;
use crate::places::place::Coord;

pub(crate) const FIRST_ARCHIVE_DAY: NaiveDate =
    NaiveDate::from_ymd_opt(1940, 1, 1).expect("a real date");
pub(crate) const KM_A_DEGREE: f64 = 111.2;

/// The first local day and the last.
pub(crate) type DayRange = (NaiveDate, NaiveDate);

/// Where weather is wanted.
#[derive(Clone, Debug)]
pub(crate) struct Spot {
    pub coord: Coord,
    pub elevation: Option<f64>,
    /// Without it, the service works the zone out.
    pub timezone: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Realm {
    Air,
    Sea,
}

/// A series may hold more days than were asked for.
pub(crate) enum Request<'a> {
    /// The present, and hours from 92 days back to 15 ahead.
    Forecast {
        spot: &'a Spot,
        columns: &'a [Column],
        today: NaiveDate,
        days: DayRange,
    },
    /// The archive's hours: of one model for all years, or of any that has the latest days.
    PastHours {
        spot: &'a Spot,
        columns: &'a [Column],
        days: DayRange,
        is_latest: bool,
    },
    /// The archive's own daily values.
    PastDays {
        spot: &'a Spot,
        columns: &'a [Column],
        with_sun: bool,
        windows: &'a [DayRange],
    },
    Survey {
        realm: Realm,
        spot: &'a Spot,
        columns: &'a [Column],
        today: NaiveDate,
        days: DayRange,
    },
    /// Today's waves at the first of these points that has any.
    OpenWater(&'a [Coord]),
}

/// Between two points close together.
pub(crate) fn km(a: Coord, b: Coord) -> f64 {
    let east = (a.lon - b.lon + 180.0).rem_euclid(360.0) - 180.0;
    (a.lat - b.lat).hypot(east * a.lat.to_radians().cos()) * KM_A_DEGREE
}
