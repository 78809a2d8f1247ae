//! Taiwan's Central Weather Administration, and its river and soil agencies, through NCDR's index of CAP messages.

use std::{collections::HashSet, time::Duration};

use futures::future::{join, join_all};
use reqwest::Url;

use super::{
    areas::{self, Territory},
    cap::{AtomEntry, CapArea, CapInfo, CapMessage},
    feed::{Bulletin, LIFETIME, LIMITS, Notice, SEVERE, gravity},
    site::Site,
};
use crate::{
    report::{fact::Instant, warnings::Warning},
    text,
    upstream::{
        cache::SharedHttp,
        fault::Fault,
        feed::{Call, Feed},
        limits::Limits,
    },
};

const HOST: &str = "alerts.ncdr.nat.gov.tw";
/// A second request within three seconds is refused, and so is every other for a minute after.
const INDEX_LIMITS: Limits = Limits {
    spacing: Some(Duration::from_millis(3500)),
    retries: 0,
    fault_lifetime: |fault| match fault {
        Fault::Refused(429, _) => Duration::from_secs(70),
        _ => (LIMITS.fault_lifetime)(fault),
    },
    ..LIMITS
};
/// A message never changes: an update is a new one.
const MESSAGE_LIFETIME: i64 = 86_400;
/// Of the weather service, and as many of the other agencies.
const MAX_MESSAGES: usize = 40;
/// The river agency and the soil agency, by any of their names. We cannot be sure that the index has all of theirs.
const OTHER_AUTHORS: [&str; 3] = ["水利", "水土保持", "水保"];

/// The first that the level or the title contains.
const NAMES: [(&str, &str); 19] = [
    ("陸上颱風", "Sea and land typhoon warning"),
    ("海上颱風", "Sea typhoon warning"),
    ("颱風", "Typhoon warning"),
    ("超大豪雨", "Extremely torrential rain advisory"),
    ("大豪雨", "Torrential rain advisory"),
    ("豪雨", "Extremely heavy rain advisory"),
    ("大雨", "Heavy rain advisory"),
    ("溪水暴漲", "Flash flood alert"),
    ("水位", "River flood alert"),
    ("淹水", "Flood alert"),
    ("土石流", "Debris flow alert"),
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
    index: Feed<Vec<AtomEntry>>,
    messages: Feed<CapMessage>,
}

impl Ncdr {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        let base = base.map_or_else(|| format!("https://{HOST}"), str::to_owned);
        Self {
            index: Feed::new(&base, INDEX_LIMITS, shared),
            messages: Feed::new(&base, LIMITS, shared),
        }
    }

    pub async fn bulletin(&self, site: &Site) -> Result<Bulletin, Fault> {
        // Without the last "s", it lists everything recent.
        let call = Call::get("/RssAtomFeeds.ashx");
        let index = self
            .index
            .fetch(&call, LIFETIME, &AtomEntry::parse_index, site.is_overdue)
            .await?
            .reply;
        let is_weather =
            |entry: &&AtomEntry| entry.author.is_empty() || entry.author.contains("氣象");
        let (weather, mut others): (Vec<_>, Vec<_>) = index.iter().partition(is_weather);
        others.retain(|entry| OTHER_AUTHORS.iter().any(|name| entry.author.contains(name)));
        let here = areas::in_taiwan(site);
        // What is lost of the others is no gap, as their hazards are never ruled out.
        let ((mut notices, gap), (more, _)) =
            join(self.read(&weather, &here, site), self.read(&others, &here, site)).await;
        notices.extend(more);
        Ok(Bulletin { area: here.name, notices, gap })
    }

    /// The warnings of these entries that apply, and why some could not be read.
    async fn read(
        &self,
        entries: &[&AtomEntry],
        here: &Territory,
        site: &Site,
    ) -> (Vec<Notice>, Option<Fault>) {
        let mut gap = (entries.len() > MAX_MESSAGES).then_some(Fault::TooLarge);
        let mut fetches = Vec::new();
        for entry in entries.iter().take(MAX_MESSAGES) {
            fetches.push(async {
                let path = self.path_of(&entry.link).ok_or(Fault::Malformed)?;
                let call = Call { edition: entry.updated.clone(), ..Call::get(path) };
                self.messages
                    .fetch(&call, MESSAGE_LIFETIME, &CapMessage::parse, site.is_overdue)
                    .await
            });
        }
        let mut messages = Vec::new();
        for fetched in join_all(fetches).await {
            match fetched {
                Ok(it) => messages.extend(it.reply.is_actual.then_some(it.reply)),
                Err(fault) => gap = Some(fault),
            }
        }

        let superseded: HashSet<_> = messages.iter().flat_map(|it| &it.references).collect();
        let mut notices = Vec::new();
        for message in messages.iter().filter(|it| !superseded.contains(&it.identifier)) {
            // Blocks differ in level and area. Any in another language only repeat them.
            let is_chinese = |info: &CapInfo| info.language.starts_with("zh");
            let has_chinese = message.infos.iter().any(is_chinese);
            for info in message.infos.iter().filter(|info| is_chinese(info) == has_chinese) {
                // An earthquake report tells of what is over.
                if info.event_code == "earthquake" || end_of(info).is_some_and(|it| it <= site.now)
                {
                    continue;
                }
                let applies: Vec<_> = info.areas.iter().map(|area| here.meets(area)).collect();
                let areas = info.areas.iter().zip(&applies).filter(|(_, it)| **it == Some(true));
                let mut areas: Vec<_> = areas.map(|(area, _)| area.name.as_str()).collect();
                // A polygon may miss the centre of a township that it touches, and its name may leave that out.
                let listed = info.parameter("townships").map(|names| here.among(names));
                if let Some(listed) = listed.filter(|listed| !listed.is_empty()) {
                    areas = listed;
                }
                if areas.is_empty() && is_from_the_sea(info) {
                    areas.extend(info.areas.iter().map(|area| area.name.as_str()));
                }
                if is_from_the_sea(info) || !areas.is_empty() {
                    notices.push(notice(message, info, &areas));
                } else if applies.is_empty() || applies.contains(&None) {
                    gap = Some(Fault::Malformed);
                }
            }
        }
        (notices, gap)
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
    /// Its townships that `names` has.
    fn among(&self, names: &str) -> Vec<&'static str> {
        let (names, own) = (text::fold(names), self.townships.iter().map(|it| it.name));
        own.filter(|name| names.contains(&text::fold(name))).collect()
    }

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
            let mut centres = self.townships.iter().map(|it| it.centre).chain([self.point]);
            centres.any(|point| area.encloses(point)) || !self.among(&area.name).is_empty()
        })
    }
}

