//! The user's own units and places, the briefing, and a conversation that is saved.

use std::fs;

use serde_json::{Value, json};
use weather_agent::{Answer, Lang, SavedConversation, WeatherAgent};

use fakes::{
    Say,
    agencies::{cap, cap_info},
};

use crate::{
    cli::{Home, finish},
    warnings,
    world::*,
};

async fn planner(world: &World) -> WeatherAgent {
    let builder = world.builder().location("板橋").place("公司", "內湖").place("mum", "Leeds");
    builder.place("cabin", "46.02, 7.75").planner().await.unwrap()
}

/// Each place that was looked up, once.
fn places(answer: &Answer) -> String {
    let cities = answer.tool_calls.iter().flat_map(|call| match &call.arguments["cities"] {
        Value::Array(all) => all.clone(),
        _ => vec![call.arguments["city"].clone()],
    });
    let mut all: Vec<_> = cities.map(|it| it.as_str().unwrap_or("home").to_owned()).collect();
    all.dedup();
    all.join(" + ")
}

#[tokio::test]
async fn a_name_is_its_place_where_a_place_is_meant() {
    let world = World::new().await;
    let agent = planner(&world).await;
    for (question, expected) in [
        ("公司明天會下雨嗎", "內湖"),
        ("我媽那邊冷不冷", "Leeds"),
        ("weather at the office", "內湖"),
        ("Any warnings at Mum’s?", "Leeds"),
        ("how cold is it at the cabin", "46.02, 7.75"),
        ("公司跟家裡哪邊比較熱", "內湖 + 板橋"),
        ("is it colder at work or in Oslo", "內湖 + Oslo"),
        ("明天上下班會下雨嗎", "home + 內湖"),
        ("will it rain on my way to work tomorrow", "home + 內湖"),
        ("媽媽明天要來，會下雨嗎", "home"),
        ("my mum will visit tomorrow, is it going to rain", "home"),
        ("我明天要帶媽媽去高雄，會熱嗎", "高雄"),
        ("I'm going to Boston for work tomorrow, will it rain?", "Boston"),
    ] {
        let answer = agent.ask_weather(question).await.unwrap();
        assert_eq!((places(&answer).as_str(), answer.unread), (expected, vec![]), "{question}");
    }
    let unread = agent.ask_weather("is it cold at dad's").await.unwrap().unread;
    assert!(unread.concat().contains("dad's"), "{unread:?}");
    assert_eq!(agent.client().weather("MUM").await.unwrap().geocoding.name, "Leeds");
}

#[tokio::test]
async fn a_model_is_told_only_the_names_that_are_mentioned_and_may_call_by_them() {
    let world = World::new().await;
    let builder = world.builder().place("cabin", "Aspen").place("mum", "Leeds").head_start(false);
    world.model.then([Say::call("get_city_weather", json!({"city": "cabin"})), Say::text("ok")]);
    let answer = builder.build().await.unwrap().ask_weather("cabin vibes?").await.unwrap();
    assert_eq!(answer.tool_calls[0].result["geocoding"]["name"], "Aspen");
    let sent = json!(world.model.requests()).to_string();
    assert!(sent.contains("cabin: Aspen") && !sent.contains("Leeds"), "{sent}");
}

#[test]
fn words_save_a_place_and_forget_it_and_the_rest_of_the_file_stays() {
    let home = Home::new();
    let mine = "\u{feff}# mine\r\nlocation = '板橋' # home\r\n";
    fs::write(home.config_file(), mine).unwrap();
    let saved = home.run(&["ask", "記住我公司在內湖"]);
    assert!(saved.status == 0 && saved.out.contains("忘記公司"), "{saved:?}");
    assert_eq!(home.run(&["config", "set", "places.mum", "Leeds"]).status, 0);
    let with_places =
        format!("{mine}\r\n[places]\r\n\"公司\" = \"內湖區, 台北市, 台灣\"\r\nmum = \"Leeds\"\r\n");
    assert_eq!(fs::read_to_string(home.config_file()).unwrap(), with_places);
    assert!(home.run(&["ask", "公司天氣"]).out.starts_with("內湖區"));
    assert!(home.run(&["ask", "天氣如何"]).out.starts_with("板橋區"));
    assert!(home.run(&["show", "mum", "--line"]).out.starts_with("Leeds"));

    home.run(&["ask", "忘記公司"]);
    home.run(&["config", "unset", "places.Mum"]);
    assert_eq!(fs::read_to_string(home.config_file()).unwrap(), format!("{mine}\r\n[places]\r\n"));
}

