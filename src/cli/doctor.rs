//! `doctor`: checks each thing that an answer depends on, and says how to mend what fails.

use std::time::Instant;

use super::{
    config::layers::Layers,
    draw::{
        palette::{BAD, BOLD, DIM, GOOD, WARNING},
        text::{pad_right, paint, wrap},
    },
    exit::Exit,
    screen::Stream,
    show::geocode,
    spinner::Spinner,
};
use crate::{
    lang::Lang,
    mcp::query::Query,
    report::warnings::WarningStatus,
    settings::Settings,
    wording::{self, inert, say},
};

enum Finding {
    Good(String),
    Skipped(String),
    Odd(String),
    Bad(String),
}

use Finding::*;

pub(super) async fn run(layers: Layers) -> Exit {
    let lang = layers.settings.lang();
    let mut exit = Exit::Done;
    let mut report = |subject: &str, finding: Finding| {
        let (mark, text) = match finding {
            Good(text) => (paint(GOOD, "✓"), text),
            Skipped(text) => (paint(DIM, "-"), text),
            Odd(text) => (paint(WARNING, "!"), text),
            Bad(text) => {
                exit = Exit::Failed;
                (paint(BAD, "✗"), text)
            }
        };
        let label = format!("{mark} {}", pad_right(&paint(BOLD, &say!(lang, subject)), 12));
        Stream::Out.lines(&wrap(&inert(&text), Stream::Out.prose_width(), &label, &" ".repeat(14)));
    };

    for problem in &layers.problems {
        report("cli-doctor-settings", Bad(problem.to_string()));
    }
    if layers.problems.is_empty() {
        report("cli-doctor-settings", Good(say!(lang, "cli-doctor-settings-good")));
    }
    if let Some(note) = layers.clock_note(lang) {
        report("cli-doctor-clock", Odd(note));
    }
    report("cli-doctor-cache", cache(&layers.settings, lang));

    let mut uncached = layers.settings.clone();
    (uncached.tools.open_meteo.no_cache, uncached.tools.asker.lang) = (true, Some(lang));
    let waiting = || Spinner::new(say!(lang, "cli-doctor-checking"));
    // Past a bad URL is the default one, which the user did not mean to be called.
    let unchecked = || Skipped(say!(lang, "cli-doctor-unchecked"));
    if layers.is_in_doubt(&["open_meteo_url"]) {
        report("cli-doctor-service", unchecked());
    } else {
        report("cli-doctor-service", waiting().during(service(&uncached, lang)).await);
        report("cli-doctor-location", location(&uncached, lang).await);
    }
    if layers.is_in_doubt(&["open_meteo_url", "warnings", "warnings_url"]) {
        report("warning-doctor", unchecked());
    } else {
        report("warning-doctor", waiting().during(warnings(&uncached, lang)).await);
    }
    if layers.is_in_doubt(&["open_meteo_url", "stations", "stations_url"]) {
        report("station-doctor", unchecked());
    } else {
        report("station-doctor", waiting().during(stations(&uncached, lang)).await);
    }
    if layers.is_in_doubt(&["provider", "base_url", "model"]) {
        report("cli-doctor-model", unchecked());
    } else {
        report("cli-doctor-model", waiting().during(model(&uncached, lang)).await);
    }
    exit
}

fn cache(settings: &Settings, lang: Lang) -> Finding {
    let folder = settings.tools.open_meteo.cache_dir.clone().unwrap_or_default();
    let path = folder.display().to_string();
    match settings.builder().check_cache() {
        Ok(None) => Skipped(say!(lang, "cli-doctor-cache-off")),
        Ok(Some(count)) => Good(say!(lang, "cli-doctor-cache-good", count = count, path = path)),
        Err(error) => Bad(error.to_string()),
    }
}

async fn service(settings: &Settings, lang: Lang) -> Finding {
    let started = Instant::now();
    let greenwich = async {
        settings.builder().client().await?.get_weather(51.48, 0.0, None, None, None).await
    };
    match greenwich.await {
        Ok(_) => Good(say!(lang, "cli-doctor-service-good", ms = started.elapsed().as_millis())),
        Err(error) => Bad(error.to_string()),
    }
}

async fn location(settings: &Settings, lang: Lang) -> Finding {
    let Some(name) = &settings.tools.asker.location else {
        return Skipped(say!(lang, "cli-doctor-location-none"));
    };
    match geocode(settings, name, lang).await {
        Ok(place) => Good(place.display_name),
        Err(error) => Bad(error.to_string()),
    }
}

async fn warnings(settings: &Settings, lang: Lang) -> Finding {
    if !settings.tools.has_warnings() {
        return Skipped(say!(lang, "warning-doctor-off"));
    }
    let call = async { settings.builder().client().await?.warnings(Query::default()).await };
    // Only the location can fail the call, and that has its own line.
    let Ok(city) = call.await else { return Skipped(say!(lang, "warning-doctor-nowhere")) };
    let (official, count) = (&city.official, city.official.warnings.len());
    let (agency, link) = (&official.agency, &official.link);
    match (&official.problem, official.status) {
        (Some(why), _) => Bad(say!(lang, "warning-doctor-bad", agency = agency, why = why)),
        (_, WarningStatus::NotCovered) => {
            Skipped(say!(lang, "warning-doctor-elsewhere", agency = agency, link = link))
        }
        _ => Good(say!(lang, "warning-doctor-good", agency = agency, count = count)),
    }
}

/// The present and the past may come from different hosts, so both are tried.
async fn stations(settings: &Settings, lang: Lang) -> Finding {
    if !settings.tools.has_stations() {
        return Skipped(say!(lang, "station-doctor-off"));
    }
    let mut found = Vec::new();
    for date in ["2 days ago", "today"] {
        let call =
            async { settings.builder().client().await?.weather(Query::default().date(date)).await };
        // The location and Open-Meteo have their own lines.
        let Ok(city) = call.await else { return Skipped(say!(lang, "station-doctor-nowhere")) };
        if let Some(why) = &city.weather.station_problem {
            return Bad(say!(lang, "station-doctor-bad", why = why));
        }
        found.extend(city.weather.measured().map(|it| it.label(lang)));
    }
    found.dedup();
    if found.is_empty() {
        Skipped(say!(lang, "station-doctor-none"))
    } else {
        Good(wording::list(&found, lang))
    }
}

async fn model(settings: &Settings, lang: Lang) -> Finding {
    let agent = match settings.builder().build().await {
        Ok(agent) if agent.is_builtin() => return Skipped(say!(lang, "cli-no-model")),
        Ok(agent) => agent,
        Err(error) => return Bad(error.to_string()),
    };
    match agent.probe_model(lang).await {
        Ok(()) => Good(say!(lang, "cli-doctor-model-good", model = agent.model_name())),
        Err(error) => Bad(error.to_string()),
    }
}
