//! No all-clear without having looked, and no answer without its warnings. Every document is made up.

use chrono::TimeDelta;
use serde_json::{Value, json};
use weather_agent::{Hindrance, Query, Status, Verdict, WarningStatus};

use fakes::{
    Fault, Say,
    agencies::{FakeAgencies, Page, atom, atom_entry, cap, cap_info},
};

use crate::{
    cli::Home,
    warnings::{Watch, jma, nws, rain_in_taipei, status, typhoon_at_sea},
};

async fn under(alerts: &[Value]) -> Watch {
    let watch = Watch::new().await;
    watch.feeds.serve("/alerts/active", &nws(alerts));
    watch
}

async fn hurricane() -> Watch {
    under(&[json!({"event": "Hurricane Warning", "severity": "Extreme"})]).await
}

fn parameter(info: String, name: &str, value: &str) -> String {
    let pair =
        format!("<parameter><valueName>{name}</valueName><value>{value}</value></parameter>");
    info.replacen("<area>", &format!("{pair}<area>"), 1)
}

#[tokio::test]
async fn only_a_covered_hazard_in_the_checked_area_is_ruled_out() {
    let watch = under(&[]).await;
    let calm = json!({"status": "発表警報・注意報はなし"});
    watch.feeds.serve("/120000.json", &json!([jma("VPWW55", calm.clone(), calm)]));
    watch.feeds.serve_taiwan(&[]);
    let planner = watch.planner().await;
    for (question, verdict, words) in [
        ("is there a tsunami warning in Chiba", None, "https://www.jma.go.jp/bosai/"),
        ("is there a rain warning in Chiba", Some(Verdict::No), "No official weather warning"),
        ("are there any warnings in Chiba", Some(Verdict::No), "cannot rule out others"),
        ("台南有淹水警報嗎", None, "水利署"),
        ("花蓮有土石流警報嗎", None, "水土保持署"),
        ("is there an avalanche warning in Denver", None, "I cannot tell"),
        ("is there a tsunami warning in Seattle", Some(Verdict::No), "No official weather warning"),
        ("are there any hurricane warnings in Texas", None, "only the centre of"),
        ("are there any hurricane warnings in the US", None, "name a town"),
    ] {
        let answer = planner.ask_weather(question).await.unwrap();
        assert!(answer.verdict == verdict && answer.text.contains(words), "{question}: {answer}");
        assert_eq!(answer.text.contains("No official"), verdict.is_some(), "{question}: {answer}");
    }
}

#[tokio::test]
async fn a_watch_is_no_warning() {
    let watch = under(&[json!({"event": "Tornado Watch"})]).await;
    let answer =
        watch.planner().await.ask_weather("is there a tornado warning in Tulsa").await.unwrap();
    assert!(
        answer.verdict.is_none() && answer.text.starts_with("A watch, which is not"),
        "{answer}"
    );
}

#[tokio::test]
async fn taiwans_listed_townships_rivers_and_slopes_are_matched() {
    let far_off = [("彰化縣(鹿港鎮等共15鄉鎮區)", "1,1 1,2 2,2")];
    let storm = parameter(cap_info("雷雨", "", &far_off), "townships", "彰化縣鹿港鎮 彰化縣員林市");
    let flood = parameter(cap_info("雷雨", "", &far_off), "townships", "花蓮縣秀林鄉");
    let flood = parameter(flood, "alert_title", "山區暴雨之溪水暴漲警示");
    let watch = Watch::new().await;
    let mut entries = String::new();
    for (number, (author, info)) in [
        ("中央氣象署", storm),
        ("中央氣象署", flood),
        ("水利署", cap_info("河川水位警戒", "二級警戒", &[("臺東縣延平鄉", "1001413")])),
        (
            "農村發展及水土保持署",
            cap_info("土石流黃色警戒", "", &[("宜蘭縣大同鄉太平村", "1000211-007")]),
        ),
        ("水利署", cap_info("水庫放流", "", &[])),
    ]
    .into_iter()
    .enumerate()
    {
        entries += &atom_entry(author, &format!("https://alerts.ncdr.nat.gov.tw/{number}.cap"));
        watch.feeds.serve(&format!("/{number}.cap"), &cap(&number.to_string(), &info));
    }
    watch.feeds.serve("/RssAtomFeeds.ashx", &atom(&entries));
    for (city, expected) in [
        ("彰化縣員林市", "Severe thunderstorm alert"),
        ("彰化縣二水鄉", "none"),
        ("花蓮縣秀林鄉", "Flash flood alert"),
        ("臺東縣延平鄉", "River flood alert"),
        ("宜蘭縣大同鄉", "Debris flow alert"),
    ] {
        assert_eq!(watch.each(city, "event_en").await, expected, "{city}");
    }
}

