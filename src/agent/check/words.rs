//! The words that tell what a number is, in folded form: lower case and Simplified.

use super::figure::{Hedge, Kind, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Unit(Unit),
    /// Names a kind, so that a number near it needs no unit.
    Label(Kind),
    /// Only hints at a kind: "showers (60%)".
    Topic(Kind),
    /// "High" or "low": a temperature, unless it follows another label.
    Extreme,
    Hedge(Hedge),
    /// A hedge that follows its number.
    HedgeAfter(Hedge),
    Not,
    Minus,
    BelowZero,
    /// Marks a difference when it is beside the number.
    Change,
    /// Marks the next figure of the sentence as a difference.
    Gap,
    Aggregate,
    To,
    And,
    Dash,
    Slash,
    Colon,
    Comma,
    Stop,
    /// The number before it is a count, a time or a date.
    Counted,
    /// The number after it is a name or a date.
    Names,
    Month,
    /// The figure beside it is not about the weather, whatever its unit.
    Unrelated,
    /// Links a label to its number.
    Filler,
    Other,
}

/// The most letters, digits and signs in one entry, counting an English word as one.
pub(super) const LONGEST: usize = 6;

pub(super) fn meaning(phrase: &str) -> Option<Word> {
    unit(phrase).map(Word::Unit).or_else(|| subject(phrase)).or_else(|| grammar(phrase))
}

#[rustfmt::skip]
fn unit(phrase: &str) -> Option<Unit> {
    Some(match phrase {
        "°" | "度" | "degree" | "degrees" | "deg" => Unit::Degree,
        "c" | "°c" | "oc" | "degc" | "celsius" | "centigrade" | "摄氏" | "摄氏度" => Unit::Celsius,
        "f" | "°f" | "degf" | "fahrenheit" | "华氏" | "华氏度" => Unit::Fahrenheit,
        "%" | "percent" | "per cent" | "pct" | "百分之" | "percentage points" | "个百分点" | "趴"
            => Unit::Percent,
        "成" => Unit::Tenth,
        "mm" | "millimeter" | "millimeters" | "millimetre" | "millimetres" | "毫米" | "公厘" | "公釐"
            => Unit::Millimetre,
        "cm" | "centimeter" | "centimeters" | "centimetre" | "centimetres" | "厘米" | "公分"
            => Unit::Centimetre,
        "inch" | "inches" | "英寸" | "英吋" | "吋" | "寸" => Unit::Inch,
        "foot" | "feet" | "ft" | "英尺" | "英呎" | "呎" | "尺" => Unit::Foot,
        "m" | "meter" | "metre" | "meters" | "metres" | "米" | "公尺" => Unit::Metre,
        "km" | "kilometers" | "kilometres" | "公里" | "千米" => Unit::Kilometre,
        "mi" | "mile" | "miles" | "英里" | "英哩" | "哩" => Unit::Mile,
        "km/h" | "km/hr" | "kmh" | "kph" | "kmph" | "时速" | "每小时" | "/小时" | "/时" | "/h"
        | "per hour" | "an hour" => Unit::KmPerHour,
        "mph" => Unit::MilePerHour,
        "m/s" | "每秒" | "秒速" | "/秒" | "per second" => Unit::MetrePerSecond,
        "knot" | "knots" | "kt" | "kts" | "kn" | "节" => Unit::Knot,
        "级" | "force" | "beaufort" | "bft" => Unit::Level,
        "μg" | "μg/m3" | "ug/m3" | "micrograms" | "微克" | "微克/立方米" => Unit::Microgram,
        "hpa" | "mb" | "mbar" | "millibars" | "kpa" | "inhg" | "百帕" | "毫巴" => Unit::Hectopascal,
        _ => return None,
    })
}

