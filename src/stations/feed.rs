//! How a network's documents are fetched, and for how long their figures are kept.

use std::{sync::Arc, time::Duration};

use chrono::NaiveDate;

use super::network::Site;
use crate::{
    series::table::Table,
    upstream::{
        cache::{Cached, Payload},
        feed::{Call, Feed, Parse},
        limits::Limits,
    },
};

const DEADLINE: Duration = Duration::from_secs(20);
pub(super) const LIMITS: Limits = Limits {
    // A year in Taipei takes over 2 MB, and so does New York since 1869.
    reply_bytes: 8 << 20,
    memory_bytes: 16 << 20,
    deadline: DEADLINE,
    // A reading tells its own age, so an old reply does no harm.
    deadline_with_fallback: Some(DEADLINE),
    attempt_deadline: None,
    retries: 1,
    concurrency: 4,
    allowances: None,
    spacing: None,
    fault_lifetime: |_| Duration::from_secs(60),
};

/// Seconds for which a reply is fresh: the latest readings, a list of stations, and days that are over.
pub(super) const READINGS: i64 = 600;
pub(super) const LIST: i64 = 30 * 86_400;
const FOR_GOOD: i64 = 36_500 * 86_400;
/// A reply that lacks a day is asked for again after so many seconds, until the day is so many days old.
const RETRY: i64 = 3600;
const SETTLED_DAYS: i64 = 62;

impl Payload for Table {
    fn bytes(&self) -> usize {
        Table::bytes(self)
    }

    fn is_sound(&self) -> bool {
        self.has_values()
    }
}

/// What goes wrong is noted on the site.
impl Site {
    pub async fn get<T: Payload>(
        &self,
        feed: &Feed<T>,
        call: &Call,
        lifetime: i64,
        parse: Parse<'_, T>,
    ) -> Option<Cached<T>> {
        let fetched = feed.fetch(call, lifetime, parse, self.is_overdue).await;
        let cached = fetched.map_err(|fault| self.note(fault)).ok()?;
        cached.fault().inspect(|&fault| self.note(fault.clone()));
        Some(cached)
    }

    /// A document of days. It is kept for good once it `has` the `last` one that is wanted.
    pub async fn get_days<T: Payload>(
        &self,
        feed: &Feed<T>,
        call: &Call,
        last: NaiveDate,
        has: impl Fn(&T, NaiveDate) -> bool,
        parse: Parse<'_, T>,
    ) -> Option<Arc<T>> {
        let kept = self.get(feed, call, FOR_GOOD, parse).await?;
        let age = self.now.timestamp() - kept.fetched_at;
        let is_settled = self.days_ago(last) - age / 86_400 > SETTLED_DAYS;
        if age < RETRY || is_settled || has(&kept.reply, last) {
            return Some(kept.reply);
        }
        Some(self.get(feed, call, RETRY, parse).await.unwrap_or(kept).reply)
    }
}
