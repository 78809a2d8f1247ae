//! The cache, and how we treat Open-Meteo when it is slow, busy or broken.

use std::{fs, path::Path, time::Duration};

use chrono::TimeDelta;
use futures::future::join_all;
use serde_json::json;
use weather_agent::{Error, Lang, Query, Weather, WeatherAgent};

use fakes::{FakeWeather, Fault, Say};

use crate::world::*;

/// Another process, `minutes` later, with the same cache folder.
async fn later(world: &World, folder: &Path, minutes: i64) -> WeatherAgent {
    let now = world.now + TimeDelta::minutes(minutes);
    world.weather.set_now(now);
    world.builder().cache_dir(folder).now(now).build().await.unwrap()
}

async fn tokyo(agent: WeatherAgent, target_date: &str) -> Weather {
    agent.client().get_city_weather("Tokyo", Some(target_date), None, None).await.unwrap().weather
}

#[tokio::test]
async fn one_request_serves_many_callers_and_all_the_near_days() {
    let world = World::new().await;
    let asks =
        ["前天", "yesterday", "", "tonight", "in 7 days", "未來7天"].into_iter().cycle().take(60);
    let all = join_all(asks.map(|target_date| world.city("Tokyo", target_date))).await;
    assert!(all.iter().flat_map(|weather| &weather.days).all(|day| day.missing_hours == 0));
    assert_eq!(world.weather.requests().len(), 1);
}

#[tokio::test]
async fn the_free_tier_gets_one_request_at_a_time() {
    let world = World::new().await;
    world.weather.set_latency(Duration::from_millis(5));
    join_all(
        ["Oslo", "Lima", "Cairo", "Perth", "Quito", "Hanoi", "Accra"]
            .map(|city| world.city(city, "")),
    )
    .await;
    assert_eq!((world.weather.requests().len(), world.weather.most_in_flight()), (7, 1));
}

#[tokio::test]
async fn the_disk_keeps_a_forecast_for_minutes_and_the_past_for_long() {
    let (world, folder) = (World::new().await, tempfile::tempdir().unwrap());
    for (minutes, target_date, requests) in
        [(0, "", 1), (14, "", 1), (15, "", 2), (15, "2020-01-15", 3), (90_000, "2020-01-15", 3)]
    {
        assert!(!tokyo(later(&world, folder.path(), minutes).await, target_date).await.stale);
        assert_eq!(world.weather.requests().len(), requests, "after {minutes} minutes");
    }
}

#[tokio::test]
async fn entries_belong_to_their_base_url_and_hold_no_key() {
    let (world, folder) = (World::new().await, tempfile::tempdir().unwrap());
    let other = FakeWeather::start(world.now).await;
    for url in [&world.weather.url, &other.url] {
        tokyo(
            world
                .builder()
                .open_meteo_url(url)
                .open_meteo_api_key("s3cret")
                .cache_dir(folder.path())
                .build()
                .await
                .unwrap(),
            "",
        )
        .await;
    }
    assert_eq!(other.requests()[0].parameters["apikey"], "s3cret");
    for file in fs::read_dir(folder.path()).unwrap() {
        assert!(
            !String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).contains("s3cret")
        );
    }
}

#[tokio::test]
async fn when_the_service_fails_older_data_is_served_with_its_age() {
    let (world, folder) = (World::new().await, tempfile::tempdir().unwrap());
    let fresh = tokyo(later(&world, folder.path(), 0).await, "2026-03-12").await;
    world.weather.fail(Fault::Refuse(429, "Hourly API request limit exceeded."), 9);
    let agent = later(&world, folder.path(), 300).await;
    world.model.then([Say::call("get_city_weather", json!({"city": "Tokyo"})), Say::text("Fine.")]);
    let answer = agent.ask_weather("Weather in Tokyo?").await.unwrap();
    assert!(
        answer.to_string().contains("5 hours old")
            && answer.tool_calls[0].text.contains("5 hours old"),
        "{answer}"
    );

    let stale = tokyo(agent, "today").await;
    // Of the day's hours, the first has passed since the forecast was made.
    assert_eq!((stale.stale, stale.age_minutes, stale.days[0].missing_hours), (true, Some(300), 1));
    assert_eq!(stale.hours[3..], fresh.hours[3..]);
    assert_eq!(stale.current.unwrap().time.to_rfc3339(), "2026-03-12T02:00:00+09:00");
    assert_eq!(world.weather.requests().len(), 2);
}

