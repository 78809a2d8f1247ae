//! What is recognised in a question is either used or named as unread.

use super::{check, legs, parts, question};

#[test]
fn bare_numbers_beside_a_day_are_hours() {
    check(
        legs,
        "sailing tomorrow about 11, what's the wind => @3/12 11..12
        will it rain tomorrow from 8 to 4 => @3/12 8..16
        is it windy on Friday between 11 and 3? => @3/13 11..15
        will gusts stay under 30 mph between 8 and 4 on Friday => @3/13 8..16
        any storms tomorrow arvo, say 2 to 6? => @3/12 14..18
        kids have football 10-12 tomorrow, rain? => @3/12 10..12
        明天下午2到6會下雨嗎 => @3/12 14..18
        will it rain until 5 tomorrow => @3/12 0..17
        will it rain tomorrow, we're out till 5 => @3/12 0..17
        we're about 8, picnic tomorrow, will it rain => @3/12
        I've got 2 to 3 hours free tomorrow, will it be sunny => @3/12",
    );
}

#[test]
fn pieces_of_a_stretch_make_one() {
    check(
        legs,
        "明天早上十點出門玩到下午三點，會下雨嗎 => @3/12 10..15
        I start at 8am tomorrow and finish at 5pm, will it rain in between? => @3/12 8..17
        週五去宜蘭玩到週日，會下雨嗎 => 宜蘭@3/13-3/15
        明天下午兩點打球打兩個小時，會下雨嗎 => @3/12 14..16
        台北等等七點到九點會下雨嗎 => 台北@3/11 19..21
        台北晚點九點會下雨嗎 => 台北@3/11 21..22
        is the morning or evening warmer in Miami tomorrow => Miami@3/12 6..12 + Miami@3/12 18..24
        is Friday or Saturday afternoon warmer => @3/13 12..18 + @3/14 12..18
        what time does the rain start tomorrow => @3/12
        when will the rain end tomorrow => @3/12",
    );
}

#[test]
fn before_and_after_are_a_side_of_the_time() {
    check(
        legs,
        "will it rain tomorrow before my 3pm meeting => @3/12 0..15
        明天下午三点的飞机，之前会下雨吗 => @3/12 0..15
        will it be dry after lunch tomorrow => @3/12 12..18
        will it rain before Saturday => @3/11-3/13
        週六之前會下雨嗎 => @3/11-3/14
        will it rain after Friday => @3/14-3/20
        元旦以後下了幾天雨 => @1/1-3/11
        入冬以來下了多少雨 => @2025/12/1-3/11
        will it be sunny after this morning => @3/11 12..24
        was last night colder than the night before => @3/10 18..30 + @3/9 18..30
        After yesterday's downpour, will it be dry today? => @3/11
        I must finish before Christmas. Will it rain tomorrow? => @3/12",
    );
}

#[test]
fn a_range_of_years_is_each_of_them() {
    check(
        legs,
        "2023到2025，哪一年的7月最熱 => @2023/7/1-2023/7/31 + @2024/7/1-2024/7/31 + @2025/7/1-2025/7/31
        2023到2025年哪一年最熱 => @2023/1/1-2023/12/31 + @2024/1/1-2024/12/31 + @2025/1/1-2025/12/31",
    );
}

#[test]
fn a_length_belongs_to_its_stop() {
    check(
        legs,
        "週五去花蓮住兩晚，再去台東住一晚，天氣如何 => 花蓮@3/13-3/15 + 台東@3/15-3/16
        2 days in Bruges from Friday and then Ghent, will it rain => Bruges@3/13-3/14 + Ghent@3/15
        下週有沒有連續三天不下雨 => @3/16-3/22",
    );
}

#[test]
fn follows_the_asker_from_place_to_place() {
    check(
        legs,
        "我上个月搬到绍兴了 >> 明天有雨吗 => 绍兴@3/12
        我出差在成都 >> 明天冷吗 => 成都@3/12
        我刚从北京搬到苏州，明天冷不冷 => 苏州@3/12
        我下周搬去深圳，那边天气怎么样 => 深圳@3/16-3/22
        I used to live in Boston but now I'm in Austin. Weather tomorrow? => Austin@3/12
        我兒子在東京，那邊明天幾度 >> 比我這邊冷多少 => 東京@3/12 + @3/12
        台北明天幾度 >> 換成華氏，我美國朋友要看 => 台北@3/12
        rain in Regina tomorrow >> Can I get that in Fahrenheit, I'm American => Regina@3/12",
    );
}

#[test]
fn keeps_the_sense_of_a_bound_or_a_pick() {
    check(
        parts,
        "how many days last month didn't get above 5C => Count: temp_max<=5°C
        明天溫度不會低於15度吧 => Limit temp_min>=15°C
        will it be below 5 and windy tomorrow => All legs, All days: temp_min<5°C, windy
        is it too windy for a drone tomorrow, my limit is 20 mph => Tell [Wind]
        more than half an inch of rain this weekend? => Limit precipitation>0.5in ?
        longest streak of 100+ degree days in Tucson this year? => Run: temp_max>=100°F
        台北和高雄下週哪天最冷 => Most(Day) [Cold]
        明天最高溫比今天高幾度 => Than [High]",
    );
}

