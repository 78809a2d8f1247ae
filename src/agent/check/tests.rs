use proptest::prelude::*;

use super::{fixtures::Row, *};
use crate::{lang::Lang, testing::seeded};

fn check(answer: &str, reports: &[&Report], question: &str) -> Vec<String> {
    unbacked(answer, &Evidence { reports, questions: &[question], units: Units::Metric })
}

#[track_caller]
fn assert_backed(report: &str, answers: &[&str]) {
    let report = fixtures::report(report);
    for answer in answers {
        assert!(has_figures(answer), "{answer}");
        assert_eq!(check(answer, &[&report], ""), [""; 0], "{answer}");
    }
}

#[track_caller]
fn assert_unbacked(report: &str, cases: &[(&str, &str)]) {
    let report = fixtures::report(report);
    for &(answer, figure) in cases {
        assert_eq!(check(answer, &[&report], ""), [figure], "{answer}");
    }
}

#[test]
fn names_each_unbacked_figure_once_as_written() {
    assert_unbacked(
        "tokyo",
        &[
            ("It is **47** °C, yes, 47 °C.", "47 °C"),
            ("週三三十五度", "三十五度"),
            ("最高４０℃", "４０℃"),
            ("降雨機率百分之九十九", "百分之九十九"),
            ("from 12–28°C", "12–28°C"),
            ("one hundred and five degrees Fahrenheit", "one hundred and five degrees Fahrenheit"),
            ("AQI 一百零五", "一百零五"),
            ("It cools to 30", "30"),
            ("30 vs. 12°C", "30 vs. 12°C"),
            ("Highs:\r\n- Monday 12\r\n- Tuesday 25", "25"),
        ],
    );
}

#[test]
fn matches_by_kind() {
    assert_backed("tokyo", &["humidity 47", "47% humidity", "☔ 85% 💧 47%", "濕度因下雨升到 81%"]);
    assert_unbacked(
        "tokyo",
        &[
            ("47°C", "47°C"),
            ("a 47% chance of rain", "47%"),
            ("濕度 85%", "85%"),
            ("47 mm", "47 mm"),
            ("12.6 cm of snow", "12.6 cm"),
            ("UV index 12", "12"),
            ("AQI 47", "47"),
        ],
    );
}

#[test]
fn kinds_that_no_tool_gives_are_unbacked() {
    assert_unbacked(
        "tokyo",
        &[
            ("Pressure is 1,013 hPa", "1,013 hPa"),
            ("能見度 10 公里", "10 公里"),
            ("The dew point is 12°C", "12°C"),
            ("雲量 85%", "85%"),
        ],
    );
}

#[test]
fn tells_a_minus_from_a_dash() {
    assert_backed("tokyo", &["4-12°C", "4°C-12°C", "4 - 12°C", "- 12°C", "Tokyo-12°C", "4度-12度"]);
    assert_backed(
        "harbin",
        &["-18--8°C", "最低温度-18度", "零下8到18度", "8 to 18 below zero", "攝氏-8度"],
    );
    assert_unbacked("tokyo", &[("-12°C", "-12°C"), ("零下十二度", "零下十二度")]);
    assert_unbacked("harbin", &[("18°C", "18°C")]);
}

#[test]
fn allows_rounding_to_the_precision_written() {
    assert_backed(
        "compare",
        &["32.4°C", "32°C", "38°C", "39°C", "about 40°C", "三十多度", "十几度"],
    );
    assert_unbacked("compare", &[("32.6°C", "32.6°C"), ("33°C", "33°C"), ("四十多度", "四十多度")]);
}

#[test]
fn a_bound_needs_data_just_on_its_side() {
    assert_backed("compare", &["under 35°C", "won't go above 35°C", "不會到 35 度", "三十度以上"]);
    assert_unbacked(
        "compare",
        &[("over 40°C", "40°C"), ("under 50°C", "50°C"), ("不低於 40 度", "40 度")],
    );
}

#[test]
fn converts_only_to_a_unit_that_is_named() {
    assert_backed(
        "compare",
        &["90°F", "華氏 90 度", "In Fahrenheit, a high of 90", "1/2 inch of rain"],
    );
    assert_unbacked("compare", &[("90 度", "90 度"), ("32°F", "32°F"), ("50 mph", "50 mph")]);
    assert_backed("chicago", &["72 degrees", "22°C"]);
    assert_unbacked("chicago", &[("22 degrees", "22 degrees")]);
}

