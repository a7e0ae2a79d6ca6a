//! Writes to the standard streams.
//!
//! Invariant: a script's text stays text, so it cannot move the cursor or retitle a window; and a reader that
//! has gone, as after `| head`, is no error.

use std::borrow::Cow;
use std::io::{self, Write};

/// Writes a line of results.
pub(crate) fn result(text: &str) {
    let _the_reader_may_be_gone = writeln!(io::stdout().lock(), "{}", without_controls(text, |it| it < ' '));
}

/// Writes a line of log or progress.
pub(crate) fn note(text: &str) {
    let line = format!("{}\n", without_controls(text, char::is_control));
    let _the_reader_may_be_gone = io::stderr().write_all(line.as_bytes());
}

/// Spells out the characters that `is_unsafe` picks, except for tabs and line ends.
pub(crate) fn without_controls(text: &str, is_unsafe: impl Fn(char) -> bool) -> Cow<'_, str> {
    let is_unsafe = |letter: char| is_unsafe(letter) && !matches!(letter, '\n' | '\t');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mut safe = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        if is_unsafe(letter) { safe.extend(letter.escape_unicode()) } else { safe.push(letter) }
    }
    safe.into()
}

/// `1 frame`, `2 frames`.
pub(crate) fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn indented(text: &str, spaces: usize) -> String {
    let lines = text
        .lines()
        .map(|line| if line.is_empty() { String::new() } else { format!("{:spaces$}{line}", "") });
    lines.collect::<Vec<_>>().join("\n")
}

/// Starts a line of results with a word of ours in an ANSI colour.
pub(crate) fn coloured_prefix(word: &'static str, colour: u8) {
    let _the_reader_may_be_gone = write!(io::stdout().lock(), "\x1b[1;{colour}m{word}\x1b[0m");
}
