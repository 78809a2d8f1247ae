//! The right day: which request a date leads to, and which hours make up a day.

use serde_json::json;
use weather_agent::{Error, Polar, Source, Weather};

use fakes::climate;

use crate::world::*;

fn sources(weather: &Weather) -> Vec<(Source, usize)> {
    weather
        .days
        .chunk_by(|a, b| a.source == b.source)
        .map(|run| (run[0].source, run.len()))
        .collect()
}

/// Checks a single day against the fake's rows between two instants.
fn assert_is_the_day(weather: &Weather, from: &str, to: &str) {
    let temperatures = truth("temperature_2m", weather.coord, from, to);
    assert_eq!(
        weather.hours.iter().map(|hour| hour.temperature.unwrap()).collect::<Vec<_>>(),
        temperatures
    );
    assert_eq!(weather.hours[0].time, instant(from));
    let day = &weather.days[0];
    assert_eq!(
        ((day.figures.temp_min, day.figures.temp_max), day.missing_hours),
        (lowest_and_highest(&temperatures), 0)
    );
    // Rain that a row reports fell in the hour before it.
    let fallen = weather.hours.iter().map(|hour| {
        climate::value("precipitation", point(weather.coord), hour.time.timestamp() + 3600)
    });
    assert_eq!(
        weather.hours.iter().map(|hour| hour.precipitation).collect::<Vec<_>>(),
        fallen.clone().collect::<Vec<_>>()
    );
    assert!((day.figures.precipitation.unwrap() - fallen.flatten().sum::<f64>()).abs() < 0.01);
}

#[tokio::test]
async fn the_day_counts_reach_the_date_and_only_that_day_comes_back() {
    for (target_date, day, past_days, forecast_days, source) in [
        ("昨天", 10, 1, 1, Source::Recent),
        ("2026-03-11", 11, 0, 1, Source::Forecast),
        ("tomorrow", 12, 0, 2, Source::Forecast),
        ("3天前", 8, 3, 1, Source::Recent),
        ("2026/3/2", 2, 9, 1, Source::Recent),
        ("２０２６０３２４", 24, 0, 14, Source::Forecast),
    ] {
        let world = World::new().await;
        let weather = world.city("東京", target_date).await;
        let [request] = &world.weather.requests()[..] else { panic!("one request") };
        let count = |name: &str| request.parameters[name].parse::<u32>().unwrap();
        assert!(
            count("past_days") >= past_days && count("forecast_days") >= forecast_days,
            "{target_date}"
        );
        assert_eq!(
            (weather.start, weather.end),
            (date(&format!("2026-03-{day:02}")), weather.days[0].date)
        );
        assert_eq!((sources(&weather), weather.current.is_some()), (vec![(source, 1)], day == 11));
        assert_is_the_day(
            &weather,
            &format!("2026-03-{:02}T15:00:00Z", day - 1),
            &format!("2026-03-{day:02}T15:00:00Z"),
        );
    }
}

#[tokio::test]
async fn without_a_date_the_hours_start_now_and_cross_midnight() {
    let world = World::at("2026-03-11T12:40:00Z").await;
    let weather =
        world.agent.client().get_city_weather("Tokyo", None, Some(5), None).await.unwrap().weather;
    let times: Vec<_> =
        weather.hours.iter().map(|hour| hour.time.format("%d %H:%M").to_string()).collect();
    assert_eq!(times, ["11 21:00", "11 22:00", "11 23:00", "12 00:00", "12 01:00"]);
    assert_eq!(weather.current.unwrap().time.to_rfc3339(), "2026-03-11T21:30:00+09:00");
    assert_eq!(world.city("Tokyo", "").await.hours.len(), 12);
}

