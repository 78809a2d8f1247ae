//! The time, and time zones. Zone rules come from jiff's bundled database, which is newer than chrono-tz's.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveTime, Offset, Utc};

/// The real clock, or one fixed at an instant.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock(pub Option<DateTime<Utc>>);

impl Clock {
    pub fn now(self) -> DateTime<Utc> {
        self.0.unwrap_or_else(Utc::now)
    }
}

/// An IANA time zone. Instants are Unix seconds.
#[derive(Clone, Debug)]
pub(crate) struct Zone(jiff::tz::TimeZone);

impl Zone {
    pub fn named(name: &str) -> Option<Self> {
        jiff::tz::TimeZone::get(name).ok().map(Self)
    }

    pub fn utc() -> Self {
        Self(jiff::tz::TimeZone::UTC)
    }

    pub fn of_this_machine() -> Self {
        Self(jiff::tz::TimeZone::system())
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("local")
    }

    /// What this zone's clocks showed at `instant`.
    pub fn at(&self, instant: i64) -> DateTime<FixedOffset> {
        let time = jiff::Timestamp::from_second(instant).unwrap_or(jiff::Timestamp::MAX);
        let seconds = self.0.to_offset(time).seconds();
        // RFC 3339 has no seconds in an offset; Monrovia's had some until 1972.
        let offset = FixedOffset::east_opt(seconds / 60 * 60).unwrap_or(Utc.fix());
        DateTime::from_timestamp(instant, 0).unwrap_or_default().with_timezone(&offset)
    }

    /// The instant at which the clocks first showed `hour` o'clock on `date`, or jumped past it.
    /// Hour 24 is the next midnight.
    pub fn instant(&self, date: NaiveDate, hour: u32) -> i64 {
        let wall = date.and_time(NaiveTime::MIN).and_utc().timestamp() + i64::from(hour) * 3600;
        let zoned = || {
            let midnight = jiff::civil::Date::new(
                date.year().try_into().ok()?,
                date.month() as i8,
                date.day() as i8,
            )
            .ok()?;
            let civil = midnight
                .at(0, 0, 0, 0)
                .checked_add(jiff::SignedDuration::from_hours(hour.into()))
                .ok()?;
            self.0.to_timestamp(civil).ok()
        };
        zoned().map_or(wall, |time| time.as_second())
    }
}
