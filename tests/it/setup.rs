//! Help and settings in the user's language, a fixed clock, and what the first release left on disk.

use std::fs;

use crate::cli::{Home, QUESTION, finish};

#[test]
fn help_and_wrong_settings_speak_the_users_language() {
    let home = Home::new();
    let run = |arguments: &[&str], locale| finish(home.command(arguments).env("LANG", locale), b"");
    for command in [&[][..], &["ask"], &["show"], &["serve"], &["config", "set"], &["completions"]]
    {
        let help = run(&[command, &["--help"]].concat(), "zh_TW.UTF-8").out;
        let has_english =
            ["Usage", "Options", "Print", "default", "possible"].map(|word| help.contains(word));
        assert!(help.contains("用法：") && !has_english.contains(&true), "{help}");
    }
    assert!(run(&["--lang=zh-CN", "help", "show"], "C").out.contains("空气质量"));
    assert!(run(&["-h"], "C").out.contains("Usage: weather-agent"));

    for (arguments, words) in [
        (&["ask", "x", "--units", "kelvin"][..], "不是單位制"),
        (&["ask", "x", "--provider", "groq"], "需要金鑰"),
        (&["config", "set", "locaton", "x"], "是不是 location"),
        (&["serve", "--http", "0.0.0.0:0"], "其他電腦"),
    ] {
        let refused = run(arguments, "zh_TW.UTF-8");
        assert!(refused.status == 2 && refused.err.contains(words), "{refused:?}");
    }
    fs::write(home.config_file(), "units = 'x'\nlang = 'zh-CN'").unwrap();
    assert!(run(&["ask", "x"], "C").err.contains("第 1 行：units: “x”不是单位制"));
}

#[test]
fn a_saved_clock_is_not_forgotten() {
    let home = Home::new();
    fs::write(home.config_file(), "now = '2026-03-11T04:00:00Z'").unwrap();
    for arguments in [&["doctor"][..], &["ask", "Oslo today"], &["show", "Oslo"]] {
        let done = finish(home.command(arguments).env_remove("WEATHER_AGENT_NOW"), b"");
        assert!(done.out.contains("fixed at 2026-03-11T04:00:00Z by config.toml:1"), "{done:?}");
    }
}

#[test]
fn the_first_releases_settings_are_read_and_its_cache_is_never_misread() {
    let home = Home::new();
    let folder = home.folder.path().join("cache");
    let saved = [
        ("provider", "ollama"),
        ("base_url", "http://127.0.0.1:9/v1"),
        ("model", "builtin"),
        ("tool_mode", "text"),
        ("location", "台中"),
        ("lang", "zh-CN"),
        ("units", "imperial"),
        ("open_meteo_url", &home.weather.url),
        ("cache_dir", folder.to_str().unwrap()),
    ];
    let text: String = saved.iter().map(|(key, value)| format!("{key} = {value:?}\n")).collect();
    fs::write(home.config_file(), &text).unwrap();
    let listed = home.run(&["config"]);
    assert!(
        listed.status == 0 && saved.iter().all(|(_, value)| listed.out.contains(value)),
        "{listed:?}"
    );
    let expected = home.run(&["ask", QUESTION]).out;
    assert!(expected.contains("东京") && expected.contains("°F"), "{expected}");

    // Its file had this name and this table, and other bytes in the rows.
    let (file, former) = (folder.join("replies-3.sqlite"), folder.join("replies-2.sqlite"));
    fs::rename(&file, &former).unwrap();
    rusqlite::Connection::open(&former)
        .unwrap()
        .execute("UPDATE replies SET reply = zeroblob(9000)", [])
        .unwrap();
    assert_eq!((home.run(&["ask", QUESTION]).out, home.weather.requests().len()), (expected, 2));
    assert!(!former.exists() && fs::read_to_string(home.config_file()).unwrap() == text);
}
