//! What a message asks, and which of its words are unread.

use super::*;

#[test]
fn composes_topics_and_operators() {
    check(
        parts,
        "出門要不要帶傘 => Tell [Umbrella] ?
        後天冷不冷 => Tell [Cold] ?
        週六適合野餐嗎 => Tell [Outdoors] ?
        明天會停班停課嗎 => Tell [DayOff] ?
        are there frost alerts in effect => Tell [Warning] ?
        when does it get dark => Tell [Sunset]
        today's high => Tell [High]
        how deep is the snow => Tell [SnowDepth]
        海水現在幾度 => Tell [SeaTemperature]
        which way is the wind blowing tomorrow? => Tell [Direction] ?
        上周下了多少雨 => Tell [Rainfall]
        how many inches of rain on Friday => Tell [Rainfall]
        will it rain when I leave at 5 => Tell [Rain] ?
        最近哪幾天有雨 => Days: wet
        下週哪天風最小 => Most(Day) [Wind] least
        明天幾點最冷 => Most(Hour) [Cold]
        高雄跟台南哪邊比較不會下雨 => Compare [Rain] least
        雨什麼時候停 => Until [Rain]
        is tomorrow warm for March => Departure [Warm] ?
        距離上次下雨過了幾天 => Last: wet
        how many of the last three New Year's Days were wet => Years: wet
        highest humidity tomorrow => Most(Hour) [Humidity]
        when will the rain be over => Until [Rain]
        明天白天和晚上差幾度 => Tell [Swing]
        what are summers like in Oslo => Tell [] usual
        was it a dry winter => Departure [Dry] ?
        外面還在下嗎 => Tell [Rain] ?
        上個月有幾天沒下雨 => Count: dry
        how many days without snow last winter => Count: not snowy
        下周哪几天不刮风 => Days: not windy
        多久沒下雨了 => Last: wet
        longest dry spell last year => Run: dry
        when was the first frost last autumn => First: frosty
        driest month in Lima => Most(Month) [Dry] usual
        台北七月平均幾度 => Tell [Temperature] usual
        was February colder than usual => Departure [Cold] ?
        近五年的元旦有幾年下雨 => Years: wet",
    );
}

#[test]
fn a_yes_that_could_mislead_is_not_asked_for() {
    check(
        parts,
        "明天不會下雨吧 => Tell [Rain]
        明天會下大雨嗎 => Tell [Rain]
        will it rain all day => Tell [Rain]
        今晚不會下了吧 => Tell [Rain]
        is it too wet to hang the washing out => Tell [Laundry]
        is it too warm for a coat => Tell [Coat]
        can I leave the umbrella at home => Tell [Umbrella]
        要不要收衣服 => Tell [Laundry]
        is the humidity low => Tell [Humidity]
        will it be miserable tomorrow => Tell [Outdoors]
        rainfall last month >> is that normal? => Departure [Rainfall]",
    );
}

#[test]
fn a_bound_keeps_its_measure_and_unit() {
    check(
        parts,
        "will it go below 32F in Lima tomorrow => Limit temp_min<32°F ?
        will it go below 32 tonight in Chicago => Limit temp_min<32°F ?
        will it go below five tonight in Oslo => Limit temp_min<5°C ?
        芝加哥明天會超過廿度嗎 => Limit temp_max>20°C ?
        will it stay above freezing => Limit temp_min>0°C ?
        will we get over an inch of rain on Friday => Limit precipitation>1in ?
        will gusts reach 40 knots => Limit wind_gusts_max>=40kn ?
        明天濕度會在80%以上嗎 => Limit humidity>=80% at its Highest ?
        will humidity stay above 60% => Limit humidity>60% at its Lowest ?
        明天平均濕度會超過八成嗎 => Limit humidity>80% ?
        will the wind drop below 10 knots => Limit wind_speed_max<10kn at its Lowest ?
        will the wind be below 10 knots => Limit wind_speed_max<10kn ?
        明天整天都在零度以下嗎 => Limit temp_max<=0°C ?
        did Perth crack 40 yesterday => Limit temp_max>=40°C ?
        when was the first 30 degree day last year => First: temp_max>=30°C
        去年有幾天雨量超過100毫米 => Count: precipitation>100mm
        明天降雨機率有超過五成嗎 => Limit precipitation_probability>50% ?
        去年有幾天最低溫不到12度 => Count: temp_min<12°C
        will it get colder than minus five => Limit temp_min<-5°C ?
        will waves be over 2 m => Limit wave_height>2m ?
        when did it last hit 90 => Last: temp_max>=90°F",
    );
    let units =
        |asked| question(asked).map(|it| (it.units, it.wind_unit.map(|unit| unit.to_string())));
    assert_eq!(
        units("Leeds in celsius with wind in mph"),
        Some((Some(Units::Metric), Some("mph".into())))
    );
    let imperial = Asker { units: Units::Imperial, ..Asker::default() };
    let Intent::Weather(asked) = intent_at("will it get above 40 in Oslo", &imperial, now()) else {
        panic!()
    };
    assert_eq!(parts(&asked[0]), "Limit temp_max>40°F ?");
}

