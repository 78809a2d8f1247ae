//! Logic, conditions, times to do things and turns.

use proptest::prelude::*;

use super::*;
#[test]
fn logic_is_kept() {
    check(
        parts,
        "Will it rain in both Dublin and Lima tomorrow? => All legs, Any days: wet
        明天台北或台中會下雨嗎 => Any legs, Any days: wet
        台北和台中週末都不會下雨嗎 => All legs, All days: dry
        is it going to be sunny every day next week => All legs, All days: sunny
        will it be dry on any day next week => All legs, Any days: dry
        any day next week with wind under 10 mph and no rain? => All legs, Any days: wind_speed_max<10mph, dry
        下週除了週三還會下雨嗎 => Any legs, Any days except 3/18: wet
        will it be dry and above 15 tomorrow => All legs, All days: dry, temp_max>15°C
        will it stay dry and above 15 tomorrow => All legs, All days: dry, temperature>15°C
        will it be sunny and above 18 in Seville => All legs, All days: sunny, temp_max>18°C
        明天整天都不會超過35度嗎 => All legs, All days: temperature<=35°C
        will it be dry and over 70 tomorrow => All legs, All days: dry, temp_max>70°F
        沒下雨而且風速低於每小時38公里嗎 => All legs, All days: dry, wind_speed_max<38km/h
        is it ok to sail at 3pm? my limit is 30 knots => All legs, All days: wind_speed_max<=30kn
        will it rain in both Oslo and Rome tomorrow >> and on Friday? => All legs, Any days: wet
        Is Rome as warm as Athens? => Temperature AtLeastAs(1.0)
        will it be over 30 and humid tomorrow => All legs, All days: temp_max>30°C, humid
        will Oslo be warmer than Rome by more than 5 degrees => Temperature +1 by Above 5
        weather and air quality in Tokyo => Tell [Temperature, Air]
        Delhi temperature and pollution => Tell [Temperature, Air]
        明天沒有今天熱嗎 => Temperature -1 by Above 0
        明天都在20度以上嗎 => Limit temp_min>=20°C ?
        明天跟今天一樣冷嗎 => Temperature Alike
        will Oslo be more than 5 degrees colder than Rome => Temperature -1 by Above 5
        明天台北會比東京高3度以上嗎 => Temperature +1 by AtLeast 3",
    );
}

#[test]
fn a_limit_that_is_told_the_other_way_round_is_turned() {
    check(
        parts,
        "I can't handle anything over 30 degrees, is Friday safe for me? => All legs, All days: temperature<=30°C
        We cancel if there's more than 5 mm of rain. Is Sunday still on? => All legs, All days: precipitation<=5mm
        低於20度我就不想跑步，明天可以跑步嗎 => All legs, All days: temperature>=20°C
        Below 20 is too cold for me. When can I walk tomorrow? => Hours: walk, temperature>=20°C",
    );
}

#[test]
fn times_and_turns_are_asked_for() {
    check(
        parts,
        "When are there three dry, calm hours? => Hours for 3h: dry, calm
        when can I mow the lawn => Hours: mowing
        can I paint the fence on Saturday => Hours: painting
        best time to run tomorrow, it must be under 20°C => Hours: run, temperature<20°C
        明天幾點帶寶寶去公園比較好 => Hours: small child
        這週哪個時段連續4小時不下雨 => Hours for 4h: dry
        how many hours below freezing tonight => Count hours: temperature<0°C
        which days next week are sunny and above 20 => Days: sunny, temp_max>20°C
        when will it get colder => Turn warmer=false None
        how long is this heat going to last => Turn warmer=false Some(Hot)
        這波寒流會持續到什麼時候 => Turn warmer=true Some(Cold)",
    );
}

