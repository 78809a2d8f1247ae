//! Which places and times a question is about.

use super::*;

#[test]
fn finds_the_place_and_the_time() {
    check(
        legs,
        "臺南後天會不會下雨 => 臺南@3/13
        後天台北下午會下雨嗎 => 台北@3/13 12..18
        佛罗里达 州 下 周 有 雷雨 吗 => 佛罗里达州@3/16-3/22
        ＴＯＫＹＯ　ＷＥＡＴＨＥＲ => ＴＯＫＹＯ@
        I'm off to Lisbon. Can you get the weather there for 5 April? => Lisbon@4/5
        any frost in my area on friday => @3/13
        台北明天 => 台北@3/12
        給我十天的預報 => @3/11-3/20
        早晚溫差大嗎 => @
        fog in n. y. c. today => nyc@3/11
        weather in 02139 => 02139@
        will it be dry between 2 and 5 tomorrow afternoon => @3/12 14..17
        rain on Friday morning from 7 to 9? => @3/13 7..9
        後天一早要開車，早上會起霧嗎 => @3/13 6..12
        昨天被淋成落湯雞，明天台北還會下嗎 => 台北@3/12
        I was in Leeds yesterday and it poured. Will it rain in York tomorrow? => York@3/12
        我們週五到首爾，下週一離開，會冷嗎 => 首爾@3/13-3/16
        it may rain tomorrow, right? => @3/12
        最近好累，明天會下雨嗎 => @3/12
        台北週二週四天氣 => 台北@3/17 + 台北@3/12
        Oslo this weekend at 5pm => Oslo@3/14 17..18 + Oslo@3/15 17..18
        will it rain on my commute on Friday => @3/13 7..9 + @3/13 17..19
        明天早上和晚上幾度 => @3/12 6..12 + @3/12 18..24",
    );
}

#[test]
fn a_greeting_or_an_aside_does_not_narrow_the_time() {
    check(
        legs,
        "Morning! Is it cold today? => @3/11
        Evening all, will it rain tomorrow? => @3/12
        Happy Easter! Is it windy? => @
        新年快樂，東京冷嗎 => 東京@
        Tomorrow morning, will it rain? => @3/12 6..12
        rain tomorrow >> evening? => @3/12 18..24
        去年有幾天超過30度？夏天電費很貴 => @2025/1/1-2025/12/31
        去年下了多少雨？秋天都沒什麼水 => @2025/1/1-2025/12/31
        下週要去東京，週三會下雨嗎 => 東京@3/18
        I hate mornings. Will it be windy tomorrow? => @3/12
        明天會下雨嗎？我下午要出門 => @3/12 12..18
        It poured yesterday. Do I need an umbrella? => @",
    );
}

#[test]
fn going_out_and_coming_back_are_two_times() {
    check(
        legs,
        "I walk there at 7 and back at 5 on Friday. Will it rain? => @3/13 7..8 + @3/13 17..18
        明天早上8點出門，晚上6點回家，會下雨嗎 => @3/12 8..9 + @3/12 18..19
        明天早上出門，晚上回家，會下雨嗎 => @3/12 6..12 + @3/12 18..24",
    );
}

#[test]
fn a_night_may_be_named_by_a_day() {
    check(
        legs,
        "去年跨年夜冷嗎 => @2025/12/31 18..30
        去年跨年夜白天冷嗎 => @2025/12/31 6..18
        週五那晚上海會冷嗎 => 上海@3/13 18..30
        清明節前一晚會下雨嗎 => @4/4 18..30
        will it rain on the eve of Easter => @4/4 18..30
        will it rain Friday night before 9pm => @3/13 0..21
        下週七天會下雨嗎 => @3/16-3/22",
    );
}

