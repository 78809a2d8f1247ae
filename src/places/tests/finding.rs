use super::*;
use crate::places::find::Mention;

/// The mentions as typed; a doubtful one ends in `?`. Words in brackets are taken.
fn mentions(question: &str) -> Vec<String> {
    let text = Folded::new(&question.replace(['[', ']'], ""));
    let marked = text::fold(question);
    let edges: Vec<_> =
        marked.match_indices(['[', ']']).enumerate().map(|(n, (at, _))| at - n).collect();
    let taken: Vec<_> = edges.chunks(2).map(|pair| pair[0]..pair[1]).collect();
    let show =
        |m: Mention| format!("{}{}", text.original(m.range), if m.certain { "" } else { "?" });
    find(&text, &taken).into_iter().map(show).collect()
}

fn check(cases: &[(&str, &[&str])]) {
    for (question, expected) in cases {
        assert_eq!(mentions(question), *expected, "{question}");
    }
}

#[test]
fn takes_a_name_with_its_qualifiers_and_suffix() {
    check(&[
        ("[明天]臺南安平會冷嗎", &["臺南安平"]),
        ("日本的京都附近[下雨]嗎", &["日本的京都附近"]),
        ("杭州都多少天", &["杭州"]),
        ("東京都冷嗎", &["東京都"]),
        ("江苏镇江热不热", &["江苏镇江"]),
        ("is it windy in springfield, il [now]", &["springfield, il"]),
        ("will paris france be dry", &["paris france"]),
        ("how cold does ann arbor mi get", &["ann arbor mi"]),
        ("Portland, OR [tonight]", &["Portland, OR"]),
        ("what is Oslo's outlook like", &["Oslo"]),
        ("at 46.5, 7.98 [today]", &["46.5, 7.98"]),
        ("北緯25度，東經121度[天氣]", &["北緯25度，東經121度"]),
    ]);
}

#[test]
fn keeps_a_list_apart() {
    check(&[
        ("台中和台南哪裡熱", &["台中", "台南"]),
        ("大阪京都哪個冷", &["大阪", "京都"]),
        ("compare Tokyo, London, Cairo", &["Tokyo", "London", "Cairo"]),
        ("warmer in portland or seattle?", &["portland", "seattle"]),
        ("Japan, Korea and Chile", &["Japan", "Korea", "Chile"]),
    ]);
}

#[test]
fn everyday_words_are_doubtful_or_nothing() {
    check(&[
        ("is this the best time of day for us to go", &[]),
        ("it's what we'll do in 3, 4 days", &[]),
        ("will it be nice", &["nice?"]),
        ("will it be warm in Nice", &["Nice"]),
        ("columbus in [march]", &["columbus"]),
        ("日照時間多長", &["日照?"]),
        ("[明天]水溫", &[]),
        ("[今天]長野", &["長野"]),
        ("問一下北京", &["北京"]),
        ("snow in VT", &["VT?"]),
    ]);
}

#[test]
fn an_unknown_address_stays_whole() {
    check(&[
        ("fog in Smallville, Kansas [today]", &["Smallville, Kansas"]),
        ("fog in smallville kansas", &["smallville kansas"]),
        ("fog in Boston, Kentucky", &["Boston, Kentucky"]),
        ("fog at Denver Botanic Gardens", &["Denver Botanic Gardens"]),
        ("雲南省某某縣冷嗎", &["雲南省某某縣"]),
        ("fog in northern Kansas", &["Kansas"]),
    ]);
}

#[test]
fn postcodes_streets_and_districts_belong_to_their_place() {
    check(&[
        ("weather in 02139", &["02139"]),
        ("rain in SW1A 1AA or m5v 3l9?", &["SW1A 1AA", "m5v 3l9"]),
        ("Denver, CO 80202-1234 [today]", &["Denver, CO 80202-1234"]),
        (
            "is it wet at 10 Downing Street, London SW1A 2AA",
            &["10 Downing Street, London SW1A 2AA"],
        ),
        (
            "1600 Pennsylvania Ave NW in Washington DC",
            &["1600 Pennsylvania Ave NW in Washington DC"],
        ),
        ("台北市信義區市府路1號[天氣]", &["台北市信義區市府路1號"]),
        ("上海南京东路二段5巷12之1号3楼冷吗", &["上海南京东路二段5巷12之1号3楼"]),
        ("长春市朝阳区[天气]", &["长春市朝阳区"]),
        ("长春某某区冷吗", &["长春某某区"]),
        ("长春部分地区冷吗", &["长春"]),
        ("台北適合逛街嗎", &["台北"]),
        ("3 days on the road in Utah at 12500 ft", &["Utah"]),
        ("fog at HND", &["HND"]),
    ]);
}

#[test]
fn a_time_takes_no_character_from_the_name_before_it() {
    for (question, time) in [
        ("墨爾本週末", "週末"),
        ("日本週五冷嗎", "週五"),
        ("熊本週六", "週六"),
        ("松本週末", "週末"),
        ("里斯本週一", "週一"),
        ("池上週末會下雨嗎", "週末"),
        ("烏來週六", "週六"),
        ("台中秋天冷嗎", "秋天"),
        ("台北上週五", "上週五"),
        ("淡水上週末", "上週末"),
        ("日本本週", "本週"),
        ("雲南明天山區冷嗎", "明天"),
    ] {
        let text = Folded::new(question);
        let found = crate::places::find::times(&text).into_iter().map(|it| text.original(it));
        assert_eq!(found.collect::<Vec<_>>(), [time], "{question}");
    }
}
