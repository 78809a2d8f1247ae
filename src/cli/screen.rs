//! The only writer to stdout and stderr. Styles are dropped in a pipe and under `NO_COLOR`.

use std::io::{self, ErrorKind, IsTerminal, Write};

use serde::Serialize;

use super::draw::{
    palette::{BAD, DIM, WARNING},
    text::{paint, wrap},
};
use crate::{error::Error, wording::inert};

/// Longer lines are hard to read, however wide the terminal is.
const WIDEST: usize = 100;
const USUAL_WIDTH: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stream {
    Out,
    Err,
}

impl Stream {
    pub fn is_terminal(self) -> bool {
        match self {
            Self::Out => io::stdout().is_terminal(),
            Self::Err => io::stderr().is_terminal(),
        }
    }

    /// The columns that a chart may take.
    pub fn width(self) -> usize {
        let size = match self {
            Self::Out => terminal_size::terminal_size_of(io::stdout()),
            Self::Err => terminal_size::terminal_size_of(io::stderr()),
        };
        size.map_or(USUAL_WIDTH, |(width, _)| usize::from(width.0).min(WIDEST))
    }

    /// The columns that prose may take. In a pipe it is not wrapped.
    pub fn prose_width(self) -> usize {
        if self.is_terminal() { self.width() } else { usize::MAX }
    }

    /// Ends the process if stdout is gone: quietly if its reader has simply had enough.
    pub fn write(self, text: &str) {
        if self == Self::Err {
            let _ = anstream::stderr().write_all(text.as_bytes());
            return;
        }
        let mut stdout = anstream::stdout();
        match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => {
                Self::Err.write(&format!("cannot write the output: {error}\n"));
                std::process::exit(super::exit::Exit::Failed as i32);
            }
        }
    }

    pub fn lines(self, lines: &[String]) {
        self.write(&lines.iter().flat_map(|line| [line.as_str(), "\n"]).collect::<String>());
    }

    /// Prints text from anywhere, inert and wrapped.
    pub fn prose(self, style: anstyle::Style, text: &str) {
        let lines = wrap(&inert(text), self.prose_width(), "", "");
        self.lines(&lines.iter().map(|line| paint(style, line)).collect::<Vec<_>>());
    }
}

pub(super) fn error(error: &Error) {
    let mark = if Stream::Err.is_terminal() { "✗ " } else { "error: " };
    let text = inert(&error.to_string());
    Stream::Err.lines(&wrap(&text, Stream::Err.prose_width(), &paint(BAD, mark), "  "));
}

pub(super) fn warning(text: &str) {
    Stream::Err.prose(WARNING, text);
}

pub(super) fn hint(text: &str) {
    Stream::Err.prose(DIM, text);
}

/// Prints one JSON value: indented on a terminal, and on one line in a pipe.
pub(super) fn json(value: &impl Serialize) {
    let json = if Stream::Out.is_terminal() {
        serde_json::to_string_pretty(value)
    } else {
        serde_json::to_string(value)
    };
    // JSON escapes only the controls below U+0020, and terminals obey others too.
    Stream::Out.lines(&[inert(&json.unwrap_or_default())]);
}
