//! A failed case for each finding, and a case for each goal, which is skipped if it was missed.

use std::io::{self, Write};

use callboard_explore::Report;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

pub use crate::junit::KIND;
use crate::junit::{WHOLE_RUN, legal};

const SUITE: &str = "explore";

/// Its name, and unless it passed, its element and that one's text.
type Case = (String, Option<(&'static str, String)>);

fn cases(report: &Report) -> Vec<Case> {
    let findings = report.findings.iter().map(|it| {
        (
            format!("{}: {}", it.kind.as_str(), it.message.lines().next().unwrap_or_default()),
            Some(("failure", super::explanation(it))),
        )
    });
    let goals = report.goals.iter().map(|it| {
        (format!("goal: {}", it.name), (!it.reached).then(|| ("skipped", "it was not reached".into())))
    });
    let none = match report.interrupted {
        true => Some((WHOLE_RUN.to_owned(), Some(("error", "the search was interrupted".to_owned())))),
        false => report.findings.is_empty().then(|| ("no fault is found".to_owned(), None)),
    };
    findings.chain(goals).chain(none).collect()
}

/// In place of a report, it takes why there is none.
pub fn write(out: &mut dyn Write, report: Result<&Report, &str>) -> io::Result<()> {
    let cases =
        report.map_or_else(|why| vec![(WHOLE_RUN.to_owned(), Some(("error", why.to_owned())))], cases);
    let count = |element| {
        cases.iter().filter(|it| it.1.as_ref().is_some_and(|it| it.0 == element)).count().to_string()
    };
    let counts = [
        ("tests", cases.len().to_string()),
        ("failures", count("failure")),
        ("errors", count("error")),
        ("skipped", count("skipped")),
        ("time", format!("{:.3}", report.map_or(0.0, |it| it.wall_seconds))),
    ];
    let counts = || counts.iter().map(|(name, value)| (*name, value.as_str()));
    let mut xml = Writer::new_with_indent(out, b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites")
        .with_attribute(("name", "callboard"))
        .with_attributes(counts())
        .write_inner_content(|xml| {
            let suite =
                xml.create_element("testsuite").with_attribute(("name", SUITE)).with_attributes(counts());
            suite.write_inner_content(|xml| cases.iter().try_for_each(|case| write_case(xml, case))).map(drop)
        })?;
    writeln!(xml.into_inner())
}

fn write_case(xml: &mut Writer<impl Write>, (name, outcome): &Case) -> io::Result<()> {
    let case =
        xml.create_element("testcase").with_attributes([("name", &*legal(name)), ("classname", SUITE)]);
    let Some((element, text)) = outcome else { return case.write_empty().map(drop) };
    let text = legal(text);
    case.write_inner_content(|xml| {
        let summary = ("message", text.lines().next().unwrap_or_default());
        xml.create_element(*element)
            .with_attribute(summary)
            .write_text_content(BytesText::new(&text))
            .map(drop)
    })
    .map(drop)
}
