//! Waves, swell and the sea's temperature.

use chrono::NaiveDate;

use super::{
    request::Dates,
    service::Service,
    survey::{Sample, Surveyor},
};
use crate::{
    error::{Error, Result},
    places::place::{Coord, Place},
    report::{
        figures::Readings,
        outlook::levels::SeaState,
        sea::{CitySea, Sea, SeaLegend, SeaReading},
        variable::{Group, Variable},
    },
    series::request::{KM_A_DEGREE, Realm, Request, Spot, km},
    wording::say,
};

const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2021, 10, 1).expect("a real date");
/// The service looks for water only about 10 km around a point. A ring of points this far out finds the
/// coast of a town whose centre is up to about 25 km inland.
const RING_KM: f64 = 15.0;

pub(super) fn surveyor() -> Surveyor {
    Surveyor {
        realm: Realm::Sea,
        variables: Variable::of(Group::Sea).collect(),
        columns: &[],
        is_hourly: false,
        first_day: FIRST_DAY,
        days_ahead: 10,
        no_data: "error-no-sea-data",
    }
}

impl Service<'_> {
    pub async fn sea(&self, name: Option<&str>, dates: &Dates, is_hourly: bool) -> Result<CitySea> {
        let (mut place, spot) = self.locate(name).await?;
        let (site, sea) =
            (|| Some(self.site(&place, name)), self.sea_off(&place, &spot, dates, is_hourly));
        let (mut sea, warnings) = self.with_warnings(site, &spot, dates, sea).await?;
        sea.warnings = warnings;
        place.timezone.clone_from(&sea.timezone);
        Ok(CitySea { geocoding: place, sea })
    }

    /// The open water off `spot`, whose `name` an error gives.
    pub(super) async fn at_sea(&self, spot: &Spot, name: Option<&str>) -> Result<Spot> {
        let found = self.fetch(Request::OpenWater(&around(spot.coord))).await?.series;
        let Some(coord) = found.coord.filter(|_| found.hourly.has_values()) else {
            let point = format!("{:.2}, {:.2}", spot.coord.lat, spot.coord.lon);
            return Err(Error::NoData(say!(
                self.lang,
                "error-no-sea",
                place = name.unwrap_or(&point)
            )));
        };
        Ok(Spot { coord, elevation: None, timezone: spot.timezone.clone() })
    }

    async fn sea_off(
        &self,
        place: &Place,
        spot: &Spot,
        dates: &Dates,
        is_hourly: bool,
    ) -> Result<Sea> {
        // Days are the town's, whatever the zone at sea.
        let timezone = Some(place.timezone.clone());
        let at_sea = Spot { timezone, ..self.at_sea(spot, Some(&place.name)).await? };
        let (coord, surveyor) = (at_sea.coord, Surveyor { is_hourly, ..surveyor() });
        let units = self.units(&surveyor.variables);
        let reading = |sample: &Sample| {
            let value = |&each: &Variable| (each, units.express(each, sample.folded(each)));
            let values: Readings = surveyor.variables.iter().map(value).collect();
            let waves = values.get(&Variable::WaveHeight).copied().flatten();
            let state = units.in_metric(Variable::WaveHeight, waves).map(SeaState::of);
            SeaReading { values, state }
        };
        let legend =
            SeaLegend { coord, distance_km: km(spot.coord, coord).ceil(), units: units.clone() };
        self.survey(&surveyor, &at_sea, dates, &legend, &reading).await
    }
}

/// The point itself, and then eight around it.
fn around(centre: Coord) -> Vec<Coord> {
    let point = |eighth: u8| {
        let (east, north) = (f64::from(eighth) * 45.0).to_radians().sin_cos();
        let (degrees, shrink) = (RING_KM / KM_A_DEGREE, centre.lat.to_radians().cos().max(0.1));
        let lon = (centre.lon + east * degrees / shrink + 180.0).rem_euclid(360.0) - 180.0;
        Coord { lat: (centre.lat + north * degrees).clamp(-90.0, 90.0), lon }
    };
    std::iter::once(centre).chain((0..8).map(point)).collect()
}
