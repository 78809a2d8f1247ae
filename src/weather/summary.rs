//! Totals and extremes of many days. All metric.

use chrono::{Datelike, NaiveDate};

use super::{days::WET_DAY_MM, stats};
use crate::report::{
    condition::Condition,
    weather::{Day, Figures, Month, Source, Summary},
};

pub(super) fn summary(days: &[Day], today: NaiveDate) -> Summary {
    let all =
        |value: fn(&Figures) -> Option<f64>| days.iter().filter_map(move |day| value(&day.figures));
    let top = |score: &dyn Fn(&Day) -> Option<f64>| {
        Some(days.get(*stats::rank(days.iter().map(score)).first()?)?.date)
    };
    let mut sources: Vec<_> = days.iter().map(|day| day.source).collect();
    sources.sort();
    sources.dedup();
    let wetness = |day: &Day| match day.source {
        Source::Typical => day.figures.precipitation_probability.map(|percent| percent / 100.0),
        _ => day.figures.precipitation.map(|mm| f64::from(mm > WET_DAY_MM - 0.05)),
    };
    let comfort = |day: &Day| outdoor_score(day.figures.temp_max?, &day.figures, 1.0);
    Summary {
        sources,
        figures: Figures {
            condition: Condition::middle(
                days.iter().filter_map(|day| day.figures.condition).collect(),
            ),
            temp_min: stats::min(all(|day| day.temp_min)),
            temp_max: stats::max(all(|day| day.temp_max)),
            feels_like_min: stats::min(all(|day| day.feels_like_min))
                .filter(|_| all(|day| day.feels_like_min).count() == days.len()),
            feels_like_max: stats::max(all(|day| day.feels_like_max))
                .filter(|_| all(|day| day.feels_like_max).count() == days.len()),
            humidity: stats::mean(all(|day| day.humidity)),
            precipitation: stats::sum(all(|day| day.precipitation)),
            precipitation_probability: stats::max(
                days.iter()
                    .filter(|day| day.date >= today)
                    .filter_map(|day| day.figures.precipitation_probability),
            ),
            snowfall: stats::sum(all(|day| day.snowfall)),
            wind_speed_max: stats::max(all(|day| day.wind_speed_max)),
            wind_gusts_max: stats::max(all(|day| day.wind_gusts_max)),
            uv_index_max: stats::max(all(|day| day.uv_index_max)),
        },
        mean_high: stats::mean(all(|day| day.temp_max)),
        mean_low: stats::mean(all(|day| day.temp_min)),
        wet_days: stats::sum(days.iter().filter_map(wetness)).map(|count| count.round() as u32),
        warmest_day: top(&|day| day.figures.temp_max),
        coldest_day: top(&|day| day.figures.temp_min.map(|low| -low)),
        wettest_day: top(&|day| day.figures.precipitation.filter(|&mm| mm > 0.0)),
        best_day: top(&|day| comfort(day).filter(|_| day.date >= today)).or_else(|| top(&comfort)),
        incomplete_days: days.iter().filter(|day| day.missing_hours > 0).count() as u32,
    }
}

pub(super) fn months(days: &[Day], today: NaiveDate) -> Vec<Month> {
    let month = |days: &[Day]| {
        Some(Month {
            month: days.first()?.date.format("%Y-%m").to_string(),
            summary: summary(days, today),
        })
    };
    days.chunk_by(|a, b| a.date.month() == b.date.month()).filter_map(month).collect()
}

/// How good `day_count` days are for being outside; zero is perfect. Rain counts most, then a high far from
/// 22 °C, wind and cloud.
pub(super) fn outdoor_score(high: f64, figures: &Figures, day_count: f64) -> Option<f64> {
    let rain = (figures.precipitation? / day_count).sqrt() * 8.0
        + figures.precipitation_probability.unwrap_or(0.0) / 10.0;
    let temperature = ((high - 22.0).abs() - 3.0).max(0.0);
    let wind = figures.wind_speed_max.map_or(0.0, |kmh| (kmh - 20.0).max(0.0) / 3.0);
    let cloud =
        figures.condition.map_or(0.0, |condition| f64::from(condition.min(Condition::Fog) as u8));
    Some(-(rain + temperature + wind + cloud))
}
