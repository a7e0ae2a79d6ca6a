//! Results as JUnit XML.
//!
//! Invariant: the file is well formed whatever a test printed or was called.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::Arc;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use callboard_runner::text::without_controls;
use callboard_runner::{Status, TestResult, Totals};

/// XML 1.0 has no way to write these, not even as references.
fn legal(text: &str) -> String {
    without_controls(text, |letter| letter < ' ' || matches!(letter, '\u{fffe}' | '\u{ffff}')).into_owned()
}

fn counts(results: &[TestResult], seconds: f64) -> [(&'static str, String); 5] {
    let count = |status| results.iter().filter(|result| result.status == status).count().to_string();
    [
        ("tests", results.len().to_string()),
        (
            "failures",
            results.iter().filter(|it| it.status.is_bad() && it.status != Status::Error).count().to_string(),
        ),
        ("errors", count(Status::Error)),
        ("skipped", count(Status::Skipped)),
        ("time", format!("{seconds:.3}")),
    ]
}

fn borrowed<'a>(attributes: &'a [(&'static str, String)]) -> impl Iterator<Item = (&'a str, &'a str)> {
    attributes.iter().map(|(name, value)| (*name, value.as_str()))
}

pub fn write(file: &Path, results: &[TestResult], totals: &Totals) -> io::Result<()> {
    file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut xml = Writer::new_with_indent(BufWriter::new(std::fs::File::create(file)?), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let suites = results.chunk_by(|left, right| Arc::ptr_eq(&left.test.file, &right.test.file));
    xml.create_element("testsuites")
        .with_attribute(("name", "callboard"))
        .with_attributes(borrowed(&counts(results, totals.seconds)))
        .write_inner_content(|xml| suites.into_iter().try_for_each(|results| write_suite(xml, results)))?;
    let mut out = xml.into_inner();
    writeln!(out)?;
    out.flush()
}

fn write_suite(xml: &mut Writer<impl Write>, results: &[TestResult]) -> io::Result<()> {
    let file = legal(&results[0].test.file.path.to_string_lossy());
    let seconds = results.iter().map(|result| result.duration.as_secs_f64()).sum();
    xml.create_element("testsuite")
        .with_attribute(("name", file.as_str()))
        .with_attributes(borrowed(&counts(results, seconds)))
        .write_inner_content(|xml| results.iter().try_for_each(|result| write_case(xml, &file, result)))?;
    Ok(())
}

fn write_case(xml: &mut Writer<impl Write>, file: &str, result: &TestResult) -> io::Result<()> {
    let seed = if result.test.swept { format!(" [seed {}]", result.seed) } else { String::new() };
    let attributes = [
        ("name", legal(&result.test.name) + &seed),
        ("classname", file.to_owned()),
        ("file", file.to_owned()),
        ("time", format!("{:.3}", result.duration.as_secs_f64())),
    ];
    let summary = legal(result.message.lines().next().unwrap_or_default());
    let report = result.details.as_ref().map(|details| &details.report);
    xml.create_element("testcase").with_attributes(borrowed(&attributes)).write_inner_content(|xml| {
        match result.status {
            Status::Passed => {}
            Status::Skipped => {
                xml.create_element("skipped").with_attribute(("message", summary.as_str())).write_empty()?;
            }
            // As Maven's Surefire writes it, which CI systems know.
            Status::Flaky { is_forgiven: true } => {
                let explanation = legal(&result.explanation());
                xml.create_element("flakyFailure")
                    .with_attribute(("message", summary.as_str()))
                    .write_inner_content(|xml| {
                        xml.create_element("stackTrace")
                            .write_text_content(BytesText::new(&explanation))
                            .map(drop)
                    })?;
            }
            Status::Failed | Status::Flaky { .. } | Status::Error => {
                xml.create_element(if result.status == Status::Error { "error" } else { "failure" })
                    .with_attribute(("message", summary.as_str()))
                    .with_attributes(report.map(|report| ("type", report.outcome.as_str())))
                    .write_text_content(BytesText::new(&legal(&result.explanation())))?;
            }
        }
        if let Some(report) = report.filter(|report| !report.logs.is_empty()) {
            xml.create_element("system-out")
                .write_text_content(BytesText::new(&legal(&report.logs.join("\n"))))?;
        }
        Ok(())
    })?;
    Ok(())
}
