//! Official warnings, from the agencies' own feeds. A failure is never an all-clear.

mod areas;
mod cap;
mod feed;
mod hong_kong;
mod japan;
mod services;
pub mod site;
mod taiwan;
mod united_states;

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{sync::Mutex, time::timeout};

use self::{
    feed::Bulletin, hong_kong::Hko, japan::Jma, services::Agency, site::Site, taiwan::Ncdr,
    united_states::Nws,
};
use crate::{
    lang::Lang,
    report::warnings::{WarningStatus, Warnings},
    upstream::{cache::Commons, fault::Fault},
    wording::say,
};

/// How long a forecast that is ready waits for the warnings.
const GRACE: Duration = Duration::from_millis(800);
/// The same while a feed is known to be slow, so that an answer of several calls pays only once.
const BRIEF_GRACE: Duration = Duration::from_millis(30);
const SLOW_FOR: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, Default)]
pub(crate) struct WarningOptions {
    pub is_on: Option<bool>,
    /// One base for every agency, in place of their own hosts.
    pub url: Option<String>,
}

pub(crate) struct Agencies {
    pub is_on: bool,
    ncdr: Ncdr,
    hko: Hko,
    jma: Jma,
    nws: Nws,
    /// When each last kept a forecast waiting in vain.
    slow_since: Mutex<HashMap<Agency, Instant>>,
}

impl Agencies {
    pub fn new(is_on: bool, base: Option<&str>, commons: &Commons) -> Self {
        Self {
            is_on,
            ncdr: Ncdr::new(base, commons),
            hko: Hko::new(base, commons),
            jma: Jma::new(base, commons),
            nws: Nws::new(base, commons),
            slow_since: Mutex::default(),
        }
    }

    pub async fn look_up(&self, site: &Site) -> Warnings {
        let bulletin = match Agency::of(&site.place) {
            None => return bare(site, WarningStatus::NotCovered, None),
            Some(_) if !self.is_on => return unchecked(site, say!(site.lang, "warning-off")),
            Some(Agency::Cwa) => Box::pin(self.ncdr.bulletin(site)).await,
            Some(Agency::Hko) => Box::pin(self.hko.bulletin(site)).await,
            Some(Agency::Jma) => Box::pin(self.jma.bulletin(site)).await,
            Some(Agency::Nws) => Box::pin(self.nws.bulletin(site)).await,
        };
        let Bulletin { area, notices, gap } = match bulletin {
            Ok(bulletin) => bulletin,
            Err(fault) => return unchecked(site, explain(&fault, site.lang)),
        };
        let warnings = feed::standing(notices, site);
        let status = match (warnings.is_empty(), &gap) {
            (false, _) => WarningStatus::InForce,
            (true, None) => WarningStatus::None,
            (true, Some(_)) => WarningStatus::Unchecked,
        };
        let problem = gap.map(|fault| explain(&fault, site.lang));
        Warnings { warnings, area, ..bare(site, status, problem) }
    }

    /// Starts a look-up, if the place has a feed. Its result is waited for only briefly: a late one still
    /// fills the cache for the next question.
    pub fn begin(self: &Arc<Self>, site: Site) -> Option<impl Future<Output = Warnings> + use<'_>> {
        let (agency, site) = (Agency::of(&site.place)?, Arc::new(site));
        let task = tokio::spawn({
            let (agencies, site) = (self.clone(), site.clone());
            async move { agencies.look_up(&site).await }
        });
        Some(async move {
            let since = self.slow_since.lock().await.get(&agency).copied();
            let is_slow = since.is_some_and(|since| since.elapsed() < SLOW_FOR);
            match timeout(if is_slow { BRIEF_GRACE } else { GRACE }, task).await {
                Ok(Ok(warnings)) => warnings,
                _ => {
                    if !is_slow {
                        self.slow_since.lock().await.insert(agency, Instant::now());
                    }
                    unchecked(&site, explain(&Fault::TimedOut, site.lang))
                }
            }
        })
    }
}

fn bare(site: &Site, status: WarningStatus, problem: Option<String>) -> Warnings {
    let (agency, link) = services::name_and_link(&site.place, site.lang);
    let (area, link) = (site.place.name.clone(), link.to_owned());
    Warnings { status, warnings: Vec::new(), area, agency, link, problem }
}

fn unchecked(site: &Site, problem: String) -> Warnings {
    bare(site, WarningStatus::Unchecked, Some(problem))
}

fn explain(fault: &Fault, lang: Lang) -> String {
    match fault {
        Fault::Unreachable(_) => say!(lang, "warning-unreachable"),
        Fault::TimedOut | Fault::Overloaded(_) => say!(lang, "warning-slow"),
        Fault::Garbled | Fault::TooLarge => say!(lang, "warning-garbled"),
        Fault::NotFound => say!(lang, "warning-refused", status = 404),
        Fault::Quota(_) | Fault::Crowded => say!(lang, "warning-refused", status = 429),
        Fault::Busy(status) | Fault::Foreign(status) | Fault::Refused(status, _) => {
            say!(lang, "warning-refused", status = *status)
        }
    }
}
