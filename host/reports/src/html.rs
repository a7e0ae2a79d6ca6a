//! `callboard test --html`: a page for each recorded test, and an index of them all.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use quick_xml::escape::escape;

use crate::page::{self, PROGRAM, PROGRAM_FILE, Page};
use callboard_runner::files::write_file;
use callboard_runner::recording;
use callboard_runner::{Status, TestResult, Totals};

/// A sweep may have a million results. The bad ones come first.
const ROWS_MAX: usize = 20_000;

/// Writes a recording's page into `folder`, and returns its name there.
pub fn write_page(folder: &Path, recording: &Path, status: Status) -> Result<String> {
    let name = format!("{}.html", recording.file_stem().unwrap_or_default().display());
    let (recording, about) = recording::open(recording)?;
    // A failure's page stands alone, to be attached to a bug.
    let (verdict, shares_program) = (status.as_str(), !status.has_failure());
    let page = Page { title: &about.title, verdict, shares_program, ..Page::default() };
    write_file(&folder.join(&name), page.render(&recording)?.as_bytes())?;
    Ok(name)
}

fn link(name: &str) -> String {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    name.bytes()
        .map(|byte| if plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") })
        .collect()
}

pub fn write_index(folder: &Path, results: &[TestResult], totals: &Totals) -> Result<()> {
    let Totals { passed, failed, flaky, errors, skipped, seconds, .. } = totals;
    let mut body = format!(
        "<header><h1>Tests</h1><span class=\"verdict\">{passed} passed, {failed} failed, {flaky} flaky, \
         {errors} could not run, {skipped} skipped, in {seconds:.2} s</span></header>\n<table>\n\
         <tr><th>Result</th><th>Test</th><th>Seed</th><th>Frames</th><th>Message</th></tr>\n"
    );
    let (bad, others): (Vec<_>, Vec<_>) = results.iter().partition(|result| result.status.has_failure());
    for result in bad.into_iter().chain(others).take(ROWS_MAX) {
        let (title, status) = (escape(result.test.title()), result.status.as_str());
        let title = result
            .page
            .as_ref()
            .map_or(title.to_string(), |it| format!("<a href=\"{}\">{title}</a>", link(it)));
        let (seed, frames, message) = (result.seed, result.frames, escape(&result.message));
        writeln!(
            body,
            "<tr><td class=\"{status}\">{status}</td><td>{title}</td><td>{seed}</td><td>{frames}</td>\
             <td><pre>{message}</pre></td></tr>"
        )?;
    }
    body += "</table>\n";
    if results.len() > ROWS_MAX {
        writeln!(body, "<p class=\"hint\">{} more results are not shown.</p>", results.len() - ROWS_MAX)?;
    }
    write_file(&folder.join(PROGRAM_FILE), PROGRAM.as_bytes())?;
    Ok(write_file(&folder.join("index.html"), page::document("Tests", "index", &body).as_bytes())?)
}
