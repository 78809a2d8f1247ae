//! Times the built program against the fakes, on loopback: `cargo bench`. docs/PERFORMANCE.md has the results.

use std::{
    error::Error,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use fakes::{FakeModel, FakeWeather, Say, agencies::FakeAgencies, stations::serve_tokyo};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const QUESTION: &str = "昨天東京天氣如何？";
const CONNECTIONS: u32 = 16;
const EACH: u32 = 1000;

fn main() -> Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let (weather, model) = runtime.block_on(async {
        (FakeWeather::start(chrono::Utc::now()).await, FakeModel::start([]).await)
    });
    let home = tempfile::tempdir()?;
    let program = |arguments: &[&str]| program(home.path(), &weather.url, arguments);

    // Taken in turns, so that a busy moment slows both alike.
    let pairs =
        (0..300).map(|_| Ok((time(program(&["--version"]))?, time(program(&["ask", QUESTION]))?)));
    let (version, ask): (Vec<_>, Vec<_>) = pairs.collect::<Result<_>>()?;
    let (version, ask) = (median(version), median(ask));
    println!(
        "--version {version:.2} ms; ask with the planner and a warm disk cache {ask:.2} ms: {:.2} times",
        ask / version
    );

    http_rates(program(&["serve", "--http", "127.0.0.1:0"]))?;

    weather.set_latency(Duration::from_millis(200));
    model.set_latency(Duration::from_millis(400));
    let with_model = |cache: &Path, head_start: &str| {
        let call = Say::call("get_city_weather", json!({"city": "東京", "target_date": "昨天"}));
        model.then(
            (head_start == "off").then_some(call).into_iter().chain([Say::text("還算舒適。")]),
        );
        let mut command =
            program(&["ask", QUESTION, "--base-url", &model.url, "--head-start", head_start]);
        command.arg("--cache-dir").arg(cache);
        time(command)
    };
    let round = |_| {
        let (cache, other) = (tempfile::tempdir()?, tempfile::tempdir()?);
        Ok([
            with_model(cache.path(), "on")?,
            with_model(cache.path(), "on")?,
            with_model(other.path(), "off")?,
        ])
    };
    let rounds = (0..9).map(round).collect::<Result<Vec<_>>>()?;
    println!("ask with 400 ms model turns and a 200 ms service:");
    let cases = [
        ("head start, cold", "one turn and one fetch", 600.0),
        ("head start, warm", "one turn", 400.0),
        ("no head start, cold", "two turns and one fetch", 1000.0),
    ];
    for (column, (case, waits, least)) in cases.into_iter().enumerate() {
        let ask = median(rounds.iter().map(|round| round[column]).collect());
        println!("  {case} {ask:.0} ms: {:.3} times {waits}", ask / least);
    }
    cold_with_agencies(&runtime)
}

/// A station's figures take two rounds of requests: its list beside the model's weather, and then its own.
fn cold_with_agencies(runtime: &tokio::runtime::Runtime) -> Result<()> {
    /// That of the made-up readings.
    const NOW: &str = "2026-03-11T12:00:00Z";
    let weather = runtime.block_on(FakeWeather::start(NOW.parse()?));
    let agencies = runtime.block_on(FakeAgencies::start());
    serve_tokyo(&agencies);
    weather.set_latency(Duration::from_millis(200));
    agencies.set_latency(Duration::from_millis(200));
    println!("cold ask with warnings and stations, and every service at 200 ms:");
    for question in [QUESTION, "東京現在天氣如何？"] {
        let round = |_| {
            let home = tempfile::tempdir()?;
            let mut command = program(home.path(), &weather.url, &["ask", question]);
            command.env("WEATHER_AGENT_NOW", NOW);
            command.env("WEATHER_AGENT_WARNINGS_URL", &agencies.url);
            command.env("WEATHER_AGENT_STATIONS_URL", &agencies.url);
            time(command)
        };
        let before = agencies.requests().len();
        let ask = median((0..9).map(round).collect::<Result<_>>()?);
        let requests = agencies.requests().split_off(before);
        requests.iter().find(|it| it.contains("/point/")).ok_or("no station was read")?;
        println!(
            "  {question} {ask:.0} ms, {} requests to agencies: {:.3} times two round trips",
            requests.len() / 9,
            ask / 400.0
        );
    }
    Ok(())
}

fn program(home: &Path, weather_url: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_weather-agent"));
    command.args(arguments).env_clear().env("HOME", home).env("OPEN_METEO_URL", weather_url);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Milliseconds from spawn to exit.
fn time(mut command: Command) -> Result<f64> {
    let started = Instant::now();
    let status = command.status()?;
    status
        .success()
        .then(|| started.elapsed().as_secs_f64() * 1000.0)
        .ok_or(format!("{command:?}: {status}").into())
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn http_rates(mut serve: Command) -> Result<()> {
    let mut server = serve.stderr(Stdio::piped()).spawn()?;
    let mut log = BufReader::new(server.stderr.take().ok_or("no stderr")?);
    let mut first_line = String::new();
    log.read_line(&mut first_line)?;
    std::thread::spawn(move || std::io::copy(&mut log, &mut std::io::sink()));
    let address = first_line.split('/').nth(2).ok_or("no address")?;

    let ping = json!({"jsonrpc": "2.0", "id": 1, "method": "ping"});
    let weather = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params":
        {"name": "get_city_weather", "arguments": {"city": "Tokyo", "target_date": "yesterday"}}});
    let round = |_| Ok((rate(address, &ping)?, rate(address, &weather)?));
    let rounds = (0..5).map(round).collect::<Result<(Vec<_>, Vec<_>)>>();
    server.kill()?;
    server.wait()?;
    let (ping, weather) = rounds.map(|(ping, weather)| (median(ping), median(weather)))?;
    println!("HTTP: ping {ping:.0}/s; cached weather {weather:.0}/s: {:.2} of it", weather / ping);
    Ok(())
}

/// Replies a second.
fn rate(address: &str, message: &Value) -> Result<f64> {
    let body = message.to_string();
    let request = format!(
        "POST /mcp HTTP/1.1\r\nhost: {address}\r\ncontent-type: application/json\r\n\
         accept: application/json, text/event-stream\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    // A bare socket, so that the client takes little of the machine.
    let connection = || -> Result<()> {
        let mut socket = BufReader::with_capacity(1 << 16, TcpStream::connect(address)?);
        let mut reply = Vec::new();
        for _ in 0..EACH {
            socket.get_mut().write_all(request.as_bytes())?;
            for line in
                (&mut socket).lines().map_while(|line| line.ok().filter(|line| !line.is_empty()))
            {
                if let Some(length) = line.strip_prefix("content-length: ") {
                    reply.resize(length.parse()?, 0);
                }
            }
            socket.read_exact(&mut reply)?;
        }
        let last: Value = serde_json::from_slice(&reply)?;
        (last["result"].is_object() && last["result"]["isError"] != true)
            .then_some(())
            .ok_or(last.to_string().into())
    };
    let started = Instant::now();
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..CONNECTIONS).map(|_| scope.spawn(connection)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| "a client panicked")?)
    })?;
    Ok(f64::from(CONNECTIONS * EACH) / started.elapsed().as_secs_f64())
}
