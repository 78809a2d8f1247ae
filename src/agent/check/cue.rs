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
    text::{fold, folding::is_han},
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
    /// The total of all the days.
    Whole,
    About,
    Beyond(Ordering),
    Not,
    Hedge,
    /// The clause advises or supposes.
    Advice,
    /// The time beside it is only an edge of what is meant.
    Edge,
    /// As `Edge`, but that day is included.
    Through,
    /// Days other than those named so far.
    OtherDays,
    OtherPlaces,
    EveryDay,
    EveryPlace,
    Except,
    Usual,
    /// Set against what is usual.
    Normal,
    Record,
    Warning,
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
    (Cue::Label(Humidity), "humid|rh|溼度"),
    (Cue::Label(Precipitation), "rainfall|precip|雨量|降雨量|降水量"),
    (Cue::Label(Chance), "chances|probability|odds|risk|机率|概率|几率|机会|可能性|降水概率|降雨概率|降水机率"),
    (Cue::Label(Snowfall), "snowfall|雪量|降雪量|积雪"),
    (Cue::Label(Wind), "wind|winds|windy|breeze|breezy|风|风速|风力"),
    (Cue::Label(Gusts), "gust|gusting|gusty|gusted|瞬间"),
    (Cue::Label(Uv), "uvi|uv index|紫外线|紫外线指数"),
    (Cue::Label(CloudCover), "cloud|clouds"),
    (Cue::Label(WaveHeight), "wave|waves|seas|surf|浪"),
    (Cue::Label(WavePeriod), "period|周期"),
    (Cue::Label(SeaTemperature), "sea|water|ocean|海水|水温|海温"),
    (Cue::Label(Aqi), "air quality index|空气品质指标|空气质量指数"),
    (Cue::Label(Ozone), "ozone|臭氧"),
    (Cue::Label(Birch), "pollen|花粉"),
    (Cue::WetDays, "wet days|rainy days|rain days|days of rain|days with rain|rained on|雨日|天会下雨|天下雨|天有雨|降雨日|降雨天数|下雨天数"),
    (Cue::Sun, "sunrise|sunset|sun rises|sun sets|sun rose|sun set|日出|日落|太阳下山"),
    (Cue::Falls(Phenomenon::Rain), "rain|rains|rained|raining|rainy|showers|shower|drizzle|drizzly|downpour|downpours|雨|降雨|下雨"),
    (Cue::Falls(Phenomenon::Snow), "snow|snows|snowed|snowing|snowy|snow showers|flurries|雪|降雪|下雪"),
    (Cue::Falls(Phenomenon::Thunder), "thunder|thunderstorm|thunderstorms|lightning|雷|打雷|雷雨|雷阵雨"),
    (Cue::Falls(Phenomenon::Fog), "fog|foggy|雾"),
    (Cue::Timing, "falling|arriving|starting|beginning|lasting|集中在|下在"),
    (Cue::Dry, "dry|rain-free|no precipitation|no chance of rain|干爽|无降水|没有降水|滴雨未下"),
    (Cue::Sky(Condition::Clear, Condition::MainlyClear), "cloudless|not a cloud|万里无云|晴空万里|大晴天|艳阳高照"),
    (Cue::Sky(Condition::Clear, Condition::PartlyCloudy), "sunny|clear|blue skies|blue sky|晴|晴时多云|晴间多云|阳光普照|阳光明媚|阳光充足"),
    (Cue::Sky(Condition::MainlyClear, Condition::Thunderstorm), "cloudy|多云"),
    (Cue::Sky(Condition::PartlyCloudy, Condition::Thunderstorm), "overcast|grey|gray|gloomy|阴|乌云密布"),
    (Cue::Comparative(Quality::WARM), "warmer|hotter"),
    (Cue::Comparative(Quality::COLD), "colder|cooler|chillier"),
    (Cue::Comparative(Quality::WET), "wetter|rainier|more rain|雨更多|雨比较多|雨较多"),
    (Cue::Comparative(Quality::DRY), "drier|less rain|雨更少|雨比较少|雨较少"),
    (Cue::Comparative(Quality::WINDY), "windier|breezier|风更大|风比较大|风较大"),
    (Cue::Comparative(Quality::HUMID), "more humid|muggier"),
    (Cue::Superlative(Quality::WARM), "warmest|hottest|最暖|最热|最温暖"),
    (Cue::Superlative(Quality::COLD), "coldest|coolest|chilliest|最冷|最凉"),
    (Cue::Superlative(Quality::WET), "wettest|rainiest|雨最多|雨最大|雨量最多|雨量最大"),
    (Cue::Superlative(Quality::DRY), "driest|雨最少"),
    (Cue::Superlative(Quality::WINDY), "windiest|风最大"),
    (Cue::Adjective(Quality::WARM), "暖|温暖|热"),
    (Cue::Adjective(Quality::COLD), "冷|凉"),
    (Cue::More, "比较|更|较"),
    (Cue::Than, "than|vs|versus|against|compared|unlike|比|相比|相较|不如"),
    (Cue::Difference, "difference|gap|swing|spread|apart|change|drop|drops|dropping|rise|rises|jump|up|down|higher|lower"),
    (Cue::Difference, "more|less|milder|stronger|points|short of|shy of|差|温差|高出|高了|低了|多了|少了|多出|偏|升|降|增|减|变化"),
    (Cue::By, "高|低|多|大|小"),
    (Cue::Whole, "whole month|entire month|in all|in total|整个月|全月|总雨量|总降水量|总降雨量"),
    (Cue::Total, "total|totals|totalling|totaling|altogether|combined|together|between them|adds up|a day|per day|daily"),
    (Cue::Total, "another|remaining|共|总|合计|累计|累积|加起来|日均"),
    (Cue::About, "about|around|roughly|approximately|near|nearly|close to|some|or so|~|≈|约|大概|左右|上下|近|差不多|出头|前后"),
    (Cue::Beyond(Ordering::Greater), "above|over|more than|at least|exceed|exceeds|top|tops|past|or more|or higher|>|≥|超过|高于|以上|至少|破|逾"),
    (Cue::Beyond(Ordering::Less), "below|under|less than|at most|within|or less|or lower|<|≤|不到|低于|以下|以内|不足|未满|跌破"),
    (Cue::Not, "no|not|never|without|nor|neither|none|nothing|zero|won't|isn't|wasn't|aren't|don't|doesn't|didn't|shouldn't|can't|cannot"),
    (Cue::Not, "hasn't|haven't|weren't|wouldn't|不|没|无|未|非"),
    (Cue::Hedge, "may|might|could|maybe|possible|possibly|perhaps|unlikely|mostly|mainly|largely|almost|little|hardly|barely|scarcely"),
    (Cue::Hedge, "much|most|partly|fairly|relatively|generally|virtually|practically|essentially|basically|rare|rarely|free|spells|breaks"),
    (Cue::Hedge, "start|starts|at first|ends|stops|stopped|eases|gone|second|one of|among|slim|whether|?"),
    (Cue::Hedge, "data|information|access|资料|数据|资讯|信息|无法|不能|查不到"),
    (Cue::Hedge, "可能|也许|或许|几乎|大致|大多|多半|大部分|多数|基本|很少|少|什么|先|停|转|偶|第二|之一|是否|吗|会不会|有没有"),
    (Cue::Advice, "if|when|whenever|unless|in case|should you|recommend|recommended|suggest|set|keep|bring|pack|wear|take|carry|avoid|use"),
    (Cue::Advice, "check|wash|drink|rated|every|each|per|threshold|limit|guideline|counts as|considered|indoor|indoors|ac|thermostat|spf|freezing point|ideal|optimal|wetsuit"),
    (Cue::Advice, "如果|若|万一|一旦|以防|以免|建议|记得|请|带|穿|避|设|调|保持|控制|每|留意|关注|标准|室内|冷气|空调|暖气|冰点|占|属于|理想"),
    (Cue::Edge, "from|since|after|before|until|till|by|onward|onwards|into|ahead of|从|自|起|开始|之后|以后|过后|后|之前|以前|前|直到|为止|截至"),
    (Cue::Through, "through|thru"),
    (Cue::OtherDays, "then|later|earlier|afterwards|rest|other|others|next day|day before|day after|following day|previous day|days|week's"),
    (Cue::OtherDays, "其余|其他|其它|随后|接著|接着|然后|隔天|次日|翌日|前一天|后一天|几天|两天|三天|日子"),
    (Cue::OtherPlaces, "former|latter|elsewhere|前者|后者|另一"),
    (Cue::EveryDay, "all week|every day|whole week|entire week|all month|整周|全周|每天|天天"),
    (Cue::EveryPlace, "both|两地|两个城市|两边|两座城市"),
    (Cue::Except, "except|apart from|aside from|other than|otherwise|besides|only|除了|除|只有|仅"),
    (Cue::Usual, "usual|usually|typical|typically|normal|normally|average|averages|averaging|averaged|mean|historical|historically|years|climate"),
    (Cue::Usual, "tends|tend|not a forecast|平均|往年|常年|历年|同期|通常|一般|历史|十年|气候|典型|平年|例年|不是预报|非预报"),
    (Cue::Normal, "than usual|than normal|above normal|below normal|比常年|较常年|比往年|较往年|比平常|比历年"),
    (Cue::Record, "on record|record high|record low|record-breaking|all-time|纪录|有史以来|历史新高|历史新低"),
    (Cue::Warning, "warning|warnings|watch|advisory|alert|alerts|特报|警报|预警|警告"),
    (Cue::Issued, "issued|in effect|in force|in place|is under|active|发布|发出|生效|已发"),
    (Cue::DayOff, "day off|停班|停课|台风假|放台风假|放假"),
    (Cue::And, "and|or|&|、|和|与|跟|及|或"),
    (Cue::Comma, ",|but|while|whereas|though|although|so|because|—|·|但|而|不过|所以|因为"),
    (Cue::Colon, ":"),
    (Cue::Stop, ".|!|;|。"),
    (Cue::Lookalike, "up to|as high as|as low as|low to mid|low-to-mid|fall|to dry|to stay dry|you dry|dry air|air is dry|dry cold|dry heat"),
    (Cue::Lookalike, "to clear|will clear|should clear|clear up|is clear that|clear winner|clear choice|rain jacket|rain gear|rain boots|snow boots|rain shell"),
    (Cue::Lookalike, "dry season|rainy season|white christmas|take a look"),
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

/// What follows `word`, if `text` starts with it and no Latin word is cut in two.
pub(super) fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    text.strip_prefix(word)
        .filter(|rest| !(word.ends_with(is_letter) && rest.starts_with(is_letter)))
}

/// Whether it is in neither English nor Chinese, so that only its units can be read.
pub(super) fn is_foreign(text: &str) -> bool {
    const ENGLISH: &str =
        "the is it and of with to at be high low rain dry sunny clear humidity day today tomorrow";
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let is_english = |word: &str| ENGLISH.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    text.contains(|c| matches!(c, 'ぁ'..='ゖ'))
        || !text.contains(is_han)
            && words.clone().filter(|word| word.len() > 1).count() > 5
            && !words.any(is_english)
}
