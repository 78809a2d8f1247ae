//! How a network's documents are fetched, and for how long their figures are kept.

use std::{sync::Arc, time::Duration};

use chrono::NaiveDate;

use super::network::Site;
use crate::{
    series::table::Table,
    upstream::{
        cache::{Cached, Commons, Payload, Upstream},
        fault::Fault,
        limits::{Errand, Limits},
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
    width: 4,
    allowances: None,
    spacing: None,
    rest: |_| Duration::from_secs(60),
};

/// Seconds for which a reply is fresh: the latest readings, a list of stations, and days that are over.
pub(super) const READINGS: i64 = 600;
pub(super) const LIST: i64 = 30 * 86_400;
const FOR_GOOD: i64 = 36_500 * 86_400;
/// A reply that lacks a day is asked for again after so many seconds, until the day is so many days old.
const RETRY: i64 = 3600;
const SETTLED_DAYS: i64 = 62;

pub(super) struct Call {
    path: String,
    /// A media type and a text, to be posted.
    body: Option<(&'static str, String)>,
}

impl Call {
    pub fn get(path: impl Into<String>) -> Self {
        Self { path: path.into(), body: None }
    }

    pub fn post(path: &str, media_type: &'static str, text: String) -> Self {
        Self { path: path.to_owned(), body: Some((media_type, text)) }
    }
}

/// `None` if the body is not the document that was asked for.
type Parse<'a, T> = &'a (dyn Fn(&[u8]) -> Option<T> + Sync);

/// One kind of document on a network's host. What goes wrong is noted on the site.
pub(super) struct Feed<T> {
    base: String,
    upstream: Upstream<T>,
}

impl Payload for Table {
    fn bytes(&self) -> usize {
        Table::bytes(self)
    }

    fn is_sound(&self) -> bool {
        self.has_values()
    }
}

impl<T: Payload> Feed<T> {
    pub fn new(base: &str, limits: Limits, commons: &Commons) -> Self {
        Self { base: base.to_owned(), upstream: Upstream::new(limits, commons) }
    }

    pub async fn get(
        &self,
        site: &Site,
        call: &Call,
        lifetime: i64,
        parse: Parse<'_, T>,
    ) -> Option<Arc<T>> {
        Some(self.fetch(site, call, lifetime, parse).await?.reply)
    }

    /// A document of days. It is kept for good once it `has` the `last` one that is wanted.
    pub async fn up_to(
        &self,
        site: &Site,
        call: &Call,
        last: NaiveDate,
        has: impl Fn(&T, NaiveDate) -> bool,
        parse: Parse<'_, T>,
    ) -> Option<Arc<T>> {
        let kept = self.fetch(site, call, FOR_GOOD, parse).await?;
        let age = site.now.timestamp() - kept.fetched_at;
        if age < RETRY
            || has(&kept.reply, last)
            || site.days_ago(last) - age / 86_400 > SETTLED_DAYS
        {
            return Some(kept.reply);
        }
        Some(self.get(site, call, RETRY, parse).await.unwrap_or(kept.reply))
    }

    async fn fetch(
        &self,
        site: &Site,
        call: &Call,
        lifetime: i64,
        parse: Parse<'_, T>,
    ) -> Option<Cached<T>> {
        let read = |status: u16, body: &[u8]| match status {
            200 => parse(body.strip_prefix(b"\xef\xbb\xbf").unwrap_or(body)).ok_or(Fault::Garbled),
            204 => parse(b"[]").ok_or(Fault::Garbled),
            _ => Err(Fault::Refused(status, String::new())),
        };
        let errand = Errand {
            url: format!("{}{}", self.base, call.path),
            body: call.body.as_ref().map(|(media_type, text)| (*media_type, text.as_str())),
            key: None,
            edition: "",
            lifetime,
            host: "",
            weight: 1.0,
            read: &read,
        };
        if site.is_overdue {
            return self.upstream.remembered(&errand).await;
        }
        let cached = self.upstream.fetch(&errand).await.map_err(|fault| site.note(fault)).ok()?;
        cached.fault().inspect(|&fault| site.note(fault.clone()));
        Some(cached)
    }
}
