//! Who and what may reach the routes of `serve` and `web`.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::{Request, State},
    http::{HeaderMap, StatusCode, Version, header, request::Parts, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response, Result as ResponseResult},
};
use http_body_util::{BodyExt, Limited};
use reqwest::Url;
use subtle::ConstantTimeEq;
use tokio::time::timeout;

use crate::{
    error::{Error, Result},
    http::Secret,
    lang::Lang,
    mcp::{
        MAX_REQUEST_BYTES,
        budget::{ByteBudget, holding},
        session::CALL_BYTES,
    },
    wording::{excerpt, say},
};

/// For all clients together.
const BUDGET_BYTES: usize = 56 << 20;
const LOOPBACK_NAMES: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];
/// How the names of the headers that proxies add begin.
const PROXY_MARKS: [&str; 7] =
    ["forwarded", "x-forwarded-", "via", "x-real-ip", "true-client-ip", "cf-", "tailscale-"];

/// How long a client may take to send a request's head or body, or leave a reply unread. It is also how
/// long an idle connection stays open.
pub(super) const CLIENT_PATIENCE: Duration = Duration::from_secs(20);

/// Where [`serve_http`](crate::WeatherMcpServer::serve_http) or a [`WebServer`](crate::WebServer) listens, and whom
/// it serves.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct HttpOptions {
    pub(super) address: String,
    /// The inner `None` is a text that cannot be a token.
    pub(super) token: Option<Option<Secret>>,
    allowed_hosts: Vec<String>,
    allowed_origins: Vec<String>,
    pub(super) allow_no_token: bool,
    trust_loopback: bool,
}

impl HttpOptions {
    /// `HOST:PORT`, or a port on loopback.
    pub fn new(address: &str) -> Self {
        Self { address: address.to_owned(), ..Self::default() }
    }

    /// The bearer token that clients must send. An address beyond loopback needs one.
    pub fn token(self, token: &str) -> Self {
        Self { token: Some(Secret::new(token)), ..self }
    }

    /// Listens beyond loopback even without a token.
    pub fn allow_no_token(self) -> Self {
        Self { allow_no_token: true, ..self }
    }

    /// While it listens on loopback, asks for the token only of requests that came through a proxy.
    pub fn trust_loopback(self) -> Self {
        Self { trust_loopback: true, ..self }
    }

    /// The `Host` headers to accept, besides loopback's names and the address.
    pub fn allow_hosts(self, hosts: &[impl ToString]) -> Self {
        Self { allowed_hosts: hosts.iter().map(ToString::to_string).collect(), ..self }
    }

    /// The origins whose pages may call, besides those on loopback.
    pub fn allow_origins(self, origins: &[impl ToString]) -> Self {
        Self { allowed_origins: origins.iter().map(ToString::to_string).collect(), ..self }
    }
}

pub(crate) struct Guard {
    /// One without a port matches any port.
    hosts: Vec<Authority>,
    origins: Vec<Url>,
    token: Option<Secret>,
    trusts_loopback: bool,
    has_page: bool,
    pub(super) budget: ByteBudget,
}

impl Guard {
    pub fn new(options: HttpOptions, bound: IpAddr, lang: Lang) -> Result<Self> {
        let trusts_loopback = options.trust_loopback && bound.is_loopback();
        let bound = if bound.is_ipv6() { format!("[{bound}]") } else { bound.to_string() };
        let hosts = LOOPBACK_NAMES
            .into_iter()
            .chain([bound.as_str()])
            .chain(options.allowed_hosts.iter().map(|host| host.trim()));
        let wrong = |key, value: &str| Error::Settings(say!(lang, key, value = excerpt(value, 80)));
        let host = |host: &str| host.parse().map_err(|_| wrong("setup-allow-host", host));
        let origin = |origin: &String| {
            Url::parse(origin)
                .ok()
                .filter(Url::has_host)
                .ok_or_else(|| wrong("setup-allow-origin", origin))
        };
        let no_token =
            || Error::Settings(say!(lang, "setup-bad-key", name = "WEATHER_AGENT_TOKEN"));
        Ok(Self {
            hosts: hosts.map(host).collect::<Result<_>>()?,
            origins: options.allowed_origins.iter().map(origin).collect::<Result<_>>()?,
            token: options.token.map(|token| token.ok_or_else(no_token)).transpose()?,
            trusts_loopback,
            has_page: false,
            budget: ByteBudget::new(BUDGET_BYTES),
        })
    }

    /// Lets our own page call, at any of the machine's addresses.
    pub fn with_page(self) -> Self {
        Self { has_page: true, ..self }
    }

    fn is_named(&self, host: &Authority) -> bool {
        self.hosts.iter().any(|allowed| {
            allowed.host().eq_ignore_ascii_case(host.host())
                && allowed.port_u16().is_none_or(|port| host.port_u16() == Some(port))
        })
    }