#[test]
fn differences_and_sums_need_their_wording() {
    assert_backed(
        "compare",
        &["19.3°C warmer", "高 19.3°C（34.7°F）", "溫差 6.3 度", "15.9 mm in all"],
    );
    assert_unbacked(
        "compare",
        &[
            ("It is 19.3°C", "19.3°C"),
            ("66.7°F warmer", "66.7°F"),
            ("32.4°C warmer than London", "32.4°C"),
            ("比倫敦高 32.4 度", "32.4 度"),
            ("15.9 mm", "15.9 mm"),
        ],
    );
}

/// One wet day of 4.4 to 9.1 °C, with no snow.
fn one_day() -> Report {
    fixtures::days(&[[4.4, 9.1, 1.2, 6.0, 88.0, 24.3, 90.0, 0.0, 18.0, 41.0, 1.0]], Units::Metric)
}

#[test]
fn reads_a_figure_however_it_is_written() {
    for (form, right, wrong) in [
        ("Tokyo reached # yesterday.", "9", "35"),
        ("Tokyo only got up to #.", "9", "12"),
        ("Tokyo hit # on Monday", "nine", "thirty-five"),
        ("It was # in Tokyo yesterday.", "9.1", "35"),
        ("Tokyo was about # yesterday.", "9.1", "35"),
        ("It's # and wet.", "4.4", "-3"),
        ("東京昨天達到 #。", "9", "35"),
        (r"$#^\circ C$", "9", "35"),
        (r"\(#\,^{\circ}\mathrm{C}\)", "9.1", "35"),
        (r"$#\text{ mm}$", "24.3", "50"),
        (r"humidity $#\%$", "88", "50"),
        ("#&deg;C", "9", "35"),
        ("#&nbsp;&#176;C", "9", "35"),
        ("#&#x2103;", "9", "35"),
        ("<b>#</b><sup>o</sup>C", "9", "35"),
        ("# °C", "9,1", "35,9"),
        ("# °C", "4,4–9,1", "4,4–35,4"),
        ("14:00,#°C", "9", "35"),
        ("#度", "9點1", "35點9"),
        ("#度", "九", "廿九"),
        ("#度", "四", "卅四"),
        ("#毫米", "廿四", "卅"),
        ("# of rain", "an inch", "a foot"),
        ("# of snow", "0 feet", "a foot"),
        ("# of fresh snow", "0 m", "half a metre"),
        ("It snowed #.", "0 ft", "2 ft"),
        ("積雪#", "0 公分", "半公尺"),
        ("下了#的雪", "0 公分", "一米深"),
    ] {
        let [right, wrong] = [right, wrong].map(|figure| form.replacen('#', figure, 1));
        assert!(has_figures(&right), "{right}");
        assert_eq!(check(&right, &[&one_day()], ""), [""; 0], "{right}");
        assert_eq!(check(&wrong, &[&one_day()], "").len(), 1, "{wrong}");
    }
}

#[test]
fn a_days_spread_backs_only_words_about_that_day() {
    for answer in [
        "a 5°C swing",
        "溫差比較大（5 度）",
        "天氣較冷 9 度",
        "It went from 4°C to 9°C, a rise of 5 degrees.",
        "昨天溫差 5 度",
        "日夜溫差不小，約 5 度",
        "The afternoon was 5°C warmer than the morning.",
        "白天比清晨高 5 度",
        "It cooled overnight, dropping 5 degrees.",
        "It felt 3°C colder than the actual temperature.",
        "體感比實際低 3 度",
    ] {
        assert_eq!(check(answer, &[&one_day()], ""), [""; 0], "{answer}");
    }
    for answer in [
        "5°C warmer than the day before",
        "5°C warmer than yesterday morning",
        "The afternoon was 5°C warmer than Osaka.",
        "It was 5°C warmer.",
        "The high was up 5°C from yesterday.",
        "昨天氣溫上升 5 度",
        "a 5°C difference from the day before",
        "5°C above normal",
        "9°C above the seasonal average",
        "比前天高 5 度",
        "下午比大阪高 5 度",
        "較常年偏高 5 度",
        "和前天相差 5 度",
    ] {
        assert_eq!(check(answer, &[&one_day()], "").len(), 1, "{answer}");
    }
}

#[test]
fn a_general_rule_passes_but_hides_no_claim() {
    assert_backed(
        "tokyo",
        &["It is 12°C. Take care if it goes above 35°C.", "12 度。超過 35 度時要小心"],
    );
    assert_unbacked(
        "tokyo",
        &[("If you go out, it is over 35°C", "35°C"), ("It will be 35°C when you land", "35°C")],
    );
}

#[test]
fn the_tools_own_text_passes() {
    for name in ["taipei", "tokyo", "harbin", "chicago", "compare", "air"] {
        let report = fixtures::report(name);
        for lang in [Lang::En, Lang::ZhTw, Lang::ZhCn] {
            assert_backed(name, &[&report.text(lang)]);
        }
    }
}

