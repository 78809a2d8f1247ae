//! The `weather-agent` command: its arguments, its REPL and its drawing.

mod args;
mod ask;
mod config;
mod csv;
mod doctor;
mod draw;
mod exit;
mod input;
mod progress;
mod repl;
mod screen;
mod serve;
mod show;
mod spinner;

use std::process::ExitCode;

use clap::CommandFactory;
use tokio::runtime::Builder;

use self::{
    args::{Args, Command},
    config::layers::Layers,
    exit::Exit,
    screen::Stream,
};
use crate::{
    error::{Error, Result},
    wording::inert,
};

/// Runs the command that this process was started with.
pub fn run() -> ExitCode {
    let exit = match Args::read(std::env::args_os()) {
        Ok(args) => block_on(args).unwrap_or_else(|error| {
            screen::error(&error);
            Exit::from(&error)
        }),
        Err(error) => explain_usage(&error),
    };
    ExitCode::from(exit as u8)
}

fn block_on(args: Args) -> Result<Exit> {
    let mut builder = match &args.command {
        Some(Command::Serve(serve)) if serve.http.is_some() => Builder::new_multi_thread(),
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
    match command {
        None => repl::run(layers().checked()?, flags.trace).await,
        Some(Command::Ask(ask)) => ask::run(ask, layers().checked(), flags.trace).await,
        Some(Command::Show(show)) => {
            let shown = async { show::run(&show, &layers().checked()?).await };
            shown.await.inspect_err(|error| {
                if show.json {
                    ask::print_failure(error);
                }
            })
        }
        Some(Command::Serve(serve)) => serve::run(serve, &layers().checked()?).await,
        Some(Command::Config { change }) => config::run(change, layers()).await,
        Some(Command::Doctor) => Ok(doctor::run(layers()).await),
        Some(Command::Completions { shell }) => {
            // clap_complete panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "weather-agent", &mut script);
            Stream::Out.write(&String::from_utf8_lossy(&script));
            Ok(Exit::Done)
        }
    }
}

/// Prints the help or the version, or what is wrong with the arguments.
fn explain_usage(error: &clap::Error) -> Exit {
    if !error.use_stderr() {
        Stream::Out.write(&error.render().ansi().to_string());
        return Exit::Done;
    }
    let message = inert(&error.render().to_string());
    Stream::Err.write(&message);
    if error.kind() == clap::error::ErrorKind::InvalidSubcommand {
        screen::hint("To ask a question, put `ask` before it.");
    }
    let has = |word: &str| std::env::args_os().any(|argument| argument == word);
    if (has("ask") || has("show")) && has("--json") {
        let cause = message.lines().next().unwrap_or_default().trim_start_matches("error: ");
        ask::print_failure(&Error::Settings(cause.to_owned()));
    }
    Exit::Usage
}
