use proptest::prelude::*;

use super::*;

fn now() -> DateTime<FixedOffset> {
    "2026-03-11T12:00:00Z".parse().unwrap()
}

fn alone(question: &str) -> Option<Query> {
    read(question, &Context::default(), now())
}

/// `places @ dates`, each joined by `+`.
fn where_and_when(query: &Query) -> String {
    format!("{} @ {}", query.places.join("+"), query.dates.join("+")).trim().to_owned()
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let misread = cases.iter().filter_map(|&(question, expected)| {
        let got = alone(question).map(|query| where_and_when(&query));
        (got.as_deref() != Some(expected)).then(|| format!("{question}: {got:?}"))
    });
    assert_eq!(misread.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn passes_on_the_askers_own_words() {
    check(&[
        ("臺南後天會不會下雨", "臺南 @ 後天"),
        ("後天台北下午會下雨嗎", "台北 @ 後天 下午"),
        ("佛罗里达 州 下 周 有 雷雨 吗", "佛罗里达州 @ 下周"),
        ("ＴＯＫＹＯ　ＷＥＡＴＨＥＲ", "ＴＯＫＹＯ @"),
        ("I'm off to Lisbon. Can you get the weather there for 5 April?", "Lisbon @ 5 April"),
        ("any frost in my area on friday", "@ friday"),
        ("台北明天", "台北 @ 明天"),
        ("給我十天的預報", "@ 十天"),
        ("早晚溫差大嗎", "@"),
        ("What is Tokyo usually like in April?", "Tokyo @ April"),
        ("fog in n. y. c. today", "nyc @ today"),
    ]);
}

#[test]
fn a_name_may_be_made_of_other_words() {
    check(&[
        ("日照明天会下雨吗", "日照 @ 明天"),
        ("霧峰會下雨嗎", "霧峰 @"),
        ("is it cold in nice", "nice @"),
        ("is it nice in Oslo", "Oslo @"),
        ("humidity in OK", "OK @"),
        ("Is it cloudy in Cold Spring, New York", "Cold Spring, New York @"),
        ("Will it rain on Christmas Island next week", "Christmas Island @ next week"),
        ("Hi, I'm John. Is it windy?", "@"),
        ("我女兒明天上學要穿外套嗎", "@ 明天"),
    ]);
}

#[test]
fn a_name_does_not_lose_its_last_character_to_a_day() {
    check(&[
        ("昆明天气", "昆明 @"),
        ("長春天氣如何", "長春 @"),
        ("宁夏天气", "宁夏 @"),
        ("崇明天气", "崇明 @"),
        ("日本週末天氣", "日本 @ 週末"),
        ("里斯本周末天气", "里斯本 @ 周末"),
        ("加拿大後天冷嗎", "加拿大 @ 後天"),
        ("台北大後天冷嗎", "台北 @ 大後天"),
        ("上海上周末天气", "上海 @ 上周末"),
        ("香港明天後天天氣", "香港 @ 明天後天"),
        ("泰顺天气", "泰顺 @"),
        ("巴黎明天會下雨嗎", "巴黎 @ 明天"),
        ("福清明天冷吗", "福清 @ 明天"),
        ("坎昆明天热吗", "坎昆 @ 明天"),
        ("台北黎明幾度", "台北 @ 黎明"),
        ("昆明天冷吗", "昆明 @"),
        ("昆明明天天气", "昆明 @ 明天"),
        ("洛阳明天气温", "洛阳 @ 明天"),
        ("贵阳明天下雨吗", "贵阳 @ 明天"),
        ("3月20日到3月22日昆明天气如何？", "昆明 @ 3月20日到3月22日"),
    ]);
}

/// No name may be lost to a time or to a word of the question that it runs into.
#[test]
fn reads_the_name_of_every_large_town() {
    let mut misread = Vec::new();
    for row in include_str!("../../data/places.tsv").lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        if cells[1] != "town"
            || cells[12].is_empty()
            || cells[9].parse::<u64>().unwrap() < 2_000_000
        {
            continue;
        }
        let name = cells[12];
        for (question, date) in [
            (format!("{name}天气"), ""),
            (format!("{name}明天会下雨吗"), " 明天"),
            (format!("{name}后天多少度"), " 后天"),
            (format!("{name}周末天气"), " 周末"),
        ] {
            let got = alone(&question).map(|query| where_and_when(&query));
            if got != Some(format!("{name} @{date}")) {
                misread.push(format!("{question}: {}", got.unwrap_or_default()));
            }
        }
    }
    assert_eq!(misread, [""; 0]);
}

#[test]
fn compares_like_with_like() {
    check(&[
        ("Compare Berlin, Prague and Warsaw this weekend", "Berlin+Prague+Warsaw @ this weekend"),
        ("比較台北和高雄", "台北+高雄 @"),
        ("Is Rome warmer today than last year?", "Rome @ today+last year today"),
        ("is it colder than last year", "@ today+last year today"),
        ("這個月比去年熱嗎", "@ 這個月+2025-03-01 to 2025-03-31"),
        ("今年比去年熱嗎", "@ 今年+去年"),
        ("will it warm up next week", "@ next week+today"),
        ("明天早上和晚上幾度", "@ 明天早上+tomorrow 晚上"),
    ]);
}

#[test]
fn tells_the_kind_of_answer() {
    for (question, form, is_closed) in [
        ("最近哪幾天有雨", Form::Days, false),
        ("which days will it snow", Form::Days, false),
        ("哪天下雨最多", Form::Which, false),
        ("哪天最熱", Form::Which, false),
        ("上周下了多少雨", Form::Open, false),
        ("這幾天會下雨嗎", Form::Open, true),
    ] {
        let got = alone(question).map(|query| (query.form, query.is_closed));
        assert_eq!(got, Some((form, is_closed)), "{question}");
    }
}

#[test]
fn an_unknown_place_or_time_is_not_dropped() {
    check(&[
        ("is it raining in zorbleton", "zorbleton @"),
        ("zorbleton weather", "zorbleton @"),
        ("is it raining on the zorble bay", "zorble bay @"),
        ("Fog in Zorbleton in the state of Ohio?", "Zorbleton, Ohio @"),
        ("瓦干達明天會下雨嗎", "瓦干達 @ 明天"),
        ("咕噜咕噜镇的天气", "咕噜咕噜镇 @"),
        ("will it snow in Oslo on my birthday", "Oslo @ my birthday"),
        ("weather in Oslo for zorble day", "Oslo @ zorble day"),
    ]);
}

#[test]
fn a_weekday_is_the_nearest_one_on_the_side_of_the_tense() {
    let english = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    let monday: DateTime<FixedOffset> = "2026-03-09T12:00:00Z".parse().unwrap();
    for today in 0..7 {
        let now = monday + chrono::TimeDelta::days(today);
        let days_ahead = |question: &str| {
            let query = read(question, &Context::default(), now).unwrap();
            let when = crate::dates::resolve(&query.dates[0], now).unwrap();
            [when.start, when.end].map(|day| (day - now.date_naive()).num_days())
        };
        for (day, (name, numeral)) in (0..).zip(english.iter().zip("一二三四五六日".chars()))
        {
            let (back, ahead) = (-(today - day).rem_euclid(7), (day - today).rem_euclid(7));
            let mut pairs =
                vec![[format!("did it rain on {name}"), format!("will it rain on {name}")]];
            for week in ["週", "周", "星期", "禮拜"] {
                for part in ["", "早上"] {
                    pairs.push(
                        ["下雨了嗎", "會下雨嗎"].map(|verb| format!("{week}{numeral}{part}{verb}")),
                    );
                }
            }
            for [past, future] in pairs {
                assert_eq!(days_ahead(&past), [back; 2], "{past} on {now}");
                if ahead > 0 {
                    assert_eq!(days_ahead(&future), [ahead; 2], "{future} on {now}");
                }
            }
        }
        let weekend = if today < 5 { [-2 - today, -1 - today] } else { [5 - today, 0] };
        for question in ["週末下雨了嗎", "did it rain at the weekend"] {
            assert_eq!(days_ahead(question), weekend, "{question} on {now}");
        }
        assert_eq!(days_ahead("這週下過雨嗎"), [-today, 0], "{now}");
    }
}

#[test]
fn adds_what_goes_without_saying() {
    check(&[
        ("is it colder than yesterday", "@ today+yesterday"),
        ("明天會比較熱嗎", "@ 明天+today"),
        ("when will it snow again", "@ next 14 days"),
        ("did it rain on monday", "@ last monday"),
        ("how much snow fell overnight", "@ yesterday overnight"),
        ("will it rain on March 1", "@ coming March 1"),
        ("will it be cold at 6 am", "@ coming 6 am"),
        ("早上會下雨嗎", "@ 接下來的早上"),
        ("今天早上會下雨嗎", "@ 今天早上"),
        ("will it rain this morning", "@ this morning"),
        ("did it snow this week", "@ this week so far"),
        ("這個月下了多少雨", "@ 這個月至今"),
        ("how much rain have we had this month", "@ this month so far"),
        ("was it raining at 3 pm", "@ past 3 pm"),
        ("下午下雨了嗎", "@ past 下午"),
        ("did it rain this afternoon", "@ this afternoon"),
        ("上旬會下雨嗎", "@ 下月上旬"),
        ("has it rained this week", "@ this week so far"),
        ("how was the weather this weekend", "@ last weekend"),
        ("what was the forecast for the next 3 days", "@ next 3 days"),
        ("最近下過雨嗎", "@ past 最近"),
        ("這幾天下了多少雨", "@ past 這幾天"),
        ("月初會下雨嗎", "@ 下月初"),
        ("月底下雨了嗎", "@ 上月底"),
        ("年初會下雪嗎", "@ 明年初"),
        ("年底下過雪嗎", "@ 去年底"),
        ("這週下過雨嗎", "@ 這週至今"),
        ("这周是不是要降温了啊", "@ 这周"),
        ("我查了一下，这周的天气怎么样", "@ 这周"),
        ("I was wondering about the weather this week", "@ this week"),
        (
            "is Sydney colder this winter than last year",
            "Sydney @ this winter+2025-06-01 to 2025-08-31",
        ),
        ("was this January wetter than last January", "@ this January+2025-01-01 to 2025-01-31"),
        ("高雄跟台南明天哪邊比較熱", "高雄+台南 @ 明天"),
    ]);
}

#[test]
fn finds_the_topic_without_a_word_for_weather() {
    for (question, topic) in [
        ("出門要不要帶傘", Topic::Umbrella),
        ("後天冷不冷", Topic::Cold),
        ("今天可以曬棉被嗎", Topic::Laundry),
        ("週六適合野餐嗎", Topic::Outdoors),
        ("明天會超過三十度嗎", Topic::Temperature),
        ("明天會停班停課嗎", Topic::DayOff),
        ("should I take a scarf to Oslo", Topic::Coat),
        ("when does it get dark", Topic::Sunset),
        ("要穿什麼", Topic::Clothing),
        ("I'm flying to Lisbon on Monday, what should I pack?", Topic::Clothing),
        ("今天需要開暖氣嗎", Topic::Cold),
        ("澎湖的風浪", Topic::Wind),
        ("will I need to scrape my windshield in the morning", Topic::Frost),
        ("will school be closed for snow tomorrow", Topic::DayOff),
        ("should I go running tomorrow", Topic::Outdoors),
        ("is the smog bad", Topic::Air),
        ("today's high", Topic::High),
        ("what will tomorrow's low be in Oslo?", Topic::Low),
        ("what was Friday’s low in Oslo?", Topic::Low),
        ("what's Tokyo's high", Topic::High),
        ("will it go below 5 tonight", Topic::Temperature),
    ] {
        assert_eq!(alone(question).map(|query| query.topics), Some(vec![topic]), "{question}");
    }
}

#[test]
fn declines_other_subjects() {
    let questions = "play purple rain|find The Perfect Storm|add stormy weather to my playlist|\
        what time is it in Lima|set the thermostat to 70 degrees|what temperature do I bake salmon at|\
        trains to Leeds tomorrow|Boston to Denver tomorrow|remind me to take an umbrella|\
        best hot dogs in Chicago|compare iPhone and Pixel|风暴英雄怎么玩|幾點停|幫我開暖氣|\
        any travel warnings for Peru|that's cool|what is the sales forecast for March|\
        明天台中到花蓮的火車|我想聽下雨天|把空调调到二十六度|讲个冷笑话|你冷嗎|風濕怎麼治療|明天呢|天气用英语怎么说|";
    let answered = questions.split('|').filter(|question| alone(question).is_some());
    assert_eq!(answered.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_follow_up_keeps_what_it_does_not_restate() {
    let mut context = Context::default();
    for (question, expected, topics) in [
        ("東京今天會下雨嗎", "東京 @ 今天", &[Topic::Rain][..]),
        ("那明天呢", "東京 @ 明天", &[Topic::Rain]),
        ("大阪呢？", "大阪 @ 明天", &[Topic::Rain]),
        ("會冷嗎", "大阪 @ 明天", &[Topic::Cold]),
        ("比札幌冷嗎", "大阪+札幌 @ 明天", &[Topic::Cold]),
        ("what about here?", "@ 明天", &[Topic::Cold]),
        ("weather in Lima", "Lima @", &[]),
        ("and the weekend?", "Lima @ weekend", &[]),
        ("in Fahrenheit", "Lima @ weekend", &[]),
    ] {
        let query = read(question, &context, now()).unwrap();
        assert_eq!((where_and_when(&query).as_str(), &query.topics[..]), (expected, topics));
        context.query = Some(query);
    }
    assert_eq!(context.query.as_ref().unwrap().units, Some(Units::Imperial));
    assert_eq!(read("book a flight there tomorrow", &context, now()), None);
}

#[test]
fn a_follow_up_may_leave_most_unsaid() {
    for (first, second, expected) in [
        ("西安明天下午天气", "晚上呢", Some("西安 @ tomorrow 晚上")),
        ("Oslo weather on Friday", "and in the evening?", Some("Oslo @ 2026-03-13 evening")),
        ("Oslo weather on Friday", "and tonight?", Some("Oslo @ tonight")),
        ("昆明今天多少度", "去年呢", Some("昆明 @ 去年 today")),
        ("台南明天要帶傘嗎", "那外套呢", Some("台南 @ 明天")),
        ("杭州下雨吗", "几点停", Some("杭州 @ next 3 days")),
        ("杭州下雨吗", "明天还下吗", Some("杭州 @ 明天")),
        ("广州下周天气", "哪天最热", Some("广州 @ 下周")),
        ("weather in Portland", "no, I meant Portland Maine", Some("Portland Maine @")),
        ("杭州下雨吗", "东京现在几点", None),
        ("rain in Oslo", "stop", None),
        ("rain in Oslo", "that's cool", None),
    ] {
        let context = Context { query: alone(first), wants_place: false };
        let got = read(second, &context, now()).map(|query| where_and_when(&query));
        assert_eq!(got.as_deref(), expected, "{second}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn reads_any_text(text in "\\PC{0,60}|[a-zA-Z0-9 ',.°天度在的-]{0,60}") {
        has_only_named_arguments(&text);
    }

    #[test]
    fn reads_its_own_words_in_any_order(words in prop::collection::vec(any_word(), 0..14)) {
        has_only_named_arguments(&words.join(" "));
        has_only_named_arguments(&words.concat());
    }
}

fn any_word() -> impl Strategy<Value = String> {
    let others =
        "東京 安徽 Paris Texas OK St. Zorb 咕嚕 明天 下午 Friday now Winter 30 五 , . 's - of";
    let known: Vec<_> =
        lexicon::all().filter(|(word, _)| *word != Plain).map(|(_, text)| text).collect();
    let others: Vec<_> = others.split(' ').map(str::to_owned).collect();
    prop_oneof![prop::sample::select(known), prop::sample::select(others)]
}

/// An empty place or date would be taken for the asker's location, or for today.
fn has_only_named_arguments(text: &str) {
    let earlier = Context { query: alone("rain in Oslo tomorrow"), wants_place: true };
    for query in [alone(text), read(text, &earlier, now())].into_iter().flatten() {
        assert!(
            query.places.iter().chain(&query.dates).all(|words| !words.is_empty()),
            "{query:?}"
        );
    }
}

#[test]
fn a_high_that_is_no_temperature_is_declined() {
    for question in ["what is today's high score", "Friday's low prices"] {
        assert!(alone(question).is_none(), "{question}");
    }
}
