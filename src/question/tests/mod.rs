use chrono::{DateTime, Datelike, TimeDelta, Utc};
use proptest::prelude::*;

use super::{
    ask::{Ask, Beyond, Extreme, Form, Intent, Leg, Relation},
    cues,
    dialogue::{DialogueState, TurnOutcome},
    read::read,
};
use crate::{
    asker::Asker, dates::when::LocalNow, lexicon, report::outlook::conditions::clause::listed,
    units::Units,
};

mod dropped;
mod forms;

/// A Wednesday.
fn now() -> DateTime<Utc> {
    "2026-03-11T04:00:00Z".parse().unwrap()
}

/// The last of the turns that `>>` parts.
fn intent_at(turns: &str, asker: &Asker, now: DateTime<Utc>) -> Intent {
    let (mut talk, mut intent) = (DialogueState::default(), Intent::Other);
    for turn in turns.split(">>") {
        let message = read(turn, &talk, asker, now);
        talk = talk.after(&message, TurnOutcome::default());
        intent = message.intent;
    }
    intent
}

fn intent(turns: &str) -> Intent {
    intent_at(turns, &Asker::default(), now())
}

fn question(turns: &str) -> Option<Ask> {
    if let Intent::Weather(mut asks) = intent(turns) { asks.pop() } else { None }
}

/// `place@month/day-month/day hours`, with the year if it is not 2026.
fn leg(leg: &Leg) -> String {
    let here = LocalNow { now: now().fixed_offset(), latitude: 0.0 };
    let time = leg.time.as_ref().map(|time| {
        let when = time.resolve(here).unwrap();
        let day = |date: chrono::NaiveDate| {
            date.format(if date.year() == 2026 { "%-m/%-d" } else { "%Y/%-m/%-d" }).to_string()
        };
        let end = if when.end > when.start { format!("-{}", day(when.end)) } else { String::new() };
        let hours = when.hours.map(|hours| format!(" {hours:?}")).unwrap_or_default();
        format!("{}{end}{hours}", day(when.start))
    });
    format!("{}@{}", leg.place.as_deref().unwrap_or_default(), time.unwrap_or_default())
}

fn legs(question: &Ask) -> String {
    question.legs.iter().map(leg).collect::<Vec<_>>().join(" + ")
}

fn parts(ask: &Ask) -> String {
    let topics = &ask.topics;
    let limit = ask.form.limit().map(|it| {
        let hour = it.hour.map(|hour| format!(" at its {hour:?}")).unwrap_or_default();
        format!(
            " {}{hour}",
            listed(&[crate::report::outlook::conditions::clause::Clause::Bound(it.bound)])
        )
    });
    let form = match &ask.form {
        Form::Whether(test) => {
            let except = ask.except.map(|days| format!(" except {}", days.0.format("%-m/%-d")));
            return format!(
                "{:?} legs, {:?} days{}: {}",
                test.legs,
                test.days,
                except.unwrap_or_default(),
                listed(&test.clauses)
            );
        }
        Form::Relation(variable, Relation::By(sign, bound)) => {
            return format!("{variable:?} {sign:+} by {:?} {}", bound.relation, bound.value);
        }
        Form::Relation(variable, relation) => return format!("{variable:?} {relation:?}"),
        Form::Hours { when, least, is_counted } => {
            let least = least.map(|it| format!(" for {it}h")).unwrap_or_default();
            return format!("{}{least}: {when}", if *is_counted { "Count hours" } else { "Hours" });
        }
        Form::Turn { is_warmer, spell } => return format!("Turn warmer={is_warmer} {spell:?}"),
        Form::Search(sought, clauses) => format!("{sought:?}: {}", listed(clauses)),
        Form::Limit(_) => format!("Limit{}", limit.unwrap()),
        Form::Pick(grain, _) => format!("Most({grain:?}) {topics:?}"),
        other => format!(
            "{} {topics:?}{}",
            format!("{other:?}").split('(').next().unwrap(),
            limit.unwrap_or_default()
        ),
    };
    let is_least = ask.form.extreme() == Some(Extreme::Lowest);
    let flags = [(ask.is_yes_no, " ?"), (is_least, " least"), (ask.is_usual, " usual")];
    flags.iter().filter(|flag| flag.0).fold(form, |text, flag| text + flag.1)
}

/// Each line is `question => expected`. Every question must be fully read.
#[track_caller]
fn check(show: fn(&Ask) -> String, cases: &str) {
    let cases = cases.lines().filter_map(|line| line.trim().split_once(" => "));
    let misread = cases.filter_map(|(asked, expected)| {
        let got = question(asked).map(|question| (show(&question), question.unread));
        (got != Some((expected.to_owned(), Vec::new()))).then(|| format!("{asked}: {got:?}"))
    });
    assert_eq!(misread.collect::<Vec<_>>(), [""; 0]);
}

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

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn reads_any_text(text in "\\PC{0,60}|[a-zA-Z0-9 ',.°天度在的-]{0,60}") {
        is_sound(&text);
    }

    #[test]
    fn reads_its_own_words_in_any_order(words in prop::collection::vec(any_word(), 0..14)) {
        is_sound(&words.join(" "));
        is_sound(&words.concat());
    }
}

fn any_word() -> impl Strategy<Value = String> {
    let others = "東京 安徽 Paris Texas OK St. Zorb 咕嚕 明天 下午 Friday now Winter 2024 30 五 三天 , . 's - of";
    let known: Vec<_> =
        lexicon::tests::telling_words().map(|word| word.replace('_', " ")).collect();
    let others: Vec<_> = others.split(' ').map(str::to_owned).collect();
    prop_oneof![prop::sample::select(known), prop::sample::select(others)]
}

/// With no leg there is no call, and an empty place would be taken for the asker's location.
fn is_sound(text: &str) {
    for question in [question(text), question(&format!("rain in Oslo tomorrow >> {text}"))]
        .into_iter()
        .flatten()
    {
        assert!((1..=10).contains(&question.legs.len()), "{question:?}");
        assert!(question.legs.iter().all(|leg| leg.place.as_deref() != Some("")), "{question:?}");
        assert!(question.is_fully_read() || !question.is_yes_no, "{question:?}");
    }
}

#[test]
fn every_tag_that_a_rule_asks_for_is_given_somewhere() {
    let tables = [&*cues::CLAUSE, &cues::MESSAGE, &cues::FORMS];
    let rows = || tables.iter().flat_map(|table| &table.rows);
    let sources = [
        include_str!("../spans.rs"),
        include_str!("../cover.rs"),
        include_str!("../cues.rs"),
        include_str!("../read.rs"),
        include_str!("../asking.rs"),
        include_str!("../form.rs"),
        include_str!("../conditions.rs"),
    ]
    .concat();
    let by_code = sources.split('"').skip(1).step_by(2).flat_map(|text| text.split(' '));
    let heads =
        lexicon::tests::heads().chain(rows().map(|row| row.0)).flat_map(str::split_whitespace);
    let groups = tables.iter().flat_map(|table| &table.groups).map(|group| group.0);
    let given: Vec<_> =
        heads.filter_map(|it| it.split('=').next()).chain(groups).chain(by_code).collect();
    let in_rows = rows().flat_map(|row| lexicon::notation::elements(row.1));
    let asked = lexicon::tests::slots().chain(in_rows).flat_map(|it| it.names());
    assert_eq!(asked.filter(|name| !given.contains(name)).collect::<Vec<_>>(), [""; 0]);
}
