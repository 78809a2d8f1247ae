//! The moon and twilight, worked out with no request.

use std::f64::consts::FRAC_PI_2;

use chrono::{DateTime, NaiveDate};
use sunrise::{Coordinates, DawnType, SolarDay, SolarEvent};
use tyme4rs::tyme::util::ShouXingUtil;

use crate::{
    clock::Zone,
    places::place::Coord,
    report::night::{Moon, MoonPhase::*, Twilight},
};

/// In Unix seconds. The moon's series count in Julian centuries from then.
const J2000: f64 = 946_728_000.0;
const CENTURY: f64 = 36_525.0 * 86_400.0;

pub(super) fn moon(date: NaiveDate, zone: &Zone) -> Moon {
    // Its angle from the sun, which goes on growing from month to month.
    let angle =
        |hour| ShouXingUtil::m_sa_lon((zone.instant(date, hour) as f64 - J2000) / CENTURY, 20, 10);
    let [begun, ended] = [0, 24].map(|hour| (angle(hour) / FRAC_PI_2).floor() as i64);
    let next = |quarter: i64| {
        let count = begun + 1 + (quarter - begun - 1).rem_euclid(4);
        let time = J2000 + ShouXingUtil::m_sa_lon_t(count as f64 * FRAC_PI_2) * CENTURY;
        zone.at(time as i64).date_naive().max(date)
    };
    let phases = [
        New,
        WaxingCrescent,
        FirstQuarter,
        WaxingGibbous,
        Full,
        WaningGibbous,
        LastQuarter,
        WaningCrescent,
    ];
    Moon {
        phase: phases[(begun * 2 + 1 + ended - begun).rem_euclid(8) as usize],
        illumination: (50.0 - 50.0 * angle(21).cos()).round(),
        next_full: next(2),
        next_new: next(0),
    }
}

pub(super) fn twilight(date: NaiveDate, at: Coord, zone: &Zone) -> Option<Twilight> {
    // Some zones run a day ahead of their longitude.
    let by_the_sun = DateTime::from_timestamp(zone.instant(date, 12) + (at.lon * 240.0) as i64, 0)?;
    let day = SolarDay::new(Coordinates::new(at.lat, at.lon)?, by_the_sun.date_naive());
    let time = |event| Some(zone.at((day.event_time(event)?.timestamp() + 30).div_euclid(60) * 60));
    Some(Twilight {
        dawn: time(SolarEvent::Dawn(DawnType::Civil)),
        dusk: time(SolarEvent::Dusk(DawnType::Civil)),
        dark_until: time(SolarEvent::Dawn(DawnType::Astronomical)),
        dark_from: time(SolarEvent::Dusk(DawnType::Astronomical)),
    })
}
