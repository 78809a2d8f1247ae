//! The one reader of numbers: digits, English words and Chinese numerals, at the start of folded
//! text. Whether a number may start there is the caller's business.

use super::after as after_word;

/// Longer runs of digits are codes, and would lose their last figures in an `f64`.
const MAX_DIGITS: usize = 15;
const MINUS_SIGNS: [&str; 6] = ["-", "−", "minus ", "negative ", "零下", "负"];
const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// A number as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Numeral {
    pub value: f64,
    /// The other end of an inexact number, such as 七八 or 二十几. Otherwise `value`.
    pub up_to: f64,
    /// How many figures follow the decimal point.
    pub decimals: usize,
    /// The bytes read.
    pub len: usize,
}

/// A number with its sign: -3.5, minus ten, 零下五.
pub(crate) fn signed(text: &str) -> Option<Numeral> {
    let Some(rest) = MINUS_SIGNS.iter().find_map(|sign| text.strip_prefix(sign)) else {
        return unsigned(text);
    };
    // A hyphen with a space after it is a dash.
    let rest = if text.starts_with('-') { rest } else { rest.trim_start() };
    let size = unsigned(rest)?;
    let len = text.len() - rest.len() + size.len;
    Some(Numeral { value: 0.0 - size.value, up_to: 0.0 - size.up_to, len, ..size })
}

/// 1,013.2, 35,5, .5, twenty-one point five, two and a half, 二十三点五, 七八, 半.
pub(crate) fn unsigned(text: &str) -> Option<Numeral> {
    let exact = |value, decimals, rest: &str| {
        Some(Numeral { value, up_to: value, decimals, len: text.len() - rest.len() })
    };
    if let Some(rest) = text.strip_prefix('半').or_else(|| after_word(text, "half")) {
        return exact(0.5, 1, rest);
    }
    if let Some(inexact) = inexact(text) {
        return Some(inexact);
    }
    let (whole, rest) = grouped(text)
        .or_else(|| in_words(text).map(|(value, rest)| (value.into(), rest)))
        .or_else(|| text.starts_with('.').then_some((0, text)))?;
    match fraction(rest, text.starts_with(|c: char| c.is_ascii_digit())) {
        Some((figures, rest)) => {
            exact(format!("{whole}.{figures}").parse().ok()?, figures.len(), rest)
        }
        None if rest.len() < text.len() => exact(whole as f64, 0, rest),
        None => None,
    }
}

/// A count and the bytes read: no sign, separator or fraction. It stops where the number does, so
/// 十五三点 leaves the hour.
pub(crate) fn whole(text: &str) -> Option<(u32, usize)> {
    let (value, rest) = match split_digits(text) {
        ("", _) => in_words(text)?,
        (digits, rest) => (digits.parse().ok()?, rest),
    };
    Some((value, text.len() - rest.len()))
}

/// The value of 〇 to 九.
pub(crate) fn han_digit(c: char) -> Option<u32> {
    match c {
        '〇' | '○' => Some(0),
        '两' => Some(2),
        _ => "零一二三四五六七八九".chars().zip(0..).find(|(digit, _)| *digit == c).map(|(_, n)| n),
    }
}

/// Whether `c` is a digit or a Chinese numeral.
pub(crate) fn is_numeral(c: char) -> bool {
    c.is_ascii_digit() || han_digit(c).is_some() || "十廿卄卅卌百千".contains(c)
}

/// The leading digits, up to one more than a number may have, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take(MAX_DIGITS + 1).take_while(u8::is_ascii_digit).count())
}

/// Digits, with or without commas between their thousands.
fn grouped(text: &str) -> Option<(u64, &str)> {
    let (first, mut rest) = split_digits(text);
    let mut digits = first.to_owned();
    while first.len() <= 3
        && !first.starts_with('0')
        && (1..=MAX_DIGITS).contains(&digits.len())
        && let Some((group, after)) = rest.strip_prefix(',').map(split_digits)
        && group.len() == 3
    {
        digits += group;
        rest = after;
    }
    Some((digits.parse().ok().filter(|_| digits.len() <= MAX_DIGITS)?, rest))
}

