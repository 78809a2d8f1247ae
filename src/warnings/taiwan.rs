//! Taiwan's Central Weather Administration, through NCDR's index of CAP messages.

use std::{collections::HashSet, time::Duration};

use futures::future::join_all;
use reqwest::Url;

use super::{
    areas::{self, Territory},
    cap::{AtomEntry, AtomIndex, CapArea, CapInfo, CapMessage},
    feed::{Bulletin, Feed, LIMITS, Notice, gravity},
    site::Site,
};
use crate::{
    report::warnings::Warning,
    text,
    upstream::{cache::Commons, fault::Fault, limits::Limits},
};

const HOST: &str = "alerts.ncdr.nat.gov.tw";
/// A second request within three seconds is refused, and so is every other for a minute after.
const INDEX_LIMITS: Limits = Limits {
    spacing: Some(Duration::from_millis(3500)),
    retries: 0,
    rest: |fault| match fault {
        Fault::Refused(429, _) => Duration::from_secs(70),
        _ => (LIMITS.rest)(fault),
    },
    ..LIMITS
};
/// A message never changes: an update is a new one.
const MESSAGE_LIFETIME: i64 = 86_400;
const MAX_MESSAGES: usize = 40;

/// The first that the level or the title contains.
const NAMES: [(&str, &str); 15] = [
    ("陸上颱風", "Sea and land typhoon warning"),
    ("海上颱風", "Sea typhoon warning"),
    ("颱風", "Typhoon warning"),
    ("超大豪雨", "Extremely torrential rain advisory"),
    ("大豪雨", "Torrential rain advisory"),
    ("豪雨", "Extremely heavy rain advisory"),
    ("大雨", "Heavy rain advisory"),
    ("雷雨", "Severe thunderstorm alert"),
    ("降雨", "Rain advisory"),
    ("強風", "Strong wind advisory"),
    ("低溫", "Cold surge advisory"),
    ("高溫", "Heat advisory"),
    ("濃霧", "Dense fog advisory"),
    ("長浪", "Swell alert"),
    ("海嘯", "Tsunami alert"),
];

pub(super) struct Ncdr {
    index: Feed<AtomIndex>,
    messages: Feed<CapMessage>,
}

impl Ncdr {
    pub fn new(base: Option<&str>, commons: &Commons) -> Self {
        let base = base.map_or_else(|| format!("https://{HOST}"), str::to_owned);
        Self {
            index: Feed::new(&base, INDEX_LIMITS, AtomIndex::parse, commons),
            messages: Feed::new(&base, LIMITS, CapMessage::parse, commons),
        }
    }

    pub async fn bulletin(&self, site: &Site) -> Result<Bulletin, Fault> {
        // Without the last "s", it lists everything recent.
        let index = self.index.get("/RssAtomFeeds.ashx").await?;
        // Other agencies share the index.
        let is_weather =
            |entry: &&AtomEntry| entry.author.is_empty() || entry.author.contains("氣象");
        let entries: Vec<_> = index.0.iter().filter(is_weather).collect();
        let mut gap = (entries.len() > MAX_MESSAGES).then_some(Fault::TooLarge);
        let mut fetches = Vec::new();
        for entry in entries.into_iter().take(MAX_MESSAGES) {
            fetches.push(async {
                let path = self.path_of(&entry.link).ok_or(Fault::Garbled)?;
                self.messages.get_edition(&path, &entry.updated, MESSAGE_LIFETIME).await
            });
        }
        let mut messages = Vec::new();
        for fetched in join_all(fetches).await {
            match fetched {
                Ok(message) => messages.extend(message.is_actual.then_some(message)),
                Err(fault) => gap = Some(fault),
            }
        }

        let here = areas::in_taiwan(site);
        let superseded: HashSet<_> = messages.iter().flat_map(|it| &it.references).collect();
        let mut notices = Vec::new();
        for message in messages.iter().filter(|it| !superseded.contains(&it.identifier)) {
            // Blocks differ in level and area. Any in another language only repeat them.
            let is_chinese = |info: &CapInfo| info.language.starts_with("zh");
            let has_chinese = message.infos.iter().any(is_chinese);
            for info in message.infos.iter().filter(|info| is_chinese(info) == has_chinese) {
                // An earthquake report tells of what is over.
                if info.event_code == "earthquake" || info.expires.is_some_and(|it| it <= site.now)
                {
                    continue;
                }
                // A warning for the seas matches no town, and is news to all of them.
                let is_typhoon = info.event_code == "typhoon" || info.event.contains("颱風");
                let applies: Vec<_> = info.areas.iter().map(|area| here.meets(area)).collect();
                let areas = info.areas.iter().zip(&applies).filter(|(_, it)| **it == Some(true));
                let mut areas: Vec<_> = areas.map(|(area, _)| area).collect();
                if areas.is_empty() && is_typhoon {
                    areas.extend(&info.areas);
                }
                if is_typhoon || !areas.is_empty() {
                    notices.push(notice(message, info, &areas, is_typhoon));
                } else if applies.is_empty() || applies.contains(&None) {
                    gap = Some(Fault::Garbled);
                }
            }
        }
        Ok(Bulletin { area: here.name, notices, gap })
    }

