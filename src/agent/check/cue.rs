//! The words that the check knows, folded. A variable's own names need no row.

use std::{cmp::Ordering, collections::HashMap, sync::LazyLock};

use crate::{
    lang::Lang,
    report::{
        condition::Condition,
        fact::Phenomenon,
        outlook::rank::Quality,
        variable::Variable::{self, *},
    },
    text::{after, fold},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cue {
    Label(Variable),
    WetDays,
    /// Sunrise or sunset.
    Sun,
    Falls(Phenomenon),
    /// It goes on about what falls.
    Timing,
    Dry,
    /// It is false unless the sky lies between these.
    Sky(Condition, Condition),
    /// Warmer. A Chinese adjective compares only after 比 or `More`.
    Comparative(Quality),
    Superlative(Quality),
    Adjective(Quality),
    More,
    Than,
    Difference,
    /// A difference, if a figure comes next: 低 2 度.
    By,
    Total,
    About,
    Beyond(Ordering),
    Not,
    /// It says so of only a part.
    Partly,
    Sure,
    Maybe,
    /// The clause supposes, doubts or asks. That excuses its words, and never its figures.
    If,
    /// A temperature beside it is not the weather's.
    Indoors,
    /// It calls the weather fit to go out in.
    Assures,
    /// What is not known, in "no data on warnings".
    Data,
    /// The time beside it is only an edge of what is meant.
    Edge,
    /// Days other than those named so far.
    OtherDays,
    OtherPlaces,
    EveryDay,
    EveryPlace,
    Except,
    Usual,
    /// Set against what is usual.
    Normal,
    /// No result says so, as whether schools are open.
    Unfounded,
    /// Only a station has one.
    AllTime,
    /// No result gives its time.
    Tide,
    Warning,
    AllClear,
    Issued,
    /// No result can rule one out.
    DayOff,
    And,
    Comma,
    Colon,
    Stop,
    /// It only looks like a shorter word, or like a date.
    Lookalike,
}

#[rustfmt::skip]
const WORDS: &[(Cue, &str)] = &[
    (Cue::Label(High), "highs|max|maximum|最高|最高温|最高气温|最高温度"),
    (Cue::Label(Low), "lows|min|minimum|最低|最低温|最低气温|最低温度"),
    (Cue::Label(Temperature), "temperatures|temp|temps|actual|温度|实际"),
    (Cue::Label(FeelsLike), "feel|felt|feeling|wind chill|windchill|heat index|apparent|体感温度|感觉|风寒"),
    (Cue::Label(Humidity), "humid|rh|溼度|湿气"),
    (Cue::Label(Precipitation), "rainfall|precip|雨量|降雨量|降水量"),
    (Cue::Label(Chance), "chances|probability|odds|risk|机率|概率|几率|机会|可能性|降水概率|降雨概率|降水机率"),
    (Cue::Label(Snowfall), "snowfall|雪量|降雪量|积雪"),
    (Cue::Label(Wind), "wind|winds|windy|breeze|breezy|风|风速|风力"),
    (Cue::Label(Gusts), "gust|gusting|gusty|gusted|瞬间"),
    (Cue::Label(Uv), "uvi|uv index|紫外线|紫外线指数"),
    (Cue::Label(CloudCover), "cloud|clouds"),
    (Cue::Label(WaveHeight), "wave|waves|seas|surf|浪"),
    (Cue::Label(WavePeriod), "period|周期"),
    (Cue::Label(SeaTemperature), "sea|water|ocean|海面|海水|水温|海温"),
    (Cue::Label(Aqi), "air|air quality|air quality index|空气|空气品质|空气质量|空气品质指标|空气质量指数"),
    (Cue::Label(Ozone), "ozone|臭氧"),
    (Cue::Label(Birch), "pollen|花粉"),
    (Cue::WetDays, "wet days|rainy days|rain days|days of rain|days with rain|rained on|雨日|天会下雨|天下雨|天有雨|降雨日|降雨天数|下雨天数"),
    (Cue::Sun, "sunrise|sunset|sun rises|sun sets|sun rose|sun set|sun goes down|sun comes up|sun is up|日出|日落|下山|太阳|天亮|天黑"),
    (Cue::Falls(Phenomenon::Rain), "rain|rains|rained|raining|rainy|showers|shower|drizzle|drizzly|downpour|downpours|雨|降雨|下雨"),
    (Cue::Falls(Phenomenon::Snow), "snow|snows|snowed|snowing|snowy|snow showers|flurries|雪|降雪|下雪"),
    (Cue::Falls(Phenomenon::Thunder), "thunder|thunderstorm|thunderstorms|lightning|hail|冰雹|雷|打雷|雷雨|雷阵雨"),
    (Cue::Falls(Phenomenon::Fog), "fog|foggy|雾"),
    (Cue::Timing, "falling|falls|arriving|arrives|comes|starting|beginning|lasting|集中在|下在|下到"),
    (Cue::Dry, "dry|rain-free|no precipitation|no chance of rain|干爽|无降水|没有降水|滴雨未下"),
    (Cue::Sky(Condition::Clear, Condition::MainlyClear), "cloudless|not a cloud|万里无云|晴空万里|大晴天|艳阳高照"),
    (Cue::Sky(Condition::Clear, Condition::PartlyCloudy), "sunny|clear|mostly sunny|mostly clear|mainly clear|blue skies|blue sky|晴|晴时多云|晴间多云|阳光普照|阳光明媚|阳光充足"),
    (Cue::Sky(Condition::MainlyClear, Condition::Thunderstorm), "cloudy|partly cloudy|mostly cloudy|多云"),
    (Cue::Sky(Condition::PartlyCloudy, Condition::Thunderstorm), "overcast|grey|gray|gloomy|阴|乌云密布"),
    (Cue::Comparative(Quality::WARM), "warmer|hotter"),
    (Cue::Comparative(Quality::COLD), "colder|cooler|chillier"),
    (Cue::Comparative(Quality::WET), "wetter|rainier|more rain|雨更多|雨比较多|雨较多"),
    (Cue::Comparative(Quality::DRY), "drier|less rain|雨更少|雨比较少|雨较少"),
    (Cue::Comparative(Quality::WINDY), "windier|breezier|风更大|风比较大|风较大"),
    (Cue::Comparative(Quality::HUMID), "more humid|muggier"),
    (Cue::Superlative(Quality::WARM), "warmest|hottest|最暖|最热|最温暖"),
    (Cue::Superlative(Quality::COLD), "coldest|coolest|chilliest|最冷|最凉"),
    (Cue::Superlative(Quality::WET), "wettest|rainiest|heaviest rain|雨最多|雨最大|雨量最多|雨量最大"),
    (Cue::Superlative(Quality::Most(Snowfall)), "snowiest|heaviest snow|雪最大|雪最多|雪量最多"),
    (Cue::Superlative(Quality::Best), "nicer weather|better weather|best weather|best day outdoors|best day to be outdoors|better day to be outdoors|better day outdoors|best day to be outside|better day to be outside|best day to get out|better day to get out|better bet|比较适合外出|更适合外出|最适合外出|天气更好|天气比较好|天气较好|天气最好"),
    (Cue::Superlative(Quality::DRY), "driest|雨最少"),
    (Cue::Superlative(Quality::WINDY), "windiest|风最大"),
    (Cue::Adjective(Quality::WARM), "暖|温暖|热"),
    (Cue::Adjective(Quality::COLD), "冷|凉"),
    (Cue::More, "比较|更|较"),
    (Cue::Than, "than|vs|versus|against|compared|unlike|比|相比|相较|不如"),
    (Cue::Difference, "difference|gap|swing|spread|apart|change|drop|drops|dropping|rise|rises|jump|up|down|higher|lower"),
    (Cue::Difference, "more|less|gain|climb|cools|warms|milder|stronger|points|short of|shy of|差|温差|高出|高了|低了|多了|少了|多出|偏|升|降|增|减|变化"),
    (Cue::Difference, "mais|menos|mas|plus|moins|piu|meno|mehr|weniger|kalter|als"),
    (Cue::By, "高|低|多|大|小"),
    (Cue::Total, "whole month|entire month|in all|in total|整个月|全月|总雨量|总降水量|总降雨量"),
    (Cue::Total, "total|totals|totalling|totaling|altogether|combined|together|between them|adds up|a day|per day|daily"),
    (Cue::Total, "another|remaining|still to come|还有|共|总|合计|累计|累积|加起来|日均"),
    (Cue::About, "about|around|roughly|approximately|near|nearly|close to|some|or so|~|≈|约|大概|左右|上下|近|差不多|出头|前后"),
    (Cue::Beyond(Ordering::Greater), "above|over|more than|higher than|at least|exceed|exceeds|top|tops|past|or more|or higher|>|≥|超过|高于|以上|至少|破|逾"),
    (Cue::Beyond(Ordering::Less), "below|under|less than|lower than|at most|within|or less|or lower|<|≤|不到|低于|以下|以内|不足|未满|跌破"),
    (Cue::Not, "no|not|never|without|nor|neither|none|nothing|zero|won't|isn't|wasn't|aren't|don't|doesn't|didn't|shouldn't|can't|cannot|couldn't"),
    (Cue::Not, "hasn't|haven't|weren't|wouldn't|不|没|无|未|非"),
    (Cue::Partly, "mostly|mainly|largely|almost|little|hardly|barely|scarcely|much|most|partly|fairly|relatively|generally|virtually|practically"),
    (Cue::Partly, "essentially|basically|rare|free|spells|breaks|start|starts|at first|ends|stops|stopped|eases|gone|second|one of|among|slim"),
    (Cue::Partly, "几乎|大致|大多|多半|大部分|多数|基本|很少|少|什么|先|停|转|偶|第二|之一"),
    (Cue::Sure, "definitely|certainly|for sure|guaranteed|肯定|绝对|一定|完全"),
    (Cue::Maybe, "may|might|could|maybe|possible|possibly|perhaps|可能|也许|或许"),
    (Cue::If, "unlikely|rarely|seldom|whether|?|if|unless|in case|should you|check|watch for|watch out|keep an eye|avoid"),
    (Cue::If, "是否|吗|会不会|有没有|如果|若|万一|一旦|的话|以防|以免|怕|留意|关注|查看|查询|确认|避开|避免"),
    (Cue::Indoors, "indoor|indoors|ac|a/c|air con|air conditioner|air conditioning|thermostat|heating|heater|dehumidifier|humidifier|fridge|oven|washing machine"),
    (Cue::Indoors, "室内|冷气|空调|暖气|除湿机|加湿器|冰箱|洗衣机"),
    (Cue::Assures, "safe|go ahead|good weather|good day|great day|lovely day|fine day|perfect|ideal|适合|放心|很安全|没问题|好天气|可以出门|可以去"),
    (Cue::Data, "data|information|access|资料|数据|资讯|信息|查不到|无法|不能|不代表|mean there"),
    (Cue::Edge, "from|since|after|before|until|till|through|by|onward|onwards|into|ahead of|从|自|起|开始|之后|以后|过后|后|之前|以前|前|直到|为止|截至"),
    (Cue::OtherDays, "then|later|earlier|afterwards|rest|other|others|next day|day before|day after|following day|previous day|days|week's"),
    (Cue::OtherDays, "其余|其他|其它|随后|接著|接着|然后|隔天|次日|翌日|前一天|后一天|几天|两天|三天|日子"),
    (Cue::OtherPlaces, "former|latter|elsewhere|前者|后者|另一"),
    (Cue::EveryDay, "all week|every day|whole week|entire week|all month|整周|全周|每天|天天"),
    (Cue::EveryPlace, "both|两地|两个城市|两边|两座城市"),
    (Cue::Except, "except|apart from|aside from|other than|otherwise|besides|only|除了|除|只有|仅"),
    (Cue::Usual, "usual|usually|typical|typically|normal|normally|average|averages|averaging|averaged|mean|historical|historically|years|climate"),
    (Cue::Usual, "tends|tend|not a forecast|平均|往年|常年|历年|同期|通常|一般|历史|十年|气候|典型|平年|例年|不是预报|非预报"),
    (Cue::Normal, "than usual|than normal|above normal|below normal|比常年|较常年|比往年|较往年|比平常|比历年"),
    (Cue::Unfounded, "schools are open|schools are closed|schools will be|照常上班|正常上班|照常上课|正常上课|is closed|are closed|cancelled|canceled|sandstorm|dust storm|停航|停运|停驶|停飞|封路|封闭|沙尘"),
    (Cue::Tide, "tide|tides|moonrise|moonset|涨潮|退潮|满潮|干潮|低潮|高潮|月出"),
    (Cue::AllClear, "all clear|all-clear|nothing active|nothing in effect|nothing in force|nothing has been issued|nothing issued|一切正常"),
    (Cue::AllTime, "on record|record high|record low|record-breaking|all-time|纪录|有史以来|历史新高|历史新低"),
    (Cue::Warning, "warning|warnings|watch|watches|advisory|advisories|alert|alerts|特报|警报|预警|警告|警特报|警戒"),
    (Cue::Issued, "issued|announced|已宣布|in effect|in force|in place|is under|active|发布|发出|生效|已发"),
    (Cue::DayOff, "day off|停班|停课|台风假|放台风假|放假"),
    (Cue::And, "and|or|&|、|和|与|跟|及|或"),
    (Cue::Comma, ",|but|while|whereas|though|although|so|because|—|·|但|而|不过|所以|因为"),
    (Cue::Colon, ":"),
    (Cue::Stop, ".|!|;|。"),
    (Cue::Lookalike, "up to|as high as|as low as|low to mid|low-to-mid|fall|to dry|to stay dry|you dry|dry air|air is dry|dry cold|dry heat"),
    (Cue::Lookalike, "to clear|will clear|should clear|clear up|is clear that|clear winner|clear choice|rain jacket|rain gear|rain boots|snow boots|rain shell"),
    (Cue::Lookalike, "dry season|rainy season|white christmas|stay indoors|stay safe|be safe|safe side|fresh air|几乎不下雨|不健康|不好|不佳|不良"),
    (Cue::Lookalike, "高达|低至|低到|高到|不错|不少|不妨|不同|不管|非常|未来|无论|雨具|雨衣|雨伞|雨鞋|雨靴|雨季|防雨|雪靴|雪地|滑雪|冰雪|雪梨|雪山|雾霾|放晴|阴凉|阴冷|保暖|暖暖包|台风|防风|风景|多少|早晚|日夜|昼夜"),
];

static BY_FIRST_LETTER: LazyLock<HashMap<char, Vec<(String, Cue)>>> = LazyLock::new(|| {
    let names = Variable::ALL.iter().flat_map(|&variable| {
        [Lang::En, Lang::ZhTw, Lang::ZhCn]
            .map(|lang| (fold(&variable.words(lang)), Cue::Label(variable)))
    });
    let rows =
        WORDS.iter().flat_map(|(cue, words)| words.split('|').map(|word| (word.into(), *cue)));
    let mut index: HashMap<_, Vec<(String, Cue)>> = HashMap::new();
    // Of two that are as long, the later wins.
    for (word, cue) in names.chain(rows).chain([("|".into(), Cue::Comma)]) {
        index.entry(word.chars().next().unwrap_or_default()).or_default().push((word, cue));
    }
    index
});

/// The longest cue that starts `text`, and its bytes.
pub(super) fn leading(text: &str) -> Option<(Cue, usize)> {
    let words = BY_FIRST_LETTER.get(&text.chars().next()?)?.iter();
    let found = words.filter(|(word, _)| after(text, word).is_some());
    found.map(|(word, cue)| (*cue, word.len())).max_by_key(|(_, len)| *len)
}
