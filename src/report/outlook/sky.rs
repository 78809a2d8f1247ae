//! One condition for many hours, or for a day that has only totals.

use crate::report::{
    condition::Condition::{self, *},
    figures::Hour,
};

impl Condition {
    /// What metric `hours` are like on the whole. They count as wet if a quarter of them are, or if 5 mm
    /// falls; the service's own daily code would let one drizzly hour name a fine day. One hour of freezing
    /// rain is enough to ice the roads, so it does.
    pub(super) fn of_hours<'a>(hours: impl Iterator<Item = &'a Hour>) -> Option<Self> {
        let of_hour = |hour: &Hour| {
            let mm = hour.precipitation.unwrap_or(0.0);
            // Under a code that we do not know, the amounts still tell.
            let falling = if hour.snowfall > Some(0.0) { Snow } else { Rain };
            Some((hour.condition.or((mm > 0.0).then_some(falling))?, mm))
        };
        let known: Vec<_> = hours.filter_map(of_hour).collect();
        if known.iter().any(|(condition, _)| *condition == FreezingRain) {
            return Some(FreezingRain);
        }
        let (mut wet, dry): (Vec<_>, Vec<_>) =
            known.iter().copied().partition(|(condition, _)| condition.is_wet());
        let fallen: f64 = wet.iter().map(|(_, mm)| mm).sum();
        if wet.len() * 4 < known.len() && fallen < 5.0 {
            return Self::middle(dry.into_iter().map(|(condition, _)| condition).collect());
        }
        // The kind that brings the middle of the water.
        wet.sort_by_key(|&(condition, _)| condition);
        let mut so_far = 0.0;
        let middle = wet.into_iter().find(|(_, mm)| {
            so_far += mm;
            so_far >= fallen / 2.0
        });
        middle.map(|(condition, _)| condition)
    }

    /// What a day was like, from its daily values alone.
    pub(crate) fn of_totals(mm: f64, snow_cm: f64, cloud_percent: Option<f64>) -> Option<Self> {
        // A centimetre of snow melts to about 1.4 mm.
        let (amount, kinds) = if snow_cm * 1.4 >= mm / 2.0 {
            (snow_cm * 2.0, [LightSnow, Snow, HeavySnow])
        } else {
            (mm, [LightRain, Rain, HeavyRain])
        };
        match (amount, cloud_percent) {
            (25.0.., _) => Some(kinds[2]),
            (10.0.., _) => Some(kinds[1]),
            (2.0.., _) => Some(kinds[0]),
            (_, Some(80.0..)) => Some(Overcast),
            (_, Some(50.0..)) => Some(PartlyCloudy),
            (_, Some(20.0..)) => Some(MainlyClear),
            (_, cloud) => cloud.map(|_| Clear),
        }
    }

    /// The median, from fair to foul.
    pub(super) fn middle(mut conditions: Vec<Self>) -> Option<Self> {
        conditions.sort();
        conditions.get(conditions.len() / 2).copied()
    }
}
