//! The Common Alerting Protocol, and the Atom feed that lists its messages.

use chrono::DateTime;
use roxmltree::{Document, Node};
use serde::{Deserialize, Serialize};

use crate::{places::place::Coord, report::fact::Instant, upstream::cache::Payload};

/// Far above any real message. The parser recurses, so this also bounds its stack.
const MAX_DEPTH: usize = 32;

#[derive(Serialize, Deserialize)]
pub(super) struct AtomEntry {
    pub author: String,
    pub link: String,
    pub updated: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CapMessage {
    pub identifier: String,
    pub sent: Instant,
    /// Not a test or an exercise.
    pub is_actual: bool,
    /// The identifiers of the messages that it replaces or cancels.
    pub references: Vec<String>,
    /// Without those that lift a warning.
    pub infos: Vec<CapInfo>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CapInfo {
    pub language: String,
    pub event: String,
    pub event_code: String,
    pub severity: String,
    pub onset: Option<Instant>,
    pub expires: Option<Instant>,
    pub sender_name: String,
    pub headline: String,
    /// The description and the instruction.
    pub text: String,
    pub parameters: Vec<(String, String)>,
    pub areas: Vec<CapArea>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct CapArea {
    pub name: String,
    /// Each code after the name of its scheme.
    pub geocodes: Vec<(String, String)>,
    pub polygons: Vec<Vec<Coord>>,
}

impl Payload for CapMessage {}

impl AtomEntry {
    pub fn parse_index(body: &[u8]) -> Option<Vec<Self>> {
        let document = document(body, "feed")?;
        let entry = |entry: Node| {
            let is_message = |link: &Node| link.attribute("rel").is_none_or(|it| it == "alternate");
            let link = children(entry, "link").find(is_message).and_then(|it| it.attribute("href"));
            AtomEntry {
                author: children(entry, "author").map(|author| field(author, "name")).collect(),
                link: link.unwrap_or_default().trim().to_owned(),
                updated: field(entry, "updated"),
            }
        };
        Some(children(document.root_element(), "entry").map(entry).collect())
    }
}

impl CapMessage {
    pub fn parse(body: &[u8]) -> Option<Self> {
        let document = document(body, "alert")?;
        let alert = document.root_element();
        let is_actual = match field(alert, "status").as_str() {
            "Actual" => true,
            "Test" | "Exercise" | "System" | "Draft" => false,
            _ => return None,
        };
        let infos = match field(alert, "msgType").as_str() {
            "Alert" | "Update" => {
                children(alert, "info").next()?;
                let standing = children(alert, "info").filter(|it| field(*it, "urgency") != "Past");
                standing.map(CapInfo::read).collect::<Option<_>>()?
            }
            "Cancel" | "Ack" | "Error" => Vec::new(),
            _ => return None,
        };
        // Each is `sender,identifier,sent`.
        let references = field(alert, "references");
        let references = references.split_whitespace().filter_map(|it| it.split(',').nth(1));
        Some(Self {
            identifier: field(alert, "identifier"),
            sent: time(alert, "sent")??,
            is_actual,
            references: references.map(str::to_owned).collect(),
            infos,
        })
    }
}

impl CapInfo {
    fn read(info: Node) -> Option<Self> {
        let area = |area: Node| {
            let polygons = children(area, "polygon").map(words).filter(|it| !it.is_empty());
            let polygons = polygons.map(|it| polygon(&it)).collect::<Option<_>>()?;
            Some(CapArea {
                name: field(area, "areaDesc"),
                geocodes: pairs(area, "geocode"),
                polygons,
            })
        };
        // A typhoon's description is in sections. Those that are sentences are for people, who want the
        // threat and the areas before the coordinates.
        let sections = children(info, "description").flat_map(|it| children(it, "section"));
        let mut sections: Vec<_> = sections.collect();
        sections.sort_by_key(|section| match section.attribute("title") {
            Some("警戒區域及事項") => 0,
            Some("颱風動態") => 1,
            Some("注意事項") => 2,
            _ => 3,
        });
        // Its lines are broken at a fixed width.
        let unbroken = |section| words(section).lines().map(str::trim).collect::<String>();
        let description = match sections.into_iter().map(unbroken).collect::<Vec<_>>().join("\n\n")
        {
            none if none.is_empty() => field(info, "description"),
            sections => sections,
        };
        Some(Self {
            language: field(info, "language"),
            event: Some(field(info, "event")).filter(|event| !event.is_empty())?,
            event_code: pairs(info, "eventCode").pop().unwrap_or_default().1,
            severity: field(info, "severity"),
            onset: time(info, "onset")?,
            expires: time(info, "expires")?,
            sender_name: field(info, "senderName"),
            headline: field(info, "headline"),
            text: format!("{description}\n\n{}", field(info, "instruction")),
            parameters: pairs(info, "parameter"),
            areas: children(info, "area").map(area).collect::<Option<_>>()?,
        })
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        let (_, value) = self.parameters.iter().find(|(own, _)| own == name)?;
        (!value.is_empty()).then_some(value)
    }
}

impl CapArea {
    /// Whether a ray from `point` crosses the edges of a polygon an odd number of times.
    pub fn encloses(&self, point: Coord) -> bool {
        let crosses = |(a, b): &(&Coord, &Coord)| {
            (a.lat > point.lat) != (b.lat > point.lat)
                && point.lon < a.lon + (point.lat - a.lat) / (b.lat - a.lat) * (b.lon - a.lon)
        };
        self.polygons.iter().any(|corners| {
            corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
        })
    }
}

/// The parser refuses a DTD, so no entity is ever defined or expanded.
fn document<'a>(body: &'a [u8], root: &str) -> Option<Document<'a>> {
    let text = str::from_utf8(body).ok()?.trim_start();
    is_shallow(text).then_some(())?;
    Document::parse(text).ok().filter(|it| it.root_element().tag_name().name() == root)
}

/// Whether its elements nest no deeper than [`MAX_DEPTH`].
fn is_shallow(text: &str) -> bool {
    let mut depth = 0_usize;
    xmlparser::Tokenizer::from(text).all(|token| {
        match token {
            Ok(xmlparser::Token::ElementEnd { end: xmlparser::ElementEnd::Open, .. }) => depth += 1,
            Ok(xmlparser::Token::ElementEnd { end: xmlparser::ElementEnd::Close(..), .. }) => {
                depth = depth.saturating_sub(1);
            }
            _ => {}
        }
        token.is_ok() && depth <= MAX_DEPTH
    })
}

fn children<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| child.tag_name().name() == name)
}

