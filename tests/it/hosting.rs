//! `weather-agent serve`, as other hosts meet it: stdio, Streamable HTTP and SSE.

use std::{
    io::{BufRead, BufReader, Write},
    process::ChildStdout,
};

use serde_json::{Value, json};

use fakes::FakeWeather;

use crate::{served::*, world::*};

#[tokio::test(flavor = "multi_thread")]
async fn stdio_speaks_every_revision_and_keeps_logs_off_stdout() {
    let weather = FakeWeather::start(instant(NOW)).await;
    let send = |process: &mut Process, message: &Value| {
        writeln!(process.0.stdin.as_ref().unwrap(), "{message}\r").unwrap()
    };
    let read = |output: &mut BufReader<ChildStdout>| {
        serde_json::from_str::<Value>(&output.lines().next().unwrap().unwrap()).unwrap()
    };
    for revision in ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"] {
        let mut process =
            serve(&weather, &["--location", "台北"], &[("WEATHER_AGENT_LOG", "trace")]);
        let mut errors = process.0.stderr.take().unwrap();
        let log =
            std::thread::spawn(move || std::io::copy(&mut errors, &mut std::io::sink()).unwrap());
        let mut output = BufReader::new(process.0.stdout.take().unwrap());
        let mut call = request("tools/call", json!({"name": "get_city_weather"}));
        if revision == "2026-07-28" {
            call["params"]["_meta"] = json!({"io.modelcontextprotocol/protocolVersion": revision, "io.modelcontextprotocol/clientCapabilities": {}});
        } else {
            send(&mut process, &initialize(revision));
            assert_eq!(read(&mut output)["result"]["protocolVersion"], revision);
            send(&mut process, &json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
        }
        send(&mut process, &call);
        assert_eq!(
            read(&mut output)["result"]["structuredContent"]["display_name"],
            "台北，台灣",
            "{revision}"
        );
        drop(process.0.stdin.take());
        assert!(
            process.0.wait().unwrap().success()
                && output.lines().next().is_none()
                && log.join().unwrap() > 0
        );
    }
}

#[tokio::test]
async fn the_tools_are_flat_small_and_read_only() {
    let listed = Http::start(&[], &[]).await.ask("tools/list", json!({})).await;
    let tools = listed["result"]["tools"].as_array().unwrap();
    let for_model: Value =
        tools.iter().map(|tool| json!({"name": tool["name"], "description": tool["description"], "inputSchema": tool["inputSchema"]})).collect();
    assert!(
        tools.len() == 11 && tokens(&for_model.to_string()) < 1000,
        "{}",
        tokens(&for_model.to_string())
    );
    for forbidden in ["\"type\":[", "$ref", "anyOf", "oneOf", "const", "format"] {
        assert!(!for_model.to_string().contains(forbidden), "{forbidden}");
    }
    assert!(
        tools
            .iter()
            .all(|tool| tool["title"].is_string() && tool["annotations"]["readOnlyHint"] == true)
    );
}

#[tokio::test]
async fn results_satisfy_their_output_schemas() {
    let http = Http::start(&[], &[]).await;
    let listed = http.ask("tools/list", json!({})).await;
    let dates = [
        "",
        "yesterday",
        "tonight",
        "next 3 days",
        "2025-06-21",
        "2026-12-21",
        "2026-01-01..2026-04-01",
    ];
    let calls = dates.map(|date| ("get_city_weather", json!({"city": "Tromsø", "target_date": date}))).into_iter().chain([
        ("get_weather", json!({"lat": 0, "lon": 0})),
        ("geocode_city", json!({"city": "Portland"})),
        ("compare_weather", json!({"cities": ["Oslo", "Xqzzy", "Japan"], "target_dates": ["today", "last week"]})),
        ("get_air_quality", json!({"city": "Delhi", "target_date": "tonight"})),
        ("get_air_quality", json!({"city": "Berlin", "details": "pollen"})),
        ("get_city_weather", json!({"city": "Oslo", "target_date": "2020-01", "days_with": "dry", "details": "all"})),
        ("get_climate", json!({"city": "Oslo"})),
        ("get_climate", json!({"city": "Oslo", "target_date": "this month"})),
        ("get_sea_conditions", json!({"city": "Lisbon", "target_date": "tonight"})),
        ("get-current-weather", json!({"latitude": -23.55, "longitude": -46.63})),
        ("get-weather-forecast", json!({"latitude": -25.43, "longitude": -49.27})),
    ]);
    for (name, arguments) in calls {
        let tool = listed["result"]["tools"]
            .as_array()
            .unwrap()
            .iter()
            .find(|tool| tool["name"] == name)
            .unwrap();
        let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
        compiler.enable_format_assertions();
        compiler.add_resource("urn:output", tool["outputSchema"].clone()).unwrap();
        let schema = compiler.compile("urn:output", &mut schemas).unwrap();
        let reply = http.ask("tools/call", json!({"name": name, "arguments": arguments})).await;
        schemas
            .validate(&reply["result"]["structuredContent"], schema)
            .unwrap_or_else(|error| panic!("{name} {arguments}: {error:#}"));
        assert!(schemas.validate(&json!({}), schema).is_err());
    }
    http.until_logged("get-weather-forecast").await;
}

