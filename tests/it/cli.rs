//! The command, run as a process with its streams in pipes.

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use fakes::{FakeModel, FakeWeather, Fault, Say};

const NOW: &str = "2026-03-11T04:00:00Z";
pub const QUESTION: &str = "昨天東京天氣如何？";

/// One user's installation: an empty home folder, a fixed clock, and fakes of its own.
pub struct Home {
    pub folder: TempDir,
    pub weather: FakeWeather,
    pub model: FakeModel,
    runtime: Runtime,
}

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        let runtime = Runtime::new().unwrap();
        let weather = runtime.block_on(FakeWeather::start(NOW.parse().unwrap()));
        let model = runtime.block_on(FakeModel::start([]));
        Self { folder: TempDir::new().unwrap(), weather, model, runtime }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_weather-agent"));
        command.args(arguments).current_dir(&self.folder).env_clear();
        // Windows cannot open a socket without SYSTEMROOT.
        command
            .envs(std::env::vars_os().filter(|(name, _)| name.eq_ignore_ascii_case("SYSTEMROOT")));
        command.envs(["HOME", "APPDATA", "LOCALAPPDATA"].map(|name| (name, self.folder.path())));
        command.env("OPEN_METEO_URL", &self.weather.url).env("WEATHER_AGENT_NOW", NOW);
        command
    }

    pub fn with_model(&self, arguments: &[&str], script: impl IntoIterator<Item = Say>) -> Command {
        self.model.then(script);
        let mut command = self.command(arguments);
        command.env("OPENAI_BASE_URL", &self.model.url).env("OPENAI_MODEL", "fake");
        command.env("WEATHER_AGENT_HEAD_START", "off");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        finish(&mut self.command(arguments), b"")
    }

    pub fn config_file(&self) -> PathBuf {
        let base = if cfg!(windows) { "" } else { ".config" };
        let folder = self.folder.path().join(base).join("weather-agent");
        fs::create_dir_all(&folder).unwrap();
        folder.join("config.toml")
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command may have had enough before the end.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!format!("{out}{err}").contains('\u{1b}'), "an escape in a pipe: {out}{err}");
    Outcome { status: output.status.code().unwrap(), out, err }
}

