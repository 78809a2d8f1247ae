//! Names of holidays, festivals and solar terms.

use super::meaning::{DateWord, WordRow};
use crate::dates::holiday::Holiday::{self, After, Easter, Fixed, Lunar, Regional, Term, Weekday};
use crate::dates::phrase::Yearly;

const MONDAY: u8 = 0;
const THURSDAY: u8 = 3;
const FRIDAY: u8 = 4;
const SATURDAY: u8 = 5;
const SUNDAY: u8 = 6;
const LUNAR_NEW_YEAR: Holiday = Lunar(1, 1);
const THANKSGIVING: Holiday = Weekday(11, 4, THURSDAY);
const MOTHERS_DAY: Holiday = Weekday(5, 2, SUNDAY);
const MOTHERING_SUNDAY: Holiday = After(&Easter, -21, 1);
const FATHERS_DAY: Holiday = Weekday(6, 3, SUNDAY);

const fn on(rule: Holiday, names: &'static str) -> WordRow {
    (DateWord::Yearly(Yearly::Holiday(rule)), names)
}

#[rustfmt::skip]
pub(super) const WORDS: &[WordRow] = &[
    on(Fixed(1, 1), "new year|new years|new year day|new years day|yuandan|元旦|元旦节|新年|阳历新年|开国纪念日"),
    on(Fixed(1, 6), "epiphany|主显节"),
    on(Fixed(1, 7), "orthodox christmas"),
    on(Fixed(1, 20), "inauguration day"),
    on(Fixed(1, 25), "burns night"),
    on(Fixed(2, 2), "groundhog day|土拨鼠日"),
    on(Fixed(2, 12), "lincolns birthday"),
    on(Fixed(2, 14), "valentines|valentines day|valentine day|st valentines day|情人节|西洋情人节|圣瓦伦丁节"),
    on(Fixed(2, 28), "二二八|和平纪念日|228纪念日|二二八纪念日|228和平纪念日|二二八和平纪念日"),
    on(Fixed(3, 1), "st davids day"),
    on(Fixed(3, 7), "girls day|女生节"),
    on(Fixed(3, 8), "womens day|international womens day|妇女节|三八妇女节|三八节|国际妇女节|女神节"),
    on(Fixed(3, 12), "tree planting day|植树节"),
    on(Fixed(3, 14), "pi day|白色情人节"),
    on(Fixed(3, 15), "消费者权益日|世界消费者权益日"),
    on(Fixed(3, 17), "st patrick|saint patrick|st patricks day|saint patricks day|st patrick day|st paddys day|paddys day|paddy day|圣帕特里克节"),
    on(Fixed(4, 1), "april fools|april fools day|愚人节"),
    on(Fixed(4, 15), "tax day"),
    on(Fixed(4, 22), "earth day|地球日|世界地球日"),
    on(Fixed(4, 23), "st georges day"),
    on(Fixed(5, 1), "may day|international workers day|劳动节|五一|五一节|五一劳动节|51劳动节|国际劳动节|劳工节"),
    on(Fixed(5, 1), "law day|loyalty day"),
    on(Fixed(5, 4), "五四青年节"),
    on(Fixed(5, 5), "cinco de mayo"),
    on(Fixed(6, 1), "childrens day|六一|六一儿童节|国际儿童节"),
    on(Fixed(5, 12), "护士节"),
    on(Fixed(6, 5), "world environment day|世界环境日"),
    on(Fixed(6, 14), "flag day"),
    on(Fixed(6, 19), "juneteenth"),
    on(Fixed(7, 1), "canada day|建党节|香港回归纪念日|回归纪念日|香港特别行政区成立纪念日"),
    on(Fixed(7, 4), "independence day|美国独立日|独立日"),
    on(Fixed(7, 14), "bastille day"),
    on(Fixed(8, 1), "建军节|八一建军节"),
    on(Fixed(8, 8), "八八节|爸爸节"),
    on(Fixed(9, 3), "军人节"),
    on(Fixed(9, 11), "patriot day"),
    on(Fixed(9, 28), "孔子诞辰纪念日"),
    on(Fixed(10, 1), "十一|十一国庆|十一国庆节"),
    on(Fixed(10, 10), "double ten day|double tenth day|双十节|双十国庆"),
    on(Fixed(10, 25), "光复节|台湾光复节"),
    on(Fixed(10, 31), "halloween|万圣节|万圣夜|万圣节前夜|万圣节前夕"),
    on(Fixed(11, 1), "all saints day"),
    on(Fixed(11, 2), "all souls day"),
    on(Fixed(11, 5), "bonfire night|guy fawkes night|guy fawkes day"),
    on(Fixed(11, 11), "veterans day|remembrance day|armistice day|singles day|光棍节|双十一|双11"),
    on(Fixed(11, 30), "st andrews day"),
    on(Fixed(12, 7), "pearl harbor day|pearl harbor remembrance day"),
    on(Fixed(12, 12), "双十二|双12"),
    on(Fixed(12, 24), "christmas eve|xmas eve|平安夜|圣诞夜|耶诞夜|圣诞前夕|圣诞节前夕"),
    on(Fixed(12, 25), "christmas|christmas day|xmas|xmas day|圣诞|圣诞节|耶诞|耶诞节|行宪纪念日"),
    on(Fixed(12, 26), "boxing day|节礼日"),
    on(Fixed(12, 26), "kwanzaa"),
    on(Fixed(12, 31), "new years eve|new year eve|nye|hogmanay|跨年|跨年夜|元旦前夕"),
    on(After(&Fixed(5, 1), 0, 5), "五一假期|五一长假|五一小长假|五一黄金周"),
    on(After(&Fixed(10, 1), 0, 7), "十一假期|十一长假|十一期间|十一黄金周|国庆长假|国庆黄金周"),

    on(Regional(&["TW"], &Fixed(3, 29), &Fixed(5, 4)), "youth day|青年节"),
    on(Regional(&["TW", "HK"], &Fixed(4, 4), &Fixed(6, 1)), "儿童节"),
    on(Regional(&["TW"], &Fixed(8, 8), &FATHERS_DAY), "父亲节"),
    on(Regional(&["TW"], &Fixed(9, 28), &Fixed(9, 10)), "teachers day|教师节"),
    on(Regional(&["TW"], &Fixed(10, 10), &Fixed(10, 1)), "国庆|国庆节|国庆日"),
    on(Regional(&["TW"], &Fixed(10, 10), &After(&Fixed(10, 1), 0, 7)), "国庆假期|国庆节假期"),
    on(Regional(&["GB", "IE"], &MOTHERING_SUNDAY, &MOTHERS_DAY), "mothers day|mother day"),
    on(Regional(&["AU", "NZ"], &Weekday(9, 1, SUNDAY), &FATHERS_DAY), "fathers day|father day"),
    on(Regional(&["CA"], &Weekday(10, 2, MONDAY), &THANKSGIVING), "thanks giving|thanks giving day|感恩节"),

    on(Weekday(1, 3, MONDAY), "mlk day|martin luther king day|martin luther king jr day|马丁路德金日"),
    on(Weekday(2, 3, MONDAY), "presidents day|president day|washingtons birthday|总统日"),
    on(Weekday(4, -1, FRIDAY), "arbor day"),
    on(Weekday(5, 3, SATURDAY), "armed forces day"),
    on(Weekday(7, 4, SUNDAY), "parents day"),
    on(After(&Weekday(9, 1, MONDAY), 6, 1), "grandparents day"),
    on(After(&Weekday(11, 1, MONDAY), 1, 1), "election day"),
    on(Weekday(5, 1, MONDAY), "early may bank holiday|may day bank holiday"),
    on(MOTHERS_DAY, "母亲节"),
    on(Weekday(5, -1, MONDAY), "memorial day|spring bank holiday"),
    on(Weekday(8, -1, MONDAY), "summer bank holiday|august bank holiday"),
    on(Weekday(9, 1, MONDAY), "labor day|labour day"),
    on(Weekday(10, 2, MONDAY), "columbus day|indigenous peoples day|canadian thanksgiving"),
    on(Weekday(11, 2, SUNDAY), "remembrance sunday"),
    on(After(&THANKSGIVING, 1, 1), "black friday|黑色星期五"),
    on(After(&THANKSGIVING, 4, 1), "cyber monday"),
    on(After(&Easter, -47, 1), "mardi gras|shrove tuesday|pancake day"),
    on(After(&Easter, -46, 1), "ash wednesday"),
    on(MOTHERING_SUNDAY, "mothering sunday"),
    on(After(&Easter, -7, 1), "palm sunday"),
    on(After(&Easter, -3, 1), "maundy thursday"),
    on(After(&Easter, -2, 1), "good friday|耶稣受难日|耶稣受难节|受难节"),
    on(After(&Easter, -1, 1), "holy saturday|easter saturday"),
    on(Easter, "easter|easter day|easter sunday|复活节"),
    on(After(&Easter, 1, 1), "easter monday|复活节星期一"),
    on(After(&Easter, 39, 1), "ascension day"),
    on(After(&Easter, 49, 1), "pentecost|whit sunday"),

    on(After(&LUNAR_NEW_YEAR, -2, 1), "小年夜"),
    on(After(&LUNAR_NEW_YEAR, -1, 1), "除夕|除夕夜|大年三十|腊月三十|年三十|大年夜|chinese new years eve|lunar new years eve"),
    on(LUNAR_NEW_YEAR, "春节|农历新年|农历年|新春|chinese new year|cny|lunar new year|spring festival"),
    on(After(&LUNAR_NEW_YEAR, -1, 7), "过年|春节假期|春节期间|春节连假|春节长假|过年期间"),
    on(Lunar(1, 15), "元宵|元宵节|上元节|lantern festival"),
    on(Lunar(2, 2), "龙抬头"),
    on(Lunar(4, 8), "佛诞|佛诞节|浴佛节|buddhas birthday"),
    on(Lunar(5, 5), "端午|端午节|端阳节|dragon boat festival|tuen ng festival"),
    on(Lunar(7, 7), "七夕|七夕节|七夕情人节|qixi|qixi festival"),
    on(Lunar(7, 15), "中元|中元节|鬼节|盂兰节|ghost festival"),
    on(Lunar(8, 15), "中秋|中秋节|mid autumn|mid autumn festival|moon festival"),
    on(Lunar(9, 9), "重阳|重阳节|double ninth festival|chung yeung festival"),
    on(Lunar(12, 8), "腊八|腊八节"),
    on(Lunar(12, 16), "尾牙"),
    on(Lunar(12, 23), "小年"),

    on(Term(1), "小寒"), on(Term(2), "大寒"), on(Term(3), "立春"), on(Term(4), "雨水"),
    on(Term(5), "惊蛰"), on(Term(6), "春分|spring equinox|vernal equinox"),
    on(Term(7), "清明|清明节|扫墓节|qingming|qingming festival|ching ming festival|tomb sweeping day"),
    on(Term(8), "谷雨"), on(Term(9), "立夏"), on(Term(10), "小满"), on(Term(11), "芒种"),
    on(Term(12), "夏至|summer solstice"), on(Term(13), "小暑"), on(Term(14), "大暑"),
    on(Term(15), "立秋"), on(Term(16), "处暑"), on(Term(17), "白露"),
    on(Term(18), "秋分|autumn equinox|autumnal equinox|fall equinox"),
    on(Term(19), "寒露"), on(Term(20), "霜降"), on(Term(21), "立冬"), on(Term(22), "小雪"),
    on(Term(23), "大雪"), on(Term(24), "冬至|冬至节|winter solstice"),
];
