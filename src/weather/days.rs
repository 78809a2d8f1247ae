//! One civil day, from hours, from the service's daily values, or from ten past years. All metric.

use std::ops::Range;

use chrono::{Days, NaiveDate, NaiveTime, Timelike};

use super::{hours, stats};
use crate::{
    clock::Zone,
    lang::Lang,
    open_meteo::reply::Reply,
    report::{
        condition::Condition,
        weather::{Day, Figures, Polar, Source},
    },
    wording,
};

const DAY: i64 = 86_400;
/// The usual threshold for a day with rain.
pub(super) const WET_DAY_MM: f64 = 1.0;
const DAYTIME: Range<u32> = 7..20;

/// Makes the days of one zone, in one language.
pub(super) struct Calendar<'a> {
    pub zone: &'a Zone,
    pub lang: Lang,
}

impl Calendar<'_> {
    pub fn day_of_hours(&self, reply: &Reply, date: NaiveDate, source: Source) -> Day {
        let hours = hours::hours(reply, self.zone, hours::day_instants(self.zone, date));
        let mut figures = hours::figures(&hours);
        let daytime = hours.iter().filter(|hour| DAYTIME.contains(&hour.time.hour()));
        figures.condition = Condition::of_hours(daytime).or(figures.condition);
        Day {
            wet_spells: hours::wet_spells(&hours, self.zone),
            missing_hours: hours::missing(&hours),
            ..self.day(reply, date, source, figures)
        }
    }

    pub fn day_of_totals(&self, reply: &Reply, date: NaiveDate) -> Day {
        let value = |name| daily_value(reply, date, name);
        // With an hour missing, the service gives no sum, and a high and low that only look right.
        let Some(mm) = value("precipitation_sum") else {
            return Day {
                missing_hours: 24,
                ..self.day(reply, date, Source::Archive, Figures::default())
            };
        };
        let figures = Figures {
            condition: Condition::of_totals(
                mm,
                value("snowfall_sum").unwrap_or(0.0),
                value("cloud_cover_mean"),
            ),
            ..totals(value)
        };
        self.day(reply, date, Source::Archive, figures)
    }

    /// The mean of `years`: each a reply, and the date in it that stands for `date`. The latest comes first.
    pub fn typical_day(&self, years: &[(&Reply, NaiveDate)], date: NaiveDate) -> Option<Day> {
        let all =
            |name| years.iter().filter_map(move |&(reply, then)| daily_value(reply, then, name));
        let mean = |name| stats::mean(all(name));
        let wet_share = stats::mean(
            all("precipitation_sum").map(|mm| if mm >= WET_DAY_MM { 100.0 } else { 0.0 }),
        )?;
        // One downpour in ten years raises the mean, but does not make the date a rainy one.
        let usual = |name| mean(name).filter(|_| wet_share >= 50.0).unwrap_or(0.0);
        let figures = Figures {
            condition: Condition::of_totals(
                usual("precipitation_sum"),
                usual("snowfall_sum"),
                mean("cloud_cover_mean"),
            ),
            precipitation_probability: Some(wet_share),
            ..totals(mean)
        };
        let &(reply, then) = years.first()?;
        let day = self.day(reply, then, Source::Typical, figures);
        let shift = |time: chrono::DateTime<_>| {
            self.zone.at(time.timestamp() + (date - then).num_seconds())
        };
        let (sunrise, sunset) = (day.sunrise.map(shift), day.sunset.map(shift));
        Some(Day { date, weekday: wording::weekday(date, self.lang), sunrise, sunset, ..day })
    }

    fn day(&self, reply: &Reply, date: NaiveDate, source: Source, figures: Figures) -> Day {
        let listed = |date| reply.sun.get(reply.daily.row(midnight(date))?).copied();
        let polar = listed(date).and_then(|(rise, set)| match set - rise {
            ..=0 => Some(Polar::Night),
            DAY.. => Some(Polar::Day),
            _ => None,
        });
        // Zones that run a day ahead of their longitude, such as Samoa's, list a sunrise under the date before.
        let mut candidates = [date, date - Days::new(1)].into_iter().filter_map(listed);
        let sun =
            candidates.find(|&(rise, _)| self.zone.at(rise).date_naive() == date).or(listed(date));
        let sun = sun
            .filter(|_| polar.is_none())
            .map(|(rise, set)| (self.zone.at(rise), self.zone.at(set)));
        let (sunrise, sunset) = sun.unzip();
        let weekday = wording::weekday(date, self.lang);
        Day {
            date,
            weekday,
            source,
            figures,
            sunrise,
            sunset,
            polar,
            wet_spells: Vec::new(),
            missing_hours: 0,
        }
    }
}

fn midnight(date: NaiveDate) -> i64 {
    date.and_time(NaiveTime::MIN).and_utc().timestamp()
}

fn daily_value(reply: &Reply, date: NaiveDate, name: &str) -> Option<f64> {
    reply.daily.column(name).at(reply.daily.row(midnight(date)))
}

fn totals(value: impl Fn(&'static str) -> Option<f64>) -> Figures {
    Figures {
        temp_min: value("temperature_2m_min"),
        temp_max: value("temperature_2m_max"),
        humidity: value("relative_humidity_2m_mean"),
        precipitation: value("precipitation_sum"),
        snowfall: value("snowfall_sum"),
        wind_speed_max: value("wind_speed_10m_max"),
        wind_gusts_max: value("wind_gusts_10m_max"),
        ..Figures::default()
    }
}
