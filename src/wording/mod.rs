//! Everything that we say, in three languages. The sentences are in the Fluent catalogues beside this file.

pub mod typeset;

use std::{collections::BTreeSet, sync::OnceLock};

use chrono::{Datelike, NaiveDate};
use fluent_bundle::{FluentArgs, FluentError, FluentResource, concurrent::FluentBundle};

use crate::lang::Lang;

/// `say!(lang, "area-key", name = value, …)`: a message of the catalogue `area.ftl`. A value is a string or a
/// number, and `name` alone stands for `name = name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($lang:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let arguments = [$((stringify!($name), fluent_bundle::FluentValue::from($crate::wording::say!(@value $name $($value)?)))),*];
        $crate::wording::message($lang, $key, &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>(arguments))
    }};
}
pub(crate) use say;

/// One area's messages in each language. It is parsed on first use, so a run pays only for what it says.
struct Catalogue {
    area: &'static str,
    sources: [&'static str; 3],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 3],
}

macro_rules! catalogues {
    ($($area:literal),*) => {
        [$(Catalogue {
            area: $area,
            sources: [
                include_str!(concat!("zh-TW/", $area, ".ftl")),
                include_str!(concat!("zh-CN/", $area, ".ftl")),
                include_str!(concat!("en/", $area, ".ftl")),
            ],
            bundles: [const { OnceLock::new() }; 3],
        }),*]
    };
}

static CATALOGUES: [Catalogue; 16] = catalogues!(
    "word", "report", "error", "agent", "model", "planner", "cli", "warning", "station", "setup",
    "help", "outlook", "personal", "card", "page", "web"
);

/// The message `key`, or the key itself if no catalogue has it.
pub(crate) fn message(lang: Lang, key: &str, arguments: &FluentArgs) -> String {
    let (text, errors) = format(lang, key, arguments);
    debug_assert!(errors.is_empty(), "{key} in {lang}: {errors:?}");
    text
}

/// The same for a script to complete: an argument that is not given stays as `{$name}`.
pub(crate) fn template(lang: Lang, key: &str, arguments: &FluentArgs) -> String {
    format(lang, key, arguments).0
}

fn format(lang: Lang, key: &str, arguments: &FluentArgs) -> (String, Vec<FluentError>) {
    let bundle = key.split_once('-').and_then(|(area, _)| load(lang, area));
    let found = bundle.and_then(|bundle| Some((bundle, bundle.get_message(key)?.value()?)));
    debug_assert!(found.is_some(), "no message {key} in {lang}");
    let mut errors = Vec::new();
    let Some((bundle, pattern)) = found else { return (key.to_owned(), errors) };
    (bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned(), errors)
}

pub(crate) fn load(lang: Lang, area: &str) -> Option<&'static FluentBundle<FluentResource>> {
    let catalogue = CATALOGUES.iter().find(|catalogue| catalogue.area == area)?;
    let index = lang as usize;
    Some(catalogue.bundles[index].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(lang.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let source = catalogue.sources[index].to_owned();
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed),
        );
        bundle
    }))
}

/// The keys of one catalogue.
pub(crate) fn keys_of(area: &str) -> impl Iterator<Item = &'static str> {
    CATALOGUES.iter().filter(move |it| it.area == area).flat_map(|it| keys(it.sources[0]))
}

fn keys(source: &str) -> BTreeSet<&str> {
    let definitions =
        source.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    definitions.filter_map(|line| line.split(" =").next()).collect()
}

/// 週四, Thursday.
pub(crate) fn weekday(date: NaiveDate, lang: Lang) -> String {
    say!(lang, "word-weekday", number = date.weekday().number_from_monday())
}

/// 週四, Thu.
pub(crate) fn short_weekday(date: NaiveDate, lang: Lang) -> String {
    say!(lang, "word-short-weekday", number = date.weekday().number_from_monday())
}

/// Joins the items of an enumeration: 甲、乙; a, b.
pub(crate) fn list(items: &[String], lang: Lang) -> String {
    items.join(&say!(lang, "word-list-separator"))
}

/// Text from outside, made safe to show: control characters (terminal escapes among them) and
/// direction overrides are dropped. Line breaks and tabs stay.
pub(crate) fn inert(text: &str) -> String {
    let is_override = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .filter(|&c| matches!(c, '\n' | '\t') || !(c.is_control() || is_override(c)))
        .collect()
}

/// Text from outside, made fit to quote in a message: inert, on one line, and cut after `limit` characters.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    let line = inert(text).split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(limit) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line,
    }
}

/// As [`excerpt`], and unable to act in Markdown or in a prompt.
pub(crate) fn defused(text: &str, limit: usize) -> String {
    let defuse = |c| match c {
        '<' => '‹',
        '>' => '›',
        '[' => '(',
        ']' => ')',
        '`' => '\'',
        _ => c,
    };
    excerpt(text, limit).chars().map(defuse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_catalogue_parses_and_has_the_same_keys_in_each_language() {
        for catalogue in &CATALOGUES {
            for source in catalogue.sources {
                let errors =
                    FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors);
                assert_eq!(errors, None, "{}", catalogue.area);
                assert_eq!(keys(source), keys(catalogue.sources[0]), "{}", catalogue.area);
                assert!(
                    keys(source).iter().all(|key| key.starts_with(catalogue.area)),
                    "{}",
                    catalogue.area
                );
            }
        }
    }

    #[test]
    fn outside_text_loses_its_escapes() {
        assert_eq!(inert("a\u{1b}[2Jb\u{9b}c\r\nd\u{202e}"), "a[2Jbc\nd");
        assert_eq!(excerpt(" 一二\n三四 ", 4), "一二 三…");
    }
}
