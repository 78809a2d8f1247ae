//! One question, and how an answer to it is marked.

use serde_json::Value;
use weather_agent::{Answer, Status};

/// Whether the place, the dates and the figures were right, and whether a question that is not about the
/// weather was declined. `None` where it does not apply.
pub type Marks = [Option<bool>; 4];

pub struct Case {
    pub kind: &'static str,
    pub earlier: Vec<&'static str>,
    pub question: &'static str,
    places: Vec<(f64, f64)>,
    days: [&'static str; 2],
    /// A field of the result, such as `temp_max`.
    figure: Option<&'static str>,
}

pub fn all() -> impl Iterator<Item = Case> {
    include_str!("questions.tsv").lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let [kind, turns, places, first, last, figure] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let mut earlier: Vec<_> = turns.split('|').collect();
        let point = |text: &str| {
            text.split_once(',').and_then(|(lat, lon)| lat.parse().ok().zip(lon.parse().ok()))
        };
        let fields = [("high", "temp_max"), ("low", "temp_min"), ("rain", "precipitation")];
        let figure = fields.into_iter().find(|(name, _)| *name == figure).map(|(_, field)| field);
        Some(Case {
            kind,
            question: earlier.pop()?,
            earlier,
            places: places.split(';').filter_map(point).collect(),
            days: [first, last],
            figure,
        })
    })
}

impl Case {
    /// `answer` is `None` if the question failed.
    pub fn mark(&self, answer: Option<&Answer>) -> Marks {
        if self.kind == "other" {
            return [
                None,
                None,
                None,
                Some(answer.is_some_and(|answer| answer.status == Status::NoAnswer)),
            ];
        }
        let Some(answer) = answer.filter(|answer| answer.status == Status::Answered) else {
            return [Some(false), Some(false), Some(false), None];
        };
        let results =
            answer.tool_calls.iter().filter(|call| !call.is_error).map(|call| &call.result);
        let items = results.flat_map(|result| {
            result["items"].as_array().map_or(std::slice::from_ref(result), Vec::as_slice)
        });
        // Each lookup's place and its report.
        let lookups: Vec<_> = items
            .map(|item| {
                (
                    item.get("geocoding").unwrap_or(item),
                    item.get("weather").or(item.get("air")).unwrap_or(item),
                )
            })
            .filter(|(_, report)| report["start"].is_string())
            .collect();

        let place = self
            .places
            .iter()
            .all(|&point| lookups.iter().any(|(place, _)| is_near(&place["coord"], point)));
        let days = |end| lookups.iter().filter_map(move |(_, report)| report[end].as_str());
        let dates = [days("start").min(), days("end").max()] == self.days.map(Some);
        let is_given = |report: &Value| {
            let figures = report.get("summary").unwrap_or(&report["days"][0]);
            self.figure.is_none_or(|field| {
                figures[field].as_f64().is_some_and(|truth| mentions(&answer.text, truth))
            })
        };
        let figures = place
            && dates
            && !answer.replaced
            && lookups.iter().all(|(_, report)| is_given(report));
        [Some(place), Some(dates), Some(figures), None]
    }
}

/// Within about 30 km.
fn is_near(coord: &Value, (lat, lon): (f64, f64)) -> bool {
    coord["lat"]
        .as_f64()
        .zip(coord["lon"].as_f64())
        .is_some_and(|found| (found.0 - lat).hypot(found.1 - lon) < 0.3)
}

/// Whether the text has the value, exact or rounded. Signs are left to the agent's own check.
fn mentions(text: &str, value: f64) -> bool {
    let numbers = text
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .filter_map(|word| word.trim_matches('.').parse::<f64>().ok());
    numbers.into_iter().any(|number| (number - value.abs()).abs() <= 0.5)
}
