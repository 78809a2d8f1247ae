use chrono::NaiveDate;

use super::{NOW, at, outcome};
use crate::dates::{days::TimeUnit, expression::Expression, parse::length, when::LocalNow};

fn here() -> LocalNow {
    LocalNow { now: at(NOW), latitude: 25.0 }
}

fn said(text: &str) -> Expression {
    Expression::parse(text, None, here()).unwrap_or_else(|| panic!("{text} is not read"))
}

/// Each line is what the edited text resolves to, ` = `, and inputs. ` & ` parts two arguments.
fn check(table: &str, edit: impl Fn(Expression, &str) -> Option<Expression>) {
    for (expected, inputs) in table.lines().filter_map(|line| line.trim().split_once(" = ")) {
        for input in inputs.split('|') {
            let (text, argument) = input.split_once(" & ").unwrap_or((input, ""));
            let edited = edit(said(text), argument).map(|edited| edited.to_string());
            let got = edited.as_ref().map_or("none".to_owned(), |text| outcome(text, NOW));
            assert_eq!(got, expected, "{input} became {edited:?}");
        }
    }
}

#[test]
fn a_past_tense_leaves_the_forecast_out() {
    let table = "
        06-15 = Monday|週一|this monday
        06-13..06-14 = this weekend|週末|Saturday to Sunday
        2025-07-03..2025-07-05 = 3-5 July|7月3日到5日
        06-01..06-18 = this month|六月|1-30 June
        05-21..05-31 = 月底
        06-21..06-30 = 這個月底
        06-11..06-17 = 最近|最近七天
        06-17..06-18 = 這兩天
        06-18..06-20 = next 3 days
        06-17 15..17 = 3-5pm
        06-18 6..12 = morning
        06-17 18..30 = at night
    ";
    check(table, |time, _| Some(time.looking_back(here())));
}

#[test]
fn a_future_tense_leaves_the_past_out() {
    let table = "
        06-19 6..7 = 6 am|早上六點
        06-19 7..9 = 7 to 9 am
        06-18 15..16 = 3 pm
        07-01..07-10 = 月初
        07-15 = 15號
        2027-05-01..2027-05-31 = May
        06-18..06-27 = 最近十天
        06-08..06-17 = 過去十天
    ";
    check(table, |time, _| Some(time.looking_ahead(here())));
}

#[test]
fn two_pieces_make_one_time() {
    let table = "
        06-20 12..18 = 後天 & 下午|下午 & 後天
        06-23 8..10 = Tuesday & 8 to 10 am|8-10am & Tuesday|Monday plus 1 day & 8-10am
        2025-03-03..2025-03-05 = last year & 3 to 5 March
        2025-10-10 = 去年 & 國慶日|國慶日 & 去年
        none = today & tomorrow|Monday to Friday & 5pm|3pm & 5pm
    ";
    check(table, |first, second| first.and(&said(second)));
}

#[test]
fn an_item_of_a_list_leans_on_the_one_before() {
    let table = "
        06-25 = 下週二 & 週四|next Tuesday & Thursday
        2025-05-09 = 3 May 2025 & the 9th|去年5月3日 & 5月9日
        06-19 18..19 = tomorrow at 8am & 6pm
        06-19 21..22 = 明晚 & 9點
        06-18 = tomorrow & today|週二 & 週四
    ";
    check(table, |first, second| Some(said(second).listed_after(&first)));
}

#[test]
fn days_last_follow_and_move() {
    let days = |count: &str| count.parse().unwrap();
    let table = "06-19..06-21 = Friday & 3|明天下午 & 3|tomorrow to next month & 3";
    check(table, |time, count| time.lasting(days(count), here()));
    let table = "06-22..06-23 = the weekend & 2|Friday for 3 days & 2|19-21 June & 2";
    check(table, |time, count| time.then(days(count), here()));
    let table = "
        05-01..05-31 = June|this month|6月1日到30日
        05-19 12..18 = 明天下午
        05-18 10..11 = now
    ";
    check(table, |time, _| time.shifted(-1, TimeUnit::Month, here()));
    let table = "
        2024-06-18 = today|Thursday June 18
        2024-09-17 = 中秋節|明年中秋
        2024-02-01..2024-02-29 = February|2026-02-01..2026-02-28
        2024-06-18..2024-06-20 = next 3 days
    ";
    check(table, |time, _| time.in_year(2024, here()));
}

#[test]
fn hours_on_several_days_come_apart() {
    let days = said("this weekend at 5pm")
        .each_day(here())
        .map(|day| outcome(&day.to_string(), NOW))
        .collect::<Vec<_>>();
    assert_eq!(days, ["06-20 17..18", "06-21 17..18"]);
    let last = said("下週一到週三早上").each_day(here()).last().unwrap();
    assert_eq!(outcome(&last.to_string(), NOW), "06-24 6..12");
}

#[test]
fn edited_text_stays_relative_and_the_rest_keeps_its_words() {
    let date = NaiveDate::from_ymd_opt(2026, 3, 1).unwrap();
    for (time, text) in [
        (said("下週五").looking_ahead(here()), "下週五"),
        (said("週一").looking_back(here()), "last monday"),
        (said("這個月").looking_back(here()), "this month to today"),
        (said("明天").then(2, here()).unwrap(), "tomorrow plus 1 day for 2 days"),
        (said("明天").at(&Expression::hours(7..9)).unwrap(), "tomorrow, at 07:00 to 09:00"),
        (Expression::days(date, date), "2026-03-01"),
        (Expression::past_days(7), "6 days ago to today"),
    ] {
        assert_eq!(time.to_string(), text);
    }
}

#[test]
fn lengths_count_days() {
    let days = ["三天两夜", "2 nights", "两晚", "3 days in rome", "a week", "2 hours"]
        .map(|text| length(text).map(|it| (it.days, it.bytes)));
    assert_eq!(days, [Some((3, 12)), Some((3, 8)), Some((3, 6)), Some((3, 6)), Some((7, 6)), None]);
    assert_eq!(
        ["一個禮拜", "next 3 days", "3日"].map(|text| said(text).length()),
        [Some(7), None, None]
    );
}
