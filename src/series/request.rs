//! Where, and for which days, a series is wanted.

use chrono::NaiveDate;

use super::columns::Column;
use crate::places::place::Coord;

pub(crate) const FIRST_ARCHIVE_DAY: NaiveDate =
    NaiveDate::from_ymd_opt(1940, 1, 1).expect("a real date");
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
pub(crate) enum Dataset {
    /// The present, and hours from 92 days back to 15 ahead.
    Forecast,
    /// The archive's hours, of one model for all years.
    Archive,
    /// Its hours of any model that has the latest days.
    LatestArchive,
    /// Its own daily values.
    Daily,
    /// The same with the sunrise and the sunset, to stand in beyond the forecast.
    Typical,
    /// Daily values from one reanalysis for all years since 1940.
    Decades,
    Air,
    Sea,
}

/// A series may hold more days than were asked for.
pub(crate) struct SeriesRequest<'a> {
    pub dataset: Dataset,
    pub spot: &'a Spot,
    pub columns: &'a [Column],
    /// At the spot.
    pub today: NaiveDate,
    /// Oldest first. Only daily values can skip the days between them.
    pub windows: &'a [DayRange],
}

pub(crate) fn dates((first, last): DayRange) -> impl Iterator<Item = NaiveDate> {
    first.iter_days().take_while(move |&date| date <= last)
}