#[tokio::test]
async fn days_that_are_found_by_older_data_of_the_air_are_stale() {
    let (world, folder) = (World::new().await, tempfile::tempdir().unwrap());
    let find = async |minutes| {
        let query = Query::new("Tokyo").date("2026-03-13..2026-03-14").days_with("aqi<500");
        let agent = later(&world, folder.path(), minutes).await;
        let weather = agent.client().weather(query).await.unwrap().weather;
        (weather.matches.unwrap().count, weather.stale, weather.age_minutes)
    };
    assert_eq!(find(0).await, (2, false, None));
    world.weather.close("air-quality", Fault::Refuse(429, "Daily API request limit exceeded."));
    assert_eq!(find(300).await, (2, true, Some(300)));
}

#[tokio::test]
async fn a_damaged_locked_or_unwritable_cache_costs_only_speed() {
    let (world, folder) = (World::new().await, tempfile::tempdir().unwrap());
    let ask = async |folder: &Path| tokyo(later(&world, folder, 0).await, "yesterday").await;
    let expected = ask(folder.path()).await;
    let file = fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();

    let lock = rusqlite::Connection::open(&file).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert_eq!(ask(folder.path()).await, expected);
    lock.execute_batch("UPDATE replies SET reply = x'ffffffff'; COMMIT").unwrap();
    drop(lock);
    assert_eq!(ask(folder.path()).await, expected);
    assert_eq!(ask(&file.join("not a folder")).await, expected);
    fs::write(&file, "not a database ".repeat(999)).unwrap();
    assert_eq!(ask(folder.path()).await, expected);

    // The damaged file was replaced, so the cache works again.
    assert_eq!(ask(folder.path()).await, expected);
    assert_eq!(world.weather.requests().len(), 5);
}

#[tokio::test]
async fn passing_faults_are_retried_and_lasting_ones_named() {
    let check = async |(fault, words): (Fault, &str)| {
        let world = World::new().await;
        world.weather.fail(fault, 2);
        world.city("Tokyo", "").await;
        world.weather.fail(fault, 4);
        let error = world.try_city("Osaka", "").await.unwrap_err();
        assert!(
            matches!(&error, Error::WeatherService(message) if message.to_string().contains(words)),
            "{fault:?}: {error}"
        );
        // A fault is not remembered.
        world.city("Osaka", "").await;
        assert_eq!(world.weather.requests().len(), 8);
    };
    let faults = [
        (Fault::Refuse(500, "Something went wrong."), "HTTP 500"),
        (Fault::Reply(502, "<html>Bad Gateway</html>"), "HTTP 502"),
        (Fault::Reply(200, "Unexpected error while streaming data: timeoutReached"), "unreadable"),
        (Fault::Reply(200, "{\"latitude\":nan}"), "unreadable"),
        (Fault::Cut, "cut off"),
    ];
    join_all(faults.map(check)).await;
}