#[tokio::test]
async fn hours_over_two_dates_count_only_themselves() {
    let world = World::new().await;
    for (words, first, from, to) in [
        ("next 24 hours", "2026-03-11", "2026-03-11T12:00:00Z", "2026-03-12T12:00:00Z"),
        ("過去24小時", "2026-03-10", "2026-03-10T12:00:00Z", "2026-03-11T12:00:00Z"),
        ("今晚到明早", "2026-03-11", "2026-03-11T09:00:00Z", "2026-03-12T03:00:00Z"),
        (
            "2020-01-01 22:00..2020-01-02 06:00",
            "2020-01-01",
            "2020-01-01T13:00:00Z",
            "2020-01-01T21:00:00Z",
        ),
    ] {
        let weather = world.city("Tokyo", words).await;
        let (part, rows) =
            (weather.part.unwrap(), truth("temperature_2m", weather.coord, from, to));
        assert_eq!((weather.start, weather.days.len(), weather.summary), (date(first), 2, None));
        assert_eq!((part.from.to_utc(), part.to.to_utc()), (instant(from), instant(to)));
        assert_eq!((part.figures.temp_min, part.figures.temp_max), lowest_and_highest(&rows));
        assert_eq!((weather.hours.len(), part.missing_hours), (rows.len(), 0), "{words}");
    }
}

#[tokio::test]
async fn a_season_is_the_places_own() {
    let world = World::new().await;
    assert_eq!(world.city("Sydney", "summer 2024").await.start, date("2024-12-01"));
    assert_eq!(world.city("Tokyo", "summer 2024").await.start, date("2024-06-01"));
}

#[tokio::test]
async fn day_counts_are_accepted_and_a_date_wins_over_them() {
    let world = World::new().await;
    for (arguments, start, end) in [
        (json!({"city": "London", "forecast_days": "3"}), "2026-03-11", "2026-03-13"),
        (json!({"city": "London", "past_days": 2.0}), "2026-03-09", "2026-03-11"),
        (json!({"city": "London", "past_days": 1, "forecast_days": 0}), "2026-03-10", "2026-03-10"),
        (
            json!({"city": "London", "past_days": 1, "forecast_days": 2, "target_date": 20260310}),
            "2026-03-10",
            "2026-03-10",
        ),
    ] {
        let weather = &world.call("get_city_weather", arguments).await.result["weather"];
        assert_eq!([&weather["start"], &weather["end"]], [start, end]);
    }
}

#[tokio::test]
async fn today_is_the_places_own_on_both_sides_of_the_date_line() {
    let world = World::at("2026-03-11T10:30:00Z").await;
    for (city, yesterday) in [
        ("Pago Pago", "2026-03-09"),
        ("Honolulu", "2026-03-10"),
        ("Auckland", "2026-03-10"),
        ("Apia", "2026-03-10"),
    ] {
        let weather = world.city(city, "yesterday").await;
        let day = &weather.days[0];
        assert_eq!(
            [day.date, day.sunrise.unwrap().date_naive(), day.sunset.unwrap().date_naive()],
            [date(yesterday); 3],
            "{city}"
        );
    }
}

#[tokio::test]
async fn bare_coordinates_take_the_zone_that_the_service_reports() {
    // Kashgar's row is in China's time, where it is already the 12th; the fake puts its longitude at UTC+5.
    let world = World::at("2026-03-11T18:30:00Z").await;
    let weather =
        world.agent.client().get_weather(39.47, 75.99, Some("today"), None, None).await.unwrap();
    assert_eq!((weather.timezone.as_str(), weather.start), ("Etc/GMT-5", date("2026-03-11")));
    assert_eq!(world.try_city("39.47, 75.99", "today").await.unwrap().weather, weather);
    assert_eq!(world.weather.requests().len(), 1);
}

#[tokio::test]
async fn a_day_has_23_or_25_hours_when_the_clocks_change() {
    let world = World::new().await;
    assert_is_the_day(
        &world.city("New York", "2026-03-08").await,
        "2026-03-08T05:00:00Z",
        "2026-03-09T04:00:00Z",
    );
    assert_is_the_day(
        &world.city("Berlin", "2025-10-26").await,
        "2025-10-25T22:00:00Z",
        "2025-10-26T23:00:00Z",
    );
}