#[test]
fn every_place_and_time_that_is_named_is_kept() {
    check(
        legs,
        "which is warmest: Paris, London or Rome => Paris@ + London@ + Rome@
        昆明大理丽江明天天气 => 昆明@3/12 + 大理@3/12 + 丽江@3/12
        will tomorrow be as cold as today => @3/12 + @3/11
        明天有今天那麼熱嗎 => @3/12 + @3/11
        weather in Paris, Texs => Paris, Texs@
        3/20東京 3/21東京 3/22箱根 天氣 => 東京@3/20 + 東京@3/21 + 箱根@3/22
        I'm going to Boston tomorrow, I want to know the weather in Boston => Boston@3/12
        3/23-24要爬玉山 清晨風速多少 => 玉山@3/23 5..8 + 玉山@3/24 5..8
        了解一下下週三的天氣 => @3/18
        wether week from Monday => @3/23
        forcast for the weekend after this one => @3/21-3/22
        any snow in the forecast? => @3/11-3/17
        7 day forecast >> Will it drizzle in Atherton? => Atherton@3/11-3/17
        weather in London >> no I meant Ontario => London, Ontario@
        Rome on Friday >> Is Naples any warmer? => Naples@3/13 + Rome@3/13
        聽日深圳天氣點 >> 咁後日呢 => 深圳@3/13",
    );
}

#[test]
fn what_only_looks_like_them_is_not() {
    for text in [
        "when is sunrise",
        "will it rain on my run tomorrow",
        "明天會下雨嗎 會冷嗎",
        "will there be rain or snow tomorrow",
        "明天冷不冷",
        "is it too windy to cycle",
        "when will it rain",
    ] {
        let form = question(text).unwrap().form;
        assert!(!matches!(form, Form::Whether(_) | Form::Hours { .. }), "{text}: {form:?}");
    }
}

#[test]
fn logic_that_no_pattern_covers_gets_no_yes_or_no() {
    for text in [
        "will it rain on neither Saturday nor Sunday",
        "will it not rain on either Saturday or Sunday",
        "will I need a coat in both Oslo and Rome",
        "is Oslo as foggy as Rome or as cold",
    ] {
        assert!(!question(text).unwrap().is_yes_no, "{text}");
    }
}

#[test]
fn a_word_that_is_put_in_changes_the_reading_or_is_unread() {
    let texts = [
        "will it rain in both Oslo and Rome tomorrow",
        "will it be dry and above 15 on Friday",
        "is Rome as warm as Athens",
        "when can I mow",
    ];
    let words = prop::sample::select(vec!["not", "never", "unless", "except", "twice", "zzyzx"]);
    proptest!(crate::testing::seeded(), |(text in prop::sample::select(texts.to_vec()), word in words, at in 0..10_usize)| {
        let mut parts: Vec<_> = text.split(' ').collect();
        parts.insert(at % parts.len(), word);
        let (old, new) = (question(text).unwrap(), question(&parts.join(" ")));
        prop_assert!(new.is_none_or(|new| new.form != old.form || new.legs != old.legs));
    });
}

#[test]
fn script_width_case_and_courtesies_change_nothing() {
    for (one, other) in [
        (
            "will it be dry and above 15 on Friday",
            "Hi, ＷＩＬＬ ＩＴ be dry and above １５ on Friday, please?",
        ),
        ("台北和台中明天都會下雨嗎", "请问台北和台中明天都会下雨吗？谢谢"),
    ] {
        assert_ne!(question(one).unwrap().form, Form::Tell);
        assert_eq!(question(one).unwrap().form, question(other).unwrap().form);
    }
}

#[test]
fn what_would_be_turned_round_or_dropped_is_unread() {
    for text in
        ["when did it turn colder", "is Rome 5 degrees warmer than Oslo >> what about 15 degrees?"]
    {
        assert!(!question(text).unwrap().is_fully_read(), "{text}");
    }
}