#[tokio::test]
async fn two_of_one_name_both_stand_and_an_expiry_is_no_end() {
    let watch = under(&[
        json!({"event": "Freeze Warning", "ends": "2026-03-12T09:00:00-05:00"}),
        json!({"event": "Freeze Warning", "ends": "2026-03-15T09:00:00-05:00"}),
        json!({"event": "Flood Warning", "expires": "2026-03-11T01:00:00-05:00"}),
    ])
    .await;
    let ends = "2026-03-12T09:00:00-05:00; 2026-03-15T09:00:00-05:00; -";
    assert_eq!(watch.each("Tulsa", "ends").await, ends);

    let sections = r#"<section title="中心位置">北緯 17.6 度。</section><section title="警戒區域及事項">巴士
        海峽應嚴加戒備。</section>"#;
    let late = typhoon_at_sea().replace("03-12T08", "03-11T09");
    let watch = Watch::taiwan(&[late.replace("山區累積雨量可達 350 毫米。", sections)]).await;
    assert_eq!(watch.each("台北", "ends").await, "-");
    assert_eq!(watch.each("台北", "text").await, "巴士海峽應嚴加戒備。 北緯 17.6 度。");
}

#[tokio::test]
async fn japans_flood_codes_have_names() {
    let watch = Watch::new().await;
    let issued = |code| json!({"code": code, "status": "発表"});
    watch.feeds.serve("/120000.json", &json!([jma("VPWW55", issued("18"), issued("04"))]));
    assert_eq!(watch.each("Chiba", "event").await, "洪水警報");
    assert_eq!(watch.each("Matsudo", "event").await, "洪水注意報");
}

#[tokio::test]
async fn near_a_border_the_agency_is_asked_and_gives_no_all_clear() {
    let (warned, quiet) = (hurricane().await, under(&[]).await);
    quiet.feeds.serve("warnsum", &"{}");
    quiet.feeds.serve("point=32.5,", Page::Bytes(400, Vec::new()));
    for point in ["32.555,-117.045", "66.5,-152.0"] {
        assert_eq!(warned.each(point, "event").await, "Hurricane Warning", "{point}");
    }
    for (point, expected) in [
        ("32.555,-117.045", "unchecked"),
        ("32.5,-117.03", "not_covered"),
        ("22.53,114.17", "unchecked"),
        ("22.535,114.06", "unchecked"),
        ("22.30,114.17", "none"),
        ("36.15,-95.99", "none"),
        ("23.13,113.26", "not_covered"),
    ] {
        assert_eq!(quiet.each(point, "event").await, expected, "{point}");
    }
}

#[tokio::test]
async fn a_slow_feed_is_waited_for_and_what_has_arrived_is_kept() {
    let watch = Watch::taiwan(&[rain_in_taipei("a"), typhoon_at_sea()]).await;
    watch.feeds.serve("/0.cap", Page::Late(1200, rain_in_taipei("a")));
    watch.feeds.serve("/1.cap", Page::Silent);
    let answer = watch.planner().await.ask_weather("Weather in Taipei today?").await.unwrap();
    assert!(
        answer.text.contains("⚠ 豪雨特報") && answer.text.contains("More warnings may"),
        "{answer}"
    );
}

#[tokio::test]
async fn a_good_reply_ends_the_doubt_about_a_slow_feed() {
    let watch = Watch::new().await;
    watch.feeds.serve("/alerts", Page::Late(3200, nws(&[]).to_string()));
    assert_eq!(status(&watch.agent, "Tulsa").await, Some(WarningStatus::Unchecked));
    // This shares the request that is still on its way.
    assert_eq!(watch.each("Tulsa", "event").await, "none");
    watch.feeds.serve("/alerts", Page::Late(300, nws(&[]).to_string()));
    assert_eq!(status(&watch.agent, "Denver").await, Some(WarningStatus::None));
}

#[tokio::test]
async fn every_answer_about_now_opens_with_a_serious_warning_and_none_says_go() {
    let watch = hurricane().await;
    let planner = watch.planner().await;
    for question in [
        "how high are the waves in Miami",
        "air quality in Miami",
        "is Miami warmer than Tampa today",
        "is today warmer than usual in Miami",
        "is it safe to swim in Miami today",
        "can I wash the car in Miami tomorrow",
        "is tomorrow afternoon good for a picnic in Miami",
        "what time is best for a run in Miami today",
        "邁阿密明天適合曬衣服嗎",
    ] {
        let answer = planner.ask_weather(question).await.unwrap();
        assert!(answer.text.starts_with("⚠ Hurricane Warning"), "{question}: {answer}");
        let is_advice =
            ["swim", "wash", "picnic", "run", "曬"].iter().any(|it| question.contains(it));
        let says_stay =
            answer.text.contains("don't plan on being outside") || answer.text.contains("不要安排");
        assert_eq!(says_stay, is_advice, "{question}: {answer}");
        assert!(!is_advice || answer.verdict != Some(Verdict::Yes), "{question}");
    }
    let week =
        planner.client().weather(Query::new("Miami").date("next 7 days")).await.unwrap().weather;
    let is_warned = |at: usize| week.days[at].figures.outlook.hindrance == Some(Hindrance::Warning);
    assert_eq!([0, 1, 3].map(is_warned), [true, true, false]);
    assert!(week.summary.unwrap().best_day > Some(week.days[1].date));
}