#[test]
fn names_the_words_that_could_change_the_answer() {
    for (asked, unread) in [
        ("what is the weather next week except Monday", "except Monday"),
        ("下週哪天風雨最大", "哪天風雨最大"),
        ("is the hail going to stop", "hail going to stop"),
        ("will it be freezing at either end in Oslo tonight", "either end"),
        ("will it rain tomorrow after the wedding", "rain tomorrow after the wedding"),
        ("second warmest day next week", "second warmest"),
        ("road temperature tonight", "road temperature"),
        ("台北明天雨水酸鹼值", "酸鹼值"),
        ("去年有幾天下暴雨", "下暴雨"),
        ("average rainfall last month", "average rainfall"),
        ("is the pressure rising", "pressure rising"),
        ("how many of the last 6 months were wet", "how many"),
        ("was the humidity above 90% last month", "above 90%"),
        ("will it snow in Oslo on my birthday", "my birthday"),
        ("weather in Oslo for zorble day", "zorble day"),
    ] {
        let question = question(asked).unwrap();
        assert_eq!(
            (question.unread, question.is_yes_no),
            (vec![unread.to_owned()], false),
            "{asked}"
        );
    }
}

#[test]
fn chatter_and_reasons_are_not_unread() {
    check(
        parts,
        "欸那個…請問一下喔 明天會不會冷啊 我要去考駕照 => Tell [Cold] ?
        明天去花蓮溯源會下雨嗎 => Tell [Rain] ?
        hey, um, will it rain on Friday? got a regatta with my in-laws => Tell [Rain] ?
        I hate the cold. Is it going to be windy for my quidditch match tomorrow? => Tell [Wind] ?
        it's my first time in Rome, will it be hot tomorrow => Tell [Hot] ?",
    );
}

#[test]
fn tells_the_hazard_of_a_warning() {
    check(
        |question| format!("{:?} {}", question.hazards, question.is_yes_no),
        "are there frost alerts in effect => [Cold] true
        花蓮有海上颱風警報嗎 => [Typhoon] true
        is there a tsunami warning in Lima => [Tsunami] true
        花蓮有土石流警報嗎 => [Landslide] true
        長野有雪崩警報嗎 => [Other] true
        is there an air quality alert in Denver => [Other] true
        are there flood and tornado warnings in Tokyo => [Flood, Tornado] true
        警報解除了嗎 => [] false",
    );
}

#[test]
fn a_follow_up_keeps_what_it_does_not_restate() {
    check(
        |question| format!("{} {:?}", legs(question), question.topics),
        "東京今天會下雨嗎 >> 那明天呢 >> 大阪呢？ => 大阪@3/12 [Rain]
        大阪明天天氣 >> 比札幌冷嗎 => 大阪@3/12 + 札幌@3/12 [Cold]
        is it cold in Oslo tomorrow >> what about here? => @3/12 [Cold]
        rain in Oslo tomorrow >> weather in Lima => Lima@ []
        weather in Lima >> and the weekend? >> in Fahrenheit => Lima@3/14-3/15 []
        西安明天下午天气 >> 晚上呢 => 西安@3/12 18..24 []
        Oslo weather on Friday >> and the day after? => Oslo@3/14 []
        昆明今天多少度 >> 去年呢 => 昆明@2025/3/11 [Temperature]
        rainfall in Cork last month >> and the month before? => Cork@1/1-1/31 [Rainfall]
        台南明天要帶傘嗎 >> 那外套呢 => 台南@3/12 [Coat]
        杭州下雨吗 >> 几点停 => 杭州@3/11-3/13 [Rain]
        杭州下雨吗 >> 明天还下吗 => 杭州@3/12 [Rain]
        广州下周天气 >> 哪天最热 => 广州@3/16-3/22 [Hot]
        台北明天天氣 >> 不是台北，是台中 => 台中@3/12 []
        weather in Portland >> no, the one in Maine => Portland, Maine@ []
        will it rain tomorrow >> did it rain => @ [Rain]
        we live near Boston >> snow on Friday? => Boston@3/13 [Snow]
        我住新竹 >> 明天冷嗎 => 新竹@3/12 [Cold]
        Rome 2 to 4 April >> then Pisa for two days => Pisa@4/5-4/6 []
        Rome on Friday >> and Pisa? >> which is warmer => Rome@3/13 + Pisa@3/13 [Hot]",
    );
}

#[test]
fn tells_what_is_no_question_for_the_tools() {
    for (message, expected) in [
        ("I'm in Denver", Intent::Home("Denver".into())),
        ("rain in Oslo >> thanks a lot!", Intent::Thanks),
        ("你可以做什麼", Intent::Help),
        ("京都的楓葉哪天最紅", Intent::Beyond(Beyond::Nature)),
        ("what is the record low in Oslo", Intent::Beyond(Beyond::Record)),
        ("where in Africa is it raining", Intent::Beyond(Beyond::Search)),
        ("蘇迪勒颱風那天風多大", Intent::Beyond(Beyond::Storm)),
        ("一昨日の東京の天気", Intent::Foreign),
        ("vai chover amanhã em Lisboa", Intent::Foreign),
    ] {
        assert_eq!(intent(message), expected, "{message}");
    }
    let others = "play purple rain|find The Perfect Storm|add stormy weather to my playlist|\
        what time is it in Lima|set the thermostat to 70 degrees|what temperature do I bake salmon at|\
        trains to Leeds tomorrow|Boston to Denver tomorrow|remind me to take an umbrella|\
        best hot dogs in Chicago|compare iPhone and Pixel|风暴英雄怎么玩|幾點停|幫我開暖氣|\
        any travel warnings for Peru|that's cool|what is the sales forecast for March|\
        明天台中到花蓮的火車|我想聽下雨天|把空调调到二十六度|讲个冷笑话|你冷嗎|風濕怎麼治療|明天呢|\
        天气用英语怎么说|what is today's high score|Friday's low prices|杭州下雨吗 >> 东京现在几点|\
        rain in Oslo >> stop|rain in Oslo >> that's cool|rain in Oslo >> book a flight there tomorrow|";
    let taken = others.split('|').filter(|message| intent(message) != Intent::Other);
    assert_eq!(taken.collect::<Vec<_>>(), [""; 0]);
}
