//! `show`, for the results that are not a place's plain weather.

use crate::cli::Home;

#[test]
fn every_result_has_a_picture() {
    let home = Home::new();
    let mut pictures = String::new();
    for line in [
        "Lisbon --climate",
        "台北 上個月 --climate",
        "Taipei next 3 days --sea",
        "Berlin tomorrow --air --details pollen",
        "Oslo tomorrow --vs Rome --vs yesterday",
        "Lima 2025-01-01..2025-02-28 --days-with high>35.5",
        "Taipei --when dry,wind<20 --for 3",
        "台北 週末 --when 野餐，氣溫超過40度",
        "Delhi tomorrow --when daylight",
        "Oslo next 3 days --details pressure,visibility",
        "Oslo tomorrow morning --details sunshine --wind-unit ms",
        "Lisbon May --climate --since 1990 --details rain",
        "Taipei 2026-03-17..2026-03-21 --details moon",
        "Yokohama tomorrow morning --sea --hourly",
    ] {
        let shown = home.run(&[&["show"], &line.split(' ').collect::<Vec<_>>()[..]].concat());
        assert_eq!((shown.status, &*shown.err), (0, ""), "{line}");
        pictures += &format!("$ show {line}\n{}\n", shown.out);
    }
    insta::assert_snapshot!(pictures);
}

#[test]
fn csv_has_the_rows_that_were_asked_for() {
    let home = Home::new();
    let rows = |line: &str| {
        let out =
            home.run(&[&["show", "--csv"], &line.split(' ').collect::<Vec<_>>()[..]].concat()).out;
        let mut reader = csv::Reader::from_reader(out.as_bytes());
        reader
            .deserialize()
            .map(Result::unwrap)
            .collect::<Vec<std::collections::HashMap<String, String>>>()
    };
    let afternoon =
        home.run(&["show", "台北", "明天下午", "--json"]).json()["weather"]["part"].take();
    let [row] = &rows("台北 明天下午")[..] else { panic!("one row") };
    assert_eq!(
        (&row["temp_min"], &row["from"][11..16]),
        (&afternoon["temp_min"].to_string(), "12:00")
    );
    for (line, count, column) in [
        ("Oslo tomorrow --details hourly,pressure", 24, "pressure"),
        ("Oslo 2025-01-01..2025-02-09 --hourly", 40 * 24, "temperature"),
        ("Oslo 2023-01-01..2024-02-01", 365 + 32, "temp_max"),
        ("Oslo --climate", 12, "mean_high"),
        ("Oslo yesterday --climate", 11, "precipitation"),
        ("Taipei next 3 days --sea", 3, "wave_height"),
        ("Berlin tomorrow --air --details pollen", 1, "birch"),
        ("Oslo --vs Rome", 2, "temp_max"),
    ] {
        let rows = rows(line);
        assert!(
            rows.len() == count && rows.iter().all(|row| row[column].parse::<f64>().is_ok()),
            "{line}"
        );
    }
}

#[test]
fn a_line_fits_a_status_bar() {
    let home = Home::new();
    let lines = [
        &["台北"][..],
        &["Oslo"],
        &["Rio de Janeiro", "tomorrow"],
        &["Oslo", "2026-08-01"],
        &["Santiago de Compostela"],
    ]
    .map(|words| home.run(&[&["show", "--line"], words].concat()).out);
    assert!(
        lines.iter().all(|line| unicode_width::UnicodeWidthStr::width_cjk(line.trim_end()) <= 40)
    );
    insta::assert_snapshot!(lines.concat());
}

#[test]
fn scripts_get_every_day_a_mark_for_excel_and_errors_as_json() {
    let home = Home::new();
    let long = home.run(&["show", "Oslo", "2025-01-01..2025-02-09", "--json"]).json();
    assert_eq!(long["weather"]["days"].as_array().unwrap().len(), 40);
    assert!(home.run(&["show", "台北", "--csv", "--bom"]).out.starts_with("\u{feff}date,"));
    for (arguments, kind, status) in [
        (["Xqzzy", "today"], "unknown_place", 3),
        (["--units", "x"], "settings", 2),
        (["--jsn", "x"], "settings", 2),
    ] {
        let failed = home.run(&[&["show", "--json"][..], &arguments].concat());
        assert_eq!((&failed.json()["error"]["kind"], failed.status), (&kind.into(), status));
    }
}
