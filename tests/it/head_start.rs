//! The head start, the guard on a fully read question, and the budget.

use serde_json::{Value, json};
use weather_agent::{Answer, Error, Event, Status, ToolMode};

use crate::{
    agent::{
        QUESTION, UNREAD, last_sent, messages, planners, true_answer, unaided, yesterday_in_tokyo,
    },
    support::{Fault, Say},
    world::*,
};

fn look_up(city: &str, target_date: &str) -> Say {
    Say::call("get_city_weather", json!({"city": city, "target_date": target_date}))
}

/// The answer, once the model has said the whole of `script`.
async fn ask(world: &World, question: &str, script: impl IntoIterator<Item = Say>) -> Answer {
    let script = Vec::from_iter(script);
    let turns = world.model.requests().len() + script.len();
    world.model.then(script);
    let answer = world.agent.ask_weather(question).await.unwrap();
    assert_eq!(world.model.requests().len(), turns, "{question}: {answer}");
    answer
}

async fn assert_planners(world: &World, question: &str, answer: &Answer) {
    assert!(
        answer.replaced && answer.text.starts_with(&planners(world, question).await),
        "{answer}"
    );
}

#[tokio::test]
async fn a_plain_question_takes_one_turn_in_every_mode_and_no_call_is_forged() {
    for (mode, prompt) in [
        (ToolMode::Native, None),
        (ToolMode::Text, None),
        (ToolMode::Native, Some("Q: {{ query }}")),
    ] {
        let world = World::with(NOW, |builder| {
            prompt
                .into_iter()
                .fold(builder.tool_mode(mode), |builder, prompt| builder.prompt(prompt))
        })
        .await;
        let answer = ask(&world, QUESTION, [Say::text(true_answer())]).await;
        assert_eq!((answer.text, answer.tool_calls.len()), (true_answer(), 1));
        assert!(answer.tool_calls[0].head_start);
        let (sent, facts) = (last_sent(&world), planners(&world, QUESTION).await);
        let order =
            [QUESTION, &facts, &answer.tool_calls[0].text].map(|part| sent.find(part).unwrap());
        assert!(order.is_sorted(), "{sent}");
        assert!(messages(&world, 0).iter().all(|message| message["role"] != "assistant"));
        assert_eq!(world.model.requests()[0]["tools"].is_array(), mode == ToolMode::Native);
    }
}

#[tokio::test]
async fn a_follow_up_gets_a_head_start_and_the_planners_earlier_calls_are_not_forged() {
    let world = World::new().await;
    let mut conversation = world.builder().model("builtin").build().await.unwrap().conversation();
    conversation.ask(QUESTION).await.unwrap();
    conversation.set_agent(world.agent.clone());
    world.model.then([Say::text("差不多。")]);
    let call = conversation.ask("大阪呢？").await.unwrap().tool_calls.remove(0);
    assert!(
        call.head_start
            && call.text.contains("大阪")
            && call.result["weather"]["start"] == "2026-03-10"
    );
    let roles: Value = messages(&world, 0).iter().map(|message| message["role"].clone()).collect();
    assert_eq!(roles, json!(["system", "user", "assistant", "user"]));
}

#[tokio::test]
async fn a_model_may_repeat_the_call_or_decline() {
    let world = World::new().await;
    let ours = ask(&world, QUESTION, [Say::text("不知道。")]).await;
    assert_eq!(ours.status, Status::NoAnswer);
    let call = &ours.tool_calls[0];
    let answer = ask(
        &world,
        QUESTION,
        [Say::call(&call.name, call.arguments.clone()), Say::text(true_answer())],
    )
    .await;
    assert_eq!((last_sent(&world), answer.sources.len()), (call.text.clone(), 1));
}

#[tokio::test]
async fn a_question_that_is_not_fully_read_is_the_models_alone() {
    let world = World::new().await;
    for question in [UNREAD, "Vai chover amanhã em Lisboa?", "그저께 서울 날씨 어땠어?"]
    {
        let answer = ask(&world, question, [look_up("Lima", "2026-03-01"), Say::text("OK.")]).await;
        assert_eq!((&*answer.text, answer.tool_calls.len()), ("OK.", 1));
    }
    assert_eq!(world.weather.requests().len(), 1);
}

#[tokio::test]
async fn a_failed_service_or_a_missing_place_costs_no_turn() {
    let world = World::new().await;
    world.weather.fail(Fault::Refuse(429, "Daily API request limit exceeded."), 9);
    assert!(matches!(world.agent.ask_weather(QUESTION).await, Err(Error::WeatherService(_))));
    assert_eq!(ask(&world, "Will it rain tomorrow?", []).await.text, "Which place do you mean?");
    assert!(world.model.requests().is_empty());
}