#[test]
fn tells_a_count_a_choice_and_a_ranking_apart() {
    check(
        parts,
        "how many of the next 5 days stay below freezing => Count: temp_max<0°C
        will it be above 30 every day next week => Any legs, All days: temp_max>30°C
        Feels like it has rained all week. How many days has it been? => Count: wet
        Rome on Monday, Pisa on Tuesday: which stop gets rain? => Among [Rain]
        明天台北和高雄哪裡不會下雨 => Among [Dry]
        which of Oslo and Rome will be below freezing => Among [Frost] temp_min<0°C
        明天台北和高雄哪裡雨多 => Compare [Rain]
        which is more likely to stay dry on Friday, Oslo or Rome => Compare [RainChance] least
        下週哪天降雨機率最高 => Most(Day) [RainChance]
        which month is most likely to be wet in Lima => Most(Month) [Rain] usual
        台北和高雄天氣 >> 這兩個裡面哪個最冷 => Compare [Cold]",
    );
}

#[test]
fn the_weather_does_not_tell_what_will_be_cancelled() {
    check(
        |question| format!("{} {}", question.is_about_halt, question.is_yes_no),
        "will snow close the airport on Monday => true false
        明天的路跑會因為下雨延期嗎 => true false
        明天會下雨嗎？怕比賽取消 => false true
        should I cancel the picnic, will it rain? => false true",
    );
}

#[test]
fn a_name_may_be_made_of_other_words() {
    check(
        legs,
        "日照明天会下雨吗 => 日照@3/12
        霧峰會下雨嗎 => 霧峰@
        is it cold in nice => nice@
        is it nice in Oslo => Oslo@
        humidity in OK => OK@
        Is it cloudy in Cold Spring, New York => Cold Spring, New York@
        Will it rain on Christmas Island next week => Christmas Island@3/16-3/22
        Hi, I'm John. Is it windy? => @
        我女兒明天上學要穿外套嗎 => @3/12
        is it raining in zorbleton => zorbleton@
        zorbleton weather => zorbleton@
        is it raining on the zorble bay => zorble bay@
        Fog in Zorbleton in the state of Ohio? => Zorbleton, Ohio@
        瓦干達明天會下雨嗎 => 瓦干達@3/12
        咕噜咕噜镇的天气 => 咕噜咕噜镇@",
    );
}

#[test]
fn a_name_does_not_lose_its_last_character_to_a_day() {
    check(
        legs,
        "昆明天气 => 昆明@
        長春天氣如何 => 長春@
        宁夏天气 => 宁夏@
        崇明天气 => 崇明@
        日本週末天氣 => 日本@3/14-3/15
        里斯本周末天气 => 里斯本@3/14-3/15
        加拿大後天冷嗎 => 加拿大@3/13
        台北大後天冷嗎 => 台北@3/14
        上海上周末天气 => 上海@3/7-3/8
        香港明天後天天氣 => 香港@3/12-3/13
        泰顺天气 => 泰顺@
        巴黎明天會下雨嗎 => 巴黎@3/12
        福清明天冷吗 => 福清@3/12
        坎昆明天热吗 => 坎昆@3/12
        台北黎明幾度 => 台北@3/11 5..8
        昆明天冷吗 => 昆明@
        昆明明天天气 => 昆明@3/12
        洛阳明天气温 => 洛阳@3/12
        3月20日到3月22日昆明天气如何？ => 昆明@3/20-3/22",
    );
}

/// No name may be lost to a time or to a word of the question that it runs into.
#[test]
fn reads_the_name_of_every_large_town() {
    let mut cases = String::new();
    for row in include_str!("../../../data/places.tsv").lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let name = cells[12];
        if cells[1] == "town" && !name.is_empty() && cells[9].parse::<u64>().unwrap() >= 2_000_000 {
            cases += &format!("{name}天气 => {name}@\n{name}明天会下雨吗 => {name}@3/12\n");
            cases +=
                &format!("{name}后天多少度 => {name}@3/13\n{name}周末天气 => {name}@3/14-3/15\n");
        }
    }
    check(legs, &cases);
}

