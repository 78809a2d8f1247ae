//! The planner on the questions in `tests/data/questions/`. With `--nocapture`, it prints its score, and the misses of the open sets.

use std::{fs, path::Path};

use serde_json::{Value, json};
use weather_agent::{Answer, Place, Status, WeatherAgent};

use crate::world::World;

const NOW: &str = "2026-03-11T09:00:00Z";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Right,
    Declined,
    Wrong,
}

/// What one result covers.
struct Lookup {
    kind: &'static str,
    place: Value,
    days: Option<(String, String)>,
}

fn lookups(result: &Value) -> Vec<Lookup> {
    if let Some(items) = result["items"].as_array() {
        return items.iter().flat_map(lookups).collect();
    }
    let day = |time: &Value| Some(time.as_str()?.get(..10)?.to_owned());
    let kind = ["weather", "air", "sea", "climate", "searched"]
        .into_iter()
        .find(|it| result[it].is_object());
    let body = &result[kind.unwrap_or_default()];
    let days =
        day(&body["start"]).zip(day(&body["end"])).or(day(&body["from"]).zip(day(&body["to"])));
    let kind = kind.map_or("warnings", |kind| if kind == "searched" { "weather" } else { kind });
    vec![Lookup { kind, place: result["geocoding"]["coord"].clone(), days }]
}

async fn is_looked_up(agent: &WeatherAgent, wanted: &str, made: &[Lookup]) -> bool {
    let (kind, rest) = wanted.split_once(':').unwrap_or(("weather", wanted));
    let (name, dates) = rest.rsplit_once(' ').unwrap();
    let place = agent.client().geocode_city(name, None).await.ok();
    let is_there = |lookup: &&Lookup| {
        let is_near = |place: &Place| {
            let apart = |name: &str, own: f64| {
                (lookup.place[name].as_f64().unwrap_or(f64::NAN) - own).abs()
            };
            apart("lat", place.coord.lat) + apart("lon", place.coord.lon) < 0.7
        };
        lookup.kind == kind
            && place.iter().all(|place| place.alternatives.iter().chain([place]).any(is_near))
    };
    let there: Vec<_> = made.iter().filter(is_there).collect();
    let has = |day: &str| {
        there
            .iter()
            .flat_map(|it| &it.days)
            .any(|(first, last)| (&**first..=&**last).contains(&day))
    };
    !there.is_empty() && (dates == "*" || dates.split("..").all(has))
}

async fn mark(agent: &WeatherAgent, answer: &Answer, expected: &str) -> Mark {
    let is_declined = answer.status != Status::Answered
        || !answer.unread.is_empty()
        || answer.tool_calls.is_empty();
    match (expected == "decline", is_declined) {
        (true, true) => return Mark::Right,
        (true, false) => return Mark::Wrong,
        (false, true) => return Mark::Declined,
        (false, false) => {}
    }
    let made: Vec<_> = answer.tool_calls.iter().flat_map(|call| lookups(&call.result)).collect();
    let mut is_right = true;
    for wanted in expected.split("; ") {
        is_right &= is_looked_up(agent, wanted, &made).await;
    }
    if is_right { Mark::Right } else { Mark::Wrong }
}

/// Right, declined and wrong.
async fn score(file: &str) -> [usize; 3] {
    let world = World::with(NOW, |builder| builder.model("builtin").no_rate_limit()).await;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/questions").join(file);
    let (mut counts, mut changed) = ([0; 3], Vec::new());
    for row in fs::read_to_string(path).unwrap().lines() {
        let mut cells = row.split('\t');
        let [home, turns, expected, verdict, unread] =
            [(); 5].map(|()| cells.next().unwrap_or_default());
        let (mut conversation, mut last) = (world.agent.conversation(), None);
        conversation.set_location((!home.is_empty()).then(|| home.to_owned()));
        for turn in turns.split(" >> ") {
            last = Some(conversation.ask(turn).await.unwrap());
        }
        let answer = last.unwrap();
        let mark = mark(&world.agent, &answer, expected).await;
        counts[mark as usize] += 1;
        if !file.ends_with("open.tsv") {
            continue;
        }
        if mark != Mark::Right {
            println!("{mark:?}\t{row}\t{:?}", answer.text);
        }
        let given = [json!(answer.verdict).as_str().unwrap_or_default(), &answer.unread.join("; ")]
            .join("\t");
        changed
            .extend((given != [verdict, unread].join("\t")).then(|| format!("{row}\t=>\t{given}")));
    }
    assert!(changed.is_empty(), "other verdicts or unread words:\n{}", changed.join("\n"));
    println!("{file}: {} right, {} declined, {} wrong", counts[0], counts[1], counts[2]);
    counts
}

async fn assert_score(file: &str, least_right: usize, most_wrong: usize) {
    let [right, _, wrong] = score(file).await;
    assert!(right >= least_right && wrong <= most_wrong, "{right} right, {wrong} wrong");
}

#[tokio::test]
async fn english() {
    assert_score("en/open.tsv", 392, 6).await;
}

#[tokio::test]
async fn chinese() {
    assert_score("zh/open.tsv", 428, 6).await;
}

/// Prints a figure of docs/PLANNER.md.
#[tokio::test]
#[ignore = "it judges the reader, and is no guide to it"]
async fn held_out() {
    for file in ["en/held-out.tsv", "zh/held-out.tsv"] {
        let [right, _, wrong] = score(file).await;
        assert!(right > wrong);
    }
}
