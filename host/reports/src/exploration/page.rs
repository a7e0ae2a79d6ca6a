//! The explorer's report as one page.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use callboard_explore::{Finding, LevelMap, Report};
use callboard_runner::outputs::Kind;
use serde_json::{Value, json};

use crate::document::{Document, REPORT_PROGRAM, alert, is_document, script};
use crate::html::write_page;
use crate::page::Page;

pub const KIND: Kind =
    Kind { name: "a report of the explorer's", recognises: |head| is_document(head, "exploration") };
const SCREENS_MAX: usize = 100;
/// Along the longer side of a map. A larger level has its squares joined.
const SQUARES_MAX: i64 = 160;
const PROGRESS_POINTS_MAX: usize = 600;

/// Its recording gets a page beside `report`.
fn finding(finding: &Finding, report: &Path) -> Value {
    let (title, index) =
        (finding.test.display().to_string(), report.file_name().unwrap_or_default().to_string_lossy());
    let page = Page {
        title: &title,
        status: "failed",
        rerun: finding.rerun.as_deref(),
        index: Some(&index),
        ..Page::default()
    };
    let written =
        finding.recording.as_ref().map(|it| write_page(report.parent().unwrap_or(Path::new("")), it, &page));
    json!({
        "kind": finding.kind.as_str(),
        "text": super::explanation(finding),
        "foundAfter": finding.found_after,
        "test": std::fs::read_to_string(&finding.test).ok(),
        "page": written.as_ref().and_then(|it| it.as_ref().ok()),
        "pageError": written.and_then(Result::err).map(|error| format!("{error:#}")),
    })
}

/// Where the player has been, and the findings' places, seen from above. In 3D, forward is up.
fn level(map: &LevelMap, findings: &[Finding]) -> Value {
    let on_page = |[x, y]: [i64; 2]| if map.is_flat { [x, y] } else { [y, -x] };
    let all = || map.visits.iter().map(|(square, count)| (on_page(square.map(i64::from)), *count));
    let [min, max] = [i64::min, i64::max]
        .map(|pick| [0, 1].map(|axis| all().map(|it| it.0[axis]).reduce(pick).unwrap_or_default()));
    let joined = 1 + (max[0] - min[0]).max(max[1] - min[1]) / SQUARES_MAX;
    let square = |at: [i64; 2]| [0, 1].map(|axis| (at[axis] - min[axis]) / joined);
    let mut squares = BTreeMap::new();
    all().for_each(|(at, count)| *squares.entry(square(at)).or_insert(0) += u64::from(count));
    let marks = findings.iter().enumerate().filter_map(|(index, finding)| {
        let (_, place) = finding.place.as_ref().filter(|it| it.0 == map.path)?;
        Some((square(on_page([0, 1].map(|axis| (place[axis] / map.cell_size).floor() as i64))), index))
    });
    json!({ "path": map.path, "squares": Vec::from_iter(squares), "findings": Vec::from_iter(marks) })
}

fn content(report: &Report, file: &Path) -> Value {
    let Report { findings, progress, screens, controls, .. } = report;
    let points = progress.iter().step_by(1 + progress.len() / PROGRESS_POINTS_MAX).chain(progress.last());
    let screen = |names: &Vec<String>| {
        Vec::from_iter(names.iter().map(|it| json!([it, controls.get(it) == Some(&true)])))
    };
    json!({
        "summary": super::summary(report),
        "findings": Vec::from_iter(findings.iter().map(|it| finding(it, file))),
        "goals": report.goals,
        "progress": Vec::from_iter(points.map(|it| (it.frames, it.states))),
        "levels": Vec::from_iter(report.levels.iter().map(|it| level(it, findings))),
        "screens": Vec::from_iter(screens.iter().take(SCREENS_MAX).map(screen)),
        "screensLeftOut": screens.len().saturating_sub(SCREENS_MAX),
    })
}

/// Each recording gets a page beside `file`. In place of a report, it takes why there is none.
pub fn write(out: &mut dyn Write, report: Result<&Report, &str>, file: &Path) -> io::Result<()> {
    let (fallback, data) = match report {
        Ok(report) => (format!("<p>{}</p>", super::summary(report)), content(report, file)),
        Err(why) => (alert(why), json!({ "error": why })),
    };
    let scripts = &script(REPORT_PROGRAM);
    out.write_all(
        Document { title: "Exploration", class: "exploration", fallback: &fallback, data: &data, scripts }
            .text()
            .as_bytes(),
    )
}
