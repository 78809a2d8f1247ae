//! Watches: saved questions of yes or no, which the planner checks, and what has been told of each.

use chrono::{DateTime, FixedOffset, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::{
    answer::{Answer, Watch},
    attempt::results_of,
    conversation::Conversation,
    wish,
};
use crate::{
    error::{Error, Result},
    lang::Lang,
    planner::{episode::Episode, plan::Plan},
    report::{any::Report, warnings::WarningStatus},
    wording::{self, excerpt, say},
};

const LONGEST_QUESTION: usize = 200;
/// Checks that fail for so long are news.
const LONG_OUTAGE: TimeDelta = TimeDelta::hours(3);
/// How long after its end an episode is remembered. A day's ends by UTC, wherever it is.
const MEMORY: TimeDelta = TimeDelta::days(2);

/// What has been told of one watch. Start with the default, and store it with any serde format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Told {
    episodes: Vec<Episode>,
    /// When its calendar date is over.
    ends: Option<DateTime<FixedOffset>>,
    failing_since: Option<DateTime<Utc>>,
    is_outage_told: bool,
}

/// What one check of a watch found. With neither `news` nor `problem`, it was checked and there is nothing new.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Check {
    /// The question and its answer, if it has come true or got worse.
    pub news: Option<String>,
    /// Why it could not be checked, or not wholly.
    pub problem: Option<Error>,
    /// Set once in each long outage: since when it has gone unchecked.
    pub outage: Option<DateTime<Utc>>,
    /// Whether its calendar date has passed, so that it can be removed.
    pub is_over: bool,
    /// For the next check. Keep it only once `news` and `outage` are delivered, or they would be lost.
    pub told: Told,
}

impl Watch {
    /// A watch that has yet to be read. [`Conversation::watch`] makes one that is known to work.
    pub fn new(question: &str) -> Self {
        Self { question: question.to_owned(), ..Self::default() }
    }
}

/// A watch, answered as things stand.
struct Look {
    answer: Answer,
    episodes: Vec<Episode>,
    problem: Option<Error>,
    ends: Option<DateTime<FixedOffset>>,
    looks_ahead: bool,
}

impl Conversation {
    /// Makes a watch of `words`, and says how they were read. It refuses what the planner cannot read in full, or
    /// the data cannot answer with a yes or a no.
    pub async fn watch(&self, words: &str) -> Result<(Watch, String)> {
        let lang = self.lang_of(words);
        let watch = Watch {
            question: excerpt(words, LONGEST_QUESTION),
            location: self.home(),
            lang: Some(lang),
            units: Some(self.asker.units),
            region: self.asker.region.clone(),
        };
        let look = self.look(&watch).await?;
        if let Some(problem) = look.problem.filter(Error::is_unanswerable) {
            return Err(problem);
        }
        let rule = match look.ends {
            Some(ends) if ends <= self.agent.clock.now() => {
                return Err(Error::BadQuestion(say!(lang, "personal-past")));
            }
            Some(ends) => {
                let last = (ends - TimeDelta::days(1)).date_naive().to_string();
                say!(lang, "personal-ends", date = last)
            }
            None => say!(lang, if look.looks_ahead { "personal-ahead" } else { "personal-rolls" }),
        };
        let answer = look.answer.to_string();
        Ok((watch, say!(lang, "personal-reading", answer = answer, rule = rule)))
    }

    /// Checks a watch, with no model. `told` is that of the check before.
    pub async fn check(&self, watch: &Watch, told: &Told) -> Check {
        let now = self.agent.clock.now();
        let is_over = |told: &Told| told.ends.is_some_and(|ends| ends <= now);
        let mut check = Check { told: told.clone(), ..Check::default() };
        if !is_over(told) {
            match self.look(watch).await {
                Ok(look) => {
                    let is_news = check.told.note(look.episodes, look.problem.is_none(), now);
                    check.news = is_news.then(|| format!("{}\n{}", watch.question, look.answer));
                    check.told.ends = told.ends.or(look.ends);
                    check.problem = look.problem;
                }
                Err(error) => check.problem = Some(error),
            }
        }
        let is_long = |since: &DateTime<Utc>| now - *since >= LONG_OUTAGE;
        check.outage = told.failing_since.filter(|since| is_long(since) && !told.is_outage_told);
        let fails = check.problem.is_some();
        check.told.failing_since = fails.then(|| told.failing_since.unwrap_or(now));
        check.told.is_outage_told = fails && (told.is_outage_told || check.outage.is_some());
        check.is_over = is_over(&check.told);
        check
    }

