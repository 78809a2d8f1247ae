//! The Japan Meteorological Agency: a file for each forecast office, with a record for each group of hazards.

use std::collections::BTreeMap;

use futures::future::join_all;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    areas,
    feed::{Bulletin, LIMITS, Notice, SEVERE},
    site::Site,
};
use crate::{
    report::{fact::Instant, warnings::Warning},
    upstream::{cache::SharedHttp, fault::Fault, feed::Feed},
    wording::say,
};

const GRADES: [(&str, &str); 4] = [
    ("注意報", "advisory"),
    ("警報", "warning"),
    ("危険警報", "urgent warning"),
    ("特別警報", "emergency warning"),
];

/// Each hazard's code at each of the grades.
const HAZARDS: [(&str, &str, [&str; 4]); 20] = [
    ("大雨", "Heavy rain", ["10", "03", "43", "33"]),
    ("土砂災害", "Landslide", ["29", "09", "49", "39"]),
    ("高潮", "Storm surge", ["19", "08", "48", "38"]),
    ("洪水", "Flood", ["18", "04", "", ""]),
    ("強風", "Gale", ["15", "", "", ""]),
    ("暴風", "Windstorm", ["", "05", "", "35"]),
    ("風雪", "Gale and snow", ["13", "", "", ""]),
    ("暴風雪", "Snowstorm", ["", "02", "", "32"]),
    ("大雪", "Heavy snow", ["12", "06", "", "36"]),
    ("波浪", "High wave", ["16", "07", "", "37"]),
    ("雷", "Thunderstorm", ["14", "", "", ""]),
    ("融雪", "Thaw", ["17", "", "", ""]),
    ("濃霧", "Dense fog", ["20", "", "", ""]),
    ("乾燥", "Dry air", ["21", "", "", ""]),
    ("なだれ", "Avalanche", ["22", "", "", ""]),
    ("低温", "Cold", ["23", "", "", ""]),
    ("霜", "Frost", ["24", "", "", ""]),
    ("着氷", "Ice accretion", ["25", "", "", ""]),
    ("着雪", "Snow accretion", ["26", "", "", ""]),
    ("その他の", "Other", ["27", "", "", ""]),
];
/// The grades of the first hazards are also the alert levels 2 to 5.
const WITH_LEVELS: usize = 3;

pub(super) struct Jma(Feed<Vec<Record>>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Record {
    data_type_code: String,
    report_datetime: Instant,
    publishing_office: String,
    /// It is about the office's whole area.
    headline_text: Option<String>,
    warning: Items,
}

#[derive(Serialize, Deserialize)]
struct Items {
    #[serde(rename = "class10Items")]
    districts: Vec<Item>,
    #[serde(rename = "class20Items", default)]
    municipalities: Vec<Item>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    area_code: String,
    kinds: Vec<Advice>,
}

#[derive(Serialize, Deserialize)]
struct Advice {
    code: Option<String>,
    status: String,
}

impl Jma {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        let base = base.unwrap_or("https://www.jma.go.jp");
        Self(Feed::new(base, LIMITS, shared))
    }

    pub async fn bulletin(&self, site: &Site) -> Result<Bulletin, Fault> {
        let districts = areas::in_japan(&site.place);
        let mut each =
            join_all(districts.iter().map(|here| self.of_district(site, here))).await.into_iter();
        let mut all = each.next().ok_or(Fault::Malformed)??;
        for neighbour in each {
            let (notices, gap) =
                neighbour.map_or_else(|fault| (Vec::new(), Some(fault)), |it| (it.notices, it.gap));
            all.notices.extend(notices);
            all.gap = all.gap.or(gap);
        }
        Ok(all)
    }

    async fn of_district(
        &self,
        site: &Site,
        here: &areas::JapaneseArea,
    ) -> Result<Bulletin, Fault> {
        // The path without `r8` still answers, with the warnings of May 2026.
        let reply =
            site.get_json(&self.0, format!("/bosai/warning/data/r8/{}.json", here.office)).await?;
        let records = reply.iter().sorted_by_key(|record| record.report_datetime);
        let latest: BTreeMap<_, _> = records.map(|it| (&it.data_type_code, it)).collect();

        let find = |items: &[Item], code| items.iter().position(|item| item.area_code == code);
        let is_exact =
            latest.values().all(|it| find(&it.warning.municipalities, here.municipality).is_some());
        let area = match is_exact {
            true => site.place.name.clone(),
            false => say!(site.lang, "warning-district", place = &site.place.name),
        };
        let (mut notices, mut is_whole) = (Vec::new(), !latest.is_empty());
        for record in latest.values() {
            let (items, code) = match is_exact {
                true => (&record.warning.municipalities, here.municipality),
                false => (&record.warning.districts, here.district),
            };
            let item = items.iter().find(|item| item.area_code == code);
            is_whole &= item.is_some();
            // A downgrade, such as 警報から注意報, is still in force.
            let stands = |it: &&Advice| !matches!(&*it.status, "解除" | "発表警報・注意報はなし");
            let kinds = item.into_iter().flat_map(|item| &item.kinds).filter(stands);
            notices.extend(kinds.map(|it| record.notice(it.code.as_deref().unwrap_or("?"), &area)));
        }
        Ok(Bulletin { area, notices, gap: (!is_whole).then_some(Fault::Malformed) })
    }
}

impl Record {
    fn notice(&self, code: &str, area: &str) -> Notice {
        let known = HAZARDS.iter().enumerate().find_map(|(index, (name, english, codes))| {
            let mut grades = codes.iter().zip(GRADES).zip(2..);
            let ((_, grade), level) =
                grades.find(|((own, _), _)| !code.is_empty() && **own == code)?;
            let names = (format!("{name}{}", grade.0), Some(format!("{english} {}", grade.1)));
            Some((names, level, index < WITH_LEVELS))
        });
        let unnamed = || ((format!("警報・注意報 (code {code})"), None), 3, false);
        let ((event, event_en), gravity, has_level) = known.unwrap_or_else(unnamed);
        let warning = Warning {
            headline: event.clone(),
            event,
            event_en,
            gravity,
            is_serious: gravity >= SEVERE,
            level: has_level.then(|| format!("レベル{gravity}")),
            issuer: self.publishing_office.clone(),
            issued: self.report_datetime,
            area: area.to_owned(),
            text: self.headline_text.clone().unwrap_or_default(),
            ..Warning::default()
        };
        Notice { warning, series: code.to_owned() }
    }
}
