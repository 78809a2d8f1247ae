//! Waves, swell and the sea's temperature.

use chrono::NaiveDate;

use super::{
    request::Dates,
    service::Service,
    survey::{Coverage, Legend, Rows},
};
use crate::{
    error::{Error, Result},
    places::{
        nearest::{KM_A_DEGREE, km},
        place::Coord,
    },
    report::{
        outlook::levels::SeaState,
        sea::{CitySea, SeaLegend, SeaReading},
        variable::{Group, Variable},
    },
    series::request::{Dataset, Spot},
    wording::say,
};

/// The service looks for water only about 10 km around a point. A ring of points this far out finds the
/// coast of a town whose centre is up to about 25 km inland.
const RING_KM: f64 = 15.0;

impl Legend for SeaLegend {
    type Reading = SeaReading;
    const COVERAGE: Coverage = Coverage {
        dataset: Dataset::Sea,
        groups: &[Group::Sea],
        main: Variable::WaveHeight,
        first_day: NaiveDate::from_ymd_opt(2021, 10, 1).expect("a real date"),
        days_ahead: 10,
        no_data: "error-no-sea-data",
    };

    fn read(&self, rows: &Rows) -> SeaReading {
        let value = |each| self.units.express(each, rows.folded(each));
        let metres = self.units.in_metric(Variable::WaveHeight, value(Variable::WaveHeight));
        let values = Variable::of(Group::Sea).map(|each| (each, value(each))).collect();
        SeaReading { values, state: metres.map(SeaState::of) }
    }
}

impl Service<'_> {
    pub async fn sea(&self, name: Option<&str>, dates: &Dates, is_hourly: bool) -> Result<CitySea> {
        let units = self.units(&Variable::of(Group::Sea).collect::<Vec<_>>());
        let (geocoding, sea) = self
            .survey(name, dates, is_hourly, |place, coord| SeaLegend {
                coord,
                distance_km: km(place.coord, coord).ceil(),
                units,
            })
            .await?;
        Ok(CitySea { geocoding, sea })
    }

    /// The open water off `spot`, whose `name` an error gives.
    pub(super) async fn at_sea(&self, spot: &Spot, name: Option<&str>) -> Result<Spot> {
        let found = self.source.open_water(&around(spot.coord)).await;
        let Some(coord) = found.map_err(|fault| self.explain(&fault))? else {
            let point = format!("{:.2}, {:.2}", spot.coord.lat, spot.coord.lon);
            let place = name.unwrap_or(&point);
            return Err(Error::NoData(say!(self.lang, "error-no-sea", place)));
        };
        Ok(Spot { coord, elevation: None, timezone: spot.timezone.clone() })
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
