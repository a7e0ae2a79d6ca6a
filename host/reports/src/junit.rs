//! Results as JUnit XML.
//!
//! Invariant: the file is well formed whatever a test printed or was called.

use std::io::{self, Write};
use std::sync::Arc;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use callboard_runner::outputs::Kind;
use callboard_runner::text::without_controls;
use callboard_runner::{Status, TestResult, Totals};

pub const KIND: Kind = Kind {
    name: "a JUnit report of Callboard's",
    recognises: |head| {
        let head = String::from_utf8_lossy(head);
        let root = head.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
        root.is_some_and(|(_, root)| root.trim_start().starts_with("<testsuites name=\"callboard\""))
    },
};
/// The suite and the case that stand for an error of the run as a whole, since CI systems show only cases.
pub(crate) const WHOLE_RUN: &str = "(the run)";

/// XML 1.0 has no way to write these, not even as references.
pub(crate) fn legal(text: &str) -> String {
    without_controls(text, |letter| letter < ' ' || matches!(letter, '\u{fffe}' | '\u{ffff}')).into_owned()
}

fn counts(results: &[TestResult], other_errors: usize, seconds: f64) -> [(&'static str, String); 5] {
    let count = |status| results.iter().filter(|result| result.status == status).count();
    [
        ("tests", (results.len() + other_errors).to_string()),
        (
            "failures",
            results.iter().filter(|it| it.status.is_bad() && it.status != Status::Error).count().to_string(),
        ),
        ("errors", (count(Status::Error) + other_errors).to_string()),
        ("skipped", (count(Status::Skipped) + count(Status::NotRun)).to_string()),
        ("time", format!("{seconds:.3}")),
    ]
}

fn borrowed<'a>(attributes: &'a [(&'static str, String)]) -> impl Iterator<Item = (&'a str, &'a str)> {
    attributes.iter().map(|(name, value)| (*name, value.as_str()))
}

pub fn write(out: &mut dyn Write, results: &[TestResult], totals: &Totals) -> io::Result<()> {
    let mut xml = Writer::new_with_indent(out, b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let mut suites = results.chunk_by(|left, right| Arc::ptr_eq(&left.test.file, &right.test.file));
    xml.create_element("testsuites")
        .with_attribute(("name", "callboard"))
        .with_attributes(borrowed(&counts(results, totals.error.iter().count(), totals.seconds)))
        .write_inner_content(|xml| {
            totals.error.iter().try_for_each(|error| write_error(xml, &legal(error)))?;
            suites.try_for_each(|results| write_suite(xml, results))
        })?;
    writeln!(xml.into_inner())
}

fn write_error(xml: &mut Writer<impl Write>, error: &str) -> io::Result<()> {
    let case = [("name", WHOLE_RUN), ("classname", WHOLE_RUN), ("time", "0.000")];
    let suite = xml.create_element("testsuite").with_attribute(("name", WHOLE_RUN));
    suite.with_attributes(borrowed(&counts(&[], 1, 0.0))).write_inner_content(|xml| {
        let case = xml.create_element("testcase").with_attributes(case);
        case.write_inner_content(|xml| {
            let summary = ("message", error.lines().next().unwrap_or_default());
            xml.create_element("error")
                .with_attribute(summary)
                .write_text_content(BytesText::new(error))
                .map(drop)
        })
        .map(drop)
    })?;
    Ok(())
}

fn write_suite(xml: &mut Writer<impl Write>, results: &[TestResult]) -> io::Result<()> {
    let file = legal(&results[0].test.file.path.to_string_lossy());
    let seconds = results.iter().map(|result| result.duration.as_secs_f64()).sum();
    xml.create_element("testsuite")
        .with_attribute(("name", file.as_str()))
        .with_attributes(borrowed(&counts(results, 0, seconds)))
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
    let declared = result.test.location.as_deref().and_then(|it| it.rsplit_once(':'));
    // A helper in another file may have declared it.
    let line = declared
        .filter(|(within, _)| result.test.file.path.ends_with(within))
        .map(|(_, line)| ("line", line));
    let summary = legal(result.message.lines().next().unwrap_or_default());
    let report = result.details.as_ref().map(|details| &details.report);
    xml.create_element("testcase").with_attributes(borrowed(&attributes).chain(line)).write_inner_content(
        |xml| {
            match result.status {
                Status::Passed => {}
                Status::Skipped | Status::NotRun => {
                    xml.create_element("skipped")
                        .with_attribute(("message", summary.as_str()))
                        .write_empty()?;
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
        },
    )?;
    Ok(())
}
