//! Reads tokens from a file or the environment. No error quotes one.

use std::path::Path;

use anyhow::{Result, ensure};
use callboard_sandbox::read_text;

/// The tokens in a file, one a line.
pub(crate) fn read_tokens(file: &Path) -> Result<Vec<String>> {
    let tokens = tokens_in(&read_text(file)?, &file.display().to_string())?;
    ensure!(!tokens.is_empty(), "{} holds no token; `openssl rand -hex 32` makes one", file.display());
    Ok(tokens)
}

/// Any line that starts with `#` is skipped, so that commenting a token out revokes it.
pub(crate) fn tokens_in(text: &str, place: &str) -> Result<Vec<String>> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')));
    let mut tokens = Vec::new();
    for (number, line) in lines.map(|(number, line): (u32, _)| (number, line.trim())) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        ensure!(
            !line.split_whitespace().any(|word| word.starts_with('#')),
            "{place}:{number}: this `#` may start a comment or belong to the token; give a comment a line of its own"
        );
        tokens.push(line.to_owned());
    }
    Ok(tokens)
}

pub(crate) fn token_from_environment() -> Option<String> {
    let text = std::env::var("CALLBOARD_TOKEN").ok()?;
    // It may be a whole token file, through `$(cat tokens)`.
    let first = tokens_in(&text, "").ok().and_then(|tokens| tokens.into_iter().next());
    first.or_else(|| Some(text.trim().to_owned()).filter(|it| !it.is_empty()))
}
