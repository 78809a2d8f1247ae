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
fn adds_what_goes_without_saying() {
    check(&[
        ("is it colder than yesterday", "@ today+yesterday"),
        ("明天會比較熱嗎", "@ 明天+today"),
        ("when will it snow again", "@ next 14 days"),
        ("did it rain on monday", "@ last monday"),
        ("will it rain on March 1", "@ coming March 1"),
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
        ("is the smog bad", Topic::Air),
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
        assert!(!query.calls().is_empty());
    }
}