/// A typhoon or a tsunami. Its areas may all be at sea, and it is news to every town.
fn is_from_the_sea(info: &CapInfo) -> bool {
    ["typhoon", "tsunami"].contains(&&*info.event_code)
        || ["颱風", "海嘯"].iter().any(|name| info.event.contains(name))
}

/// Where a message is renewed while the danger lasts, its expiry is only when the next is due.
fn end_of(info: &CapInfo) -> Option<Instant> {
    let is_renewed =
        is_from_the_sea(info) || ["highWater", "debrisFlow"].contains(&&*info.event_code);
    info.expires.filter(|_| !is_renewed)
}

fn notice(message: &CapMessage, info: &CapInfo, areas: &[&str]) -> Notice {
    // The headline is the message's: it says 豪雨 even on the block for 大雨.
    let title = info.parameter("alert_title").or(Some(&*info.headline).filter(|it| !it.is_empty()));
    let event = title.unwrap_or(&info.event);
    let (grade, colour) = (info.parameter("severity_level"), info.parameter("alert_color"));
    let names = [grade.unwrap_or_default(), event, &info.event];
    let english = names.iter().find_map(|name| NAMES.iter().find(|(own, _)| name.contains(own)));
    let area = listed(areas);
    // Thunderstorms and rivers are warned of one by one.
    let is_local = info.event_code == "highWater"
        || !is_from_the_sea(info) && info.areas.iter().all(|area| area.geocodes.is_empty());
    let series = format!("{event} {grade:?} {}", if is_local { &area } else { "" });
    // Even a warning for the seas, which is "Minor", comes first.
    let gravity = gravity(&info.severity) + 10 * u8::from(is_from_the_sea(info));
    let warning = Warning {
        gravity,
        is_serious: gravity >= SEVERE,
        event: event.to_owned(),
        event_en: english.map(|(_, name)| (*name).to_owned()),
        level: grade.or(colour).map(str::to_owned),
        headline: info.headline.clone(),
        issuer: if info.sender_name.is_empty() { "中央氣象署" } else { &info.sender_name }
            .to_owned(),
        issued: message.sent,
        onset: info.onset,
        ends: end_of(info),
        area: if area.is_empty() { "臺灣".to_owned() } else { area },
        text: info.text.clone(),
        paragraphs: Vec::new(),
    };
    Notice { warning, series }
}

/// 花蓮縣鳳林鎮、富里鄉: a run of townships names its county once.
fn listed(areas: &[&str]) -> String {
    let (mut names, mut county) = (Vec::new(), "");
    for &name in areas {
        names.push(name.strip_prefix(county).filter(|rest| !rest.is_empty()).unwrap_or(name));
        county = name.get(.."花蓮縣".len()).filter(|it| it.ends_with(['縣', '市'])).unwrap_or("");
    }
    names.join("、")
}