impl Outcome {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// The line of stdout that starts with `start`, with single spaces.
    fn line(&self, start: &str) -> String {
        let line = self.out.lines().find(|line| line.starts_with(start));
        line.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

pub fn tokyo_yesterday() -> Say {
    Say::call("get_city_weather", json!({"city": "東京", "target_date": "2026-03-10"}))
}

#[test]
fn ask_prints_the_answer_and_its_source_and_traces_on_stderr() {
    let home = Home::new();
    let script = [tokyo_yesterday(), Say::text("**東京：**出門記得看天色。\u{1b}")];
    let done = finish(&mut home.with_model(&["ask", QUESTION, "--trace"], script), b"");
    let lines: Vec<_> = done.out.lines().collect();
    assert_eq!((done.status, lines.len(), lines[0]), (0, 2, "東京：出門記得看天色。"), "{done:?}");
    assert!(lines[1].contains("2026-03-10") && lines[1].contains("Open-Meteo"), "{done:?}");
    assert!(
        done.err.starts_with("Action: get_city_weather {") && done.err.contains("\nObservation: ")
    );
}

#[test]
fn ask_reads_a_piped_question_from_windows() {
    let home = Home::new();
    let mut command = home.with_model(&["ask", "--json"], [tokyo_yesterday(), Say::text("好。")]);
    let json = finish(&mut command, format!("\u{feff}{QUESTION}\r\n").as_bytes()).json();
    assert_eq!([&json["status"], &json["model"]], ["answered", "fake"]);
    assert_eq!(json["tool_calls"][0]["result"]["weather"]["start"], "2026-03-10");
    assert_eq!((&json["error"], &json["usage"]["prompt_tokens"]), (&Value::Null, &json!(200)));
    assert!(!home.model.requests()[0].to_string().contains('\u{feff}'));
}

#[test]
fn a_failure_keeps_the_calls_and_tokens_so_far() {
    let home = Home::new();
    let script = [tokyo_yesterday(), Say::Refuse(401, "no")];
    let done = finish(&mut home.with_model(&["ask", "--json", QUESTION], script), b"");
    let json = done.json();
    assert_eq!(done.status, 1);
    assert_eq!([&json["status"], &json["error"]["kind"]], ["failed", "model"]);
    assert_eq!(json["tool_calls"][0]["name"], "get_city_weather");
    assert_eq!(json["usage"]["prompt_tokens"], 100);
}

#[test]
fn bad_usage_exits_2_and_still_prints_one_object() {
    let home = Home::new();
    for (arguments, input, kind) in [
        (&["--units", "kelvin", QUESTION][..], vec![], "settings"),
        (&["--prompt", "absent.tera", QUESTION], vec![], "settings"),
        (&["--no-such-flag", QUESTION], vec![], "settings"),
        (&[" "], vec![], "bad_question"),
        (&[], vec![b'x'; 4001], "bad_question"),
        (&[], vec![b'x'; 1 << 22], "bad_question"),
        (&[], b"\xff\xfex\0".to_vec(), "bad_question"),
    ] {
        let done = finish(&mut home.command(&[&["ask", "--json"], arguments].concat()), &input);
        assert_eq!(
            (done.status, &done.json()["error"]["kind"]),
            (2, &json!(kind)),
            "{arguments:?}"
        );
    }
    assert!(home.weather.requests().is_empty());
}

#[test]
fn a_missing_place_exits_3_and_says_how_to_set_one() {
    let home = Home::new();
    let script = [Say::call("get_city_weather", json!({})), Say::text("?")];
    let done = finish(&mut home.with_model(&["ask", "Will it rain?"], script), b"");
    assert_eq!(done.status, 3);
    assert!(done.err.contains("config set location"), "{done:?}");
}

#[test]
fn the_planner_is_announced_once_unless_it_was_chosen() {
    let home = Home::new();
    let notices = |arguments| {
        let done = finish(&mut home.command(arguments), b"Weather in Rome?\nAnd in Oslo?\n");
        assert!(!done.out.contains("--provider"));
        done.err.matches("--provider").count()
    };
    assert_eq!([notices(&["ask"]), notices(&[]), notices(&["--model", "builtin"])], [1, 1, 0]);
}

#[test]
fn the_piped_repl_outlives_errors_and_obeys_commands() {
    let home = Home::new();
    let script = [Say::Refuse(400, "no"), Say::call("get_city_weather", json!({})), Say::text("")];
    let input = "\u{feff}／units Imperial\r\n\r\n/lcoation\r\n/location Oslo\r\nRain?\r\nWeather?\r\n/exit\r\nRain?";
    let done = finish(&mut home.with_model(&[], script), input.as_bytes());
    assert_eq!((done.status, home.model.requests().len()), (0, 3), "{done:?}");
    assert!(done.line("Location: Oslo").ends_with("Norway"), "{done:?}");
    assert!(done.out.contains("°F"), "{done:?}");
    assert!(done.err.contains("/location?") && done.err.lines().count() == 2, "{done:?}");
}

#[test]
fn show_gives_a_chart_json_or_a_row_a_day() {
    let home = Home::new();
    let chart = home.run(&["show", "New", "York", "last", "year"]);
    assert_eq!(chart.out.lines().filter(|line| line.contains('▬')).count(), 12, "{chart:?}");
    assert_eq!(
        home.run(&["show", "東京", "昨天", "--json"]).json()["weather"]["end"],
        "2026-03-10"
    );

    let csv = home.run(&["show", "Tokyo", "last year", "--csv"]).out;
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let header = reader.headers().unwrap().clone();
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!((&header[0], &rows[0][0], rows.len()), ("date", "2025-01-01", 365));
    assert_eq!(&header[4], "temp_min");
    assert!(rows.iter().all(|row| row[4].parse::<f64>().is_ok()));
    assert_eq!(home.run(&["show", "Tokyo", "2026-02-30"]).status, 3);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let home = Home::new();
    for arguments in [&["show", "Tokyo"][..], &["completions", "bash"], &["--help"], &["config"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments:?}");
    }
}

#[test]
fn a_flag_beats_a_variable_which_beats_the_file() {
    let home = Home::new();
    let file =
        "\u{feff}units = 'wrong'\r\nlocation = 'Rome'\r\ntool_mode = 'Text'\r\nlang = 'zh_tw'\r\n";
    fs::write(home.config_file(), file).unwrap();
    let mut command = home.command(&["--lang", "EN", "config"]);
    command.env("WEATHER_AGENT_LANG", "wrong").env("WEATHER_AGENT_UNITS", "Imperial");
    command.env("WEATHER_AGENT_LOCATION", "").env("OPEN_METEO_API_KEY", "private");
    let done = finish(&mut command, b"");
    assert_eq!(
        ["lang", "units", "location", "tool_mode", "OPEN_METEO_API_KEY"].map(|key| done.line(key)),
        [
            "lang en (--lang)",
            "units imperial (WEATHER_AGENT_UNITS)",
            "location Rome (config.toml:2)",
            "tool_mode text (config.toml:3)",
            "OPEN_METEO_API_KEY set, not shown",
        ]
    );
    assert_eq!(done.status, 0);
    assert!(
        home.run(&["show", "--lang", "en"]).err.contains("config.toml, line 1: units: \"wrong\"")
    );
}

#[test]
fn a_choice_made_for_this_program_stands_against_the_shared_variables() {
    let home = Home::new();
    let ollama = ["base_url http://localhost:11434/v1 (default)", "model qwen3 (default)"];
    let shared = [
        format!("base_url {} (OPENAI_BASE_URL)", home.model.url),
        "model fake (OPENAI_MODEL)".to_owned(),
    ];
    let shared = shared.each_ref().map(String::as_str);
    for (file, flags, variable, expected) in [
        ("provider = 'ollama'", &[][..], "", ollama),
        ("", &["--provider", "ollama"], "", ollama),
        ("model = 'builtin'", &[], "", [shared[0], "model builtin (config.toml:1)"]),
        ("provider = 'openai'", &[], "", shared),
        ("", &[], "vllm", shared),
    ] {
        fs::write(home.config_file(), file).unwrap();
        let mut command = home.with_model(&[&["config"], flags].concat(), []);
        let done = finish(command.env("WEATHER_AGENT_PROVIDER", variable), b"");
        assert_eq!(["base_url", "model"].map(|key| done.line(key)), expected, "{file}");
    }
    fs::write(home.config_file(), "model = 'builtin'").unwrap();
    let done = finish(&mut home.with_model(&["ask", QUESTION], []), b"");
    assert_eq!((done.status, home.model.requests().len()), (0, 0));
}

#[test]
fn the_trace_and_the_json_show_which_calls_were_the_head_start() {
    let home = Home::new();
    let osaka = Say::call("get_city_weather", json!({"city": "大阪"}));
    let arguments = ["ask", "--json", "--trace", "--head-start", "ON", QUESTION];
    let done = finish(&mut home.with_model(&arguments, [osaka, Say::text("好。")]), b"");
    let calls = &done.json()["tool_calls"];
    assert_eq!([&calls[0]["head_start"], &calls[1]["head_start"]], [true, false]);
    assert!(
        done.err.starts_with("Thought: 昨天[time=昨天] 東京[place=東京]")
            && done.err.contains("\nHead start: get_city_weather")
            && done.err.contains("\nAction: "),
        "{done:?}"
    );
}

/// A SOCKS5 proxy that takes one connection to the fake model, whatever host it is asked for.
fn socks_proxy(home: &Home) -> String {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let listener = home.runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let (address, model) =
        (listener.local_addr().unwrap(), home.model.url.split('/').nth(2).unwrap().to_owned());
    home.runtime.spawn(async move {
        let (mut client, _) = listener.accept().await.unwrap();
        for reply in [&[5, 0][..], &[5, 0, 0, 1, 127, 0, 0, 1, 0, 0]] {
            assert!(client.read(&mut [0; 256]).await.unwrap() > 0);
            client.write_all(reply).await.unwrap();
        }
        let mut model = tokio::net::TcpStream::connect(model).await.unwrap();
        tokio::io::copy_bidirectional(&mut client, &mut model).await
    });
    format!("socks5h://{address}")
}

#[test]
fn loopback_is_never_proxied_socks_works_and_a_dead_proxy_is_named() {
    let home = Home::new();
    // Bound but not listening, so nothing else can have the port.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let dead = socket.local_addr().unwrap().to_string();
    let ask = |base_url: &str, proxy: String| {
        let arguments = ["ask", QUESTION, "--head-start", "on", "--base-url", base_url];
        finish(home.with_model(&arguments, [Say::text("好。")]).env("ALL_PROXY", proxy), b"")
    };
    assert_eq!(ask(&home.model.url, format!("http://{dead}")).status, 0);
    // Only the proxy is ever told this name.
    assert_eq!(ask("http://model.invalid/v1", socks_proxy(&home)).status, 0);
    let failed = ask("http://model.invalid/v1", format!("http://me:hush@{dead}"));
    assert!(
        failed.status == 1 && failed.err.contains(&dead) && !failed.err.contains("hush"),
        "{failed:?}"
    );
}

#[test]
fn config_set_checks_the_value_and_never_stores_a_key() {
    let home = Home::new();
    fs::write(home.config_file(), "# mine\nunits = 'metric' # for now\nlocaton = 'x'\n").unwrap();
    for (arguments, status) in [
        (&["set", "units", "Imperial"][..], 0),
        (&["unset", "locaton"], 0),
        (&["set", "location", "New", "York"], 0),
        (&["set", "location", "Xqzzyplugh"], 2),
        (&["set", "units", "kelvin"], 2),
        (&["set", "api_key", "private"], 2),
        (&["set", "model", "sk-private"], 2),
        (&["set", "base_url", "http://localhost/v1?key=private"], 2),
    ] {
        let done = home.run(&[&["config"], arguments].concat());
        assert!(done.status == status && !done.err.contains("private"), "{arguments:?}: {done:?}");
    }
    let expected = "# mine\nunits = \"imperial\" # for now\nlocation = \"New York\"\n";
    assert_eq!(fs::read_to_string(home.config_file()).unwrap(), expected);
}

#[test]
fn writers_at_once_lose_nothing() {
    let home = Home::new();
    let settings = [("lang", "en"), ("model", "m"), ("tool_mode", "text"), ("units", "imperial")];
    let start = |(key, value)| {
        home.command(&["config", "set", key, value]).stdout(Stdio::null()).spawn().unwrap()
    };
    for mut writer in settings.map(start) {
        assert!(writer.wait().unwrap().success());
    }
    let file = fs::read_to_string(home.config_file()).unwrap();
    assert!(
        settings.iter().all(|(key, value)| file.contains(&format!("{key} = \"{value}\""))),
        "{file}"
    );
}

#[cfg(unix)]
#[test]
fn a_linked_config_stays_linked() {
    let home = Home::new();
    let target = home.folder.path().join("dotfile.toml");
    std::os::unix::fs::symlink(&target, home.config_file()).unwrap();
    home.run(&["config", "set", "units", "f"]);
    home.run(&["config", "set", "lang", "zh_tw"]);
    assert!(home.config_file().is_symlink());
    assert_eq!(fs::read_to_string(target).unwrap(), "units = \"imperial\"\nlang = \"zh-TW\"\n");
}

#[test]
fn doctor_looks_past_the_cache_and_past_a_broken_file() {
    let home = Home::new();
    let well = finish(&mut home.with_model(&["doctor"], [tokyo_yesterday()]), b"");
    assert_eq!((well.status, well.line("✓ Model").as_str()), (0, "✓ Model fake can call a tool."));

    fs::write(home.config_file(), "\nunits = imperial").unwrap();
    home.weather.fail(Fault::Refuse(400, "closed"), 10);
    let ill = finish(&mut home.with_model(&["doctor"], [Say::text("no")]), b"");
    assert_eq!((ill.status, ill.out.matches('✗').count()), (1, 3), "{ill:?}");
    assert!(ill.line("✗ Settings").contains("line 2"), "{ill:?}");
    assert!(home.run(&["config"]).out.contains("open_meteo_url"));
}

#[test]
fn serve_keeps_its_log_off_stdout_and_ends_with_its_input() {
    let home = Home::new();
    let client = json!({"name": "test", "version": "1"});
    let params = json!({"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client});
    let request = json!({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": params});
    let mut command = home.command(&["serve"]);
    let done = finish(command.env("RUST_LOG", "rmcp=trace"), format!("{request}\n").as_bytes());
    assert_eq!((done.status, &done.json()["id"]), (0, &json!(1)));
    assert!(!done.err.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_flood_of_tiny_chunks_is_refused_in_little_memory() {
    let home = Home::new();
    let ask = home.with_model(&["ask", QUESTION], [Say::text("a".repeat(300_000))]);
    let mut capped = Command::new("/bin/sh");
    capped.args(["-c", "ulimit -d 98304 && exec \"$@\"", "sh"]);
    capped.arg(ask.get_program()).args(ask.get_args()).env_clear();
    capped.envs(ask.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let outcome = finish(&mut capped, b"");
    assert_eq!(outcome.status, 1, "{outcome:?}");
    assert!(outcome.err.contains("上限"), "{outcome:?}");
}
