//! The loop: prompt, model, MCP and Open-Meteo, and what happens when the model errs.

use serde_json::{Value, json};
use weather_agent::{Coord, Error, Event, Lang, Status, ToolMode, WeatherAgent};

use fakes::{Fault, Say};

use crate::world::*;

/// A question that the planner cannot read.
pub const UNREAD: &str = "請幫我查一查那件事";
pub const QUESTION: &str = "昨天東京天氣如何？";

/// A world in which the model makes every call itself.
pub async fn unaided() -> World {
    World::with(NOW, |builder| builder.head_start(false)).await
}

pub fn yesterday_in_tokyo() -> Say {
    Say::call("get_city_weather", json!({"city": "東京", "target_date": "昨天"}))
}

/// Yesterday's low and high, worked out from the fake's rows.
pub fn true_answer() -> String {
    let tokyo = Coord { lat: 35.6895, lon: 139.69171 };
    let (low, high) = lowest_and_highest(&truth(
        "temperature_2m",
        tokyo,
        "2026-03-09T15:00:00Z",
        "2026-03-10T15:00:00Z",
    ));
    format!("昨天東京 {} 到 {}°C。", low.unwrap(), high.unwrap())
}

pub async fn planners(world: &World, question: &str) -> String {
    let planner = world.builder().model("builtin").build().await.unwrap();
    planner.ask_weather(question).await.unwrap().text
}

pub fn messages(world: &World, request: usize) -> Vec<Value> {
    world.model.requests()[request]["messages"].as_array().unwrap().clone()
}

