//! A fake of the four agencies' hosts, and made-up documents for it to serve.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    body::Body,
    extract::{Request, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use futures::stream;

#[derive(Clone)]
pub struct FakeAgencies {
    pub url: String,
    site: Arc<Mutex<Site>>,
}

#[derive(Default)]
struct Site {
    pages: Vec<(String, Page)>,
    seen: Vec<String>,
    latency: Duration,
}

#[derive(Clone, Debug)]
pub enum Page {
    Bytes(u16, Vec<u8>),
    /// A 302 to this URL.
    Moved(String),
    /// The connection breaks after this text.
    Cut(String),
    Silent,
    /// This text, after so many milliseconds.
    Late(u64, String),
}

impl<T: ToString> From<&T> for Page {
    fn from(text: &T) -> Self {
        Self::Bytes(200, text.to_string().into())
    }
}

impl FakeAgencies {
    pub async fn start() -> Self {
        let site = Arc::<Mutex<Site>>::default();
        Self {
            url: super::serve(Router::new().fallback(answer).with_state(site.clone())).await,
            site,
        }
    }

    /// Answers each request whose path, query or body contains `part`. The latest that fits wins.
    pub fn serve(&self, part: &str, page: impl Into<Page>) {
        self.site.lock().unwrap().pages.push((part.to_owned(), page.into()));
    }

    /// Taiwan's index with these messages, as `/0.cap`, `/1.cap` and so on.
    pub fn serve_taiwan(&self, messages: &[String]) {
        let mut entries = String::new();
        for (number, message) in messages.iter().enumerate() {
            entries +=
                &atom_entry("中央氣象署", &format!("https://alerts.ncdr.nat.gov.tw/{number}.cap"));
            self.serve(&format!("/{number}.cap"), message);
        }
        self.serve("/RssAtomFeeds.ashx", &atom(&entries));
    }

    pub fn set_latency(&self, latency: Duration) {
        self.site.lock().unwrap().latency = latency;
    }

    /// The path, query and body of each request.
    pub fn requests(&self) -> Vec<String> {
        self.site.lock().unwrap().seen.clone()
    }
}

async fn answer(State(site): State<Arc<Mutex<Site>>>, request: Request) -> Response {
    let (request, body) = request.into_parts();
    let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
    let (page, latency) = {
        let target = format!("{}{}", request.uri, String::from_utf8_lossy(&body));
        let mut site = site.lock().unwrap();
        let fits = site.pages.iter().rfind(|(part, _)| target.contains(part));
        let page = fits.map(|(_, page)| page.clone());
        site.seen.push(target);
        (page, site.latency)
    };
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    let agent = request.headers.get("user-agent");
    match page {
        _ if !agent.is_some_and(|it| it.as_bytes().starts_with(b"weather-agent/")) => {
            StatusCode::FORBIDDEN.into_response()
        }
        None => StatusCode::NOT_FOUND.into_response(),
        Some(Page::Bytes(status, body)) => {
            (StatusCode::from_u16(status).unwrap(), body).into_response()
        }
        Some(Page::Moved(url)) => (StatusCode::FOUND, [("location", url)]).into_response(),
        Some(Page::Cut(text)) => {
            Body::from_stream(stream::iter([Ok(text), Err(std::io::Error::other("cut"))]))
                .into_response()
        }
        Some(Page::Late(ms, text)) => {
            tokio::time::sleep(Duration::from_millis(ms)).await;
            text.into_response()
        }
        Some(Page::Silent) => std::future::pending().await,
    }
}

pub fn atom(entries: &str) -> String {
    format!(r#"<feed xmlns="http://www.w3.org/2005/Atom"><title>示警</title>{entries}</feed>"#)
}

pub fn atom_entry(author: &str, link: &str) -> String {
    format!(
        r#"<entry><author><name>{author}</name></author><link rel="alternate" href="{link}"/></entry>"#
    )
}

/// A message of 20:00 on 2026-03-11 in Taiwan.
pub fn cap(identifier: &str, infos: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><alert xmlns="urn:oasis:names:tc:emergency:cap:1.2">
        <identifier>{identifier}</identifier><sent>2026-03-11T20:00:00+08:00</sent>
        <status>Actual</status><msgType>Alert</msgType>{infos}</alert>"#
    )
}

/// It ends at 08:00 the next day. An area is a name, and a code or a polygon.
pub fn cap_info(title: &str, level: &str, areas: &[(&str, &str)]) -> String {
    let area = |(name, extent): &(&str, &str)| {
        let scheme = if extent.len() == 8 { 112 } else { 103 };
        let extent = match extent.contains(',') {
            true => format!("<polygon>{extent}</polygon>"),
            false => format!(
                "<geocode><valueName>Taiwan_Geocode_{scheme}</valueName><value>{extent}</value></geocode>"
            ),
        };
        format!("<area><areaDesc>{name}</areaDesc>{extent}</area>")
    };
    let areas: String = areas.iter().map(area).collect();
    format!(
        "<info><language>zh-TW</language><event>{title}</event><urgency>Expected</urgency>
        <severity>Moderate</severity><expires>2026-03-12T08:00:00+08:00</expires>
        <senderName>中央氣象署</senderName><headline>{title}</headline>
        <description>山區累積雨量可達 350 毫米。</description>
        <parameter><valueName>severity_level</valueName><value>{level}</value></parameter>{areas}</info>"
    )
}
