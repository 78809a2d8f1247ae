//! Watches, over days of simulated time.

use std::{fs, process::Stdio};

use chrono::{DateTime, TimeDelta, Utc};
use tokio::runtime::Runtime;
use weather_agent::{Builder, Check, Error, Told, Watch};

use fakes::{
    Fault,
    agencies::{FakeAgencies, Page, cap, cap_info},
};

use crate::{
    cli::{Home, Outcome, finish},
    warnings,
    world::*,
};

/// Midnight of Wednesday 11 March in Taipei.
const START: &str = "2026-03-10T16:00:00Z";

fn after(hours: i64) -> DateTime<Utc> {
    instant(START) + TimeDelta::hours(hours)
}

/// Rain on Thursday from 09:00 to 12:00 and from 22:00 to 02:00, and on Sunday from 15:00 to 17:00; a mere chance
/// of it on Saturday morning. Frost on Friday and Saturday, down to `low`.
fn week(name: &str, at: i64, low: f64) -> Option<f64> {
    // An amount describes the hour before.
    let hour = (at - after(0).timestamp()) / 3600 - 1;
    let is_wet = matches!(hour, 33..36 | 46..50 | 111..113);
    let chance = if (80..83).contains(&hour) { 45.0 } else { 0.0 };
    match name {
        "precipitation" => Some(if is_wet { 3.0 } else { 0.0 }),
        "precipitation_probability" => Some(if is_wet { 90.0 } else { chance }),
        "weather_code" => Some(if is_wet { 63.0 } else { 1.0 }),
        "snowfall" => Some(0.0),
        "temperature_2m" => Some(if matches!(hour, 52 | 76) { low } else { 15.0 }),
        _ => None,
    }
}

async fn check(builder: Builder, question: &str, told: &mut Told) -> Check {
    let conversation = builder.location("Taipei").build().await.unwrap().conversation();
    let check = conversation.check(&Watch::new(question), told).await;
    *told = serde_json::from_value(serde_json::json!(check.told)).unwrap();
    check
}

#[tokio::test]
async fn each_event_is_told_exactly_once() {
    let world = World::at(START).await;
    world.weather.stage(|name, at| week(name, at, -2.0));
    // With the hours, from the start, at which each is told.
    let watches: [(&str, &[i64]); 8] = [
        ("下雨前提醒我", &[32, 45, 110]),
        ("明天會結霜嗎", &[24, 48]),
        ("will it rain tomorrow", &[0, 24, 72]),
        ("will it rain in the next 3 days", &[0, 48]),
        ("will it rain from 12 to 26 March", &[0]),
        ("will it rain on 15 March", &[0]),
        ("will it rain this afternoon", &[96]),
        ("will it be above 30 tomorrow", &[]),
    ];
    let mut kept = watches.map(|_| (Told::default(), Vec::new(), None));
    for hour in 0..122 {
        world.weather.set_now(after(hour));
        let builder = world.builder().now(after(hour)).location("Taipei");
        let conversation = builder.build().await.unwrap().conversation();
        for ((question, _), (told, hours, ended)) in watches.iter().zip(&mut kept) {
            let check = conversation.check(&Watch::new(question), told).await;
            assert_eq!(check.problem, None, "{question} at {hour}");
            hours.extend(check.news.map(|_| hour));
            *ended = ended.or(check.is_over.then_some(hour));
            *told = check.told;
        }
    }
    let told: Vec<_> = watches.iter().zip(&kept).map(|(it, own)| (it.0, &own.1[..])).collect();
    assert_eq!(told, watches);
    assert_eq!(kept.map(|it| it.2), [None, None, None, None, None, Some(120), None, None]);
    assert!(world.model.requests().is_empty());
}

#[tokio::test]
async fn it_is_told_again_only_if_it_gets_worse() {
    let (world, mut told) = (World::at("2026-03-12T00:00:00Z").await, Told::default());
    type Forecast = fn(&str, i64) -> Option<f64>;
    let forecasts: [(Forecast, bool); 6] = [
        (|name, at| week(name, at, -1.0), true),
        (|name, at| week(name, at, 9.0), false),
        (|name, at| week(name, at, -1.0), false),
        (|name, at| week(name, at, -3.0), false),
        (|name, at| week(name, at, -5.0), true),
        (|name, at| week(name, at, -5.0), false),
    ];
    for (step, (forecast, is_news)) in forecasts.into_iter().enumerate() {
        world.weather.stage(forecast);
        let check = check(world.builder(), "will it freeze tomorrow", &mut told).await;
        assert_eq!(check.news.is_some(), is_news, "{step}");
    }
}