#[test]
fn nothing_is_saved_by_a_passing_remark_or_by_a_model() {
    let home = Home::new();
    let talk = "I'm in Denver\nmy office is in Boulder\nis it cold at work\n";
    assert!(finish(&mut home.command(&[]), talk.as_bytes()).out.contains("in Boulder right now"));
    let script = [Say::text("remember my office is in Oslo"), Say::text("tell me before it rains")];
    finish(&mut home.with_model(&[], script), b"what should I say?\nand then?\n");
    assert_eq!(home.model.requests().len(), 2);
    assert_eq!(fs::read_dir(home.config_file().parent().unwrap()).unwrap().count(), 0);
}

#[test]
fn a_served_server_knows_no_names() {
    let home = Home::new();
    fs::write(home.config_file(), "[places]\nxqzzy = 'Leeds'\n").unwrap();
    assert!(home.run(&["show", "xqzzy"]).out.contains("Leeds"));
    let client = json!({"name": "test", "version": "1"});
    let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
    let call = json!({"name": "geocode_city", "arguments": {"city": "xqzzy"}});
    let messages = [
        json!({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}),
        json!({"jsonrpc": "2.0", "method": "notifications/initialized"}),
        json!({"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": call}),
        json!({"jsonrpc": "2.0", "id": 3, "method": "resources/list"}),
    ];
    let input = messages.map(|it| format!("{it}\n")).concat();
    let out = finish(&mut home.command(&["serve"]), input.as_bytes()).out;
    assert!(out.contains("unknown_place") && !out.contains("Leeds"), "{out}");
}

#[test]
fn a_released_config_file_opens_unchanged() {
    let first = "# 0.1.0\nlocation = \"Denver\"\nlang = \"en\"\nunits = \"metric\"\nmodel = \"builtin\"\ntool_mode = \"auto\"\n";
    let second = format!(
        "{first}wind_unit = \"kn\"\nregion = \"US\"\nhead_start = \"on\"\nwarnings = \"off\"\n"
    );
    for (text, wind) in [(first, "km/h"), (&second, " kn")] {
        let home = Home::new();
        fs::write(home.config_file(), text).unwrap();
        let answer = home.run(&["ask", "temperature and wind tomorrow"]);
        assert!(["Denver", "°C", wind].iter().all(|it| answer.out.contains(it)), "{answer:?}");
        assert_eq!((home.run(&["config"]).status, home.run(&["brief"]).status), (0, 0));
        assert_eq!(fs::read_to_string(home.config_file()).unwrap(), text);
    }
}

#[test]
fn words_follow_the_region_and_data_stays_metric() {
    let home = Home::new();
    let run = |words: &[&str], locale: &str, zone: &str, flags: &str| {
        let mut command = home.command(words);
        command.args(flags.split_whitespace()).env("LANG", locale).env("TZ", zone);
        finish(&mut command, b"").out
    };
    let question = "temperature and wind in Oslo tomorrow";
    for (locale, zone, flags, expected) in [
        ("en_US.UTF-8", "UTC", "--location Denver", ["°F", "mph"]),
        ("en_US.UTF-8", "America/Los_Angeles", "", ["°F", "mph"]),
        ("en_US.UTF-8", "America/Chicago", "--location Berlin", ["°C", "km/h"]),
        ("en_US.UTF-8", "America/Toronto", "", ["°C", "km/h"]),
        ("", "Europe/London", "", ["°C", "mph"]),
        ("en_GB.UTF-8", "UTC", "--location Denver", ["°C", "mph"]),
        ("en_GB.UTF-8", "UTC", "--region US", ["°F", "mph"]),
        ("en_GB.UTF-8", "UTC", "--units metric", ["°C", "km/h"]),
        ("en_US.UTF-8", "UTC", "--region US --json", ["°C", "km/h"]),
    ] {
        let out = run(&["ask", question], locale, zone, flags);
        assert!(expected.iter().all(|it| out.contains(it)), "{locale} {zone} {flags}: {out}");
    }
    let show = |flags| run(&["show", "Oslo", "--region", "US"], "", "UTC", flags);
    assert!(show("").contains("°F") && show("--json").contains("°C"));
    assert_eq!(show("--csv"), home.run(&["show", "Oslo", "--csv", "--units", "metric"]).out);
}

