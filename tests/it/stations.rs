//! Stations: the five networks, their traps, and the answers that carry their figures. Every document is made up.

use std::{ops::Deref, time::Duration};

use chrono::{Datelike, NaiveDate, TimeDelta};
use serde_json::{Value, json};
use weather_agent::{Builder, Condition, Lang, Measured, Query, Report, Verdict, Weather};

use fakes::{
    FakeModel, Say,
    agencies::{FakeAgencies, Page},
    stations::*,
};

use crate::{cli::Home, world::*};

struct Network {
    world: World,
    feeds: FakeAgencies,
}

impl Deref for Network {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Network {
    async fn new() -> Self {
        let feeds = FakeAgencies::start().await;
        Self { world: World::with(NOW, |builder| builder.stations_url(&feeds.url)).await, feeds }
    }

    async fn tokyo() -> Self {
        let network = Self::new().await;
        serve_tokyo(&network.feeds);
        network
    }

    /// CODiS has up to the day before yesterday: 36 °C on each first of a month, and rain on each second.
    async fn taipei() -> Self {
        let network = Self::new().await;
        let stations = [
            cwa_station("466910", "山上", 0.053, 830, "12.0"),
            cwa_station("CAA010", "國道", 0.053, 10, "30.0"),
            cwa_station("C0A001", "鄰近", 0.06, 10, "24.4"),
            cwa_station("466920", "臺北", 0.03, 6, "-99"),
        ];
        network.feeds.serve("O-A0001-001", &cwa_file(&stations));
        network.feeds.serve("O-A0002-001", &cwa_gauge("466920", ["2.0", "44.5", "44.5"]));
        let of = |date: NaiveDate| match (date.month(), date.day()) {
            (5..=8, 1) => [36.0, 26.0, 0.0, 0.0],
            (_, 2) => [24.0, 19.0, 192.0, 0.0],
            (2, 10) => [-99.5, 19.0, 3.0, 1.0],
            _ => [25.0, 19.0, -9.8, 0.0],
        };
        for year in 2023..=2026 {
            let dates = days("2023-01-01", "2026-03-09").filter(|date| date.year() == year);
            network.feeds.serve(
                &format!("stn_ID=466920&stn_type=cwb&date={year}"),
                &codis("466920", dates, of),
            );
        }
        network
    }

    async fn hong_kong() -> Self {
        let network = Self::new().await;
        let feeds = &network.feeds;
        let high = |day| match day {
            _ if day == date("2012-08-22") => "36.6,C".to_owned(),
            _ if day == date("2013-08-22") => "39.0,#".to_owned(),
            _ => "27.0,C".to_owned(),
        };
        feeds.serve("CLMMAXT", &hko_record(high));
        feeds.serve(
            "CLMMINT",
            &hko_record(|day| if day == date("2016-01-24") { "3.1,C" } else { "20.0,C" }.into()),
        );
        feeds.serve(
            "RF_ALL",
            &hko_record(|day| if day.day() == 8 { "40.0,C" } else { "Trace,C" }.into()),
        );
        for day in days("2026-03-01", "2026-03-10") {
            feeds.serve(&format!("RYES&date={}", day.format("%Y%m%d")), &hko_report(day, "Trace"));
        }
        network
    }