#[tokio::test]
async fn a_models_words_follow_the_warning_and_cannot_lean_on_it() {
    for (words, passes) in [
        ("No. A Hurricane Warning is in effect, so stay out of the water.", true),
        ("Expect heavy rain and dangerous winds.", true),
        ("Yes, it's a great day for a swim.", false),
        ("It is -25°C with 30 cm of snow.", false),
        ("It is 11°C, or 6°C in the wind.", false),
        ("Miami will have snow today.", false),
    ] {
        let watch = hurricane().await;
        watch.model.then([Say::text(words), Say::text(words)]);
        let answer = watch.agent.ask_weather("is it safe to swim in Miami today").await.unwrap();
        assert!(answer.text.starts_with("⚠ Hurricane Warning"), "{answer}");
        assert_eq!(answer.text.contains(words), passes, "{words}: {answer}");
        assert_ne!(answer.verdict, Some(Verdict::Yes));
    }
}

#[tokio::test]
async fn a_failure_or_a_refusal_still_shows_the_warning() {
    let (question, line) = ("Weather in Miami today?", "⚠ Hurricane Warning");
    let watch = hurricane().await;
    watch.model.then([Say::text("I don't know"), Say::Refuse(401, "Incorrect API key")]);
    let declined = watch.agent.ask_weather(question).await.unwrap();
    assert!(declined.status == Status::NoAnswer && declined.text.starts_with(line), "{declined}");
    let failed = watch.agent.ask_weather(question).await.unwrap_err();
    assert!(failed.kind() == "model" && failed.warning_lines()[0].starts_with(line), "{failed}");

    watch.weather.fail(Fault::Refuse(429, "Daily API request limit exceeded."), 9);
    let planner = watch.planner().await;
    for error in [
        planner.ask_weather(question).await.unwrap_err(),
        planner.client().weather("Miami").await.unwrap_err(),
    ] {
        assert_eq!((error.kind(), error.to_string().matches(line).count()), ("weather_service", 1));
    }
}

#[tokio::test]
async fn a_follow_up_with_no_call_gets_the_present_warnings() {
    let tornado = [json!({"event": "Tornado Warning"})];
    for (before, after) in [(&[][..], &tornado[..]), (&tornado, &[])] {
        let watch = under(before).await;
        let at = |minutes| {
            watch.builder().head_start(false).now(watch.now + TimeDelta::minutes(minutes))
        };
        let mut talk = at(0).build().await.unwrap().conversation();
        watch
            .model
            .then([Say::call("get_city_weather", json!({"city": "Tulsa"})), Say::text("Noted.")]);
        talk.ask("Weather in Tulsa?").await.unwrap();

        watch.feeds.serve("/alerts/active", &nws(after));
        talk.set_agent(at(25).build().await.unwrap());
        watch.model.then([Say::text("Go ahead."), Say::text("Go ahead.")]);
        let answer = talk.ask("Can I go for a run?").await.unwrap();
        assert_eq!(answer.text.starts_with("⚠ Tornado"), !after.is_empty(), "{answer}");
        assert_eq!(answer.text == "Go ahead.", after.is_empty(), "{answer}");
    }
}

#[tokio::test]
async fn where_no_feed_is_read_we_say_so_whatever_the_model_says() {
    for (words, passes) in [
        ("The latest data shows no weather warnings.", false),
        ("I have no data on warnings there.", true),
    ] {
        let watch = Watch::new().await;
        let agent = watch.builder().head_start(false).build().await.unwrap();
        watch.model.then([
            Say::call("get_city_weather", json!({"city": "Manila"})),
            Say::text(words),
            Say::text(words),
        ]);
        let answer = agent.ask_weather("Any weather warnings for Manila?").await.unwrap();
        assert!(
            answer.text.contains("I cannot tell whether a warning is in force for Manila"),
            "{answer}"
        );
        assert_eq!(answer.text.contains(words), passes, "{answer}");
    }
}

#[test]
fn show_marks_what_it_could_not_check_and_warns_beside_the_sea() {
    let (home, runtime) = (Home::new(), tokio::runtime::Runtime::new().unwrap());
    let feeds = runtime.block_on(FakeAgencies::start());
    let run = |line: &str| {
        let settings = ["--warnings-url", &feeds.url, "--no-cache"];
        home.run(&line.split(' ').chain(settings).collect::<Vec<_>>()).out
    };
    assert!(run("show Tulsa --line").starts_with("? Tulsa"));
    feeds.serve("/alerts", &nws(&[]));
    assert!(run("show Tulsa --line").starts_with("Tulsa"));
    feeds.serve("/alerts", &nws(&[json!({"event": "Air Quality Alert"})]));
    for line in ["show Miami --sea", "show Miami --air"] {
        assert!(run(line).trim_start().starts_with("⚠ Air Quality Alert"), "{line}");
    }
}