#[test]
fn names_what_it_cannot_use() {
    for (asked, word) in [
        ("will the high be about 11 tomorrow", "11"),
        ("will it rain for more than 2 hours tomorrow", "more than"),
        ("will the temperature drop by 10 degrees tomorrow", "drop"),
        ("will it rain before sunset tomorrow", "sunset"),
        ("how many weekends in February had rain", "how many"),
        ("這個月5號以前下了多少雨", "以前"),
        ("今年開學以後，第一次低於15度是哪一天", "以後"),
        ("上個月最冷的三天是哪幾天", "三天"),
        ("which weekend in May is driest", "which weekend"),
        ("warmest and driest day next week", "driest"),
    ] {
        let unread = question(asked).map(|question| question.unread).unwrap_or_default();
        assert!(unread.iter().any(|words| words.contains(word)), "{asked}: {unread:?}");
    }
}

#[test]
fn a_place_that_somebody_comes_from_or_tells_of_is_not_the_one_asked_about() {
    check(
        legs,
        "my aunt is driving down from York on Friday, will it be dry? => @3/13
        my cousin from Lyon lands tomorrow, will it rain => @3/12
        we're driving from York to Leeds tomorrow, will it rain? => York@3/12 + Leeds@3/12
        我剛從花蓮回來，明天會下雨嗎 => @3/12
        聽說首爾下雪了，我們這裡明天會冷嗎 => @3/12
        聽說首爾明天下雪，是真的嗎 => 首爾@3/12",
    );
}

#[test]
fn a_town_that_is_an_everyday_word_is_not_dropped() {
    check(
        legs,
        "weather in Reading on Friday => Reading@3/13
        Bath weather => Bath@
        forecast for Split => Split@
        is it raining in Tours => Tours@
        Mysore trip on Friday, any rain? => Mysore@3/13
        I'm reading outside tomorrow, will it be warm => @3/12",
    );
}

#[test]
fn a_bare_hour_is_the_one_that_the_asker_means() {
    check(
        legs,
        "will it rain at 8 => @3/11 8..9
        dinner at 8 on Friday, will it rain? => @3/13 20..21
        breakfast at 8 on Friday, will it rain? => @3/13 8..9
        後天七點吃晚餐會下雨嗎 => @3/13 19..20
        will it be windy on Sunday at 4 => @3/15 16..17
        will it rain after school on Friday => @3/13 15..17
        how cold will it be this time tomorrow => @3/12 4..5
        rain this evening? >> tomorrow same time => @3/12 18..24",
    );
}

#[test]
fn the_days_are_those_that_are_meant_of_several_that_are_named() {
    check(
        legs,
        "not today, tomorrow. will it snow => @3/12
        we fly to Oslo on Friday and back Monday, what should I pack => Oslo@3/13-3/16
        off to Oslo tomorrow and back Sunday, will it snow => Oslo@3/12-3/15
        will it be dry tomorrow or should I wait till Saturday => @3/12 + @3/14
        is it colder than today tomorrow => @3/12 + @3/11
        will it be colder tomorrow morning => @3/12 6..12 + @3/11 6..12
        how many wet days are left this week => @3/11-3/15
        這週還有幾天會下雨 => @3/11-3/15
        did it snow on Wednesday => @3/4
        what's the weather Friday week => @3/20",
    );
}

#[test]
fn another_clock_or_an_unknown_holiday_is_named() {
    for (asked, unread) in [
        ("weather in Seoul at 9am my time", "my time"),
        ("will it rain in Boston at 3pm UK time", "UK time"),
        ("巴黎台灣時間明天八點幾度", "台灣時間"),
        ("will it snow on bank holiday Monday", "bank holiday"),
    ] {
        assert!(question(asked).unwrap().unread.concat().contains(unread), "{asked}");
    }
}

#[test]
fn a_follow_up_counts_from_the_question_before() {
    check(
        legs,
        "temperature at 8am on Friday >> two hours later? => @3/13 10..11
        will it snow Friday evening >> what about earlier? => @3/13 0..18
        後天早上幾度 >> 晚一點呢 => @3/13 12..24
        宜蘭週六天氣 >> 隔天早上會冷嗎 => 宜蘭@3/15 6..12
        is tomorrow colder than today >> and Sunday? => @3/15 + @3/11
        weather in Oslo tomorrow >> staying home, will it rain? => @3/12",
    );
    check(
        parts,
        "週五最高溫 >> 最低呢 => Tell [Low]
        will it snow tonight >> are you sure? >> and on Friday? => Tell [Snow] ?",
    );
}

#[test]
fn a_day_or_a_place_that_is_given_up_or_only_passed_is_left_out() {
    check(
        legs,
        "we moved the picnic from Friday to Sunday. Will it be dry? => @3/15
        forget tomorrow, will it rain on Sunday => @3/15
        露營從週五改到週日了，會下雨嗎 => @3/15
        just landed in Oslo from Rome, is it cold tonight => Oslo@3/11 18..30
        週五從台北飛首爾，那邊冷嗎 => 首爾@3/13
        my boss Austin asks if it will snow on Friday => @3/13
        周末海钓，哪天风小 => @3/14-3/15
        the game is on Friday at 3. Will it be dry? => @3/13 15..16
        我在重慶南路，明天會下雨嗎 => @3/12
        any snow before she's back on Sunday? => @3/11-3/14",
    );
}

#[test]
fn a_side_after_the_figure_beats_the_reaching_before_it() {
    check(
        parts,
        "明天會不會到零度以下 => Limit temp_min<=0°C ?\n明天會到30度以上嗎 => Limit temp_max>=30°C ?",
    );
}
