//! Whether a question looks back or ahead, and what that does to its dates.

use chrono::{DateTime, FixedOffset, TimeDelta, Timelike};

use super::{
    lexicon::Word::*,
    query::Tense,
    sentence::{Kind, Sentence},
};
use crate::{
    dates::{self, When},
    text::{self, Script},
};

pub(super) fn of(sentence: &Sentence) -> Tense {
    let is_past = |index| match sentence.kind(index) {
        Kind::Word(Past) => marks_past(sentence, index),
        _ => matches!(sentence.text(index..index + 1), "rained" | "snowed"),
    };
    let says = |word: &str| sentence.text(0..sentence.tokens.len()).contains(word);
    if sentence.has(Future) || says("会不会") {
        Tense::Future
    } else if (0..sentence.tokens.len()).any(is_past) {
        Tense::Past
    } else {
        Tense::Present
    }
}

/// Whether a word of the past is said of the weather, unlike "I was wondering" and 查了一下.
fn marks_past(sentence: &Sentence, index: usize) -> bool {
    let word = |index: usize| sentence.text(index..index.saturating_add(1));
    let is_weather = |kind| matches!(kind, Kind::Word(Sure(_) | Hint(_) | More(_)));
    let (before, after) = (sentence.before(index), sentence.kind(index + 1));
    let is_attached = is_weather(before) || is_weather(after) || after == Kind::Word(What);
    match word(index) {
        // At the end, or after 要, it marks a change.
        "了" => {
            let is_coming = word(index.wrapping_sub(2)).ends_with(['要', '快']);
            is_attached && !is_coming && !matches!(after, Kind::Break | Kind::Comma)
        }
        "过" => is_attached,
        "had" => true,
        _ => !matches!(word(index.wrapping_sub(1)), "i" | "we"),
    }
}

/// "This month so far" does; "this week" does not, even on its last day.
pub(super) fn runs_until_now(text: &str, now: DateTime<FixedOffset>) -> bool {
    let ends_today = |now: DateTime<FixedOffset>| {
        dates::resolve(text, now).ok().filter(|when| when.end == now.date_naive())
    };
    ends_today(now).is_some_and(|when| when.start < when.end && when.hours.is_none())
        && now.checked_add_signed(TimeDelta::days(1)).and_then(ends_today).is_some()
}

/// "Did it rain on Monday" means the last one, and "will it" the coming one.
pub(super) fn apply(
    tense: Tense,
    text: String,
    script: Option<Script>,
    now: DateTime<FixedOffset>,
) -> String {
    let Ok(plain) = dates::resolve(&text, now) else { return text };
    let today = now.date_naive();
    let turned = match (tense, text.strip_prefix("最近")) {
        (Tense::Past, _) if is_bare_hour(&text, &plain, now) => return format!("past {text}"),
        (Tense::Past, _) => looking_back(&text, &plain, now),
        // With nothing else of the past, 最近十天 asks for a forecast.
        (_, Some(length)) if plain.end < today => vec![format!("未來{length}")],
        (Tense::Future, _) if plain.hours.is_some() && plain.start == today => {
            return coming_hour(&text, script, now).unwrap_or(text);
        }
        (Tense::Future, _) if plain.end < today => match text.chars().next() {
            Some('月') => vec![format!("下{text}")],
            Some('年') => vec![format!("明{text}")],
            _ => vec![format!("coming {text}"), format!("下月{text}")],
        },
        _ => Vec::new(),
    };
    let is_other = |turned: &String| dates::resolve(turned, now).is_ok_and(|when| when != plain);
    turned.into_iter().find(is_other).unwrap_or(text)
}

/// Other ways to say `text` that leave the forecast out, the best first.
fn looking_back(text: &str, plain: &When, now: DateTime<FixedOffset>) -> Vec<String> {
    let today = now.date_naive();
    if plain.start > today {
        return vec![match text.chars().next() {
            Some('月') => format!("上{text}"),
            Some('年') => format!("去{text}"),
            _ => format!("last {}", text.strip_prefix("this ").unwrap_or(text)),
        }];
    }
    if plain.hours.as_ref().is_some_and(|hours| hours.end > 24) {
        return vec![format!("yesterday {text}")];
    }
    let tomorrow = now.checked_add_signed(TimeDelta::days(1));
    let moves_with_today = plain.start == today
        && tomorrow.is_some_and(|now| dates::resolve(text, now).is_ok_and(|w| w.start > today));
    match (today < plain.end, moves_with_today) {
        // 最近 and 這幾天 look either way; "the next 3 days" does not.
        (true, true) if text.starts_with(['最', '近', '這', '这']) => {
            vec![format!("past {text}")]
        }
        (true, false) if text.contains(text::folding::is_han) => vec![format!("{text}至今")],
        (true, false) => vec![format!("{text} so far"), format!("{text} until today")],
        _ => Vec::new(),
    }
}

/// Whether `text` is hours of today that name no day, and so would be yesterday's at midnight.
fn is_bare_hour(text: &str, plain: &When, now: DateTime<FixedOffset>) -> bool {
    let at_midnight = || dates::resolve(&format!("past {text}"), now.with_hour(0)?).ok();
    plain.start == now.date_naive()
        && plain.hours.as_ref().is_some_and(|hours| hours.end <= 24)
        && at_midnight().is_some_and(|when| when.start.succ_opt() == Some(plain.start))
}

/// Only the place's clock knows whether an hour of no named day has passed.
fn coming_hour(text: &str, script: Option<Script>, now: DateTime<FixedOffset>) -> Option<String> {
    let coming = match script {
        _ if !text.contains(text::folding::is_han) => "coming ",
        Some(Script::Simplified) => "接下来的",
        _ => "接下來的",
    };
    let hinted = format!("{coming}{text}");
    let (today, late) = (now.date_naive(), now.with_hour(23)?);
    let moves = dates::resolve(&hinted, late).ok()?.start > today
        && dates::resolve(text, late).ok()?.start == today;
    moves.then_some(hinted)
}