#[rustfmt::skip]
fn subject(phrase: &str) -> Option<Word> {
    use Kind::*;
    use Word::{Label, Topic};
    Some(match phrase {
        "temperature" | "temperatures" | "temp" | "temps" | "feels like" | "feel like" | "feels"
        | "feeling like" | "felt like" | "wind chill" | "windchill" | "heat index" | "highs" | "lows"
        | "mercury" | "气温" | "温度" | "体感" | "高温" | "低温" | "均温" | "最高温" | "最低温" | "🌡"
        | "最高温度" | "最低温度" | "cools to" | "cooling to" | "cools down to" | "warms to"
        | "warming to" | "warms up to" | "tops out at" | "top of"
            => Label(Temperature),
        "high" | "low" | "hi" | "lo" | "max" | "min" | "maximum" | "minimum" | "最高" | "最低"
            => Word::Extreme,
        "rainfall" | "precipitation" | "precip" | "雨量" | "降雨量" | "降水量" => Label(Rain),
        "rain" | "rains" | "rained" | "rainy" | "raining" | "shower" | "showers" | "drizzle" | "storms"
        | "thunderstorm" | "thunderstorms" | "umbrella" | "雨" | "降雨" | "降水" | "伞" | "☔" | "🌧"
        | "🌦" | "⛈" | "☂" => Topic(Rain),
        "snowfall" | "雪量" | "降雪量" | "积雪" => Label(Snow),
        "snow" | "snowing" | "snowed" | "flurries" | "雪" | "降雪" | "❄" | "🌨" => Topic(Snow),
        "chance" | "chances" | "probability" | "likelihood" | "odds" | "risk" | "pop" | "机率"
        | "概率" | "几率" | "可能性" | "机会" | "降雨率" => Topic(Chance),
        "humidity" | "rh" | "湿度" | "溼度" => Label(Humidity),
        "humid" | "muggy" | "潮湿" | "湿气" => Topic(Humidity),
        "wind" | "winds" | "gust" | "gusts" | "gusting" | "风速" | "阵风" | "风力" => Label(Wind),
        "breeze" | "breezy" | "windy" | "gale" | "风" | "💨" | "🌬" => Topic(Wind),
        "direction" | "风向" => Topic(Direction),
        "uv" | "uvi" | "ultraviolet" | "紫外线" => Label(Uv),
        "aqi" | "air quality" | "空气质量" | "空气品质" | "空品" | "污染指数" => Label(Aqi),
        "pm2.5" | "pm 2.5" | "pm10" | "ozone" | "o3" | "no2" | "so2" | "臭氧" | "微粒" | "颗粒物"
            => Label(Concentration),
        "dew point" | "dewpoint" | "dew points" | "sea temperature" | "water temperature" | "露点"
        | "露点温度" | "水温" | "海温" | "海水温度" => Label(OtherTemperature),
        "cloud cover" | "cloudiness" | "云量" => Label(Cloud),
        "pressure" | "气压" => Topic(Pressure),
        "visibility" | "能见度" => Label(Visibility),
        _ => return None,
    })
}