#[tokio::test]
async fn the_coordinate_tools_name_the_town() {
    let http = Http::start(&[], &[]).await;
    for (name, latitude, longitude, town, days) in [
        ("get-current-weather", -23.55, -46.63, "Near São Paulo", 1),
        ("get-weather-forecast", -25.43, -49.27, "Near Curitiba", 3),
    ] {
        let reply = http
            .ask(
                "tools/call",
                json!({"name": name, "arguments": {"latitude": latitude, "longitude": longitude}}),
            )
            .await;
        assert!(
            reply["result"]["content"][0]["text"].as_str().unwrap().starts_with(town),
            "{reply}"
        );
        assert_eq!(reply["result"]["structuredContent"]["days"].as_array().unwrap().len(), days);
    }
}

#[tokio::test]
async fn cities_are_resources_and_complete_and_fill_the_prompt() {
    let http = Http::start(&[], &[]).await;
    let read = async |uri: &str| {
        let reply = http.ask("resources/read", json!({"uri": uri})).await;
        serde_json::from_str::<Value>(reply["result"]["contents"][0]["text"].as_str()?).ok()
    };
    for uri in [
        "weather://cities/São Paulo",
        "weather://cities/S%C3%A3o%20Paulo",
        "weather://cities/sao paulo",
    ] {
        assert_eq!(
            read(uri).await,
            Some(json!({"name": "São Paulo", "latitude": -23.5505, "longitude": -46.6333}))
        );
    }
    assert_eq!(read("weather://cities/Xqzzy").await, None);
    let listed = http.ask("resources/list", json!({})).await["result"]["resources"]
        .as_array()
        .unwrap()
        .clone();
    assert_eq!(listed.len(), 5);
    for resource in listed {
        assert_eq!(
            read(resource["uri"].as_str().unwrap()).await.unwrap()["name"],
            resource["name"]
        );
    }

    let prompt = http
        .ask(
            "prompts/get",
            json!({"name": "weather-query", "arguments": {"city": "{{ 7*7 }} & Co"}}),
        )
        .await;
    let text = prompt["result"]["messages"][0]["content"]["text"].as_str().unwrap();
    assert!(text.contains("{{ 7*7 }} & Co") && text.contains("pt-BR"), "{text}");
    assert_eq!(
        http.ask("prompts/get", json!({"name": "weather-query"})).await["error"]["code"],
        -32602
    );

    for (reference, name) in [
        (json!({"type": "ref/prompt", "name": "weather-query"}), "city"),
        (json!({"type": "ref/resource", "uri": "weather://cities/{cityName}"}), "cityName"),
    ] {
        let reply = http
            .ask(
                "completion/complete",
                json!({"ref": reference, "argument": {"name": name, "value": "curit"}}),
            )
            .await;
        assert_eq!(reply["result"]["completion"]["values"][0], "Curitiba");
    }
}

#[tokio::test]
async fn every_mcp_route_checks_host_origin_token_and_size() {
    let flags = ["--allow-host", "weather.example", "--allow-origin", "https://app.example"];
    let http = Http::start(&flags, &[("WEATHER_AGENT_TOKEN", "s3cret")]).await;
    let ping = request("ping", json!({}));
    let routes = || {
        [
            (http.post("/mcp", &ping), 200),
            (http.get("/sse"), 200),
            (http.get("/metrics"), 200),
            (http.post("/mcp/messages?sessionId=x", &ping), 404),
        ]
    };
    for (header, value, refusal) in [
        ("host", "WEATHER.example:443", None),
        ("host", "localhost.other.example", Some(403)),
        ("origin", "https://app.example", None),
        ("origin", "http://localhost:3000", None),
        ("origin", "http://app.example", Some(403)),
        ("origin", "null", Some(403)),
    ] {
        for (route, usual) in routes() {
            assert_eq!(
                status(route.bearer_auth("s3cret").header(header, value)).await,
                refusal.unwrap_or(usual),
                "{value}"
            );
        }
    }
    for (route, _) in routes() {
        assert_eq!(status(route.try_clone().unwrap()).await, 401);
        assert_eq!(status(route.try_clone().unwrap().bearer_auth("s3cre")).await, 401);
        assert_eq!(status(route.bearer_auth("s3cret").body(" ".repeat(300_000))).await, 413);
    }
    assert_eq!(status(http.get("/healthz").header("host", "balancer")).await, 200);
}

