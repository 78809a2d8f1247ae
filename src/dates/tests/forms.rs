use super::{NOW, at, check, check_at, outcome};
use crate::dates::{resolve_for, when::LocalNow};

#[test]
fn digits() {
    check(
        "
        03-01 = 2026-03-01|2026/3/1|2026.3.1|20260301|２０２６／３／１|115/3/1|3/1/2026|3/1/26
        03-01 = 1 MAR 2026|1-Mar-26|Mar. 1st, 2026|2026年3月1日|民國115年3月1日|二〇二六年三月一號
        07-04 = 07/04|7-4|7.4|4th of July|July the fourth|jul. the 4th
        07-14 = 14/07|14.7.2026
        03-01..03-31 = 2026-03|3/2026|March 2026|2026年3月|115年3月
        1998-05-01..1998-05-31 = 98年5月|may '98|May nineteen ninety-eight
        2008-01-01..2008-12-31 = 2008|08年|兩千零八年|民國九十七年|two thousand and eight
        06-20 9..10 = 2026-06-20T09:30|2026-06-20 09:30:15|2026-06-20T01:00:00.250Z
        06-21 4..5 = 2026-06-20T20:00:00Z|2026-06-20T15:00-05:00|2026-06-21T02:00+0530
    ",
    );
}

#[test]
fn days_from_today() {
    check(
        "
        06-18 = today|今天|今日|  Today!  |for today, please|今天的
        06-18 now = now|right now|現在|目前|而家
        06-19 = tomorrow|tmrw|tommorow|明天|明 天|聽日|後一天|tomorrow, June 19|明天(6月19日)
        06-17 = yesterday|昨天|琴日|尋日|a day ago|past 昨天
        06-20 = the day after tomorrow|後天|in a couple of days|兩天後|2 days from now
        06-21 = 大後天|三日後|過三天|two days from tomorrow|in 3 days' time
        06-15 = 大前天|3天前|three days ago|two days before yesterday
        06-26 = a week from tomorrow|tomorrow week|a week on friday
        07-02 = in a fortnight|兩個星期後|2 weeks from today
        07-03 = 半個月後|in 2 weeks and 1 day
        2025-06-18 = 去年今天|this day last year|a year ago|一年前的今天
    ",
    );
}

#[test]
fn weekdays_and_weeks() {
    check(
        "
        06-18 = thursday|週四|coming 週四
        06-19 = Friday|fri|this friday|星期五|禮拜5|這週五|本周五|friday the 19th|6月19日(五)
        06-22 = monday|周一|next monday|下星期一|下週週一|monday next week|next week's monday
        06-26 = next friday|下週五|下個禮拜五
        06-15 = last monday|past 週一|這週一
        06-10 = 上週三|上個星期三|wednesday last week
        06-21 = 禮拜天|星期日
        06-28 = two sundays from now|下週日
        07-01 = 兩週後的週三|wednesday after next
        06-15..06-21 = this week|這禮拜|本週|the week|week 25|the week of june 17|6月17日那週
        06-29..07-05 = 下下週|the week after next|first week of july|7月第一週
        06-20..06-21 = the weekend|this weekend|週末|這個週末|週六和週日|sat-sun|週六日
        06-13..06-14 = last weekend|上週末
        07-04..07-05 = 下下週末|the weekend after next|first weekend of july
    ",
    );
}

#[test]
fn periods_and_their_stretches() {
    check(
        "
        05-01..05-31 = last month|上個月|May|五月份|last may
        2025-05-01..2025-05-31 = 去年5月|may last year|in the month of May 2025
        07-01..09-30 = next quarter|Q3|第三季|third quarter of 2026
        01-01..06-30 = 上半年|今年上半年|first half of the year|1st half of 2026
        06-01..08-31 = summer|今年夏天|今夏|this summer
        2025-12-01..02-28 = last winter|去年冬天|winter 2025
        06-21..06-30 = 月底|6月下旬|end of the month|late june
        07-01..07-10 = 下個月初|7月上旬|early July|the beginning of next month
        06-11..06-20 = mid-June|本月中旬
        06-16..06-30 = 下半月|second half of june
        06-18..06-21 = rest of the week|這週剩下的時間|until sunday
        01-01..06-18 = year to date|今年以來|so far this year
        2024-01-01..2024-03-31 = 2024年前三個月|the first 3 months of 2024
        06-30 = 本月最後一天|last day of the month|the 30th|30號
        07-31 = last friday of july|7月最後一個星期五
        06-18..06-20 = 未來3天|over the next three days|三天內|這幾天
        06-18..06-20 = next few days|next 2 or 3 days|未來兩到三天|3 day forecast
        06-11..06-17 = 過去一週|the past week|last 7 days|最近七天|in the last week|past 最近
        06-18..06-24 = coming 最近七天|未來一週|the coming week|一週
    ",
    );
}

