//! Official warnings, from the agencies' own feeds. A failure is never an all-clear.

mod areas;
mod cap;
mod cyclones;
mod feed;
mod hong_kong;
mod japan;
mod services;
pub mod site;
mod taiwan;
mod track;
mod united_states;

use std::{ops::RangeInclusive, sync::Arc, time::Duration};

use chrono::NaiveDate;

use self::{
    cyclones::Cyclones, feed::Bulletin, hong_kong::Hko, japan::Jma, services::Agency, site::Site,
    taiwan::Ncdr, united_states::Nws,
};
use crate::{
    report::warnings::{Warning, WarningStatus, Warnings},
    upstream::{cache::SharedHttp, fault::Fault, grace::Grace},
    wording::say,
};

/// How long a forecast that is ready waits for the warnings. A command may have no second chance.
const GRACE: Duration = Duration::from_secs(3);
/// The same in a server, where a late reply still serves the next call.
const SERVER_GRACE: Duration = Duration::from_millis(800);

#[derive(Clone, Debug, Default)]
pub(crate) struct WarningOptions {
    pub is_on: Option<bool>,
    /// One base for every agency, in place of their own hosts.
    pub url: Option<String>,
    /// Whether other hosts are served, and not the program's own client.
    pub is_served: bool,
}

pub(crate) struct Agencies {
    pub is_on: bool,
    grace: Grace<Option<Agency>>,
    ncdr: Ncdr,
    hko: Hko,
    jma: Jma,
    nws: Nws,
    cyclones: Cyclones,
}

impl Agencies {
    pub fn new(is_on: bool, options: &WarningOptions, shared: &SharedHttp) -> Self {
        let base = options.url.as_deref();
        Self {
            is_on,
            grace: Grace::new(if options.is_served { SERVER_GRACE } else { GRACE }),
            ncdr: Ncdr::new(base, shared),
            hko: Hko::new(base, shared),
            jma: Jma::new(base, shared),
            nws: Nws::new(base, shared),
            cyclones: Cyclones::new(base, shared),
        }
    }

    /// For a question about the warnings themselves, which may name more than the town that is looked up.
    pub async fn look_up_in_full(&self, site: &Site) -> Warnings {
        let found = self.look_up(site).await;
        let is_by_town = matches!(site.agency, Some(Agency::Jma | Agency::Nws));
        match site.place.capital_of.clone().filter(|_| is_by_town && found.was_read()) {
            Some(whole) => {
                let problem = say!(site.lang, "warning-one-town", area = &found.area);
                let status = status(&found.warnings, true);
                Warnings { status, area: whole, problem: Some(problem), ..found }
            }
            None => found,
        }
    }

    async fn look_up(&self, site: &Site) -> Warnings {
        let storms = async {
            match cyclones::covers(site.place.coord) {
                false => (None, None),
                true if !self.is_on => (None, Some(say!(site.lang, "warning-off"))),
                true => match Box::pin(self.cyclones.storms(site)).await {
                    Ok(storms) => (Some(storms), None),
                    Err(problem) => (None, Some(problem)),
                },
            }
        };
        let (official, (storms, storms_problem)) = tokio::join!(self.official(site), storms);
        Warnings { storms, storms_problem, ..official }
    }

    async fn official(&self, site: &Site) -> Warnings {
        let bulletin = match site.agency {
            None => return bare(site, WarningStatus::NotCovered, None),
            Some(_) if !self.is_on => return unchecked(site, say!(site.lang, "warning-off")),
            Some(Agency::Cwa) => Box::pin(self.ncdr.bulletin(site)).await,
            Some(Agency::Hko) => Box::pin(self.hko.bulletin(site)).await,
            Some(Agency::Jma) => Box::pin(self.jma.bulletin(site)).await,
            Some(Agency::Nws) => Box::pin(self.nws.bulletin(site)).await,
        };
        let Bulletin { area, notices, gap } = match bulletin {
            Ok(bulletin) => bulletin,
            // This is how the NWS says that a point is abroad.
            Err(Fault::Refused(400, _))
                if site.is_near_border && site.agency == Some(Agency::Nws) =>
            {
                let abroad = Site { agency: None, ..site.clone() };
                return bare(&abroad, WarningStatus::NotCovered, None);
            }
            Err(fault) => return unchecked(site, fault.of_agency(site.lang)),
        };
        let warnings = feed::standing(notices, site);
        let border = site.is_near_border.then(|| say!(site.lang, "warning-near-border"));
        let problem = gap.map(|fault| fault.of_agency(site.lang)).or(border);
        let status = status(&warnings, problem.is_some());
        Warnings { warnings, area, ..bare(site, status, problem) }
    }

    /// Starts a look-up for weather on `days`, if the place has a feed or storms. It is waited for only briefly.
    pub fn begin(
        self: &Arc<Self>,
        site: Site,
        days: RangeInclusive<NaiveDate>,
    ) -> Option<impl Future<Output = Option<Warnings>> + use<'_>> {
        let agency = site.agency;
        (agency.is_some() || cyclones::covers(site.place.coord)).then_some(())?;
        let task = tokio::spawn({
            let (agencies, site) = (self.clone(), site.clone());
            async move {
                let found = agencies.look_up(&site).await;
                if found.was_read() {
                    agencies.grace.reset(agency).await;
                }
                found
            }
        });
        Some(async move {
            let mut found = match self.grace.wait(agency, task).await {
                Some(found) => found,
                None => self.look_up(&Site { is_overdue: true, ..site }).await,
            };
            found.storms.iter_mut().for_each(|all| all.retain(|storm| storm.threatens(&days)));
            let has_storm = found.storms.iter().flatten().next().is_some();
            (found.status != WarningStatus::NotCovered || has_storm).then_some(found)
        })
    }
}

fn status(warnings: &[Warning], has_problem: bool) -> WarningStatus {
    match warnings {
        [] if has_problem => WarningStatus::Unchecked,
        [] => WarningStatus::None,
        _ => WarningStatus::InForce,
    }
}

fn bare(site: &Site, status: WarningStatus, problem: Option<String>) -> Warnings {
    let country = site.agency.map_or(site.place.country_code.as_str(), |agency| agency.country());
    let (agency, link) = services::name_and_link(country, site.lang);
    let area = site.place.capital_of.as_ref().filter(|_| site.agency.is_none());
    let (area, link) = (area.unwrap_or(&site.place.name).clone(), link.to_owned());
    let covers = site.agency.map_or(&[][..], Agency::covers).to_vec();
    Warnings {
        status,
        warnings: Vec::new(),
        area,
        covers,
        agency,
        link,
        problem,
        storms: None,
        storms_problem: None,
    }
}

fn unchecked(site: &Site, problem: String) -> Warnings {
    bare(site, WarningStatus::Unchecked, Some(problem))
}
