//! Text from pipes and files, read within a limit.

use std::{
    fs::File,
    io::{self, BufRead, Read},
    path::Path,
};

use crate::{
    agent::conversation::Conversation,
    error::{Error, Result},
    lang::Lang,
    wording::say,
};

/// Far more than the longest question, prompt or config.toml needs.
const MAX_BYTES: usize = 256 * 1024;
pub(super) const BOM: char = '\u{feff}';

/// All of a small UTF-8 text.
pub(super) fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    decode(bytes)
}

/// A file of settings.
pub(super) fn read_file(path: &Path) -> io::Result<String> {
    File::open(path).and_then(read_text)
}

pub(super) fn unreadable(path: &Path, error: &io::Error, lang: Lang) -> Error {
    let cause = match error.kind() {
        io::ErrorKind::FileTooLarge => say!(lang, "setup-too-large"),
        io::ErrorKind::InvalidData => say!(lang, "setup-not-utf8"),
        _ => error.to_string(),
    };
    Error::Settings(say!(
        lang,
        "setup-unreadable",
        path = path.display().to_string(),
        cause = cause
    ))
}

/// The next line, or `None` at the end. The rest of a line that is too long is skipped.
pub(super) fn read_line(mut source: impl BufRead) -> Option<io::Result<String>> {
    let mut bytes = Vec::new();
    source.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes).ok()?;
    if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
        source.skip_until(b'\n').ok()?;
    }
    (!bytes.is_empty()).then(|| decode(bytes))
}

fn decode(bytes: Vec<u8>) -> io::Result<String> {
    if bytes.len() > MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    String::from_utf8(bytes).map_err(|_| io::ErrorKind::InvalidData.into())
}

/// What was read from a pipe, as a question.
pub(super) fn question(read: io::Result<String>, lang: Lang) -> Result<String> {
    match read {
        Ok(text) => Ok(text.trim_start_matches(BOM).trim().replace("\r\n", "\n")),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(Error::BadQuestion(say!(
            lang,
            "cli-input-too-long",
            limit = Conversation::MAX_QUESTION_CHARS
        ))),
        Err(_) => Err(Error::BadQuestion(say!(lang, "cli-input-unreadable"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_costs_only_itself() {
        let long = "x".repeat(MAX_BYTES * 2);
        let bytes = ["\u{feff}一\r\n".as_bytes(), long.as_bytes(), b"\n\xff\nlast"].concat();
        let mut source = bytes.as_slice();
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut source))
            .map(|line| question(line, Lang::En).ok())
            .collect();
        assert_eq!(lines, [Some("一".into()), None, None, Some("last".into())]);
    }

    #[test]
    fn endless_input_is_refused() {
        assert_eq!(read_text(io::repeat(b' ')).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    }
}
