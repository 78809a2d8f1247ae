//! The arguments of `show`, and the calls that they stand for.

use chrono::{Days, NaiveDate};

use crate::{
    error::{Error, Result},
    lang::Lang,
    mcp::{client::WeatherMcpClient, query::Query},
    places::place::Place,
    report::any::Report,
    text,
    wording::say,
};

/// Twelve years of days fit one minute of the free tier.
const MAX_CALLS: u64 = 12;

#[derive(Debug, clap::Args)]
pub(crate) struct Show {
    pub place: Option<String>,
    pub when: Vec<String>,
    #[arg(long, conflicts_with = "csv")]
    pub json: bool,
    #[arg(long)]
    pub csv: bool,
    #[arg(long, requires = "csv")]
    pub bom: bool,
    #[arg(long, conflicts_with_all = ["climate", "vs", "days_with", "conditions"])]
    pub hourly: bool,
    #[arg(long, conflicts_with_all = ["csv", "hourly", "details", "subject"])]
    pub line: bool,
    #[arg(long, group = "subject")]
    pub climate: bool,
    #[arg(long, value_name = "YEAR", requires = "climate")]
    pub since: Option<u32>,
    #[arg(long, group = "subject", conflicts_with = "details")]
    pub sea: bool,
    #[arg(long, group = "subject")]
    pub air: bool,
    #[arg(long, group = "subject", value_name = "PLACE|WHEN")]
    pub vs: Vec<String>,
    #[arg(long, group = "subject", value_name = "CONDITION")]
    pub days_with: Option<String>,
    #[arg(long = "when", group = "subject", value_name = "CONDITIONS", conflicts_with = "details")]
    pub conditions: Option<String>,
    #[arg(long = "for", value_name = "HOURS", requires = "conditions", value_parser = hours)]
    pub length: Option<u32>,
    #[arg(long, value_name = "NAMES")]
    pub details: Option<String>,
}

impl Show {
    pub(super) fn words(&self) -> Vec<String> {
        self.place.iter().chain(&self.when).cloned().collect()
    }

    /// The place and the dates of each call: one, or several for a CSV of more days than a call takes.
    pub(super) fn calls(
        &self,
        client: &WeatherMcpClient,
        lang: Lang,
    ) -> Result<Vec<(String, String)>> {
        let (place, when) = place_and_when(&self.words(), client);
        let most = if self.hourly { 31 } else { 366 };
        let length =
            |(start, end): &(NaiveDate, NaiveDate)| (*end - *start).num_days().unsigned_abs();
        let extent = client.days_of(&when).map(|days| days.into_inner());
        let extent = extent.filter(|days| {
            self.csv && !self.climate && self.conditions.is_none() && length(days) >= most
        });
        let Some((start, end)) = extent else { return Ok(vec![(place, when)]) };
        if length(&(start, end)) >= most * MAX_CALLS {
            let kind = if self.hourly { "hourly" } else { "daily" };
            return Err(Error::BadDate(say!(
                lang,
                "cli-csv-too-long",
                kind = kind,
                count = MAX_CALLS
            )));
        }
        let starts = start.iter_days().step_by(most as usize).take_while(|&first| first <= end);
        let range = |first| format!("{first}..{}", end.min(first + Days::new(most - 1)));
        Ok(starts.map(|first| (place.clone(), range(first))).collect())
    }

    /// An empty place or date is left to the tool's default.
    pub(super) async fn look_up(
        &self,
        client: &WeatherMcpClient,
        (place, when): (&str, &str),
        location: Option<&str>,
    ) -> Result<Report> {
        let details = self.details.as_deref().into_iter().chain(self.hourly.then_some("hourly"));
        let details: Vec<_> = details.collect();
        let query = Query::new(place).date(when).details(&details);
        Ok(if self.climate {
            client.climate(self.since.into_iter().fold(query, Query::since)).await?.into()
        } else if let Some(conditions) = &self.conditions {
            client.find_time(query.when(conditions).hours(self.length.unwrap_or(0))).await?.into()
        } else if self.sea {
            client.sea_conditions(query).await?.into()
        } else if self.air {
            client.air_quality(query).await?.into()
        } else if self.vs.is_empty() {
            let query = query.hours(24).days_with(self.days_with.as_deref().unwrap_or_default());
            let is_every_day = self.csv || self.json || self.hourly;
            client.weather(if is_every_day { query.every_day() } else { query }).await?.into()
        } else {
            let split = |other: &String| {
                place_and_when(
                    &other.split_whitespace().map(str::to_owned).collect::<Vec<_>>(),
                    client,
                )
            };
            let others: Vec<_> = self.vs.iter().map(split).collect();
            let mut places = Vec::from_iter(given(place).or(location));
            places.extend(others.iter().filter_map(|(place, _)| given(place)));
            let mut dates = vec![given(when).unwrap_or("today")];
            dates.extend(others.iter().filter_map(|(_, when)| given(when)));
            client.compare(Query::among(&places, &dates).details(&details)).await?.into()
        })
    }
}

/// `3`, `3h`, `３小時`. Part of an hour counts as a whole one.
fn hours(typed: &str) -> Result<u32, &'static str> {
    let folded = text::fold(typed);
    let number = ["hours", "hour", "h", "小时"].iter().find_map(|unit| folded.strip_suffix(unit));
    let hours = number.unwrap_or(&folded).trim().parse::<f64>().ok().filter(|hours| *hours > 0.0);
    hours.map(|hours| hours.ceil() as u32).ok_or("give a number of hours, such as 3")
}

fn given(words: &str) -> Option<&str> {
    Some(words).filter(|words| !words.trim().is_empty())
}

/// Splits after the longest known name, or else before a date, so that `show New York next week` needs no quotes.
/// Words that are only a date leave the place to the location.
fn place_and_when(words: &[String], client: &WeatherMcpClient) -> (String, String) {
    const LONGEST_NAME: usize = 6;
    let mut lengths = (2..=words.len().min(LONGEST_NAME)).rev();
    let all = words.join(" ");
    if client.days_of(&all).is_some() && !Place::is_known(&all) {
        return (String::new(), all);
    }
    let length = lengths.find(|&length| Place::is_known(&words[..length].join(" ")));
    let before_a_date =
        || (1..words.len()).find(|&length| client.days_of(&words[length..].join(" ")).is_some());
    let (place, when) = words.split_at(length.or_else(before_a_date).unwrap_or(1).min(words.len()));
    (place.join(" "), when.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::agent::weather_agent::WeatherAgent;

    #[tokio::test]
    async fn a_name_of_several_words_needs_no_quotes() {
        let now = "2026-03-11T12:00:00+08:00".parse().unwrap();
        let client = WeatherAgent::builder().now(now).client().await.unwrap();
        for (typed, place, when) in [
            ("New York next week", "New York", "next week"),
            ("Rio de Janeiro", "Rio de Janeiro", ""),
            ("東京 昨天", "東京", "昨天"),
            ("Tokyo 2025 May", "Tokyo", "2025 May"),
            ("台北 20260301", "台北", "20260301"),
            ("Thornwick Fell tomorrow", "Thornwick Fell", "tomorrow"),
            ("next week", "", "next week"),
            ("2020..2025", "", "2020..2025"),
            ("", "", ""),
        ] {
            let words: Vec<_> = typed.split_whitespace().map(str::to_owned).collect();
            assert_eq!(place_and_when(&words, &client), (place.into(), when.into()));
        }
    }
}