#[tokio::test]
async fn a_warning_is_told_when_it_comes_and_when_it_is_raised() {
    let (world, mut told) = (warnings::Watch::new().await, Told::default());
    let rain = |level: &str, severity| {
        let info = cap_info(&format!("{level}特報"), level, &[("臺北市", "63")]);
        Some(vec![cap("a", &info.replace("Moderate", severity))])
    };
    let (heavy, torrential) = (rain("大雨", "Moderate"), rain("豪雨", "Severe"));
    for (step, (feed, expected)) in [
        (Some(vec![]), "quiet"),
        (heavy.clone(), "news"),
        (heavy.clone(), "quiet"),
        (None, "problem"),
        (heavy.clone(), "quiet"),
        (torrential, "news"),
        (heavy.clone(), "quiet"),
        (Some(vec![]), "quiet"),
        (heavy, "news"),
    ]
    .into_iter()
    .enumerate()
    {
        match feed {
            Some(messages) => world.feeds.serve_taiwan(&messages),
            None => world.feeds.serve("/RssAtomFeeds.ashx", Page::Bytes(404, Vec::new())),
        }
        let check = check(world.builder(), "any warnings?", &mut told).await;
        let found = match (&check.news, &check.problem) {
            (Some(_), _) => "news",
            (None, Some(_)) => "problem",
            (None, None) => "quiet",
        };
        assert_eq!(found, expected, "{step}: {check:?}");
    }
}

#[tokio::test]
async fn what_cannot_be_watched_is_refused() {
    let world = warnings::Watch::new().await;
    let conversation = world.builder().location("Oslo").build().await.unwrap().conversation();
    for words in [
        "what is the temperature",
        "will it rain on the zorbs",
        "will it rain at work",
        "tell me before it rains at dad's",
        "will it rain on 1 March 2026",
        "is it usually cold in January",
        "any warnings",
        "will it hail tomorrow",
        "台北明天會停班嗎",
        "who won",
    ] {
        let refusal = conversation.watch(words).await;
        assert!(
            matches!(refusal, Err(Error::BadQuestion(_) | Error::NoData(_))),
            "{words}: {refusal:?}"
        );
    }
    for words in [
        "are there three dry hours to paint this weekend",
        "will it rain on 20 April",
        "will it rain on 23 March",
    ] {
        conversation.watch(words).await.unwrap();
    }
}

/// A user in Taipei, for whom it rains tomorrow.
fn user() -> Home {
    let home = Home::new();
    home.weather.stage(|name, at| week(name, at, -2.0));
    fs::write(home.config_file(), "location = 'Taipei'\n").unwrap();
    assert_eq!(home.run(&["watch", "add", "will it rain tomorrow"]).status, 0);
    home
}

fn list_file(home: &Home) -> std::path::PathBuf {
    home.config_file().with_file_name("watches.toml")
}

fn run_at(home: &Home, hour: i64, flags: &[&str]) -> Outcome {
    let mut command = home.command(&["watch", "run", "--now", &after(hour).to_rfc3339()]);
    finish(command.args(flags), b"")
}

#[test]
fn a_failed_delivery_is_tried_again() {
    let (home, runtime) = (user(), Runtime::new().unwrap());
    let phone = runtime.block_on(FakeAgencies::start());
    let url = format!("{}/secret-topic", phone.url);
    let failed = run_at(&home, 12, &["--post", &url]);
    assert!(failed.status == 1 && failed.err.contains("404") && !failed.err.contains("secret"));
    phone.serve("/secret-topic", &"ok");
    let sent = run_at(&home, 12, &["--post", &url]);
    assert!(sent.status == 0 && sent.out.starts_with("will it rain tomorrow\nYes"), "{sent:?}");
    let quiet = run_at(&home, 13, &["--post", &url]);
    assert_eq!((quiet.status, quiet.out + &quiet.err), (0, String::new()));
    assert_eq!(phone.requests()[1..], [format!("/secret-topic{}", sent.out.trim_end())]);
}

