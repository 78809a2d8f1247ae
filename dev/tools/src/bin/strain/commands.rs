//! Trials of the other commands.

use std::{fs, time::Duration};

use fakes::{FakeModel, Say};

use crate::rig::{CITIES, Result, Rig, large_comparison};

pub async fn parallel() -> Result<String> {
    let rig = Rig::free_tier(150).await?;
    let start = |index| rig.start(&["ask", &format!("weather at {index}.5, 20.5")]);
    let (all, mut answered) = ((0..16).map(start).collect::<Result<Vec<_>>>()?, 0);
    for mut process in all {
        answered += usize::from(process.child.wait()?.success());
    }
    Ok(format!("{answered} of 16 commands at once were answered on the free tier"))
}

/// Ten of the largest comparisons a turn, for six turns.
pub async fn greedy_model() -> Result<String> {
    let compare = |year| ("compare_weather".to_owned(), large_comparison(year).to_string());
    let turns = (0..6)
        .map(|turn| Say::Calls((0..10).map(|call| compare(1960 + turn * 10 + call)).collect()));
    let (rig, model) = (Rig::new().await?, FakeModel::start(turns).await);
    let (output, peaks, _) =
        rig.run(&["ask", "Surprise me", "--base-url", &model.url, "--no-rate-limit"], "")?;
    let lines = String::from_utf8(output.stdout)?.lines().count();
    Ok(format!("{}, {lines} lines; {peaks}", output.status))
}

pub async fn long_conversation() -> Result<String> {
    let rig = Rig::new().await?;
    let mut results = Vec::new();
    for count in [100, 1000] {
        let question = |index: usize| {
            format!("Did it rain in {} {} days ago?\n", CITIES[index % 10], index / 10 + 2)
        };
        let (output, peaks, _) =
            rig.run(&["--no-rate-limit"], &(0..count).map(question).collect::<String>())?;
        let answered = String::from_utf8(output.stdout)?.matches("Open-Meteo").count();
        results.push(format!("{answered} of {count} questions, {peaks}"));
    }
    Ok(results.join("; "))
}

/// SIGKILL at moments spread over a command's life, each followed by a command that must work.
pub async fn kills() -> Result<String> {
    const ROUNDS: u32 = 200;
    let rig = Rig::new().await?;
    let file = rig.home.path().join(".config/weather-agent/config.toml");
    let (_, _, life) = rig.run(&["ask", "weather in Oslo"], "")?;
    rig.run(&["config", "set", "lang", "en"], "")?;
    let (mut answered, mut kept) = (0, 0);
    for round in 0..ROUNDS {
        let question = format!("weather at {}.5, {}.5", round % 50, round / 50);
        for command in [&["ask", &question][..], &["config", "set", "model", &format!("m{round}")]]
        {
            let process = rig.start(command)?;
            std::thread::sleep(Duration::from_secs_f64(life / 1000.0) * round / ROUNDS);
            process.kill()?;
            kept += u32::from(fs::read_to_string(&file)?.contains("lang = \"en\""));
            rig.run(&["config", "unset", "model"], "")?;
        }
        answered += u32::from(rig.run(&["ask", &question], "")?.0.status.success());
    }
    let cache =
        rusqlite::Connection::open(rig.home.path().join(".cache/weather-agent/replies-3.sqlite"))?;
    let integrity: String = cache.query_row("PRAGMA integrity_check", [], |row| row.get(0))?;
    Ok(format!(
        "{answered} of {ROUNDS} next questions answered; the settings whole after {kept} of {} kills; the cache {integrity}",
        ROUNDS * 2
    ))
}

/// Each input at its usual size, and at ten and a hundred times that, with a warm cache.
pub async fn sizes() -> Result<String> {
    let (rig, model) = (Rig::new().await?, FakeModel::start([]).await);
    let mut lines = String::from("the least of five runs");
    let mut row =
        |name: &str, sizes: &[usize], command: &dyn Fn(usize) -> Vec<String>| -> Result<()> {
            lines += &format!("\n  {name}:");
            for &size in sizes {
                let run = |_| {
                    let words = [command(size), vec!["--no-rate-limit".to_owned()]].concat();
                    rig.run(&words.iter().map(String::as_str).collect::<Vec<_>>(), "")
                };
                let runs = (0..5).map(run).collect::<Result<Vec<_>>>()?;
                let (output, peaks, taken) =
                    runs.iter().min_by(|a, b| a.2.total_cmp(&b.2)).ok_or("no run")?;
                let status = output.status.code().unwrap_or(-1);
                lines +=
                    &format!("  {size}: {taken:.0} ms, {:.0} MiB, exit {status};", peaks.mebibytes);
            }
            Ok(())
        };
    let ask = |question: String| vec!["ask".to_owned(), question];
    for words in [
        "Will it rain in Oslo tomorrow, I wonder. ",
        "不知道明天台北會不會下雨，",
        "今天",
        "Oslo ",
        "1 ",
    ] {
        row(words, &[40, 400, 4000], &|size| ask(words.chars().cycle().take(size).collect()))?;
    }
    row("days", &[3, 30, 300], &|days| ask(format!("Oslo over the past {days} days")))?;
    row("places", &[1, 10], &|count| {
        ask(format!("weather tomorrow in {}", CITIES[..count].join(" and ")))
    })?;
    let words = |all: &[&str]| all.iter().map(|&it| it.to_owned()).collect::<Vec<_>>();
    let conditions = "dry,wind<40,temp>-9,gusts<70,humidity<99,uv<9,no fog,no thunder,pressure>900,cloud cover<99";
    row("conditions", &[1, 10], &|count| {
        let some: Vec<_> = conditions.split(',').take(count).collect();
        words(&["show", "Oslo", "next 7 days", "--when", &some.join(",")])
    })?;
    for (from, to) in [(0, 10), (10, 100)] {
        for (degrees, city) in (from..to).map(|n| 30 + n / 10).zip(CITIES[..10].iter().cycle()) {
            let question = format!("will it be above {degrees}C in {city} tomorrow");
            let (output, ..) = rig.run(&["watch", "add", &question, "--no-rate-limit"], "")?;
            output.status.success().then_some(()).ok_or(question)?;
        }
        row("watches", &[to], &|_| words(&["watch", "run"]))?;
    }
    row("sentences of a model's answer", &[3, 30, 300], &|count| {
        // Each is checked and found wrong, twice.
        let answer = Say::text(
            (0..count)
                .map(|high| format!("Tomorrow's high is {}°C. ", high + 99))
                .collect::<String>(),
        );
        model.then([answer.clone(), answer]);
        [ask("Oslo tomorrow".to_owned()), vec!["--base-url".to_owned(), model.url.clone()]].concat()
    })?;
    let (output, peaks, taken) =
        rig.run(&[], &format!("{}\nweather in Oslo\n", "x".repeat(300 << 20)))?;
    let is_served = String::from_utf8(output.stdout)?.contains("Oslo");
    Ok(format!(
        "{lines}\n  a line of 300 MiB in the REPL: {taken:.0} ms, {peaks}; the next one served: {is_served}"
    ))
}