#[test]
fn a_tense_picks_the_occurrence() {
    check(
        "
        04-01 = 4月1日|last 4月1日|past april 1
        2027-04-01 = coming 4月1日|next april 1
        2027-03-01 = 3月1日
        12-25 = christmas|next christmas|聖誕節
        2025-12-25 = last christmas|去年聖誕節|past 聖誕節
        06-12 = 12號
        07-10 = 10號
        2028-02-29 = feb 29
    ",
    );
    check_at("2027-01-10T09:00:00+08:00", "12-01..2027-02-28 = this winter|今年冬天|winter");
    check_at("2026-03-31T09:00:00+08:00", "02-28 = a month ago|上個月的今天");
}

#[test]
fn holidays_and_the_lunar_calendar() {
    check(
        "
        06-19 = 端午節|農曆五月初五|五月初五|農曆5/5|dragon boat festival
        02-17 = 2026年春節|今年農曆新年|農曆2026年正月初一|chinese new year 2026
        02-16 = 今年除夕|2026年除夕
        2027-02-05 = 除夕|臘月三十
        01-26 = 2026年臘八節
        09-24 = 中秋節前一天|the day before mid-autumn festival
        2025-07-25 = 2025年閏六月初一
        12-22 = 冬至|2026年冬至
        04-05 = 今年清明節|easter 2026
        2000-04-23 = easter 2000
        2038-04-25 = easter 2038
        1981-04-19 = easter 1981
        11-26 = Thanksgiving|感恩節
        11-28..11-29 = thanksgiving weekend
        09-05..09-06 = labor day weekend
        2027-05-09 = 明年母親節|Mother’s Day next year
        10-10 = 國慶日|雙十節
        10-01 = 国庆节|十一
        08-08 = 父親節
        06-21 = 父亲节|fathers day
    ",
    );
}

#[test]
fn hours() {
    check(
        "
        06-19 19..20 = 7 pm tomorrow|tomorrow 7 p.m.|明晚七點半|明天 19:45|tomorrow evening at 7
        06-19 12..18 = 明天下午|下午 明天|tomorrow in the afternoon
        06-18 18..30 = tonight|今晚|今晚上
        06-18 21..30 = late tonight|later tonight
        06-19 6..9 = early tomorrow morning
        06-19 5..9 = early tomorrow
        06-17 18..30 = last night|昨晚
        06-18 6..12 = this morning|今早|早上
        06-18 15..16 = 3點|at 3|half past three|quarter to 4|in 5 hours
        06-18 11..12 = 一個半小時後|in an hour
        06-19 0..1 = 今晚12點|midnight
        06-19 2..3 = 今晚兩點|coming 2 am
        06-17 15..16 = past 下午3點
        06-18 10..14 = the next 3 hours|未來三小時
        06-18 7..10 = the past 3 hours|過去三小時
        06-18..06-19 10..34 = next 24 hours|未來24小時
        06-17..06-18 10..34 = the last 24 hours|過去24小時
        06-18..06-20 = next 48 hours
        06-18..06-19 18..36 = 今晚到明早|tonight to tomorrow morning
        06-19..06-20 22..30 = friday 10pm to saturday 6am
        06-18..06-19 = this morning to tomorrow evening
        06-18 10..24 = rest of today|later today
        06-19 17..24 = tomorrow after 5pm|明天下午5點以後
        06-19 0..12 = tomorrow before noon
        06-18 15..17 = 3-5pm|下午3點到5點|15:00-17:00|between 3 and 5 pm
        06-19 15..17 = 明天下午3到5點|tomorrow from 3pm to 5pm|tomorrow between 3 and 5 pm
        06-18 22..26 = 10pm to 2am|晚上10點到凌晨2點
        06-19 6..18 = tomorrow morning and afternoon
    ",
    );
}