    /// Only a name can be rebound, so an address is safe to answer to.
    fn allows_host(&self, headers: &HeaderMap) -> bool {
        host_of(headers)
            .is_some_and(|host| self.is_named(&host) || self.has_page && ip_of(&host).is_some())
    }

    /// Only browsers send an Origin.
    fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let Some(origin) = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) else {
            return false;
        };
        let is_same = |allowed: &Url| {
            (allowed.scheme(), allowed.host(), allowed.port())
                == (origin.scheme(), origin.host(), origin.port())
        };
        // A proxy may have replaced the Host that the page was loaded from.
        let is_ours = |page: Authority| self.is_named(&page) || host_of(headers) == Some(page);
        origin.host_str().is_some_and(|host| LOOPBACK_NAMES.contains(&host))
            || self.has_page && origin.authority().parse().is_ok_and(is_ours)
            || self.origins.iter().any(is_same)
    }

    fn has_token(&self, headers: &HeaderMap) -> bool {
        let Some(token) = &self.token else { return true };
        let credentials = headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok()?.split_once(' '));
        credentials.is_some_and(|(scheme, given)| {
            scheme.eq_ignore_ascii_case("bearer")
                && given.trim().as_bytes().ct_eq(token.expose().as_bytes()).into()
        })
    }
}

fn host_of(headers: &HeaderMap) -> Option<Authority> {
    Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()
}

fn ip_of(host: &Authority) -> Option<IpAddr> {
    host.host().trim_matches(['[', ']']).parse().ok()
}

/// Whether nothing in a request tells of a proxy. Left to its defaults, nginx adds no header but speaks HTTP/1.0.
fn is_direct(head: &Parts) -> bool {
    let is_loopback = |host: Authority| {
        host.host().eq_ignore_ascii_case("localhost")
            || ip_of(&host).is_some_and(|ip| ip.is_loopback())
    };
    let mut names = head.headers.keys().map(header::HeaderName::as_str);
    head.version != Version::HTTP_10
        && host_of(&head.headers).is_some_and(is_loopback)
        && !names.any(|name| PROXY_MARKS.iter().any(|mark| name.starts_with(mark)))
}

pub(super) async fn admit(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> ResponseResult<Response> {
    let (head, body) = request.into_parts();
    if !guard.allows_host(&head.headers) {
        return Err((StatusCode::FORBIDDEN, "This Host is not allowed; see --allow-host.\n").into());
    }
    if !guard.allows_origin(&head.headers) {
        let flag = if guard.has_page { "--allow-host" } else { "--allow-origin" };
        let why = format!("This Origin is not allowed; see {flag}.\n");
        return Err((StatusCode::FORBIDDEN, why).into());
    }
    let is_trusted = guard.trusts_loopback && is_direct(&head);
    if !is_trusted && !guard.has_token(&head.headers) {
        let why = "The bearer token is missing or wrong.\n";
        return Err((StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], why).into());
    }
    // The limit on connections bounds the small requests and replies, so those always pass.
    let take = |bytes: usize| guard.budget.take(bytes.saturating_sub(CALL_BYTES));
    let size = body.size_hint().upper().map_or(MAX_REQUEST_BYTES, |size| size as usize);
    let _request = take(size.min(MAX_REQUEST_BYTES)).ok_or_else(full)?;
    let response = next.run(Request::from_parts(head, read(body).await?.into())).await;
    // An event stream has no size, and its session keeps count.
    let Some(size) = response.body().size_hint().exact() else { return Ok(response) };
    let (head, body) = response.into_parts();
    let lease = take(size as usize).ok_or_else(full)?;
    let whole = body.collect().await.map_err(|_| full())?;
    Ok(Response::from_parts(head, holding(whole.to_bytes(), lease).into()))
}

fn full() -> impl IntoResponse {
    let why = "Too many large requests or replies are under way.\n";
    (StatusCode::SERVICE_UNAVAILABLE, [(header::RETRY_AFTER, "1")], why)
}

async fn read(mut body: Body) -> ResponseResult<Bytes> {
    if body.size_hint().lower() <= MAX_REQUEST_BYTES as u64 {
        match timeout(CLIENT_PATIENCE, Limited::new(&mut body, MAX_REQUEST_BYTES).collect()).await {
            Ok(Ok(whole)) => return Ok(whole.to_bytes()),
            Err(_) => {
                return Err((StatusCode::REQUEST_TIMEOUT, "The body came too slowly.\n").into());
            }
            Ok(Err(_)) => {}
        }
    }
    // Closing on a client that is still sending would show it a reset instead of the status.
    let discard = async { while let Some(Ok(_)) = body.frame().await {} };
    let _ = timeout(Duration::from_millis(300), discard).await;
    let why = format!("A request has at most {MAX_REQUEST_BYTES} bytes.\n");
    Err((StatusCode::PAYLOAD_TOO_LARGE, why).into())
}