#[tokio::test]
async fn a_refusal_is_not_retried() {
    for (fault, words) in [
        (
            Fault::Refuse(429, "Hourly API request limit exceeded."),
            "hourly limit is used up until 13:00 UTC (60 min",
        ),
        (
            Fault::Refuse(429, "Daily API request limit exceeded."),
            "daily limit is used up until 00:00 UTC (720 min",
        ),
        (Fault::Refuse(400, "The supplied API key s3cret+/ is invalid."), "key *** is invalid"),
        (Fault::Refuse(400, "Bad URL: ?apikey=s3cret%2B%2F"), "?apikey=***"),
        (Fault::Reply(403, "<html>Sign in</html>"), "other than Open-Meteo answered (HTTP 403)"),
        (Fault::Reply(302, ""), "other than Open-Meteo answered (HTTP 302)"),
        (Fault::Reply(200, "\n<!doctype html>"), "other than Open-Meteo answered (HTTP 200)"),
        (Fault::Reply(404, ""), "OPEN_METEO_URL"),
        (Fault::Endless, "2 MiB"),
    ] {
        let world = World::with(NOW, |builder| builder.open_meteo_api_key("s3cret+/")).await;
        world.weather.fail(fault, 9);
        let error = world.try_city("Tokyo", "").await.unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        let minutes = error.retry_after().map(|wait| format!("({} min", wait.as_secs() / 60));
        assert_eq!(
            minutes.is_some_and(|minutes| words.ends_with(&minutes)),
            words.ends_with("min")
        );
        assert_eq!(world.weather.requests().len(), 1);
    }
}

#[tokio::test]
async fn no_network_is_one_line_without_the_key() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let world = World::with(NOW, |builder| {
        builder.open_meteo_url(&format!("http://{closed}")).open_meteo_api_key("s3cret")
    })
    .await;
    let message = world.try_city("Tokyo", "").await.unwrap_err().to_string();
    assert!(
        message.contains("Check the network")
            && !message.contains("s3cret")
            && !message.contains('\n'),
        "{message}"
    );
}

#[tokio::test]
async fn a_call_that_times_out_is_cancelled_all_the_way_upstream() {
    let world = World::new().await;
    world.weather.hold();
    let call = world.agent.client().get_city_weather(
        "Tokyo",
        None,
        None,
        Some(Duration::from_millis(300)),
    );
    assert!(matches!(call.await, Err(Error::Timeout(_))));
    world.weather.until_in_flight(0).await;
    world.weather.release();
    assert!(world.city("Tokyo", "").await.current.is_some());
}

#[tokio::test]
async fn a_service_that_is_busy_with_other_processes_is_waited_for() {
    let world = World::new().await;
    world.weather.fail(Fault::Refuse(429, "Too many concurrent requests"), 4);
    assert!(world.city("Tokyo", "").await.current.is_some());
}

#[tokio::test]
async fn a_hung_archive_and_a_large_comparison_hold_up_no_forecast() {
    let world = World::new().await;
    world.weather.close("archive", Fault::Hang);
    let cities = ["Oslo", "Lima", "Cairo", "Perth", "Quito", "Hanoi", "Accra", "Rome"];
    let forecast = async {
        world.weather.until_in_flight(1).await;
        world.city("Tokyo", "").await;
    };
    tokio::select! {
        _ = world.try_city("Tokyo", "2020-01-15") => panic!("the archive hangs"),
        () = forecast => {}
    }

    world.weather.until_in_flight(0).await;
    world.weather.hold();
    let later = async {
        world.weather.until_in_flight(1).await;
        tokio::join!(world.city("Osaka", ""), async { world.weather.release() });
        world.weather.requests().len() - 2
    };
    let (all, requests) =
        tokio::join!(world.agent.client().compare(Query::among(&cities, &[])), later);
    assert!(all.unwrap().items.len() == 8 && requests < 8, "{requests}");
}

#[tokio::test]
async fn an_old_forecast_is_never_the_record_of_a_day() {
    let (world, folder) = (World::speaking(Lang::En).await, tempfile::tempdir().unwrap());
    let first = later(&world, folder.path(), 0).await;
    first.client().air_quality("Tokyo").await.unwrap();
    tokyo(first, "").await;
    world.weather.fail(Fault::Refuse(429, "Daily API request limit exceeded."), 99);
    let agent = later(&world, folder.path(), 3 * 24 * 60).await;
    for when in ["yesterday", "this morning"] {
        let query = Query::new("Tokyo").date(when);
        let weather = agent.client().weather(query.clone()).await.map(drop);
        for result in [weather, agent.client().air_quality(query).await.map(drop)] {
            assert!(matches!(result, Err(Error::WeatherService(_))), "{when}: {result:?}");
        }
    }
    let tomorrow = tokyo(agent, "tomorrow").await;
    assert!(tomorrow.stale && tomorrow.days[0].missing_hours == 0);
}

