//! `callboard test --html`: a page for each recorded test, and an index of them all.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use quick_xml::escape::escape;

use crate::page::{self, PROGRAM, PROGRAM_FILE, PROGRAM_KIND, Page};
use callboard_runner::outputs::{Kind, Output, write_file};
use callboard_runner::recording;
use callboard_runner::{Status, TestResult, Totals};

pub const INDEX_FILE: &str = "index.html";
pub const INDEX_KIND: Kind =
    Kind { name: "an index of Callboard's tests", recognises: |head| page::is_document(head, "index") };
/// A sweep may have a million results. The bad ones come first.
const ROWS_MAX: usize = 20_000;

/// Writes a recording's page into `folder`, and returns its name there.
pub fn write_page(folder: &Path, recording: &Path, status: Status) -> Result<String> {
    let name = format!("{}.html", recording.file_stem().unwrap_or_default().display());
    let (recording, about) = recording::open(recording)?;
    // A failure's page stands alone, to be attached to a bug.
    let (verdict, shares_program) = (status.as_str(), !status.has_failure());
    let page = Page { title: &about.title, verdict, shares_program, ..Page::default() };
    let file = folder.join(&name);
    (page.render(&recording).and_then(|text| Ok(write_file(&file, text.as_bytes())?)))
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(name)
}

/// Writes the program that the pages in `folder` share.
pub fn write_program(folder: &Path) -> Result<()> {
    let file = folder.join(PROGRAM_FILE);
    (Output::claim(&file, PROGRAM_KIND)
        .and_then(|mut it| it.replace(|out| out.write_all(PROGRAM.as_bytes()))))
    .with_context(|| format!("cannot write {}", file.display()))
}

pub(crate) fn link(name: &str) -> String {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    name.bytes()
        .map(|byte| if plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") })
        .collect()
}

pub fn write_index(out: &mut dyn Write, results: &[TestResult], totals: &Totals) -> io::Result<()> {
    let Totals { passed, failed, flaky, errors, skipped, not_run, seconds, error } = totals;
    let error =
        error.as_ref().map(|it| format!("<p class=\"error\" role=\"alert\">error: {}</p>\n", escape(it)));
    let mut body = format!(
        "<header><h1>Tests</h1><span class=\"verdict\">{passed} passed, {failed} failed, {flaky} flaky, \
         {errors} could not run, {skipped} skipped, {not_run} not run, in {seconds:.2} s</span></header>\n{}<table>\n\
         <tr><th>Result</th><th>Test</th><th>Seed</th><th>Frames</th><th>Message</th></tr>\n",
        error.unwrap_or_default()
    );
    let mut rows: Vec<_> = results.iter().collect();
    rows.sort_by_key(|result| (!result.status.has_failure(), result.status != Status::NotRun));
    for result in rows.into_iter().take(ROWS_MAX) {
        let (title, status) = (escape(result.test.title()), result.status.as_str());
        let title = match &result.page {
            Some(Ok(page)) => format!("<a href=\"{}\">{title}</a>", link(page)),
            Some(Err(why)) => format!("{title}<p class=\"error\">{}</p>", escape(why)),
            None => title.into_owned(),
        };
        let (seed, frames, message) = (result.seed, result.frames, escape(&result.message));
        _ = writeln!(
            body,
            "<tr><td class=\"{status}\">{status}</td><td>{title}</td><td>{seed}</td><td>{frames}</td>\
             <td><pre>{message}</pre></td></tr>"
        );
    }
    body += "</table>\n";
    if results.len() > ROWS_MAX {
        _ = writeln!(body, "<p class=\"hint\">{} more results are not shown.</p>", results.len() - ROWS_MAX);
    }
    out.write_all(page::document("Tests", "index", &body).as_bytes())
}
