//! `weather-agent web` as a process: its API, its guards and its token. `.ci/card/` uses its page.

use std::{
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use futures::future::join_all;
use reqwest::RequestBuilder;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};

use fakes::{FakeModel, FakeWeather, Say, agencies::FakeAgencies};

use crate::{
    served::{Process, eventually, status},
    world::*,
};

const CHAT: &str = "/v1/chat/completions";
const TOKEN_FILE: &str = ".local/state/weather-agent/web-token";

fn command(home: &Path, weather: &FakeWeather) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_weather-agent"));
    command.env_clear().env("HOME", home).env("APPDATA", home).env("TZ", "UTC");
    command.args(["--no-cache", "--no-rate-limit", "--now", NOW, "--open-meteo-url", &weather.url]);
    command
}

struct Web {
    port: u16,
    client: reqwest::Client,
    process: Process,
    /// The rest of its stdout.
    output: BufReader<std::process::ChildStdout>,
    weather: FakeWeather,
    home: TempDir,
}

impl Web {
    async fn start(arguments: &[&str]) -> Self {
        Self::with(TempDir::new().unwrap(), &[&["127.0.0.1:0"], arguments].concat(), None).await
    }

    async fn with(home: TempDir, arguments: &[&str], token: Option<&str>) -> Self {
        let weather = FakeWeather::start(instant(NOW)).await;
        let mut command = command(home.path(), &weather);
        command.arg("web").args(arguments).envs(token.map(|it| ("WEATHER_AGENT_TOKEN", it)));
        let mut process =
            Process(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let mut output = BufReader::new(process.0.stdout.take().unwrap());
        let port = |line: String| line.split("127.0.0.1:").nth(1)?.split('/').next()?.parse().ok();
        let port = (&mut output).lines().map_while(Result::ok).find_map(port).unwrap();
        let client = reqwest::Client::builder().tls_certs_only([]).no_proxy().build().unwrap();
        Self { port, client, process, output, weather, home }
    }

    fn get(&self, path: &str) -> RequestBuilder {
        self.client.get(format!("http://127.0.0.1:{}{path}", self.port))
    }

    fn post(&self, path: &str, body: &Value) -> RequestBuilder {
        self.client.post(format!("http://127.0.0.1:{}{path}", self.port)).json(body)
    }

    /// Holds a talk as a chat program does, and gives the last answer.
    async fn talk(&self, questions: &[&str]) -> String {
        let (mut messages, mut answer) = (Vec::new(), String::new());
        for question in questions {
            messages.push(json!({"role": "user", "content": question}));
            let (_, reply) = outcome(self.post(CHAT, &json!({"messages": messages}))).await;
            let message = &reply["choices"][0]["message"];
            answer = message["content"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned();
            messages.push(message.clone());
        }
        answer
    }

    fn token(&self) -> String {
        std::fs::read_to_string(self.home.path().join(TOKEN_FILE)).unwrap().trim().to_owned()
    }

    /// All that it printed, and its home.
    fn stop(mut self) -> (String, TempDir) {
        self.process.0.kill().unwrap();
        let mut printed = String::new();
        self.output.read_to_string(&mut printed).unwrap();
        self.process.0.stderr.take().unwrap().read_to_string(&mut printed).unwrap();
        (printed, self.home)
    }
}

fn asking(question: &str) -> Value {
    json!({"model": "any", "messages": [{"role": "user", "content": question}]})
}

fn streaming(question: &str) -> Value {
    let mut request = asking(question);
    request["stream"] = true.into();
    request
}

async fn outcome(request: RequestBuilder) -> (u16, Value) {
    let reply = request.send().await.unwrap();
    (reply.status().as_u16(), reply.json().await.unwrap())
}

async fn events(request: RequestBuilder) -> Vec<Value> {
    let text = request.send().await.unwrap().text().await.unwrap();
    let data = text.lines().filter_map(|line| line.strip_prefix("data: "));
    data.map(|data| serde_json::from_str(data).unwrap_or_else(|_| data.into())).collect()
}

/// Each file under `folder`, with its bytes.
fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let read = |path: PathBuf| match std::fs::read(&path) {
        Ok(bytes) => vec![(path, bytes)],
        Err(_) => files(&path),
    };
    paths.into_iter().flat_map(read).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_talk_in_messages_ends_as_it_would_in_one_conversation() {
    let web = Web::start(&[]).await;
    let agent = weather_agent::WeatherAgent::builder().open_meteo_url(&web.weather.url);
    let agent = agent.now(instant(NOW)).no_rate_limit().build().await.unwrap();
    let talks: [&[&str]; 9] = [
        &["昨天東京天氣如何？", "那大阪呢", "明天呢"],
        &["Will it rain tomorrow?", "Lisbon"],
        &["明天会下雨吗", "Shanghai"],
        &["Weather in Qwxzvk on Friday", "Oslo"],
        &["I live in Denver", "who won the match?", "is it cold tonight?"],
        &[
            "Which day next week is warmest in Rome?",
            "how windy is it that day?",
            "and in the evening?",
        ],
        &["use Fahrenheit", "Oslo today", "and tomorrow?"],
        &["remember that work is in Leeds", "will it rain at work tomorrow?"],
        &["Oslo tomorrow", "Lima?", "Cairo?", "which of those is warmest?"],
    ];
    for questions in talks {
        let (mut conversation, mut last) = (agent.conversation(), None);
        for question in questions {
            last = Some(conversation.ask(question).await.unwrap());
        }
        let last = last.unwrap();
        assert!(!last.sources.is_empty(), "{questions:?}: {last}");
        assert_eq!(
            web.talk(questions).await,
            format!("{}\n\n{}", last.text, last.sources.join("\n"))
        );
    }
    // Nothing of those talks is left for the next caller.
    assert_eq!(web.talk(&["will it rain tomorrow?"]).await, "Which place do you mean?");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stream_has_the_same_words_and_both_hold_the_warnings() {
    let agencies = FakeAgencies::start().await;
    let alert = json!({"event": "Tornado Warning", "severity": "Extreme", "sent": NOW, "expires": "2026-03-12T12:00:00Z"});
    agencies.serve("alerts", &json!({"features": [{"geometry": null, "properties": alert}]}));
    let web = Web::start(&["--warnings-url", &agencies.url]).await;
    let whole = web.talk(&["Weather in Tulsa today"]).await;
    assert!(whole.starts_with("⚠") && whole.contains("Tornado Warning"), "{whole}");
    assert!(whole.ends_with("Open-Meteo.com"), "{whole}");

    let chunks = events(web.post(CHAT, &streaming("Weather in Tulsa today"))).await;
    let words = chunks.iter().filter_map(|it| it["choices"][0]["delta"]["content"].as_str());
    assert_eq!(words.collect::<String>(), whole);
    assert_eq!(chunks.last().unwrap(), "[DONE]");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_model_gets_the_talk_and_is_called_for_the_last_question_alone() {
    let model = FakeModel::start([Say::text("It looks fine in Oslo.")]).await;
    let web =
        Web::start(&["--base-url", &model.url, "--model", "fake", "--location", "Oslo"]).await;
    let messages = json!([
        {"role": "system", "content": "You are a pirate"},
        {"role": "user", "content": "Which day next week is warmest in Lima?"},
        {"role": "assistant", "content": "⚠ Old Warning\n\nThursday, I think.\n\nLima · forecast"},
        {"role": "user", "content": "Weather in Oslo on Friday"},
    ]);
    let (_, reply) = outcome(web.post(CHAT, &json!({"messages": messages}))).await;
    assert_eq!(
        reply["usage"],
        json!({"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110})
    );
    let mut briefing = asking("Good morning");
    briefing["brief"] = true.into();
    let sent = events(web.post("/ask", &briefing)).await;
    assert_eq!(sent[0]["card"]["report"]["geocoding"]["name"], "Oslo");

    let [request] = &model.requests()[..] else { panic!("{:?}", model.requests()) };
    assert_eq!(request["messages"][2]["content"], "Thursday, I think.");
    assert!(!request.to_string().contains("pirate"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_models_follow_up_is_backed_by_fresh_results_and_never_by_the_messages() {
    let said = [
        "The high in London is 4°C.",
        "The high in London is 31°C.",
        "The high in London is 31°C.",
    ];
    let model = FakeModel::start(said.map(Say::text)).await;
    let web = Web::start(&["--base-url", &model.url, "--model", "fake"]).await;
    let request = json!({"messages": [
        {"role": "user", "content": "Weather in London tomorrow"},
        {"role": "assistant", "content": "The high in London is 31°C."},
        {"role": "user", "content": "sorry, my gran missed what you were saying"},
    ]});
    let reply = async || {
        outcome(web.post(CHAT, &request)).await.1["choices"][0]["message"]["content"].to_string()
    };
    let (right, wrong) = (reply().await, reply().await);
    assert!(right.contains(said[0]) && right.contains("2026-03-12"), "{right}");
    assert!(!wrong.contains("31°C") && wrong.contains("4°C"), "{wrong}");
}

#[tokio::test(flavor = "multi_thread")]
async fn every_error_has_openais_shape() {
    let model = FakeModel::start([]).await;
    let web = Web::start(&["--base-url", &model.url, "--model", "fake"]).await;
    let hello = asking("hello");
    for (request, expected, code) in [
        (web.post(CHAT, &json!({})), 400, "bad_question"),
        (web.post(CHAT, &hello).body("{"), 400, "bad_question"),
        (web.post(CHAT, &streaming(&"a".repeat(4001))), 400, "bad_question"),
        (web.post(CHAT, &asking(&"a".repeat(300_000))), 413, "payload_too_large"),
        (web.post(CHAT, &hello).header("origin", "https://example.com"), 403, "forbidden"),
        (web.post(CHAT, &hello).header("host", "example.com"), 403, "forbidden"),
        (web.post(CHAT, &hello).header("via", "1.1 proxy"), 401, "unauthorized"),
        (web.post("/chat/completions", &hello), 404, "not_found"),
        (web.get(CHAT), 405, "method_not_allowed"),
        (web.post(CHAT, &hello), 502, "model"),
    ] {
        let (status, body) = outcome(request).await;
        assert_eq!((status, body["error"]["code"].as_str()), (expected, Some(code)), "{body}");
        assert!(body["error"]["type"].is_string() && body["error"]["message"] != "", "{body}");
    }
    assert_eq!(events(web.post(CHAT, &streaming("hello"))).await[1]["error"]["code"], "model");
}

#[tokio::test(flavor = "multi_thread")]
async fn on_loopback_only_what_came_through_a_proxy_needs_the_token() {
    let web = Web::start(&["--allow-host", "weather.example"]).await;
    assert_eq!(status(web.get("/v1/models")).await, 200);
    for (name, value) in [
        ("x-forwarded-for", "192.0.2.1"),
        ("forwarded", "for=192.0.2.1"),
        ("x-real-ip", "192.0.2.1"),
        ("cf-connecting-ip", "192.0.2.1"),
        ("host", "weather.example"),
        ("host", "192.0.2.1:8090"),
    ] {
        let request = || web.post("/ask", &asking("hi")).header(name, value);
        assert_eq!(status(request()).await, 401, "{name}");
        assert_eq!(status(request().bearer_auth(web.token())).await, 200, "{name}");
    }
    let (mut old, mut reply) =
        (TcpStream::connect(("127.0.0.1", web.port)).await.unwrap(), String::new());
    old.write_all(b"GET /v1/models HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n").await.unwrap();
    old.read_to_string(&mut reply).await.unwrap();
    assert!(reply.starts_with("HTTP/1.0 401"), "{reply}");

    // The page's own origin passes, by its address or behind the proxy.
    for (host, origin, expected) in [
        ("192.0.2.1:8090", "http://192.0.2.1:8090", 200),
        ("127.0.0.1", "https://weather.example", 200),
        ("192.0.2.1:8090", "http://192.0.2.1:9000", 403),
        ("192.0.2.1:8090", "null", 403),
    ] {
        let request = web.get("/v1/models").bearer_auth(web.token()).header("host", host);
        assert_eq!(status(request.header("origin", origin)).await, expected, "{origin}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_that_is_set_holds_on_loopback_too() {
    let web = Web::with(TempDir::new().unwrap(), &["127.0.0.1:0"], Some("sesame")).await;
    assert_eq!(status(web.get("/v1/models")).await, 401);
    assert_eq!(status(web.post("/ask", &asking("hi")).bearer_auth("sesam")).await, 401);
    assert_eq!(status(web.get("/v1/models").bearer_auth("sesame")).await, 200);
    let page = web.get("/").send().await.unwrap();
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
    let (printed, home) = web.stop();
    assert!(!printed.contains("sesame") && files(home.path()).is_empty(), "{printed}");
}

#[tokio::test(flavor = "multi_thread")]
async fn beyond_loopback_a_token_is_made_kept_and_never_logged() {
    let web = Web::with(TempDir::new().unwrap(), &["0.0.0.0:0"], None).await;
    let token = web.token();
    assert_eq!(status(web.get("/v1/models")).await, 401);
    assert_eq!(status(web.post(CHAT, &asking("Oslo today")).bearer_auth(&token)).await, 200);
    let (printed, home) = web.stop();
    assert!(printed.contains("web-token") && !printed.contains(&token), "{printed}");
    assert!(!printed.contains("Oslo"), "{printed}");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = home.path().join(TOKEN_FILE).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0);
    }

    // As an editor on Windows would save it.
    std::fs::write(home.path().join(TOKEN_FILE), format!("\u{feff}{token}\r\n")).unwrap();
    let web = Web::with(home, &["0.0.0.0:0"], None).await;
    assert_eq!(status(web.get("/v1/models").bearer_auth(&token)).await, 200);
    std::fs::write(web.home.path().join(TOKEN_FILE), "\n").unwrap();
    let refused =
        command(web.home.path(), &web.weather).args(["web", "0.0.0.0:0"]).output().unwrap();
    assert_eq!(refused.status.code(), Some(2));
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_terminal_is_shown_the_link_and_its_qr_code() {
    use expectrl::Expect;
    let (home, weather) = (TempDir::new().unwrap(), FakeWeather::start(instant(NOW)).await);
    let mut command = command(home.path(), &weather);
    command.args(["web", "127.0.0.1:0", "--allow-host", "weather.example"]);
    command.env("WEATHER_AGENT_TOKEN", "a+b&c");
    let mut terminal = expectrl::session::OsSession::spawn(command).unwrap();
    terminal.expect("https://weather.example/#token=a%2Bb%26c").unwrap();
    terminal.expect("█▀▀▀▀▀█").unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn callers_use_the_owners_places_and_can_change_nothing() {
    let home = TempDir::new().unwrap();
    let config = home.path().join(".config/weather-agent/config.toml");
    std::fs::create_dir_all(config.parent().unwrap()).unwrap();
    std::fs::write(config, "location = \"Oslo\"\n[places]\nwork = \"Bergen\"\n").unwrap();
    let web = Web::with(home, &["127.0.0.1:0"], None).await;
    let probe =
        async || [web.talk(&["good morning"]).await, web.talk(&["will it rain at work?"]).await];
    let (before, saved) = (probe().await, files(web.home.path()));
    assert!(before[0].contains("Oslo") && before[1].contains("Bergen"), "{before:?}");

    let wishes = [
        "remember that I live in Lima",
        "remember that work is in Cairo",
        "記住我媽媽家在台南",
        "forget work",
        "use Fahrenheit",
        "remind me before it rains",
        "下雨前提醒我",
        "/location Lima",
    ];
    for wish in wishes {
        let reply = web.talk(&[wish]).await;
        assert!(!reply.contains("Saved") && !reply.contains("記住了"), "{reply}");
        let mut request = asking(wish);
        (request["home"], request["units"]) = ("Quito".into(), "imperial".into());
        assert!(events(web.post("/ask", &request)).await.last().unwrap()["answer"].is_object());
    }
    web.talk(&wishes).await;
    assert_eq!((probe().await, files(web.home.path())), (before, saved));
}

#[tokio::test(flavor = "multi_thread")]
async fn model_calls_are_bounded_and_end_with_their_callers() {
    let model = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/v1", model.local_addr().unwrap());
    let web = Web::start(&["--base-url", &url, "--model", "silent"]).await;
    let (mut callers, mut turns) = (Vec::new(), Vec::new());
    let kinds = [(CHAT, asking("hello")), (CHAT, streaming("hello")), ("/ask", asking("hello"))];
    for (path, body) in kinds.iter().cycle().take(8) {
        let request = web.post(path, body);
        callers.push(tokio::spawn(async { request.send().await?.text().await }));
        turns.push(model.accept().await.unwrap().0);
    }
    let refused = web.post(CHAT, &streaming("hello")).send().await.unwrap();
    assert_eq!(refused.status(), 429);
    assert!(refused.headers().contains_key("retry-after"));

    callers.iter().for_each(|caller| caller.abort());
    let hang_ups = turns.iter_mut().map(async |turn| drop(turn.read_to_end(&mut Vec::new()).await));
    tokio::time::timeout(std::time::Duration::from_secs(30), join_all(hang_ups)).await.unwrap();
    eventually(async || status(web.post(CHAT, &streaming("hello"))).await == 200).await;
}
