//! The US National Weather Service. Its server matches the point to zones and polygons.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    feed::{Bulletin, LIMITS, Notice, SEVERE, gravity},
    site::Site,
};
use crate::{
    places,
    report::{fact::Instant, warnings::Warning},
    units::round,
    upstream::{
        cache::{Payload, SharedHttp},
        fault::Fault,
        feed::Feed,
    },
    wording::say,
};

pub(super) struct Nws(Feed<Collection>);

#[derive(Serialize, Deserialize)]
struct Collection {
    features: Vec<Feature>,
}

impl Payload for Collection {}

#[derive(Serialize, Deserialize)]
struct Feature {
    properties: Alert,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Alert {
    id: Option<String>,
    event: String,
    sent: Instant,
    status: Option<String>,
    message_type: Option<String>,
    references: Option<Vec<Reference>>,
    urgency: Option<String>,
    severity: Option<String>,
    onset: Option<Instant>,
    /// When the message lapses. The hazard may last days longer.
    expires: Option<Instant>,
    ends: Option<Instant>,
    sender_name: Option<String>,
    area_desc: Option<String>,
    headline: Option<String>,
    description: Option<String>,
    instruction: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Reference {
    identifier: Option<String>,
}

impl Nws {
    pub fn new(base: Option<&str>, shared: &SharedHttp) -> Self {
        let base = base.unwrap_or("https://api.weather.gov");
        Self(Feed::new(base, LIMITS, shared))
    }

    pub async fn bulletin(&self, site: &Site) -> Result<Bulletin, Fault> {
        // More decimals are refused.
        let [lat, lon] = [site.place.coord.lat, site.place.coord.lon].map(|it| round(it, 4));
        let reply = site
            .get_json(&self.0, format!("/alerts/active?point={lat},{lon}&status=actual"))
            .await?;
        let alerts = reply.features.iter().map(|feature| &feature.properties);
        let actual = alerts.filter(|alert| alert.status.as_deref().is_none_or(|it| it == "Actual"));
        let references = actual.clone().flat_map(|alert| alert.references.iter().flatten());
        let superseded: HashSet<_> = references.filter_map(|it| it.identifier.as_ref()).collect();
        let stands = |alert: &&Alert| {
            alert.message_type.as_deref() != Some("Cancel")
                && alert.urgency.as_deref() != Some("Past")
                && alert.id.as_ref().is_none_or(|id| !superseded.contains(id))
        };
        let area = match places::is_point(&site.asked_as) {
            true => format!("{lat}, {lon}"),
            false => say!(site.lang, "warning-centre", place = &site.place.name),
        };
        let notices = actual.filter(stands).map(|alert| alert.notice(&area)).collect();
        Ok(Bulletin { area, notices, gap: None })
    }
}

impl Alert {
    fn notice(&self, area: &str) -> Notice {
        let or = |text: &Option<String>, other: &str| text.as_deref().unwrap_or(other).to_owned();
        let gravity = gravity(&or(&self.severity, ""));
        let warning = Warning {
            gravity,
            is_serious: gravity >= SEVERE || self.event.ends_with("Warning"),
            event: self.event.clone(),
            event_en: Some(self.event.clone()),
            level: self.severity.clone().filter(|severity| severity != "Unknown"),
            headline: or(&self.headline, &self.event),
            issuer: or(&self.sender_name, "NWS"),
            issued: self.sent,
            onset: self.onset,
            ends: self.ends,
            area: or(&self.area_desc, area),
            text: format!("{}\n\n{}", or(&self.description, ""), or(&self.instruction, "")),
            paragraphs: Vec::new(),
        };
        // A reissue may not refer to what it replaces, but two of one name may be for different creeks or nights.
        let series =
            format!("{} {:?}", self.event, self.ends.or(self.expires).map(|it| it.timestamp()));
        Notice { warning, series }
    }
}
