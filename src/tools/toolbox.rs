//! Runs a tool for an asker.

use std::sync::Arc;

use serde_json::{Map, Value};
use tokio::{sync::Semaphore, time::Instant};

use super::{parameter, tool::Tool};
use crate::{
    asker::Asker,
    clock::Clock,
    error::Result,
    lang::Lang,
    open_meteo::{OpenMeteo, options::OpenMeteoOptions},
    report::any::Report,
    stations::{StationOptions, Stations},
    upstream::cache::SharedHttp,
    warnings::{Agencies, WarningOptions},
    weather::{compare::MAX_COMPARED, service::Service},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct ToolOptions {
    pub open_meteo: OpenMeteoOptions,
    pub warnings: WarningOptions,
    pub stations: StationOptions,
    pub clock: Clock,
    /// For a call that does not say who asks.
    pub asker: Asker,
}

impl ToolOptions {
    /// Unless it is told to, a self-hosted set-up calls no other host.
    pub fn has_warnings(&self) -> bool {
        self.warnings.is_on.unwrap_or(self.open_meteo.url.is_none() || self.warnings.url.is_some())
    }

    /// As for the warnings.
    pub fn has_stations(&self) -> bool {
        self.stations.is_on.unwrap_or(self.open_meteo.url.is_none() || self.stations.url.is_some())
    }
}

pub(crate) struct Toolbox {
    pub open_meteo: OpenMeteo,
    agencies: Arc<Agencies>,
    stations: Arc<Stations>,
    compared: Semaphore,
    clock: Clock,
    asker: Asker,
}

impl Toolbox {
    pub fn new(options: &ToolOptions) -> Self {
        let (clock, asker) = (options.clock, options.asker.clone());
        let OpenMeteoOptions { cache_dir, no_cache, .. } = &options.open_meteo;
        let shared = SharedHttp::new(cache_dir.as_deref(), !no_cache, clock);
        let agencies =
            Agencies::new(options.has_warnings(), &options.warnings, &shared.with_own_client());
        let stations =
            Stations::new(options.has_stations(), &options.stations, &shared.with_own_client());
        let open_meteo = OpenMeteo::new(&options.open_meteo, &shared);
        Self {
            open_meteo,
            agencies: Arc::new(agencies),
            stations: Arc::new(stations),
            compared: Semaphore::new(MAX_COMPARED),
            clock,
            asker,
        }
    }

    /// The weather code, set up for one call. Its arguments overrule the asker's settings.
    pub fn service(&self, given: &Map<String, Value>, asker: Option<Asker>) -> Service<'_> {
        let mut asker = asker.unwrap_or_else(|| self.asker.clone());
        let word = |name| given.get(name).and_then(Value::as_str).unwrap_or_default();
        asker.units = word("units").parse().unwrap_or(asker.units);
        asker.wind_unit = word("wind_unit").parse().ok().or(asker.wind_unit);
        let lang = word("lang").parse().ok().or(asker.lang);
        let lang = lang.unwrap_or_else(|| script_of(given, asker.location.as_deref()));
        Service {
            source: &self.open_meteo,
            agencies: &self.agencies,
            stations: &self.stations,
            compared: &self.compared,
            now: self.clock.now(),
            started: Instant::now(),
            asker,
            lang,
        }
    }
}

pub(crate) async fn run(
    tool: &Tool,
    given: &Map<String, Value>,
    service: &Service<'_>,
) -> Result<Report> {
    (tool.run)(parameter::read(tool.parameters, given, service.lang)?.into(), service).await
}

/// The language of the arguments and, if they name no place, of the location.
fn script_of(given: &Map<String, Value>, location: Option<&str>) -> Lang {
    let items = given
        .values()
        .flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    let location =
        location.filter(|_| !given.contains_key("city") && !given.contains_key("cities"));
    let letters = items.filter_map(Value::as_str).chain(location).flat_map(str::chars);
    Lang::of(&letters.filter(|c| !c.is_ascii()).take(200).collect::<String>(), None)
}
