use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta};
use proptest::prelude::*;
use proptest::sample::select;

use super::{NOW, at, resolve};
use crate::{
    dates::{
        days::TimeUnit,
        expression::Expression,
        find,
        when::{DateError, LocalNow},
        words,
    },
    testing::seeded,
    text::{Folded, fold},
};

const PIECES: &str = "月|日|号|年|点|个|半|第|初|周|一|三|十|廿|闰|农历|民国|从|和|前|后|-|/|:|.|t|z|+\
    |am|pm|th|in|of|the|and|from|between|since|last|next|after|march|week|days";

fn spellings() -> Vec<&'static str> {
    words::all().map(|(_, spelling)| spelling).collect()
}

/// Runs of the grammar's own words and of numbers, which get much further than random text.
fn word_soup() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        3 => select(spellings()).prop_map(String::from),
        4 => select(PIECES.split('|').collect::<Vec<_>>()).prop_map(String::from),
        2 => (0..35u32).prop_map(|n| n.to_string()),
        1 => "0|1939|2026|9999|99999|[0-9]{1,10}",
    ];
    prop::collection::vec((piece, " ?"), 1..9)
        .prop_map(|pieces| pieces.into_iter().map(|(piece, gap)| piece + &gap).collect())
}

/// Terms that often fit together, so that most of these texts are read.
const TERMS: [&str; 5] = [
    "|||||the day after|2 weeks before|week of|weekend of|last|past|this|coming|upcoming|next",
    "||||||early|mid|late|rest of|later|so far|first half of|2nd week of|last 3 days of|3rd friday of\
     |last weekend of|15th|friday|friday 19th|weekend|weekdays|same day",
    "||||may|q3|h1|winter|easter|國慶日|国庆节|農曆八月|臘月|3 march|6/7|中秋",
    "||||||now|today|大後天|明後天|last week|下下週|next month|今年|2024|3 days ago|in 2 months\
     |in 90 minutes|next 3 days|past 5 hours|最近|月底",
    "||||||morning|night|傍晚|3點|at 11|10:30 am|noon|midnight|after 5pm|3-5pm|七八點|22:00 utc-5",
];

fn likely_text() -> impl Strategy<Value = String> {
    let phrase = || {
        TERMS
            .map(|terms| select(terms.split('|').collect::<Vec<_>>()))
            .prop_map(|terms| terms.join(" "))
    };
    prop_oneof![
        4 => phrase(),
        2 => (phrase(), phrase()).prop_map(|(from, to)| format!("{from} to {to}")),
        1 => word_soup(),
    ]
}

/// The first of `texts` that resolves.
fn first_sound(texts: &[String], here: LocalNow) -> Expression {
    let mut read = texts.iter().filter_map(|text| Expression::parse(text, None, here));
    read.find(|time| time.extent(here).is_some()).unwrap_or_else(Expression::today)
}

fn any_now() -> impl Strategy<Value = DateTime<FixedOffset>> {
    (-40_000_000..40_000_000i64, -48..=56i32).prop_map(|(minutes, quarter_hours)| {
        let zone = FixedOffset::east_opt(quarter_hours * 900).unwrap();
        (at(NOW) + TimeDelta::minutes(minutes)).with_timezone(&zone)
    })
}

fn assert_sound(text: &str, now: DateTime<FixedOffset>) -> Result<(), DateError> {
    let when = resolve(text, now)?;
    assert!((0..366).contains(&(when.end - when.start).num_days()), "{text}: {when:?}");
    if let Some(hours) = &when.hours {
        let is_sound = hours.start < 24 && hours.start < hours.end && hours.end <= 48;
        let is_own_date = (when.end - when.start).num_days() <= i64::from(hours.end > 24);
        assert!(is_sound && is_own_date, "{text}: {when:?}");
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_sound_days_or_an_error(
        text in prop_oneof![1 => any::<String>(), 5 => word_soup()],
        now in any_now(),
    ) {
        let _ = assert_sound(&text, now);
        let folded = Folded::new(&text);
        let mut end = 0;
        for range in find(&folded) {
            prop_assert!(end <= range.start && range.start < range.end);
            end = range.end;
            let found = folded.original(range);
            prop_assert_ne!(assert_sound(found, now), Err(DateError::NotUnderstood), "{}", found);
        }
    }

    #[test]
    fn printed_text_reads_back_to_the_same_days_on_any_clock(
        texts in prop::collection::vec(likely_text(), 12),
        (edit, count) in (0..12, 1..40u32),
        [now, later] in [any_now(), any_now()],
    ) {
        let here = LocalNow { now, latitude: 0.0 };
        let [time, other] = [&texts[..8], &texts[8..]].map(|texts| first_sound(texts, here));
        let edited = match edit {
            0 => Some(time.looking_back(here)),
            1 => Some(time.looking_ahead(here)),
            2 => time.and(&other),
            3 => time.at(&Expression::hours(count % 24..count % 24 + 3)),
            4 => Some(other.listed_after(&time)),
            5 => time.then(count, here),
            6 => time.shifted(count.cast_signed() - 20, TimeUnit::Month, here),
            7 => time.in_year(1990 + count.cast_signed(), here),
            8 => time.each_day(here).nth(1),
            _ => None,
        };
        let edited = Expression { words: None, ..edited.unwrap_or_else(|| time.clone()) };
        let text = edited.to_string();
        for now in [now, later] {
            let meant = edited.resolve(LocalNow { now, latitude: 0.0 });
            prop_assert_eq!(resolve(&text, now).ok(), meant.ok(), "{} as {}", time, text);
        }
    }

    #[test]
    fn a_written_date_is_itself_in_every_spelling(days in 0..50_000i64, now in any_now()) {
        let date = NaiveDate::from_ymd_opt(1940, 1, 1).unwrap() + TimeDelta::days(days);
        let formats =
            ["%F",  "%Y%m%d", "%m/%d/%Y", "%-d %b %Y", "%a %B %-d %Y", "%Y年%-m月%-d日"];
        for format in formats {
            let when = resolve(&date.format(format).to_string(), now);
            prop_assert_eq!(when.map(|when| (when.start, when.end)), Ok((date, date)));
        }
    }
}

#[test]
fn every_word_is_folded_and_can_be_looked_up() {
    for spelling in spellings() {
        assert_eq!(fold(spelling), spelling);
        assert!(
            words::candidates(spelling).iter().any(|entry| entry.spelling == spelling)
                && words::match_length(spelling, spelling) == Some(spelling.len()),
            "{spelling}"
        );
    }
}