#[test]
fn an_outage_is_never_silent_and_a_long_one_is_told_once() {
    let home = user();
    assert!(run_at(&home, 12, &[]).out.contains("Yes"));
    // At first there is old data in the cache, which is no check either.
    home.weather.close("forecast", Fault::Refuse(400, "down"));
    for (hour, is_told) in [(13, false), (15, false), (16, true), (17, false), (23, false)] {
        let run = run_at(&home, hour, &[]);
        assert!(run.status == 1 && run.err.contains("was not checked"), "{run:?}");
        assert_eq!(run.out.starts_with("For 3 hours"), is_told, "{hour}: {run:?}");
        assert_eq!(run.out.is_empty(), !is_told);
    }
}

#[test]
fn runs_and_adds_at_once_lose_and_repeat_nothing() {
    let home = user();
    let start = |words: &[&str]| home.command(words).stdout(Stdio::piped()).spawn().unwrap();
    let questions: Vec<_> = (40..44).map(|it| format!("will it be above {it} tomorrow")).collect();
    let mut all: Vec<_> = questions.iter().map(|it| start(&["watch", "add", it])).collect();
    all.extend((0..4).map(|_| start(&["watch", "run"])));
    let outputs = all.into_iter().map(|it| it.wait_with_output().unwrap());
    let told = outputs.filter(|it| it.stdout.starts_with(b"will it rain tomorrow"));
    assert_eq!((told.count(), home.run(&["watch", "list"]).out.lines().count()), (1, 5));
}

#[test]
fn a_run_that_is_killed_loses_nothing() {
    let (home, runtime) = (user(), Runtime::new().unwrap());
    home.weather.hold();
    let mut run = home.command(&["watch", "run", "--no-cache", "--every", "30m"]).spawn().unwrap();
    runtime.block_on(home.weather.until_in_flight(1));
    run.kill().unwrap();
    run.wait().unwrap();
    home.weather.release();
    assert!(home.run(&["watch", "run"]).out.contains("Yes"));
}

#[test]
fn the_list_is_the_users_to_edit() {
    let home = user();
    let path = list_file(&home);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&path).unwrap()) & 0o777, 0o600);
    let mine = "version = 1\r\n\r\n# the roses\r\n[[watch]]\r\nquestion = '後天會結霜嗎' # cover them\r\nunits = 'Celsius'\r\n";
    fs::write(&path, mine).unwrap();
    home.run(&["watch", "add", "will it rain on 12 March"]);
    assert_eq!(home.run(&["watch", "list"]).out, "1. 後天會結霜嗎\n2. will it rain on 12 March\n");
    assert_eq!(run_at(&home, 12, &[]).out.split("\n\n").count(), 2);
    // Its date has passed.
    run_at(&home, 48, &[]);
    assert_eq!(fs::read_to_string(&path).unwrap(), mine);

    for (text, problem) in
        [("version = 2\nnew = 1", "version = 1"), ("\n[[watch]]\nquestoin = 'x'", "line 3")]
    {
        fs::write(&path, text).unwrap();
        let (run, add) = (home.run(&["watch", "run"]), home.run(&["watch", "add", "is it hot"]));
        assert!(run.status == 1 && add.status == 2 && run.err.contains(problem), "{run:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_hundred_watches_on_ten_places_cost_ten_requests_and_no_more_are_taken() {
    let home = Home::new();
    let places = "Oslo Rome Lima Tokyo Cairo Paris Delhi Seoul Madrid Nairobi".split(' ');
    let questions = [
        "tell me before it rains",
        "will it freeze tomorrow",
        "will it rain this weekend",
        "will it snow in the next 10 days",
        "will it be above 30 on Friday",
        "will it be windy tonight",
        "are there three dry hours to paint this weekend",
        "do I need an umbrella tomorrow morning",
        "will gusts exceed 60 km/h tomorrow",
        "is tomorrow colder than today",
    ];
    let entry =
        |place, question| format!("[[watch]]\nquestion = '{question}'\nlocation = '{place}'\n");
    let text: String = places.flat_map(|place| questions.map(|it| entry(place, it))).collect();
    fs::write(list_file(&home), text).unwrap();
    let run = home.run(&["watch", "run"]);
    assert_eq!((run.status, run.err.as_str(), home.weather.requests().len()), (0, "", 10));
    let refusal = home.run(&["watch", "add", "is it hot in Oslo"]);
    assert!(refusal.status == 2 && refusal.err.contains("at most 100"), "{refusal:?}");
}
