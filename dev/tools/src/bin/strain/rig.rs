//! The program between its fakes, with 1,024 descriptors, and a watch on what it holds.

use std::{
    fmt, fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use fakes::FakeWeather;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub const TOKEN: &str = "strain";
pub const CITIES: [&str; 10] =
    ["Oslo", "Lima", "Cairo", "Perth", "Quito", "Hanoi", "Accra", "Rome", "Tokyo", "Paris"];

pub struct Rig {
    pub weather: FakeWeather,
    pub home: TempDir,
}

#[derive(Default)]
pub struct Peaks {
    pub mebibytes: f64,
    descriptors: usize,
}

pub struct Watched {
    pub child: Child,
    watch: JoinHandle<Peaks>,
}

pub struct Served {
    pub address: String,
    pub client: reqwest::Client,
    pub process: Watched,
}

impl Rig {
    pub async fn new() -> Result<Self> {
        Ok(Self { weather: FakeWeather::start(chrono::Utc::now()).await, home: TempDir::new()? })
    }

    pub async fn free_tier(latency_ms: u64) -> Result<Self> {
        let rig = Self::new().await?;
        rig.weather.be_the_free_tier();
        rig.weather.set_latency(Duration::from_millis(latency_ms));
        Ok(rig)
    }

    pub fn start(&self, arguments: &[&str]) -> Result<Watched> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", r#"ulimit -n 1024; exec "$0" "$@""#]);
        command.arg(std::env::current_exe()?.with_file_name("weather-agent"));
        command.args(arguments).env_clear().env("HOME", self.home.path());
        command.env("OPEN_METEO_URL", &self.weather.url).env("WEATHER_AGENT_TOKEN", TOKEN);
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let id = child.id();
        Ok(Watched { child, watch: thread::spawn(move || watch(id)) })
    }

    /// To its end, with the milliseconds that it took.
    pub fn run(&self, arguments: &[&str], input: &str) -> Result<(Output, Peaks, f64)> {
        let (started, mut process) = (Instant::now(), self.start(arguments)?);
        process.send(input.to_owned())?;
        let output = process.child.wait_with_output()?;
        let taken = started.elapsed().as_secs_f64() * 1000.0;
        Ok((output, process.watch.join().unwrap_or_default(), taken))
    }

    pub fn serve(&self, flags: &[&str]) -> Result<Served> {
        let mut process = self.start(&[&["serve", "--http", "127.0.0.1:0"], flags].concat())?;
        let mut line = String::new();
        // The rest of the log goes unread.
        BufReader::new(process.child.stderr.as_mut().ok_or("no stderr")?).read_line(&mut line)?;
        let address = line.split('/').nth(2).ok_or("no address")?.to_owned();
        Ok(Served { address, client: reqwest::Client::builder().no_proxy().build()?, process })
    }

    pub fn web(&self) -> Result<Served> {
        let mut process = self.start(&["web", "127.0.0.1:0", "--no-rate-limit"])?;
        let mut line = String::new();
        BufReader::new(process.child.stdout.as_mut().ok_or("no stdout")?).read_line(&mut line)?;
        let address = line.split('/').nth(2).ok_or("no address")?.to_owned();
        Ok(Served { address, client: reqwest::Client::builder().no_proxy().build()?, process })
    }
}

impl Watched {
    /// Writes `input` from another thread, and closes stdin.
    pub fn send(&mut self, input: String) -> Result<()> {
        let mut stdin = self.child.stdin.take().ok_or("no stdin")?;
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        Ok(())
    }

    pub fn kill(mut self) -> Result<Peaks> {
        self.child.kill()?;
        self.child.wait()?;
        Ok(self.watch.join().unwrap_or_default())
    }
}

impl Served {
    pub fn post(&self, path: &str, message: &Value) -> reqwest::RequestBuilder {
        self.client.post(format!("http://{}{path}", self.address)).bearer_auth(TOKEN).json(message)
    }

    /// The result, and the seconds that it took.
    pub async fn call(&self, tool: &str, arguments: Value) -> (Value, f64) {
        let started = Instant::now();
        let reply = async {
            self.post("/mcp", &call(1, tool, arguments)).send().await?.json::<Value>().await
        };
        (reply.await.unwrap_or_default()["result"].take(), started.elapsed().as_secs_f64())
    }
}

impl fmt::Display for Peaks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at most {:.0} MiB and {} descriptors", self.mebibytes, self.descriptors)
    }
}

pub fn call(id: usize, tool: &str, arguments: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": tool, "arguments": arguments}})
}

/// The largest result there is: ten places by four months of days.
pub fn large_comparison(year: usize) -> Value {
    let months = ["01", "03", "05", "07"].map(|month| format!("{year}-{month}"));
    json!({"cities": CITIES, "target_dates": months})
}

fn watch(id: u32) -> Peaks {
    let mut peaks = Peaks::default();
    let peak_kib = || {
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()
    };
    let started = Instant::now();
    while let Some(kib) = peak_kib() {
        let open = fs::read_dir(format!("/proc/{id}/fd")).map_or(0, Iterator::count);
        peaks = Peaks { mebibytes: kib / 1024.0, descriptors: peaks.descriptors.max(open) };
        thread::sleep((started.elapsed() / 20).min(Duration::from_millis(50)));
    }
    peaks
}
