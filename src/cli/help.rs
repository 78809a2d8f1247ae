//! `--help`, in the user's language. It is put together only when it is to be shown.

use clap::{Arg, Command, CommandFactory};

use super::{
    args::Args,
    draw::{palette::BOLD, text::paint},
};
use crate::{lang::Lang, wording::say};

const EXAMPLES: [(&str, &str); 3] = [
    (
        "weather-agent",
        r#"
  weather-agent
  weather-agent ask 昨天東京天氣如何？
  weather-agent ask --json "Rain in Oslo today?"
  weather-agent show Taipei "next 7 days"
  weather-agent config set location 台北
  weather-agent watch add 下雨前提醒我
  weather-agent --provider ollama
  weather-agent web
  weather-agent serve --http"#,
    ),
    (
        "ask",
        "
  weather-agent ask 明天台北要帶傘嗎
  weather-agent ask --trace Is Rome warm today
  echo 上海空气怎么样 | weather-agent ask --json",
    ),
    (
        "show",
        r#"
  weather-agent show 東京 昨天
  weather-agent show "New York" "next 7 days"
  weather-agent show Lisbon "last year" --csv
  weather-agent show Lisbon --climate
  weather-agent show 台北 明天 --vs 東京
  weather-agent show Seville 2025 --days-with "high>35""#,
    ),
];

pub(super) fn command(lang: Lang) -> Command {
    let mut command = Args::command();
    // This adds clap's own --help, --version and help.
    command.build();
    describe(command, lang)
}

fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let heading = |key| paint(BOLD.underline(), &say!(lang, key));
    let examples = EXAMPLES.iter().find(|(of, _)| *of == name).map(|(_, lines)| {
        format!("\n\n{}{lines}\n\n{}", heading("help-examples"), say!(lang, "help-exit"))
    });
    let (usage, examples) = (heading("help-usage"), examples.unwrap_or_default());
    let argument = |argument: Arg| {
        let group = match &argument {
            it if it.is_positional() => "help-arguments",
            it if it.is_global_set() => "help-settings",
            _ => "help-options",
        };
        let key = format!("help-for-{}", argument.get_id().as_str().replace('_', "-"));
        argument.help(say!(lang, &key)).long_help(None).help_heading(say!(lang, group))
    };
    let command = command.about(say!(lang, &format!("help-about-{name}")));
    if name == "help" {
        return command;
    }
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{examples}"))
        .subcommand_help_heading(say!(lang, "help-commands"))
        .mut_args(argument)
        .mut_subcommands(|command| describe(command, lang))
}