    async fn look(&self, watch: &Watch) -> Result<Look> {
        let mut alone = self.agent.without_model().conversation();
        alone.asker = self.asker.clone();
        alone.set_location(watch.location.clone().or_else(|| self.home()));
        alone.asker.units = watch.units.unwrap_or(self.asker.units);
        alone.asker.region = watch.region.clone().or(alone.asker.region);
        let lang = watch.lang.unwrap_or_else(|| alone.lang_of(&watch.question));
        let (question, plan, looks_ahead) = alone.read(&watch.question, lang)?;
        let answer = alone.answer(&question, lang, drop).await?;
        if let Some(cause) = answer.cause {
            return Err(cause);
        }
        let results = results_of(&answer.tool_calls);
        let found = plan.episodes(&results);
        let cannot_tell = || {
            let text = say!(lang, "personal-cannot-tell", answer = excerpt(&answer.text, 400));
            (found.is_empty() || found.contains(&None)).then_some(Error::NoData(text))
        };
        let flaws = results.iter().filter_map(|result| match result {
            Ok(report) => flaw(report, lang),
            Err(error) => Some(error.clone()),
        });
        let extents = results.iter().flatten().flat_map(|report| report.extents());
        let ends = extents.filter(|_| plan.is_dated()).filter_map(|extent| {
            let midnight = extent.days.end().succ_opt()?.and_time(NaiveTime::MIN);
            midnight.and_local_timezone(*extent.local_time.offset()).single()
        });
        Ok(Look {
            problem: flaws.into_iter().next().or_else(cannot_tell),
            ends: ends.max(),
            episodes: found.into_iter().flatten().flatten().collect(),
            answer,
            looks_ahead,
        })
    }

    /// The question that a watch's words stand for, its plan, and whether it looks just ahead.
    fn read(&self, words: &str, lang: Lang) -> Result<(String, Plan, bool)> {
        let refuse = |text| Err(Error::BadQuestion(text));
        if words.chars().nth(LONGEST_QUESTION).is_some() {
            return refuse(say!(lang, "agent-long-question", max = LONGEST_QUESTION));
        }
        let (condition, is_undated) = wish::condition(words);
        let worded = |key| say!(Lang::of(&condition, Some(lang)), key, condition = &condition);
        let is_fit = |plan: &Plan| plan.is_fully_read() && plan.is_watchable();
        let mut unread = Vec::new();
        for question in [condition.clone(), worded("personal-whether")] {
            let plan = self.plan(&question);
            if is_fit(&plan) {
                let soon = worded("personal-soon");
                let ahead = Some(self.plan(&soon)).filter(is_fit);
                return Ok(match ahead.filter(|_| is_undated && plan.is_momentary()) {
                    Some(ahead) => (soon, ahead, true),
                    None => (question, plan, false),
                });
            }
            unread = plan.unread();
        }
        let quote = |words: &String| say!(lang, "planner-quote", words = excerpt(words, 40));
        let quoted = wording::list(&unread.iter().map(quote).collect::<Vec<_>>(), lang);
        let key = if unread.is_empty() { "personal-not-closed" } else { "personal-unread" };
        refuse(say!(lang, key, words = quoted))
    }
}

/// Why a result is no ground for silence.
fn flaw(report: &Report, lang: Lang) -> Option<Error> {
    let problem = match report {
        _ if report.is_stale() => Some(say!(lang, "personal-stale")),
        Report::Warnings(city) if city.official.status != WarningStatus::NotCovered => {
            city.official.problem.clone()
        }
        Report::City(city) => city.weather.problem.clone(),
        Report::Windows(city) => city.problem.clone(),
        _ => None,
    };
    problem.map(|text| Error::WeatherService(text.into()))
}

impl Told {
    /// Takes in what is true now, and says whether any of it is news. `is_whole`: nothing went unchecked.
    fn note(&mut self, mut current: Vec<Episode>, is_whole: bool, now: DateTime<Utc>) -> bool {
        let is_news = current.iter().any(|new| !self.episodes.iter().any(|old| old.covers(new)));
        for new in &mut current {
            // It is held against what was told, so that a slow worsening adds up.
            let same = self.episodes.iter().filter(|old| old.is_same(new));
            let told = same.map(|old| old.severity).reduce(f64::max).unwrap_or(new.severity);
            new.severity = if is_news { told.max(new.severity) } else { told };
        }
        // A forecast that wavers is not told again, but a warning that was lifted is.
        self.episodes.retain(|old| {
            !(current.iter().any(|new| new.is_same(old)) || old.warning.is_some() && is_whole)
                && old.to + MEMORY > now
        });
        self.episodes.extend(current);
        is_news
    }
}
