//! The explorer's report as one page, which needs no script and no network.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::Path;

use callboard_explore::{Finding, Report};
use callboard_runner::Status;
use callboard_runner::outputs::Kind;
use quick_xml::escape::escape;

use super::map;
use crate::html::{link, write_page};
use crate::page::{document, is_document};

pub const KIND: Kind =
    Kind { name: "a report of the explorer's", recognises: |head| is_document(head, "exploration") };
const SCREENS_MAX: usize = 100;

fn finding(body: &mut String, finding: &Finding, number: usize, folder: &Path) {
    let (kind, text) = (finding.kind.as_str(), super::explanation(finding));
    _ = write!(
        body,
        "<section id=\"finding-{number}\"><h3 class=\"failed\">{number}. {kind}</h3><pre>{}</pre>",
        escape(text)
    );
    match finding.recording.as_ref().map(|it| write_page(folder, it, Status::Failed)) {
        Some(Ok(page)) => _ = write!(body, "<p><a href=\"{}\">Watch the recording</a></p>", link(&page)),
        Some(Err(error)) => _ = write!(body, "<p class=\"error\">{}</p>", escape(format!("{error:#}"))),
        None => {}
    }
    if let Ok(source) = std::fs::read_to_string(&finding.test) {
        _ = write!(body, "<details><summary>The test</summary><pre>{}</pre></details>", escape(source));
    }
    *body += "</section>\n";
}

fn content(report: &Report, folder: &Path) -> String {
    let mut body = format!(
        "<span class=\"verdict\">{}</span></header>\n<article><h2>Findings</h2>\n",
        super::summary(report)
    );
    report.findings.iter().zip(1..).for_each(|(it, number)| finding(&mut body, it, number, folder));
    body += if report.findings.is_empty() { "<p class=\"passed\">None.</p>" } else { "" };
    body += if report.goals.is_empty() { "" } else { "<h2>Goals</h2>" };
    for goal in &report.goals {
        let (class, word) = if goal.reached { ("passed", "reached") } else { ("failed", "missed") };
        _ = writeln!(body, "<p><span class=\"{class}\">{word}</span> {}</p>", escape(&goal.name));
    }
    _ = write!(body, "<h2>Progress</h2>{}<h2>Levels</h2>", map::progress(report));
    body += "<p class=\"hint\">The player has been where a square is filled, and more often where it is darker.</p>\n";
    for level in &report.levels {
        let picture = if level.visits.is_empty() {
            "<p class=\"hint\">It has no player.</p>".into()
        } else {
            map::level(level, report)
        };
        _ = writeln!(body, "<p class=\"title\">{}</p>{picture}", escape(&level.path));
    }
    body += if report.screens.is_empty() { "" } else { "<h2>Screens and their controls</h2><ol>" };
    for screen in report.screens.iter().take(SCREENS_MAX) {
        let control = |name: &String| {
            let (words, path) = name.rsplit_once(" at /").unwrap_or((name, ""));
            let (class, note) =
                if report.controls.get(name) == Some(&true) { ("used", "") } else { ("hint", " (not used)") };
            format!("<span class=\"{class}\" title=\"/{}\">{}{note}</span>", escape(path), escape(words))
        };
        _ = writeln!(body, "<li>{}</li>", screen.iter().map(control).collect::<Vec<_>>().join(" · "));
    }
    body += if report.screens.is_empty() { "" } else { "</ol>" };
    if report.screens.len() > SCREENS_MAX {
        _ = write!(
            body,
            "<p class=\"hint\">{} more screens are not shown.</p>",
            report.screens.len() - SCREENS_MAX
        );
    }
    body + "</article>\n"
}

/// Each recording gets a page beside `file`. In place of a report, it takes why there is none.
pub fn write(out: &mut dyn Write, report: Result<&Report, &str>, file: &Path) -> io::Result<()> {
    let rest = report.map_or_else(
        |why| format!("</header><p class=\"error\" role=\"alert\">error: {}</p>\n", escape(why)),
        |report| content(report, file.parent().unwrap_or(Path::new(""))),
    );
    out.write_all(
        document("Exploration", "exploration", &format!("<header><h1>Exploration</h1>{rest}")).as_bytes(),
    )
}
