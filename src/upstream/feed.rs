//! One kind of document on an agency's host, be it of warnings or of stations.

use super::{
    cache::{Cached, Payload, SharedHttp, Upstream},
    fault::Fault,
    limits::{Limits, Request},
};

pub(crate) struct Feed<T> {
    pub base: String,
    upstream: Upstream<T>,
}

#[derive(Default)]
pub(crate) struct Call {
    pub path: String,
    /// A media type and a text, to be posted.
    pub body: Option<(&'static str, String)>,
    /// Tells apart, in the cache, documents at one path.
    pub edition: String,
    /// Whether "204 No Content" stands for an empty JSON list.
    pub may_be_empty: bool,
}

/// `None` if the body is not the document that was asked for.
pub(crate) type Parse<'a, T> = &'a (dyn Fn(&[u8]) -> Option<T> + Sync);

impl Call {
    pub fn get(path: impl Into<String>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    pub fn post(path: &str, media_type: &'static str, text: String) -> Self {
        Self { body: Some((media_type, text)), ..Self::get(path) }
    }
}

impl<T: Payload> Feed<T> {
    pub fn new(base: &str, limits: Limits, shared: &SharedHttp) -> Self {
        Self { base: base.to_owned(), upstream: Upstream::new(limits, shared) }
    }

    /// A document that is at most `lifetime` seconds old. Once the caller `is_overdue`, only one that has arrived.
    pub async fn fetch(
        &self,
        call: &Call,
        lifetime: i64,
        parse: Parse<'_, T>,
        is_overdue: bool,
    ) -> Result<Cached<T>, Fault> {
        let read = |status: u16, body: &[u8]| match status {
            200 => {
                parse(body.strip_prefix(b"\xef\xbb\xbf").unwrap_or(body)).ok_or(Fault::Malformed)
            }
            204 if call.may_be_empty => parse(b"[]").ok_or(Fault::Malformed),
            _ => Err(Fault::Refused(status, String::new())),
        };
        let request = Request {
            url: format!("{}{}", self.base, call.path),
            body: call.body.as_ref().map(|(media_type, text)| (*media_type, text.as_str())),
            key: None,
            edition: &call.edition,
            lifetime,
            host: "",
            weight: 1.0,
            read: &read,
        };
        match is_overdue {
            true => self.upstream.remembered(&request).await.ok_or(Fault::TimedOut),
            false => self.upstream.fetch(&request).await,
        }
    }
}
