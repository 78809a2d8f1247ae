//! The server with clients that leave, crowd it or do not read. The slow trials are in `benches/strain`.

use std::{
    io::{BufRead, BufReader, Write},
    process::Command,
};

use futures::future::join_all;
use serde_json::{Value, json};

use fakes::FakeWeather;

use crate::{served::*, world::*};

fn numbered(id: usize, name: &str, arguments: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": name, "arguments": arguments}})
}

/// Sends `lines` after the handshake, and closes stdin.
fn send_all(process: &mut Process, lines: impl Iterator<Item = Value>) {
    let ready = json!({"jsonrpc": "2.0", "method": "notifications/initialized"});
    let all: Vec<_> = [initialize("2025-11-25"), ready].into_iter().chain(lines).collect();
    let mut input = process.0.stdin.take().unwrap();
    std::thread::spawn(move || all.iter().try_for_each(|line| writeln!(input, "{line}")));
}

/// All that follow the handshake's, until the server ends well.
fn replies(process: &mut Process) -> Vec<Value> {
    let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
    let all = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let all = all.filter(|reply| reply["id"] != 1).collect();
    assert!(process.0.wait().unwrap().success());
    all
}

#[tokio::test]
async fn a_client_that_leaves_or_cancels_stops_its_work() {
    let http = Http::start(&[], &[]).await;
    http.weather.hold();
    tokio::select! {
        _ = http.post("/mcp", &tokyo()).send() => panic!("the service is held"),
        () = http.weather.until_in_flight(1) => {}
    }
    http.weather.until_in_flight(0).await;

    let (events, path) = http.stream().await;
    status(http.post(&path, &tokyo())).await;
    http.weather.until_in_flight(1).await;
    status(http.post(
        &path,
        &json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}),
    ))
    .await;
    http.weather.until_in_flight(0).await;

    let mut again = tokyo();
    again["id"] = 2.into();
    status(http.post(&path, &again)).await;
    http.weather.until_in_flight(1).await;
    drop(events);
    http.weather.until_in_flight(0).await;
    assert_eq!(status(http.post(&path, &tokyo())).await, 404);
}

#[tokio::test]
async fn streams_past_the_limit_are_refused_until_one_closes() {
    let http = Http::start(&[], &[]).await;
    let mut open = Vec::new();
    for _ in 0..256 {
        open.push(http.get("/sse").send().await.unwrap().error_for_status().unwrap());
    }
    assert_eq!(status(http.get("/sse")).await, 429);
    open.pop();
    eventually(async || status(http.get("/sse")).await == 200).await;
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_lets_running_calls_finish() {
    let mut http = Http::start(&[], &[]).await;
    let (mut events, path) = http.stream().await;
    http.weather.hold();
    status(http.post(&path, &tokyo())).await;
    let stop = async {
        http.weather.until_in_flight(2).await;
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {}", http.process.0.id())])
                .status()
                .unwrap()
                .success()
        );
        http.until_logged("stopping").await;
        http.weather.release();
    };
    let (reply, ()) = tokio::join!(http.ask("tools/call", tokyo()["params"].clone()), stop);
    assert_eq!(
        (&reply["result"]["isError"], &message(&mut events).await["result"]),
        (&json!(false), &reply["result"])
    );
    assert_eq!(events.chunk().await.unwrap(), None);
    assert!(http.process.0.wait().unwrap().success());
}

#[tokio::test]
async fn cached_calls_pings_and_cancellations_pass_those_that_wait() {
    let folder = tempfile::tempdir().unwrap();
    let http = Http::caching(&folder).await;
    http.ask("tools/call", tokyo()["params"].clone()).await;
    http.weather.hold();
    let (mut events, path) = http.stream().await;
    let search = |id| numbered(id, "get_city_weather", json!({"city": format!("Quillhaven{id}")}));
    for batch in 1..=20 {
        let accepted = (0..16).map(|index| status(http.post(&path, &search(batch * 16 + index))));
        assert_eq!(join_all(accepted).await, [202; 16]);
    }
    http.weather.until_in_flight(16).await;

    assert_eq!(http.ask("tools/call", tokyo()["params"].clone()).await["result"]["isError"], false);
    assert_eq!(http.ask("ping", json!({})).await["result"], json!({}));
    assert_eq!(status(http.post(&path, &tokyo())).await, 202);
    let mut reply = message(&mut events).await;
    // On a slow machine the line has stood still for long enough to turn some away.
    while reply["id"] != 1 {
        reply = message(&mut events).await;
    }
    assert_eq!(reply["result"]["isError"], false);
    let cancel =
        json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 16}});
    assert_eq!(status(http.post(&path, &cancel)).await, 202);
    http.until_logged("cancelled").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn calls_in_flight_when_stdin_closes_are_answered() {
    let weather = FakeWeather::start(instant(NOW)).await;
    weather.hold();
    let mut process = serve(&weather, &[], &[]);
    let call = |id| numbered(id, "get_weather", json!({"lat": id, "lon": 0, "hours": 1}));
    send_all(&mut process, (2..22).map(call).chain([call(2), json!({"jsonrpc": "2.0", "id": []})]));
    weather.until_in_flight(16).await;
    weather.release();
    let replies = replies(&mut process);
    let answered = replies.iter().filter(|reply| reply["result"]["isError"] == false).count();
    // The other two are a repeated id and a malformed request.
    assert_eq!((answered, replies.len()), (20, 22), "{replies:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_host_that_never_reads_stderr_is_still_served() {
    let mut process = serve(&FakeWeather::start(instant(NOW)).await, &[], &[]);
    send_all(
        &mut process,
        (2..2502).map(|id| numbered(id, "geocode_city", json!({"city": "Oslo"}))),
    );
    assert_eq!(
        replies(&mut process).iter().filter(|it| it["result"]["isError"] == false).count(),
        2500
    );
}