#[test]
fn a_question_backs_its_own_kind() {
    assert_eq!(check("不會到 40 度", &[], "會有四十度嗎"), [""; 0]);
    assert_eq!(check("Yes, 5° warmer.", &[], "Is it 5 degrees warmer?"), [""; 0]);
    assert_eq!(check("It is 40°C", &[], "Is the humidity 40%?"), ["40°C"]);
    assert_eq!(check("It is 40°C", &[], "And in 40 days?"), ["40°C"]);
}

#[test]
fn other_numbers_are_no_figures() {
    for text in [
        "",
        "氣溫 3 天內回升，穿 2 件",
        "UV is strong, so wear SPF 50",
        "PM2.5 和 PM10 都不高",
        "氣溫一度下降，十分寒冷",
        "三級古蹟",
        "戴 KN95 口罩",
        "vitamin C 500",
        "100% cotton",
        "1. Tokyo\n2. Osaka",
        "25.03°N, 121.56°E",
        "北緯 25 度",
        "The high comes at 14:30 on 2026-03-10",
        "最高溫在 3/11",
        "Low on March 12",
        "氣溫在下午三點二十分最高",
        "天氣 180 度大轉變",
        "the wettest since the 1990s",
        "a 10 km hike",
        "冷氣設定 26 度",
        "I can look 16 days ahead",
        "週三、週四有雨",
        "The answer is 42.",
        "Today is the 13th, so it is 14 days away",
        "It's 25 km from here",
        "It is 14:00 on 13 March",
        "Options 1,2,3",
        "There are 15 in the list",
        "Snow lies above 1,500 m",
        "It is a foot from the door",
        "Rain peaks at 3",
        "Winds ease in 2 to 3 hours",
    ] {
        assert_eq!(check(text, &[], ""), [""; 0], "{text}");
        assert!(!has_figures(text), "{text}");
    }
}

#[test]
fn copes_with_long_answers_and_many_reports() {
    let rows: Vec<Row> = (0..366).map(|day| [f64::from(day) / 10.0; 11]).collect();
    let year = fixtures::days(&rows, Units::Metric);
    let answer = "12°C, 90°C warmer, 9,999 mm in all. ".repeat(1000) + &"a1".repeat(20_000);
    assert_eq!(check(&answer, &[&year; 40], ""), ["90°C", "9,999 mm"]);
}

fn scraps() -> impl Strategy<Value = String> {
    const SCRAPS: &str = "0 1 12 70s 999999999999 1,000 . - − ~ / : | \n |-| ** ( ° °F % 度 級 成 零下 \
        十 百 千 二 零 点 幾 多 週 風 溫差 比 high below minus twenty hundred point half in inch a foot 半 廿 , \\circ &# &deg; <b> was than ½ é ｶﾞ";
    let scraps: Vec<_> = SCRAPS.split(' ').chain([" "; 8]).collect();
    prop::collection::vec(prop::sample::select(scraps), 0..40).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn never_panics(text in prop_oneof![4 => scraps(), 1 => any::<String>()]) {
        prop_assert_eq!(check(&text, &[], "").is_empty(), !has_figures(&text));
        check(&text, &[&fixtures::report("harbin")], &text);
    }

    #[test]
    fn a_figure_from_the_report_passes_and_one_beyond_it_does_not(
        tenths in -600..1200, amount in 0..3000, percent in 0..=100, decimals in 0..2usize,
        is_metric: bool,
    ) {
        let (t, amount, percent) = (f64::from(tenths) / 10.0, f64::from(amount) / 10.0, f64::from(percent));
        let (units, degree, rain, speed) = if is_metric {
            (Units::Metric, "°C", "mm", "km/h")
        } else {
            (Units::Imperial, "°F", "inches", "mph")
        };
        let row = [t, t, t, t, percent, amount, percent, 0.0, amount, amount, amount];
        let report = fixtures::days(&[row], units);
        for shift in [0.0, 2.0] {
            let [t, amount, percent] = [t, amount, percent].map(|v| format!("{:.decimals$}", v + shift));
            for answer in [
                format!("It is {t}{degree}."), format!("氣溫{t}度"), format!("a high of {t}"),
                format!("{amount} {rain} of rain"), format!("Wind: {amount} {speed}"),
                format!("濕度 {percent}%"), format!("降水概率{percent}％"), format!("UV {amount}"),
            ] {
                prop_assert_eq!(check(&answer, &[&report], "").is_empty(), shift == 0.0, "{}", answer);
            }
        }
    }
}