#[test]
fn gives_each_stop_of_a_trip_its_own_days() {
    check(legs, "Oslo on Friday, Bergen on Sunday and Turku on Monday: any snow? => Oslo@3/13 + Bergen@3/15 + Turku@3/16
        3/20大阪、3/22奈良天氣 => 大阪@3/20 + 奈良@3/22
        週五去日本玩五天，東京兩天，仙台三天，冷嗎 => 東京@3/13-3/14 + 仙台@3/15-3/17
        From Monday: 2 days in Porto, then 3 in Braga. Weather? => Porto@3/16-3/17 + Braga@3/18-3/20
        明天去澎湖三天兩夜要帶傘嗎 => 澎湖@3/12-3/14
        a week in Lima from Saturday, what should I wear => Lima@3/14-3/20
        明天先去嘉義，隔天到台南，會熱嗎 => 嘉義@3/12 + 台南@3/13
        arriving in Lima on Friday, leaving on Monday: will it be hot? => Lima@3/13-3/16
        Rome for 3 days from 2 April and then Pisa for 2 => Rome@4/2-4/4 + Pisa@4/5-4/6
        3/13到3/15在東京，3/16到3/17去大阪，天氣怎樣 => 東京@3/13-3/15 + 大阪@3/16-3/17
        We're in Oslo Friday to Sunday, then Turku till Wednesday. How's the weather? => Oslo@3/13-3/15 + Turku@3/16-3/18
        Lima明天幾度，我要傳給美國同事 => Lima@3/12
        我住台北，明天去宜蘭會下雨嗎 => 宜蘭@3/12
        Compare Berlin, Prague and Warsaw on Friday => Berlin@3/13 + Prague@3/13 + Warsaw@3/13");
}

#[test]
fn compares_like_with_like() {
    check(
        legs,
        "Is Rome warmer today than last year? => Rome@3/11 + Rome@2025/3/11
        is it colder than yesterday => @3/11 + @3/10
        明天會比較熱嗎 => @3/12 + @3/11
        will it warm up next week => @3/16-3/22 + @3/9-3/15
        was May warmer than usual => @2025/5/1-2025/5/31
        上個月比去年熱嗎 => @2/1-2/28 + @2025/2/1-2025/2/28
        was this January wetter than last January => @1/1-1/31 + @2025/1/1-2025/1/31
        七月和八月哪個比較熱 => @7/1-7/31 + @8/1-8/31
        rainfall in May 2023 and 2024 => @2023/5/1-2023/5/31 + @2024/5/1-2024/5/31
        which of the last two Julys was hotter => @2024/7/1-2024/7/31 + @2025/7/1-2025/7/31",
    );
}

#[test]
fn the_tense_picks_the_side_of_today() {
    check(
        legs,
        "did it rain on monday => @3/9
        will it rain on March 1 => @2027/3/1
        how much snow fell overnight => @3/10 18..30
        did it snow this week => @3/9-3/11
        這個月下了多少雨 => @3/1-3/11
        今年有幾天下雨 => @1/1-3/11
        七月有幾天超過35度 => @2025/7/1-2025/7/31
        how was the weather this weekend => @3/7-3/8
        最近下過雨嗎 => @3/4-3/10
        月初會下雨嗎 => @4/1-4/10
        这周是不是要降温了啊 => @3/9-3/15
        我查了一下，这周的天气怎么样 => @3/9-3/15
        I was wondering about the weather this week => @3/9-3/15
        when will it snow again => @3/11-3/24",
    );
    for today in 0..7 {
        let now = now() + TimeDelta::days(today - 2);
        for (day, name) in (0..).zip("一二三四五六日".chars()) {
            let ahead = |verb| {
                let Intent::Weather(asked) =
                    intent_at(&format!("週{name}{verb}"), &Asker::default(), now)
                else {
                    panic!()
                };
                let here = LocalNow { now: now.fixed_offset(), latitude: 0.0 };
                (asked[0].legs[0].time.as_ref().unwrap().resolve(here).unwrap().start
                    - now.date_naive())
                .num_days()
            };
            assert_eq!(ahead("下雨了嗎"), -1 - (today - day - 1).rem_euclid(7));
            assert_eq!(ahead("會下雨嗎"), (day - today).rem_euclid(7));
        }
    }
}