/// The figures after a decimal point, and the rest.
fn fraction(text: &str, after_digits: bool) -> Option<(String, &str)> {
    if let Some(rest) = after_word(text, " and a half") {
        return Some(("5".to_owned(), rest));
    }
    let mut chars = text.chars();
    let (mark, after) = (chars.next()?, chars.as_str());
    let (digits, rest) = split_digits(after);
    let is_point = match mark {
        '.' => true,
        // 35,5 but not the list 1,2,3.
        ',' => {
            let goes_on = rest.strip_prefix(',').is_some_and(|on| !split_digits(on).0.is_empty());
            after_digits && digits.len() <= 2 && !goes_on
        }
        // 3点5度 but not the time 3点5分.
        '点' => digits.len() == 1 && rest.starts_with(['度', '毫', '公', '米']),
        _ => false,
    };
    if is_point && !digits.is_empty() {
        return Some((digits.to_owned(), rest));
    }
    let mut rest = if mark == '点' { after } else { after_word(text, " point")? };
    let next = |text| match mark {
        '点' => one_han_digit(text),
        _ => listed(next_word(text)?, SMALL),
    };
    let mut figures = String::new();
    while let Some((digit @ ..10, after)) = next(rest).filter(|_| figures.len() < MAX_DIGITS) {
        figures += &digit.to_string();
        rest = after;
    }
    // In 三点二十分, 点 is the hour.
    (!figures.is_empty() && !rest.starts_with(['十', '分', '刻'])).then_some((figures, rest))
}

/// 二十几 is 21 to 29. In 七八, 二十七八 and 二三十, either of two digits may be meant.
fn inexact(text: &str) -> Option<Numeral> {
    let (value, rest) = chinese(text)?;
    let read = text.get(..text.len() - rest.len())?;
    let between = |low: u32, high: u32, len| {
        Some(Numeral { value: low.into(), up_to: high.into(), decimals: 0, len })
    };
    if rest.starts_with('几') && value % 100 > 0 && value % 10 == 0 {
        return between(value + 1, value + 9, read.len() + '几'.len_utf8());
    }
    let (last, next) = (read.chars().next_back()?, rest.chars().next()?);
    han_digit(last).filter(|&digit| digit > 0 && han_digit(next) == Some(digit + 1))?;
    let (head, tail) = (read.strip_suffix(last)?, rest.chars().skip(1).take(4).collect::<String>());
    let (low, _) = whole(&format!("{head}{last}{tail}"))?;
    let (high, len) = whole(&format!("{head}{next}{tail}"))?;
    between(low, high, len + last.len_utf8())
}

fn in_words(text: &str) -> Option<(u32, &str)> {
    if text.starts_with(|c: char| c.is_ascii()) { english(text) } else { chinese(text) }
}

/// Dictation leaves spaces between Chinese characters.
fn one_han(text: &str) -> Option<(char, &str)> {
    let mut chars = text.strip_prefix(' ').unwrap_or(text).chars();
    Some((chars.next()?, chars.as_str()))
}

fn one_han_digit(text: &str) -> Option<(u32, &str)> {
    one_han(text).and_then(|(c, rest)| Some((han_digit(c)?, rest)))
}

/// 十五, 廿三, 一百零五, and 一百二 for 120.
fn chinese(text: &str) -> Option<(u32, &str)> {
    text.starts_with(is_numeral).then_some(())?;
    let (mut total, mut rest, mut last_place) = (0, text, 1);
    let past_zero = |text| one_han_digit(text).filter(|(n, _)| *n == 0).map(|(_, after)| after);
    for (name, size) in [('万', 10_000), ('千', 1000), ('百', 100), ('十', 10)] {
        let from = past_zero(rest).filter(|_| total > 0).unwrap_or(rest);
        let found = one_han(from).and_then(|(first, after)| match (first, size) {
            ('十', 10) => Some((1, after)),
            ('廿' | '卄', 10) => Some((2, after)),
            ('卅', 10) => Some((3, after)),
            ('卌', 10) => Some((4, after)),
            _ => {
                let (_, after) = one_han(after).filter(|&(c, _)| c == name)?;
                Some((han_digit(first).filter(|&count| count > 0)?, after))
            }
        });
        if let Some((count, after)) = found {
            (total, rest, last_place) = (total + count * size, after, size / 10);
        }
    }
    match past_zero(rest).and_then(one_han_digit) {
        Some((ones @ 1.., after)) => Some((total + ones, after)),
        _ => match one_han_digit(rest).filter(|&(digit, _)| digit > 0 || total == 0) {
            Some((digit, after)) => Some((total + digit * last_place, after)),
            None => (total > 0).then_some((total, rest)),
        },
    }
}

