//! The built-in planner's answers, through the loop and MCP, on simulated weather.

use std::{collections::BTreeSet, fmt::Write};

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::json;
use weather_agent::{Status, Verdict, WeatherAgent};

use fakes::{FakeWeather, Fault};

/// A Wednesday morning in Taipei.
fn now() -> DateTime<Utc> {
    "2026-03-11T02:00:00Z".parse().unwrap()
}

async fn agent(location: Option<&str>) -> WeatherAgent {
    let weather = FakeWeather::start(now()).await;
    let builder = WeatherAgent::builder().open_meteo_url(&weather.url).now(now());
    let builder = builder.no_cache().no_rate_limit();
    let builder = if let Some(place) = location { builder.location(place) } else { builder };
    builder.build().await.unwrap()
}

/// Each question of a list parted by `|`, asked by itself, with its answer.
async fn transcript(questions: &str) -> String {
    let (agent, mut text) = (agent(Some("Taipei")).await, String::new());
    for question in questions.split('|') {
        let answer = agent.ask_weather(question).await.unwrap();
        assert_eq!(answer.status, Status::Answered, "{question}");
        writeln!(text, "> {question}\n{}\n", answer.text).unwrap();
    }
    text
}

#[tokio::test]
async fn answers_in_traditional_chinese() {
    let questions = "昨天東京天氣如何？|台南天氣|明天出門要帶傘嗎|花蓮現在有下雨嗎|高雄明天下午3點幾度|\
        這週會下雨嗎|這週哪天最適合出門|今天比昨天冷嗎|台北和東京哪裡熱|明天有颱風假嗎|今天可以曬棉被嗎|\
        札幌明天要穿什麼|後天晚上冷不冷|今天幾點日落|明天要戴口罩嗎|下一場雨是什麼時候|日本八月二十日會下雨嗎|\
        未來七天哪天會下雨？|台北101三月二十日天氣|去年夏天台北最熱幾度|現在體感溫度幾度|\
        2025年12月20日到2026年1月10日台北冷嗎|今晚到明早都柏林會下雨嗎|過去3小時馬德里下了多少雨";
    insta::assert_snapshot!(transcript(questions).await);
}

#[tokio::test]
async fn answers_in_simplified_chinese() {
    let questions = "杭州后天会下雨吗|上海周末适合跑步吗|广州湿度多少|哈尔滨明天会低于零下五度吗|\
        深圳有台风吗|北京和上海哪里空气好|成都未来三天天气|去年七月西安热不热|厦门风大吗|\
        昆明天气|天津明天白天到夜间天气|河南固始明天几级风";
    insta::assert_snapshot!(transcript(questions).await);
}

#[tokio::test]
async fn says_how_far_an_answer_holds() {
    let questions = "will the humidity go below 60% in Madrid tomorrow|\
        東京二月通常多冷，雪多不多|is Lisbon usually warm and windy in April|\
        will the rain turn to snow in Nuuk on Friday";
    insta::assert_snapshot!(transcript(questions).await);
}

#[tokio::test]
async fn answers_in_english() {
    let questions = "how's the weather in Lisbon|will it rain in Dublin tomorrow|\
        do I need a coat in Oslo tonight|was it cold in Paris on Monday|\
        how much rain fell in Tokyo last week|Boston this weekend in Fahrenheit|\
        is Tokyo warmer than Taipei|when will the rain stop in Madrid|will it snow in Nuuk this week|\
        should I wear sunscreen in Sydney tomorrow|when is sunrise in Tromso on June 21|\
        is a hurricane coming to Miami|air quality in Delhi for the next 3 days|\
        will it be sunny in Rome and Zzyzxqq on Saturday|what's the pollen count|\
        which days will it rain in Dublin next week|will it get above 77 in Austin this week|\
        Is Rome warmer today than last year?|UV index Sydney|\
        will it rain in Dublin in the next 24 hours|how hot was Sydney last summer|\
        how much rain fell in Dublin this month|rainfall in Oslo this month so far";
    insta::assert_snapshot!(transcript(questions).await);
}

#[tokio::test]
async fn answers_figures_bounds_picks_searches_and_usual_weather() {
    let questions = "gusts in Dublin tomorrow in knots|what time is it coldest in Oslo tomorrow|\
        will it go below 32 tonight in Chicago|has it rained in Madrid so far today|\
        Oslo on Friday, then Dublin on Sunday: do I need an umbrella?|which is drier on Friday, Rome or Madrid|\
        how many days were above 25 in Sydney in January|when did it last rain in Lisbon|\
        wettest month in Tokyo|was last month warmer than usual in Paris|air pressure in Oslo|\
        was there fog in London on 5 December 1952|will it rain every day next week except Monday|\
        明天上下班會下雨嗎|台南明天溫差多少|基隆明天浪多高|去年台北哪個月最熱|台北上個月最長連續幾天沒下雨|\
        東京四月通常幾度|近三年的元旦台北有幾年下雨|上海明天风速每秒几米|北京去年有几天低于零下五度";
    insta::assert_snapshot!(transcript(questions).await);
}

