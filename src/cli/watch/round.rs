//! `watch run`: checks every watch, delivers the news, and only then notes it as told.

use std::{
    collections::BTreeMap,
    fs,
    io::ErrorKind,
    path::Path,
    time::{Duration, SystemTime},
};

use futures::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::file::WatchFile;
use crate::{
    agent::{
        answer::Watch,
        watch::{Check, Told},
    },
    cli::{
        args::Flags,
        config::layers::Layers,
        draw::palette::PLAIN,
        exit::Exit,
        input,
        screen::{self, Stream},
        store::{self, Lock},
    },
    error::{Error, Result},
    http,
    lang::Lang,
    text,
    wording::{self, excerpt, inert, say},
};

const VERSION: u32 = 1;
const AT_ONCE: usize = 10;
const PERIODS: std::ops::RangeInclusive<u64> = 60..=86_400;
const POST_DEADLINE: Duration = Duration::from_secs(30);
/// Timers stop while the machine sleeps, so the wall clock is looked at this often.
const GLANCE: Duration = Duration::from_secs(15);

/// told.json.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    version: u32,
    told: BTreeMap<String, Told>,
}

pub(super) async fn run(
    flags: &Flags,
    every: Option<&str>,
    post: Option<&str>,
    lang: Lang,
) -> Result<Exit> {
    let wrong = |key| Error::Settings(say!(lang, key));
    let every = every.map(|it| period(it).ok_or_else(|| wrong("personal-every"))).transpose()?;
    let post =
        post.map(|it| web_address(it).ok_or_else(|| wrong("personal-post-url"))).transpose()?;
    loop {
        let started = SystemTime::now();
        // The settings and the list are read afresh, so that a change needs no restart.
        let exit = round(&Layers::load(flags).for_people(), post.as_deref()).await;
        let exit = exit.inspect_err(screen::error).unwrap_or(Exit::Failed);
        let Some(every) = every else { return Ok(exit) };
        while let Some(left) = started.elapsed().ok().and_then(|it| every.checked_sub(it)) {
            tokio::time::sleep(left.min(GLANCE)).await;
        }
    }
}

fn period(typed: &str) -> Option<Duration> {
    let period = text::fold(typed).parse::<jiff::SignedDuration>().ok()?;
    Duration::try_from(period).ok().filter(|it| PERIODS.contains(&it.as_secs()))
}

fn web_address(typed: &str) -> Option<String> {
    let url = reqwest::Url::parse(typed.trim()).ok()?;
    matches!(url.scheme(), "http" | "https").then(|| url.into())
}

async fn round(layers: &Layers, post: Option<&str>) -> Result<Exit> {
    let (settings, lang) = (layers.checked()?, layers.settings.lang());
    let path = store::state_path("told.json").ok_or_else(|| store::homeless(lang))?;
    // A second run waits here, and then finds the news told.
    let lock = Lock::take(&path, lang)?;
    let (watches, old) = (WatchFile::read(lang)?.watches, read(&path, lang)?);
    let conversation = &settings.builder().planner().await?.conversation();
    let told = |watch: &Watch| old.told.get(&key(watch)).cloned().unwrap_or_default();
    let check = async |watch| (watch, conversation.check(watch, &told(watch)).await);
    let checks: Vec<_> = stream::iter(&watches).map(check).buffered(AT_ONCE).collect().await;

    let mut exit = Exit::Done;
    for (number, (watch, check)) in (1..).zip(&checks) {
        let Some(problem) = &check.problem else { continue };
        let (question, cause) = (excerpt(&watch.question, 60), problem.to_string());
        let text =
            say!(lang, "personal-unchecked", number = number, question = question, cause = cause);
        screen::error(&Error::Internal(text));
        exit = Exit::Failed;
    }
    let news = checks.iter().filter_map(|it| it.1.news.clone());
    let message = outage(&checks, layers).into_iter().chain(news).collect::<Vec<_>>().join("\n\n");
    let delivery = deliver(&inert(&message), post, lang).await;

    let kept = |(watch, check): &(&Watch, Check)| {
        let is_owed = delivery.is_err() && (check.news.is_some() || check.outage.is_some());
        (key(watch), if is_owed { told(watch) } else { check.told.clone() })
    };
    let told: BTreeMap<_, _> = checks.iter().map(kept).collect();
    if told != old.told {
        lock.save(&json!(Record { version: VERSION, told }).to_string())?;
    }
    delivery?;
    for (watch, _) in checks.iter().filter(|it| it.1.is_over) {
        WatchFile::edit(lang, |file| {
            Ok(file.watches.iter().position(|it| it == *watch).and_then(|at| file.remove(at)))
        })?;
    }
    Ok(exit)
}

/// A watch that is edited to ask something else starts afresh.
fn key(watch: &Watch) -> String {
    format!("{} @{}", watch.question, watch.location.as_deref().unwrap_or_default())
}

fn read(path: &Path, lang: Lang) -> Result<Record> {
    match fs::read(path).map(|bytes| serde_json::from_slice::<Record>(&bytes)) {
        Ok(Ok(record)) if record.version == VERSION => return Ok(record),
        // To tell twice is better than never to tell again.
        Ok(_) => {
            screen::warning(&say!(lang, "personal-told-lost", path = path.display().to_string()))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(input::unreadable(path, &error, lang)),
    }
    Ok(Record::default())
}

/// One message for all the watches whose outage has become long.
fn outage(checks: &[(&Watch, Check)], layers: &Layers) -> Option<String> {
    let out: Vec<_> = checks.iter().filter_map(|it| Some((it.0, it.1.outage?))).collect();
    let hours = (layers.settings.tools.clock.now() - out.iter().map(|it| it.1).min()?).num_hours();
    let lang = out.first()?.0.lang.unwrap_or(layers.settings.lang());
    let questions: Vec<_> = out.iter().map(|it| it.0.question.clone()).collect();
    let questions = excerpt(&wording::list(&questions, lang), 200);
    Some(say!(lang, "personal-outage", count = out.len(), hours = hours, questions = questions))
}

/// The URL is a secret, as an ntfy topic is, so no message holds it.
async fn deliver(message: &str, post: Option<&str>, lang: Lang) -> Result<()> {
    if message.is_empty() {
        return Ok(());
    }
    if let Some(url) = post {
        let failed = |cause| Error::Internal(say!(lang, "personal-undelivered", cause = cause));
        let sent = async {
            let request = http::client_for(url)?.post(url).timeout(POST_DEADLINE);
            let request = request.header("content-type", "text/plain; charset=utf-8");
            request.body(message.to_owned()).send().await
        };
        let status = sent.await.map_err(|it| failed(http::root_cause(&it.without_url())))?.status();
        if !status.is_success() {
            return Err(failed(format!("HTTP {status}")));
        }
    }
    Stream::Out.prose(PLAIN, message);
    Ok(())
}
