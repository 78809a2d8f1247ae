//! The arguments. Settings stay text here: `Settings::set` reads them, whatever their origin.

use std::{ffi::OsString, path::PathBuf};

use clap::{Parser, Subcommand};

use super::{
    serve::Serve,
    show::args::{SHOW_EXAMPLES, Show},
};

const EXAMPLES: &str = "\
Examples:
  weather-agent
  weather-agent ask 昨天東京天氣如何？
  weather-agent ask --json \"Rain in Oslo today?\"
  weather-agent show Taipei \"next 7 days\"
  weather-agent config set location 台北
  weather-agent --provider ollama
  weather-agent serve --http

Exit status: 0 answered, 1 failed, 2 bad usage or settings, 3 no answer.";

const ASK_EXAMPLES: &str = "\
Examples:
  weather-agent ask 明天台北要帶傘嗎
  weather-agent ask --trace Is Rome warm today
  echo 上海空气怎么样 | weather-agent ask --json";

/// Ask about the weather in Chinese or English. With no command, starts a conversation.
#[derive(Debug, Parser)]
#[command(name = "weather-agent", version, after_help = EXAMPLES, args_override_self = true)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Answer one question
    #[command(after_help = ASK_EXAMPLES)]
    Ask(Ask),
    /// Show a place's weather as a chart and a table, with no model
    #[command(after_help = SHOW_EXAMPLES)]
    Show(Show),
    /// Run the MCP server, on stdio or HTTP
    Serve(Serve),
    /// Show each setting and where it came from, or change one
    Config {
        #[command(subcommand)]
        change: Option<Change>,
    },
    /// Check the settings, the cache, Open-Meteo, the warning feed and the model
    Doctor,
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, clap::Args)]
pub(super) struct Ask {
    /// The question; without it, piped input is read
    pub question: Vec<String>,
    /// Print one JSON object, on failure too
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum Change {
    /// Check a value and save it in config.toml
    Set {
        /// A setting, as `config` lists them
        key: String,
        /// Its value
        #[arg(required = true)]
        value: Vec<String>,
    },
    /// Remove a setting from config.toml
    Unset {
        /// A setting, as `config` lists them
        key: String,
    },
}

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Settings")]
pub(super) struct Flags {
    /// The place meant when a question names none
    #[arg(long, global = true, value_name = "PLACE")]
    location: Option<String>,
    /// zh-TW, zh-CN or en [default: the question's]
    #[arg(long, global = true)]
    lang: Option<String>,
    /// metric or imperial [default: metric]
    #[arg(long, global = true)]
    units: Option<String>,
    /// kmh, ms, mph, kn or bft [default: that of --units]
    #[arg(long, global = true, value_name = "UNIT")]
    wind_unit: Option<String>,
    /// Your country, such as GB: it settles 03/01 and namesakes [default: the locale's]
    #[arg(long, global = true, value_name = "CODE")]
    region: Option<String>,
    /// A preset of base URL, key variable and model, such as ollama, openai or gemini
    #[arg(long, global = true, value_name = "NAME")]
    provider: Option<String>,
    /// An OpenAI-compatible server; its key goes in OPENAI_API_KEY
    #[arg(long, global = true, value_name = "URL")]
    base_url: Option<String>,
    /// The model's name, or builtin for the built-in planner
    #[arg(long, global = true, value_name = "NAME")]
    model: Option<String>,
    /// auto, native or text [default: auto]
    #[arg(long, global = true, value_name = "MODE")]
    tool_mode: Option<String>,
    /// on or off: look up a plain question's weather before the model's first turn [default: on]
    #[arg(long, global = true, value_name = "SWITCH")]
    head_start: Option<String>,
    /// A tera template to use as the prompt
    #[arg(long, global = true, value_name = "FILE")]
    pub prompt: Option<PathBuf>,
    /// Show each Thought, Action and Observation on stderr
    #[arg(long, global = true)]
    pub trace: bool,
    /// A self-hosted Open-Meteo
    #[arg(long, global = true, value_name = "URL")]
    open_meteo_url: Option<String>,
    /// on or off: look up official warnings [default: on; off with only --open-meteo-url]
    #[arg(long, global = true, value_name = "SWITCH")]
    warnings: Option<String>,
    /// A mirror of the agencies' warning feeds
    #[arg(long, global = true, value_name = "URL")]
    warnings_url: Option<String>,
    /// Do not keep to the limits of Open-Meteo's free tier
    #[arg(long, global = true)]
    pub no_rate_limit: bool,
    /// The folder of the disk cache
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    cache_dir: Option<String>,
    /// Fetch everything afresh, and keep nothing
    #[arg(long, global = true)]
    pub no_cache: bool,
    /// Fix the clock at an RFC 3339 instant
    #[arg(long, global = true, value_name = "INSTANT")]
    now: Option<String>,
}

impl Args {
    /// No flag starts with a digit, so `-33.9,151.2` and `-5度` are values. A leading space tells clap so.
    pub fn read(words: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        Self::try_parse_from(words.into_iter().map(|word| match word.as_encoded_bytes() {
            [b'-', b'0'..=b'9', ..] => format!(" {}", word.to_string_lossy()).into(),
            _ => word,
        }))
    }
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
        let read = |line: &str| Args::read(line.split(' ').map(OsString::from));
        let flags = read("_ ask -5度 --location -33.9,151.2").unwrap().flags;
        assert_eq!(flags.get("location").map(str::trim), Some("-33.9,151.2"));
        assert_eq!(read("_ config set model m --lang en").unwrap().flags.get("lang"), Some("en"));
        assert!(read("_ show --jsn").is_err());
    }
}
