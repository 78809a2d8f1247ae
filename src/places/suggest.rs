//! Names for a text that is unfinished or misspelt.

use super::{
    layout::{Class, RowKind},
    naming::key_of,
    table::{self, PlaceRow},
};
use crate::{
    lang::Lang,
    text::{self, Script},
};

/// Names that start with `prefix`, biggest first, in the script of the prefix.
pub(crate) fn complete(prefix: &str, limit: usize) -> Vec<String> {
    let mut start = key_of(prefix);
    if start.is_empty() {
        let towns = PlaceRow::all().filter(|row| row.kind() == RowKind::Town);
        return towns.take(limit).map(|row| row.name(Lang::En).to_owned()).collect();
    }
    if prefix.ends_with(' ') && start.is_ascii() {
        start.push(' ');
    }
    let mut rows = Vec::new();
    table::scan(&start, |_, entries| {
        rows.extend(entries.rows().filter(|&(_, class)| class < Class::Weak));
    });
    // The sights of our own list have no population, but are asked about like a large town.
    let size = |&(row, class): &(PlaceRow, Class)| match (row.kind(), class) {
        (RowKind::Region, _) => row.weight() - 0.6,
        (_, Class::Listed) => row.weight().max(5.5),
        _ => row.weight(),
    };
    rows.sort_by(|a, b| size(b).total_cmp(&size(a)));

    let is_simplified = text::script(prefix) == Some(Script::Simplified);
    let spelling = |row: PlaceRow| {
        let (tw, cn) = (row.name(Lang::ZhTw), row.name(Lang::ZhCn));
        let chinese = match is_simplified {
            true => [cn.to_owned(), text::to_simplified(tw)],
            false => [tw.to_owned(), text::to_traditional(cn)],
        };
        let mut names = [row.name(Lang::En).to_owned()].into_iter().chain(chinese);
        names.find(|name| key_of(name).starts_with(&start))
    };
    let mut seen = std::collections::HashSet::new();
    let names = rows.into_iter().filter_map(|(row, _)| spelling(row));
    names.filter(|name| seen.insert(name.clone())).take(limit).collect()
}

/// Rows whose name is a slip or two away from `key`, the closest and then the biggest first.
pub(super) fn near_spellings(key: &str) -> Vec<PlaceRow> {
    let Some(first) = key.chars().next() else { return Vec::new() };
    let length = key.chars().count();
    let slips = (length / 3).min(2);
    let mut found = Vec::new();
    // People rarely get the first letter wrong, and trusting it spares most of the index.
    table::scan(first.encode_utf8(&mut [0; 4]), |other, entries| {
        if other.chars().count().abs_diff(length) <= slips {
            let distance = strsim::osa_distance(key, other);
            let rows =
                entries.rows().filter(|&(_, class)| distance <= slips && class < Class::Weak);
            found.extend(rows.map(|(row, _)| (distance, row)));
        }
    });
    found.sort_unstable();
    found.into_iter().map(|(_, row)| row).collect()
}
