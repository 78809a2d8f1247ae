//! Every network's readers, for `tests/fuzz`.

use chrono::NaiveDate;

use super::{airports, days, hong_kong, japan, taiwan, united_states};

/// `date` is that of Hong Kong's report, and the one that tables are checked on.
pub(crate) fn read(body: &[u8], date: NaiveDate) {
    airports::read(body);
    japan::read_list(body);
    hong_kong::read_present(body);
    taiwan::read_stations(body);
    united_states::read_list(body);
    let tables = [
        hong_kong::read_record(body, 0),
        hong_kong::read_report(body, date).map(|all| days::table(all.into_iter().map(|it| it.1))),
        japan::read_file(body).map(|file| days::table(file.ended)),
        taiwan::read_gauges(body).map(|all| days::table(all.into_iter().flat_map(|it| it.1))),
        taiwan::read_codis(body, "466920"),
        united_states::read_data(body),
    ];
    for table in tables.into_iter().flatten() {
        for (_, [high, low, rain]) in days::rows(&table) {
            assert!(
                high.zip(low).is_none_or(|(high, low)| high >= low)
                    && rain.is_none_or(|mm| mm >= 0.0)
            );
        }
        days::without_gappy(table, (date, date));
    }
}