#[tokio::test]
async fn a_summer_day_asked_about_in_winter_is_in_summer_time() {
    let weather = World::new().await.city("Berlin", "2025-07-15").await;
    assert_is_the_day(&weather, "2025-07-14T22:00:00Z", "2025-07-15T22:00:00Z");
    let (sunrise, _) =
        climate::sun(point(weather.coord), instant("2025-07-15T00:00:00Z").timestamp()).unwrap();
    let reported = weather.days[0].sunrise.unwrap();
    assert_eq!(
        (reported.timestamp(), reported.offset().local_minus_utc()),
        (sunrise / 60 * 60, 7200)
    );
}

#[tokio::test]
async fn half_hour_zones_have_their_hours_at_half_past() {
    let world = World::new().await;
    assert_is_the_day(
        &world.city("Mumbai", "yesterday").await,
        "2026-03-09T19:00:00Z",
        "2026-03-10T19:00:00Z",
    );
    assert_is_the_day(
        &world.city("St. John's, Canada", "yesterday").await,
        "2026-03-10T03:00:00Z",
        "2026-03-11T03:00:00Z",
    );
}

#[tokio::test]
async fn polar_days_and_nights_have_no_sunrise() {
    let world = World::new().await;
    for (day, polar) in [("2025-06-21", Polar::Day), ("2025-12-21", Polar::Night)] {
        let day = world.city("Tromsø", day).await.days.remove(0);
        assert_eq!((day.polar, day.sunrise, day.sunset), (Some(polar), None, None));
    }
}

#[tokio::test]
async fn a_part_of_a_day_may_run_past_midnight() {
    let weather = World::new().await.city("Tokyo", "tomorrow 10pm to 2am").await;
    let figures = &weather.part.unwrap().figures;
    let night =
        truth("temperature_2m", weather.coord, "2026-03-12T13:00:00Z", "2026-03-12T17:00:00Z");
    assert_eq!(
        ((figures.temp_min, figures.temp_max), weather.hours.len()),
        (lowest_and_highest(&night), 26)
    );
}

#[tokio::test]
async fn the_first_day_of_the_records_is_served() {
    let weather = World::new().await.city("Chicago", "1940-01-01").await;
    assert_is_the_day(&weather, "1940-01-01T06:00:00Z", "1940-01-02T06:00:00Z");
    assert_eq!(weather.days[0].figures.precipitation_probability, None);
}

#[tokio::test]
async fn a_range_is_stitched_across_the_sources() {
    let world = World::new().await;
    assert_eq!(
        sources(&world.city("Tokyo", "2026-02-01..2026-02-28").await),
        [(Source::Archive, 8), (Source::Recent, 20)]
    );
    let ahead = world.city("Tokyo", "2026-03-10..2026-03-30").await;
    assert_eq!(
        sources(&ahead),
        [(Source::Recent, 1), (Source::Forecast, 16), (Source::Typical, 4)]
    );
    assert_eq!(
        ahead.days.iter().map(|day| day.missing_hours).collect::<Vec<_>>()[15..18],
        [0, 1, 0]
    );

    let summary = ahead.summary.unwrap();
    let total: f64 = ahead.days.iter().map(|day| day.figures.precipitation.unwrap()).sum();
    assert!((summary.figures.precipitation.unwrap() - total).abs() < 0.3);
    let warmest = ahead.days.iter().find(|day| Some(day.date) == summary.warmest_day).unwrap();
    assert!(ahead.days.iter().all(|day| day.figures.temp_max <= warmest.figures.temp_max));
}

#[tokio::test]
async fn each_source_stands_in_for_the_others_nulls() {
    let world = World::new().await;
    world.weather.set_coverage(10, 0);
    assert_eq!(
        sources(&world.city("Tokyo", "2026-02-27..2026-03-03").await),
        [(Source::Archive, 3), (Source::Recent, 2)]
    );
    world.weather.set_coverage(60, 50);
    assert_eq!(sources(&world.city("Osaka", "2026-02-01").await), [(Source::Recent, 1)]);
    world.weather.set_coverage(10, 50);
    assert!(matches!(world.try_city("Kyoto", "2026-02-01").await, Err(Error::NoData(_))));
}