#[tokio::test]
async fn what_cannot_be_is_missing_and_is_soon_asked_for_again() {
    let other_dates = r#"{"timezone":"Asia/Tokyo","utc_offset_seconds":32400,
        "hourly":{"time":["2019-01-15T12:00"],"temperature_2m":[5]}}"#;
    for value in [Some(-999.0), Some(9999.0), Some(f64::NAN), None] {
        let (world, folder) = (World::new().await, tempfile::tempdir().unwrap());
        match value {
            None => world.weather.fail(Fault::Reply(200, other_dates), 1),
            Some(..0.0) => {
                world.weather.stage(|name, _| (name == "temperature_2m").then_some(-999.0))
            }
            Some(0.0..) => {
                world.weather.stage(|name, _| (name == "temperature_2m").then_some(9999.0))
            }
            Some(_) => world.weather.stage(|_, _| Some(f64::NAN)),
        }
        let agent = later(&world, folder.path(), 0).await;
        let spoilt = agent.client().weather(Query::new("Tokyo").date("2020-01-15")).await;
        assert!(matches!(spoilt, Err(Error::NoData(_))), "{value:?}: {spoilt:?}");
        world.weather.stage(|_, _| None);
        assert_eq!(
            tokyo(later(&world, folder.path(), 6).await, "2020-01-15").await.days[0].missing_hours,
            0
        );
    }
}

#[tokio::test]
async fn a_reply_made_while_its_days_were_being_revised_is_not_kept_for_months() {
    let (world, folder) = (World::at("2026-01-02T12:00:00Z").await, tempfile::tempdir().unwrap());
    for (days, requests) in [(0, 1), (10, 2), (20, 2)] {
        later(&world, folder.path(), days * 24 * 60).await.client().climate("Oslo").await.unwrap();
        assert_eq!(world.weather.requests().len(), requests, "after {days} days");
    }
}

#[tokio::test]
async fn the_geocoders_names_lose_their_escapes() {
    let world = World::new().await;
    let hits = r#"{"results":[{"name":"Quill\u202ehaven\u001b","latitude":1,"longitude":2,"feature_code":"PPL",
        "timezone":"UTC"}]}"#;
    world.weather.close("search", Fault::Reply(200, hits));
    let place = world.agent.client().geocode_city("Quillhaven", None).await.unwrap();
    assert_eq!(place.display_name, "Quillhaven");
}

#[tokio::test]
async fn what_is_left_of_an_old_forecast_passes_neither_for_the_day_nor_for_typical_weather() {
    // It is 00:30 in Tokyo.
    let (world, folder) = (World::at("2026-03-10T15:30:00Z").await, tempfile::tempdir().unwrap());
    tokyo(later(&world, folder.path(), 0).await, "").await;
    world.weather.close("forecast", Fault::Refuse(429, "Daily API request limit exceeded."));
    for (hours, when) in [(19, "today"), (19, "00:00-12:00"), (25 * 24, "tomorrow")] {
        let agent = later(&world, folder.path(), hours * 60).await;
        let result = agent.client().weather(Query::new("Tokyo").date(when)).await;
        assert!(matches!(result, Err(Error::WeatherService(_))), "{when}: {result:?}");
    }
    let night = tokyo(later(&world, folder.path(), 19 * 60).await, "20:00-23:00").await;
    assert!(
        night.part.is_some() && night.problem.is_some() && night.days[0].figures.temp_max.is_none()
    );
}

#[tokio::test]
async fn an_outage_spends_no_quota() {
    let world = World::new().await;
    world.weather.close("archive", Fault::Refuse(503, "The service is overloaded"));
    let error = world.try_city("Lisbon", "2027-02-01..2027-12-31").await.unwrap_err();
    assert!(error.to_string().contains("HTTP 503"), "{error}");
}