#[tokio::test]
async fn answers_what_was_asked_and_not_something_like_it() {
    let questions = "明天濕度會超過八成嗎|will the pressure fall below 1000 in Oslo next week|\
        will Lima get over 4 inches of snow next week|未来十天南京有几天最低温在零度以下|明天會到零下嗎|\
        which of Lima, Dublin and Madrid will get rain on Friday|which of Lima and Sydney gets snow tomorrow|\
        which is snowier tomorrow, Lima or Sydney|which is least likely to get rain on Friday, Rome or Lima|\
        will my flight from Oslo be delayed by snow tomorrow|都柏林今晚下雨了嗎|昨天可以曬衣服嗎|\
        will the rain stop in Madrid this evening|will the rain stop in Lima tonight";
    insta::assert_snapshot!(transcript(questions).await);
}

#[tokio::test]
async fn gives_its_verdict_and_what_it_did_not_read() {
    let agent = agent(Some("Taipei")).await;
    for (question, verdict, unread) in [
        ("will it get above 0 tomorrow", Some(Verdict::Yes), None),
        ("will it get above 50 tomorrow", Some(Verdict::No), None),
        ("how warm will it be tomorrow", None, None),
        ("was it foggy on 5 December 1952", None, None),
        ("will it get above 0 tomorrow in the shade", None, Some("shade")),
    ] {
        let answer = agent.ask_weather(question).await.unwrap();
        assert_eq!((answer.verdict, answer.unread.first().map(String::as_str)), (verdict, unread));
    }
}

#[tokio::test]
async fn its_verdicts_are_those_of_the_tools() {
    let agent = agent(None).await;
    let (mut rains, mut ranks) = (BTreeSet::new(), BTreeSet::new());
    for (place, day) in ["Dublin", "Madrid", "Lima"]
        .into_iter()
        .flat_map(|place| (12..20).map(move |day| (place, day)))
    {
        let answer =
            agent.ask_weather(&format!("will it rain in {place} on {day} March")).await.unwrap();
        let outlook = &answer.tool_calls[0].result["weather"]["outlook"];
        // Where it snows instead, the planner says that and gives no yes or no.
        if outlook["snow"] == "no" {
            assert_eq!(json!(answer.verdict), outlook["rain"], "{}", answer.text);
            rains.extend(answer.verdict);
        }
        let answer = agent
            .ask_weather(&format!("is {place} warmer than Rome on {day} March"))
            .await
            .unwrap();
        let all = &answer.tool_calls[0].result["ranks"];
        let is_tied = all["tied"].as_array().unwrap().contains(&json!("warmest"));
        assert_eq!(
            answer.verdict,
            (!is_tied).then(|| Verdict::from(all["warmest"][0] == 0)),
            "{}",
            answer.text
        );
        ranks.extend(answer.verdict);
    }
    assert_eq!((rains.len(), ranks.len()), (3, 2));
}

#[tokio::test]
async fn rain_that_is_falling_is_told_an_end() {
    let wet_morning = now() + TimeDelta::hours(53);
    let weather = FakeWeather::start(wet_morning).await;
    let builder = WeatherAgent::builder().open_meteo_url(&weather.url).now(wet_morning);
    let agent = builder.no_cache().no_rate_limit().build().await.unwrap();
    let text = agent.ask_weather("when will the rain stop in Madrid").await.unwrap().text;
    assert!(text.starts_with("The rain in Madrid should stop around 13:00"), "{text}");
}

#[tokio::test]
async fn that_day_is_the_one_that_was_picked() {
    let mut conversation = agent(None).await.conversation();
    conversation.ask("I live in Oslo").await.unwrap();
    let pick = conversation.ask("which day next week is the coldest").await.unwrap().text;
    let day = pick.split(':').next().unwrap().split(' ').rev().nth(1).unwrap();
    let wind = conversation.ask("will it be windy that day").await.unwrap().text;
    assert!(wind.contains("Oslo") && wind.contains(&format!("day {day} March")), "{pick}\n{wind}");
}

#[tokio::test]
async fn a_bare_place_completes_the_question_and_follow_ups_keep_the_rest() {
    let (mut conversation, mut text) = (agent(None).await.conversation(), String::new());
    for question in ["明天會下雨嗎", "東京", "那後天呢", "大阪呢", "幫我訂機票", "氣溫呢，用華氏"]
    {
        let answer = conversation.ask(question).await.unwrap();
        writeln!(text, "> {question}\n{:?}: {}\n", answer.status, answer.text).unwrap();
    }
    insta::assert_snapshot!(text);
}

#[tokio::test]
async fn what_is_not_understood_is_not_answered_with_home_or_today() {
    let agent = agent(Some("Taipei")).await;
    for (question, cause) in [
        ("is it raining in zzyzxqq", Some("unknown_place")),
        ("will it rain on my birthday", Some("bad_date")),
        ("flights to Tokyo tomorrow", None),
    ] {
        let answer = agent.ask_weather(question).await.unwrap();
        assert_eq!(answer.status, Status::NoAnswer, "{question}");
        assert_eq!(answer.cause.map(|error| error.kind()), cause, "{question}");
    }
}

#[tokio::test]
async fn says_how_old_stale_data_is() {
    let (weather, folder) = (FakeWeather::start(now()).await, tempfile::tempdir().unwrap());
    let ask_at = async |now| {
        let builder = WeatherAgent::builder().open_meteo_url(&weather.url).cache_dir(folder.path());
        let agent = builder.now(now).build().await.unwrap();
        agent.ask_weather("will it rain in Lima tomorrow").await.unwrap().text
    };
    assert!(!ask_at(now()).await.contains("old"));
    weather.fail(Fault::Reply(503, "down"), 99);
    let later = ask_at(now() + TimeDelta::hours(2)).await;
    assert!(later.ends_with("this data is 2 hours old."), "{later}");
}
