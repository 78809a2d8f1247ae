//! Tables of forms, and properties that hold for any text.

mod edits;
mod forms;
mod properties;
mod questions;

use chrono::{DateTime, FixedOffset};

use super::{
    resolve_for,
    when::{DateError, LocalNow, When},
};

/// A Thursday, in Taipei.
const NOW: &str = "2026-06-18T10:20:00+08:00";

fn at(instant: &str) -> DateTime<FixedOffset> {
    DateTime::parse_from_rfc3339(instant).unwrap()
}

/// `06-18`, `06-18..06-20` or `06-18 15..16`, leaving out the year 2026; or the error's name.
fn outcome(text: &str, now: &str) -> String {
    let when = match resolve(text, at(now)) {
        Ok(when) => when,
        Err(error) => return format!("{error:?}"),
    };
    let end = if when.end == when.start { String::new() } else { format!("..{}", when.end) };
    let hours = when.hours.map(|hours| format!(" {hours:?}")).unwrap_or_default();
    let is_now = if when.is_now { " now" } else { "" };
    format!("{}{end}{hours}{is_now}", when.start).replace("2026-", "")
}

/// Each line is the outcome, ` = `, and the texts that must give it with `|` between them.
fn check_at(now: &str, table: &str) {
    let mut faults = Vec::new();
    for line in table.trim().lines() {
        let (expected, texts) = line.trim().split_once(" = ").unwrap();
        for text in texts.split('|') {
            let got = outcome(text, now);
            if got != expected {
                faults.push(format!("{text}: {got}, not {expected}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn check(table: &str) {
    check_at(NOW, table);
}

/// For a northern place, and an asker from nowhere.
fn resolve(text: &str, now: DateTime<FixedOffset>) -> Result<When, DateError> {
    resolve_for(text, None, LocalNow { now, latitude: 0.0 })
}
