//! Errors, retries, deadlines and limits.

use futures::stream::{iter, pending, repeat};

use super::*;
use crate::model::openai::{api_error::ApiError, assembly::MAX_CALLS, fault::ModelFault};

fn rate_limited(retry_after: &str) -> Response {
    let mut response = refuses(429, "slow_down");
    response.headers_mut().insert("retry-after", retry_after.parse().unwrap());
    response
}

#[tokio::test]
async fn every_shape_of_error_gives_its_cause_and_next_step_without_a_retry() {
    for (status, body, advice, said) in [
        (
            401,
            r#"{"error":{"message":"Incorrect key","code":"invalid_api_key"}}"#,
            "Check OPENAI_API_KEY",
            "Incorrect key)",
        ),
        (401, r#"{"detail":"Invalid API Key"}"#, "Check OPENAI_API_KEY", "Invalid API Key)"),
        (
            400,
            r#"[{"error":{"code":400,"message":"API key not valid"}}]"#,
            "Check OPENAI_API_KEY",
            "not valid)",
        ),
        (
            404,
            r#"{"error":{"message":"model 'small' not found"}}"#,
            "no model named small",
            "not found)",
        ),
        (
            400,
            r#"{"object":"error","message":"Invalid model: small"}"#,
            "no model named small",
            "small)",
        ),
        (404, "<html>\n<h1>Model zoo: not found</h1>", "ends in /v1", "<html> <h1>"),
        (308, "", "ends in /v1", "HTTP 308)"),
        (200, r#"{"error":"Unexpected endpoint or method."}"#, "ends in /v1", "method.)"),
        (200, "<!doctype html>", "ends in /v1", "doctype"),
        (200, r#"{"status":"ok"}"#, "ends in /v1", "status"),
        (
            429,
            r#"{"error":{"message":"No quota","type":"insufficient_quota"}}"#,
            "Add credit",
            "No quota)",
        ),
        (
            404,
            r#"{"error":{"message":"No endpoints found for small.","code":404}}"#,
            "no longer offers small",
            "small.)",
        ),
        (
            400,
            r#"{"error":{"message":"Access denied","code":"Arrearage"}}"#,
            "unpaid bill",
            "denied)",
        ),
        (
            403,
            r#"{"error":{"code":"unsupported_country_region_territory","message":"Not supported"}}"#,
            "your region",
            "supported)",
        ),
        (
            400,
            r#"[{"error":{"message":"User location is not supported for the API use."}}]"#,
            "your region",
            "use.)",
        ),
        (402, r#"{"error":{"message":"Insufficient Balance"}}"#, "Add credit", "Balance)"),
        (200, r#"{"error":{"code":402,"message":"Top up"}}"#, "Add credit", "HTTP 402 Top up)"),
        (
            400,
            r#"{"error":{"code":400,"message":"Odd field"}}"#,
            "refused the request",
            "Odd field)",
        ),
    ] {
        let rig = Rig::new([raw(status, body)]).await;
        let message = rig.failure().await;
        assert!(
            message.contains(advice) && message.contains(said) && !message.contains('\n'),
            "{message}"
        );
        assert_eq!(rig.bodies().len(), 1);
    }
}

#[tokio::test]
async fn an_error_is_clipped_and_loses_the_key_and_escapes() {
    let echo = format!("\u{1b}[2J{} {KEY} {}", "a".repeat(190), "b".repeat(9000));
    let message = Rig::new([refuses(401, &echo)]).await.failure().await;
    assert!(message.ends_with("a *** bbbbb…)") && !message.contains("[2J"), "{message}");
}

#[tokio::test]
async fn a_refused_key_is_explained_by_where_it_came_from() {
    for (source, advice) in [
        (KeySource::Variable("VLLM_API_KEY"), "Set VLLM_API_KEY"),
        (KeySource::Withheld("GROQ_API_KEY"), "GROQ_API_KEY goes only to its own provider"),
        (KeySource::Explicit, "the key that the program passes"),
    ] {
        let adjust =
            |server: &mut ModelServer, _: &mut _| (server.key, server.key_source) = (None, source);
        assert!(
            Rig::with(ToolMode::Auto, [refuses(401, "No")], adjust)
                .await
                .failure()
                .await
                .contains(advice)
        );
    }
}

#[tokio::test]
async fn with_no_model_named_the_server_chooses_or_the_user_is_told_to() {
    let script = [says("Hi"), refuses(404, "The model `default` does not exist.")];
    let rig = Rig::with(ToolMode::Auto, script, |server, _| server.model = None).await;
    assert_eq!(rig.ask().await.unwrap().text, "Hi");
    assert!(rig.failure().await.contains("--model or OPENAI_MODEL"));
}

#[tokio::test]
async fn a_server_that_is_down_is_named() {
    // Bound but not listening, so nothing else can have the port.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}/v1", socket.local_addr().unwrap());
    let rig = Rig::with(ToolMode::Auto, [], |server, _| server.base_url.clone_from(&url)).await;
    assert!(rig.failure().await.starts_with(&format!("Cannot reach the model at {url}")));
}

#[tokio::test]
async fn passing_faults_are_retried_and_their_partial_turns_discarded() {
    let partial = event(&content("It is 99"));
    let error = json!({"error": {"code": 502, "message": "Upstream error"}});
    for fault in [
        refuses(503, "Loading model"),
        rate_limited("0"),
        raw(
            429,
            json!({"error": {"code": "insufficient_quota", "message": "See /error-code#token-limit"}}),
        ),
        raw(400, json!({"error": {"code": "tool_use_failed", "failed_generation": "<function"}})),
        stream(&[content("It is 99"), json!({"error": {"code": "tool_use_failed"}})]),
        stream(&[content("It is 99"), error.clone()]),
        stream(&[content("It is 99"), finish("error")]),
        raw(200, format!("{partial}{error:#}")),
        raw(200, format!("{partial}error: {}\n\ndata: [DONE]\n\n", error["error"])),
        raw(200, &partial),
        raw(200, format!("{partial}data: {{\"choi")),
        raw(200, r#"{"choices":[{"mess"#),
        raw(200, ""),
    ] {
        assert_eq!(Rig::new([fault, says("Sunny.")]).await.ask().await.unwrap().text, "Sunny.");
    }
}

#[tokio::test]
async fn retries_stop_after_the_third_request() {
    let rig = Rig::new((0..4).map(|_| raw(200, event(&content("It is"))))).await;
    assert!(rig.failure().await.contains("broke off"));
    assert_eq!(rig.bodies().len(), 3);
}

#[tokio::test]
async fn a_long_retry_after_is_reported_and_not_slept() {
    assert!(Rig::new([rate_limited("3600")]).await.failure().await.contains("Ask again in 3600 s"));
}

#[tokio::test]
async fn a_delay_in_the_body_counts_as_retry_after() {
    let details = json!([{"links": []}, {"retryDelay": "41.2s"}]);
    let rig = Rig::new([raw(429, json!([{"error": {"code": 429, "details": details}}]))]).await;
    assert!(rig.failure().await.contains("Ask again in 42 s"));
}

#[tokio::test]
async fn context_overflow_is_left_to_the_loop() {
    for error in [
        json!({"code": "context_length_exceeded"}),
        json!({"message": "This model's maximum context length is 4096 tokens"}),
        json!({"message": "prompt is too long: 9 tokens > 8 maximum"}),
        json!("The model is loaded with context length of only 4096 tokens, which is not enough."),
        json!({"code": 400, "type": "exceed_context_size_error"}),
    ] {
        let result = Rig::new([raw(400, json!({"error": error}))]).await.ask().await;
        assert!(matches!(result, Err(TurnError::ContextOverflow(Error::Model(_)))), "{error}");
    }
}

#[tokio::test]
async fn a_filtered_reply_is_no_answer() {
    let rig = Rig::new([stream(&[content("It is"), finish("content_filter")])]).await;
    assert!(rig.failure().await.contains("content filter"));
}

#[tokio::test]
async fn a_model_that_hangs_meets_the_silence_deadline() {
    for script in [vec![], vec![flowing(iter([event(&content("It"))]).chain(pending()))]] {
        let rig = Rig::with(ToolMode::Auto, script, |_, limits| {
            limits.silence = Duration::from_millis(50)
        })
        .await;
        assert!(rig.failure().await.contains("sent nothing"));
    }
}

#[tokio::test]
async fn a_model_that_drips_meets_the_turn_deadline() {
    for drop in [": keep-alive\n\n".to_owned(), event(&content("a"))] {
        let drip = repeat(drop).then(|drop| async {
            tokio::time::sleep(Duration::from_millis(5)).await;
            drop
        });
        let rig = Rig::with(ToolMode::Auto, [flowing(drip)], |_, limits| {
            limits.question = Duration::from_millis(100)
        })
        .await;
        assert!(rig.failure().await.contains("did not finish"));
    }
}

#[tokio::test]
async fn a_model_that_sends_without_end_meets_the_size_limit() {
    let words = "rain ".repeat(4000);
    let calls = (0..=MAX_CALLS).map(|index| event(&fragment(Some(index), "", WEATHER, "{}")));
    for endless in [
        flowing(repeat(event(&content(&words)))),
        flowing(repeat(event(&fragment(Some(0), "a", WEATHER, words.clone())))),
        flowing(iter(calls).chain(pending())),
        flowing(repeat(words.clone())),
        flowing(iter([format!("data: [{}0]\n\n", "0,".repeat(600_000))]).chain(pending())),
    ] {
        assert!(Rig::new([endless]).await.failure().await.contains("size limit"));
    }
    let mut endless_error = flowing(repeat(words));
    *endless_error.status_mut() = axum::http::StatusCode::UNAUTHORIZED;
    assert!(Rig::new([endless_error]).await.failure().await.contains("API key"));
}

#[tokio::test]
async fn an_answer_is_cut_off_long_before_reasoning_is() {
    let days = |count| (0..count).map(|day| format!("Day {day} is dry. ")).collect::<String>();
    for endless in [days(1000), "It is dry, and there is no need for an umbrella. ".repeat(20)] {
        let reply = || flowing(iter([event(&content(&endless))]).chain(pending()));
        assert!(Rig::new([reply()]).await.failure().await.contains("size limit"));
        for reasoning in
            [content(&format!("<think>{endless}</think>")), delta(json!({"reasoning": endless}))]
        {
            assert_eq!(turn_of(&[reasoning, content("Dry.")]).await.text, "Dry.");
        }
    }
    assert_eq!(turn_of(&[content(&days(300))]).await.text, days(300).trim());
}

#[tokio::test]
async fn errors_are_one_line_in_the_language_of_the_question() {
    let server = Rig::new([]).await.model.server;
    let refused = [
        (400, "x"),
        (400, "does not support tools"),
        (400, "reasoning_effort"),
        (400, "Arrearage"),
        (400, "User location is not supported"),
        (404, "No endpoints found for x"),
        (401, ""),
        (402, ""),
        (404, ""),
        (404, "model"),
        (413, ""),
        (429, ""),
        (500, ""),
    ];
    let wait = Duration::from_secs(9);
    let others = [
        ModelFault::Unreachable("x".into()),
        ModelFault::Cut,
        ModelFault::Silent(wait),
        ModelFault::Unfinished(wait),
        ModelFault::TooLong,
        ModelFault::OutOfTokens,
        ModelFault::Filtered,
        ModelFault::BadCall,
    ];
    for fault in refused
        .map(|(status, body)| ModelFault::Refused(ApiError::new(status, body)))
        .into_iter()
        .chain(others)
    {
        for (lang, please) in [(Lang::ZhTw, '請'), (Lang::ZhCn, '请')] {
            let message = fault.describe(&server, lang);
            assert!(message.contains(please) && !message.contains('\n'), "{message}");
        }
    }
}
