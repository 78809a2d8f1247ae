//! Where the REPL's lines come from.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use rustyline::{Behavior, CompletionType, Config, error::ReadlineError, history::FileHistory};

use super::completion::Completion;
use crate::{
    agent::conversation::Conversation,
    cli::{
        draw::{palette::ACCENT, text::paint},
        input,
        screen::{self, Stream},
        store,
    },
    error::{Error, Result},
    lang::Lang,
    wording::{inert, say},
};

type Editor = rustyline::Editor<Completion, FileHistory>;

const PROMPT: &str = "❯ ";
const HISTORY_LINES: usize = 1000;

#[derive(Default)]
pub(super) enum Reader {
    Terminal(Box<Editor>, Option<PathBuf>),
    #[default]
    Pipe,
}

impl Reader {
    pub fn terminal() -> Result<Self> {
        // With stdout in a pipe, the prompt must still reach the terminal.
        let behavior =
            if Stream::Out.is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
        let config = Config::builder().behavior(behavior).completion_type(CompletionType::List);
        let config = config.completion_show_all_if_ambiguous(true).max_history_size(HISTORY_LINES);
        let mut editor = config
            .and_then(|config| Editor::with_config(config.build()))
            .map_err(|error| Error::Internal(format!("cannot use this terminal: {error}")))?;
        let history = store::state_path("history");
        // History is a convenience: no failure to read or write it is worth a message.
        if let Some(path) = &history {
            let _ = mend(path);
            let _ = editor.load_history(path);
        }
        #[cfg(unix)]
        let _ = restore_when_terminated();
        Ok(Self::Terminal(Box::new(editor), history))
    }

    /// The next line, or `None` at the end of input. It waits on another thread, so that a
    /// cancelled call can wind down and idle connections can close meanwhile.
    pub async fn next(
        &mut self,
        lang: Lang,
        places: &[(String, String)],
    ) -> Option<io::Result<String>> {
        if let Self::Terminal(editor, _) = self {
            editor.set_helper(Some(Completion(places.iter().map(|it| it.0.clone()).collect())));
        }
        let mut reader = std::mem::take(self);
        let reading = tokio::task::spawn_blocking(move || (reader.read(lang), reader));
        let (line, reader) = reading.await.ok()?;
        *self = reader;
        line
    }

    fn read(&mut self, lang: Lang) -> Option<io::Result<String>> {
        let Self::Terminal(editor, history) = self else {
            return input::read_line(io::stdin().lock());
        };
        match editor.readline(&(PROMPT, paint(ACCENT.bold(), PROMPT))) {
            Ok(line) => {
                remember(editor, history.as_deref(), inert(&line).trim());
                Some(Ok(line))
            }
            Err(ReadlineError::Interrupted) => {
                screen::hint(&say!(lang, "cli-how-to-leave"));
                Some(Ok(String::new()))
            }
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Some(Err(error))
            }
            Err(_) => None,
        }
    }
}

/// Appends each line at once and under a lock, so that several REPLs keep each other's lines.
fn remember(editor: &mut Editor, path: Option<&Path>, line: &str) {
    let is_new = line.chars().count() <= Conversation::MAX_QUESTION_CHARS
        && editor.add_history_entry(line).unwrap_or(false);
    if let Some(path) = path.filter(|_| is_new) {
        let _ = path.parent().map(fs::create_dir_all);
        let _ = editor.append_history(path);
    }
}

/// The editor neither reads past nor appends to a line that is not UTF-8.
fn mend(path: &Path) -> io::Result<()> {
    let Err(damaged) = String::from_utf8(fs::read(path)?) else { return Ok(()) };
    let path = fs::canonicalize(path)?;
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(String::from_utf8_lossy(damaged.as_bytes()).as_bytes())?;
    draft.persist(path)?;
    Ok(())
}

/// At its prompt, the editor has turned the terminal's echo off and bracketed paste on.
#[cfg(unix)]
fn restore_when_terminated() -> io::Result<()> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use tokio::signal::unix::{SignalKind, signal};
    let (modes, mut terminate) = (tcgetattr(io::stdin())?, signal(SignalKind::terminate())?);
    tokio::spawn(async move {
        terminate.recv().await;
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        // `Stream` would drop the escape under NO_COLOR. It goes where the editor writes.
        let paste_off = b"\x1b[?2004l\n";
        let _ = match Stream::Out.is_terminal() {
            true => rustix::io::write(io::stdout(), paste_off).map(drop).map_err(io::Error::from),
            false => fs::write("/dev/tty", paste_off),
        };
        std::process::exit(128 + SignalKind::terminate().as_raw_value());
    });
    Ok(())
}
