//! What a conversation remembers, and what its earlier results may back.

use serde_json::json;
use weather_agent::{Error, Lang, Status, Units};

use fakes::Say;

use crate::{
    agent::{
        QUESTION, UNREAD, last_sent, messages, planners, true_answer, unaided, yesterday_in_tokyo,
    },
    world::*,
};

#[tokio::test]
async fn an_invented_figure_is_sent_back_once_and_never_shown() {
    let world = unaided().await;
    let mut conversation = world.agent.conversation();
    world.model.then([yesterday_in_tokyo(), Say::text("最高 47°C。"), Say::text(true_answer())]);
    assert_eq!(conversation.ask(QUESTION).await.unwrap().text, true_answer());
    assert!(last_sent(&world).contains("47°C"));

    world.model.then([yesterday_in_tokyo(), Say::text("最高 48°C。"), Say::text("最高四十九度。")]);
    let answer = conversation.ask(QUESTION).await.unwrap();
    assert!(!format!("{:?}", messages(&world, 3)).contains("47°C"));
    assert_eq!((answer.status, answer.replaced), (Status::Answered, true));
    let mark = "（模型的回答與資料對不上，以上改由內建規劃器作答。）";
    assert_eq!(answer.text, format!("{}\n\n{mark}", planners(&world, QUESTION).await));
    assert_eq!(answer.to_string().matches("Open-Meteo").count(), 1);
}

#[tokio::test]
async fn a_follow_up_may_rest_on_a_recent_result_but_a_joke_may_not() {
    let world = unaided().await;
    let mut conversation = world.agent.conversation();
    world.model.then([
        yesterday_in_tokyo(),
        Say::text("普通。"),
        Say::text(true_answer()),
        Say::text("從前有隻雞。"),
        Say::text("不知道。"),
    ]);
    let first = conversation.ask(QUESTION).await.unwrap();
    let second = conversation.ask("幾度？").await.unwrap();
    assert_eq!((second.status, second.sources), (Status::Answered, first.sources));
    assert_eq!(conversation.ask("講個笑話").await.unwrap().status, Status::NoAnswer);
    assert_eq!(conversation.ask("火星會下雨嗎").await.unwrap().status, Status::NoAnswer);

    world.model.then([Say::text(true_answer())]);
    assert_eq!(world.agent.ask_weather("幾度？").await.unwrap().status, Status::NoAnswer);
}

#[tokio::test]
async fn earlier_results_do_not_answer_for_another_place_or_day() {
    let world = unaided().await;
    let mut conversation = world.agent.conversation();
    world.model.then([yesterday_in_tokyo(), Say::text("普通。")]);
    conversation.ask(QUESTION).await.unwrap();
    for (question, status) in [
        ("大阪呢？", Status::NoAnswer),
        ("那明天呢？", Status::NoAnswer),
        ("東京昨天幾度？", Status::Answered),
    ] {
        world.model.then([Say::text(true_answer())]);
        assert_eq!(conversation.ask(question).await.unwrap().status, status, "{question}");
    }
}

#[tokio::test]
async fn an_earlier_places_figures_need_its_name() {
    let world = unaided().await;
    let mut conversation = world.agent.conversation();
    world.model.then([yesterday_in_tokyo(), Say::text("普通。")]);
    conversation.ask(QUESTION).await.unwrap();
    let harbin =
        Say::call("get_city_weather", json!({"city": "哈爾濱", "target_date": "2026-01-20"}));
    world.model.then([
        harbin,
        Say::text(true_answer().replace("昨天東京", "哈爾濱")),
        Say::text(true_answer()),
    ]);
    assert_eq!(conversation.ask(UNREAD).await.unwrap().text, true_answer());
}

#[tokio::test]
async fn the_conversation_fills_in_its_place_units_and_language() {
    let world = unaided().await;
    let mut conversation = world.agent.conversation();
    world.model.then([
        Say::call("get_city_weather", json!({})),
        Say::text("?"),
        yesterday_in_tokyo(),
        Say::text("好。"),
    ]);
    conversation.ask("昨天天氣如何").await.unwrap();
    assert_eq!(conversation.ask("Tokyo").await.unwrap().lang, Lang::ZhTw);
    assert!(messages(&world, 2).iter().any(|message| message["content"] == "你想問哪裡的天氣？"));

    conversation.set_location(Some("台北".into()));
    conversation.set_units(Units::Imperial);
    world.model.then([
        Say::call("get_city_weather", json!({"city": "", "units": null})),
        Say::text("Fine."),
    ]);
    let result = &conversation.ask("How is it?").await.unwrap().tool_calls[0].result;
    assert_eq!(
        (&result["geocoding"]["name"], &result["weather"]["units"]["temperature"]),
        (&json!("Taipei"), &json!("°F"))
    );
}

#[tokio::test]
async fn a_failed_or_cancelled_question_leaves_no_trace() {
    let world = unaided().await;
    let mut conversation = world.agent.conversation();
    world.model.then([
        yesterday_in_tokyo(),
        Say::Refuse(401, "no"),
        yesterday_in_tokyo(),
        Say::Hang,
    ]);
    assert!(matches!(conversation.ask(QUESTION).await, Err(Error::Model(_))));
    let until_it_hangs = async {
        while world.model.requests().len() < 4 {
            tokio::task::yield_now().await;
        }
    };
    tokio::select! {
        _ = conversation.ask(QUESTION) => panic!("the model hangs"),
        () = until_it_hangs => {}
    }
    world.model.then([Say::text("")]);
    conversation.ask(QUESTION).await.unwrap();
    assert_eq!(messages(&world, 4), messages(&world, 0));
}

#[tokio::test]
async fn a_long_conversation_drops_its_oldest_whole_exchanges() {
    let world = unaided().await;
    let mut conversation = world.agent.conversation();
    for _ in 0..20 {
        world.model.then([yesterday_in_tokyo(), Say::text(true_answer())]);
        conversation.ask(QUESTION).await.unwrap();
    }
    let (sent, request) = (messages(&world, 38), &world.model.requests()[39]);
    assert!(sent.len() > 10 && sent.len() % 4 == 2 && sent[1]["role"] == "user");
    assert!(tokens(&request.to_string()) < 3800, "{}", tokens(&request.to_string()));

    world.model.then([
        Say::Refuse(400, "This model's maximum context length is 2048 tokens"),
        Say::text(""),
    ]);
    conversation.ask(QUESTION).await.unwrap();
    assert!(messages(&world, 41).len() < messages(&world, 40).len());
}
