//! What the agencies' readers share: how a feed is fetched, and what is made of its warnings.

use std::{cmp::Reverse, collections::HashSet, sync::Arc, time::Duration};

use super::site::Site;
use crate::{
    report::{fact::Instant, warnings::Warning},
    upstream::{
        cache::Payload,
        fault::Fault,
        feed::{Call, Feed},
        limits::Limits,
    },
    wording::defused,
};

pub(super) const LIMITS: Limits = Limits {
    reply_bytes: 2 << 20,
    memory_bytes: 4 << 20,
    deadline: Duration::from_secs(8),
    // An old list may lack the warning that matters.
    deadline_with_fallback: None,
    attempt_deadline: None,
    // The fuzzer would spend its time in the pause.
    retries: if cfg!(feature = "fuzzing") { 0 } else { 1 },
    concurrency: 8,
    allowances: None,
    spacing: None,
    fault_lifetime: |_| Duration::from_secs(10),
};
/// Seconds for which a list of warnings counts as fresh.
pub(super) const LIFETIME: i64 = 120;
const MAX_WARNINGS: usize = 12;
const MAX_TEXT_CHARS: usize = 2000;

impl Site {
    /// A list of warnings, as JSON.
    pub(super) async fn get_json<T: Payload>(
        &self,
        feed: &Feed<T>,
        path: String,
    ) -> Result<Arc<T>, Fault> {
        let parse = |body: &[u8]| serde_json::from_slice(body).ok();
        Ok(feed.fetch(&Call::get(path), LIFETIME, &parse, self.is_overdue).await?.reply)
    }
}

/// What an agency has for a site.
pub(super) struct Bulletin {
    /// What was looked up.
    pub area: String,
    pub notices: Vec<Notice>,
    /// Why some of the feed could not be read.
    pub gap: Option<Fault>,
}

/// A warning that applies to the site and was not cancelled.
pub(super) struct Notice {
    pub warning: Warning,
    /// The same for all issues of one warning, and for no other.
    pub series: String,
}

/// The gravity of CAP's "Severe".
pub(super) const SEVERE: u8 = 3;

/// Of a CAP severity.
pub(super) fn gravity(severity: &str) -> u8 {
    ["Minor", "Moderate", "Severe", "Extreme"]
        .iter()
        .zip(1..)
        .find_map(|(name, rank)| (*name == severity).then_some(rank))
        .unwrap_or(0)
}

/// The latest issue of each warning that is not over, the gravest first.
pub(super) fn standing(mut notices: Vec<Notice>, site: &Site) -> Vec<Warning> {
    notices.retain(|notice| notice.warning.ends.is_none_or(|ends| ends > site.now));
    // Of two issued together, the one that begins first.
    notices.sort_by_key(|notice| (Reverse(notice.warning.issued), notice.warning.onset));
    let mut seen = HashSet::new();
    notices.retain(|notice| seen.insert(notice.series.clone()));
    notices.sort_by_key(|notice| Reverse(notice.warning.gravity));
    notices.iter().take(MAX_WARNINGS).map(|notice| fit_to_show(&notice.warning, site)).collect()
}

/// With its times on the site's clock, and its texts unable to act in a terminal, in Markdown or in a prompt.
fn fit_to_show(warning: &Warning, site: &Site) -> Warning {
    let name = |text: &String| Some(defused(text, 60)).filter(|name| !name.is_empty());
    let local = |time: Instant| site.zone.at(time.timestamp());
    Warning {
        event: defused(&warning.event, 60),
        is_serious: warning.is_serious,
        gravity: warning.gravity,
        event_en: warning.event_en.as_ref().and_then(name),
        level: warning.level.as_ref().and_then(name),
        headline: defused(&warning.headline, 200),
        issuer: defused(&warning.issuer, 60),
        issued: local(warning.issued),
        onset: warning.onset.map(local),
        ends: warning.ends.map(local),
        area: defused(&warning.area, 400),
        text: defused(&warning.text, MAX_TEXT_CHARS),
        paragraphs: paragraphs(&warning.text),
    }
}

/// Agencies wrap their lines, so only an empty one ends a paragraph.
fn paragraphs(text: &str) -> Vec<String> {
    let (lines, mut room) = (text.lines().collect::<Vec<_>>(), MAX_TEXT_CHARS);
    let mut all = Vec::new();
    for run in lines.split(|line| line.trim().is_empty()).filter(|run| !run.is_empty()) {
        let paragraph = defused(&run.join(" "), room);
        room = room.saturating_sub(paragraph.chars().count() + 1);
        all.push(paragraph);
        if room == 0 {
            break;
        }
    }
    if all.len() > 1 { all } else { Vec::new() }
}
