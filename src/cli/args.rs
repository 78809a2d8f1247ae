//! The arguments. Settings stay text here: `Settings::set` reads them, whatever their origin. Their
//! descriptions are in `wording/*/help.ftl`.

use std::{ffi::OsString, path::PathBuf};

use clap::{Parser, Subcommand};

use super::show::args::Show;

#[derive(Debug, Parser)]
#[command(name = "weather-agent", version, args_override_self = true)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    Ask(Ask),
    Show(Show),
    Brief,
    #[command(subcommand)]
    Watch(Watching),
    Serve(Serve),
    Web(Web),
    Config {
        #[command(subcommand)]
        change: Option<Change>,
    },
    Doctor,
    Completions {
        #[arg(ignore_case = true, hide_possible_values = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, clap::Args)]
pub(super) struct Ask {
    pub question: Vec<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct Serve {
    #[arg(long, value_name = "FORM")]
    pub results: Option<String>,
    #[arg(long, value_name = "ADDR", num_args = 0..=1, default_missing_value = "127.0.0.1:8080")]
    pub http: Option<String>,
    #[arg(long, value_name = "HOST", requires = "http", value_delimiter = ',')]
    pub allow_host: Vec<String>,
    #[arg(long, value_name = "ORIGIN", requires = "http", value_delimiter = ',')]
    pub allow_origin: Vec<String>,
    #[arg(long, requires = "http")]
    pub allow_no_token: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct Web {
    #[arg(value_name = "ADDR", default_value = "127.0.0.1:8090", hide_default_value = true)]
    pub address: String,
    #[arg(long, value_name = "HOST", value_delimiter = ',')]
    pub allow_host: Vec<String>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Change {
    Set {
        key: String,
        #[arg(required = true)]
        value: Vec<String>,
    },
    Unset {
        key: String,
    },
}

#[derive(Debug, Subcommand)]
pub(super) enum Watching {
    Add {
        #[arg(required = true, value_name = "QUESTION")]
        words: Vec<String>,
    },
    List,
    Remove {
        number: String,
    },
    Run {
        #[arg(long, value_name = "TIME")]
        every: Option<String>,
        #[arg(long, value_name = "URL")]
        post: Option<String>,
    },
}

#[derive(Debug, Default, clap::Args)]
pub(super) struct Flags {
    #[arg(long, global = true, value_name = "PLACE")]
    location: Option<String>,
    #[arg(long, global = true)]
    lang: Option<String>,
    #[arg(long, global = true)]
    units: Option<String>,
    #[arg(long, global = true, value_name = "UNIT")]
    wind_unit: Option<String>,
    #[arg(long, global = true, value_name = "CODE")]
    region: Option<String>,
    #[arg(long, global = true, value_name = "NAME")]
    provider: Option<String>,
    #[arg(long, global = true, value_name = "URL")]
    base_url: Option<String>,
    #[arg(long, global = true, value_name = "NAME")]
    model: Option<String>,
    #[arg(long, global = true, value_name = "MODE")]
    tool_mode: Option<String>,
    #[arg(long, global = true, value_name = "SWITCH")]
    head_start: Option<String>,
    #[arg(long, global = true, value_name = "FILE")]
    pub prompt: Option<PathBuf>,
    #[arg(long, global = true)]
    pub trace: bool,
    #[arg(long, global = true, value_name = "URL")]
    open_meteo_url: Option<String>,
    #[arg(long, global = true, value_name = "SWITCH")]
    warnings: Option<String>,
    #[arg(long, global = true, value_name = "URL")]
    warnings_url: Option<String>,
    #[arg(long, global = true, value_name = "SWITCH")]
    stations: Option<String>,
    #[arg(long, global = true, value_name = "URL")]
    stations_url: Option<String>,
    #[arg(long, global = true)]
    pub no_rate_limit: bool,
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    cache_dir: Option<String>,
    #[arg(long, global = true)]
    pub no_cache: bool,
    #[arg(long, global = true, value_name = "INSTANT")]
    now: Option<String>,
}

/// No flag starts with a digit, so `-33.9,151.2` and `-5度` are values. A leading space tells clap so.
pub(super) fn guard_negatives(words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let guard = |word: OsString| match word.as_encoded_bytes() {
        [b'-', b'0'..=b'9', ..] => format!(" {}", word.to_string_lossy()).into(),
        _ => word,
    };
    words.into_iter().map(guard).collect()
}

impl Flags {
    /// The flag for one of `settings::KEYS`.
    pub fn get(&self, key: &str) -> Option<&str> {
        let flag = match key {
            "provider" => &self.provider,
            "base_url" => &self.base_url,
            "model" => &self.model,
            "tool_mode" => &self.tool_mode,
            "head_start" => &self.head_start,
            "location" => &self.location,
            "lang" => &self.lang,
            "units" => &self.units,
            "wind_unit" => &self.wind_unit,
            "region" => &self.region,
            "open_meteo_url" => &self.open_meteo_url,
            "warnings" => &self.warnings,
            "warnings_url" => &self.warnings_url,
            "stations" => &self.stations,
            "stations_url" => &self.stations_url,
            "cache_dir" => &self.cache_dir,
            "now" => &self.now,
            _ => &None,
        };
        flag.as_deref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::KEYS;

    #[test]
    fn every_setting_has_a_flag_that_works_before_and_after_the_command() {
        for (key, _) in KEYS {
            let flag = format!("--{}", key.replace('_', "-"));
            for words in [["_", &flag, "x", "ask", "q"], ["_", "ask", "q", &flag, "x"]] {
                assert_eq!(Args::parse_from(words).flags.get(key), Some("x"), "{words:?}");
            }
        }
    }

    #[test]
    fn a_negative_number_is_a_value_and_a_misspelt_flag_is_not() {
        let read =
            |line: &str| Args::try_parse_from(guard_negatives(line.split(' ').map(OsString::from)));
        let flags = read("_ ask -5度 --location -33.9,151.2").unwrap().flags;
        assert_eq!(flags.get("location").map(str::trim), Some("-33.9,151.2"));
        assert_eq!(read("_ config set model m --lang en").unwrap().flags.get("lang"), Some("en"));
        assert!(read("_ show --jsn").is_err());
    }
}