#[test]
fn asks_which_is_meant_and_takes_the_answer() {
    for asked in ["weather in Springfield tomorrow", "nice tomorrow?", "日照明天多少"] {
        assert!(matches!(intent(asked), Intent::Doubtful(_)), "{asked}");
    }
    check(
        legs,
        "weather in Springfield tomorrow >> 2 => Springfield, Massachusetts, United States@3/12
        weather in Springfield tomorrow >> the one in Illinois => Springfield, Illinois, United States@3/12
        weather in Springfield tomorrow >> Missouri >> Springfield on Friday => Springfield, Missouri, United States@3/13
        weather in Springfield tomorrow >> is it raining in Paris => Paris@
        nice tomorrow? >> 2 => @3/12
        日照明天多少 >> 山東 => Rizhao, Shandong, China@3/12
        will it rain in Nice tomorrow => Nice@3/12",
    );
}

#[test]
fn a_place_or_a_time_is_not_taken_for_its_neighbour() {
    check(
        legs,
        "大理丽江明天天气 => 大理@3/12 + 丽江@3/12
        weather in Tulsa yesterday >> is there a tornado warning => Tulsa@
        明天幾點去比較不熱 => @3/12 6..21
        瑞芳的雨停了沒 => 瑞芳@3/11-3/13
        weather for 14/3 => @3/14
        Aspen this weekend >> how much rain falls on Sunday => Aspen@3/15
        warmer in Barcelona or Nice on Sunday? => Barcelona@3/15 + Nice@3/15
        will it rain on Sunday >> is Monday better => @3/16 + @3/15
        週五住礁溪 週六到花蓮 週日去瑞穗 三天各要怎麼穿 => 礁溪@3/13 + 花蓮@3/14 + 瑞穗@3/15
        峇里島七月是雨季嗎 => 峇里島@
        周六带爸妈去桂林玩四天，要带羽绒服吗 => 桂林@3/14-3/17
        London on the 13th, then Amsterdam for two days, any rain? => London@3/13 + Amsterdam@3/14-3/15
        Oslo on the 13th, Rome on the 14th, then Paris for two days, any rain? => Oslo@3/13 + Rome@3/14 + Paris@3/15-3/16
        was last week in London warmer than 2020 => London@3/2-3/8 + London@2020/3/2-2020/3/8
        more rain so far this year than by this time last year? => @1/1-3/11 + @2025/1/1-2025/3/11
        hourly forecast for the weekend => @3/14 + @3/15
        the coolest time to go for a walk tomorrow => @3/12 6..21
        weather in Tatra-Nationalpark => Tatra-Nationalpark@
        周六早上好还是周日早上好 => @3/14 6..12 + @3/15 6..12
        I want to visit Leh on Friday, how cold is it => Leh@3/13",
    );
    let night = |asked| legs(&question(asked).unwrap());
    assert_eq!(night("今天晚上最冷幾度"), night("今晚最冷幾度"));
}

/// The work of reading grows with the number of spans.
#[test]
fn spans_grow_in_line_with_the_text() {
    let spans = |text: String| {
        let text = crate::text::Folded::new(&text);
        let own = Default::default();
        let finder = crate::question::spans::Finder::new(&text, &own);
        let lattice =
            crate::lexicon::lattice::Lattice::new(&text, |at, words| finder.spans(at, words));
        (0..text.text().len()).map(|at| lattice.from(at).len()).sum::<usize>()
    };
    for part in [
        "will it rain in Oslo and ",
        "台北明天會下雨嗎還有",
        "Zorb Blat of ",
        "鑫淼",
        "1 2 ",
        "Paris, ",
    ] {
        let [a, b, c] = [200, 400, 600].map(|length| spans(part.repeat(length / part.len())));
        assert!((c - b) * 10 <= (b - a) * 12, "{part}: {a}, {b}, {c}");
    }
}

#[test]
fn a_question_is_not_turned_into_a_simpler_one() {
    check(
        parts,
        "will it rain on Sunday >> is Monday better => Than [Outdoors] ?
        is it milder than it should be => Departure [Hot] ?
        is it turning warmer any time soon => Turn warmer=true None
        was Monday the warmest day of the year so far => Most(Day) [Hot] ?
        高雄已經幾天沒下雨了 => Last: wet",
    );
}
