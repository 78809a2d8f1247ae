//! The `weather-agent` command: its arguments, its REPL and its drawing.

mod args;
mod ask;
mod brief;
mod config;
mod csv;
mod doctor;
mod draw;
mod exit;
mod help;
mod input;
mod keep;
mod log;
mod progress;
mod repl;
mod screen;
mod serve;
mod show;
mod spinner;
mod store;
mod watch;
mod web;

use std::{ffi::OsString, process::ExitCode};

use clap::Parser;
use tokio::runtime::Builder;

use self::{
    args::{Args, Command, guard_negatives},
    config::layers::{Layers, language},
    exit::Exit,
    screen::Stream,
};
use crate::{
    error::{Error, Result},
    wording::{inert, say},
};

/// Runs the command that this process was started with.
pub fn run() -> ExitCode {
    let words = guard_negatives(std::env::args_os());
    let exit = match Args::try_parse_from(&words) {
        Ok(args) => block_on(args).unwrap_or_else(|error| {
            screen::error(&error);
            Exit::from(&error)
        }),
        Err(error) => explain_usage(error, &words),
    };
    ExitCode::from(exit as u8)
}

fn block_on(args: Args) -> Result<Exit> {
    let mut builder = match &args.command {
        Some(Command::Serve(serve)) if serve.http.is_some() => Builder::new_multi_thread(),
        Some(Command::Web(_)) => Builder::new_multi_thread(),
        _ => Builder::new_current_thread(),
    };
    let runtime = builder
        .enable_all()
        .build()
        .map_err(|error| Error::Internal(format!("cannot start: {error}")))?;
    let exit = runtime.block_on(dispatch(args));
    // Dropping the runtime would wait for a read of stdin that may never end.
    std::mem::forget(runtime);
    exit
}

async fn dispatch(Args { command, flags }: Args) -> Result<Exit> {
    let layers = || Layers::load(&flags);
    // A script gets the same units wherever it runs.
    let layers_unless = |is_data| if is_data { layers() } else { layers().for_people() };
    match command {
        None => repl::run(&layers().for_people(), flags.trace).await,
        Some(Command::Ask(ask)) => {
            let layers = layers_unless(ask.json);
            ask::run(ask, &layers, flags.trace).await
        }
        Some(Command::Show(show)) => {
            let layers = layers_unless(show.csv || show.json && !show.line);
            show::run(&show, &layers).await.inspect_err(|error| match (show.json, show.line) {
                (true, true) => screen::json(&draw::line::failed(error)),
                (true, false) => ask::print_failure(error),
                (false, _) => {}
            })
        }
        Some(Command::Brief) => brief::run(&layers().for_people()).await,
        Some(Command::Watch(command)) => watch::run(command, &flags).await,
        Some(Command::Serve(serve)) => serve::run(serve, &layers()).await,
        Some(Command::Web(web)) => web::run(web, &layers().for_people()).await,
        Some(Command::Config { change }) => config::run(change, layers()).await,
        Some(Command::Doctor) => Ok(doctor::run(layers()).await),
        Some(Command::Completions { shell }) => {
            // clap_complete panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            let mut command = help::command(language(flags.get("lang")));
            clap_complete::generate(shell, &mut command, "weather-agent", &mut script);
            Stream::Out.write(&String::from_utf8_lossy(&script));
            Ok(Exit::Done)
        }
    }
}

/// Prints the help or the version, or what is wrong with the arguments.
fn explain_usage(error: clap::Error, words: &[OsString]) -> Exit {
    if error.kind() == clap::error::ErrorKind::DisplayVersion {
        Stream::Out.write(&error.to_string());
        return Exit::Done;
    }
    let mut parts = words.iter().filter_map(|word| word.to_str()).flat_map(|word| word.split('='));
    let lang = language(parts.find(|&part| part == "--lang").and(parts.next()));
    let error = help::command(lang).try_get_matches_from(words).err().unwrap_or(error);
    if !error.use_stderr() {
        Stream::Out.write(&error.render().ansi().to_string());
        return Exit::Done;
    }
    let message = inert(&error.render().to_string());
    Stream::Err.write(&message);
    if error.kind() == clap::error::ErrorKind::InvalidSubcommand {
        screen::hint(&say!(lang, "cli-put-ask"));
    }
    let has = |word: &str| words.iter().any(|argument| argument == word);
    if (has("ask") || has("show")) && has("--json") {
        let cause = message.lines().next().unwrap_or_default().trim_start_matches("error: ");
        ask::print_failure(&Error::Settings(cause.to_owned()));
    }
    Exit::Usage
}
