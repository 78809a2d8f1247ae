//! Air quality, on the same places and dates as the weather.

use chrono::{Days, NaiveDate};

use super::{
    hours::{HOUR, day_instants, row_instants},
    request::Dates,
    service::{Service, corrected_zone, likely_zone, no_data},
    stats,
    timeline::MAX_DAILY_ROWS,
};
use crate::{
    clock::Zone,
    error::{Error, Result},
    open_meteo::{query::Query, reply::Table},
    report::air::{Air, AirCategory, AirDay, AirPart, AirReading, CityAir},
    units::round,
    wording::{self, say},
};

const ATTRIBUTION: &str =
    "Air quality by Copernicus CAMS, through Open-Meteo.com (https://open-meteo.com/); CC BY 4.0";
/// The service refuses 2013-01-01's day of margin, and dates over six days ahead.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2013, 1, 2).expect("a real date");
const FORECAST_DAYS: Days = Days::new(6);

impl Service<'_> {
    pub async fn air(&self, name: Option<&str>, dates: &Dates) -> Result<CityAir> {
        let (mut place, spot) = self.locate(name).await?;
        let (now, lang) = (self.now.timestamp(), self.lang);
        let find = async |zone: &Zone| {
            let (when, today) =
                (dates.when(zone.at(now), spot.coord, lang)?, zone.at(now).date_naive());
            if (when.end - when.start).num_days() >= MAX_DAILY_ROWS {
                return Err(Error::BadDate(say!(lang, "error-air-too-long")));
            }
            if when.end < FIRST_DAY || when.start > today + FORECAST_DAYS {
                return Err(no_data(&when, "error-no-air-data", lang));
            }
            Ok((
                self.fetch(&Query::air(&spot, today, when.start.max(FIRST_DAY), when.end), lang)
                    .await?,
                when,
            ))
        };
        let mut zone = likely_zone(&spot);
        let (mut fetched, mut when) = find(&zone).await?;
        if let Some(reported) = corrected_zone(&spot, &zone, &fetched) {
            zone = reported;
            (fetched, when) = find(&zone).await?;
        }

        let table = &fetched.reply.hourly;
        let day = |date| {
            let rows = || day_instants(&zone, date);
            let missing =
                rows().filter(|&time| table.column("us_aqi").at(table.row(time)).is_none());
            AirDay {
                date,
                weekday: wording::weekday(date, lang),
                missing_hours: missing.count() as u32,
                reading: reading(table, rows()),
            }
        };
        let days: Vec<_> =
            when.start.iter_days().take_while(|&date| date <= when.end).map(day).collect();
        if days.iter().all(|day| day.reading.aqi.is_none()) {
            return Err(no_data(&when, "error-no-air-data", lang));
        }
        let part = when.hours.as_ref().map(|hours| {
            let (from, to) =
                (zone.instant(when.start, hours.start), zone.instant(when.start, hours.end));
            AirPart {
                from: zone.at(from),
                to: zone.at(to),
                reading: reading(table, row_instants(from..to)),
            }
        });
        if part.as_ref().is_some_and(|part| part.reading.aqi.is_none()) {
            return Err(no_data(&when, "error-no-air-data", lang));
        }
        let local_time = zone.at(now);
        let is_today = when.start == when.end && when.start == local_time.date_naive();
        let age_minutes = fetched.stale_minutes(now);
        zone.name().clone_into(&mut place.timezone);
        let air = Air {
            timezone: place.timezone.clone(),
            local_time,
            start: when.start,
            end: when.end,
            scale: "US AQI".to_owned(),
            unit: "μg/m³".to_owned(),
            stale: age_minutes.is_some(),
            age_minutes,
            attribution: ATTRIBUTION.to_owned(),
            current: Some(reading(table, row_instants(now - HOUR + 1..now + 1)))
                .filter(|reading| is_today && reading.aqi.is_some()),
            part,
            days,
        };
        Ok(CityAir { geocoding: place, air })
    }
}

fn reading(table: &Table, instants: impl Iterator<Item = i64>) -> AirReading {
    let rows: Vec<_> = instants.map(|time| table.row(time)).collect();
    let all = |name| rows.iter().filter_map(move |&row| table.column(name).at(row));
    let aqi = stats::max(all("us_aqi"));
    let [pm2_5, pm10, ozone] =
        [stats::mean(all("pm2_5")), stats::mean(all("pm10")), stats::max(all("ozone"))]
            .map(|value| Some(round(value?, 1)));
    AirReading { aqi, category: aqi.map(AirCategory::of), pm2_5, pm10, ozone }
}
