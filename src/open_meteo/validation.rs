//! The one check of a reply against what was asked. Whatever passes it is trusted from here on.

use std::sync::Arc;

use chrono::NaiveTime;

use super::{endpoint::Endpoint, query::Query, reply::Reply};
use crate::{places::search::Hit, wording::excerpt};

const LONGEST_NAME: usize = 100;

impl Query {
    /// Rows are found by their time, so those for other dates are simply never read.
    pub(super) fn validate(&self, mut reply: Reply) -> Reply {
        reply.hits.iter_mut().for_each(validate_hit);
        let (series, mut is_impossible) = (Arc::make_mut(&mut reply.series), false);
        for table in [&mut series.current, &mut series.hourly, &mut series.daily] {
            self.columns.iter().for_each(|&column| is_impossible |= table.drop_impossible(column));
        }
        let has_row = |date: chrono::NaiveDate| {
            let noon = date.and_time(NaiveTime::MIN).and_utc().timestamp() + 12 * 3600;
            series.daily.row_of(date).is_some()
                || series.hourly.times.iter().any(|time| (time - noon).abs() < 4 * 3600)
        };
        let lacks_days =
            self.windows.iter().any(|&(first, last)| !has_row(first) || !has_row(last));
        let has_gaps = self.is_settled && (series.hourly.has_gaps() || series.daily.has_gaps());
        // The geocoder's index grows.
        let found_nothing = self.endpoint == Endpoint::Search && reply.hits.is_empty();
        reply.is_doubtful = is_impossible || lacks_days || has_gaps || found_nothing;
        reply
    }
}

fn validate_hit(hit: &mut Hit) {
    let Hit { name, country_code, timezone, admin1, admin2, admin3, .. } = hit;
    for text in [name, country_code, timezone, admin1, admin2, admin3] {
        *text = excerpt(text, LONGEST_NAME);
    }
    // The geocoder writes 9999 where it has none.
    hit.elevation = hit.elevation.filter(|metres| (-500.0..9000.0).contains(metres));
}
