use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta};
use proptest::prelude::*;
use proptest::sample::select;

use super::{NOW, at};
use crate::{
    dates::{DateError, find, resolve, words},
    testing::seeded,
    text::{Folded, fold},
};

const PIECES: &str = "月|日|号|年|点|个|半|第|初|周|一|三|十|廿|闰|农历|民国|从|和|前|后|-|/|:|.|t|z|+\
    |am|pm|th|in|of|the|and|from|between|since|last|next|after|march|week|days";

/// Runs of the grammar's own words and of numbers, which get much further than random text.
fn word_soup() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        3 => select(words::spellings()).prop_map(String::from),
        4 => select(PIECES.split('|').collect::<Vec<_>>()).prop_map(String::from),
        2 => (0..35u32).prop_map(|n| n.to_string()),
        1 => "0|1939|2026|9999|99999|[0-9]{1,10}",
    ];
    prop::collection::vec((piece, " ?"), 1..9)
        .prop_map(|pieces| pieces.into_iter().map(|(piece, gap)| piece + &gap).collect())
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
    for spelling in words::spellings() {
        assert_eq!(fold(spelling), spelling);
        assert!(
            words::starting(spelling).any(|(_, length)| length == spelling.len()),
            "{spelling}"
        );
    }
}
