use std::{fs, path::Path};

use proptest::prelude::*;

use super::*;
use crate::{
    clock::Clock,
    open_meteo::options::OpenMeteoOptions,
    testing::seeded,
    tools::toolbox::{self, ToolOptions, Toolbox},
};

/// A Wednesday: 11:00 in Taipei.
const NOW: &str = "2026-03-11T03:00:00Z";

/// The real tools, on the fake Open-Meteo.
async fn tools() -> Toolbox {
    let now = NOW.parse().unwrap();
    let url = Some(fakes::FakeWeather::start(now).await.url);
    let open_meteo = OpenMeteoOptions { url, no_rate_limit: true, ..Default::default() };
    Toolbox::new(&ToolOptions { open_meteo, clock: Clock(Some(now)), ..Default::default() })
}

/// `call` is a tool's name and its arguments.
async fn run(tools: &Toolbox, call: &str) -> Report {
    let (name, arguments) = call.split_once(' ').unwrap();
    let (tool, given) =
        (crate::tools::named(name).unwrap(), serde_json::from_str(arguments).unwrap());
    toolbox::run(tool, &given, &tools.service(&given, None)).await.expect(call)
}

fn check(answer: &str, report: &Report, question: &str) -> Vec<String> {
    unbacked(
        answer,
        &Evidence { reports: &[report], earlier: &[], questions: &[question], lang: Lang::En },
    )
}

/// The true answers of a file that are refused and its false ones that pass, each with how many there are.
async fn misjudged(file: &str) -> [(Vec<String>, usize); 2] {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/check").join(file);
    let (tools, mut case, mut tally) = (tools().await, None, [(Vec::new(), 0), (Vec::new(), 0)]);
    let text = fs::read_to_string(path).unwrap();
    for (mark, line) in text.lines().filter_map(|line| line.split_once(' ')) {
        if mark == "=" {
            let (call, question) = line.split_once(" ? ").unwrap();
            case = Some((run(&tools, call).await, question));
        } else if let ("+" | "-", Some((report, question))) = (mark, &case) {
            let (faults, is_false) =
                (check(&line.replace("\\n", "\n"), report, question), mark == "-");
            let (wrong, count) = &mut tally[usize::from(is_false)];
            *count += 1;
            wrong.extend((faults.is_empty() == is_false).then(|| format!("{line} {faults:?}")));
        }
    }
    tally
}

#[tokio::test]
async fn passes_true_answers_and_refuses_false_ones() {
    let [(refused, _), (missed, _)] = misjudged("answers.txt").await;
    assert!(refused.is_empty() && missed.is_empty(), "refused {refused:#?}, missed {missed:#?}");
}

/// With `--nocapture`, it prints the figure of docs/MODELS.md.
#[tokio::test]
async fn holds_up_on_answers_that_it_was_not_mended_on() {
    let [(refused, true_ones), (missed, false_ones)] = misjudged("held-out.txt").await;
    println!("refused {} of {true_ones}: {refused:#?}", refused.len());
    println!("missed {} of {false_ones}: {missed:#?}", missed.len());
    assert!(refused.len() * 20 <= true_ones && missed.len() * 3 <= false_ones);
}

#[tokio::test]
async fn says_what_is_wrong_once() {
    let report =
        run(&tools().await, r#"get_city_weather {"city":"Tokyo","target_date":"yesterday"}"#).await;
    assert_eq!(
        check(
            "The high was **１２.８°C**.\r\nThe high was １２.８°C.\r\nIt snowed all day.",
            &report,
            ""
        ),
        [
            r#"In "The high was １２.８°C", １２.８°C is wrong: the results have high 19.5°C."#,
            r#"The results contradict "It snowed all day"."#
        ]
    );
    let long = "It was 19.5°C, 90°C warmer, and ".repeat(500) + &"a1".repeat(5000);
    assert!((1..=MAX_OBJECTIONS).contains(&check(&long, &report, "").len()));
}

#[tokio::test]
async fn a_name_inside_a_word_is_no_place() {
    let call = r#"get_city_weather {"city":"Ely, England","target_date":"tomorrow"}"#;
    let report = run(&tools().await, call).await;
    assert_eq!(check("Thunder is unlikely.", &report, ""), [""; 0]);
    assert_eq!(check("There will be thunder.", &report, "").len(), 1);
}

#[test]
fn other_numbers_are_no_figures() {
    let texts = "氣溫 3 天內回升，穿 2 件|UV is strong, so wear SPF 50|PM2.5 和 PM10 都不高|氣溫一度下降，十分寒冷|三級古蹟|\
        戴 KN95 口罩|1. Tokyo\n2. Osaka|25.03°N, 121.56°E|The high comes at 14:30 on 2026-03-10|最高溫在 3/11|\
        Low on March 12|天氣 180 度大轉變|the wettest since the 1990s|a 10 km hike|I can look 16 days ahead|\
        The answer is 42.|Snow lies above 1,500 m|Rain peaks at 3|Winds ease in 2 to 3 hours";
    assert_eq!(texts.split('|').filter(|text| has_figures(text)).collect::<Vec<_>>(), [""; 0]);
    assert!(["47°C", "UV 7", "濕度百分之六十"].into_iter().all(has_figures));
}

#[test]
fn never_panics() {
    const SCRAPS: &str = "0 1 12 70s 999999999999 . - ~ / : | \n |-| ** ( ° °F % 度 級 成 零下 十 二 点 幾 多 週五 明天 、 \
        比 冷 high no rain dry than Tokyo 東京 Friday 3pm 6:49 sunset half in inch total , é ｶﾞ ㍻";
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let call = r#"compare_weather {"cities":["Tokyo","Oslo"]}"#;
    let report = runtime.block_on(async { run(&tools().await, call).await });
    let scraps: Vec<_> = SCRAPS.split(' ').chain([" "; 12]).collect();
    proptest!(seeded(), |(parts in prop::collection::vec(prop::sample::select(scraps), 0..30))| {
        let text = parts.concat();
        prop_assert!(check(&text, &report, &text).len() <= MAX_OBJECTIONS);
    });
}