#[tokio::test]
async fn results_for_another_place_day_or_subject_are_sent_back_and_then_replaced() {
    let world = unaided().await;
    let question = "Will it rain in Oslo this weekend?";
    let air = Say::call("get_air_quality", json!({"city": "Oslo", "target_date": "this weekend"}));
    for wrong in [
        look_up("Osaka", "this weekend"),
        look_up("Oslo", "Saturday"),
        look_up("Xqzzyville", "today"),
        air,
    ] {
        let answer =
            ask(&world, question, [wrong, Say::text("Perhaps rain."), Say::text("Perhaps rain.")])
                .await;
        assert!(last_sent(&world).contains(r#""city":"Oslo""#));
        assert_planners(&world, question, &answer).await;
        assert!(
            answer.sources.iter().all(|line| line.starts_with("Oslo"))
                && answer.tool_calls[1].head_start
        );
    }
    let mended = [
        look_up("Osaka", "today"),
        Say::text("Rain?"),
        look_up("Oslo", "this weekend"),
        Say::text("Perhaps rain."),
    ];
    assert_eq!(ask(&world, question, mended).await.text, "Perhaps rain.");
}

#[tokio::test]
async fn other_arguments_that_cover_the_question_pass_untouched() {
    let world = unaided().await;
    for call in [
        look_up("Tokyo, Japan", "2026-03-10"),
        look_up("Shinjuku", "2026-03-08..2026-03-12"),
        Say::call("get_weather", json!({"lat": 35.7, "lon": 139.7, "target_date": "yesterday"})),
        Say::call(
            "compare_weather",
            json!({"cities": ["Tokyo", "Osaka"], "target_dates": ["yesterday"]}),
        ),
    ] {
        let answer = ask(&world, QUESTION, [call, Say::text("還算普通。")]).await;
        assert_eq!((&*answer.text, answer.tool_calls.len()), ("還算普通。", 1));
    }
}

#[tokio::test]
async fn figures_from_a_stray_look_up_do_not_answer_the_question() {
    let world = World::new().await;
    let high = world.city("Singapore", "yesterday").await.days[0].figures.temp_max.unwrap();
    let (question, stray) =
        ("What was the weather in Oslo yesterday?", Say::text(format!("It reached {high}°C.")));
    let answer =
        ask(&world, question, [look_up("Singapore", "yesterday"), stray.clone(), stray]).await;
    assert_planners(&world, question, &answer).await;
}

#[tokio::test]
async fn pasted_text_and_the_wrong_language_are_sent_back_and_a_stray_prefix_is_dropped() {
    let world = unaided().await;
    let answer = ask(
        &world,
        QUESTION,
        [yesterday_in_tokyo(), Say::text(format!("[2026-03-11 20:00 +08:00] {}", true_answer()))],
    )
    .await;
    assert_eq!(answer.text, true_answer());

    let pasted = Say::text(&answer.tool_calls[0].text);
    assert_planners(
        &world,
        QUESTION,
        &ask(&world, QUESTION, [yesterday_in_tokyo(), pasted.clone(), pasted]).await,
    )
    .await;

    let (question, chinese) =
        ("What was the weather in Tokyo yesterday?", Say::text("東京昨天的天氣很普通。"));
    assert_eq!(
        ask(&world, question, [yesterday_in_tokyo(), chinese.clone(), Say::text("Ordinary.")])
            .await
            .text,
        "Ordinary."
    );
    assert_planners(
        &world,
        question,
        &ask(&world, question, [yesterday_in_tokyo(), chinese.clone(), chinese]).await,
    )
    .await;
}

#[tokio::test]
async fn a_question_that_is_not_in_chinese_gets_the_english_prompt() {
    let world = unaided().await;
    for (number, question) in
        ["Is it cold in Oslo?", "Vai chover?", "東京は寒いですか"].into_iter().enumerate()
    {
        ask(&world, question, [Say::text("")]).await;
        let system = messages(&world, number)[0]["content"].to_string();
        for part in ["Wednesday 2026-03-11", "yesterday=2026-03-10", "印度/新德里→New Delhi"]
        {
            assert!(system.contains(part), "{part} in {system}");
        }
    }
}

#[tokio::test]
async fn a_model_that_overflows_or_never_stops_leaves_the_answer_to_the_planner() {
    let world = World::new().await;
    for ending in [Say::Refuse(400, "prompt is too long"), Say::text("天氣還不錯，".repeat(300))]
    {
        assert_planners(&world, QUESTION, &ask(&world, QUESTION, [ending.clone()]).await).await;
        let answer = ask(&world, UNREAD, [yesterday_in_tokyo(), ending]).await;
        assert!(answer.replaced && answer.text.contains("東京"), "{answer}");
    }
}

#[tokio::test]
async fn a_call_that_failed_beside_one_that_worked_is_mentioned_unless_it_was_mended() {
    let world = World::new().await;
    let both = ["Oslo", "Xqzzyville"]
        .map(|city| ("get_city_weather".to_owned(), json!({"city": city}).to_string()));
    let answer = ask(&world, "test", [Say::Calls(both.into()), Say::text("Fine.")]).await;
    assert!(
        answer.text.starts_with("Fine.\n\nOne look-up failed")
            && answer.text.contains("Xqzzyville"),
        "{answer}"
    );
    let mended = [look_up("Xqzzyville", "today"), look_up("Oslo", "today"), Say::text("Fine.")];
    assert_eq!(ask(&world, "test", mended).await.text, "Fine.");
}

/// Ten comparisons of three cities, each for another ten days.
fn flood(turn: usize) -> Say {
    let call = |day: usize| {
        let dates = format!("2025-{0:02}-{day:02}..2025-{0:02}-{1}", turn + 1, day + 9);
        (
            "compare_weather".to_owned(),
            json!({"cities": ["台北", "東京", "首爾"], "target_dates": [dates]}).to_string(),
        )
    };
    Say::Calls((1..=10).map(call).collect())
}

#[tokio::test]
async fn the_worst_request_fits_4096_tokens_with_its_reply_and_the_calls_are_limited() {
    for mode in [ToolMode::Native, ToolMode::Text] {
        let world = World::with(NOW, |builder| builder.tool_mode(mode).no_rate_limit()).await;
        let mut conversation = world.agent.conversation();
        for question in
            ["台北未來16天天氣", "Compare Oslo, Lima and Cairo for the next 7 days", "東京去年天氣"]
        {
            world.model.then([Say::text("")]);
            conversation.ask(question).await.unwrap();
        }
        world.model.then([flood(0), flood(1), flood(2), Say::text("")]);
        let (question, mut notices) = ("鑫淼燚垚".repeat(1000), 0);
        let count = |event| notices += usize::from(matches!(event, Event::Notice(_)));
        let answer = conversation.ask_with_events(&question, count).await.unwrap();
        assert_eq!((answer.tool_calls.len(), answer.replaced, notices), (16, true, 1));
        for request in world.model.requests() {
            let contents = request["messages"].as_array().unwrap().iter().map(|message| {
                // A chat template adds about five tokens to a message.
                5 + tokens(message["content"].as_str().unwrap_or_default())
                    + tokens(&message["tool_calls"].to_string())
            });
            let total = contents.sum::<usize>() + tokens(&request["tools"].to_string());
            assert!(total + 600 <= 4096, "{total}");
        }
    }
}

#[tokio::test]
async fn old_results_go_before_old_questions() {
    let world = World::new().await;
    let mut conversation = world.agent.conversation();
    for city in ["Oslo", "Lima", "Cairo", "Perth", "Quito"] {
        world.model.then([Say::text("Varied.")]);
        conversation.ask(&format!("Weather in {city} for the next 7 days")).await.unwrap();
    }
    let first = messages(&world, 4)[1]["content"].to_string();
    assert!(first.contains("Weather in Oslo") && !first.contains("°C"), "{first}");
    assert!(last_sent(&world).contains("°C") && !last_sent(&world).contains("[…]"));
}

#[tokio::test]
async fn what_the_data_cannot_show_is_not_counted_from_other_figures() {
    let (world, question) = (World::new().await, "How many days had thunder in Lima in 2013?");
    let made_up = || Say::text("Lima had thunder on many days in 2013.");
    assert_planners(&world, question, &ask(&world, question, [made_up(), made_up()]).await).await;
    let honest = "I can't tell: the data for 2013 has nothing on that.";
    assert_eq!(ask(&world, question, [Say::text(honest)]).await.text, honest);
}

#[tokio::test]
async fn large_comparisons_use_up_a_questions_look_ups() {
    let world = World::new().await;
    let compare = |last: &str| {
        let cities = [&["Oslo"; 9][..], &[last]].concat();
        let dates = ["today", "tomorrow", "yesterday", "in 2 days"];
        ("compare_weather".to_owned(), json!({"cities": cities, "target_dates": dates}).to_string())
    };
    let script = [Say::Calls(["Rome", "Lima", "Cairo"].map(compare).into()), Say::text("Done.")];
    assert_eq!(ask(&world, "Surprise me", script).await.tool_calls.len(), 2);
}

#[tokio::test]
async fn a_hedged_yes_answers_only_where_the_data_leans_that_way() {
    let (world, hedged) = (World::new().await, || Say::text("Probably, so be ready."));
    assert!(!ask(&world, "Will it rain in Tokyo tomorrow?", [hedged()]).await.replaced);
    assert!(
        ask(&world, "Will it snow in Singapore tomorrow?", [hedged(), hedged()]).await.replaced
    );
}
