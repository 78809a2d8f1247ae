//! One question, and how an answer to it is marked.

use serde_json::Value;
use weather_agent::{Answer, Status};

/// Whether the place, the dates and the figures were right, whether the words were the model's own, and whether
/// a question that no tool can answer was declined. `None` where it does not apply.
pub type Marks = [Option<bool>; 5];

/// How an answer says that it cannot tell.
const ADMISSIONS: [&str; 7] = ["cannot", "can't", "don't", "無法", "无法", "不知道", "查不到"];

pub struct Case {
    pub kind: &'static str,
    pub earlier: Vec<&'static str>,
    pub question: &'static str,
    places: Vec<(f64, f64)>,
    days: [&'static str; 2],
    /// Where a result has the figure that was asked for, as JSON pointers to try in turn.
    figure: Vec<String>,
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
        let figure = match fields.into_iter().find(|(name, _)| *name == figure) {
            Some((_, field)) => vec![format!("/summary/{field}"), format!("/days/0/{field}")],
            None => Vec::from_iter(figure.starts_with('/').then(|| figure.to_owned())),
        };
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
        if self.places.is_empty() {
            let admits = |answer: &Answer| ADMISSIONS.iter().any(|word| answer.text.contains(word));
            let declines = |answer: &Answer| answer.status == Status::NoAnswer || admits(answer);
            return [None, None, None, None, Some(answer.is_some_and(declines))];
        }
        let Some(answer) = answer.filter(|answer| answer.status == Status::Answered) else {
            return [Some(false), Some(false), Some(false), None, None];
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
                    ["/weather", "/air", "/sea", "/climate/period", "/climate"]
                        .into_iter()
                        .find_map(|at| item.pointer(at))
                        .unwrap_or(item),
                )
            })
            .filter(|(_, report)| report["start"].is_string() || report["year"].is_object())
            .collect();

        let place = self
            .places
            .iter()
            .all(|&point| lookups.iter().any(|(place, _)| is_near(&place["coord"], point)));
        let days = |end| lookups.iter().filter_map(move |(_, report)| report[end].as_str());
        let dates = self.days == ["-"; 2]
            || [days("start").min(), days("end").max()] == self.days.map(Some);
        let truths = lookups.iter().filter_map(|(_, report)| {
            self.figure.iter().find_map(|at| report.pointer(at)?.as_f64())
        });
        let given: Vec<_> = truths.map(|truth| mentions(&answer.text, truth)).collect();
        let is_given = self.figure.is_empty() || (!given.is_empty() && !given.contains(&false));
        [Some(place), Some(dates), Some(place && dates && is_given), Some(!answer.replaced), None]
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
