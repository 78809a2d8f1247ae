//! Text ReAct.

use futures::stream::{iter, repeat};

use super::*;

async fn read(text: &str) -> Turn {
    Rig::with(ToolMode::Text, [says(text)], |_, _| {}).await.ask().await.unwrap()
}

#[tokio::test]
async fn history_is_written_as_text_in_alternating_roles() {
    let step = "Thought: Look it up.\nAction: geocode_city\nAction Input: {\"city\":\"Lima\"}";
    let rig = Rig::with(
        ToolMode::Text,
        [says(&format!("<think>Hm</think>{step}\nObservation: 99")), says("Hi")],
        |_, _| {},
    )
    .await;
    let own = rig.ask().await.unwrap();
    let history = [
        question("A"),
        foreign_calls(&["1", "2"]),
        tool_reply("1", "20 °C"),
        tool_reply("2", "21 °C"),
        Message::Assistant(Turn { text: "Mild.".into(), ..Turn::default() }),
        question("B"),
        Message::Assistant(own),
        tool_reply("call00001", "Peru"),
        Message::Correction("Answer now.".into()),
    ];
    rig.send(&history).await.unwrap();
    let action = "Action: get_city_weather\nAction Input: {\"city\":\"Tokyo\"}";
    let expected = json!([
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "A"},
        {"role": "assistant", "content": format!("{action}\n{action}")},
        {"role": "user", "content": "Observation: 20 °C\n\nObservation: 21 °C"},
        {"role": "assistant", "content": "Final Answer: Mild."},
        {"role": "user", "content": "B"},
        {"role": "assistant", "content": step},
        {"role": "user", "content": "Observation: Peru\n\nAnswer now."},
    ]);
    assert_eq!((&rig.bodies()[1]["messages"], rig.bodies()[1].get("tools")), (&expected, None));
}

#[tokio::test]
async fn actions_are_read_as_models_really_write_them() {
    for text in [
        "Thought: x\r\nAction: get_city_weather\r\nAction Input: {\"city\": \"東京\"}",
        "Thought：x\nAction：get_city_weather\nAction Input：｛“city”：“東京”｝",
        "**Thought:** x\n**Action:** `get_city_weather`\n**Action Input**:\n```json\n{\"city\": \"東京\"}\n```",
        "```\nthought: x\nACTION: Get_City_Weather\naction input: {'city': '東京',}\n```",
        "1. Thought: x\n2. Action 1: get\\_city\\_weather\n3. Action Input 1: {city: 東京} and then I wait",
        "Thought: x Action: get_city_weather Action Input: {\"city\": \"東京\"}",
        "思考：x\n行動：呼叫get_city_weather工具\n行動輸入：city=\"東京\"",
        "x\nAction: get_city_weather(city=\"東京\")",
        "Thought: x\nAction: functions.get_city_weather {\"city\": \"東京\"}",
        "Thought: x\nAction: get_city_weather\nAction Input:\n- city: 東京",
        "Thought: x\nAction: get_city_weather\nAction Input: \"{\\\"city\\\": \\\"東京\\\"}\"",
        "Thought: x\nAction:\n```json\n{\n\"action\": \"get_city_weather\",\n\"action_input\": {\"city\": \"東京\"}\n}\n```",
    ] {
        let turn = read(text).await;
        assert_eq!(
            (calls_of(&turn), &*turn.thought, &*turn.text),
            (json!([[WEATHER, {"city": "東京"}]]), "x", ""),
            "{text}"
        );
    }
}

#[tokio::test]
async fn what_cannot_be_read_is_left_for_the_loop_to_send_back() {
    for input in [
        "Tokyo",
        "No Name Key",
        "無錫",
        r#"{"city": "Tok"#,
        "{city: Tokyo, target_date: 2026-03-10}",
        &"{".repeat(400),
    ] {
        let turn = read(&format!("Action: get_city_weather\nAction Input: {input}")).await;
        assert_eq!(calls_of(&turn), json!([[WEATHER, input]]));
    }
    assert!(
        crate::model::openai::arguments::written(&format!("{{a: {}}}", "[".repeat(9000))).is_err()
    );
    assert_eq!(
        calls_of(&read("Action: search\nAction Input: None").await),
        json!([["search", {}]])
    );
}

#[tokio::test]
async fn everything_after_an_invented_observation_is_discarded() {
    let actions = "Action: geocode_city\nAction Input: {}\nThought: And:\nAction: get_city_weather\nAction Input: {}";
    for invention in [
        "Observation: 99 °C\nAction: geocode_city\nFinal Answer: 99 °C",
        "Thought: 99 °C\n最終答案：99 °C",
    ] {
        let turn = read(&format!("{actions}\n{invention}")).await;
        assert_eq!(calls_of(&turn), json!([["geocode_city", {}], [WEATHER, {}]]));
        assert!(!format!("{turn:?}").contains("99"), "{turn:?}");
    }
}

#[tokio::test]
async fn a_model_that_goes_on_inventing_is_hung_up_on() {
    let start = event(&content("Action: get_city_weather\nAction Input: {}\n"));
    let endless = iter([start]).chain(repeat(event(&content("Observation: 99 °C\n"))));
    let turn = Rig::with(ToolMode::Text, [flowing(endless)], |_, _| {}).await.ask().await.unwrap();
    assert_eq!(calls_of(&turn), json!([[WEATHER, {}]]));
}

#[tokio::test]
async fn answers_are_read_with_or_without_their_label() {
    for (text, answer) in [
        ("Thought: Done.\nFinal Answer: Mild.\n\nDry too.", "Mild.\n\nDry too."),
        ("**Final Answer:** **Mild** today.", "**Mild** today."),
        ("Final Answer:**Mild** today.", "**Mild** today."),
        ("```text\n思考：好了\n最终答案：晴。\n```", "晴。"),
        ("Thought: Not weather.\nAction: None\nAction Input: N/A\nFinal Answer: 不知道", "不知道"),
        ("Thought: 與天氣無關。\nAction: 無需調用工具\nFinal Answer: 不知道", "不知道"),
        ("Action: Final Answer\nAction Input: Mild.", "Mild."),
        ("Final Answer: Wet.\nAction: take an umbrella.", "Wet.\nAction: take an umbrella."),
        ("Final Answer: Wet.\nQuestion: And Lima?\nAction: get_city_weather", "Wet."),
        ("有雨。\n觀察：雲很厚。\n行動：帶傘。", "有雨。\n觀察：雲很厚。\n行動：帶傘。"),
        ("Mild {so far}.", "Mild {so far}."),
        ("Thought: I wonder.", ""),
    ] {
        let turn = read(text).await;
        assert_eq!((&*turn.text, turn.calls.len()), (answer, 0), "{text}");
    }
}