#[test]
fn seasons_are_half_a_year_apart_south_of_the_equator() {
    for (text, start, end) in [
        ("last summer", "2025-12-01", "2026-02-28"),
        ("今年冬天", "2026-06-01", "2026-08-31"),
        ("spring 2020", "2020-09-01", "2020-11-30"),
        ("今秋", "2026-03-01", "2026-05-31"),
        ("Q3", "2026-07-01", "2026-09-30"),
    ] {
        let when = resolve_for(text, None, LocalNow { now: at(NOW), latitude: -33.9 }).unwrap();
        assert_eq!([when.start.to_string(), when.end.to_string()], [start, end], "{text}");
    }
}

#[test]
fn ranges() {
    check(
        "
        07-03..07-05 = 2026-07-03..2026-07-05|7/3-7/5|Jul 3rd-5th|7月3日至5日|7月3到5號|從7月3號到7月5號
        07-03..07-05 = July 3-5|3–5 July|between the 3rd and 5th of July|july 3 through 5, 2026
        07-03..07-05 = from 3 to 5 next month|下個月3號~5號|在7月3日和5日之間
        06-22..06-24 = from monday to wednesday|下週一到三|mon-wed next week
        05-01..06-18 = 5月以來|2026年5月至今|since may
        06-19..06-22 = 週五到下週一|friday to monday
        06-18..06-19 = today and tomorrow|今明兩天|今天、明天
        06-19..06-21 = 明天起三天|明天到週日
        06-15..06-18 = since monday|從大前天開始
        2025-12-28..01-03 = dec 28 to jan 3, 2026|2025年12月28日到1月3日
        2025-03-01..2025-05-31 = march to may 2025|去年3到5月|2025年3-5月
    ",
    );
}

#[test]
fn dates_in_digits_follow_the_region_unless_the_rest_says_otherwise() {
    let here = LocalNow { now: at(NOW), latitude: 0.0 };
    for (text, region, start) in [
        ("03/01/2027", "GB", "2027-01-03"),
        ("3.7.", "de", "2026-07-03"),
        ("03/01/2027", "US", "2027-03-01"),
        ("7/3", "TW", "2026-07-03"),
        ("7/3號", "HK", "2026-07-03"),
        ("7/14", "GB", "2026-07-14"),
        ("2027/03/01", "GB", "2027-03-01"),
        ("Monday 03/01/2027", "GB", "2027-03-01"),
        ("11/01/2026 to 11/15/2026", "GB", "2026-11-01"),
    ] {
        let when = resolve_for(text, Some(region), here).unwrap();
        assert_eq!(when.start.to_string(), start, "{text} in {region}");
    }
    check(
        "
        11-01..11-15 = 01/11/2026 to 15/11/2026|1/11-15/11
        11-05..12-03 = 05/11/2026 to 03/12/2026
        2027-01-03 = Sunday 03/01/2027
        NoSuchDate = Tuesday 03/01/2027|3/1/2027(日)
        NotUnderstood = 15/11/2026 to 11/20/2026
    ",
    );
}

#[test]
fn no_part_of_a_time_is_dropped() {
    check(
        "
        06-19 19..21 = 明天下午七八點|明晚七八点钟
        06-18 11..13 = 十一二點
        06-12 22..23 = past Friday at 22h|last friday 22h30
        06-19 18..21 = Friday 6 to 9 pm|Friday 6-9 p.m.|6 to 9 pm Friday|2026-06-19 18:00-21:00
        06-19 19..22 = Friday 7 to 10 pm|Friday 7 to 10 in the evening
        DailyHours = this weekend at 5pm|週末下午|next week 3-5pm|下週一到週三早上|3-5 July at 9am|Friday 6pm for 3 days
        05-12 = 2nd Tuesday of the past month
        06-17 = 2 days before Friday|Friday minus 2 days
        06-19..06-21 = Friday for 3 days|Friday for 2 nights|6月19日起三天兩夜|tomorrow for 2 nights
    ",
    );
}