#[tokio::test]
async fn an_open_address_needs_a_token_or_a_flag() {
    let mut process = serve(&FakeWeather::start(instant(NOW)).await, &["--http", "0.0.0.0:0"], &[]);
    let said = std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap();
    assert!(
        process.0.wait().unwrap().code() == Some(2) && said.contains("--allow-no-token"),
        "{said}"
    );
}

#[tokio::test]
async fn text_results_have_no_schema_and_no_json() {
    let (full, text) =
        (Http::start(&[], &[]).await, Http::start(&["--results", "Text"], &[]).await);
    for (server, path, is_text) in [
        (&full, "/mcp?results=text", true),
        (&text, "/mcp", true),
        (&text, "/mcp?results=full", false),
    ] {
        let ask =
            async |message| server.post(path, &message).send().await.unwrap().text().await.unwrap();
        let (listed, called) = (ask(request("tools/list", json!({}))).await, ask(tokyo()).await);
        assert!(listed.contains("inputSchema") && called.contains("Open-Meteo"));
        assert_eq!(
            [listed.contains("outputSchema"), called.contains("structuredContent")],
            [!is_text; 2]
        );
    }
}

#[tokio::test]
async fn the_card_is_declared_linked_served_and_given_its_json() {
    let http = Http::start(&["--results", "text"], &[]).await;
    let hello = http.ask("initialize", initialize("2025-11-25")["params"].clone()).await;
    assert!(
        hello["result"]["capabilities"]["extensions"]["io.modelcontextprotocol/ui"].is_object()
    );

    let uri = "ui://weather-agent/card.html";
    for tool in http.ask("tools/list", json!({})).await["result"]["tools"].as_array().unwrap() {
        let is_drawn = tool["name"] != "geocode_city";
        assert_eq!(tool["_meta"]["ui"]["resourceUri"] == uri, is_drawn);
    }
    let card = &http.ask("resources/read", json!({"uri": uri})).await["result"]["contents"][0];
    assert_eq!(card["mimeType"], "text/html;profile=mcp-app");
    for word in ["mostly clear", "晴時多雲", "晴间多云"] {
        assert!(card["text"].as_str().unwrap().contains(&format!(r#""mainly_clear":"{word}""#)));
    }

    let call =
        json!({"name": "get_city_weather", "arguments": {"city": "Tokyo", "results": "full"}});
    let result = &http.ask("tools/call", call).await["result"];
    assert_eq!(result["structuredContent"]["geocoding"]["name"], "Tokyo");

    let arguments = json!({"city": "東京", "target_date": "今晚"});
    let call = json!({"name": "get_city_weather", "arguments": arguments});
    assert_eq!(
        http.ask("tools/call", call).await["result"]["_meta"]["weather-agent/call"],
        json!({
            "name": "get_city_weather", "arguments": arguments, "lang": "zh-TW", "place": "東京，日本",
            "dates": ["2026-03-11 18:00..2026-03-12 06:00"],
        })
    );
}

#[tokio::test]
async fn what_hosts_add_or_leave_out_does_no_harm() {
    let server = Http::start(&[], &[]).await;
    for (name, is_refused) in [
        ("wait_for_previous", false),
        ("toolCallId", false),
        ("sessionId", false),
        ("chatInput", false),
        ("action", false),
        ("date", true),
        ("startDate", true),
        ("LOCATION", true),
        ("city_name", true),
        ("日期", true),
    ] {
        let call = json!({"name": "get_city_weather", "arguments": {"city": "Oslo", name: "Rome tomorrow"}});
        assert_eq!(
            server.ask("tools/call", call).await["result"]["isError"] == true,
            is_refused,
            "{name}"
        );
    }
    for (path, accept, expected) in
        [("/mcp/", "application/json", 200), ("/mcp", "*/*", 200), ("/mcp", "text/html", 406)]
    {
        let (client, request) = server.post(path, &tokyo()).build_split();
        let mut request = request.unwrap();
        request.headers_mut().insert("accept", accept.parse().unwrap());
        assert_eq!(client.execute(request).await.unwrap().status(), expected, "{path} {accept}");
    }
}

#[tokio::test]
async fn metrics_count_calls_their_time_and_the_cache() {
    let folder = tempfile::tempdir().unwrap();
    let http = Http::caching(&folder).await;
    for city in ["Tokyo", "Tokyo", "Paris, Japan"] {
        http.ask("tools/call", json!({"name": "get_city_weather", "arguments": {"city": city}}))
            .await;
    }
    let text = http.get("/metrics").send().await.unwrap().text().await.unwrap();
    for line in [
        r#"calls_total{outcome="ok",tool="get_city_weather"} 2"#,
        r#"calls_total{outcome="unknown_place",tool="get_city_weather"} 1"#,
        r#"call_duration_seconds_count{tool="get_city_weather"} 3"#,
        r#"cache_total{result="hit"} 1"#,
        r#"queue_depth{host="api"} 0"#,
    ] {
        assert!(text.contains(&format!("\nweather_agent_{line}\n")), "{line} in {text}");
    }
}
