//! `callboard test --html`: a page for each recorded test, and an index of them all.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use callboard_runner::outputs::{Kind, Output, write_file};
use callboard_runner::{Status, TestResult, Totals, recording};
use serde_json::{Value, json};

use crate::document::{Document, REPORT_PROGRAM, VIEWER_PROGRAM, alert, is_document, script};
use crate::page::{PROGRAM_FILE, PROGRAM_KIND, Page};

pub const INDEX_FILE: &str = "index.html";
pub const INDEX_KIND: Kind =
    Kind { name: "an index of Callboard's tests", recognises: |head| is_document(head, "index") };
/// A sweep may have a million results. The bad ones come first.
const ROWS_MAX: usize = 20_000;

/// Writes a test's page into `folder`, and returns its name there.
pub fn write_test_page(folder: &Path, recording: &Path, result: &TestResult) -> Result<String> {
    // A failure's page stands alone, to be attached to a bug.
    let (title, shares_program) = (result.test.title(), !result.status.has_failure());
    write_page(
        folder,
        recording,
        &Page { index: Some(INDEX_FILE), shares_program, ..Page::of_test(&title, result) },
    )
}

pub(crate) fn write_page(folder: &Path, recording: &Path, page: &Page) -> Result<String> {
    let name = format!("{}.html", recording.file_stem().unwrap_or_default().display());
    let ((recording, _), file) = (recording::open(recording)?, folder.join(&name));
    (page.render(&recording).and_then(|text| Ok(write_file(&file, text.as_bytes())?)))
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(name)
}

/// Writes the program that the pages in `folder` share.
pub fn write_program(folder: &Path) -> Result<()> {
    let file = folder.join(PROGRAM_FILE);
    (Output::claim(&file, PROGRAM_KIND)
        .and_then(|mut it| it.replace(|out| out.write_all(VIEWER_PROGRAM.as_bytes()))))
    .with_context(|| format!("cannot write {}", file.display()))
}

fn row(result: &TestResult) -> Value {
    let page = result.page.as_ref();
    json!({
        "status": result.status.as_str(),
        "title": result.test.title(),
        "seed": result.seed,
        "frames": result.frames,
        "seconds": result.duration.as_secs_f64(),
        "message": result.message,
        "page": page.and_then(|it| it.as_ref().ok()),
        "pageError": page.and_then(|it| it.as_ref().err()),
    })
}

pub fn write_index(out: &mut dyn Write, results: &[TestResult], totals: &Totals) -> io::Result<()> {
    let Totals { passed, failed, flaky, errors, skipped, not_run, seconds, error } = totals;
    let summary = format!(
        "{passed} passed, {failed} failed, {flaky} flaky, {errors} could not run, {skipped} skipped, {not_run} not run, in {seconds:.2} s"
    );
    let mut rows: Vec<_> = results.iter().collect();
    rows.sort_by_key(|result| (!result.status.has_failure(), result.status != Status::NotRun));
    let rows: Value = rows.into_iter().take(ROWS_MAX).map(row).collect();
    let data = json!({ "summary": summary, "error": error, "rows": rows, "leftOut": results.len().saturating_sub(ROWS_MAX) });
    let fallback = format!("<p>{summary}</p>{}", error.as_deref().map(alert).unwrap_or_default());
    let index = Document {
        title: "Tests",
        class: "index",
        fallback: &fallback,
        data: &data,
        scripts: &script(REPORT_PROGRAM),
    };
    out.write_all(index.text().as_bytes())
}