/// Twenty-one, a hundred and five, two thousand and eight, nineteen hundred.
fn english(text: &str) -> Option<(u32, &str)> {
    let (mut total, mut rest) = (0, text);
    let mut from = Some(text);
    for (name, size) in [("thousand", 1000), ("hundred", 100)] {
        let count = from.and_then(|from| below_100(from).or(after_word(from, "a").map(|a| (1, a))));
        if let Some((count, after)) = count
            && let Some(after) = next_word(after).and_then(|next| after_word(next, name))
        {
            (total, rest) = (total + count * size, after);
            from = next_word(after_word(after, " and").unwrap_or(after));
        }
    }
    match from.and_then(below_100) {
        Some((last, after)) => Some((total + last, after)),
        None => (total > 0).then_some((total, rest)),
    }
}

fn below_100(text: &str) -> Option<(u32, &str)> {
    let misspelt = || after_word(text, "fourty").map(|rest| (2, rest));
    let Some((index, rest)) = listed(text, TENS).or_else(misspelt) else {
        return listed(text, SMALL);
    };
    let ones = next_word(rest).and_then(|next| listed(next, SMALL));
    let (ones, rest) = ones.filter(|(ones, _)| (1..10).contains(ones)).unwrap_or((0, rest));
    Some((20 + index * 10 + ones, rest))
}

/// Which of the words in `list` starts the text, and the rest.
fn listed<'a>(text: &'a str, list: &str) -> Option<(u32, &'a str)> {
    // Most words are turned away here.
    text.starts_with(['e', 'f', 'n', 'o', 's', 't', 'z']).then_some(())?;
    let mut words = list.split_ascii_whitespace().zip(0..);
    words.find_map(|(word, index)| Some((index, after_word(text, word)?)))
}

fn next_word(text: &str) -> Option<&str> {
    text.strip_prefix([' ', '-'])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{testing::seeded, text::fold};

    /// Each line is a value, ` = `, and its spellings. What follows a `^` is to be left unread.
    const TABLE: &str = "
        0 = 0|zero|零|〇|-0|0^,125
        0.5 = .5|0,5|half^ an inch|半^度|零點五|zero point five
        3 = 3^.|3^,4,5|3^點15分|3^點5分|三^點二十分|三^點一刻|三^點半|three^ points|三^五天
        2.5 = 2.5^.1|２．５|2,5^ °C|2點5^度|兩點五|two and a half|2 and a half^ inches
        -12 = -12|−12|－12|minus twelve|Minus 12|零下十二|零下 12|負12
        15 = 十五^三點|一十五|十 五|fifteen^ two
        20 = twenty^-first|twenty^ twenty|廿|二十^零
        23.75 = 二十三點七五|twenty-three point seven five|廿三點七五
        31 = 卅一|thirty one
        105 = 一百零五|a hundred and five|one hundred five
        100 = a hundred^ and then|一百
        120 = 一百二|一百二十|一百廿
        1013.2 = 1,013.2|1013,2
        2008 = 兩千零八|two thousand and eight|2008^,100
        1234567 = 1,234,567
        12000 = 一萬二|一萬兩千|twelve thousand
        7..8 = 七八^度
        27..28 = 二十七八
        20..30 = 二三十
        21..29 = 二十幾
        -2..-3 = 零下兩三
        none = |.|-|- 5|a day|often|tent|halfway|minus|百|幾|零下|1234567890123456
    ";

    #[test]
    fn reads_every_spelling() {
        for (expected, texts) in TABLE.lines().filter_map(|line| line.trim().split_once(" = ")) {
            for text in texts.split('|') {
                let folded = fold(&text.replace('^', ""));
                let got = signed(&folded).map_or("none".to_owned(), |number| {
                    assert_eq!(folded[..number.len], fold(text.split('^').next().unwrap()));
                    let ends = [number.value, number.up_to].map(|end| end.to_string());
                    ends[..if ends[0] == ends[1] { 1 } else { 2 }].join("..")
                });
                assert_eq!(got, expected, "{text}");
            }
        }
        assert_eq!(signed("20.50").unwrap().decimals, 2);
    }

    #[test]
    fn a_count_has_no_separator_fraction_or_second_digit() {
        let counts = ["3,2025", "3.5", "七八", "三点五"].map(|text| whole(text).unwrap());
        assert_eq!(counts, [(3, 1), (3, 1), (7, 3), (3, 3)]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn reads_whole_characters_of_any_text(text in "[-0-9.,点零一二三十廿百千万几半 a]{0,24}") {
            if let Some(number) = signed(&text) {
                prop_assert!(number.len > 0 && text.is_char_boundary(number.len));
                prop_assert!(number.value.is_finite() && number.up_to.abs() >= number.value.abs());
            }
        }
    }
}