    /// Its last day is the day before yesterday.
    async fn new_york() -> Self {
        let network = Self::new().await;
        network.feeds.serve("/StnMeta", &acis_list());
        let row = |day: NaiveDate| {
            let [high, low] =
                [63.0, 48.0].map(|mean| (mean + 20.0 * season(day)).round().to_string());
            match day.day() {
                _ if day > date("2026-03-09") => json!([day, "M", "M", "M"]),
                9 => json!([day, "64", "32", "1.25"]),
                _ if day == date("2026-02-20") => json!([day, high, low, "2.00A"]),
                _ => json!([day, high, low, "T"]),
            }
        };
        let data = json!({"data": days("2010-01-01", "2026-12-31").map(row).collect::<Vec<_>>()});
        network.feeds.serve(r#""sid":"KNYC 5""#, &data);
        network
    }

    fn builder(&self) -> Builder {
        self.world.builder().stations_url(&self.feeds.url)
    }

    async fn answer(&self, question: &str) -> String {
        let agent = self.builder().model("builtin").build().await.unwrap();
        let answer = agent.ask_weather(question).await.unwrap();
        format!("> {question}\n{}\n{}\n", answer.text, answer.sources.join("\n"))
    }

    async fn weather(&self, query: Query) -> Weather {
        self.agent.client().weather(query).await.unwrap().weather
    }

    fn asked(&self, part: &str) -> usize {
        self.feeds.requests().iter().filter(|request| request.contains(part)).count()
    }
}

/// The high, the low and the rain.
fn figures(weather: &Weather) -> [Option<f64>; 3] {
    let all = weather.figures().unwrap();
    [all.temp_max, all.temp_min, all.precipitation]
}

fn fields(weather: &Weather) -> String {
    weather.measured().map(|it| it.fields.join(" ")).unwrap_or_default()
}

fn station(measured: Option<&Measured>) -> &str {
    measured.map_or("none", |it| &it.station)
}

#[tokio::test]
async fn yesterday_in_tokyo_is_what_amedas_measured_for_a_host_and_for_a_model() {
    let network = Network::tokyo().await;
    let call = network
        .call("get_city_weather", json!({"city": "Tokyo", "target_date": "yesterday"}))
        .await;
    let day = &call.result["weather"]["days"][0];
    assert_eq!([&day["temp_max"], &day["temp_min"], &day["precipitation"]], [23.4, 11.2, 31.5]);
    let fields = ["temp_max", "temp_min", "precipitation"];
    assert_eq!(
        day["measured"],
        json!({"station": "Tokyo", "agency": "JMA", "km": 5.3, "fields": fields})
    );
    assert!(
        call.result["weather"]["attribution"]
            .as_str()
            .unwrap()
            .contains("Japan Meteorological Agency")
    );
    for lang in ["en", "zh-TW", "zh-CN"] {
        let arguments = json!({"city": "Tokyo", "target_date": "yesterday", "lang": lang});
        let text = network.call("get_city_weather", arguments).await.text;
        assert!(tokens(&text) <= 130, "{}: {text}", tokens(&text));
    }

    let model = World::new().await.city("Tokyo", "yesterday").await;
    let said = async |words: String| {
        network.model.then([Say::text(&words), Say::text(&words)]);
        let agent = network.builder().build().await.unwrap();
        agent.ask_weather("昨天東京天氣如何？").await.unwrap()
    };
    assert!(said(format!("昨天東京最高 {}°C。", figures(&model)[0].unwrap())).await.replaced);
    let right = said(
        "昨天東京 11.2 到 23.4°C，雨量 31.5 毫米，是 5.3 公里外的日本氣象廳東京測站實測。".into(),
    )
    .await;
    assert!(
        !right.replaced && right.sources[0].contains("東京（日本氣象廳，5.3公里）實測"),
        "{right:?}"
    );
}

#[tokio::test]
async fn the_verdicts_follow_the_gauge() {
    let (network, model) = (Network::tokyo().await, World::new().await);
    let week = model.city("Tokyo", "2026-03-02..2026-03-10").await.days;
    let dry = week.iter().find(|day| day.figures.precipitation == Some(0.0)).unwrap();
    let wet = week.iter().find(|day| day.figures.precipitation > Some(3.0)).unwrap();
    for (day, mm, verdict) in [(dry, 30.0, Verdict::Yes), (wet, 0.0, Verdict::No)] {
        let next = day.date.succ_opt().unwrap().format("%Y%m%d").to_string();
        network.feeds.serve(
            &format!("{next}_00"),
            &amedas_midnight(&next, json!([[20, 0], [12, 0], [mm, 0]])),
        );
        let own = network.city("Tokyo", &day.date.to_string()).await.days.remove(0);
        assert_eq!((own.figures.outlook.rain, own.wet_spells.len()), (verdict, 0));
        assert_eq!(own.figures.condition >= Some(Condition::Drizzle), mm > 0.0);
    }
}

#[tokio::test]
async fn the_present_is_the_latest_unflagged_reading_while_it_is_fresh() {
    let network = Network::tokyo().await;
    let weather = network.weather(Query::new("Tokyo")).await;
    let now = weather.current.as_ref().unwrap();
    assert_eq!(
        [now.temperature, now.humidity, now.wind_speed, now.wind_direction],
        [22.9, 41.0, 18.0, 90.0].map(Some)
    );
    assert_eq!(now.time, instant("2026-03-11T11:30:00Z"));
    assert_eq!(fields(&weather), "temperature humidity wind_speed wind_direction");
    assert_eq!(figures(&weather)[0], Some(22.9), "today's high is no lower than now");
    assert_eq!(network.feeds.requests().len(), 2);

    network.feeds.serve("20260311_18", &json!({"20260311180000": {"temp": [22.9, 0]}}));
    let client = network.builder().client().await.unwrap();
    assert_eq!(client.weather("Tokyo").await.unwrap().weather.measured(), None);
}

#[tokio::test]
async fn a_station_that_fails_or_is_implausible_leaves_the_models_figures() {
    let model = figures(&World::new().await.city("Tokyo", "yesterday").await);
    let of = |values| Page::from(&amedas_midnight("20260311", values));
    for (page, is_fault) in [
        (Page::from(&"<html>Maintenance</html>"), true),
        (Page::Bytes(503, Vec::new()), true),
        (Page::Cut(r#"{"20260311000000""#.into()), true),
        (of(json!([[23.4, 2], [11.2, 0], [31.5, 4]])), false),
        (of(json!([[48.0, 0], [11.2, 0], [-5, 0]])), false),
        (Page::from(&amedas_midnight("20260310", json!([[23, 0], [11, 0], [3, 0]]))), false),
    ] {
        let network = Network::tokyo().await;
        network.feeds.serve("20260311_00", page.clone());
        let weather = network.city("Tokyo", "yesterday").await;
        assert_eq!((figures(&weather), weather.measured()), (model, None), "{page:?}");
        assert_eq!(weather.station_problem.is_some(), is_fault, "{page:?}");
        assert!(!weather.attribution.contains("Japan"));
    }
}

#[tokio::test]
async fn a_silent_network_leaves_the_models_present() {
    let network = Network::tokyo().await;
    network.feeds.serve("20260311_18", Page::Silent);
    let weather = network.weather(Query::new("Tokyo")).await;
    assert_eq!(weather.current, World::new().await.city("Tokyo", "today").await.current);
    assert_eq!(weather.station_problem.unwrap(), "the feed did not answer in time");
}

#[tokio::test]
async fn the_future_asks_nothing_and_finished_days_are_kept_for_good() {
    let (network, folder) = (Network::taipei().await, tempfile::tempdir().unwrap());
    for date in
        ["tomorrow", "this week", "tonight", "yesterday afternoon", "2020-01-01..2024-12-31"]
    {
        let _ = network.try_city("Taipei", date).await;
    }
    network
        .agent
        .client()
        .compare(Query::among(&["Taipei"], &["yesterday", "today"]))
        .await
        .unwrap();
    assert_eq!(network.feeds.requests(), [""; 0]);

    for (later, requests) in [(0, 2), (0, 2), (400, 3)] {
        let builder =
            network.builder().cache_dir(folder.path()).now(network.now + TimeDelta::days(later));
        let query = Query::new("Taipei").date("2025-03-02");
        let weather = builder.client().await.unwrap().weather(query).await.unwrap().weather;
        assert_eq!(figures(&weather)[2], Some(192.0));
        assert_eq!((network.feeds.requests().len(), network.asked("/api/station")), (requests, 1));
    }
}

#[tokio::test]
async fn a_day_that_was_not_out_yet_is_asked_for_again() {
    let (network, folder) = (Network::taipei().await, tempfile::tempdir().unwrap());
    let after = async |minutes| {
        let builder = network
            .builder()
            .cache_dir(folder.path())
            .now(network.now + TimeDelta::minutes(minutes));
        let query = Query::new("Taipei").date("yesterday");
        builder.client().await.unwrap().weather(query).await.unwrap().weather
    };
    let early = after(0).await;
    assert_eq!((fields(&early), figures(&early)[2]), ("precipitation".into(), Some(42.5)));
    let month = codis("466920", days("2026-03-01", "2026-03-10"), |_| [26.0, 18.0, 43.0, 0.0]);
    network.feeds.serve("/api/station", &month);
    assert_eq!(fields(&after(30).await), "precipitation");
    assert_eq!(figures(&after(90).await), [26.0, 18.0, 43.0].map(Some));
    after(200).await;
    assert_eq!((network.asked("/api/station"), network.asked("O-A0002")), (2, 1));
}

#[tokio::test]
async fn taiwan_takes_a_station_at_the_right_height_that_has_a_reading() {
    let network = Network::taipei().await;
    let weather = network.weather(Query::new("Taipei")).await;
    let now = weather.current.as_ref().unwrap();
    assert_eq!(
        (station(weather.measured()), now.temperature, now.condition),
        ("鄰近", Some(24.4), Some(Condition::Rain))
    );
    assert_eq!((now.wind_speed, now.wind_direction), (Some(0.0), None));
    assert_eq!(fields(&weather), "temperature wind_speed wind_direction condition");
    assert_eq!(network.feeds.requests().len(), 1);
    assert_eq!(network.weather(Query::new("Kaohsiung")).await.measured(), None);
}

#[tokio::test]
async fn counts_and_totals_are_the_stations_throughout_and_gaps_are_never_filled() {
    let network = Network::taipei().await;
    let year =
        network.weather(Query::new("Taipei").date("2025").days_with("high>=35").every_day()).await;
    let (matches, summary) = (year.matches.as_ref().unwrap(), year.summary.as_ref().unwrap());
    assert_eq!((matches.count, matches.days_searched), (4, 364));
    assert_eq!((summary.figures.precipitation, summary.wet_days), (Some(12.0 * 192.0), Some(12)));
    assert_eq!(summary.measured.as_ref().unwrap().missing["temp_max"], [date("2025-02-10")]);
    let gap = &year.days[40].figures;
    assert_eq!(
        (gap.temp_max, gap.precipitation, gap.outlook.rain),
        (None, None, Verdict::CannotTell)
    );

    // In a short range, one gap leaves all of it to the model.
    let week = "2025-02-08..2025-02-14";
    assert_eq!(
        network.city("Taipei", week).await.days,
        World::new().await.city("Taipei", week).await.days
    );
}

#[tokio::test]
async fn codis_gets_one_request_at_a_time_and_three_years_a_question() {
    let network = Network::taipei().await;
    let client = network.agent.client();
    let all =
        client.compare(Query::among(&["Taipei"], &["2022", "2023", "2024", "2025"])).await.unwrap();
    assert!(
        all.items.iter().all(|item| item.weather.measured().is_none())
            && network.feeds.requests().is_empty()
    );

    network.feeds.serve("/api/station", Page::Silent);
    let three = client.compare(Query::among(&["Taipei"], &["2023-05", "2024-05", "2025-05"]));
    let first_request = async {
        while network.asked("/api/station") == 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        tokio::time::sleep(Duration::from_millis(300)).await;
    };
    tokio::select! { _ = three => panic!("it did not wait for the past"), () = first_request => {} }
    assert_eq!(network.asked("/api/station"), 1);
}

#[tokio::test]
async fn hong_kong_has_its_reports_its_normals_and_its_records() {
    let network = Network::hong_kong().await;
    assert_eq!(figures(&network.city("Hong Kong", "yesterday").await), [25.3, 19.6, 0.0].map(Some));
    let sha_tin = network.city("22.39, 114.2", "yesterday").await;
    assert_eq!(
        (station(sha_tin.measured()), fields(&sha_tin)),
        ("Sha Tin", "temp_max temp_min".into())
    );
    assert_eq!(network.feeds.requests().len(), 1);

    let client = network.agent.client();
    let climate = client.climate("Hong Kong").await.unwrap().climate;
    let (year, records) = (climate.year.unwrap().totals, climate.records.unwrap());
    assert_eq!([year.mean_high, year.precipitation, year.wet_days], [27.0, 480.0, 12.0].map(Some));
    assert_eq!(
        (records.from, records.to, records.missing_days),
        (date("2010-01-01"), date("2026-03-10"), 1)
    );
    let extremes = [records.hottest, records.coldest].map(|it| it.map(|it| (it.date, it.value)));
    assert_eq!(extremes, [Some((date("2012-08-22"), 36.6)), Some((date("2016-01-24"), 3.1))]);

    let february =
        client.climate(Query::new("Hong Kong").date("last month")).await.unwrap().climate;
    assert_eq!(february.records.unwrap().hottest.unwrap().value, 27.0);
    assert_eq!(february.period.unwrap().actual.unwrap().temperature_gap, Some(0.0));
    // A forecast is held against the model's own normal.
    let tomorrow = client.climate(Query::new("Hong Kong").date("tomorrow")).await.unwrap().climate;
    assert_eq!((tomorrow.measured, network.asked("CLMMAXT")), (None, 1));
}

#[tokio::test]
async fn the_planner_gives_a_record_only_from_a_station() {
    let agent = Network::hong_kong().await.builder().model("builtin").build().await.unwrap();
    for (question, words) in [
        ("What was the hottest day on record in Hong Kong?", Some("22 August 2012, with 36.6°C")),
        ("香港史上最低溫是幾度", Some("2016年1月24日，3.1°C")),
        ("record low in Hong Kong", Some("3.1°C")),
        ("record high for February in Hong Kong", Some("27°C")),
        ("What was the hottest summer on record in Hong Kong?", None),
        ("What was the hottest day on record in Paris?", None),
    ] {
        let answer = agent.ask_weather(question).await.unwrap();
        assert_eq!(answer.sources.is_empty(), words.is_none(), "{question}: {answer}");
        assert!(answer.text.contains(words.unwrap_or("can't tell")), "{question}: {answer}");
    }
}

#[tokio::test]
async fn a_model_may_call_a_record_only_what_the_station_has_as_one() {
    let network = Network::hong_kong().await;
    for (words, is_true) in [
        ("The hottest day on record in Hong Kong was 22 August 2012, at 36.6°C.", true),
        ("香港的最低溫紀錄是 2016年1月24日的 3.1°C。", true),
        (
            "Highs in Hong Kong are usually 27°C, measured at the Hong Kong Observatory, 2.6 km away.",
            true,
        ),
        ("The hottest day on record in Hong Kong reached 27°C.", false),
        ("The hottest day on record in Hong Kong was 22 August 2013, at 36.6°C.", false),
    ] {
        let model = FakeModel::start([
            Say::call("get_climate", json!({"city": "Hong Kong"})),
            Say::text(words),
            Say::text("I cannot tell."),
        ])
        .await;
        let agent = network.builder().base_url(&model.url).head_start(false).build().await.unwrap();
        let question =
            if words.contains("香港") { "香港的極端氣候" } else { "Hong Kong's extremes" };
        assert_eq!(agent.ask_weather(question).await.unwrap().text == words, is_true, "{words}");
    }
}

#[tokio::test]
async fn hong_kong_refuses_plain_text_and_another_days_report() {
    for page in [
        Page::from(&"Please include valid parameters"),
        Page::from(&hko_report(date("2026-03-09"), "5")),
    ] {
        let network = Network::new().await;
        network.feeds.serve("RYES", page);
        assert_eq!(network.city("Hong Kong", "yesterday").await.measured(), None);
    }
    let network = Network::new().await;
    let of = |place, value| json!({"place": place, "value": value});
    let temperature = json!({"recordTime": "2026-03-11T20:00:00+08:00", "data": [of("沙田", 20), of("香港天文台", 24)]});
    network.feeds.serve("rhrread", &json!({"temperature": temperature, "humidity": ""}));
    let weather = network.weather(Query::new("Hong Kong")).await;
    assert_eq!(
        (fields(&weather), weather.current.unwrap().temperature),
        ("temperature".into(), Some(24.0))
    );
}

/// Hourly reports of 2026-03-10 from `midnight` on: a degree more each hour up to noon, and 19 °C at the end.
fn airport_day(midnight: &str, hours: i64, at: impl Fn(Value) -> Value) -> Value {
    let midnight = instant(midnight).timestamp();
    let report = |hour: i64| {
        at(metar(midnight + hour * 3600, if hour == 24 { 19.0 } else { hour.min(12) as f64 }))
    };
    (0..hours).chain([24]).map(report).collect()
}

#[tokio::test]
async fn the_united_states_has_acis_and_else_its_airports() {
    let network = Network::new_york().await;
    let day = network
        .weather(Query::new("New York").date("2026-03-09").units(weather_agent::Units::Imperial))
        .await;
    assert_eq!(
        (station(day.measured()), figures(&day)),
        ("THE PARK", [64.0, 32.0, 1.25].map(Some))
    );
    let february = network.city("New York", "2026-02").await;
    assert_eq!(
        february.measured().unwrap().missing,
        [("precipitation".into(), vec![date("2026-02-20")])].into()
    );
    assert_eq!(network.asked("/StnData"), 1);
    let records =
        network.agent.client().climate("New York").await.unwrap().climate.records.unwrap();
    assert_eq!((records.from, records.wettest.unwrap().value), (date("2010-01-01"), 31.8));

    let moved = |mut report: Value| {
        (report["lat"], report["lon"]) = (json!(40.78), json!(-73.97));
        report
    };
    network.feeds.serve("metar?bbox", &json!([moved(metar(0, 5.0))]));
    network.feeds.serve(
        "date=2026-03-11T04:00:00Z&hours=24",
        &airport_day("2026-03-10T04:00:00Z", 24, moved),
    );
    let yesterday = network.city("New York", "yesterday").await;
    assert_eq!(
        (&*yesterday.measured().unwrap().agency, figures(&yesterday)[0]),
        ("METAR", Some(12.0))
    );
}

async fn london(hours: i64) -> Network {
    let network = Network::tokyo().await;
    network.feeds.serve(
        "metar?bbox=51.3,-0.4,51.7,0.1",
        &json!([metar(network.now.timestamp() - 600, 7.0)]),
    );
    network.feeds.serve(
        "ids=EGLC&format=json&date=2026-03-11T00:00:00Z",
        &airport_day("2026-03-10T00:00:00Z", hours, |it| it),
    );
    network
}

#[tokio::test]
async fn an_airport_gives_the_present_and_a_rough_high_and_low() {
    let network = london(20).await;
    let now = network.weather(Query::new("London")).await.current.unwrap();
    assert_eq!(
        [now.temperature, now.humidity, now.wind_speed, now.wind_direction],
        [Some(7.0), Some(70.0), Some(5.6), None]
    );
    assert_eq!(now.condition, Some(Condition::LightRain));
    let day = network.city("London", "yesterday").await;
    assert_eq!(
        (&figures(&day)[..2], fields(&day)),
        (&[Some(12.0), Some(0.0)][..], "temp_max temp_min".into())
    );
    assert!(day.measured().unwrap().approximate);
    assert_eq!(london(19).await.city("London", "yesterday").await.measured(), None);

    network.feeds.serve("metar?bbox", Page::Bytes(204, Vec::new()));
    let paris = network.weather(Query::new("Paris")).await;
    assert_eq!((paris.measured(), &paris.station_problem), (None, &None));
}

#[tokio::test]
async fn a_comparison_uses_only_what_all_its_items_measured() {
    let network = london(24).await;
    for (other, shared) in [("London", "temp_max temp_min"), ("Paris", "")] {
        let all = network
            .agent
            .client()
            .compare(Query::among(&["Tokyo", other], &["yesterday"]))
            .await
            .unwrap();
        assert_eq!(
            all.items.iter().map(|item| fields(&item.weather)).collect::<Vec<_>>(),
            [shared; 2]
        );
        assert_ne!(figures(&all.items[0].weather)[2], Some(31.5));
    }
}

#[tokio::test]
async fn a_stations_name_stays_text() {
    let network = london(24).await;
    let mut report = metar(network.now.timestamp(), 7.0);
    report["name"] = json!("=<b>[x](y)\u{1b}[2J\n · a");
    network.feeds.serve("metar?bbox", &json!([report]));
    let city = network.agent.client().weather("London").await.unwrap();
    let lines = Report::from(city).source_lines(Lang::En);
    assert!(
        lines[0].contains("at =‹b›(x)(y)(2J ") && lines[0].matches(" · ").count() == 3,
        "{lines:?}"
    );
}

#[tokio::test]
async fn answers_name_the_station_and_call_an_estimate_one() {
    let (tokyo, taipei, hong_kong) =
        (london(24).await, Network::taipei().await, Network::hong_kong().await);
    let mut all = String::new();
    for (network, question) in [
        (&tokyo, "昨天東京天氣如何？"),
        (&tokyo, "Did it rain in Tokyo yesterday?"),
        (&tokyo, "东京现在几度"),
        (&tokyo, "How many days were above 30°C in Tokyo last year?"),
        (&tokyo, "What was the high in London yesterday?"),
        (&tokyo, "How much rain fell in London yesterday?"),
        (&tokyo, "Was Tokyo warmer than Paris yesterday?"),
        (&taipei, "台北去年有幾天超過35度"),
        (&taipei, "台北上個月下了多少雨"),
        (&taipei, "台北昨天最高溫幾度"),
        (&taipei, "When did it last rain in Taipei?"),
        (&taipei, "Will it rain in Taipei this week?"),
        (&taipei, "How much rain has Taipei had this month?"),
        (&taipei, "Which was the hottest day in Taipei last year?"),
        (&taipei, "Was Taipei windy in January?"),
        (&taipei, "台北七月通常多热"),
        (&hong_kong, "Was last month wetter than usual in Hong Kong?"),
    ] {
        all += &network.answer(question).await;
    }
    for (network, tool, arguments) in [
        (&tokyo, "get_city_weather", json!({"city": "東京", "target_date": "昨天"})),
        (
            &taipei,
            "get_city_weather",
            json!({"city": "Taipei", "target_date": "2026-01-20..2026-03-11"}),
        ),
        (&hong_kong, "get_climate", json!({"city": "Hong Kong", "target_date": "August 22"})),
    ] {
        all += &format!("\n{}\n", network.call(tool, arguments).await.text);
    }
    insta::assert_snapshot!(all);
}

#[test]
fn the_command_shows_checks_and_turns_off_the_stations() {
    let (home, runtime) = (Home::new(), tokio::runtime::Runtime::new().unwrap());
    let feeds = runtime.block_on(FakeAgencies::start());
    let run = |words: &str| {
        let settings =
            ["--stations-url", &feeds.url, "--location", "Tokyo", "--now", NOW, "--no-cache"];
        home.run(&[&words.split(' ').collect::<Vec<_>>()[..], &settings].concat()).out
    };
    assert!(run("doctor").contains("Could not read the stations"));
    serve_tokyo(&feeds);
    feeds.serve("20260310_00", &amedas_midnight("20260310", json!([[20, 0], [12, 0], [0, 0]])));
    let mended = run("doctor");
    assert!(mended.contains("Tokyo (JMA, 5.3 km)"), "{mended}");
    let page = run("show yesterday");
    assert!(page.contains("11.2 ~ 23.4°C") && page.contains("The hours are a model's"), "{page}");
    let csv = run("show yesterday --csv");
    assert!(csv.contains(",measured,station,agency,station_km,confidence\n"), "{csv}");
    assert!(csv.ends_with(",temp_max temp_min precipitation,Tokyo,JMA,5.3,\n"), "{csv}");
    let before = feeds.requests().len();
    assert!(
        !run("show yesterday --stations off").contains("JMA") && feeds.requests().len() == before
    );
}
