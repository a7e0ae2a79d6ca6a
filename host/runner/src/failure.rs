//! A failed run as people read it.

use std::path::Path;

use callboard_api::{Outcome, RunReport};

use crate::text::indented;

/// Source lines shown on each side of the one that failed.
const CONTEXT_LINES: usize = 2;
const SOURCE_LINE_CHARS_MAX: usize = 160;
const STACK_LINES_MAX: usize = 12;
/// A report's `location` is the script's own claim, so only these are ever opened for it.
const SOURCE_EXTENSIONS: [&str; 11] = ["js", "mjs", "ts", "mts", "py", "rs", "c", "cpp", "h", "go", "zig"];

/// What went wrong and where. A compiled script names its sources from `project`.
pub fn explain(report: &RunReport, project: &Path) -> String {
    let file = report.location.as_ref().and_then(|location| location.rsplit_once(':'));
    let mut candidates =
        file.into_iter().flat_map(|(file, _)| [Path::new(file).to_owned(), project.join(file)]);
    explain_with_source(report, candidates.find(|file| file.is_file()).as_deref())
}

/// What went wrong and where, with the lines of `source` around that place.
pub fn explain_with_source(report: &RunReport, source: Option<&Path>) -> String {
    let mut parts = vec![match report.outcome {
        Outcome::Failed => report.message.clone(),
        other => format!("{}: {}", other.as_str(), report.message),
    }];
    if let (Some(expected), Some(actual)) = (&report.expected, &report.actual) {
        let aligned = |text: &str| text.replace('\n', "\n          ");
        parts.push(format!("expected: {}\nactual:   {}", aligned(expected), aligned(actual)));
    }
    if let Some(location) = &report.location {
        let excerpt = source.and_then(|file| source_excerpt(location, file));
        parts.push(format!("at {location}{}", excerpt.unwrap_or_default()));
    }
    if let Some(stack) = report.stack.as_ref().filter(|stack| stack.trim().lines().count() > 1) {
        let mut lines: Vec<_> = stack.trim().lines().map(str::trim).collect();
        if lines.len() > STACK_LINES_MAX {
            lines.splice(STACK_LINES_MAX / 2..lines.len() - STACK_LINES_MAX / 2, ["..."]);
        }
        parts.push(format!("stack:\n{}", indented(&lines.join("\n"), 2)));
    }
    parts.join("\n\n")
}

fn source_excerpt(location: &str, file: &Path) -> Option<String> {
    let failed: usize = location.rsplit_once(':')?.1.parse().ok()?;
    let extension = file.extension()?;
    SOURCE_EXTENSIONS.iter().find(|known| extension.eq_ignore_ascii_case(known))?;
    let text = callboard_sandbox::read_text(file).ok()?;
    let width = failed.saturating_add(CONTEXT_LINES).to_string().len();
    let near =
        (1..).zip(text.lines()).filter(|(number, _): &(usize, _)| number.abs_diff(failed) <= CONTEXT_LINES);
    let shown = near.map(|(number, line)| {
        let mark = if number == failed { '>' } else { ' ' };
        let line: String = line.chars().take(SOURCE_LINE_CHARS_MAX).collect();
        format!("\n{mark} {number:width$} | {line}").trim_end().to_owned()
    });
    Some(shown.collect())
}