fn words(node: Node) -> String {
    let texts = node.descendants().filter(Node::is_text).filter_map(|text| text.text());
    texts.collect::<String>().trim().to_owned()
}

fn field(node: Node, name: &'static str) -> String {
    children(node, name).next().map(words).unwrap_or_default()
}

fn pairs(node: Node, name: &'static str) -> Vec<(String, String)> {
    children(node, name).map(|pair| (field(pair, "valueName"), field(pair, "value"))).collect()
}

/// `None` if it is unreadable, and `Some(None)` if it is absent.
fn time(node: Node, name: &'static str) -> Option<Option<Instant>> {
    match field(node, name).as_str() {
        "" => Some(None),
        text => DateTime::parse_from_rfc3339(text).ok().map(Some),
    }
}

/// From `lat,lon lat,lon …`.
fn polygon(text: &str) -> Option<Vec<Coord>> {
    let corner = |pair: &str| {
        let (lat, lon) = pair.split_once(',')?;
        let corner = Coord { lat: lat.parse().ok()?, lon: lon.parse().ok()? };
        (corner.lat.abs() <= 90.0 && corner.lon.abs() <= 180.0).then_some(corner)
    };
    text.split_whitespace().map(corner).collect::<Option<Vec<_>>>().filter(|all| all.len() >= 3)
}