    /// `None` for a link that leads to another host.
    fn path_of(&self, link: &str) -> Option<String> {
        if let Some(path) = link.strip_prefix(&self.messages.base).filter(|it| it.starts_with('/'))
        {
            return Some(path.to_owned());
        }
        let url = Url::parse(link).ok().filter(|url| url.host_str() == Some(HOST))?;
        let query = url.query().map(|query| format!("?{query}")).unwrap_or_default();
        url.path().starts_with('/').then(|| format!("{}{query}", url.path()))
    }
}

impl Territory {
    /// `None` if the area is given in no way that we know.
    fn meets(&self, area: &CapArea) -> Option<bool> {
        let codes = area.geocodes.iter().filter(|(scheme, _)| scheme.starts_with("Taiwan_Geocode"));
        let codes: Vec<_> = codes.filter_map(|(_, code)| areas::taiwanese_code(code)).collect();
        if !codes.is_empty() {
            let is_within =
                |code: &String| self.townships.iter().any(|it| it.code.starts_with(code));
            return Some(codes.iter().any(is_within));
        }
        (!area.polygons.is_empty()).then(|| {
            // A polygon may cover part of a township and miss its centre, but then it is named.
            let named = text::fold(&area.name);
            let mut townships = self.townships.iter();
            area.encloses(self.point)
                || townships
                    .any(|it| area.encloses(it.centre) || named.contains(&text::fold(it.name)))
        })
    }
}

fn notice(message: &CapMessage, info: &CapInfo, areas: &[&CapArea], is_typhoon: bool) -> Notice {
    // The headline is the message's: it says 豪雨 even on the block for 大雨.
    let title = info.parameter("alert_title").or(Some(&*info.headline).filter(|it| !it.is_empty()));
    let event = title.unwrap_or(&info.event);
    let (grade, colour) = (info.parameter("severity_level"), info.parameter("alert_color"));
    let names = [grade.unwrap_or_default(), event, &info.event];
    let english = names.iter().find_map(|name| NAMES.iter().find(|(own, _)| name.contains(own)));
    let area = listed(areas);
    // Thunderstorms are warned of one by one, each with its polygon.
    let is_local = !is_typhoon && areas.iter().all(|area| area.geocodes.is_empty());
    let series = format!("{event} {grade:?} {}", if is_local { &area } else { "" });
    let warning = Warning {
        event: event.to_owned(),
        event_en: english.map(|(_, name)| (*name).to_owned()),
        level: grade.or(colour).map(str::to_owned),
        headline: info.headline.clone(),
        issuer: if info.sender_name.is_empty() { "中央氣象署" } else { &info.sender_name }
            .to_owned(),
        issued: message.sent,
        onset: info.onset,
        ends: info.expires,
        area: if area.is_empty() { "臺灣".to_owned() } else { area },
        text: info.text.clone(),
    };
    // Even a warning for the seas, which is "Minor", comes first.
    Notice { warning, series, gravity: gravity(&info.severity) + 10 * u8::from(is_typhoon) }
}

/// 花蓮縣鳳林鎮、富里鄉: a run of townships names its county once.
fn listed(areas: &[&CapArea]) -> String {
    let (mut names, mut county) = (Vec::new(), "");
    for CapArea { name, .. } in areas {
        names.push(name.strip_prefix(county).filter(|rest| !rest.is_empty()).unwrap_or(name));
        county = name.get(.."花蓮縣".len()).filter(|it| it.ends_with(['縣', '市'])).unwrap_or("");
    }
    names.join("、")
}
