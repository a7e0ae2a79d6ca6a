//! What a game that we started prints.
//!
//! Invariant: it goes to a file, not a pipe. So the game never waits for us, and a line that was printed before a
//! reply was sent can always be read by the time that reply is.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::sync::Arc;

use callboard_engine_api::LogLevel;

const LINES_KEPT: usize = 40;
const LINE_BYTES_MAX: usize = 4096;
/// Bounds one look at the file.
const READ_BYTES_MAX: u64 = 4 << 20;
/// Once it has been read this far, the file is emptied.
const FILE_BYTES_MAX: u64 = 64 << 20;

/// Changes a line before anybody sees it.
pub type OutputFilter = Arc<dyn Fn(&mut String) + Send + Sync>;

pub(crate) struct Output {
    pub(crate) filter: Option<OutputFilter>,
    file: File,
    position: u64,
    unfinished: Vec<u8>,
    last_lines: VecDeque<String>,
    /// Removes the file when it is dropped.
    path: tempfile::TempPath,
}

impl Output {
    /// Also gives the end to write to.
    pub(crate) fn new() -> io::Result<(Self, File)> {
        let (writer, path) =
            tempfile::Builder::new().prefix("callboard-game").append(true).tempfile()?.into_parts();
        let file = File::options().read(true).write(true).open(&path)?;
        Ok((
            Self {
                filter: None,
                file,
                position: 0,
                unfinished: Vec::new(),
                last_lines: VecDeque::new(),
                path,
            },
            writer,
        ))
    }

    pub(crate) fn path(&self) -> &std::path::Path {
        &self.path
    }

    pub(crate) fn new_lines(&mut self) -> Vec<(LogLevel, String)> {
        let count = (&mut self.file).take(READ_BYTES_MAX).read_to_end(&mut self.unfinished);
        match count.inspect_err(|error| tracing::warn!(%error, "cannot read {}", self.path().display())) {
            Ok(0) if self.position > FILE_BYTES_MAX => {
                let _it_only_stays_large = self.file.set_len(0).and_then(|()| self.file.rewind());
                self.position = 0;
            }
            Ok(count) => self.position += count as u64,
            Err(_) => {}
        }
        let whole = match self.unfinished.iter().rposition(|byte| *byte == b'\n') {
            Some(end) => end + 1,
            None if self.unfinished.len() > LINE_BYTES_MAX => self.unfinished.len(),
            None => return Vec::new(),
        };
        let bytes: Vec<_> = self.unfinished.drain(..whole).collect();
        let lines =
            bytes.split(|byte| *byte == b'\n').map(|line| self.text_of(line)).filter(|line| !line.is_empty());
        let lines: Vec<_> = lines.map(|line| (level_of(&line), line)).collect();
        self.last_lines.extend(lines[lines.len().saturating_sub(LINES_KEPT)..].iter().map(|it| it.1.clone()));
        self.last_lines.drain(..self.last_lines.len().saturating_sub(LINES_KEPT));
        lines
    }

    fn text_of(&self, line: &[u8]) -> String {
        let mut text = plain(line);
        self.filter.iter().for_each(|filter| filter(&mut text));
        text
    }

    pub(crate) fn last_lines(&self) -> Vec<String> {
        let unfinished = Some(self.text_of(&self.unfinished)).filter(|line| !line.is_empty());
        self.last_lines.iter().cloned().chain(unfinished).collect()
    }
}

/// Without its colours.
fn plain(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(&line[..line.len().min(LINE_BYTES_MAX)]);
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let rest =
        pieces.map(|piece| piece.split_once(|it: char| it.is_ascii_alphabetic()).map_or("", |it| it.1));
    std::iter::once(first).chain(rest).collect::<String>().trim_end().to_owned()
}

/// Knows the lines of Godot (`SCRIPT ERROR: `), Unreal (`LogTemp: Error: `), Bevy (`… ERROR game: `) Rust
/// and Python (`ERROR:root:…`, `KeyError: `).
fn level_of(line: &str) -> LogLevel {
    let has = |words: &[&str]| {
        let mut start = line.split_whitespace().take(4).map(|word| word.trim_matches(['[', ']']));
        start.any(|word| words.contains(&word))
            || words.iter().any(|it| it.ends_with(':') && line.starts_with(it))
    };
    let is_exception = line.split(' ').next().is_some_and(|word| word.ends_with("Error:"));
    // Godot 3 says this of itself, in a shell that has no language.
    if line.starts_with("ERROR: ") && line.contains(" locale 'C'") {
        LogLevel::Warn
    } else if has(&["ERROR", "ERROR:", "Error:", "error:", "FATAL", "FATAL:", "Fatal:"])
        || is_exception
        || line.contains(" panicked at ")
    {
        LogLevel::Error
    } else if has(&["WARN", "WARNING", "WARNING:", "Warning:", "warning:"]) {
        LogLevel::Warn
    } else {
        LogLevel::Info
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_are_told_from_talk_of_them() {
        for (line, level) in [
            ("\x1b[1;35mSCRIPT ERROR:\x1b[0;95m _ready: Invalid call.\r", LogLevel::Error),
            ("[2026.01.02-03.04.05:678][  9]LogTemp: Error: no pawn", LogLevel::Error),
            ("2026-01-02T03:04:05Z ERROR coins: no door", LogLevel::Error),
            ("thread 'main' (77) panicked at src/main.rs:4:5:", LogLevel::Error),
            ("[ERROR] no door", LogLevel::Error),
            ("ERROR:root:no door", LogLevel::Error),
            ("KeyError: 'door'", LogLevel::Error),
            ("WARNING:root:no key", LogLevel::Warn),
            ("WARNING: cleanup: instances leaked", LogLevel::Warn),
            ("the build had 0 errors", LogLevel::Info),
            ("the guard said to the player: ERROR", LogLevel::Info),
        ] {
            assert_eq!(level_of(&plain(line.as_bytes())), level, "{line}");
        }
    }
}
