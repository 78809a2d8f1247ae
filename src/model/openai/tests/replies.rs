//! Replies that are easily misread.

use super::*;
use crate::model::Usage;

const TOKYO: &str = r#"{"city":"Tokyo"}"#;
const LIMA: &str = r#"{"city":"Lima"}"#;

fn tokyo() -> Value {
    json!([[WEATHER, {"city": "Tokyo"}]])
}

fn tokyo_and_lima() -> Value {
    json!([[WEATHER, {"city": "Tokyo"}], [WEATHER, {"city": "Lima"}]])
}

#[tokio::test]
async fn interleaved_calls_are_joined_by_index() {
    let turn = turn_of(&[
        fragment(Some(0), "a", WEATHER, r#"{"city":"#),
        fragment(Some(1), "b", WEATHER, r#"{"city":"#),
        fragment(Some(0), "", "", r#""Tokyo"}"#),
        fragment(Some(1), "", "", r#""Lima"}"#),
        finish("tool_calls"),
    ])
    .await;
    assert_eq!(calls_of(&turn), tokyo_and_lima());
    assert_eq!([&turn.calls[0].id, &turn.calls[1].id], ["a", "b"]);
}

#[tokio::test]
async fn whole_calls_stay_apart_whatever_their_ids_and_indexes() {
    for indexes in [[None, None], [Some(0), Some(0)], [Some(0), Some(1)]] {
        for ids in [["a", "b"], ["a", "a"], ["", ""], ["call00001", ""]] {
            let turn = turn_of(&[
                fragment(indexes[0], ids[0], WEATHER, TOKYO),
                fragment(indexes[1], ids[1], WEATHER, LIMA),
            ])
            .await;
            assert_eq!(calls_of(&turn), tokyo_and_lima(), "{indexes:?} {ids:?}");
            assert_ne!(turn.calls[0].id, turn.calls[1].id);
        }
    }
}

#[tokio::test]
async fn another_name_opens_another_call() {
    let turn =
        turn_of(&[fragment(None, "", "geocode_city", LIMA), fragment(None, "", WEATHER, TOKYO)])
            .await;
    assert_eq!(
        calls_of(&turn),
        json!([["geocode_city", {"city": "Lima"}], [WEATHER, {"city": "Tokyo"}]])
    );
}

#[tokio::test]
async fn later_fragments_may_blank_omit_or_repeat_the_id_and_name() {
    let turn = turn_of(&[
        fragment(Some(0), "a", WEATHER, Value::Null),
        fragment(Some(0), "", "", r#"{"ci"#),
        delta(
            json!({"tool_calls": [{"id": null, "function": {"name": null, "arguments": "ty\":"}}]}),
        ),
        fragment(Some(0), "a", WEATHER, r#""Tokyo"}"#),
        delta(json!({"tool_calls": [{"index": 0}]})),
    ])
    .await;
    assert_eq!(calls_of(&turn), tokyo());
}

#[tokio::test]
async fn a_missing_id_becomes_nine_letters_and_digits() {
    let id = &turn_of(&[fragment(None, "", WEATHER, TOKYO)]).await.calls[0].id;
    assert!(id.len() == 9 && id.chars().all(|c| c.is_ascii_alphanumeric()), "{id}");
}

#[tokio::test]
async fn arguments_may_be_absent_an_object_or_encoded_twice() {
    for (sent, expected) in [
        (json!(""), json!({})),
        (json!(null), json!({})),
        (json!({"city": "Tokyo"}), json!({"city": "Tokyo"})),
        (json!(json!(TOKYO).to_string()), json!({"city": "Tokyo"})),
        (json!(format!("{{}}{TOKYO}")), json!({"city": "Tokyo"})),
    ] {
        assert_eq!(
            calls_of(&turn_of(&[fragment(Some(0), "a", WEATHER, sent)]).await),
            json!([[WEATHER, expected]])
        );
    }
}

#[tokio::test]
async fn unparsable_arguments_are_kept_as_text_and_not_run_as_empty() {
    for broken in [r#"{"city":"Tok"#, "Tokyo", "[1]", r#""Tokyo""#] {
        assert_eq!(
            calls_of(&turn_of(&[fragment(Some(0), "a", WEATHER, broken)]).await),
            json!([[WEATHER, broken]])
        );
    }
}

#[tokio::test]
async fn calls_count_whatever_the_finish_reason_and_even_after_it() {
    for reason in ["stop", "", "eos"] {
        let chunks = [
            fragment(None, "a", WEATHER, TOKYO),
            finish(reason),
            fragment(None, "b", WEATHER, LIMA),
        ];
        assert_eq!(calls_of(&turn_of(&chunks).await), tokyo_and_lima());
    }
}

#[tokio::test]
async fn chunks_may_lack_any_field_or_have_unknown_ones() {
    let turn = turn_of(&[
        json!({"id": "", "choices": [], "prompt_filter_results": []}),
        json!({"choices": [{"content_filter_results": {}}], "service_tier": "on_demand", "error": null}),
        json!({"error": {}}),
        delta(json!({"role": "assistant", "content": null, "tool_calls": null})),
        content("Sunny."),
    ])
    .await;
    assert_eq!(turn.text, "Sunny.");
}

#[tokio::test]
async fn usage_is_found_wherever_it_is_and_not_counted_twice() {
    let usage = json!({"prompt_tokens": 30, "completion_tokens": 4});
    for last in [
        json!({"choices": [], "usage": usage}),
        json!({"x_groq": {"usage": usage}}),
        json!({"choices": [{"usage": usage}]}),
    ] {
        let so_far = json!({"usage": {"prompt_tokens": 30, "completion_tokens": 1}});
        let turn = turn_of(&[content("Hi"), so_far, finish("stop"), last]).await;
        assert_eq!(turn.usage, Usage { prompt_tokens: 30, completion_tokens: 4 });
    }
}

#[tokio::test]
async fn content_may_be_a_list_of_thinking_and_text_parts() {
    let thinking = json!({"type": "thinking", "thinking": [{"type": "text", "text": "Hmm."}]});
    let turn = turn_of(&[
        delta(json!({"content": [thinking, {"type": "text", "text": "Sun"}]})),
        content("ny."),
    ])
    .await;
    assert_eq!((&*turn.thought, &*turn.text), ("Hmm.", "Sunny."));
}

#[tokio::test]
async fn a_call_cut_by_the_token_limit_is_not_run() {
    for reason in ["length", "model_length"] {
        let rig =
            Rig::new([stream(&[fragment(Some(0), "a", WEATHER, TOKYO), finish(reason)])]).await;
        assert!(matches!(rig.ask().await, Err(TurnError::ContextOverflow(_))));
    }
}

#[tokio::test]
async fn comments_blank_lines_and_odd_framing_are_skipped() {
    let (sun, ny) = (
        content("Sun"),
        json!({"choices": [{"delta": {"content": "ny."}, "finish_reason": "stop"}]}),
    );
    for body in [
        format!(
            ": PROCESSING\n\n\n\n: keep-alive\n\ndata: {sun}\n\ndata:\n\nevent: x\nid: 1\ndata: {ny}\n\n"
        ),
        format!("\u{feff}data:{sun}\r\n\r\ndata:{ny}"),
    ] {
        assert_eq!(Rig::new([raw(200, body)]).await.ask().await.unwrap().text, "Sunny.");
    }
}

#[tokio::test]
async fn done_ends_the_reply_though_the_connection_stays_open() {
    let body =
        futures::stream::iter([events(&[content("Sunny.")])]).chain(futures::stream::pending());
    assert_eq!(Rig::new([flowing(body)]).await.ask().await.unwrap().text, "Sunny.");
}

#[tokio::test]
async fn a_plain_json_reply_to_a_streaming_request_works() {
    let call = |arguments| json!({"function": {"name": WEATHER, "arguments": arguments}});
    let message = json!({"content": "", "tool_calls": [call(TOKYO), call(LIMA)]});
    let body = json!({"choices": [{"message": message}], "usage": {"prompt_tokens": 9}});
    let turn = Rig::new([raw(200, format!("\n\n{body:#}"))]).await.ask().await.unwrap();
    assert_eq!((calls_of(&turn), turn.usage.prompt_tokens), (tokyo_and_lima(), 9));
}

#[tokio::test]
async fn think_blocks_are_reasoning() {
    for (pieces, text) in [
        (&["<th", "ink>Hmm.</thi", "nk>\n\nSunny."][..], "Sunny."),
        (&["Hmm.</think>Sunny."], "Sunny."),
        (&["<think>Hmm."], ""),
        (&["<|chan", "nel>thought\nHmm.<channel|>Sunny."], "Sunny."),
        (
            &[
                "<|channel|>analysis<|message|>Hmm.<|end|><|start|>assistant<|channel|>final<|message|>Sunny.<|return|>",
            ],
            "Sunny.",
        ),
        (&["Hmm.assistantfinalSunny."], "Sunny."),
    ] {
        let turn = turn_of(&pieces.iter().copied().map(content).collect::<Vec<_>>()).await;
        assert_eq!((&*turn.thought, &*turn.text), ("Hmm.", text));
    }
}

#[tokio::test]
async fn calls_leaked_as_text_are_recovered() {
    for leak in [
        r#"One moment. <tool_call>{"name": "get_city_weather", "arguments": {"city": "Tokyo"}}</tool_call>"#,
        r#"<tool_call>{"name": "functions.get_city_weather", "arguments": "{\"city\": \"Tokyo\"}"}"#,
        "<function=get_city_weather>\n<parameter=city>\nTokyo\n</parameter>\n</function>\n</tool_call>",
        r#"<function=get_city_weather>{"city": "Tokyo"}</function>"#,
        "[TOOL_REQUEST]{name: 'get_city_weather', arguments: {city: 'Tokyo',}}[END_TOOL_REQUEST]",
        r#"[TOOL_CALLS]get_city_weather[ARGS]{"city": "Tokyo"}"#,
        "```json\n{\"name\": \"get_city_weather\", \"parameters\": {\"city\": \"Tokyo\"}}\n```",
        r#"[get_city_weather(city="Tokyo")]"#,
        r#"[get_city_weather, {"city": "Tokyo"}]"#,
        r#"commentary to=functions.get_city_weather json{"city":"Tokyo"}"#,
        r#"analysisWe need the weather.assistantcommentary to=functions.get_city_weatherjson{"city":"Tokyo"}"#,
        r#"<|channel|>analysis<|message|>Use geocode_city {city: X}?<|end|><|start|>assistant<|channel|>commentary to=functions.get_city_weather <|constrain|>json<|message|>{"city":"Tokyo"}<|call|>"#,
        "<｜DSML｜tool_calls>\n<｜DSML｜invoke name=\"get_city_weather\">\n<｜DSML｜parameter name=\"city\" string=\"true\">Tokyo</｜DSML｜parameter>\n</｜DSML｜invoke>\n</｜DSML｜tool_calls>",
        r#"<｜｜DSML｜｜invoke name="get_city_weather">{"city": "Tokyo"}</｜｜DSML｜｜invoke>"#,
        r#"<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get_city_weather<｜tool▁sep｜>{"city": "Tokyo"}<｜tool▁call▁end｜>"#,
        r#"<|tool_call>call:get_city_weather{city:<|"|>Tokyo<|"|>}<tool_call|>"#,
    ] {
        let turn = turn_of(&[content(leak)]).await;
        assert_eq!((calls_of(&turn), &*turn.text), (tokyo(), ""), "{leak}");
    }
}

#[tokio::test]
async fn a_leak_that_cannot_be_run_is_asked_again_and_never_shown() {
    let unknown = r#"<tool_call>{"name": "search", "arguments": {}}</tool_call>"#;
    let cut = r#"<tool_call>{"name": "get_city_weather", "arguments": {"city": "Tok"#;
    assert_eq!(
        Rig::new([says(unknown), says(cut), says("Sunny.")]).await.ask().await.unwrap().text,
        "Sunny."
    );
    let message = Rig::new([says(cut), says(cut), says(cut)]).await.failure().await;
    assert!(message.contains("--tool-mode") && !message.contains("Tok"), "{message}");
}

#[tokio::test]
async fn no_notation_is_shown_when_it_is_cut_or_names_no_tool_of_ours() {
    for leak in [
        r#"commentary to=functions.search json{"q":"Tokyo"}"#,
        r#"commentary to=functions.get_city_weather json{"city":"Tok"#,
        r#"<｜DSML｜invoke name="get_city_weather"><｜DSML｜parameter name="city" string="true">Tok"#,
    ] {
        assert_eq!(
            Rig::new([says(leak), says("Sunny.")]).await.ask().await.unwrap().text,
            "Sunny."
        );
    }
}

#[tokio::test]
async fn deepseek_says_which_arguments_are_strings() {
    let argument = |name, is_string| {
        format!(r#"<|DSML|parameter name="{name}" string="{is_string}">10001</|DSML|parameter>"#)
    };
    let (city, hours) = (argument("city", true), argument("hours", false));
    let leak = format!(r#"<|DSML|invoke name="{WEATHER}">{city}{hours}</|DSML|invoke>"#);
    assert_eq!(
        calls_of(&turn_of(&[content(&leak)]).await),
        json!([[WEATHER, {"city": "10001", "hours": 10001}]])
    );
}

#[tokio::test]
async fn a_stray_token_in_a_tools_name_is_dropped() {
    let turn =
        turn_of(&[fragment(None, "a", "get_city_weather<|channel|>commentary", TOKYO)]).await;
    assert_eq!(calls_of(&turn), tokyo());
}

#[tokio::test]
async fn a_made_up_tool_result_is_no_answer() {
    let rig =
        Rig::new([says("<tool_response>\nTokyo: rain\n</tool_response>"), says("Sunny.")]).await;
    assert_eq!(rig.ask().await.unwrap().text, "Sunny.");
}

#[tokio::test]
async fn escapes_and_the_key_do_not_get_through() {
    let (start, end) = KEY.split_at(6);
    let turn = turn_of(&[
        delta(json!({"reasoning": format!("\u{1b}]0;title\u{7}{KEY}")})),
        content(&format!("\u{1b}[31m晴\u{1b}[0m\u{202e}\n{start}\u{1b}[1m")),
        content(end),
        fragment(None, "a", WEATHER, json!({"city": KEY})),
    ])
    .await;
    assert_eq!((&*turn.thought, &*turn.text), ("***", "晴\n***"));
    assert_eq!(calls_of(&turn), json!([[WEATHER, {"city": "***"}]]));
}

#[tokio::test]
async fn a_placeholder_key_does_not_damage_words() {
    let rig = Rig::with(ToolMode::Auto, [says("Sunny next week.")], |server, _| {
        server.key = Secret::new("x")
    })
    .await;
    assert_eq!(rig.ask().await.unwrap().text, "Sunny next week.");
}