#[test]
fn refusals() {
    check(
        "
        NotUnderstood = |soonish|tomorrow in Paris|next|15|一點點|today and sunday|下週15號|天氣
        NoSuchDate = 2026-02-30|2月30日|13月1日|25:00|2025-02-29|monday 2026-06-19|2026年閏三月初一
        Reversed = 2026-07-05..2026-07-03|7月5日到7月3日|7月10日到5日|tomorrow to yesterday
        BeforeRecords = 1939-12-31|100 years ago|民國20年
        TooLong = 2024-01-01..2025-01-01|未來兩年
        1940-01-01..1940-12-31 = 1940
    ",
    );
    assert_eq!(outcome(&format!("{:200}", "today"), NOW), "06-18");
    assert_eq!(outcome(&format!("{:201}", "today"), NOW), "NotUnderstood");
}

#[test]
fn a_slip_does_not_move_the_date_by_months() {
    check(
        "
        06-20 = 6/20(六)|Saturday June 20|tomorrow, June 20
        NoSuchDate = 6/20(五)|Sunday June 20|tomorrow 9-5|明天 6/28
        11-01..12-31 = 年底|end of the year
        2027-01-01..2027-02-28 = 明年初
    ",
    );
    check_at("2026-06-18T00:30:00+08:00", "06-18 1..2 = 今晚1點|1 am tonight");
}

#[test]
fn an_english_tense_turns_a_chinese_date_as_it_does_an_english_one() {
    let pairs = "週一=Monday|星期三=Wednesday|禮拜四=Thursday|周五=Friday|週日=Sunday|週末=weekend|\
        週二早上=Tuesday morning|週一到週三=Monday to Wednesday|5月=May|7月3日=July 3|\
        夏天=summer|聖誕節=Christmas";
    for (chinese, english) in pairs.split('|').filter_map(|pair| pair.split_once('=')) {
        for tense in ["last", "past", "coming", "next", "this"] {
            for day in 15..22 {
                let now = format!("2026-06-{day}T10:20:00+08:00");
                let [ours, theirs] =
                    [chinese, english].map(|text| super::outcome(&format!("{tense} {text}"), &now));
                assert_eq!(ours, theirs, "{tense} {chinese} on {now}");
            }
        }
    }
}

#[test]
fn a_number_after_at_is_an_hour_and_no_day_of_the_month() {
    check("06-21 16..17 = Sunday at 4|sunday @ 4\n06-21 = Sunday 21");
}

#[test]
fn the_coming_hour_is_the_next_that_the_clock_shows() {
    check(
        "06-18 19..20 = coming 7 o'clock\n06-18 11..12 = coming 11 o'clock\n06-19 7..8 = coming 7am",
    );
    check_at("2026-06-18T22:20:00+08:00", "06-19 7..8 = coming 7 o'clock");
}

#[test]
fn just_after_midnight_tonight_is_the_night_under_way() {
    check_at(
        "2026-06-18T01:10:00+08:00",
        "06-18 1..6 = tonight|overnight|今晚\n06-19 18..30 = tomorrow night",
    );
    check_at("2026-06-18T05:10:00+08:00", "06-18 18..30 = tonight");
}

#[test]
fn a_holiday_that_several_countries_keep_is_the_askers_own() {
    let here = LocalNow { now: at(NOW), latitude: 0.0 };
    for (text, region, date) in [
        ("Mother's Day 2026", "GB", "2026-03-15"),
        ("Mother's Day 2026", "US", "2026-05-10"),
        ("Father's Day 2026", "AU", "2026-09-06"),
        ("Thanksgiving 2026", "CA", "2026-10-12"),
        ("Thanksgiving 2026", "TW", "2026-11-26"),
        ("2026年國慶", "HK", "2026-10-01"),
        ("2026年國慶", "US", "2026-10-10"),
        ("2026年父親節", "HK", "2026-06-21"),
    ] {
        assert_eq!(
            resolve_for(text, Some(region), here).unwrap().start.to_string(),
            date,
            "{text}"
        );
    }
}