#[tokio::test]
async fn past_the_forecast_is_the_mean_of_ten_years() {
    let world = World::new().await;
    let weather = world.city("Tokyo", "2026-08-01").await;
    let high = |year| {
        let rows = truth(
            "temperature_2m",
            weather.coord,
            &format!("{year}-07-31T15:00:00Z"),
            &format!("{year}-08-01T15:00:00Z"),
        );
        lowest_and_highest(&rows).1.unwrap()
    };
    let day = &weather.days[0];
    assert!(
        (day.figures.temp_max.unwrap() - (2016..=2025).map(high).sum::<f64>() / 10.0).abs() < 0.051
    );
    assert_eq!(
        (day.source, weather.hours.len(), day.sunrise.unwrap().date_naive()),
        (Source::Typical, 0, day.date)
    );
    assert_eq!(world.endpoints(), ["archive"]);
    assert!(world.weather.requests().iter().all(|seen| !seen.parameters.contains_key("hourly")));
    assert_eq!(
        sources(&world.city("Tokyo", "2028-02-28..2028-03-01").await),
        [(Source::Typical, 3)]
    );
}

#[tokio::test]
async fn a_long_range_comes_by_the_month() {
    let weather = World::new().await.city("Tokyo", "2025-11-20..2026-03-15").await;
    let months: Vec<_> = weather.months.iter().map(|month| month.month.as_str()).collect();
    assert_eq!(
        (months, weather.days.len()),
        (vec!["2025-11", "2025-12", "2026-01", "2026-02", "2026-03"], 0)
    );
    let december =
        truth("temperature_2m", weather.coord, "2025-11-30T15:00:00Z", "2025-12-31T15:00:00Z");
    let figures = &weather.months[1].summary.figures;
    assert_eq!((figures.temp_min, figures.temp_max), lowest_and_highest(&december));
    assert_eq!(
        weather.summary.unwrap().sources,
        [Source::Archive, Source::Recent, Source::Forecast]
    );
}

#[tokio::test]
async fn a_month_without_data_has_no_zeros() {
    let world = World::new().await;
    world.weather.set_coverage(20, 90);
    let january = world.city("Tokyo", "2026-01-01..2026-03-01").await.months.remove(0).summary;
    assert_eq!(
        (january.figures.precipitation, january.wet_days, january.incomplete_days),
        (None, None, 31)
    );
}

#[tokio::test]
async fn hours_past_the_end_of_the_forecast_are_marked_or_refused() {
    // The fake's last row is at 16:00 on the 26th in Honolulu.
    let world = World::new().await;
    assert_eq!(world.city("Honolulu", "2026-03-26 afternoon").await.part.unwrap().missing_hours, 2);
    assert!(matches!(
        world.try_city("Honolulu", "2026-03-26 evening").await,
        Err(Error::NoData(_))
    ));
    let both = json!({"cities": ["Honolulu"], "target_dates": ["2026-03-25", "2026-03-26"]});
    assert!(world.call("compare_weather", both).await.text.contains("8h of data missing"));
}

#[tokio::test]
async fn a_bad_date_is_refused_without_a_request() {
    let world = World::new().await;
    for (target_date, words) in [
        ("someday", "YYYY-MM-DD"),
        ("2026-02-30", "no such date"),
        ("2026-03-12..2026-03-10", "ends before it starts"),
        ("1939-12-31", "1940-01-01"),
        ("2020-01-01..2025-01-01", "366 days"),
    ] {
        let error = world.try_city("Tokyo", target_date).await.unwrap_err();
        assert!(matches!(&error, Error::BadDate(message) if message.contains(words)), "{error}");
    }
    assert!(world.weather.requests().is_empty());
}
