//! The head start, what a model is sent back for, and the budget.

use serde_json::{Value, json};
use weather_agent::{Answer, Error, Event, Status, ToolMode, Verdict};

use fakes::{FakeModel, Fault, Say};

use crate::{
    agent::{
        QUESTION, UNREAD, last_sent, messages, planners, true_answer, unaided, yesterday_in_tokyo,
    },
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
            [QUESTION, &answer.tool_calls[0].text, &facts].map(|part| sent.find(part).unwrap());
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
async fn a_model_that_puts_our_reading_right_is_not_overruled() {
    for head_start in [true, false] {
        let world = World::with(NOW, |builder| builder.head_start(head_start)).await;
        let high =
            world.city("Perth, Scotland", "tomorrow").await.days[0].figures.temp_max.unwrap();
        let (question, call) =
            ("Weather in Perth tomorrow?", look_up("Perth, Scotland", "tomorrow"));
        let words = format!("Perth reaches {high}°C tomorrow.");
        let answer = ask(&world, question, [call.clone(), Say::text(&words)]).await;
        assert_eq!((&answer.text, answer.sources.len()), (&words, 1));
        assert!(answer.sources[0].contains("Scotland"), "{answer}");

        // The stand-in, too, tells of the place that the model chose.
        let false_words = Say::text("Perth reaches 47°C tomorrow.");
        let answer = ask(&world, question, [call, false_words.clone(), false_words]).await;
        assert_planners(&world, "Weather in Perth, Scotland tomorrow?", &answer).await;
        assert!(!answer.to_string().contains("Australia"), "{answer}");
    }
}

#[tokio::test]
async fn our_verdict_stands_only_beside_words_that_open_the_same_way() {
    let (world, question) = (World::new().await, "Will it snow in Singapore tomorrow?");
    for (words, verdict) in [
        ("No, it is far too warm.", Some(Verdict::No)),
        ("Yes, if you count the indoor slope.", None),
        ("That would be a first.", None),
    ] {
        let answer = ask(&world, question, [Say::text(words)]).await;
        assert_eq!((&*answer.text, answer.verdict), (words, verdict));
    }
}

#[tokio::test]
async fn the_prompt_names_the_home_and_the_draft_is_offered_as_our_reading() {
    let world = World::with(NOW, |builder| builder.location("Leith")).await;
    ask(&world, "Will it rain in Oslo tomorrow?", [Say::text("")]).await;
    let sent = last_sent(&world);
    assert!(
        ["home: Leith", "our own reading", "or call a tool"].iter().all(|it| sent.contains(it)),
        "{sent}"
    );
}

#[tokio::test]
async fn the_draft_holds_only_printed_facts() {
    // In Dublin it is a wet day under way, whose text has the least room.
    let world = World::with("2026-03-12T11:00:00Z", |builder| builder.no_rate_limit()).await;
    let questions = "how humid is it today in {}|what is the UV index in {} today|{} weather|\
        what will it feel like in {} today|how windy is it in {} today|gusts in {} this week|\
        will it rain in {} this week|do I need a coat in {} tonight|{}今天會下雨嗎|{}明天濕度多少|\
        when is sunset in {}|is {} warmer than Rome tomorrow|air quality in {}|will it snow in {} tomorrow|\
        which day is best for a walk in {} this week|how much rain fell in {} last week|{}四月通常幾度";
    let mut refused = Vec::new();
    for (question, city) in
        questions.split('|').flat_map(|it| ["Dublin", "Madrid", "Tokyo"].map(|city| (it, city)))
    {
        let question = question.replace("{}", city);
        // It is not the draft word for word, so it is checked.
        let words = format!("{}!", planners(&world, &question).await);
        let model = FakeModel::start([Say::text(&words), Say::text("")]).await;
        let agent = world.builder().no_rate_limit().base_url(&model.url).build().await.unwrap();
        if agent.ask_weather(&question).await.unwrap().text != words {
            refused.push(
                model.requests()[1]["messages"].as_array().unwrap().last().unwrap()["content"]
                    .clone(),
            );
        }
    }
    assert!(refused.is_empty(), "{refused:#?}");
}

#[tokio::test]
async fn words_with_no_call_on_what_no_tool_knows_get_the_planners_reason() {
    let (world, question) = (World::new().await, "When is high tide in Brighton?");
    let answer = ask(&world, question, [Say::text("I can't tell you when high tide is.")]).await;
    assert_eq!((answer.status, answer.text), (Status::NoAnswer, planners(&world, question).await));
}

#[tokio::test]
async fn no_template_markup_reaches_the_user() {
    let world = unaided().await;
    let call = r#"<function name="get_city_weather"><param name="city">東京</param></function>"#;
    for token in ["<|im_end|>", "<|eot_id|>\n<|start_header_id|>user", "<end_of_turn>", "</s>"] {
        let answer =
            ask(&world, UNREAD, [Say::text(call), Say::text(format!("還可以。{token}"))]).await;
        assert_eq!(
            (&*answer.text, &answer.tool_calls[0].arguments),
            ("還可以。", &json!({"city": "東京"}))
        );
    }
}

#[tokio::test]
async fn a_hosted_model_is_given_three_cities_for_a_week_uncut() {
    for (model, is_cut) in [("gpt-5.4-mini", false), ("qwen3", true)] {
        let world = World::with(NOW, |builder| builder.model(model).no_rate_limit()).await;
        let week = |city| {
            (
                "get_city_weather".into(),
                json!({"city": city, "target_date": "未來10天"}).to_string(),
            )
        };
        world
            .model
            .then([Say::Calls(["台北", "東京", "首爾"].map(week).into()), Say::text("好。")]);
        world.agent.ask_weather(UNREAD).await.unwrap();
        assert_eq!(last_sent(&world).contains("[…]"), is_cut, "{model}");
    }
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
async fn a_model_may_say_what_the_data_cannot_show() {
    let (world, question) = (World::new().await, "How many days had thunder in Lima in 2013?");
    assert_planners(&world, question, &ask(&world, question, [Say::text("I don't know.")]).await)
        .await;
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
async fn a_home_that_was_told_is_the_models_too() {
    let world = World::new().await;
    let mut conversation = world.agent.conversation();
    let call = Say::call("get_city_weather", json!({"target_date": "Friday"}));
    world.model.then([Say::text("Noted."), call, Say::text("Here it is.")]);
    conversation.ask("I live in Oslo").await.unwrap();
    let answer = conversation.ask("will it rain on Wednesday").await.unwrap();
    assert!(answer.tool_calls.last().unwrap().text.starts_with("Oslo"), "{answer:?}");
    assert!(messages(&world, 1).iter().any(|it| it.to_string().contains("home: Oslo")));
}
