//! The units of the user's region, for words and pictures.

use super::Settings;
use crate::{clock::Zone, lang::Lang, places, units::Units};

impl Settings {
    /// `is_chosen`: the region is a setting, and not the locale's. `en_US` is everybody's default, so it tells
    /// less than the home or the time zone.
    pub fn use_regional_units(&mut self, is_chosen: bool) {
        let asker = &mut self.tools.asker;
        let stated = asker.region.clone().filter(|region| is_chosen || region != "US");
        let home = || places::lookup_for(asker.location.as_ref()?, Lang::En, asker).found();
        let region = stated.or_else(|| Some(home()?.country_code)).or_else(country_of_time_zone);
        let (units, wind_unit) = Units::of_region(&region.unwrap_or_default());
        (asker.units, asker.wind_unit) = (units, asker.wind_unit.or(wind_unit));
    }
}

/// Zones are named after a town in them.
fn country_of_time_zone() -> Option<String> {
    let zone = Zone::of_this_machine();
    let (area, town) = zone.name().rsplit_once('/')?;
    if area == "US" {
        return Some(area.to_owned());
    }
    let likeliest = places::lookup(&town.replace('_', " "), Lang::En).found()?;
    let mut all = [&likeliest].into_iter().chain(&likeliest.alternatives);
    Some(all.find(|it| it.timezone == zone.name())?.country_code.clone())
}
