//! The Hong Kong Observatory. Its warnings are for the whole territory.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    feed::{Bulletin, LIMITS, Notice},
    site::Site,
};
use crate::{
    lang::Lang,
    report::{fact::Instant, warnings::Warning},
    upstream::{
        cache::{Payload, SharedHttp},
        fault::Fault,
        feed::Feed,
    },
    wording::say,
};

/// The notice that signal 8 is coming. Only the statements have it.
const BEFORE_SIGNAL_8: &str = "WTCPRE8";

/// By the start of the code, the gravest first.
const NAMES: [(&str, &str); 19] = [
    ("WTMW", "Tsunami Warning"),
    ("TC10", "Tropical Cyclone Signal No. 10"),
    ("TC9", "Tropical Cyclone Signal No. 9"),
    ("TC8", "Tropical Cyclone Signal No. 8"),
    ("WRAINB", "Black Rainstorm Warning"),
    (BEFORE_SIGNAL_8, "Advance Notice of Tropical Cyclone Signal No. 8"),
    ("WRAINR", "Red Rainstorm Warning"),
    ("WL", "Landslip Warning"),
    ("TC3", "Tropical Cyclone Signal No. 3"),
    ("WRAINA", "Amber Rainstorm Warning"),
    ("WFNTSA", "Flooding in the Northern New Territories"),
    ("TC1", "Tropical Cyclone Signal No. 1"),
    ("WTS", "Thunderstorm Warning"),
    ("WMSGNL", "Strong Monsoon Signal"),
    ("WHOT", "Very Hot Weather Warning"),
    ("WCOLD", "Cold Weather Warning"),
    ("WFROST", "Frost Warning"),
    ("WFIRER", "Red Fire Danger Warning"),
    ("WFIREY", "Yellow Fire Danger Warning"),
];

/// The first so many of them are a danger to those who go out, but for the stand-by signal.
const SERIOUS: u8 = 13;

pub(super) struct Hko {
    signals: Feed<Signals>,
    statements: Feed<Statements>,
}

/// By family, such as `WRAIN`.
#[derive(Serialize, Deserialize)]
struct Signals(BTreeMap<String, Signal>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Signal {
    name: String,
    code: String,
    #[serde(rename = "type")]
    level: Option<String>,
    action_code: String,
    issue_time: Instant,
    expire_time: Option<Instant>,
}

#[derive(Serialize, Deserialize)]
struct Statements {
    #[serde(default)]
    details: Vec<Statement>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Statement {
    #[serde(default)]
    contents: Vec<String>,
    warning_statement_code: String,
    update_time: Option<Instant>,
}

impl Payload for Signals {}
impl Payload for Statements {}

impl Hko {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        let base = base.unwrap_or("https://data.weather.gov.hk");
        Self {
            signals: Feed::new(base, LIMITS, shared),
            statements: Feed::new(base, LIMITS, shared),
        }
    }

    pub async fn bulletin(&self, site: &Site) -> Result<Bulletin, Fault> {
        let (lang, issuer, advance_notice) = match site.lang {
            Lang::ZhTw => ("tc", "香港天文台", "預警八號熱帶氣旋警告信號"),
            Lang::ZhCn => ("sc", "香港天文台", "预警八号热带气旋警告信号"),
            Lang::En => ("en", "Hong Kong Observatory", "Pre-No. 8 Special Announcement"),
        };
        let path = |kind| format!("/weatherAPI/opendata/weather.php?dataType={kind}&lang={lang}");
        let area = say!(site.lang, "warning-hong-kong");
        let signals = site.get_json(&self.signals, path("warnsum")).await?;
        // A cancelled warning stays listed for hours.
        let is_hoisted =
            |signal: &Signal| signal.action_code != "CANCEL" && signal.code != "CANCEL";
        let hoisted: Vec<_> = signals.0.iter().filter(|(_, signal)| is_hoisted(signal)).collect();
        if hoisted.is_empty() {
            return Ok(Bulletin { area, notices: Vec::new(), gap: None });
        }
        let statements = site.get_json(&self.statements, path("warningInfo")).await;
        let statement = |family: &str| {
            statements.as_ref().ok()?.details.iter().find(|it| it.warning_statement_code == family)
        };
        let notice = |family: &str, signal: &Signal| {
            let known = NAMES.iter().zip(1..).find(|((code, _), _)| signal.code.starts_with(code));
            let warning = Warning {
                event: signal.name.clone(),
                event_en: known.map(|((_, name), _)| (*name).to_owned()),
                level: signal.level.clone(),
                gravity: u8::MAX - known.map_or(0, |(_, rank)| rank),
                is_serious: known.is_none_or(|((code, _), rank)| rank <= SERIOUS && *code != "TC1"),
                headline: signal.name.clone(),
                issuer: issuer.to_owned(),
                issued: signal.issue_time,
                onset: None,
                ends: signal.expire_time,
                area: area.clone(),
                text: statement(family).map(|it| it.contents.join("\n\n")).unwrap_or_default(),
                paragraphs: Vec::new(),
            };
            Notice { warning, series: family.to_owned() }
        };
        let advance = statement(BEFORE_SIGNAL_8).map(|statement| Signal {
            name: advance_notice.to_owned(),
            code: BEFORE_SIGNAL_8.to_owned(),
            level: None,
            action_code: String::new(),
            issue_time: statement.update_time.unwrap_or(site.now),
            expire_time: None,
        });
        let notices = hoisted.iter().map(|(family, signal)| notice(family, signal));
        let notices = notices.chain(advance.map(|it| notice(BEFORE_SIGNAL_8, &it))).collect();
        // Without a cyclone there is no advance notice to miss.
        let gap = statements.err().filter(|_| hoisted.iter().any(|(it, _)| *it == "WTCSGNL"));
        Ok(Bulletin { area, notices, gap })
    }
}