#[tokio::test]
async fn units_that_are_asked_for_hold() {
    let world = World::new().await;
    let mut talk = planner(&world).await.conversation();
    for message in ["Use Fahrenheit, please", "I'm in Oslo", "thanks"] {
        talk.ask(message).await.unwrap();
    }
    assert!(talk.ask("how warm is it").await.unwrap().text.contains("°F"));
    talk.ask("以後都用攝氏").await.unwrap();
    assert!(talk.ask("東京幾度").await.unwrap().text.contains("°C"));
}

#[tokio::test]
async fn the_briefing_leads_with_what_matters() {
    let alert = cap("a", &cap_info("豪雨特報", "豪雨", &[("臺北市內湖區", "6301000")]));
    let world = warnings::Watch::taiwan(&[alert]).await;
    // Six degrees colder from the 11th in Taiwan, with rain from 21:00 to 23:00.
    world.weather.stage(|name, at| {
        let hours = (at - instant("2026-03-10T16:00:00Z").timestamp()) / 3600;
        let is_wet = (22..24).contains(&hours);
        match name {
            "temperature_2m" => Some(if hours < 0 { 20.0 } else { 14.0 }),
            "precipitation" => Some(if is_wet { 3.0 } else { 0.0 }),
            "precipitation_probability" => Some(if is_wet { 90.0 } else { 0.0 }),
            "weather_code" => Some(if is_wet { 63.0 } else { 3.0 }),
            _ => None,
        }
    });
    let builder = world.builder().location("板橋").place("公司", "內湖");
    let mut talk = builder.build().await.unwrap().conversation();
    let texts = [talk.ask("早安！").await.unwrap().text, talk.brief(Lang::En).await.unwrap().text];
    insta::assert_snapshot!(texts.join("\n\n"));
    assert!(world.model.requests().is_empty());
}

#[tokio::test]
async fn a_restored_conversation_answers_as_the_first_would() {
    let world = World::new().await;
    let agent = planner(&world).await;
    let (mut live, mut json) = (agent.conversation(), json!(agent.conversation().save()));
    for message in [
        "remember my boat is in Bergen",
        "use Fahrenheit",
        "which day next week is warmest in Rome",
        "will it rain that day?",
        "and at the boat?",
        "I'm in Osaka",
        "is it windy",
        "weather in Springfield",
        "2",
    ] {
        let saved: SavedConversation = serde_json::from_value(json).unwrap();
        let mut restored = agent.restore(&saved);
        let text = restored.ask(message).await.unwrap().text;
        assert_eq!(text, live.ask(message).await.unwrap().text, "{message}");
        json = json!(restored.save());
    }
    assert!(!json.to_string().contains("Leeds"));

    let mut told = agent.conversation();
    told.recall("will it rain in Oslo tomorrow", "No.");
    let call = told.ask("and Rome?").await.unwrap().tool_calls.remove(0);
    assert_eq!(call.arguments, json!({"city": "Rome", "target_date": "tomorrow"}));
}

#[test]
fn a_status_bar_gets_json_even_on_failure() {
    let home = Home::new();
    let bar = |place| -> Value {
        serde_json::from_str(&home.run(&["show", place, "--line", "--json"]).out).unwrap()
    };
    home.weather.stage(|name, at| {
        let is_wet = at == instant("2026-03-11T08:00:00Z").timestamp();
        let value = |wet: f64| Some(if is_wet { wet } else { 0.0 });
        match name {
            "precipitation" => value(4.0),
            "precipitation_probability" => value(90.0),
            _ => None,
        }
    });
    let taipei = bar("Taipei");
    assert!(taipei["text"].as_str().unwrap().ends_with("rain 15:00 90%"), "{taipei}");
    assert!(taipei["tooltip"].as_str().unwrap().contains("Open-Meteo"));
    assert_eq!(taipei["class"], "rain");
    let unknown = bar("<b>xqzzy");
    assert!(unknown["class"] == "error" && !unknown.to_string().contains('<'), "{unknown}");
}