#[rustfmt::skip]
fn grammar(phrase: &str) -> Option<Word> {
    Some(match phrase {
        "about" | "around" | "roughly" | "approximately" | "approx" | "near" | "nearly" | "almost"
        | "close to" | "some" | "≈" | "约" | "大概" | "近" | "接近" | "将近" | "逼近" | "差不多"
            => Word::Hedge(Hedge::About),
        "above" | "over" | "more than" | "higher than" | "warmer than" | "hotter than" | "at least" | "exceed"
        | "exceeds" | "exceeding" | "past" | "top" | "topping" | ">" | "≥" | "超过" | "高于" | "大于"
        | "突破" | "至少" | "逾" | "破" => Word::Hedge(Hedge::Above),
        "below" | "under" | "less than" | "lower than" | "colder than" | "cooler than" | "at most" | "short of"
        | "shy of" | "<" | "≤" | "低于" | "小于" | "不到" | "到不了" | "不足" | "跌破" | "未满"
            => Word::Hedge(Hedge::Below),
        "not" | "no" | "never" | "'t" | "unlikely" | "不" | "没" | "未" => Word::Not,
        "or so" | "ish" | "左右" | "上下" | "前后" | "附近" => Word::HedgeAfter(Hedge::About),
        "or more" | "or higher" | "or above" | "以上" | "出头" => Word::HedgeAfter(Hedge::Above),
        "or less" | "or lower" | "or below" | "以下" | "以内" => Word::HedgeAfter(Hedge::Below),
        "minus" | "negative" | "零下" | "负" => Word::Minus,
        "below zero" | "below freezing" => Word::BelowZero,
        "warmer" | "cooler" | "colder" | "hotter" | "milder" | "chillier" | "higher" | "lower"
        | "wetter" | "drier" | "windier" | "stronger" | "more" | "less" | "by" | "up" | "down"
        | "drop" | "drops" | "dropping" | "fall" | "falls" | "falling" | "rise" | "rises" | "rising"
        | "climb" | "climbs" | "jump" | "jumps" | "apart" | "extra" | "+" | "↑" | "↓" | "高" | "低"
        | "多" | "少" | "高出" | "多出" | "降" | "升" | "降温" | "升温" | "暖" | "暖和" | "冷" | "热"
        | "凉" | "凉快" | "增加" | "减少" | "跌" | "掉" => Word::Change,
        "difference" | "diff" | "gap" | "spread" | "swing" | "swings" | "change" | "increase"
        | "decrease" | "δ" | "差" | "温差" | "降幅" | "升幅" | "变化" => Word::Gap,
        "total" | "totals" | "totaling" | "totalling" | "in all" | "altogether" | "combined"
        | "together" | "sum" | "across" | "weekend" | "average" | "averages" | "averaging" | "mean"
        | "共" | "合计" | "总" | "累积" | "累计" | "加起来" | "平均" | "周末" => Word::Aggregate,
        "to" | "up to" | "through" | "~" | "〜" | "→" | "—" | "到" | "至" => Word::To,
        "and" | "or" | "with" | "but" | "和" | "与" | "或" | "、" => Word::And,
        "-" | "–" | "−" | "‑" | "‐" => Word::Dash,
        "/" | "⁄" => Word::Slash,
        ":" => Word::Colon,
        "," | "|" | "·" => Word::Comma,
        "." | "!" | "?" | ";" | "。" => Word::Stop,
        "am" | "pm" | "a.m" | "p.m" | "o'clock" | "h" | "hr" | "hrs" | "hour" | "hours" | "mins"
        | "minute" | "minutes" | "day" | "days" | "night" | "nights" | "week" | "weeks" | "month"
        | "months" | "year" | "years" | "time" | "times" | "st" | "nd" | "rd" | "th" | "layers" | "c.c"
        | "点" | "时" | "分" | "小时" | "天" | "日" | "号" | "月" | "年" | "周" | "个" | "件" | "层"
        | "次" | "种" | "倍" | "岁" | "人" | "杯" | "把" | "场" | "波" | "楼" => Word::Counted,
        "spf" | "upf" | "out of" | "scale of" | "on" | "the" | "of the" | "mon" | "tue" | "wed" | "thu"
        | "fri" | "sat" | "sun" | "#" | "第" | "系数" | "海拔" => Word::Names,
        "january" | "february" | "march" | "april" | "may" | "june" | "july" | "august"
        | "september" | "october" | "november" | "december" | "jan" | "feb" | "mar" | "apr" | "jun"
        | "jul" | "aug" | "sep" | "sept" | "oct" | "nov" | "dec" => Word::Month,
        "cotton" | "wool" | "linen" | "polyester" | "sure" | "certain" | "accurate" | "waterproof"
        | "latitude" | "longitude" | "lat" | "lon" | "thermostat" | "air conditioning" | "battery"
        | "棉" | "纯棉" | "羊毛" | "防水" | "确定" | "准确" | "保证" | "北纬" | "南纬" | "东经" | "西经"
        | "纬度" | "经度" | "体温" | "电量" | "ac" | "a/c" | "aircon" | "air conditioner" | "heater"
        | "dehumidifier" | "humidifier" | "speed limit" | "fever" | "冷气" | "空调" | "暖气" | "除湿机"
        | "加湿器" | "设定" | "车速" | "限速" | "速限" | "发烧" | "batteries" | "heels" | "soles"
        | "sleeping bag" | "tent" | "bath" | "antifreeze" | "freezer" | "indoor temperature"
        | "indoor humidity" | "room temperature" | "body temperature" | "guideline" | "threshold"
        | "鞋底" | "鞋跟" | "睡袋" | "舒适温度" | "耐水压" | "含绒量" | "洗澡水" | "洗澡水温" | "玻璃水"
        | "防冻液" | "室温" | "室内温度" | "室内湿度" | "标准" | "门槛" | "建议值" | "占" | "佔"
            => Word::Unrelated,
        "of" | "is" | "are" | "was" | "were" | "be" | "will" | "at" | "a" | "an" | "index" | "speed"
        | "reach" | "reaches" | "reaching" | "only" | "just" | "from" | "between" | "(" | ")" | "="
        | "为" | "是" | "有" | "达" | "在" | "可" | "的" | "了" | "只" | "仅" | "从" | "指数" | "浓度"
        | "高达" | "hit" | "hits" | "like" | "vs" | "vs." | "versus" | "against" | "in" | "this" | "now"
        | "today" | "tonight" | "tomorrow" | "overnight" | "later" => Word::Filler,
        // These only look like the entries that they contain.
        "一成不变" | "一年一度" | "百分百" | "百分之百" | "冷气团" | "暖气团" | "风景" | "十分" | "今天" | "明天"
        | "昨天" | "后天" | "白天" | "多云" | "一下" | "一些" | "一点点" | "不过" | "不错" | "未来"
            => Word::Other,
        _ => return None,
    })
}
