use crate::{dates::find, text::Folded};

/// The question with brackets round what is found.
fn marked(question: &str) -> String {
    let folded = Folded::new(question);
    let (mut out, mut rest) = (String::new(), question);
    for range in find(&folded) {
        let found = folded.original(range);
        let (before, after) = rest.split_once(found).unwrap();
        out += &format!("{before}[{found}]");
        rest = after;
    }
    out + rest
}

fn check(table: &str) {
    let expected = table.split(['\n', '|']).map(str::trim);
    let got = expected.map(|line| (line, marked(&line.replace(['[', ']'], ""))));
    let faults: Vec<_> = got.filter(|(line, got)| line != got).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn finds_whole_expressions() {
    check("
        [明天 下午3點]花蓮會下雨嗎|[2月30日]冷嗎|[週六和週日]去墾丁|[下 週 三] 的 天氣|[未來一週]天氣
        [今天]比[昨天]冷嗎|[今天]和[週日]哪天熱|[一週]天氣|[從昨天開始]下了多少雨|[今年大雪節氣]冷嗎
        Is it windy [Tomorrow at 5 PM]?|Oslo [from monday to wednesday]|rain [in two weeks]?
        [tomorrow] in Lyon at [7pm]|Rome in [May]|snow on [sat]?|Bern on [Sat, 14 Mar]
        how wet was it in [2019]|fog on the [15th]?|[over the next week] in Cork|Kyiv on [3/15]
        [tomorrow] in Bath [at 5]|[民國115年3月1日]冷嗎|[農曆八月十五]|[第三季]|[半小時後]|[Q3]|[再過三天]
        [between 3 and 5 May]|[since Monday]|[half past five]|[大年初二]|[閏六月]|rain for the [week]
        the [week's] outlook|[current] humidity|Leeds on [sep. the ninth]
        [明天上午10点]多少度|[明天下午七八点]会下雨吗|[past Friday at 22h]|rain [at 22h]|[週二][週四]|台北[等等]會下雨嗎
        Leeds [01/11/2026 to 15/11/2026]|[2nd Tuesday of the past month]|below 5 [tonight]
        [從元旦開始五天]|[July] for [2 weeks]|去花蓮[三天兩夜]|[Friday for a week]
        Tokyo weather [2025]|台北[2025]的天氣|[2019] rainfall in Cork
    ");
}

#[test]
fn stops_at_words_that_only_start_like_dates() {
    check("
        [下週]日本天氣|[下週]三亞熱嗎|[下週三]重慶熱嗎|[下週一]下雨嗎|[下週一下午]呢|[下週]一直下雨嗎
        [三天後]天氣|[這週]天氣|[星期天]氣溫|[目前]天氣|[今晚]上海冷嗎|[下週]底特律
        [明天]冷一點嗎|[今天]一點風都沒有|[明天]大雪嗎|[週六]日出幾點|查一下[週五]天氣|[下週日]出門
        any sun [tomorrow]|will snow fall [this year]|Christmas Island [today]
    ");
}

#[test]
fn finds_nothing_in_ordinary_words() {
    check("
        may I ask|this may be wet|we march on|I sat in the sun|is it 30 degrees|first of all
        5th avenue|for 1600 Elm Avenue|at 5 Main Street|25.03, 121.56|open 24/7|zip 10001|have a nice day|a day out
        good morning|my current location|Winter Park|in Spring, Texas|last time it rained
        溫度、濕度等等|市府路1號|中山路二段5巷12號|建国门外大街1号|冷一點|天氣十分好|日本|日本年雨量|日照|三重|九份|八里|二十一度|五一廣場|1號公路|台北101|以後天氣|雨水多嗎
    ");
}
