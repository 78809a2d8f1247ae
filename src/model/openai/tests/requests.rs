//! What is sent: requests that get refused, and history that must go back just so.

use super::*;

const EFFORT_REFUSED: &str =
    "Function tools with reasoning_effort are not supported for this model";

fn keys(object: &Value) -> Vec<&str> {
    let mut keys: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys
}

/// The assistant message that goes back after a reply of `chunks`.
async fn sent_back(chunks: &[Value]) -> Value {
    let rig = Rig::new([stream(chunks), says("Sunny.")]).await;
    let turn = rig.ask().await.unwrap();
    let reply = tool_reply(&turn.calls[0].id, "20 °C");
    rig.send(&[question("Tokyo?"), Message::Assistant(turn), reply]).await.unwrap();
    let messages = rig.bodies()[1]["messages"].clone();
    assert_eq!(messages[3]["tool_call_id"], messages[2]["tool_calls"][0]["id"]);
    messages[2].clone()
}

#[tokio::test]
async fn a_request_streams_and_has_one_system_message_and_no_field_that_is_refused_somewhere() {
    let rig = Rig::new([says("Hi")]).await;
    rig.ask().await.unwrap();
    let parameters = json!({"type": "object", "properties": {"city": {"type": "string"}}});
    let tool = |name| json!({"type": "function", "function": {"name": name, "description": "Looks it up.", "parameters": parameters}});
    let expected = json!({
        "model": "small",
        "stream": true,
        "stream_options": {"include_usage": true},
        "tools": [tool(WEATHER), tool("geocode_city")],
        "messages": [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Tokyo?"}],
    });
    assert_eq!(rig.bodies(), [expected]);
}

#[tokio::test]
async fn the_only_credential_sent_is_the_endpoints_key() {
    for key in [Secret::new(KEY), None] {
        let expected = key.as_ref().map(|_| format!("Bearer {KEY}"));
        let rig = Rig::with(ToolMode::Auto, [says("Hi")], |server, _| server.key = key).await;
        rig.ask().await.unwrap();
        let headers = &rig.seen.lock().unwrap()[0].0;
        assert_eq!(
            headers.get("authorization").map(|value| value.to_str().unwrap()),
            expected.as_deref()
        );
        assert!(headers.keys().all(|name| !name.as_str().starts_with("openai")), "{headers:?}");
    }
}

/// async-openai reads these by itself. A process cannot safely set its own variables, so a child runs the test above.
#[test]
fn openai_variables_in_the_environment_are_not_sent() {
    let names = [
        "OPENAI_API_KEY",
        "OPENAI_ADMIN_KEY",
        "OPENAI_ORG_ID",
        "OPENAI_PROJECT_ID",
        "OPENAI_BASE_URL",
    ];
    let child = std::process::Command::new(std::env::current_exe().unwrap())
        .arg("the_only_credential_sent_is_the_endpoints_key")
        .envs(names.map(|name| (name, "private")))
        .output();
    let report = String::from_utf8(child.unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
}

#[tokio::test]
async fn the_start_of_the_body_is_the_same_for_every_question() {
    let rig = Rig::new([says("Hi"), says("Hi")]).await;
    rig.send(&[question("Tokyo?")]).await.unwrap();
    rig.send(&[question("Lima?")]).await.unwrap();
    let seen = rig.seen.lock().unwrap();
    let (start, _) = seen[0].1.split_once("Tokyo?").unwrap();
    assert!(seen[1].1.starts_with(start));
    assert!(["small", "geocode_city", "Be brief."].iter().all(|part| start.contains(part)));
}

#[tokio::test]
async fn reasoning_effort_none_is_sent_once_asked_for_and_remembered() {
    let rig = Rig::new([refuses(400, EFFORT_REFUSED), says("Hi"), says("Hi")]).await;
    rig.ask().await.unwrap();
    rig.ask().await.unwrap();
    let efforts: Value = rig.bodies().iter().map(|body| body["reasoning_effort"].clone()).collect();
    assert_eq!(efforts, json!([null, "none", "none"]));
}

#[tokio::test]
async fn a_second_refusal_of_the_effort_names_a_model_that_works() {
    let rig = Rig::new([
        refuses(400, EFFORT_REFUSED),
        refuses(400, "reasoning_effort does not support 'none'"),
    ])
    .await;
    assert!(rig.failure().await.contains("--model gpt-5.4-mini"));
    assert!(rig.bodies().iter().all(|body| body["tools"].is_array()));
}

#[tokio::test]
async fn stream_options_are_dropped_for_a_server_that_refuses_them() {
    let detail =
        json!({"detail": [{"type": "extra_forbidden", "loc": ["body", "stream_options"]}]});
    let rig =
        Rig::new([raw(422, json!({"object": "error", "message": detail})), says("Hi"), says("Hi")])
            .await;
    rig.ask().await.unwrap();
    rig.ask().await.unwrap();
    let sent: Vec<_> =
        rig.bodies().iter().map(|body| body.get("stream_options").is_some()).collect();
    assert_eq!(sent, [true, false, false]);
}

#[tokio::test]
async fn a_refusal_of_tools_switches_auto_to_text_and_fails_native() {
    for (status, message) in [
        (400, "small does not support tools"),
        (400, "\"auto\" tool choice requires --enable-auto-tool-choice to be set"),
        (500, "tools param requires --jinja flag"),
        (404, "No endpoints found that support tool use"),
    ] {
        let auto = Rig::new([refuses(status, message), says("Final Answer: Hi")]).await;
        assert_eq!(auto.ask().await, Err(TurnError::SwitchedToText), "{message}");
        assert!(auto.model.uses_text());
        assert_eq!(auto.ask().await.unwrap().text, "Hi");
        assert_eq!(auto.bodies()[1].get("tools"), None);

        let native = Rig::with(ToolMode::Native, [refuses(status, message)], |_, _| {}).await;
        assert!(native.failure().await.contains("--tool-mode text"));
        assert_eq!((native.model.uses_text(), native.bodies().len()), (false, 1));
    }
}

#[tokio::test]
async fn a_thought_signature_goes_back_on_its_own_call() {
    let extra = json!({"google": {"thought_signature": "c2ln"}});
    let signed = delta(
        json!({"tool_calls": [{"id": "fc:1", "function": {"name": WEATHER}, "extra_content": extra}]}),
    );
    let calls = &sent_back(&[signed, fragment(None, "fc:2", WEATHER, "{}")]).await["tool_calls"];
    assert_eq!((&calls[0]["id"], &calls[0]["extra_content"]), (&json!("fc:1"), &extra));
    assert_eq!(keys(&calls[1]), ["function", "id", "type"]);
}

#[tokio::test]
async fn reasoning_goes_back_under_its_own_name_even_when_empty() {
    let call = fragment(Some(0), "a", WEATHER, "{}");
    for (name, piece, whole) in [
        ("reasoning_content", "Hm", "HmHm"),
        ("reasoning_content", "", ""),
        ("reasoning", "Hm", "HmHm"),
    ] {
        let piece = delta(json!({name: piece}));
        let message = sent_back(&[piece.clone(), piece, call.clone()]).await;
        assert_eq!(keys(&message), ["content", name, "role", "tool_calls"]);
        assert_eq!(message[name], whole);
    }
    let message = sent_back(&[content("<think>Hm</think>Thought: Look."), call]).await;
    assert_eq!(keys(&message), ["content", "role", "tool_calls"]);
}

#[tokio::test]
async fn reasoning_details_go_back_whole_and_in_order() {
    let text =
        |text, signature| json!({"type": "reasoning.text", "text": text, "signature": signature});
    let encrypted = json!({"type": "reasoning.encrypted", "id": "r2", "data": "eA"});
    let pieces = [text("Hm", ""), text("m.", ""), text("", "c2ln"), encrypted.clone()];
    let mut chunks = pieces.map(|piece| delta(json!({"reasoning_details": [piece]}))).to_vec();
    chunks.push(fragment(Some(0), "a", WEATHER, "{}"));
    assert_eq!(
        sent_back(&chunks).await["reasoning_details"],
        json!([text("Hmm.", "c2ln"), encrypted])
    );
}

#[tokio::test]
async fn reasoning_is_left_out_for_a_server_that_will_not_take_it_back() {
    let rig =
        Rig::new([refuses(400, "property 'reasoning_content' is unsupported"), says("Hi")]).await;
    let turn = Turn {
        text: "Hi".into(),
        memo: Map::from_iter([("reasoning_content".into(), json!("Hm"))]),
        ..Turn::default()
    };
    rig.send(&[question("A"), Message::Assistant(turn), question("B")]).await.unwrap();
    assert_eq!(keys(&rig.bodies()[1]["messages"][2]), ["content", "role"]);
}

#[tokio::test]
async fn only_a_valid_name_and_arguments_encoded_once_go_back() {
    for (name, arguments, expected) in [
        (
            "get weather!",
            json!(r#"{"city":"Tok"#),
            json!({"name": "get_weather_", "arguments": "{}"}),
        ),
        (
            WEATHER,
            json!(r#""{\"city\":\"Lima\"}""#),
            json!({"name": WEATHER, "arguments": r#"{"city":"Lima"}"#}),
        ),
    ] {
        assert_eq!(
            sent_back(&[fragment(Some(0), "a", name, arguments)]).await["tool_calls"][0]["function"],
            expected
        );
    }
}

#[tokio::test]
async fn history_from_another_model_meets_the_strictest_rules() {
    let rig = Rig::new([says("Hi")]).await;
    let history = [
        question("A"),
        foreign_calls(&["plan-1"]),
        tool_reply("plan-1", "20 °C"),
        Message::Assistant(Turn::default()),
        question("B"),
        foreign_calls(&["plan-1"]),
        tool_reply("plan-1", "21 °C"),
        Message::Correction("Answer now.".into()),
        question("C"),
    ];
    rig.send(&history).await.unwrap();
    let function = json!({"name": WEATHER, "arguments": r#"{"city":"Tokyo"}"#});
    let calls = |id| json!({"role": "assistant", "content": null, "tool_calls": [{"id": id, "type": "function", "function": function}]});
    let expected = json!([
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "A"},
        calls("call00001"),
        {"role": "tool", "tool_call_id": "call00001", "content": "20 °C"},
        {"role": "assistant", "content": "…"},
        {"role": "user", "content": "B"},
        calls("call00002"),
        {"role": "tool", "tool_call_id": "call00002", "content": "21 °C\n\nAnswer now."},
        {"role": "assistant", "content": "…"},
        {"role": "user", "content": "C"},
    ]);
    assert_eq!(rig.bodies()[0]["messages"], expected);
}

#[tokio::test]
async fn history_from_another_model_gains_what_a_thinking_server_demands() {
    for (refusal, pointer, expected) in [
        (
            "The reasoning_content in the thinking mode must be passed back to the API.",
            "/reasoning_content",
            "",
        ),
        (
            "Function call is missing a thought_signature",
            "/tool_calls/0/extra_content/google/thought_signature",
            "skip_thought_signature_validator",
        ),
    ] {
        let rig = Rig::new([refuses(400, refusal), says("Hi")]).await;
        rig.send(&[question("A"), foreign_calls(&["1"]), tool_reply("1", "20 °C")]).await.unwrap();
        let sent: Value =
            rig.bodies().iter().map(|body| json!(body["messages"][2].pointer(pointer))).collect();
        assert_eq!(sent, json!([null, expected]));
    }
}

#[tokio::test]
async fn optional_arguments_may_be_null_once_a_server_has_refused_a_null() {
    let error =
        json!({"code": "tool_use_failed", "message": "`/city`: expected string, but got null"});
    let refusal = || raw(400, json!({"error": error}));
    let rig = Rig::new([refusal(), refusal(), says("Hi"), says("Hi")]).await;
    rig.ask().await.unwrap();
    rig.ask().await.unwrap();
    let city = "/tools/0/function/parameters/properties/city/type";
    let types: Value = rig.bodies().iter().map(|body| body.pointer(city).cloned()).collect();
    let nullable = json!(["string", "null"]);
    assert_eq!(types, json!(["string", nullable, nullable, nullable]));
}
