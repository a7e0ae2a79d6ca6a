//! Run reports as people read them.

use std::path::Path;

use callboard_api::{Outcome, RunReport};
use serde_json::Value;

use crate::terminal::{self, counted, indented};

/// Source lines shown on each side of the one that failed.
const CONTEXT_LINES: usize = 2;
const SOURCE_LINE_CHARS_MAX: usize = 160;
const STACK_LINES_MAX: usize = 12;
/// A list or object that fits in this many bytes stays on one line.
const JSON_LINE_BYTES: usize = 72;
/// A report's `location` is the script's own claim, so only these are ever opened for it.
const SOURCE_EXTENSIONS: [&str; 11] = ["js", "mjs", "ts", "mts", "py", "rs", "c", "cpp", "h", "go", "zig"];

pub(crate) fn print_run(report: &RunReport) {
    if report.outcome != Outcome::Passed {
        terminal::note(&format!("\n{}\n", failure(report, Path::new(""))));
    } else if !report.result.is_null() {
        terminal::result(&readable_json(&report.result));
    }
    let (outcome, frames) = (report.outcome.as_str(), counted(report.frames, "frame"));
    let hash = if report.state_hash.is_empty() {
        String::new()
    } else {
        format!(", state hash {}", report.state_hash)
    };
    terminal::note(&format!("{outcome} after {frames} (seed {}{hash})", report.seed));
}

/// What went wrong and where. A compiled script names its sources from `project`.
pub(crate) fn failure(report: &RunReport, project: &Path) -> String {
    let file = report.location.as_ref().and_then(|location| location.rsplit_once(':'));
    let mut candidates =
        file.into_iter().flat_map(|(file, _)| [Path::new(file).to_owned(), project.join(file)]);
    failure_in(report, candidates.find(|file| file.is_file()).as_deref())
}

/// What went wrong and where, with the lines of `source` around that place.
pub(crate) fn failure_in(report: &RunReport, source: Option<&Path>) -> String {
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

/// Indented JSON in which short parts, such as vectors, stay on one line.
pub(crate) fn readable_json(value: &Value) -> String {
    let (open, parts, close): (_, Vec<_>, _) = match value {
        Value::Array(items) => ('[', items.iter().map(readable_json).collect(), ']'),
        Value::Object(fields) => {
            let field = |(name, value): (&String, _)| {
                format!("{}: {}", Value::from(name.as_str()), readable_json(value))
            };
            ('{', fields.iter().map(field).collect(), '}')
        }
        plain => return plain.to_string(),
    };
    if parts.iter().map(|part| part.len() + 2).sum::<usize>() <= JSON_LINE_BYTES {
        format!("{open}{}{close}", parts.join(", "))
    } else {
        format!("{open}\n{}\n{close}", indented(&parts.join(",\n"), 2))
    }
}
