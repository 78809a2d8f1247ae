//! The units of the user's region, for words and pictures.

use super::{conversation::Conversation, weather_agent::AgentOptions};
use crate::{asker::Asker, clock::Zone, lang::Lang, places, units::Units};

impl AgentOptions {
    pub fn use_regional_units(&mut self) {
        use_regional_units(&mut self.tools.asker, Zone::of_this_machine().name());
    }
}

impl Conversation {
    /// For an asker on another machine: its language, its region and its time zone replace this one's.
    pub(crate) fn set_locale(&mut self, lang: Lang, region: &str, zone: &str) {
        let is_code = region.len() == 2 && region.bytes().all(|byte| byte.is_ascii_uppercase());
        self.agent.locale = lang;
        (self.asker.region, self.asker.wind_unit) = (is_code.then(|| region.to_owned()), None);
        self.asker.is_region_guessed = true;
        use_regional_units(&mut self.asker, zone);
    }
}

fn use_regional_units(asker: &mut Asker, zone: &str) {
    let region = places::country_of(asker).or_else(|| country_of(zone));
    let (units, wind_unit) = Units::of_region(&region.unwrap_or_default());
    (asker.units, asker.wind_unit) = (units, asker.wind_unit.or(wind_unit));
}

/// Zones are named after a town in them.
fn country_of(zone: &str) -> Option<String> {
    let (area, town) = zone.rsplit_once('/')?;
    if area == "US" {
        return Some(area.to_owned());
    }
    let likeliest = places::lookup(&town.replace('_', " "), Lang::En).found()?;
    let mut all = [&likeliest].into_iter().chain(&likeliest.alternatives);
    Some(all.find(|it| it.timezone == zone)?.country_code.clone())
}
