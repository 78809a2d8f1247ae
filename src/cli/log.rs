//! The server's log. It goes to stderr from a thread of its own, since a host may never read it.

use std::{
    io::{self, Write},
    sync::mpsc::{Receiver, SyncSender, channel, sync_channel},
    time::Duration,
};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, prelude::*};

use super::screen;
use crate::settings::variable;

/// Beyond these, lines are dropped.
const WAITING_LINES: usize = 1024;

/// When dropped, it waits a moment for the last lines to be written.
pub(super) struct Log {
    lines: Lines,
    drained: Receiver<()>,
}

/// An empty line is the end.
#[derive(Clone)]
struct Lines(SyncSender<Vec<u8>>);

impl Log {
    pub fn start() -> Self {
        let ((lines, waiting), (done, drained)) =
            (sync_channel::<Vec<u8>>(WAITING_LINES), channel());
        let _ = std::thread::Builder::new().spawn(move || {
            for line in waiting.iter().take_while(|line| !line.is_empty()) {
                let _ = io::stderr().write_all(&line);
            }
            done.send(())
        });
        let (lines, writer) = (Lines(lines.clone()), Lines(lines));
        let layer =
            tracing_subscriber::fmt::layer().with_writer(move || writer.clone()).with_target(false);
        let _ = tracing_subscriber::registry().with(layer).with(filter()).try_init();
        Self { lines, drained }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let _ = self.lines.0.try_send(Vec::new());
        let _ = self.drained.recv_timeout(Duration::from_millis(500));
    }
}

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(line.to_vec());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn filter() -> Targets {
    let ours = |level| Targets::new().with_target("weather_agent", level);
    let chosen = ["WEATHER_AGENT_LOG", "RUST_LOG"]
        .into_iter()
        .find_map(|name| Some((name, variable(name)?)));
    let Some((name, filter)) = chosen else { return ours(LevelFilter::INFO) };
    // A bare level is ours alone: libraries log whole requests, headers included.
    match filter.trim().parse() {
        Ok(level) => ours(level),
        Err(_) => filter.trim().parse().unwrap_or_else(|error| {
            screen::warning(&format!("{name} is ignored: {error}"));
            ours(LevelFilter::INFO)
        }),
    }
}
