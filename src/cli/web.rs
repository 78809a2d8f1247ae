//! `web`: the chat page and the chat API, their token, and how to get in.

use std::{
    net::{IpAddr, SocketAddr},
    path::Path,
};

use anstyle::Ansi256Color;
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};

use super::{
    args::Web,
    ask::model_line,
    config::layers::Layers,
    draw::text::paint,
    exit::Exit,
    input::BOM,
    log::Log,
    screen::{self, Stream},
    store::{self, Lock},
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    mcp::http::guard::HttpOptions,
    settings::variable,
    web::WebServer,
    wording::say,
};

const TOKEN: &str = "WEATHER_AGENT_TOKEN";

pub(super) async fn run(args: Web, layers: &Layers) -> Result<Exit> {
    let (settings, lang) = (layers.checked()?, layers.settings.lang());
    let options = HttpOptions::new(&args.address).allow_hosts(&args.allow_host);
    let (token, origin, options) = match variable(TOKEN) {
        Some(token) => (token, TOKEN.to_owned(), options),
        None => {
            let path = store::state_path("web-token").ok_or_else(|| store::homeless(lang))?;
            (kept_token(&path, lang)?, path.display().to_string(), options.trust_loopback())
        }
    };
    let agent = settings.builder().build().await?;
    let model = model_line(&agent, settings, lang);
    let server = WebServer::bind(agent, options.token(&token)).await?;

    let address = server.address();
    let mut pages = pages(address, &args.allow_host);
    let lines = pages.iter().map(|url| say!(lang, "web-listening", url = url));
    Stream::Out.lines(&lines.chain([model]).collect::<Vec<_>>());
    if address.ip().is_loopback() && args.allow_host.is_empty() {
        screen::hint(&say!(lang, "web-only-here", port = address.port().to_string()));
        pages.retain(|_| origin == TOKEN);
    }
    if let Some(page) = pages.first() {
        invite(page, token.trim(), &origin, lang);
    }
    layers.clock_note(lang).inspect(|note| screen::warning(note));
    let _log = Log::start();
    server.serve().await?;
    Ok(Exit::Done)
}

/// The one in this file, which only its user can read. It is made on the first run.
fn kept_token(path: &Path, lang: Lang) -> Result<String> {
    if !path.exists() {
        let lock = Lock::take(path, lang)?;
        // Another first run may have had the lock.
        if !path.exists() {
            lock.save(&format!("{}\n", uuid::Uuid::new_v4().simple()))?;
        }
    }
    match store::read(path, lang)?.trim_start_matches(BOM).trim() {
        token if token.len() >= 16 && token.bytes().all(|byte| byte.is_ascii_graphic()) => {
            Ok(token.to_owned())
        }
        _ => Err(Error::Settings(say!(lang, "web-bad-token", path = path.display().to_string()))),
    }
}

/// Where the page is, with the address that a phone most likely reaches first.
fn pages(address: SocketAddr, hosts: &[String]) -> Vec<String> {
    let mut ips = vec![address.ip()];
    if address.ip().is_unspecified() {
        let cards = if_addrs::get_if_addrs().unwrap_or_default();
        ips = cards.iter().filter(|it| it.is_oper_up()).map(|it| it.ip()).collect();
        ips.retain(|ip| ip.is_ipv4() && !ip.is_loopback());
        // Containers and tunnels seldom use the range that home routers do.
        ips.sort_by_key(|ip| !ip.to_string().starts_with("192.168."));
        ips.push(IpAddr::from([127, 0, 0, 1]));
    }
    // On loopback, a name can only be that of a proxy.
    let proxies = hosts.iter().filter(|_| address.ip().is_loopback());
    let direct =
        ips.into_iter().map(|ip| format!("http://{}/", SocketAddr::new(ip, address.port())));
    proxies.map(|host| format!("https://{}/", host.trim())).chain(direct).collect()
}

/// A browser sends no fragment, so the link leaves the token in no server's log. What is not a terminal may be one.
fn invite(page: &str, token: &str, origin: &str, lang: Lang) {
    if !Stream::Out.is_terminal() {
        return Stream::Out.lines(&[say!(lang, "web-token-is-in", origin = origin)]);
    }
    let token: String = form_urlencoded::byte_serialize(token.as_bytes()).collect();
    let link = format!("{page}#token={token}");
    let code = QrCode::with_error_correction_level(&link, EcLevel::L);
    let picture = code.map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    Stream::Out.lines(&[String::new(), say!(lang, "web-sign-in"), link]);
    // Black on white, since not every camera reads a code in the colours of a dark terminal.
    let paper = Ansi256Color(16).on(Ansi256Color(231));
    Stream::Out.lines(&picture.lines().map(|row| paint(paper, row)).collect::<Vec<_>>());
}