pub fn last_sent(world: &World) -> String {
    messages(world, world.model.requests().len() - 1).last().unwrap()["content"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[tokio::test]
async fn a_question_goes_through_the_prompt_the_model_mcp_and_open_meteo() {
    let world = unaided().await;
    world.model.then([yesterday_in_tokyo(), Say::text(true_answer())]);
    let mut events = Vec::new();
    let answer = world
        .agent
        .conversation()
        .ask_with_events(QUESTION, |event| events.push(event))
        .await
        .unwrap();

    assert_eq!(
        (answer.status, answer.text.as_str(), answer.replaced),
        (Status::Answered, true_answer().as_str(), false)
    );
    assert_eq!(
        answer.sources,
        ["東京，日本 · 2026-03-10 週二 · 近日模式資料 · 資料來源 Open-Meteo.com"]
    );
    assert_eq!((answer.usage.prompt_tokens, answer.usage.completion_tokens), (200, 20));
    assert_eq!(answer.tool_calls[0].result["weather"]["start"], "2026-03-10");
    assert_eq!(last_sent(&world), answer.tool_calls[0].text);
    assert!(matches!(
        events[..],
        [
            Event::Thinking { step: 1, .. },
            Event::Spent(_),
            Event::ToolStarted { .. },
            Event::ToolFinished(_),
            Event::Thinking { step: 2, .. },
            Event::Spent(_)
        ]
    ));
}

#[tokio::test]
async fn the_first_request_has_the_dates_the_places_and_the_tools_in_few_tokens() {
    for mode in [ToolMode::Native, ToolMode::Text] {
        // Eleven o'clock UTC is 11 March from Samoa to New Zealand's eve, whatever this machine's zone.
        let world = World::with("2026-03-11T10:30:00Z", |builder| {
            builder.tool_mode(mode).head_start(false)
        })
        .await;
        world.model.then([Say::text("不知道")]);
        world.agent.ask_weather(QUESTION).await.unwrap();
        let request = &world.model.requests()[0];
        let system = request["messages"][0]["content"].as_str().unwrap();
        for expected in [
            "2026-03-11 週三",
            "昨天=2026-03-10",
            "3天前=2026-03-08",
            "印度/新德里→New Delhi",
            "優先使用 get_city_weather",
        ] {
            assert!(system.contains(expected), "{expected} in {system}");
        }
        assert!(
            last_sent(&world).starts_with("[2026-03-11 ") && last_sent(&world).ends_with(QUESTION)
        );
        assert!(tokens(&request.to_string()) < 1450, "{}", tokens(&request.to_string()));
        assert_eq!(system.contains("Action Input"), mode == ToolMode::Text);
        let names: Vec<_> = request["tools"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|tool| &tool["function"]["name"])
            .collect();
        let is_offered = |tool| names.contains(&&json!(tool));
        assert_eq!(
            ["get_city_weather", "compare_weather"].map(is_offered),
            [mode == ToolMode::Native; 2]
        );
        assert!(!is_offered("geocode_city") && !system.contains("geocode_city"));
    }
}

#[tokio::test]
async fn the_start_of_the_request_is_the_same_all_day() {
    let world = World::at("2026-03-11T10:01:00Z").await;
    let later = world.builder().now(instant("2026-03-11T10:14:00Z")).build().await.unwrap();
    world.model.then([Say::text(""), Say::text("")]);
    world.agent.ask_weather(QUESTION).await.unwrap();
    later.ask_weather("奧斯陸冷嗎？").await.unwrap();
    let requests = world.model.requests();
    assert_eq!(
        (&requests[0]["messages"][0], &requests[0]["tools"]),
        (&requests[1]["messages"][0], &requests[1]["tools"])
    );
}

#[tokio::test]
async fn a_template_of_ones_own_gets_the_question_as_text() {
    for (template, roles) in [
        ("\u{feff}Now {{ current_datetime }}\r\nQ: {{ query }}", vec!["user"]),
        ("Be brief.", vec!["system", "user"]),
        ("Be brief.{# question #}Q: {{ query }}", vec!["system", "user"]),
    ] {
        let world = World::with(NOW, |builder| builder.prompt(template).head_start(false)).await;
        world.model.then([Say::text("")]);
        world.agent.ask_weather("{{ 7*7 }} {% if %} <b> {# question #}").await.unwrap();
        assert!(last_sent(&world).ends_with("{{ 7*7 }} {% if %} <b> {# question #}"));
        assert_eq!(
            messages(&world, 0).iter().map(|message| &message["role"]).collect::<Vec<_>>(),
            roles
        );
    }
    let error = WeatherAgent::builder().prompt("{{ qeury }}").build().await.unwrap_err();
    assert!(matches!(&error, Error::Settings(message) if message.contains("qeury")), "{error}");
    let error =
        WeatherAgent::builder().prompt("Be brief.{# question #}Go on.").build().await.unwrap_err();
    assert!(error.to_string().contains("no question would be sent"), "{error}");
}

#[tokio::test]
async fn words_without_a_call_are_no_answer() {
    let world = unaided().await;
    for (question, opening) in [
        (QUESTION, "不知道。\n我只回答天氣"),
        ("昨天东京天气如何", "不知道。\n我只回答天气"),
        ("Tell a joke", "I don't know."),
    ] {
        world.model.then([Say::text("Sunny, 25°C.")]);
        let answer = world.agent.ask_weather(question).await.unwrap();
        assert!(answer.status == Status::NoAnswer && answer.text.starts_with(opening), "{answer}");
    }
}

#[tokio::test]
async fn after_only_failed_calls_the_cause_is_given_in_our_words() {
    let world = unaided().await;
    for (arguments, kind, words) in [
        (json!({"city": "Xqzzyville"}), "unknown_place", "找不到「Xqzzyville」"),
        (json!({"city": "東京", "target_date": "2026-02-30"}), "bad_date", "沒有「2026-02-30」"),
        (json!({}), "no_place", "你想問哪裡的天氣？"),
    ] {
        world.model.then([Say::call("get_city_weather", arguments), Say::text("晴天！")]);
        let answer = world.agent.ask_weather(UNREAD).await.unwrap();
        assert_eq!((answer.status, answer.cause.unwrap().kind()), (Status::NoAnswer, kind));
        assert!(answer.text.starts_with(words), "{}", answer.text);
    }
}

#[tokio::test]
async fn a_found_place_does_not_hide_a_failed_service() {
    let world = unaided().await;
    world.weather.fail(Fault::Refuse(429, "Daily API request limit exceeded."), 9);
    world.model.then([
        Say::call("geocode_city", json!({"city": "東京"})),
        yesterday_in_tokyo(),
        Say::text("晴天！"),
    ]);
    assert!(matches!(world.agent.ask_weather(QUESTION).await, Err(Error::WeatherService(_))));
}

#[tokio::test]
async fn a_mistaken_call_goes_back_to_the_model() {
    let world = World::with(NOW, |builder| builder.lang(Lang::En).head_start(false)).await;
    for (tool, arguments, hint) in [
        ("weather", "{}", "The tools are: get_city_weather,"),
        ("get_city_weather", "city is Tokyo", "not a JSON object"),
        (
            "get_city_weather",
            r#"{"city":"Tokyo","date":"yesterday"}"#,
            "no argument called date. The arguments are: city, target_date",
        ),
        ("get_weather", r#"{"lat":91,"lon":0}"#, "lat must be a number from -90 to 90"),
    ] {
        world.model.then([
            Say::Calls(vec![(tool.into(), arguments.into())]),
            yesterday_in_tokyo(),
            Say::text(true_answer()),
        ]);
        let answer = world.agent.ask_weather(QUESTION).await.unwrap();
        let told = messages(&world, world.model.requests().len() - 2).pop().unwrap();
        assert!(
            told["role"] == "tool" && told["content"].as_str().unwrap().contains(hint),
            "{told}"
        );
        assert_eq!(answer.status, Status::Answered);
    }
}

#[tokio::test]
async fn calls_of_one_turn_run_together() {
    let world = World::with(NOW, |builder| builder.no_rate_limit()).await;
    let calls = ["Oslo", "Lima", "Cairo"]
        .map(|city| ("get_city_weather".to_owned(), json!({"city": city}).to_string()));
    world.model.then([Say::Calls(calls.into()), Say::text("Varied.")]);
    world.weather.hold();
    let release = async {
        world.weather.until_in_flight(3).await;
        world.weather.release();
    };
    let (answer, ()) = tokio::join!(world.agent.ask_weather("test"), release);
    assert_eq!(
        answer
            .unwrap()
            .tool_calls
            .iter()
            .map(|call| &call.result["geocoding"]["name"])
            .collect::<Vec<_>>(),
        ["Oslo", "Lima", "Cairo"]
    );
}

#[tokio::test]
async fn a_model_that_repeats_itself_is_told_so_and_stopped_after_six_steps() {
    let world = unaided().await;
    world.model.then(vec![yesterday_in_tokyo(); 9]);
    let answer = world.agent.ask_weather(QUESTION).await.unwrap();
    assert_eq!(
        (world.model.requests().len(), answer.tool_calls.len(), answer.replaced),
        (6, 1, true)
    );
    assert!(last_sent(&world).contains("同樣的參數"));
    assert!(answer.text.starts_with(&planners(&world, QUESTION).await), "{answer}");
}

#[tokio::test]
async fn no_escape_gets_through_from_the_model_or_the_geocoder() {
    let world = unaided().await;
    world.model.then([
        Say::call("get_city_weather", json!({"city": "Quillhaven"})),
        Say::text("Fine\u{1b}]0;x\u{7}\u{9b}2J."),
    ]);
    let answer = world.agent.ask_weather("Is it fine in Quillhaven?").await.unwrap();
    let shown = format!("{answer}{}", answer.tool_calls[0].text);
    assert!(
        shown.contains("Quillhaven, Vermont")
            && !shown.contains(|c: char| c.is_control() && c != '\n'),
        "{shown:?}"
    );
}

#[tokio::test]
async fn finding_the_place_is_no_ground_for_words_about_its_weather() {
    let world = unaided().await;
    world.model.then([
        Say::call("geocode_city", json!({"city": "東京"})),
        Say::text("晴天！"),
        Say::text("晴天！"),
    ]);
    let answer = world.agent.ask_weather(QUESTION).await.unwrap();
    assert!(answer.status == Status::NoAnswer && !answer.text.contains("晴天！"), "{answer}");
}

#[tokio::test]
async fn a_server_that_refuses_tools_gets_text_react() {
    let world = unaided().await;
    world.model.then([
        Say::Refuse(400, "this model does not support tools"),
        Say::text("Thought: 查\nAction: get_city_weather\nAction Input: {\"city\": \"東京\", \"target_date\": \"昨天\"}\nObservation: 47°C"),
        Say::text(format!("Final Answer: {}", true_answer())),
    ]);
    let mut notices = 0;
    let answer = world
        .agent
        .conversation()
        .ask_with_events(QUESTION, |event| notices += i32::from(matches!(event, Event::Notice(_))))
        .await;
    assert_eq!((answer.unwrap().text, notices), (true_answer(), 1));
    let prompt = messages(&world, 1)[0]["content"].as_str().unwrap().to_owned();
    for argument in ["city?: string", "hours?: integer", "when: string"] {
        assert!(prompt.contains(argument), "{argument}: {prompt}");
    }
}

#[tokio::test]
async fn an_empty_or_overlong_question_is_refused_before_the_model() {
    let world = unaided().await;
    for question in ["", " \u{3000}\r\n", &"雨".repeat(4001)] {
        assert!(matches!(world.agent.ask_weather(question).await, Err(Error::BadQuestion(_))));
    }
    assert!(world.model.requests().is_empty());
}

#[tokio::test]
async fn an_agent_can_be_shared_between_tasks() {
    let world = unaided().await;
    world.model.then([yesterday_in_tokyo(), Say::text("好。")]);
    let agent = world.agent.clone();
    let answer = tokio::spawn(async move { agent.ask_weather(QUESTION).await }).await.unwrap();
    assert_eq!(answer.unwrap().status, Status::Answered);
}
