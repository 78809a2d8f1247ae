//! Trials of the server.

use std::time::{Duration, Instant};

use futures::{StreamExt, future::join_all, stream};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::sleep};

use crate::rig::{Result, Rig, TOKEN, call, large_comparison};

fn is_answer(result: &Value) -> bool {
    result["isError"] == false
}

fn point(index: usize) -> Value {
    json!({"lat": (index % 50) as f64, "lon": (index / 50) as f64, "target_date": "tomorrow"})
}

/// New places, `rate` a second for a minute, on the free tier.
pub async fn overload(latency_ms: u64, rate: usize) -> Result<String> {
    let rig = Rig::free_tier(latency_ms).await?;
    let server = rig.serve(&[])?;
    let ask = async |index: usize| {
        let sent = index as f64 / rate as f64;
        sleep(Duration::from_secs_f64(sent)).await;
        let (result, taken) = server.call("get_weather", point(index)).await;
        (result, taken, sent + taken)
    };
    let all = join_all((0..rate * 60).map(ask)).await;
    let (answered, refused): (Vec<_>, Vec<_>) =
        all.iter().partition(|(result, ..)| is_answer(result));
    let timed = refused
        .iter()
        .filter(|(it, ..)| it["_meta"]["weather-agent/advice"]["retry_after"].is_u64());
    Ok(format!(
        "{rate} calls a second on a service of {latency_ms} ms: {:.1} answered a second, the slowest in {:.0} s; \
         {} refused, {} of them within 0.1 s and {} with a time to retry; {} requests for {} answers; {}",
        answered.iter().filter(|(.., done)| *done < 60.0).count() as f64 / 60.0,
        answered.iter().map(|(_, taken, _)| *taken).fold(0.0, f64::max),
        refused.len(),
        refused.iter().filter(|(_, taken, _)| *taken < 0.1).count(),
        timed.count(),
        rig.weather.requests().len(),
        answered.len(),
        server.process.kill()?
    ))
}

/// Three cities for next year weigh more than the free tier's minute.
pub async fn heavy_caller() -> Result<String> {
    let rig = Rig::free_tier(150).await?;
    let server = rig.serve(&[])?;
    let heavy = json!({"cities": ["Oslo", "Lima", "Cairo"], "target_dates": ["next year"]});
    let other = async |when| {
        sleep(Duration::from_secs(2)).await;
        let (result, taken) =
            server.call("get_city_weather", json!({"city": "Rome", "target_date": when})).await;
        format!("{when} {} in {taken:.1} s", if is_answer(&result) { "answered" } else { "FAILED" })
    };
    let ((result, _), today, past) =
        tokio::join!(server.call("compare_weather", heavy), other("today"), other("2020-01-15"));
    let cities = result["structuredContent"]["items"].as_array().map_or(0, Vec::len);
    Ok(format!(
        "{cities} of 3 cities; for another caller, {today}, and {past}; {}",
        server.process.kill()?
    ))
}

pub async fn comparisons() -> Result<String> {
    let rig = Rig::new().await?;
    rig.weather.set_latency(Duration::from_millis(150));
    let server = rig.serve(&["--no-rate-limit"])?;
    let all =
        join_all((1980..2020).map(|year| server.call("compare_weather", large_comparison(year))))
            .await;
    let whole =
        all.iter().filter(|(result, _)| result["structuredContent"]["items"][39].is_object());
    Ok(format!("{} of 40 large ones at once came whole; {}", whole.count(), server.process.kill()?))
}

pub async fn idle_connections() -> Result<String> {
    let rig = Rig::new().await?;
    let (server, mut idle) = (rig.serve(&[])?, Vec::new());
    for _ in 0..1050 {
        idle.push(TcpStream::connect(&server.address).await?);
    }
    let (result, taken) = server.call("get_weather", point(0)).await;
    let outcome = if is_answer(&result) { "answered" } else { "FAILED" };
    Ok(format!(
        "beside 1,050 connections, a call {outcome} in {taken:.2} s; {}",
        server.process.kill()?
    ))
}

/// Each client sends 1,000 of the largest calls.
pub async fn unread_replies() -> Result<String> {
    let hello = json!({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params":
        {"protocolVersion": "2024-11-05", "capabilities": {}, "clientInfo": {"name": "strain", "version": "1"}}});
    let ready = json!({"jsonrpc": "2.0", "method": "notifications/initialized"});
    let calls = (1..=1000).map(|id| call(id, "compare_weather", large_comparison(2020)));
    let messages: Vec<_> = [hello, ready].into_iter().chain(calls).collect();

    let rig = Rig::new().await?;
    let server = rig.serve(&["--no-rate-limit"])?;
    let client = async || -> Result<reqwest::Response> {
        let url = format!("http://{}/sse", server.address);
        let mut events = server.client.get(url).bearer_auth(TOKEN).send().await?;
        let first = String::from_utf8(events.chunk().await?.ok_or("no event")?.into())?;
        let path = first.split("data:").nth(1).ok_or("no endpoint")?.trim();
        for message in &messages {
            server.post(path, message).send().await?;
        }
        Ok(events)
    };
    let _streams = tokio::try_join!(client(), client(), client())?;
    sleep(Duration::from_secs(15)).await;
    let on_sse = server.process.kill()?;

    let mut process = rig.start(&["serve", "--no-rate-limit"])?;
    process.send(messages.iter().map(|message| format!("{message}\n")).collect())?;
    sleep(Duration::from_secs(15)).await;
    Ok(format!("three clients on SSE, {on_sse}; one on stdio, {}", process.kill()?))
}

pub async fn soak() -> Result<String> {
    let rig = Rig::new().await?;
    let server = rig.serve(&["--no-rate-limit"])?;
    let calls =
        stream::iter(0..100_000).map(|index| server.call("get_weather", point(index % 2000)));
    let answered = calls
        .buffer_unordered(200)
        .filter(|(it, _)| std::future::ready(is_answer(it)))
        .count()
        .await;
    Ok(format!(
        "{answered} of 100,000 calls from 200 clients over 2,000 places; {}",
        server.process.kill()?
    ))
}

/// A hundred people at once, each about a place of their own and with a follow-up: half on the page, half by the API.
pub async fn callers() -> Result<String> {
    let rig = Rig::new().await?;
    rig.weather.set_latency(Duration::from_millis(150));
    let (server, started) = (rig.web()?, Instant::now());
    let ask = async |index: usize| {
        let place = format!("{}.5, {}.5", index % 50, index / 50);
        let last = ["and the next 7 days?", "what about last month?", "明天晚上呢"][index % 3];
        let messages = json!([
            {"role": "user", "content": format!("Which day next week is warmest at {place}?")},
            {"role": "assistant", "content": "Thursday."},
            {"role": "user", "content": last},
        ]);
        let path = ["/ask", "/v1/chat/completions"][index % 2];
        server.post(path, &json!({"messages": messages})).send().await?.text().await
    };
    let all = join_all((0..100).map(ask)).await;
    let is_answered =
        |reply: &&String| reply.contains("Open-Meteo.com") && !reply.contains(r#"{"error""#);
    let (answered, taken) = (all.iter().flatten().filter(is_answered).count(), started.elapsed());
    let peaks = server.process.kill()?;
    let outcome = format!("{answered} of 100 callers at once answered in {taken:.1?}; {peaks}");
    if answered == 100 && peaks.mebibytes < 150.0 { Ok(outcome) } else { Err(outcome.into()) }
}
