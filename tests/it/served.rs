//! `weather-agent serve` as a process, and the least of a client for it.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
};

use reqwest::{RequestBuilder, Response};
use serde_json::{Value, json};

use fakes::FakeWeather;

use crate::world::*;

/// The program, killed when the test ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn serve(weather: &FakeWeather, arguments: &[&str], variables: &[(&str, &str)]) -> Process {
    let mut command = Command::new(env!("CARGO_BIN_EXE_weather-agent"));
    command
        .args(["serve", "--no-rate-limit", "--now", NOW, "--open-meteo-url", &weather.url])
        .args((!arguments.contains(&"--cache-dir")).then_some("--no-cache"))
        .args(arguments);
    let nowhere = std::env::temp_dir().join("weather-agent-has-no-home");
    command
        .env_clear()
        .env("HOME", &nowhere)
        .env("APPDATA", &nowhere)
        .envs(variables.iter().copied());
    Process(
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap(),
    )
}

pub fn request(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
}

pub fn initialize(revision: &str) -> Value {
    request(
        "initialize",
        json!({"protocolVersion": revision, "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}),
    )
}

pub fn tokyo() -> Value {
    request("tools/call", json!({"name": "get_city_weather", "arguments": {"city": "Tokyo"}}))
}

pub struct Http {
    pub url: String,
    pub client: reqwest::Client,
    pub weather: FakeWeather,
    pub process: Process,
    log: Arc<Mutex<String>>,
}

impl Http {
    pub async fn start(arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let weather = FakeWeather::start(instant(NOW)).await;
        let mut process =
            serve(&weather, &[&["--http", "127.0.0.1:0"], arguments].concat(), variables);
        let mut lines =
            BufReader::new(process.0.stderr.take().unwrap()).lines().map_while(Result::ok);
        let url = lines
            .find_map(|line| Some(line[line.find("http://")?..line.find("/mcp")?].to_owned()))
            .unwrap();
        let log = Arc::new(Mutex::new(String::new()));
        let kept = log.clone();
        std::thread::spawn(move || lines.for_each(|line| kept.lock().unwrap().push_str(&line)));
        Self {
            url,
            client: reqwest::Client::builder().tls_certs_only([]).no_proxy().build().unwrap(),
            weather,
            process,
            log,
        }
    }

    /// With a cache in `folder`.
    pub async fn caching(folder: &tempfile::TempDir) -> Self {
        Self::start(&["--cache-dir", folder.path().to_str().unwrap()], &[]).await
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("{}{path}", self.url))
    }

    pub fn post(&self, path: &str, message: &Value) -> RequestBuilder {
        self.client
            .post(format!("{}{path}", self.url))
            .header("accept", "application/json, text/event-stream")
            .json(message)
    }

    pub async fn ask(&self, method: &str, params: Value) -> Value {
        self.post("/mcp", &request(method, params)).send().await.unwrap().json().await.unwrap()
    }

    /// An initialized event stream, and the path to post to.
    pub async fn stream(&self) -> (Response, String) {
        let mut events = self.get("/sse").send().await.unwrap();
        let path =
            frame(&mut events).await.strip_prefix("event:endpoint\ndata:").unwrap().to_owned();
        assert_eq!(status(self.post(&path, &initialize("2024-11-05"))).await, 202);
        assert_eq!(message(&mut events).await["result"]["protocolVersion"], "2024-11-05");
        assert_eq!(
            status(
                self.post(&path, &json!({"jsonrpc": "2.0", "method": "notifications/initialized"}))
            )
            .await,
            202
        );
        (events, path)
    }

    pub async fn until_logged(&self, words: &str) {
        eventually(async || self.log.lock().unwrap().contains(words)).await;
    }
}

pub async fn eventually(holds: impl AsyncFn() -> bool) {
    let poll = async {
        while !holds().await {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(60), poll).await.unwrap();
}

pub async fn status(request: RequestBuilder) -> u16 {
    request.send().await.unwrap().status().as_u16()
}

pub async fn frame(events: &mut Response) -> String {
    let mut bytes = Vec::new();
    while !bytes.ends_with(b"\n\n") || bytes.starts_with(b":") {
        if bytes.starts_with(b":") {
            bytes.clear();
        }
        bytes.extend(events.chunk().await.unwrap().unwrap());
    }
    String::from_utf8(bytes).unwrap().trim_end().to_owned()
}

pub async fn message(events: &mut Response) -> Value {
    serde_json::from_str(frame(events).await.strip_prefix("event:message\ndata:").unwrap()).unwrap()
}
